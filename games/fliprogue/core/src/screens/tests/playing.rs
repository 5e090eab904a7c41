use super::*;
use crate::content::heroes::RATION_HEALING;
use crate::content::{Charm, Class, Hazard, Potion, Scroll, Species, Trap, Wand};
use crate::rules::situation::{Item, situation, situation_for};
use crate::rules::{Action, Refusal};
use crate::screens::Aim;
use stairwell_grid::Point;

const HELD_RIGHT: Press = Press::Held(Dir::Right);

#[test]
fn a_held_direction_walks_and_strikes_once() {
    let mut handheld = playing(situation(&["", "#@...o#"]).with_monsters(|ogre| ogre.asleep = false));
    handheld.presses(&[RIGHT, HELD_RIGHT, HELD_RIGHT, HELD_RIGHT, HELD_RIGHT, HELD_RIGHT]);
    let turn = handheld.view().turn();
    assert!(handheld.view().monsters().all(|ogre| ogre.hp >= 10));
    assert_eq!(handheld.presses(&[HELD_RIGHT]).action, None);
    assert_eq!(handheld.presses(&[RIGHT]).action, Some(Action::Go(Dir::Right)));
    assert!(handheld.view().turn() > turn);
}

#[test]
fn a_held_direction_stops_when_a_monster_comes_into_view() {
    let mut handheld = playing(situation(&["", "#@..........g#"]));
    handheld.press(RIGHT);
    (0..8).for_each(|_| _ = handheld.press(HELD_RIGHT));
    assert_eq!((handheld.view().hero().at.x, handheld.view().monsters().count()), (4, 1));
}

#[test]
fn look_names_what_is_known_and_opens_a_monsters_card() {
    let mut handheld = playing(situation(&["", "#@.a#."]));
    handheld.press(Press::LongOk);
    let seen = [RIGHT, RIGHT, RIGHT, RIGHT].map(|press| {
        handheld.press(press);
        handheld.prompt(Aim::Look).to_string()
    });
    assert_eq!([&seen[1], &seen[3]], ["S.Archer", "Unexplored"]);
    handheld.presses(&[LEFT, LEFT, OK]);
    assert_eq!((&handheld.heading()[..], &handheld.text()[0][..]), ("Skeleton Archer", "HP 5/5  Dmg 2"));
    handheld.presses(&[BACK, LEFT, OK]);
    assert_eq!((handheld.screen, handheld.view().turn()), (Screen::Play, 0));
}

#[test]
fn look_names_a_known_trap_a_key_or_stairs_under_whatever_covers_them() {
    let world = situation(&["@,>r"]).wild().with_monsters(|rat| rat.at.x = 1);
    let world =
        world.with_item(0, 0, Item::Key).with_trap(1, 0, Trap::Snare, true).with_item(2, 0, Item::Ration);
    let mut handheld = playing(world.with_hazard(2, 0, Hazard::Marsh, 3));
    let seen = [Press::Look, RIGHT, RIGHT].map(|press| (handheld.press(press), handheld.prompt(Aim::Look)).1);
    assert_eq!(
        seen.map(|line| line.to_string()),
        ["You. Key", "Rat. Snare", "Ration. Stairs down. Marsh gas"]
    );
}

#[test]
fn an_empty_wand_says_so_without_being_aimed() {
    let mut handheld =
        playing(situation(&["", "#@.#"]).carrying(&[Item::Wand { wand: Wand::Fire, charges: 0 }]));
    handheld.presses(&[Press::Inventory, OK, OK]);
    assert_eq!((handheld.screen, &handheld.log_at(0)[..]), (Screen::Play, "No charges."));
}

#[test]
fn the_map_names_its_way_out_unless_that_would_cover_the_floor() {
    let hint = |map: &[&str]| {
        let (mut handheld, mut bare) = (playing(situation(map)), Frame::BLANK);
        handheld.press(Press::Map);
        crate::art::floor_map(&mut bare, handheld.view());
        handheld.frame() != bare
    };
    assert!(hint(&["", "#@.#"]));
    assert!(!hint(&[&[""; 29][..], &["#@.#"]].concat()));
}

#[test]
fn the_cursor_stays_in_the_view() {
    let mut handheld = playing(situation(&["", "#@.#"]));
    handheld.press(Press::Look);
    (0..30).for_each(|_| _ = handheld.presses(&[HELD_RIGHT, RIGHT, DOWN]));
    assert_eq!(handheld.cursor, Point::new(20, 7));
}

#[test]
fn aiming_a_scroll_never_names_it_and_back_cancels_for_free() {
    let prompts = [Scroll::Blink, Scroll::FireBloom, Scroll::Fear].map(|scroll| {
        let mut handheld = playing(situation(&["", "#@..#"]).carrying(&[Item::Scroll(scroll)]));
        let before = handheld.world.digest();
        handheld.presses(&[Press::Inventory, OK, OK]);
        let prompt = handheld.frame();
        handheld.press(BACK);
        assert_eq!((handheld.screen, handheld.world.digest()), (Screen::Play, before));
        prompt.to_text()
    });
    assert!(prompts[0] == prompts[1] && prompts[1] == prompts[2]);
}

