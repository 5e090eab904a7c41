//! The layout with a strip under a frameless board.
//!
//! The strip always has its six rows. The board takes what it can of the rest,
//! and only rows that the board has no use for go to comforts.

mod panels;
mod strip;
#[cfg(test)]
mod tests;

use super::{board, buttons, canvas::Canvas, centred, notice, panel, sightings, text};
use crate::theme::Ground;
use ratatui::layout::{Margin, Position, Rect, Size};
use stairwell_scene::{Button, Controls, Input, Scene, Tone};

const WIDEST: u16 = 120;
/// From this width, the strip has a margin.
const ROOMY: u16 = 84;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Log,
    Figures,
    Gear,
    Slots,
    Buttons,
    Legend,
}

/// Whom each row goes to, the most needed first.
const ROWS: [Part; 14] = {
    use Part::*;
    [Log, Log, Figures, Gear, Slots, Buttons, Slots, Log, Legend, Log, Log, Legend, Log, Log]
};
const LEAST_ROWS: u16 = 6;

/// Gives the corner that is kept for the menu's button.
pub fn draw(canvas: &mut Canvas, scene: &Scene, room: Rect) -> Position {
    let wanted = scene.board.as_ref().map_or(0, |board| board.height);
    let most = if scene.stats.is_empty() { 0 } else { text::height(&ROWS) };
    let rows = room.height.saturating_sub(wanted).max(LEAST_ROWS).min(most);
    let whole = centred(room, Size::new(WIDEST, wanted.saturating_add(rows)));
    let above = Rect { height: whole.height - rows, ..whole };
    if let Some(board) = &scene.board {
        // Square cells, unless narrow ones would show more of the board.
        let columns = if board.width.saturating_mul(2) <= above.width { 2 } else { 1 };
        let focus = board::cells(canvas, board, above, columns);
        notice::alarm_sides(canvas, scene, above, board.width.saturating_mul(columns));
        let clear = strip::effects(canvas, scene, above, focus);
        if scene.card.is_none() {
            sightings::draw(canvas, scene, Rect { height: (focus.y > above.y).into(), ..above });
            panels::draw(canvas, &scene.panels, above.inner(Margin::new(0, 1)), focus);
        }
        // The top row is left to the monsters' names.
        notice::over_board(canvas, scene, clear.intersection(Rect { y: above.y + 1, ..above }));
    }
    let top_right = Position::new(room.right() - 1, room.y);
    if rows == 0 {
        return top_right;
    }
    let in_strip = draw_strip(canvas, scene, Rect { y: above.bottom(), height: rows, ..whole });
    if scene.card.is_some() { top_right } else { in_strip }
}

fn draw_strip(canvas: &mut Canvas, scene: &Scene, area: Rect) -> Position {
    let theme = canvas.theme;
    canvas.fill(area, theme.text(Tone::Plain, Ground::Panel));
    let mut rest = area.inner(Margin::new((area.width >= ROOMY).into(), 0));
    let mut take = |part| {
        let height = ROWS[..area.height.into()].iter().filter(|&&row| row == part).count() as u16;
        let taken = Rect { height, ..rest };
        rest.y += height;
        taken
    };
    let log = take(Part::Log);
    canvas.lines(log, &panel::log(theme, scene, log.width, log.height));
    strip::figures(canvas, &scene.stats, take(Part::Figures));
    strip::gear(canvas, &scene.stats, take(Part::Gear));
    strip::slots(canvas, &scene.slots, take(Part::Slots));

    let row = take(Part::Buttons);
    let menu = scene.menu.as_ref().map(|menu| buttons::menu(theme, menu, scene.escape_opens_menu));
    let width = row.width.saturating_sub(menu.as_ref().map_or(0, text::width) + 1);
    // The board takes clicks, so the arrows can go.
    let verbs = scene.buttons().filter(|button| !matches!(button.input, Input::Step(_)));
    let verbs: Vec<Button> = verbs.cloned().collect();
    buttons::draw_packed(
        canvas,
        Rect { width, ..row },
        &buttons::rows(theme, &[Controls::Row(verbs)], width).concat(),
    );

    let legend = take(Part::Legend);
    canvas.lines(legend, &panel::legend(theme, &scene.legend.to_string(), legend.width));
    Position::new(row.right(), row.y)
}
