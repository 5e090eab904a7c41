//! Plays sounds.
//!
//! Invariant: the audio device is touched only by a thread of its own, and is open only
//! around a sound. So no key waits for it, and a game that is waiting uses no processor.

mod wave;

use maudio::{
    MaResult,
    audio::sample_rate::SampleRate,
    backend::Backend,
    context::ContextBuilder,
    device::device_builder::{DeviceBuilder, DeviceBuilderOps},
};
use stairwell_scene::Beat;
use std::{
    fs,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

/// The device stays open this long after a sound, which lets its buffer drain.
const LINGER: Duration = Duration::from_secs(2);

struct Sound {
    beats: Vec<Beat>,
    volume: u8,
}

#[derive(Default)]
pub struct Speaker {
    /// To the thread, which the first tone starts.
    sounds: Option<Sender<Sound>>,
}

impl Speaker {
    /// Cuts short whatever is sounding, unless there is nothing to hear. `volume` is out of 100.
    pub fn play(&mut self, beats: Vec<Beat>, volume: u8) {
        if volume > 0 && beats.iter().any(|beat| beat.hertz > 0) {
            // This fails only if there is no thread, and then the game is silent.
            self.sounds.get_or_insert_with(start).send(Sound { beats, volume }).ok();
        }
    }
}

fn start() -> Sender<Sound> {
    let (sender, sounds) = mpsc::channel();
    let serve = move || {
        while let Ok(sound) = sounds.recv() {
            // Having no audio is no fault. The next sound tries again, in case some was plugged in.
            play_until_idle(sound, &sounds).ok();
        }
    };
    thread::Builder::new().name("sound".into()).spawn(serve).ok();
    sender
}

fn play_until_idle(first: Sound, later: &Receiver<Sound>) -> MaResult<()> {
    let (to_device, waves) = mpsc::channel::<Vec<f32>>();
    let mut sounding = Vec::new().into_iter();
    let context = ContextBuilder::new().preferred_backends(backends()).build()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, out| {
            if let Some(mut wave) = waves.try_iter().last() {
                wave::take_over(&mut wave, sounding.as_slice());
                sounding = wave.into_iter();
            }
            out.fill_with(|| sounding.next().unwrap_or(0.0));
        })?;
    device.device_start()?;

    let mut next = Some(first);
    while let Some(sound) = next {
        let wave = wave::samples(&sound.beats, sound.volume);
        let length = Duration::from_secs(wave.len() as u64) / wave::RATE;
        next = to_device.send(wave).ok().and_then(|()| later.recv_timeout(length + LINGER).ok());
    }
    device.device_stop()
}

/// Each platform passes over those that it lacks. ALSA is asked only if there is
/// a sound card, as it otherwise complains on standard error.
fn backends() -> impl Iterator<Item = Backend> {
    let mut devices = fs::read_dir("/dev/snd").into_iter().flatten().flatten();
    let has_card = devices.any(|device| device.file_name().to_string_lossy().starts_with("pcm"));
    [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio, Backend::Sndio]
        .into_iter()
        .chain(has_card.then_some(Backend::Alsa))
}
