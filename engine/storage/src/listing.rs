//! Every save of a game that is in a store, removed ones too.

use crate::removed::{self, Reason};
use crate::{Date, SaveError, SaveFile, Slot, Store, StoreError, Summary};
use stairwell_scene::{GameFactory, OtherDungeon, Ruleset, Seed};
use std::cmp::Reverse;

/// Saves on chosen seeds that hold no progress, for each game.
const FINISHED_SEEDS_KEPT: usize = 20;

pub struct SaveList {
    pub factory: &'static dyn GameFactory,
    /// The player's own, then the latest first.
    pub saves: Vec<StoredSave>,
    /// The latest first.
    pub removed: Vec<StoredSave>,
    /// Why saves may be missing from it. Nothing may then be written or deleted on its word.
    pub fault: Option<StoreError>,
    pub(crate) last_played: Option<Slot>,
}

#[derive(Clone)]
pub struct StoredSave {
    pub factory: &'static dyn GameFactory,
    /// Of its file.
    pub name: String,
    /// In bytes, with its last good copy and its log.
    pub size: u64,
    pub file: Result<SaveFile, SaveError>,
    /// Why it was removed, if it was.
    pub removed: Option<Reason>,
}

impl SaveList {
    /// Writes nothing, so the game may be open elsewhere.
    pub fn read(store: &mut dyn Store, factory: &'static dyn GameFactory) -> Self {
        let listed = store.list(factory.info().id);
        let (fault, names) = (listed.clone().err(), listed.unwrap_or_default());
        let mut files: Vec<_> =
            names.iter().filter_map(|name| Some(Slot::named(factory, name)?.file())).collect();
        files.sort();
        files.dedup();
        let mut saves: Vec<_> =
            files.iter().map(|name| StoredSave::read(store, factory, name, None)).collect();
        saves.sort_by_cached_key(|save| (save.is_seeded(), Reverse(save.recency())));

        let copies = names.iter().filter_map(|name| Some((name, removed::reason_in_name(factory, name)?)));
        let mut removed: Vec<_> =
            copies.map(|(name, reason)| StoredSave::read(store, factory, name, Some(reason))).collect();
        removed.sort_by_cached_key(|copy| (Reverse(removed::number(factory, &copy.name)), copy.name.clone()));
        Self { factory, saves, removed, fault, last_played: Slot::last_played(store, factory) }
    }

    pub fn ensure_complete(&self) -> Result<(), StoreError> {
        self.fault.clone().map_or(Ok(()), Err)
    }

    /// A save, or a removed one.
    pub fn named(&self, name: &str) -> Option<&StoredSave> {
        self.saves.iter().chain(&self.removed).find(|save| save.name == name)
    }

    pub fn at(&self, slot: &Slot) -> Option<&StoredSave> {
        self.named(&slot.file())
    }

    /// The save that asking for `seed` opens. Without a `ruleset`, one under any will do.
    pub fn on_seed(&self, seed: &Seed, ruleset: Option<&str>) -> Option<&StoredSave> {
        let has_other_rules = |save: &StoredSave| {
            let stored = save.whole().filter(|file| file.holds_progress()).and_then(SaveFile::summary);
            stored.zip(ruleset).is_some_and(|(stored, wanted)| stored.ruleset != wanted)
        };
        let on_seed =
            self.saves.iter().filter(|save| save.slot().and_then(|it| it.seed()) == Some(seed.value()));
        on_seed.filter(|save| !has_other_rules(save)).min_by_key(|save| {
            (!save.may_hold_progress(), save.file.is_err(), save.slot() != self.last_played)
        })
    }

    /// The one of the player's own saves that was played last.
    pub fn latest_own(&self) -> Option<&StoredSave> {
        let own = self.saves.iter().filter(|save| !save.is_seeded());
        own.min_by_key(|save| save.slot() != self.last_played)
    }

    /// Of all the games' saves that have something to go on with, the one that was played last.
    pub fn last_under_way(lists: &[Self]) -> Option<&StoredSave> {
        let saves = lists.iter().flat_map(|list| list.saves.iter().map(move |save| (list, save)));
        // Times are in whole seconds, so two of a game's saves may share one.
        let latest = saves
            .filter(|(_, save)| save.is_under_way())
            .max_by_key(|(list, save)| (save.recency().0, save.slot() == list.last_played));
        latest.map(|(_, save)| save)
    }

