//! Classes, their gear and their perks.

use super::Line;
use super::compressed::compress;
use super::table::{Pairs, Texts, packed, pairs, texts};
use crate::content::{Class, Perk, Ruleset, Slot};
use crate::rules::Hero;
use strum::{EnumCount, VariantArray};

const CLASSES: Pairs<{ Class::COUNT }> = pairs![
    ("Warrior", "Hits hard. Hard to hurt."),
    ("Ranger", "Shoots. Knows every trap."),
    ("Mage", "Blasts. Knows all scrolls."),
];

const GEAR: [Texts<{ Slot::COUNT }>; Class::COUNT] = [
    texts!["Sword", "Shield", "Helm", "Armor", "Boots"],
    texts!["Dagger", "Bow", "Hood", "Cloak", "Boots"],
    texts!["Dagger", "Staff", "Hood", "Robe", "Sandals"],
];

const PERKS: Pairs<{ Perk::COUNT }> = pairs![
    ("Iron Heart", "Max HP rises by a fifth."),
    ("Shield Bash", "1 blow in 10 does double|damage, and pushes."),
    ("Riposte", "1 hit in 10 that you take|earns 1 damage back."),
    ("Cleave", "A killing blow does 1 to|all foes round the slain."),
    ("Hold Line", "Block 1 more while two|foes are beside you."),
    ("Pin Shot", "1 shot in 10 pushes|its target back."),
    ("Hamstring", "1 shot in 2 slows|its target."),
    ("Trap Eye", "+1 DEX, and you search|one tile farther."),
    ("Vantage", "Shots do 1 more from|4 tiles or farther."),
    ("Dart Hand", "Stones and darts do|1 more damage."),
    ("Overcharge", "1 shot in 10 does|double damage."),
    ("Ember Staff", "1 shot in 2 sets|its target alight."),
    ("Frost Rune", "1 shot in 2 slows|its target."),
    ("Quartz Mind", "+2 charges. Resting|refills the staff to 9."),
    ("Veil", "Foes sense you half as|far, and sleep deeper."),
];

pub fn class(class: Class) -> &'static str {
    CLASSES.0.get(class as usize)
}

pub fn class_initial(of: Class) -> u8 {
    class(of).as_bytes()[0]
}

pub fn class_blurb(class: Class) -> Line {
    compress!(&[CLASSES.1.joined()]).line(class as u8)
}

pub fn perk(perk: Perk) -> &'static str {
    PERKS.0.get(perk as usize)
}

/// `is_sure` is [`crate::content::Rules::has_sure_perks`] of the run.
pub fn perk_effect(perk: Perk, is_sure: bool) -> &'static str {
    match perk {
        Perk::ShieldBash if is_sure => "Every third blow pushes,|and does double damage.",
        Perk::Riposte if is_sure => "While you rest, each hit|you take earns a blow.",
        Perk::PinShot if is_sure => "Every third shot pushes|and marks its target.",
        Perk::Hamstring | Perk::FrostRune if is_sure => "Every third shot slows|and marks its target.",
        Perk::DartHand if is_sure => "Stones and darts mark,|and do 1 more damage.",
        Perk::Overcharge if is_sure => "Every third shot does|double damage.",
        Perk::EmberStaff if is_sure => "Every third shot burns|and marks its target.",
        Perk::Veil if is_sure => "Foes notice you less, and|sleepers take double.",
        _ => PERKS.1.get(perk as usize),
    }
}

pub(super) fn gear(class: Class, slot: Slot) -> &'static str {
    GEAR[class as usize].get(slot as usize)
}

/// What is held, then what is worn: `* Hood+1, Cloak, Boots+2`.
pub fn gear_lines(hero: &Hero) -> [Line; 2] {
    let mut lines = [Line::new(), Line::new()];
    for &slot in Slot::VARIANTS {
        let line = &mut lines[usize::from(slot >= Slot::Head)];
        line.add(if line.is_empty() { "* " } else { ", " }).add(gear(hero.class, slot));
        if hero.plus(slot) > 0 {
            line.add("+").number(hero.plus(slot));
        }
    }
    lines
}

pub const fn ruleset(ruleset: Ruleset) -> &'static str {
    match ruleset {
        Ruleset::Classic => "Classic",
        Ruleset::Wild => "Wild",
    }
}

pub fn ruleset_blurb(ruleset: Ruleset) -> Line {
    let (blurbs, index) = packed!(compressed match ruleset {
        Ruleset::Classic => "Steel, spells and hunger.",
        Ruleset::Wild => "Elites, gas and chasms.",
    });
    blurbs.line(index)
}
