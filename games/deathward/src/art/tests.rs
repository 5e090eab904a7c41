mod markers;
mod motion;
mod truth;
mod wild;

use super::clock::REST;
use super::*;
use crate::content::MonsterKind;
use crate::content::Ruleset;
use crate::kodex::{Entry, Kodex, Rung};
use crate::perception::Play;
use stairwell_deathward_rules::situation::situation;
use stairwell_deathward_rules::{Action, Holder, Item, Plan, World};
use stairwell_grid::{Dir, Point};
use stairwell_scene::{Area, Board, CellKind, Rgb, Surface, Tiling, Tone, Viewport};
use strum::VariantArray;

const SMALL: Viewport = Viewport::new(360, 180, 0.4);
const DESKTOP: Viewport = Viewport::new(1280, 600, 1.0);
const PHONE: Viewport = Viewport::new(780, 960, 2.0);

/// A game, its renderer and a host's clock.
struct Film {
    play: Play,
    renderer: Renderer,
    view: View,
    viewport: Viewport,
    surface: Surface,
    now: u64,
}

impl Film {
    fn of(play: Play, viewport: Viewport) -> Self {
        let (renderer, view, surface) = Default::default();
        let mut film = Self { play, renderer, view, viewport, surface, now: 0 };
        film.after(0);
        film.after(REST);
        film
    }

    fn knowing_all(world: World, viewport: Viewport) -> Self {
        Self::of(Play::from_world(world, Kodex::complete()), viewport)
    }

    /// With no frame after it.
    fn act(&mut self, action: Action) -> &mut Self {
        self.play.act(action).unwrap();
        self.renderer.start(self.play.percepts());
        self
    }

    /// Paints a frame, and says when the next is due.
    fn after(&mut self, time: u64) -> Option<u64> {
        self.now += time;
        self.renderer.paint(self.play.senses(), self.view, &mut self.surface, self.viewport, self.now)
    }

    fn effects(&self) -> impl Iterator<Item = effects::Effect> {
        self.renderer.timeline().effects.iter().map(|timed| timed.effect)
    }

    /// Where a tile is in the last frame.
    fn area_of(&self, at: Point) -> Area {
        let (Tiling { area, tile }, window) =
            (self.surface.tiling, self.view.window(self.play.senses().hero().at));
        Area::new(
            area.x + i32::from(at.x - window.x) * tile,
            area.y + i32::from(at.y - window.y) * tile,
            tile,
            tile,
        )
    }

    fn pixels_in(&self, Area { x, y, width, height }: Area) -> Vec<Rgb> {
        let places = (y..y + height).flat_map(|y| (x..x + width).map(move |x| (x, y)));
        places.map(|(x, y)| self.surface.pixel(x as u32, y as u32)).collect()
    }

    fn pixels_of(&self, x: i16, y: i16) -> Vec<Rgb> {
        self.pixels_in(self.area_of(Point::new(x, y)))
    }
}

/// One great room, with the hero and these others in it.
fn hall(hero: Point, others: &[(char, i16, i16)]) -> World {
    let glyph = |at: Point| match others.iter().find(|&&(_, x, y)| at == Point::new(x, y)) {
        _ if at == hero => '@',
        Some(&(glyph, ..)) => glyph,
        None if at.x == 0 || at.y == 0 => '#',
        None => '.',
    };
    let rows: Vec<String> = (0..36).map(|y| (0..60).map(|x| glyph(Point::new(x, y))).collect()).collect();
    situation(&rows.iter().map(String::as_str).collect::<Vec<_>>())
}

/// The hero, with one monster three tiles to the east.
fn facing(monster: char, plan: Plan) -> World {
    situation(&["########", "#......#", &format!("#@..{monster}..#"), "#......#", "########"])
        .with_monsters(|monster| (monster.asleep, monster.plan) = (false, plan))
}

fn knowing(world: &World, kind: MonsterKind, rungs: &[Rung]) -> Play {
    Play::from_world(world.clone(), Kodex::knowing(rungs.iter().map(|&rung| Entry::Monster(kind, rung))))
}

/// At each of `times` after the last Action.
fn frames<const N: usize>(play: &Play, viewport: Viewport, times: [u64; N]) -> [Surface; N] {
    let (mut renderer, mut surface) = (Renderer::default(), Surface::default());
    renderer.start(play.percepts());
    renderer.paint(play.senses(), View::default(), &mut surface, viewport, 0);
    times.map(|now| {
        renderer.paint(play.senses(), View::default(), &mut surface, viewport, now);
        surface.clone()
    })
}

