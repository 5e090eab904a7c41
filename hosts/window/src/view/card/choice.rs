//! One choice on a card: picture, label, detail and badge.

use crate::{
    textures::Pictures,
    view::{
        pen::{Pen, Words},
        style::{Face, GAP},
    },
};
use eframe::egui::{Rect, Vec2, vec2};
use stairwell_scene::Choice;

const PICTURE: f32 = 44.0;
const BADGE_PADDING: Vec2 = vec2(GAP, 2.0);

pub struct ChoiceRow<'a> {
    choice: &'a Choice,
    padding: Vec2,
    /// From the left edge to the text.
    indent: f32,
    label: Words,
    detail: Option<Words>,
    /// With its corner, from that of the label.
    badge: Option<(Vec2, Words)>,
    text_height: f32,
}

impl<'a> ChoiceRow<'a> {
    pub fn new(pen: &Pen, choice: &'a Choice, width: f32, tight: bool) -> Self {
        let palette = pen.palette;
        let padding = if tight { vec2(1.25 * GAP, GAP) } else { vec2(2.0 * GAP, 1.5 * GAP) };
        let indent = padding.x + choice.picture.map_or(0.0, |_| PICTURE + padding.x);
        let width = width - indent - padding.x;
        let ink = if choice.selected { palette.accent } else { palette.plain };
        let label = pen.wrap(&choice.label, if tight { Face::STRONG } else { Face::CHOICE }, ink, width);
        let detail = (!choice.detail.is_empty()).then(|| {
            pen.wrap(&choice.detail, if tight { Face::SMALL } else { Face::BODY }, palette.muted, width)
        });
        let mut text_height = label.size().y + detail.as_ref().map_or(0.0, |words| words.size().y);

        let badge = (!choice.badge.is_empty()).then(|| {
            let words =
                pen.wrap(&choice.badge, Face::SMALL_STRONG, palette.good, width - 2.0 * BADGE_PADDING.x);
            let size = words.size() + 2.0 * BADGE_PADDING;
            if label.size().x + GAP + size.x <= width {
                return (vec2(width - size.x, label.size().y - size.y - 1.0), words);
            }
            let below = vec2(0.0, text_height + GAP / 2.0);
            text_height = below.y + size.y;
            (below, words)
        });
        Self { choice, padding, indent, label, detail, badge, text_height }
    }

    pub fn is_selected(&self) -> bool {
        self.choice.selected
    }

    pub fn height(&self) -> f32 {
        self.text_height.max(self.choice.picture.map_or(0.0, |_| PICTURE)) + 2.0 * self.padding.y
    }

    pub fn draw(&self, pen: &mut Pen, rect: Rect, pictures: &mut Pictures) {
        let Choice { picture, input, selected, .. } = self.choice;
        pen.control(rect, &super::spoken(self.choice), *input, *selected);
        if let Some(picture) = picture {
            let side = (PICTURE * pen.scale()).round();
            let place =
                pen.on_pixels(rect.left_center() + vec2(self.padding.x, -PICTURE / 2.0), Vec2::splat(side));
            pen.image(pictures.get(pen.ui.ctx(), *picture, side as u32), place);
        }

        let corner = rect.left_center() + vec2(self.indent, -self.text_height / 2.0);
        pen.inscribe(corner, &self.label);
        if let Some(detail) = &self.detail {
            pen.inscribe(corner + vec2(0.0, self.label.size().y), detail);
        }
        if let Some((offset, words)) = &self.badge {
            let pill = Rect::from_min_size(corner + *offset, words.size() + 2.0 * BADGE_PADDING);
            pen.fill(
                pill,
                Face::SMALL.line_height / 2.0 + BADGE_PADDING.y,
                pen.palette.page.mix(pen.palette.good, 16),
            );
            pen.inscribe(pill.min + BADGE_PADDING, words);
        }
    }
}
