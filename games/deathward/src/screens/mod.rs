//! The game as hosts see it: Input in, a Scene out.
//!
//! Invariant: what a key does never depends on the Kodex. Knowledge changes what is
//! shown and offered, but no row that the cursor visits, and no stop of a walk.

mod acting;
mod cards;
mod caution;
mod deeds;
mod hud;
mod keys;
mod known;
mod log;
mod loot;
mod panels;
mod playing;
mod reading;
mod sound;
mod stored;
#[cfg(test)]
mod tests;
mod totals;
mod verb;

pub use keys::MODES;
pub use stored::{describe_profile, merge_profiles, upgrade};

use crate::art::{self, Cursor, Painter, View};
use crate::content::rulesets::NEWEST_REVISION;
use crate::kodex::{Kodex, Lesson, Tab};
use crate::rules::{Action, Question};
use crate::senses::{Fate, Play, Senses};
use crate::words;
use log::Log;
use stairwell_scene::{
    BadAction, Button, Caution, Dock, Frame, Game, Input, KnownFloor, Legend, Line, Menu, Millis, Mode,
    Ornament, Outcome, Phase, PlayArea, Point, Ruleset, Scene, Seed, SeedKind, Skin, Snapshot, Status,
    Surface, Typeface, Viewport,
};
use totals::Totals;
use verb::Verb;

pub const NAME: &str = "Deathward";
pub const TAGLINE: &str = "the dungeon does not get easier. you get harder to kill.";
pub const CLASSIC: Ruleset = Ruleset {
    id: "classic",
    name: "Classic",
    description: "Twenty floors, and only knowledge carries over.",
    revision: NEWEST_REVISION,
};
const SKIN: Skin = Skin {
    palette: &art::PALETTE,
    typeface: Typeface::Serif,
    ornament: Ornament::Engraved,
    play_area: Some(PlayArea { width: 1728, height: 864, frame: Frame::None, dock: Dock::Below }),
};

