//! The small pictures on cards: the mint square, dressed for each class.

use super::colours::{self, EYES, GOLD, MINT, STAIRS, STEEL, STEPS};
use super::pen::Pen;
use super::{Figure, sprites};
use crate::content::{self, Class, Loot};
use stairwell_scene::{Picture, Surface};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Portrait {
    /// Stands for the whole game.
    Emblem,
    Of(Class),
}

impl Portrait {
    pub const fn picture(self) -> Picture {
        Picture {
            game: content::ID,
            id: self.id(),
            draw: |id, side| Self::with_id(id).draw(side),
            glyph: '@',
            ink: MINT,
        }
    }

    /// An id that no picture has gets the emblem.
    pub fn with_id(id: u32) -> Self {
        Class::ALL.into_iter().map(Self::Of).find(|portrait| portrait.id() == id).unwrap_or(Self::Emblem)
    }

    const fn id(self) -> u32 {
        match self {
            Self::Emblem => 0,
            Self::Of(class) => 1 + class as u32,
        }
    }

    pub fn draw(self, side: u32) -> Surface {
        let mut pen = Pen::new(side);
        sprites::figure(&mut pen, Figure::Hero);
        match self {
            Self::Emblem => {}
            Self::Of(Class::Warrior) => helm_and_shield(&mut pen),
            Self::Of(Class::Mage) => hat_and_staff(&mut pen),
            Self::Of(Class::Rogue) => hood_and_dagger(&mut pen),
        }
        pen.finish()
    }
}

fn helm_and_shield(pen: &mut Pen) {
    pen.rect(4, 3, 14, 4, STEEL);
    pen.rect(10, 7, 2, 4, STEEL);
    pen.rect(9, 1, 4, 2, colours::PALETTE.danger);
    pen.rect(0, 13, 8, 6, STEEL);
    pen.rect(2, 19, 4, 2, STEEL);
    pen.rect(3, 15, 2, 3, STEPS);
    pen.rect(19, 4, 2, 11, STEEL);
    pen.rect(18, 15, 4, 2, GOLD);
    pen.rect(19, 17, 2, 3, GOLD.mix(EYES, 40));
}

fn hat_and_staff(pen: &mut Pen) {
    let blue = colours::loot(Loot::Scroll);
    pen.rect(9, 0, 4, 2, blue);
    pen.rect(7, 2, 8, 2, blue);
    pen.rect(2, 4, 18, 2, blue.mix(EYES, 25));
    pen.rect(19, 12, 2, 9, GOLD.mix(EYES, 40));
    pen.rect(18, 8, 4, 4, GOLD);
}

fn hood_and_dagger(pen: &mut Pen) {
    let cloth = STAIRS.mix(EYES, 25);
    pen.rect(6, 2, 10, 2, cloth);
    pen.rect(4, 4, 14, 2, cloth);
    pen.pair(3, 5, 2, 13, cloth);
    pen.rect(4, 13, 14, 5, cloth);
    pen.rect(19, 10, 2, 6, STEEL);
    pen.rect(18, 16, 4, 2, GOLD);
    pen.rect(19, 18, 2, 2, GOLD.mix(EYES, 40));
}
