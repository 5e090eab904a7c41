//! A frame while it is being drawn.

use super::{Frame, Handling};
use crate::theme::{Ground, Theme};
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
    style::Style,
    text::Line,
    widgets::{Block, BorderType, Clear, Widget},
};
use stairwell_scene::{Input, Tone};

pub struct Canvas {
    pub frame: Frame,
    pub theme: Theme,
    pub handling: Handling,
    /// What a notice must not hide, the most vital first.
    pub spared: Vec<Rect>,
}

impl Canvas {
    pub fn new(size: Size, theme: Theme, handling: Handling) -> Self {
        let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, size)));
        buffer.set_style(buffer.area, theme.text(Tone::Plain, Ground::Page));
        Self { frame: Frame { buffer, ..Frame::default() }, theme, handling, spared: Vec::new() }
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        let area = area.intersection(self.frame.buffer.area);
        // A wide character just to the left would cover the first column.
        for y in area.top()..area.bottom() {
            let neighbour = area.x.checked_sub(1).and_then(|x| self.frame.buffer.cell_mut((x, y)));
            if let Some(cell) = neighbour.filter(|cell| Line::raw(cell.symbol()).width() > 1) {
                cell.set_char(' ');
            }
        }
        Clear.render(area, &mut self.frame.buffer);
        self.frame.buffer.set_style(area, style);
    }

    pub fn border(&mut self, area: Rect, style: Style) {
        self.border_of(
            if self.theme.high_contrast { BorderType::Thick } else { BorderType::Rounded },
            area,
            style,
        );
    }

    pub fn border_of(&mut self, kind: BorderType, area: Rect, style: Style) {
        Block::bordered().border_type(kind).border_style(style).render(area, &mut self.frame.buffer);
    }

    /// As many of `lines` as fit, from the top of `area`.
    pub fn lines(&mut self, area: Rect, lines: &[Line]) {
        for (row, line) in area.rows().zip(lines) {
            line.render(row, &mut self.frame.buffer);
        }
    }

    pub fn button(&mut self, area: Rect, face: &Line, input: Input) {
        face.render(area, &mut self.frame.buffer);
        self.target(area, input);
    }

    pub fn target(&mut self, area: Rect, input: Input) {
        self.frame.targets.push((area, Some(input)));
    }

    /// Keeps clicks from what has been drawn in `area` so far.
    pub fn cover(&mut self, area: Rect) {
        self.frame.targets.push((area, None));
    }
}
