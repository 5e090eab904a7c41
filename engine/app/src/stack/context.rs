//! What all screens share.

use crate::keys::KeySet;
use crate::narrator::Narrator;
use crate::settings::Settings;
use crate::{HostRequest, System};
use stairwell_scene::{Beat, GameFactory, Games, Millis, Seed};
use stairwell_storage::{Clock, Session, Store};

/// Lent to a screen for one call.
pub(crate) struct Context<'a> {
    pub store: &'a mut dyn Store,
    pub settings: &'a mut Settings,
    pub host: &'a mut Host,
    pub output: &'a mut Output,
    /// The game that is open beneath this screen.
    pub session: Option<&'a mut Session>,
}

/// The owner of what a [`Context`] borrows.
pub(crate) struct Shared {
    pub store: Box<dyn Store>,
    pub settings: Settings,
    pub host: Host,
    pub output: Output,
}

/// What the host has told the app. Most of it comes from the [`crate::Launch`].
pub(crate) struct Host {
    pub games: Games,
    pub clock: Clock,
    pub can_quit: bool,
    pub page: Option<String>,
    pub storage_life: crate::StorageLife,
    pub system: System,
    /// It has asked for the board as pixels, which are all that zoom changes.
    pub has_pixels: bool,
    /// The time of the latest Signal.
    pub now: Millis,
    /// For the next game that is opened without a seed.
    pub fresh_seed: Seed,
    /// A seed that was given without a game, until a game is opened.
    pub offered_seed: Option<Seed>,
    /// A key has been pressed outside a field, where even a phone has some.
    pub has_keyboard: bool,
}

/// What screens leave for the app to pass on.
#[derive(Default)]
pub(crate) struct Output {
    pub request: Option<HostRequest>,
    pub sound: Vec<Beat>,
    /// None until a host asks for speech.
    pub narrator: Option<Narrator>,
    pub feedback: Feedback,
}

/// What an input did in a game, for key repeat and the guard.
#[derive(Default)]
pub(crate) struct Feedback {
    pub stops_repeat: bool,
    /// The rules took an Action.
    pub has_acted: bool,
    pub has_used_supply: bool,
    /// A card opened unasked. These keys were in use before it.
    pub surprise: Option<KeySet>,
}

impl Shared {
    pub fn context<'a>(&'a mut self, session: Option<&'a mut Session>) -> Context<'a> {
        let Self { store, settings, host, output } = self;
        Context { store: store.as_mut(), settings, host, output, session }
    }
}

impl Host {
    pub fn reduced_motion(&self, settings: &Settings) -> bool {
        settings.reduced_motion.unwrap_or(self.system.reduces_motion)
    }

    /// Whether hints name keys. If not, they name buttons.
    pub fn names_keys(&self) -> bool {
        !self.system.is_touch || self.has_keyboard
    }

    pub fn high_contrast(&self, settings: &Settings) -> bool {
        settings.high_contrast.unwrap_or(self.system.wants_contrast)
    }
}

impl Context<'_> {
    pub fn open_game(&self) -> Option<&'static dyn GameFactory> {
        Some(self.session.as_ref()?.slot().factory)
    }

    /// Saves the open game, so that the store can be read for its latest turn.
    pub fn save(&mut self) {
        if let Some(session) = &mut self.session {
            session.save(self.store);
        }
    }

    /// Saves the open game, and says whether closing it now would lose turns.
    pub fn would_lose_turns(&mut self) -> bool {
        self.session.as_mut().is_some_and(|session| {
            session.flush(self.store);
            session.loss().is_some()
        })
    }
}
