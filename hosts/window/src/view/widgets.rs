//! What the HUD and the cards share: buttons that send an Input, pictures, and ways to place them.

use super::{View, theme::Theme};
use eframe::egui::{
    Align, Button, Color32, Direction, FontSelection, Galley, Image, Layout, PointerButton, Rect, Response,
    RichText, Stroke, StrokeKind, TextWrapMode, Ui, UiBuilder, Vec2, WidgetText,
    text::{LayoutJob, TextWrapping},
};
use stairwell_app::Signal;
use stairwell_scene::{Bar, Input, Picture, Poster};
use std::sync::Arc;

const SMALLEST_TEXT: f32 = 9.0;

impl View<'_> {
    /// Adds a button that sends `input`. A screen reader knows it as `name`.
    pub fn button(
        &mut self,
        ui: &mut Ui,
        name: &str,
        input: Input,
        selected: bool,
        button: Button,
    ) -> Response {
        // Its id must outlast a press, whatever comes and goes around it.
        let scope = UiBuilder::new().scope_id(ui.scope_id().with((name, input)));
        let theme = self.theme;
        let add = |ui: &mut Ui| {
            if selected {
                let widgets = &mut ui.visuals_mut().widgets;
                for widget in [&mut widgets.inactive, &mut widgets.hovered] {
                    let width = if theme.is_engraved && !theme.high_contrast { 1.0 } else { 2.0 };
                    widget.bg_stroke = Stroke::new(width * theme.rule.width, theme.accent);
                    widget.weak_bg_fill = theme.tint(theme.control, theme.accent, 0.08);
                }
            }
            ui.add(button).accessible_name(name)
        };
        let response = ui.scope_builder(scope, add).inner;
        self.report(&response, input, selected);
        response
    }

    /// Sends `input` if a pointer or a screen reader has pressed the button. One that can be held is held instead.
    pub fn report(&mut self, response: &Response, input: Input, selected: bool) {
        if selected {
            // Not the focus, which a reader would speak over the narration of the same move.
            response.ctx.accesskit_node_builder(response.id, |node| node.set_selected(true));
        }
        let by_pointer = response.clicked_by(PointerButton::Primary)
            || (response.drag_stopped_by(PointerButton::Primary) && response.contains_pointer());
        let by_reader = response.clicked() && !by_pointer;
        // A long press may have changed the screen under a pointer that is still down.
        let can_hold = self.app.can_hold(input) || self.state.pointer.is_holding(input);
        let is_held = can_hold && response.sense.senses_drag();
        if is_held
            && response.is_pointer_button_down_on()
            && response.ctx.input(|it| it.pointer.primary_down())
        {
            self.target.held = Some(input);
        } else if by_reader || (by_pointer && !is_held) {
            self.output.signals.push(Signal::Click(input));
        }
    }

    /// As [`View::picture`].
    pub fn poster(&mut self, ui: &Ui, poster: Poster, size: Vec2) -> Image<'static> {
        let pixels = (size * ui.pixels_per_point()).round();
        Image::new((self.state.posters.get(ui.ctx(), poster, [pixels.x as u32, pixels.y as u32]), size))
    }

    /// Drawn by its game for just the device pixels that it covers.
    pub fn picture(&mut self, ui: &Ui, picture: Picture, side: f32) -> Image<'static> {
        let pixels = (side * ui.pixels_per_point()).round();
        let texture = self.state.pictures.get(ui.ctx(), picture, pixels as u32);
        Image::new((texture, Vec2::splat(pixels / ui.pixels_per_point())))
    }
}

/// A Ui that lays out from the top left of `rect`, and leaves its parent's cursor alone.
pub fn region(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let builder = UiBuilder::new().scope_id(ui.scope_id().with(name));
    ui.new_child(builder.max_rect(rect).layout(Layout::top_down(Align::LEFT)))
}

/// A Ui for one widget that fills `rect`.
pub fn cell(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::centered_and_justified(Direction::TopDown)))
}

/// The part at `place` of a `rect` that is cut into `grid` columns and rows.
pub fn grid_rect(rect: Rect, grid: Vec2, gap: f32, place: Vec2) -> Rect {
    let pitch = (rect.size() + Vec2::splat(gap)) / grid;
    Rect::from_min_size((rect.min + place * pitch).round(), (pitch - Vec2::splat(gap)).floor())
}

/// The texts that are not empty, each on a line of its own.
pub fn lines(ui: &Ui, halign: Align, texts: impl IntoIterator<Item = RichText>) -> LayoutJob {
    let mut job = LayoutJob { halign, ..LayoutJob::default() };
    for text in texts.into_iter().filter(|text| !text.is_empty()) {
        if let Some(last) = job.sections.last() {
            job.append("\n", 0.0, last.format.clone());
        }
        text.append_to(&mut job, ui.style(), FontSelection::Default, Align::BOTTOM);
    }
    job
}

pub fn galley(ui: &Ui, text: impl Into<WidgetText>, width: f32) -> Arc<Galley> {
    text.into().into_galley(ui, Some(TextWrapMode::Wrap), width, FontSelection::Default)
}

/// Ends in an ellipsis if it is wider than `width`. It takes the colour that it is painted in.
pub fn one_line(ui: &Ui, text: RichText, width: f32) -> Arc<Galley> {
    let mut job = lines(ui, Align::LEFT, [text]);
    job.sections.iter_mut().for_each(|section| section.format.color = Color32::PLACEHOLDER);
    job.wrap = TextWrapping::truncate_at_width(width);
    ui.painter().layout_job(job)
}

/// A bar that repeats what words say, so a screen reader is spared it. It looks empty only at nothing.
pub fn meter(ui: &Ui, theme: Theme, rect: Rect, bar: Bar) {
    let (ink, radius) = (theme.tone(bar.tone), theme.radius.min(3));
    let (track, edge) = match theme.high_contrast {
        true => (theme.page, Stroke::new(1.0, ink)),
        false => (ink.gamma_multiply(0.2), Stroke::NONE),
    };
    ui.painter().rect(rect, radius, track, edge, StrokeKind::Inside);
    if bar.filled > 0 {
        let filled = rect.with_max_x(rect.left() + (rect.width() * bar.fraction()).max(2.0));
        ui.painter().rect_filled(filled, radius, ink);
    }
}

/// The size, up to `size`, at which `text` fits in `width` on one line.
pub fn size_to_fit(ui: &Ui, text: RichText, size: f32, width: f32) -> f32 {
    let natural = galley(ui, text.size(size), f32::INFINITY).size().x;
    (size * width / natural).floor().clamp(SMALLEST_TEXT, size)
}