fn still(play: &Play) -> Surface {
    let [still] = frames(play, SMALL, [REST]);
    still
}

fn cells(play: &Play) -> Board {
    board(&play.senses().surroundings(), View::default())
}

fn look(play: &Play, x: i16, y: i16) -> String {
    crate::text::look(&play.senses().surroundings(), Point::new(x, y))
}

#[test]
fn each_intent_shows_exactly_when_its_tell_is_learned() {
    let west = Dir::of(Point::new(-1, 0)).unwrap();
    for (glyph, kind, plan, words) in [
        ('B', MonsterKind::Brute, Plan::Smash(Point::new(3, 2)), "about to be smashed"),
        ('g', MonsterKind::Golem, Plan::Smash(Point::new(3, 2)), "about to be smashed"),
        ('s', MonsterKind::Spitter, Plan::Line(west), "line of the bile"),
        ('W', MonsterKind::Warden, Plan::Line(west), "line of the lance"),
        ('e', MonsterKind::Beholder, Plan::Gaze, "in the gaze"),
        ('e', MonsterKind::Beholder, Plan::Ray, "line of the ray"),
        ('f', MonsterKind::Flicker, Plan::Rest(1), "helpless"),
        ('k', MonsterKind::Kobold, Plan::Flee, "fleeing"),
    ] {
        let worlds = [facing(glyph, Plan::Free), facing(glyph, plan)];
        for rungs in [&Rung::VARIANTS[..0], &Rung::VARIANTS[..1], &Rung::VARIANTS[..2]] {
            let knows_tell = rungs.contains(&Rung::Tell);
            let [idle, intent] = worlds.each_ref().map(|world| knowing(world, kind, rungs));
            assert_eq!(still(&idle) != still(&intent), knows_tell, "pixels of {kind:?} with {rungs:?}");
            assert_eq!(cells(&idle) != cells(&intent), knows_tell, "cells of {kind:?} with {rungs:?}");
            assert_eq!([3, 4].iter().any(|&x| look(&intent, x, 2).contains(words)), knows_tell, "{words}");
        }
    }
}

#[test]
fn threatened_floor_has_a_glyph_of_its_own() {
    let row =
        |world| cells(&Play::from_world(world, Kodex::complete())).lines().nth(2).unwrap()[..4].to_owned();
    assert_eq!(row(facing('B', Plan::Smash(Point::new(3, 2)))), "#@.*");
    assert_eq!(row(facing('e', Plan::Gaze)), "#@::");
}

#[test]
fn a_mimic_is_a_chest_until_its_tell_is_learned() {
    let mimic = facing('m', Plan::Free);
    let chest = facing('.', Plan::Free).with_pile(4, 2, Holder::Chest, &[Item::Gold(1)]);
    for rungs in [&Rung::VARIANTS[..1], &Rung::VARIANTS[..2]] {
        let [mimic, chest] = [&mimic, &chest].map(|world| knowing(world, MonsterKind::Mimic, rungs));
        let knows_tell = rungs.contains(&Rung::Tell);
        assert_eq!(frames(&mimic, SMALL, [500]) != frames(&chest, SMALL, [500]), knows_tell);
        assert_eq!(still(&mimic) != still(&chest), knows_tell);
        assert_eq!(cells(&mimic).get(Point::new(4, 2)).unwrap().glyph == '{', knows_tell);
    }
}

#[test]
fn a_hunting_orc_and_a_calm_one_differ_only_with_the_tell() {
    let hunted = facing('o', Plan::Free);
    let hidden = hunted.clone().with_hero(|hero| hero.is_hidden = true);
    let around_orc = |play: &Play| Film::of(play.clone(), SMALL).pixels_of(4, 2);
    for rungs in [&Rung::VARIANTS[..1], &Rung::VARIANTS[..2]] {
        let [hunting, calm] = [&hunted, &hidden].map(|world| knowing(world, MonsterKind::Orc, rungs));
        assert_eq!(around_orc(&hunting) != around_orc(&calm), rungs.contains(&Rung::Tell));
    }
}

