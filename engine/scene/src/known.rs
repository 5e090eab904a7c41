//! A floor as the player knows it.
//!
//! Invariant: it is made only of what the player perceives or remembers. Exploring,
//! travel, warnings and speech see nothing else, so none can betray a secret.

use crate::{Dir, Input, Point, Text, capitalised};

/// As large as a [`KnownFloor`] can be.
pub type FloorTiles = stairwell_grid::BitGrid<64, 64>;

/// Its points are the floor's own, not the [`crate::Board`]'s.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownFloor {
    /// Differs between any two floors of a run.
    pub number: u16,
    /// At most 64 x 64.
    pub width: i16,
    /// In reading order.
    pub ground: Vec<Ground>,
    /// Ground that is on the map but has not been in sight in this life, so anything may lie there.
    pub unseen: FloorTiles,
    /// The tile under the Board's top left cell.
    pub origin: Point,
    /// The Board's width and height.
    pub board_size: Point,
    pub hero: Point,
    /// Those that can ever be stepped.
    pub ways: &'static [Dir],
    /// Those that would not be a step just now, as when one would loose an arrow.
    pub barred: Vec<Dir>,
    pub health: u16,
    pub is_health_low: bool,
    /// What ails the hero, each in a word. A new one stops a walk.
    pub troubles: Vec<Text>,
    /// What takes health as the hero walks or waits, or is about to, in a sentence or two.
    pub danger: Option<Text>,
    /// The most health that it can take before it ends. Hunger, which does not end, counts for at
    /// least [`KnownFloor::TURNS_TO_ACT`] turns.
    pub damage_ahead: u16,
    /// Why the player must choose each step, as a sentence: it might go astray, or into a blow.
    pub hindrance: Option<Text>,
    /// The attack that is about to land on the hero's tile, and the steps that would avoid it, in sentences.
    pub peril: Option<Text>,
    /// What lets one turn pass, or a sentence on why that would do no good now.
    pub rest: Result<Input, Text>,
    /// Where there are plain gains underfoot that a step does not take, and taking them costs only a turn.
    pub gathering: Option<Gathering>,
    /// The names of all that lies there for the taking, by which what the player puts down is noticed.
    pub loot_underfoot: Vec<Text>,
    /// The way onward, once it has been seen.
    pub stairs: Option<Point>,
    /// Once the stairs have been seen, in a game whose floors outlive a run.
    pub descent: Option<Descent>,
    /// Monsters in view, and all else of note that is in view or remembered.
    pub sights: Vec<Sight>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gathering {
    /// It takes every plain gain and nothing else, so none is left after it.
    pub input: Input,
    /// Whether the player should see what came of it before a walk goes on, as when gear changes.
    pub is_of_note: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Descent {
    /// What takes the stairs, for a hero who stands on them.
    pub input: Input,
    /// Whether the floor below has been visited, in any life.
    pub is_charted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Unknown,
    /// Also whatever a step would use or spend, such as a chest or a shrine.
    Blocked,
    Open,
    /// Crossed only where there is no other way, as deep water is.
    Awkward,
    /// Never crossed unasked: an armed trap, fire or poison.
    Harmful,
    /// Entering it cannot be taken back, so a walk ends beside it.
    Final,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    pub at: Point,
    /// In a few words, as at the start of a sentence. It stays the same while the thing does.
    pub name: Text,
    pub kind: SightKind,
    pub is_in_view: bool,
}

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SightKind {
    /// A monster that may come at the hero.
    Threat,
    /// One that is asleep, or cannot get there.
    Bystander,
    /// The player's own, with something on it. Exploring goes there first.
    Corpse,
    /// Worth walking onto, which costs nothing and starts nothing.
    Loot,
    /// Worth opening, which may start anything. Exploring stops beside it.
    Chest,
    /// A thing that is better left to the player. Exploring names it when all else is done.
    Optional,
    /// Stairs, a trap, or whatever else there is no taking.
    Feature,
    /// The nearest tile in view of a kind of ground, such as water. It is listed when asked for, and is never news.
    Terrain,
    /// Loot that exploring will gather, and so does not stop to tell of.
    Gain,
}

impl KnownFloor {
    /// The turns that auto-move leaves to a hero who is in danger.
    pub const TURNS_TO_ACT: u8 = 5;

    /// Whether the danger can kill.
    pub fn is_danger_lethal(&self) -> bool {
        self.danger.is_some() && self.damage_ahead >= self.health
    }

    /// Whether a turn may be taken for the player. Low health is the margin for what cannot be foreseen.
    pub fn is_turn_safe(&self) -> bool {
        self.danger.is_none() || !(self.is_danger_lethal() || self.is_health_low)
    }

    /// Beyond the floor there is rock.
    pub fn ground(&self, at: Point) -> Ground {
        let is_within = (0..self.width).contains(&at.x) && at.y >= 0;
        let index = is_within.then(|| at.y as usize * self.width as usize + at.x as usize);
        index.and_then(|index| self.ground.get(index)).copied().unwrap_or(Ground::Blocked)
    }

    pub fn monsters(&self) -> impl Iterator<Item = &Sight> {
        self.sights.iter().filter(|sight| sight.is_monster())
    }

    /// Whether there is a corpse to go to, or stairs down to a floor that has been visited.
    pub fn leads_onward(&self) -> bool {
        self.descent.is_some_and(|descent| descent.is_charted)
            || self.sights.iter().any(|sight| sight.kind == SightKind::Corpse)
    }

    pub fn has_monster_at(&self, at: Point) -> bool {
        self.monsters().any(|monster| monster.at == at)
    }

    /// Whether one step leads from `from` to `to`, whatever is there.
    pub fn is_one_step(&self, from: Point, to: Point) -> bool {
        self.ways.iter().any(|&way| from + way == to)
    }

    /// Known, and more than a step from the hero.
    pub fn is_far(&self, at: Point) -> bool {
        at != self.hero && !self.is_one_step(self.hero, at) && self.is_known(at)
    }

    /// On the floor, and explored.
    pub fn is_known(&self, at: Point) -> bool {
        let height = self.ground.len() / self.width.max(1) as usize;
        (0..self.width).contains(&at.x)
            && (0..height as i16).contains(&at.y)
            && self.ground(at) != Ground::Unknown
    }

    pub fn is_on_board(&self, at: Point) -> bool {
        let cell = at - self.origin;
        (0..self.board_size.x).contains(&cell.x) && (0..self.board_size.y).contains(&cell.y)
    }
}

impl Sight {
    /// `name` gains a capital if it has none.
    pub fn new(at: Point, name: &str, kind: SightKind, is_in_view: bool) -> Self {
        Self { at, name: capitalised(name).into(), kind, is_in_view }
    }

    pub fn is_monster(&self) -> bool {
        matches!(self.kind, SightKind::Threat | SightKind::Bystander)
    }

    /// Whether there is, or may be, something to be had from it.
    pub fn is_prize(&self) -> bool {
        !self.is_monster() && !matches!(self.kind, SightKind::Feature | SightKind::Terrain)
    }
}

/// What [`crate::Game::look`] says of a tile that holds `layers`, the topmost first.
pub fn name_layers(layers: &[String]) -> String {
    if layers.is_empty() { "Unexplored".into() } else { capitalised(&layers.join(", ")) }
}
