//! What everything is called.

use super::{capitalised, with_article};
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
        MonsterKind::Warden => "Warden",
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

/// To follow "Killed by".
pub fn killer(threat: Threat) -> String {
    match threat {
        Threat::Monster(Some(MonsterKind::Warden)) => "the Warden".into(),
        Threat::Monster(Some(_)) | Threat::Trap(Some(_)) => with_article(cause(threat)),
        Threat::Monster(None) => "something you could not name".into(),
        Threat::Trap(None) => "a trap you could not name".into(),
        Threat::Venom => "a Potion of Venom".into(),
    }
}

/// A cause of death, for the bot's report.
pub fn cause(threat: Threat) -> &'static str {
    match threat {
        Threat::Monster(known) => known.map_or("unknown monster", kind),
        Threat::Trap(known) => known.map_or("unknown trap", trap),
        Threat::Venom => "venom",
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
    match gear {
        Gear::RustedShiv => "Rusted Shiv",
        Gear::BoneSword => "Bone Sword",
        Gear::BoneAxe => "Bone Axe",
        Gear::BoneHammer => "Bone Hammer",
        Gear::BronzeSword => "Bronze Sword",
        Gear::BronzeAxe => "Bronze Axe",
        Gear::BronzeHammer => "Bronze Hammer",
        Gear::SteelSword => "Steel Sword",
        Gear::SteelAxe => "Steel Axe",
        Gear::SteelHammer => "Steel Hammer",
        Gear::Rapier => "Razor Sharp Rapier",
        Gear::FlameBrand => "Flame Brand",
        Gear::BetrayersEdge => "Betrayer's Edge",
        Gear::Fulgurite => "Fulgurite",
        Gear::WintersEdge => "Winter's Edge",
        Gear::SacrificialDagger => "Sacrificial Dagger",
        Gear::BasiliskMaul => "Basilisk Maul",
        Gear::Pyroclast => "Pyroclast",
        Gear::ReapersWhisper => "Reaper's Whisper",
        Gear::VampiricKris => "Vampiric Kris",
        Gear::GlacialFlail => "Glacial Flail",
        Gear::PaddedRags => "Padded Rags",
        Gear::LeatherJerkin => "Leather Jerkin",
        Gear::MailShirt => "Mail Shirt",
        Gear::FullPlate => "Full Plate",
        Gear::ThornedCuirass => "Thorned Cuirass",
        Gear::Wraithsilk => "Wraithsilk",
        Gear::Venomweave => "Venomweave",
        Gear::Cinderplate => "Cinderplate",
        Gear::GlacialMail => "Glacial Mail",
        Gear::Lifeweaver => "Lifeweaver",
        Gear::Fadecloak => "Fadecloak",
        Gear::Bastion => "Bastion",
        Gear::LastBreath => "Last Breath",
        Gear::BlindingLight => "Blinding Light",
        Gear::GolemChest => "Stone Golem's Chest",
        Gear::RobeOfHades => "Robe of Hades",
        Gear::Nightcloak => "Nightcloak",
        Gear::WornSandals => "Worn Sandals",
        Gear::LeatherBoots => "Leather Boots",
        Gear::MailBoots => "Mail Boots",
        Gear::PlateBoots => "Plate Boots",
        Gear::SandalsOfMercury => "Sandals of Mercury",
        Gear::PaddedSoles => "Padded Soles",
        Gear::BootsOfBlinking => "Boots of Blinking",
        Gear::IronshodBoots => "Ironshod Boots",
        Gear::Emberstride => "Emberstride",
        Gear::Rimewalkers => "Rimewalkers",
        Gear::PhantomBoots => "Phantom Boots",
        Gear::Windwalkers => "Windwalkers",
        Gear::Featherfall => "Featherfall",
        Gear::ThorsBoots => "Thor's Boots",
        Gear::Slipstep => "Slipstep",
        Gear::Whisperstep => "Whisperstep",
    }
}
