//! Text that keeps within its bounds.

use crate::art::{Font, Frame};

#[derive(Clone, Copy)]
pub enum Align {
    /// From the first x, cut short at the second.
    Left(i16, i16),
    Right(i16),
    Centre,
}

/// Gives the x at which the text starts.
pub fn write(frame: &mut Frame, align: Align, baseline: i16, mut text: &str) -> i16 {
    let x = match align {
        Align::Left(x, limit) => {
            while !text.is_empty() && x + Font::Small.width(text) > limit {
                text = text.get(..text.len() - 1).unwrap_or("");
            }
            x
        }
        Align::Right(end) => end - Font::Small.width(text),
        Align::Centre => (Frame::WIDTH - Font::Small.width(text)) / 2,
    };
    frame.text(x, baseline, text, Font::Small);
    x
}

/// Centred, and bold where there is room.
pub fn write_heading(frame: &mut Frame, baseline: i16, text: &str) {
    const WIDEST: i16 = 112;
    let width = Font::Bold.width(text);
    if width <= WIDEST {
        frame.text((Frame::WIDTH - width) / 2, baseline, text, Font::Bold);
    } else {
        write(frame, Align::Centre, baseline, text);
    }
}
