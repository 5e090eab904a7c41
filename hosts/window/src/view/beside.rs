//! The layout with a panel beside the board, or under it where that leaves the board larger.

use super::{
    board, legend,
    panel::Panel,
    pen::{Pen, Words},
    style::GAP,
};
use crate::textures::Painted;
use eframe::egui::{Context, Rect, Vec2, pos2, vec2};
use stairwell_scene::{Scene, Viewport};

/// Below this width or height, margins are halved.
const ROOMY: f32 = 600.0;
const PANEL_SHARE: f32 = 0.3;
const PANEL_WIDTHS: (f32, f32) = (284.0, 336.0);
/// Enough for a whole log. The panel is taller only to match a taller board.
const PANEL_HEIGHT: f32 = 628.0;
/// Height that the panel may take under the board, beyond the least that it needs.
const SPARE_BELOW: f32 = 240.0;

/// Gives the place that the panel keeps for the menu button. `natural` is the board's own size.
pub fn draw<'board>(
    pen: &mut Pen,
    scene: &Scene,
    area: Rect,
    natural: Vec2,
    paint: impl FnOnce(&Context, Viewport) -> Option<Painted<'board>>,
) -> Rect {
    let margin = if area.size().min_elem() < ROOMY { GAP } else { 2.0 * GAP };
    let area = area.shrink(margin);
    let panel_width = (area.width() * PANEL_SHARE).clamp(PANEL_WIDTHS.0, PANEL_WIDTHS.1).round();
    let legend = |width| legend::centred(pen, &scene.legend.to_string(), width);

    let left_width = area.width() - panel_width - margin;
    let (legend_left, legend_below) = (legend(left_width), legend(area.width()));
    let left = vec2(left_width, area.height() - legend_left.size().y - GAP);
    let least_below = Panel::new(pen, scene, vec2(area.width(), 0.0)).least_height();
    let above = vec2(area.width(), area.height() - least_below - margin);
    let side_by_side = (left / natural).min_elem() >= (above / natural).min_elem();

    let room = if side_by_side { left } else { above };
    let painted = scene.board.as_ref().and_then(|_| paint(pen.ui.ctx(), board::room(pen, room)));
    let framed = painted.map_or(natural * (room / natural).min_elem(), |painted| board::size(pen, painted));

    let places = if side_by_side {
        in_a_row(area, margin, framed, panel_width, legend_left)
    } else {
        in_a_column(area, margin, framed, least_below, legend_below)
    };
    let menu = Panel::new(pen, scene, places.panel.size()).draw(pen, places.panel);
    if let Some((rect, legend)) = &places.legend {
        pen.write(pos2(rect.center().x - legend.size().x / 2.0, rect.top()), legend);
    }
    if let Some((cells, painted)) = scene.board.as_ref().zip(painted) {
        board::draw(pen, scene, cells, painted, places.board);
    }
    menu
}

struct Places {
    board: Rect,
    panel: Rect,
    legend: Option<(Rect, Words)>,
}

fn in_a_row(area: Rect, margin: f32, board: Vec2, panel_width: f32, legend: Words) -> Places {
    let column = vec2(board.x.max(legend.size().x), board.y + GAP + legend.size().y);
    let size = vec2(column.x + margin + panel_width, column.y.max(PANEL_HEIGHT).min(area.height()));
    let whole = Rect::from_center_size(area.center(), size);
    let column = Rect::from_center_size(whole.left_center() + vec2(column.x / 2.0, 0.0), column);
    let board = Rect::from_min_size(column.center_top() - vec2(board.x / 2.0, 0.0), board);
    let panel = whole.with_min_x(whole.right() - panel_width);
    Places { board, panel, legend: Some((column.with_min_y(board.bottom() + GAP), legend)) }
}

/// The legend is the first thing to go when height is short.
fn in_a_column(area: Rect, margin: f32, board: Vec2, least_panel: f32, legend: Words) -> Places {
    let spare = (area.height() - board.y - margin - least_panel).min(SPARE_BELOW);
    let size = vec2(area.width(), board.y + margin + least_panel + spare);
    let whole = Rect::from_center_size(area.center(), size);
    let board = Rect::from_min_size(whole.center_top() - vec2(board.x / 2.0, 0.0), board);
    let panel = whole.with_min_y(board.bottom() + margin);
    if spare < legend.size().y + GAP {
        return Places { board, panel, legend: None };
    }
    let foot = whole.with_min_y(whole.bottom() - legend.size().y);
    Places { board, panel: panel.with_max_y(foot.top() - GAP), legend: Some((foot, legend)) }
}
