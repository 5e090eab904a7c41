//! Lines that speak for the whole board: the ribbon, the banner and a boss's health.

use super::{
    canvas::Canvas,
    centred,
    meter::meter,
    row::{self, Row},
    without_top,
};
use crate::theme::Theme;
use ratatui::layout::{Margin, Rect, Size};
use stairwell_scene::{Banner, Scene, Tone, VisibleMonster};

const MOST_RIBBON_ROWS: u16 = 2;
const WIDEST_BOSS_BAR: u16 = 60;

/// Draws the ribbon across the top of `area`, and gives what is left.
pub fn ribbon(canvas: &mut Canvas, scene: &Scene, area: Rect) -> Rect {
    let (style, width) = (canvas.theme.reversed(Tone::Info), area.width - 2);
    let rows = row::paragraph(scene.ribbon.as_deref().unwrap_or_default(), width, style);
    let rows = Vec::from_iter(rows.into_iter().map(|row| row.centred(width)));
    let ribbon = Rect { height: row::height(&rows).min(MOST_RIBBON_ROWS), ..area };
    canvas.fill(ribbon, style);
    canvas.rows(ribbon.inner(Margin::new(1, 0)), &rows);
    without_top(area, ribbon.height)
}

/// In the highest rows of `board` that hide least, for as long as the Scene has it.
pub fn banner(canvas: &mut Canvas, scene: &Scene, board: Rect) {
    let Some(Banner { heading, text, tone }) = &scene.banner else { return };
    let (theme, width) = (canvas.theme.on_control(), board.width.saturating_sub(4));
    let heading = row::paragraph(&heading.to_uppercase(), width, theme.strong(*tone));
    let words = heading.into_iter().chain(row::paragraph(text, width, theme.text(Tone::Plain)));
    let rows = row::flow(words, &Row::new(" · ", theme.text(Tone::Muted)), width);
    let size = Size::new(rows.iter().map(Row::width).max().unwrap_or(0) + 4, row::height(&rows));
    let middle = centred(board, size);
    let places = (board.y..=board.bottom() - middle.height).map(|y| Rect { y, ..middle });
    let Some(place) = places.min_by_key(|&place| canvas.hidden_by(place)) else { return };
    canvas.fill(place, theme.text(Tone::Plain));
    canvas.rows(place, &Vec::from_iter(rows.into_iter().map(|row| row.centred(place.width))));
    canvas.protected.push(place);
}

/// A whole row of `width` columns.
pub fn boss_bar(theme: Theme, scene: &Scene, width: u16) -> Option<Row> {
    let (boss, bar) = scene.monsters.iter().find_map(VisibleMonster::boss_bar)?;
    let (health, most) = (bar.filled, bar.of);
    let name = Row::new(
        &format!(" {} ", row::clip(&boss.heading.to_uppercase(), width / 2)),
        theme.strong(Tone::Danger),
    );
    let digits = most.to_string().len();
    let figures = Row::new(&format!(" {health:digits$}/{most} "), theme.strong(Tone::Plain));
    let length = width.min(WIDEST_BOSS_BAR).saturating_sub(name.width() + figures.width());
    Some(name.join(meter(theme, bar, length)).join(figures).centred(width).padded(width))
}
