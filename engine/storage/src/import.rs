//! A save that comes from another device or host.

use crate::history::{Ending, History, Run, RunNotes};
use crate::profile::Profile;
use crate::{Clock, Date, SaveError, SaveFile, SaveList, Slot, Store, StoredSave};
use stairwell_scene::{GameFactory, Games, Phase, Seed, SeedKind, StartOptions, Status};

const ENDED_ELSEWHERE: &str = "Ended on another device";

/// A save that has been checked, for [`crate::SaveEditor::import`].
#[derive(Clone)]
pub struct Import {
    file: SaveFile,
    status: Status,
    today: Date,
}

/// What the player must know before one save takes the place of another, as sentences.
pub struct Replacement {
    pub incoming: String,
    pub stored: String,
    pub consequences: Vec<String>,
}

impl Import {
    pub fn check(bytes: &[u8], games: Games, clock: Clock) -> Result<Self, SaveError> {
        let mut file = SaveFile::decode(bytes, games)?;
        let seed = file.note.chosen_seed.clone().or_else(|| Some(file.note.summary.as_ref()?.seed.clone()));
        let status = file.open(&StartOptions::at_title(seed.unwrap_or(Seed::from(0))))?.status();
        if !file.holds_only_a_profile() {
            file.note = file.note.describing(&status);
            file.note.chosen_seed = file.note.chosen_seed.map(|_| status.seed.clone());
        }
        (file.note.replay, file.note.removed) = (None, None);
        Ok(Self { file, status, today: clock.today() })
    }

