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

/// The firmware's numbers for the types of message that set the three channels.
const LED_TYPES: std::ops::RangeInclusive<u8> = 3..=5;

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
        assert_eq!(name, "sequence_reset_rgb", "the stand-in does not know this sequence");
        return (0..3).map(|channel| Message::Led { channel, value: 0 }).collect();
    }
    let pointers = (sequence..).step_by(4).map(|at| cpu.word(at)).take_while(|&pointer| pointer != 0);
    pointers
        .map(|at| imported(at, fap).map_or_else(|| own_message(&cpu.read(at, 5)), named_message))
        .collect()
}

fn imported(at: u32, fap: &Fap) -> Option<&str> {
    fap.statics.get((at.checked_sub(FIRMWARE_DATA)? / SLOT) as usize).map(String::as_str)
}

/// Any other, such as one that forces the volume, would override the player's settings.
fn own_message(bytes: &[u8]) -> Message {
    assert!(LED_TYPES.contains(&bytes[0]), "a message of type {} is not allowed", bytes[0]);
    Message::Led { channel: (bytes[0] - LED_TYPES.start()).into(), value: bytes[4] }
}

fn named_message(name: &str) -> Message {
    let led = |channel, value: &str| Message::Led { channel, value: value.parse().unwrap() };
    Message::Signal(match name.trim_start_matches("message_").rsplit_once('_') {
        Some(("red", value)) => return led(0, value),
        Some(("green", value)) => return led(1, value),
        Some(("blue", value)) => return led(2, value),
        Some(("do_not", "reset")) => return Message::DoNotReset,
        Some(("vibro", state)) => Signal::Vibration(state == "on"),
        Some(("delay", length)) => Signal::Delay(length.parse().unwrap()),
        Some(("sound", "off")) => Signal::Tone(0),
        Some(("note", "c5")) => Signal::Tone(523),
        Some(("note", "e5")) => Signal::Tone(659),
        Some(("note", "g5")) => Signal::Tone(784),
        _ => panic!("{name} is not allowed"),
    })
}
