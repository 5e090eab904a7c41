//! The mouse: clicks, the wheel, and the cell that it is over.

use super::Host;
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use stairwell_app::Signal;
use stairwell_scene::{Input, Point, Scene, Text};
use std::time::Instant;

const WHEEL_ROWS: i16 = 2;

impl Host<'_> {
    pub(super) fn mouse(&mut self, event: MouseEvent, at: Instant) {
        let input = self.screen.input_at(Position::new(event.column, event.row));
        let cell = if let Some(Input::Point(cell)) = input { Some(cell) } else { None };
        match event.kind {
            MouseEventKind::Moved => self.hover(cell, at),
            MouseEventKind::Down(button) => {
                let signal = match button {
                    MouseButton::Left => input.map(Signal::Click),
                    MouseButton::Right => cell.map(Signal::Inspect),
                    MouseButton::Middle => None,
                };
                if let Some(signal) = signal {
                    (self.view.is_scrolling, self.view.hovered) = (false, cell);
                    (self.shows_tooltip, self.hint) = (false, None);
                    self.signal(signal, at);
                }
            }
            MouseEventKind::ScrollUp => self.scroll_by(-WHEEL_ROWS),
            MouseEventKind::ScrollDown => self.scroll_by(WHEEL_ROWS),
            _ => {}
        }
    }

    /// Motion within one cell, or off the board, costs no frame.
    pub(super) fn hover(&mut self, cell: Option<Point>, at: Instant) {
        if std::mem::replace(&mut self.view.hovered, cell) != cell {
            (self.shows_tooltip, self.stale) = (true, true);
            self.signal(Signal::Hover(cell), at);
        }
    }

    /// The name of what the mouse is over.
    pub(super) fn tooltip(&self, scene: &Scene) -> Option<Text> {
        let at = self.view.hovered.filter(|_| self.shows_tooltip && scene.card.is_none())?;
        self.app.describe(at).map(Text::from)
    }
}
