//! Plays sounds.
//!
//! Invariant: a thread of its own makes the samples and touches the audio device, which is open only
//! around a sound. So no key waits for it, and a game that is waiting uses no processor.

use maudio::{
    MaResult,
    audio::sample_rate::SampleRate,
    backend::Backend,
    context::ContextBuilder,
    device::device_builder::{DeviceBuilder, DeviceBuilderOps},
};
use stairwell_scene::{Beat, SAMPLE_RATE, Synthesiser, overlay};
use std::{
    collections::VecDeque,
    fs, mem,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

/// The device stays open this long after a sound, which lets its buffer drain.
const LINGER: Duration = Duration::from_secs(2);
const _: () = assert!(SAMPLE_RATE == 48_000, "the device is opened at this rate");

struct Sound {
    beats: Vec<Beat>,
    volume: u8,
}

#[derive(Default)]
pub struct Speaker {
    /// To the thread, which the first sound starts.
    sounds: Option<Sender<Sound>>,
}

impl Speaker {
    /// Whatever is still sounding rings on beneath. `volume` is out of 100.
    pub fn play(&mut self, beats: Vec<Beat>, volume: u8) {
        if beats.iter().any(Beat::is_audible) {
            // This fails only if there is no thread, and then the game is silent.
            self.sounds.get_or_insert_with(start).send(Sound { beats, volume }).ok();
        }
    }
}

fn start() -> Sender<Sound> {
    let (sender, sounds) = mpsc::channel();
    let serve = move || {
        let mut synthesiser = Synthesiser::default();
        while let Ok(sound) = sounds.recv() {
            // Having no audio is no fault. The next sound tries again, in case some was plugged in.
            play_until_idle(sound, &sounds, &mut synthesiser).ok();
        }
    };
    thread::Builder::new().name("sound".into()).spawn(serve).ok();
    sender
}

fn play_until_idle(first: Sound, later: &Receiver<Sound>, synthesiser: &mut Synthesiser) -> MaResult<()> {
    let (to_device, waves) = mpsc::channel::<Vec<f32>>();
    let mut sounding = VecDeque::new();
    let context = ContextBuilder::new().preferred_backends(backends()).build()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, out| {
            for wave in waves.try_iter() {
                let mut rest = Vec::from(mem::take(&mut sounding));
                overlay(&mut rest, &wave);
                sounding = rest.into();
            }
            out.fill_with(|| sounding.pop_front().unwrap_or(0.0));
        })?;
    device.device_start()?;

    let (mut next, mut silent_at) = (Some(first), Instant::now());
    while let Some(sound) = next {
        let (wave, now) = (synthesiser.samples(&sound.beats, sound.volume), Instant::now());
        silent_at = silent_at.max(now + Duration::from_secs(wave.len() as u64) / SAMPLE_RATE);
        next = to_device.send(wave).ok().and_then(|()| later.recv_timeout(silent_at - now + LINGER).ok());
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
