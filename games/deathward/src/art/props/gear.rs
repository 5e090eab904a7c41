//! How each piece of gear looks: a shape, a material, and the mark of its magic.

use super::armour::{self, Cut::*};
use super::boots::{self, BootStyle::*};
use super::runes::Rune::{self, *};
use super::weapons::{self, Head::*};
use crate::art::painter::materials::*;
use crate::art::painter::{Painter, Spot};
use crate::content::Gear;
use stairwell_scene::Rgb;

#[derive(Clone, Copy)]
pub enum Shape {
    Weapon(weapons::Head),
    Armour(armour::Cut),
    Boots(boots::BootStyle),
}

#[derive(Clone, Copy)]
pub struct Design {
    pub shape: Shape,
    pub material: Rgb,
    pub aura: Option<Rgb>,
    rune: Option<Rune>,
}

impl Design {
    fn glowing(self, aura: Rgb) -> Self {
        Self { aura: Some(aura), ..self }
    }

    fn marked(self, rune: Rune, aura: Rgb) -> Self {
        Self { rune: Some(rune), ..self.glowing(aura) }
    }

    /// The colour of its hilt, hem or cuff.
    pub fn trim(self) -> Rgb {
        let is_weapon = matches!(self.shape, Shape::Weapon(_));
        self.aura.unwrap_or(if is_weapon { dark(self.material) } else { light(self.material) })
    }

    pub fn draw_rune(self, painter: &mut Painter, (x, y): Spot, size: f32) {
        if let Some((rune, aura)) = self.rune.zip(self.aura) {
            for (nudge, ink) in [(1.6, INK), (0.0, light(aura))] {
                rune.draw(&mut painter.at((x + nudge, y + nudge), size), ink, INK);
            }
        }
    }
}

pub fn draw(painter: &mut Painter, gear: Gear) {
    let design @ Design { shape, material, aura, .. } = design(gear);
    if let Some(aura) = aura {
        painter.faint(0.85).halo(aura, (50.0, 50.0), 50.0);
    }
    match shape {
        Shape::Weapon(head) => {
            weapons::draw(painter, head, material, design.trim());
            design.draw_rune(painter, (78.0, 78.0), 0.3);
        }
        Shape::Armour(cut) => {
            armour::draw(painter, cut, material, design.trim());
            design.draw_rune(painter, (50.0, 49.0), 0.3);
        }
        Shape::Boots(style) => {
            boots::draw(painter, style, material, design.trim());
            design.draw_rune(painter, (80.0, 26.0), 0.32);
        }
    }
}

pub fn glyph(gear: Gear) -> (char, Rgb) {
    let Design { shape, material, aura, .. } = design(gear);
    let glyph = match shape {
        Shape::Weapon(_) => ')',
        Shape::Armour(_) => '[',
        Shape::Boots(_) => ']',
    };
    (glyph, super::legible(aura.unwrap_or(material)))
}

