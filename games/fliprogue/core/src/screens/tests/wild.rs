//! The choice of rules, and the two questions that only Wild asks.

use super::*;
use crate::content::{Ruleset, Terrain};
use crate::rules::situation::beside;

fn facing(terrain: Terrain, gold: u16) -> Box<HandheldGame> {
    playing(beside(terrain, 0).0.with_hero(|hero| hero.gold = gold))
}

#[test]
fn a_new_game_is_classic_or_wild_and_a_new_run_keeps_its_rules() {
    for (label, ruleset) in [("Classic", Ruleset::Classic), ("Wild", Ruleset::Wild)] {
        let mut handheld = Box::new(HandheldGame::new());
        for row in ["New game", label, "Mage"] {
            handheld.pick(row);
        }
        handheld.press(BACK);
        handheld.pick("New run");
        assert!(handheld.pick("Give it up").began);
        assert_eq!(handheld.view().ruleset(), ruleset);
    }
}

#[test]
fn a_wild_death_is_scored_in_its_own_table() {
    let mut handheld = playing(beside(Terrain::Chasm, 0).0.with_hero(|hero| hero.hp = 1));
    handheld.press(DOWN);
    handheld.pick("Jump");
    handheld.press(BACK);
    handheld.pick("High Scores");
    assert_eq!(
        (&*handheld.heading(), &*handheld.text()[1]),
        ("Wild Scores", "Down. Down. Stone. Killed by a fall.")
    );
    handheld.press(LEFT);
    assert_eq!((&*handheld.heading(), &*handheld.text()[0]), ("High Scores", "No one has fallen yet."));
}

#[test]
fn a_held_or_hammered_key_never_jumps() {
    let mut handheld = facing(Terrain::Chasm, 0);
    let floor = handheld.view().floor();
    assert!(handheld.press(DOWN).surprise);
    handheld.presses(&[Press::Held(Dir::Down), OK]);
    assert_eq!((handheld.screen, handheld.view().floor()), (Screen::Play, floor));
}

#[test]
fn a_stall_stays_open_marks_what_is_sold_and_says_what_is_too_dear() {
    let mut handheld = facing(Terrain::Merchant, 50);
    handheld.presses(&[DOWN, DOWN, OK, DOWN]);
    assert_eq!((&*handheld.heading(), &*handheld.labels()[1]), ("Buy? You have 10g", "Sold"));
    assert_eq!(&*handheld.detail(handheld.choices()[2]), "Not enough gold.");
    assert_eq!((handheld.press(OK).action, handheld.screen), (None, Screen::Trade));
}

#[test]
fn its_screens() {
    let stall = pictures(&mut facing(Terrain::Merchant, 50), &[&[], &[DOWN], &[DOWN, OK, DOWN]]);
    insta::assert_snapshot!(stall + &pictures(&mut facing(Terrain::Chasm, 0), &[&[], &[DOWN]]));
}
