//! The list of what is underfoot and of the monsters in view. A terminal may have no mouse and no colour,
//! so this is where it tells what they are doing and what they stand in.

use crate::{
    theme::Theme,
    view::{
        canvas::Canvas,
        row::{self, Row},
        without_top,
    },
};
use ratatui::layout::Rect;
use stairwell_scene::{Scene, Tone};
use std::collections::HashSet;

/// In a game that lists its monsters. Any other has one row.
const MOST_ROWS: usize = 3;

/// The first row goes on the `rule` above the log, if there is one. The others lie along an edge of the `board`,
/// clear of the `focus`, and only the first of the list may hide a monster or a feature. Gives what is left of the board.
pub fn draw(canvas: &mut Canvas, scene: &Scene, rule: Option<Rect>, board: Rect, focus: Rect) -> Rect {
    let is_long = scene.skin.play_area.is_some_and(|area| area.lists_monsters);
    // The save's label may push the top row aside.
    let pushed = if canvas.label.intersects(board) { canvas.label.right() - board.x } else { 0 };
    let width = rule.map_or(board.width.saturating_sub(pushed), |rule| rule.width);
    let mut rows = rows(canvas.theme, scene, width);
    rows.truncate(if is_long { MOST_ROWS } else { 1 });
    let (on_rule, rest) = rows.split_at(usize::from(rule.is_some()).min(rows.len()));
    canvas.rows(rule.unwrap_or_default(), on_rule);
    if scene.card.is_some() {
        return board;
    }

    let edges = |height: u16| {
        let (top, foot) = (Rect { height, ..board }, without_top(board, board.height - height));
        let (under_top, over_foot) =
            (without_top(board, height), Rect { height: board.height - height, ..board });
        let mut edges = vec![(top, under_top)];
        if is_long {
            // Next to the rule, the list reads as one.
            edges.insert(usize::from(rule.is_none()), (foot, over_foot));
        }
        edges
    };
    let is_clear = |&(place, _): &(Rect, Rect)| {
        let may_hide = place.height == 1 && rule.is_none();
        !place.intersects(focus) && (may_hide || canvas.hidden_by(place).1 == 0)
    };
    let heights = (1..=row::height(rest).min(board.height / 3)).rev();
    let Some((place, left)) = heights.flat_map(edges).find(is_clear) else { return board };
    canvas.rows(place, rest);
    left
}

/// A forecast stays on its monster's row, if the two fit on one.
fn rows(theme: Theme, scene: &Scene, width: u16) -> Vec<Row> {
    let player = scene.underfoot.iter().map(|words| ('@', scene.skin.palette.plain, words, None, false));
    let monsters = scene.monsters.iter().map(|it| {
        let is_urgent = it.listing.as_ref().is_some_and(|listing| listing.is_urgent);
        (it.glyph, it.ink, &it.description, it.forecast(), is_urgent)
    });
    let mut named = HashSet::new();
    let items = player.chain(monsters).filter(|&(glyph, _, words, ..)| named.insert((glyph, words)));
    let items = items.flat_map(|(glyph, ink, words, forecast, is_urgent)| {
        let style = theme.text(if is_urgent { Tone::Danger } else { Tone::Plain });
        let name = Row::new(&format!(" {glyph} "), theme.glyph(ink)).then(&format!("{words} "), style);
        let forecast = forecast.map(|words| Row::new(&format!(" ({words}) "), theme.text(Tone::Muted)));
        row::flow([name].into_iter().chain(forecast), &Row::default(), width)
    });
    row::flow(items, &Row::default(), width)
}
