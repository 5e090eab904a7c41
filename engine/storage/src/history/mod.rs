//! The runs that have ended, in whichever save or host they were played.
//!
//! Invariant: a run's ending is in its save before it is in the history file, and the history is
//! read from both. So wherever the program stops, each run is listed once.

mod dailies;
mod file;
mod run;
mod tracker;

pub use dailies::{Dailies, DailyResult};
pub(crate) use file::{Contents, HistoryError, decode};
pub use run::Run;
pub(crate) use run::{Ending, SET_ASIDE};
pub(crate) use tracker::{RunNotes, RunTracker};

use crate::replay::archive;
use crate::{SaveList, Store, StoreError, removed};
use stairwell_scene::{GameFactory, Seed};
use std::collections::BTreeSet;

pub struct History {
    factory: &'static dyn GameFactory,
    /// The last to end comes first.
    runs: Vec<Run>,
    pub dailies: Dailies,
    /// The ids of the runs that are waiting in saves.
    waiting: Vec<u64>,
    /// The numbers of the replays that may yet go on, in saves or in removed ones.
    held: Vec<u32>,
    /// What the file holds, which may lag behind the saves.
    in_file: Result<file::Contents, HistoryError>,
}

impl History {
    /// For each game, with their replays: the latest, and always the deepest.
    pub const RUNS_KEPT: usize = 50;

    /// Writes nothing, so the game may be open elsewhere.
    pub fn read(store: &mut dyn Store, factory: &'static dyn GameFactory) -> Self {
        let list = SaveList::read(store, factory);
        Self::beside(store, &list)
    }

    pub fn beside(store: &mut dyn Store, list: &SaveList) -> Self {
        let in_file = match list.ensure_complete().and_then(|()| store.read(&name(list.factory))) {
            Ok(stored) => stored.map_or(Ok(Default::default()), |bytes| file::decode(&bytes)),
            Err(cause) => Err(HistoryError::Unreadable(cause)),
        };
        let notes = || list.saves.iter().filter_map(|save| Some(&save.whole()?.note));
        let removed = list.removed.iter().filter_map(|copy| Some(&copy.whole()?.note));
        let waiting = notes().filter(|note| note.waiting.is_some());
        let resumable = waiting.clone().chain(removed.filter(|note| note.waiting.is_some()));
        let file::Contents { runs, dailies } = in_file.clone().unwrap_or_default();
        let mut history = Self {
            factory: list.factory,
            runs: Vec::new(),
            dailies,
            waiting: waiting.filter_map(|note| Some(note.runs.current.as_ref()?.id)).collect(),
            held: resumable.filter_map(|note| Some(note.replay?.number)).collect(),
            in_file,
        };
        let noted = notes().flat_map(|note| note.runs.ended.clone());
        runs.into_iter().chain(noted).for_each(|run| history.add(run));
        history
    }

    /// A run that was given up is not among them while it is restored.
    pub fn runs(&self) -> impl DoubleEndedIterator<Item = &Run> + Clone {
        self.runs
            .iter()
            .filter(|run| run.ending != Some(Ending::Abandoned) || !self.waiting.contains(&run.id))
    }

    /// Why runs may be missing, as a sentence.
    pub fn trouble(&self, store: &dyn Store) -> Option<String> {
        let cause = self.in_file.as_ref().err()?;
        Some(format!("{} {cause}, so older runs are not listed.", store.locate(&name(self.factory))))
    }

    /// The earliest run on this seed that is still listed.
    pub fn first_on(&self, seed: &Seed) -> Option<&Run> {
        self.runs().rfind(|run| run.seed.value() == seed.value())
    }

    /// The runs that can never go on.
    pub(crate) fn deaths(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(|run| run.ending == Some(Ending::Over))
    }

    pub(crate) fn has_ended(&self, run: &Run) -> bool {
        self.deaths().any(|death| death.id == run.id)
    }

    pub(crate) fn highest_number(&self) -> u32 {
        self.replay_numbers().last().copied().unwrap_or(0)
    }

    /// Of the runs that are listed or may yet go on.
    pub(crate) fn replay_numbers(&self) -> BTreeSet<u32> {
        self.runs.iter().map(|run| run.number).chain(self.held.iter().copied()).collect()
    }

    fn latest_order(&self) -> u32 {
        self.runs.first().map_or(0, |run| run.order)
    }

    /// Takes in how a run from here ended on another device, if it is listed as given up or set aside.
    pub(crate) fn correct(&mut self, ended: &Run) {
        let is_unfinished = |listed: &&Run| listed.id == ended.id && listed.ending != Some(Ending::Over);
        if let Some(number) = self.runs.iter().find(is_unfinished).map(|listed| listed.number) {
            self.add(Run { number, order: self.latest_order().saturating_add(1), ..ended.clone() });
        }
    }

