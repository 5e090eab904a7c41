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
        let kept = self.shown.iter().zip(slots).take_while(|((shown, _), slot)| shown == *slot).count();
        self.shown.drain(kept..).for_each(|(_, button)| button.remove());
        for slot in &slots[kept..] {
            let button = add_choice(&self.holder, slot)?;
            button.set_class_name(if slot.picture.is_some() { "slot" } else { "slot empty" });
            button.toggle_attribute_with_force("data-selected", slot.selected)?;
            button.set_title(&slot.detail);
            self.shown.push((slot.clone(), button));
        }
        Ok(())
    }

    pub fn buttons(&self) -> impl Iterator<Item = (&HtmlElement, Input)> {
        self.shown.iter().map(|(slot, button)| (button, slot.input))
    }
}
