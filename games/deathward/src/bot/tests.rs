use super::*;
use crate::content::Ruleset;
use crate::content::{Consumable, Gear, MonsterKind, STARTING_HP, Scroll, Trap};
use crate::kodex::{Entry, Kodex, Lore, Rung, Teacher};
use crate::perception::Threat;
use stairwell_deathward_rules::situation::{seeds, situation, wild_situation};
use stairwell_deathward_rules::{Corpse, Item, Monster, Piece};
use stairwell_grid::{Dir, Point};
use stairwell_scene::BotMemory;
use std::collections::BTreeSet;
use strum::VariantArray;

/// A monster has wound up at the hero, whose Kodex holds these rungs about it.
fn facing_a_wind_up(map: &[&str], kind: MonsterKind, rungs: &[Rung]) -> Play {
    let world = situation(map).with_monsters(|monster| monster.energy = ACTION - 1);
    let mut play =
        Play::from_world(world, Kodex::knowing(rungs.iter().map(|&rung| Entry::Monster(kind, rung))));
    play.act(Action::Wait).unwrap();
    play
}

fn wounds_after(turns: u32, mut play: Play) -> u16 {
    let mut bot = Bot::default();
    (0..turns).for_each(|_| play.act(bot.choose(&play)).unwrap());
    play.senses().hero().max_hp - play.senses().hero().hp
}

#[test]
fn it_steps_off_a_smash_only_when_it_knows_the_tell() {
    let map = [
        "#######", //
        "#.....#", //
        "#..@B.#", //
        "#.....#", //
        "#######",
    ];
    assert_eq!(wounds_after(2, facing_a_wind_up(&map, MonsterKind::Brute, &[Rung::Rule, Rung::Tell])), 0);
    assert_ne!(wounds_after(2, facing_a_wind_up(&map, MonsterKind::Brute, &[Rung::Rule])), 0);
}

#[test]
fn it_leaves_a_spitters_line_unhurt_only_when_it_knows_the_spitter() {
    let map = [
        "########", //
        "#......#", //
        "#.@..s.#", //
        "#......#", //
        "########",
    ];
    assert_eq!(wounds_after(1, facing_a_wind_up(&map, MonsterKind::Spitter, &[Rung::Rule, Rung::Tell])), 0);
    assert_ne!(wounds_after(1, facing_a_wind_up(&map, MonsterKind::Spitter, &[])), 0);
}

#[test]
fn one_wound_from_afar_moves_it_out_of_a_strangers_reach() {
    let map = [
        "########", //
        "#.@...s#", //
        "########",
    ];
    let (mut play, mut bot) = (Play::from_world(situation(&map), Kodex::new(0)), Bot::default());
    while play.senses().hero().hp == STARTING_HP {
        assert_eq!(bot.choose(&play), Action::Wait);
        play.act(Action::Wait).unwrap();
    }
    assert_eq!(bot.choose(&play), Action::Step(Dir::Left));
}

#[test]
fn it_walks_away_from_a_fight_that_would_kill_it() {
    let map = [
        "############", //
        "#k.@......>#", //
        "############",
    ];
    let world = situation(&map).with_hero(|hero| hero.hp = 5);
    let (mut play, mut bot) = (Play::from_world(world, Kodex::complete()), Bot::default());
    assert!(play_floor(&mut play, |play| bot.choose(play), |_, _| {}));
    assert_eq!((play.senses().floor(), play.senses().hero().hp), (2, 5));
}

#[test]
fn it_stands_behind_a_pit_only_when_it_knows_the_counter() {
    let map = [
        "##########", //
        "#....@...#", //
        "#k...2...#", //
        "#........#", //
        "##########",
    ];
    let first_choice = |rungs: &[Rung]| {
        let world = situation(&map).with_place(|place| place.marked = 1);
        let kodex = Kodex::knowing(rungs.iter().map(|&rung| Entry::Trap(Trap::Pit, rung)));
        Bot::default().choose(&Play::from_world(world, kodex))
    };
    assert_eq!(first_choice(&[Rung::Rule, Rung::Counter]), Action::Step(Dir::DownRight));
    assert_eq!(first_choice(&[Rung::Rule]), Action::Wait);
}

#[test]
fn it_leaves_a_mimic_alone_only_when_it_sees_it_breathe() {
    let first_choice =
        |kodex| Bot::default().choose(&Play::from_world(situation(&["#####", "#m@>#", "#####"]), kodex));
    assert_eq!(first_choice(Kodex::complete()), Action::Step(Dir::Right));
    assert_eq!(first_choice(Kodex::new(0)), Action::Step(Dir::Left));
}

#[test]
fn it_recovers_its_corpse_before_it_takes_the_stairs() {
    let corpse = Corpse { at: Point::new(1, 1), items: vec![Item::Piece(Piece::plain(Gear::SteelSword))] };
    let world = situation(&["#######", "#...@>#", "#######"]).with_place(|place| place.corpse = Some(corpse));
    let (mut play, mut bot) = (Play::from_world(world, Kodex::new(0)), Bot::default());
    assert!(play_floor(&mut play, |play| bot.choose(play), |_, _| {}));
    assert!(play.senses().hero().wears(Gear::SteelSword));
}

#[test]
fn it_does_not_read_banishment_at_the_warden_alone() {
    let first_choice = |row| {
        let world = situation(&["", row]).carrying(&[Consumable::Scroll(Scroll::Banishment)]);
        let world = world.with_hero(|hero| hero.hp = 3).with_monsters(|monster| monster.asleep = false);
        Bot::default().choose(&Play::from_world(world, Kodex::complete()))
    };
    assert_eq!(first_choice("#k@W#"), Action::Use(0));
    assert_ne!(first_choice("#@W#"), Action::Use(0));
}

