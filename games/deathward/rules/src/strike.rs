//! The ground that one of Wild's wound-up attacks covers. It is pure geometry, so it hides nothing.

use crate::content::AttackKind;
use crate::content::attacks::Shape;
use crate::content::terrain::SPILL_RANGE;
use minicbor::{Decode, Encode};
use stairwell_grid::{Dir, Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Strike {
    #[n(0)] pub attack: AttackKind,
    /// Where the attacker stood.
    #[n(1)] pub from: Point,
    /// The tile that was aimed at, or a line's far end.
    #[n(2)] pub to: Point,
}

impl Strike {
    /// `None` if `target` is out of its reach. A line runs on past the target while the ground `lets_by`.
    pub fn aimed(
        attack: AttackKind,
        from: Point,
        target: Point,
        lets_by: impl Fn(Point) -> bool,
    ) -> Option<Self> {
        let spec = attack.spec();
        if from.chebyshev(target) > spec.range {
            return None;
        }
        let mut to = target;
        if let Shape::Line { has_diagonals } = spec.shape {
            let dir = Dir::of(target - from).filter(|dir| has_diagonals || dir.is_cardinal())?;
            to = ray(from, dir).take(spec.range as usize).take_while(|&at| lets_by(at)).last()?;
        }
        Some(Self { attack, from, to }).filter(|strike| spec.shape == Shape::None || strike.covers(target))
    }

    pub fn covers(self, at: Point) -> bool {
        let (spec, distance) = (self.attack.spec(), at.chebyshev(self.from));
        match spec.shape {
            Shape::None => false,
            _ if distance == 0 => false,
            Shape::Tile => at == self.to,
            Shape::Cross => at.manhattan(self.to) <= 1,
            Shape::Arc => distance == 1 && at.chebyshev(self.to) <= 1,
            Shape::Line { .. } => {
                let way = self.to - self.from;
                let step = Point::new(way.x.signum() * distance, way.y.signum() * distance);
                distance <= self.to.chebyshev(self.from) && at == self.from + step
            }
            Shape::Ring { nearest } => (nearest..=spec.range).contains(&distance),
        }
    }

    /// In reading order, walls included.
    pub fn tiles(self) -> impl Iterator<Item = Point> + Clone {
        let bounds = match self.attack.spec().shape {
            Shape::Ring { .. } => Rect::around(self.from, self.attack.spec().range),
            _ => Rect::spanning(self.from, self.to).grown(1),
        };
        bounds.points().filter(move |&at| self.covers(at))
    }

    pub fn is_line(self) -> bool {
        matches!(self.attack.spec().shape, Shape::Line { .. })
    }
}

/// The tiles after `from` in one direction, without end.
pub fn ray(from: Point, dir: Dir) -> impl Iterator<Item = Point> + Clone {
    std::iter::successors(Some(from + dir), move |&at| Some(at + dir))
}

/// Where a brazier's coals fall when it is tipped toward `dir`: a fan that widens from one tile to three.
/// They go no farther than the ground `lets_by`.
pub fn spill(brazier: Point, dir: Dir, lets_by: impl Fn(Point) -> bool) -> Vec<Point> {
    let mut tiles = Vec::new();
    for at in ray(brazier, dir).take(SPILL_RANGE as usize).take_while(|&at| lets_by(at)) {
        let depth = at.chebyshev(brazier);
        let sides = Dir::CARDINAL.map(|side| at + side).into_iter();
        tiles.push(at);
        tiles.extend(sides.filter(|&side| depth > 1 && side.chebyshev(brazier) == depth && lets_by(side)));
    }
    tiles
}
