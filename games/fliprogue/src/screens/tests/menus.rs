use super::*;
use crate::content::{Missile, Potion, Scroll, Wand};
use crate::rules::situation::{Item, situation};
use crate::screens::Tab;

#[test]
fn the_title_leads_to_a_run_and_back_exits() {
    let mut pocket = Box::new(HandheldGame::new());
    assert_eq!(pocket.labels(), ["New game", "High Scores", "Help", "Sound: On"]);
    assert!(pocket.press(BACK).exits);
    pocket.press(OK);
    assert_eq!(pocket.labels(), ["Classic", "Wild"]);
    pocket.press(OK);
    assert_eq!(pocket.labels(), ["Warrior", "Ranger", "Mage"]);
    assert!(pocket.presses(&[UP, OK]).began);
    assert_eq!(pocket.view().hero().shots, 7);
}

#[test]
fn left_right_and_ok_each_toggle_the_sound() {
    let mut pocket = Box::new(HandheldGame::new());
    pocket.press(UP);
    for (press, sound) in [(LEFT, false), (RIGHT, true), (OK, false)] {
        assert!(pocket.press(press).profile_changed);
        assert_eq!(pocket.sound, sound);
    }
}

#[test]
fn lists_take_only_fresh_presses_and_pages_do_not_wrap() {
    let mut pocket = Box::new(HandheldGame::new());
    pocket.presses(&[DOWN, Press::Held(Dir::Down), Press::Held(Dir::Down)]);
    assert_eq!(pocket.row, 1);
    pocket.presses(&[DOWN, OK, OK, UP]);
    assert_eq!((pocket.screen, pocket.row), (Screen::Topic(0), 0));
    pocket.presses(&[DOWN; 9]);
    assert!(pocket.row > 0 && pocket.row + 1 == pocket.pages());
}

#[test]
fn leaving_for_the_title_keeps_the_run_and_a_new_one_asks_first() {
    let mut pocket = playing(situation(&["", "#@.#"]));
    pocket.presses(&[RIGHT, Press::LongBack]);
    pocket.pick("New game");
    pocket.press(OK);
    assert_eq!((pocket.screen, pocket.view().turn()), (Screen::Play, 1));
    pocket.press(BACK);
    pocket.pick("Quit to title");
    pocket.pick("Continue");
    pocket.press(BACK);
    pocket.pick("New run");
    assert!(pocket.pick("Give it up").began);
    assert_eq!((pocket.view().turn(), pocket.scores[0].entries().len()), (0, 0));
}

#[test]
fn tabs_cycle_and_each_holds_its_own_sort() {
    let healing = Item::Potion(Potion::Healing);
    let wand = Item::Wand { wand: Wand::Fire, charges: 1 };
    let darts = Item::Missiles { missile: Missile::Dart, count: 5 };
    let mut pocket = playing(situation(&["", "#@#"]).carrying(&[
        healing,
        wand,
        Item::Scroll(Scroll::Call),
        darts,
        healing,
    ]));
    pocket.press(BACK);
    pocket.pick("Inventory");
    assert!(pocket.labels()[0].ends_with(" (2)"));
    let rows = [(); 5].map(|()| (pocket.labels().len(), pocket.press(RIGHT)).0);
    assert_eq!((rows, pocket.screen), ([4, 1, 1, 1, 1], Screen::Inventory(Tab::All)));
    pocket.presses(&[LEFT, LEFT]);
    assert_eq!(pocket.labels(), ["Wand Fire (1/3)"]);
    pocket.press(OK);
    assert_eq!(pocket.labels(), ["Zap", "Drop"]);
}

#[test]
fn eating_from_the_menu_takes_no_turn() {
    let mut pocket = playing(situation(&["", "#@#"]).with_hero(|hero| hero.fullness = 100));
    pocket.press(BACK);
    assert_eq!(pocket.text(), ["S6 I3 D3", "Fx: none"]);
    pocket.pick("Eat (3)");
    assert_eq!((pocket.view().hero().rations, pocket.view().turn(), pocket.screen), (2, 0, Screen::Play));
}
