//! What the desktop adds around the little screen: figures in the log, the minimap, taps on rows, and throwing again.

use super::{begun, choose, playing, reopened};
use crate::content::{Class, Missile, Potion, Ruleset, Wand};
use crate::replay;
use crate::rules::situation::{Item, situation};
use crate::rules::{Action, Place, World};
use crate::save::{self, Extras};
use crate::screens::{RETHROW, Throw};
use crate::{FlipRogue, art};
use stairwell_scene::{Dir, Game, GameFactory, Input, MapMark, Point, StartOptions, Surface, Viewport};

const DARTS: Item = Item::Missiles { missile: Missile::Dart, count: 3 };

/// At one pixel a dot, once all motion is over.
fn dots(game: &mut dyn Game) -> Surface {
    let mut surface = Surface::default();
    for now in [0, 60_000] {
        game.paint(&mut surface, Viewport::new(128, 64, 1.0), now);
    }
    surface
}

fn tap(game: &mut dyn Game, x: i32, y: i32) {
    let input = dots(game).target_at(x, y).expect("something is there to press");
    game.input(input, false);
}

fn heading(game: &dyn Game) -> String {
    game.scene().card.map(|card| card.heading.into()).unwrap_or_default()
}

fn messages(game: &dyn Game) -> Vec<String> {
    game.log().into_iter().rev().map(|line| line.text.into()).collect()
}

fn throw(game: &mut dyn Game, x: i16, y: i16) {
    game.apply(&replay::encode(Action::Aim(Place(0), Point::new(x, y)))).unwrap();
}

fn rethrow(game: &mut dyn Game) -> Option<Action> {
    replay::decode(&game.input(RETHROW, false).action?)
}

#[test]
fn the_logs_figures_are_the_health_that_was_lost() {
    let mut game = playing(situation(&["@o"]).with_hero(|hero| (hero.hp, hero.max_hp) = (90, 90)));
    let health = |game: &crate::game::DesktopGame| {
        let view = game.view().unwrap();
        [view.monsters().next().map_or(0, |ogre| ogre.hp), view.hero().hp]
    };
    let mut told = Vec::new();
    while health(&game)[0] > 0 {
        let (before, lines) = (health(&game), game.log().len());
        game.input(Input::Step(Dir::Right), false);
        let [dealt, taken] = [0, 1].map(|who| before[who].saturating_sub(health(&game)[who]));
        told = messages(&game).split_off(lines);
        let total = |start| -> u8 {
            told.iter()
                .filter_map(|line| line.strip_prefix(start)?.strip_suffix('.')?.parse::<u8>().ok())
                .sum()
        };
        assert_eq!(total("Ogre hits you for "), taken, "{told:?}");
        assert_eq!(total("You hit Ogre for "), if dealt < before[0] { dealt } else { 0 }, "{told:?}");
    }
    assert_eq!(told[0], "Ogre takes 4 and dies.");
}

#[test]
fn the_little_screens_line_survives_a_resume() {
    let mut game = begun(1.into(), "Warrior");
    choose(game.as_mut(), "Eat");
    let bottom_row = |game: &mut dyn Game| dots(game).rgba()[57 * 128 * 4..].to_vec();
    let shown = bottom_row(game.as_mut());
    assert!(shown.chunks(4).any(|pixel| pixel[0] != art::BACKLIGHT.0));
    assert_eq!(bottom_row(reopened(game.as_ref(), false).as_mut()), shown);
}

#[test]
fn the_minimap_holds_what_is_known_and_no_more() {
    let game = playing(situation(&["#######", "#@.r>#.#", "#######"]));
    let minimap = game.minimap().unwrap();
    let known = minimap.area.points().zip(&minimap.ground).filter_map(|(at, ground)| ground.and(Some(at)));
    assert!(known.eq(game.view().unwrap().explored().points()));
    let marks = Vec::from_iter(minimap.marks.iter().map(|&(at, mark, _)| (at.x, mark)));
    assert_eq!(marks, [(4, MapMark::StairsDown), (3, MapMark::Monster), (1, MapMark::Player)]);
    assert_eq!(FlipRogue::CLASSIC.open(StartOptions::at_title(1.into())).unwrap().minimap(), None);
}

