//! Turns a cue into samples: square waves, with their harshness taken off.

use stairwell_scene::Beat;
use std::{f32::consts::TAU, iter};

/// Samples a second.
pub const RATE: u32 = 48_000;
const VOLUME: f32 = 0.08;
/// The square is built from its first few harmonics, as the higher ones are what grates.
const HARMONICS: [f32; 4] = [1.0, 3.0, 5.0, 7.0];
/// Each note swells and dies over this many milliseconds, so that it does not click.
const RAMP: u16 = 4;

pub fn samples(cue: &[Beat]) -> Vec<f32> {
    cue.iter().flat_map(|&beat| note(beat).chain(iter::repeat_n(0.0, count(beat.pause)))).collect()
}

fn note(Beat { hertz, length, .. }: Beat) -> impl Iterator<Item = f32> {
    let (length, hertz) = (count(length), f32::from(hertz));
    (0..length).map(move |index| {
        let from_an_end = index.min(length - 1 - index);
        let envelope = (from_an_end as f32 / count(RAMP) as f32).min(1.0);
        let phase = TAU * (hertz * index as f32 / RATE as f32).fract();
        let carried = HARMONICS.iter().filter(|&harmonic| 2.0 * harmonic * hertz < RATE as f32);
        VOLUME * envelope * carried.map(|harmonic| (harmonic * phase).sin() / harmonic).sum::<f32>()
    })
}

fn count(milliseconds: u16) -> usize {
    usize::from(milliseconds) * (RATE / 1000) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOTE: Beat = Beat { hertz: 500, vibrates: false, length: 100, pause: 50 };

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn each_note_sounds_at_its_pitch_for_its_length_and_then_pauses() {
        let wave = samples(&[NOTE, Beat { hertz: 800, ..NOTE }]);
        assert_eq!(wave.len(), count(300));
        for (beat, cycles) in wave.chunks(count(150)).zip([50, 80]) {
            let (note, pause) = beat.split_at(count(100));
            assert_eq!(note.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count(), cycles);
            assert_eq!(peak(pause), 0.0);
        }
    }

    #[test]
    fn a_note_is_quiet_and_neither_starts_nor_ends_with_a_click() {
        let wave = samples(&[Beat { pause: 0, ..NOTE }]);
        assert!((VOLUME / 2.0..=VOLUME).contains(&peak(&wave)));
        assert!(peak(&wave[..12]).max(peak(&wave[wave.len() - 12..])) < VOLUME / 10.0);
    }

    #[test]
    fn a_buzz_alone_keeps_its_time_in_silence() {
        let wave = samples(&[Beat { hertz: 0, vibrates: true, ..NOTE }]);
        assert_eq!((wave.len(), peak(&wave)), (count(150), 0.0));
    }
}
