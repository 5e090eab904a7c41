//! The end of a choice whose value steps both ways: the value, between two buttons.

use crate::view::{View, widgets};
use eframe::egui::{Button, Rect, Ui};
use stairwell_scene::{Choice, Stepper, Tone};

const BUTTON_WIDTH: f32 = 34.0;
pub(super) const WIDTH: f32 = 2.0 * BUTTON_WIDTH + 66.0;

/// Over the end of `row`, which has been left clear.
pub(super) fn show(ui: &mut Ui, view: &mut View, choice: &Choice, stepper: Stepper, row: Rect) {
    let (theme, whole) = (view.theme, row.shrink(3.0).with_min_x(row.right() - WIDTH));
    let ink = if stepper.is_changed { theme.tone(Tone::Good) } else { theme.plain };
    let value = widgets::galley(ui, theme.bold(&choice.badge, 14.0).color(ink), f32::INFINITY);
    ui.painter().galley(whole.center() - value.size() / 2.0, value, ink);

    let places =
        [whole.with_max_x(whole.left() + BUTTON_WIDTH), whole.with_min_x(whole.right() - BUTTON_WIDTH)];
    for ((step, place), arrow) in choice.steps().into_iter().zip(places).zip(["‹", "›"]) {
        let ink = if step.is_some() { theme.accent } else { theme.hairline.color };
        // It takes a press even at the end of the range, to keep it from the row beneath.
        let button = Button::new(theme.bold(arrow, 20.0).color(ink)).frame_when_inactive(false);
        let ui = &mut widgets::cell(ui, place);
        ui.spacing_mut().button_padding = Default::default();
        ui.spacing_mut().interact_size = Default::default();
        match step {
            Some(step) => _ = view.button(ui, &step.label, step.input, false, button),
            None => {
                _ = ui.add(button.frame(false)).accessible_name(format!("{} goes no further", choice.label))
            }
        }
    }
}
