use super::*;
use crate::FlipRogue;
use crate::content::{Perk, Wand};
use crate::perception::Question;
use crate::rules::situation::{Item, situation_for};
use stairwell_scene::{BotHarness, ContentKind, Phase, RunNotes};
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

const SEEDS: std::ops::Range<u64> = 0..4;

#[test]
fn every_class_plays_to_an_ending() {
    for (seed, class) in SEEDS.flat_map(|seed| Class::iter().map(move |class| (seed, class))) {
        for rules in Ruleset::iter() {
            assert!(
                run(seed, rules, class).ending.is_some(),
                "the {rules:?} {class:?} stalled on seed {seed}"
            );
        }
    }
}

#[test]
fn it_sometimes_wins() {
    for rules in Ruleset::iter() {
        assert!((0..20).any(|seed| run(seed, rules, Class::Warrior).ending == Some(Ending::Won)));
    }
}

#[test]
fn a_seed_is_always_played_alike() {
    assert_eq!(run(1, Ruleset::Wild, Class::Ranger), run(1, Ruleset::Wild, Class::Ranger));
}

#[test]
fn it_uses_every_sort_of_item() {
    let mut events = Vec::new();
    for seed in SEEDS {
        let mut run = Run::begin(seed, Ruleset::Classic, Class::Mage);
        while run.advance() {
            events.extend(run.world.events());
        }
    }
    assert!(events.contains(&Event::Ate));
    assert!(events.iter().any(|event| matches!(event, Event::Quaffed(_))));
    assert!(events.iter().any(|event| matches!(event, Event::Shattered { .. })));
    assert!(events.iter().any(|event| matches!(event, Event::Read(_))));
    assert!(events.iter().any(|event| matches!(event, Event::Zapped(_))));
    assert!(events.iter().any(|event| matches!(event, Event::Wore(_))));
}

#[test]
fn a_ranger_steps_into_line_to_shoot() {
    let mut run = Run::of(situation_for(
        Class::Ranger,
        &[
            "########", //
            "#@.....#", //
            "#.....g#", //
            "########",
        ],
    ));
    let shots = run.world.view().hero().shots;
    assert!(run.advance() && run.advance());
    assert_eq!(run.actions, [Action::Go(Dir::Down), Action::Go(Dir::Right)]);
    assert_eq!(run.world.view().hero().shots, shots - 1);
}

#[test]
fn it_charges_an_archer_however_hurt_it_is() {
    let world = situation_for(Class::Warrior, &["#########", "#..@...a#", "#########"]);
    let mut run = Run::of(world.with_hero(|hero| hero.hp = 8));
    assert!(run.advance() && run.advance() && run.advance());
    assert_eq!(run.actions, [Action::Go(Dir::Right); 3]);
}

#[test]
fn with_the_orb_it_gives_up_the_way_down_and_looks_for_the_way_up() {
    let mut run = Run::of(
        situation_for(Class::Mage, &["#####", "#@..#", "#####"]).with_hero(|hero| hero.has_orb = true),
    );
    let view = run.world.view();
    run.bot.objective = Some(Objective::Descend(view.hero().at));
    assert!(!matches!(run.bot.plan(view), Some(Objective::Descend(_))));
}

#[test]
fn with_no_known_way_to_its_objective_it_explores() {
    let mut run = Run::of(situation_for(Class::Warrior, &["#########", "#@+...#.#", "#########"]));
    run.bot.objective = Some(Objective::Descend(Point::new(7, 1)));
    assert!(run.advance());
    assert_eq!(run.actions, [Action::Go(Dir::Right)]);
}

#[test]
fn every_perk_is_taken_on_some_seed() {
    let choice = |seed, class| {
        let mut run = Run::begin(seed, Ruleset::Classic, class);
        run.bot.answer(run.world.view(), Question::Perk)
    };
    let choices: Vec<_> =
        (0..40).flat_map(|seed| Class::iter().map(move |class| choice(seed, class))).collect();
    assert!(Perk::iter().all(|perk| choices.contains(&Action::Learn(perk))));
}

