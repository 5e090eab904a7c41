use super::*;
use crate::content::{Consumable, Effect, Gear, Potion, Scroll};
use crate::kodex::Entry;
use stairwell_deathward_rules::situation::situation;
use stairwell_deathward_rules::{Holder, Item, Piece};
use stairwell_scene::{Dir, Input, Point};

const HEALING: Consumable = Consumable::Potion(Potion::Healing);
const VENOM: Consumable = Consumable::Potion(Potion::Venom);

fn at(screens: &Screens) -> (i16, i16) {
    (screens.senses().hero().at.x, screens.senses().hero().at.y)
}

fn hall() -> World {
    situation(&[
        "",
        "#.......#",
        "#.......#",
        "#.......#",
        "#...@...#",
        "#.......#",
        "#.......#",
        "#.......#",
    ])
}

/// Holds Right until the walk stops, and gives the column reached.
fn walk(world: World) -> i16 {
    let mut screens = blind(world);
    (0..20).find(|&step| screens.input(Input::Step(Dir::Right), step > 0).stop).unwrap();
    at(&screens).0
}

#[test]
fn letters_and_the_numpad_go_all_eight_ways_and_with_shift_leap_them() {
    let ways = [
        ("w", 8, 0, -1),
        ("e", 9, 1, -1),
        ("d", 6, 1, 0),
        ("c", 3, 1, 1),
        ("s", 2, 0, 1),
        ("z", 1, -1, 1),
        ("a", 4, -1, 0),
        ("q", 7, -1, -1),
    ];
    for (letter, digit, x, y) in ways {
        for key in [letter.to_owned(), format!("Numpad{digit}")] {
            for (keys, reach) in [(key.clone(), 1), (format!("Shift+{key}"), 3), (format!("v {key}"), 3)] {
                let mut screens = blind(hall().wearing(Gear::BootsOfBlinking));
                screens.keys(&keys);
                assert_eq!(at(&screens), (4 + reach * x, 4 + reach * y), "{keys}");
            }
        }
    }
}

#[test]
fn without_the_boots_shift_changes_nothing() {
    let mut screens = blind(hall());
    screens.keys("Shift+d");
    assert_eq!(at(&screens), (5, 4));
}

#[test]
fn a_held_walk_stops_for_whatever_deserves_a_fresh_press() {
    let corridor = || situation(&["", "#@.....#"]);
    assert_eq!(walk(corridor()), 6);
    assert_eq!(walk(corridor().with_pile(4, 1, Holder::Ground, &[Item::Gold(1)])), 4);
    assert_eq!(walk(situation(&["", "#@..4..#"]).with_place(|place| place.marked = 1)), 3);
    assert_eq!(walk(situation(&["", "#@..1..#"])), 4);
    assert_eq!(walk(situation(&["", "#@..........g#"])), 4);
    assert_eq!(walk(situation(&["", "#@..V#"])), 3);
}

#[test]
fn a_held_walk_never_attacks() {
    let mut screens = blind(situation(&["", "#@r#"]));
    assert_eq!(screens.input(Input::Step(Dir::Right), true).action, None);
}

#[test]
fn a_number_takes_loot_underfoot_and_elsewhere_uses_the_pack() {
    let mut screens = blind(situation(&["", "#@.#"]).with_pile(
        1,
        1,
        Holder::Chest,
        &[Item::Gold(9), Item::Consumable(VENOM)],
    ));
    assert!(text_of(&screens.scene().panels[0]).contains("9 gold"));
    screens.keys("2 d 1");
    assert!(screens.senses().hero().is(Effect::Poisoned) && screens.senses().hero().gold == 0);
}

#[test]
fn on_loot_a_number_with_shift_uses_a_slot_and_the_slots_and_the_legend_say_so() {
    let world =
        situation(&["", "#@#"]).carrying(&[HEALING]).with_pile(1, 1, Holder::Ground, &[Item::Gold(1)]);
    for key in ["Shift+1", "!"] {
        let mut screens = blind(world.clone());
        let (scene, shifted) = (screens.scene(), crate::screens::Verb::ShiftedNumber.with(0));
        assert_eq!(scene.slots[0].shortcut, Some(shifted));
        assert!(scene.legend.hints.iter().any(|hint| hint.label == "use" && hint.inputs.contains(&shifted)));
        screens.keys(key);
        assert_eq!((screens.senses().pack()[0], screens.senses().loot().count()), (None, 1), "{key}");
    }
}

