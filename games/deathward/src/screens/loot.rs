//! The panel of what lies underfoot.
//!
//! Invariant: however much lies there, each thing is within reach of a digit.

use super::Screens;
use super::verb::{DIGITS, Verb};
use crate::art::Sprite;
use crate::perception::{Container, Thing};
use crate::rules::Action;
use crate::text::{self, Comparison};
use stairwell_scene::{Block, Card, Choice, Menu, Outcome, capitalised};

/// The rows on a page, when there are several. They fit the smallest terminal, and `9` turns the page.
const ROWS_PER_PAGE: usize = 6;
/// With more rows than this, potions and scrolls go by their names alone.
const ROWS_IN_FULL: usize = 3;
const MORE: usize = DIGITS as usize - 1;

/// Things that are alike, which share a row.
#[derive(Clone, Copy)]
struct Heap {
    thing: Thing,
    count: usize,
    /// The index of the first among all the loot underfoot.
    first: usize,
}

struct Page {
    heaps: Vec<Heap>,
    /// From 0.
    number: usize,
    of: usize,
}

impl Screens {
    pub(super) fn loot_panel(&self) -> Option<Card> {
        let senses = self.senses();
        let Some((container, _)) = senses.loot().next() else {
            let card = Card::new(text::container(Container::Corpse)).note("It holds nothing.");
            return senses.is_on_empty_corpse().then_some(card);
        };
        let page = self.loot_page();
        let heap_row = |(row, &Heap { thing, count, .. }): (usize, &Heap)| {
            let comparison = Comparison::of(thing, senses.hero());
            let is_identified =
                matches!(thing, Thing::Potion { kind: Some(_), .. } | Thing::Scroll { kind: Some(_), .. });
            let detail = match &comparison {
                Some(comparison) => capitalised(&comparison.to_string()),
                None if is_identified && page.heaps.len() <= ROWS_IN_FULL => text::detail(thing),
                None => String::new(),
            };
            let badges = [comparison.map(|it| it.verdict().into()), (count > 1).then(|| format!("×{count}"))];
            Menu::choice(row, text::thing(thing))
                .shortcut(Verb::Number.with(row as u8))
                .detail(detail)
                .badge(Vec::from_iter(badges.into_iter().flatten()).join(" "))
                .picture(Sprite::of(thing).picture())
        };
        let more = (page.of > 1).then(|| {
            let badge = format!("page {} of {}", page.number + 1, page.of);
            Menu::choice(MORE, "More").shortcut(Verb::Number.with(MORE as u8)).badge(badge)
        });
        let take_all = Choice::new("Take all", Verb::TakeAll.input()).shortcut(Verb::TakeAll.input());
        let rows = page.heaps.iter().enumerate().map(heap_row).chain(more).chain([take_all]);
        Some(Card::new(text::container(container)).with(Block::Choices(rows.collect())))
    }

    pub(super) fn choose_loot(&mut self, row: usize) -> Outcome {
        let page = self.loot_page();
        if page.of > 1 && row == MORE {
            self.loot_page = (page.number + 1) % page.of;
            return Outcome::default();
        }
        let first = page.heaps.get(row).and_then(|heap| heap.first.try_into().ok());
        self.act(Action::Take(first.unwrap_or(u16::MAX)))
    }

    fn loot_page(&self) -> Page {
        let mut heaps: Vec<Heap> = Vec::new();
        for (first, (_, thing)) in self.senses().loot().enumerate() {
            match heaps.iter_mut().find(|heap| heap.thing == thing) {
                Some(heap) => heap.count += 1,
                None => heaps.push(Heap { thing, count: 1, first }),
            }
        }
        if heaps.len() <= DIGITS.into() {
            return Page { heaps, number: 0, of: 1 };
        }
        let of = heaps.len().div_ceil(ROWS_PER_PAGE);
        let number = self.loot_page.min(of - 1);
        let heaps = heaps.into_iter().skip(number * ROWS_PER_PAGE).take(ROWS_PER_PAGE).collect();
        Page { heaps, number, of }
    }
}
