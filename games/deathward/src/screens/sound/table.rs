//! What each sound is made of. Those that ring are tuned to D, so that any two sound well together.
//!
//! Each low sound has a part above 200 hertz, which is all that a phone can play of it.

use stairwell_scene::{Beat, Layer, Sound, Voice, Wave};

pub fn beat(sound: Sound) -> Beat {
    // The figure is how many milliseconds a second sound of the same turn waits.
    let (layers, length) = match sound {
        Sound::Blow => (THUD, 90),
        Sound::Hurt => (WOUND, 140),
        Sound::Kill => (COLLAPSE, 220),
        Sound::Growth => (BELL, 200),
        Sound::Pickup => (COINS, 160),
        Sound::Stairs => (STEPS_DOWN, 560),
        Sound::Trap => (CATCH_AND_SNAP, 150),
        Sound::Magic => (SHIMMER, 260),
        Sound::Death => (KNELL, 800),
        Sound::Victory => (PEAL, 800),
    };
    Beat { voice: Voice::Effect(layers), vibrates: false, length, pause: 0 }
}

// The columns are start, hertz from and to, decay and level.

/// Steel on something soft.
const THUD: &[Layer] =
    &[noise(0, (2400, 1200), 35, 30), noise(0, (800, 260), 125, 62), sine(0, (240, 100), 110, 42)];

const WOUND: &[Layer] = &[
    noise(0, (620, 180), 160, 38),
    swelling(8, sine(0, (120, 62), 320, 38)),
    // Two partials that beat against each other make it a groan.
    swelling(20, sine(0, (262, 150), 320, 30)),
    swelling(20, sine(0, (287, 166), 300, 22)),
    swelling(20, sine(0, (524, 300), 280, 22)),
];

/// A crack, a fall, and bones that settle.
const COLLAPSE: &[Layer] = &[
    noise(0, (3200, 1300), 45, 55),
    noise(22, (1900, 700), 70, 55),
    sine(110, (150, 55), 200, 55),
    noise(110, (480, 180), 170, 52),
    sine(230, (1180, 1100), 30, 20),
    sine(290, (880, 830), 30, 15),
    sine(335, (1320, 1250), 25, 10),
];

/// The partials of a church bell: hum, prime, minor third, fifth and nominal.
const BELL: &[Layer] = &[
    sine(0, (294, 294), 1400, 14),
    sine(0, (587, 587), 1300, 24),
    sine(0, (590, 590), 1300, 7),
    sine(0, (698, 698), 900, 14),
    sine(0, (880, 880), 600, 6),
    sine(0, (1175, 1175), 700, 15),
    sine(0, (1770, 1770), 300, 7),
    sine(0, (2410, 2410), 140, 5),
];

const COINS: &[Layer] = &[
    noise(0, (5000, 5000), 12, 14),
    sine(0, (2790, 2790), 90, 20),
    sine(0, (4470, 4470), 60, 12),
    sine(65, (3520, 3520), 200, 22),
    sine(65, (5630, 5630), 120, 11),
    sine(125, (3140, 3140), 110, 9),
];

/// A heel and its scuff, four times, each lower and further off.
const STEPS_DOWN: &[Layer] = &[
    sine(0, (300, 210), 80, 66),
    noise(0, (1300, 800), 75, 48),
    sine(170, (262, 185), 80, 55),
    noise(170, (1050, 650), 75, 38),
    sine(340, (225, 160), 85, 44),
    noise(340, (850, 520), 80, 29),
    sine(510, (190, 135), 100, 34),
    noise(510, (680, 420), 90, 22),
];

const CATCH_AND_SNAP: &[Layer] = &[
    sine(0, (1900, 1700), 14, 36),
    noise(70, (4200, 1500), 90, 52),
    sine(70, (415, 392), 260, 22),
    sine(70, (1130, 1070), 220, 16),
    sine(70, (1610, 1520), 160, 12),
];

const SHIMMER: &[Layer] = &[
    swelling(170, noise(0, (500, 4200), 330, 14)),
    swelling(70, sine(0, (392, 440), 380, 16)),
    swelling(60, sine(80, (660, 698), 380, 14)),
    swelling(50, sine(160, (1110, 1175), 380, 11)),
    swelling(40, sine(240, (1700, 1760), 340, 7)),
];

/// The lesson's bell two octaves down, and a last breath.
const KNELL: &[Layer] = &[
    noise(0, (520, 120), 260, 26),
    sine(0, (73, 73), 2400, 18),
    sine(0, (147, 147), 2400, 22),
    sine(0, (175, 175), 2000, 15),
    sine(0, (294, 294), 2200, 20),
    sine(0, (296, 296), 2200, 8),
    sine(0, (443, 443), 1400, 12),
    sine(0, (603, 603), 800, 8),
    swelling(350, noise(200, (1100, 260), 1300, 9)),
];

/// Bells that climb to the only major chord in the game.
const PEAL: &[Layer] = &[
    sine(0, (294, 294), 900, 34),
    sine(0, (1175, 1175), 300, 9),
    sine(180, (440, 440), 900, 30),
    sine(180, (1760, 1760), 300, 7),
    sine(360, (587, 587), 900, 28),
    sine(360, (2349, 2349), 300, 5),
    sine(640, (147, 147), 1900, 18),
    sine(640, (440, 440), 1900, 14),
    sine(640, (740, 740), 1900, 20),
    sine(640, (1175, 1175), 1500, 14),
    sine(640, (2960, 2960), 400, 4),
];

const fn sine(start: u16, hertz: (u16, u16), decay: u16, level: u8) -> Layer {
    Layer { wave: Wave::Sine, hertz, start, attack: 2, decay, level }
}

const fn noise(start: u16, hertz: (u16, u16), decay: u16, level: u8) -> Layer {
    Layer { wave: Wave::Noise, ..sine(start, hertz, decay, level) }
}

const fn swelling(attack: u16, layer: Layer) -> Layer {
    Layer { attack, ..layer }
}
