//! Turns the wheel and pinches into whole steps of the board's zoom.

use eframe::egui::{Event, InputState, MouseWheelUnit};
use stairwell_app::Signal;

/// How far fingers scroll on a touchpad for one step.
const POINTS_A_STEP: f32 = 60.0;
/// How much a pinch widens for one step.
const SPREAD_A_STEP: f32 = 1.2;

/// Keeps the part of a step that a gesture has made so far.
#[derive(Default)]
pub struct ZoomGesture {
    steps: f32,
}

impl ZoomGesture {
    pub fn signal(&mut self, input: &InputState) -> Option<Signal> {
        let fingers = input.multi_touch().map(|touch| touch.zoom_delta.log(SPREAD_A_STEP));
        let moved: f32 = input.events.iter().map(steps_of).chain(fingers).filter(|it| it.is_finite()).sum();
        // A change of direction starts afresh.
        self.steps = if moved * self.steps < 0.0 { moved } else { self.steps + moved };
        let whole = self.steps as i8;
        self.steps = self.steps.fract();
        (whole != 0).then_some(Signal::Zoom(whole))
    }
}

fn steps_of(event: &Event) -> f32 {
    match *event {
        Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => delta.y / POINTS_A_STEP,
        // Some systems report several lines for one notch.
        Event::MouseWheel { delta, .. } => delta.y.clamp(-1.0, 1.0),
        Event::Zoom(spread) => spread.log(SPREAD_A_STEP),
        _ => 0.0,
    }
}
