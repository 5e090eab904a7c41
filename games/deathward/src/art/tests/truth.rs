//! Each effect covers what its rule touched, and no stone that is unexplored.

use super::*;
use crate::art::effects::Effect;
use crate::content::{Consumable, Scroll};
use crate::rules::Tiles;

fn reading(world: World, scroll: Scroll) -> Film {
    let mut film = Film::knowing_all(world.carrying(&[Consumable::Scroll(scroll)]), SMALL);
    film.act(Action::Use(0)).after(0);
    film
}

fn swept(film: &Film) -> &Tiles {
    &film.renderer.timeline().sweeps[0].tiles
}

#[test]
fn a_storm_covers_a_tile_exactly_if_it_would_harm_a_monster_there() {
    let map = ["", "#...........#", "#@..#.......#", "#...####.####", "#...........#"];
    let world = situation(&map).with_place(|place| place.explored.fill(Tiles::BOUNDS));
    for scroll in [Scroll::Firestorm, Scroll::Thunderclap] {
        let (film, hero) = (reading(world.clone(), scroll), world.hero().at);
        for at in stairwell_grid::Rect::new(0, 0, 13, 6).points().filter(|&at| at != hero) {
            let wraith = stairwell_deathward_rules::Monster::new(MonsterKind::Wraith, at);
            let mut haunted = world
                .clone()
                .with_level(|level| level.monsters.push(wraith))
                .carrying(&[Consumable::Scroll(scroll)]);
            haunted.play(Action::Use(0));
            let is_harmed = haunted.level().monsters.first().is_none_or(|it| it.hp < wraith.hp);
            assert_eq!(swept(&film).contains(at), is_harmed, "{at:?}");
        }
    }
}

#[test]
fn mapping_ripples_over_just_what_it_reveals() {
    let world = situation(&["", "#@.#..#", "##.#.##", "##...##"]);
    let before = world.place().explored.clone();
    let mut film = reading(world, Scroll::Mapping);
    assert!(*swept(&film) == film.play.senses().explored().clone().without(&before));
    let is_dark = |film: &Film| film.pixels_of(5, 1).iter().all(|&pixel| pixel == palette::UNSEEN);
    assert!(is_dark(&film));
    film.after(400);
    assert!(!is_dark(&film));
}

#[test]
fn a_dart_flies_from_the_face_of_a_wall() {
    let map = ["", "#.........#", "#.........#", "#...@1....#", "#.........#"];
    let mut film = Film::knowing_all(situation(&map), SMALL);
    film.act(Action::Step(Dir::Right)).after(0);
    assert!(film.effects().any(|effect| effect == Effect::Dart { from: (5.5, 1.0) }));
}

#[test]
fn a_glyph_burns_the_nine_tiles_that_it_harms() {
    let mut film = Film::knowing_all(hall(Point::new(9, 9), &[('5', 10, 9)]), SMALL);
    film.act(Action::Step(Dir::Right)).after(0);
    assert!(swept(&film).points().eq(stairwell_grid::Rect::new(9, 8, 3, 3).points()));
}

#[test]
fn an_alarms_ring_reaches_the_far_corner_of_the_floor() {
    let mut film = Film::knowing_all(situation(&["", "#@4#"]), Viewport::new(384, 240, 1.0));
    film.view = View::WHOLE_FLOOR;
    film.act(Action::Step(Dir::Right)).after(0);
    let corner = Area::new(330, 200, 54, 40);
    let dark = film.pixels_in(corner);
    assert!((0..100).any(|_| film.after(16).is_some() && film.pixels_in(corner) != dark));
}

#[test]
fn no_effect_tells_unexplored_rooms_from_rock() {
    use Scroll::{Aggravation, Fear, Firestorm, HoldMonster, Thunderclap};
    let uses =
        [Aggravation, Fear, Firestorm, HoldMonster, Thunderclap].map(|scroll| ('.', scroll, Action::Use(0)));
    let steps = ['1', '2', '3', '4', '5'].map(|trap| (trap, Fear, Action::Step(Dir::Right)));
    for (trap, scroll, action) in uses.into_iter().chain(steps) {
        let [mut rock, mut room] = ["########", "#...##.#"].map(|beyond| {
            let world = situation(&["", &format!("#@{trap}.#"), "", beyond]);
            let mut film = Film::knowing_all(world.carrying(&[Consumable::Scroll(scroll)]), SMALL);
            film.act(action);
            film
        });
        for time in [0, 100, 100, 200] {
            assert_eq!(rock.after(time), room.after(time));
            assert!(rock.surface == room.surface, "{scroll:?}, {trap}");
        }
    }
}
