//! The strip under the board: log, stats, slots and buttons.
//!
//! Invariant: its places depend on the window's size alone, so the board never moves in play.

use super::{slots, vitals};
use crate::view::{
    controls::{self, MENU_SIDE, SEAM},
    log,
    pen::Pen,
    style::{Face, GAP},
};
use eframe::egui::{Rect, Vec2, pos2, vec2};
use stairwell_scene::{Button, Controls, Input, Scene};

/// From this width, the buttons sit beside the rest.
const WIDE: f32 = 940.0;
/// From this width, they share the height of the pad with the slots.
const MIDDLING: f32 = 600.0;
const WIDEST: f32 = 1360.0;
/// From this height of the window, there is a line for the legend.
const TALL: f32 = 640.0;
const MARGIN: Vec2 = vec2(1.5 * GAP, GAP);
const LEADING: f32 = 6.0;
const ROW: f32 = 22.0;
const SLOTS: f32 = 44.0;
const PAD: f32 = 104.0;
const BUTTONS_WIDTH: f32 = 216.0;
const BUTTON_PLACES: usize = 9;
const GEAR_SHARE: f32 = 0.4;

pub struct Strip {
    pub whole: Rect,
    log: Rect,
    gear: Rect,
    figures: Rect,
    slots: Rect,
    buttons: Rect,
    button_columns: usize,
    pad: Rect,
    menu: Rect,
    legend: Option<Rect>,
}

impl Strip {
    pub fn new(area: Rect) -> Self {
        match area.width() {
            WIDE.. => Self::wide(area),
            MIDDLING.. => Self::middling(area),
            _ => Self::narrow(area),
        }
    }

    fn wide(area: Rect) -> Self {
        let legend = if area.height() >= TALL { Face::SMALL.line_height - SEAM } else { 0.0 };
        let (whole, [top, figures, slots, foot]) = rows(area, [3.0 * ROW, ROW, SLOTS, legend]);
        let all = top.union(slots);
        let pad = Rect::from_min_max(all.max - Vec2::splat(PAD), all.max);
        let buttons = all.with_min_x(pad.left() - GAP - BUTTONS_WIDTH).with_max_x(pad.left() - GAP);
        let right = buttons.left() - 2.0 * GAP;
        let [top, figures, slots] = [top, figures, slots].map(|row| row.with_max_x(right));
        let gear = top.with_min_x((right - top.width() * GEAR_SHARE).round());
        Self {
            whole,
            log: top.with_max_x(gear.left() - 2.0 * GAP),
            gear,
            figures,
            slots,
            buttons,
            button_columns: 3,
            pad,
            menu: controls::menu_corner(all),
            legend: foot.is_positive().then_some(foot),
        }
    }

    fn middling(area: Rect) -> Self {
        let (whole, [top, figures, foot]) = rows(area, [2.0 * ROW, ROW, PAD]);
        let pad = foot.with_min_x(foot.right() - PAD);
        let (menu, left) = (controls::menu_corner(top), foot.with_max_x(pad.left() - GAP));
        let gear =
            top.with_max_x(menu.left() - GAP).with_min_x((top.right() - top.width() * GEAR_SHARE).round());
        Self {
            whole,
            log: top.with_max_x(gear.left() - GAP),
            gear,
            figures,
            slots: left.with_max_y(left.top() + SLOTS),
            buttons: left.with_min_y(left.top() + SLOTS + SEAM),
            button_columns: 5,
            pad,
            menu,
            legend: None,
        }
    }

    fn narrow(area: Rect) -> Self {
        let (whole, [log, figures, gear, slots, foot]) =
            rows(area, [2.0 * ROW, 2.0 * ROW, 36.0, SLOTS, PAD - GAP]);
        let pad = foot.with_min_x(foot.right() - PAD);
        let menu = controls::menu_corner(log);
        Self {
            whole,
            log: log.with_max_x(log.right() - MENU_SIDE - GAP),
            gear,
            figures,
            slots,
            buttons: foot.with_max_x(pad.left() - GAP),
            button_columns: 3,
            pad,
            menu,
            legend: None,
        }
    }

    /// Gives the place that is kept for the menu button.
    pub fn draw(&self, pen: &mut Pen, scene: &Scene) -> Rect {
        pen.fill(self.whole, 0.0, pen.palette.panel);
        pen.fill(self.whole.with_max_y(self.whole.top() + 1.0), 0.0, pen.palette.border);
        log::draw(pen, &scene.log, self.log);
        vitals::figures(pen, &scene.stats, self.figures);
        vitals::gear(pen, &scene.stats, self.gear);

        let mut others = Vec::new();
        for group in &scene.controls {
            match group {
                Controls::Pad(pad) => self.draw_pad(pen, pad),
                Controls::Row(row) | Controls::Case(row) => others.extend(row),
            }
        }
        self.draw_buttons(pen, &others);
        if let Some(foot) = self.legend {
            let words =
                pen.clipped(&scene.legend.to_string(), Face::SMALL, pen.palette.muted, foot.width(), 1);
            pen.write(foot.left_center() - vec2(0.0, words.size().y / 2.0 - 1.0), &words);
        }
        slots::draw(pen, &scene.slots, self.slots);
        self.menu
    }

    fn draw_pad(&self, pen: &mut Pen, pad: &[Button]) {
        for button in pad {
            let place = controls::heading(button.input) + Vec2::ONE;
            controls::button(pen, button, cell(self.pad, Vec2::splat(3.0), place));
        }
    }

    fn draw_buttons(&self, pen: &mut Pen, buttons: &[&Button]) {
        let columns = self.button_columns;
        let places = buttons.len().max(BUTTON_PLACES).next_multiple_of(columns);
        let grid = vec2(columns as f32, (places / columns) as f32);
        for (index, button) in buttons.iter().enumerate() {
            // The app's own button stays put as the game's come and go.
            let is_pinned = index + 1 == buttons.len() && matches!(button.input, Input::Assist(_));
            let index = if is_pinned { places - 1 } else { index };
            let place = vec2((index % columns) as f32, (index / columns) as f32);
            controls::button(pen, button, cell(self.buttons, grid, place));
        }
    }
}

/// One of the equal parts of `rect`, which has `grid` columns and rows of them.
pub fn cell(rect: Rect, grid: Vec2, place: Vec2) -> Rect {
    let pitch = (rect.size() + Vec2::splat(SEAM)) / grid;
    Rect::from_min_size((rect.min + place * pitch).round(), (pitch - Vec2::splat(SEAM)).floor())
}

/// Stacks rows at the foot of `area`, and gives them with the strip that holds them.
fn rows<const N: usize>(area: Rect, heights: [f32; N]) -> (Rect, [Rect; N]) {
    let height: f32 = heights.iter().filter(|&&row| row > 0.0).map(|row| row + LEADING).sum();
    let whole = area.with_min_y(area.bottom() - height + LEADING - 2.0 * MARGIN.y);
    let width = (area.width() - 2.0 * MARGIN.x).min(WIDEST);
    let mut corner = pos2((area.center().x - width / 2.0).round(), whole.top() + MARGIN.y);
    let rows = heights.map(|height| {
        let row = Rect::from_min_size(corner, vec2(width, height));
        corner.y += height + LEADING;
        row
    });
    (whole, rows)
}
