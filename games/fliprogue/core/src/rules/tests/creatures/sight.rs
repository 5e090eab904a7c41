//! Sight, memory and the camera.

use super::*;
use crate::content::Trap;
use crate::rules::map::Map;
use proptest::prelude::*;

/// A floor with nothing in it, not even a border.
fn open_floor(hero: Point) -> Box<World> {
    let mut world = situation(&["@"]);
    world.floor.map.carve(Map::BOUNDS);
    world.hero.at = hero;
    world.centre_camera();
    world.look_around();
    world
}

/// The map, with `?` for each tile out of sight.
fn seen(map: &[&str]) -> Vec<String> {
    let world = situation(map);
    let mask = |glyph, x, y| if world.view().visible().contains(at(x, y)) { glyph } else { '?' };
    map.iter()
        .zip(0..)
        .map(|(row, y)| row.chars().zip(0..).map(|(glyph, x)| mask(glyph, x, y)).collect())
        .collect()
}

#[test]
fn sight_is_a_disc_of_radius_eight_or_of_two_when_blind() {
    let eye = at(30, 15);
    for (world, limit) in [(open_floor(eye), 64), (open_floor(eye).hero_under(Status::Blind, 5), 4)] {
        let is_within = |tile: &Point| (tile.x - eye.x).pow(2) + (tile.y - eye.y).pow(2) <= limit;
        assert!(world.view().visible().points().eq(Map::BOUNDS.points().filter(is_within)));
    }
}

#[test]
fn walls_closed_doors_and_tall_grass_are_seen_but_hide_what_is_behind() {
    assert_eq!(
        ["@.#.", "@.$.", "@.+.", "@.\"."].map(|row| seen(&[row]).concat()),
        ["@.#?", "@.$?", "@.+?", "@.\"?"]
    );
}

#[test]
fn nothing_else_blocks_sight() {
    assert_eq!(seen(&["@',|8[k~."]), ["@',|8[k~."]);
}

#[test]
fn a_line_of_sight_runs_diagonally_until_level_and_then_straight() {
    assert_eq!(seen(&["@...", ".#..", "...."]), ["@...", ".#??", ".???"]);
    assert_eq!(seen(&["@#..", "....", "...."]), ["@#??", "....", "...."]);
}

proptest! {
    #[test]
    fn casting_whole_rows_agrees_with_tracing_each_line(
        seed: u64,
        (x, y) in (0..64i16, 0..32i16),
        walls in 0..60u8,
        is_blind: bool,
    ) {
        let mut world = open_floor(at(x, y));
        let mut dice = Dice::stream(seed, "walls", 0);
        for tile in Map::BOUNDS.points().filter(|_| dice.percent(walls)) {
            world.floor.map.lay(tile, Terrain::Wall);
        }
        let world = world.hero_under(Status::Blind, is_blind.into());
        for tile in Map::BOUNDS.points() {
            prop_assert_eq!(world.view().visible().contains(tile), world.sees(tile), "{:?}", tile);
        }
    }
}

/// The hero has walked west through a door, which has closed.
fn having_left(world: Box<World>) -> Box<World> {
    (0..3).fold(world, |world, _| after(world, LEFT))
}

#[test]
fn terrain_and_known_traps_are_remembered_but_items_and_monsters_are_not() {
    let world = situation(&["..+@:..|k"]).with_trap(5, 0, Trap::Snare, true).with_item(6, 0, DART);
    assert_eq!((world.view().things().count(), world.view().monsters().count()), (1, 1));
    let world = having_left(world);
    let view = world.view();
    assert_eq!((view.terrain(at(4, 0)), view.trap(at(5, 0))), (Some(Terrain::Sand), Some(Trap::Snare)));
    assert_eq!((view.things().count(), view.monsters().count()), (0, 0));
}

#[test]
fn what_was_never_seen_is_blank() {
    assert_eq!(situation(&["@+:"]).view().terrain(at(2, 0)), None);
}

#[test]
fn a_door_out_of_sight_is_remembered_as_it_was_last_seen() {
    let mut world = having_left(situation(&["..+@..+"]));
    world
        .floor
        .add_monster(Monster { asleep: true, ..Monster::new(Species::Rat, at(6, 0), Monster::NO_PACK) });
    world.put_monster(0, at(6, 0));
    let world = later(world.monsters_under(Status::Slowed, 2).on_turn(0), 1);
    assert_eq!(world.floor.map.terrain(at(6, 0)), Terrain::OpenDoor);
    assert_eq!(world.view().terrain(at(6, 0)), Some(Terrain::Door));
}

fn place_on_screen(world: &World) -> Point {
    let window = world.view().window();
    world.hero.at - at(window.x, window.y)
}

#[test]
fn the_view_is_21_by_8_and_starts_with_the_hero_in_column_10_and_row_4() {
    let world = open_floor(at(30, 15));
    assert_eq!((world.view().window().width, world.view().window().height), (21, 8));
    assert_eq!(place_on_screen(&world), at(10, 4));
}

#[test]
fn the_camera_scrolls_only_to_keep_five_columns_and_two_rows_beyond_the_hero() {
    let walked = |dir, steps| {
        let world = (0..steps).fold(open_floor(at(30, 15)), |world, _| after(world, Action::Go(dir)));
        place_on_screen(&world)
    };
    assert_eq!(
        [walked(Dir::Right, 4), walked(Dir::Right, 9), walked(Dir::Left, 9)],
        [at(14, 4), at(15, 4), at(5, 4)]
    );
    assert_eq!(
        [walked(Dir::Up, 1), walked(Dir::Up, 9), walked(Dir::Down, 9)],
        [at(10, 3), at(10, 2), at(10, 5)]
    );
}

#[test]
fn the_camera_stops_at_the_edges_of_the_map() {
    assert_eq!([at(1, 1), at(62, 30)].map(|hero| open_floor(hero).camera), [at(0, 0), at(43, 24)]);
}
