//! The on-screen buttons. Each keeps its element while others come and go.

use super::kept::Kept;
use crate::dom::{Fallible, add, add_text, by_id, clear, make, make_text, set_style};
use stairwell_scene::{Button, Controls, Dir, Input};
use web_sys::HtmlElement;

/// The middle row and column of the pad, as CSS counts them.
const PAD_MIDDLE: i16 = 2;

pub struct ControlsView {
    holder: HtmlElement,
    groups: Vec<Group>,
}

struct Group {
    is_pad: bool,
    buttons: Kept<Button>,
}

impl ControlsView {
    pub fn new() -> Fallible<Self> {
        Ok(Self { holder: by_id("controls")?, groups: Vec::new() })
    }

    pub fn show(&mut self, groups: &[Controls]) -> Fallible {
        let pads = groups.iter().map(|group| matches!(group, Controls::Pad(_)));
        if !self.groups.iter().map(|group| group.is_pad).eq(pads.clone()) {
            clear(&self.holder);
            self.groups = pads.map(|is_pad| Group::new(&self.holder, is_pad)).collect::<Fallible<_>>()?;
        }
        for (group, wanted) in self.groups.iter_mut().zip(groups) {
            let is_pad = group.is_pad;
            group.buttons.show(wanted.buttons(), |button| match button.input {
                Input::Step(dir) if is_pad => arrow(button, dir),
                _ => make_text("button", "", &button.label),
            })?;
        }
        Ok(())
    }

    /// What the middle of the pad asks for.
    pub fn middle(&self) -> Option<Input> {
        let pad = self.groups.iter().find(|group| group.is_pad)?;
        pad.buttons.iter().map(|(button, _)| button.input).find(|input| !matches!(input, Input::Step(_)))
    }

    pub fn buttons(&self) -> impl Iterator<Item = (&HtmlElement, Input)> {
        self.groups
            .iter()
            .flat_map(|group| group.buttons.iter())
            .map(|(button, element)| (element, button.input))
    }
}

impl Group {
    fn new(holder: &HtmlElement, is_pad: bool) -> Fallible<Self> {
        let parent = if is_pad {
            add(holder, "div", "pad")?
        } else {
            add(&add(holder, "div", "row")?, "div", "keys")?
        };
        Ok(Self { is_pad, buttons: Kept::within(parent) })
    }
}

/// The style sheet draws the arrow, so that it looks the same with any font.
fn arrow(button: &Button, dir: Dir) -> Fallible<HtmlElement> {
    let element = make("button", "arrow")?;
    add_text(&element, "span", "spoken", &button.label)?;
    let offset = dir.offset();
    set_style(&element, "grid-area", &format!("{} / {}", PAD_MIDDLE + offset.y, PAD_MIDDLE + offset.x))?;
    set_style(&element, "--x", &offset.x.to_string())?;
    set_style(&element, "--y", &offset.y.to_string())?;
    Ok(element)
}
