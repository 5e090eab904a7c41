//! Every string fits where it is shown.

use super::samples::{causes, things, told_events};
use crate::art::Font;
use crate::content::heroes::GEAR_CAP;
use crate::content::*;
use crate::rules::{Thing, World};
use crate::text::help::Topic;
use crate::text::*;
use strum::IntoEnumIterator;

/// The space that some text is given.
#[derive(Clone, Copy)]
struct Space {
    lines: usize,
    characters: usize,
    dots: i16,
}

const BREAKS: [char; 2] = ['\n', WRAP];
const LOG: Space = Space { lines: 1, characters: 28, dots: 128 };
const CARD: Space = Space { lines: 2, characters: 25, dots: 108 };
const CARD_LINE: Space = Space { lines: 1, ..CARD };
const LABEL: Space = Space { lines: 1, characters: 20, dots: 96 };
const PAGE_LINE: Space = Space { lines: 1, characters: 30, dots: 112 };
const ICON_LINE: Space = Space { dots: 103, ..PAGE_LINE };

impl Space {
    /// Reports every misfit at once.
    #[track_caller]
    fn holds<Text: core::ops::Deref<Target = str>>(self, texts: impl IntoIterator<Item = Text>) {
        let is_fine = |line: &str| {
            (1..=self.characters).contains(&line.len())
                && Font::Small.width(line) <= self.dots
                && line.bytes().all(|byte| matches!(byte, b' '..=b'~'))
                && line.trim() == line
        };
        let fits =
            |text: &String| text.split(BREAKS).count() <= self.lines && text.split(BREAKS).all(is_fine);
        let misfits: Vec<_> = texts.into_iter().map(|text| text.to_string()).filter(|it| !fits(it)).collect();
        assert!(misfits.is_empty(), "too big for {} dots: {misfits:#?}", self.dots);
    }
}

#[test]
fn every_phrase_is_a_whole_sentence_that_fits_the_log() {
    for class in Class::iter() {
        let told = |event| phrase(event, class).unwrap_or_else(|| panic!("{event:?} is not told")).text;
        let texts: Vec<_> = told_events().into_iter().map(told).collect();
        for text in &texts {
            assert!(text.ends_with(['.', '!']) && text.len() > 2, "{text:?}");
        }
        LOG.holds(texts);
    }
    LOG.holds(crate::rules::Refusal::iter().filter_map(refusal));
}

#[test]
fn cards_hold_their_text() {
    CARD.holds(Species::iter().map(flavour));
    CARD.holds(Perk::iter().flat_map(|perk| [false, true].map(|is_sure| perk_effect(perk, is_sure))));
    CARD_LINE.holds(things().into_iter().map(hint));
    Space { characters: 26, ..PAGE_LINE }.holds(Class::iter().map(class_blurb));
}

#[test]
fn names_fit_a_list() {
    LABEL.holds(things().into_iter().map(thing));

    LABEL.holds(Species::iter().map(species));
    LABEL.holds(Perk::iter().map(perk));
    LABEL.holds(Terrain::iter().map(terrain));
    LABEL.holds(Trap::iter().map(trap));
    LABEL.holds(causes().into_iter().map(cause));
    Space { characters: 4, ..LABEL }.holds(Status::iter().map(status_short));
}

#[test]
fn a_stack_has_room_for_its_count() {
    let stackable = things().into_iter().filter(|it| matches!(it, Thing::Potion(_) | Thing::Scroll(_)));
    CARD_LINE.holds(stackable.map(|it| format!("{} (20)", &*thing(it))));
}

#[test]
fn the_best_gear_fits_the_inventory() {
    let mut world = World::blank();
    for class in Class::iter() {
        world.begin(0, crate::content::Ruleset::Classic, class);
        let mut hero = world.view().hero().clone();
        hero.gear.fill(GEAR_CAP);
        Space { dots: 120, ..PAGE_LINE }.holds(gear_lines(&hero));
    }
}

#[test]
fn thirteen_topics_of_help_fit_their_pages() {
    assert_eq!(TOPICS.len(), 13);
    for Topic { title, text, icons } in TOPICS {
        let lines = text.split(BREAKS).count();
        assert!((5..=16).contains(&lines) || icons.len() == lines, "{title} has {lines} lines");
        assert!(icons.len() <= lines, "{title} has an icon with no line");
    }
    LABEL.holds(TOPICS.iter().map(|topic| topic.title));
    ICON_LINE.holds(TOPICS.iter().flat_map(|topic| topic.text.split(BREAKS).take(topic.icons.len())));
    PAGE_LINE.holds(TOPICS.iter().flat_map(|topic| topic.text.split(BREAKS)));
}
