//! A handheld's light. The style sheet makes it pulse, so the page need not wake for that.

use crate::dom::{Fallible, Label, by_id, changed, set_style};
use stairwell_scene::Lamp;
use web_sys::HtmlElement;

pub struct LampView {
    bulb: HtmlElement,
    meaning: Label,
    shown: Option<Lamp>,
}

impl LampView {
    pub fn new() -> Fallible<Self> {
        Ok(Self { bulb: by_id("lamp")?, meaning: Label::by_id("lamp-meaning")?, shown: None })
    }

    pub fn show(&mut self, lamp: Option<Lamp>) -> Fallible {
        if !changed(&mut self.shown, &lamp) {
            return Ok(());
        }
        let Some(Lamp { colour, ebb, meaning }) = lamp else {
            self.meaning.show("");
            self.bulb.set_class_name("");
            return Ok(());
        };
        self.meaning.show(meaning);
        self.bulb.set_class_name(if ebb.is_some() { "lit pulsing" } else { "lit" });
        set_style(&self.bulb, "--lamp", &colour.to_string())?;
        set_style(&self.bulb, "--lamp-dimmed", &ebb.unwrap_or(colour).to_string())
    }
}
