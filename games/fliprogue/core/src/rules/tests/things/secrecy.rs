//! What the hero has not found, or cannot see, shows in no way that is free.

use super::*;
use strum::IntoEnumIterator;

const PLAIN: &[&str] = &["@...[.o", "..#...."];

/// All that a player can learn of the floor without acting.
pub fn all_that_shows(world: &World) -> String {
    let view = world.view();
    let tiles = view.window().points().map(|at| {
        let ground = (view.visible().contains(at), view.terrain(at), view.is_aflame(at), view.trap(at));
        (ground, view.thing(at), view.monster(at))
    });
    let shots = Dir::CARDINAL.map(|dir| view.shot_toward(dir));
    let lists = (Vec::from_iter(view.things()), Vec::from_iter(view.monsters()), Vec::from_iter(view.rows()));
    format!("{:?}", (Vec::from_iter(tiles), lists, shots, view.hero(), view.question()))
}

/// The plain world, and then those with one secret each.
fn twins(pack: &[Item]) -> [Box<World>; 7] {
    let draw = |map| situation_for(Class::Ranger, map).carrying(pack);
    [
        draw(PLAIN),
        draw(&["@.L.[.o", "..#...."]),
        draw(&["@L..[.o", "..#...."]),
        draw(&["@...[.o", "LL#...."]),
        draw(&["@...[.o", "..$...."]),
        draw(PLAIN).with_item(4, 0, Item::Chest { mimic: true }),
        draw(PLAIN).with_trap(1, 0, Trap::Fire, false),
    ]
}

#[test]
fn a_hidden_lurker_door_mimic_or_trap_does_not_show() {
    let [plain, secrets @ ..] = twins(&[]);
    for secret in secrets {
        assert_eq!(all_that_shows(&secret), all_that_shows(&plain));
    }
}

#[test]
fn no_secret_changes_which_aims_are_refused_or_fail() {
    let scrolls = [Scroll::FireBloom, Scroll::Blink, Scroll::Fear].map(Item::Scroll);
    for item in Wand::iter().map(|kind| wand(kind, 1)).chain(scrolls).chain([darts(1), FLAME]) {
        let worlds = twins(&[item]);
        for target in stairwell_grid::Rect::new(0, 0, 8, 3).points() {
            let answers = worlds.clone().map(|mut world| {
                let is_asked = matches!(item, Item::Scroll(_)) && world.act(USE).is_ok();
                let answer =
                    world.act(if is_asked { Action::Target(target) } else { Action::Aim(Place(0), target) });
                (answer, world.turn)
            });
            assert_eq!(answers, [answers[0]; 7], "{item:?} at {target:?}");
        }
    }
}

#[test]
fn a_tile_out_of_sight_is_remembered_as_it_was_and_shows_no_item_or_flame() {
    let mut world = situation(&["@.|.\""]).with_item(3, 0, HEALING);
    world = world.with_hero(|hero| hero.statuses.give(Dose(Status::Blind, 9)));
    assert!(world.burst(at(4, 0), Cause::Fire).is_ok());
    world.play(OK);
    let view = world.view();
    assert_eq!(
        (view.terrain(at(4, 0)), view.thing(at(3, 0)), view.is_aflame(at(3, 0))),
        (Some(Terrain::Grass), None, false)
    );
    pass(&mut world, 8);
    assert_eq!(world.view().terrain(at(4, 0)), Some(Terrain::FlatGrass));
}

#[test]
fn an_unexplored_tile_shows_nothing_even_to_one_who_knows_its_trap() {
    let world = situation(&["@#."]).with_trap(2, 0, Trap::Snare, true);
    assert_eq!((world.view().terrain(at(2, 0)), world.view().trap(at(2, 0))), (None, None));
}
