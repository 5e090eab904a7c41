//! Turns what the mouse or a finger does into Signals.
//!
//! Events are matched, in order, against what the last frame showed. So a click
//! lands on what the player saw, and none is lost when several share a frame.

use eframe::egui::{Event, PointerButton, Pos2, TouchPhase};
use stairwell_app::Signal;
use stairwell_scene::{Input, Millis, Point};

const LONG_PRESS: Millis = 600;
/// On something that scrolls, a press that moves this far is a drag.
const SLOP: f32 = 6.0;

/// What lies at a place in the window.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    pub input: Option<Input>,
    pub scrolls: bool,
}

#[derive(Default)]
pub struct Pointer {
    press: Option<Press>,
    hovered: Option<Point>,
    /// A finger does not hover, so its first tap only shows the way.
    is_finger: bool,
}

struct Press {
    spot: Spot,
    place: Pos2,
    since: Millis,
}

impl Pointer {
    pub fn signals(&mut self, event: &Event, now: Millis, spot_at: impl Fn(Pos2) -> Spot) -> Vec<Signal> {
        let signals = match *event {
            Event::Touch { phase: TouchPhase::Start, .. } => {
                self.is_finger = true;
                [self.hover(None), None]
            }
            Event::PointerMoved(place) => {
                let spot = spot_at(place);
                self.press.take_if(|press| press.is_dragged(place, spot));
                [self.hover(spot.cell()), None]
            }
            Event::PointerButton { button: PointerButton::Primary, pressed: true, pos: place, .. } => {
                let spot = spot_at(place);
                self.press = Some(Press { spot, place, since: now });
                // The board may have moved under a mouse that has not.
                self.hovered.take_if(|_| spot.cell().is_some());
                [self.hover(spot.cell()), spot.step().map(Signal::Hold)]
            }
            Event::PointerButton { button: PointerButton::Primary, pos, .. } => {
                [self.lift(spot_at(pos)), None]
            }
            Event::PointerButton { button: PointerButton::Secondary, pressed: true, pos, .. } => {
                [spot_at(pos).cell().map(Signal::Inspect), None]
            }
            Event::PointerGone | Event::WindowFocused(false) => {
                self.is_finger = false;
                [self.lift(Spot::default()), self.hover(None)]
            }
            _ => [None, None],
        };
        signals.into_iter().flatten().collect()
    }

    pub fn hovered(&self) -> Option<Point> {
        self.hovered
    }

    /// Points at nothing until it is next moved. Says whether it was pointing at a cell.
    pub fn rest(&mut self) -> bool {
        self.hovered.take().is_some()
    }

    /// When the press on a cell will have become a long one.
    pub fn wake_at(&self) -> Option<Millis> {
        self.press.as_ref().filter(|press| press.spot.cell().is_some()).map(|press| press.since + LONG_PRESS)
    }

    pub fn long_press(&mut self, now: Millis) -> Option<Signal> {
        self.wake_at().filter(|&due| due <= now)?;
        self.press.take()?.spot.cell().map(Signal::Inspect)
    }

    fn hover(&mut self, cell: Option<Point>) -> Option<Signal> {
        let cell = cell.filter(|_| !self.is_finger);
        (std::mem::replace(&mut self.hovered, cell) != cell).then_some(Signal::Hover(cell))
    }

    fn lift(&mut self, on: Spot) -> Option<Signal> {
        match self.press.take()?.spot.input? {
            Input::Step(_) => Some(Signal::LetGo),
            input => (on.input == Some(input)).then_some(Signal::Click(input)),
        }
    }
}

impl Press {
    fn is_dragged(&self, to: Pos2, onto: Spot) -> bool {
        match self.spot.input {
            Some(Input::Step(_)) => false,
            Some(Input::Point(_)) => onto.input != self.spot.input,
            _ => self.spot.scrolls && self.place.distance(to) > SLOP,
        }
    }
}

