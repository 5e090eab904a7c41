use super::*;
use crate::content::{Gear, Kind};
use crate::kodex::{Entry, Kodex, Rung};
use crate::rules::situation::situation;
use crate::rules::{Corpse, Item, Piece};
use stairwell_grid::{Dir, Point};
use stairwell_scene::Mind;

/// A monster has wound up at the hero, whose Kodex holds these rungs about it.
fn facing_a_wind_up(map: &[&str], kind: Kind, rungs: &[Rung]) -> Play {
    let world = situation(map).with_monsters(|monster| monster.energy = ACTION - 1);
    let mut play = Play::of(world, Kodex::knowing(rungs.iter().map(|&rung| Entry::Monster(kind, rung))));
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
    assert_eq!(wounds_after(2, facing_a_wind_up(&map, Kind::Brute, &[Rung::Rule, Rung::Tell])), 0);
    assert_ne!(wounds_after(2, facing_a_wind_up(&map, Kind::Brute, &[Rung::Rule])), 0);
}

#[test]
fn it_leaves_a_spitters_line_only_when_it_knows_the_tell() {
    let map = [
        "########", //
        "#......#", //
        "#.@..s.#", //
        "#......#", //
        "########",
    ];
    assert_eq!(wounds_after(1, facing_a_wind_up(&map, Kind::Spitter, &[Rung::Rule, Rung::Tell])), 0);
    assert_ne!(wounds_after(1, facing_a_wind_up(&map, Kind::Spitter, &[])), 0);
}

#[test]
fn it_leaves_a_mimic_alone_only_when_it_sees_it_breathe() {
    let first_choice =
        |kodex| Bot::default().choose(&Play::of(situation(&["#####", "#m@>#", "#####"]), kodex));
    assert_eq!(first_choice(Kodex::complete()), Action::Step(Dir::Right));
    assert_eq!(first_choice(Kodex::new(0)), Action::Step(Dir::Left));
}

#[test]
fn it_recovers_its_corpse_before_it_takes_the_stairs() {
    let corpse = Corpse { at: Point::new(1, 1), items: vec![Item::Piece(Piece::plain(Gear::SteelSword))] };
    let world = situation(&["#######", "#...@>#", "#######"]).with_place(|place| place.corpse = Some(corpse));
    let (mut play, mut bot) = (Play::of(world, Kodex::new(0)), Bot::default());
    assert!(play_floor(&mut play, |play| bot.choose(play), |_, _| {}));
    assert!(play.senses().hero().wears(Gear::SteelSword));
}

#[test]
fn it_never_stalls_in_a_first_life_or_a_later_one() {
    for (seed, mind) in (0..).zip(Mind::ALL) {
        assert_eq!(Lives::new(seed, mind).take(4).find(|played| played.fate.is_none()), None, "{mind:?}");
    }
}

#[test]
fn the_same_game_is_played_the_same_way() {
    let played = || run(&mut Play::new(7, Kodex::complete()), |_, _| {});
    assert_eq!(played(), played());
}
