//! Items: their labels, their disguises and what they do.

use super::Line;
use crate::content::items::RUNE_WORDS;
use crate::content::{Charm, Missile, Potion, Scroll, Wand};
use crate::rules::{Guise, Thing};

/// The words for one kind of item, once it is known.
pub(super) struct Kind {
    pub name: &'static str,
    pub hint: &'static str,
}

const fn kind(name: &'static str, hint: &'static str) -> Kind {
    Kind { name, hint }
}

pub(super) const POTIONS: [Kind; Potion::ALL.len()] = [
    kind("Healing", "Heals 8 HP."),
    kind("Strength", "+1 STR, for good."),
    kind("Antidote", "Ends poison."),
    kind("Fire Ward", "Stops you catching fire."),
    kind("Quickness", "Ends slowness."),
    kind("Venom", "Poisons. Throw it."),
    kind("Flame", "Bursts 3x3. Throw it far."),
    kind("Frost", "Slows. Freezes water."),
    kind("Blindness", "Blinds. Throw it."),
    kind("Smoke", "Confuses and blinds."),
];

const SCROLLS: [Kind; Scroll::ALL.len()] = [
    kind("Identify Scroll", "Names an unknown item."),
    kind("Enchant Weapon", "Weapon +1, up to +3."),
    kind("Enchant Armor", "Armor +1, up to +3."),
    kind("Fire Bloom", "A 3x3 fire where you aim."),
    kind("Blink Scroll", "Jump to where you aim."),
    kind("Mapping Scroll", "Lays the floor bare."),
    kind("Fear Scroll", "Makes one foe flee."),
    kind("Charge Scroll", "Fills a wand or staff."),
    kind("Phase Scroll", "Sends you far away."),
    kind("Reveal Secrets", "Shows what hides near."),
    kind("Decurse Scroll", "Lifts a Charm's curse."),
    kind("Call Scroll", "Calls every foe to you."),
];

pub(super) const WANDS: [Kind; Wand::ALL.len()] = [
    kind("Fire", "2 damage, and burns."),
    kind("Frost", "Slows one foe."),
    kind("Force", "Pushes one foe back."),
    kind("Blink", "Jump to where you aim."),
    kind("Venom", "Poisons one foe."),
    kind("Fear", "Makes one foe flee."),
    kind("Arc", "2 damage, 1 to foes near."),
    kind("Reveal", "Shows what hides there."),
];

const CHARMS: [Kind; Charm::ALL.len()] = [
    kind("Dew Charm", "Twice the dew in grass."),
    kind("Ash Bead", "Flames barely hurt you."),
    kind("Scout Loop", "You search better."),
    kind("Fang Charm", "Who hits you may flee."),
    kind("Quartz Ring", "1 charge in 4 is spared."),
    kind("Empty Locket", "Hunger comes slower."),
    kind("Cinder Charm", "Sears you and foes near."),
    kind("Glass Charm", "See one tile past walls."),
    kind("Hungry Charm", "Hunger comes faster."),
];

/// None hints at an effect, as red would at healing or green at venom.
const COLOURS: [&str; Potion::ALL.len()] =
    ["Amber", "Violet", "Inky", "Milky", "Teal", "Rusty", "Pearl", "Ochre", "Pink", "Silver"];

const RUNES: [&str; RUNE_WORDS] = [
    "VEX", "ULM", "KOR", "ZIB", "NAR", "OTH", "YRR", "PELL", "QUA", "ISK", "DRU", "FEN", "GAL", "HOX", "JOR",
    "LUR", "MIR", "NYX", "OB", "PRA", "RHO", "SUL", "TIK", "UR", "VOL", "WEN", "XI", "YAL", "ZUL", "ESK",
    "BRIL", "CAI", "ITH", "AZ",
];

/// As the inventory lists it.
pub fn thing(thing: Thing) -> Line {
    let mut line = Line::new();
    match thing {
        Thing::Potion(Guise::Known(potion)) => line.add(POTIONS[potion as usize].name).add(" Potion"),
        Thing::Potion(Guise::Unknown(colour)) => line.add(look(&COLOURS, colour)).add(" Potion"),
        Thing::Scroll(Guise::Known(scroll)) => line.add(SCROLLS[scroll as usize].name),
        Thing::Scroll(Guise::Unknown([first, second])) => {
            line.add("Scroll ").add(look(&RUNES, first)).add(" ").add(look(&RUNES, second))
        }
        Thing::Charm { guise: Guise::Known(charm), cursed } => {
            line.add(if cursed { "Cursed " } else { "" }).add(CHARMS[charm as usize].name)
        }
        Thing::Charm { guise: Guise::Unknown(rune), .. } => line.add("Charm ").add(look(&RUNES, rune)),
        Thing::Wand { wand, charges } => {
            line.add("Wand ").add(WANDS[wand as usize].name);
            line.add(" (").number(charges).add("/").number(wand.max_charges()).add(")")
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

fn look(looks: &[&'static str], index: u8) -> &'static str {
    looks[usize::from(index) % looks.len()]
}

/// What anyone could tell from across a room.
pub fn sort(thing: Thing) -> &'static str {
    match thing {
        Thing::Potion(_) => "potion",
        Thing::Scroll(_) => "scroll",
        Thing::Charm { .. } => "Charm",
        Thing::Wand { .. } => "wand",
        Thing::Missiles { missile: Missile::Stone, .. } => "stones",
        Thing::Missiles { missile: Missile::Dart, .. } => "darts",
        Thing::Ration => "ration",
        Thing::Gold(_) => "gold",
        Thing::Arrows(_) => "arrows",
        Thing::Gear => "gear",
        Thing::Key => "key",
        Thing::Orb => "Orb",
        Thing::Chest => "chest",
        Thing::OpenChest => "open chest",
    }
}

/// What it does, as far as the hero knows.
pub fn hint(thing: Thing) -> &'static str {
    match thing {
        Thing::Potion(Guise::Known(potion)) => POTIONS[potion as usize].hint,
        Thing::Potion(Guise::Unknown(_)) => "One way to find out.",
        Thing::Scroll(Guise::Known(scroll)) => SCROLLS[scroll as usize].hint,
        Thing::Scroll(Guise::Unknown(_)) => "It wants to be read.",
        Thing::Charm { guise: Guise::Known(charm), .. } => CHARMS[charm as usize].hint,
        Thing::Charm { guise: Guise::Unknown(_), .. } => "Some do not come off.",
        Thing::Wand { wand, .. } => WANDS[wand as usize].hint,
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
    }
}
