//! Rectangles of tiles: rooms, views and the legs of corridors.

use crate::Point;
use minicbor::{Decode, Encode};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
// Aligned as `Point` is, it is copied by words.
#[repr(C, align(4))]
#[rustfmt::skip]
pub struct Rect {
    #[n(0)] pub x: i16,
    #[n(1)] pub y: i16,
    #[n(2)] pub width: i16,
    #[n(3)] pub height: i16,
}

impl Rect {
    pub const fn new(x: i16, y: i16, width: i16, height: i16) -> Self {
        Self { x, y, width, height }
    }

    /// The square that reaches `radius` tiles each way from `centre`.
    #[cfg_attr(target_os = "none", inline(never))]
    pub const fn around(centre: Point, radius: i16) -> Self {
        Self::new(centre.x, centre.y, 1, 1).grown(radius)
    }

    /// The smallest rectangle that holds both tiles.
    pub fn spanning(a: Point, b: Point) -> Self {
        Self::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1)
    }

    /// The first column to the right of the rectangle.
    pub const fn right(self) -> i16 {
        self.x + self.width
    }

    /// The first row below the rectangle.
    pub const fn bottom(self) -> i16 {
        self.y + self.height
    }

    /// The middle tile; of two, the right or the lower.
    pub const fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Wider by `margin` on every side, or narrower if that is negative.
    #[cfg_attr(target_os = "none", inline(never))]
    pub const fn grown(self, margin: i16) -> Self {
        Self::new(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)
    }

    pub const fn contains(self, at: Point) -> bool {
        self.x <= at.x && at.x < self.right() && self.y <= at.y && at.y < self.bottom()
    }

    pub const fn encloses(self, other: Self) -> bool {
        self.x <= other.x
            && other.right() <= self.right()
            && self.y <= other.y
            && other.bottom() <= self.bottom()
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }

    /// Every tile, in reading order.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        Points { area: self, at: Point::new(self.x - 1, self.y) }
    }
}

/// One type serves every caller, where nested ranges would be compiled afresh for each.
#[derive(Clone)]
struct Points {
    area: Rect,
    /// The tile last given.
    at: Point,
}

impl Points {
    /// Says whether there was another tile. The device gets a `bool` back in a register,
    /// where an `Option<Point>` would go through memory at every loop.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline)]
    fn advance(&mut self) -> bool {
        let Self { area, at } = self;
        at.x += 1;
        if at.x >= area.right() {
            *at = Point::new(area.x, at.y + 1);
        }
        area.width > 0 && at.y < area.bottom()
    }
}

impl Iterator for Points {
    type Item = Point;

    #[inline(always)]
    fn next(&mut self) -> Option<Point> {
        if self.advance() { Some(self.at) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_overlap_only_once_grown() {
        let (room, beside) = (Rect::new(1, 1, 3, 3), Rect::new(4, 2, 2, 2));
        assert!(!room.overlaps(beside));
        assert!(room.grown(1).overlaps(beside));
    }

    #[test]
    fn a_span_holds_both_of_its_ends_and_nothing_past_them() {
        let span = Rect::spanning(Point::new(5, 2), Point::new(3, 2));
        assert!(span.points().eq([3, 4, 5].map(|x| Point::new(x, 2))));
        assert!(!span.contains(Point::new(6, 2)));
    }
}
