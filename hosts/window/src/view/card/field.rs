//! A line to type, under its label. Its caret is steady, so that waiting takes no frames.

use crate::view::{
    pen::{Pen, Words},
    style::{CONTROL_RADIUS, Face, GAP},
};
use eframe::egui::{IMEPurpose, Rect, Role, Sense, output::IMEOutput, pos2, vec2};
use stairwell_scene::Field;

const BOX_HEIGHT: f32 = 40.0;
const CARET: f32 = 2.0;

pub struct FieldRow<'a> {
    field: &'a Field,
    label: Words,
}

impl<'a> FieldRow<'a> {
    pub fn new(pen: &Pen, field: &'a Field, width: f32) -> Self {
        Self { field, label: pen.wrap(&field.label, Face::SMALL_STRONG, pen.palette.muted, width) }
    }

    pub fn height(&self) -> f32 {
        self.label.size().y + GAP / 2.0 + BOX_HEIGHT
    }

    pub fn draw(&self, pen: &mut Pen, rect: Rect) {
        let (palette, frame) = (pen.palette, rect.with_min_y(rect.bottom() - BOX_HEIGHT));
        pen.inscribe(rect.min, &self.label);
        pen.fill(frame, CONTROL_RADIUS, palette.page);
        pen.outline(frame, CONTROL_RADIUS, 1.0, palette.muted);

        let line = frame.shrink2(vec2(1.5 * GAP, (BOX_HEIGHT - Face::PROSE.line_height) / 2.0));
        let value = pen.line(&self.field.value, Face::PROSE, palette.plain);
        let composing = pen.line(&pen.moment.composing, Face::PROSE, palette.accent);
        // Typing is at the end, so that is the part of a long line that shows.
        let length = value.size().x + composing.size().x;
        let end = (line.left() + length).min(line.right() - CARET);
        let unfinished = line.with_min_x(end - composing.size().x).with_max_x(end);
        let caret = line.with_min_x(end).with_max_x(end + CARET);
        pen.within(line, |pen| {
            pen.inscribe(pos2(end - length, line.top()), &value);
            pen.inscribe(unfinished.min, &composing);
            pen.fill(unfinished.with_min_y(line.bottom() - 1.0), 0.0, palette.accent);
            pen.fill(caret, 0.0, palette.accent);
        });
        self.offer(pen, frame, caret);
    }

    /// To the system's input method, and to a screen reader.
    fn offer(&self, pen: &Pen, rect: Rect, cursor_rect: Rect) {
        let ime =
            IMEOutput { purpose: IMEPurpose::Normal, rect, cursor_rect, should_interrupt_composition: false };
        pen.ui.output_mut(|output| output.ime = Some(ime));
        let response =
            pen.ui.interact(rect, pen.ui.scope_id().with("field"), Sense::focusable_noninteractive());
        if !response.has_focus() {
            response.request_focus();
        }
        pen.ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_role(Role::TextInput);
            node.set_label(&*self.field.label);
            node.set_value(&*self.field.value);
        });
    }
}
