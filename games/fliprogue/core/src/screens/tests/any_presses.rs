//! Whatever is pressed, nothing panics, all text fits, and there is a way out.

use super::*;
use crate::content::{Charm, Class, FLOORS, Missile, Potion, Ruleset, Scroll, Wand};
use crate::rules::situation::Item;
use crate::screens::Tab;
use stairwell_grid::Dice;
use std::collections::HashSet;
use std::mem::discriminant;
use strum::VariantArray;

const PRESSES: usize = 400;

fn seeds() -> u64 {
    std::env::var("STAIRWELL_SEEDS").map_or(60, |seeds| seeds.parse().expect("STAIRWELL_SEEDS is a number"))
}

/// On any floor, with a full pack and a level within reach.
fn adventurer(seed: u64, dice: &mut Dice) -> Box<HandheldGame> {
    let mut world = Box::new(World::blank());
    world.begin(seed, dice.choose(Ruleset::VARIANTS), dice.choose(Class::VARIANTS));
    world.skip_to_floor(1 + dice.below(FLOORS.into()) as u8);
    let items = [(); 4].map(|()| {
        [
            Item::Potion(dice.choose(Potion::VARIANTS)),
            Item::Scroll(dice.choose(Scroll::VARIANTS)),
            Item::Wand { wand: dice.choose(Wand::VARIANTS), charges: 2 },
            Item::charm(dice.choose(Charm::VARIANTS)),
            Item::Missiles { missile: dice.choose(Missile::VARIANTS), count: 20 },
        ]
    });
    let level = 2 + dice.below(2) as u8;
    playing(world.carrying(items.as_flattened()).with_hero(|hero| (hero.level, hero.xp) = (level, 25)))
}

fn do_anything(handheld: &mut HandheldGame, dice: &mut Dice) {
    let dir = dice.choose(&Dir::CARDINAL);
    let common = [Press::Step(dir), Press::Step(dir), Press::Held(dir), OK, OK, OK, BACK, Press::Inventory];
    let rare = [Press::LongOk, Press::LongBack, Press::Look, Press::Map, Press::Eat];
    match dice.below(72) {
        0 => handheld.move_cursor(dice.point_in(handheld.view().window().grown(1))),
        1 => _ = handheld.choose_row(dice.below(24) as u8),
        2 => handheld.show_tab(dice.choose(Tab::VARIANTS)),
        3..8 => _ = handheld.press(dice.choose(&rare)),
        _ => _ = handheld.press(dice.choose(&common)),
    }
}

/// With Back alone, but for the choice of a perk and the title.
fn find_the_board(handheld: &mut HandheldGame) {
    for _ in 0..12 {
        match handheld.screen {
            Screen::Play => return,
            Screen::Perks if handheld.labels()[usize::from(handheld.row)].ends_with('*') => {
                handheld.press(DOWN)
            }
            Screen::Perks => handheld.presses(&[OK, OK]),
            Screen::Title | Screen::Rulesets | Screen::Classes => handheld.choose_row(0),
            _ => handheld.press(BACK),
        };
    }
    panic!("there is no way out of {:?}", handheld.screen);
}

#[test]
fn no_sequence_of_presses_panics_overruns_the_screen_or_leaves_no_way_out() {
    let mut screens_seen = HashSet::new();
    for seed in 0..seeds() {
        let mut dice = Dice::stream(seed, "presses", 0);
        let mut handheld = adventurer(seed, &mut dice);
        for _ in 0..PRESSES {
            do_anything(&mut handheld, &mut dice);
            handheld.frame();
            assert!(handheld.world.is_valid(), "seed {seed}");
            screens_seen.insert(discriminant(&handheld.screen));
            if dice.one_in(40) {
                find_the_board(&mut handheld);
            }
        }
    }
    assert!(screens_seen.len() >= 16, "only {} screens were reached", screens_seen.len());
}
