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
use stairwell_scene::{Board, Cell, Light, Tone};
use std::collections::HashSet;

/// Letters are always monsters, and here so are the glyphs in `others`.
pub fn draw(canvas: &mut Canvas, board: &Board, others: &[char], row: Rect) {
    let (Some(player), theme) = (board.player, canvas.theme) else { return };
    let cells =
        (0..).zip(board.rows()).flat_map(|(y, row)| (0..).zip(row).map(move |(x, cell)| (x, y, cell)));
    let mut seen: Vec<_> = cells.filter(|(.., cell)| is_worth_naming(cell, others)).collect();
    seen.sort_by_key(|&(x, y, _)| player.x.abs_diff(x).max(player.y.abs_diff(y)));
    let mut told = HashSet::new();
    seen.retain(|(.., cell)| told.insert((cell.glyph, cell.name)));

    let named = seen.into_iter().map(|(.., cell)| {
        Line::from(vec![
            Span::styled(text::inert(&format!(" {} ", cell.glyph)), theme.glyph(cell.ink, Ground::Panel)),
            Span::styled(text::inert(cell.name) + " ", theme.text(Tone::Plain, Ground::Panel)),
        ])
    });
    let fitting = text::flow(named, text::width, 0, row.width).into_iter().next().unwrap_or_default();
    canvas.lines(row, &[fitting.into_iter().flatten().collect()]);
}

/// The player is named only while there is more to say than who it is.
fn is_worth_naming(cell: &Cell, others: &[char]) -> bool {
    let is_monster = cell.glyph.is_ascii_alphabetic() || others.contains(&cell.glyph);
    cell.light == Light::Lit
        && !cell.name.is_empty()
        && (is_monster || cell.glyph == '@' && cell.name.contains(','))
}
