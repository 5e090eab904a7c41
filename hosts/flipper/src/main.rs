//! FlipRogue on the Flipper Zero: only the glue between the game and the firmware.
//!
//! Invariant: nothing is allocated after start-up, the thread wakes only for a button, for something
//! that visibly moves or once to save, and all that is acquired is released on exit.

#![no_std]
#![no_main]

mod backdrops;
mod buttons;
mod card;
mod feedback;
mod memory;

mod path;
mod record;
mod save_store;
mod screen;

use backdrops::begin_frame;
use buttons::Buttons;
use card::Card;
use feedback::Feedback;
use flipperzero_rt::manifest;
use flipperzero_sys as sys;
use save_store::SaveStore;
use screen::Screen;
use stairwell_fliprogue_core::screens::{HandheldGame, Response};
use stairwell_fliprogue_core::{Millis, sooner};

// Our own frames stay within 2 KB, and leave 1 KB whenever they call the firmware.
manifest!(name = "FlipRogue", app_version = 1, stack_size = 2560, has_icon = true, icon = "../icon.bin");

/// Several times the size of the stack.
static mut GAME: HandheldGame = HandheldGame::new();

/// The runtime's `entry!` would add a wait for other threads of the app, which starts none.
#[unsafe(no_mangle)]
fn main(_arguments: *mut u8) -> i32 {
    // SAFETY: `main` runs once, and this is the only reference that is ever made.
    let game = unsafe { (&raw mut GAME).as_mut_unchecked() };
    let (screen, mut feedback, card) = (Screen::open(), Feedback::open(), Card::open());
    let (mut save_store, mut buttons) = (SaveStore::new(&card), Buttons::default());
    save_store.load(game);
    game.next_seed = fresh_seed();
    loop {
        let next_frame = game.draw_over_backdrop(begin_frame(&screen, &card, game.backdrop()).frame, now());
        let next_blink = feedback.light(game.led(), now());
        let timeout = sooner(sooner(next_frame, next_blink), save_store.due_in());
        let response = buttons.wait(&screen, timeout).map_or(Response::NOTHING, |press| game.press(press));
        if response.surprise {
            buttons.guard();
        }
        if response.began {
            game.next_seed = fresh_seed();
        }
        if let Some(effect) = response.sound_effect {
            feedback.play(effect, game.sound);
        }
        // The player hears of a failed save before the app goes.
        if save_store.follow(game, response) && response.exits {
            return 0;
        }
    }
}

fn now() -> Millis {
    // SAFETY: it only reads the clock, whose tick is a millisecond.
    unsafe { sys::furi_get_tick() }
}

/// Nine digits, like a fresh seed on any other host.
fn fresh_seed() -> u64 {
    const SMALLEST: u32 = 100_000_000;
    // SAFETY: it has no preconditions.
    (SMALLEST + unsafe { sys::furi_hal_random_get() } % (9 * SMALLEST)).into()
}
