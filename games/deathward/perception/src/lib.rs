//! What Deathward's player knows: the Kodex, and the world as far as the Kodex explains it.
//!
//! Invariant: this is the only way from art, text, screens and the bot to the world. [`Senses`] and
//! [`Percept`]s hold nothing that the player does not know, and the world itself is not exported:
//!
//! ```compile_fail,E0432
//! use stairwell_deathward_perception::rules::World;
//! ```
//!
//! The one exception is [`reveal`].
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.

mod floor;
mod forecast;
pub mod kodex;
mod life;
mod percept;
mod play;
pub mod reveal;
mod rooms;
mod saved;
mod seen;
mod surroundings;
mod terrain;
#[cfg(test)]
mod tests;
mod thing;

use crate::rules::Ware;
pub use floor::{Feature, Ground, Intent, Sighting, Tell, TrapMark};
pub use life::{HealthHistory, Life};
pub use percept::{Percept, SeenActor, Threat};
pub use play::Play;
pub use saved::{SavedDungeon, SavedRun};
pub use seen::SavedSeen;
pub use stairwell_deathward_rules::content;
pub use surroundings::{Peril, Surroundings, Warning};
pub use thing::{Container, Look, Thing};

use crate::content::{Consumable, MonsterKind, PACK_SLOTS, Ruleset, STACK, Trap};
use crate::kodex::{Entry, Kodex, Rung};
use seen::Seen;
use stairwell_deathward_rules::{Action, Cause, Ending, Hero, Item, Question, World};
use stairwell_grid::Point;
use thing::Looks;

/// The types of the rules that hide nothing from the player.
pub mod rules {
    pub use stairwell_deathward_rules::{
        Action, AttackKind, Belongings, Blows, Cheat, DamageSource, Forecast, GearStats, Hero, HeroEvent,
        HitResult, ItemEvent, MonsterEvent, Piece, Question, Refusal, Strike, Tiles, Ware, cast, ray, spill,
        strict,
    };
}

#[derive(Clone, Copy)]
pub struct Senses<'a> {
    world: &'a World,
    kodex: &'a Kodex,
    looks: &'a Looks,
    seen: &'a Seen,
}

/// A slot of the pack that holds something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack {
    pub thing: Thing,
    pub count: u8,
    /// What the vendor pays for one.
    pub offer: u32,
}

/// A kind of monster that Banishment can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Banishable {
    /// `None` until its rule is known.
    pub kind: Option<MonsterKind>,
    /// How many are in sight.
    pub count: u8,
    pub action: Action,
}

/// How the run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Won,
    Died(Threat),
}

