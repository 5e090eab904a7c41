//! The warnings before a harmful potion is used on the hero.

use super::{choose, playing};
use crate::content::Potion;
use crate::game::DesktopGame;
use crate::rules::situation::{Item, situation};
use stairwell_scene::{ChoiceId, Dir, Game, Input, Point};
use strum::IntoEnumIterator;

const OK: Input = Input::Confirm;
const QUAFF: Input = Input::Choose(ChoiceId(0));
const THROW: Input = Input::Choose(ChoiceId(1));

/// With the potion's card open.
fn holding(row: &str, potion: Potion, is_known: bool) -> DesktopGame {
    let item = [Item::Potion(potion)];
    let world = situation(&[row]).carrying(&item).identifying(if is_known { &item } else { &[] });
    let mut game = playing(world);
    choose(&mut game, "Inventory");
    game.input(OK, false);
    game
}

/// The question before the last input, which alone may have one, and must spend the potion.
#[track_caller]
fn question(mut game: DesktopGame, route: &[Input]) -> Option<String> {
    let (&last, earlier) = route.split_last().unwrap();
    for &input in earlier {
        assert_eq!(game.caution(input), None, "{route:?}");
        game.input(input, false);
    }
    let caution = game.caution(last);
    game.input(last, false);
    assert_eq!(game.view().unwrap().places_used(), 0, "{route:?}");
    caution.map(|caution| caution.question.into())
}

#[test]
fn only_a_potion_known_to_harm_is_asked_about() {
    use Potion::*;
    let hero = Input::Point(Point::new(0, 0));
    for potion in Potion::iter() {
        let is_bad = matches!(potion, Venom | Flame | Frost | Blindness | Smoke);
        for route in [&[QUAFF][..], &[THROW, OK], &[THROW, hero]] {
            let asks = |is_known| question(holding("@.", potion, is_known), route).is_some();
            assert_eq!([asks(true), asks(false)], [is_bad, false], "{potion:?}, {route:?}");
        }
    }
}

#[test]
fn quaffing_by_the_cursor_is_asked_about_and_throwing_at_another_tile_is_not() {
    let venom = |row| holding(row, Potion::Venom, true);
    assert_eq!(question(venom("@."), &[Input::Step(Dir::Up), OK]).unwrap(), "Quaff the Venom Potion?");
    assert_eq!(question(venom("@."), &[OK, OK]).unwrap(), "Throw the Venom Potion at yourself?");
    assert_eq!(question(venom("@."), &[OK, Input::Step(Dir::Right), OK]), None);
    assert_eq!(question(venom("@..k"), &[OK, OK]), None);
}
