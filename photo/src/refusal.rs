//! Why a picture gives no puzzle.

/// The most pixels that a picture may have.
pub const MAX_PIXELS: usize = 120_000_000;

/// Why a picture gives no puzzle. Callers put it into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The bytes are no picture.
    NotPicture,
    /// A picture in this format, which has no decoder here.
    Format(&'static str),
    /// The file is cut short or corrupt.
    Damaged,
    /// More than [`MAX_PIXELS`].
    TooLarge {
        /// In pixels.
        width: usize,
        /// In pixels.
        height: usize,
    },
    /// The given corners do not go round a grid.
    Corners,
    /// No grid with digits was found.
    NoGrid,
    /// A grid with this many rows, which is not 4, 6, 9 or 16.
    Size(usize),
    /// The grid has cages.
    Killer,
    /// The grid has irregular regions.
    Jigsaw,
}

/// Refuses a picture that is empty or past the limit.
pub fn check_dimensions(width: usize, height: usize) -> Result<(), Refusal> {
    match width.saturating_mul(height) {
        0 => Err(Refusal::Damaged),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(Refusal::TooLarge { width, height }),
    }
}
