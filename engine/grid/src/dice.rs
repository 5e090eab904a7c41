//! Seeded dice.
//!
//! The generator is xoshiro128**, whose 32-bit steps suit a Cortex-M4. It is written out
//! here, and tested against `rand_xoshiro`, because the device's world must be a constant.

use crate::{Digest, Point, Rect};
use core::ops::RangeInclusive;
use minicbor::{Decode, Decoder, Encode, Encoder, decode, encode};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice([u32; 4]);

impl Dice {
    /// The stream that `seed` has for one `purpose`, such as the layout of floor
    /// `index`. Rolling on one stream never changes another.
    pub fn stream(seed: u64, purpose: &str, index: u32) -> Self {
        let mut digest = Digest::new();
        digest.add(&seed.to_le_bytes());
        digest.add(purpose.as_bytes());
        let mut state = [0; 16];
        for half in state.chunks_exact_mut(8) {
            digest.add(&index.to_le_bytes());
            half.copy_from_slice(&digest.finish().to_le_bytes());
        }
        Self::from_state(state)
    }

    /// The generator would never leave a state of all zeros, so that one is nudged.
    pub const fn from_state(state: [u8; 16]) -> Self {
        let bits = u128::from_le_bytes(state);
        Self([
            bits as u32 | (bits == 0) as u32,
            (bits >> 32) as u32,
            (bits >> 64) as u32,
            (bits >> 96) as u32,
        ])
    }

    pub fn state(&self) -> [u8; 16] {
        core::array::from_fn(|index| self.0[index / 4].to_le_bytes()[index % 4])
    }

    #[inline]
    fn next(&mut self) -> u32 {
        let [a, b, c, d] = self.0;
        self.0 = [a ^ d ^ b, b ^ c ^ a, c ^ a ^ b << 9, (d ^ b).rotate_left(11)];
        b.wrapping_mul(5).rotate_left(7).wrapping_mul(9)
    }

    /// A number under `bound`, or 0 if that is 0. The bias, under `bound` / 2^32,
    /// buys exactly one step of the generator a roll.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.next()) * u64::from(bound)) >> u32::BITS) as u32
    }

    /// A number in `range`, or its start if the range is empty.
    #[inline]
    pub fn roll(&mut self, range: RangeInclusive<i16>) -> i16 {
        let (low, high) = (i32::from(*range.start()), i32::from(*range.end()));
        (low + self.below((high - low + 1).max(0) as u32) as i32) as i16
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.below(times) == 0
    }

    /// True `chance` times in a hundred. A chance of 0 rolls nothing.
    #[inline]
    pub fn percent(&mut self, chance: u8) -> bool {
        chance > 0 && self.below(100) < u32::from(chance)
    }

    /// `options` must not be empty.
    pub fn choose<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len() as u32) as usize]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    pub fn point_in(&mut self, area: Rect) -> Point {
        let x = self.roll(area.x..=area.right() - 1);
        Point::new(x, self.roll(area.y..=area.bottom() - 1))
    }

    /// One of `options`, each as likely as the next. With none, nothing is rolled.
    pub fn pick<T>(&mut self, mut options: impl Iterator<Item = T> + Clone) -> Option<T> {
        match options.clone().count() as u32 {
            0 => None,
            count => options.nth(self.below(count) as usize),
        }
    }
}

impl<C> Encode<C> for Dice {
    fn encode<W: encode::Write>(
        &self,
        to: &mut Encoder<W>,
        _: &mut C,
    ) -> Result<(), encode::Error<W::Error>> {
        to.bytes(&self.state())?.ok()
    }
}

impl<'b, C> Decode<'b, C> for Dice {
    fn decode(from: &mut Decoder<'b>, _: &mut C) -> Result<Self, decode::Error> {
        let state = from.bytes()?.try_into();
        state.map(Self::from_state).map_err(|_| decode::Error::message("the dice are not 16 bytes"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_xoshiro_128_star_star() {
        use rand_core::{Rng, SeedableRng};
        let mut dice = Dice::stream(1, "test", 0);
        let mut reference = rand_xoshiro::Xoshiro128StarStar::from_seed(dice.state());
        assert!((0..1000).all(|_| dice.next() == reference.next_u32()));
        assert_eq!(dice.state(), reference.state());
    }

    fn rolls(mut dice: Dice) -> [u32; 4] {
        [(); 4].map(|()| dice.below(1000))
    }

    #[test]
    fn a_seed_rolls_what_it_always_has() {
        assert_eq!(rolls(Dice::stream(1, "layout", 1)), [398, 449, 395, 37]);
    }

    #[test]
    fn seed_purpose_and_index_each_give_another_stream() {
        let first = rolls(Dice::stream(1, "layout", 1));
        for (seed, purpose, index) in [(2, "layout", 1), (1, "life", 1), (1, "layout", 2)] {
            assert_ne!(rolls(Dice::stream(seed, purpose, index)), first);
        }
    }

    #[test]
    fn a_roll_covers_its_range_evenly() {
        let mut dice = Dice::stream(7, "test", 0);
        let mut counts = [0; 5];
        for _ in 0..50_000 {
            counts[(dice.roll(-2..=2) + 2) as usize] += 1;
        }
        assert!(counts.iter().all(|count| (9_700..10_300).contains(count)), "{counts:?}");
    }

    #[test]
    fn restored_dice_go_on_as_the_originals_do() {
        let mut dice = Dice::stream(3, "test", 0);
        dice.below(6);
        assert_eq!(rolls(Dice::from_state(dice.state())), rolls(dice));
    }
}
