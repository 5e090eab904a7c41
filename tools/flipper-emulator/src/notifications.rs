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

/// The firmware's numbers for the types of message.
const VIBRATION: u8 = 0;
const SOUND_OFF: u8 = 2;
const LED_RED: u8 = 3;
const LED_BLUE: u8 = 5;
const DELAY: u8 = 9;
const DO_NOT_RESET: u8 = 13;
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
        assert_eq!(name, "sequence_reset_rgb", "the stand-in does not know this sequence");
        return (0..3).map(|channel| Message::Led { channel, value: 0 }).collect();
    }
    let pointers = (sequence..).step_by(4).map(|at| cpu.word(at)).take_while(|&pointer| pointer != 0);
    pointers.map(|at| imported(at, fap).map_or_else(|| own_message(at, cpu), named_message)).collect()
}

fn imported(at: u32, fap: &Fap) -> Option<&str> {
    fap.statics.get((at.checked_sub(FIRMWARE_DATA)? / SLOT) as usize).map(String::as_str)
}

/// Any other, such as one that forces the volume, would override the player's settings.
fn own_message(at: u32, cpu: &Cpu) -> Message {
    let data = cpu.word(at + DATA_OFFSET);
    match cpu.read(at, 1)[0] {
        VIBRATION => Message::Signal(Signal::Vibration(data as u8 != 0)),
        SOUND_OFF => Message::Signal(Signal::Tone(0)),
        led @ LED_RED..=LED_BLUE => Message::Led { channel: (led - LED_RED).into(), value: data as u8 },
        DELAY => Message::Signal(Signal::Delay(data.try_into().unwrap())),
        DO_NOT_RESET => Message::DoNotReset,
        other => panic!("a message of type {other} is not allowed"),
    }
}

fn named_message(name: &str) -> Message {
    Message::Signal(Signal::Tone(match name {
        "message_note_c5" => 523,
        "message_note_e5" => 659,
        "message_note_g5" => 784,
        _ => panic!("{name} is not allowed"),
    }))
}
