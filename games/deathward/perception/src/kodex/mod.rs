//! What has been learned, and what teaches it.
//!
//! Invariant: a monster's or trap's entries are learned in order, and nothing is taught twice.
//! The Kodex never changes the world, and has its own dice.

mod entry;
mod tally;
#[cfg(test)]
mod tests;

use crate::content::{Ruleset, TerrainKind};
pub use entry::{Entry, Lore, Rung, TRAP_RUNGS, Tab};
use stairwell_deathward_rules::{is_default, strict};

use crate::content::gear::STARTING_GEAR;
use crate::content::{Consumable, Gear, KILLS_TO_LEARN, MonsterKind, SPRINGINGS_TO_LEARN, Slot, Trap};
use minicbor::{Decode, Encode};
use stairwell_deathward_rules::{Cause, Ending, Event, HeroEvent, Item, ItemEvent, MonsterEvent, Pack};
use stairwell_grid::Dice;
use std::collections::{BTreeMap, BTreeSet};
use strum::IntoEnumIterator;

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub struct Kodex {
    #[n(0)] known: BTreeSet<Entry>,
    #[n(1)] kills: BTreeMap<MonsterKind, u32>,
    #[n(2)] springings: BTreeMap<Trap, u32>,
    #[n(3)] dice: Dice,
    /// How often each kind of terrain has had its effect on the player, or for the player.
    #[n(4)] #[cbor(skip_if = "is_default", decode_with = "strict")] meetings: BTreeMap<TerrainKind, u32>,
    /// Each dungeon shuffles its looks, so this is stored with the dungeon. All of them are `known`.
    #[cbor(skip)] identified: BTreeSet<Consumable>,
}

/// An entry just learned or a look just identified, and what taught it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Lesson {
    #[n(0)] pub entry: Entry,
    #[n(1)] pub teacher: Teacher,
    /// False if the entry was learned in another dungeon, and only its look here is new.
    #[n(2)] pub is_new: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Teacher {
    /// The one lesson of a death.
    #[n(0)] Death,
    /// Found in a dead player's pack.
    #[n(1)] Remains,
    #[n(2)] Kill,
    /// Of a trap, or a meeting with terrain.
    #[n(3)] Springing,
    /// Using, wearing or identifying it, or Insight.
    #[n(4)] Life,
}

impl Kodex {
    pub fn new(seed: u64) -> Self {
        let known = STARTING_GEAR.map(Entry::Gear).into();
        Self {
            known,
            kills: BTreeMap::new(),
            springings: BTreeMap::new(),
            meetings: BTreeMap::new(),
            dice: Dice::stream(seed, "insight", 0),
            identified: BTreeSet::new(),
        }
    }

    /// Under every ruleset.
    pub fn complete() -> Self {
        Self::knowing(Ruleset::iter().flat_map(Entry::all))
    }

    pub fn knowing(entries: impl IntoIterator<Item = Entry>) -> Self {
        let mut kodex = Self::new(0);
        entries.into_iter().for_each(|entry| _ = kodex.learn(entry));
        kodex
    }

    /// Adds what `other` knows, but not its looks. Both may have counted the same kills, so the higher count stands.
    pub fn merge(&mut self, other: Self) {
        self.known.extend(other.known);
        keep_highest(&mut self.kills, other.kills);
        keep_highest(&mut self.springings, other.springings);
        keep_highest(&mut self.meetings, other.meetings);
    }

    /// The same knowledge in a dungeon where these looks, and no others, have been identified.
    pub fn with_looks(mut self, identified: impl IntoIterator<Item = Consumable>) -> Self {
        self.identified.clear();
        identified.into_iter().for_each(|kind| _ = self.learn(Entry::Consumable(kind)));
        self
    }

    pub fn identified(&self) -> &BTreeSet<Consumable> {
        &self.identified
    }

    pub fn knows(&self, entry: Entry) -> bool {
        self.known.contains(&entry)
    }

    /// How many of a tab's entries are known, and how many it has. With no tab, of them all.
    pub fn progress(&self, ruleset: Ruleset, tab: Option<Tab>) -> (usize, usize) {
        let entries = Entry::all(ruleset).filter(|entry| tab.is_none_or(|tab| entry.tab() == tab));
        (entries.clone().filter(|&entry| self.knows(entry)).count(), entries.count())
    }

    pub fn all_kills(&self) -> u32 {
        self.kills.values().fold(0, |sum, &kills| sum.saturating_add(kills))
    }

