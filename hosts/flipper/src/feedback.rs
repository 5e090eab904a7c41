//! Sound, vibration and the LED.
//!
//! Invariant: all goes through the notification service with no Force message, so the
//! device's volume, vibration and stealth settings hold. The service reads a sequence
//! later, on its own thread, so all are made while compiling.

use crate::record::Record;
use core::ptr::null;
use flipperzero_sys::{self as sys, NotificationMessage as Message};
use stairwell_fliprogue::{Beat, Cue, Led, Millis};

const PULSE: Millis = 1000;

/// For each cue, its sequence without tones and then with them.
static CUES: Sequences<{ compose(&mut []) }> = {
    let mut messages = [null(); _];
    compose(&mut messages);
    Sequences(messages)
};

/// A null ends each.
struct Sequences<const MESSAGES: usize>([*const Message; MESSAGES]);

// SAFETY: it points only at messages that never change.
unsafe impl<const MESSAGES: usize> Sync for Sequences<MESSAGES> {}

type Colour = Sequences<5>;

static DIM_RED: Message = Message {
    type_: sys::NotificationMessageTypeLedRed,
    data: sys::NotificationMessageData { led: sys::NotificationMessageDataLed { value: 90 } },
};

/// Each sets all three channels, so that nothing of the colour before shows through.
macro_rules! colour {
    ($red:path, $green:ident, $blue:ident) => {
        Sequences([
            &raw const $red,
            &raw const sys::$green,
            &raw const sys::$blue,
            &raw const sys::message_do_not_reset,
            null(),
        ])
    };
}

static GREEN: Colour = colour!(sys::message_red_0, message_green_255, message_blue_0);
static BLUE: Colour = colour!(sys::message_red_0, message_green_0, message_blue_255);
static YELLOW: Colour = colour!(sys::message_red_255, message_green_255, message_blue_0);
static RED: Colour = colour!(sys::message_red_255, message_green_0, message_blue_0);
static EMBER: Colour = colour!(DIM_RED, message_green_0, message_blue_0);

pub struct Feedback {
    notifications: Record<sys::NotificationApp>,
    /// The sequence that last set the LED.
    lit: *const sys::NotificationSequence,
}

impl Feedback {
    pub fn open() -> Self {
        // SAFETY: that is the notification service's name.
        let notifications = unsafe { Record::open(c"notification") };
        Self { notifications, lit: &raw const sys::sequence_reset_rgb }
    }

    pub fn play(&self, cue: Cue, sound: bool) {
        let mut sequences = CUES.0.split(|message| message.is_null());
        if let Some(sequence) = sequences.nth(2 * cue as usize + usize::from(sound)) {
            // SAFETY: the sequence is static, and a null follows it.
            unsafe { sys::notification_message(self.notifications.service, sequence.as_ptr().cast()) }
        }
    }

    /// Says how long it is until the light changes by itself, if it pulses.
    pub fn light(&mut self, led: Led, now: Millis) -> Option<Millis> {
        let sequence = match led {
            Led::Off => &raw const sys::sequence_reset_rgb,
            Led::Green => GREEN.0.as_ptr().cast(),
            Led::Blue => BLUE.0.as_ptr().cast(),
            Led::Yellow => YELLOW.0.as_ptr().cast(),
            Led::Red if (now / PULSE).is_multiple_of(2) => RED.0.as_ptr().cast(),
            Led::Red => EMBER.0.as_ptr().cast(),
        };
        if core::mem::replace(&mut self.lit, sequence) != sequence {
            // SAFETY: each of those is static and ends in null.
            unsafe { sys::notification_message(self.notifications.service, sequence) }
        }
        (led == Led::Red).then(|| PULSE - now % PULSE)
    }
}

impl Drop for Feedback {
    fn drop(&mut self) {
        // SAFETY: blocking means that the service has finished with our memory before it is unloaded.
        unsafe {
            sys::notification_message_block(self.notifications.service, &raw const sys::sequence_reset_rgb)
        }
    }
}

/// Writes as much of [`CUES`] as fits, and gives its whole length.
const fn compose(messages: &mut [*const Message]) -> usize {
    let (mut length, mut sequence) = (0, 0);
    while sequence < 2 * Cue::ALL.len() {
        let (mut beats, sound) = (Cue::ALL[sequence / 2].beats(), sequence % 2 == 1);
        while let [beat, later @ ..] = beats {
            let mut parts: &[_] = &messages_of(beat, sound);
            while let [part, others @ ..] = parts {
                if let Some(message) = *part {
                    if length < messages.len() {
                        messages[length] = message;
                    }
                    length += 1;
                }
                parts = others;
            }
            beats = later;
        }
        (length, sequence) = (length + 1, sequence + 1);
    }
    length
}

const fn messages_of(beat: &Beat, sound: bool) -> [Option<*const Message>; 6] {
    let note = if sound { note(beat.hertz) } else { None };
    [
        note,
        if beat.vibrates { Some(&raw const sys::message_vibro_on) } else { None },
        delay(beat.length),
        if note.is_some() { Some(&raw const sys::message_sound_off) } else { None },
        if beat.vibrates { Some(&raw const sys::message_vibro_off) } else { None },
        delay(beat.pause),
    ]
}

const fn note(hertz: u16) -> Option<*const Message> {
    match hertz {
        Beat::C5 => Some(&raw const sys::message_note_c5),
        Beat::E5 => Some(&raw const sys::message_note_e5),
        Beat::G5 => Some(&raw const sys::message_note_g5),
        _ => None,
    }
}

const fn delay(length: u16) -> Option<*const Message> {
    match length {
        0 => None,
        1..=25 => Some(&raw const sys::message_delay_25),
        26..=50 => Some(&raw const sys::message_delay_50),
        _ => Some(&raw const sys::message_delay_100),
    }
}
