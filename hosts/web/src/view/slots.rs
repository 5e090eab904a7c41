//! The things to hand, each in its fixed place.

use super::blocks::add_choice;
use crate::dom::{Fallible, by_id};
use stairwell_scene::{Choice, Input};
use web_sys::HtmlElement;

pub struct SlotsView {
    holder: HtmlElement,
    shown: Vec<(Choice, HtmlElement)>,
}

impl SlotsView {
    pub fn new() -> Fallible<Self> {
        Ok(Self { holder: by_id("slots")?, shown: Vec::new() })
    }

    pub fn show(&mut self, slots: &[Choice]) -> Fallible {
        self.shown.drain(slots.len().min(self.shown.len())..).for_each(|(_, button)| button.remove());
        for (place, slot) in slots.iter().enumerate() {
            if self.shown.get(place).is_some_and(|(shown, _)| shown == slot) {
                continue;
            }
            let button = add_choice(&self.holder, slot)?;
            button.set_class_name(if slot.picture.is_some() { "slot" } else { "slot empty" });
            button.toggle_attribute_with_force("data-selected", slot.selected)?;
            button.set_title(&slot.detail);
            match self.shown.get_mut(place) {
                Some(old) => {
                    old.1.replace_with_with_node_1(&button)?;
                    *old = (slot.clone(), button);
                }
                None => self.shown.push((slot.clone(), button)),
            }
        }
        Ok(())
    }

    pub fn buttons(&self) -> impl Iterator<Item = (&HtmlElement, Input)> {
        self.shown.iter().map(|(slot, button)| (button, slot.input))
    }
}
