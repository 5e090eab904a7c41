//! The save's label and the warning above play, and what is laid over it and moves none of it: the notice,
//! the alarm and the tip.

use super::{
    controls::MENU_SIDE,
    pen::{Pen, Words},
    style::{CONTROL_RADIUS, Face, GAP, colour},
};
use eframe::egui::{Align2, Rect, Shape, Stroke, Vec2, pos2, vec2};
use stairwell_scene::Scene;

const PADDING: Vec2 = vec2(1.5 * GAP, GAP / 2.0);
const WIDEST_NOTICE: f32 = 640.0;
const WIDEST_TIP: f32 = 328.0;
const NOTICE_LINES: usize = 3;
const SIGN: f32 = 20.0;
/// A banner keeps this many cells from the player, if it can.
const ELBOW_ROOM: f32 = 2.0;
const ALARM_PLACES: [Align2; 4] =
    [Align2::CENTER_TOP, Align2::LEFT_TOP, Align2::RIGHT_TOP, Align2::CENTER_BOTTOM];
const NOTICE_PLACES: [Align2; 6] = [
    Align2::CENTER_BOTTOM,
    Align2::CENTER_TOP,
    Align2::LEFT_BOTTOM,
    Align2::RIGHT_BOTTOM,
    Align2::LEFT_TOP,
    Align2::RIGHT_TOP,
];

/// What a banner had better not hide, the worst first.
#[derive(Default)]
pub struct Sights {
    /// The player's cell and the cursor's.
    pub focus: Vec<Rect>,
    pub panels: Vec<Rect>,
    pub things: Vec<Rect>,
}

/// Draws along the top of `area`, and gives the height that it took.
pub fn warning(pen: &mut Pen, warning: &str, area: Rect) -> f32 {
    let palette = pen.palette;
    let text = pen.wrap(warning, Face::BODY, palette.plain, area.width() - 4.0 * GAP);
    let strip = Rect::from_min_size(area.min, vec2(area.width(), text.size().y + 2.0 * GAP));
    pen.fill(strip, 0.0, pen.tint(palette.page, palette.danger, 25));
    pen.fill(strip.with_min_y(strip.bottom() - 2.0), 0.0, palette.danger);
    pen.write(pos2(strip.center().x - text.size().x / 2.0, strip.top() + GAP - 1.0), &text);
    strip.height()
}

/// As [`warning`], in one quiet line.
pub fn save_label(pen: &mut Pen, label: &str, area: Rect) -> f32 {
    let palette = pen.palette;
    let text = pen.clipped(label, Face::TINY, palette.accent, area.width() - 4.0 * GAP, 1);
    let strip = Rect::from_min_size(area.min, vec2(area.width(), text.size().y));
    pen.fill(strip, 0.0, pen.tint(palette.page, palette.accent, 14));
    pen.write(strip.center_top() - vec2(text.size().x / 2.0, 0.0), &text);
    strip.height()
}

/// At the edges of `board`.
pub fn over_board(pen: &mut Pen, scene: &Scene, board: Rect, mut sights: Sights) {
    let room = board.shrink(GAP);
    if let Some(alarm) = &scene.alarm {
        let alarm = Alarm::new(pen, alarm);
        let rect = sights.clearest(alarm.size(), room, &ALARM_PLACES);
        alarm.draw(pen, rect);
        sights.panels.push(rect);
    }
    if let Some(notice) = Notice::of(pen, scene, room.width()).filter(|_| pen.live) {
        notice.draw(pen, sights.clearest(notice.size(), room, &NOTICE_PLACES));
    }
}

/// Above `thing`, or as little over it as the top of `area` allows.
pub fn notice_above(pen: &mut Pen, scene: &Scene, thing: Rect, area: Rect) {
    let Some(notice) = Notice::of(pen, scene, area.width() - 2.0 * (MENU_SIDE + 1.5 * GAP)) else { return };
    let top = (thing.top() - GAP - notice.size().y).max(area.top() + GAP / 2.0);
    notice.draw(pen, Rect::from_min_size(pos2(area.center().x - notice.size().x / 2.0, top), notice.size()));
}

