//! One open game, with its slot, its replay and its place in the history.
//!
//! Invariant: the replay is written before the save that notes its length, so
//! after a crash it is never shorter than the save believes.

use crate::Clock;
use crate::history::{Chronicle, History};
use crate::replay::Recorder;
use crate::storage::{
    Claim, Found, MemoryStore, Note, ReplayLink, SaveError, SaveFile, Slot, Store, StoreError, recover,
};
use stairwell_scene::{Damage, Game, Input, Millis, Opening, Outcome, Phase, Room, Seed, Surface, Title};

/// How far behind the last good copy may fall. It is also renewed when a run begins or ends, and on closing.
const SAVES_BETWEEN_BACKUPS: u32 = 20;

pub struct Session {
    game: Box<dyn Game>,
    slot: Slot,
    saving: Saving,
    recorder: Recorder,
    chronicle: Chronicle,
    unsaved: bool,
    saves_since_backup: u32,
    backup_due: bool,
    marked_last_played: bool,
}

enum Saving {
    Working,
    /// The last attempt failed. Each change brings another.
    Failing(StoreError),
    /// The slot holds something that could not be read or moved, and must not be overwritten.
    Barred(StoreError),
    Unwanted,
}

#[derive(Clone)]
pub struct Request {
    pub title: &'static dyn Title,
    pub wanted: Wanted,
    /// The seed of a new run in the player's own game.
    pub fresh: Seed,
    pub skip_title: bool,
    pub clock: Clock,
}

