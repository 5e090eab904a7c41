//! The board and the HUD that docks to it, the same for every game.

mod dock;
mod monsters;
mod panel;
mod stats;
mod text;

use super::{
    board,
    canvas::Canvas,
    card::{self, CardBox},
    centred, headers, notice,
    row::{self, Row},
    without_top,
};
use dock::Placement;
use panel::{Areas, Panel};
use ratatui::layout::{Margin, Rect};
use stairwell_scene::{Card, Scene, Tone};

/// A shorter log has no rows to lend to the effects, which then lie over the board.
const LEAST_LOG_WITH_EFFECTS: u16 = 6;
/// Of the Scene's panels.
const OVERLAY_WIDTHS: (u16, u16) = (28, 46);
/// A panel keeps this far from the player, if it can.
const OVERLAY_CLEARANCE: Margin = Margin::new(6, 3);

/// Gives the row whose right end is kept for the menu's button.
pub fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) -> Option<Rect> {
    let play_area = scene.skin.play_area?;
    let mut areas = Areas::default();
    if let Some(card) = scene.card.as_ref().filter(|card| card.is_painted) {
        let whole = centred(area, dock::COMPACT);
        draw_case(canvas, whole, area);
        Panel::AroundCard.draw(canvas, scene, whole, &mut areas);
        card::draw(canvas, card, areas.log);
        notice::in_row(canvas, scene, without_top(areas.log, areas.log.height - 1));
    } else if scene.board.is_some() || !scene.stats.is_empty() || !scene.controls.is_empty() {
        let placement = dock::place(scene, play_area, Panel::least_strip_rows(canvas.theme, scene), area);
        if placement.is_compact {
            draw_case(canvas, placement.whole, area);
            canvas.fill(placement.board, canvas.theme.on_page().text(Tone::Plain));
        }
        for &(panel, area) in &placement.panels {
            panel.draw(canvas, scene, area, &mut areas);
        }
        play(canvas, scene, &placement, &areas);
    }
    areas.menu
}

/// Surrounds a compact HUD like a handheld's case, as far as `area` allows.
fn draw_case(canvas: &mut Canvas, hud: Rect, area: Rect) {
    canvas.fill(hud.outer(Margin::new(2, 1)).intersection(area), canvas.theme.text(Tone::Plain));
}

/// Draws the board, the log, and the parts that come and go. Those take no rows of their own, so they move nothing.
fn play(canvas: &mut Canvas, scene: &Scene, placement: &Placement, areas: &Areas) {
    let (theme, &Placement { whole, style, is_compact, .. }) = (canvas.theme, placement);
    let (mut board, mut log) = (placement.board, areas.log);
    let focus =
        scene.board.as_ref().map(|it| board::draw(canvas, scene, it, board, style)).unwrap_or_default();

    let listed = monsters::draw(
        canvas,
        scene,
        areas.monsters,
        board.inner(Margin::new(style.is_framed.into(), 0)),
        focus,
    );
    if style.is_framed {
        board = board.inner(Margin::new(1, 1));
    }
    board = board.intersection(listed);

    let chips = board::alarm(theme, scene).filter(|_| !style.is_framed).into_iter();
    let chips = chips.chain(stats::effects(theme, &scene.stats));
    let carrier = if is_compact || log.height >= LEAST_LOG_WITH_EFFECTS { &mut log } else { &mut board };
    *carrier = lay_along_edge(canvas, chips, *carrier, focus);
    board = lay_along_edge(canvas, headers::boss_bar(theme, scene, board.width).into_iter(), board, focus);
    canvas.rows(log, &text::log(theme, scene, log.as_size()));

    if !style.is_framed {
        board = board.intersection(without_top(placement.board, 1));
    }
    headers::banner(canvas, scene, board);
    for card in scene.panels.iter().filter(|_| scene.card.is_none()) {
        overlay(canvas, card, board, whole, focus);
    }
    if is_compact {
        notice::at_foot(canvas, scene, log);
    } else {
        notice::over_board(canvas, scene, board, whole.inner(Margin::new(1, 0)));
    }
}

/// Draws `chips` along the foot of `area`, or along its top if the `focus` is down there. Gives what they leave.
fn lay_along_edge(canvas: &mut Canvas, chips: impl Iterator<Item = Row>, area: Rect, focus: Rect) -> Rect {
    let rows = row::flow(chips, &Row::blank(1), area.width);
    let height = row::height(&rows).min(area.height.div_ceil(3));
    let foot = without_top(area, area.height - height);
    let (taken, rest) = match foot.intersects(focus) {
        true => (Rect { height, ..area }, without_top(area, height)),
        false => (foot, Rect { height: area.height - height, ..area }),
    };
    canvas.rows(taken, &rows);
    rest
}

/// Draws one of the Scene's panels in the corner of the `board` where it hides least. If it would
/// hide the player in all four, it takes a corner of the `whole` HUD.
fn overlay(canvas: &mut Canvas, card: &Card, board: Rect, whole: Rect, focus: Rect) {
    // Just under half the board, so that one side is always clear.
    let width = (board.width / 2).saturating_sub(2).clamp(OVERLAY_WIDTHS.0, OVERLAY_WIDTHS.1);
    let layout = CardBox::panel(canvas.theme, card, width);
    let corners = |area: Rect| {
        let height = layout.size.height.min(area.height);
        let (right, bottom) = (area.right().saturating_sub(width), area.bottom() - height);
        [(right, area.y), (area.x, area.y), (right, bottom), (area.x, bottom)]
            .map(|(x, y)| Rect::new(x, y, width, height).clamp(whole))
    };
    let cost = |&place: &Rect| {
        let (protected, landmarks) = canvas.hidden_by(place);
        let crowding = place.intersection(focus.outer(OVERLAY_CLEARANCE)).area();
        (place.intersects(focus), place.union(board) != board, protected, crowding, landmarks)
    };
    let place = corners(board).into_iter().chain(corners(whole)).min_by_key(cost).unwrap_or(board);
    layout.draw(canvas, card, place, 0);
    canvas.protected.push(place);
}
