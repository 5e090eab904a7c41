//! Buttons: the direction pad, the groups beside it, and the one that opens the menu.

use super::{
    pen::Pen,
    style::{Face, GAP, colour},
};
use eframe::egui::{Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};
use stairwell_scene::{Button, Controls, Input, Point, Rgb};

pub const MENU_SIDE: f32 = 28.0;
const KEY: Vec2 = vec2(50.0, 38.0);
const TIGHT_KEY: Vec2 = vec2(44.0, 30.0);
pub const SEAM: f32 = 4.0;
const ARROW: f32 = 6.0;

/// A Scene's buttons, each in its place.
pub struct ControlBlock<'a> {
    width: f32,
    buttons: Vec<(Rect, &'a Button)>,
}

impl<'a> ControlBlock<'a> {
    /// Pads go on the left, and the other buttons in a column beside them. With no pad, rows stay rows.
    pub fn new(pen: &Pen, groups: &'a [Controls], width: f32, tight: bool) -> Self {
        let key = if tight { TIGHT_KEY } else { KEY };
        let pitch = key + Vec2::splat(SEAM);
        if groups.iter().all(|group| matches!(group, Controls::Row(_))) {
            return Self::in_rows(groups, width, key.y);
        }
        let (mut buttons, mut others, mut pads) = (Vec::new(), Vec::new(), Vec2::ZERO);
        for group in groups {
            match group {
                Controls::Pad(pad) => {
                    let middle = pos2(0.0, pads.y) + pitch;
                    let place =
                        |button: &Button| Rect::from_min_size(middle + heading(button.input) * pitch, key);
                    buttons.extend(pad.iter().map(|button| (place(button), button)));
                    pads = vec2(3.0 * pitch.x + GAP, pads.y + 3.0 * pitch.y);
                }
                Controls::Row(row) | Controls::Case(row) => others.extend(row),
            }
        }

        let column = width - pads.x;
        let height = |button: &Button| {
            let words = pen.centred(&button.label, Face::SMALL_STRONG, pen.palette.plain, column - GAP);
            KEY.y.max(words.size().y + GAP)
        };
        let total: f32 = others.iter().map(|button| height(button) + SEAM).sum();
        let mut top = ((pads.y - total) / 2.0).max(0.0);
        for button in others {
            buttons.push((Rect::from_min_size(pos2(pads.x, top), vec2(column, height(button))), button));
            top += height(button) + SEAM;
        }
        Self { width, buttons }
    }

    fn in_rows(rows: &'a [Controls], width: f32, height: f32) -> Self {
        let mut buttons = Vec::new();
        for (line, row) in rows.iter().map(Controls::buttons).enumerate() {
            let pitch = vec2((width + SEAM) / row.len() as f32, height + SEAM);
            for (index, button) in row.iter().enumerate() {
                let corner = (pitch * vec2(index as f32, line as f32)).round().to_pos2();
                buttons.push((Rect::from_min_size(corner, (pitch - Vec2::splat(SEAM)).floor()), button));
            }
        }
        Self { width, buttons }
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.width, self.buttons.iter().map(|(rect, _)| rect.bottom()).fold(0.0, f32::max))
    }

    pub fn draw(&self, pen: &mut Pen, corner: Pos2) {
        for &(rect, button) in &self.buttons {
            self::button(pen, button, rect.translate(corner.to_vec2()));
        }
    }
}

pub fn button(pen: &mut Pen, button: &Button, rect: Rect) {
    pen.control(rect, &button.label, button.input, false);
    if let Input::Step(_) = button.input {
        return chevron(pen, rect.center(), heading(button.input).normalized() * ARROW);
    }
    let is_small = rect.width() < TIGHT_KEY.x;
    let (face, width) =
        if is_small { (Face::TINY, f32::INFINITY) } else { (Face::SMALL_STRONG, rect.width() - GAP) };
    let words = pen.centred(&button.label, face, pen.palette.plain, width);
    pen.inscribe(rect.center() - words.size() / 2.0, &words);
}

/// Which way from the middle of a pad a button lies.
pub fn heading(input: Input) -> Vec2 {
    let Input::Step(dir) = input else { return Vec2::ZERO };
    let Point { x, y } = Point::new(0, 0) + dir;
    vec2(x.into(), y.into())
}

/// Unlike a triangle, it can point along a diagonal.
fn chevron(pen: &Pen, centre: Pos2, ahead: Vec2) {
    let (tip, base) = (centre + ahead * 0.6, centre - ahead * 0.4);
    let corners = vec![base - ahead.rot90(), tip, base + ahead.rot90()];
    pen.ui.painter().add(Shape::line(corners, (2.0, colour(pen.palette.plain))));
}

/// `ahead` leads from its centre to its tip.
pub fn arrow(pen: &Pen, centre: Pos2, ahead: Vec2, ink: Rgb) {
    let (tip, base, side) = (centre + ahead, centre - ahead * 0.7, ahead.rot90() * 1.1);
    let corners = vec![tip, base - side, base + side];
    pen.ui.painter().add(Shape::convex_polygon(corners, colour(ink), Stroke::NONE));
}

/// The menu button's place in the top right corner of `area`.
pub fn menu_corner(area: Rect) -> Rect {
    Rect::from_min_size(area.right_top() - vec2(MENU_SIDE, 0.0), Vec2::splat(MENU_SIDE))
}

pub fn menu(pen: &mut Pen, button: &Button, rect: Rect) {
    pen.control(rect, &button.label, button.input, false);
    for offset in [-4.0, 0.0, 4.0] {
        let stripe = Rect::from_center_size(rect.center() + vec2(0.0, offset), vec2(12.0, 2.0));
        pen.fill(stripe, 0.0, pen.palette.muted);
    }
}
