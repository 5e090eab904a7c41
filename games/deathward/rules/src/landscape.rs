//! What a Wild floor has besides floor and wall. It is cut with the stone, and never changes.

use super::{Terrain, Tiles, strict};
use crate::content::legend::Mark;
use crate::content::{SetPiece, TerrainKind};
use minicbor::{Decode, Encode};
use stairwell_grid::{Point, Rect};

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub struct Landscape {
    /// Doors and water are among the terrain's open tiles. Chasms and braziers are not.
    #[n(0)] pub doors: Tiles,
    #[n(1)] pub water: Tiles,
    #[n(2)] pub chasms: Tiles,
    #[n(3)] pub braziers: Tiles,
    #[n(4)] #[cbor(decode_with = "strict")] pub set_piece: Option<(SetPiece, Placement)>,
    #[n(5)] pub arena: Option<Arena>,
}

/// Where a drawn map lies on a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Placement {
    #[n(0)] pub area: Rect,
    #[n(1)] pub mirrors_x: bool,
    #[n(2)] pub mirrors_y: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Arena {
    /// Without its door.
    #[n(0)] pub area: Rect,
    /// Where the boss waits.
    #[n(1)] pub post: Point,
}

impl Placement {
    pub fn marks(self, map: &'static [&'static str]) -> impl Iterator<Item = (Point, Mark)> {
        let glyphs = map.iter().flat_map(|row| row.chars());
        self.area.points().zip(glyphs).filter_map(move |(at, glyph)| {
            let x = if self.mirrors_x { self.area.x + self.area.right() - 1 - at.x } else { at.x };
            let y = if self.mirrors_y { self.area.y + self.area.bottom() - 1 - at.y } else { at.y };
            Some((Point::new(x, y), Mark::of(glyph)?))
        })
    }
}

impl Terrain {
    /// Never fire, which belongs to a life.
    #[inline]
    pub fn kind_at(&self, at: Point) -> Option<TerrainKind> {
        let landscape = self.landscape.as_ref()?;
        let layers = [
            (&landscape.doors, TerrainKind::Door),
            (&landscape.water, TerrainKind::Water),
            (&landscape.chasms, TerrainKind::Chasm),
            (&landscape.braziers, TerrainKind::Brazier),
        ];
        layers.into_iter().find(|(tiles, _)| tiles.contains(at)).map(|(_, kind)| kind)
    }

    #[inline]
    pub fn is(&self, kind: TerrainKind, at: Point) -> bool {
        self.layer(kind).is_some_and(|tiles| tiles.contains(at))
    }

    #[inline]
    pub fn layer(&self, kind: TerrainKind) -> Option<&Tiles> {
        let landscape = self.landscape.as_ref()?;
        match kind {
            TerrainKind::Door => Some(&landscape.doors),
            TerrainKind::Water => Some(&landscape.water),
            TerrainKind::Chasm => Some(&landscape.chasms),
            TerrainKind::Brazier => Some(&landscape.braziers),
            TerrainKind::Fire => None,
        }
    }

    /// The tiles that sight passes through.
    pub fn transparent(&self) -> Tiles {
        match &self.landscape {
            Some(it) => self.open.clone().without(&it.doors) | &it.chasms | &it.braziers,
            None => self.open.clone(),
        }
    }

    /// Whether a missile flies on past a tile.
    pub fn lets_missiles_by(&self, at: Point) -> bool {
        (self.open.contains(at) && !self.is(TerrainKind::Door, at)) || self.is(TerrainKind::Chasm, at)
    }

    pub fn arena(&self) -> Option<Arena> {
        self.landscape.as_ref()?.arena
    }

    /// Makes a tile bare floor, with `None`, or else one kind of terrain.
    pub(super) fn lay(&mut self, at: Point, kind: Option<TerrainKind>) {
        self.open.set(at, !matches!(kind, Some(TerrainKind::Chasm | TerrainKind::Brazier)));
        let landscape = self.landscape.get_or_insert_default();
        landscape.doors.set(at, kind == Some(TerrainKind::Door));
        landscape.water.set(at, kind == Some(TerrainKind::Water));
        landscape.chasms.set(at, kind == Some(TerrainKind::Chasm));
        landscape.braziers.set(at, kind == Some(TerrainKind::Brazier));
    }

    pub(super) fn lay_wall(&mut self, at: Point) {
        self.lay(at, None);
        self.open.remove(at);
    }
}
