//! The whole program as a host sees it: Signals in, a Scene out.

mod deeds;
mod dressing;
mod files;
mod help;
mod history;
mod playing;
mod preferences;
mod rebinding;
mod routing;
mod sharing;
mod showing;
mod telling;
mod watching;

pub(crate) use {
    files::FileDeed, history::HistoryDeed, preferences::SettingsDeed, sharing::ShareDeed, watching::WatchDeed,
};

use crate::dialog::{Deed, Dialog};
use crate::guide::Guide;
use crate::keys::{Echo, Guard, Walk};
use crate::narrator::Narrator;
use crate::picker::Picker;
use crate::replay::{Playback, Viewer};
use crate::settings::Settings;
use crate::{Clock, Favour, Session, Store, System, Wanted};
use stairwell_scene::{Beat, Game, Millis, Seed, Status, Text, Title};

pub struct App {
    store: Box<dyn Store>,
    screen: Screen,
    bookmark: Option<watching::Bookmark>,
    /// In front of the screen, and taking its input.
    dialog: Option<Dialog>,
    fresh_seed: Seed,
    /// A seed that was given without a game, until a game is picked.
    offered_seed: Option<Seed>,
    can_quit: bool,
    clock: Clock,
    page: Option<String>,
    walk: Walk,
    guard: Guard,
    echo: Echo,
    repaint_at: Option<Millis>,
    /// How far the painter's clock has been wound on, to skip what would move.
    skipped: Millis,
    cue: Vec<Beat>,
    favour: Option<Favour>,
    settings: Settings,
    system: System,
    /// The open game has no save, and its first run has had no input.
    is_newcomer: bool,
    guide: Guide,
    errand_due: Option<Millis>,
    /// None until a host listens.
    narrator: Option<Narrator>,
    /// What the last input brought into view, which only a listener needs telling.
    sighted: Option<Text>,
}

enum Screen {
    Picker(Picker),
    /// This waits for the game's files, which are or may be open elsewhere.
    Claiming(Deed),
    Playing(Session),
    Watching(Box<Viewer>),
    /// Nothing is open, and the host should end.
    Finished,
}

#[derive(Default)]
pub struct Launch {
    /// Without one, the picker opens.
    pub game: Option<&'static dyn Title>,
    pub seed: Option<Seed>,
    /// Any number that differs from start to start.
    pub entropy: u64,
    /// Whether the host can end, as a window can and a page cannot.
    pub can_quit: bool,
    pub clock: Clock,
    /// A page's own address, without its query. A page shares seeds as links, and files by [`Favour`]s.
    pub page: Option<String>,
    /// What was wrong with the way the program was started, to be shown first.
    pub problem: Option<String>,
}

/// What a start must ask for to come back to this screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    pub game: Option<&'static str>,
    pub seed: Option<Seed>,
}

impl App {
    pub fn new(store: Box<dyn Store>, launch: Launch) -> Self {
        let mut app = Self::showing(Screen::Finished, store, &launch);
        app.offered_seed = launch.seed.clone();
        match launch.game.filter(|_| launch.problem.is_none()) {
            Some(title) => app.open(title, launch.seed.map_or(Wanted::Latest, Wanted::Seed)),
            None => app.show_picker(),
        }
        if let Some(problem) = launch.problem {
            app.complain(&problem);
        }
        app.with_stored_settings()
    }

    /// Starts in a game that is already open in `store`, with the notice that opening it gave.
    pub fn playing(store: Box<dyn Store>, session: Session, notice: Option<String>, launch: &Launch) -> Self {
        let mut app = Self::showing(Screen::Finished, store, launch);
        app.enter(session, notice);
        app.with_stored_settings()
    }

    pub fn watching(store: Box<dyn Store>, playback: Playback, launch: &Launch) -> Self {
        Self::showing(Screen::Watching(Box::new(Viewer::new(playback))), store, launch).with_stored_settings()
    }

    fn showing(screen: Screen, store: Box<dyn Store>, launch: &Launch) -> Self {
        let (walk, guard) = Default::default();
        Self {
            store,
            screen,
            bookmark: None,
            dialog: None,
            fresh_seed: Seed::fresh(launch.entropy),
            offered_seed: None,
            can_quit: launch.can_quit,
            clock: launch.clock,
            page: launch.page.clone(),
            walk,
            guard,
            echo: Echo::default(),
            repaint_at: None,
            skipped: 0,
            cue: Vec::new(),
            favour: None,
            settings: Settings::default(),
            system: System::default(),
            is_newcomer: false,
            guide: Guide::default(),
            errand_due: None,
            narrator: None,
            sighted: None,
        }
    }

    /// The latest cue, once. It cuts short any that is still sounding.
    pub fn take_cue(&mut self) -> Vec<Beat> {
        let mut cue = std::mem::take(&mut self.cue);
        cue.iter_mut().filter(|_| self.volume() == 0).for_each(|beat| beat.hertz = 0);
        cue
    }

    /// What the host must do for the last press, once.
    pub fn take_favour(&mut self) -> Option<Favour> {
        self.favour.take()
    }

    /// Tells the player of something that the host could not do.
    pub fn complain(&mut self, problem: &str) {
        self.dialog = Some(Dialog::trouble("That did not work", problem).option("Continue", Deed::Dismiss));
    }

    pub fn set_system(&mut self, system: System) {
        self.system = system;
    }

    /// When the host must send a [`crate::Signal::Tick`]. Until then, or for ever, it may sleep.
    pub fn wake_at(&self) -> Option<Millis> {
        let playback = match &self.screen {
            Screen::Watching(viewer) if self.dialog.is_none() => viewer.wake_at(),
            _ => None,
        };
        [self.walk.wake_at(), self.echo.wake_at(), self.errand_due, self.repaint_at, playback]
            .into_iter()
            .flatten()
            .min()
    }

    /// Stores what is unsaved; hosts call this after drawing. True if a warning came or went.
    pub fn save(&mut self) -> bool {
        let Screen::Playing(session) = &mut self.screen else { return false };
        let before = session.warning();
        session.save(self.store.as_mut());
        session.warning() != before
    }

    /// Saves, and lets others open the game. Returns the warning, if saving failed.
    pub fn close(&mut self) -> Option<String> {
        self.stop_watching();
        (self.dialog, self.repaint_at, self.errand_due, self.guide) = Default::default();
        self.walk.stop();
        match std::mem::replace(&mut self.screen, Screen::Finished) {
            Screen::Playing(session) => session.close(self.store.as_mut()),
            _ => None,
        }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.screen, Screen::Finished)
    }

    pub fn address(&self) -> Address {
        let (title, seed) = match self.bookmark.as_ref().map_or(&self.screen, |bookmark| &bookmark.screen) {
            Screen::Playing(session) => (session.slot().title, session.slot().seed.clone()),
            Screen::Claiming(Deed::Open(title, Wanted::Seed(seed))) => (*title, Some(seed.clone())),
            Screen::Claiming(Deed::Open(title, _)) => (*title, None),
            _ => return Address { game: None, seed: self.offered_seed.clone() },
        };
        Address { game: Some(title.about().id), seed }
    }

    pub fn status(&self) -> Option<Status> {
        self.game().map(Game::status)
    }

    pub fn digest(&self) -> Option<u64> {
        self.game().map(Game::digest)
    }

    fn game(&self) -> Option<&dyn Game> {
        match &self.screen {
            Screen::Playing(session) => Some(session.game()),
            Screen::Watching(viewer) => Some(viewer.game()),
            _ => None,
        }
    }
}