    /// Learns from one Action. `pack` is as the Action left it.
    pub(crate) fn study(&mut self, events: &[Event], pack: &Pack, ruleset: Ruleset) -> Vec<Lesson> {
        let mut lessons = Vec::new();
        for &event in events {
            match event {
                Event::Monster { who, what: MonsterEvent::Died(source) } if source.is_players() => {
                    let kills = count(&mut self.kills, who.kind);
                    let earned = KILLS_TO_LEARN.iter().filter(|&&needed| kills >= needed).count();
                    let next = self.first_missing(ladder(Cause::Monster(who.kind)).take(earned));
                    // A puffball that takes the player with it teaches through the death instead.
                    let is_fatal = who.kind == MonsterKind::Puffball
                        && events.contains(&Event::Ended(Ending::Died(Cause::Monster(who.kind))));
                    self.teach(next.filter(|_| !is_fatal), Teacher::Kill, &mut lessons);
                }
                Event::Sprang { trap, by_player: true, .. } => {
                    let times = count(&mut self.springings, trap);
                    self.study_hazard(Cause::Trap(trap), times, events, &mut lessons);
                }
                Event::Met { terrain, by_player: true, .. } => {
                    let times = count(&mut self.meetings, terrain);
                    self.study_hazard(Cause::Terrain(terrain), times, events, &mut lessons);
                }
                Event::Item { item: Item::Consumable(kind), what: ItemEvent::Used } => {
                    self.teach(Some(Entry::Consumable(kind)), Teacher::Life, &mut lessons);
                }
                Event::Item { item: Item::Piece(piece), what: ItemEvent::Took } => {
                    self.study_gear(piece.gear, &mut lessons)
                }
                Event::Hero(HeroEvent::Identify) => {
                    self.teach(self.most_held_unknown(pack), Teacher::Life, &mut lessons)
                }
                Event::Hero(HeroEvent::Insight) => {
                    let entry = self.insight(ruleset);
                    self.teach(entry, Teacher::Life, &mut lessons);
                }
                Event::Ended(Ending::Won) => {
                    self.teach(Some(Entry::Lore(Lore::WardenSlain)), Teacher::Life, &mut lessons)
                }
                Event::Ended(Ending::Died(cause)) => {
                    let lesson =
                        self.first_missing([Entry::Lore(Lore::Death)].into_iter().chain(ladder(cause)));
                    self.teach(lesson, Teacher::Death, &mut lessons);
                    for (kind, _) in pack.stacks() {
                        self.teach(Some(Entry::Consumable(kind)), Teacher::Remains, &mut lessons);
                    }
                }
                Event::Hero(_) | Event::Monster { .. } | Event::Item { .. } => {}
                Event::Sprang { by_player: false, .. }
                | Event::Met { by_player: false, .. }
                | Event::Suffered { .. } => {}
            }
        }
        lessons
    }

    /// A trap or terrain that has been met so many `times`. One that kills teaches through the death instead.
    fn study_hazard(&mut self, cause: Cause, times: u32, events: &[Event], lessons: &mut Vec<Lesson>) {
        let has_killed = events.contains(&Event::Ended(Ending::Died(cause)));
        let earned = SPRINGINGS_TO_LEARN.iter().filter(|&&needed| times >= needed).count();
        let next = self.first_missing(ladder(cause).take(earned));
        self.teach(next.filter(|_| !has_killed), Teacher::Springing, lessons);
    }

    fn teach(&mut self, entry: Option<Entry>, teacher: Teacher, lessons: &mut Vec<Lesson>) {
        let Some(entry) = entry else { return };
        let is_new = !self.knows(entry);
        if self.learn(entry) {
            lessons.push(Lesson { entry, teacher, is_new });
        }
    }

    /// Returns whether anything was new.
    fn learn(&mut self, entry: Entry) -> bool {
        let is_new_look = matches!(entry, Entry::Consumable(kind) if self.identified.insert(kind));
        self.known.insert(entry) || is_new_look
    }

    fn first_missing(&self, mut entries: impl Iterator<Item = Entry>) -> Option<Entry> {
        entries.find(|&entry| !self.knows(entry))
    }

    fn study_gear(&mut self, gear: Gear, lessons: &mut Vec<Lesson>) {
        self.teach(Some(Entry::Gear(gear)), Teacher::Life, lessons);
        let slot = gear.spec().slot;
        let mut set = Ruleset::Classic
            .gear()
            .filter(|other| other.spec().slot == slot && (slot != Slot::Weapon || other.is_magical()));
        let lore = match slot {
            Slot::Weapon => Lore::AllWeapons,
            Slot::Armour => Lore::AllArmour,
            Slot::Boots => Lore::AllBoots,
        };
        let is_complete = set.all(|other| self.knows(Entry::Gear(other)));
        self.teach(is_complete.then_some(Entry::Lore(lore)), Teacher::Life, lessons);
    }

    /// The earlier slot on a tie.
    fn most_held_unknown(&self, pack: &Pack) -> Option<Entry> {
        let unknown = pack.stacks().map(|(kind, _)| kind).filter(|kind| !self.identified.contains(kind));
        unknown.min_by_key(|&kind| std::cmp::Reverse(pack.count(kind))).map(Entry::Consumable)
    }

    fn insight(&mut self, ruleset: Ruleset) -> Option<Entry> {
        let hazards = Trap::iter().map(Cause::Trap).chain(ruleset.terrain().map(Cause::Terrain));
        let causes = ruleset.monsters().map(Cause::Monster).chain(hazards);
        let rungs = causes.filter_map(|cause| self.first_missing(ladder(cause)));
        let identities =
            Consumable::all().filter(|kind| !self.identified.contains(kind)).map(Entry::Consumable);
        let options: Vec<Entry> = rungs.chain(identities).collect();
        self.dice.pick(options.into_iter())
    }
}

/// What there is to learn from a cause of death, in order.
fn ladder(cause: Cause) -> impl Iterator<Item = Entry> {
    Rung::iter().filter_map(move |rung| match cause {
        Cause::Monster(kind) | Cause::Minion(kind) => Some(Entry::Monster(kind, rung)),
        Cause::Trap(trap) => TRAP_RUNGS.contains(&rung).then_some(Entry::Trap(trap, rung)),
        Cause::Terrain(kind) => TRAP_RUNGS.contains(&rung).then_some(Entry::Terrain(kind, rung)),
        Cause::Venom => None,
    })
}

fn count<Key: Ord>(counts: &mut BTreeMap<Key, u32>, key: Key) -> u32 {
    let count = counts.entry(key).or_default();
    *count = count.saturating_add(1);
    *count
}

fn keep_highest<Key: Ord>(counts: &mut BTreeMap<Key, u32>, others: BTreeMap<Key, u32>) {
    for (key, other) in others {
        let count = counts.entry(key).or_default();
        *count = other.max(*count);
    }
}
