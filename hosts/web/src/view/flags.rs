//! What the style sheet must know of a Scene, as attributes of the root.
//!
//! It could find most of this out with `:has()`, but then any new line of the log would restyle all of play.

use crate::dom::{Fallible, changed};
use stairwell_scene::{Input, Scene, StatKind};
use web_sys::HtmlElement;

type Flag = (&'static str, fn(&Scene) -> bool);

const FLAGS: [Flag; 6] = [
    ("data-stark", |scene| scene.high_contrast),
    ("data-still", |scene| scene.reduced_motion),
    ("data-bare", |scene| scene.stats.is_empty()),
    ("data-alarm", |scene| scene.alarm.is_some()),
    ("data-effects", |scene| scene.stats.iter().any(|stat| stat.kind == StatKind::Effect)),
    ("data-padless", |scene| !scene.buttons().any(|button| matches!(button.input, Input::Step(_)))),
];

#[derive(Default)]
pub struct Flags([bool; FLAGS.len()]);

impl Flags {
    pub fn show(&mut self, root: &HtmlElement, scene: &Scene) -> Fallible {
        for (shown, (name, is_raised)) in self.0.iter_mut().zip(FLAGS) {
            if changed(shown, &is_raised(scene)) {
                root.toggle_attribute_with_force(name, *shown)?;
            }
        }
        Ok(())
    }
}
