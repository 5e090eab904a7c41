//! Turns a sound into the samples that every host plays.

use super::samples::{PEAK, SAMPLE_RATE, count, mix, peak, swell};
use super::{Beat, Voice, layer};
use std::{collections::HashMap, f32::consts::TAU};

/// A square wave seems far louder than a thud of the same height.
pub(super) const BEEP_LEVEL: f32 = 0.125;
/// The square is built from its first few harmonics, as the higher ones are what grates.
const HARMONICS: [f32; 4] = [1.0, 3.0, 5.0, 7.0];
/// Each beep swells and dies over so many milliseconds, so that it does not click.
const ATTACK: u16 = 4;
const RELEASE: u16 = 16;

/// Renders each beat the first time that it is heard, and keeps it.
#[derive(Default)]
pub struct Synthesiser {
    rendered: HashMap<Beat, Vec<f32>>,
}

impl Synthesiser {
    /// One channel at [`SAMPLE_RATE`]. `volume` is out of 100, and is squared so that its steps sound even.
    pub fn samples(&mut self, sound: &[Beat], volume: u8) -> Vec<f32> {
        let (mut samples, mut start) = (Vec::new(), 0);
        for &beat in sound {
            mix(&mut samples, start, self.rendered.entry(beat).or_insert_with(|| render(beat)));
            start += count(beat.length) + count(beat.pause);
        }
        samples.resize(samples.len().max(start), 0.0);
        let gain = (f32::from(volume.min(100)) / 100.0).powi(2) * PEAK / peak(&samples).max(PEAK);
        samples.iter_mut().for_each(|sample| *sample *= gain);
        samples
    }
}

fn render(beat: Beat) -> Vec<f32> {
    match beat.voice {
        Voice::Silent => Vec::new(),
        Voice::Beep { hertz } => beep(f32::from(hertz), count(beat.length)).collect(),
        Voice::Effect(layers) => layer::render(layers),
    }
}

fn beep(hertz: f32, length: usize) -> impl Iterator<Item = f32> {
    (0..length).map(move |index| {
        let envelope = swell(index, ATTACK).min(swell(length - 1 - index, RELEASE));
        let phase = TAU * (hertz * index as f32 / SAMPLE_RATE as f32).fract();
        let carried = HARMONICS.iter().filter(|&harmonic| 2.0 * harmonic * hertz < SAMPLE_RATE as f32);
        BEEP_LEVEL * envelope * carried.map(|harmonic| (harmonic * phase).sin() / harmonic).sum::<f32>()
    })
}
