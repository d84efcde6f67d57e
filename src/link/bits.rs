//! Bits as letters and digits, which no messenger cuts or takes for formatting.
//!
//! ```text
//! bits     000000 … 111011   11110   11111
//! symbol      0   …    x       y       z
//! ```
//! Zeros fill the last symbol. Two more follow it as a checksum.

const SYMBOLS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// The first symbol that stands for five bits, and its bits.
const FIRST_SHORT: u64 = 60;
const FIRST_SHORT_BITS: u64 = 0b11110;

#[derive(Default)]
pub(super) struct Writer {
    bits: Vec<bool>,
}

impl Writer {
    pub fn len(&self) -> usize {
        self.bits.len()
    }

    /// The low `width` bits of `value`, the highest first.
    pub fn fixed(&mut self, value: u64, width: u32) {
        self.bits.extend((0..width).rev().map(|bit| value >> bit & 1 == 1));
    }

    /// An exponential Golomb code: `value + 2^order` in binary, after a zero for each bit by which
    /// that is longer than `2^order`.
    pub fn golomb(&mut self, value: u64, order: u32) {
        let raised = value + (1 << order);
        self.fixed(0, raised.ilog2() - order);
        self.fixed(raised, raised.ilog2() + 1);
    }

    pub fn append(&mut self, other: Writer) {
        self.bits.extend(other.bits);
    }

    pub fn into_text(self) -> String {
        let mut bits = self.bits.into_iter().map(u64::from).peekable();
        let mut symbols = Vec::new();
        while bits.peek().is_some() {
            let five = (0..5).fold(0, |value, _| value << 1 | bits.next().unwrap_or(0));
            symbols.push(match five.checked_sub(FIRST_SHORT_BITS) {
                Some(short) => FIRST_SHORT + short,
                None => five << 1 | bits.next().unwrap_or(0),
            });
        }
        symbols.extend(checksum(&symbols));
        symbols.into_iter().map(|symbol| char::from(SYMBOLS[symbol as usize])).collect()
    }
}

pub(super) struct Reader {
    bits: std::vec::IntoIter<bool>,
}

impl Reader {
    /// Nothing if the text has other characters, or fails its checksum.
    pub fn new(text: &str) -> Option<Reader> {
        let symbol = |byte| Some(SYMBOLS.iter().position(|&symbol| symbol == byte)? as u64);
        let symbols = text.bytes().map(symbol).collect::<Option<Vec<u64>>>()?;
        let (body, _) = symbols.split_last_chunk().filter(|(body, sum)| checksum(body) == **sum)?;
        let mut all = Writer::default();
        for &symbol in body {
            match symbol.checked_sub(FIRST_SHORT) {
                Some(short) => all.fixed(FIRST_SHORT_BITS + short, 5),
                None => all.fixed(symbol, 6),
            }
        }
        Some(Reader { bits: all.bits.into_iter() })
    }

    pub fn fixed(&mut self, width: u32) -> Option<u64> {
        (0..width).try_fold(0, |value, _| Some(value << 1 | u64::from(self.bits.next()?)))
    }

    /// Nothing for a value far past 32 bits, so that sums of them cannot overflow.
    pub fn golomb(&mut self, order: u32) -> Option<u64> {
        let zeros = u32::try_from(self.bits.position(|bit| bit)?).ok()?;
        let width = zeros.checked_add(order).filter(|&width| width <= 40)?;
        Some((1 << width | self.fixed(width)?) - (1 << order))
    }

    /// Whether only the filling of the last symbol is left.
    pub fn is_finished(&self) -> bool {
        self.bits.len() < 6 && !self.bits.as_slice().contains(&true)
    }
}

/// Modulo a prime, so it changes with any one symbol, and with any two neighbours swapped.
fn checksum(symbols: &[u64]) -> [u64; 2] {
    const PRIME: u64 = 3833;
    let base = SYMBOLS.len() as u64;
    let sum = symbols.iter().fold(1, |sum, symbol| (sum * base + symbol) % PRIME);
    [sum / base, sum % base]
}
