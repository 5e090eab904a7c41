//! The measures of sampled sound, and how one sound is laid over another.
//!
//! Invariant: however many sounds overlap, they never clip. None is louder than [`PEAK`], and each
//! lowers those before it to [`DUCKED`], so the sum is a series that stays under 1.

use std::f32::consts::PI;

/// Samples a second.
pub const SAMPLE_RATE: u32 = 48_000;
/// The highest sample of a sound at full volume.
pub(super) const PEAK: f32 = 0.28;
/// What a new sound leaves of the level of those that are still ringing.
pub const DUCKED: f32 = 0.6;
/// In milliseconds. A sudden change of level would click.
const DUCKING: u16 = 5;

/// Lowers the `rest` of what is sounding, and mixes `next` in from its first sample.
pub fn overlay(rest: &mut Vec<f32>, next: &[f32]) {
    for (index, sample) in rest.iter_mut().enumerate() {
        *sample *= 1.0 - (1.0 - DUCKED) * swell(index, DUCKING);
    }
    mix(rest, 0, next);
}

pub(super) fn mix(to: &mut Vec<f32>, start: usize, samples: &[f32]) {
    to.resize(to.len().max(start + samples.len()), 0.0);
    to[start..].iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
}

pub(super) fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Rises smoothly from 0 to 1 over `milliseconds`.
pub(super) fn swell(index: usize, milliseconds: u16) -> f32 {
    let length = count(milliseconds);
    if index < length { (1.0 - (PI * index as f32 / length as f32).cos()) / 2.0 } else { 1.0 }
}

pub(super) fn count(milliseconds: u16) -> usize {
    usize::from(milliseconds) * (SAMPLE_RATE / 1000) as usize
}
