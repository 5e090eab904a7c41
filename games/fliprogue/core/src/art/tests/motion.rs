use super::{at_rest, drawn};
use crate::Millis;
use crate::art::motion::ANIMATION_TIME;
use crate::art::stage::Stage;
use crate::art::{Frame, Motion, board};
use crate::content::Species;
use crate::rules::situation::situation;
use crate::rules::{Event, Flight, SmallPoint, World};
use stairwell_grid::Point;

const HERO: Point = Point::new(1, 1);
const FAR: Point = Point::new(5, 3);
const THROW: Event = Event::Flew { what: Flight::Missile, from: SmallPoint::of(HERO), to: FAR };

fn room() -> Box<World> {
    situation(&[
        "#######", //
        "#@....#", //
        "#.....#", //
        "#.....#", //
        "#######",
    ])
}

/// Every frame that a host would draw, and how long after `start`.
fn film(world: &World, events: &[Event], start: Millis) -> Vec<(Millis, Frame)> {
    let mut motion = Motion::STILL;
    motion.start(&mut events.iter().copied(), world.view());
    let (mut frames, mut next) = (Vec::new(), Some(0));
    while let Some(elapsed) = next {
        assert!(elapsed <= ANIMATION_TIME, "it never rests");
        let mut wait = None;
        let now = start.wrapping_add(elapsed);
        frames.push((elapsed, drawn(|frame| wait = board(frame, world.view(), &mut motion, None, now))));
        assert_ne!(wait, Some(0));
        next = wait.map(|wait| elapsed + wait);
    }
    frames
}

fn times(world: &World, events: &[Event]) -> Vec<Millis> {
    film(world, events, 0).into_iter().map(|(time, _)| time).collect()
}

fn changed_tiles(world: &World, frame: &Frame) -> Vec<Point> {
    let (still, window) = (at_rest(world), world.view().window());
    let stage = Stage { frame: &mut still.clone(), window };
    let differs = |dot: Point| frame.is_ink(dot.x, dot.y) != still.is_ink(dot.x, dot.y);
    window.points().filter(|&tile| stage.cell(tile).points().any(differs)).collect()
}

#[test]
fn motion_is_small_enough_for_the_device() {
    assert!(size_of::<Motion>() < 200);
}

#[test]
fn a_bare_room_needs_one_frame() {
    assert_eq!(times(&room(), &[Event::Rested]), [0]);
}

#[test]
fn a_missile_flies_a_tile_a_frame_on_the_true_line() {
    let world = room();
    let frames = film(&world, &[THROW], 12_345);
    let path: Vec<Point> = frames.iter().flat_map(|(_, frame)| changed_tiles(&world, frame)).collect();
    assert_eq!(path, HERO.line_to(FAR).filter(|&at| at != HERO).collect::<Vec<_>>());
    assert_eq!(times(&world, &[THROW]), [0, 100, 200, 300, 400]);
}

#[test]
fn a_monster_stands_until_the_missile_that_slew_it_lands() {
    let world = room();
    let frames = film(&world, &[THROW, Event::Slew { species: Species::Rat, at: FAR }], 0);
    assert!(changed_tiles(&world, &frames[0].1).contains(&FAR));
    assert_eq!(frames.last(), Some(&(700, at_rest(&world))));
}

#[test]
fn a_blow_lasts_three_frames_a_discovery_four_and_dew_eight() {
    let length = |event| times(&room(), &[event]).pop();
    assert_eq!(length(Event::Hit { species: Species::Rat, at: FAR }), Some(300));
    assert_eq!(length(Event::FoundTrap { at: FAR }), Some(400));
    assert_eq!(length(Event::Dew { at: HERO }), Some(800));
}

#[test]
fn every_effect_shows_and_then_leaves_no_trace() {
    let world = room();
    for event in [
        Event::Struck { by: Species::Rat },
        Event::Teleported { from: FAR },
        Event::Burst { at: FAR },
        Event::Froze { at: FAR },
        Event::Slew { species: Species::Ogre, at: FAR },
        Event::Flew { what: Flight::Magic, from: SmallPoint::of(FAR), to: HERO },
        Event::CinderFlared,
    ] {
        let mut frames = film(&world, &[event], 0);
        assert_eq!(frames.pop().unwrap().1, at_rest(&world), "{event:?}");
        assert!(!frames.is_empty() && frames.iter().all(|(_, it)| *it != at_rest(&world)), "{event:?}");
    }
}

#[test]
fn effects_stay_behind_on_the_floor_that_was_left() {
    assert_eq!(times(&room(), &[THROW, Event::TookStairs { up: false }]), [0]);
}

#[test]
fn water_stirs_every_third_frame_and_grass_every_tenth() {
    for (row, period) in [("#@~#", 300), ("#@\"#", 1000)] {
        let frames = film(&situation(&["####", row, "####"]), &[], 0);
        assert_eq!(frames.len() as Millis, ANIMATION_TIME / period + 1);
        assert!(frames.windows(2).all(|pair| pair[1].0 - pair[0].0 == period && pair[0].1 != pair[1].1));
    }
}

#[test]
fn water_out_of_sight_is_still() {
    assert_eq!(times(&situation(&["#####", "#@#~#", "#####"]), &[]), [0]);
}

#[test]
fn all_comes_to_rest_even_as_the_clock_wraps() {
    let world = situation(&["#####", "#@~\"#", "#####"]);
    assert!(film(&world, &[], Millis::MAX - 1234).len() > 10);
}

#[test]
fn a_board_at_rest_does_not_change_when_drawn_again() {
    let world = situation(&["#####", "#@~\"#", "#####"]);
    let mut motion = Motion::STILL;
    motion.start(&mut [].into_iter(), world.view());
    let mut draw = |now| drawn(|frame| _ = board(frame, world.view(), &mut motion, None, now));
    draw(0);
    assert_eq!(draw(ANIMATION_TIME), draw(ANIMATION_TIME + 1300));
}