#[test]
fn a_wraith_glows_and_a_poltergeist_flares_only_with_the_tell() {
    for (row, kind) in [("#@w#", MonsterKind::Wraith), ("#@p#", MonsterKind::Poltergeist)] {
        let world =
            situation(&["####", row, "####"]).with_monsters(|it| (it.asleep, it.energy) = (false, 99));
        for rungs in [&Rung::VARIANTS[..1], &Rung::VARIANTS[..2]] {
            let mut film = Film::of(knowing(&world, kind, rungs), SMALL);
            film.act(Action::Wait).after(0);
            let glows = film.effects().any(|effect| matches!(effect, effects::Effect::Aura { .. }));
            assert_eq!(glows, rungs.contains(&Rung::Tell), "{kind:?}");
        }
    }
}

#[test]
fn a_poltergeist_turns_solid_with_its_counter() {
    let world = facing('p', Plan::Free);
    let [faint, solid] =
        [2, 3].map(|rungs| knowing(&world, MonsterKind::Poltergeist, &Rung::VARIANTS[..rungs]));
    assert!(still(&faint) != still(&solid) && cells(&faint) != cells(&solid));
}

#[test]
fn all_unknown_monsters_look_alike() {
    let unknown = |glyph| Play::from_world(facing(glyph, Plan::Free), Kodex::new(0));
    let rat = unknown('r');
    assert_eq!(look(&rat, 4, 2), "Something");
    for other in "RksBwofegpW".chars().map(unknown) {
        assert!(frames(&other, SMALL, [300]) == frames(&rat, SMALL, [300]) && cells(&other) == cells(&rat));
    }
}

#[test]
fn stairs_and_armed_traps_show_through_what_lies_on_them() {
    let bare = situation(&["#####", "#@>1#", "#####"]).with_place(|place| place.marked = 1);
    let littered = bare.clone().with_pile(2, 1, Holder::Ground, &[Item::Gold(1)]).with_pile(
        3,
        1,
        Holder::Body(MonsterKind::Orc),
        &[],
    );
    let [bare, littered] = [bare, littered].map(|world| Play::from_world(world, Kodex::new(0)));
    assert!(cells(&bare).lines().eq(cells(&littered).lines()));
    assert_eq!([2, 3].map(|x| look(&littered, x, 1)), ["1 gold, stairs down", "Remains, trap"]);
}

#[test]
fn a_cells_kind_says_what_its_glyph_stands_for() {
    use CellKind::*;
    let world = situation(&["#########", "#@.r>1Vm#", "#########"]).with_place(|place| place.marked = 1);
    let board = cells(&Play::from_world(world, Kodex::new(0)));
    let kinds: Vec<_> = (0..10).map(|x| board.get(Point::new(x, 1)).unwrap().kind).collect();
    assert_eq!(kinds, [Wall, Player, Floor, Monster, Feature, Feature, Feature, Feature, Wall, Unseen]);
}

#[test]
fn looking_tells_whatever_a_features_colour_does() {
    let world = situation(&["#######", "#@1.m.#", "#######"])
        .with_place(|place| place.marked = 1)
        .with_level(|level| level.spent = 1)
        .with_pile(3, 1, Holder::Body(MonsterKind::Orc), &[Item::Gold(1)]);
    let play = Play::from_world(world, Kodex::complete());
    assert_eq!(
        [2, 3, 4].map(|x| look(&play, x, 1)),
        ["Spent dart trap", "Glinting remains of orc", "Breathing chest"]
    );
}

#[test]
fn a_fight_comes_to_rest_in_the_pose_of_a_board_that_never_moved() {
    let mut play = Play::from_world(situation(&["#####", "#@Bo#", "#####"]), Kodex::complete());
    play.act(Action::Step(Dir::of(Point::new(1, 0)).unwrap())).unwrap();
    let (mut renderer, mut surface, mut now) = (Renderer::default(), Surface::default(), 9000);
    renderer.start(play.percepts());
    while let Some(next) = renderer.paint(play.senses(), View::default(), &mut surface, SMALL, now) {
        assert!(now < next && now < 9000 + REST);
        now = next;
    }
    assert!(now >= 9000 + REST);
    let mut calm = Surface::default();
    renderer.start(&[]);
    renderer.paint(play.senses(), View::default(), &mut calm, SMALL, now);
    assert!(surface == calm);
    assert!(frames(&play, SMALL, [0]) != [calm]);
}

#[test]
fn an_empty_room_asks_for_no_more_frames() {
    let play = Play::from_world(facing('.', Plan::Free), Kodex::complete());
    assert_eq!(
        Renderer::default().paint(play.senses(), View::default(), &mut Surface::default(), SMALL, 0),
        None
    );
}

