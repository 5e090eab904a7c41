//! Searching, hidden doors and statues.

use super::*;
use crate::content::Perk;
use crate::rules::PrayerResult;

fn with_dexterity(dexterity: u8, map: &[&str]) -> Box<World> {
    situation(map).with_hero(|hero| hero.dexterity = dexterity)
}

#[test]
fn a_step_searches_one_tile_around_and_a_rest_two_whatever_walls_are_between() {
    let mut world = with_dexterity(5, &["@.#$$", "##$##", "###$#"]);
    world.play(RIGHT);
    world.assert_looks_like(&[".@#$$", "##+##", "###$#"]);
    world.play(OK);
    world.assert_looks_like(&[".@#+$", "##+##", "###+#"]);
}

#[test]
fn trap_eye_searches_one_tile_farther() {
    let mut world =
        situation_for(Class::Ranger, &["@##$$"]).with_hero(|hero| hero.perks = 1 << Perk::TrapEye as u8);
    world.play(OK);
    world.assert_looks_like(&["@##+$"]);
}

#[test]
fn no_search_finds_a_door_below_five_dexterity() {
    assert_chance(0.0, &with_dexterity(4, &["@$"]), |world| {
        world.play(OK).contains(&Event::FoundDoor { at: at(1, 0) })
    });
}

#[test]
fn a_bump_finds_a_hidden_door_in_no_time() {
    let mut world = with_dexterity(0, &["@$."]);
    assert_eq!(world.view().terrain(at(1, 0)), Some(Terrain::Wall));
    assert_eq!(world.play(RIGHT), [Event::FoundDoor { at: at(1, 0) }]);
    assert_eq!(
        (world.view().terrain(at(1, 0)), world.hero.at, world.turn),
        (Some(Terrain::Door), at(0, 0), 0)
    );
}

#[test]
fn a_trap_is_found_by_dexterity_and_always_from_six() {
    for (dexterity, percent) in [(3, 35.0), (5, 45.0), (6, 100.0)] {
        let start = with_dexterity(dexterity, &["@."]).with_trap(1, 0, Trap::Arrow, false);
        assert_chance(percent, &start, |world| {
            world.play(OK);
            world.view().trap(at(1, 0)).is_some()
        });
    }
}

#[test]
fn a_ranger_has_forty_points_more_to_find_a_lurker_and_nobody_more_than_ninety_five() {
    let searcher = |class| situation_for(class, &["@|L"]);
    for (start, percent) in [
        (searcher(Class::Warrior), 35.0),
        (searcher(Class::Ranger), 90.0),
        (wearing(Charm::ScoutLoop, searcher(Class::Ranger)), 95.0),
    ] {
        assert_chance(percent, &start, |world| {
            world.play(OK);
            world.view().monster(at(2, 0)).is_some()
        });
    }
}

#[test]
fn a_statue_reveals_what_is_within_three_of_it_and_takes_a_turn() {
    let mut world = situation(&["@8.#$$"]).with_hero(|hero| hero.hp = 5);
    assert!(world.view().visible().contains(at(2, 0)));
    assert!(world.play(RIGHT).contains(&Event::Prayed(PrayerResult::Secrets)));
    world.assert_looks_like(&["@8.#+$"]);
    assert_eq!((world.hero.hp, world.turn), (5, 1));
}

#[test]
fn a_statue_with_nothing_to_reveal_heals_one_half_the_time() {
    assert_chance(50.0, &situation(&["@8"]).with_hero(|hero| hero.hp = 5), |world| {
        world.play(RIGHT);
        (world.hero.hp, world.turn) == (6, 1)
    });
}
