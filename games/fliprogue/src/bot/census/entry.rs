//! All that the census counts, and its names.

use crate::content::{Charm, Hazard, Missile, Perk, Potion, Ruleset, Scroll, Species, Terrain, Trap, Wand};
use crate::rules::Identity::Known;
use crate::rules::Thing;
use crate::text;
use stairwell_scene::{ContentEntry, ContentKind};
use strum::IntoEnumIterator;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Monster(Species),
    /// With no count, charge or curse. See [`Entry::item`].
    Item(Thing),
    Merchant,
    Perk(Perk),
    Trap(Trap),
    Hazard(Hazard),
    Chasm,
    Hunger,
}

const OTHER_ITEMS: [Thing; 6] =
    [Thing::Ration, Thing::Arrows(0), Thing::Gear, Thing::Key, Thing::Chest, Thing::Orb];

impl Entry {
    pub fn all(ruleset: Ruleset) -> Vec<Self> {
        let is_wild = ruleset == Ruleset::Wild;
        let mut all =
            Vec::from_iter(Species::iter().filter(|it| is_wild || it.elite().is_none()).map(Self::Monster));
        all.extend(Potion::iter().map(|potion| Self::item(Thing::Potion(Known(potion)))));
        all.extend(Scroll::iter().map(|scroll| Self::item(Thing::Scroll(Known(scroll)))));
        all.extend(Wand::iter().map(|wand| Self::item(Thing::Wand { wand, charges: 0 })));
        all.extend(
            Charm::iter().map(|charm| Self::item(Thing::Charm { identity: Known(charm), cursed: false })),
        );
        all.extend(Missile::iter().map(|missile| Self::item(Thing::Missiles { missile, count: 0 })));
        all.extend(OTHER_ITEMS.map(Self::item));
        all.extend(Perk::iter().map(Self::Perk));
        all.extend(Trap::iter().map(Self::Trap));
        all.extend([Self::Hunger, Self::Hazard(Hazard::Fire)]);
        if is_wild {
            all.extend([Hazard::Poison, Hazard::Smoke, Hazard::Marsh].map(Self::Hazard));
            all.extend([Self::Chasm, Self::Merchant]);
        }
        all
    }

    pub fn item(thing: Thing) -> Self {
        Self::Item(match thing {
            Thing::Charm { identity, .. } => Thing::Charm { identity, cursed: false },
            Thing::Wand { wand, .. } => Thing::Wand { wand, charges: 0 },
            Thing::Missiles { missile, .. } => Thing::Missiles { missile, count: 0 },
            Thing::Arrows(_) => Thing::Arrows(0),
            _ => thing,
        })
    }

    pub fn describe(self) -> ContentEntry {
        use ContentKind::{Danger, Item, Monster, Perk};
        let (topic, name) = match self {
            Self::Monster(species) => (Monster, text::species(species).into()),
            Self::Item(Thing::Arrows(_)) => (Item, "Arrows".into()),
            Self::Item(Thing::Missiles { missile: Missile::Stone, .. }) => (Item, "Stones".into()),
            Self::Item(Thing::Missiles { missile: Missile::Dart, .. }) => (Item, "Darts".into()),
            Self::Item(Thing::Wand { wand, .. }) => (Item, format!("Wand {}", text::wand(wand)).into()),
            Self::Item(thing) => (Item, text::thing(thing).to_string().into()),
            Self::Merchant => (Item, text::terrain(Terrain::Merchant).into()),
            Self::Perk(perk) => (Perk, text::perk(perk).into()),
            Self::Trap(trap) => (Danger, text::trap(trap).into()),
            Self::Hazard(hazard) => (Danger, text::hazard(hazard).into()),
            Self::Chasm => (Danger, text::terrain(Terrain::Chasm).into()),
            Self::Hunger => (Danger, "Hunger".into()),
        };
        ContentEntry { topic, name }
    }
}
