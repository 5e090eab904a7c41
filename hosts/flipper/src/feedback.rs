//! Sound, vibration and the LED.
//!
//! Invariant: all goes through the notification service with no Force message, so the
//! device's volume, vibration and stealth settings hold. The service reads a sequence
//! later, on its own thread, so all are made while compiling.

use crate::record::Record;
use core::ptr::null;
use flipperzero_sys::{self as sys, NotificationMessage as Message};
use stairwell_fliprogue_core::Millis;
use stairwell_fliprogue_core::screens::{Beat, Led, SoundEffect};
use strum::{EnumCount, VariantArray};

const PULSE: Millis = 1000;

/// The sequences of all the sound effects, one after another.
static SOUND_EFFECTS: Sequences<{ LAYOUT.length }> = {
    let mut messages = [null(); _];
    compose(&mut messages);
    Sequences(messages)
};
const LAYOUT: Layout = compose(&mut []);

struct Layout {
    length: usize,
    /// For each sound effect, where its sequence starts without tones and with them.
    starts: [[u8; 2]; SoundEffect::COUNT],
}

/// A null ends each.
struct Sequences<const MESSAGES: usize>([*const Message; MESSAGES]);

// SAFETY: it points only at messages that never change.
unsafe impl<const MESSAGES: usize> Sync for Sequences<MESSAGES> {}

/// The colours that the firmware lacks. Each sets all three channels, so that nothing of the one before shows.
static YELLOW: Sequences<5> = colour(&raw const sys::message_red_255, &raw const sys::message_green_255);
static EMBER: Sequences<5> = colour(&raw const DIM_RED, &raw const sys::message_green_0);
static DIM_RED: Message = Message {
    type_: sys::NotificationMessageTypeLedRed,
    data: sys::NotificationMessageData { led: sys::NotificationMessageDataLed { value: 90 } },
};

const fn colour(red: *const Message, green: *const Message) -> Sequences<5> {
    Sequences([red, green, &raw const sys::message_blue_0, &raw const sys::message_do_not_reset, null()])
}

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

    pub fn play(&self, effect: SoundEffect, sound: bool) {
        let sequence = &SOUND_EFFECTS.0[LAYOUT.starts[effect as usize][usize::from(sound)].into()..];
        // SAFETY: the sequence is static, and a null ends it.
        unsafe { sys::notification_message(self.notifications.service, sequence.as_ptr().cast()) }
    }

    /// Says how long it is until the light changes by itself, if it pulses.
    pub fn light(&mut self, led: Led, now: Millis) -> Option<Millis> {
        let sequence = match led {
            Led::Off => &raw const sys::sequence_reset_rgb,
            Led::Green => &raw const sys::sequence_set_only_green_255,
            Led::Blue => &raw const sys::sequence_set_only_blue_255,
            Led::Yellow => YELLOW.0.as_ptr().cast(),
            Led::Red if (now / PULSE).is_multiple_of(2) => &raw const sys::sequence_set_only_red_255,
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

/// Writes as much of [`SOUND_EFFECTS`] as fits. A sound effect with no tones has one sequence for both settings.
const fn compose(messages: &mut [*const Message]) -> Layout {
    let (mut length, mut starts, mut effect) = (0, [[0; 2]; _], 0);
    while effect < SoundEffect::COUNT {
        let (beats, silent) = (SoundEffect::VARIANTS[effect].beats(), length);
        let after_silent = write_sequence(messages, silent, beats, false);
        let has_tones = write_sequence(&mut [], silent, beats, true) != after_silent;
        let sounding = if has_tones { after_silent } else { silent };
        assert!(sounding <= u8::MAX as usize);
        starts[effect] = [silent as u8, sounding as u8];
        (length, effect) = (write_sequence(messages, sounding, beats, true), effect + 1);
    }
    Layout { length, starts }
}

/// Writes as much as fits from `at` on, and gives the place after its null.
const fn write_sequence(
    messages: &mut [*const Message],
    mut at: usize,
    mut beats: &[Beat],
    sound: bool,
) -> usize {
    while let [beat, later @ ..] = beats {
        let mut parts: &[_] = &messages_of(beat, sound);
        while let [part, others @ ..] = parts {
            if let Some(message) = *part {
                if at < messages.len() {
                    messages[at] = message;
                }
                at += 1;
            }
            parts = others;
        }
        beats = later;
    }
    at + 1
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
