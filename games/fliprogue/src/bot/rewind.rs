//! Finding a victory as a player with many saves would: by going back and trying again.
//!
//! The rules are the real ones throughout, so the Actions that are kept replay to a win.

use super::Run;
use crate::content::{Class, Ruleset};
use crate::rules::{Action, Ending};
use stairwell_grid::{Dice, Dir};
use strum::VariantArray;

const ACTIONS_A_SAVE: usize = 25;
/// Failures without getting farther, after each run of which it goes back twice as far.
const TRIES_A_SETBACK: u32 = 4;
const LONGEST_SETBACK_DOUBLINGS: u32 = 7;
/// On a retry, one step in this many is random, which makes the dice fall differently.
const RANDOM_STEP_ONE_IN: u32 = 12;

/// The recorded Actions of a victory on `seed`, if one is found with at most `retries`.
/// `class` is a place in the list that a new game offers.
pub fn find_win(seed: u64, ruleset: Ruleset, class: usize, retries: u32) -> Option<Vec<[u8; 4]>> {
    let mut dice = Dice::stream(seed, "whims", 0);
    let mut saves = vec![Run::begin(seed, ruleset, *Class::VARIANTS.get(class)?)];
    let (mut farthest, mut failures) = (0, 0);
    for retry in 0..=retries {
        let mut run = saves.last()?.clone();
        for _ in (0..ACTIONS_A_SAVE).filter(|_| retry > 0) {
            if dice.one_in(RANDOM_STEP_ONE_IN) {
                run.play(Action::Go(dice.choose(&Dir::CARDINAL)));
            } else {
                run.advance();
            }
        }
        while run.advance() {
            if run.actions.len().is_multiple_of(ACTIONS_A_SAVE) {
                saves.push(run.clone());
            }
        }
        let view = run.world.view();
        if view.ending() == Some(Ending::Won) {
            return Some(run.actions.into_iter().map(crate::replay::encode).collect());
        }
        let floors_passed =
            view.deepest() + if view.hero().has_orb { 1 + view.deepest() - view.floor() } else { 0 };
        failures = if floors_passed > farthest { 0 } else { failures + 1 };
        farthest = farthest.max(floors_passed);
        let setback = 1 << (failures / TRIES_A_SETBACK % (LONGEST_SETBACK_DOUBLINGS + 1));
        saves.truncate(saves.len().saturating_sub(setback).max(1));
    }
    None
}
