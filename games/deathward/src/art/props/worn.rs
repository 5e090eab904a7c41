//! Gear on the hero: the picture of each piece, at the size and angle at which it is worn.

use super::gear::{Design, Shape, design};
use super::weapons::Head::{self, *};
use super::{armour, armour::Cut, boots, weapons};
use crate::art::painter::materials::*;
use crate::art::painter::{Painter, Spot};
use crate::content::Gear;
use stairwell_scene::Rgb;
use tiny_skia::Transform;

const ARMOUR_SIZE: f32 = 0.54;
const BOOT_SIZE: f32 = 0.31;
/// Where the hand closes on an upright weapon's picture.
const HILT: Spot = (50.0, 86.0);

/// Draws a weapon with its hilt at `spot`, or armour or one boot with its middle there.
pub fn put_on(painter: &mut Painter, gear: Gear, spot: Spot) {
    let design @ Design { shape, material, .. } = design(gear);
    match shape {
        Shape::Weapon(head) => {
            let grip = grip(head).post_translate(spot.0, spot.1);
            weapons::upright(&mut painter.with(grip), head, material, design.trim());
        }
        Shape::Armour(cut) => {
            let painter = &mut painter.at(spot, ARMOUR_SIZE);
            armour::draw(painter, cut, material, design.trim());
            design.draw_rune(painter, (50.0, 52.0), 0.36);
        }
        Shape::Boots(style) => boots::shoe(&mut painter.at(spot, BOOT_SIZE), style, material, design.trim()),
    }
}

/// The colour of the arms in a piece of armour.
pub fn sleeve(gear: Gear) -> Rgb {
    let Design { shape, material, .. } = design(gear);
    if matches!(shape, Shape::Armour(Cut::Rags | Cut::Jerkin)) { SKIN } else { material }
}

/// The light behind a magical piece.
pub fn aura(painter: &mut Painter, gear: Gear, centre: Spot, radius: f32) {
    if let Some(aura) = design(gear).aura {
        // Twice, as the hero hides the middle, where it is brightest.
        painter.halo(aura, centre, radius);
        painter.halo(aura, centre, radius);
    }
}

/// The star beside a magical piece.
pub fn glint(painter: &mut Painter, gear: Gear) {
    if let Some(aura) = design(gear).aura {
        painter.flat(light(aura), "50,-10 58~42 100,50 58~58 50,110 42~58 0,50 42~42");
    }
}

/// Each head is as large as the tile allows. One with a single edge is mirrored to face forward.
fn grip(head: Head) -> Transform {
    let (across, up, lean) = match head {
        Shiv => (0.7, 0.56, 22.0),
        Dagger => (0.7, 0.64, 18.0),
        Sword | Needle | Sabre | Tongue | Zigzag | Shard | Kris => (0.72, 0.63, 9.0),
        Axe => (-0.62, 0.68, 0.0),
        DoubleAxe => (0.52, 0.7, 3.0),
        Hammer | Maul | Mallet => (0.58, 0.68, 5.0),
        Scythe => (-0.52, 0.74, -4.0),
        Flail => (-0.62, 0.68, 0.0),
    };
    Transform::from_translate(-HILT.0, -HILT.1).post_scale(across, up).post_rotate(lean)
}