impl<'a> Senses<'a> {
    pub fn kodex(self) -> &'a Kodex {
        self.kodex
    }

    /// As [`Kodex::progress`], under this dungeon's ruleset.
    pub fn progress(self, tab: Option<kodex::Tab>) -> (usize, usize) {
        self.kodex.progress(self.ruleset(), tab)
    }

    #[inline]
    pub fn hero(self) -> &'a Hero {
        self.world.hero()
    }

    pub fn floor(self) -> u8 {
        self.world.floor()
    }

    /// The deepest floor reached in this run.
    pub fn deepest(self) -> u8 {
        self.world.deepest()
    }

    pub fn turn(self) -> u32 {
        self.world.turn()
    }

    pub fn ruleset(self) -> Ruleset {
        self.world.ruleset()
    }

    /// The revision of the rules that this run follows.
    pub fn revision(self) -> u16 {
        self.world.revision()
    }

    /// Whether the Warden has died in this run.
    pub fn has_won(self) -> bool {
        self.world.has_won()
    }

    pub fn question(self) -> Option<Question> {
        self.world.question()
    }

    pub fn fate(self) -> Option<Fate> {
        self.world.ending().map(|ending| self.fate_of(ending))
    }

    pub fn is_dead(self) -> bool {
        matches!(self.world.ending(), Some(Ending::Died(_)))
    }

    pub fn pack(self) -> [Option<Stack>; PACK_SLOTS] {
        let stack = |(kind, count)| Stack {
            thing: self.thing(Item::Consumable(kind)),
            count,
            offer: self.world.offer(kind),
        };
        self.world.pack().0.map(|slot| slot.map(stack))
    }

    /// The slots that hold something, each with its number.
    pub fn stacks(self) -> impl Iterator<Item = (u8, Stack)> + use<> {
        (0..).zip(self.pack()).filter_map(|(slot, stack)| Some((slot, stack?)))
    }

    pub fn stack(self, slot: u8) -> Option<Stack> {
        *self.pack().get(usize::from(slot))?
    }

    pub fn has_room_for(self, thing: Thing) -> bool {
        let takes =
            |slot: &Option<Stack>| slot.is_none_or(|stack| stack.thing == thing && stack.count < STACK);
        matches!(thing, Thing::Gold(_) | Thing::Piece { .. }) || self.pack().iter().any(takes)
    }

    /// The potion on the blade, and the blows left in it.
    pub fn coat(self) -> Option<(Thing, u8)> {
        let coat = self.world.coat()?;
        Some((self.thing(Item::Consumable(Consumable::Potion(coat.potion))), coat.blows))
    }

    /// A row for each thing underfoot.
    pub fn loot(self) -> impl Iterator<Item = (Container, Thing)> + 'a {
        self.world.loot().map(move |(holder, item)| (self.container(holder), self.thing(item)))
    }

    pub fn is_on_loot(self) -> bool {
        self.world.loot().next().is_some()
    }

    /// Each kind of thing underfoot, once.
    pub fn distinct_loot(self) -> Vec<Thing> {
        self.world.distinct_loot().into_iter().map(|item| self.thing(item)).collect()
    }

    /// The vendor's goods and their prices, while trading.
    pub fn stock(self) -> Vec<Ware<Thing>> {
        let wares = self.world.wares().filter(|_| self.question() == Some(Question::Trade));
        let seen = |Ware { item, price, is_buyback }| Ware {
            item: self.thing(Item::Consumable(item)),
            price,
            is_buyback,
        };
        wares.map(seen).collect()
    }

    /// The kinds that Banishment can target, while it asks. A boss is immune, and never listed.
    pub fn banishable(self) -> Vec<Banishable> {
        let kinds = self.world.kinds_in_sight().into_iter().zip(0..);
        kinds
            .filter(|&((kind, _), _)| self.question() == Some(Question::Banish) && !kind.is_boss())
            .map(|((kind, count), row)| Banishable {
                kind: self.known_kind(kind),
                count,
                action: Action::Banish(row),
            })
            .collect()
    }

    pub fn can_teleport_to(self, at: Point) -> bool {
        self.world.can_teleport_to(at)
    }

    /// Each floor that has a corpse on it, and the gold there.
    pub fn corpses(self) -> impl Iterator<Item = (u8, u32)> + 'a {
        let places = self.world.dungeon().places.iter().zip(1..);
        places.filter_map(|(place, floor)| Some((floor, place.corpse.as_ref()?.gold())))
    }

    /// Each floor whose corpse holds something, from the first, and what it holds.
    pub fn laden_corpses(self) -> impl Iterator<Item = (u8, Vec<Thing>)> + 'a {
        let places = self.world.dungeon().places.iter().zip(1..);
        places.filter_map(move |(place, floor)| Some((floor, self.laden_corpse(place)?.1)))
    }

    /// Whether any life has reached the floor below this one.
    pub fn knows_floor_below(self) -> bool {
        self.world.dungeon().places.len() > self.floor().into()
    }

    pub fn is_on_empty_corpse(self) -> bool {
        self.world.place().corpse.as_ref().is_some_and(|it| it.at == self.hero().at && it.items.is_empty())
    }

    /// Which of the game's runs this is, from 1.
    pub fn run_number(self) -> u32 {
        self.world.dungeon().runs
    }

    fn known_kind(self, kind: MonsterKind) -> Option<MonsterKind> {
        self.knows(kind, Rung::Rule).then_some(kind)
    }

    fn knows(self, kind: MonsterKind, rung: Rung) -> bool {
        self.kodex.knows(Entry::Monster(kind, rung))
    }

    fn known_trap(self, trap: Trap) -> Option<Trap> {
        self.kodex.knows(Entry::Trap(trap, Rung::Rule)).then_some(trap)
    }

    fn threat(self, cause: Cause) -> Threat {
        match cause {
            Cause::Monster(kind) => Threat::Monster(self.known_kind(kind)),
            Cause::Trap(trap) => Threat::Trap(self.known_trap(trap)),
            Cause::Minion(boss) => Threat::Minion(self.known_kind(boss)),
            Cause::Venom => Threat::Venom,
            Cause::Terrain(kind) => Threat::Terrain(kind),
        }
    }

    fn fate_of(self, ending: Ending) -> Fate {
        match ending {
            Ending::Won => Fate::Won,
            Ending::Died(cause) => Fate::Died(self.threat(cause)),
        }
    }
}