#[test]
fn the_census_tells_what_appeared_from_what_mattered() {
    let mut notes = RunNotes::default();
    FlipRogue::CLASSIC.bot_run(1, 0, Some(&mut notes));
    let content = FlipRogue::CLASSIC.content();
    let count =
        |places: &BTreeSet<usize>, topic| places.iter().filter(|&&it| content[it].topic == topic).count();
    assert_eq!(count(&notes.appeared, ContentKind::Perk), Class::Warrior.stats().perks.len());
    assert!((1..=2).contains(&count(&notes.mattered, ContentKind::Perk)));
    for topic in [ContentKind::Monster, ContentKind::Item, ContentKind::Danger] {
        assert!(count(&notes.mattered, topic) > 0, "no {topic:?} mattered");
    }
    assert!(notes.mattered.is_subset(&notes.appeared));
}

#[test]
fn a_victory_found_by_rewinding_plays_straight_through() {
    let is_lost = |&seed: &u64| run(seed, Ruleset::Classic, Class::Mage).ending != Some(Ending::Won);
    let found = (0..10)
        .filter(is_lost)
        .find_map(|seed| Some((seed, find_win(seed, Ruleset::Classic, Class::Mage as usize, 100)?)));
    let (seed, actions) = found.unwrap();
    let mut world = Box::new(World::blank());
    world.begin(seed, Ruleset::Classic, Class::Mage);
    for action in actions {
        world.act(crate::replay::decode(&action).unwrap()).unwrap();
    }
    assert_eq!(world.view().ending(), Some(Ending::Won));
}

#[test]
fn notes_change_no_run_and_their_actions_replay() {
    for (harness, number) in [(FlipRogue::CLASSIC, 1), (FlipRogue::WILD, 2)] {
        let mut notes = RunNotes::default();
        let run = harness.bot_run(7, number, Some(&mut notes));
        assert_eq!(run, harness.bot_run(7, number, None));
        let mut game = harness.bot_start(7, number);
        notes.actions.iter().for_each(|action| game.apply(action).unwrap());
        let status = game.status();
        assert_eq!((status.phase, status.turn, status.floor), (Phase::Over, run.turns, run.floor));
        assert!(status.class.ends_with(run.class));
    }
}

/// The bot, in a lair whose elite is awake.
fn facing_an_elite(class: Class, map: &[&str], items: &[Item]) -> Run {
    Run::of(situation_for(class, map).newest_wild().carrying(items))
}

#[test]
fn it_leads_an_elite_over_its_bane_unhurt() {
    let mut run = facing_an_elite(Class::Warrior, &["############", "#...-..@..R#", "############"], &[]);
    let is_marked = |run: &Run| run.world.view().monsters().any(|it| it.is_marked());
    assert!((0..12).any(|_| run.advance() && is_marked(&run)));
    assert_eq!(run.world.view().hero().hp, run.world.view().hero().max_hp);
}

#[test]
fn it_zaps_an_elite_unless_it_has_forsworn_magic() {
    let zaps = |means| {
        let wand = Item::Wand { wand: Wand::Frost, charges: 3 };
        let mut run = facing_an_elite(Class::Warrior, &["#######", "#@...K#", "#######"], &[wand]);
        run.bot.pack.means = means;
        run.bot.pack.read(run.world.view());
        run.advance() && run.world.events().any(|event| event == Event::Zapped(Wand::Frost))
    };
    assert_eq!([Means::All, Means::NoMagic].map(zaps), [true, false]);
}

#[test]
fn without_magic_it_never_drinks_throws_reads_or_zaps_any() {
    let mut run = Run::begin(1, Ruleset::Wild, Class::Warrior);
    run.bot.pack.means = Means::NoMagic;
    while run.advance() {
        let is_magic = |event| {
            matches!(event, Event::Quaffed(_) | Event::Shattered { .. } | Event::Read(_) | Event::Zapped(_))
        };
        assert!(!run.world.events().any(is_magic));
    }
    assert!(run.world.view().ending().is_some() && run.world.view().deepest() >= 3);
}

#[test]
fn it_steps_out_of_an_archers_line_where_there_is_room() {
    let mut run =
        Run::of(situation_for(Class::Warrior, &["#########", "#@.....a#", "#.......#", "#########"]));
    assert!(run.advance());
    assert_eq!(run.actions, [Action::Go(Dir::Down)]);
}
