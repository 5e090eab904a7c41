//! Wild's terrain, as far as it has been seen and understood.

use crate::content::{SetPiece, TerrainKind};
use crate::kodex::{Entry, Rung};
use crate::rules::{Tiles, spill};
use crate::{Ground, Senses, Sighting};
use stairwell_grid::{Dir, Point};

impl Senses<'_> {
    /// The explored tiles of one kind. Fire comes and goes, so it is known only in sight.
    pub fn terrain(self, kind: TerrainKind) -> Tiles {
        if kind == TerrainKind::Fire {
            return self.world.level().fires.iter().map(|&(at, _)| at).filter(|&at| self.sees(at)).collect();
        }
        self.world.place().terrain.layer(kind).map_or(Tiles::EMPTY, |tiles| tiles.clone() & self.explored())
    }

    pub fn knows_terrain(self, kind: TerrainKind, rung: Rung) -> bool {
        self.kodex.knows(Entry::Terrain(kind, rung))
    }

    /// Whether the floor has a boss that lives. Its death is always heard.
    pub fn are_stairs_sealed(self) -> bool {
        self.world.are_stairs_sealed()
    }

    /// The stairs down, if they are on the map and can be taken.
    pub fn way_down(self) -> Option<Point> {
        self.stairs().filter(|_| !self.are_stairs_sealed())
    }

    pub fn is_in_arena(self, at: Point) -> bool {
        let arena = self.world.place().terrain.arena();
        self.explored().contains(at) && arena.is_some_and(|arena| arena.area.contains(at))
    }

    /// The set piece that an explored tile is a part of.
    pub fn set_piece_at(self, at: Point) -> Option<SetPiece> {
        let (set_piece, placement) = self.world.place().terrain.landscape.as_ref()?.set_piece?;
        (self.explored().contains(at) && placement.area.contains(at)).then_some(set_piece)
    }

    /// False of a tile that is not on the map.
    pub fn lets_missiles_by(self, at: Point) -> bool {
        self.explored().contains(at) && self.world.place().terrain.lets_missiles_by(at)
    }

    /// Whether a blow from where the hero stands is known to send a monster over an edge.
    pub fn is_at_brink(self, monster: &Sighting) -> bool {
        let way = monster.at - self.hero().at;
        monster.at.chebyshev(self.hero().at) == 1
            && self.ground(monster.at + way) == Some(Ground::Chasm)
            && monster.kind.is_some_and(|kind| !kind.is_ethereal())
            && self.knows_terrain(TerrainKind::Chasm, Rung::Rule)
    }

    /// Where the coals of each brazier beside the hero would fall, for whoever knows its rule.
    pub fn spills(self) -> impl Iterator<Item = (Dir, Vec<Point>)> {
        let hero = self.hero().at;
        let can_tip = move |&dir: &Dir| {
            self.world.is_upright_brazier(hero + dir) && self.knows_terrain(TerrainKind::Brazier, Rung::Rule)
        };
        let fall = move |dir| (dir, spill(hero + dir, dir, |at| self.lets_missiles_by(at)));
        Dir::ALL.into_iter().filter(can_tip).map(fall)
    }
}
