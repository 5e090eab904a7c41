//! The attack key, the row of buttons, and prompts.

use super::*;
use crate::content::{Consumable, Potion, Scroll};
use crate::screens::Verb;
use stairwell_deathward_rules::situation::situation;
use stairwell_deathward_rules::{Holder, Item};
use stairwell_scene::Point;

fn row(screens: &Screens) -> Vec<String> {
    screens.scene().controls[1].buttons().iter().map(|button| button.label.to_string()).collect()
}

#[test]
fn it_strikes_in_reading_order_until_another_is_struck() {
    for kodex in [Kodex::new(0), Kodex::complete()] {
        let world =
            situation(&["", "#..B#", "#.@.#", "#B..#"]).with_hero(|it| (it.hp, it.max_hp) = (500, 500));
        let mut screens = playing(world, kodex);
        let struck =
            ["f", "z", "f", "Space f"].map(|keys| (screens.keys(keys), screens.last_struck.unwrap()).1);
        assert_eq!(struck, [Point::new(3, 1), Point::new(1, 3), Point::new(1, 3), Point::new(1, 3)]);
    }
}

#[test]
fn with_no_monster_beside_it_takes_no_turn_and_says_so_even_beside_a_mimic() {
    for map in ["#@.k#", "#@m#", "#@V#"] {
        let mut screens = playing(situation(&["", map]), Kodex::complete());
        assert!(!screens.offers("Attack") && screens.keys("f").action.is_none(), "{map}");
        assert_eq!(screens.messages()[0], "There is nothing beside you to attack.");
    }
}

#[test]
fn it_does_not_repeat_while_held() {
    let mut screens = blind(situation(&["", "#@B#"]));
    assert_eq!(screens.input(Verb::Attack.input(), true).action, None);
    assert!(screens.choose("Attack").action.is_some());
}

#[test]
fn the_row_keeps_five_places_and_what_gives_way_is_in_the_menu() {
    assert_eq!(row(&blind(situation(&["", "#@#"]))), ["Pack", "Kodex", "Log", "Guide", "Map"]);
    let crowded = situation(&["", "#@k#"])
        .wearing(Gear::BootsOfBlinking)
        .carrying(&[Consumable::Potion(Potion::Venom)])
        .with_pile(1, 1, Holder::Ground, &[Item::Gold(1)])
        .with_place(|place| place.terrain.stairs = Some(Point::new(1, 1)));
    let screens = playing(crowded, Kodex::complete());
    assert_eq!(row(&screens), ["Pack", "Kodex", "Attack", "Descend", "Map"]);
    let menu = screens.extras().into_iter().map(|button| button.label);
    assert!(menu.take(5).eq(["Log", "Take", "Leap", "Coat", "Guide"]));
}

#[test]
fn a_prompt_is_one_line_with_a_button_to_cancel_and_no_panel_covers_the_board() {
    const LONGEST: usize = 42;
    let world = situation(&["", "#@.#"]).carrying(&[Consumable::Scroll(Scroll::Teleport)]).with_pile(
        1,
        1,
        Holder::Ground,
        &[Item::Gold(1)],
    );
    let mut prompts = Vec::new();
    for keys in ["x", "v", "!", "! d", "! w"] {
        let mut screens = blind(world.clone());
        screens.keys(keys);
        let scene = screens.scene();
        let prompt = scene.prompt.unwrap();
        assert!(scene.panels.is_empty() && prompt.len() <= LONGEST && !prompts.contains(&prompt), "{prompt}");
        prompts.push(prompt);
        screens.choose("Cancel");
        assert_eq!((screens.screen, screens.scene().prompt), (Screen::Play, None), "{keys}");
    }
}
