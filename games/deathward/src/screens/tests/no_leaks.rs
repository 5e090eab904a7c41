//! Nothing unknown shows in pixels, cells, the monster list, looks, the log, cards, sounds or the known floor.

use super::never_power::{press_any, wizard_under};
use super::*;
use crate::content::{Consumable, MonsterKind, Potion, Scroll, Trap};
use crate::kodex::{Entry, Rung};
use crate::perception::Thing;
use crate::text;
use stairwell_deathward_rules::situation::situation;
use stairwell_deathward_rules::{Holder, Item, Monster, Plan};
use stairwell_grid::Dice;
use stairwell_scene::{CellKind, KnownFloor, Point, Scene, Surface, Viewport};
use strum::IntoEnumIterator;

/// A Scene and its Outcome, two frames, the known floor, and a look at each tile.
type Shown = (Scene, Outcome, [Surface; 2], Option<KnownFloor>, Vec<String>);

/// All that the app is given, over these keys.
fn shown(world: World, keys: &str) -> Vec<Shown> {
    let mut screens = blind(world);
    let frame = |(key, second): (&str, u64)| {
        let outcome = screens.keys(key);
        let pixels = [0, 120].map(|later: u64| {
            let mut surface = Surface::default();
            screens.paint(&mut surface, Viewport::new(360, 240, 1.0), second * 1000 + later);
            surface
        });
        let looks = stairwell_grid::Rect::new(0, 0, 8, 4).points().map(|at| screens.look(at)).collect();
        (screens.scene(), outcome, pixels, screens.known(), looks)
    };
    keys.split(' ').zip(0..).map(frame).collect()
}

fn beside(kind: MonsterKind) -> World {
    let stunned = |monster: &mut Monster| {
        *monster = Monster { masked: false, ..Monster::new(kind, monster.at) };
        monster.timers[crate::content::Affliction::Stunned as usize] = 9;
    };
    situation(&["", "#@...r#"]).with_monsters(stunned)
}

#[test]
fn every_unknown_monster_looks_and_reads_the_same() {
    let rat = shown(beside(MonsterKind::AngryRat), "Space d k l");
    for kind in MonsterKind::iter() {
        assert!(shown(beside(kind), "Space d k l") == rat, "{kind:?}");
    }
    assert!(rat[0].0.board.as_ref().unwrap().lines().any(|line| line.contains("@...?")));
    let [monster] = &rat[0].0.monsters[..] else { panic!("one monster is in view") };
    assert_eq!((monster.name, monster.health, monster.max_health, monster.intent), (None, None, None, None));
    assert_eq!((monster.glyph, &*monster.description), ('?', "something"));
}

/// Each kind gets one action, in which it carries out `plan`. Sanctuary keeps its damage out of it.
fn about_to(kind: MonsterKind, x: i16, plan: Plan) -> World {
    let energy = crate::content::ACTION - kind.breed().speed;
    let ready =
        Monster { masked: false, asleep: false, plan, energy, ..Monster::new(kind, Point::new(x, 1)) };
    situation(&["", "#@...r#", "#.....#"])
        .with_monsters(|monster| *monster = ready)
        .with_hero(|hero| hero.timers[crate::content::Effect::Sanctuary as usize] = 9)
}

#[test]
fn an_unknown_monsters_attack_shows_what_it_did_and_nothing_of_who_did_it() {
    let line = Plan::Line(Dir::Left);
    for (x, plan, hit, miss) in [
        (2, Plan::Smash(Point::new(1, 1)), "Something smashes you", "Something breaks the floor"),
        (5, line, "Something spits bile over you", "Something wastes its bile"),
        (5, Plan::Gaze, "Something fixes its gaze on you", "Something fixes its gaze on you"),
        (5, Plan::Ray, "Something turns a ray on you", "Something turns a ray on you"),
    ] {
        for (key, words) in [("Space", hit), ("s", miss)] {
            let rat = shown(about_to(MonsterKind::AngryRat, x, plan), key);
            assert!(rat[0].0.log.iter().any(|line| line.text.starts_with(words)), "{:?}", rat[0].0.log);
            for kind in MonsterKind::iter() {
                // Its line is a lance, which anyone can tell from bile.
                let is_lance = kind == MonsterKind::Warden && plan == line;
                let other = shown(about_to(kind, x, plan), key);
                assert_eq!(other != rat, is_lance, "{kind:?}, {plan:?}, {key}");
                assert!(other[0].0.monsters == rat[0].0.monsters && other[0].0.board == rat[0].0.board);
                assert_eq!(other[0].0.log.iter().any(|line| line.text.contains("lance")), is_lance);
            }
        }
    }
}

