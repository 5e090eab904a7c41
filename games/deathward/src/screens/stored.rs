//! The parts of a save: the profile that all saves share, the dungeon, the run, and the log's sealed pages.
//!
//! Save format 1 held the first two as one map. They keep its keys, so each can be read from it.

use super::Screens;
use super::log::{Log, StoredLog};
use super::totals::Totals;
use crate::Deathward;
use crate::content::Consumable;
use crate::content::Ruleset;
use crate::kodex::{Entry, Kodex};
use crate::perception::{Life, Play, SavedDungeon, SavedRun, SavedSeen};
use crate::rules::{Belongings, strict};
use minicbor::bytes::ByteVec;
use minicbor::{Decode, Encode};
use stairwell_scene::{Bar, LoadError, Seed, Snapshot, StartOptions, Stat, Tone};
use std::borrow::Cow;

#[derive(Encode, Decode)]
#[cbor(map)]
struct Profile<'a> {
    #[n(1)]
    kodex: Cow<'a, Kodex>,
}

#[derive(Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
struct StoredDungeon<'a> {
    #[n(0)] seed: Seed,
    /// Only in format 1: the whole Kodex, from which the next two fields follow.
    #[n(1)] #[cbor(decode_with = "strict")] kodex: Option<Kodex>,
    #[n(6)] #[cbor(decode_with = "strict")] identified: Option<Vec<Consumable>>,
    /// The Kodex's count of kills when this was saved.
    #[n(7)] all_kills: Option<u32>,
    #[n(2)] dungeon: SavedDungeon<'a>,
    #[n(3)] totals: Totals,
    #[b(4)] log: StoredLog<'a>,
    #[n(5)] #[cbor(decode_with = "strict")] belongings: Option<Belongings>,
}

#[derive(Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
struct StoredRun<'a> {
    #[n(0)] run: SavedRun<'a>,
    #[n(1)] has_begun: bool,
    #[n(2)] seen: Option<SavedSeen>,

    /// Encoded apart, so that no fault in the inquest's record can cost the run.
    #[n(3)] life: Option<ByteVec>,
}

impl Screens {
    pub fn snapshot(&self) -> Snapshot {
        let ((dungeon, run, belongings), kodex) = (self.play.saved(), self.senses().kodex());
        let dungeon = StoredDungeon {
            seed: self.seed.clone(),
            kodex: None,
            identified: Some(kodex.identified().iter().copied().collect()),
            all_kills: Some(kodex.all_kills()),
            dungeon,
            totals: self.totals,
            log: self.log.stored(),
            belongings,
        };
        let (seen, life) = (Some(self.play.saved_seen()), Some(self.life.encode(&self.play).into()));
        let run = StoredRun { run, has_begun: self.has_begun, seen, life };
        Snapshot {
            profile: Some(write_profile(kodex)),
            dungeon: Some(encode(dungeon)),
            run: Some(encode(run)),
            log: self.log.pages().clone(),
        }
    }

