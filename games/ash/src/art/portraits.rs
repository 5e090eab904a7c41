//! The small pictures on cards and in the HUD: the mint square dressed for each class, enemies and items.

use super::colours::{self, EYES, GOLD, MINT, STAIRS, STEEL, STEPS};
use super::tile_painter::TilePainter;
use super::{Figure, sprites};
use crate::content::{self, Class, Loot, Species};
use stairwell_scene::{Picture, Surface};
use strum::VariantArray;

const IDS_A_KIND: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Portrait {
    /// Stands for the whole game.
    Emblem,
    Of(Class),
    Enemy(Species),
    Item(Loot),
    /// Wild's crimson potion.
    Flask,
}

impl Portrait {
    pub const fn picture(self) -> Picture {
        let draw = |id, side| Self::with_id(id).draw(side);
        let (glyph, ink) = match self {
            Self::Emblem | Self::Of(_) => ('@', MINT),
            Self::Enemy(species) => (species.glyph(), colours::figure(Figure::Enemy(species))),
            Self::Item(loot) => (loot.glyph(), colours::loot(loot)),
            Self::Flask => (Loot::Potion.glyph(), colours::loot(Loot::Potion)),
        };
        Picture { game: content::ID, id: self.id(), draw, glyph, ink }
    }

    /// An id that no picture has gets the emblem.
    pub fn with_id(id: u32) -> Self {
        let place = (id % IDS_A_KIND) as usize;
        let portrait = match id / IDS_A_KIND {
            1 => Class::VARIANTS.get(place).copied().map(Self::Of),
            2 => Species::VARIANTS.get(place).copied().map(Self::Enemy),
            3 => Loot::VARIANTS.get(place).copied().map(Self::Item),
            4 => Some(Self::Flask),
            _ => None,
        };
        portrait.unwrap_or(Self::Emblem)
    }

    const fn id(self) -> u32 {
        match self {
            Self::Emblem => 0,
            Self::Of(class) => IDS_A_KIND + class as u32,
            Self::Enemy(species) => 2 * IDS_A_KIND + species as u32,
            Self::Item(loot) => 3 * IDS_A_KIND + loot as u32,
            Self::Flask => 4 * IDS_A_KIND,
        }
    }

    pub fn draw(self, side: u32) -> Surface {
        let mut surface = Surface::new(side, side);
        // An item is small on its tile, so the tile overhangs the picture.
        let overhang = if let Self::Item(_) | Self::Flask = self { side as i32 / 4 } else { 0 };
        let painter = &mut TilePainter::new(&mut surface, [-overhang; 2], side as i32 + 2 * overhang);
        match self {
            Self::Emblem | Self::Of(_) => sprites::figure(painter, Figure::Hero, MINT),
            Self::Enemy(species) => sprites::figure(painter, Figure::Enemy(species), self.picture().ink),
            Self::Item(loot) => sprites::item(painter, loot),
            Self::Flask => sprites::flask(painter),
        }
        match self {
            Self::Of(Class::Warrior) => helm_and_shield(painter),
            Self::Of(Class::Mage) => hat_and_staff(painter),
            Self::Of(Class::Rogue) => hood_and_dagger(painter),
            Self::Emblem | Self::Enemy(_) | Self::Item(_) | Self::Flask => {}
        }
        surface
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
