//! The help pages. Each [`super::WRAP`] is written into the text, so that the device needs no code to wrap them.

use super::Line;
use super::compressed::compress;
use crate::art::Icon;
use crate::content::{Hazard, Missile, Species, Terrain, Wand};
use crate::rules::{Identity, Thing};

pub struct Topic {
    pub title: &'static str,
    pub text: &'static str,
    /// One for each of the first lines.
    pub icons: &'static [Icon],
}

const POTION: Icon = Icon::Thing(Thing::Potion(Identity::Unknown(0)));
const SCROLL: Icon = Icon::Thing(Thing::Scroll(Identity::Unknown([0, 1])));
const WAND: Icon = Icon::Thing(Thing::Wand { wand: Wand::Fire, charges: 0 });

pub const TOPICS: &[Topic] = &[
    Topic {
        title: "Goal",
        text: "Go down 18 floors.\n\
               Take the Orb of Yonder.\n\
               Climb out from floor 1.\n\
               The Warden will follow.\n\
               Foes move only when you|\
               do. Death is for keeps.\n\
               Gold is your score, but|\
               the Orb outranks it.",
        icons: &[
            Icon::Terrain(Terrain::StairsDown),
            Icon::Thing(Thing::Orb),
            Icon::Terrain(Terrain::StairsUp),
            Icon::Monster(Species::Warden),
        ],
    },
    Topic {
        title: "Controls",
        text: "Directions step, strike|\
               and bump. A bow or staff|\
               shoots a foe in line.\n\
               Hold one to keep walking.\n\
               OK takes stairs, opens a|\
               chest, or else rests|\
               and searches.\n\
               Hold OK to look around.\n\
               Back opens the menu:|\
               inventory, eat, look, map.\n\
               Hold Back for the title,|\
               where your run waits.",
        icons: &[],
    },
    Topic {
        title: "Symbols",
        text: "You\n\
               A foe. Hold OK to look\n\
               Stairs down\n\
               Stairs up\n\
               Door\n\
               Chest: take one thing\n\
               Statue: bump to pray\n\
               Known trap: safe now\n\
               Potion\n\
               Scroll\n\
               Wand\n\
               Charm\n\
               Stones\n\
               Darts\n\
               Arrows\n\
               Ration\n\
               Gold\n\
               Gear\n\
               The Orb of Yonder\n\
               Grate\n\
               Key: opens grates\n\
               Button: so does this\n\
               Tall grass: blocks sight\n\
               Puddle: puts you out\n\
               Deep water: slow going\n\
               Ice: you may slide\n\
               Sand: does not burn\n\
               Fire: it spreads",
        icons: &[
            Icon::Hero,
            Icon::Monster(Species::Rat),
            Icon::Terrain(Terrain::StairsDown),
            Icon::Terrain(Terrain::StairsUp),
            Icon::Terrain(Terrain::Door),
            Icon::Thing(Thing::Chest),
            Icon::Terrain(Terrain::Statue),
            Icon::Trap,
            POTION,
            SCROLL,
            WAND,
            Icon::Thing(Thing::Charm { identity: Identity::Unknown(0), cursed: false }),
            Icon::Thing(Thing::Missiles { missile: Missile::Stone, count: 1 }),
            Icon::Thing(Thing::Missiles { missile: Missile::Dart, count: 1 }),
            Icon::Thing(Thing::Arrows(1)),
            Icon::Thing(Thing::Ration),
            Icon::Thing(Thing::Gold(1)),
            Icon::Thing(Thing::Gear),
            Icon::Thing(Thing::Orb),
            Icon::Terrain(Terrain::Grate),
            Icon::Thing(Thing::Key),
            Icon::Terrain(Terrain::Button),
            Icon::Terrain(Terrain::Grass),
            Icon::Terrain(Terrain::Puddle),
            Icon::Terrain(Terrain::DeepWater),
            Icon::Terrain(Terrain::Ice),
            Icon::Terrain(Terrain::Sand),
            Icon::Hazard(Hazard::Fire),
        ],
    },
    Topic {
        title: "Potions",
        text: "Quaff one, or throw it.\n\
               Colors change each run.\n\
               Use one, and you know|\
               all of its kind.\n\
               Five kinds help and five|\
               harm: those are for foes.\n\
               Every floor holds a|\
               Healing Potion.",
        icons: &[POTION],
    },
    Topic {
        title: "Scrolls",
        text: "Read one to learn it.\n\
               Runes change each run.\n\
               Some ask you to aim:|\
               OK casts, Back cancels.\n\
               If nothing happens, you|\
               keep the scroll, lose no|\
               turn, and learn nothing.\n\
               A Mage knows them all.",
        icons: &[SCROLL],
    },
    Topic {
        title: "Wands",
        text: "Zap, aim, press OK.\n\
               (1/3) means one charge|\
               is left of three.\n\
               Any class can use them.\n\
               A miss spends a charge.\n\
               Keep an empty wand:|\
               a Charge Scroll fills it.",
        icons: &[WAND],
    },
    Topic {
        title: "Classes",
        text: "Warrior: 24 HP.\n\
               A sword that ends talk,|\
               and a shield that takes|\
               the edge off replies.\n\
               Ranger: 20 HP.\n\
               A bow and 12 arrows (A).\n\
               Knows every trap, and|\
               finds secret doors.\n\
               Mage: 18 HP.\n\
               A staff of 7 charges (C),|\
               and 2 for each new floor.\n\
               Knows every scroll.",
        icons: &[],
    },
    Topic {
        title: "Perks",
        text: "Kills bring XP, and each|\
               level brings 1 max HP.\n\
               At levels 3 and 6 you|\
               choose one of five perks.\n\
               OK shows a perk's card,|\
               and OK again takes it.\n\
               Back returns to the list.",
        icons: &[],
    },
    Topic {
        title: "Gear",
        text: "Adds 1 to a piece you|\
               wear or hold, up to +3.\n\
               Weapons add damage.\n\
               Shield and armor block.\n\
               Headgear adds max HP.\n\
               Footwear helps you dodge.\n\
               You can wear one Charm.\n\
               A cursed one clings.\n\
               The pack holds 20 things.\n\
               Up to 20 stones or darts|\
               count as one.",
        icons: &[Icon::Thing(Thing::Gear)],
    },
    Topic {
        title: "Hunger",
        text: "Eat from the menu.\n\
               It takes no turn, and|\
               heals 3 HP. Rest heals\n\
               1 HP in 3 turns.\n\
               HNGR: you lose 1 STR.\n\
               STRV: you also lose HP,|\
               and cannot rest.\n\
               The Orb slows hunger.",
        icons: &[Icon::Thing(Thing::Ration)],
    },
    Topic {
        title: "Wild rules",
        text: "Fire eats grass, doors\n\
               Poison: doors hold it\n\
               Smoke: foes lose you\n\
               Marsh gas: no flames!\n\
               Its vent\n\
               Venom, Smoke: clouds\n\
               Chasm: push foes in\n\
               What falls is below\n\
               Ice: mind the far end\n\
               Thrown things float\n\
               Treasure may bite\n\
               Test it with a stone\n\
               Merchant: bump to buy",
        icons: &[
            Icon::Hazard(Hazard::Fire),
            Icon::Hazard(Hazard::Poison),
            Icon::Hazard(Hazard::Smoke),
            Icon::Hazard(Hazard::Marsh),
            Icon::Terrain(Terrain::Vent),
            POTION,
            Icon::Terrain(Terrain::Chasm),
            Icon::Terrain(Terrain::StairsDown),
            Icon::Terrain(Terrain::Ice),
            Icon::Terrain(Terrain::DeepWater),
            WAND,
            Icon::Thing(Thing::Missiles { missile: Missile::Stone, count: 1 }),
            Icon::Terrain(Terrain::Merchant),
        ],
    },
    Topic {
        title: "Wild elites",
        text: "Floor 3: King Gnaw\n\
               Floor 6: Mother Bog\n\
               Floor 9: Sir Rust\n\
               Floor 12: Old Quiver\n\
               Floor 15: Dame Silk\n\
               Each sleeps on a hoard,|\
               and bars the stairs down.\n\
               Hold OK to see its power|\
               and the ground it hates,|\
               which slows and marks it.\n\
               A blow does 3 at most to|\
               it, and no shield stops|\
               its own. Bring a wand.\n\
               A chasm leads past it.\n\
               Leave, and it recovers.",
        icons: &[
            Icon::Monster(Species::KingGnaw),
            Icon::Monster(Species::MotherBog),
            Icon::Monster(Species::SirRust),
            Icon::Monster(Species::OldQuiver),
            Icon::Monster(Species::DameSilk),
        ],
    },
    Topic {
        title: "Wild marks",
        text: "A wand's bolt marks a foe,|\
               and so does any ailment.\n\
               It then takes 1 more from|\
               all harm, even fire and|\
               poison, and an elite|\
               loses its power.\n\
               Some perks work on every|\
               third attack: when the top|\
               row shows three pips.\n\
               In Wild, blocking brings|\
               no hit below 2.",
        icons: &[],
    },
];

impl Topic {
    /// As the device shows it.
    pub const fn line_count(&self) -> u8 {
        let (mut rest, mut count) = (self.text.as_bytes(), 1);
        while let [letter, later @ ..] = rest {
            count += (*letter == b'\n' || *letter == super::WRAP as u8) as u8;
            rest = later;
        }
        count
    }
}

/// The device reads only this, so that it holds none of the topics' text.
pub fn topic_title(topic: u8) -> Line {
    const TITLES: [&str; TOPICS.len()] = {
        let (mut titles, mut index) = ([""; _], 0);
        while index < TOPICS.len() {
            titles[index] = TOPICS[index].title;
            index += 1;
        }
        titles
    };
    compress!(&TITLES).line(topic)
}
