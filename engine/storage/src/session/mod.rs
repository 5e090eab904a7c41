//! One open game, with its save, its profile, its replay and its place in the history.
//!
//! Invariant: the replay is written before the save that notes its length, the log's new pages before
//! the save that names them, and a copy of whatever the player threw away before the save that replaces it.

mod challenged;
mod checkpoint;
mod open;

pub use open::{OpenError, Request, Wanted, claim};

use crate::history::{Ending, History, RunTracker};
use crate::log::{self, LogWriter};
use crate::note::Note;
use crate::profile::{self, Profile};
use crate::removed::{self, Reason};
use crate::replay::Recorder;
use crate::{Clock, Export, Race, Run, SaveFile, SaveList, Slot, Store, StoreError};
use checkpoint::Checkpoint;
use stairwell_scene::{
    Erased, Game, Input, Millis, Outcome, Phase, Ruleset, Seed, Status, Surface, Viewport,
};

/// How far behind the last good copy may fall. It is also renewed at each milestone.
const SAVES_BETWEEN_GOOD_COPIES: u32 = 20;

pub struct Session {
    game: Box<dyn Game>,
    is_resumed: bool,
    slot: Slot,
    save_id: u64,
    /// The one that was asked for, if any.
    ruleset: Option<&'static Ruleset>,
    clock: Clock,
    profile: Profile,
    recorder: Recorder,
    log: LogWriter,
    tracker: RunTracker,
    race: Option<Race>,
    checkpoint: Checkpoint,
    saving: Saving,
    unsaved: bool,
    /// What the player has thrown away, until its copy is stored.
    discarded: Vec<(SaveFile, Reason)>,
    /// Slots that the game has left for that of a new seed, until they are removed.
    vacated: Vec<Slot>,
    /// The next save is the first or the last, or a run has begun or ended. Such a save is waited for.
    is_milestone: bool,
    saves_since_good_copy: u32,
}

enum Saving {
    Working,
    /// The last attempt failed. Each change brings another.
    Failing(StoreError),
    /// A file could not be read or moved, and must not be overwritten.
    Blocked(StoreError),
    Unwanted,
}

impl Session {
    /// Gives up saving and recording, for a game that nobody will come back to.
    pub fn keep_nothing(&mut self) {
        self.saving = Saving::Unwanted;
    }

    pub fn game(&self) -> &(dyn Game + 'static) {
        self.game.as_ref()
    }

    /// Whether it was opened on a stored run.
    pub fn is_resumed(&self) -> bool {
        self.is_resumed
    }

    /// Puts an earlier clone of the game in its place, with its race as it then was. Nothing is stored from then on.
    pub fn rewind(&mut self, earlier: Box<dyn Game>, race: Option<Race>) {
        self.keep_nothing();
        (self.game, self.race) = (earlier, race);
    }

    pub fn input(&mut self, input: Input, held: bool) -> Outcome {
        let outcome = self.game.input(input, held);
        let has_changed = outcome.changed || outcome.began || outcome.action.is_some();
        self.unsaved |= has_changed;
        if has_changed && self.is_stored() {
            self.follow(&outcome);
        }
        if has_changed && self.race.is_some() {
            self.follow_race(&outcome);
        }
        outcome
    }

    /// What is not being stored that should be, and why.
    pub fn warning(&self) -> Option<String> {
        self.why_unsaved().or_else(|| self.log.warning()).or_else(|| self.recorder.warning())
    }

    /// Why closing now would lose something, if it would.
    pub fn loss(&self) -> Option<String> {
        self.why_unsaved().filter(|_| self.unsaved)
    }

    /// Stores whatever has changed. A failure becomes the [`Session::warning`].
    /// The end of a run is on the disk when this returns. An ordinary turn is, soon after.
    pub fn save(&mut self, store: &mut dyn Store) {
        if self.unsaved && matches!(self.saving, Saving::Working | Saving::Failing(_)) {
            let written = self.write(store);
            self.unsaved = written.is_err();
            self.saving = written.map_or_else(Saving::Failing, |()| Saving::Working);
        }
    }

