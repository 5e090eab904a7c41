//! Everything that has a picture of its own.

use super::painter::Painter;
use super::{creatures, props};
use crate::content::{self, Gear, MonsterKind, TerrainKind, Trap};
use crate::perception::{Look, Sighting, Thing};
use crate::rules::Hero;
use stairwell_scene::{Picture, Rgb, Surface};
use strum::{EnumCount, IntoEnumIterator};
use tiny_skia::Pixmap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Creature(Creature),
    Prop(Prop),
}

/// Those with a direction are drawn facing right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Creature {
    /// As every life begins.
    Hero,
    /// A weapon, armour and boots.
    HeroWearing([Gear; 3]),
    Vendor,
    /// The one `?` of every unknown monster.
    Unknown,
    Monster(MonsterKind),
    /// A rattler that has fallen apart, and will rise.
    Bones,
    Body(Option<MonsterKind>),
    /// The player's own.
    Corpse,
    /// The game's emblem.
    Emblem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prop {
    Chest,
    Gold,
    Potion(Look),
    Scroll(Look),
    Gear(Gear),
    Trap {
        kind: Option<Trap>,
        is_armed: bool,
    },
    Terrain(TerrainKind),
    Gate,
    StairsUp,
    StairsDown,
    SealedStairs,
    TippedBrazier,
    /// An entry of the Kodex that is yet to be earned.
    Seal,
    Lore,
}

impl Sprite {
    /// But for the hero's outfits, of which there are thousands.
    pub fn all() -> impl Iterator<Item = Self> {
        use {Creature::*, Prop::*};
        let creatures = [Emblem, Hero, Vendor, Unknown, Corpse, Bones, Body(None)]
            .into_iter()
            .chain(MonsterKind::iter().map(Monster))
            .chain(MonsterKind::iter().map(Some).map(Body));
        let traps = content::Trap::iter().map(Some).chain([None]);
        let props = [Chest, Gold, Gate, StairsUp, StairsDown, SealedStairs, TippedBrazier, Seal, Lore]
            .into_iter()
            .chain(TerrainKind::iter().map(Terrain))
            .chain(traps.flat_map(|kind| [true, false].map(|is_armed| Trap { kind, is_armed })))
            .chain((0..content::Potion::COUNT as Look).map(Potion))
            .chain((0..content::Scroll::COUNT as Look).map(Scroll))
            .chain(content::Gear::iter().map(Gear));
        creatures.map(Self::Creature).chain(props.map(Self::Prop))
    }

    pub fn of(thing: Thing) -> Self {
        Self::Prop(match thing {
            Thing::Gold(_) => Prop::Gold,
            Thing::Potion { look, .. } => Prop::Potion(look),
            Thing::Scroll { look, .. } => Prop::Scroll(look),
            Thing::Piece { piece, .. } => Prop::Gear(piece.gear),
        })
    }

    pub fn of_hero(hero: &Hero) -> Self {
        Self::Creature(Creature::HeroWearing(hero.worn.map(|piece| piece.gear)))
    }

    pub fn of_monster(kind: Option<MonsterKind>) -> Self {
        Self::Creature(kind.map_or(Creature::Unknown, Creature::Monster))
    }

    pub fn of_sighting(monster: &Sighting) -> Self {
        if monster.is_heap { Self::Creature(Creature::Bones) } else { Self::of_monster(monster.kind) }
    }

    /// The emblem is number 0. An outfit has its pieces in the three high bytes, counted from 1.
    fn id(self) -> u32 {
        if let Self::Creature(Creature::HeroWearing(outfit)) = self {
            let [weapon, armour, boots] = outfit.map(|gear| gear as u8 + 1);
            return u32::from_be_bytes([weapon, armour, boots, 0]);
        }
        Self::all().position(|sprite| sprite == self).unwrap_or(0) as u32
    }

    fn with_id(id: u32) -> Option<Self> {
        match id.to_be_bytes().map(|byte| Gear::iter().nth(byte.checked_sub(1)?.into())) {
            [Some(weapon), Some(armour), Some(boots), None] => {
                Some(Self::Creature(Creature::HeroWearing([weapon, armour, boots])))
            }
            _ => Self::all().nth(id as usize),
        }
    }