    pub fn factory(&self) -> &'static dyn GameFactory {
        self.file.factory
    }

    pub fn describe(&self) -> String {
        self.file.describe()
    }

    /// None if it would replace nothing.
    pub fn replacement(&self, store: &mut dyn Store) -> Option<Replacement> {
        let list = SaveList::read(store, self.factory());
        let stored = list.at(&self.slot(&list)?)?;
        let mut replacement = Replacement::of(&self.file, stored);
        if stored.whole().is_some_and(|stored| self.has_run_of(stored) && self.is_as_far_as(stored)) {
            replacement.consequences.insert(0, "It is the same run, as far on or further.".into());
        }
        if let Some((theirs, ours)) =
            self.file.describe_profile().zip(Profile::read(store, &list).as_file().describe_profile())
        {
            let merged =
                format!("The file's profile ({theirs}) is merged with yours ({ours}), so neither is lost.");
            replacement.consequences.push(merged);
        }
        Some(replacement)
    }

    /// Its slot in this store, and the file to put there. The history learns how a run from here has ended.
    pub(crate) fn place_in(&self, list: &SaveList, history: &mut History) -> (Option<Slot>, SaveFile) {
        let (slot, mut file) = (self.slot(list), self.file.clone());
        history.dailies.merge(file.note.dailies.take().unwrap_or_default());
        let stored = slot.as_ref().and_then(|slot| list.at(slot)?.whole());
        let ours = stored.and_then(|stored| stored.note.runs.current.clone());
        let mut run = self.run();
        match stored.zip(ours) {
            Some((stored, ours)) if stored.has_state_of(&file) => {
                (run, file.note.replay) = (Some(ours), stored.note.replay);
            }
            Some((stored, ours)) if self.has_run_of(stored) && !history.has_ended(&ours) => {
                let mut moved = ours.moved_to(&self.status, file.date().unwrap_or(self.today));
                if self.status.phase != Phase::Running {
                    history.record(moved.clone());
                }
                // Its replay here stops where it left, and stays with the copy of that save.
                moved.number = Run::UNNUMBERED;
                run = Some(moved);
            }
            Some((stored, ours)) if stored.note.waiting.is_some() => {
                self.ending_of(stored, ours).into_iter().for_each(|ended| history.record(ended));
            }
            _ => {}
        }
        let deaths =
            self.file.note.runs.ended.iter().chain(&run).filter(|run| run.ending == Some(Ending::Over));
        deaths.for_each(|death| history.correct(death));
        // An export that is played again after its run's death is another try.
        let is_revived = |run: &&mut Run| self.status.phase.is_waiting() && history.has_ended(run);
        if let Some(run) = run.as_mut().filter(is_revived) {
            (run.id, run.is_retry) =
                (stairwell_grid::digest_of(&(run.id, history.highest_number())), run.is_daily);
        }
        file.note.runs = RunNotes { current: run, ..RunNotes::default() };
        file.note.save_id = file.note.save_id.or(stored.and_then(|stored| stored.note.save_id));
        file.note.chosen_seed = slot.as_ref().and_then(Slot::seed).map(|_| self.status.seed.clone());
        (slot, file)
    }

    fn slot(&self, list: &SaveList) -> Option<Slot> {
        // The Flipper drops the note, which says that a seed was chosen.
        let has_note = self.file.note.runs.current.is_some() || self.file.note.runs.was_retry.is_some();
        let may_hold_it =
            |save: &&StoredSave| !has_note || save.is_seeded() == self.file.note.chosen_seed.is_some();
        let holds_it = |save: &&StoredSave| save.whole().is_some_and(|it| self.has_run_of(it));
        let same = list.saves.iter().filter(may_hold_it).find(holds_it);
        same.and_then(StoredSave::slot).or_else(|| list.slot_to_restore(&self.file))
    }

    /// Its run, with no number yet. A file from the Flipper or the first release says little of it.
    fn run(&self) -> Option<Run> {
        let note = &self.file.note;
        let unnoted = || {
            let kind = match note.chosen_seed.as_ref().map(Seed::is_daily) {
                Some(true) if note.runs.was_retry == Some(true) => SeedKind::DailyRetry,
                Some(true) => SeedKind::Daily,
                Some(false) => SeedKind::Chosen,
                None => SeedKind::Fresh,
            };
            let id = stairwell_grid::digest_of(&self.file.snapshot.run);
            (self.status.turn > 0).then(|| Run::new(id, &self.status, kind, self.today))
        };
        let mut run = note.runs.current.clone().or_else(unnoted)?;
        run.number = Run::UNNUMBERED;
        Some(run)
    }

    /// Whether its run is the one in `stored`, at whatever turn.
    fn has_run_of(&self, stored: &SaveFile) -> bool {
        match (&self.file.note.runs.current, &stored.note.runs.current) {
            (Some(theirs), Some(ours)) => theirs.id == ours.id,
            (None, Some(_)) => {
                self.is_as_far_as(stored) && stored.summary().is_some_and(|it| it.life == self.status.life)
            }
            (_, None) => false,
        }
    }

    fn is_as_far_as(&self, stored: &SaveFile) -> bool {
        self.file.summary().zip(stored.summary()).is_some_and(|(theirs, ours)| theirs.could_follow(&ours))
    }

    /// How the run that is waiting here ended on the other device, if the file shows that it did.
    fn ending_of(&self, stored: &SaveFile, ours: Run) -> Option<Run> {
        if let Some(mut ended) = self.file.note.runs.ended.iter().find(|run| run.id == ours.id).cloned() {
            ended.number = ours.number;
            return Some(ended);
        }
        let is_same_save = self.file.note.save_id.is_some() && self.file.note.save_id == stored.note.save_id;
        let is_later_life =
            self.is_as_far_as(stored) && stored.summary().is_some_and(|it| it.life < self.status.life);
        let mut ended = ours.abandoned(ENDED_ELSEWHERE);
        ended.ending = Some(Ending::Over);
        (is_same_save && is_later_life).then_some(ended)
    }
}

impl Replacement {
    pub(crate) fn of(incoming: &SaveFile, stored: &StoredSave) -> Self {
        let is_kept =
            stored.may_hold_progress() && stored.whole().is_none_or(|it| !it.has_state_of(incoming));
        let kept = is_kept.then(|| "The stored save is kept in Recently removed.".into());
        let stored = match &stored.file {
            Ok(file) => file.describe(),
            Err(cause) => format!("a save that {cause}"),
        };
        Self { incoming: incoming.describe(), stored, consequences: kept.into_iter().collect() }
    }

    /// What restoring `copy` would replace, if that holds any progress.
    pub fn by_restoring(copy: &StoredSave, list: &SaveList) -> Option<Self> {
        let file = copy.whole()?;
        let stored = list.at(&list.slot_to_restore(file)?).filter(|stored| stored.may_hold_progress())?;
        Some(Self::of(file, stored))
    }
}
