//! Whatever is pressed, nothing panics, all text fits, and there is a way out.

use super::*;
use crate::content::{Charm, Class, FLOORS, Missile, Potion, Scroll, Wand};
use crate::rules::situation::Item;
use crate::screens::{Tab, Tap};
use stairwell_grid::Dice;
use std::collections::HashSet;
use std::mem::discriminant;

const PRESSES: usize = 400;

fn seeds() -> u64 {
    std::env::var("STAIRWELL_SEEDS").map_or(60, |seeds| seeds.parse().expect("STAIRWELL_SEEDS is a number"))
}

/// On any floor, with a full pack and a level within reach.
fn adventurer(seed: u64, dice: &mut Dice) -> Box<HandheldGame> {
    let mut world = Box::new(World::blank());
    world.begin(seed, dice.choose(&crate::Ruleset::ALL), dice.choose(&Class::ALL));
    world.skip_to_floor(1 + dice.below(FLOORS.into()) as u8);
    let items = [(); 4].map(|()| {
        [
            Item::Potion(dice.choose(&Potion::ALL)),
            Item::Scroll(dice.choose(&Scroll::ALL)),
            Item::Wand { wand: dice.choose(&Wand::ALL), charges: 2 },
            Item::charm(dice.choose(&Charm::ALL)),
            Item::Missiles { missile: dice.choose(&Missile::ALL), count: 20 },
        ]
    });
    let level = 2 + dice.below(2) as u8;
    playing(world.carrying(items.as_flattened()).with_hero(|hero| (hero.level, hero.xp) = (level, 25)))
}

fn any_press(pocket: &HandheldGame, dice: &mut Dice) -> Press {
    let dir = dice.choose(&Dir::CARDINAL);
    let tile = dice.point_in(pocket.view().window().grown(1));
    let (row, tab) =
        (Press::Tap(Tap::Row(dice.below(24) as u8)), Press::Tap(Tap::Tab(dice.choose(&Tab::ALL))));
    let rare = [
        Press::LongOk,
        Press::LongBack,
        Press::Look,
        Press::Map,
        Press::Eat,
        Press::Tap(Tap::Tile(tile)),
        row,
        tab,
    ];
    let rare = dice.choose(&rare);
    dice.choose(&[
        Press::Step(dir),
        Press::Step(dir),
        Press::Held(dir),
        OK,
        OK,
        OK,
        BACK,
        Press::Inventory,
        rare,
    ])
}

/// With Back alone, but for the choice of a perk and the title.
fn find_the_board(pocket: &mut HandheldGame) {
    for _ in 0..12 {
        match pocket.screen {
            Screen::Play => return,
            Screen::Perks if pocket.labels()[usize::from(pocket.row)].ends_with('*') => pocket.press(DOWN),
            Screen::Perks => pocket.presses(&[OK, OK]),
            Screen::Title | Screen::Rulesets | Screen::Classes => pocket.press(Press::Tap(Tap::Row(0))),
            _ => pocket.press(BACK),
        };
    }
    panic!("there is no way out of {:?}", pocket.screen);
}

#[test]
fn no_sequence_of_presses_panics_overruns_the_screen_or_leaves_no_way_out() {
    let mut screens_seen = HashSet::new();
    for seed in 0..seeds() {
        let mut dice = Dice::stream(seed, "presses", 0);
        let mut pocket = adventurer(seed, &mut dice);
        for _ in 0..PRESSES {
            pocket.press(any_press(&pocket, &mut dice));
            pocket.frame();
            assert!(pocket.world.is_sound(), "seed {seed}");
            screens_seen.insert(discriminant(&pocket.screen));
            if dice.one_in(40) {
                find_the_board(&mut pocket);
            }
        }
    }
    assert!(screens_seen.len() >= 16, "only {} screens were reached", screens_seen.len());
}
