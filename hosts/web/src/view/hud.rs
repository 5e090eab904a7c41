//! The parts of the HUD. Every game has the same elements, which the style sheet arranges.

use super::blocks::make_choice;
use super::controls::ControlsView;
use super::list::ListView;
use super::monsters::MonstersView;
use super::picture::{self, add_picture};
use super::{meter, theme};
use crate::dom::{Fallible, Label, add, add_parts, add_text, changed, make, make_text};
use stairwell_scene::{Choice, Input, Legend, Line, Scene, Stat, StatKind, Text, Tone};
use web_sys::HtmlElement;

/// In characters. A longer value is a phrase, which a dense HUD may wrap.
const LONGEST_FIGURE: usize = 10;

pub struct HudView {
    title: Label,
    subtitle: Label,
    vitals: ListView<Stat>,
    gear: ListView<Stat>,
    effects: ListView<Stat>,
    log: ListView<Line>,
    /// Without their keys, so that a slot keeps its element when only its key changes.
    slots: ListView<Choice>,
    keyed_slots: Vec<Choice>,
    pub controls: ControlsView,
    pub monsters: MonstersView,
    legend: ListView<String>,
}

impl HudView {
    pub fn new() -> Fallible<Self> {
        Ok(Self {
            title: Label::by_id("title")?,
            subtitle: Label::by_id("subtitle")?,
            vitals: ListView::by_id("vitals")?,
            gear: ListView::by_id("gear")?,
            effects: ListView::by_id("effects")?,
            log: ListView::by_id("log")?,
            slots: ListView::by_id("slots")?,
            keyed_slots: Vec::new(),
            controls: ControlsView::new()?,
            monsters: MonstersView::new()?,
            legend: ListView::by_id("legend")?,
        })
    }

    pub fn show(&mut self, scene: &Scene, has_pad: bool) -> Fallible {
        self.title.show(&scene.title);
        self.subtitle.show(&scene.subtitle);
        let stats = |is_kind: fn(&StatKind) -> bool| {
            scene.stats.iter().filter(move |stat| is_kind(&stat.kind)).cloned()
        };
        self.vitals.show(stats(|kind| *kind == StatKind::Figure), make_stat)?;
        self.gear.show(stats(|kind| matches!(kind, StatKind::Gear { .. })), make_stat)?;
        self.effects.show(stats(|kind| *kind == StatKind::Effect), make_stat)?;
        let prompt = scene.prompt.clone().map(|text| Line { text, tone: Tone::Accent, serial: 0 });
        let lines = prompt.into_iter().chain(scene.log.iter().cloned());
        self.log.show(lines, |line| make_text("p", theme::class(line.tone), &line.text))?;
        self.show_slots(&scene.slots)?;
        self.controls.show(scene, has_pad)?;
        self.monsters.show(scene)?;
        self.legend.show(legend_parts(&scene.legend), |part| make_text("span", "", part))
    }

    /// Has the next [`HudView::show`] draw the pictures again, as for a new scale.
    pub fn clear_pictures(&mut self) {
        self.gear.clear();
        self.monsters.clear_pictures();
        self.slots.clear();
        self.keyed_slots.clear();
    }

    /// Tab stops at the log only where keys can scroll it.
    pub fn set_log_scrolls(&self, scrolls: bool) {
        self.log.element.set_tab_index(if scrolls { 0 } else { -1 });
    }

    pub fn buttons(&self) -> impl Iterator<Item = (&HtmlElement, Input)> {
        self.controls.buttons().chain(self.slots.iter().map(|(slot, button)| (button, slot.input)))
    }

    fn show_slots(&mut self, slots: &Vec<Choice>) -> Fallible {
        if !changed(&mut self.keyed_slots, slots) {
            return Ok(());
        }
        let keyless = |slot: &Choice| Choice { shortcut: None, key: Text::default(), ..slot.clone() };
        self.slots.show(slots.iter().map(keyless), make_slot)?;
        // The style sheet shows this attribute as a keycap.
        let mut buttons = self.slots.iter().zip(slots);
        buttons.try_for_each(|((_, button), slot)| button.set_attribute("aria-keyshortcuts", &slot.key))
    }
}

fn make_stat(stat: &Stat) -> Fallible<HtmlElement> {
    let shape = match stat.kind {
        _ if stat.bar.is_some() => "gauge",
        StatKind::Figure if stat.value.chars().count() > LONGEST_FIGURE => "phrase",
        _ => "",
    };
    let group = make("div", &format!("stat {shape} {}", theme::class(stat.tone)))?;
    add_text(&group, "dt", "", &stat.label)?;
    let description = add(&group, "dd", "")?;
    add_parts(&description, &[("value", &stat.value)])?;
    if let StatKind::Gear { picture, figures } = &stat.kind {
        add_picture(&description, *picture, picture::SMALL)?;
        add_text(&description, "span", "figures", figures)?;
    }
    if let Some(bar) = stat.bar {
        meter::fill(&add(&description, "div", "bar")?, bar)?;
    }
    Ok(group)
}

fn make_slot(slot: &Choice) -> Fallible<HtmlElement> {
    let button = make_choice(slot)?;
    button.set_class_name(if slot.picture.is_some() { "slot" } else { "slot empty" });
    button.toggle_attribute_with_force("data-selected", slot.selected)?;
    button.set_title(&slot.detail);
    Ok(button)
}

/// The line wraps only between these.
fn legend_parts(legend: &Legend) -> impl Iterator<Item = String> {
    let separator = |count| if count < legend.hints.len() { Legend::SEPARATOR } else { "" };
    legend.parts().zip(1..).map(move |(part, count)| part + separator(count))
}
