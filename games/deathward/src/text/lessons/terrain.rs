//! Two lessons on each kind of terrain: what it does, and how to use it.

use super::super::span;
use crate::content::TerrainKind;
use crate::content::terrain::{FALL_DAMAGE, FIRE_DAMAGE, FIRE_TURNS, SPILL_DAMAGE, SPILL_RANGE};

/// For a look at the tile.
pub fn terrain_summary(kind: TerrainKind) -> String {
    match kind {
        TerrainKind::Door => "stops sight and shots".into(),
        TerrainKind::Water => "a step into it takes twice as long".into(),
        TerrainKind::Chasm => "takes whoever is struck toward it".into(),
        TerrainKind::Brazier => format!("walk into it to spill coals for {}", span(SPILL_DAMAGE)),
        TerrainKind::Fire => format!("burns for {} a turn", span(FIRE_DAMAGE)),
    }
}

pub fn rule(kind: TerrainKind) -> String {
    match kind {
        TerrainKind::Door => {
            "It opens for anyone and swings shut behind them. While it is shut, no sight, shot \
                              or charge goes through."
                .into()
        }
        TerrainKind::Water => {
            "A step into it takes twice as long, for you and for anything else that walks. \
                               Nothing burns in it."
                .into()
        }
        TerrainKind::Chasm => format!(
            "Whoever takes a blow at close quarters with it straight behind them goes over. A common monster is \
             gone, with its loot. You catch the edge, for {}.",
            span(FALL_DAMAGE)
        ),
        TerrainKind::Brazier => format!(
            "Walk into it, and its coals fan out {SPILL_RANGE} tiles beyond, for {}, and go on burning. It is \
             set upright only while you are dead.",
            span(SPILL_DAMAGE)
        ),
        TerrainKind::Fire => format!(
            "It lies for {FIRE_TURNS} turns, and burns whoever ends a move in it for {}, through any armour.",
            span(FIRE_DAMAGE)
        ),
    }
}

pub fn counter(kind: TerrainKind) -> String {
    match kind {
        TerrainKind::Door => {
            "Step back through one, and whatever shoots, stares or charges must come and open \
                              it. Wait just behind, and the first blow is yours."
        }
        TerrainKind::Water => {
            "Stand on the bank and let them wade: you strike twice before they answer. Stand \
                               in it when there is fire about."
        }
        TerrainKind::Chasm => {
            "Health does not matter to a drop. Wait where a bridge turns, or a tile in from \
                               an edge, and strike across. What walks through walls does not fall."
        }
        TerrainKind::Brazier => {
            "Put it between you and them, and tip it when they are close. A monster's sweep \
                                 or charge tips it too, away from the monster, so mind which side you are on."
        }
        TerrainKind::Fire => {
            "Monsters go round it if they can, and through it if they must. In a doorway, they \
                              must."
        }
    }
    .into()
}
