//! The whole program as a host sees it: Signals in, a Scene out.

mod apply_settings;
mod guard;
mod input;
mod long_press;
mod speech;
mod typed_keys;
mod view;

use crate::keys::{Guard, KeyCache, KeyRepeat, RepeatDetector};
use crate::screens::replay::{Exit, Viewer};
use crate::screens::{
    Destination, Dialog, OpenSave, Play, Progress, challenge, files, leaving, picker, safekeeping, settings,
};
use crate::stack::{Context, Host, Output, Screen, Shared, Stack, Transition};
use crate::{Address, HostRequest, Launch, System};
use stairwell_scene::{Beat, Game, Millis, Seed, Status, Tone, Voice};
use stairwell_storage::{Challenge, ChallengeError, Playback, Session, Store, Wanted};

pub struct App {
    stack: Stack,
    shared: Shared,
    key_cache: KeyCache,
    repeat: KeyRepeat,
    repeat_detector: RepeatDetector,
    undecided: Option<long_press::Undecided>,
    guard: Guard,
    view: view::ViewState,
}

impl App {
    pub fn new(store: Box<dyn Store>, launch: Launch) -> Self {
        let first = match (&launch.problem, launch.game) {
            (Some(problem), _) => complaint(problem),
            (None, Some(game)) => {
                let wanted = launch.seed.clone().map_or(Wanted::Own, Wanted::Seed);
                Transition::push(OpenSave::new(Destination {
                    ruleset: launch.ruleset,
                    ..Destination::new(game, wanted)
                }))
            }
            // The picker reads the store only once a transition leaves it on top.
            (None, None) if launch.offers_restoring => Transition::PopAll.then(safekeeping::offer_restoring),
            (None, None) => Transition::PopAll,
        };
        Self::start(store, &launch, |_| first)
    }

    /// Starts in a game that is already open in `store`, with the notice that opening it gave.
    pub fn playing(store: Box<dyn Store>, session: Session, notice: Option<String>, launch: &Launch) -> Self {
        Self::start(store, launch, |cx| Play::start(session, notice, cx))
    }

    pub fn watching(store: Box<dyn Store>, playback: Playback, launch: &Launch) -> Self {
        Self::start(store, launch, |_| Transition::push(Viewer::new(playback, Exit::Quit)))
    }

    fn start(store: Box<dyn Store>, launch: &Launch, first: impl FnOnce(&mut Context) -> Transition) -> Self {
        let host = Host {
            games: launch.games,
            clock: launch.clock,
            can_quit: launch.can_quit,
            page: launch.page.clone(),
            storage_life: launch.storage_life,
            system: System::default(),
            has_pixels: false,
            now: 0,
            fresh_seed: Seed::fresh(launch.entropy),
            offered_seed: launch.seed.clone(),
            has_keyboard: false,
        };
        let mut app = Self {
            stack: Stack::new(Dialog::live(picker::dialog)),
            shared: Shared { store, settings: Default::default(), host, output: Output::default() },
            key_cache: KeyCache::default(),
            repeat: KeyRepeat::default(),
            repeat_detector: RepeatDetector::default(),
            undecided: None,
            guard: Guard::default(),
            view: Default::default(),
        };
        app.stack.update(&mut app.shared, |_, cx| first(cx));
        app.stack.update(&mut app.shared, |_, cx| settings::load(cx));
        app
    }

    /// The latest sound, once. At no volume it only vibrates.
    pub fn take_sound(&mut self) -> Vec<Beat> {
        let mut sound = std::mem::take(&mut self.shared.output.sound);
        sound.iter_mut().filter(|_| self.volume() == 0).for_each(|beat| beat.voice = Voice::Silent);
        sound
    }

    /// From 0 to 100.
    pub fn volume(&self) -> u8 {
        self.shared.settings.volume
    }

    /// Takes the pending request for the host, such as a download or a copy.
    pub fn take_host_request(&mut self) -> Option<HostRequest> {
        self.shared.output.request.take()
    }

    /// Takes a save, a backup, a replay or a challenge that the player picked or dropped.
    pub fn take_file(&mut self, bytes: &[u8]) {
        let bytes = bytes.to_vec();
        self.interrupt(move |cx| files::open_file(cx, &bytes));
    }

    /// Takes a challenge that the program was started with or sent to.
    pub fn take_challenge(&mut self, read: Result<Challenge, ChallengeError>) {
        self.interrupt(move |_| challenge::open(read));
    }