pub fn design(gear: Gear) -> Design {
    let plain = |shape, material| Design { shape, material, aura: None, rune: None };
    let weapon = |head, material| plain(Shape::Weapon(head), material);
    let armour = |cut, material| plain(Shape::Armour(cut), material);
    let boots = |style, material| plain(Shape::Boots(style), material);
    match gear {
        Gear::RustedShiv => weapon(Shiv, RUST),
        Gear::BoneSword => weapon(Sword, BONE),
        Gear::BoneAxe => weapon(Axe, BONE),
        Gear::BoneHammer => weapon(Hammer, BONE),
        Gear::BronzeSword => weapon(Sword, BRONZE),
        Gear::BronzeAxe => weapon(Axe, BRONZE),
        Gear::BronzeHammer => weapon(Hammer, BRONZE),
        Gear::SteelSword => weapon(Sword, STEEL.mix(CLOAK, 15)),
        Gear::SteelAxe => weapon(Axe, STEEL.mix(CLOAK, 15)),
        Gear::SteelHammer => weapon(Hammer, STEEL.mix(CLOAK, 15)),
        Gear::Rapier => weapon(Needle, WHITE).marked(Star, GOLD),
        Gear::FlameBrand => weapon(Tongue, FIRE).marked(Flame, FIRE),
        Gear::BetrayersEdge => weapon(Sabre, ARCANE).marked(Eye, ARCANE),
        Gear::Fulgurite => weapon(Zigzag, SPARK).marked(Bolt, CLOAK),
        Gear::WintersEdge => weapon(Shard, ICE).marked(Frost, ICE),
        Gear::SacrificialDagger => weapon(Dagger, BONE).marked(Heart, BLOOD),
        Gear::BasiliskMaul => weapon(Maul, MOSS).marked(Serpent, VENOM),
        Gear::Pyroclast => weapon(DoubleAxe, GLARE).marked(Flame, FIRE),
        Gear::ReapersWhisper => weapon(Scythe, GHOST).marked(Skull, GHOST),
        Gear::VampiricKris => weapon(Kris, BLOOD).marked(Moon, GLARE),
        Gear::GlacialFlail => weapon(Flail, ICE).marked(Frost, CLOAK),

        Gear::PaddedRags => armour(Rags, LINEN),
        Gear::LeatherJerkin => armour(Jerkin, LEATHER),
        Gear::MailShirt => armour(Mail, STONE),
        Gear::FullPlate => armour(Plate, STEEL),
        Gear::ThornedCuirass => armour(Spiked, WOOD).marked(Thorn, MOSS),
        Gear::Wraithsilk => armour(Robe, IRON).marked(Skull, GHOST),
        Gear::Venomweave => armour(Mail, dark(MOSS)).marked(Serpent, VENOM),
        Gear::Cinderplate => armour(Plate, dark(RUST)).marked(Flame, FIRE),
        Gear::GlacialMail => armour(Mail, CLOAK).marked(Frost, ICE),
        Gear::Lifeweaver => armour(Robe, MOSS).marked(Heart, FLESH),
        Gear::Fadecloak => armour(Cloak, STONE).marked(Eye, STEEL),
        Gear::Bastion => armour(Plate, SLATE).marked(Tower, GOLD),
        Gear::LastBreath => armour(Plate, BLOOD).marked(Hourglass, BONE),
        Gear::BlindingLight => armour(Spiked, BRONZE.mix(GOLD, 40)).marked(Sun, WHITE),
        Gear::GolemChest => armour(Boulders, STONE).marked(Spiral, ICE),
        Gear::RobeOfHades => armour(Robe, dark(BLOOD)).marked(Flame, FIRE),
        Gear::Nightcloak => armour(Cloak, NIGHT).marked(Moon, ARCANE),

        Gear::WornSandals => boots(Sandal, LINEN),
        Gear::LeatherBoots => boots(Boot, LEATHER),
        Gear::MailBoots => boots(Linked, STONE),
        Gear::PlateBoots => boots(Sabaton, STEEL),
        Gear::SandalsOfMercury => boots(WingedSandal, GOLD).glowing(SPARK),
        Gear::PaddedSoles => boots(Slipper, LEATHER).marked(Cross, PARCHMENT),
        Gear::BootsOfBlinking => boots(Boot, ARCANE).marked(Star, ARCANE),
        Gear::IronshodBoots => boots(Shod, WOOD).marked(Hand, STEEL),
        Gear::Emberstride => boots(Sabaton, GLARE).marked(Flame, FIRE),
        Gear::Rimewalkers => boots(Shod, CLOAK).marked(Frost, ICE),
        Gear::PhantomBoots => boots(Boot, GHOST).marked(Skull, GHOST),
        Gear::Windwalkers => boots(WingedBoot, MOSS).marked(Wave, GHOST),
        Gear::Featherfall => boots(WingedBoot, BONE).marked(Feather, STEEL),
        Gear::ThorsBoots => boots(Sabaton, IRON).marked(Bolt, SPARK),
        Gear::Slipstep => boots(Slipper, BLOOD).marked(Spiral, FLESH),
        Gear::Whisperstep => boots(Slipper, NIGHT).marked(Moon, ARCANE),
        Gear::BungMallet => weapon(Mallet, LEATHER).marked(Star, FLESH),
        Gear::Waders => boots(Wader, MOSS.mix(WATER, 45)).marked(Wave, ICE),
        Gear::Reliquary => armour(Shrine, GOLD).glowing(ARCANE),
    }
}