/// Where the cursor starts for the first thing in the pack.
fn first_aim(world: Box<World>) -> (i16, i16) {
    let mut handheld = playing(world);
    handheld.presses(&[Press::Inventory, OK]);
    let verb =
        ["Throw", "Zap", "Read"].into_iter().find(|verb| handheld.labels().contains(&verb.to_string()));
    handheld.pick(verb.unwrap());
    assert!(matches!(handheld.screen, Screen::Cursor(_)));
    (handheld.cursor.x, handheld.cursor.y)
}

#[test]
fn aiming_starts_on_the_nearest_monster_that_is_on_the_screen_or_else_on_the_hero() {
    let aim =
        |map: &[&str]| first_aim(situation(map).carrying(&[Item::Wand { wand: Wand::Fire, charges: 1 }]));
    assert_eq!(aim(&["k...@..g"]), (7, 0));
    assert_eq!(aim(&["k...@.L."]), (0, 0));
    assert_eq!(aim(&[".@#k"]), (1, 0));
    assert_eq!(aim(&["@", ".", ".", ".", ".", ".", ".", ".", "k"]), (0, 0));
}

#[test]
fn what_is_known_to_be_of_no_use_against_a_monster_starts_on_the_hero() {
    let wand = |wand| Item::Wand { wand, charges: 1 };
    // The column when it is unknown, and when it is known.
    for (item, columns) in [
        (Item::Potion(Potion::Venom), [3, 3]),
        (Item::Potion(Potion::Healing), [3, 0]),
        (Item::Scroll(Scroll::Fear), [3, 3]),
        (Item::Scroll(Scroll::Blink), [3, 0]),
        (wand(Wand::Blink), [0, 0]),
        (wand(Wand::Reveal), [0, 0]),
    ] {
        let world = || situation(&["@..k"]).carrying(&[item]);
        assert_eq!([world(), world().identifying(&[item])].map(|it| first_aim(it).0), columns, "{item:?}");
    }
}

fn at_table(fullness: u8, hp: u8) -> Box<HandheldGame> {
    playing(situation(&["@"]).with_hero(|hero| (hero.fullness, hero.hp) = (fullness, hp)))
}

#[test]
fn eating_again_and_again_spends_a_ration_only_while_hungry() {
    let by_menu = [BACK, DOWN, OK];
    for presses in [&[Press::Eat][..], &by_menu] {
        for (fullness, hp, left) in
            [(240, 24, 3), (128, 24, 3), (127, 24, 2), (0, 24, 2), (240, 5, 3), (0, 5, 2)]
        {
            let mut handheld = at_table(fullness, hp);
            handheld.presses(&presses.repeat(3));
            assert_eq!(handheld.view().hero().rations, left, "fullness {fullness}, {hp} HP, {presses:?}");
        }
    }
    let mut handheld = at_table(240, 24);
    handheld.press(Press::Eat);
    assert_eq!((handheld.screen, &handheld.log_at(0)[..]), (Screen::Play, "Not hungry."));
}

#[test]
fn a_hurt_hero_who_is_not_hungry_is_asked_and_may_eat_to_heal() {
    let mut handheld = at_table(240, 5);
    handheld.press(Press::Eat);
    handheld.frame();
    assert_eq!(handheld.text(), [format!("A ration heals {RATION_HEALING} HP.")]);
    handheld.presses(&[OK, Press::Eat]);
    handheld.pick("Eat (3)");
    assert_eq!(
        (handheld.screen, handheld.view().hero().hp, handheld.view().hero().rations),
        (Screen::Play, 8, 2)
    );
}

#[test]
fn a_new_charm_opens_its_actions() {
    let mut handheld = playing(situation(&["", "#@.#"]).with_item(2, 1, Item::charm(Charm::Cinder)));
    assert!(handheld.press(RIGHT).surprise);
    assert_eq!(handheld.labels(), ["Wear", "Drop"]);
    handheld.presses(&[OK, Press::Inventory, OK]);
    assert_eq!(handheld.pick("Take off").refusal, Some(Refusal::Clings));
    assert_eq!(handheld.log_at(0), "It clings.");
}

#[test]
fn a_potion_known_to_harm_is_offered_for_throwing_first() {
    let mut handheld = playing(situation(&["", "#@..#"]).carrying(&[Item::Potion(Potion::Frost); 2]));
    handheld.presses(&[Press::Inventory, OK]);
    assert_eq!((handheld.labels(), handheld.row), (vec!["Quaff".into(), "Throw".into(), "Drop".into()], 0));
    handheld.presses(&[OK, Press::Inventory, OK]);
    assert_eq!(handheld.row, 1);
}

