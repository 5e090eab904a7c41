//! How each piece of gear looks: a shape, a material, and the mark of its magic.

use super::armour::{self, Cut::*};
use super::boots::{self, BootStyle::*};
use super::runes::Rune::{self, *};
use super::weapons::{self, Head::*};
use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use crate::content::Gear;
use stairwell_scene::Rgb;

#[derive(Clone, Copy)]
enum Shape {
    Weapon(weapons::Head),
    Armour(armour::Cut),
    Boots(boots::BootStyle),
}

struct Design {
    shape: Shape,
    material: Rgb,
    aura: Option<Rgb>,
    rune: Option<Rune>,
}

impl Design {
    fn glowing(self, aura: Rgb) -> Self {
        Self { aura: Some(aura), ..self }
    }

    fn marked(self, rune: Rune, aura: Rgb) -> Self {
        Self { rune: Some(rune), ..self.glowing(aura) }
    }
}

pub fn draw(painter: &mut Painter, gear: Gear) {
    let Design { shape, material, aura, rune } = design(gear);
    if let Some(aura) = aura {
        painter.faint(0.85).halo(aura, (50.0, 50.0), 50.0);
    }
    let (rune_at, rune_size) = match shape {
        Shape::Weapon(head) => {
            weapons::draw(painter, head, material, aura.unwrap_or(dark(material)));
            ((78.0, 78.0), 0.3)
        }
        Shape::Armour(cut) => {
            armour::draw(painter, cut, material, aura.unwrap_or(light(material)));
            ((50.0, 49.0), 0.3)
        }
        Shape::Boots(style) => {
            boots::draw(painter, style, material, aura.unwrap_or(light(material)));
            ((80.0, 26.0), 0.32)
        }
    };
    if let Some((rune, aura)) = rune.zip(aura) {
        for (nudge, ink) in [(1.6, INK), (0.0, light(aura))] {
            rune.draw(&mut painter.at((rune_at.0 + nudge, rune_at.1 + nudge), rune_size), ink, INK);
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

fn design(gear: Gear) -> Design {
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
    }
}
