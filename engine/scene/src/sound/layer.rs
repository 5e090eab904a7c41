//! Sound effects, as sums of tones and bands of noise that swell, glide and die away.

use super::samples::{PEAK, SAMPLE_RATE, count, swell};
use stairwell_grid::Dice;
use std::f32::consts::PI;

/// One part of a sound effect. Times are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layer {
    pub wave: Wave,
    /// The pitch at its start and at its end, up to 7,000.
    pub hertz: (u16, u16),
    pub start: u16,
    pub attack: u16,
    /// From the end of the attack to silence.
    pub decay: u16,
    /// Out of 100.
    pub level: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wave {
    Sine,
    /// A band about an octave wide.
    Noise,
}

/// What is left of a layer after its decay, before the last of it is faded out.
const DECAYED: f32 = 0.02;
const FADE_OUT: u16 = 10;
/// The width of a band of noise, as a share of its pitch.
const BANDWIDTH: f32 = 0.7;

/// The stone room in which every effect is heard. Its echoes are primes, so that they never fall into step.
const ECHOES: [u16; 5] = [7, 13, 19, 29, 43];
const ECHO_FEEDBACK: f32 = 0.62;
const ECHO_LEVEL: f32 = 0.22;
const FIRST_ECHO: u16 = 23;
const ECHO_TAIL: u16 = 160;

pub(super) fn render(layers: &[Layer]) -> Vec<f32> {
    let end = layers.iter().map(|layer| count(layer.start) + layer.length()).max().unwrap_or(0);
    let mut samples = vec![0.0; end + count(ECHO_TAIL)];
    // Seeded, so that an effect is the same every time and on every host.
    let mut dice = Dice::stream(0, "noise", 0);
    for layer in layers {
        layer.add_to(&mut samples[count(layer.start)..][..layer.length()], &mut dice);
    }
    add_echoes(&mut samples);
    samples
}

impl Layer {
    fn length(self) -> usize {
        count(self.attack) + count(self.decay)
    }

    /// Both waves come from one state-variable filter, which costs a few multiplications a sample.
    /// Undamped and struck once, it rings as a sine. Damped and fed with noise, it passes a band.
    fn add_to(self, samples: &mut [f32], dice: &mut Dice) {
        let tuning = |hertz: u16| 2.0 * (PI * f32::from(hertz) / SAMPLE_RATE as f32).sin();
        let (mut step, length) = (tuning(self.hertz.0), samples.len());
        let glide = (tuning(self.hertz.1) / step).powf(1.0 / length as f32);
        let (attack, decay) = (count(self.attack), DECAYED.powf(1.0 / count(self.decay) as f32));
        let (mut low, mut band, mut level) = match self.wave {
            Wave::Sine => (1.0, 0.0, 1.0),
            // A lower band is narrower, and lets less of the noise through.
            Wave::Noise => (0.0, 0.0, (BANDWIDTH / step).sqrt()),
        };
        level *= PEAK * f32::from(self.level) / 100.0;
        for (index, sample) in samples.iter_mut().enumerate() {
            let drive = match self.wave {
                Wave::Sine => 0.0,
                Wave::Noise => f32::from(dice.roll(-1000..=1000)) / 1000.0 - BANDWIDTH * band,
            };
            low += step * band;
            band += step * (drive - low);
            *sample += band * level * swell(index, self.attack) * swell(length - 1 - index, FADE_OUT);
            step *= glide;
            level *= if index < attack { 1.0 } else { decay };
        }
    }
}

/// A chain of Schroeder's all-pass filters, which smears a sound in time and leaves its colour alone.
fn add_echoes(samples: &mut [f32]) {
    let mut echo = samples.to_vec();
    for delay in ECHOES {
        let mut line = vec![0.0; count(delay)];
        for stretch in echo.chunks_mut(line.len()) {
            for (sample, delayed) in stretch.iter_mut().zip(&mut line) {
                let fed = *sample + ECHO_FEEDBACK * *delayed;
                (*sample, *delayed) = (*delayed - ECHO_FEEDBACK * fed, fed);
            }
        }
    }
    let late = &mut samples[count(FIRST_ECHO)..];
    for (left, (sample, echo)) in late.iter_mut().zip(echo).rev().enumerate() {
        *sample += ECHO_LEVEL * echo * swell(left, ECHO_TAIL);
    }
}
