//! What a gamepad's controls mean. `scripts/gamepad.ts` reads them.

use crate::dom::Fallible;
use crate::host::{self, Host};
use stairwell_app::{KeyPress, Signal};
use stairwell_scene::{AssistCommand, Dir, Input, KeyCode, Point};
use wasm_bindgen::prelude::*;

const ESCAPE: KeyPress = KeyPress { typed: Some(KeyCode::Escape), place: None, shift: false };

/// Holds a direction, or lets go at (0, 0).
#[wasm_bindgen]
pub fn steer(x: i16, y: i16) {
    host::with(|host| match Dir::of(Point::new(x, y)) {
        Some(way) => act(host, Signal::Hold(Input::Step(way))),
        None => host.signal(Signal::LetGo).map(drop),
    });
}

#[wasm_bindgen]
pub fn press(control: &str) {
    host::with(|host| {
        let input = match control {
            "confirm" => match host.view.input_reached_by_player() {
                Some(input) => return host.signal(Signal::Click(input)).map(drop),
                None if host.app.can_hold(host.view.main_input()) => {
                    return act(host, Signal::Hold(host.view.main_input()));
                }
                None => host.view.main_input(),
            },
            "back" if !host.view.is_focus_at_rest() => return host.view.rest_focus(),
            "back" => return act(host, Signal::KeyDown(ESCAPE)),
            "explore" => Input::Assist(AssistCommand::Explore),
            "look" => Input::Assist(AssistCommand::Look),
            "stairs" => Input::Assist(AssistCommand::Stairs),
            "rest" => Input::Assist(AssistCommand::Rest),
            "help" => Input::Assist(AssistCommand::Help),
            _ => Input::Menu,
        };
        act(host, Signal::Click(input))
    });
}

#[wasm_bindgen]
pub fn release(control: &str) {
    host::with(|host| match control {
        "confirm" if host.app.is_press_undecided() => host.signal(Signal::LetGo).map(drop),
        "back" => host.signal(Signal::KeyUp(ESCAPE)).map(drop),
        _ => Ok(()),
    });
}

fn act(host: &mut Host, signal: Signal) -> Fallible {
    host.signal(signal)?;
    host.view.rest_focus()
}