#[test]
fn the_cursors_mark_lies_in_the_target_of_its_row_on_every_list() {
    let check = |game: &mut dyn Game| {
        let rows = game.scene().card.unwrap().choices().count();
        for _ in 0..rows.min(3) {
            let before = dots(game);
            game.input(Input::Step(Dir::Down), false);
            let (after, card) = (dots(game), game.scene().card.unwrap());
            let chosen = card.choices().find(|choice| choice.selected).unwrap().input;
            let (area, _) = after.targets.iter().find(|target| target.1 == chosen).unwrap();
            let is_new_ink =
                |x, y| after.pixel(x, y) != art::BACKLIGHT && before.pixel(x, y) == art::BACKLIGHT;
            let middle = (area.y + area.height / 2) as u32;
            assert!((0..64).any(|x| is_new_ink(x, middle)), "{} has no mark at {area:?}", card.heading);
        }
    };
    let mut game = FlipRogue::CLASSIC.open(StartOptions::at_title(1.into())).unwrap();
    for label in ["New game", "Classic", "Mage"] {
        check(game.as_mut());
        choose(game.as_mut(), label);
    }
    let mut game = playing(situation(&["@"]).carrying(&[DARTS, Item::Potion(Potion::Smoke)]));
    for label in ["Back", "Inventory"] {
        choose(&mut game, label);
        check(&mut game);
    }
    game.input(Input::Confirm, false);
    check(&mut game);
    check(&mut playing(situation(&["@"]).with_hero(|hero| hero.level = 3)));
}

#[test]
fn tabs_and_the_word_back_are_tapped() {
    let mut game = playing(situation(&["@"]).carrying(&[DARTS]));
    choose(&mut game, "Inventory");
    tap(&mut game, 110, 18);
    assert!(game.scene().card.unwrap().tabs().last().unwrap().selected);
    tap(&mut game, 60, 48);
    assert!(heading(&game).contains("Darts"), "{}", heading(&game));
    tap(&mut game, 10, 48);
    assert_eq!(heading(&game), "Inventory");
}

#[test]
fn a_chests_row_is_read_at_the_first_tap_and_taken_at_the_second() {
    let mut game = playing(situation(&["@["]));
    game.input(Input::Confirm, false);
    tap(&mut game, 60, 31);
    assert_eq!(game.scene().card.unwrap().choices().position(|choice| choice.selected), Some(1));
    tap(&mut game, 60, 31);
    assert_eq!(heading(&game), "");
}

#[test]
fn a_throw_is_repeated_at_the_nearest_monster_until_none_is_left() {
    let mut game = playing(situation(&["@......o"]).carrying(&[DARTS]));
    assert_eq!((rethrow(&mut game), messages(&game)), (None, vec!["Nothing thrown yet.".into()]));
    assert!(game.scene().buttons().all(|button| button.input != RETHROW));
    throw(&mut game, 7, 0);
    for _ in 0..2 {
        let ogre = game.scene().monsters[0].at;
        let action = choose(&mut game, "Throw").action.unwrap();
        assert_eq!(replay::decode(&action), Some(Action::Aim(Place(0), ogre)));
    }
    assert_eq!((rethrow(&mut game), game.handheld.log_line()), (None, "None left to throw."));
}

#[test]
fn the_last_throw_is_saved() {
    let mut world = Box::new(World::blank());
    world.begin(1, Ruleset::Classic, Class::Warrior);
    for last in [Throw::Missile(Missile::Dart), Throw::Wand(Wand::Blink), Throw::Potion(Potion::Venom)] {
        let saved = save::write(&world, "", &Extras { last_throw: Some(last), ..Extras::new(1.into()) });
        assert_eq!(
            save::read(&saved, &mut Box::<crate::HandheldGame>::default()).unwrap().last_throw,
            Some(last)
        );
    }
}

#[test]
fn a_potion_a_wand_of_blink_and_a_sleeper_each_wait_for_a_second_press() {
    let (blink, venom) = (Item::Wand { wand: Wand::Blink, charges: 2 }, Item::Potion(Potion::Venom));
    for (pack, asleep) in [(&[venom, venom][..], false), (&[blink], false), (&[DARTS], true)] {
        let world = situation(&["@......o", "........"]).with_monsters(|ogre| ogre.asleep = asleep);
        let mut game = playing(world.carrying(pack));
        throw(&mut game, 2, 1);
        assert_eq!(rethrow(&mut game), None, "{pack:?}");
        assert!(game.scene().prompt.is_some(), "{pack:?}");
        game.handheld.move_cursor(Point::new(3, 1));
        assert_eq!(rethrow(&mut game), Some(Action::Aim(Place(0), Point::new(3, 1))));
    }
}
