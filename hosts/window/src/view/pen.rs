//! The few strokes from which everything is drawn: boxes, text and things to press.

use super::{
    Moment,
    shown::{Shown, Target},
    style::{CONTROL_RADIUS, Face, colour},
};
use crate::textures::Pictures;
use eframe::egui::{
    Align, Color32, CursorIcon, Galley, Pos2, Rect, Response, Role, Sense, StrokeKind, TextFormat, TextureId,
    Ui, Vec2, WidgetInfo, emath::GuiRounding, pos2, text::LayoutJob,
};
use stairwell_scene::{Input, Palette, Picture, Rgb};
use std::{cmp::Reverse, sync::Arc};

/// Text that has been laid out, and so has a size.
pub type Words = Arc<Galley>;

/// What the pointer is doing to something that can be pressed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Touch {
    None,
    Hovered,
    Pressed,
}

pub struct Pen<'a> {
    pub ui: &'a mut Ui,
    pub palette: &'static Palette,
    /// Lines are thicker, and there are no tints or shadows.
    pub high_contrast: bool,
    /// How much of the scale is the setting for text, which the board does not follow.
    pub text_zoom: f32,
    pub moment: &'a Moment,
    pub shown: &'a mut Shown,
    pub pictures: &'a mut Pictures,
    /// Whether what is drawn takes input. Nothing behind a card does.
    pub live: bool,
}