/// Fills `rect`.
pub fn alarm(pen: &mut Pen, alarm: &str, rect: Rect) {
    Alarm::new(pen, alarm).draw(pen, rect);
}

/// Above what it is `info`, clear of the pointer's arrow, unless the window ends there.
pub fn tip(pen: &mut Pen, text: &str, info: Rect, area: Rect) {
    let padding = vec2(GAP, GAP / 2.0);
    let words = pen.wrap(text, Face::SMALL, pen.palette.plain, WIDEST_TIP);
    let size = words.size() + 2.0 * padding;
    let above = info.top() - padding.y - size.y;
    let mut corner = info.center_bottom() + vec2(-size.x / 2.0, padding.y);
    corner.x = corner.x.min(area.right() - size.x).max(area.left());
    if above >= area.top() {
        corner.y = above;
    }
    pen.plate(Rect::from_min_size(corner, size), CONTROL_RADIUS, pen.palette.panel);
    pen.write(corner + padding, &words);
}

impl Sights {
    /// The first of the `places` in `room` that hide the least.
    fn clearest(&self, size: Vec2, room: Rect, places: &[Align2]) -> Rect {
        let harm = |place: &Rect| {
            let hidden = |rects: &[Rect], margin: f32| {
                rects.iter().filter(|rect| rect.expand(margin * rect.width()).intersects(*place)).count()
            };
            [
                hidden(&self.focus, 0.0),
                hidden(&self.panels, 0.0),
                hidden(&self.things, 0.0),
                hidden(&self.focus, ELBOW_ROOM),
            ]
        };
        places.iter().map(|place| place.align_size_within_rect(size, room)).min_by_key(harm).unwrap_or(room)
    }
}

struct Notice(Words);

impl Notice {
    fn of(pen: &Pen, scene: &Scene, width: f32) -> Option<Self> {
        let width = width.min(WIDEST_NOTICE) - 2.0 * PADDING.x;
        let face = if width < WIDEST_NOTICE / 2.0 { Face::SMALL } else { Face::BODY };
        Some(Self(pen.clipped(scene.notice.as_ref()?, face, pen.palette.plain, width, NOTICE_LINES)))
    }

    fn size(&self) -> Vec2 {
        self.0.size() + 2.0 * PADDING
    }

    fn draw(&self, pen: &mut Pen, rect: Rect) {
        pen.fill(rect, CONTROL_RADIUS, pen.palette.panel);
        pen.outline(rect, CONTROL_RADIUS, 1.0, pen.palette.accent);
        pen.write(rect.min + PADDING, &self.0);
    }
}

/// Dark on bright, as nothing else is, and with a warning sign.
struct Alarm(Words);

impl Alarm {
    fn new(pen: &Pen, text: &str) -> Self {
        Self(pen.line(text, Face::CHOICE, pen.palette.page))
    }

    fn size(&self) -> Vec2 {
        self.0.size() + vec2(SIGN + GAP, 0.0) + 2.0 * PADDING
    }

    fn draw(&self, pen: &mut Pen, rect: Rect) {
        let (bright, dark) = (pen.palette.danger, pen.palette.page);
        pen.fill(rect.expand(2.0), CONTROL_RADIUS + 2.0, dark);
        pen.fill(rect, CONTROL_RADIUS, bright);
        let inside = Rect::from_center_size(rect.center(), self.size() - 2.0 * PADDING);
        let sign =
            Rect::from_center_size(inside.left_center() + vec2(SIGN / 2.0, 0.0), vec2(SIGN, SIGN - 2.0));
        let corners = vec![sign.center_top(), sign.right_bottom(), sign.left_bottom()];
        pen.ui.painter().add(Shape::convex_polygon(corners, colour(dark), Stroke::NONE));
        pen.fill(Rect::from_center_size(sign.center(), vec2(2.0, 6.0)), 0.0, bright);
        pen.disc(sign.center_bottom() - vec2(0.0, 3.2), 1.3, bright);
        pen.write(inside.min + vec2(SIGN + GAP, 0.0), &self.0);
    }
}
