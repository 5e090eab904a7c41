//! The whole program as a host sees it: Signals in, a Scene out.

mod deeds;
mod dressing;
mod files;
mod help;
mod history;
mod leaving;
mod playing;
mod preferences;
mod rebinding;
mod routing;
mod saves;
mod sharing;
mod showing;
mod telling;
mod watching;

pub(crate) use {
    files::FileDeed, history::HistoryDeed, preferences::SettingsDeed, saves::SavesAction, saves::save_name,
    sharing::ShareDeed, watching::WatchDeed,
};

use crate::auto_mover::AutoMover;
use crate::dialog::{Deed, Destination, Dialog};
use crate::invitation::ruleset_to_name;
use crate::keys::{Echo, Guard, Walk};
use crate::narrator::Narrator;
use crate::picker::Picker;
use crate::replay::Viewer;
use crate::settings::Settings;
use crate::{Clock, HostRequest, Playback, Session, Store, System, Wanted};
use stairwell_scene::{Beat, Game, GameFactory, Millis, Ruleset, Seed, Status, Text};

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
    request: Option<HostRequest>,
    settings: Settings,
    system: System,
    /// The open game has no save, and its first run has had no input.
    is_newcomer: bool,
    auto_mover: AutoMover,
    auto_move_due: Option<Millis>,
    /// None until a host listens.
    narrator: Option<Narrator>,
    /// What the last input brought into view, which only a listener needs telling.
    sighted: Option<Text>,
}

enum Screen {
    Picker(Box<Picker>),
    /// This waits for the game's files, which are or may be open elsewhere.
    Claiming(Deed),
    Playing(Box<Session>),
    Watching(Box<Viewer>),
    /// Nothing is open, and the host should end.
    Finished,
}

pub struct Launch {
    pub games: stairwell_scene::Games,
    /// Without one, the picker opens.
    pub game: Option<&'static dyn GameFactory>,
    pub seed: Option<Seed>,
    pub ruleset: Option<&'static Ruleset>,
    /// Any number that differs from start to start.
    pub entropy: u64,
    /// Whether the host can end, as a window can and a page cannot.
    pub can_quit: bool,
    pub clock: Clock,
    /// A page's own address, without its query. A page shares seeds as links, and files by [`HostRequest`]s.
    pub page: Option<String>,
    /// What was wrong with the way the program was started, to be shown first.
    pub problem: Option<String>,
}

impl Launch {
    pub fn new(games: stairwell_scene::Games) -> Self {
        let clock = Clock::default();
        Self {
            games,
            game: None,
            seed: None,
            ruleset: None,
            entropy: 0,
            can_quit: false,
            clock,
            page: None,
            problem: None,
        }
    }
}

/// What a start must ask for to come back to this screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    pub game: Option<&'static str>,
    pub seed: Option<Seed>,
    pub ruleset: Option<&'static str>,
}

impl App {
    pub fn new(store: Box<dyn Store>, launch: Launch) -> Self {
        let mut app = Self::showing(Screen::Finished, store, &launch);
        app.offered_seed = launch.seed.clone();
        match launch.game.filter(|_| launch.problem.is_none()) {
            Some(title) => {
                let wanted = launch.seed.map_or(Wanted::Own, Wanted::Seed);
                app.open(Destination { title, wanted, ruleset: launch.ruleset });
            }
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
            request: None,
            settings: Settings::default(),
            system: System::default(),
            is_newcomer: false,
            auto_mover: AutoMover::default(),
            auto_move_due: None,
            narrator: None,
            sighted: None,
        }
    }

    /// The latest cue, once. It cuts short any that is still sounding.
    pub fn take_sound(&mut self) -> Vec<Beat> {
        let mut cue = std::mem::take(&mut self.cue);
        cue.iter_mut().filter(|_| self.volume() == 0).for_each(|beat| beat.hertz = 0);
        cue
    }

    /// What the host must do for the last press, once.
    pub fn take_host_request(&mut self) -> Option<HostRequest> {
        self.request.take()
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
        [self.walk.wake_at(), self.echo.wake_at(), self.auto_move_due, self.repaint_at, playback]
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
        (self.dialog, self.repaint_at, self.auto_move_due, self.auto_mover) = Default::default();
        self.walk.stop();
        match std::mem::replace(&mut self.screen, Screen::Finished) {
            Screen::Playing(session) => session.close(self.store.as_mut()),
            _ => None,
        }
    }

    /// Whether [`crate::Signal::Back`] has anywhere to go.
    pub fn can_go_back(&self) -> bool {
        self.dialog.is_some() || !matches!(self.screen, Screen::Picker(_) | Screen::Finished)
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.screen, Screen::Finished)
    }

    pub fn address(&self) -> Address {
        let (title, seed, ruleset) = match self.bookmark.as_ref().map_or(&self.screen, |it| &it.screen) {
            Screen::Playing(session) => (session.slot().title, session.chosen_seed(), session.ruleset()),
            Screen::Claiming(Deed::Open(Destination { title, wanted, ruleset })) => match wanted {
                Wanted::Seed(seed) => (*title, Some(seed.clone()), *ruleset),
                Wanted::Slot(slot) => (*title, slot.seed().map(Seed::from), None),
                Wanted::Own | Wanted::Latest => (*title, None, None),
            },
            _ => return Address { seed: self.offered_seed.clone(), ..Address::default() },
        };
        let ruleset = ruleset_to_name(title.info(), ruleset).filter(|_| seed.is_some());
        Address { game: Some(title.info().id), seed, ruleset }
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
