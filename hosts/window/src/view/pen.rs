//! The few strokes from which everything is drawn: boxes, text and things to press.

use super::{
    shown::{Shown, Target},
    style::{CONTROL_RADIUS, Face, colour},
};
use eframe::egui::{
    Align, Color32, CursorIcon, Galley, Id, Pos2, Rect, Role, Sense, StrokeKind, TextFormat, TextureId, Ui,
    Vec2, WidgetInfo, accesskit::Live, emath::GuiRounding, pos2, text::LayoutJob,
};
use stairwell_scene::{Input, Palette, Rgb};
use std::{fmt::Debug, hash::Hash, sync::Arc};

/// Text that has been laid out, and so has a size.
pub type Words = Arc<Galley>;

pub struct Pen<'a> {
    pub ui: &'a mut Ui,
    pub palette: &'static Palette,
    pub shown: &'a mut Shown,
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

    pub fn wrap(&self, text: &str, face: Face, ink: Rgb, width: f32) -> Words {
        self.ui.painter().layout_job(job(text, face, ink, width))
    }

    pub fn centred(&self, text: &str, face: Face, ink: Rgb, width: f32) -> Words {
        self.ui.painter().layout_job(LayoutJob { halign: Align::Center, ..job(text, face, ink, width) })
    }

    /// Draws text that is part of something else, with its top left corner `at`.
    pub fn inscribe(&self, at: Pos2, words: &Words) {
        let origin = at - words.rect.min.to_vec2();
        self.ui.painter().galley(origin, words.clone(), Color32::PLACEHOLDER);
    }

    /// Draws text that a screen reader can find.
    pub fn write(&mut self, at: Pos2, words: &Words) {
        let id = self.ui.next_auto_id();
        self.ui.skip_ahead_auto_ids(1);
        self.label(id, at, words);
    }

    /// Draws text that a screen reader speaks when it appears, once for each `key`.
    pub fn announce(&mut self, at: Pos2, words: &Words, key: impl Hash + Debug) {
        let id = self.ui.scope_id().with(key);
        self.label(id, at, words);
        self.ui.ctx().accesskit_node_builder(id, |node| node.set_live(Live::Polite));
    }

    fn label(&self, id: Id, at: Pos2, words: &Words) {
        self.inscribe(at, words);
        let response = self.ui.interact(Rect::from_min_size(at, words.size()), id, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words.text()));
    }

    pub fn fill(&self, rect: Rect, radius: f32, fill: Rgb) {
        self.ui.painter().rect_filled(rect, radius, colour(fill));
    }

    /// Draws inside `rect`, a whole number of device pixels thick.
    pub fn outline(&self, rect: Rect, radius: f32, thickness: f32, ink: Rgb) {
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

    /// Draws the face of a button or a choice, and makes it pressable under `name`.
    pub fn control(&mut self, rect: Rect, name: &str, input: Input, selected: bool) {
        let id = self.ui.scope_id().with((self.shown.targets.len(), input, self.live));
        let response = self.ui.interact(rect, id, if self.live { Sense::click() } else { Sense::hover() });
        response.widget_info(|| WidgetInfo::labeled(Role::Button, self.live, name));
        if selected && self.live && !response.has_focus() {
            // A screen reader follows the focus.
            response.request_focus();
        }
        let hovered = self.live && response.contains_pointer();
        if hovered {
            self.ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        if self.live {
            self.shown.targets.push(Target { id, rect: rect.intersect(self.ui.clip_rect()), input });
        }

        let Palette { control, border, accent, .. } = *self.palette;
        let pressed = hovered && self.ui.input(|input| input.pointer.primary_down());
        let (glow, thickness, edge) = match (pressed, selected, hovered) {
            (true, ..) => (22, 2.0, accent),
            (_, true, _) => (10, 2.0, accent),
            (.., true) => (6, 1.0, border.mix(accent, 55)),
            _ => (0, 1.0, border),
        };
        self.fill(rect, CONTROL_RADIUS, control.mix(accent, glow));
        self.outline(rect, CONTROL_RADIUS, thickness, edge);
    }
}

fn job(text: &str, face: Face, ink: Rgb, width: f32) -> LayoutJob {
    let format = TextFormat {
        line_height: Some(face.line_height),
        extra_letter_spacing: face.letter_spacing,
        ..TextFormat::simple(face.font(), colour(ink))
    };
    let mut job = LayoutJob::single_section(text.to_owned(), format);
    job.wrap.max_width = width.max(1.0);
    job
}
