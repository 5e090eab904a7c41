//! What a player can do, and why it may be refused.

use super::{Ending, Flow, Pending, World};
use crate::content::Perk;
use stairwell_grid::{Dir, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Shoot, strike, step, or use what is in the way.
    Go(Dir),
    /// The hero's tile, else an adjacent chest, else a rest.
    Interact,
    Eat,
    /// Quaff a potion, read a scroll, or put on or take off a Charm.
    Use(Place),
    /// Throw a potion, a stone or a dart, or zap a wand.
    Aim(Place, Point),
    Drop(Place),
    /// Answers [`super::Question::Target`].
    Target(Point),
    /// Answers [`super::Question::Identify`].
    Identify(Place),
    /// Answers [`super::Question::Chest`] or [`super::Question::Trade`] with the index of an offer.
    Take(u8),
    /// Answers [`super::Question::Perk`].
    Learn(Perk),
    /// Answers [`super::Question::Jump`].
    Jump,
    /// Withdraws any question but the choice of a perk, at no cost.
    Cancel,
}

/// A place in the pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It makes no sense now, so no screen offers it.
    Impossible,
    Wall,
    Grate,
    /// The way out is shut to whoever lacks the Orb.
    NoOrb,
    ButtonIsDown,
    Engulfed,
    TooStarved,
    NoRations,
    PackFull,
    GroundFull,
    Clings,
    NoCharges,
    OutOfSight,
    NoTarget,
    TooPoor,
}

/// An Action that was allowed, and whether the hero lived through it.
pub(super) type Attempt = Result<Flow, Refusal>;

impl World {
    /// Plays an Action, and every turn that the hero loses after it. See [`World::events`].
    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.events.clear();
        if self.ending.is_some() {
            return Err(Refusal::Impossible);
        }
        if self.attempt(action)?.and_then(|()| self.sit_out_stun()).is_err() {
            debug_assert!(matches!(self.ending, Some(Ending::Died(_))));
        }
        self.floor.clear_the_dead();
        self.look_around();
        Ok(())
    }

    pub(super) fn ask(&mut self, question: Pending) -> Flow {
        self.pending = Some(question);
        Ok(())
    }

    fn attempt(&mut self, action: Action) -> Attempt {
        match (self.pending, action) {
            (_, Action::Learn(perk)) => self.learn(perk).map(Ok),
            _ if self.hero.perks_owed() > 0 => Err(Refusal::Impossible),
            (None, Action::Go(dir)) if dir.is_cardinal() => self.go(dir),
            (None, Action::Interact) => self.interact(),
            (None, Action::Eat) => self.eat().map(Ok),
            (None, Action::Use(place)) => self.use_item(place),
            (None, Action::Aim(place, at)) => self.aim_item(place, at),
            (None, Action::Drop(place)) => self.drop_item(place),
            (Some(Pending::Scroll(scroll)), Action::Target(at)) => self.aim_scroll(scroll, at),
            (Some(Pending::Scroll(scroll)), Action::Identify(place)) => self.identify(scroll, place),
            (Some(Pending::Chest(at)), Action::Take(offer)) => self.take_from_chest(at, offer),
            (Some(Pending::Stall), Action::Take(offer)) => self.buy(offer).map(Ok),
            (Some(Pending::Brink(chasm)), Action::Jump) => Ok(self.jump(chasm)),
            (Some(_), Action::Cancel) => {
                self.pending = None;
                Ok(Ok(()))
            }
            _ => Err(Refusal::Impossible),
        }
    }
}

/// An Action as a replay keeps it: a verb, then a place, an index or a direction, then a tile.
pub type Recorded = [u8; 4];

impl Action {
    pub fn record(self) -> Recorded {
        let (verb, which, at) = match self {
            Self::Go(dir) => (0, dir as u8, None),
            Self::Interact => (1, 0, None),
            Self::Eat => (2, 0, None),
            Self::Use(place) => (3, place.0, None),
            Self::Aim(place, at) => (4, place.0, Some(at)),
            Self::Drop(place) => (5, place.0, None),
            Self::Target(at) => (6, 0, Some(at)),
            Self::Identify(place) => (7, place.0, None),
            Self::Take(offer) => (8, offer, None),
            Self::Learn(perk) => (9, perk as u8, None),
            Self::Cancel => (10, 0, None),
            Self::Jump => (11, 0, None),
        };
        let at: Point = at.unwrap_or_default();
        [verb, which, at.x as u8, at.y as u8]
    }

    pub fn recall([verb, which, x, y]: Recorded) -> Option<Self> {
        let (place, at) = (Place(which), Point::new(x.into(), y.into()));
        Some(match verb {
            0 => Self::Go(*Dir::CARDINAL.get(usize::from(which))?),
            1 => Self::Interact,
            2 => Self::Eat,
            3 => Self::Use(place),
            4 => Self::Aim(place, at),
            5 => Self::Drop(place),
            6 => Self::Target(at),
            7 => Self::Identify(place),
            8 => Self::Take(which),
            9 => Self::Learn(*Perk::ALL.get(usize::from(which))?),
            10 => Self::Cancel,
            11 => Self::Jump,
            _ => return None,
        })
    }
}
