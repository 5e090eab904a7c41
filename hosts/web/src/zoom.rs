//! The wheel and pinches, over a board that can zoom. Elsewhere, and with Ctrl held, they are the browser's.

use crate::dom::Fallible;
use crate::host::Host;
use stairwell_app::Signal;
use web_sys::{KeyboardEvent, PointerEvent, WheelEvent};

/// In CSS pixels of scrolling. It is less than any notch of a wheel, and many of a touchpad's events.
const SCROLL_A_STEP: f64 = 48.0;
/// A touchpad reports a pinch as a much shorter scroll.
const TOUCHPAD_PINCH_GAIN: f64 = 3.0;
/// Two fingers move apart by this factor for each step.
const SPREAD_A_STEP: f64 = 1.2;

#[derive(Default)]
pub struct Zoom {
    /// Since the last step.
    scrolled: f64,
    /// A touchpad's pinch claims that Ctrl is held, and only the keys can tell that it is not.
    is_ctrl_down: bool,
    /// Those that went down on the board, by pointer id.
    fingers: Vec<(i32, [f64; 2])>,
    /// How far apart two fingers were at the last step.
    spread: Option<f64>,
}

impl Zoom {
    pub fn is_pinching(&self) -> bool {
        self.fingers.len() > 1
    }

    pub fn add_finger(&mut self, event: &PointerEvent) {
        if event.is_primary() {
            self.fingers.clear();
        }
        self.fingers.push((event.pointer_id(), position(event)));
        self.spread = self.measure_spread();
    }

    pub fn lift_finger(&mut self, event: &PointerEvent) {
        self.fingers.retain(|(id, _)| *id != event.pointer_id());
        self.spread = self.measure_spread();
    }

    /// Gives the steps that the move completes.
    fn move_finger(&mut self, event: &PointerEvent) -> Option<i8> {
        self.fingers.iter_mut().find(|(id, _)| *id == event.pointer_id())?.1 = position(event);
        let steps = (self.measure_spread()? / self.spread?).log(SPREAD_A_STEP) as i8;
        self.spread = Some(self.spread? * SPREAD_A_STEP.powi(steps.into()));
        (steps != 0).then_some(steps)
    }

    fn measure_spread(&self) -> Option<f64> {
        let [(_, first), (_, second)] = self.fingers[..] else { return None };
        Some((first[0] - second[0]).hypot(first[1] - second[1]).max(1.0))
    }

    /// One event is one step at most, as wheels differ in how far a notch scrolls.
    fn scroll(&mut self, down: f64) -> Option<i8> {
        self.scrolled = if self.scrolled * down < 0.0 { down } else { self.scrolled + down };
        (self.scrolled.abs() >= SCROLL_A_STEP).then(|| -std::mem::take(&mut self.scrolled).signum() as i8)
    }
}

pub fn note_ctrl(host: &mut Host, event: &KeyboardEvent) -> Fallible {
    host.zoom.is_ctrl_down = event.ctrl_key();
    Ok(())
}

pub fn wheel(host: &mut Host, event: &WheelEvent) -> Fallible {
    if !host.view.board.fills_stage() || event.meta_key() || event.ctrl_key() && host.zoom.is_ctrl_down {
        return Ok(());
    }
    event.prevent_default();
    let unit = match event.delta_mode() {
        WheelEvent::DOM_DELTA_PIXEL if event.ctrl_key() => TOUCHPAD_PINCH_GAIN,
        WheelEvent::DOM_DELTA_PIXEL => 1.0,
        _ => SCROLL_A_STEP,
    };
    let steps = host.zoom.scroll(event.delta_y() * unit);
    send(host, steps)
}

pub fn pinch(host: &mut Host, event: &PointerEvent) -> Fallible {
    let steps = host.zoom.move_finger(event).filter(|_| host.view.board.fills_stage());
    send(host, steps)
}

fn send(host: &mut Host, steps: Option<i8>) -> Fallible {
    steps.map_or(Ok(()), |steps| host.signal(Signal::Zoom(steps)).map(drop))
}

fn position(event: &PointerEvent) -> [f64; 2] {
    [event.client_x().into(), event.client_y().into()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_notch_is_one_step_and_a_touchpads_small_scrolls_add_up() {
        let mut zoom = Zoom::default();
        let steps = [-120.0, 100.0, 20.0, 20.0, 20.0, 40.0, -30.0, -30.0].map(|down| zoom.scroll(down));
        assert_eq!(steps, [Some(1), Some(-1), None, None, Some(-1), None, None, Some(1)]);
    }
}
