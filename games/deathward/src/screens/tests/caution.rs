//! The warnings before a potion is misused.

use super::*;
use crate::content::{Consumable, Potion, Scroll};
use crate::screens::Verb;
use stairwell_deathward_rules::situation::situation;
use stairwell_deathward_rules::{Holder, Item};
use stairwell_scene::Input;
use strum::IntoEnumIterator;

const ONE: Input = Verb::Number.with(0);
const SLOT: Input = Verb::Slot.with(0);
const COAT: Input = Verb::Coat.input();
const PACK: Input = Verb::Pack.input();
const OK: Input = Input::Confirm;

fn holding(kind: Consumable, kodex: Kodex) -> Screens {
    playing(situation(&["", "#@.#"]).carrying(&[kind]), kodex)
}

/// The question before the last input, which alone may have one, and must spend the thing.
#[track_caller]
fn question(mut screens: Screens, route: &[Input]) -> Option<String> {
    let (&last, earlier) = route.split_last().unwrap();
    for &input in earlier {
        assert_eq!(screens.caution(input), None, "{route:?}");
        screens.input(input, false);
    }
    let caution = screens.caution(last);
    screens.input(last, false);
    assert_eq!(screens.senses().pack()[0], None, "{route:?}");
    caution.map(|caution| caution.question.into())
}

#[test]
fn every_route_asks_before_drinking_a_known_bad_potion_or_coating_with_a_known_good_one() {
    let first_row = Input::Choose(stairwell_scene::ChoiceId(0));
    let drinks: [&[Input]; 7] = [
        &[Verb::ShiftedNumber.with(0)],
        &[ONE],
        &[SLOT],
        &[Verb::AimLeap.input(), ONE],
        &[PACK, ONE],
        &[PACK, OK, OK],
        &[PACK, OK, first_row],
    ];
    let coats: [&[Input]; 4] = [&[COAT, ONE], &[COAT, SLOT], &[PACK, COAT, ONE], &[PACK, OK, COAT]];
    for potion in Potion::iter() {
        let is_bad = matches!(potion, Potion::Venom | Potion::Weakness | Potion::Confusion);
        let asks = |kodex, route| question(holding(Consumable::Potion(potion), kodex), route).is_some();
        for (routes, should_ask) in [(&drinks[..], is_bad), (&coats, !is_bad)] {
            for &route in routes {
                assert_eq!(asks(Kodex::complete(), route), should_ask, "{potion:?}, {route:?}");
                assert!(!asks(Kodex::new(0), route), "{potion:?}, {route:?}");
            }
        }
    }
}

#[test]
fn the_question_names_the_potion_and_needs_its_look_to_be_known_in_this_dungeon() {
    let venom = Consumable::Potion(Potion::Venom);
    assert_eq!(question(holding(venom, Kodex::complete()), &[ONE]).unwrap(), "Drink the Potion of Venom?");
    assert_eq!(question(holding(venom, Kodex::complete().with_looks([])), &[ONE]), None);
}

#[test]
fn nothing_is_asked_before_a_scroll_a_drop_or_a_digit_that_means_something_else() {
    let venom = Consumable::Potion(Potion::Venom);
    assert_eq!(question(holding(Consumable::Scroll(Scroll::Summoning), Kodex::complete()), &[ONE]), None);
    assert_eq!(question(holding(venom, Kodex::complete()), &[PACK, Verb::ShiftedNumber.with(0)]), None);
    let world = situation(&["", "#@V#"]).carrying(&[venom]);
    let on_loot = world.clone().with_pile(1, 1, Holder::Ground, &[Item::Gold(1)]);
    for (world, keys) in [(on_loot, "Space"), (world.clone(), "k"), (world, "d")] {
        let mut screens = playing(world, Kodex::complete());
        screens.keys(keys);
        assert_eq!(screens.caution(ONE), None, "{keys}");
    }
}
