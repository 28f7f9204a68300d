//! A frame is its number in four bytes, and then some replies as deflated JSON.
//!
//! A scene is much like the one before it, so each frame is deflated against the text of the last
//! ones. A compressor that lasted as long as its connection would do the same, in far more memory.

use std::cell::RefCell;

use zlib_rs::{Deflate, DeflateFlush, Inflate, InflateFlush, Status};

use crate::reply::Reply;

type FrameNumber = u32;

const WINDOW_BITS: u8 = 15;
const LEVEL: i32 = 5;
/// Enough for a scene of six seats, and the few statuses that follow it.
const REMEMBERED_BYTES: usize = 24 * 1024;
/// The largest save, and as much again.
const LONGEST_TEXT: usize = 2 * warpfall_saves::Document::MAX_BYTES;
const CHUNK: usize = 16 * 1024;

thread_local! {
    /// A new one for each frame would riddle the heap with holes.
    static COMPRESSOR: RefCell<Deflate> = RefCell::new(Deflate::new(LEVEL, false, WINDOW_BITS));
}

/// What both ends know of the frames so far.
#[derive(Default)]
struct Past {
    frames: FrameNumber,
    text: Vec<u8>,
}

impl Past {
    fn add(&mut self, text: &[u8]) {
        let text = &text[text.len().saturating_sub(REMEMBERED_BYTES)..];
        self.text.drain(..(self.text.len() + text.len()).saturating_sub(REMEMBERED_BYTES));
        self.text.reserve_exact(text.len());
        self.text.extend(text);
        self.frames += 1;
    }
}

/// Nothing after this can be trusted, so the device must connect anew.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BrokenLine {
    #[error("a message from the server is missing")]
    Gap,
    #[error("a message between the server and this device could not be read")]
    Garbled,
    /// It is whole, so it comes from another version.
    #[error("a message from the server means nothing to this version of the game")]
    Foreign,
}

/// The server's end of one connection.
#[derive(Default)]
pub struct Packer(Past);

impl Packer {
    pub fn pack(&mut self, replies: &[Reply]) -> Result<Vec<u8>, BrokenLine> {
        let text = serde_json::to_vec(replies).or(Err(BrokenLine::Garbled))?;
        let packed = COMPRESSOR.with_borrow_mut(|shared| deflate(shared, &text, &self.0.text));
        let packed = packed.ok_or(BrokenLine::Garbled)?;
        let frame = [&self.0.frames.to_be_bytes()[..], &packed].concat();
        self.0.add(&text);
        Ok(frame)
    }
}

#[derive(Default)]
pub(crate) struct Unpacker(Past);

impl Unpacker {
    /// A frame that has come before has no replies.
    pub fn unpack(&mut self, frame: &[u8]) -> Result<Vec<Reply>, BrokenLine> {
        let (number, packed) = frame.split_first_chunk().ok_or(BrokenLine::Garbled)?;
        match FrameNumber::from_be_bytes(*number) {
            number if number < self.0.frames => return Ok(Vec::new()),
            number if number > self.0.frames => return Err(BrokenLine::Gap),
            _ => {}
        }
        let text = inflate(packed, &self.0.text).ok_or(BrokenLine::Garbled)?;
        self.0.add(&text);
        // A reader for bytes would be a second copy of all the readers in the download.
        serde_json::from_str(str::from_utf8(&text).or(Err(BrokenLine::Foreign))?)
            .or(Err(BrokenLine::Foreign))
    }
}

fn deflate(deflate: &mut Deflate, text: &[u8], dictionary: &[u8]) -> Option<Vec<u8>> {
    deflate.reset();
    deflate.set_dictionary(dictionary).ok()?;
    let mut packed = vec![0; zlib_rs::compress_bound(text.len())];
    let status = deflate.compress(text, &mut packed, DeflateFlush::Finish).ok()?;
    packed.truncate(deflate.total_out() as usize);
    (status == Status::StreamEnd).then_some(packed)
}

fn inflate(packed: &[u8], dictionary: &[u8]) -> Option<Vec<u8>> {
    let mut inflate = Inflate::new(false, WINDOW_BITS);
    inflate.set_dictionary(dictionary).ok()?;
    let mut text = Vec::new();
    while text.len() < LONGEST_TEXT {
        let (read, written) = (inflate.total_in() as usize, text.len());
        text.resize(written + CHUNK, 0);
        let status =
            inflate.decompress(&packed[read..], &mut text[written..], InflateFlush::NoFlush);
        text.truncate(inflate.total_out() as usize);
        match status.ok()? {
            Status::StreamEnd => return Some(text),
            Status::Ok => {}
            Status::BufError => return None,
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use warpfall_rules::{Dice, Seat};

    use super::*;
    use crate::reply::Replay;

    fn noise(letters: usize) -> Vec<Reply> {
        let mut dice = Dice::new(letters as u64);
        let save = (0..letters).map(|_| char::from(b'a' + dice.below(26) as u8)).collect();
        vec![Reply::Replay(Replay { seat: Seat::Red, save })]
    }

    #[test]
    fn frames_of_any_size_come_out_as_they_went_in() {
        let (mut packer, mut unpacker) = (Packer::default(), Unpacker::default());
        for letters in [0, 10, CHUNK, 5, REMEMBERED_BYTES, 200_000, 10, 10] {
            let replies = noise(letters);
            assert_eq!(unpacker.unpack(&packer.pack(&replies).unwrap()), Ok(replies));
        }
    }

    #[test]
    fn what_was_sent_lately_costs_next_to_nothing() {
        let mut packer = Packer::default();
        let [first, second] = [(); 2].map(|()| packer.pack(&noise(10_000)).unwrap().len());
        assert!(first > 5_000 && second < 200, "{first} and {second} bytes");
    }

    #[test]
    fn a_whole_frame_with_an_unknown_reply_is_of_another_version() {
        let packed = COMPRESSOR.with_borrow_mut(|shared| deflate(shared, br#"["comet"]"#, &[]));
        let frame = [&[0; 4][..], &packed.unwrap()].concat();
        assert_eq!(Unpacker::default().unpack(&frame), Err(BrokenLine::Foreign));
    }

    #[test]
    fn a_doubled_frame_says_nothing_and_a_missing_or_cut_one_breaks_the_line() {
        let (mut packer, mut unpacker) = (Packer::default(), Unpacker::default());
        let [first, second, third] = [1, 2000, 3].map(|size| packer.pack(&noise(size)).unwrap());
        assert_eq!(unpacker.unpack(&first), Ok(noise(1)));
        assert_eq!(unpacker.unpack(&first), Ok(Vec::new()));
        assert_eq!(unpacker.unpack(&third), Err(BrokenLine::Gap));
        for length in 0..second.len() {
            assert_eq!(unpacker.unpack(&second[..length]), Err(BrokenLine::Garbled), "{length}");
        }
    }
}