    /// Saves, and waits until every turn is on the disk or is known not to be.
    pub fn flush(&mut self, store: &mut dyn Store) {
        self.unsaved |= self.saves_since_good_copy > 0 || self.recorder.is_failing() || self.log.is_failing();
        self.is_milestone = true;
        self.save(store);
    }

    /// Saves a last time, and lets others open the game. Returns the warning, if that failed.
    pub fn close(mut self, store: &mut dyn Store) -> Option<String> {
        self.flush(store);
        store.release(self.slot.factory.info().id);
        let of_replay = self.recorder.warning().filter(|_| self.recorder.is_failing());
        self.why_unsaved().or_else(|| self.log.warning()).or(of_replay)
    }

    pub fn paint(&mut self, to: &mut Surface, viewport: Viewport, now: Millis) -> Option<Millis> {
        self.game.paint(to, viewport, now)
    }

    pub fn slot(&self) -> &Slot {
        &self.slot
    }

    /// The seed that opens this save, unless it is the player's own.
    pub fn chosen_seed(&self) -> Option<Seed> {
        self.slot.seed().map(|_| self.game.status().seed)
    }

    /// The run's, or else the one that was asked for.
    pub fn ruleset(&self) -> Option<&'static Ruleset> {
        let status = self.game.status();
        let is_undecided = status.phase == Phase::Before && !self.slot.factory.has_save_per_ruleset();
        if is_undecided { self.ruleset } else { Some(status.ruleset) }
    }

    /// Tells the game of the player's dungeons under its other rulesets, if it has a save for each.
    pub fn offer_other_dungeons(&mut self, store: &mut dyn Store) {
        let factory = self.slot.factory;
        if factory.has_save_per_ruleset() && self.is_stored() {
            let (list, seed, open) = (SaveList::read(store, factory), self.chosen_seed(), self.ruleset());
            let others = factory.info().rulesets.iter().filter(|&ruleset| Some(ruleset) != open);
            self.game.set_other_dungeons(others.map(|it| list.dungeon_under(it, seed.as_ref())).collect());
        }
    }

    pub fn run_number(&self) -> Option<u32> {
        self.recorder.link().map(|link| link.number)
    }

    /// The run, once it has made a move that is stored.
    pub fn run(&self) -> Option<&Run> {
        self.tracker.notes.current.as_ref()
    }

    /// The challenge that the run is played against, if any.
    pub fn race(&self) -> Option<&Race> {
        self.race.as_ref()
    }

    /// False in wizard mode, and after [`Session::keep_nothing`].
    pub fn is_stored(&self) -> bool {
        !matches!(self.saving, Saving::Unwanted)
    }

    /// The game as it stands, so that a run can be rescued from a store that fails.
    pub fn export(&self) -> Export {
        Export::of(self.file_of(self.game()), &self.tracker.history)
    }

    fn why_unsaved(&self) -> Option<String> {
        match &self.saving {
            Saving::Failing(cause) | Saving::Blocked(cause) => {
                Some(format!("This game is not being saved: {cause}"))
            }
            Saving::Working | Saving::Unwanted => None,
        }
    }

    fn follow(&mut self, outcome: &Outcome) {
        let status = self.game.status();
        if outcome.began || status.phase == Phase::Before {
            self.discard(outcome.erased);
            self.checkpoint = Checkpoint::new(self.game.save(), &status);
        } else {
            self.checkpoint.follow(outcome);
        }
        self.recorder.record(self.game.as_ref(), outcome);
        let has_won = self.game.position().is_some_and(|position| position.has_won);
        let has_ended = self.tracker.follow(&status, has_won, outcome, self.run_number());
        self.game.set_seed_kind(self.tracker.seed_kind());
        self.is_milestone |= has_ended || outcome.began;
    }

    /// A race lasts as long as its run.
    fn follow_race(&mut self, outcome: &Outcome) {
        let status = self.game.status();
        self.race.take_if(|_| outcome.began || status.phase == Phase::Before);
        self.race.iter_mut().for_each(|race| race.follow(self.game.as_ref(), status.turn));
    }

    /// Keeps a copy of the game as it was before the last input, if that threw away any progress.
    fn discard(&mut self, erased: Option<Erased>) {
        let was_waiting =
            self.tracker.notes.current.as_ref().is_some_and(|run| run.ending != Some(Ending::Over));
        let reason = match erased {
            Some(_) => Reason::Erased,
            None if was_waiting => Reason::GivenUp,
            None => return,
        };
        if let Some(before) = self.checkpoint.rebuild(self.slot.factory) {
            let copy = self.file_of(before.as_ref());
            let loses_profile = erased.is_some() && !profile::includes(&self.file_of(self.game()), &copy);
            if copy.holds_progress() {
                self.discarded.push((copy, if loses_profile { Reason::ErasedWithProfile } else { reason }));
            }
        }
        if erased.is_some() {
            self.save_id = self.tracker.new_id();
        }
        if erased == Some(Erased::DungeonAndProfile) {
            self.profile.begin_generation();
        }
    }

    fn file_of(&self, game: &dyn Game) -> SaveFile {
        let status = game.status();
        let note = Note {
            chosen_seed: self.slot.seed().map(|_| status.seed.clone()),
            replay: self.recorder.link(),
            runs: self.tracker.notes.clone(),
            generation: self.profile.generation(),
            save_id: Some(self.save_id),
            saved_at: Some(self.clock.now()),
            race: self.race.as_ref().map(Race::stored),
            ..Note::default()
        };
        SaveFile { note: note.describing(&status), ..SaveFile::of(self.slot.factory, game.save()) }
    }

    fn write(&mut self, store: &mut dyn Store) -> Result<(), StoreError> {
        let status = self.game.status();
        self.follow_seed(store, &status)?;
        self.recorder.flush(store, self.game.as_ref(), self.is_milestone);
        // Pages that no stored save names yet may have been pruned.
        if self.is_milestone || matches!(self.saving, Saving::Failing(_)) {
            self.log.check_again();
        }
        while let Some((copy, reason)) = self.discarded.first_mut() {
            self.log.store(store, copy);
            removed::keep(store, copy.clone(), *reason)?;
            self.discarded.remove(0);
        }
        let mut file = self.file_of(self.game());
        self.log.store(store, &mut file);
        self.checkpoint = Checkpoint::new(file.snapshot.clone(), &status);
        if self.is_milestone {
            return self.write_milestone(store, &file);
        }
        let bytes = file.encode();
        self.saves_since_good_copy += 1;
        store.write_behind(&self.slot.file(), &bytes)?;
        if self.saves_since_good_copy.is_multiple_of(SAVES_BETWEEN_GOOD_COPIES) {
            store.write_behind(&self.slot.good_copy(), &bytes)?;
        }
        Ok(())
    }

    fn write_milestone(&mut self, store: &mut dyn Store, file: &SaveFile) -> Result<(), StoreError> {
        self.slot.write(store, file)?;
        self.slot.mark_last_played(store)?;
        self.vacated.iter().try_for_each(|slot| slot.remove(store))?;
        self.vacated.clear();

        // The save holds all that these lack, so a failure here loses nothing and is tried again.
        let mut list = SaveList::read(store, self.slot.factory);
        self.tracker.history = History::beside(store, &list);
        self.profile.follow(file);
        let (profile, history) = (self.profile.store(store), self.tracker.history.store(store));
        let _ = removed::tidy(store, &mut list, &self.tracker.history);
        if profile.and(history).is_ok() {
            self.tracker.forget_stored_runs();
            list.prune_finished(store);
        }
        store.sync()?;
        log::prune(store, self.slot.factory);
        (self.is_milestone, self.saves_since_good_copy) = (false, 0);
        Ok(())
    }

    /// Moves a game on a chosen seed to a slot of its new seed, so that a seed never resumes another's dungeon.
    fn follow_seed(&mut self, store: &mut dyn Store, status: &Status) -> Result<(), StoreError> {
        if self.slot.seed().is_some_and(|seed| seed != status.seed.value()) {
            let list = SaveList::read(store, self.slot.factory);
            list.ensure_complete()?;
            self.vacated.push(std::mem::replace(&mut self.slot, list.vacant_slot(&status.seed)));
            self.is_milestone = true;
        }
        Ok(())
    }
}