#[derive(Clone)]
pub struct Screens {
    play: Play,
    /// Of the game, through all its runs.
    seed: Seed,
    seed_kind: SeedKind,
    /// False while a new run waits behind the title.
    has_begun: bool,
    totals: Totals,
    log: Log,
    /// Of the last Action that was not refused.
    lessons: Vec<Lesson>,
    /// Why the last Action was refused, if it was.
    complaint: Option<&'static str>,
    screen: Screen,
    /// Open in front of the screen.
    book: Option<Book>,
    menu: Menu,
    /// The entry of the book that is scrolled to.
    scroll: usize,
    loot_page: usize,
    shows_whole_floor: bool,
    painter: Painter,
    pub is_wizard: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Screen {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Book {
    Kodex(Tab),
    Log,
    Help,
}

impl Screens {
    /// On the title of a game in which nothing has happened yet.
    pub fn new_game(seed: Seed, kodex: Kodex) -> Self {
        Self::of(Play::new(seed.value(), kodex), seed)
    }

    fn of(play: Play, seed: Seed) -> Self {
        Self {
            play,
            seed,
            seed_kind: SeedKind::Fresh,
            has_begun: false,
            totals: Totals::default(),
            log: Log::default(),
            lessons: Vec::new(),
            complaint: None,
            screen: Screen::Title,
            book: None,
            menu: Menu::default(),
            scroll: 0,
            loot_page: 0,
            shows_whole_floor: false,
            painter: Painter::default(),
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

    pub fn play(&self) -> &Play {
        &self.play
    }

    fn senses(&self) -> Senses<'_> {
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

    fn cursor(&self) -> Option<Cursor> {
        let Screen::Teleport(at) = self.screen else { return None };
        Some(Cursor { at, is_valid: self.senses().can_teleport_to(at) })
    }

    fn view(&self) -> View {
        View { cursor: self.cursor(), is_whole_floor: self.shows_whole_floor }
    }

    fn is_on_title(&self) -> bool {
        matches!(self.screen, Screen::Title | Screen::NewGame)
    }
}

impl Game for Screens {
    fn mode(&self) -> &'static Mode {
        keys::mode(self.screen, self.book)
    }

    fn input(&mut self, input: Input, held: bool) -> Outcome {
        match (self.book, self.screen, Verb::of(input)) {
            (Some(book), ..) => self.read(book, input),
            (None, Screen::Teleport(at), _) => self.aim(at, input),
            (None, Screen::Play, _) if held => self.keep_walking(input),
            _ if held => Outcome { stop: true, ..Outcome::default() },
            (.., Some(Verb::Open(book))) => self.open(book),
            (None, Screen::Play, Some(Verb::Wizard(shortcut))) => self.use_shortcut(shortcut),
            (None, Screen::Play | Screen::Coating | Screen::Leaping, _) => self.input_in_play(input),
            _ => self.input_on_card(input),
        }
    }

    fn caution(&self, input: Input) -> Option<Caution> {
        self.potion_caution(input)
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene { card: self.card(), ..Scene::new(SKIN, NAME) };
        if !self.is_on_title() {
            scene.board = Some(art::board(self.senses(), self.view()));
            (scene.stats, scene.slots, scene.controls) = (self.stats(), self.slots(), self.controls());
            let legend = keys::legend(self.screen, self.book, self.senses().loot().next().is_some());
            (scene.log, scene.legend, scene.panels) = (self.log.newest(), Legend::new(legend), self.panels());
            (scene.monsters, scene.underfoot) =
                (known::monsters(self.senses()), known::underfoot(self.senses()));
        }
        scene
    }

    fn known(&self) -> Option<KnownFloor> {
        (self.screen == Screen::Play && self.book.is_none()).then(|| known::floor(self.senses(), self.view()))
    }

    fn look(&self, at: Point) -> String {
        known::look(self.senses(), at)
    }

    fn log(&self) -> Vec<Line> {
        self.log.lines().collect()
    }

    fn extras(&self) -> Vec<Button> {
        let shortcuts =
            verb::Shortcut::ALL.into_iter().filter(|_| self.is_wizard && self.screen == Screen::Play);
        let wizardry =
            shortcuts.map(|shortcut| Button::new(shortcut.label(), Verb::Wizard(shortcut).input()));
        let title =
            (self.screen == Screen::Play).then(|| Button::new("Suspend to the title", Verb::Close.input()));
        let start_over = (self.screen == Screen::Play && self.senses().has_won())
            .then(|| Button::new("Start over", Verb::StartOver.input()));
        wizardry.chain(start_over).chain(title).filter(|_| self.book.is_none()).collect()
    }

    fn paint(&mut self, to: &mut Surface, room: Viewport, now: Millis) -> Option<Millis> {
        if self.is_on_title() {
            self.painter.paint_title(to, room);
            return None;
        }
        let view = self.view();
        self.painter.paint(self.play.senses(), view, to, room, now)
    }

    fn status(&self) -> Status {
        let senses = self.senses();
        let (run, floor) = (senses.run_number(), senses.floor());
        let fate = match senses.fate() {
            None => String::new(),
            Some(Fate::Won) => "Won".into(),
            Some(Fate::Died(threat)) => format!("Killed by {}", words::killer(threat)),
        };
        let (phase, summary) = match senses.fate() {
            _ if !self.has_begun => (Phase::Before, "At the gate".to_owned()),
            None => (Phase::Running, format!("Floor {floor} of run {run}")),
            Some(Fate::Won) => (Phase::Won, format!("{fate} on run {run}")),
            Some(Fate::Died(_)) => (Phase::Over, format!("{fate} on floor {floor}")),
        };
        Status {
            phase,
            turn: senses.turn(),
            seed: self.seed.clone(),
            ruleset: &CLASSIC,
            revision: senses.revision(),
            life: run,
            summary: summary.into(),
            class: "".into(),
            floor: floor.into(),
            depth: senses.deepest().into(),
            fate: fate.into(),
        }
    }

    fn set_seed_kind(&mut self, kind: SeedKind) {
        self.seed_kind = kind;
    }

    fn digest(&self) -> u64 {
        self.play.digest()
    }

    fn check(&self) -> Result<(), &'static str> {
        self.play.check()
    }

    fn save(&self) -> Snapshot {
        self.snapshot()
    }

    fn apply(&mut self, action: &[u8]) -> Result<(), BadAction> {
        let action = minicbor::decode(action).ok().filter(|action| !matches!(action, Action::Cheat(_)));
        self.act(action.ok_or(BadAction)?).action.map(drop).ok_or(BadAction)
    }
}