#[test]
fn an_unknown_monsters_wild_wind_up_shows_nothing_and_its_strike_nothing_of_who_made_it() {
    use crate::content::AttackKind::{Charge, Coals, Hook, Reap, Wave};
    for (attack, x) in [(Charge, 5), (Hook, 5), (Coals, 5), (Wave, 4), (Reap, 2)] {
        let plan =
            Plan::Strike(crate::rules::Strike { attack, from: Point::new(x, 1), to: Point::new(1, 1) });
        assert!(
            blind(about_to(MonsterKind::Tusker, x, plan)).scene()
                == blind(about_to(MonsterKind::Tusker, x, Plan::Free)).scene()
        );
        let rat = shown(about_to(MonsterKind::AngryRat, x, plan), "Space");
        for kind in [MonsterKind::Tusker, MonsterKind::Sexton, MonsterKind::Stoker, MonsterKind::Cellarer] {
            assert!(shown(about_to(kind, x, plan), "Space") == rat, "{kind:?}, {attack:?}");
        }
    }
}

#[test]
fn bile_that_misses_flies_past_a_mimic_as_past_a_chest() {
    let aim = |it: &mut Monster| {
        if !it.masked {
            (it.asleep, it.plan, it.energy) = (false, Plan::Line(Dir::Left), 99);
        }
    };
    let world = |row| situation(&["", row, "#.@...#"]).with_monsters(aim);
    let chest = world("#....s#").with_pile(3, 1, Holder::Chest, &[Item::Gold(5)]);
    let mimic = shown(world("#..m.s#"), "Space");
    assert!(mimic[0].0.log.iter().any(|line| line.text.contains("bile")));
    assert!(mimic == shown(chest, "Space"));
}

#[test]
fn a_monsters_health_and_intent_stay_hidden_until_its_tell() {
    let scene = |rungs: &[Rung], hp, plan| {
        let world =
            situation(&["", "#@B#"]).with_monsters(|it| (it.asleep, it.hp, it.plan) = (false, hp, plan));
        let known = rungs.iter().map(|&rung| Entry::Monster(MonsterKind::Brute, rung));
        let screens = playing(world, Kodex::knowing(known));
        (screens.scene(), screens.look(Point::new(2, 1)))
    };
    for rungs in [&[][..], &[Rung::Rule], &[Rung::Rule, Rung::Tell]] {
        let idle = scene(rungs, 26, Plan::Free);
        for other in [scene(rungs, 3, Plan::Free), scene(rungs, 26, Plan::Smash(Point::new(1, 1)))] {
            assert_eq!(other != idle, rungs.contains(&Rung::Tell), "{rungs:?}");
        }
    }
}

#[test]
fn a_monsters_afflictions_stay_out_of_its_forecast_until_its_tell() {
    let shown = |turns| {
        let world = situation(&["", "#@B#"]).with_monsters(|it| it.timers.fill(turns));
        let screens = playing(world, Kodex::knowing([Entry::Monster(MonsterKind::Brute, Rung::Rule)]));
        (screens.scene(), screens.look(Point::new(2, 1)))
    };
    assert!(shown(0) == shown(5));
}

#[test]
fn until_its_tell_a_mimic_is_a_chest_in_sight_in_memory_and_to_magic() {
    const DETECT: Consumable = Consumable::Scroll(Scroll::DetectTreasure);
    const BANISH: Consumable = Consumable::Scroll(Scroll::Banishment);
    const TELEPORT: Consumable = Consumable::Scroll(Scroll::Teleport);
    let keys = "Space d f a 2 Escape 3 d d Escape s s 1";
    let mimics = situation(&["", "#@.m#m#", "#.#####", "#.#####"]).carrying(&[DETECT, BANISH, TELEPORT]);
    let chests =
        [3, 5].into_iter().fold(mimics.clone().with_level(|level| level.monsters.clear()), |world, x| {
            world.with_pile(x, 1, Holder::Chest, &[Item::Gold(5)])
        });
    let mimics = shown(mimics, keys);
    assert!(mimics == shown(chests, keys));
    assert!(mimics.iter().all(|(scene, ..)| scene.monsters.is_empty()));
}

#[test]
fn an_unsprung_trap_is_clean_floor_even_to_one_who_floats_over_it() {
    let floating = |map| situation(&["", map]).carrying(&[Consumable::Potion(Potion::Levitation)]);
    assert!(shown(floating("#@12.5#"), "1 d d d") == shown(floating("#@....#"), "1 d d d"));
}

