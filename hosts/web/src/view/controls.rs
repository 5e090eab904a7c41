//! The on-screen buttons: the pad, those on a handheld's case, and all the others.

use super::list::ListView;
use crate::dom::{Attributes, Fallible, add_text, make, make_text, set_style};
use stairwell_scene::{Button, Controls, Dir, Frame, Input, Scene};
use web_sys::HtmlElement;

/// The middle row and column of the pad, as CSS counts them.
const PAD_MIDDLE: i16 = 2;
/// As many as fit one above another, beside the pad.
const FEW_BUTTONS: usize = 3;
/// As many as fit in two rows on a phone, which leaves the third to the gear.
const MANY_BUTTONS: usize = 8;

pub struct ControlsView {
    attributes: Attributes,
    hud: Attributes,
    pad: ListView<Button>,
    case: ListView<Button>,
    row: ListView<Button>,
    /// What the middle of the pad asks for.
    pub middle: Option<Input>,
}

impl ControlsView {
    pub fn new() -> Fallible<Self> {
        Ok(Self {
            attributes: Attributes::by_id("controls")?,
            hud: Attributes::by_id("hud")?,
            pad: ListView::by_id("pad")?,
            case: ListView::by_id("case")?,
            row: ListView::by_id("buttons")?,
            middle: None,
        })
    }

    /// Without a pad, its middle button leads the row.
    pub fn show(&mut self, scene: &Scene, has_pad: bool) -> Fallible {
        let (mut pad, mut case, mut row) = (Vec::new(), Vec::new(), Vec::new());
        for group in &scene.controls {
            let list = match group {
                Controls::Pad(_) => &mut pad,
                Controls::Case(_) if scene.skin.frame() == Some(Frame::Handheld) => &mut case,
                Controls::Case(_) | Controls::Row(_) => &mut row,
            };
            list.extend_from_slice(group.buttons());
        }
        let middle = pad.iter().find(|button| !matches!(button.input, Input::Step(_))).cloned();
        self.middle = middle.as_ref().map(|button| button.input);
        // A gamepad asks, whether or not the pad is shown.
        let has_diagonals = pad.iter().any(|button| button.input == Input::Step(Dir::UpLeft));
        self.attributes.toggle("data-diagonals", has_diagonals)?;
        if !has_pad {
            pad.clear();
            row.splice(..0, middle);
        }
        let buttons = match row.len() {
            _ if has_pad && pad.is_empty() && case.is_empty() => "alone",
            ..=FEW_BUTTONS => "few",
            _ => "many",
        };
        self.attributes.set("data-buttons", Some(buttons))?;
        self.hud.toggle("data-buttons-alone", buttons == "alone")?;
        self.attributes.toggle("data-crowded", row.len() > MANY_BUTTONS)?;
        self.pad.show(pad, make_pad_button)?;
        self.case.show(case, make_button)?;
        self.row.show(row, make_button)
    }

    pub fn buttons(&self) -> impl Iterator<Item = (&HtmlElement, Input)> {
        let all = self.pad.iter().chain(self.case.iter()).chain(self.row.iter());
        all.map(|(button, element)| (element, button.input))
    }
}

fn make_button(button: &Button) -> Fallible<HtmlElement> {
    make_text("button", "", &button.label)
}

/// The style sheet draws a step's arrow, so that it looks the same with any font.
fn make_pad_button(button: &Button) -> Fallible<HtmlElement> {
    let Input::Step(dir) = button.input else { return make_button(button) };
    let element = make("button", "arrow")?;
    add_text(&element, "span", "spoken", &button.label)?;
    let offset = dir.offset();
    set_style(&element, "grid-area", &format!("{} / {}", PAD_MIDDLE + offset.y, PAD_MIDDLE + offset.x))?;
    set_style(&element, "--x", &offset.x.to_string())?;
    set_style(&element, "--y", &offset.y.to_string())?;
    Ok(element)
}
