//! Wild, through keys: its terrain, its trade and its bosses.

use super::*;
use crate::content::bosses::Boss;
use crate::content::{Consumable, Potion, TerrainKind};
use crate::kodex::{Entry, Rung, Tab};
use crate::screens::Book;
use stairwell_deathward_rules::situation::{in_arena, wild_situation};
use stairwell_grid::Point;
use stairwell_scene::{Ground, SightKind};

fn in_antechamber(floor: u8, kodex: Kodex) -> Screens {
    let mut screens = playing(World::begin(Dungeon::new(1, Ruleset::Wild), None), kodex);
    (1..floor).for_each(|_| _ = screens.act(Action::Cheat(Cheat::Descend)));
    screens
}

#[test]
fn terrain_is_named_at_sight_and_explained_once_it_has_been_met() {
    let mut screens = blind(wild_situation(&["", "#@.~.#"]));
    assert_eq!(screens.look(Point::new(3, 1)), "Water");
    screens.keys("d d d");
    assert_eq!(screens.look(Point::new(3, 1)), "Water (a step into it takes twice as long)");
    assert!(screens.entries(Book::Kodex(Tab::Traps)).iter().any(|page| page.heading == "Water"));
    assert_eq!(screens.reopened().senses().progress(None), (4, 190));
}

#[test]
fn a_held_key_tips_no_brazier_and_enters_no_fire_but_a_press_does() {
    let mut screens = blind(wild_situation(&["", "#@.&....#", "#.......#"]));
    (0..3).for_each(|_| _ = screens.input(Input::Step(Dir::Right), true));
    assert_eq!(screens.senses().turn(), 1);
    screens.keys("d c");
    assert!(screens.look(Point::new(3, 1)).starts_with("Tipped brazier"));
    assert!(screens.look(Point::new(4, 1)).starts_with("Fire"));
    assert_eq!(screens.known().unwrap().ground[crate::content::WIDTH + 4], Ground::Harmful);
    assert_eq!(screens.input(Input::Step(Dir::UpRight), true).action, None);
}

#[test]
fn the_nearest_tile_of_each_terrain_is_among_the_sights() {
    let sights = blind(wild_situation(&["", "#+@~~:&#"])).known().unwrap().sights;
    let terrain = sights.iter().filter(|it| it.kind == SightKind::Terrain).map(|it| (&*it.name, it.at.x));
    assert_eq!(Vec::from_iter(terrain), [("Door", 1), ("Water", 3), ("Chasm", 5), ("Brazier", 6)]);
}

#[test]
fn a_death_in_an_arena_is_laid_at_the_bosss_door() {
    let world = wild_situation(&["", "#@k##C#"]).with_monsters(|it| it.is_minion = !it.kind.is_boss());
    let mut screens = playing(world.with_hero(|hero| hero.hp = 1), Kodex::complete());
    screens.keys("Space");
    let card = screens.card_text();
    assert!(
        card.contains("Killed by the Cellarer's help") && card.contains("Cellarer: the counter"),
        "{card}"
    );
}

#[test]
fn a_step_into_a_chasm_is_refused_with_a_reason() {
    let mut screens = blind(wild_situation(&["", "#@:#"]));
    assert_eq!(screens.keys("d").action, None);
    assert!(screens.messages()[0].contains("long way down"));
}

#[test]
fn the_forecast_tells_of_an_edge_only_to_those_who_know_it() {
    let forecast = |known: &[Entry]| {
        let kodex =
            Kodex::knowing(known.iter().copied().chain([Entry::Monster(MonsterKind::Kobold, Rung::Rule)]));
        playing(wild_situation(&["", "#@k:#"]), kodex).look(Point::new(2, 1))
    };
    assert!(forecast(&[Entry::Terrain(TerrainKind::Chasm, Rung::Rule)]).contains("one blow sends it over"));
    assert!(!forecast(&[]).contains("over"));
}

#[test]
fn what_is_sold_can_be_bought_back_for_the_same_gold() {
    let world = wild_situation(&["", "#@V#"]).carrying(&[Consumable::Potion(Potion::Might)]);
    let mut screens = playing(world, Kodex::complete());
    screens.keys("d");
    screens.choose("Sell Potion of Might");
    assert!(screens.senses().hero().gold > 0);
    screens.choose("Buy back Potion of Might");
    assert_eq!((screens.senses().hero().gold, screens.senses().stacks().count()), (0, 1));
}

#[test]
fn a_set_piece_is_named_on_a_banner_and_in_the_log() {
    let world = World::begin(Dungeon::new(1, Ruleset::Wild), None).with_level(|level| level.monsters.clear());
    let (found, placement) = world.place().terrain.landscape.as_ref().unwrap().set_piece.unwrap();
    let corner = Point::new(placement.area.x - 1, placement.area.y - 1);
    let mut screens = blind(world.with_hero(|hero| hero.at = corner));
    screens.keys("d");
    let name = crate::text::set_piece_name(found);
    assert!(screens.scene().banner.unwrap().heading.eq_ignore_ascii_case(name));
    assert_eq!(screens.messages()[0], format!("You find {name}."));
}

#[test]
fn an_antechamber_says_that_it_is_safe_and_offers_no_way_down() {
    let mut screens = in_antechamber(5, Kodex::new(0));
    assert_eq!(screens.messages()[0], crate::text::ANTECHAMBER);
    screens.act(Action::Cheat(Cheat::Reveal));
    assert!(screens.known().unwrap().descent.is_none());
    assert_eq!(screens.look(screens.senses().stairs().unwrap()), "Barred stairs down");
}

#[test]
fn each_boss_makes_an_entrance_with_a_bar_and_tells_of_its_next_phase() {
    for floor in [5, 10, 15, 20] {
        let boss = Boss::of_floor(floor).unwrap();
        let world = in_arena(1, floor).with_hero(|hero| (hero.hp, hero.max_hp) = (500, 500));
        let (beside, brink) =
            (world.hero().at + Dir::Right, boss.kind.breed().hp * u16::from(boss.phases[1].health) / 100 + 1);
        let mut screens =
            playing(world.with_monsters(|it| (it.at, it.hp) = (beside, brink)), Kodex::complete());
        screens.keys("Space");
        assert_eq!(screens.scene().banner.unwrap().heading, format!("The {}", crate::text::kind(boss.kind)));
        assert!(screens.scene().monsters[0].listing.as_ref().unwrap().is_boss);
        screens.keys("f");
        assert_eq!(screens.scene().banner.unwrap().heading, crate::text::phase(boss.kind, 1).0);
    }
}

#[test]
fn a_wind_up_is_told_in_words_on_each_tile_that_it_covers_but_only_with_the_tell() {
    for (rungs, is_told) in [(&[Rung::Rule][..], false), (&[Rung::Rule, Rung::Tell], true)] {
        let kodex = Kodex::knowing(rungs.iter().map(|&rung| Entry::Monster(MonsterKind::Tusker, rung)));
        let mut screens = playing(wild_situation(&["", "#.@..t#", "#...###"]), kodex);
        screens.keys("Space");
        assert_eq!(screens.look(Point::new(1, 1)).contains("in the path of the charge"), is_told);
        assert_eq!(screens.scene().monsters[0].intent, is_told.then_some("charging"));
        let peril = "You are in the path of the charge. Clear: south, southeast, southwest.";
        assert_eq!(screens.known().unwrap().peril.as_deref(), is_told.then_some(peril));
    }
}
