//! A set of tiles, one machine word a row, so that whole rows are worked at once.
//!
//! Invariant: no bit is set outside `WIDTH` x `HEIGHT`. Tiles out there are
//! never members and cannot be added, so callers need no bounds checks.

use crate::{Point, Rect};
use core::ops::{BitAnd, BitOr, BitOrAssign, Not};
use minicbor::{Decode, Decoder, Encode, Encoder, decode, encode};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitGrid<const WIDTH: usize, const HEIGHT: usize> {
    pub(crate) rows: [u64; HEIGHT],
}

impl<const WIDTH: usize, const HEIGHT: usize> BitGrid<WIDTH, HEIGHT> {
    pub const EMPTY: Self = Self { rows: [0; HEIGHT] };
    pub const BOUNDS: Rect = Rect::new(0, 0, WIDTH as i16, HEIGHT as i16);
    const FULL_ROW: u64 = u64::MAX >> (u64::BITS as usize - WIDTH);

    #[inline]
    pub fn contains(&self, at: Point) -> bool {
        Self::spans(at) && self.rows[at.y as usize] >> at.x & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, at: Point) {
        if Self::spans(at) {
            self.rows[at.y as usize] |= 1 << at.x;
        }
    }

    #[inline]
    pub fn remove(&mut self, at: Point) {
        if Self::spans(at) {
            self.rows[at.y as usize] &= !(1 << at.x);
        }
    }

    #[inline]
    pub fn set(&mut self, at: Point, member: bool) {
        if member { self.insert(at) } else { self.remove(at) }
    }

    #[inline]
    fn spans(at: Point) -> bool {
        (at.x as usize) < WIDTH && (at.y as usize) < HEIGHT
    }

    pub fn clear(&mut self) {
        self.rows.fill(0);
    }

    /// Bit `x` stands for the tile at `x`, `y`.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn row(&self, y: i16) -> u64 {
        self.rows.get(y as usize).copied().unwrap_or(0)
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub fn add_to_row(&mut self, y: i16, bits: u64) {
        if let Some(row) = self.rows.get_mut(y as usize) {
            *row |= bits & Self::FULL_ROW;
        }
    }

    /// The bits of a row from `left` up to, but not including, `right`.
    #[inline]
    pub fn span(left: i16, right: i16) -> u64 {
        let below = |x: i16| 1u64.checked_shl(x.max(0) as u32).map_or(u64::MAX, |bit| bit - 1);
        below(right) & !below(left) & Self::FULL_ROW
    }

    /// Removes the first member in reading order, and gives it.
    pub fn pop(&mut self) -> Option<Point> {
        let first = self.first_shared(self)?;
        self.remove(first);
        Some(first)
    }

    /// The first tile in reading order that is in both sets.
    pub fn first_shared(&self, other: &Self) -> Option<Point> {
        let y = (0..HEIGHT).find(|&y| self.rows[y] & other.rows[y] != 0)?;
        Some(Point::new((self.rows[y] & other.rows[y]).trailing_zeros() as i16, y as i16))
    }

    /// Adds every tile of `area`.
    pub fn fill(&mut self, area: Rect) {
        let span = Self::span(area.x, area.right());
        for y in area.y.max(0)..area.bottom().min(HEIGHT as i16) {
            self.rows[y as usize] |= span;
        }
    }

    pub fn len(&self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.iter().all(|&row| row == 0)
    }

    /// Whether any tile is in both sets.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.rows.iter().zip(&other.rows).fold(0, |shared, (row, other)| shared | row & other) != 0
    }

    /// The members, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone + '_ {
        Members { rows: self.rows.iter(), y: -1, rest: 0 }
    }

    /// The members that are not in `other`.
    pub fn without(mut self, other: &Self) -> Self {
        self.rows.iter_mut().zip(&other.rows).for_each(|(row, other)| *row &= !other);
        self
    }

    /// The members and their four neighbours.
    pub fn spread(&self) -> Self {
        let row = |y: usize| self.rows.get(y).copied().unwrap_or(0);
        let spread = |y: usize| row(y) | row(y) << 1 | row(y) >> 1 | row(y.wrapping_sub(1)) | row(y + 1);
        Self { rows: core::array::from_fn(|y| spread(y) & Self::FULL_ROW) }
    }

    /// The members and their eight neighbours.
    pub fn spread_eight_ways(&self) -> Self {
        let mut wider = Self::EMPTY;
        for y in 0..Self::BOUNDS.height {
            let near = self.row(y - 1) | self.row(y) | self.row(y + 1);
            wider.add_to_row(y, near | near << 1 | near >> 1);
        }
        wider
    }

    /// The members that can be reached from `start` by steps along rows and columns.
    pub fn region_of(&self, start: Point) -> Self {
        let mut region = Self::from_iter([start]) & self;
        loop {
            let wider = region.spread() & self;
            if wider == region {
                return region;
            }
            region = wider;
        }
    }
}

