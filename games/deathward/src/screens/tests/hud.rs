//! The Scene's data: stats and their numbers, the monsters in view, and what is underfoot.

use super::*;
use crate::content::{Affliction, Consumable, Effect, Potion, Slot};
use stairwell_deathward_rules::situation::situation;
use stairwell_deathward_rules::{Holder, Item, Plan};
use stairwell_scene::{Point, StatKind};
use std::collections::{BTreeMap, BTreeSet};
use strum::EnumCount;

fn numbers(screens: &Screens) -> BTreeMap<&'static str, i64> {
    screens.scene().stats.into_iter().flat_map(|stat| stat.numbers).collect()
}

#[test]
fn gear_gives_its_figures_as_numbers_with_the_bonus_counted_in() {
    let world =
        situation(&["", "#@#"]).wearing(Gear::SteelAxe).wearing(Gear::MailShirt).wearing(Gear::PlateBoots);
    let numbers = numbers(&blind(world.with_hero(|hero| hero.worn[Slot::Weapon as usize].bonus = 2)));
    assert_eq!(["weapon_min_damage", "weapon_max_damage", "weapon_speed"].map(|id| numbers[id]), [5, 7, -15]);
    assert_eq!(["armour_defence", "armour_speed"].map(|id| numbers[id]), [3, -10]);
    assert_eq!(["boots_defence", "boots_speed", "speed"].map(|id| numbers[id]), [2, -10, 65]);
}

#[test]
fn vigor_gives_its_turns_and_its_shield() {
    let mut screens = blind(situation(&["", "#@#"]).carrying(&[Consumable::Potion(Potion::Vigor)]));
    assert_eq!(numbers(&screens).get("shield"), None);
    screens.keys("1");
    assert_eq!(["vigor", "shield"].map(|id| numbers(&screens)[id]), [29, 12]);
    assert_eq!(screens.scene().stats.last().unwrap().value, "29, shield 12");
}

#[test]
fn every_state_of_the_hero_is_an_effect_and_no_two_stats_or_numbers_share_an_id() {
    let mut screens = blind(situation(&["", "#@#"]).carrying(&[Consumable::Potion(Potion::Venom)]));
    screens.keys("x 1");
    let world = screens.world().with_hero(|hero| {
        (hero.is_hidden, hero.in_pit, hero.has_phoenix) = (true, true, true);
        hero.timers = [5; Effect::COUNT];
    });
    let stats = Screens { is_wizard: true, ..blind(world) }.scene().stats;
    for (id, label) in [("hidden", "Hidden"), ("frozen", "Frozen"), ("in_pit", "In a pit"), ("coat", "Coat")]
    {
        assert!(
            stats.iter().any(|it| it.id == id && it.label == label && it.kind == StatKind::Effect),
            "{id}"
        );
    }
    let number_ids: Vec<_> = stats.iter().flat_map(|stat| &stat.numbers).map(|&(id, _)| id).collect();
    assert_eq!(BTreeSet::from_iter(&number_ids).len(), number_ids.len());
    assert_eq!(BTreeSet::from_iter(stats.iter().map(|stat| stat.id)).len(), stats.len());
}

#[test]
fn monsters_are_listed_nearest_first_with_their_condition_and_what_they_cover() {
    let world =
        situation(&["", "#k..@B#"]).with_pile(1, 1, Holder::Ground, &[Item::Gold(5)]).with_level(|level| {
            let brute = &mut level.monsters[1];
            (brute.asleep, brute.hp, brute.plan) = (false, 20, Plan::Smash(Point::new(4, 1)));
            brute.timers[Affliction::Burning as usize] = 2;
        });
    let monsters = playing(world, Kodex::complete()).scene().monsters;
    let data = monsters.iter().map(|it| (it.at.x, it.glyph, it.name, it.health, it.max_health, it.intent));
    assert_eq!(
        Vec::from_iter(data),
        [
            (5, 'B', Some("brute"), Some(20), Some(26), Some("winding_up")),
            (1, 'k', Some("kobold"), Some(11), Some(11), Some("asleep"))
        ]
    );
    assert_eq!(monsters[0].listing.as_ref().unwrap().state, "winding up, burning");
    assert_eq!(monsters[0].description, "brute, 20 of 26 health, winding up, burning");
    assert_eq!(monsters[1].description, "kobold, 11 of 11 health, asleep, 5 gold");
}

#[test]
fn underfoot_tells_what_the_hero_covers_and_what_is_about_to_hit_there() {
    let underfoot = |world| playing(world, Kodex::complete()).scene().underfoot;
    let bare = situation(&["", "#@B#"]);
    assert_eq!(underfoot(bare.clone()), None);

    let on_stairs = bare.with_place(|place| place.terrain.stairs = Some(Point::new(1, 1)));
    let on_gold = on_stairs.with_pile(1, 1, Holder::Ground, &[Item::Gold(5)]);
    let threatened =
        on_gold.with_monsters(|it| (it.asleep, it.plan) = (false, Plan::Smash(Point::new(1, 1))));
    assert_eq!(underfoot(threatened).unwrap(), "5 gold, stairs down, about to be smashed");
}
