//! Turns presses of the mouse or a finger into Signals.
//!
//! Events are matched, in order, against what the last frame showed. So a click
//! lands on what the player saw, and none is lost when several share a frame.

use eframe::egui::{Event, PointerButton, Pos2};
use stairwell_app::Signal;
use stairwell_scene::Input;

#[derive(Default)]
pub struct Pointer {
    pressed: Option<Input>,
}

impl Pointer {
    /// `target` tells what lies at a place in the window.
    pub fn signal(&mut self, event: &Event, target: impl Fn(Pos2) -> Option<Input>) -> Option<Signal> {
        let lifted_on = match *event {
            Event::PointerButton { button: PointerButton::Primary, pressed: true, pos, .. } => {
                self.pressed = target(pos);
                return self.pressed.filter(|input| matches!(input, Input::Step(_))).map(Signal::Hold);
            }
            Event::PointerButton { button: PointerButton::Primary, pos, .. } => target(pos),
            Event::PointerGone | Event::WindowFocused(false) => None,
            _ => return None,
        };
        match self.pressed.take()? {
            Input::Step(_) => Some(Signal::LetGo),
            input => (lifted_on == Some(input)).then_some(Signal::Click(input)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use stairwell_scene::Dir;

    const STEP: Input = Input::Step(Dir::Up);

    fn button(pressed: bool) -> Event {
        let modifiers = Default::default();
        Event::PointerButton { pos: Pos2::ZERO, button: PointerButton::Primary, pressed, modifiers }
    }

    fn gesture(from: Input, end: Event, to: Option<Input>) -> [Option<Signal>; 2] {
        let mut pointer = Pointer::default();
        [pointer.signal(&button(true), |_| Some(from)), pointer.signal(&end, |_| to)]
    }

    #[test]
    fn a_click_must_end_where_it_began() {
        let click = Some(Signal::Click(Input::Menu));
        assert_eq!(gesture(Input::Menu, button(false), Some(Input::Menu)), [None, click]);
        assert_eq!(gesture(Input::Menu, button(false), Some(Input::Confirm)), [None, None]);
    }

    #[test]
    fn a_step_is_held_until_the_pointer_lifts_or_leaves() {
        for end in [button(false), Event::PointerGone, Event::WindowFocused(false)] {
            assert_eq!(gesture(STEP, end, None), [Some(Signal::Hold(STEP)), Some(Signal::LetGo)]);
        }
    }
}
