//! What a player can do, and why it may be refused.

use super::{Ending, Flow, World};
use crate::content::Effect;
use minicbor::{Decode, Encode};
use stairwell_grid::{Dir, Point};
use strum::VariantArray;

/// Slots and rows count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
#[rustfmt::skip]
pub enum Action {
    /// Moves, attacks whatever is there, or opens the vendor's trade.
    #[n(0)] Step(#[n(0)] Dir),
    #[n(1)] Leap(#[n(0)] Dir),
    #[n(2)] Wait,
    #[n(3)] Descend,
    #[n(4)] Ascend,
    /// A row of the loot underfoot.
    #[n(5)] Take(#[n(0)] u16),
    /// Takes gold, whatever fits, and gear that is better in some way and worse in none.
    #[n(17)] TakeAll,
    /// The first release's way to take all, which can swap gear for worse. Only replays hold it.
    #[n(6)] TakeAllByTier,
    #[n(7)] Use(#[n(0)] u8),
    #[n(8)] Coat(#[n(0)] u8),
    #[n(9)] Drop { #[n(0)] slot: u8, #[n(1)] whole_stack: bool },
    /// A row of [`World::wares`].
    #[n(10)] Buy(#[n(0)] u8),
    #[n(11)] Sell(#[n(0)] u8),
    #[n(12)] Teleport(#[n(0)] Point),
    /// A row of [`World::kinds_in_sight`].
    #[n(13)] Banish(#[n(0)] u8),
    /// Withdraws any [`Question`].
    #[n(14)] Cancel,
    /// Keeps playing after a victory.
    #[n(15)] WalkOn,
    #[n(16)] Cheat(#[n(0)] Cheat),
}

/// For wizard mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, VariantArray)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Cheat {
    #[n(0)] Heal,
    #[n(1)] Descend,
    #[n(2)] Reveal,
    #[n(3)] Supplies,
    #[n(4)] Gear,
}

/// What must be answered, or withdrawn, before play goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Question {
    #[n(0)] Trade,
    #[n(1)] Teleport,
    #[n(2)] Banish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It makes no sense now, so no screen offers it.
    Impossible,
    Wall,
    Chasm,
    /// The floor's guardian lives.
    StairsSealed,
    CannotLeap,
    NoRoomToLeap,
    NoStairs,
    GateIsShut,
    NothingHere,
    /// No gear here is strictly better than what is worn, and nothing else fits.
    NothingWanted,
    EmptySlot,
    PackFull,
    NotAPotion,
    TooPoor,
    /// Teleport needs mapped floor with nobody seen on it.
    CannotLand,
}

/// A refusal, or else whether the player survived the Action.
pub(super) type Attempt = Result<Flow, Refusal>;

impl World {
    /// Plays one Action. [`World::events`] then lists what happened.
    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.events.clear();
        self.announced.clear();
        self.bursting.clear();
        let flow = self.attempt(action)?;
        self.in_monster_phase = false;
        self.level_mut().monsters.retain(|monster| monster.is_alive());
        if flow.is_err() {
            // Poison can kill after a step and before sight is updated.
            self.look_around();
            self.leave_corpse();
        }
        Ok(())
    }

    fn attempt(&mut self, action: Action) -> Attempt {
        use Action::*;
        match (self.run.ending, self.run.question, action) {
            (Some(Ending::Won), _, WalkOn) => {
                self.run.ending = None;
                Ok(Ok(()))
            }
            (Some(_), ..) => Err(Refusal::Impossible),
            (_, Some(Question::Trade), Buy(row)) => self.buy(row).map(Ok),
            (_, Some(Question::Trade), Sell(slot)) => self.sell(slot).map(Ok),
            (_, Some(Question::Teleport), Teleport(to)) => self.finish_teleport(to),
            (_, Some(Question::Banish), Banish(row)) => self.banish(row),
            (_, Some(question), Cancel) => {
                self.run.question = None;
                Ok(if question == Question::Teleport { self.spend_turn(|_| Ok(())) } else { Ok(()) })
            }
            (_, Some(_), _) | (.., Buy(_) | Sell(_) | Teleport(_) | Banish(_) | Cancel | WalkOn) => {
                Err(Refusal::Impossible)
            }
            (.., Cheat(cheat)) => self.cheat(cheat).map(Ok),
            _ if self.run.hero.is(Effect::Frozen) => Ok(self.lose_turn()),
            (.., Step(dir)) => self.step(dir),
            (.., Leap(dir)) => self.leap(dir),
            (.., Wait) => Ok(self.spend_turn(|_| Ok(()))),
            (.., Descend) => self.descend().map(Ok),
            (.., Ascend) => self.ascend().map(Ok),
            (.., Take(row)) => self.take(row),
            (.., TakeAll) => self.take_all(),
            (.., TakeAllByTier) => self.take_all_by_tier(),
            (.., Use(slot)) => self.use_slot(slot),
            (.., Coat(slot)) => self.coat_blade(slot),
            (.., Drop { slot, whole_stack }) => self.drop_slot(slot, whole_stack),
        }
    }
}
