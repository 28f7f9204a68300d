//! Finds the digits of a code in what was pasted or typed.

use percent_encoding::percent_decode_str;

/// Crockford's base 32, which has no two signs that look alike. It begins with the hexadecimal ones.
pub(super) const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// More than any link with a sentence round it.
const MOST_WORDS: usize = 200;
/// More than any code has.
const MOST_DIGITS: usize = 200;

fn digit(letter: char) -> Option<u8> {
    match letter.to_ascii_uppercase() {
        'O' => Some(0),
        'I' | 'L' => Some(1),
        other => {
            ALPHABET.iter().position(|&sign| char::from(sign) == other).map(|digit| digit as u8)
        }
    }
}

/// The digits of every run of words that could be a code. Spaces, dashes, quotes and stops only
/// part words, and a word with any other letter in it ends a run.
pub(super) fn readings(text: &str) -> Vec<Vec<u8>> {
    let text = percent_decode_str(text).decode_utf8_lossy();
    let from_code_on = text.split_once("code=").map_or(&*text, |(_, rest)| rest);
    let words = from_code_on.split(|letter: char| !letter.is_alphanumeric());
    let as_digits = |word: &str| word.chars().map(digit).collect::<Option<Vec<_>>>();
    let words: Vec<_> =
        words.filter(|word| !word.is_empty()).take(MOST_WORDS).map(as_digits).collect();
    let mut readings = Vec::new();
    for first in 0..words.len() {
        let mut digits = Vec::new();
        for word in words[first..].iter().map_while(Option::as_ref) {
            digits.extend(word);
            if digits.len() > MOST_DIGITS {
                break;
            }
            readings.push(digits.clone());
        }
    }
    readings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_digits_is_not_read() {
        assert_eq!(readings(&format!("{} ", "1".repeat(1000)).repeat(20)).len(), 0);
    }
}
