//! What everything is called.

use super::{capitalised, with_article};
use crate::content::TerrainKind;
use crate::content::{Effect, Gear, MonsterKind, Potion, Scroll, Slot, Trap};
use crate::kodex::Tab;
use crate::perception::{Container, Threat};

pub fn kind(kind: MonsterKind) -> &'static str {
    match kind {
        MonsterKind::AngryRat => "angry rat",
        MonsterKind::PlagueRat => "plague rat",
        MonsterKind::Kobold => "kobold",
        MonsterKind::Spitter => "bile spitter",
        MonsterKind::Brute => "brute",
        MonsterKind::Wraith => "wraith",
        MonsterKind::Mimic => "mimic",
        MonsterKind::Orc => "orc",
        MonsterKind::Flicker => "flicker",
        MonsterKind::Beholder => "beholder",
        MonsterKind::Golem => "stone golem",
        MonsterKind::Poltergeist => "poltergeist",
        MonsterKind::Warden | MonsterKind::WildWarden => "Warden",
        MonsterKind::Tusker => "tusker",
        MonsterKind::Cutpurse => "cutpurse",
        MonsterKind::Angler => "angler",
        MonsterKind::Puffball => "puffball",
        MonsterKind::Rattler => "rattler",
        MonsterKind::Sexton => "sexton",
        MonsterKind::Stoker => "stoker",
        MonsterKind::Turnkey => "turnkey",
        MonsterKind::Cellarer => "Cellarer",
        MonsterKind::DrownedMother => "Drowned Mother",
        MonsterKind::BoneBishop => "Bone Bishop",
    }
}

pub fn trap(trap: Trap) -> &'static str {
    match trap {
        Trap::Dart => "dart trap",
        Trap::Pit => "spike pit",
        Trap::Gas => "gas vent",
        Trap::Alarm => "alarm rune",
        Trap::Glyph => "fire glyph",
    }
}

pub fn terrain(kind: TerrainKind) -> &'static str {
    match kind {
        TerrainKind::Door => "door",
        TerrainKind::Water => "water",
        TerrainKind::Chasm => "chasm",
        TerrainKind::Brazier => "brazier",
        TerrainKind::Fire => "fire",
    }
}

/// To follow "Killed by".
pub fn killer(threat: Threat) -> String {
    match threat {
        Threat::Monster(Some(boss)) if boss.is_boss() => format!("the {}", kind(boss)),
        Threat::Terrain(TerrainKind::Chasm) => "a fall".into(),
        Threat::Terrain(TerrainKind::Brazier) => "a brazier's coals".into(),
        Threat::Terrain(kind) => terrain(kind).into(),
        Threat::Monster(Some(_)) | Threat::Trap(Some(_)) => with_article(cause(threat)),
        Threat::Minion(Some(boss)) => format!("the {}'s help", kind(boss)),
        Threat::Minion(None) | Threat::Monster(None) => "something you could not name".into(),
        Threat::Trap(None) => "a trap you could not name".into(),
        Threat::Venom => "a Potion of Venom".into(),
    }
}

/// A cause of death, for the bot's report.
pub fn cause(threat: Threat) -> &'static str {
    match threat {
        Threat::Monster(known) | Threat::Minion(known) => known.map_or("unknown monster", kind),
        Threat::Trap(known) => known.map_or("unknown trap", trap),
        Threat::Venom => "venom",
        Threat::Terrain(kind) => terrain(kind),
    }
}

pub fn container(container: Container) -> String {
    match container {
        Container::Ground => "On the floor".into(),
        Container::Chest => "Chest".into(),
        Container::Body(Some(known)) => format!("{}'s body", capitalised(kind(known))),
        Container::Body(None) => "Remains".into(),
        Container::Corpse => "Your corpse".into(),
    }
}

pub fn effect(effect: Effect) -> &'static str {
    match effect {
        Effect::Swift => "Swift",
        Effect::Mighty => "Mighty",
        Effect::Stoneskin => "Stoneskin",
        Effect::Regenerating => "Mending",
        Effect::Vigor => "Vigor",
        Effect::Raging => "Raging",
        Effect::Warded => "Warded",
        Effect::Levitating => "Floating",
        Effect::Heroic => "Heroic",
        Effect::Sanctuary => "Sanctuary",
        Effect::Poisoned => "Poisoned",
        Effect::Weak => "Weak",
        Effect::Confused => "Confused",
        Effect::Frozen => "Frozen",
    }
}

