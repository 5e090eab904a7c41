//! Seeded dice.
//!
//! The generator is xoshiro128**, whose 32-bit steps suit a Cortex-M4. Seeding
//! and range reduction are done here and pinned by a test, so that no update of
//! a dependency can move a dungeon.

use crate::{Digest, Point, Rect};
use core::ops::RangeInclusive;
use minicbor::{Decode, Decoder, Encode, Encoder, decode, encode};
use rand_core::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro128StarStar;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Xoshiro128StarStar);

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

    pub fn from_state(state: [u8; 16]) -> Self {
        Self(Xoshiro128StarStar::from_seed(state))
    }

    pub fn state(&self) -> [u8; 16] {
        self.0.state()
    }

    /// A number under `bound`, or 0 if that is 0. The bias, under `bound` / 2^32,
    /// buys exactly one step of the generator a roll.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> u32::BITS) as u32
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
