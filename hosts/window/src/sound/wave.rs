//! Turns a sound into samples: square waves, with their harshness taken off.

use stairwell_scene::Beat;
use std::{
    f32::consts::{PI, TAU},
    iter,
};

/// Samples a second.
pub const RATE: u32 = 48_000;
/// The peak at full volume.
const LOUDEST: f32 = 0.25;
/// The square is built from its first few harmonics, as the higher ones are what grates.
const HARMONICS: [f32; 4] = [1.0, 3.0, 5.0, 7.0];
/// Each note swells and dies over so many milliseconds, so that it does not click.
const ATTACK: u16 = 4;
const RELEASE: u16 = 16;

/// `volume` is out of 100. It is squared, so that its steps sound even.
pub fn samples(sound: &[Beat], volume: u8) -> Vec<f32> {
    let peak = LOUDEST * (f32::from(volume.min(100)) / 100.0).powi(2);
    sound.iter().flat_map(|&beat| note(beat, peak).chain(iter::repeat_n(0.0, count(beat.pause)))).collect()
}

/// Lets the `rest` of a wave that is cut short die away under the start of the next.
pub fn take_over(next: &mut [f32], rest: &[f32]) {
    for (index, (sample, old)) in next.iter_mut().zip(rest).take(count(ATTACK)).enumerate() {
        *sample += old * (1.0 - swell(index, ATTACK));
    }
}

fn note(Beat { hertz, length, .. }: Beat, peak: f32) -> impl Iterator<Item = f32> {
    let (length, hertz) = (count(length), f32::from(hertz));
    (0..length).map(move |index| {
        let envelope = swell(index, ATTACK).min(swell(length - 1 - index, RELEASE));
        let phase = TAU * (hertz * index as f32 / RATE as f32).fract();
        let carried = HARMONICS.iter().filter(|&harmonic| 2.0 * harmonic * hertz < RATE as f32);
        peak * envelope * carried.map(|harmonic| (harmonic * phase).sin() / harmonic).sum::<f32>()
    })
}

/// Rises smoothly from 0 to 1 over `milliseconds`.
fn swell(index: usize, milliseconds: u16) -> f32 {
    (1.0 - (PI * (index as f32 / count(milliseconds) as f32).min(1.0)).cos()) / 2.0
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
        let wave = samples(&[NOTE, Beat { hertz: 800, ..NOTE }], 100);
        assert_eq!(wave.len(), count(300));
        for (beat, cycles) in wave.chunks(count(150)).zip([50, 80]) {
            let (note, pause) = beat.split_at(count(100));
            assert_eq!(note.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count(), cycles);
            assert_eq!(peak(pause), 0.0);
        }
    }

    #[test]
    fn a_note_is_quiet_and_neither_starts_nor_ends_with_a_click() {
        let wave = samples(&[Beat { pause: 0, ..NOTE }], 100);
        assert!((LOUDEST / 2.0..=LOUDEST).contains(&peak(&wave)));
        assert!(peak(&wave[..12]).max(peak(&wave[wave.len() - 12..])) < LOUDEST / 10.0);
    }

    #[test]
    fn half_the_volume_is_a_quarter_of_the_height_and_none_is_silence() {
        let [none, half, full] = [0, 50, 100].map(|volume| peak(&samples(&[NOTE], volume)));
        assert_eq!((none, half), (0.0, full / 4.0));
    }

    #[test]
    fn a_sound_that_cuts_another_short_makes_no_jump() {
        let (old, mut new) = (samples(&[NOTE], 100), samples(&[Beat { hertz: 0, ..NOTE }], 100));
        let crest = old.iter().position(|&sample| sample == peak(&old)).unwrap();
        take_over(&mut new, &old[crest..]);
        assert_eq!(new[0], old[crest]);
        assert!(peak(&new[count(ATTACK) - 12..]) < LOUDEST / 50.0);
    }

    #[test]
    fn a_buzz_alone_keeps_its_time_in_silence() {
        let wave = samples(&[Beat { hertz: 0, vibrates: true, ..NOTE }], 100);
        assert_eq!((wave.len(), peak(&wave)), (count(150), 0.0));
    }
}
