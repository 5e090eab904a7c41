//! Finding the save that a player asks for, and opening it.

use super::checkpoint::Checkpoint;
use super::{Saving, Session, challenged};
use crate::history::{History, RunTracker};
use crate::log::LogWriter;
use crate::profile::Profile;
use crate::recovery::{Recovered, recover};
use crate::replay::Recorder;
use crate::{
    Challenge, Claim, Clock, MemoryStore, Race, Reason, SaveError, SaveFile, SaveList, Slot, Store,
    StoreError, removed,
};
use stairwell_scene::{Game, GameFactory, LoadError, Phase, Ruleset, Seed, StartOptions};
use std::rc::Rc;

#[derive(Clone)]
pub struct Request {
    pub factory: &'static dyn GameFactory,
    pub wanted: Wanted,
    /// Without one, a waiting run is resumed under any, and a new run asks.
    /// A game that has a save for each ruleset opens that of its first.
    pub ruleset: Option<&'static Ruleset>,
    /// The seed of a new run in the player's own save.
    pub fresh: Seed,
    pub skip_title: bool,
    pub clock: Clock,
}

#[derive(Clone)]
pub enum Wanted {
    /// The run last played if it is waiting, and else the player's own save.
    Latest,
    Own,
    Seed(Seed),
    Slot(Slot),
    /// Its waiting run, or else a new one in a seeded save.
    Challenge(Rc<Challenge>),
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("{0} is open elsewhere, in another Stairwell or another tab. Close that one and try again.")]
    Elsewhere(&'static str),
    #[error("waiting to learn whether the game is open elsewhere")]
    Pending,
    #[error("{place} {cause}. Update Stairwell to resume it. The file has not been changed.")]
    Newer { place: String, cause: SaveError },
    #[error(
        "a {waiting} run is in progress, not a {wanted} one. Resume it without naming the rules, and give it up \
         from the menu if you want to. Or choose a seed, which has a save of its own."
    )]
    OtherRuleset { waiting: &'static str, wanted: &'static str },
    #[error("the game cannot start: {0}")]
    Unplayable(#[from] LoadError),
}

impl Request {
    /// For the player's own save, at its title.
    pub fn new(factory: &'static dyn GameFactory, fresh: Seed, clock: Clock) -> Self {
        Self { factory, wanted: Wanted::Own, ruleset: None, fresh, skip_title: false, clock }
    }

    /// With its seed, if that is chosen.
    fn slot(&self, list: &SaveList) -> (Slot, Option<Seed>) {
        let ruleset = list.ruleset_meant(self.ruleset);
        let slot = match &self.wanted {
            Wanted::Seed(seed) => {
                return (list.slot_for(seed, ruleset.map(|it| it.id)), Some(seed.clone()));
            }
            Wanted::Challenge(challenge) => {
                return (list.slot_of_challenge(challenge), Some(challenge.start.seed.clone()));
            }
            Wanted::Latest => list.latest_slot(ruleset),
            Wanted::Own => Slot::own_under(self.factory, ruleset),
            Wanted::Slot(slot) => slot.clone(),
        };
        let seed = list.at(&slot).and_then(|save| save.chosen_seed()).or(slot.seed().map(Seed::from));
        (slot, seed)
    }
}

impl Session {
    /// Opens a stored game. The text, if any, tells of a damaged file and must be shown.
    pub fn open(store: &mut dyn Store, request: &Request) -> Result<(Self, Option<String>), OpenError> {
        claim(store, request.factory)?;
        Self::open_claimed(store, request).inspect_err(|_| store.release(request.factory.info().id))
    }

    /// A game with shortcuts for testing. It reads no store and writes to none.
    pub fn wizard(
        factory: &'static dyn GameFactory,
        seed: Seed,
        ruleset: Option<&'static Ruleset>,
        skip_title: bool,
    ) -> Result<Self, OpenError> {
        Self::unstored(
            factory,
            StartOptions { ruleset, skip_title, is_wizard: true, ..StartOptions::fresh(seed) },
        )
    }

    /// The end of a past run, seen with all that the player has learned since. It claims and writes nothing.
    pub fn past_run(
        store: &mut dyn Store,
        factory: &'static dyn GameFactory,
        ended: &dyn Game,
    ) -> Result<Self, OpenError> {
        let list = SaveList::read(store, factory);
        let (mut profile, mut file) = (Profile::read(store, &list), SaveFile::of(factory, ended.save()));
        profile.merge(&file)?;
        profile.copy_into(&mut file);
        let options = StartOptions { is_past_run: true, ..StartOptions::fresh(ended.status().seed) };
        Self::unstored(factory, options.with(&file.snapshot))
    }