#[test]
fn any_potion_coats_but_only_a_known_bad_one_is_offered() {
    let world = situation(&["", "#@#"]).carrying(&[VENOM]);
    let (mut unknowing, knowing) =
        (blind(world.clone()), playing(world, Kodex::knowing([Entry::Consumable(VENOM)])));
    assert!(knowing.offers("Coat") && !unknowing.offers("Coat"));
    unknowing.keys("x 1");
    assert_eq!(unknowing.senses().coat().map(|coat| coat.1), Some(8));
}

#[test]
fn in_the_pack_a_number_uses_one_even_on_loot_and_with_shift_drops_the_stack() {
    let mut screens = blind(situation(&["", "#@#"]).carrying(&[HEALING; 4]).with_hero(|hero| hero.hp = 1));
    screens.keys("Tab @");
    assert_eq!((screens.senses().loot().count(), screens.senses().hero().hp), (1, 1));
    screens.keys("i 1");
    assert!(screens.senses().loot().count() == 1 && screens.senses().hero().hp > 10);
    screens.keys("i Enter ArrowDown Enter");
    assert_eq!((screens.senses().loot().count(), screens.senses().pack()[0].unwrap().count), (2, 1));
}

#[test]
fn the_legend_and_the_slots_say_that_a_digit_uses_a_slot_only_where_it_does() {
    let world =
        situation(&["", "#.@V#"]).carrying(&[HEALING]).with_pile(1, 1, Holder::Ground, &[Item::Gold(1)]);
    for keys in ["Space", "i", "a", "a i", "i Enter", "d", "k", "l"] {
        let mut screens = blind(world.clone());
        screens.keys(keys);
        let scene = screens.scene();
        screens.keys("1");
        let was_used = screens.senses().pack()[0].is_none();
        let one = crate::screens::Verb::Number.with(0);
        let is_in_legend =
            scene.legend.hints.iter().any(|hint| hint.label == "use" && hint.inputs.contains(&one));
        assert_eq!((is_in_legend, scene.slots[0].shortcut == Some(one)), (was_used, was_used), "{keys}");
    }
}

#[test]
fn the_log_says_what_take_all_left_whether_or_not_it_took_anything() {
    let pile = [Item::Gold(5), Item::Piece(Piece::plain(Gear::BoneSword)), Item::Consumable(VENOM)];
    let world = situation(&["", "#@#"]).wearing(Gear::SteelSword).carrying(&[HEALING; 18]);
    let mut screens = playing(world.with_pile(1, 1, Holder::Chest, &pile), Kodex::complete());
    let left = ["You leave a Potion of Venom, for lack of room.", "You leave the Bone Sword."];
    screens.keys("g");
    assert_eq!(screens.messages()[..3], [left[0], left[1], "You take 5 gold."]);
    screens.keys("g");
    assert_eq!(
        screens.messages()[..3],
        ["Nothing here is a plain gain. Choose from the list.", left[0], left[1]]
    );
    assert_eq!(screens.senses().turn(), 1);
}

#[test]
fn banishment_never_offers_the_warden_whether_or_not_it_is_known() {
    for kodex in [Kodex::new(0), Kodex::complete()] {
        let world = situation(&["", "#k..@.W#"]).carrying(&[Consumable::Scroll(Scroll::Banishment); 2]);
        let mut screens = playing(world, kodex);
        let rows = |screens: &Screens| screens.scene().card.unwrap().choices().count();
        screens.keys("1 2");
        assert_eq!(rows(&screens), 2);
        screens.keys("1");
        assert!(screens.senses().monsters().iter().map(|monster| monster.at.x > 4).eq([true]));
        screens.keys("1 1");
        assert_eq!(rows(&screens), 1);
        screens.keys("Enter");
        assert_eq!((screens.senses().pack()[0].unwrap().count, screens.senses().turn()), (1, 1));
    }
}

#[test]
fn the_vendor_sells_by_number_and_buys_with_shift() {
    let stocked =
        situation(&["", "#@V#"]).with_level(|level| level.vendor.as_mut().unwrap().stock = vec![HEALING]);
    let mut screens = blind(stocked.carrying(&[VENOM]).with_hero(|hero| hero.gold = 20));
    screens.keys("d 1");
    assert!(
        screens
            .card_text()
            .contains(crate::text::refusal(stairwell_deathward_rules::Refusal::TooPoor).unwrap())
    );
    screens.keys("Shift+1 1 Escape");
    assert_eq!((screens.senses().hero().gold, screens.senses().turn(), screens.screen), (2, 0, Screen::Play));
}

