//! The screens: which one is open, what an Input does there, and the parts of the Scene.
//!
//! Invariant: what a key does never depends on the Kodex. Knowledge changes what is shown, but not
//! which rows the cursor visits or where a held walk stops.

mod acting;
mod attack;
mod banner;
mod buttons;
mod cards;
mod caution;
mod corpse;
mod entrance;
mod gains;
mod hud;
mod inquest;
pub mod keys;
pub mod known;
mod log;
mod loot;
mod menu_action;
mod panels;
mod playing;
mod reading;
pub mod sound;
mod stored;
#[cfg(test)]
mod tests;
mod totals;
mod verb;
mod wizard;
use stairwell_scene::Banner;
pub use stored::{deepest_floor, describe_profile, kodex_record, merge_profiles, upgrade};

use crate::art::{Cursor, Renderer, View};
use crate::content::Ruleset;
use crate::kodex::{Kodex, Lesson, Tab};
use crate::perception::{Fate, Life, Play, Senses};
use crate::rules::Question;
use inquest::Inquest;
use log::Log;
use stairwell_scene::{Input, Menu, OtherDungeon, Outcome, Point, Seed, SeedKind};
use totals::Totals;
use verb::Verb;

#[derive(Clone)]
pub struct Screens {
    pub play: Play,
    /// The same for all of the game's runs.
    pub seed: Seed,
    pub seed_kind: SeedKind,
    /// Those that the title offers to switch to.
    pub other_dungeons: Vec<OtherDungeon>,
    /// The ruleset of the one that was chosen.
    pub leaves_for: Option<&'static stairwell_scene::Ruleset>,
    /// False while a new run waits behind the title.
    pub has_begun: bool,
    pub is_wizard: bool,
    /// It shows a run from the history, which cannot go on.
    pub is_past_run: bool,
    pub screen: Screen,
    /// Open in front of the screen.
    pub book: Option<Book>,
    pub log: Log,
    pub renderer: Renderer,
    /// While the last turns are watched or practised.
    pub inquest: Option<Box<Inquest>>,
    totals: Totals,
    life: Life,
    /// So that coming back to it does not type it out again.
    has_read_autopsy: bool,
    /// What the last accepted Action taught.
    lessons: Vec<Lesson>,
    /// Why the last Action was refused, if it was.
    refusal: Option<&'static str>,
    /// The latest, and the turn on which it was raised, unless the run has been reopened since.
    banner: Option<(u32, Banner)>,
    menu: Menu,
    /// The entry of the book that is scrolled to.
    scroll: usize,
    /// The serial from which the log's book is open.
    log_top: u32,
    loot_page: usize,
    /// The tile of the hero's last blow.
    last_struck: Option<Point>,
    shows_whole_floor: bool,
    entrance: entrance::Entrance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumCount))]
pub enum Screen {
    Title,
    NewGame,
    Play,
    /// The next slot is for the blade.
    Coating,
    /// The next direction is a leap.
    Leaping,
    Pack,
    /// What to do with one slot.
    Slot(u8),
    Vendor,
    Teleport(Point),
    Banish,
    Autopsy,
    Victory,
    Heirloom,
}

/// A long card that scrolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Book {
    Kodex(Tab),
    Log,
    Guide,
}

impl Screens {
    /// On the title of a game in which nothing has happened yet.
    pub fn new_game(seed: Seed, ruleset: Ruleset, kodex: Kodex) -> Self {
        Self::of(Play::new(seed.value(), ruleset, kodex), seed)
    }

    /// On the title, with `play` waiting behind it.
    pub fn of(play: Play, seed: Seed) -> Self {
        Self {
            life: Life::begin(&play),
            has_read_autopsy: false,
            inquest: None,
            is_past_run: false,
            play,
            seed,
            seed_kind: SeedKind::Fresh,
            other_dungeons: Vec::new(),
            leaves_for: None,
            has_begun: false,
            totals: Totals::default(),
            log: Log::default(),
            lessons: Vec::new(),
            refusal: None,
            banner: None,
            screen: Screen::Title,
            book: None,
            menu: Menu::default(),
            scroll: 0,
            log_top: 0,
            loot_page: 0,
            last_struck: None,
            shows_whole_floor: false,
            entrance: entrance::Entrance::Awaited,
            renderer: Renderer::default(),
            is_wizard: false,
        }
    }

    pub fn skip_title(&mut self) {
        if self.has_begun {
            self.resume()
        } else {
            self.begin_run()
        };
    }

    pub fn handle_input(&mut self, input: Input, held: bool) -> Outcome {
        match (self.book, self.screen, Verb::of(input)) {
            _ if self.inquest.is_some() => self.input_in_inquest(input, held),
            (Some(Book::Log), ..) if self.turn_log(input) => Outcome::default(),
            (Some(book), ..) => self.read(book, input),
            (None, Screen::Teleport(at), _) => self.aim(at, input),
            (None, Screen::Play, _) if held => self.keep_walking(input),
            _ if held => Outcome { stop: true, ..Outcome::default() },
            _ if let Some(book) = Book::opened_by(input) => self.open(book),
            (None, Screen::Play, Some((Verb::Wizard, index))) => self.run_wizard_command(index),
            (None, Screen::Play | Screen::Coating | Screen::Leaping, _) => self.input_in_play(input),
            _ => self.input_on_card(input),
        }
    }

    pub fn senses(&self) -> Senses<'_> {
        self.play.senses()
    }

    fn show(&mut self, screen: Screen) -> Outcome {
        (self.screen, self.book, self.menu) = (screen, None, Menu::default());
        Outcome { stop: true, ..Outcome::default() }
    }

    /// Shows the board, or whatever the run must have answered first.
    fn resume(&mut self) -> Outcome {
        let senses = self.senses();
        self.show(match (senses.fate(), senses.question()) {
            (Some(Fate::Won), _) => Screen::Victory,
            (Some(Fate::Died(_)), _) => Screen::Autopsy,
            (None, Some(Question::Trade)) => Screen::Vendor,
            (None, Some(Question::Teleport)) => Screen::Teleport(senses.hero().at),
            (None, Some(Question::Banish)) => Screen::Banish,
            (None, None) => Screen::Play,
        })
    }

    pub fn view(&self) -> View {
        let cursor = match self.screen {
            Screen::Teleport(at) => Some(Cursor { at, is_valid: self.senses().can_teleport_to(at) }),
            _ => None,
        };
        View { cursor, is_whole_floor: self.shows_whole_floor }
    }

    pub fn is_on_title(&self) -> bool {
        matches!(self.screen, Screen::Title | Screen::NewGame)
    }

    /// Whether the board has the keys, and a direction is a plain step.
    pub fn is_walking(&self) -> bool {
        self.screen == Screen::Play && self.book.is_none()
    }
}
