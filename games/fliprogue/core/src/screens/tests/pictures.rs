//! Each screen's dots, as text.

use super::*;
use crate::content::{Charm, Class, Missile, Potion, Scroll, Wand};
use crate::rules::situation::{Item, situation_for};
use crate::text::TOPICS;

fn ranger() -> Box<HandheldGame> {
    let map = ["###########", "#<.\"\"...--#", "#.@[..a.-~#", "#....+..8>#", "###########"];
    let items = [
        Item::Potion(Potion::Healing),
        Item::Potion(Potion::Healing),
        Item::Scroll(Scroll::Identify),
        Item::Wand { wand: Wand::Reveal, charges: 1 },
        Item::Missiles { missile: Missile::Stone, count: 12 },
        Item::charm(Charm::Fang),
    ];
    playing(
        situation_for(Class::Ranger, &map)
            .carrying(&items)
            .with_hero(|hero| (hero.hp, hero.fullness) = (16, 90)),
    )
}

#[test]
fn before_a_run() {
    let steps: [&[Press]; 7] = [
        &[],
        &[UP],
        &[DOWN, OK],
        &[DOWN, OK],
        &[DOWN, DOWN, OK],
        &[Press::LongBack, UP, UP, OK],
        &[BACK, UP, OK],
    ];
    insta::assert_snapshot!(pictures(&mut HandheldGame::new(), &steps));
}

#[test]
fn in_a_run() {
    let steps: [&[Press]; 10] = [
        &[],
        &[Press::Look, RIGHT, RIGHT, RIGHT, RIGHT],
        &[OK],
        &[BACK, BACK, BACK],
        &[OK],
        &[OK],
        &[BACK, LEFT],
        &[RIGHT, DOWN, OK, OK],
        &[BACK, OK],
        &[BACK, BACK, UP, UP, OK],
    ];
    insta::assert_snapshot!(pictures(&mut ranger(), &steps));
}

#[test]
fn at_the_turns_of_a_run() {
    let grown = situation_for(Class::Mage, &["", "#@g#"])
        .with_hero(|hero| (hero.level, hero.hp, hero.dexterity) = (3, 1, 0));
    let mut handheld = playing(grown);
    let mut all = pictures(&mut handheld, &[&[], &[OK], &[OK], &[RIGHT], &[BACK, DOWN, OK]]);
    let victor = situation_for(Class::Warrior, &["", "#@<#"])
        .with_hero(|hero| (hero.has_orb, hero.gold) = (true, 412));
    all += &pictures(&mut playing(victor), &[&[RIGHT, OK]]);
    insta::assert_snapshot!(all);
}

#[test]
fn every_page_of_help_fits() {
    let mut handheld = Box::new(HandheldGame::new());
    for topic in 0..TOPICS.len() as u8 {
        handheld.show(Screen::Topic(topic));
        let pages: Vec<_> =
            (0..handheld.pages()).map(|_| (handheld.frame(), handheld.press(DOWN)).0).collect();
        assert!(pages.len() > 1 && pages[0] != pages[1]);
    }
}