    fn unstored(factory: &'static dyn GameFactory, options: StartOptions) -> Result<Self, OpenError> {
        let request = Request::new(factory, options.seed.clone(), Clock::default());
        let (session, _) = Self::open(&mut MemoryStore::default(), &request)?;
        Ok(Self { game: factory.open(options)?, saving: Saving::Unwanted, ..session })
    }

    fn open_claimed(store: &mut dyn Store, request: &Request) -> Result<(Self, Option<String>), OpenError> {
        let Request { factory, ruleset, skip_title, clock, .. } = *request;
        let mut list = SaveList::read(store, factory);
        let (mut profile, mut history) = (Profile::read(store, &list), History::beside(store, &list));
        let place = store.locate(&profile.name());
        let unread_profile = match profile.fault() {
            Some(cause @ SaveError::Newer { .. }) => {
                return Err(OpenError::Newer { place, cause: cause.clone() });
            }
            fault => fault.map(|cause| StoreError(format!("{place} {cause}"))),
        };

        let (slot, chosen) = request.slot(&list);
        let is_chosen = chosen.is_some();
        let options = StartOptions {
            ruleset: ruleset.or(slot.ruleset()),
            skip_title,
            ..StartOptions::fresh(chosen.unwrap_or(request.fresh.clone()))
        };
        let Recovered { mut file, mut game, notice, blocked } =
            recover(store, &slot, &mut profile, &options)?;
        let (mut discarded, mut is_new_race) = (Vec::new(), false);
        if let Wanted::Challenge(challenge) = &request.wanted
            && !(file.note.race.is_some() && game.status().phase == Phase::Running)
        {
            let first_turn = challenged::first_turn(challenge, &file);
            let old = std::mem::replace(&mut file, first_turn);
            discarded.extend(old.holds_progress().then_some((old, Reason::Replaced)));
            (game, is_new_race) = (file.open(&options)?, true);
        }
        let asks_for_run = skip_title || (ruleset.is_some() && !factory.has_save_per_ruleset());
        // Asking for a seed again means playing it again, not seeing how it ended.
        if game.status().phase == Phase::Over && (is_chosen || asks_for_run) {
            file = file.without_run();
            game = file.open(&options)?;
        }
        let status = game.status();
        if let Some(wanted) = ruleset.filter(|&wanted| wanted != status.ruleset) {
            return Err(OpenError::OtherRuleset { waiting: status.ruleset.name, wanted: wanted.name });
        }

        // What cannot be stored now is still in the saves, and is no reason not to play.
        let others = [profile.store(store), history.store(store)].map(Result::unwrap_or_default);
        let _ = removed::drop_dead_runs(store, &mut list, &history);

        let recorder =
            Recorder::resume(store, factory, game.as_ref(), file.note.replay, history.highest_number());
        let log = LogWriter::resume(&file);
        let race = file.note.race.as_ref().and_then(|stored| match &request.wanted {
            Wanted::Challenge(challenge) => Some(Race { challenge: challenge.clone(), score: stored.score }),
            _ => Race::resume(stored, factory),
        });
        let mut tracker = RunTracker::new(file.note.runs, history, clock, is_chosen, request.fresh.value());
        game.set_seed_kind(tracker.seed_kind());
        let session = Self {
            save_id: file.note.save_id.unwrap_or_else(|| tracker.new_id()),
            checkpoint: Checkpoint::new(game.save(), &status),
            saving: blocked.or(unread_profile).map_or(Saving::Working, Saving::Blocked),
            unsaved: notice.is_some() || is_new_race,
            is_resumed: file.snapshot.run.is_some() && !is_new_race,
            race,
            game,
            slot,
            ruleset,
            clock,
            profile,
            recorder,
            log,
            tracker,
            discarded,
            vacated: Vec::new(),
            is_milestone: true,
            saves_since_good_copy: 0,
        };
        let notices = notice.into_iter().chain(others.into_iter().flatten());
        Ok((session, notices.reduce(|one, other| format!("{one} {other}"))))
    }
}

/// Asks for sole use of a game's files, and takes up the turns that a killed program left.
pub fn claim(store: &mut dyn Store, factory: &'static dyn GameFactory) -> Result<(), OpenError> {
    match store.claim(factory.info().id) {
        Claim::Granted => {
            crate::drafts::recover(store, factory);
            Ok(())
        }
        Claim::Elsewhere => Err(OpenError::Elsewhere(factory.info().name)),
        Claim::Pending => Err(OpenError::Pending),
    }
}
