//! What has been seen in this life, and the words about the corpse.

use super::never_power::{press_any, wizard};
use super::*;
use crate::content::{Affliction, Consumable, Potion, Scroll};
use stairwell_deathward_rules::situation::situation;
use stairwell_deathward_rules::{Corpse, Holder, Item, Piece, Tiles};
use stairwell_grid::Dice;
use stairwell_scene::{Point, Snapshot};

fn seen(screens: &Screens) -> Tiles {
    screens.senses().seen_this_life().clone()
}

#[test]
fn all_that_has_been_in_sight_is_seen_through_saves_and_a_new_life_has_seen_only_the_gate() {
    let mut lives = 0;
    for seed in 0..seeds(4) {
        let (mut screens, mut dice) = (wizard(seed, Kodex::new(seed)), Dice::stream(seed, "keys", 3));
        let (mut life, mut sighted) = (None, vec![Tiles::EMPTY; FLOORS.into()]);
        for press in 0..400 {
            let senses = screens.senses();
            if life.replace((screens.seed.value(), senses.run_number())) != life {
                sighted.fill(Tiles::EMPTY);
                lives += 1;
            }
            let sighted = &mut sighted[usize::from(senses.floor()) - 1];
            *sighted |= &Tiles::BOUNDS.points().filter(|&at| senses.sees(at)).collect();
            // These boots can blink the hero away from a view that only lasted for part of a turn.
            if senses.hero().wears(Gear::Slipstep) {
                *sighted |= senses.seen_this_life();
            }
            assert!(seen(&screens) == *sighted, "seed {seed}, press {press}");
            assert!(seen(&screens.reopened()) == *sighted, "seed {seed}, press {press}");
            press_any(&mut [&mut screens], &mut dice);
        }
    }
    assert!(lives > seeds(4));
}

/// The hero has seen both rooms, and then a rat burns to death out of sight. Gives where it lies.
fn after_an_unseen_death() -> (Screens, Point) {
    let world = situation(&["", "#@....#", "#######", "#.....#", "#..r..#", "#.....#"]);
    let room = Tiles::from_iter(stairwell_grid::Rect::new(0, 2, 7, 5).points());
    let world = world.with_place(|place| place.explored |= &room).with_level(|level| level.noticed |= &room);
    let burning = Affliction::Burning as usize;
    let mut screens = blind(world.with_monsters(|rat| (rat.hp, rat.timers[burning]) = (1, 3)));
    screens.keys("Space Space");
    let level = screens.world().level().clone();
    assert!(!level.noticed.contains(level.piles[0].at));
    (screens, level.piles[0].at)
}

#[test]
fn an_unseen_death_does_not_show_even_in_a_save_from_before_the_record() {
    let (screens, body) = after_an_unseen_death();
    let run = minicbor::to_vec(std::collections::BTreeMap::from([(0, screens.play.saved().1)])).unwrap();
    // A map of two: the run, and that it has begun.
    let older = [&[0xa2], &run[1..], &[1, 0xf5]].concat();
    let older = Snapshot { run: Some(older), ..screens.save() };
    let older = Screens::restore(&StartOptions::fresh(0.into()).with(&older)).unwrap();
    for screens in [&screens, &screens.reopened(), &older] {
        assert!(seen(screens).contains(body));
    }
}

#[test]
fn detected_treasure_and_mapped_stone_have_not_been_seen() {
    let scrolls = [Scroll::Mapping, Scroll::DetectTreasure].map(Consumable::Scroll);
    let world = situation(&["", "#@#...#"]).with_pile(4, 1, Holder::Ground, &[Item::Gold(5)]);
    let mut screens = blind(world.carrying(&scrolls));
    let before = seen(&screens);
    screens.keys("1 2");
    assert_eq!(screens.look(Point::new(4, 1)), "5 gold");
    assert!(seen(&screens) == before && seen(&screens.reopened()) == before);
}

#[test]
fn a_new_life_is_told_where_the_corpse_is_and_what_it_holds() {
    let world = situation(&["", "#<@#"]).wearing(Gear::MailShirt).wearing(Gear::FlameBrand);
    let world = world.carrying(&[Consumable::Potion(Potion::Venom)]);
    let mut screens = blind(world.with_hero(|hero| (hero.gold, hero.hp) = (200, 1)));
    let stat = |screens: &Screens| screens.stats().into_iter().find(|stat| stat.id == "corpse");
    assert_eq!(stat(&screens), None);
    screens.keys("1 Enter");
    assert_eq!(
        screens.messages()[0],
        "Run 2. You wake at the gate. The stone has not moved. \
         Your corpse waits on floor 1 with 200 gold, Flame Brand and Mail Shirt."
    );
    assert_eq!(screens.look(Point::new(2, 1)), "Your corpse (200 gold, Flame Brand and Mail Shirt)");
    let stat = stat(&screens).unwrap();
    assert_eq!(stat.value, "floor 1: 200g, 2 items");
    assert_eq!(stat.numbers, [("corpse_floor", 1), ("corpse_gold", 200), ("corpse_items", 2)]);
}

#[test]
fn a_corpse_stands_out_on_the_whole_floor_and_a_long_list_is_cut_short() {
    let at = Point::new(4, 1);
    let items = [Gear::MailShirt, Gear::FullPlate, Gear::SteelAxe, Gear::FlameBrand]
        .map(Piece::plain)
        .map(Item::Piece);
    let world = situation(&["", "#@#...#"]).carrying(&[Consumable::Scroll(Scroll::Mapping)]);
    let mut screens =
        blind(world.with_place(|place| place.corpse = Some(Corpse { at, items: items.into() })));
    screens.keys("1 p");
    assert_eq!(screens.look(at), "Your corpse (Flame Brand, Mail Shirt, Full Plate and 1 more)");
    let board = screens.scene().board.unwrap();
    let ground = board.get(at).unwrap().ground;
    assert_eq!(board.cells.iter().filter(|cell| cell.ground == ground).count(), 1);
}
