//! The picker's picture: the hero at the gate, between an earlier life and what ended it.
//!
//! Invariant: monsters are only shapes in the dark, as the player may not have met them.

use super::backdrop::Gate;
use super::canvas::{Canvas, Ink, Stamps};
use super::frame::{Frame, shifted};
use super::marks::Mark;
use super::painter::Spot;
use super::palette::{ARCANE, BLOOD, BONE, EMBER, FIRE, UNSEEN, WHITE};
use super::{Creature, Prop, Sprite};
use crate::content::MonsterKind;
use stairwell_grid::Rect;
use stairwell_scene::{Poster, Rgb, Surface};

pub const POSTER: Poster = Poster {
    game: crate::ID,
    paint,
    sketch: [
        "####\"##||##\"####", //
        "#.?..........?.#",
        "#...+..@...$...#",
        "################",
    ],
    ink,
};

/// In tiles: the least that shows, across and down.
const SUBJECT: Spot = (9.0, 7.6);
/// The foot of the gate, so far into the map that no shape of poster reaches its edge.
const SILL: i16 = 600;
const CENTRE: f32 = 600.0;
const SMALLEST_TILE: f32 = 4.0;

/// Each with the place of its feet from the foot of the gate, and its size. The farthest come first.
const LURKERS: [(MonsterKind, Spot, f32); 4] = [
    (MonsterKind::Wraith, (-7.4, 0.7), 3.2),
    (MonsterKind::Beholder, (7.4, 0.5), 3.2),
    (MonsterKind::Brute, (-4.7, 1.5), 3.6),
    (MonsterKind::Orc, (4.7, 1.5), 3.3),
];
const REMAINS: [(Sprite, Spot, f32); 3] = [
    (Sprite::Prop(Prop::Chest), (2.3, 1.2), 1.5),
    (Sprite::Prop(Prop::Gold), (3.0, 2.1), 1.2),
    (Sprite::Creature(Creature::Corpse), (-2.4, 2.1), 2.0),
];
const HERO: (Spot, f32) = ((0.0, 1.9), 3.3);

fn paint(width: u32, height: u32) -> Surface {
    let mut surface = Surface::new(width, height);
    let tile = (width as f32 / SUBJECT.0).min(height as f32 / SUBJECT.1).max(SMALLEST_TILE) as i32;
    let foot = (CENTRE, f32::from(SILL));
    let frame = Frame::whole(Rect::new(0, 0, 1, 1), tile).cut_to(width as i32, height as i32);
    let frame = frame.centred_on(shifted(foot, (0.0, -1.5)));
    let canvas = &mut Canvas { to: &mut surface, frame, stamps: &mut Stamps::default() };
    Gate { centre: CENTRE, sill: SILL, height: 5.4, torch_offset: 3.3 }.draw(canvas);

    let stand = |canvas: &mut Canvas, sprite, feet: Spot, ink: Ink| {
        let middle = shifted(shifted(foot, feet), (0.0, -0.44 * ink.size));
        canvas.mark(Mark::Shadow, middle, Ink::of(UNSEEN, 1.0).sized(ink.size));
        canvas.sprite(sprite, middle, ink);
    };
    for (kind, feet, size) in LURKERS {
        let (sprite, ink) =
            (Sprite::of_monster(Some(kind)), Ink { is_flipped: feet.0 > 0.0, size, ..Ink::PLAIN });
        canvas.glow(shifted(foot, (feet.0, feet.1 - size / 2.0)), 0.8 * size, BLOOD.mix(ARCANE, 40), 0.3);
        // The torches catch the edge that faces them.
        let lit_edge = shifted(feet, (-0.05 * feet.0.signum(), -0.04));
        stand(canvas, sprite, lit_edge, Ink { wash: (FIRE, 1.0), ..ink });
        stand(canvas, sprite, feet, Ink { wash: (UNSEEN, 0.88), ..ink });
    }
    canvas.glow(shifted(foot, (0.0, 0.6)), 3.4, EMBER, 0.3);
    for (sprite, feet, size) in REMAINS {
        stand(canvas, sprite, feet, Ink::of(BONE, 1.0).sized(size));
    }
    stand(canvas, Sprite::Creature(Creature::Hero), HERO.0, Ink::PLAIN.sized(HERO.1));
    surface
}

fn ink(glyph: char) -> Rgb {
    match glyph {
        '@' => WHITE,
        '?' => ARCANE,
        '"' => FIRE,
        '$' => EMBER,
        '+' | '|' => BONE,
        _ => Rgb::hex(0xaf875f),
    }
}
