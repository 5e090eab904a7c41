//! All that the census counts, and its names.

use crate::content::{Charm, Hazard, Missile, Perk, Potion, Ruleset, Scroll, Species, Terrain, Trap, Wand};
use crate::rules::Guise::Known;
use crate::rules::Thing;
use crate::words;
use stairwell_scene::{ContentEntry, ContentKind};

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

const SUNDRIES: [Thing; 6] =
    [Thing::Ration, Thing::Arrows(0), Thing::Gear, Thing::Key, Thing::Chest, Thing::Orb];

impl Entry {
    pub fn all(ruleset: Ruleset) -> Vec<Self> {
        let mut all = Vec::from(Species::ALL.map(Self::Monster));
        all.extend(Potion::ALL.map(|potion| Self::item(Thing::Potion(Known(potion)))));
        all.extend(Scroll::ALL.map(|scroll| Self::item(Thing::Scroll(Known(scroll)))));
        all.extend(Wand::ALL.map(|wand| Self::item(Thing::Wand { wand, charges: 0 })));
        all.extend(Charm::ALL.map(|charm| Self::item(Thing::Charm { guise: Known(charm), cursed: false })));
        all.extend(Missile::ALL.map(|missile| Self::item(Thing::Missiles { missile, count: 0 })));
        all.extend(SUNDRIES.map(Self::item));
        all.extend(Perk::ALL.map(Self::Perk));
        all.extend(Trap::ALL.map(Self::Trap));
        all.extend([Self::Hunger, Self::Hazard(Hazard::Fire)]);
        if ruleset == Ruleset::Wild {
            all.extend([Hazard::Poison, Hazard::Smoke, Hazard::Marsh].map(Self::Hazard));
            all.extend([Self::Chasm, Self::Merchant]);
        }
        all
    }

    pub fn item(thing: Thing) -> Self {
        Self::Item(match thing {
            Thing::Charm { guise, .. } => Thing::Charm { guise, cursed: false },
            Thing::Wand { wand, .. } => Thing::Wand { wand, charges: 0 },
            Thing::Missiles { missile, .. } => Thing::Missiles { missile, count: 0 },
            Thing::Arrows(_) => Thing::Arrows(0),
            _ => thing,
        })
    }

    pub fn exhibit(self) -> ContentEntry {
        let (topic, name) = match self {
            Self::Monster(species) => (ContentKind::Monster, words::species(species).into()),
            Self::Item(Thing::Arrows(_)) => (ContentKind::Item, "Arrows".into()),
            Self::Item(thing) => {
                let label = words::thing(thing);
                (
                    ContentKind::Item,
                    label.split_once(" (").map_or(&*label, |(name, _)| name).to_owned().into(),
                )
            }
            Self::Merchant => (ContentKind::Item, words::terrain(Terrain::Merchant).into()),
            Self::Perk(perk) => (ContentKind::Perk, words::perk(perk).into()),
            Self::Trap(trap) => (ContentKind::Danger, words::trap(trap).into()),
            Self::Hazard(hazard) => (ContentKind::Danger, words::hazard(hazard).into()),
            Self::Chasm => (ContentKind::Danger, words::terrain(Terrain::Chasm).into()),
            Self::Hunger => (ContentKind::Danger, "Hunger".into()),
        };
        ContentEntry { topic, name }
    }
}
