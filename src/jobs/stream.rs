//! Reads a file or a pipe, and hands its records over as soon as they have arrived.

use super::cutter::Cutter;
use crate::error::Error;
use crate::text::Records;
use std::io::{self, ErrorKind, Read};

/// Enough puzzles to keep the sliced engine's lanes full, and few enough to stay in the cache.
const BLOCK_BYTES: usize = 256 << 10;
/// One read takes a block for each thread, up to this many.
const MOST_BLOCKS: usize = 4;
/// The records in a small share.
const SMALL: usize = 32;

/// How to share out what one read brings, between this many threads.
#[derive(Clone, Copy)]
pub enum Shares {
    /// One for each thread, for the sliced engine.
    Large(usize),
    /// Where each puzzle takes long: the threads end together, and progress shows.
    Small(usize),
}

impl Shares {
    /// The threads that they are for.
    pub fn threads(self) -> usize {
        let (Shares::Large(threads) | Shares::Small(threads)) = self;
        threads
    }
}

/// Records that follow one another.
pub struct Share {
    /// The records.
    pub records: Records,
    /// How many records came before these.
    pub first: usize,
    /// About how many bytes were read for them.
    pub bytes: usize,
}

/// Why an input cannot be read to its end.
#[derive(Debug)]
pub enum StreamError {
    /// Its bytes do not come.
    Io(io::Error),
    /// They are no list of puzzles.
    Text(Error),
}

/// Reads `input` to its end, in constant memory.
pub fn read_in_shares(
    input: &mut dyn Read,
    shares: Shares,
    take: &mut dyn FnMut(Share),
) -> Result<(), StreamError> {
    let threads = shares.threads();
    let mut buffer = vec![0; BLOCK_BYTES * threads.min(MOST_BLOCKS)];
    let (mut cutter, mut first, mut unshared_bytes) = (Cutter::default(), 0, 0);
    loop {
        let length = match input.read(&mut buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            read => read.map_err(StreamError::Io)?,
        };
        let pushed = cutter.push(&buffer[..length], length == 0);
        unshared_bytes += length;
        let mut left = cutter.records_read as usize - first;
        let weight = cutter.waiting.div_ceil(match shares {
            Shares::Large(_) => threads,
            Shares::Small(_) => left.div_ceil(SMALL).max(4 * threads),
        });
        while let Some(records) = cutter.take(weight) {
            let count = records.len();
            let bytes = (unshared_bytes as u64 * count as u64 / left as u64) as usize;
            take(Share { records, first, bytes });
            (first, left, unshared_bytes) = (first + count, left - count, unshared_bytes - bytes);
        }
        if pushed.is_err() || length == 0 {
            return pushed.map_err(StreamError::Text);
        }
    }
}
