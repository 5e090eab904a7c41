//! What the screen's pixels show, in words for a screen reader. Nothing here is drawn.

use crate::view::{card::spoken, pen::Pen};
use eframe::egui::Rect;
use stairwell_scene::Scene;

pub fn offer(pen: &mut Pen, scene: &Scene, screen: Rect) {
    for stat in &scene.stats {
        pen.describe(screen, &format!("{} {}", stat.label, stat.value));
    }
    for line in &scene.log {
        pen.describe(screen, &line.text);
    }
    let Some(card) = scene.card.as_ref().filter(|card| card.is_painted) else { return };
    for text in std::iter::once(card.heading.clone()).chain(card.paragraphs()) {
        pen.describe(screen, &text);
    }
    for tab in card.tabs() {
        pen.offer(screen, &spoken(tab), tab.input, false);
    }
    for choice in card.choices() {
        pen.offer(screen, &spoken(choice), choice.input, choice.selected);
    }
}
