//! Items: their labels, their disguises and what they do.

use super::Line;
use super::compressed::compress;
use super::table::{Pairs, Texts, packed, pairs, texts};
use crate::content::items::RUNE_WORDS;
use crate::content::{Charm, Missile, Potion, Scroll, Wand};
use crate::rules::{Identity, Thing};
use strum::EnumCount;

// Each kind of item has a name and a hint, for when it is known.
pub(super) const POTIONS: Pairs<{ Potion::COUNT }> = pairs![
    ("Healing", "Heals 8 HP."),
    ("Strength", "+1 STR, for good."),
    ("Antidote", "Ends poison."),
    ("Fire Ward", "Stops you catching fire."),
    ("Quickness", "Ends slowness."),
    ("Venom", "Poisons. Throw it."),
    ("Flame", "Bursts 3x3. Throw it far."),
    ("Frost", "Slows. Freezes water."),
    ("Blindness", "Blinds. Throw it."),
    ("Smoke", "Confuses and blinds."),
];

const SCROLLS: Pairs<{ Scroll::COUNT }> = pairs![
    ("Identify Scroll", "Names an unknown item."),
    ("Enchant Weapon", "Weapon +1, up to +3."),
    ("Enchant Armor", "Armor +1, up to +3."),
    ("Fire Bloom", "A 3x3 fire where you aim."),
    ("Blink Scroll", "Jump to where you aim."),
    ("Mapping Scroll", "Lays the floor bare."),
    ("Fear Scroll", "Makes one foe flee."),
    ("Charge Scroll", "Fills a wand or staff."),
    ("Phase Scroll", "Sends you far away."),
    ("Reveal Secrets", "Shows what hides near."),
    ("Decurse Scroll", "Lifts a Charm's curse."),
    ("Call Scroll", "Calls every foe to you."),
];

const WANDS: Pairs<{ Wand::COUNT }> = pairs![
    ("Fire", "2 damage, and burns."),
    ("Frost", "Slows one foe."),
    ("Force", "Pushes one foe back."),
    ("Blink", "Jump to where you aim."),
    ("Venom", "Poisons one foe."),
    ("Fear", "Makes one foe flee."),
    ("Arc", "2 damage, 1 to foes near."),
    ("Reveal", "Shows what hides there."),
];

const CHARMS: Pairs<{ Charm::COUNT }> = pairs![
    ("Dew Charm", "Twice the dew in grass."),
    ("Ash Bead", "Flames barely hurt you."),
    ("Scout Loop", "You search better."),
    ("Fang Charm", "Who hits you may flee."),
    ("Quartz Ring", "1 charge in 4 is spared."),
    ("Empty Locket", "Hunger comes slower."),
    ("Cinder Charm", "Sears you and foes near."),
    ("Glass Charm", "See one tile past walls."),
    ("Hungry Charm", "Hunger comes faster."),
];

/// None hints at an effect, as red would at healing or green at venom.
const COLOURS: Texts<{ Potion::COUNT }> =
    texts!["Amber", "Violet", "Inky", "Milky", "Teal", "Rusty", "Pearl", "Ochre", "Pink", "Silver"];

const RUNES: Texts<RUNE_WORDS> = texts![
    "VEX", "ULM", "KOR", "ZIB", "NAR", "OTH", "YRR", "PELL", "QUA", "ISK", "DRU", "FEN", "GAL", "HOX", "JOR",
    "LUR", "MIR", "NYX", "OB", "PRA", "RHO", "SUL", "TIK", "UR", "VOL", "WEN", "XI", "YAL", "ZUL", "ESK",
    "BRIL", "CAI", "ITH", "AZ",
];

/// As the inventory lists it.
pub fn thing(thing: Thing) -> Line {
    let mut line = Line::new();
    match thing {
        Thing::Potion(Identity::Known(potion)) => line.add(POTIONS.0.get(potion as usize)).add(" Potion"),
        Thing::Potion(Identity::Unknown(colour)) => line.add(look(COLOURS, colour)).add(" Potion"),
        Thing::Scroll(Identity::Known(scroll)) => {
            compress!(&[SCROLLS.0.joined()]).add_to(&mut line, scroll as u8)
        }
        Thing::Scroll(Identity::Unknown([first, second])) => {
            line.add("Scroll ").add(look(RUNES, first)).add(" ").add(look(RUNES, second))
        }
        Thing::Charm { identity: Identity::Known(charm), cursed } => {
            line.add(if cursed { "Cursed " } else { "" });
            compress!(&[CHARMS.0.joined()]).add_to(&mut line, charm as u8)
        }
        Thing::Charm { identity: Identity::Unknown(rune), .. } => line.add("Charm ").add(look(RUNES, rune)),
        Thing::Wand { wand, charges } => {
            line.add("Wand ").add(self::wand(wand));
            line.add(" (").fraction(charges, wand.max_charges()).add(")")
        }
        Thing::Missiles { missile: Missile::Stone, count } => line.add("Stones (").number(count).add(")"),
        Thing::Missiles { missile: Missile::Dart, count } => line.add("Darts (").number(count).add(")"),
        Thing::Gold(gold) => line.number(gold).add(" gold"),
        Thing::Arrows(count) => line.number(count).add(if count == 1 { " arrow" } else { " arrows" }),
        Thing::Ration => line.add("Ration"),
        Thing::Gear => line.add("Gear"),
        Thing::Key => line.add("Key"),
        Thing::Orb => line.add("Orb of Yonder"),
        Thing::Chest => line.add("Chest"),
        Thing::OpenChest => line.add("Open chest"),
    };
    line
}

fn look<const COUNT: usize>(looks: Texts<COUNT>, index: u8) -> &'static str {
    looks.get(usize::from(index) % COUNT)
}

#[inline(always)] // Smaller on the device.
pub fn wand(wand: Wand) -> &'static str {
    WANDS.0.get(wand as usize)
}

/// What it does, as far as the hero knows.
pub fn hint(thing: Thing) -> Line {
    let (hints, index) = match thing {
        Thing::Potion(Identity::Known(potion)) => (compress!(&[POTIONS.1.joined()]), potion as u8),
        Thing::Scroll(Identity::Known(scroll)) => (compress!(&[SCROLLS.1.joined()]), scroll as u8),
        Thing::Charm { identity: Identity::Known(charm), .. } => {
            (compress!(&[CHARMS.1.joined()]), charm as u8)
        }
        Thing::Wand { wand, .. } => (compress!(&[WANDS.1.joined()]), wand as u8),
        _ => packed!(compressed match thing {
            Thing::Potion(_) | Thing::Wand { .. } => "One way to find out.",
            Thing::Scroll(_) => "It wants to be read.",
            Thing::Charm { .. } => "Some do not come off.",
            Thing::Missiles { missile: Missile::Stone, .. } => "Thrown: 1-2 damage.",
            Thing::Missiles { missile: Missile::Dart, .. } => "Thrown: 3-5 damage.",
            Thing::Ration => "Eat it from the menu.",
            Thing::Gold(_) => "Gold is your score.",
            Thing::Arrows(_) => "For a Ranger's bow.",
            Thing::Gear => "One piece of gear +1.",
            Thing::Key => "Opens the grates here.",
            Thing::Orb => "Carry it home.",
            Thing::Chest => "Take one thing of three.",
            Thing::OpenChest => "Nothing left.",
        }),
    };
    hints.line(index)
}
