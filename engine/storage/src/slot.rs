//! The names under which saves are stored.
//!
//! Invariant: no save shares a slot, so playing a seed never replaces the player's own run,
//! nor one on another seed or under other rules.

use crate::{SaveFile, Store, StoreError};
use stairwell_scene::{GameFactory, Ruleset, Seed};

const EXTENSION: &str = ".save";
const GOOD_COPY_EXTENSION: &str = ".bak";

#[derive(Clone)]
pub struct Slot {
    pub factory: &'static dyn GameFactory,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Own,
    /// The player's own under any ruleset but the first, in a game that has a save for each.
    OwnUnder(&'static Ruleset),
    /// The seed's number, and which of its slots this is, from 1.
    Seeded(u64, u32),
}

impl PartialEq for Slot {
    fn eq(&self, other: &Self) -> bool {
        self.factory.info() == other.factory.info() && self.kind == other.kind
    }
}

impl Slot {
    pub fn own(factory: &'static dyn GameFactory) -> Self {
        Self { factory, kind: Kind::Own }
    }

    /// As [`Slot::own`], unless the game keeps `ruleset` in a save apart.
    pub(crate) fn own_under(factory: &'static dyn GameFactory, ruleset: Option<&'static Ruleset>) -> Self {
        let apart = ruleset.filter(|&it| factory.has_save_per_ruleset() && *it != factory.info().rulesets[0]);
        Self { factory, kind: apart.map_or(Kind::Own, Kind::OwnUnder) }
    }

    /// All that a seed could have, in the order in which they are used.
    pub(crate) fn of_seed(
        factory: &'static dyn GameFactory,
        seed: &Seed,
    ) -> impl Iterator<Item = Self> + use<> {
        let seed = seed.value();
        (1..=u32::MAX).map(move |number| Self { factory, kind: Kind::Seeded(seed, number) })
    }

    /// The slot that has a file of this name, as its save or as its last good copy.
    pub(crate) fn named(factory: &'static dyn GameFactory, name: &str) -> Option<Self> {
        let file = name.strip_suffix(GOOD_COPY_EXTENSION).unwrap_or(name);
        let rest = file.strip_prefix(factory.info().id)?.strip_suffix(EXTENSION)?;
        let slot = match rest.strip_prefix("-seed-") {
            None => {
                Self::own_under(factory, rest.strip_prefix('-').and_then(|id| factory.info().ruleset(id)))
            }
            Some(numbers) => {
                let (seed, number) = numbers.split_once('-').unwrap_or((numbers, "1"));
                Self { factory, kind: Kind::Seeded(seed.parse().ok()?, number.parse().ok()?) }
            }
        };
        Some(slot).filter(|slot| slot.file() == file)
    }

    /// The number of its seed, unless it is the player's own.
    pub fn seed(&self) -> Option<u64> {
        if let Kind::Seeded(seed, _) = self.kind { Some(seed) } else { None }
    }

    /// The ruleset in its name, if there is one.
    pub fn ruleset(&self) -> Option<&'static Ruleset> {
        if let Kind::OwnUnder(ruleset) = self.kind { Some(ruleset) } else { None }
    }

    pub fn file(&self) -> String {
        let id = self.factory.info().id;
        match self.kind {
            Kind::Own => format!("{id}{EXTENSION}"),
            Kind::OwnUnder(ruleset) => format!("{id}-{}{EXTENSION}", ruleset.id),
            Kind::Seeded(seed, 1) => format!("{id}-seed-{seed}{EXTENSION}"),
            Kind::Seeded(seed, number) => format!("{id}-seed-{seed}-{number}{EXTENSION}"),
        }
    }

    /// The last good copy.
    pub(crate) fn good_copy(&self) -> String {
        self.file() + GOOD_COPY_EXTENSION
    }

    /// The slot that was saved to last, if that is known.
    pub(crate) fn last_played(store: &mut dyn Store, factory: &'static dyn GameFactory) -> Option<Self> {
        let text = String::from_utf8(store.read(&pointer(factory)).ok()??).ok()?;
        // The first release stored a seed here.
        Self::named(factory, &text).or_else(|| Self::of_seed(factory, &Seed::verbatim(&text).ok()?).next())
    }

    pub(crate) fn mark_last_played(&self, store: &mut dyn Store) -> Result<(), StoreError> {
        if Self::last_played(store, self.factory).as_ref() == Some(self) {
            return Ok(());
        }
        store.write(&pointer(self.factory), self.file().as_bytes())
    }

    /// Writes `file` here and as the last good copy.
    pub(crate) fn write(&self, store: &mut dyn Store, file: &SaveFile) -> Result<(), StoreError> {
        let bytes = file.encode();
        store.write(&self.file(), &bytes)?;
        store.write(&self.good_copy(), &bytes)
    }

    /// The last good copy goes first, or a stop in between would bring the save back as damaged.
    pub(crate) fn remove(&self, store: &mut dyn Store) -> Result<(), StoreError> {
        store.remove(&self.good_copy())?;
        store.remove(&self.file())
    }
}

fn pointer(factory: &dyn GameFactory) -> String {
    format!("{}.last", factory.info().id)
}
