//! The on-screen buttons.

use crate::dom::{Fallible, add, add_text, by_id, clear, set_style};
use stairwell_scene::{Button, Controls, Dir, Input};
use web_sys::HtmlElement;

/// The middle row and column of the pad, as CSS counts them.
const PAD_MIDDLE: i16 = 2;

pub struct ControlsView {
    holder: HtmlElement,
    shown: Vec<Controls>,
    buttons: Vec<(HtmlElement, Input)>,
}

impl ControlsView {
    pub fn new() -> Fallible<Self> {
        Ok(Self { holder: by_id("controls")?, shown: Vec::new(), buttons: Vec::new() })
    }

    pub fn show(&mut self, groups: &[Controls]) -> Fallible {
        if self.shown == groups {
            return Ok(());
        }
        self.shown = groups.to_vec();
        self.buttons.clear();
        clear(&self.holder);
        for group in groups {
            let is_pad = matches!(group, Controls::Pad(_));
            let holder = add(&self.holder, "div", if is_pad { "pad" } else { "row" })?;
            for button in group.buttons() {
                let element = match button.input {
                    Input::Step(dir) if is_pad => add_arrow(&holder, button, dir)?,
                    _ => add_text(&holder, "button", "", &button.label)?,
                };
                self.buttons.push((element, button.input));
            }
        }
        Ok(())
    }

    /// What the middle of the pad asks for.
    pub fn middle(&self) -> Option<Input> {
        let pad = self.shown.iter().find(|group| matches!(group, Controls::Pad(_)))?;
        pad.buttons().iter().map(|button| button.input).find(|input| !matches!(input, Input::Step(_)))
    }

    pub fn buttons(&self) -> impl Iterator<Item = (&HtmlElement, Input)> {
        self.buttons.iter().map(|(element, input)| (element, *input))
    }
}

/// The style sheet draws the arrow, so that it looks the same with any font.
fn add_arrow(pad: &HtmlElement, button: &Button, dir: Dir) -> Fallible<HtmlElement> {
    let element = add(pad, "button", "arrow")?;
    add_text(&element, "span", "spoken", &button.label)?;
    let offset = dir.offset();
    set_style(&element, "grid-area", &format!("{} / {}", PAD_MIDDLE + offset.y, PAD_MIDDLE + offset.x))?;
    set_style(&element, "--x", &offset.x.to_string())?;
    set_style(&element, "--y", &offset.y.to_string())?;
    Ok(element)
}