#[test]
fn a_held_walk_stops_before_a_mimic_as_before_a_chest() {
    let mimic = situation(&["", "#@.m#"]);
    let chest = situation(&["", "#@..#"]).with_pile(3, 1, Holder::Chest, &[Item::Gold(5)]);
    for mut screens in [blind(mimic), blind(chest)] {
        (0..3).for_each(|_| _ = screens.input(Input::Step(Dir::Right), true));
        assert_eq!((screens.senses().hero().at, screens.senses().turn()), (Point::new(2, 1), 1));
    }
}

fn all_text(screens: &Screens, scene: &Scene) -> String {
    let cards = scene.card.iter().chain(&scene.panels).map(text_of);
    let cells = scene.board.iter().flat_map(|board| {
        let area = stairwell_grid::Rect::new(
            board.origin.x,
            board.origin.y,
            board.width as i16,
            board.height as i16,
        );
        area.points().zip(&board.cells)
    });
    let is_plain = |kind| matches!(kind, CellKind::Unseen | CellKind::Wall | CellKind::Floor);
    let looks = cells.filter(|(_, cell)| !is_plain(cell.kind)).map(|(at, _)| screens.look(at));
    let monsters =
        scene.monsters.iter().map(|it| format!("{} {}", it.name.unwrap_or_default(), it.description));
    let listings = scene.monsters.iter().filter_map(|it| it.listing.as_ref());
    let monsters = monsters.chain(listings.map(|it| format!("{} {} {}", it.heading, it.state, it.forecast)));
    let stats = scene.stats.iter().map(|stat| &stat.value);
    let slots = scene.slots.iter().map(|slot| &slot.detail);
    let banner = scene.banner.iter().flat_map(|banner| [&banner.heading, &banner.text]);
    let log = scene.log.iter().map(|line| &line.text).chain(banner);

    let others = stats
        .chain(slots)
        .chain(log)
        .chain(&scene.underfoot)
        .chain(&scene.prompt)
        .map(|text| text.to_string());
    cards.chain(looks).chain(monsters).chain(others).collect::<Vec<_>>().join("\n").to_lowercase()
}

/// The names of all that is not known.
fn secrets(kodex: &Kodex, ruleset: Ruleset) -> Vec<String> {
    let kinds = ruleset
        .monsters()
        .filter(|&kind| !kodex.knows(Entry::Monster(kind, Rung::Rule)))
        .map(|kind| text::kind(kind).to_owned());
    let traps = Trap::iter()
        .filter(|&trap| !kodex.knows(Entry::Trap(trap, Rung::Rule)))
        .map(|trap| text::trap(trap).to_owned());
    let identities = Consumable::all().filter(|&kind| !kodex.knows(Entry::Consumable(kind))).map(|kind| {
        text::thing(match kind {
            Consumable::Potion(potion) => Thing::Potion { look: 0, kind: Some(potion) },
            Consumable::Scroll(scroll) => Thing::Scroll { look: 0, kind: Some(scroll) },
        })
    });
    kinds.chain(traps).chain(identities).map(|name| name.to_lowercase()).collect()
}

#[test]
fn in_long_play_nothing_is_named_before_it_is_known() {
    for (ruleset, seed) in Ruleset::iter().flat_map(|it| (0..seeds(5)).map(move |seed| (it, seed))) {
        let (mut screens, mut dice) =
            (wizard_under(ruleset, seed, Kodex::new(seed)), Dice::stream(seed, "keys", 1));
        for press in 0..700 {
            press_any(&mut [&mut screens], &mut dice);
            let (scene, kodex) = (screens.scene(), screens.senses().kodex());
            // The name of a piece of gear is plain to see, and these two hold a monster's.
            let text =
                all_text(&screens, &scene).replace("wraithsilk", "").replace("stone golem's chest", "");
            let names = |secret: &&String| {
                text.match_indices(secret.as_str()).any(|(at, _)| !text[..at].ends_with(char::is_alphabetic))
            };
            let leak = secrets(kodex, ruleset).iter().find(names).cloned();
            assert_eq!(leak, None, "seed {seed}, press {press}:\n{text}");
            let known = MonsterKind::iter().filter(|&kind| kodex.knows(Entry::Monster(kind, Rung::Rule)));
            let letters: Vec<char> = known
                .map(|kind| crate::art::Sprite::Creature(crate::art::Creature::Monster(kind)).glyph().0)
                .collect();
            let cells = scene.board.iter().flat_map(|board| &board.cells).map(|cell| cell.glyph);
            let mut glyphs = cells.chain(scene.monsters.iter().map(|monster| monster.glyph));
            assert!(
                glyphs.all(|glyph| !glyph.is_alphabetic() || letters.contains(&glyph)),
                "seed {seed}, press {press}"
            );
        }
    }
}
