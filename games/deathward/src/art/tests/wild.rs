//! Wild's terrain, tells and effects.

use super::*;
use crate::art::effects::{Anchor, Effect};
use crate::content::{AttackKind, Consumable, Scroll, TerrainKind};
use crate::rules::{Strike, Tiles};
use stairwell_deathward_rules::situation::{in_arena, wild_situation};
use stairwell_deathward_rules::{Cheat, Corpse, Dungeon};
use stairwell_grid::Rect;

const RIGHT: Action = Action::Step(Dir::Right);
const MONSTER: Point = Point::new(5, 3);
const ROOM: Rect = Rect::new(0, 0, 10, 7);

/// The hero is in a corner, and one monster in the middle, with a post to its north-west.
fn room(monster: char, plan: Plan) -> World {
    let middle = format!("#....{monster}...#");
    wild_situation(&["", "#........#", "#...#....#", &middle, "#...~....#", "#@.......#"])
        .with_monsters(|it| (it.asleep, it.plan) = (false, plan))
        .with_place(|place| place.explored.fill(ROOM))
}

fn strike(attack: AttackKind, x: i16, y: i16) -> Plan {
    Plan::Strike(Strike { attack, from: MONSTER, to: Point::new(x, y) })
}

fn strikes() -> [Plan; 7] {
    use AttackKind::*;
    [(Charge, 2, 3), (Hook, 2, 3), (Burst, 5, 3), (Wave, 5, 3), (Reap, 4, 3), (Coals, 3, 2), (Pounce, 3, 2)]
        .map(|(attack, x, y)| strike(attack, x, y))
}

fn glyphs(play: &Play, y: usize) -> String {
    cells(play).lines().nth(y).unwrap().trim_end().to_owned()
}

fn all_differ<T: PartialEq>(all: &[T]) -> bool {
    all.iter().enumerate().all(|(index, one)| !all[..index].contains(one))
}

#[test]
fn a_strike_marks_exactly_its_perils_and_looks_like_no_other() {
    let idle = Film::knowing_all(room('t', Plan::Free), SMALL);
    let pictures = strikes().map(|plan| {
        let film = Film::knowing_all(room('t', plan), SMALL);
        let perils: Tiles = film.play.senses().surroundings().perils().map(|(at, _)| at).collect();
        let (before, after) = (cells(&idle.play), cells(&film.play));
        assert!(perils.len() > 1, "{plan:?}");
        // The figure rears into the tile above it, and a warning to the hero reaches round the hero.
        let is_clear = |at: &Point| *at != MONSTER && *at != MONSTER + Dir::Up && at.x > 2;
        for at in ROOM.points().filter(is_clear) {
            let has_changed = film.pixels_of(at.x, at.y) != idle.pixels_of(at.x, at.y);
            assert_eq!(has_changed, perils.contains(at), "{plan:?} at {at:?}");
            assert_eq!(matches!(after.get(at).unwrap().glyph, '*' | ':'), perils.contains(at));
            assert_eq!(before.get(at) != after.get(at), perils.contains(at));
        }
        film.surface
    });
    assert!(all_differ(&pictures));
}

#[test]
fn each_wild_intent_shows_exactly_when_its_tell_is_learned() {
    let groundless = [strike(AttackKind::Riposte, 4, 3), strike(AttackKind::Call, 5, 3), Plan::Dazed(2)];
    for plan in strikes().into_iter().chain(groundless) {
        for rungs in [0, 1, 2].map(|count| &Rung::VARIANTS[..count]) {
            let [idle, intent] =
                [Plan::Free, plan].map(|plan| knowing(&room('y', plan), MonsterKind::Turnkey, rungs));
            let knows_tell = rungs.contains(&Rung::Tell);
            assert_eq!(still(&idle) != still(&intent), knows_tell, "{plan:?} with {rungs:?}");
            assert_eq!(cells(&idle) != cells(&intent), knows_tell, "{plan:?} with {rungs:?}");
        }
    }
}

#[test]
fn a_heap_shows_with_the_rule_and_its_count_and_a_purse_with_the_tell() {
    for (count, glyph) in [(0, '?'), (1, ';'), (2, '3')] {
        let rungs = &Rung::VARIANTS[..count];
        let [whole, soon, later] = [Plan::Free, Plan::Heap(1), Plan::Heap(3)]
            .map(|plan| knowing(&room('z', plan), MonsterKind::Rattler, rungs));
        assert_eq!(cells(&later).get(MONSTER).unwrap().glyph, glyph);
        assert_eq!((still(&whole) != still(&later), still(&soon) != still(&later)), (count > 0, count > 1));

        let thief = |purse| room('c', Plan::Free).with_monsters(|it| it.purse = purse);
        let [poor, rich] = [7, 70].map(|purse| still(&knowing(&thief(purse), MonsterKind::Cutpurse, rungs)));
        assert_eq!(poor != rich, count > 1);
    }
}

#[test]
fn unknown_monsters_of_wild_look_alike_and_a_known_boss_is_two_tiles_tall() {
    let film = |glyph, kodex| Film::of(Play::from_world(room(glyph, Plan::Free), kodex), SMALL);
    let (rat, empty) = (film('r', Kodex::new(0)), film('.', Kodex::complete()));
    // An angler is left out, as it brings its water with it.
    assert!("tcuzxhyCOX".chars().all(|glyph| film(glyph, Kodex::new(0)).surface == rat.surface));
    assert!(
        "CMOX".chars().all(|glyph| film(glyph, Kodex::complete()).pixels_of(5, 2) != empty.pixels_of(5, 2))
    );
}

