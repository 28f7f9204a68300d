//! Numbers, packed bit by bit into the digits of a code.

pub(super) const BITS_PER_DIGIT: usize = 5;

#[derive(Default)]
pub(super) struct Writer(Vec<bool>);

impl Writer {
    pub fn flag(&mut self, flag: bool) {
        self.0.push(flag);
    }

    pub fn exactly(&mut self, width: u32, value: u64) {
        self.0.extend((0..width).rev().map(|bit| (value >> bit) & 1 == 1));
    }

    /// A number that usually fits into `width` bits, but has no limit: a group of ones says that
    /// another group is to be added.
    pub fn number(&mut self, width: u32, value: usize) {
        let full = (1 << width) - 1;
        (0..value / full).for_each(|_| self.exactly(width, full as u64));
        self.exactly(width, (value % full) as u64);
    }

    /// The last is filled up with zeros.
    pub fn digits(&self) -> impl Iterator<Item = u8> {
        self.0.chunks(BITS_PER_DIGIT).map(|bits| {
            (0..BITS_PER_DIGIT)
                .fold(0, |digit, place| 2 * digit + u8::from(bits.get(place) == Some(&true)))
        })
    }
}

/// Each method reads what the writer's of that name wrote, and nothing if the digits run out.
pub(super) struct Reader<'a> {
    digits: &'a [u8],
    bits_read: usize,
}

impl<'a> Reader<'a> {
    pub fn of(digits: &'a [u8]) -> Self {
        Self { digits, bits_read: 0 }
    }

    pub fn flag(&mut self) -> Option<bool> {
        let digit = self.digits.get(self.bits_read / BITS_PER_DIGIT)?;
        let bit = digit >> (BITS_PER_DIGIT - 1 - self.bits_read % BITS_PER_DIGIT);
        self.bits_read += 1;
        Some(bit & 1 == 1)
    }

    pub fn exactly(&mut self, width: u32) -> Option<u64> {
        (0..width).try_fold(0, |value, _| Some(2 * value + u64::from(self.flag()?)))
    }

    pub fn number(&mut self, width: u32) -> Option<usize> {
        let (full, mut sum) = ((1 << width) - 1, 0);
        loop {
            let group = self.exactly(width)? as usize;
            sum += group;
            if group < full {
                return Some(sum);
            }
        }
    }
}