    /// Whether the open card has something left to work out, which it does a little at each Tick.
    pub fn is_working(&self) -> bool {
        self.stack.top_as::<Progress>().is_some()
            || self.stack.top_as::<Dialog>().is_some_and(|dialog| dialog.wake_at().is_some())
    }

    /// Tells the player of something that the host could not do.
    pub fn complain(&mut self, problem: &str) {
        let complaint = complaint(problem);
        self.interrupt(|_| complaint);
    }

    pub fn set_system(&mut self, system: System) {
        self.shared.host.system = system;
    }

    /// When the host must send a [`crate::Signal::Tick`]. Until then, or for ever, it may sleep.
    pub fn wake_at(&self) -> Option<Millis> {
        self.update_at().into_iter().chain(self.repaint_at()).min()
    }

    /// The part of [`App::wake_at`] that only moves pixels, which a host may leave to its display's frames.
    pub fn repaint_at(&self) -> Option<Millis> {
        self.view.repaint_at
    }

    /// The rest of [`App::wake_at`]: held keys, auto-move and replays.
    pub fn update_at(&self) -> Option<Millis> {
        let keys = self.repeat.wake_at().into_iter().chain(self.repeat_detector.wake_at());
        let long_press = self.undecided.and_then(long_press::Undecided::wake_at);
        keys.chain(long_press).chain(self.stack.top().wake_at()).min()
    }

    /// Stores what is unsaved; hosts call this with each frame. True if a warning came or went.
    pub fn save(&mut self) -> bool {
        let Some(session) = self.stack.session() else { return false };
        let before = session.warning();
        session.save(self.shared.store.as_mut());
        session.warning() != before
    }

    /// Saves, and says whether closing now would lose turns.
    pub fn would_lose_turns(&mut self) -> bool {
        self.shared.context(self.stack.session()).would_lose_turns()
    }

    /// Whether the host may end now, as when its window is closed. If that would lose turns, the player
    /// is asked first, and only a second request is granted.
    pub fn request_quit(&mut self) -> bool {
        let has_asked = self.stack.top_as::<Dialog>().is_some_and(|dialog| dialog.warns_of_loss);
        let may_quit = has_asked || !self.would_lose_turns();
        if !may_quit {
            self.interrupt(|_| leaving::ask(|_| Transition::Quit));
        }
        may_quit
    }

    /// Saves, and lets others open the game. Returns the warning, if saving failed.
    pub fn close(&mut self) -> Option<String> {
        self.repeat.stop();
        (self.undecided, self.view) = Default::default();
        self.stack.close(self.shared.store.as_mut())
    }

    /// Whether [`crate::Signal::Back`] has anywhere to go, as it has everywhere but on the picker.
    pub fn can_go_back(&self) -> bool {
        self.stack.depth() > 1
    }

    pub fn is_finished(&self) -> bool {
        self.stack.is_closed()
    }

    pub fn address(&self) -> Address {
        let on_picker = || Address { seed: self.shared.host.offered_seed.clone(), ..Address::default() };
        self.stack.address().unwrap_or_else(on_picker)
    }

    pub fn status(&self) -> Option<Status> {
        self.stack.base().game().map(Game::status)
    }

    pub fn digest(&self) -> Option<u64> {
        self.stack.base().game().map(Game::digest)
    }

    /// Calls the top screen, and passes on what came of it. Says whether the stack changed.
    fn update(&mut self, call: impl FnOnce(&mut dyn Screen, &mut Context) -> Transition) -> bool {
        let has_changed = self.stack.update(&mut self.shared, call);
        let feedback = std::mem::take(&mut self.shared.output.feedback);
        self.undecided.take_if(|_| has_changed);
        if has_changed || feedback.stops_repeat {
            self.repeat.stop();
        }
        self.inform_guard(&feedback);
        self.view.forget_board();
        has_changed
    }

    /// Opens a screen that no press asked for. It replaces a question or a wait, which it may make out of date.
    fn interrupt(&mut self, open: impl FnOnce(&mut Context) -> Transition + 'static) {
        self.stop_auto_move();
        self.update(|top, _| {
            let is_replaced = top.awaits_store() || top.card().is_some_and(|card| card.tone == Tone::Danger);
            if is_replaced { Transition::Pop } else { Transition::Stay }.then(open)
        });
    }
}

fn complaint(problem: &str) -> Transition {
    Transition::push(Dialog::warning("That did not work", problem.to_owned()).close_with("Continue"))
}
