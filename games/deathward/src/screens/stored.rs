//! The two sections of a save: the profile, which outlives death, and the run.

use super::Screens;
use super::log::{Log, StoredLog};
use super::totals::Totals;
use crate::kodex::Kodex;
use crate::rules::{Dungeon, Estate, Run};
use crate::senses::Play;
use minicbor::{Decode, Encode};
use stairwell_scene::{Damage, Opening, Seed, Snapshot};
use std::borrow::Cow;

#[derive(Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
struct Profile<'a> {
    #[n(0)] seed: Seed,
    #[n(1)] kodex: Cow<'a, Kodex>,
    #[n(2)] dungeon: Cow<'a, Dungeon>,
    #[n(3)] totals: Totals,
    #[b(4)] log: StoredLog<'a>,
    #[n(5)] estate: Option<Estate>,
}

#[derive(Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
struct StoredRun<'a> {
    #[n(0)] run: Cow<'a, Run>,
    #[n(1)] has_begun: bool,
}

impl Screens {
    pub(super) fn snapshot(&self) -> Snapshot {
        let (dungeon, run) = self.play.stored();
        let (seed, kodex) = (self.seed.clone(), Cow::Borrowed(self.senses().kodex()));
        let profile = Profile {
            seed,
            kodex,
            dungeon: Cow::Borrowed(dungeon),
            totals: self.totals,
            log: self.log.stored(),
            estate: self.play.estate(),
        };
        let run = StoredRun { run: Cow::Borrowed(run), has_begun: self.has_begun };
        Snapshot { profile: minicbor::to_vec(profile).ok(), run: minicbor::to_vec(run).ok() }
    }

    /// On the title.
    pub fn restore(opening: &Opening) -> Result<Self, Damage> {
        let Some(profile) = opening.profile else {
            return Ok(Self::new_game(opening.seed.clone(), Kodex::new(opening.seed.value())));
        };
        let profile: Profile =
            minicbor::decode(profile).map_err(|error| Damage::Profile(error.to_string()))?;
        let kodex = profile.kodex.into_owned();
        if opening.is_chosen && opening.run.is_none() && opening.seed.value() != profile.seed.value() {
            return Ok(Self::new_game(opening.seed.clone(), kodex));
        }
        profile.dungeon.check().map_err(|fault| Damage::Profile(fault.into()))?;
        let stored: Option<StoredRun> =
            opening.run.map(minicbor::decode).transpose().map_err(|error| Damage::Run(error.to_string()))?;
        let has_begun = stored.as_ref().is_some_and(|stored| stored.has_begun);
        let mut dungeon = profile.dungeon.into_owned();
        // A run that was set aside, or damaged, leaves a corpse like any other that is lost.
        if let (None, Some(estate)) = (&stored, profile.estate) {
            dungeon.bury(estate);
        }
        let play = Play::resume(dungeon, stored.map(|stored| stored.run.into_owned()), kodex);
        let screens = Self::of(play.map_err(|fault| Damage::Run(fault.into()))?, profile.seed);
        Ok(Self { has_begun, totals: profile.totals, log: Log::restored(&profile.log), ..screens })
    }
}