    /// The player's dungeon under `ruleset`: on `seed`, or else their own.
    pub fn dungeon_under(&self, ruleset: &'static Ruleset, seed: Option<&Seed>) -> OtherDungeon {
        let save = match seed {
            Some(seed) => self.on_seed(seed, Some(ruleset.id)),
            None => self.at(&Slot::own_under(self.factory, Some(ruleset))),
        };
        let progress = save.filter(|save| save.may_hold_progress()).map(|save| save.progress().into());
        OtherDungeon { ruleset, progress }
    }

    /// Catches up with a save that has just been written.
    pub(crate) fn note_written(&mut self, store: &mut dyn Store, slot: &Slot) {
        self.saves.retain(|save| save.name != slot.file());
        self.saves.push(StoredSave::read(store, self.factory, &slot.file(), None));
    }

    /// Where each ruleset has a save, naming none means the first. Elsewhere it means any.
    pub(crate) fn ruleset_meant(&self, named: Option<&'static Ruleset>) -> Option<&'static Ruleset> {
        named.or(self.factory.info().rulesets.first().filter(|_| self.factory.has_save_per_ruleset()))
    }

    pub(crate) fn slot_for(&self, seed: &Seed, ruleset: Option<&str>) -> Slot {
        self.on_seed(seed, ruleset).and_then(StoredSave::slot).unwrap_or_else(|| self.vacant_slot(seed))
    }

    /// Where a save that is imported or restored belongs. A profile alone belongs in none.
    pub(crate) fn slot_to_restore(&self, file: &SaveFile) -> Option<Slot> {
        let ruleset = file.summary().map(|summary| summary.ruleset);
        (!file.holds_only_a_profile()).then(|| match &file.note.chosen_seed {
            Some(seed) => self.slot_for(seed, ruleset.as_deref()),
            None => Slot::own_under(self.factory, ruleset.and_then(|id| self.factory.info().ruleset(&id))),
        })
    }

    /// A slot of `seed` in which nothing would be lost.
    pub(crate) fn vacant_slot(&self, seed: &Seed) -> Slot {
        let is_vacant = |slot: &Slot| self.at(slot).is_none_or(|save| !save.may_hold_progress());
        Slot::of_seed(self.factory, seed).find(is_vacant).expect("there are more slots than saves")
    }

    /// The save last played if a run is waiting in it, and else the player's own.
    pub(crate) fn latest_slot(&self, ruleset: Option<&'static Ruleset>) -> Slot {
        let is_waiting = |save: &StoredSave| save.waiting().is_some() && !save.is_apart_from(ruleset);
        let latest = self.last_played.clone().filter(|slot| self.at(slot).is_some_and(is_waiting));
        latest.unwrap_or(Slot::own_under(self.factory, ruleset))
    }

    /// Deletes the oldest that hold nothing but a run that is over, so that dailies do not pile up.
    pub(crate) fn prune_finished(&self, store: &mut dyn Store) {
        let finished = self.saves.iter().filter(|save| save.is_seeded() && !save.may_hold_progress());
        for slot in finished.skip(FINISHED_SEEDS_KEPT).filter_map(StoredSave::slot) {
            // One that cannot be removed only takes up room.
            let _ = slot.remove(store);
        }
    }
}

/// In kilobytes, rounded up.
pub fn size_in_words(bytes: u64) -> String {
    format!("{} KB", bytes.div_ceil(1000))
}

impl StoredSave {
    fn read(
        store: &mut dyn Store,
        factory: &'static dyn GameFactory,
        name: &str,
        removed: Option<Reason>,
    ) -> Self {
        let good_copy = Slot::named(factory, name).map(|slot| slot.good_copy());
        let size: u64 =
            [Some(name), good_copy.as_deref()].into_iter().flatten().map(|name| store.size(name)).sum();
        let file = match store.read(name) {
            Ok(Some(bytes)) => SaveFile::decode_of(factory, &bytes),
            Ok(None) => Err(SaveError::Missing),
            Err(StoreError(cause)) => Err(SaveError::Unreadable(cause)),
        };
        let size = size + file.as_ref().map_or(0, |file| file.log.bytes.into());
        let noted = file.as_ref().ok().and_then(|file| file.note.removed);
        let removed = removed.map(|reason| noted.unwrap_or(reason));
        Self { factory, name: name.into(), size, file, removed }
    }

