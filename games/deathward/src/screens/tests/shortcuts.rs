//! Every key that a Scene names works where it is named.

use super::*;
use crate::content::{Consumable, Potion, Scroll};
use stairwell_deathward_rules::situation::situation;
use stairwell_deathward_rules::{Holder, Item};
use stairwell_scene::Choice;
use std::collections::HashSet;
use strum::EnumCount;

/// Beside a vendor, a short pile and a long one, with more kinds of monster in sight than there are digits.
fn crowded() -> World {
    let pack = [
        Consumable::Potion(Potion::Venom),
        Consumable::Scroll(Scroll::Banishment),
        Consumable::Scroll(Scroll::Teleport),
    ];
    let gold: Vec<Item> = (1..=20).map(Item::Gold).collect();
    situation(&["", "#...@V..#", "#.......#", "#.......#", "#rRksB..#", "#wofegp.#"])
        .carrying(&pack)
        .with_pile(3, 1, Holder::Chest, &gold[..2])
        .with_pile(4, 2, Holder::Chest, &gold)
        .with_hero(|hero| (hero.gold, hero.hp, hero.max_hp) = (100, 500, 500))
        .with_level(|level| level.vendor.as_mut().unwrap().stock = pack.into())
}

fn doomed() -> World {
    situation(&["", "#@#"]).carrying(&[Consumable::Potion(Potion::Venom)]).with_hero(|hero| hero.hp = 1)
}

/// Checks the Scene that `keys` lead to, and gives its screen.
fn check(world: &World, keys: &str) -> Screen {
    let reach = || {
        let mut screens = playing(world.clone(), Kodex::complete());
        screens.keys(keys);
        screens
    };
    let after = |input| {
        let mut screens = reach();
        (screens.input(input, false), screens.scene(), screens.save())
    };
    let (scene, mode) = (reach().scene(), reach().mode());
    let is_bound = |input| mode.bindings().any(|binding| binding.input == input);

    let on_cards = scene.card.iter().chain(&scene.panels).flat_map(|card| card.choices().chain(card.tabs()));
    for Choice { shortcut, input, label, .. } in on_cards.chain(&scene.slots) {
        let Some(shortcut) = *shortcut else { continue };
        assert!(is_bound(shortcut), "after {keys}, no key takes {label}");
        // In the pack, a row opens its item's card, and its digit does as the item's slot does.
        let slot =
            scene.slots.iter().find(|slot| slot.shortcut == Some(shortcut) && reach().screen == Screen::Pack);
        let input = slot.map_or(*input, |slot| slot.input);
        assert!(after(shortcut) == after(input), "after {keys}, the key of {label} does something else");
    }
    for hint in &scene.legend.hints {
        assert!(hint.inputs.iter().all(|&input| is_bound(input)), "after {keys}, no key does {}", hint.label);
    }
    reach().screen
}

#[test]
fn on_every_screen_each_shortcut_is_bound_and_does_what_its_choice_does() {
    let routes: [(World, &[&str]); 4] = [
        (crowded(), &["Space", "a", "s", "s 9", "x", "a x", "v", "a v", "d", "2", "3", "k", "l", "?"]),
        (crowded(), &["i", "a i", "i Enter", "Escape", "Escape ArrowDown", "Escape n"]),
        (doomed(), &["1", "1 ArrowDown", "1 Escape"]),
        (facing_the_warden(), &["d", "d Enter"]),
    ];
    let screens = routes.iter().flat_map(|(world, routes)| routes.iter().map(move |keys| check(world, keys)));
    let kinds: HashSet<_> = screens.map(|screen| std::mem::discriminant(&screen)).collect();
    assert_eq!(kinds.len(), Screen::COUNT);
}
