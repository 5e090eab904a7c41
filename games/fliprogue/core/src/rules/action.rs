//! What a player can do, and why it may be refused.

use super::{Ending, Event, Flow, Pending, World};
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
    /// Answers [`crate::perception::Question::Target`].
    Target(Point),
    /// Answers [`crate::perception::Question::Identify`].
    Identify(Place),
    /// Answers [`crate::perception::Question::Chest`] or [`crate::perception::Question::Trade`] with the index of an offer.
    Take(u8),
    /// Answers [`crate::perception::Question::Perk`].
    Learn(Perk),
    /// Answers [`crate::perception::Question::Jump`].
    Jump,
    /// Withdraws any question but the choice of a perk, at no cost.
    Cancel,
}

/// A place in the pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Refusal {
    /// It makes no sense now, so no screen offers it.
    Impossible,
    Wall,
    Grate,
    /// The way out is shut to whoever lacks the Orb.
    NoOrb,
    /// By the floor's elite.
    Barred,
    ButtonIsDown,
    Engulfed,
    TooStarved,
    NoRations,
    /// From the screens alone. The rules allow any meal, and old replays hold some.
    NotHungry,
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
        let (floor, guard) = (self.floor.number, self.stair_guard());
        if self.attempt(action)?.and_then(|()| self.sit_out_stun()).is_err() {
            debug_assert!(matches!(self.ending, Some(Ending::Died(_))));
        } else {
            match (self.stair_guard(), self.floor.number == floor) {
                (Some(by), false) => self.emit(Event::Barred { by }),
                (None, true) if guard.is_some() => self.emit(Event::Unbarred),
                _ => {}
            }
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