#[derive(Clone, Debug)]
pub enum Wanted {
    /// The run last played if it is waiting, and else the player's own game.
    Latest,
    Own,
    Seed(Seed),
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("{0} is open elsewhere, in another Stairwell or another tab. Close that one and try again.")]
    Elsewhere(&'static str),
    #[error("waiting to learn whether the game is open elsewhere")]
    Pending,
    #[error("{place} {cause}. Update Stairwell to resume it. The file has not been changed.")]
    Newer { place: String, cause: SaveError },
    #[error("the game cannot start: {0}")]
    Unplayable(#[from] Damage),
}

impl Session {
    /// Opens a stored game. The text, if any, tells of a damaged file and must be shown.
    pub fn open(store: &mut dyn Store, request: &Request) -> Result<(Self, Option<String>), OpenError> {
        claim(store, request.title)?;
        Self::open_claimed(store, request).inspect_err(|_| store.release(request.title.about().id))
    }

    fn open_claimed(store: &mut dyn Store, request: &Request) -> Result<(Self, Option<String>), OpenError> {
        let Request { title, skip_title, clock, .. } = *request;
        let slot = match &request.wanted {
            Wanted::Latest => Slot::to_resume(store, title),
            Wanted::Own => Slot::own(title),
            Wanted::Seed(seed) => Slot { title, seed: Some(seed.clone()) },
        };
        let history = History::read(store, title);
        let (seed, is_chosen) = (slot.seed.as_ref().unwrap_or(&request.fresh), slot.seed.is_some());
        let opening = Opening { skip_title, ..Opening::fresh(seed.clone()) };
        let Found { mut file, mut game, notice, barred } = recover(store, &slot, &opening)?;
        // A history that cannot be stored now is still in the saves, and is no reason not to play.
        let history_notice = history.store(store).unwrap_or_default();
        // Asking for a seed again means playing it again, not seeing how it ended.
        if game.status().phase == Phase::Over && (is_chosen || skip_title) {
            file = file.without_run();
            game = file.open(&opening)?;
        }
        let session = Self {
            recorder: Recorder::resume(
                store,
                title,
                game.as_ref(),
                file.note.replay,
                history.highest_number(),
            ),
            chronicle: Chronicle::new(file.note.ledger.unwrap_or_default(), history, clock, is_chosen),
            game,
            slot,
            saving: barred.map_or(Saving::Working, Saving::Barred),
            unsaved: notice.is_some(),
            saves_since_backup: 0,
            backup_due: true,
            marked_last_played: false,
        };
        Ok((session, notice.into_iter().chain(history_notice).reduce(|one, other| format!("{one} {other}"))))
    }

    /// A game with shortcuts for testing. It reads no store and writes to none.
    pub fn wizard(title: &'static dyn Title, seed: Seed, skip_title: bool) -> Result<Self, OpenError> {
        let request =
            Request { title, wanted: Wanted::Own, fresh: seed.clone(), skip_title, clock: Clock::default() };
        let (session, _) = Self::open(&mut MemoryStore::default(), &request)?;
        let game = title.open(Opening { skip_title, is_wizard: true, ..Opening::fresh(seed) })?;
        Ok(Self { game, saving: Saving::Unwanted, ..session })
    }

    /// Gives up saving and recording, for a game that nobody will come back to.
    pub fn keep_nothing(&mut self) {
        self.saving = Saving::Unwanted;
    }

    pub fn game(&self) -> &dyn Game {
        self.game.as_ref()
    }

    pub fn input(&mut self, input: Input, held: bool) -> Outcome {
        let outcome = self.game.input(input, held);
        self.unsaved |= outcome.changed || outcome.began || outcome.action.is_some();
        self.backup_due |= outcome.began || outcome.surprise;
        if self.is_kept() {
            self.recorder.record(self.game.as_ref(), &outcome);
            let has_ended = self.chronicle.follow(self.game.as_ref(), &outcome, self.recorder.number());
            self.backup_due |= has_ended;
            self.unsaved |= has_ended;
        }
        outcome
    }

    /// What is not being stored that should be, and why.
    pub fn warning(&self) -> Option<String> {
        let unrecorded =
            || Some(format!("The run is saved, but not its replay: {}", self.recorder.failure()?));
        self.why_unsaved().or_else(unrecorded)
    }

    pub(crate) fn why_unsaved(&self) -> Option<String> {
        match &self.saving {
            Saving::Failing(cause) | Saving::Barred(cause) => {
                Some(format!("This game is not being saved: {cause}"))
            }
            Saving::Working | Saving::Unwanted => None,
        }
    }

    /// Stores whatever has changed. A failure becomes the [`Session::warning`].
    pub fn save(&mut self, store: &mut dyn Store) {
        if std::mem::take(&mut self.unsaved) && self.is_kept() {
            self.saving = self.write(store).map_or_else(Saving::Failing, |()| Saving::Working);
        }
    }

    /// As [`Session::save`], but it returns only once the store has finished.
    pub(crate) fn save_and_wait(&mut self, store: &mut dyn Store) {
        self.save(store);
        // A read waits for every earlier write. What it finds does not matter.
        let _ = self.is_kept().then(|| store.read(&self.slot.file()));
    }

    /// Saves a last time, and lets others open the game. Returns the warning, if that failed.
    pub fn close(mut self, store: &mut dyn Store) -> Option<String> {
        self.unsaved |= self.saves_since_backup > 0 || self.warning().is_some();
        self.backup_due = true;
        self.save(store);
        store.release(self.slot.title.about().id);
        self.warning()
    }

    pub(crate) fn paint(&mut self, to: &mut Surface, room: Room, now: Millis) -> Option<Millis> {
        self.game.paint(to, room, now)
    }

    pub(crate) fn slot(&self) -> &Slot {
        &self.slot
    }

    pub(crate) fn run_number(&self) -> Option<u32> {
        self.recorder.number()
    }

    /// Not a wizard's, whose game must never reach a store.
    pub(crate) fn is_genuine(&self) -> bool {
        !matches!(self.saving, Saving::Unwanted)
    }

    pub(crate) fn export(&self) -> Vec<u8> {
        self.save_file(None).abroad().encode()
    }

    fn save_file(&self, replay: Option<ReplayLink>) -> SaveFile {
        let status = self.game.status();
        let note = Note {
            waiting: status.phase.is_waiting().then(|| status.summary.into()),
            chosen_seed: self.slot.seed.clone(),
            replay,
            ledger: Some(self.chronicle.ledger.clone()),
        };
        SaveFile { title: self.slot.title, snapshot: self.game.save(), note }
    }

    fn is_kept(&self) -> bool {
        matches!(self.saving, Saving::Working | Saving::Failing(_))
    }

    fn write(&mut self, store: &mut dyn Store) -> Result<(), StoreError> {
        let vacated = self.follow_seed(store, &self.game.status().seed);
        let replay = self.recorder.flush(store, self.game.as_ref());
        let bytes = self.save_file(replay).encode();
        store.write(&self.slot.file(), &bytes)?;
        self.chronicle.file(store, self.slot.title);

        self.saves_since_backup += 1;
        if self.backup_due || self.saves_since_backup >= SAVES_BETWEEN_BACKUPS {
            store.write(&self.slot.backup(), &bytes)?;
            (self.saves_since_backup, self.backup_due) = (0, false);
        }
        if !self.marked_last_played {
            self.slot.mark_last_played(store)?;
            Slot::prune_seeded(store, self.slot.title);
            self.marked_last_played = true;
        }
        vacated.map_or(Ok(()), |slot| slot.remove(store))
    }

    /// Moves a game on a chosen seed to the slot of its new seed or, if that is taken, to
    /// that of "SEED again". So a seed never resumes another's dungeon. Returns the slot that it left.
    fn follow_seed(&mut self, store: &mut dyn Store, seed: &Seed) -> Option<Slot> {
        let (title, here) = (self.slot.title, self.slot.seed.as_ref()?.value());
        let names = std::iter::successors(Some(seed.clone()), |name| format!("{name} again").parse().ok());
        let elsewhere = names.take_while(|name| name.value() != here);
        let next =
            elsewhere.map(|name| Slot { title, seed: Some(name) }).find(|slot| slot.is_vacant(store))?;
        (self.marked_last_played, self.backup_due) = (false, true);
        Some(std::mem::replace(&mut self.slot, next))
    }
}

pub(crate) fn claim(store: &mut dyn Store, title: &dyn Title) -> Result<(), OpenError> {
    match store.claim(title.about().id) {
        Claim::Granted => Ok(()),
        Claim::Elsewhere => Err(OpenError::Elsewhere(title.about().name)),
        Claim::Pending => Err(OpenError::Pending),
    }
}
