//! A screen while it is being drawn.

use super::{Screen, ViewState, row::Row};
use crate::theme::Theme;
use ratatui::{
    layout::{Position, Rect},
    style::Style,
    text::Line,
    widgets::{Clear, Widget},
};

pub struct Canvas {
    pub screen: Screen,
    pub theme: Theme,
    pub state: ViewState,
    /// Where the save's label will be drawn, over everything else.
    pub label: Rect,
    /// What an overlay must not hide, the most important first.
    pub protected: Vec<Rect>,
    /// The monsters and features on the board, which an overlay should not hide.
    pub landmarks: Vec<Position>,
}

impl Canvas {
    pub fn new(theme: Theme, state: ViewState) -> Self {
        let (screen, label) = Default::default();
        Self { screen, theme, state, label, protected: Vec::new(), landmarks: Vec::new() }
    }

    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area, &mut self.screen.buffer);
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        // A wide character just to the left would cover the first column.
        for y in area.top()..area.bottom() {
            let neighbour = area.x.checked_sub(1).and_then(|x| self.screen.buffer.cell_mut((x, y)));
            if let Some(cell) = neighbour.filter(|cell| Line::raw(cell.symbol()).width() > 1) {
                cell.set_char(' ');
            }
        }
        self.widget(area, Clear);
        self.screen.buffer.set_style(area, style);
    }

    /// Draws as many of `rows` as fit, from the top of `area`. The save's label pushes a row aside.
    pub fn rows<'a>(&mut self, area: Rect, rows: impl IntoIterator<Item = &'a Row>) {
        for (mut place, row) in area.rows().zip(rows) {
            if place.intersects(self.label) {
                place = place.intersection(Rect { x: self.label.right(), ..place });
            }
            self.widget(place, &row.line);
            for (columns, input) in &row.buttons {
                let x = place.x.saturating_add(columns.start);
                let button = Rect::new(x, place.y, columns.end - columns.start, 1);
                self.screen.targets.push((button.intersection(place), Some(*input)));
            }
        }
    }

    /// What an overlay at `place` would hide. Less is better.
    pub fn hidden_by(&self, place: Rect) -> (Vec<u32>, usize) {
        let protected = self.protected.iter().map(|&area| place.intersection(area).area());
        (protected.collect(), self.landmarks.iter().filter(|&&at| place.contains(at)).count())
    }
}
