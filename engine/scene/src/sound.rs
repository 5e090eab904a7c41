//! Sound and vibration.

mod layer;
mod samples;
mod synthesiser;
#[cfg(test)]
mod tests;

pub use layer::{Layer, Wave};
pub use samples::{DUCKED, SAMPLE_RATE, overlay};
use strum::EnumIter;
pub use synthesiser::Synthesiser;

/// Something heard, a buzz or both. The beats of a sound follow one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Beat {
    pub voice: Voice,
    pub vibrates: bool,
    /// In milliseconds, as is the pause after it.
    pub length: u16,
    pub pause: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Voice {
    Silent,
    /// A square wave, for the length of its beat.
    Beep {
        hertz: u16,
    },
    /// It lasts as long as its layers do, and rings on under the beats that follow.
    Effect(&'static [Layer]),
}

impl Beat {
    pub const fn beep(hertz: u16, length: u16, pause: u16) -> Self {
        Self { voice: Voice::Beep { hertz }, vibrates: false, length, pause }
    }

    pub fn is_audible(&self) -> bool {
        self.voice != Voice::Silent
    }
}

/// The sounds that games share, from the least pressing to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter)]
pub enum Sound {
    Pickup,
    /// A potion or a scroll.
    Magic,
    Stairs,
    Blow,
    Kill,
    Hurt,
    Trap,
    /// A level, or a lesson.
    Growth,
    Victory,
    Death,
}

/// More would run on into the next turn.
const SOUNDS_A_TURN: usize = 2;
/// In milliseconds.
const BETWEEN_NOTES: u16 = 10;
const BETWEEN_SOUNDS: u16 = 50;

// All notes are of one pentatonic scale, so that any sound sounds well after any other.
const A2: u16 = 110;
const C3: u16 = 131;
const D3: u16 = 147;
const E3: u16 = 165;
const G3: u16 = 196;
const A3: u16 = 220;
const C4: u16 = 262;
const E4: u16 = 330;
const G4: u16 = 392;
const A4: u16 = 440;
const C5: u16 = 523;
const D5: u16 = 587;
const E5: u16 = 659;
const G5: u16 = 784;

impl Sound {
    /// The sound of a turn in beeps, for a game that has no effects of its own.
    pub fn tune(sounds: impl IntoIterator<Item = Self>) -> Vec<Beat> {
        Self::most_pressing(sounds).into_iter().flat_map(Self::beats).collect()
    }

    /// Those of a turn's `sounds` that are played, in the order in which they came.
    pub fn most_pressing(sounds: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut heard = Vec::new();
        for sound in sounds {
            if !heard.contains(&sound) {
                heard.push(sound);
            }
        }
        let is_pressing = |sound: &&Self| heard.iter().filter(|other| other > sound).count() < SOUNDS_A_TURN;
        heard.iter().filter(is_pressing).copied().collect()
    }

    fn beats(self) -> impl Iterator<Item = Beat> {
        let notes: &[(u16, u16)] = match self {
            Self::Pickup => &[(D5, 30), (G5, 50)],
            Self::Magic => &[(A4, 35), (D5, 35), (C5, 35), (E5, 70)],
            Self::Stairs => &[(G4, 50), (E4, 50), (C4, 50), (A3, 90)],
            Self::Blow => &[(A3, 30)],
            Self::Kill => &[(E4, 35), (A4, 60)],
            Self::Hurt => &[(D3, 40), (A2, 60)],
            Self::Trap => &[(E5, 25), (E3, 40), (E5, 25), (E3, 80)],
            Self::Growth => &[(G4, 60), (C5, 60), (E5, 130)],
            Self::Victory => &[(C4, 110), (E4, 110), (G4, 110), (C5, 220), (G4, 110), (C5, 110), (E5, 420)],
            Self::Death => &[(A3, 170), (G3, 170), (E3, 170), (C3, 220), (A2, 480)],
        };
        notes.iter().zip(1..).map(move |(&(hertz, length), count)| {
            let pause = if count == notes.len() { BETWEEN_SOUNDS } else { BETWEEN_NOTES };
            Beat::beep(hertz, length, pause)
        })
    }
}
