//! The device formats nothing, so its text spells figures out. These must be the game's own.

use super::samples::*;
use crate::content::heroes::*;
use crate::content::items::*;
use crate::content::*;
use crate::rules::Thing;
use crate::text::*;
use strum::IntoEnumIterator;

#[track_caller]
fn says(text: &str, figure: String) {
    assert!(text.replace(['\n', WRAP], " ").contains(&figure), "{text:?} should say {figure:?}");
}

fn help(title: &str) -> &'static str {
    TOPICS.iter().find(|topic| topic.title == title).unwrap().text
}

#[test]
fn hints_quote_the_tables() {
    says(&hint(known_potion(Potion::Healing)), format!("{HEALING} HP"));
    says(&hint(known_scroll(Scroll::EnchantWeapon)), format!("up to +{GEAR_CAP}"));
    says(&hint(known_scroll(Scroll::EnchantArmor)), format!("up to +{GEAR_CAP}"));
    says(&hint(full_wand(Wand::Fire)), format!("{BOLT_DAMAGE} damage"));
    says(&hint(full_wand(Wand::Arc)), format!("{BOLT_DAMAGE} damage"));
    says(&hint(known_charm(Charm::QuartzRing)), format!("in {}", 100 / QUARTZ_RING_CHANCE));
    for missile in Missile::iter() {
        let Span(least, most) = missile.damage();
        says(&hint(Thing::Missiles { missile, count: 1 }), format!("{least}-{most}"));
    }
}

#[test]
fn perk_cards_quote_the_tables() {
    let chancy = [Perk::ShieldBash, Perk::Riposte, Perk::PinShot, Perk::Overcharge];
    for perk in chancy.into_iter().chain(perks::SHOT_DOSES.map(|(perk, _)| perk)) {
        says(perk_effect(perk, false), format!("in {} ", 100 / perk.chance()));
    }
    assert_eq!(perks::PERIOD, 3);
    for perk in perks::COUNTED {
        says(perk_effect(perk, true), "Every third".into());
    }
    says(perk_effect(Perk::Vantage, false), format!("{} tiles", perks::VANTAGE_DISTANCE));
    says(perk_effect(Perk::QuartzMind, false), format!("+{} charges", perks::QUARTZ_MIND_GIFT));
    says(perk_effect(Perk::QuartzMind, false), format!("to {}.", perks::QUARTZ_MIND_CAP));
}

#[test]
fn help_quotes_the_tables() {
    says(help("Goal"), format!("{FLOORS} floors"));
    for it in Class::iter() {
        says(help("Classes"), format!("{}: {} HP", class(it), it.stats().hp));
    }
    says(help("Classes"), format!("{} arrows", Class::Ranger.stats().shots));
    says(help("Classes"), format!("{} charges", Class::Mage.stats().shots));
    says(help("Classes"), format!("{} for each new floor", Class::Mage.stats().shots_a_floor));
    says(help("Perks"), format!("levels {FIRST_GIFT_LEVEL} and {SECOND_GIFT_LEVEL}"));
    says(help("Gear"), format!("up to +{GEAR_CAP}"));
    says(help("Gear"), format!("holds {PACK_PLACES}"));
    says(help("Gear"), format!("{MISSILE_STACK} stones"));
    for elite in &elites::ELITES {
        says(help("Wild elites"), format!("Floor {}: {}", elite.floor, species(elite.species)));
        says(flavour(elite.species), terrain(elite.bane).to_lowercase());
    }
    says(help("Wild elites"), format!("does {} at most", elites::HEAVIEST_BLOW));
    says(help("Wild marks"), format!("takes {} more", elites::MARK_DAMAGE));
    let newest = Ruleset::Wild.rules(Ruleset::Wild.newest_revision());
    says(help("Wild marks"), format!("below {}", newest.least_blow));
    says(help("Hunger"), format!("heals {RATION_HEALING} HP"));
    says(help("Hunger"), format!("in {REST_PERIOD} turns"));
}
