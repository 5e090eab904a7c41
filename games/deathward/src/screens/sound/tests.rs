use super::beat;
use stairwell_scene::{SAMPLE_RATE, Sound, Synthesiser, overlay};
use std::f32::consts::TAU;
use strum::IntoEnumIterator;

const MILLISECOND: usize = SAMPLE_RATE as usize / 1000;

fn samples(sound: Sound) -> Vec<f32> {
    Synthesiser::default().samples(&[beat(sound)], 100)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn decibels(power: f32) -> f32 {
    10.0 * power.log10()
}

fn mean_power(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32
}

/// A spectrogram of the first 600 milliseconds, scaled to a length of 1 so that loudness does not count.
fn fingerprint(sound: Sound) -> Vec<f32> {
    let mut samples = samples(sound);
    samples.resize(600 * MILLISECOND, 0.0);
    let strength = |frame: &[f32], hertz: f32| {
        let waves = frame.iter().zip(0u16..).map(|(sample, index)| {
            let (sine, cosine) = (TAU * hertz * f32::from(index) / SAMPLE_RATE as f32).sin_cos();
            (sample * sine, sample * cosine)
        });
        let (sines, cosines) = waves.fold((0.0, 0.0), |sum, wave| (sum.0 + wave.0, sum.1 + wave.1));
        f32::hypot(sines, cosines)
    };
    let frames = samples.chunks(20 * MILLISECOND);
    let print = Vec::from_iter(
        frames.flat_map(|frame| (1..=120u8).map(move |band| strength(frame, 50.0 * f32::from(band)))),
    );
    let length = print.iter().map(|cell| cell * cell).sum::<f32>().sqrt();
    print.iter().map(|cell| cell / length).collect()
}

#[test]
fn the_sounds_of_a_fight_are_short_and_only_an_ending_rings_long() {
    for sound in Sound::iter() {
        let allowed = match sound {
            Sound::Blow => 100..300,
            Sound::Hurt | Sound::Kill | Sound::Pickup | Sound::Trap => 300..600,
            Sound::Stairs | Sound::Magic => 600..1000,
            Sound::Growth => 1000..1800,
            Sound::Death | Sound::Victory => 2000..3000,
        };
        let length = samples(sound).len() / MILLISECOND;
        assert!(allowed.contains(&length), "{sound:?} lasts {length} ms");
    }
}

#[test]
fn every_sound_is_quiet_but_heard() {
    for sound in Sound::iter() {
        let samples = samples(sound);
        let (peak, rms) = (decibels(peak(&samples).powi(2)), decibels(mean_power(&samples)));
        assert!((-22.0..-11.0).contains(&peak), "{sound:?} peaks at {peak} dB");
        assert!((-38.0..-24.0).contains(&rms), "{sound:?} averages {rms} dB");
    }
}

#[test]
fn every_sound_starts_promptly_from_silence_and_fades_back_into_it() {
    for sound in Sound::iter() {
        let samples = samples(sound);
        let (start, end) = (peak(&samples[..4]), peak(&samples[samples.len() - 5 * MILLISECOND..]));
        assert!(start.max(end) < 0.001, "{sound:?} starts at {start} and ends at {end}");
        assert!(peak(&samples[..30 * MILLISECOND]) > peak(&samples) / 10.0, "{sound:?} is late");
    }
}

#[test]
fn no_two_sounds_are_alike_even_at_one_loudness() {
    let prints = Vec::from_iter(Sound::iter().map(|sound| (sound, fingerprint(sound))));
    for (index, (sound, print)) in prints.iter().enumerate() {
        for (other, others) in &prints[..index] {
            let likeness: f32 = print.iter().zip(others).map(|(one, other)| one * other).sum();
            assert!(likeness < 0.75, "{sound:?} and {other:?} correlate at {likeness}");
        }
    }
}

#[test]
fn turns_as_fast_as_a_key_repeats_do_not_clip() {
    let (mut synthesiser, mut sounding) = (Synthesiser::default(), Vec::new());
    for sound in Sound::iter().flat_map(|sound| [sound; 5]) {
        overlay(&mut sounding, &synthesiser.samples(&[beat(sound), beat(Sound::Hurt)], 100));
        assert!(peak(&sounding) < 1.0, "{sound:?}");
        sounding.drain(..30 * MILLISECOND);
    }
}
