//! The hero, dressed in the same pictures of gear that lie on the floor.
//!
//! Invariant: no gear hides the blue hood, the red scarf or the pale contour, by which the hero is found.

use crate::art::painter::materials::*;
use crate::art::painter::{Painter, Spot};
use crate::art::props::worn;
use crate::content::Gear;

const HAND: Spot = (75.0, 66.0);
const CHEST: Spot = (42.0, 56.0);
const FEET: [Spot; 2] = [(33.0, 83.0), (55.0, 83.0)];

pub fn draw(painter: &mut Painter, [weapon, armour, boots]: [Gear; 3]) {
    let auras = [(armour, CHEST, 42.0), (boots, (44.0, 80.0), 20.0), (weapon, (75.0, 30.0), 25.0)];
    painter.shadow(34.0);
    for (gear, centre, radius) in auras {
        worn::aura(painter, gear, centre, radius);
    }
    // A little under full size, which leaves room for the contour.
    painter.at((50.0, 50.5), 0.97).contoured(WHITE, |painter| {
        painter.solid(dark(CLOAK), "32,34 15~48 6,80 15,76 18,85 27,78 58,76 56,36");
        painter.limb(HIDE, 9.0, "36,68 29,79|48,68 51,79");
        // A gap this narrow would fill with the contour.
        painter.flat(INK, "36,80 42,72 47,80 47,92 36,92");
        FEET.into_iter().for_each(|foot| worn::put_on(painter, boots, foot));
        painter.limb(worn::sleeve(armour), 7.5, "24,46 19,56 21,65|59,46 64,60 73,66");
        painter.ball(SKIN, (21.0, 66.0), 4.2);
        painter.flat(dark(PARCHMENT), "34,36 50,36 50,50 34,50");
        worn::put_on(painter, armour, CHEST);
        worn::put_on(painter, weapon, HAND);
        painter.ball(SKIN, HAND, 4.8);
        head(painter);
    });
    for (gear, centre) in [(weapon, (93.0, 52.0)), (armour, (8.0, 52.0)), (boots, (77.0, 88.0))] {
        worn::glint(&mut painter.at(centre, 0.12), gear);
    }
}

fn head(painter: &mut Painter) {
    painter.solid(BLOOD, "32,32 19~24 5,29 12,33 7,40 20~34 32,38");
    painter.solid(CLOAK, "18,10 39~0 57~5 63,20 61~37 43~40 23~35 25,18");
    painter.flat(INK, "35~14 52~11 60,20 58~36 37~37");
    painter.flat(SKIN, "38,19 58,19 56,33 40,33");
    painter.flat(INK, "42,22 48,24 47,28 43,28|57,22 51,24 52,28 56,28");
    painter.solid(BLOOD, "28,31 46~34 60,31 59,37 46~44 29,38");
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::gear::STARTING_GEAR;
    use stairwell_scene::Rgb;
    use strum::IntoEnumIterator;

    const TILE: u32 = 48;

    /// The hero in each piece, with the starting gear in the other two slots.
    fn in_each_piece() -> Vec<(Gear, Vec<[u8; 4]>)> {
        let dressed = |gear: Gear| {
            let mut outfit = STARTING_GEAR;
            outfit[gear.spec().slot as usize] = gear;
            Painter::square(TILE, |painter| draw(painter, outfit)).data().as_chunks().0.to_vec()
        };
        Gear::iter().map(|gear| (gear, dressed(gear))).collect()
    }

    fn is_near(one: &[u8; 4], other: &[u8; 4]) -> bool {
        one.iter().zip(other).all(|(one, other)| one.abs_diff(*other) < 24)
    }

    #[test]
    fn any_two_pieces_for_a_slot_differ_plainly_on_the_hero() {
        let heroes = in_each_piece();
        for (index, (gear, pixels)) in heroes.iter().enumerate() {
            for (rival, others) in
                heroes[..index].iter().filter(|(rival, _)| rival.spec().slot == gear.spec().slot)
            {
                let unlike = pixels.iter().zip(others).filter(|(one, other)| !is_near(one, other)).count();
                assert!(unlike >= 50, "{gear:?} and {rival:?} differ in {unlike} pixels");
            }
        }
    }

    #[test]
    fn no_piece_hides_the_hood_or_the_scarf() {
        for (gear, pixels) in in_each_piece() {
            let head = &pixels[..pixels.len() * 9 / 20];
            for (Rgb(red, green, blue), least) in [(CLOAK, 70), (BLOOD, 25)] {
                let shown = head.iter().filter(|pixel| is_near(pixel, &[red, green, blue, u8::MAX])).count();
                assert!(shown >= least, "{gear:?} leaves {shown} pixels, and not {least}");
            }
        }
    }
}