#[test]
fn a_chest_under_a_full_pack_says_why_and_stays_closed() {
    let mut handheld = playing(situation(&["", "#@[#"]).carrying(&[Item::Potion(Potion::Healing); 20]));
    assert_eq!(handheld.presses(&[RIGHT, OK]).refusal, Some(Refusal::PackFull));
    assert_eq!(handheld.screen, Screen::Play);
    handheld.world.assert_looks_like(&["####", "#@[#"]);
}

#[test]
fn a_perk_is_previewed_and_cannot_be_put_off() {
    let start = situation_for(Class::Mage, &["", "#@.w#"]).with_hero(|hero| (hero.level, hero.xp) = (2, 25));
    let mut handheld = playing(start);
    assert!(handheld.press(RIGHT).surprise);
    handheld.presses(&[BACK, Press::Inventory, Press::Eat, Press::LongBack, OK]);
    handheld.pick("Veil");
    handheld.press(BACK);
    assert_eq!((handheld.screen, handheld.row), (Screen::Perks, 4));
    handheld.presses(&[OK, OK]);
    assert_eq!((handheld.screen, handheld.view().hero().perks.count_ones()), (Screen::Play, 1));
}

#[test]
fn a_death_is_scored_once_and_ok_starts_the_same_class_again() {
    let start = situation_for(Class::Ranger, &["", "#@D#"])
        .with_hero(|hero| (hero.hp, hero.gold, hero.dexterity) = (1, 37, 0));
    let mut handheld = playing(start);
    let death = handheld.press(OK);
    assert!(death.surprise && death.profile_changed);
    assert_eq!((handheld.condition(), &handheld.heading()[..]), ("KILLED", "Game Over"));
    handheld.presses(&[RIGHT, Press::Eat]);
    assert!(handheld.press(OK).began);
    assert_eq!(handheld.view().hero().class, Class::Ranger);
    let [entry] = handheld.scores[0].entries() else { panic!("one score") };
    assert!(
        entry.gold == 37
            && entry.text.ends_with(&format!("Killed by {}.", crate::text::species(Species::Dragonling)))
    );
}

#[test]
fn a_victory_is_scored_with_its_one_phrase() {
    let mut handheld = playing(situation(&["", "#@<#"]).with_hero(|hero| hero.has_orb = true));
    handheld.presses(&[RIGHT, OK]);
    assert_eq!(&handheld.heading()[..], "Victory!");
    assert_eq!(&handheld.scores[0].entries()[0].text[..], "Home with the Orb.");
}

#[test]
fn the_perk_list_opens_on_a_perk_that_is_not_owned() {
    for (owned, row) in [(0, 1), (1, 0)] {
        let mut world = situation(&["@"]).with_hero(|hero| hero.level = 6);
        world.play(Action::Learn(Class::Warrior.stats().perks[owned]));
        let handheld = playing(world);
        assert_eq!((handheld.screen, handheld.row), (Screen::Perks, row));
    }
}

#[test]
fn sand_puddles_and_ice_are_named_as_they_are_entered_and_stop_no_walk() {
    for (map, phrase) in [("#@::.#", "Soft sand."), ("#@--.#", "A puddle."), ("#@_#", "Slick ice.")] {
        let mut handheld = playing(situation(&["", map]));
        handheld.press(RIGHT);
        assert_eq!((handheld.log_at(0).as_str(), handheld.has_stopped), (phrase, false));
        handheld.press(HELD_RIGHT);
        assert_eq!(handheld.log_at(0), "");
    }
}

#[test]
fn a_rest_says_so_just_when_it_heals() {
    let mut handheld = playing(situation(&["@"]).with_hero(|hero| hero.hp -= 2));
    for _ in 0..9 {
        let before = handheld.view().hero().hp;
        handheld.press(OK);
        let has_healed = handheld.view().hero().hp > before;
        assert_eq!(handheld.log_at(0), if has_healed { "You rest. +1 HP." } else { "You wait." });
    }
    assert_eq!(handheld.view().hero().hp, handheld.view().hero().max_hp);
}

#[test]
fn an_arrow_on_the_edge_points_at_a_monster_that_is_in_sight_but_off_the_screen() {
    let shaft = |top, bottom| {
        let mut map = ["#.#"; 17];
        (map[1], map[8], map[15]) = (top, "#@#", bottom);
        let frame = playing(situation(&map)).frame();
        // The widest row of each arrow, in the first and the last row of tiles.
        [11, 53].map(|y| (6..12).all(|x| frame.is_ink(x, y)))
    };
    assert_eq!(shaft("#.#", "#.#"), [false, false]);
    assert_eq!(shaft("#r#", "#.#"), [true, false]);
    assert_eq!(shaft("#.#", "#r#"), [false, true]);
}

#[test]
fn a_charms_card_says_what_back_does_and_back_does_it() {
    let charm = Item::Charm { charm: Charm::Dew, cursed: false };
    let mut handheld = playing(situation(&["@."]).with_item(1, 0, charm));
    handheld.press(RIGHT);
    assert_eq!(handheld.footer()[0], "Back stows it");
    handheld.frame();
    handheld.press(BACK);
    assert_eq!((handheld.screen, handheld.view().rows().count()), (Screen::Play, 1));
}
