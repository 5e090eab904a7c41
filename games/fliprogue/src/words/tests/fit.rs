//! Every string fits where it is shown.

use super::samples::{REFUSALS, causes, things, told_events};
use crate::art::Font;
use crate::content::heroes::GEAR_CAP;
use crate::content::*;
use crate::rules::{Thing, World};
use crate::words::help::Topic;
use crate::words::*;

/// The space that some text is given.
#[derive(Clone, Copy)]
struct Room {
    lines: usize,
    characters: usize,
    dots: i16,
}

const LOG: Room = Room { lines: 1, characters: 28, dots: 128 };
const CARD: Room = Room { lines: 2, characters: 25, dots: 108 };
const CARD_LINE: Room = Room { lines: 1, ..CARD };
const LABEL: Room = Room { lines: 1, characters: 20, dots: 96 };
const PAGE_LINE: Room = Room { lines: 1, characters: 30, dots: 112 };
const ICON_LINE: Room = Room { dots: 103, ..PAGE_LINE };

impl Room {
    /// Reports every misfit at once.
    #[track_caller]
    fn holds<Text: core::ops::Deref<Target = str>>(self, texts: impl IntoIterator<Item = Text>) {
        let is_fine = |line: &str| {
            (1..=self.characters).contains(&line.len())
                && Font::Small.width(line) <= self.dots
                && line.bytes().all(|byte| matches!(byte, b' '..=b'~'))
                && line.trim() == line
        };
        let fits = |text: &String| text.split('\n').count() <= self.lines && text.split('\n').all(is_fine);
        let misfits: Vec<_> = texts.into_iter().map(|text| text.to_string()).filter(|it| !fits(it)).collect();
        assert!(misfits.is_empty(), "too big for {} dots: {misfits:#?}", self.dots);
    }
}

#[test]
fn every_phrase_is_a_whole_sentence_that_fits_the_log() {
    for class in Class::ALL {
        let told = |event| phrase(event, class).unwrap_or_else(|| panic!("{event:?} is not told")).text;
        let texts: Vec<_> = told_events().into_iter().map(told).collect();
        for text in &texts {
            assert!(text.ends_with(['.', '!']) && text.len() > 2, "{text:?}");
        }
        LOG.holds(texts);
    }
    LOG.holds(REFUSALS.into_iter().filter_map(refusal));
}

#[test]
fn cards_hold_their_text() {
    CARD.holds(Species::ALL.map(flavour));
    CARD.holds(Perk::ALL.map(perk_effect));
    CARD_LINE.holds(things().into_iter().map(hint));
    Room { characters: 26, ..PAGE_LINE }.holds(Class::ALL.map(class_blurb));
}

#[test]
fn names_fit_a_list() {
    LABEL.holds(things().into_iter().map(thing));
    LABEL.holds(things().into_iter().map(sort));
    LABEL.holds(Species::ALL.map(species));
    LABEL.holds(Perk::ALL.map(perk));
    LABEL.holds(Terrain::ALL.map(terrain));
    LABEL.holds(Trap::ALL.map(trap));
    LABEL.holds(causes().into_iter().map(cause));
    Room { characters: 4, ..LABEL }.holds(Status::ALL.map(status_short));
}

#[test]
fn a_stack_has_room_for_its_count() {
    let stackable = things().into_iter().filter(|it| matches!(it, Thing::Potion(_) | Thing::Scroll(_)));
    CARD_LINE.holds(stackable.map(|it| format!("{} (20)", &*thing(it))));
}

#[test]
fn the_best_gear_fits_the_inventory() {
    let mut world = World::blank();
    for class in Class::ALL {
        world.begin(0, crate::Ruleset::Classic, class);
        let mut hero = world.view().hero().clone();
        hero.gear.fill(GEAR_CAP);
        Room { dots: 120, ..PAGE_LINE }.holds(gear_lines(&hero));
    }
}

#[test]
fn eleven_topics_of_help_fit_their_pages() {
    assert_eq!(TOPICS.len(), 11);
    for Topic { title, text, icons } in TOPICS {
        let lines = text.lines().count();
        assert!((5..=12).contains(&lines) || icons.len() == lines, "{title} has {lines} lines");
        assert!(icons.len() <= lines, "{title} has an icon with no line");
    }
    LABEL.holds(TOPICS.iter().map(|topic| topic.title));
    ICON_LINE.holds(TOPICS.iter().flat_map(|topic| topic.text.lines().take(topic.icons.len())));
    PAGE_LINE.holds(TOPICS.iter().flat_map(|topic| topic.text.lines()));
}
