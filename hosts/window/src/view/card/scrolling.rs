//! Scrolls a card to what the keyboard selects, and by its page keys.

use crate::view::View;
use eframe::egui::{Id, Margin, ScrollArea, Ui, scroll_area::ScrollSource, vec2};
use stairwell_scene::{Block, Card, Text};
use std::{collections::HashMap, mem};

/// More pages than any card has.
pub const ALL_PAGES: f32 = 10_000.0;
/// A page is this share of the view.
const PAGE: f32 = 0.85;

#[derive(Default)]
pub struct Scrolling {
    /// How many pages keys have turned since the last frame.
    pub pages: f32,
    /// Rises with each card and tab, so that one that comes back starts afresh.
    pub(super) serial: u64,
    /// The selections are followed only in the frame in which they move, so that the wheel can scroll away.
    pub(super) follows_entry: bool,
    pub(super) follows_choice: bool,
    /// Of the entries that have been in view. The others are not laid out.
    pub(super) entry_heights: HashMap<Id, f32>,
    pages_this_pass: f32,
    card: Option<(Text, Option<usize>)>,
    entry: Option<usize>,
    /// With the window's height, as a change of that can hide it too.
    choice: Option<(usize, f32)>,
}

impl Scrolling {
    pub fn follow(&mut self, ui: &Ui, card: Option<&Card>) {
        let identity = card.map(|card| (card.heading.clone(), card.tabs().position(|tab| tab.selected)));
        if self.card != identity {
            *self = Self { card: identity, serial: self.serial + 1, ..Self::default() };
        }
        let is_new_frame = ui.ctx().current_pass_index() == 0;
        if is_new_frame {
            (self.follows_entry, self.follows_choice) = (false, false);
        }
        // The end moves as the entries near it are measured, so it is sought in every pass.
        if is_new_frame || self.pages_this_pass < ALL_PAGES {
            self.pages_this_pass = mem::take(&mut self.pages);
        }
        let Some(card) = card else { return };
        let entries = card
            .blocks
            .iter()
            .flat_map(|it| if let Block::Entries(entries) = it { &entries[..] } else { &[] });
        let entry = entries.into_iter().position(|entry| entry.selected);
        let choice = card.choices().position(|it| it.selected).map(|at| (at, ui.max_rect().height()));
        self.follows_entry |= mem::replace(&mut self.entry, entry) != entry;
        self.follows_choice |= mem::replace(&mut self.choice, choice) != choice;
    }
}

/// One that `fills` takes all of `height`, however little it holds.
pub(super) fn show(
    ui: &mut Ui,
    view: &mut View,
    height: f32,
    fills: bool,
    sides: Margin,
    add: impl FnOnce(&mut Ui, &mut View),
) {
    let Scrolling { serial, pages_this_pass, .. } = view.state.scrolling;
    let area = ScrollArea::vertical().id_salt(serial).max_height(height).auto_shrink([false, !fills]);
    let area =
        area.scroll_source(ScrollSource::ALL).animated(false).content_margin(sides).min_scrolled_height(0.0);
    let output = area.show_viewport(ui, |ui, viewport| {
        add(ui, view);
        ui.scroll_with_delta(vec2(0.0, -pages_this_pass * PAGE * viewport.height()));
        viewport.top()
    });
    if output.inner != output.state.clamped_offset().y {
        ui.ctx().request_discard("a card scrolled");
    }
}
