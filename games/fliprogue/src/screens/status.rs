//! The run in a few words, for the picker and the history.

use crate::content::Ruleset;
use crate::rules::{Ending, World};
use crate::{HandheldGame, text};
use stairwell_scene::{Phase, Seed, Status};

/// `seed` is the run's, or else the next one's.
pub fn status(handheld: &HandheldGame, seed: &Seed) -> Status {
    let view = handheld.run().map(World::view);
    let ruleset = &text::RULESETS[view.map_or(handheld.ruleset, |view| view.ruleset()) as usize];
    let before = Status {
        phase: Phase::Before,
        turn: 0,
        seed: seed.clone(),
        ruleset,
        revision: ruleset.revision,
        life: 1,
        summary: "Choosing a class".into(),
        class: "".into(),
        floor: 0,
        depth: 0,
        fate: "".into(),
    };
    let Some(view) = view else { return before };
    let wild = if view.ruleset() == Ruleset::Wild { "Wild " } else { "" };
    let class = format!("{wild}{}", text::class(view.hero().class));
    let (level, floor) = (view.hero().level, view.floor());
    let orb = if view.hero().has_orb { ", with the Orb" } else { "" };
    let (phase, summary) = match view.ending() {
        None => (Phase::Running, format!("{class}, level {level}, floor {floor}{orb}")),
        Some(Ending::Won) => (Phase::Over, format!("Won as a {class} of level {level}")),
        Some(Ending::Died(_)) => (Phase::Over, format!("{class}, level {level}, died on floor {floor}{orb}")),
    };
    Status {
        phase,
        turn: view.turn(),
        revision: view.revision().into(),
        summary: summary.into(),
        class: class.into(),
        floor: floor.into(),
        depth: view.deepest().into(),
        fate: view.ending().map(text::fate).unwrap_or_default().into(),
        ..before
    }
}