/// The members of a grid of any size, in reading order.
#[derive(Clone)]
struct Members<'a> {
    rows: core::slice::Iter<'a, u64>,
    y: i16,
    /// What is still to come of row `y`.
    rest: u64,
}

impl Iterator for Members<'_> {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        while self.rest == 0 {
            self.rest = *self.rows.next()?;
            self.y += 1;
        }
        let x = self.rest.trailing_zeros();
        self.rest &= self.rest - 1;
        Some(Point::new(x as i16, self.y))
    }
}

impl<const W: usize, const H: usize> Default for BitGrid<W, H> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const W: usize, const H: usize> FromIterator<Point> for BitGrid<W, H> {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut grid = Self::EMPTY;
        points.into_iter().for_each(|at| grid.insert(at));
        grid
    }
}

impl<const W: usize, const H: usize> BitAnd<&Self> for BitGrid<W, H> {
    type Output = Self;
    fn bitand(mut self, other: &Self) -> Self {
        self.rows.iter_mut().zip(&other.rows).for_each(|(row, other)| *row &= other);
        self
    }
}

impl<const W: usize, const H: usize> BitOr<&Self> for BitGrid<W, H> {
    type Output = Self;
    fn bitor(mut self, other: &Self) -> Self {
        self |= other;
        self
    }
}

impl<const W: usize, const H: usize> BitOrAssign<&Self> for BitGrid<W, H> {
    fn bitor_assign(&mut self, other: &Self) {
        self.rows.iter_mut().zip(&other.rows).for_each(|(row, other)| *row |= other);
    }
}

impl<const W: usize, const H: usize> Not for &BitGrid<W, H> {
    type Output = BitGrid<W, H>;
    fn not(self) -> BitGrid<W, H> {
        BitGrid { rows: self.rows.map(|row| !row & BitGrid::<W, H>::FULL_ROW) }
    }
}

impl<C, const W: usize, const H: usize> Encode<C> for BitGrid<W, H> {
    fn encode<O: encode::Write>(
        &self,
        to: &mut Encoder<O>,
        context: &mut C,
    ) -> Result<(), encode::Error<O::Error>> {
        self.rows.encode(to, context)
    }
}

impl<'b, C, const W: usize, const H: usize> Decode<'b, C> for BitGrid<W, H> {
    fn decode(from: &mut Decoder<'b>, context: &mut C) -> Result<Self, decode::Error> {
        let rows = <[u64; H]>::decode(from, context)?;
        if rows.iter().any(|row| row & !Self::FULL_ROW != 0) {
            return Err(decode::Error::message("a tile lies outside the map"));
        }
        Ok(Self { rows })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    type Narrow = BitGrid<10, 6>;
    type Wide = BitGrid<64, 6>;

    proptest! {
        #[test]
        fn filling_adds_just_the_tiles_that_are_on_the_map(x in -9i16..70, y in -3i16..8, w in 0i16..80, h in 0i16..9) {
            let area = Rect::new(x, y, w, h);
            let (mut narrow, mut wide) = (Narrow::EMPTY, Wide::EMPTY);
            narrow.fill(area);
            wide.fill(area);
            prop_assert!(narrow.points().eq(area.points().filter(|&at| Narrow::BOUNDS.contains(at))));
            prop_assert!(wide.points().eq(area.points().filter(|&at| Wide::BOUNDS.contains(at))));
        }
    }

    #[test]
    fn a_region_does_not_cross_corners() {
        let tiles = [(0, 0), (1, 0), (1, 1), (2, 2)].map(|(x, y)| Point::new(x, y));
        let region = Narrow::from_iter(tiles).region_of(tiles[0]);
        assert!(region.points().eq(tiles[..3].iter().copied()));
    }

    #[test]
    fn sets_overlap_only_where_they_share_a_tile() {
        let tile = |x, y| Narrow::from_iter([Point::new(x, y)]);
        assert!(tile(3, 5).overlaps(&tile(3, 4).spread()));
        assert!(!tile(3, 5).overlaps(&tile(4, 4).spread()));
    }

    #[test]
    fn nothing_spreads_or_inverts_past_the_edge() {
        assert_eq!(Narrow::from_iter([Point::new(9, 5)]).spread().len(), 3);
        assert_eq!(Narrow::from_iter([Point::new(9, 5)]).spread_eight_ways().len(), 4);
        assert_eq!((!&Narrow::EMPTY).len(), 60);
    }
}
