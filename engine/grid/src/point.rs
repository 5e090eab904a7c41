//! Places and directions. `x` grows to the right and `y` downward.

use core::ops::{Add, Sub};
use minicbor::{Decode, Encode};

/// A tile, or the offset between two tiles.
#[derive(Clone, Copy, Debug, Default, Eq, Encode, Decode)]
#[cfg_attr(not(target_os = "none"), derive(PartialEq, Hash))]
// Aligned as a word, it is passed and copied whole rather than as two halves.
#[repr(C, align(4))]
pub struct Point {
    #[n(0)]
    pub x: i16,
    #[n(1)]
    pub y: i16,
}

impl Point {
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    /// The distance in steps along rows and columns.
    #[cfg_attr(target_os = "none", inline(never))]
    pub const fn manhattan(self, other: Self) -> i16 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The distance in king's moves.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn chebyshev(self, other: Self) -> i16 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    pub const fn squared_distance(self, other: Self) -> i32 {
        let (across, down) = ((self.x - other.x) as i32, (self.y - other.y) as i32);
        across * across + down * down
    }

    /// The tiles nearest to the straight line, from the one after this to `end`.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> + Clone {
        let (gap, steps) = (end - self, self.chebyshev(end));
        let share = move |gap: i16, step: i16| (2 * gap * step + gap.signum() * steps) / (2 * steps);
        (1..steps + 1).map(move |step| self + Self::new(share(gap.x, step), share(gap.y, step)))
    }

    /// One step along the axis with the greater gap, and one along the other.
    /// A tie puts the horizontal first; an axis with no gap has no step.
    pub fn steps_toward(self, goal: Self) -> [Option<Dir>; 2] {
        let gap = goal - self;
        let horizontal = Dir::of(Point::new(gap.x, 0));
        let vertical = Dir::of(Point::new(0, gap.y));
        if gap.x.abs() >= gap.y.abs() { [horizontal, vertical] } else { [vertical, horizontal] }
    }
}

/// As one word, which is half the code of comparing each field.
#[cfg(target_os = "none")]
impl PartialEq for Point {
    fn eq(&self, other: &Self) -> bool {
        let word = |at: &Self| u32::from(at.x.cast_unsigned()) | u32::from(at.y.cast_unsigned()) << 16;
        word(self) == word(other)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Add<Dir> for Point {
    type Output = Self;
    fn add(self, dir: Dir) -> Self {
        self + dir.offset()
    }
}

/// One of the eight neighbours of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Dir {
    #[n(0)] Up,
    #[n(1)] Right,
    #[n(2)] Down,
    #[n(3)] Left,
    #[n(4)] UpRight,
    #[n(5)] DownRight,
    #[n(6)] DownLeft,
    #[n(7)] UpLeft,
}

impl Dir {
    /// Clockwise from up. Rules break ties in this order.
    pub const CARDINAL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The cardinal directions, then the diagonals clockwise.
    pub const ALL: [Self; 8] = {
        use Dir::*;
        [Up, Right, Down, Left, UpRight, DownRight, DownLeft, UpLeft]
    };

    pub const fn offset(self) -> Point {
        match self {
            Self::Up => Point::new(0, -1),
            Self::Right => Point::new(1, 0),
            Self::Down => Point::new(0, 1),
            Self::Left => Point::new(-1, 0),
            Self::UpRight => Point::new(1, -1),
            Self::DownRight => Point::new(1, 1),
            Self::DownLeft => Point::new(-1, 1),
            Self::UpLeft => Point::new(-1, -1),
        }
    }

    /// The direction with the same signs as `offset`, unless that is zero.
    pub fn of(offset: Point) -> Option<Self> {
        let signs = Point::new(offset.x.signum(), offset.y.signum());
        Self::ALL.iter().copied().find(|dir| dir.offset() == signs)
    }

    pub const fn is_cardinal(self) -> bool {
        matches!(self, Self::Up | Self::Right | Self::Down | Self::Left)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longer_gap_is_closed_first_and_a_tie_goes_sideways() {
        let steps = |x, y| Point::new(0, 0).steps_toward(Point::new(x, y));
        assert_eq!(steps(1, -3), [Some(Dir::Up), Some(Dir::Right)]);
        assert_eq!(steps(-2, 2), [Some(Dir::Left), Some(Dir::Down)]);
        assert_eq!(steps(0, 4), [Some(Dir::Down), None]);
        assert_eq!(steps(0, 0), [None, None]);
    }

    #[test]
    fn every_direction_is_found_from_its_offset() {
        for dir in Dir::ALL {
            assert_eq!(Dir::of(dir.offset() + dir.offset()), Some(dir));
        }
    }
}