impl Spot {
    fn cell(self) -> Option<Point> {
        if let Some(Input::Point(cell)) = self.input { Some(cell) } else { None }
    }

    fn step(self) -> Option<Input> {
        self.input.filter(|input| matches!(input, Input::Step(_)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Signal::{Click, Hold, Hover, Inspect, LetGo};
    use eframe::egui::{TouchDeviceId, TouchId, pos2};
    use stairwell_scene::Dir;

    const STEP: Input = Input::Step(Dir::Up);
    const CELL: Point = Point::new(3, 4);
    const DOWN: Event = button(PointerButton::Primary, true);
    const UP: Event = button(PointerButton::Primary, false);
    const MOVE: Event = Event::PointerMoved(pos2(0.0, 2.0 * SLOP));

    const fn button(button: PointerButton, pressed: bool) -> Event {
        Event::PointerButton { pos: Pos2::ZERO, button, pressed, modifiers: eframe::egui::Modifiers::NONE }
    }

    fn over(input: Input) -> Spot {
        Spot { input: Some(input), scrolls: false }
    }

    fn gesture(pointer: &mut Pointer, spot: Spot, events: &[Event]) -> Vec<Signal> {
        events.iter().flat_map(|event| pointer.signals(event, 0, |_| spot)).collect()
    }

    #[test]
    fn a_click_must_end_where_it_began() {
        let pointer = &mut Pointer::default();
        assert_eq!(gesture(pointer, over(Input::Menu), &[DOWN, MOVE, UP, DOWN]), [Click(Input::Menu)]);
        assert_eq!(gesture(pointer, over(Input::Confirm), &[UP]), []);
    }

    #[test]
    fn dragging_a_list_chooses_nothing() {
        let (pointer, row) = (&mut Pointer::default(), Spot { scrolls: true, ..over(Input::Confirm) });
        assert_eq!(gesture(pointer, row, &[DOWN, MOVE, UP]), []);
        assert_eq!(gesture(pointer, row, &[DOWN, UP]), [Click(Input::Confirm)]);
    }

    #[test]
    fn a_step_is_held_until_the_pointer_lifts_or_leaves() {
        for end in [UP, Event::PointerGone, Event::WindowFocused(false)] {
            assert_eq!(gesture(&mut Pointer::default(), over(STEP), &[DOWN, end]), [Hold(STEP), LetGo]);
        }
    }

    #[test]
    fn the_mouse_hovers_before_each_click_and_a_finger_never() {
        let (pointer, cell) = (&mut Pointer::default(), Input::Point(CELL));
        let by_mouse = gesture(pointer, over(cell), &[MOVE, MOVE, DOWN, UP, Event::PointerGone]);
        assert_eq!(by_mouse, [Hover(Some(CELL)), Hover(Some(CELL)), Click(cell), Hover(None)]);
        let (device_id, id, phase) = (TouchDeviceId(0), TouchId(0), TouchPhase::Start);
        let touch = Event::Touch { device_id, id, phase, pos: Pos2::ZERO, force: None };
        assert_eq!(gesture(pointer, over(cell), &[touch, MOVE, DOWN, UP, Event::PointerGone]), [Click(cell)]);
    }

    #[test]
    fn a_right_click_or_a_long_press_inspects_and_does_not_click() {
        let (pointer, cell) = (&mut Pointer::default(), over(Input::Point(CELL)));
        assert_eq!(gesture(pointer, cell, &[button(PointerButton::Secondary, true)]), [Inspect(CELL)]);
        gesture(pointer, cell, &[DOWN]);
        assert_eq!(
            [LONG_PRESS - 1, LONG_PRESS].map(|now| pointer.long_press(now)),
            [None, Some(Inspect(CELL))]
        );
        assert_eq!((gesture(pointer, cell, &[UP]), pointer.wake_at()), (Vec::new(), None));
    }
}
