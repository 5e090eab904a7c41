//! Writes each sound at full volume as a WAV file in `target/sounds`, and prints its length and level.

use hound::{SampleFormat, WavSpec, WavWriter};
use stairwell_scene::{SAMPLE_RATE, Sound, Synthesiser};
use std::{error::Error, fs, path::Path};
use strum::IntoEnumIterator;

const FORMAT: WavSpec = WavSpec {
    channels: 1,
    sample_rate: SAMPLE_RATE,
    bits_per_sample: 32,
    sample_format: SampleFormat::Float,
};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target/sounds");
    fs::create_dir_all(&folder)?;
    println!("sound      ms  peak dBFS  RMS dBFS");
    for sound in Sound::iter() {
        let name = format!("{sound:?}").to_lowercase();
        let samples = Synthesiser::default().samples(&[stairwell_deathward::beat(sound)], 100);
        let mut file = WavWriter::create(folder.join(&name).with_extension("wav"), FORMAT)?;
        samples.iter().try_for_each(|&sample| file.write_sample(sample))?;
        file.finalize()?;

        let powers = samples.iter().map(|sample| sample * sample);
        let (peak, mean) = (powers.clone().fold(0.0, f32::max), powers.sum::<f32>() / samples.len() as f32);
        let length = 1000 * samples.len() / SAMPLE_RATE as usize;
        println!("{name:8} {length:4} {:10.1} {:9.1}", 10.0 * peak.log10(), 10.0 * mean.log10());
    }
    println!("Wrote them to {}", folder.canonicalize()?.display());
    Ok(())
}
