//! Everything that has a picture of its own.

use super::pen::Pen;
use super::{beasts, props};
use crate::content::{Gear, Kind, Potion, Scroll, Trap};
use crate::senses::{Look, Thing};
use stairwell_scene::{Picture, Rgb, Surface};
use tiny_skia::Pixmap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Beast(Beast),
    Prop(Prop),
}

/// Those that face a way face right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Beast {
    Hero,
    Vendor,
    /// The one `?` of every unknown monster.
    Unknown,
    Monster(Kind),
    Body(Option<Kind>),
    /// The player's own.
    Corpse,
    /// The game's.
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
    Gate,
    StairsUp,
    StairsDown,
    /// An entry of the Kodex that is yet to be earned.
    Seal,
    Lore,
}

impl Sprite {
    pub fn all() -> impl Iterator<Item = Self> {
        let others =
            [Beast::Emblem, Beast::Hero, Beast::Vendor, Beast::Unknown, Beast::Corpse, Beast::Body(None)];
        let beasts = others
            .into_iter()
            .chain(Kind::ALL.map(Beast::Monster))
            .chain(Kind::ALL.map(Some).map(Beast::Body));
        let kinds = Trap::ALL.map(Some).into_iter().chain([None]);
        let props =
            [Prop::Chest, Prop::Gold, Prop::Gate, Prop::StairsUp, Prop::StairsDown, Prop::Seal, Prop::Lore]
                .into_iter()
                .chain(kinds.flat_map(|kind| [true, false].map(|is_armed| Prop::Trap { kind, is_armed })))
                .chain((0..Potion::ALL.len() as Look).map(Prop::Potion))
                .chain((0..Scroll::ALL.len() as Look).map(Prop::Scroll))
                .chain(Gear::ALL.map(Prop::Gear));
        beasts.map(Self::Beast).chain(props.map(Self::Prop))
    }

    pub fn of(thing: Thing) -> Self {
        Self::Prop(match thing {
            Thing::Gold(_) => Prop::Gold,
            Thing::Potion { look, .. } => Prop::Potion(look),
            Thing::Scroll { look, .. } => Prop::Scroll(look),
            Thing::Piece { piece, .. } => Prop::Gear(piece.gear),
        })
    }

    /// The emblem is number 0.
    pub fn with_id(id: u32) -> Option<Self> {
        Self::all().nth(id as usize)
    }

    pub fn picture(self) -> Picture {
        let (glyph, ink) = self.glyph();
        let id = Self::all().position(|sprite| sprite == self).unwrap_or(0) as u32;
        Picture { game: crate::ID, id, glyph, ink }
    }

    /// What stands for it where there are no pixels.
    pub fn glyph(self) -> (char, Rgb) {
        match self {
            Self::Beast(beast) => beasts::glyph(beast),
            Self::Prop(prop) => props::glyph(prop),
        }
    }

    /// With premultiplied alpha.
    pub fn draw(self, side: u32) -> Pixmap {
        const LARGEST: u32 = 1024;
        let side = side.clamp(1, LARGEST);
        let mut pixmap = Pixmap::new(side, side).expect("the side is neither 0 nor huge");
        match self {
            Self::Beast(beast) => beasts::draw(&mut Pen::new(&mut pixmap), beast),
            Self::Prop(prop) => props::draw(&mut Pen::new(&mut pixmap), prop),
        }
        pixmap
    }

    pub fn surface(self, side: u32) -> Surface {
        let pixmap = self.draw(side);
        let mut surface = Surface::new(pixmap.width(), pixmap.height());
        for (to, pixel) in surface.rgba_mut().chunks_exact_mut(4).zip(pixmap.pixels()) {
            let straight = pixel.demultiply();
            to.copy_from_slice(&[straight.red(), straight.green(), straight.blue(), straight.alpha()]);
        }
        surface
    }
}