    pub fn picture(self) -> Picture {
        let (glyph, ink) = self.glyph();
        Picture { game: crate::ID, id: self.id(), draw: Self::draw_by_id, glyph, ink }
    }

    pub fn draw_by_id(id: u32, side: u32) -> Surface {
        Self::with_id(id).map_or_else(|| Surface::new(side, side), |sprite| surface_of(&sprite.draw(side)))
    }

    /// What stands for it where there are no pixels.
    pub fn glyph(self) -> (char, Rgb) {
        match self {
            Self::Creature(creature) => creatures::glyph(creature),
            Self::Prop(prop) => props::glyph(prop),
        }
    }

    /// With premultiplied alpha.
    pub fn draw(self, side: u32) -> Pixmap {
        const LARGEST: u32 = 1024;
        Painter::square(side.min(LARGEST), |painter| match self {
            Self::Creature(creature) => creatures::draw(painter, creature),
            Self::Prop(prop) => props::draw(painter, prop),
        })
    }
}

/// With straight alpha.
pub fn surface_of(pixmap: &Pixmap) -> Surface {
    let mut surface = Surface::new(pixmap.width(), pixmap.height());
    for (to, pixel) in surface.rgba_mut().chunks_exact_mut(4).zip(pixmap.pixels()) {
        let straight = pixel.demultiply();
        to.copy_from_slice(&[straight.red(), straight.green(), straight.blue(), straight.alpha()]);
    }
    surface
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Slot;
    use std::collections::HashMap;

    fn glyph(sprite: Sprite) -> char {
        sprite.glyph().0
    }

    #[test]
    fn every_sprite_is_visible_and_unlike_the_others_at_each_size() {
        for side in [16, 28, 48] {
            let mut seen = HashMap::new();
            for sprite in Sprite::all() {
                let picture = sprite.draw(side);
                let covered = picture.pixels().iter().filter(|pixel| pixel.alpha() > 127).count() as u32;
                assert!(covered > side * side / 12, "{sprite:?} covers {covered} pixels at {side}");
                assert_eq!(seen.insert(picture.take(), sprite), None, "the same as {sprite:?} at {side}");
            }
        }
    }

    #[test]
    fn an_id_leads_back_to_its_sprite() {
        let outfits =
            Gear::iter().map(|gear| Creature::HeroWearing([gear, Gear::FullPlate, Gear::Whisperstep]));
        for sprite in Sprite::all().chain(outfits.map(Sprite::Creature)) {
            assert_eq!(Sprite::with_id(sprite.picture().id), Some(sprite));
        }
    }

    #[test]
    fn each_monster_has_its_own_letter() {
        let letters = MonsterKind::iter().map(|kind| glyph(Sprite::Creature(Creature::Monster(kind))));
        assert_eq!(String::from_iter(letters), "rRksBwmofegpWtcauzxhyCMOW");
    }

    #[test]
    fn only_monsters_are_letters_and_only_the_unknown_is_a_question_mark() {
        for sprite in Sprite::all() {
            let is_monster = matches!(sprite, Sprite::Creature(Creature::Monster(_)));
            assert!(glyph(sprite).is_ascii_graphic(), "{sprite:?}");
            assert_eq!(glyph(sprite).is_ascii_alphabetic(), is_monster, "{sprite:?}");
            assert_eq!(glyph(sprite) == '?', sprite == Sprite::Creature(Creature::Unknown), "{sprite:?}");
        }
    }

    #[test]
    fn the_glyph_of_gear_tells_its_slot() {
        for gear in Gear::iter() {
            let expected = match gear.spec().slot {
                Slot::Weapon => ')',
                Slot::Armour => '[',
                Slot::Boots => ']',
            };
            assert_eq!(glyph(Sprite::Prop(Prop::Gear(gear))), expected, "{gear:?}");
        }
    }

    #[test]
    fn every_glyph_can_be_read_on_black() {
        const LEAST_CONTRAST: f32 = 4.5;
        let linear = |channel: u8| (f32::from(channel) / 255.0).powf(2.2);
        for sprite in Sprite::all() {
            let Rgb(red, green, blue) = sprite.glyph().1;
            let luminance = 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
            assert!((luminance + 0.05) / 0.05 >= LEAST_CONTRAST, "{sprite:?}");
        }
    }
}