    /// Lists a run as the last to end, unless it is listed from as late a turn.
    pub(crate) fn record(&mut self, run: Run) {
        let is_listed = |listed: &Run| listed.id == run.id && listed.turns >= run.turns;
        if run.number != Run::UNNUMBERED && !self.runs.iter().any(is_listed) {
            self.add(Run { order: self.latest_order().saturating_add(1), ..run });
        }
    }

    /// Takes in another store's runs, the last to end first, under numbers that are free here.
    /// The latest by date stay. Gives the numbers of those that are new.
    pub(crate) fn merge(&mut self, theirs: Vec<Run>, dailies: Dailies) -> BTreeSet<u32> {
        self.dailies.merge(dailies);
        let progress = |run: &Run| (run.is_over(), run.turns);
        let (mut runs, mut new) = (self.runs.clone(), BTreeSet::new());
        for run in theirs.into_iter().take(Self::RUNS_KEPT).filter(|run| run.number != Run::UNNUMBERED) {
            let is_known =
                runs.iter().any(|listed| listed.id == run.id && progress(listed) >= progress(&run));
            if !is_known && new.insert(run.number) {
                runs.retain(|listed| listed.id != run.id);
                runs.push(run);
            }
        }
        runs.sort_by_key(|run| std::cmp::Reverse(run.date));
        drop_oldest(&mut runs);
        new.retain(|&number| runs.iter().any(|run| run.number == number));
        if !new.is_empty() {
            // Above all earlier orders, or the copies in the saves' notes would take their runs' places.
            let mut order = self.latest_order();
            for run in runs.iter_mut().rev() {
                order = order.saturating_add(1);
                run.order = order;
            }
            self.runs = runs;
        }
        new
    }

    /// As its file would hold it.
    pub(crate) fn encode(&self) -> Vec<u8> {
        file::encode(&self.contents())
    }

    fn contents(&self) -> Contents {
        Contents { runs: self.runs.clone(), dailies: self.dailies.clone() }
    }

    /// Brings the file and the replays into step with the saves. The game must be claimed.
    /// The text, if any, tells of a damaged file and must be shown.
    pub(crate) fn store(&mut self, store: &mut dyn Store) -> Result<Option<String>, StoreError> {
        let (name, mut notice) = (name(self.factory), None);
        let contents = self.contents();
        match &self.in_file {
            Ok(in_file) if *in_file == contents => return Ok(None),
            Ok(_) => {}
            Err(HistoryError::Damaged) => {
                let kept = removed::keep_damaged(store, &name)?;
                notice = self.trouble(store).map(|trouble| format!("{trouble} {kept}"));
                self.in_file = Ok(Default::default());
            }
            Err(cause) => return Err(StoreError(format!("{} {cause}", store.locate(&name)))),
        }
        store.write(&name, &file::encode(&contents))?;
        self.in_file = Ok(contents);
        let is_wanted =
            |number| self.held.contains(&number) || self.runs.iter().any(|run| run.number == number);
        // Replays that a damaged history listed stay until their room is needed.
        archive::prune(store, self.factory, &is_wanted, Self::RUNS_KEPT - self.runs.len());
        Ok(notice)
    }

    /// Of two endings of one run, as when a victor walks on or a restored run dies, the later stands.
    fn add(&mut self, run: Run) {
        let is_same = |listed: &Run| listed.number == run.number || listed.id == run.id;
        if self.runs.iter().any(|listed| is_same(listed) && listed.order >= run.order) {
            return;
        }
        self.dailies.note(&run);
        self.runs.retain(|listed| !is_same(listed));
        let place = self.runs.partition_point(|listed| listed.order >= run.order);
        self.runs.insert(place, run);
        drop_oldest(&mut self.runs);
    }
}

/// Leaves [`History::RUNS_KEPT`]. The deepest run stays among them, as it is the player's record.
fn drop_oldest(latest_first: &mut Vec<Run>) {
    let last_place = History::RUNS_KEPT - 1;
    // Of equals, `max_by_key` gives the last, which is here the latest.
    let deepest = latest_first.iter().enumerate().rev().max_by_key(|(_, run)| (run.depth, run.has_won));
    if let Some((place, _)) = deepest.filter(|&(place, _)| place > last_place) {
        latest_first.swap(place, last_place);
    }
    latest_first.truncate(History::RUNS_KEPT);
}

fn name(factory: &dyn GameFactory) -> String {
    format!("{}.history", factory.info().id)
}