impl Pen<'_> {
    /// Device pixels to a logical pixel.
    pub fn scale(&self) -> f32 {
        self.ui.ctx().pixels_per_point()
    }

    pub fn line(&self, text: &str, face: Face, ink: Rgb) -> Words {
        self.wrap(text, face, ink, f32::INFINITY)
    }

    /// The width of the widest of `texts`, judged by the few that are longest, so that a long list is cheap.
    pub fn widest<'t>(&self, texts: impl Iterator<Item = &'t str>, face: Face) -> f32 {
        const JUDGED: usize = 12;
        let mut texts: Vec<&str> = texts.filter(|text| !text.is_empty()).collect();
        texts.sort_by_key(|text| Reverse(text.len()));
        texts
            .iter()
            .take(JUDGED)
            .map(|text| self.line(text, face, self.palette.plain).size().x)
            .fold(0.0, f32::max)
    }

    pub fn wrap(&self, text: &str, face: Face, ink: Rgb, width: f32) -> Words {
        self.ui.painter().layout_job(job(text, face, ink, width))
    }

    pub fn centred(&self, text: &str, face: Face, ink: Rgb, width: f32) -> Words {
        self.ui.painter().layout_job(LayoutJob { halign: Align::Center, ..job(text, face, ink, width) })
    }

    /// Ends in an ellipsis if it needs more than `rows`.
    pub fn clipped(&self, text: &str, face: Face, ink: Rgb, width: f32, rows: usize) -> Words {
        let mut job = job(text, face, ink, width);
        (job.wrap.max_rows, job.wrap.break_anywhere) = (rows, rows == 1);
        self.ui.painter().layout_job(job)
    }

    /// Centred, with only the first `shown` characters visible. The rest keep their room.
    pub fn typed(&self, text: &str, shown: usize, face: Face, ink: Rgb, width: f32) -> Words {
        let (seen, unseen) = text.split_at(text.char_indices().nth(shown).map_or(text.len(), |(at, _)| at));
        let mut job = LayoutJob { halign: Align::Center, ..job(seen, face, ink, width) };
        job.append(unseen, 0.0, format(face, Color32::TRANSPARENT));
        self.ui.painter().layout_job(job)
    }

    /// Draws text that is part of something else, with its top left corner `at`.
    pub fn inscribe(&self, at: Pos2, words: &Words) {
        let origin = at - words.rect.min.to_vec2();
        self.ui.painter().galley(origin, words.clone(), Color32::PLACEHOLDER);
    }

    /// Draws text that a screen reader can find.
    pub fn write(&mut self, at: Pos2, words: &Words) {
        self.inscribe(at, words);
        self.describe(Rect::from_min_size(at, words.size()), words.text());
    }

    /// Lets a screen reader find `text`, and draws nothing.
    pub fn describe(&mut self, rect: Rect, text: &str) {
        let response = self.ui.interact(rect, self.ui.next_auto_id(), Sense::hover());
        self.ui.skip_ahead_auto_ids(1);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    }

    /// Nothing of what `draw` does shows or can be pressed outside `rect`.
    pub fn within(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.ui.clip_rect();
        self.ui.set_clip_rect(rect.intersect(outer));
        draw(self);
        self.ui.set_clip_rect(outer);
    }

    /// `base` with a little of `ink`, where contrast is not wanted more.
    pub fn tint(&self, base: Rgb, ink: Rgb, percent: u8) -> Rgb {
        if self.high_contrast { base } else { base.mix(ink, percent) }
    }

    pub fn disc(&self, centre: Pos2, radius: f32, fill: Rgb) {
        self.ui.painter().circle_filled(centre, radius, colour(fill));
    }

    pub fn fill(&self, rect: Rect, radius: f32, fill: Rgb) {
        self.ui.painter().rect_filled(rect, radius, colour(fill));
    }

    /// Draws inside `rect`, a whole number of device pixels thick.
    pub fn outline(&self, rect: Rect, radius: f32, thickness: f32, ink: Rgb) {
        let thickness = if self.high_contrast { 2.0 * thickness } else { thickness };
        let thickness = (thickness * self.scale()).floor().max(1.0) / self.scale();
        self.ui.painter().rect_stroke(rect, radius, (thickness, colour(ink)), StrokeKind::Inside);
    }

    pub fn plate(&self, rect: Rect, radius: f32, fill: Rgb) {
        self.fill(rect, radius, fill);
        self.outline(rect, radius, 1.0, self.palette.border);
    }

    /// The rectangle nearest to `corner` that covers just so many whole device pixels.
    pub fn on_pixels(&self, corner: Pos2, pixels: Vec2) -> Rect {
        Rect::from_min_size(corner.round_to_pixels(self.scale()), pixels / self.scale())
    }

    pub fn image(&self, texture: TextureId, rect: Rect) {
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        self.ui.painter().image(texture, rect, whole, Color32::WHITE);
    }

    pub fn picture(&mut self, picture: Picture, centre: Pos2, side: f32) {
        let pixels = (side * self.scale()).round();
        let texture = self.pictures.get(self.ui.ctx(), picture, pixels as u32);
        self.image(texture, self.on_pixels(centre - Vec2::splat(side / 2.0), Vec2::splat(pixels)));
    }

    /// Has `text` shown while the pointer rests on `rect`.
    pub fn tip(&mut self, rect: Rect, text: &str) {
        if self.live && self.ui.input(|input| input.pointer.hover_pos()).is_some_and(|at| rect.contains(at)) {
            self.shown.tip = Some((rect, text.into()));
        }
    }

    /// Makes `rect` pressable under `name`, and draws nothing.
    pub fn pressable(&mut self, rect: Rect, name: &str, input: Input, selected: bool) -> Touch {
        let sense = if self.live { Sense::click() } else { Sense::hover() };
        let response = self.button(rect, sense, name, input, selected);
        if !self.live {
            return Touch::None;
        }
        self.shown.targets.push(Target { id: response.id, rect: rect.intersect(self.ui.clip_rect()), input });
        if !response.contains_pointer() {
            return Touch::None;
        }
        self.ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        if self.ui.input(|input| input.pointer.primary_down()) { Touch::Pressed } else { Touch::Hovered }
    }

    /// A button that only a screen reader can press.
    pub fn offer(&mut self, rect: Rect, name: &str, input: Input, selected: bool) {
        if self.live {
            let id = self.button(rect, Sense::click(), name, input, selected).id;
            self.shown.targets.push(Target { id, rect: Rect::NOTHING, input });
        }
    }

    fn button(&self, rect: Rect, sense: Sense, name: &str, input: Input, selected: bool) -> Response {
        let id = self.ui.scope_id().with((self.shown.targets.len(), input, self.live));
        let response = self.ui.interact(rect, id, sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, self.live, name));
        if selected {
            // Not the focus, which a reader would speak over the narration of the same move.
            self.ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(true));
        }
        response
    }

    /// Draws the face of a button or a choice, and makes it pressable under `name`.
    pub fn control(&mut self, rect: Rect, name: &str, input: Input, selected: bool) {
        let Palette { control, border, accent, .. } = *self.palette;
        let (glow, thickness, edge) = match (self.pressable(rect, name, input, selected), selected) {
            (Touch::Pressed, _) => (22, 2.0, accent),
            (_, true) => (10, 2.0, accent),
            (Touch::Hovered, _) => (6, 1.0, border.mix(accent, 55)),
            (Touch::None, _) => (0, 1.0, border),
        };
        self.fill(rect, CONTROL_RADIUS, self.tint(control, accent, glow));
        self.outline(rect, CONTROL_RADIUS, thickness, edge);
    }
}

fn format(face: Face, ink: Color32) -> TextFormat {
    TextFormat {
        line_height: Some(face.line_height),
        extra_letter_spacing: face.letter_spacing,
        ..TextFormat::simple(face.font(), ink)
    }
}

fn job(text: &str, face: Face, ink: Rgb, width: f32) -> LayoutJob {
    let mut job = LayoutJob::single_section(text.to_owned(), format(face, colour(ink)));
    job.wrap.max_width = width.max(1.0);
    job
}
