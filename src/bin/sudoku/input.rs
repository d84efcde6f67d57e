//! Files and standard input, as blocks of records.

use lowbit_sudoku::{Reader, Records};
use std::error::Error;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Enough puzzles to keep the sliced engine's lanes full, and few enough to stay in the cache.
const BLOCK_BYTES: usize = 256 << 10;
/// A block has that much for each thread, up to this many.
const MOST_SHARES: usize = 4;

/// Records that follow one another in one input.
pub struct Block {
    /// What the input is called in messages, with a colon; empty for standard input.
    pub source: Arc<str>,
    /// How many records came before these in the input.
    pub first: usize,
    /// How many bytes were read for them.
    pub bytes: usize,
    pub records: Records,
    /// Whether the input's first line has room for a whole puzzle.
    pub has_long_lines: bool,
    /// Why the input ends here, if it cannot be read on.
    pub failure: Option<String>,
}

/// The size of all the inputs, if each is a file.
pub fn total_bytes(files: &[PathBuf]) -> Option<u64> {
    let size =
        |path: &PathBuf| path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
    files.iter().map(size).sum::<Option<u64>>().filter(|&bytes| bytes > 0)
}

/// Hands over the records of each input as soon as they have arrived, in blocks for `threads`.
pub fn read(files: &[PathBuf], threads: usize, take: &mut dyn FnMut(Block)) {
    let mut buffer = vec![0; BLOCK_BYTES * threads.min(MOST_SHARES)];
    let standard_input = [PathBuf::from("-")];
    for path in if files.is_empty() { &standard_input } else { files } {
        let (source, input) = open(path);
        let mut blocks = Blocks { source: source.into(), ..Blocks::default() };
        let ended =
            input.map_err(Into::into).and_then(|input| blocks.stream(input, &mut buffer, take));
        take(Block { failure: ended.err().map(|error| error.to_string()), ..blocks.next(0) });
    }
}

fn open(path: &Path) -> (String, io::Result<Box<dyn Read + '_>>) {
    if path == Path::new("-") {
        if io::stdin().is_terminal() {
            eprintln!("Type or paste a puzzle, then press Ctrl-D (Ctrl-Z and Enter on Windows).");
        }
        return (String::new(), Ok(Box::new(io::stdin().lock())));
    }
    let text = path.as_os_str().as_encoded_bytes();
    match File::open(path) {
        Err(_) if is_meant_as_puzzle(text) => (String::new(), Ok(Box::new(text))),
        file => (format!("{}: ", path.display()), file.map(|file| Box::new(file) as _)),
    }
}

/// A mistyped puzzle should get the reader's message, and a mistyped file name the system's.
fn is_meant_as_puzzle(argument: &[u8]) -> bool {
    let cells = argument.iter().filter(|&&byte| byte.is_ascii_digit() || byte == b'.').count();
    let is_link = argument.starts_with(b"https://") || argument.starts_with(b"http://");
    cells >= 40 || is_link || lowbit_sudoku::parse(argument).is_ok()
}

/// Cuts one input into blocks.
#[derive(Default)]
struct Blocks {
    source: Arc<str>,
    records: Records,
    records_before: usize,
    /// The length of the first line that is not blank, as far as it has been read.
    first_line: usize,
    is_past_first_line: bool,
}

impl Blocks {
    /// Leaves the last records for one more block.
    fn stream(
        &mut self,
        mut input: impl Read,
        buffer: &mut [u8],
        take: &mut dyn FnMut(Block),
    ) -> Result<(), Box<dyn Error>> {
        let mut reader = Reader::new();
        loop {
            match input.read(buffer) {
                Ok(0) => return Ok(reader.finish(&mut self.records)?),
                Ok(bytes) => {
                    self.measure_first_line(&buffer[..bytes]);
                    reader.push(&buffer[..bytes], &mut self.records)?;
                    take(self.next(bytes));
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
        }
    }

    fn measure_first_line(&mut self, bytes: &[u8]) {
        for byte in bytes {
            self.is_past_first_line |= self.first_line > 0 && matches!(byte, b'\n' | b'\r');
            if self.is_past_first_line {
                return;
            }
            self.first_line += usize::from(byte.is_ascii_graphic());
        }
    }

    fn next(&mut self, bytes: usize) -> Block {
        let (records, first) = (std::mem::take(&mut self.records), self.records_before);
        self.records_before += records.len();
        let (source, has_long_lines) = (self.source.clone(), self.first_line >= 81);
        Block { source, first, bytes, records, has_long_lines, failure: None }
    }
}