#[test]
fn the_board_fills_its_viewport_with_large_tiles_and_the_hero_in_the_middle_even_in_a_corner() {
    for hero in [Point::new(1, 1), Point::new(30, 20), Point::new(59, 35)] {
        for (viewport, zoom, tile) in
            [(DESKTOP, 100, 48), (DESKTOP, 50, 24), (PHONE, 100, 71), (PHONE, 200, 142)]
        {
            let viewport = Viewport { framing: stairwell_scene::Framing { zoom, focus: None }, ..viewport };
            let film = Film::knowing_all(hall(hero, &[]), viewport);
            let (surface, area) = (&film.surface, film.area_of(hero));
            assert_eq!(
                (surface.width(), surface.height(), area.width),
                (viewport.width, viewport.height, tile)
            );
            assert!((2 * area.x + tile).abs_diff(viewport.width as i32) <= 1, "{hero:?}");
            assert!((2 * area.y + tile).abs_diff(viewport.height as i32) <= 1, "{hero:?}");
            assert_eq!(surface.cell_at(area.x, area.y + tile - 1), cells(&film.play).player);
        }
    }
}

#[test]
fn any_viewport_is_filled_with_opaque_pixels_and_never_exceeded() {
    let mut play = Play::from_world(situation(&["####", "#@r#", "####"]), Kodex::complete());
    play.act(Action::Step(Dir::of(Point::new(1, 0)).unwrap())).unwrap();
    let aimed = View { cursor: Some(Cursor { at: Point::new(63, 39), is_valid: false }), ..View::default() };
    for (width, height, scale) in
        [(0, 0, 0.0), (1, 1, 1.0), (3, 700, 3.0), (900, 2, 1.25), (97, 61, f32::NAN)]
    {
        let (viewport, mut surfaces) =
            (Viewport::new(width, height, scale), [(); 4].map(|()| Surface::default()));
        [surfaces[0]] = frames(&play, viewport, [60]);
        Renderer::default().paint(play.senses(), aimed, &mut surfaces[1], viewport, 0);
        Renderer::default().paint(play.senses(), View::WHOLE_FLOOR, &mut surfaces[2], viewport, 0);
        Renderer::default().paint_title(&mut surfaces[3], viewport);
        for surface in surfaces {
            assert!(surface.width() <= width.max(1) && surface.height() <= height.max(1));
            assert!(surface.rgba().chunks(4).all(|pixel| pixel[3] == u8::MAX));
        }
    }
}

#[test]
fn a_renderer_with_cached_tiles_paints_what_a_new_one_does_over_any_old_pixels() {
    let (mut play, mut bot) = (Play::new(3, Ruleset::Classic, Kodex::complete()), crate::bot::Bot::default());
    let (mut renderer, mut surface) = (Renderer::default(), Surface::default());
    for turn in 0..300 {
        play.act(bot.choose(&play)).unwrap();
        let view = if turn / 50 == 3 { View::WHOLE_FLOOR } else { View::default() };
        let viewport = if turn < 200 { SMALL } else { Viewport::new(203, 311, 0.5) };
        surface.rgba_mut().fill(turn as u8);
        renderer.paint(play.senses(), view, &mut surface, viewport, 0);
        if turn % 25 == 24 {
            let mut fresh = Surface::default();
            Renderer::default().paint(play.senses(), view, &mut fresh, viewport, 0);
            assert!(surface == fresh, "turn {turn}");
        }
    }
}

#[test]
fn the_title_is_cached_only_for_the_viewport_that_it_was_painted_in() {
    let (mut renderer, mut surface) = (Renderer::default(), Surface::default());
    for viewport in [SMALL, SMALL, Viewport { width: 90, ..SMALL }] {
        let mut fresh = Surface::default();
        backdrop::backdrop(&mut fresh, viewport);
        surface.rgba_mut().fill(0);
        renderer.paint_title(&mut surface, viewport);
        assert!(surface == fresh);
    }
}

#[test]
fn every_tone_is_readable_on_every_ground() {
    let luminance = |Rgb(red, green, blue)| {
        let linear = |channel: u8| match f64::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    };
    for tone in [Tone::Plain, Tone::Muted, Tone::Accent, Tone::Danger, Tone::Good, Tone::Info, Tone::Magic] {
        for ground in [PALETTE.page, PALETTE.panel, PALETTE.control] {
            assert!((luminance(PALETTE.tone(tone)) + 0.05) / (luminance(ground) + 0.05) >= 4.5, "{tone:?}");
        }
    }
}
