//! The small pictures on cards: the mint square, dressed for each class.

use super::colours::{self, EYES, GOLD, MINT, STAIRS, STEEL, STEPS};
use super::tile_painter::TilePainter;
use super::{Figure, sprites};
use crate::content::{self, Class, Loot};
use stairwell_scene::{Picture, Surface};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Portrait {
    /// Stands for the whole game.
    Emblem,
    Of(Class),
}

impl Portrait {
    pub const fn picture(self) -> Picture {
        let draw = |id, side| Self::with_id(id).draw(side);
        Picture { game: content::ID, id: self.id(), draw, glyph: '@', ink: MINT }
    }

    /// An id that no picture has gets the emblem.
    pub fn with_id(id: u32) -> Self {
        let mut portraits = Class::VARIANTS.iter().map(|&class| Self::Of(class));
        portraits.find(|portrait| portrait.id() == id).unwrap_or(Self::Emblem)
    }

    const fn id(self) -> u32 {
        match self {
            Self::Emblem => 0,
            Self::Of(class) => 1 + class as u32,
        }
    }

    pub fn draw(self, side: u32) -> Surface {
        let mut painter = TilePainter::new(side);
        sprites::figure(&mut painter, Figure::Hero);
        match self {
            Self::Emblem => {}
            Self::Of(Class::Warrior) => helm_and_shield(&mut painter),
            Self::Of(Class::Mage) => hat_and_staff(&mut painter),
            Self::Of(Class::Rogue) => hood_and_dagger(&mut painter),
        }
        painter.finish()
    }
}

fn helm_and_shield(painter: &mut TilePainter) {
    painter.rect(4, 3, 14, 4, STEEL);
    painter.rect(10, 7, 2, 4, STEEL);
    painter.rect(9, 1, 4, 2, colours::PALETTE.danger);
    painter.rect(0, 13, 8, 6, STEEL);
    painter.rect(2, 19, 4, 2, STEEL);
    painter.rect(3, 15, 2, 3, STEPS);
    painter.rect(19, 4, 2, 11, STEEL);
    painter.rect(18, 15, 4, 2, GOLD);
    painter.rect(19, 17, 2, 3, GOLD.mix(EYES, 40));
}

fn hat_and_staff(painter: &mut TilePainter) {
    let blue = colours::loot(Loot::Scroll);
    painter.rect(9, 0, 4, 2, blue);
    painter.rect(7, 2, 8, 2, blue);
    painter.rect(2, 4, 18, 2, blue.mix(EYES, 25));
    painter.rect(19, 12, 2, 9, GOLD.mix(EYES, 40));
    painter.rect(18, 8, 4, 4, GOLD);
}

fn hood_and_dagger(painter: &mut TilePainter) {
    let cloth = STAIRS.mix(EYES, 25);
    painter.rect(6, 2, 10, 2, cloth);
    painter.rect(4, 4, 14, 2, cloth);
    painter.pair(3, 5, 2, 13, cloth);
    painter.rect(4, 13, 14, 5, cloth);
    painter.rect(19, 10, 2, 6, STEEL);
    painter.rect(18, 16, 4, 2, GOLD);
    painter.rect(19, 18, 2, 2, GOLD.mix(EYES, 40));
}
