//! The one place where a file is read, and where its bytes become text.
//!
//! It exists for the game and the lab, and is no interface for other programs.

mod damage;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub use damage::Damage;

pub const MEGABYTE: usize = 1024 * 1024;

/// Why a file is refused before anything in it is looked at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the file is larger than {} MB, which is the most that is read", limit / MEGABYTE)]
    TooLarge { limit: usize },
    #[error("the file is not text, or its editor did not save it as UTF-8")]
    NotText,
}

impl From<Refusal> for io::Error {
    fn from(refusal: Refusal) -> Self {
        io::Error::other(refusal)
    }
}

/// A file's bytes as text: UTF-8, unless a byte-order mark says otherwise.
pub struct Decoded {
    /// With a replacement character wherever the bytes were no text.
    pub text: String,
    is_whole: bool,
}

impl Decoded {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let (text, _, has_replacements) = encoding_rs::UTF_8.decode(bytes);
        Self { text: text.into(), is_whole: !has_replacements }
    }

    /// The text, for a format in which every character counts.
    pub fn whole(self) -> Result<String, Refusal> {
        if self.is_whole { Ok(self.text) } else { Err(Refusal::NotText) }
    }
}

/// Refuses a file of more than `limit` bytes, without reading the rest of it.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let bytes = read_start(path, limit + 1)?;
    if bytes.len() > limit { Err(Refusal::TooLarge { limit }.into()) } else { Ok(bytes) }
}

pub fn read_start(path: &Path, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(length as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_text(path: &Path, limit: usize) -> io::Result<Decoded> {
    read(path, limit).map(|bytes| Decoded::from_bytes(&bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_back(bytes: &[u8]) -> io::Result<Decoded> {
        let file = tempfile::NamedTempFile::new()?;
        std::fs::write(file.path(), bytes)?;
        read_text(file.path(), MEGABYTE)
    }

    fn as_utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
    }

    #[test]
    fn every_unicode_encoding_gives_the_same_text() {
        let (little, big) = (as_utf16("Zoë", u16::to_le_bytes), as_utf16("Zoë", u16::to_be_bytes));
        for bytes in ["Zoë".as_bytes(), "\u{feff}Zoë".as_bytes(), &little, &big] {
            assert_eq!(read_back(bytes).unwrap().whole().as_deref(), Ok("Zoë"));
        }
    }

    #[test]
    fn another_encoding_is_not_taken_for_whole_text() {
        assert_eq!(read_back(b"Zo\xeb").unwrap().whole(), Err(Refusal::NotText));
    }

    /// Cut off at the limit, it would decode to a text that is well within it.
    #[test]
    fn a_wide_file_over_the_limit_is_refused_and_not_cut() {
        let refusal = read_back(&as_utf16(&" ".repeat(MEGABYTE / 2), u16::to_le_bytes)).err();
        assert!(refusal.unwrap().to_string().contains("larger than 1 MB"));
        assert!(read_back(&vec![b' '; MEGABYTE]).is_ok());
    }
}
