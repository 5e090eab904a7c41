//! The run in a few words, for the picker and the history.

use super::Desk;
use super::title::RULESETS;
use crate::content::{Ruleset, Species};
use crate::rules::{Cause, Ending};
use crate::words;
use stairwell_scene::{Phase, Status};

impl Desk {
    pub(super) fn report(&self) -> Status {
        let rules = self.view().map_or(self.pocket.ruleset, |view| view.ruleset());
        let ruleset = &RULESETS[rules as usize];
        let Some(view) = self.view() else {
            return Status {
                phase: Phase::Before,
                turn: 0,
                seed: self.next_seed.clone(),
                ruleset,
                revision: ruleset.revision,
                life: 1,
                summary: "Choosing a class".into(),
                class: "".into(),
                floor: 0,
                depth: 0,
                fate: "".into(),
            };
        };
        let wild = if rules == Ruleset::Wild { "Wild " } else { "" };
        let class = format!("{wild}{}", words::class(view.hero().class));
        let (level, floor) = (view.hero().level, view.floor());
        let orb = if view.hero().has_orb { ", with the Orb" } else { "" };
        let (phase, summary) = match view.ending() {
            None => (Phase::Running, format!("{class}, level {level}, floor {floor}{orb}")),
            Some(Ending::Won) => (Phase::Over, format!("Won as a {class} of level {level}")),
            Some(Ending::Died(_)) => {
                (Phase::Over, format!("{class}, level {level}, died on floor {floor}{orb}"))
            }
        };
        Status {
            phase,
            turn: view.turn(),
            seed: self.seed.clone(),
            ruleset,
            revision: view.revision().into(),
            life: 1,
            summary: summary.into(),
            class: class.into(),
            floor: floor.into(),
            depth: view.deepest().into(),
            fate: view.ending().map(fate).unwrap_or_default().into(),
        }
    }
}

fn fate(ending: Ending) -> String {
    match ending {
        Ending::Won => "Won".into(),
        Ending::Died(Cause::Monster(Species::Warden)) => "Killed by the Warden".into(),
        Ending::Died(Cause::Monster(species)) => {
            let name = words::species(species);
            format!(
                "Killed by {} {name}",
                if name.starts_with(['A', 'E', 'I', 'O', 'U']) { "an" } else { "a" }
            )
        }
        Ending::Died(cause) => format!("Killed by {}", words::cause(cause)),
    }
}
