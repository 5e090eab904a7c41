//! Zoom, and what the app does with a board that moves.

use crate::player::{PAUSE, Player, games};
use crate::settings::store_with;
use crate::test_store::TestStore;
use stairwell_app::Signal;
use stairwell_scene::{Ground, Input, Point, Surface, Viewport};

const GAME: &str = "deathward";

fn paint(player: &mut Player) -> Surface {
    let mut surface = Surface::default();
    player.app.paint(&mut surface, Viewport::new(1280, 600, 1.0), player.now);
    surface
}

fn tile(player: &mut Player) -> i32 {
    paint(player).tiling.tile
}

fn with_settings(settings: &str) -> Player {
    let mut player = Player::in_run(&store_with(settings), GAME, Some("1"));
    paint(&mut player);
    player
}

fn step(player: &mut Player) {
    let floor = player.app.known().unwrap();
    let way = *floor.ways.iter().find(|&&way| floor.ground(floor.hero + way) == Ground::Open).unwrap();
    player.after(PAUSE, Signal::Click(Input::Step(way)));
}

#[test]
fn keys_the_menu_and_the_wheel_zoom_within_bounds_and_it_is_remembered() {
    let store = TestStore::default();
    let mut player = Player::in_run(&store, GAME, Some("1"));
    let digest = player.digest();
    assert_eq!(tile(&mut player), 48);
    for (key, side) in [("+", 58), ("=", 67), ("-", 58)] {
        player.tap(key);
        assert_eq!(tile(&mut player), side);
    }
    for (steps, side) in [(i8::MAX, 96), (0, 96), (1, 96), (i8::MIN, 24), (2, 34)] {
        assert!(player.after(10, Signal::Zoom(steps)));
        assert_eq!(tile(&mut player), side);
    }
    player.after(PAUSE, Signal::Click(Input::Menu));
    assert!(!player.after(10, Signal::Zoom(1)));
    player.choose("Zoom in");
    assert_eq!((tile(&mut player), player.digest()), (41, digest));
    player.app.close();
    assert_eq!(tile(&mut Player::in_run(&store, GAME, Some("1"))), 41);
}

#[test]
fn zoom_is_offered_only_by_a_game_that_has_it_on_a_host_with_pixels() {
    for (game, has_pixels) in games().flat_map(|game| [(game, false), (game, true)]) {
        let mut player = Player::in_run(&TestStore::default(), game, Some("1"));
        has_pixels.then(|| paint(&mut player));
        let can_zoom = has_pixels && game == GAME;
        assert_eq!(player.after(10, Signal::Zoom(1)), can_zoom, "{game}");
        player.after(PAUSE, Signal::Click(Input::Menu));
        assert_eq!(player.card().contains("Zoom out"), can_zoom, "{game}");
    }
}

#[test]
fn a_zoom_key_that_the_player_has_given_to_another_action_stays_with_it() {
    let mut player = with_settings("[keys.deathward]\nwait = '-'");
    player.tap("-");
    assert_eq!((player.status().turn, tile(&mut player)), (1, 48));
}

#[test]
fn a_tile_beyond_the_boards_cells_has_a_tip_and_can_be_walked_to() {
    let mut player = with_settings("map-zoom = 50");
    let beyond = |player: &mut Player| {
        let (surface, floor) = (paint(player), player.app.known()?);
        let pixels = (0..600).step_by(24).flat_map(|y| (0..1280).step_by(24).map(move |x| (x, y)));
        let mut tiles = pixels.filter_map(|(x, y)| Some(surface.cell_at(x, y)? + floor.origin));
        let at = tiles.find(|&at| !floor.is_on_board(at) && floor.ground(at) == Ground::Open)?;
        floor.monsters().next().is_none().then_some((at, at - floor.origin))
    };
    let (at, cell) = loop {
        if let Some(found) = beyond(&mut player) {
            break found;
        }
        assert!(player.now < 200 * PAUSE, "exploring never left a known tile behind");
        let floor = player.app.known().unwrap();
        let way = floor.monsters().next().and_then(|foe| stairwell_scene::Dir::of(foe.at - floor.hero));
        match way {
            Some(way) => _ = player.after(PAUSE, Signal::Click(Input::Step(way))),
            None => player.tap("o"),
        }
        player.wait(PAUSE);
    };
    assert!(player.app.describe(cell).is_some() && player.app.describe(Point::new(-99, 0)).is_none());
    let before = paint(&mut player);
    player.after(PAUSE, Signal::Hover(Some(cell)));
    assert!(paint(&mut player) != before);
    player.after(PAUSE, Signal::Click(Input::Point(cell)));
    player.wait(5 * PAUSE);
    assert_eq!(player.app.known().unwrap().hero, at);
}

#[test]
fn the_view_follows_the_look_cursor() {
    let mut player = with_settings("map-zoom = 200\nreduced-motion = true");
    player.tap(";");
    for key in ["w"; 8].into_iter().chain(["s"; 16]) {
        player.tap(key);
        let (tiling, cursor) = (paint(&mut player).tiling, player.app.scene().board.unwrap().cursor.unwrap());
        assert!((0..600 - tiling.tile).contains(&(tiling.area.y + i32::from(cursor.y) * tiling.tile)));
    }
}

#[test]
fn under_reduced_motion_a_steps_first_frame_is_its_last() {
    for (settings, moves) in [("", true), ("reduced-motion = true", false)] {
        let mut player = with_settings(settings);
        step(&mut player);
        let first = paint(&mut player);
        assert_eq!(player.app.wake_at().is_some(), moves);
        player.now += 10 * PAUSE;
        assert_eq!(paint(&mut player) != first, moves);
        assert_eq!(player.app.wake_at(), None);
    }
}
