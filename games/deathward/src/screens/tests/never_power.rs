//! Knowledge is information, never power.

use super::*;
use crate::content::Ruleset;

use stairwell_deathward_rules::situation::in_arena;
use stairwell_grid::Dice;
use std::collections::HashSet;

const KEYS: &str = "w a s d q e z c Space f g 1 2 3 4 5 6 x v p i k l ? > < Enter Enter Escape ArrowUp ArrowDown \
                    Shift+1 Shift+2 Shift+d Shift+w Tab PageDown";

/// One who presses keys at random, but mostly walks toward trouble, and takes a wizard's way down.
pub fn press_any(screens: &mut [&mut Screens], dice: &mut Dice) {
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    let first = &screens[0];
    let is_playing = first.is_walking();
    let (senses, hero) = (first.senses(), first.senses().hero().at);
    let lure = senses
        .monsters()
        .first()
        .map(|monster| monster.at)
        .or(senses.features().first().map(|feature| feature.0));
    let step =
        lure.and_then(|lure| stairwell_grid::Dir::of(lure - hero)).filter(|_| is_playing && dice.percent(50));
    let command = wizard_command(dice.choose(&["go down", "go down", "heal", "fill the pack", "gear"]));
    let (cheats, key) = (is_playing && dice.percent(8), dice.choose(&keys));
    for screens in screens {
        match step {
            _ if cheats => screens.input(command, false),
            Some(dir) => screens.input(Input::Step(dir), key == "w"),
            None => screens.keys(key),
        };
    }
}

pub fn wizard(seed: u64, kodex: Kodex) -> Screens {
    wizard_under(Ruleset::Classic, seed, kodex)
}

/// One Wild game in three begins in an arena, which random keys would seldom find.
pub fn wizard_under(ruleset: Ruleset, seed: u64, kodex: Kodex) -> Screens {
    let mut screens = match ruleset {
        Ruleset::Wild if seed % 3 == 1 => {
            Screens::of(Play::from_world(in_arena(seed, (1 + seed / 3 % 4) as u8 * 5), kodex), seed.into())
        }
        _ => Screens::new_game(seed.into(), ruleset, kodex),
    };
    screens.is_wizard = true;
    screens.skip_title();
    screens
}

#[test]
fn the_same_keys_give_the_same_world_to_the_blind_and_to_the_omniscient() {
    assert_knowledge_is_no_power(Ruleset::Classic);
}

#[test]
fn the_same_keys_give_the_same_wild_world_to_the_blind_and_to_the_omniscient() {
    assert_knowledge_is_no_power(Ruleset::Wild);
}

fn assert_knowledge_is_no_power(ruleset: Ruleset) {
    let (mut deepest, mut deaths, mut screens_seen) = (0, 0, HashSet::new());
    for seed in 0..seeds(12) {
        let [mut blind, mut wise] =
            [Kodex::new(seed), Kodex::complete()].map(|kodex| wizard_under(ruleset, seed, kodex));
        let mut dice = Dice::stream(seed, "keys", 0);
        for screens in [&mut blind, &mut wise].into_iter().filter(|it| it.senses().floor() == 1) {
            (0..seed * 5 % 21).for_each(|_| _ = screens.input(wizard_command("go down"), false));
        }
        for press in 0..1000 {
            press_any(&mut [&mut blind, &mut wise], &mut dice);
            assert_eq!(
                (blind.digest(), blind.screen),
                (wise.digest(), wise.screen),
                "seed {seed}, press {press}"
            );
            screens_seen.insert(std::mem::discriminant(&blind.screen));
        }
        (deepest, deaths) = (deepest.max(blind.totals.deepest), deaths + blind.totals.deaths);
    }
    assert!(
        deepest == 20 && deaths >= 3 && screens_seen.len() >= 9,
        "{deepest}, {deaths}, {}",
        screens_seen.len()
    );
}
