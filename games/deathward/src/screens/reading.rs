//! Input in the Kodex, the log and the guide.

use super::verb::Verb;
use super::{Book, Screens};
use crate::kodex::Tab;
use stairwell_scene::{Dir, Input, Outcome};
use std::mem::discriminant;
use strum::{EnumCount, VariantArray};

const ENTRIES_PER_PAGE: usize = 6;

impl Book {
    pub(super) fn opened_by(input: Input) -> Option<Self> {
        match Verb::of(input)?.0 {
            Verb::Kodex => Some(Self::Kodex(Tab::Monsters)),
            Verb::Log => Some(Self::Log),
            Verb::Guide => Some(Self::Guide),
            _ => None,
        }
    }
}

impl Screens {
    pub(super) fn open(&mut self, book: Book) -> Outcome {
        self.log_top = stairwell_scene::Line::NEWEST;
        // The Kodex opens on what was learned last.
        let latest = self.lessons.first().filter(|_| self.book.is_none() && matches!(book, Book::Kodex(_)));
        let latest = latest.map(|lesson| lesson.entry);
        self.book = Some(latest.map_or(book, |entry| Book::Kodex(entry.tab())));
        self.scroll = latest.and_then(|latest| self.kodex_page_of(latest)).unwrap_or(0);
        Outcome { stop: true, ..Outcome::default() }
    }

    pub(super) fn read(&mut self, book: Book, input: Input) -> Outcome {
        let last = self.entries(book).iter().filter(|entry| !entry.is_tile()).count().saturating_sub(1);
        let turn = |tab: Tab, by: usize| Book::Kodex(Tab::VARIANTS[(tab as usize + by) % Tab::COUNT]);
        let other = Book::opened_by(input).filter(|other| discriminant(other) != discriminant(&book));
        match (input, Verb::of(input), book) {
            _ if let Some(other) = other => return self.open(other),
            (Input::Step(Dir::Right), _, Book::Kodex(tab)) => return self.open(turn(tab, 1)),
            (Input::Step(Dir::Left), _, Book::Kodex(tab)) => return self.open(turn(tab, Tab::COUNT - 1)),
            (_, Some((Verb::Number, number)), Book::Kodex(_))
                if let Some(&tab) = Tab::VARIANTS.get(usize::from(number)) =>
            {
                return self.open(Book::Kodex(tab));
            }
            (Input::Confirm, ..) | (_, Some((Verb::Close | Verb::Kodex | Verb::Log | Verb::Guide, _)), _) => {
                self.book = None
            }
            (Input::Step(Dir::Up), ..) => self.scroll = self.scroll.saturating_sub(1),
            (Input::Step(Dir::Down), ..) => self.scroll = last.min(self.scroll + 1),
            (_, Some((Verb::PageUp, _)), _) => self.scroll = self.scroll.saturating_sub(ENTRIES_PER_PAGE),
            (_, Some((Verb::PageDown, _)), _) => self.scroll = last.min(self.scroll + ENTRIES_PER_PAGE),
            _ => {}
        }
        Outcome::default()
    }
}
