//! The layout of a pocket device: its name above, its buttons below, and between them
//! either the little screen with stats, sightings and log, a whole map, or one of the game's menus.

use super::{board, buttons, canvas::Canvas, card, centred, notice, panel, sightings, stats, text};
use crate::theme::{Ground, Theme};
use ratatui::{
    layout::{Margin, Position, Rect, Size},
    text::{Line, Span},
};
use stairwell_scene::{Board, Lamp, Scene, Tone};

const LARGEST: Size = Size::new(88, 30);
/// A taller board is a map, which takes all the room that there is.
const TALLEST_SCREEN: u16 = 12;
const STATS_NARROWEST: u16 = 30;
const FOOT_ROWS: u16 = 4;
/// The log has this many before a row goes to the monsters' names.
const LEAST_LOG_ROWS: u16 = 3;
/// From this height, there is an empty row at the top and the bottom, and over the buttons.
const ROOMY: u16 = 27;

/// Gives the top right corner, for the menu's button.
pub fn draw(canvas: &mut Canvas, scene: &Scene, room: Rect) -> Position {
    let theme = canvas.theme;
    let map = scene.board.as_ref().filter(|board| board.height > TALLEST_SCREEN);
    let whole = if map.is_some() { room } else { centred(room, LARGEST) };
    canvas.fill(whole, theme.text(Tone::Plain, Ground::Panel));
    let air = u16::from(map.is_none() && whole.height >= ROOMY);
    let inner = whole.inner(Margin::new(1 + air, air));

    let foot = foot(canvas, scene, inner, map.is_none());
    let body = Rect { y: inner.y + 1 + air, height: inner.height - 1 - 2 * air - foot, ..inner };
    let menu = scene.card.as_ref().filter(|card| card.is_painted);
    let hides_stats = menu.is_some() || map.is_some();
    canvas.lines(inner, &[heading(theme, scene, hides_stats)]);
    match (menu, map, &scene.board) {
        (Some(menu), ..) => {
            card::draw(canvas, menu, body);
            notice::over_card(canvas, scene, Rect { y: body.bottom() - 1, height: 1, ..room });
        }
        (_, Some(map), _) => whole_map(canvas, scene, map, body),
        (.., Some(board)) => play(canvas, scene, board, body),
        _ => {}
    }
    Position::new(inner.right(), inner.y)
}

/// The name, with the most vital stat if the others are out of sight.
fn heading(theme: Theme, scene: &Scene, hides_stats: bool) -> Line<'static> {
    let span = |words: &str, style| Span::styled(text::inert(&format!(" {words}")), style);
    let muted = theme.text(Tone::Muted, Ground::Panel);
    let mut line = Line::from(span(&scene.title, theme.strong(Tone::Accent, Ground::Panel)));
    line.push_span(" ");
    match scene.stats.first().filter(|_| hides_stats) {
        Some(stat) => {
            line.extend([span(&stat.label, muted), span(&stat.value, theme.strong(stat.tone, Ground::Panel))])
        }
        None => line.push_span(span(&scene.subtitle, muted)),
    }
    line
}

/// Draws the buttons, and the legend if asked, at the bottom of `area`. Gives the rows taken.
fn foot(canvas: &mut Canvas, scene: &Scene, area: Rect, with_legend: bool) -> u16 {
    let area = Rect { x: area.x + 1, width: area.width - 1, ..area };
    let buttons = buttons::rows(canvas.theme, &scene.controls, area.width);
    let legend = panel::legend(
        canvas.theme,
        &if with_legend { scene.legend.to_string() } else { String::new() },
        area.width,
    );
    let height = text::height(&buttons).saturating_add(text::height(&legend)).min(FOOT_ROWS);
    let foot = Rect { y: area.bottom() - height, height, ..area };
    let mut rows = foot.rows();
    for (groups, row) in buttons.iter().zip(&mut rows) {
        buttons::draw(canvas, row, groups);
    }
    for (line, row) in legend.into_iter().zip(rows) {
        canvas.lines(row, &[line]);
    }
    height
}

fn play(canvas: &mut Canvas, scene: &Scene, board: &Board, body: Rect) {
    let theme = canvas.theme;
    let screen = screen(canvas, board, body, body.width - STATS_NARROWEST, |size| {
        Rect::from((body.as_position(), size))
    });
    notice::alarm_frame(canvas, scene, screen);
    if let Some(lamp) = scene.lamp {
        let edge = Rect { y: screen.bottom() - 1, height: 1, ..screen }.inner(Margin::new(2, 0));
        canvas.lines(edge, &[lamp_line(theme, lamp)]);
    }

    let beside = Rect { x: screen.right() + 2, width: body.right() - screen.right() - 2, ..screen };
    let stats = stats::lines(theme, &scene.stats, beside.width);
    let spare = u16::from(text::height(&stats) < screen.height);
    let beside = Rect { y: body.y + spare, height: text::height(&stats).min(body.height - spare), ..beside };
    canvas.lines(beside, &stats);

    let top = screen.bottom().max(beside.bottom());
    let named = Rect { y: top, height: u16::from(body.bottom() - top > LEAST_LOG_ROWS), ..body };
    sightings::draw(canvas, scene, named);
    let top = named.bottom();
    let log = Rect { y: top, height: body.bottom() - top, ..body }.inner(Margin::new(1, 0));
    // The last row is left empty where it can be spared, to part the log from the buttons.
    let rows = log.height - u16::from(log.height > 4);
    canvas.lines(log, &panel::log(theme, scene, body.width - 2, rows));
    notice::at_foot(canvas, scene, Rect { height: rows, ..log });
}

fn whole_map(canvas: &mut Canvas, scene: &Scene, map: &Board, body: Rect) {
    let screen = screen(canvas, map, body, body.width, |size| centred(body, size));
    notice::alarm_frame(canvas, scene, screen);
    notice::over_board(canvas, scene, screen.inner(Margin::new(1, 1)));
}

/// Draws as much of the board as fits in `widest` columns of `body`, where `place` puts it.
fn screen(canvas: &mut Canvas, board: &Board, body: Rect, widest: u16, place: impl Fn(Size) -> Rect) -> Rect {
    let columns = if board::framed_width(board, 2) <= widest { 2 } else { 1 };
    let width = board::framed_width(board, columns).min(widest);
    let area = place(Size::new(width, board.height.saturating_add(2).min(body.height)));
    canvas.fill(area, canvas.theme.text(Tone::Plain, Ground::Page));
    board::draw(canvas, board, area, columns);
    area
}

fn lamp_line(theme: Theme, lamp: Lamp) -> Line<'static> {
    let tone = if lamp.ebb.is_some() { Tone::Danger } else { Tone::Muted };
    Line::from(vec![
        Span::styled(" ● ", theme.glyph(lamp.colour, Ground::Page)),
        Span::styled(format!("{} ", text::inert(lamp.meaning)), theme.text(tone, Ground::Page)),
    ])
    .right_aligned()
}
