//! The firmware's notification service, which reads a sequence some time after it is sent.

use crate::Fap;
use crate::cpu::Cpu;
use crate::map::{APP_STACK, FIRMWARE_DATA, SLOT};

/// What the device did, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Vibration(bool),
    /// In hertz; 0 ends it.
    Tone(u16),
    Delay(u16),
}

#[derive(Default)]
pub struct Notifications {
    /// Each with what it held when it was sent.
    queued: Vec<(u32, Vec<Message>)>,
    pub signals: Vec<Signal>,
    pub led: [u8; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Message {
    Signal(Signal),
    Led { channel: usize, value: u8 },
    DoNotReset,
}

/// The firmware's number for a message that sets the red channel.
const LED_RED: u8 = 3;
const CHANNELS: [&str; 3] = ["red", "green", "blue"];
/// Of a message's data, which follows its type.
const DATA_OFFSET: u32 = 4;

impl Notifications {
    pub fn send(&mut self, sequence: u32, fap: &Fap, cpu: &Cpu) {
        assert!(sequence < APP_STACK, "a sequence on the stack would be gone before it is read");
        self.queued.push((sequence, messages(sequence, fap, cpu)));
    }

    pub fn is_idle(&self) -> bool {
        self.queued.is_empty()
    }

    pub fn play_queued(&mut self, fap: &Fap, cpu: &Cpu) {
        for (sequence, sent) in std::mem::take(&mut self.queued) {
            assert_eq!(messages(sequence, fap, cpu), sent, "a sequence changed before it was read");
            for &message in &sent {
                match message {
                    Message::Signal(signal) => self.signals.push(signal),
                    Message::Led { channel, value } => {
                        self.led[channel] = if sent.contains(&Message::DoNotReset) { value } else { 0 }
                    }
                    Message::DoNotReset => {}
                }
            }
        }
    }
}

fn messages(sequence: u32, fap: &Fap, cpu: &Cpu) -> Vec<Message> {
    if let Some(name) = imported(sequence, fap) {
        return named_sequence(name);
    }
    let pointers = (sequence..).step_by(4).map(|at| cpu.word(at)).take_while(|&pointer| pointer != 0);
    pointers.map(|at| imported(at, fap).map_or_else(|| own_message(at, cpu), named_message)).collect()
}

fn imported(at: u32, fap: &Fap) -> Option<&str> {
    fap.statics.get((at.checked_sub(FIRMWARE_DATA)? / SLOT) as usize).map(String::as_str)
}

fn own_message(at: u32, cpu: &Cpu) -> Message {
    assert_eq!(cpu.read(at, 1), [LED_RED], "a message of this type is not allowed");
    Message::Led { channel: 0, value: cpu.word(at + DATA_OFFSET) as u8 }
}

fn named_sequence(name: &str) -> Vec<Message> {
    let lit = CHANNELS.iter().position(|colour| name == format!("sequence_set_only_{colour}_255"));
    assert!(lit.is_some() || name == "sequence_reset_rgb", "the stand-in does not know {name}");
    let set = |channel| Message::Led { channel, value: if lit == Some(channel) { u8::MAX } else { 0 } };
    (0..CHANNELS.len()).map(set).chain(lit.map(|_| Message::DoNotReset)).collect()
}

/// Any other, such as one that forces the volume, would override the player's settings.
fn named_message(name: &str) -> Message {
    match name.trim_start_matches("message_").split_once('_').unwrap_or_default() {
        ("note", "c5") => Message::Signal(Signal::Tone(523)),
        ("note", "e5") => Message::Signal(Signal::Tone(659)),
        ("note", "g5") => Message::Signal(Signal::Tone(784)),
        ("sound", "off") => Message::Signal(Signal::Tone(0)),
        ("vibro", state) => Message::Signal(Signal::Vibration(state == "on")),
        ("delay", time) => Message::Signal(Signal::Delay(time.parse().unwrap())),
        ("do", "not_reset") => Message::DoNotReset,
        (colour, value) => match CHANNELS.iter().position(|&channel| channel == colour) {
            Some(channel) => Message::Led { channel, value: value.parse().unwrap() },
            None => panic!("{name} is not allowed"),
        },
    }
}