    /// None if it has been removed.
    pub fn slot(&self) -> Option<Slot> {
        Slot::named(self.factory, &self.name)
    }

    pub fn whole(&self) -> Option<&SaveFile> {
        self.file.as_ref().ok()
    }

    /// The run in a few words, if one is waiting.
    pub fn waiting(&self) -> Option<&str> {
        self.whole()?.note.waiting.as_deref()
    }

    /// Whether its run is played against a ghost.
    pub fn is_challenge(&self) -> bool {
        self.whole().is_some_and(|file| file.note.race.is_some())
    }

    pub fn is_seeded(&self) -> bool {
        self.chosen_seed().is_some()
    }

    /// As the player typed it, where that is known.
    pub fn chosen_seed(&self) -> Option<Seed> {
        let noted = self.whole().and_then(|file| file.note.chosen_seed.clone());
        let Some(slot) = self.slot() else { return noted };
        slot.seed().map(|value| noted.filter(|seed| seed.value() == value).unwrap_or(value.into()))
    }

    /// That of its dungeon, whether it was chosen or not.
    pub fn seed(&self) -> Option<Seed> {
        self.summary().map(|summary| summary.seed).or_else(|| self.chosen_seed())
    }

    pub fn summary(&self) -> Option<Summary> {
        self.whole()?.summary()
    }

    pub fn ruleset(&self) -> Option<&'static Ruleset> {
        self.factory.info().ruleset(&self.summary()?.ruleset)
    }

    /// The ruleset to ask for to reach it, in a game that has a save for each.
    pub fn dungeon_ruleset(&self) -> Option<&'static Ruleset> {
        let named = self.slot().and_then(|slot| slot.ruleset());
        self.factory.has_save_per_ruleset().then(|| named.or_else(|| self.ruleset())).flatten()
    }

    /// Whether no run under `ruleset` could ever be played in it.
    pub(crate) fn is_apart_from(&self, ruleset: Option<&Ruleset>) -> bool {
        self.dungeon_ruleset().zip(ruleset).is_some_and(|(own, wanted)| own != wanted)
    }

    /// When it was last played.
    pub fn date(&self) -> Option<Date> {
        self.whole()?.date()
    }

    /// How far it has come, or what is wrong with it.
    pub fn progress(&self) -> String {
        match &self.file {
            _ if self.removed == Some(Reason::Damaged) => "Cannot be read".into(),
            Ok(file) => file.summary().map_or("No run is waiting".into(), |summary| summary.progress),
            Err(cause) => format!("It {cause}"),
        }
    }

    /// The profile that was erased with it, in a few words.
    pub fn erased_profile(&self) -> Option<String> {
        self.whole().filter(|_| self.removed == Some(Reason::ErasedWithProfile))?.describe_profile()
    }

    /// What deleting it would lose, in a few words.
    pub fn contents(&self) -> String {
        let profile = self.erased_profile().map(|profile| format!(", with the erased {profile}"));
        self.progress() + &profile.unwrap_or_default()
    }

    /// What cannot be read may hold anything.
    pub fn may_hold_progress(&self) -> bool {
        self.whole().is_none_or(SaveFile::holds_progress)
    }

    pub fn can_be_restored(&self) -> bool {
        self.removed.is_some_and(|reason| reason != Reason::Damaged) && self.file.is_ok()
    }

    /// Whether a run waits in it, or a dungeon that has outlived one.
    fn is_under_way(&self) -> bool {
        let has_dungeon = |file: &SaveFile| {
            file.holds_progress() && file.note.summary.as_ref().is_some_and(Summary::has_been_played)
        };
        self.waiting().is_some() || self.whole().is_some_and(has_dungeon)
    }

    fn recency(&self) -> (Option<u64>, Option<u32>) {
        self.whole()
            .map_or((None, None), |file| (file.note.saved_at, file.note.replay.map(|link| link.number)))
    }
}
