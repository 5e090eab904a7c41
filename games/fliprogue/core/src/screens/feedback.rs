//! Sound, vibration and the light. They are sparse: walking and menus have none.

use super::HandheldGame;
use crate::content::{Status, Trap};
use crate::rules::{Event, Hero, Hunger};
use strum::{EnumCount, VariantArray};

/// An Action has at most one. Later ones outrank earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumCount, VariantArray)]
pub enum SoundEffect {
    Hit,
    TrapFound,
    SecretDoor,
    Alarm,
    LevelUp,
}

/// Times are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    /// 0 is silence.
    pub hertz: u16,
    pub vibrates: bool,
    pub length: u16,
    pub pause: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Led {
    Off,
    Green,
    /// Poisoned or slowed.
    Blue,
    /// Burning or starving.
    Yellow,
    /// Low on health. It is bright and dim by turns, a second each.
    Red,
}

impl Beat {
    pub const C5: u16 = 523;
    pub const E5: u16 = 659;
    pub const G5: u16 = 784;
}

const BUZZ: Beat = Beat { hertz: 0, vibrates: true, length: 50, pause: 50 };

impl SoundEffect {
    /// Turning sound off silences the tones and leaves the vibration.
    pub const fn beats(self) -> &'static [Beat] {
        match self {
            Self::Hit => &[Beat { length: 100, pause: 0, ..BUZZ }],
            Self::TrapFound => &[Beat { pause: 25, ..BUZZ }; 2],
            Self::SecretDoor => &[
                Beat { hertz: Beat::C5, vibrates: false, ..BUZZ },
                Beat { hertz: Beat::G5, vibrates: false, ..BUZZ },
            ],
            Self::Alarm => &[BUZZ; 3],
            Self::LevelUp => &[
                Beat { hertz: Beat::C5, ..BUZZ },
                Beat { hertz: Beat::E5, ..BUZZ },
                Beat { hertz: Beat::G5, ..BUZZ },
            ],
        }
    }

    pub(super) fn of(
        events: &mut dyn Iterator<Item = Event>,
        hero: &Hero,
        hp_before: u8,
        was_low: bool,
    ) -> Option<Self> {
        let effects = events.map(|event| match event {
            Event::ReachedLevel(_) => Some(Self::LevelUp),
            Event::Sprang(Trap::Snare) | Event::Flashed => Some(Self::Alarm),
            Event::FoundDoor { .. } => Some(Self::SecretDoor),
            Event::FoundTrap { .. } => Some(Self::TrapFound),
            Event::Hit { .. }
            | Event::Dodged { .. }
            | Event::Slew { .. }
            | Event::Zapped(_)
            | Event::Clattered => Some(Self::Hit),
            Event::Struck { .. } | Event::Shot { .. } | Event::Suffered(_) => Some(Self::Hit),
            _ => None,
        });
        let hurt = if hero.is_low() && !was_low {
            Some(Self::Alarm)
        } else {
            (hero.hp < hp_before).then_some(Self::Hit)
        };
        effects.fold(hurt, Option::max)
    }
}

impl HandheldGame {
    pub fn led(&self) -> Led {
        let hero = self.view().hero();
        match () {
            _ if !self.is_run_waiting() || !self.screen.is_in_run() => Led::Off,
            _ if hero.is_low() => Led::Red,
            _ if hero.is(Status::Burning) || hero.hunger() == Hunger::Starving => Led::Yellow,
            _ if hero.is(Status::Poisoned) || hero.is(Status::Slowed) => Led::Blue,
            _ => Led::Green,
        }
    }
}
