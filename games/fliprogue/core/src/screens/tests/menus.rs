use super::*;
use crate::content::{Missile, Potion, Scroll, Wand};
use crate::rules::situation::{Item, situation};
use crate::screens::Tab;

#[test]
fn the_title_leads_to_a_run_and_back_exits() {
    let mut handheld = Box::new(HandheldGame::new());
    assert_eq!(handheld.labels(), ["New game", "High Scores", "Help", "Sound: On"]);
    assert!(handheld.press(BACK).exits);
    handheld.press(OK);
    assert_eq!(handheld.labels(), ["Classic", "Wild"]);
    handheld.press(OK);
    assert_eq!(handheld.labels(), ["Warrior", "Ranger", "Mage"]);
    assert!(handheld.presses(&[UP, OK]).began);
    assert_eq!(handheld.view().hero().shots, 7);
}

#[test]
fn left_right_and_ok_each_toggle_the_sound() {
    let mut handheld = Box::new(HandheldGame::new());
    handheld.press(UP);
    for (press, sound) in [(LEFT, false), (RIGHT, true), (OK, false)] {
        assert!(handheld.press(press).profile_changed);
        assert_eq!(handheld.sound, sound);
    }
}

#[test]
fn lists_take_only_fresh_presses_and_pages_do_not_wrap() {
    let mut handheld = Box::new(HandheldGame::new());
    handheld.presses(&[DOWN, Press::Held(Dir::Down), Press::Held(Dir::Down)]);
    assert_eq!(handheld.row, 1);
    handheld.presses(&[DOWN, OK, OK, UP]);
    assert_eq!((handheld.screen, handheld.row), (Screen::Topic(0), 0));
    handheld.presses(&[DOWN; 9]);
    assert!(handheld.row > 0 && handheld.row + 1 == handheld.pages());
}

#[test]
fn leaving_for_the_title_keeps_the_run_and_a_new_one_asks_first() {
    let mut handheld = playing(situation(&["", "#@.#"]));
    handheld.presses(&[RIGHT, Press::LongBack]);
    handheld.pick("New game");
    handheld.press(OK);
    assert_eq!((handheld.screen, handheld.view().turn()), (Screen::Play, 1));
    handheld.press(BACK);
    handheld.pick("Quit to title");
    handheld.pick("Continue");
    handheld.press(BACK);
    handheld.pick("New run");
    assert!(handheld.pick("Give it up").began);
    assert_eq!((handheld.view().turn(), handheld.scores[0].entries().len()), (0, 0));
}

#[test]
fn tabs_cycle_and_each_holds_its_own_sort() {
    let healing = Item::Potion(Potion::Healing);
    let wand = Item::Wand { wand: Wand::Fire, charges: 1 };
    let darts = Item::Missiles { missile: Missile::Dart, count: 5 };
    let mut handheld = playing(situation(&["", "#@#"]).carrying(&[
        healing,
        wand,
        Item::Scroll(Scroll::Call),
        darts,
        healing,
    ]));
    handheld.press(BACK);
    handheld.pick("Inventory");
    assert!(handheld.labels()[0].ends_with(" (2)"));
    let rows = [(); 5].map(|()| (handheld.labels().len(), handheld.press(RIGHT)).0);
    assert_eq!((rows, handheld.screen), ([4, 1, 1, 1, 1], Screen::Inventory(Tab::All)));
    handheld.presses(&[LEFT, LEFT]);
    assert_eq!(handheld.labels(), ["Wand Fire (1/3)"]);
    handheld.press(OK);
    assert_eq!(handheld.labels(), ["Zap", "Drop"]);
}

#[test]
fn eating_from_the_menu_takes_no_turn() {
    let mut handheld = playing(situation(&["", "#@#"]).with_hero(|hero| hero.fullness = 100));
    handheld.press(BACK);
    assert_eq!(handheld.text(), ["S6 I3 D3", "Fx: none"]);
    handheld.pick("Eat (3)");
    assert_eq!(
        (handheld.view().hero().rations, handheld.view().turn(), handheld.screen),
        (2, 0, Screen::Play)
    );
}
