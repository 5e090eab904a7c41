//! What the player is shown of Wild's wind-ups and terrain.

use crate::content::{Region, Ruleset, TerrainKind};
use crate::kodex::{Entry, Kodex, Rung};
use crate::rules::{Action, AttackKind, HeroEvent, MonsterEvent};
use crate::{Ground, Percept, Play};
use stairwell_deathward_rules::situation::{in_arena, wild_situation};
use stairwell_grid::{Dice, Dir, Point};
use strum::IntoEnumIterator;

#[test]
fn whoever_knows_a_bosss_tell_is_hit_only_on_a_tile_that_was_marked() {
    for region in Region::iter() {
        let world = in_arena(0, *region.floors().end()).with_monsters(|boss| boss.asleep = false);
        let world = world.with_hero(|hero| (hero.hp, hero.max_hp) = (9000, 9000));
        let (mut play, mut dice, mut hits) =
            (Play::from_world(world, Kodex::complete()), Dice::stream(0, "steps", 0), 0);
        for _ in 0..300 {
            let (from, dir) = (play.senses().hero().at, dice.choose(&Dir::ALL));
            let marked: Vec<Point> = play.senses().surroundings().perils().map(|(at, _)| at).collect();
            let can_step =
                play.senses().is_in_arena(from + dir) && play.senses().walkable().contains(from + dir);
            if play.act(if can_step { Action::Step(dir) } else { Action::Wait }).is_err() {
                break;
            }
            let has_stepped = play.percepts().contains(&Percept::Hero(HeroEvent::Stepped { from }));
            for percept in play.percepts() {
                if let Percept::Monster { who, what: MonsterEvent::Attacked { attack, .. } } = *percept
                    && who.kind.is_some_and(|kind| kind.is_boss())
                    && attack != AttackKind::Riposte
                {
                    assert!(marked.contains(&if has_stepped { from + dir } else { from }), "{percept:?}");
                    hits += 1;
                }
            }
        }
        assert!(hits > 0, "{region:?}");
    }
}

#[test]
fn without_its_tell_no_wind_up_is_shown() {
    for map in ["@..t", "@..a", "@u", "@x", "@..h", "@C"] {
        let warnings = |kodex| {
            let world = wild_situation(&[map]).with_monsters(|it| (it.asleep, it.energy) = (false, 99));
            let mut play = Play::from_world(world, kodex);
            play.act(Action::Wait).unwrap();
            let is_wind_up =
                |it: &&Percept| matches!(it, Percept::Monster { what: MonsterEvent::WoundUp(_), .. });
            (play.senses().surroundings().warnings.len(), play.percepts().iter().filter(is_wind_up).count())
        };
        let rules = Entry::all(Ruleset::Wild).filter(|entry| entry.rung() == Some(Rung::Rule));
        assert_eq!([Kodex::knowing(rules), Kodex::complete()].map(warnings), [(0, 0), (1, 1)], "{map}");
    }
}

#[test]
fn neither_ground_nor_fire_is_known_behind_a_shut_door() {
    let behind = Point::new(3, 0);
    let world = wild_situation(&["@.+.~"]).with_level(|level| level.fires.push((behind, 1)));
    let play = Play::from_world(world, Kodex::complete());
    let senses = play.senses();
    assert_eq!([Point::new(2, 0), behind].map(|at| senses.ground(at)), [Some(Ground::Door), None]);
    assert!(senses.terrain(TerrainKind::Fire).is_empty() && senses.terrain(TerrainKind::Water).is_empty());
}
