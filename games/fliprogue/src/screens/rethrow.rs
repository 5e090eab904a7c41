//! Repeating the last throw or zap, by the presses that the pack and the cursor would take.

use crate::HandheldGame;
use crate::content::{Missile, Potion, Wand};
use crate::perception::View;
use crate::rules::{Event, Identity, Place, Thing};
use stairwell_fliprogue_core::screens::{Aim, Press, Response, Screen};
use strum::VariantArray;

/// A kind of thing that is aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throw {
    Missile(Missile),
    Wand(Wand),
    Potion(Potion),
}

impl Throw {
    /// Of a `thing` that has just been aimed. An unknown potion shows its kind as it breaks.
    pub fn after(thing: Thing, mut events: impl Iterator<Item = Event>) -> Option<Self> {
        Self::of(thing).or_else(|| {
            events.find_map(|event| match event {
                Event::Shattered { potion, .. } => Some(Self::Potion(potion)),
                _ => None,
            })
        })
    }

    /// Of its button.
    pub fn label(self) -> &'static str {
        if matches!(self, Self::Wand(_)) { "Zap" } else { "Throw" }
    }

    /// As it is saved.
    pub fn to_record(self) -> (u8, u8) {
        match self {
            Self::Missile(missile) => (0, missile as u8),
            Self::Wand(wand) => (1, wand as u8),
            Self::Potion(potion) => (2, potion as u8),
        }
    }

    pub fn from_record((sort, kind): (u8, u8)) -> Option<Self> {
        let kind = usize::from(kind);
        match sort {
            0 => Missile::VARIANTS.get(kind).copied().map(Self::Missile),
            1 => Wand::VARIANTS.get(kind).copied().map(Self::Wand),
            2 => Potion::VARIANTS.get(kind).copied().map(Self::Potion),
            _ => None,
        }
    }

    fn of(thing: Thing) -> Option<Self> {
        match thing {
            Thing::Missiles { missile, .. } => Some(Self::Missile(missile)),
            Thing::Wand { wand, .. } => Some(Self::Wand(wand)),
            Thing::Potion(Identity::Known(potion)) => Some(Self::Potion(potion)),
            _ => None,
        }
    }

    fn place(self, view: View) -> Option<Place> {
        let mut usable = view.rows().filter(|row| !matches!(row.thing, Thing::Wand { charges: 0, .. }));
        usable.find(|row| Self::of(row.thing) == Some(self)).map(|row| row.place)
    }
}

/// Lets fly at the nearest monster that is awake. The cursor waits for OK where there is none, for
/// what is not meant for monsters, and for a potion, which splashes. The error is for the player.
pub fn rethrow(handheld: &mut HandheldGame, last: Option<Throw>) -> Result<Response, &'static str> {
    let Some(world) = handheld.run().filter(|_| handheld.screen() == Screen::Play) else {
        return Ok(Response::NOTHING);
    };
    let (view, last) = (world.view(), last.ok_or("Nothing thrown yet.")?);
    let spent = if matches!(last, Throw::Wand(_)) { "No charges." } else { "None left to throw." };
    let (place, hero) = (last.place(view).ok_or(spent)?, view.hero().at);
    let awake = view.monsters().filter(|it| !it.asleep && view.window().contains(it.at));
    let target = awake.min_by_key(|it| (it.at.manhattan(hero), it.hp)).map(|it| it.at);
    handheld.aim_item(place);
    let Some(target) = target.filter(|_| handheld.cursor() != Some(hero)) else {
        return Ok(Response::NOTHING);
    };
    handheld.move_cursor(target);
    Ok(if matches!(last, Throw::Potion(_)) { Response::NOTHING } else { handheld.press(Press::Ok) })
}

/// The place of the item that the cursor is out for.
pub fn aimed(handheld: &HandheldGame) -> Option<Place> {
    if let Screen::Cursor(Aim::Item(place)) = handheld.screen() { Some(place) } else { None }
}