#[test]
fn each_terrain_has_a_look_and_a_glyph_that_nothing_else_on_the_board_has() {
    let scroll = Item::Consumable(Consumable::Scroll(Scroll::Light));
    let world = wild_situation(&["", "#@.~:&&...+#"])
        .with_level(|level| {
            (level.tipped, level.fires) = (vec![Point::new(6, 1)], vec![(Point::new(7, 1), 3)])
        })
        .with_pile(8, 1, Holder::Ground, &[scroll])
        .with_place(|place| place.corpse = Some(Corpse { at: Point::new(9, 1), items: vec![scroll] }))
        .with_place(|place| place.explored.fill(Rect::new(0, 0, 12, 3)))
        .with_hero(|hero| hero.at.x = 2);
    assert_eq!(glyphs(&Play::from_world(world, Kodex::complete()), 1), "#.@}\\0(\"~+/#");

    let tiles =
        "#.~:&+".chars().map(|glyph| Film::knowing_all(wild_situation(&["", &format!("#@{glyph}#")]), SMALL));
    assert!(all_differ(&Vec::from_iter(tiles.map(|film| film.pixels_of(2, 1)))));
}

#[test]
fn a_door_is_the_same_whatever_is_behind_it() {
    let [rock, room] = ["#@+###", "#@+~:t"].map(|row| Film::knowing_all(wild_situation(&["", row]), SMALL));
    assert!(rock.surface == room.surface && cells(&rock.play) == cells(&room.play));
}

#[test]
fn the_picture_is_the_same_whatever_terrain_is_unexplored() {
    for floor in [2, 7, 12, 17] {
        let mut world = World::begin(Dungeon::new(floor, Ruleset::Wild), None);
        (1..floor).for_each(|_| _ = world.play(Action::Cheat(Cheat::Descend)));
        let unexplored = !&world.place().explored;
        let changed = [TerrainKind::Water, TerrainKind::Chasm].map(|kind| {
            let world = world.clone().with_place(|place| {
                let landscape = place.terrain.landscape.as_mut().unwrap();
                *(if kind == TerrainKind::Water { &mut landscape.water } else { &mut landscape.chasms }) |=
                    &unexplored;
            });
            still(&Play::from_world(world, Kodex::new(0)))
        });
        assert!(
            changed == [(); 2].map(|()| still(&Play::from_world(world.clone(), Kodex::new(0)))),
            "{floor}"
        );
    }
}

#[test]
fn a_tipped_brazier_burns_what_was_previewed_and_then_the_board_rests() {
    let world = wild_situation(&["", "#......#", "#@&....#", "#......#", "#~~::+.#"]);
    let mut film = Film::knowing_all(world, SMALL);
    let previewed: Tiles = film.play.senses().spills().flat_map(|(_, tiles)| tiles).collect();
    assert_eq!(film.act(Action::Wait).after(0), None, "only fire moves");
    assert!(film.act(RIGHT).after(0).is_some());
    assert!(!previewed.is_empty() && film.renderer.timeline().sweeps[0].tiles == previewed);
    assert_eq!(film.after(REST), None);
    assert!(film.surface == Film::of(film.play.clone(), SMALL).surface);
}

#[test]
fn a_charger_and_a_hooked_hero_slide_from_where_they_were() {
    for (row, attack) in [("#@...t#", AttackKind::Charge), ("#@...a#", AttackKind::Hook)] {
        let plan = Plan::Strike(Strike { attack, from: Point::new(5, 1), to: Point::new(1, 1) });
        let world = wild_situation(&["", row])
            .with_monsters(|it| (it.asleep, it.plan, it.energy) = (false, plan, 99));
        let mut film = Film::knowing_all(world, SMALL);
        film.act(Action::Wait).after(0);
        let slide = &film.renderer.timeline().slides[0];
        let expected =
            if attack == AttackKind::Hook { (Anchor::Hero, 1, 4) } else { (Anchor::Monster(slide.to), 5, 2) };
        assert_eq!((slide.who, slide.from.x, slide.to.x), expected);
    }
}

#[test]
fn a_monster_that_goes_over_an_edge_falls_and_does_not_also_dissolve() {
    let mut film = Film::knowing_all(wild_situation(&["", "#@g:#"]), SMALL);
    film.act(RIGHT).after(0);
    assert!(film.effects().any(|it| matches!(it, Effect::Plunge { .. })));
    assert!(!film.effects().any(|it| matches!(it, Effect::Dissolve { .. })));
}

#[test]
fn every_boss_fight_comes_to_rest_in_what_a_new_renderer_paints() {
    for floor in [5, 10, 15, 20] {
        let world = in_arena(1, floor)
            .with_hero(|hero| (hero.at.x, hero.hp, hero.max_hp) = (hero.at.x + 5, 900, 900));
        let mut film = Film::knowing_all(world, SMALL);
        for _ in 0..30 {
            film.act(Action::Wait).after(0);
            film.after(120);
            assert!(
                film.renderer.timeline().sweeps.iter().all(|it| it.tiles.points().all(|at| film
                    .play
                    .senses()
                    .explored()
                    .contains(at)))
            );
        }
        assert!(film.play.senses().hero().hp < 900);
        assert_eq!(film.after(2 * REST), None);
        assert!(film.surface == Film::of(film.play.clone(), SMALL).surface, "floor {floor}");
    }
}