pub fn slot(slot: Slot) -> &'static str {
    match slot {
        Slot::Weapon => "Weapon",
        Slot::Armour => "Armour",
        Slot::Boots => "Boots",
    }
}

pub fn tab(tab: Tab) -> &'static str {
    match tab {
        Tab::Monsters => "Monsters",
        Tab::Traps => "Traps",
        Tab::Scrolls => "Scrolls",
        Tab::Potions => "Potions",
        Tab::Gear => "Gear",
        Tab::Lore => "Lore",
    }
}

pub(super) fn potion(potion: Potion) -> &'static str {
    match potion {
        Potion::Healing => "Healing",
        Potion::Swiftness => "Swiftness",
        Potion::Might => "Might",
        Potion::Stoneskin => "Stoneskin",
        Potion::Regeneration => "Regeneration",
        Potion::Vigor => "Vigor",
        Potion::Venom => "Venom",
        Potion::Weakness => "Weakness",
        Potion::GreaterHealing => "Greater Healing",
        Potion::Rage => "Rage",
        Potion::Warding => "Warding",
        Potion::Levitation => "Levitation",
        Potion::Invisibility => "Invisibility",
        Potion::Confusion => "Confusion",
        Potion::Vitality => "Vitality",
        Potion::Heroism => "Heroism",
        Potion::Insight => "Insight",
        Potion::Phoenix => "Phoenix",
    }
}

pub(super) fn scroll(scroll: Scroll) -> &'static str {
    match scroll {
        Scroll::Mapping => "Mapping",
        Scroll::Identify => "Identify",
        Scroll::Firestorm => "Firestorm",
        Scroll::Escape => "Escape",
        Scroll::Summoning => "Summoning",
        Scroll::Light => "Light",
        Scroll::Aggravation => "Aggravation",
        Scroll::DetectTreasure => "Detect Treasure",
        Scroll::EnchantWeapon => "Enchant Weapon",
        Scroll::EnchantArmour => "Enchant Armour",
        Scroll::Invisibility => "Invisibility",
        Scroll::Fear => "Fear",
        Scroll::HoldMonster => "Hold Monster",
        Scroll::Teleport => "Teleport",
        Scroll::Banishment => "Banishment",
        Scroll::Descent => "Descent",
        Scroll::Thunderclap => "Thunderclap",
        Scroll::Sanctuary => "Sanctuary",
    }
}

pub fn gear(gear: Gear) -> &'static str {
    name_and_remark(gear).0
}

/// The last sentence of its page in the Kodex.
pub(super) fn remark(gear: Gear) -> &'static str {
    name_and_remark(gear).1
}

