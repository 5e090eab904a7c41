//! Classes, their gear and their perks.

use super::Line;
use super::squeezed::squeeze;
use super::texts::{Pairs, Texts, packed, pairs, texts};
use crate::content::{Class, Perk, Ruleset, Slot};
use crate::rules::Hero;

const CLASSES: Pairs<{ Class::ALL.len() }> = pairs![
    ("Warrior", "Hits hard. Hard to hurt."),
    ("Ranger", "Shoots. Knows every trap."),
    ("Mage", "Blasts. Knows all scrolls."),
];

const GEAR: [Texts<{ Slot::ALL.len() }>; Class::ALL.len()] = [
    texts!["Sword", "Shield", "Helm", "Armor", "Boots"],
    texts!["Dagger", "Bow", "Hood", "Cloak", "Boots"],
    texts!["Dagger", "Staff", "Hood", "Robe", "Sandals"],
];

const PERKS: Pairs<{ Perk::ALL.len() }> = pairs![
    ("Iron Heart", "Max HP rises by a fifth."),
    ("Shield Bash", "1 blow in 10 does double\ndamage, and pushes."),
    ("Riposte", "1 hit in 10 that you take\nearns 1 damage back."),
    ("Cleave", "A killing blow does 1 to\nall foes round the slain."),
    ("Hold Line", "Block 1 more while two\nfoes are beside you."),
    ("Pin Shot", "1 shot in 10 pushes\nits target back."),
    ("Hamstring", "1 shot in 2 slows\nits target."),
    ("Trap Eye", "+1 DEX, and you search\none tile farther."),
    ("Vantage", "Shots do 1 more from\n4 tiles or farther."),
    ("Dart Hand", "Stones and darts do\n1 more damage."),
    ("Overcharge", "1 shot in 10 does\ndouble damage."),
    ("Ember Staff", "1 shot in 2 sets\nits target alight."),
    ("Frost Rune", "1 shot in 2 slows\nits target."),
    ("Quartz Mind", "+2 charges. Resting\nrefills the staff to 9."),
    ("Veil", "Foes sense you half as\nfar, and sleep deeper."),
];

pub fn class(class: Class) -> &'static str {
    CLASSES.0.get(class as usize)
}

pub fn class_initial(of: Class) -> u8 {
    class(of).as_bytes()[0]
}

pub fn class_blurb(class: Class) -> Line {
    squeeze!(&[CLASSES.1.joined()]).line(class as u8)
}

pub fn perk(perk: Perk) -> &'static str {
    PERKS.0.get(perk as usize)
}

#[cfg(test)]
pub fn perk_effect(perk: Perk) -> &'static str {
    PERKS.1.get(perk as usize)
}

/// One line or two, for a perk's card.
pub fn read_perk_effect(perk: Perk, say: &mut dyn FnMut(&str)) {
    squeeze!(&[PERKS.1.joined()]).read(perk as u8, say);
}

pub(super) fn gear(class: Class, slot: Slot) -> &'static str {
    GEAR[class as usize].get(slot as usize)
}

/// What is held, then what is worn: `* Hood+1, Cloak, Boots+2`.
pub fn gear_lines(hero: &Hero) -> [Line; 2] {
    let mut lines = [Line::new(), Line::new()];
    for &slot in &Slot::ALL {
        let line = &mut lines[usize::from(slot >= Slot::Head)];
        line.add(if line.is_empty() { "* " } else { ", " }).add(gear(hero.class, slot));
        if hero.plus(slot) > 0 {
            line.add("+").number(hero.plus(slot));
        }
    }
    lines
}

pub fn ruleset(ruleset: Ruleset) -> &'static str {
    match ruleset {
        Ruleset::Classic => "Classic",
        Ruleset::Wild => "Wild",
    }
}

pub fn ruleset_blurb(ruleset: Ruleset) -> Line {
    let (blurbs, index) = packed!(squeezed match ruleset {
        Ruleset::Classic => "The dungeon as it was.",
        Ruleset::Wild => "Fire, gas, chasms, trade.",
    });
    blurbs.line(index)
}