    /// Opens on the title screen.
    pub fn restore(options: &StartOptions) -> Result<Self, LoadError> {
        let kodex = options.profile.map_or_else(|| Ok(Kodex::new(options.seed.value())), read_profile)?;
        let Some(stored) = options.dungeon else {
            let ruleset = options.ruleset.map(|it| Deathward::under_rules(it).ruleset).unwrap_or_default();
            return Ok(Self::new_game(options.seed.clone(), ruleset, kodex));
        };
        let stored: StoredDungeon =
            minicbor::decode(stored).map_err(|error| LoadError::Dungeon(error.to_string()))?;
        stored.dungeon.check().map_err(|fault| LoadError::Dungeon(fault.into()))?;
        let mut run: Option<StoredRun> = options
            .run
            .map(minicbor::decode)
            .transpose()
            .map_err(|error| LoadError::Run(error.to_string()))?;

        let (identified, all_kills) = match &stored.kodex {
            Some(old) => {
                (Consumable::all().filter(|&it| old.knows(Entry::Consumable(it))).collect(), old.all_kills())
            }
            None => (stored.identified.unwrap_or_default(), stored.all_kills.unwrap_or_default()),
        };
        let totals = stored.totals.rebased(all_kills, kodex.all_kills());
        let has_begun = run.as_ref().is_some_and(|run| run.has_begun);
        let (seen, life) = run.as_mut().map(|run| (run.seen.take(), run.life.take())).unwrap_or_default();
        let (run, kodex) = (run.map(|stored| stored.run), kodex.with_looks(identified));
        let play =
            Play::resume(stored.dungeon, run, stored.belongings, kodex).map(|play| play.with_seen(seen));
        let mut screens = Self::of(play.map_err(|fault| LoadError::Run(fault.into()))?, stored.seed);
        screens.entrance = super::entrance::Entrance::as_of(screens.senses());
        screens.life = life.and_then(|life| Life::decode(&life, &screens.play)).unwrap_or(screens.life);
        Ok(Self { has_begun, totals, log: Log::restored(stored.log, options.log), ..screens })
    }
}

pub fn upgrade(format: u8, snapshot: Snapshot) -> Snapshot {
    if format == 1 { Snapshot { dungeon: snapshot.profile.clone(), ..snapshot } } else { snapshot }
}

pub fn merge_profiles(ours: &[u8], theirs: &[u8]) -> Result<Vec<u8>, LoadError> {
    let mut kodex = read_profile(ours)?;
    kodex.merge(read_profile(theirs)?);
    Ok(write_profile(&kodex))
}

pub fn describe_profile(stored: &[u8]) -> Option<String> {
    let kodex = read_profile(stored).ok()?;

    let [(known, all), (wild, all_wild)] =
        [Ruleset::Classic, Ruleset::Wild].map(|it| kodex.progress(it, None));
    Some(match has_been_wild(&kodex) {
        true => format!("Kodex {known} of {all} in Classic, {wild} of {all_wild} in Wild"),
        false => format!("Kodex {known} of {all}"),
    })
}

/// Out of Wild's entries, once it holds one that Classic lacks. Nothing while it is empty.
pub fn kodex_record(stored: &[u8]) -> Option<Stat> {
    let kodex = read_profile(stored).ok()?;
    let ruleset = if has_been_wild(&kodex) { Ruleset::Wild } else { Ruleset::Classic };
    let (known, all) = kodex.progress(ruleset, None);
    let bar = Bar { filled: known as u32, of: all as u32, tone: Tone::Accent };
    (known > 0).then(|| Stat::ratio(["kodex", "kodex_size"], "Kodex", bar.filled, bar.of).with_bar(bar))
}

/// Over all the lives of a stored dungeon, of which it reads nothing else.
pub fn deepest_floor(dungeon: &[u8]) -> Option<u8> {
    #[derive(Decode)]
    #[cbor(map)]
    struct OnlyTotals {
        #[n(3)]
        totals: Totals,
    }
    Some(minicbor::decode::<OnlyTotals>(dungeon).ok()?.totals.deepest).filter(|&floor| floor > 0)
}

fn has_been_wild(kodex: &Kodex) -> bool {
    let is_classic = |entry| Entry::all(Ruleset::Classic).any(|other| other == entry);
    Entry::all(Ruleset::Wild).any(|entry| kodex.knows(entry) && !is_classic(entry))
}

fn read_profile(stored: &[u8]) -> Result<Kodex, LoadError> {
    let profile: Profile = minicbor::decode(stored).map_err(|error| LoadError::Profile(error.to_string()))?;
    Ok(profile.kodex.into_owned())
}

fn write_profile(kodex: &Kodex) -> Vec<u8> {
    encode(Profile { kodex: Cow::Borrowed(kodex) })
}

pub(super) fn encode(value: impl Encode<()>) -> Vec<u8> {
    minicbor::to_vec(value).expect("a Vec accepts every write")
}
