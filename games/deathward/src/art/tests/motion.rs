//! Slides, the camera and the timeline.

use super::*;
use crate::art::effects::{Anchor, Effect};
use crate::content::{Consumable, Scroll};

const START: Point = Point::new(10, 20);
const RIGHT: Action = Action::Step(Dir::Right);

impl Film {
    fn spot(&self, who: Anchor) -> (f32, f32) {
        self.renderer.timeline().spot(who, self.play.senses().hero().at, self.now)
    }

    /// In pixels, along the floor.
    fn camera(&self) -> i32 {
        -self.area_of(Point::default()).x
    }
}

#[test]
fn hero_and_monster_are_under_way_at_once_and_there_in_80_ms_and_then_no_frame_is_due() {
    let mut film =
        Film::knowing_all(hall(START, &[('r', 16, 20)]).with_monsters(|it| it.asleep = false), SMALL);
    assert_eq!(film.act(RIGHT).after(0), Some(film.now + 16));
    let rat = Anchor::Monster(Point::new(15, 20));
    assert!((10.6..11.0).contains(&film.spot(Anchor::Hero).0) && (16.0..16.4).contains(&film.spot(rat).0));
    film.after(80);
    assert_eq!([film.spot(Anchor::Hero), film.spot(rat)], [(11.5, 20.5), (15.5, 20.5)]);
    assert_eq!(film.after(REST), None);
}

#[test]
fn under_a_held_key_hero_and_camera_move_at_a_constant_speed() {
    let mut film = Film::knowing_all(hall(START, &[]), Viewport::new(260, 200, 1.25));
    let mut places = Vec::new();
    for _ in 0..6 {
        film.act(RIGHT).after(0);
        for _ in 0..10 {
            film.after(STRIDE / 10);
            places.push((film.spot(Anchor::Hero).0, film.camera()));
        }
    }
    for pair in places[20..].windows(2) {
        assert!((pair[1].0 - pair[0].0 - 0.1).abs() < 0.001, "{places:?}");
        assert!((pair[1].1 - pair[0].1 - 4).abs() <= 1, "{places:?}");
    }
}

#[test]
fn in_auto_move_the_hero_keeps_to_the_path_and_near_the_middle() {
    let mut film = Film::knowing_all(hall(START, &[]), SMALL);
    let mut last = 0.0;
    for way in [Dir::Right; 6].into_iter().chain([Dir::Up; 6]) {
        film.act(Action::Step(way)).act(Action::Step(way));
        for time in [0, 15, 15] {
            film.after(time);
            let ((x, y), hero) = (film.spot(Anchor::Hero), film.play.senses().hero().at);
            assert!(y == 20.5 || x == 22.5, "({x}, {y}) cuts the corner");
            assert!(x - y + 10.0 >= last && x - y + 10.0 < last + 1.5, "it goes back, or jumps");
            last = x - y + 10.0;
            let middle = film.surface.cell_at(180, 90).unwrap() + cells(&film.play).origin;
            assert!(middle.chebyshev(Point::new(x as i16, y as i16)) <= 3, "{middle:?}, {hero:?}");
        }
    }
}

#[test]
fn a_teleport_and_the_stairs_cut() {
    let world = hall(START, &[('>', 40, 9)]).carrying(&[Consumable::Scroll(Scroll::Descent)]);
    let mut film = Film::knowing_all(world, SMALL);
    let centre = film.area_of(START);
    film.act(RIGHT).after(0);
    for action in [Action::Use(0), Action::Descend] {
        film.act(action).after(10);
        assert_eq!(film.area_of(film.play.senses().hero().at), centre);
    }
}

#[test]
fn a_new_key_leaves_a_hit_playing_and_a_cut_drops_it() {
    let mut film = Film::knowing_all(hall(START, &[('g', 11, 20)]), SMALL);
    let numbers = |film: &Film| film.effects().filter(|it| matches!(it, Effect::Number { .. })).count();
    film.act(RIGHT).after(0);
    assert_eq!(numbers(&film), 1);
    film.act(Action::Step(Dir::Left)).after(30);
    assert_eq!(numbers(&film), 1);
    film.renderer.cut();
    film.after(1);
    assert!(
        film.renderer.timeline().end() == 0 && film.surface == Film::of(film.play.clone(), SMALL).surface
    );
}

#[test]
fn thousands_of_actions_leave_few_effects_whether_or_not_they_are_painted() {
    for is_painted in [false, true] {
        let mut film = Film::knowing_all(hall(START, &[]), Viewport::new(8, 8, 1.0));
        for way in [Dir::Right, Dir::Left].repeat(1000) {
            film.act(Action::Step(way));
            is_painted.then(|| film.after(0));
        }
        film.after(0);
        assert!((1..=200).contains(&film.renderer.timeline().slides.len()));
        assert_eq!(film.after(500), None);
    }
}

#[test]
fn a_heavy_blow_shakes_the_view_and_a_light_one_does_not() {
    for (glyph, plan, shakes) in [('r', Plan::Free, false), ('B', Plan::Smash(START), true)] {
        let ready =
            |it: &mut stairwell_deathward_rules::Monster| (it.asleep, it.plan, it.energy) = (false, plan, 99);
        let mut film = Film::knowing_all(hall(START, &[(glyph, 11, 20)]).with_monsters(ready), SMALL);
        let (still, health) = (film.surface.tiling, film.play.senses().hero().hp);
        film.act(Action::Wait).after(0);
        assert!(film.play.senses().hero().hp < health);
        assert_eq!(film.surface.tiling != still, shakes, "{glyph}");
        film.after(1000);
        assert_eq!(film.surface.tiling, still);
    }
}
