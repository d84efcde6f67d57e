//! A table's bytes as text. Its words are written out again, so it takes any locale's encoding.

use crate::error::{Error, ErrorCode};
use crate::text::encoding::{TELLING_BYTES, check_start, utf16};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8};

/// How much text the encoding is told from.
const EVIDENCE: usize = 32 << 10;

#[derive(Default)]
pub(super) struct Decoding {
    /// There is none for as long as all is ASCII.
    decoder: Option<Decoder>,
    held: Vec<u8>,
    has_started: bool,
    has_utf8_mark: bool,
}

impl Decoding {
    pub fn push(&mut self, bytes: &[u8], is_last: bool, text: &mut String) -> Result<(), Error> {
        self.held.extend_from_slice(bytes);
        if !self.has_started {
            if self.held.len() < TELLING_BYTES && !is_last {
                return Ok(());
            }
            check_start(&self.held)?;
            self.has_utf8_mark = self.held.starts_with("\u{feff}".as_bytes());
            self.decoder = utf16(&self.held).or(self.has_utf8_mark.then(|| UTF_8.new_decoder()));
            self.has_started = true;
        }
        if self.decoder.is_none() {
            // The letters before the first other byte are evidence too.
            let ascii = &self.held[..Encoding::ascii_valid_up_to(&self.held)];
            let end =
                ascii.iter().rposition(|byte| !byte.is_ascii_alphabetic()).map_or(0, |at| at + 1);
            text.push_str(&String::from_utf8_lossy(&self.held[..end]));
            self.held.drain(..end);
            if self.held.len() < EVIDENCE && !is_last {
                return Ok(());
            }
        }
        let decoder = self.decoder.get_or_insert_with(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            let evidence = &self.held[..self.held.len().min(EVIDENCE)];
            detector.feed(evidence, evidence.len() < EVIDENCE);
            detector.guess(None, Utf8Detection::Allow).new_decoder_without_bom_handling()
        });
        let room = decoder.max_utf8_buffer_length_without_replacement(self.held.len());
        text.reserve(room.expect("a piece fits in memory"));
        let (result, _) = decoder.decode_to_string_without_replacement(&self.held, text, is_last);
        self.held.clear();
        if result == DecoderResult::InputEmpty {
            return Ok(());
        }
        let encoding = decoder.encoding().name();
        Err(Error::new(ErrorCode::Unreadable, phrase!("table-mixed-encodings", encoding)))
    }

    /// Whether the result should say that it is UTF-8: without that, Excel garbles `text`.
    pub fn wants_mark(&self, text: &str) -> bool {
        let was_other = self.decoder.as_ref().is_some_and(|it| it.encoding() != UTF_8);
        self.has_utf8_mark || was_other && !text.is_ascii()
    }
}
