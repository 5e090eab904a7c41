//! A portable 64-bit hash: FNV-1a, finished with SplitMix64's mixer so that
//! every bit of the result is as good as any other. It detects accidents, not forgery.

use core::convert::Infallible;
use minicbor::{Encode, encode::Write};

/// The hash of everything that `state` would save.
pub fn digest_of(state: &impl Encode<()>) -> u64 {
    let mut digest = Digest::new();
    // Writing to a digest cannot fail, and no saved type refuses to be encoded.
    let _ = minicbor::encode(state, &mut digest);
    digest.finish()
}

#[derive(Clone, Debug)]
pub struct Digest(u64);

impl Digest {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0000_0100_0000_01b3;

    pub const fn new() -> Self {
        Self(Self::OFFSET_BASIS)
    }

    #[inline]
    pub fn add(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(Self::PRIME);
        }
    }

    pub const fn finish(&self) -> u64 {
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}

impl Default for Digest {
    fn default() -> Self {
        Self::new()
    }
}

impl Write for Digest {
    type Error = Infallible;

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> Result<(), Infallible> {
        self.add(bytes);
        Ok(())
    }
}
