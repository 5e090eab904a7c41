//! Streams of bits, lowest first, for saves that are written and read in place.

use stairwell_grid::{Dir, Point};

/// Takes a file a byte at a time, so that none need be held whole.
pub type Sink<'a> = &'a mut dyn FnMut(u8);
/// Gives a file a byte at a time, and nothing at its end.
pub type Source<'a> = &'a mut dyn FnMut() -> Option<u8>;

/// Enough for any tile of a floor.
const X_BITS: u8 = 6;
const Y_BITS: u8 = 5;

/// The bits that it takes to hold any number up to `highest`.
pub const fn bits_for(highest: u8) -> u8 {
    (u8::BITS - highest.leading_zeros()) as u8
}

pub struct Writer<'a> {
    sink: Sink<'a>,
    held: u32,
    count: u8,
}

impl<'a> Writer<'a> {
    pub fn new(sink: Sink<'a>) -> Self {
        Self { sink, held: 0, count: 0 }
    }

    /// `value` must fit in `bits`, which is at most 16.
    pub fn word(&mut self, value: u16, bits: u8) {
        debug_assert!(u32::from(value) >> bits == 0);
        self.held |= u32::from(value) << self.count;
        self.count += bits;
        while self.count >= 8 {
            (self.sink)(self.held as u8);
            (self.held, self.count) = (self.held >> 8, self.count - 8);
        }
    }

    pub fn small(&mut self, value: u8, bits: u8) {
        self.word(value.into(), bits);
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.small(byte, 8));
    }

    pub fn flag(&mut self, flag: bool) {
        self.small(flag.into(), 1);
    }

    pub fn point(&mut self, at: Point) {
        self.small(at.x as u8, X_BITS);
        self.small(at.y as u8, Y_BITS);
    }

    pub fn dir(&mut self, dir: Dir) {
        self.small(dir as u8, 2);
    }

    /// Pads the last byte and writes it.
    pub fn finish(mut self) {
        self.word(0, (8 - self.count) % 8);
    }
}

/// After a fault it reads on harmlessly, so callers check once, with [`Reader::finish`].
pub struct Reader<'a> {
    source: Source<'a>,
    held: u32,
    count: u8,
    is_valid: bool,
}

/// The bytes are cut short, or hold what no game could.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DecodeError;

impl<'a> Reader<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self { source, held: 0, count: 0, is_valid: true }
    }

    pub fn word(&mut self, bits: u8) -> u16 {
        while self.count < bits {
            let byte = (self.source)();
            self.require(byte.is_some());
            self.held |= u32::from(byte.unwrap_or(0)) << self.count;
            self.count += 8;
        }
        let value = self.held & ((1 << bits) - 1);
        (self.held, self.count) = (self.held >> bits, self.count - bits);
        value as u16
    }

    pub fn small(&mut self, bits: u8) -> u8 {
        self.word(bits) as u8
    }

    /// A number from `low` to `high`.
    pub fn within(&mut self, low: u8, high: u8, bits: u8) -> u8 {
        let value = self.small(bits);
        self.require((low..=high).contains(&value));
        value.max(low).min(high)
    }

    /// One of `all`, by its index.
    pub fn one_of<T: Copy>(&mut self, all: &[T], bits: u8) -> T {
        all[usize::from(self.within(0, all.len() as u8 - 1, bits))]
    }

    pub fn bytes(&mut self, bytes: &mut [u8]) {
        bytes.fill_with(|| self.small(8));
    }

    pub fn array<const BYTES: usize>(&mut self) -> [u8; BYTES] {
        let mut bytes = [0; BYTES];
        self.bytes(&mut bytes);
        bytes
    }

    pub fn flag(&mut self) -> bool {
        self.small(1) == 1
    }

    pub fn point(&mut self) -> Point {
        let x = self.small(X_BITS).into();
        Point::new(x, self.small(Y_BITS).into())
    }

    pub fn dir(&mut self) -> Dir {
        self.one_of(&Dir::CARDINAL, 2)
    }

    pub fn require(&mut self, holds: bool) {
        self.is_valid &= holds;
    }

    /// Skips the last byte's padding, and says whether all was valid.
    pub fn finish(self) -> Result<(), DecodeError> {
        if self.is_valid && self.held == 0 { Ok(()) } else { Err(DecodeError) }
    }
}
