//! The nearest monsters, named in a row.
//!
//! A terminal may have no mouse and no colour, so this is where it tells what they are doing,
//! and what they stand in.

use super::{canvas::Canvas, text};
use crate::theme::Ground;
use ratatui::{
    layout::Rect,
    text::{Line, Span},
};
use stairwell_scene::{Scene, Tone};

pub fn draw(canvas: &mut Canvas, scene: &Scene, row: Rect) {
    let theme = canvas.theme;
    let player = scene.underfoot.iter().map(|words| ('@', scene.skin.palette.plain, words));
    let mut seen: Vec<_> =
        player.chain(scene.monsters.iter().map(|it| (it.glyph, it.ink, &it.description))).collect();
    let mut told = std::collections::HashSet::new();
    seen.retain(|&(glyph, _, words)| told.insert((glyph, words)));
    let named = seen.into_iter().map(|(glyph, ink, words)| {
        Line::from(vec![
            Span::styled(text::inert(&format!(" {glyph} ")), theme.glyph(ink, Ground::Panel)),
            Span::styled(text::inert(words) + " ", theme.text(Tone::Plain, Ground::Panel)),
        ])
    });
    let fitting = text::flow(named, text::width, 0, row.width).into_iter().next().unwrap_or_default();
    canvas.lines(row, &[fitting.into_iter().flatten().collect()]);
}
