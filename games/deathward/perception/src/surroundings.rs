//! Everything that the player sees or remembers on the floor, listed once for a Scene or a frame.

use crate::content::MonsterKind;
use crate::content::TerrainKind;
use crate::rules::{AttackKind, Strike, Tiles};
use crate::{Feature, Ground, Intent, Senses, Sighting, TrapMark};
use stairwell_grid::Point;

pub struct Surroundings<'a> {
    pub senses: Senses<'a>,
    pub monsters: Vec<Sighting>,
    pub features: Vec<(Point, Feature)>,
    pub traps: Vec<(Point, TrapMark)>,
    pub warnings: Vec<Warning>,
    pub fires: Tiles,
}

/// An attack that a monster's tell announces.
#[derive(Clone, Copy)]
pub struct Warning {
    pub peril: Peril,
    pub from: Point,
    pub to: Point,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Peril {
    Smash,
    Bile,
    Lance,
    Gaze,
    Ray,
    /// Any other of Wild's. A raised guard and a call cover no ground.
    Strike(AttackKind),
}

impl<'a> Senses<'a> {
    pub fn surroundings(self) -> Surroundings<'a> {
        let monsters = self.monsters();
        let warnings = monsters.iter().filter_map(|monster| Warning::of(monster, self.hero().at)).collect();
        Surroundings {
            senses: self,
            monsters,
            features: self.features(),
            traps: self.traps(),
            warnings,
            fires: self.terrain(TerrainKind::Fire),
        }
    }
}

impl Surroundings<'_> {
    pub fn monster_at(&self, at: Point) -> Option<&Sighting> {
        self.monsters.iter().find(|monster| monster.at == at)
    }

    pub fn feature_at(&self, at: Point) -> Option<Feature> {
        self.features.iter().find(|(tile, _)| *tile == at).map(|&(_, feature)| feature)
    }

    pub fn trap_at(&self, at: Point) -> Option<TrapMark> {
        self.traps.iter().find(|(tile, _)| *tile == at).map(|&(_, mark)| mark)
    }

    /// Each known open tile that an attack is about to hit, once for each attack.
    pub fn perils(&self) -> impl Iterator<Item = (Point, Peril)> {
        let tiles = self.warnings.iter().flat_map(|warning| warning.tiles().map(|at| (at, warning.peril)));
        tiles.filter(|&(at, _)| self.senses.ground(at).is_some_and(Ground::is_walkable))
    }
}

impl Warning {
    fn of(monster: &Sighting, hero: Point) -> Option<Self> {
        let (peril, to) = match monster.tell?.intent? {
            Intent::Smash(tile) => (Peril::Smash, tile),
            Intent::Line { end } if monster.kind == Some(MonsterKind::Warden) => (Peril::Lance, end),
            Intent::Line { end } => (Peril::Bile, end),
            Intent::Gaze => (Peril::Gaze, hero),
            Intent::Ray => (Peril::Ray, hero),
            Intent::Strike(Strike { attack: AttackKind::Smash, to, .. }) => (Peril::Smash, to),
            Intent::Strike(Strike { attack: AttackKind::Spit, to, .. }) => (Peril::Bile, to),
            Intent::Strike(Strike { attack: AttackKind::Lance, to, .. }) => (Peril::Lance, to),
            Intent::Strike(Strike { attack, to, .. }) => (Peril::Strike(attack), to),
            Intent::Helpless | Intent::Dazed(_) | Intent::Heap(_) => return None,
            Intent::Fleeing | Intent::Hunting | Intent::Calm => return None,
        };
        Some(Self { peril, from: monster.at, to })
    }

    /// Walls included.
    pub fn tiles(self) -> impl Iterator<Item = Point> {
        let Self { peril, from, to } = self;
        let tiles: Vec<Point> = match peril {
            Peril::Smash => vec![to],
            Peril::Strike(attack) => Strike { attack, from, to }.tiles().collect(),
            Peril::Bile | Peril::Lance | Peril::Gaze | Peril::Ray => from.line_to(to).collect(),
        };
        tiles.into_iter()
    }
}