fn name_and_remark(gear: Gear) -> (&'static str, &'static str) {
    match gear {
        Gear::RustedShiv => ("Rusted Shiv", "You always wake holding it, and nobody has ever stolen it."),
        Gear::BoneSword => ("Bone Sword", "Its first owner had no further use for the leg."),
        Gear::BoneAxe => ("Bone Axe", "A jaw on a stick, still hungry."),
        Gear::BoneHammer => ("Bone Hammer", "One skull, for introducing to others."),
        Gear::BronzeSword => ("Bronze Sword", "Green with age, which is more than most here manage."),
        Gear::BronzeAxe => ("Bronze Axe", "Made for trees, and not particular."),
        Gear::BronzeHammer => ("Bronze Hammer", "It was a bell once, and still rings a little."),
        Gear::SteelSword => ("Steel Sword", "No tricks, and no excuses."),
        Gear::SteelAxe => ("Steel Axe", "For when you have been surrounded on purpose."),
        Gear::SteelHammer => ("Steel Hammer", "A slow argument, seldom answered."),
        Gear::Rapier => ("Razor Sharp Rapier", "They tend to notice afterwards."),
        Gear::FlameBrand => ("Flame Brand", "It has never had a scabbard for long."),
        Gear::BetrayersEdge => ("Betrayer's Edge", "See that the nearest is not you."),
        Gear::Fulgurite => ("Fulgurite", "Lightning struck sand, and was kept."),
        Gear::WintersEdge => ("Winter's Edge", "The blood on it never dries, or drips."),
        Gear::SacrificialDagger => ("Sacrificial Dagger", "For once, you are the altar."),
        Gear::BasiliskMaul => ("Basilisk Maul", "The head is a head."),
        Gear::Pyroclast => ("Pyroclast", "A piece of a mountain's worst day."),
        Gear::ReapersWhisper => ("Reaper's Whisper", "You have heard it yourself, more than once."),
        Gear::VampiricKris => ("Vampiric Kris", "It dines best in company."),
        Gear::GlacialFlail => ("Glacial Flail", "A hard winter, on a chain."),

        Gear::PaddedRags => ("Padded Rags", "They save the trouble of a shroud."),
        Gear::LeatherJerkin => ("Leather Jerkin", "It did not save the cow, but it weighs nothing."),
        Gear::MailShirt => ("Mail Shirt", "A thousand small refusals, and you carry each one."),
        Gear::FullPlate => ("Full Plate", "Little gets in, and you get nowhere quickly."),
        Gear::ThornedCuirass => ("Thorned Cuirass", "Put it on with care."),
        Gear::Wraithsilk => ("Wraithsilk", "They take you for one of the family."),
        Gear::Venomweave => ("Venomweave", "It is always slightly damp."),
        Gear::Cinderplate => ("Cinderplate", "The forge never quite finished with it."),
        Gear::GlacialMail => ("Glacial Mail", "You stop feeling the cold, and the rest."),
        Gear::Lifeweaver => ("Lifeweaver", "It darns you like a sock."),
        Gear::Fadecloak => ("Fadecloak", "It knows when to leave, even if you do not."),
        Gear::Bastion => ("Bastion", "Death by instalments, at a fixed rate."),
        Gear::LastBreath => ("Last Breath", "Have something in mind."),
        Gear::BlindingLight => ("Blinding Light", "The only dawn down here."),
        Gear::GolemChest => ("Stone Golem's Chest", "All that stone, and it remembers how to carry itself."),
        Gear::RobeOfHades => ("Robe of Hades", "Lent, you understand, and not given."),
        Gear::Nightcloak => ("Nightcloak", "The dead are not impressed."),

        Gear::WornSandals => ("Worn Sandals", "They know the way to the first stairs."),
        Gear::LeatherBoots => ("Leather Boots", "Most troubles are smaller from farther off."),
        Gear::MailBoots => ("Mail Boots", "Much of what bites here is ankle high."),
        Gear::PlateBoots => ("Plate Boots", "For standing your ground, having little choice."),
        Gear::SandalsOfMercury => ("Sandals of Mercury", "The wings are small, but they mean it."),
        Gear::PaddedSoles => ("Padded Soles", "The floor need never know."),
        Gear::BootsOfBlinking => ("Boots of Blinking", "The landing is your own affair."),
        Gear::IronshodBoots => ("Ironshod Boots", "The kick is included."),
        Gear::Emberstride => ("Emberstride", "Warm feet are half of courage."),
        Gear::Rimewalkers => ("Rimewalkers", "They leave frost on the coals."),
        Gear::PhantomBoots => ("Phantom Boots", "You are never entirely where you are."),
        Gear::Windwalkers => ("Windwalkers", "Nothing but pace, and pace is nearly everything."),
        Gear::Featherfall => ("Featherfall", "The dust does not know you came."),
        Gear::ThorsBoots => ("Thor's Boots", "He is said to want them back."),
        Gear::Slipstep => ("Slipstep", "They do not look before they go."),
        Gear::Whisperstep => ("Whisperstep", "Let them dream of you."),
        Gear::BungMallet => ("Bung Mallet", "It was made for things that hold still."),
        Gear::Waders => ("Mother's Waders", "They are wet only on the inside."),
        Gear::Reliquary => ("Bishop's Reliquary", "It takes up a collection."),
    }
}
