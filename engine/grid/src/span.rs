//! A range of numbers to roll in.

use crate::Dice;

/// From the first number to the second, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span<T>(pub T, pub T);

macro_rules! roll {
    ($($number:ty),+) => {$(
        impl Span<$number> {
            pub fn roll(self, dice: &mut Dice) -> $number {
                self.0 + dice.below(u32::from(self.1 - self.0) + 1) as $number
            }
        }
    )+};
}

roll!(u8, u16);