#[test]
fn it_never_stalls_in_a_first_life_or_a_later_one() {
    for (seed, memory) in (0..).zip(BotMemory::VARIANTS.iter().copied()) {
        let mut lives = Lives::new(Ruleset::Classic, seed, memory);
        assert!((0..4).all(|_| lives.live(|_, _| {}).end != BotEnd::Stalled), "{memory:?}");
    }
}

/// On this seed the way to a sleeping golem leads out of sight of it, and the way onward back into sight.
#[test]
fn it_gives_up_on_a_sleeper_of_the_last_floor_that_it_never_gets_nearer_to() {
    let played = run(&mut Play::new(105_795, Ruleset::Classic, Kodex::complete()), |_, _| {});
    assert_eq!((played.floor, played.end != BotEnd::Stalled), (20, true));
}

#[test]
fn the_same_game_is_played_the_same_way() {
    let played = || run(&mut Play::new(7, Ruleset::Classic, Kodex::complete()), |_, _| {});
    assert_eq!(played(), played());
}

/// Wounds that the bot takes from one monster in a room, with the whole Kodex or with all but its tell and counter.
fn wounds_from(kind: MonsterKind, knows_tell: bool) -> u16 {
    let map = [
        "#########", //
        "#.......#", //
        "#.......#", //
        "#..@..r.#", //
        "#.......#", //
        "#.......#", //
        "#########",
    ];
    let world = wild_situation(&map).with_monsters(|it| *it = Monster::new(kind, it.at));
    let kodex =
        if knows_tell { Kodex::complete() } else { Kodex::knowing([Entry::Monster(kind, Rung::Rule)]) };
    let mut play = Play::from_world(
        world.with_hero(|hero| (hero.hp, hero.max_hp) = (500, 500)).wearing(Gear::SteelSword),
        kodex,
    );
    let mut bot = Bot::default();
    while play.senses().kodex().all_kills() == 0 && play.senses().turn() < 100 {
        play.act(bot.choose(&play)).unwrap();
    }
    assert!(!knows_tell || play.senses().kodex().all_kills() == 1, "{kind:?} lives");
    500 - play.senses().hero().hp
}

#[test]
fn a_tell_spares_it_wounds_from_each_of_wilds_strikers() {
    for kind in [
        MonsterKind::Sexton,
        MonsterKind::Stoker,
        MonsterKind::Turnkey,
        MonsterKind::Puffball,
        MonsterKind::Tusker,
    ] {
        assert!(wounds_from(kind, true) < wounds_from(kind, false), "{kind:?}");
    }
}

#[test]
fn it_tips_a_brazier_over_an_enemy_only_when_it_knows_the_rule() {
    let first_choice = |kodex| {
        let world = wild_situation(&["", "#.......#", "#.@&.k..#", "#.......#"]);
        Bot::default().choose(&Play::from_world(world, kodex))
    };
    assert_eq!(first_choice(Kodex::complete()), Action::Step(Dir::Right));
    assert_ne!(first_choice(Kodex::new(0)), Action::Step(Dir::Right));
}

#[test]
fn it_strikes_first_at_the_enemy_with_a_drop_behind_it() {
    let world = wild_situation(&["", "#k@k:#"]).with_monsters(|it| it.hp -= u16::from(it.at.x == 1));
    assert_eq!(Bot::default().choose(&Play::from_world(world, Kodex::complete())), Action::Step(Dir::Right));
}

#[test]
fn it_never_stalls_under_wild_whatever_it_knows() {
    for (seed, memory) in (0..).zip(BotMemory::VARIANTS.iter().copied()) {
        let mut lives = Lives::new(Ruleset::Wild, seed, memory);
        assert!((0..4).all(|_| lives.live(|_, _| {}).end != BotEnd::Stalled), "{memory:?}");
    }
}

#[test]
fn bosses_kill_it_at_least_twice_as_often_without_their_tells() {
    let fights = Vec::from_iter((0..12).flat_map(|seed| Trial::of(seed).boss_fights));
    let (with, without) = (
        fights.iter().filter(|it| it.is_lost).count(),
        fights.iter().filter(|it| it.is_lost_without_tell).count(),
    );
    assert!(with > 0 && without >= 2 * with, "{with} against {without}");
}

#[test]
fn in_real_wild_lives_a_death_teaches_only_about_the_killer_and_no_lesson_comes_twice() {
    for seed in 0..seeds(6) {
        let (mut lives, mut learned) = (Lives::new(Ruleset::Wild, seed, BotMemory::Learns), BTreeSet::new());
        let mut check = |play: &Play| {
            for lesson in play.percepts().iter().filter_map(Percept::lesson) {
                assert!(!lesson.is_new || learned.insert(lesson.entry), "seed {seed}: {lesson:?} again");
                let Some(Fate::Died(killer)) =
                    play.senses().fate().filter(|_| lesson.teacher == Teacher::Death)
                else {
                    continue;
                };
                let is_about_killer = match lesson.entry {
                    Entry::Monster(kind, _) => {
                        [Threat::Monster, Threat::Minion].map(|it| it(Some(kind))).contains(&killer)
                    }
                    Entry::Trap(trap, _) => killer == Threat::Trap(Some(trap)),
                    Entry::Terrain(kind, _) => killer == Threat::Terrain(kind),
                    other => other == Entry::Lore(Lore::Death),
                };
                assert!(is_about_killer, "seed {seed}: {lesson:?} from {killer:?}");
            }
        };
        (0..3).for_each(|_| _ = lives.live(|_, play| check(play)));
        assert!(learned.contains(&Entry::Lore(Lore::Death)), "seed {seed}");
    }
}
