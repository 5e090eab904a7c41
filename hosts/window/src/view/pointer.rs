//! The gestures that egui has no event for: a held button, and hovering, clicking or long-pressing a cell.

use eframe::egui::{Event, PointerButton, TouchPhase, Ui};
use stairwell_app::Signal;
use stairwell_scene::{Input, Millis, Point};
use std::mem;

pub const LONG_PRESS: Millis = 600;

/// What the pointer is on.
#[derive(Clone, Copy, Default)]
pub struct Target {
    pub cell: Option<Point>,
    /// The cell of a monster whose row it is on. That is hovered, but never clicked.
    pub listed_cell: Option<Point>,
    /// The input of the button that it holds down.
    pub held: Option<Input>,
}

#[derive(Default)]
pub struct Pointer {
    hovered: Option<Point>,
    /// The cell that is being pressed, and since when.
    press: Option<(Point, Millis)>,
    held: Option<Input>,
    /// A finger does not hover, so its first tap only shows the way.
    is_finger: bool,
}

impl Pointer {
    pub fn signals(&mut self, ui: &Ui, target: Target, now: Millis) -> Vec<Signal> {
        let mut signals = Vec::new();
        if mem::replace(&mut self.held, target.held) != target.held {
            signals.push(target.held.map_or(Signal::LetGo, Signal::Hold));
        }
        ui.input(|input| {
            signals.extend(input.events.iter().filter_map(|event| self.on_event(event, target, now)));
            // The first finger of a pinch presses nothing.
            self.press.take_if(|_| input.multi_touch().is_some());
        });
        let long_press = self.press.take_if(|(_, since)| *since + LONG_PRESS <= now);
        signals.extend(long_press.map(|(cell, _)| Signal::Inspect(cell)));
        signals
    }

    pub fn is_holding(&self, input: Input) -> bool {
        self.held == Some(input)
    }

    pub fn hovered(&self) -> Option<Point> {
        self.hovered
    }

    /// Points at nothing until it is next moved. Says whether it was pointing at a cell.
    pub fn forget_hover(&mut self) -> bool {
        self.hovered.take().is_some()
    }

    /// When the press on a cell will have become a long one.
    pub fn wake_at(&self) -> Option<Millis> {
        self.press.map(|(_, since)| since + LONG_PRESS)
    }

    fn on_event(&mut self, event: &Event, target: Target, now: Millis) -> Option<Signal> {
        use PointerButton::{Extra1, Primary, Secondary};
        let (cell, looked_at) = (target.cell, target.cell.or(target.listed_cell));
        match *event {
            Event::Touch { phase: TouchPhase::Start, .. } => {
                self.is_finger = true;
                self.hover(None)
            }
            Event::PointerMoved(_) => {
                self.press.take_if(|(pressed, _)| Some(*pressed) != cell);
                self.hover(looked_at)
            }
            Event::PointerButton { button: Primary, pressed: true, .. } => {
                self.press = cell.map(|cell| (cell, now));
                // The board may have moved under a mouse that has not.
                self.hovered.take_if(|_| cell.is_some());
                self.hover(looked_at)
            }
            Event::PointerButton { button: Primary, pressed: false, .. } => {
                let (pressed, _) = self.press.take()?;
                (cell == Some(pressed)).then_some(Signal::Click(Input::Point(pressed)))
            }
            Event::PointerButton { button: Secondary, pressed: true, .. } => cell.map(Signal::Inspect),
            Event::PointerButton { button: Extra1, pressed: true, .. } => Some(Signal::Back),
            Event::PointerGone | Event::WindowFocused(false) => {
                (self.is_finger, self.press) = (false, None);
                self.hover(None)
            }
            _ => None,
        }
    }

    fn hover(&mut self, cell: Option<Point>) -> Option<Signal> {
        let cell = cell.filter(|_| !self.is_finger);
        (mem::replace(&mut self.hovered, cell) != cell).then_some(Signal::Hover(cell))
    }
}
