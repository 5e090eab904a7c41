//! Messages for the notification service.
//!
//! The firmware exports most of these. But each import takes 24 bytes of the loader's cache,
//! and a message of our own takes 12.

use flipperzero_sys::{self as sys, NotificationMessage as Message, NotificationMessageData as Data};

pub static RED_OFF: Message = led(sys::NotificationMessageTypeLedRed, 0);
pub static RED_DIM: Message = led(sys::NotificationMessageTypeLedRed, 90);
pub static RED_ON: Message = led(sys::NotificationMessageTypeLedRed, u8::MAX);
pub static GREEN_OFF: Message = led(sys::NotificationMessageTypeLedGreen, 0);
pub static GREEN_ON: Message = led(sys::NotificationMessageTypeLedGreen, u8::MAX);
pub static BLUE_OFF: Message = led(sys::NotificationMessageTypeLedBlue, 0);
pub static BLUE_ON: Message = led(sys::NotificationMessageTypeLedBlue, u8::MAX);
/// Leaves the LED lit after the sequence.
pub static DO_NOT_RESET: Message = without_data(sys::NotificationMessageTypeDoNotReset);

pub static SOUND_OFF: Message = without_data(sys::NotificationMessageTypeSoundOff);
pub static VIBRATION_ON: Message = vibration(true);
pub static VIBRATION_OFF: Message = vibration(false);

pub static DELAY_25: Message = delay(25);
pub static DELAY_50: Message = delay(50);
pub static DELAY_100: Message = delay(100);

const fn led(channel: sys::NotificationMessageType, value: u8) -> Message {
    Message { type_: channel, data: Data { led: sys::NotificationMessageDataLed { value } } }
}

const fn vibration(on: bool) -> Message {
    let vibro = sys::NotificationMessageDataVibro { on };
    Message { type_: sys::NotificationMessageTypeVibro, data: Data { vibro } }
}

const fn delay(milliseconds: u32) -> Message {
    let delay = sys::NotificationMessageDataDelay { length: milliseconds };
    Message { type_: sys::NotificationMessageTypeDelay, data: Data { delay } }
}

const fn without_data(type_: sys::NotificationMessageType) -> Message {
    Message { type_, ..delay(0) }
}
