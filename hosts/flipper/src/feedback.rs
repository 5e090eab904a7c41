//! Sound, vibration and the LED.
//!
//! Invariant: all goes through the notification service with no Force message, so the
//! device's volume, vibration and stealth settings hold. The service reads a sequence
//! later, on its own thread, so none changes once it is made.

use crate::record::Record;
use core::ptr::null;
use flipperzero_sys::{self as sys, NotificationMessage as Message};
use stairwell_fliprogue::{Beat, Cue, Led, Millis};

/// Six messages for each of three beats, and the null that ends them.
const LONGEST: usize = 19;
const PULSE: Millis = 1000;

/// For each cue, without its tones and with them.
static mut CUES: [[[*const Message; LONGEST]; 2]; Cue::ALL.len()] = [[[null(); LONGEST]; 2]; Cue::ALL.len()];

struct Colour([*const Message; 5]);

// SAFETY: it points only at messages that never change.
unsafe impl Sync for Colour {}

static DIM_RED: Message = Message {
    type_: sys::NotificationMessageTypeLedRed,
    data: sys::NotificationMessageData { led: sys::NotificationMessageDataLed { value: 90 } },
};

/// Each sets all three channels, so that nothing of the colour before shows through.
macro_rules! colour {
    ($red:path, $green:ident, $blue:ident) => {
        Colour([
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
    #[inline(never)]
    pub fn open() -> Self {
        // SAFETY: this runs once, before the service has been sent anything.
        let (cues, notifications) =
            unsafe { ((&raw mut CUES).as_mut_unchecked(), Record::open(c"notification")) };
        for (cue, [silent, sounding]) in Cue::ALL.into_iter().zip(cues) {
            compose(silent, cue.beats(), false);
            compose(sounding, cue.beats(), true);
        }
        Self { notifications, lit: &raw const sys::sequence_reset_rgb }
    }

    pub fn play(&self, cue: Cue, sound: bool) {
        // SAFETY: the sequence is static, ends in null and is never written again.
        unsafe {
            sys::notification_message(
                self.notifications.service,
                (&raw const CUES[cue as usize][usize::from(sound)]).cast(),
            )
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

fn compose(sequence: &mut [*const Message; LONGEST], beats: &[Beat], sound: bool) {
    let mut places = sequence[..LONGEST - 1].iter_mut();
    for beat in beats {
        let (note, vibrates) = (note(beat.hertz).filter(|_| sound), beat.vibrates);
        let messages = [
            note,
            vibrates.then_some(&raw const sys::message_vibro_on),
            delay(beat.length),
            note.and(Some(&raw const sys::message_sound_off)),
            vibrates.then_some(&raw const sys::message_vibro_off),
            delay(beat.pause),
        ];
        messages.iter().flatten().zip(&mut places).for_each(|(message, place)| *place = *message);
    }
}

fn note(hertz: u16) -> Option<*const Message> {
    match hertz {
        Beat::C5 => Some(&raw const sys::message_note_c5),
        Beat::E5 => Some(&raw const sys::message_note_e5),
        Beat::G5 => Some(&raw const sys::message_note_g5),
        _ => None,
    }
}

fn delay(length: u16) -> Option<*const Message> {
    match length {
        0 => None,
        1..=25 => Some(&raw const sys::message_delay_25),
        26..=50 => Some(&raw const sys::message_delay_50),
        _ => Some(&raw const sys::message_delay_100),
    }
}
