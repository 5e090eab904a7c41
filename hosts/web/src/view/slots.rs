//! The things to hand, each in its fixed place.

use super::blocks::add_choice;
use super::kept::Kept;
use crate::dom::{Fallible, by_id, changed};
use stairwell_scene::{Choice, Input, Text};
use web_sys::HtmlElement;

pub struct SlotsView {
    /// Without their keys, which all come and go as loot underfoot takes the digits.
    slots: Kept<Choice>,
    shown: Vec<Choice>,
}

impl SlotsView {
    pub fn new() -> Fallible<Self> {
        Ok(Self { slots: Kept::within(by_id("slots")?), shown: Vec::new() })
    }

    pub fn show(&mut self, slots: Vec<Choice>) -> Fallible {
        if !changed(&mut self.shown, &slots) {
            return Ok(());
        }
        let keyless: Vec<Choice> = slots.into_iter().map(|slot| slot.key(Text::default())).collect();
        let holder = self.slots.parent.clone();
        self.slots.show(&keyless, |slot| {
            let button = add_choice(&holder, slot)?;
            button.set_class_name(if slot.picture.is_some() { "slot" } else { "slot empty" });
            button.toggle_attribute_with_force("data-selected", slot.selected)?;
            button.set_title(&slot.detail);
            Ok(button)
        })?;
        // The style sheet shows it as a keycap.
        let mut buttons = self.slots.iter().zip(&self.shown);
        buttons.try_for_each(|((_, button), slot)| button.set_attribute("aria-keyshortcuts", &slot.key))
    }

    pub fn buttons(&self) -> impl Iterator<Item = (&HtmlElement, Input)> {
        self.slots.iter().map(|(slot, button)| (button, slot.input))
    }
}
