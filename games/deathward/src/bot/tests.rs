use super::*;
use crate::content::Ruleset;
use crate::content::{Consumable, Gear, MonsterKind, STARTING_HP, Scroll, Trap};
use crate::kodex::{Entry, Kodex, Rung};
use stairwell_deathward_rules::situation::situation;
use stairwell_deathward_rules::{Corpse, Item, Piece};
use stairwell_grid::{Dir, Point};
use stairwell_scene::BotMemory;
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
        let mut lives = Lives::new(seed, memory);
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