#[test]
fn teleports_cursor_says_where_it_can_land() {
    let mut screens = blind(situation(&["", "#@..#"]).carrying(&[Consumable::Scroll(Scroll::Teleport)]));
    screens.keys("1 w Enter");
    assert_eq!(screens.view().cursor.map(|cursor| cursor.is_valid), Some(false));
    screens.keys("c d Enter");
    assert_eq!((at(&screens), screens.screen), ((3, 1), Screen::Play));
}

#[test]
fn a_lesson_stays_beside_play_until_the_next_move() {
    let mut screens = blind(situation(&["", "#@.#"]).carrying(&[HEALING]));
    screens.keys("1");
    assert!(screens.scene().card.is_none() && text_of(&screens.scene().panels[0]).contains("Healing"));
    screens.keys("k");
    assert!(
        screens
            .scene()
            .card
            .unwrap()
            .tabs()
            .any(|tab| tab.selected && tab.label == "Potions" && tab.badge == "1/18")
    );
    screens.keys("k d");
    assert_eq!(screens.scene().panels, []);
}

#[test]
fn a_click_steps_toward_its_tile_and_on_the_player_does_what_is_underfoot() {
    let mut screens = blind(hall().with_pile(5, 5, Holder::Ground, &[Item::Gold(7)]));
    screens.input(Input::Point(Point::new(7, 7)), false);
    screens.input(Input::Point(Point::new(5, 5)), false);
    assert_eq!((at(&screens), screens.senses().hero().gold), ((5, 5), 7));
}

#[test]
fn whatever_a_key_does_in_play_a_button_offers() {
    let screens = blind(
        situation(&["", "#@#"])
            .wearing(Gear::BootsOfBlinking)
            .with_place(|place| place.terrain.stairs = Some(Point::new(1, 1))),
    );
    for label in ["Up-left", "Wait", "Descend", "Pack", "Leap", "Kodex", "Log", "Guide", "Map", "Empty"] {
        assert!(screens.offers(label) || screens.extras().iter().any(|it| it.label == label), "{label}");
    }
}

#[test]
fn the_vendor_does_not_take_an_earlier_refusal_for_its_own() {
    let mut screens = blind(situation(&["", "#@V#"]));
    screens.keys("g d");
    assert!(!screens.card_text().contains("nothing here"));
}

#[test]
fn a_huge_pile_shares_rows_and_pages_so_that_a_digit_reaches_all_of_it() {
    let potions = [Item::Consumable(HEALING); 300];
    let pile: Vec<Item> = potions.into_iter().chain((1..=20).map(Item::Gold)).collect();
    let mut screens = blind(situation(&["", "#@.#"]).with_pile(1, 1, Holder::Ground, &pile));
    let panel = |screens: &Screens| text_of(&screens.scene().panels[0]);
    assert_eq!(screens.scene().panels[0].choices().count(), 8);
    assert!(panel(&screens).contains("×300") && panel(&screens).contains("page 1 of 4"));
    screens.keys("9 9 9 3 2");
    assert_eq!((screens.senses().hero().gold, screens.senses().turn()), (20 + 19, 2));
    screens.choose("More");
    screens.keys("9 d a");
    assert!(panel(&screens).contains("page 1 of 4"));
}

#[test]
fn the_map_shows_the_whole_floor_and_clicks_and_travel_follow_it() {
    let far = Point::new(50, 30);
    let open = |place: &mut stairwell_deathward_rules::Place| {
        place.terrain.open.fill(stairwell_grid::Rect::around(far, 1))
    };
    let mut screens = blind(hall().with_place(open).with_hero(|hero| hero.at = far));
    let board = |screens: &Screens| screens.scene().board.map(|it| (it.width, it.height, it.player.unwrap()));
    screens.keys("p");
    assert_eq!((board(&screens), screens.known().unwrap().origin), (Some((64, 40, far)), Point::default()));
    screens.input(Input::Point(Point::new(49, 30)), false);
    screens.keys("Escape");
    assert_eq!((at(&screens), board(&screens)), ((49, 30), Some((36, 18, Point::new(21, 9)))));
}
