//! One choice on a card: keycap, picture, label, detail and badge.

use super::Density;
use crate::view::{
    pen::{Pen, Words},
    style::{CONTROL_RADIUS, Face, GAP},
};
use eframe::egui::{Rect, Vec2, vec2};
use stairwell_scene::Choice;

const BADGE_PADDING: Vec2 = vec2(GAP, 2.0);
const KEYCAP: f32 = 22.0;

pub struct ChoiceRow<'a> {
    choice: &'a Choice,
    pub width: f32,
    padding: Vec2,
    /// With the width of its cap.
    key: Option<(f32, Words)>,
    /// The picture's side, or nothing without one.
    picture: f32,
    /// From the left edge to the text.
    indent: f32,
    label: Words,
    /// Both with their corner, from that of the label.
    detail: Option<(Vec2, Words)>,
    badge: Option<(Vec2, Words)>,
    text_height: f32,
}

/// What each key of a list takes, so that the labels line up. Nothing if none has a key.
pub fn keycap_width(pen: &Pen, list: &[Choice]) -> f32 {
    let widest = pen.widest(list.iter().map(|choice| &*choice.key), Face::TINY);
    if widest > 0.0 { KEYCAP.max(widest + 1.5 * GAP) } else { 0.0 }
}

impl<'a> ChoiceRow<'a> {
    pub fn new(pen: &Pen, choice: &'a Choice, keycap: f32, width: f32, density: Density) -> Self {
        let palette = pen.palette;
        let (padding, picture, label_face, detail_face) = match density {
            Density::Roomy => (vec2(2.0 * GAP, 1.5 * GAP), 44.0, Face::CHOICE, Face::BODY),
            Density::Tight => (vec2(1.25 * GAP, GAP), 36.0, Face::STRONG, Face::SMALL),
            Density::Packed | Density::Book | Density::Panel => {
                (vec2(GAP, 3.0), 28.0, Face::STRONG, Face::SMALL)
            }
        };
        let key =
            (!choice.key.is_empty()).then(|| (keycap, pen.line(&choice.key, Face::TINY, palette.accent)));
        let picture = choice.picture.map_or(0.0, |_| picture);
        let leads = [keycap, picture].into_iter().filter(|&lead| lead > 0.0);
        let indent = padding.x + leads.map(|lead| lead + padding.x).sum::<f32>();
        let room = width - indent - padding.x;

        let ink = if choice.selected { palette.accent } else { palette.plain };
        let label = pen.wrap(&choice.label, label_face, ink, room);
        let badge = (!choice.badge.is_empty())
            .then(|| pen.wrap(&choice.badge, Face::SMALL_STRONG, palette.good, room - 2.0 * BADGE_PADDING.x));
        let pill = badge.as_ref().map_or(Vec2::ZERO, |words| words.size() + 2.0 * BADGE_PADDING);
        let spare = room - label.size().x - GAP - pill.x;
        let mut text_height = label.size().y;

        let detail = (!choice.detail.is_empty()).then(|| {
            let words = pen.wrap(&choice.detail, detail_face, palette.muted, room);
            if matches!(density, Density::Packed | Density::Panel) && words.size().x + GAP <= spare {
                return (vec2(label.size().x + GAP, 1.0), words);
            }
            text_height += words.size().y;
            (vec2(0.0, label.size().y), words)
        });
        let badge = badge.map(|words| {
            if spare >= 0.0 {
                return (vec2(room - pill.x, (label.size().y - pill.y) / 2.0), words);
            }
            let below = vec2(0.0, text_height + GAP / 2.0);
            text_height = below.y + pill.y;
            (below, words)
        });
        Self { choice, width, padding, key, picture, indent, label, detail, badge, text_height }
    }

    pub fn height(&self) -> f32 {
        (self.text_height.max(self.picture) + 2.0 * self.padding.y).max(KEYCAP + 1.5 * GAP)
    }

    pub fn draw(&self, pen: &mut Pen, rect: Rect) {
        let Choice { picture, input, selected, .. } = self.choice;
        pen.control(rect, &super::spoken(self.choice), *input, *selected);
        if let Some((width, key)) = &self.key {
            let corner = rect.left_center() + vec2(self.padding.x, -KEYCAP / 2.0);
            let cap = Rect::from_min_size(corner, vec2(*width, KEYCAP));
            pen.plate(cap, CONTROL_RADIUS - 2.0, pen.palette.page);
            pen.inscribe(cap.center() - key.size() / 2.0, key);
        }
        if let Some(picture) = picture {
            let centre = rect.left_center() + vec2(self.indent - self.padding.x - self.picture / 2.0, 0.0);
            pen.picture(*picture, centre, self.picture);
        }

        let corner = rect.left_center() + vec2(self.indent, -self.text_height / 2.0);
        pen.inscribe(corner, &self.label);
        if let Some((offset, words)) = &self.detail {
            pen.inscribe(corner + *offset, words);
        }
        if let Some((offset, words)) = &self.badge {
            let pill = Rect::from_min_size(corner + *offset, words.size() + 2.0 * BADGE_PADDING);
            let radius = Face::SMALL.line_height / 2.0 + BADGE_PADDING.y;
            pen.fill(pill, radius, pen.tint(pen.palette.page, pen.palette.good, 16));
            pen.inscribe(pill.min + BADGE_PADDING, words);
        }
    }
}
