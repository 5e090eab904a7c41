//! What the screen's pixels show, in words for a screen reader. Nothing here is drawn.

use crate::view::{card::spoken, pen::Pen};
use eframe::egui::Rect;
use stairwell_scene::Scene;

pub fn offer(pen: &mut Pen, scene: &Scene, screen: Rect) {
    for (index, stat) in scene.stats.iter().enumerate() {
        pen.describe(screen, &format!("{} {}", stat.label, stat.value), ("stat", index));
    }
    for (index, line) in scene.log.iter().enumerate() {
        // A serial is told once, but what is being looked at may borrow one.
        let is_repeat = scene.log[..index].iter().any(|newer| newer.serial == line.serial);
        pen.speak(screen, &line.text, (line.serial, is_repeat.then_some(index)));
    }
    let Some(card) = scene.card.as_ref().filter(|card| card.is_painted) else { return };
    for (index, text) in std::iter::once(card.heading.clone()).chain(card.paragraphs()).enumerate() {
        pen.speak(screen, &text, (index, &text));
    }
    for tab in card.tabs() {
        pen.offer(screen, &spoken(tab), tab.input, false);
    }
    for choice in card.choices() {
        pen.offer(screen, &spoken(choice), choice.input, choice.selected);
    }
}
