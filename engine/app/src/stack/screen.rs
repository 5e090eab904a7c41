//! What a screen is, and how it asks for another.

use super::{Context, backdrop};
use crate::Address;
use crate::keys::KeySet;
use crate::settings::Settings;
use stairwell_scene::{Card, Game, Input, Millis, Scene, Surface, Viewport};
use stairwell_storage::{Session, Store};
use std::any::Any;

/// Only the top screen gets input and ticks. By default it is an overlay: a card over the screen beneath.
pub(crate) trait Screen: Any {
    fn keys(&self) -> KeySet;

    /// `held` marks the repeat of a key that is still down.
    fn input(&mut self, input: Input, held: bool, cx: &mut Context) -> Transition;

    fn card(&self) -> Option<Card> {
        None
    }

    /// Called each time that it comes to the top, so that it can read its data again.
    fn shown(&mut self, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// For [`crate::Signal::Back`].
    fn back(&mut self, _cx: &mut Context) -> Transition {
        Transition::Pop
    }

    /// Receives a [`Transition::Answer`] to a question that it pushed.
    fn answer(&mut self, _answer: Input, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Called at [`Screen::wake_at`], or at every tick while it [`Screen::awaits_store`].
    fn tick(&mut self, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    fn wake_at(&self) -> Option<Millis> {
        None
    }

    fn awaits_store(&self) -> bool {
        false
    }

    /// Whether it hides the screens beneath it, and so has the Scene and the board.
    fn is_full_screen(&self) -> bool {
        false
    }

    /// `is_covered` says that an overlay is in front of it.
    fn scene(&self, _settings: &Settings, _is_covered: bool) -> Scene {
        backdrop::scene()
    }

    /// As [`Game::paint`].
    fn paint(&mut self, _to: &mut Surface, _viewport: Viewport, _now: Millis) -> Option<Millis> {
        None
    }

    /// Whether its board heeds [`Viewport::framing`].
    fn can_zoom(&self) -> bool {
        false
    }

    /// Moves the map so many steps closer. Called only if it [`Screen::can_zoom`].
    fn zoom(&mut self, _steps: i8, _cx: &mut Context) {}

    fn game(&self) -> Option<&dyn Game> {
        None
    }

    /// The screens above it get this as [`Context::session`].
    fn session(&mut self) -> Option<&mut Session> {
        None
    }

    fn address(&self) -> Option<Address> {
        None
    }

    /// Called as it leaves the stack. Returns a warning if something could not be saved.
    fn close(self: Box<Self>, _store: &mut dyn Store) -> Option<String> {
        None
    }
}

#[must_use]
pub(crate) enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    Pop,
    Replace(Box<dyn Screen>),
    /// Pops every overlay, and gives the input, if any, to the screen beneath them.
    Resume(Option<Input>),
    /// Pops every overlay, and calls [`Screen::answer`] on the screen beneath them.
    Answer(Input),
    /// Pops all but the bottom screen, without asking about a game that cannot be saved.
    PopAll,
    Quit,
    Then(Box<Transition>, NextStep),
}

type NextStep = Box<dyn FnOnce(&mut Context) -> Transition>;

impl Transition {
    pub fn push(screen: impl Screen) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen) -> Self {
        Self::Replace(Box::new(screen))
    }

    /// Runs `next` on the stack that this leaves. No screen is shown in between.
    pub fn then(self, next: impl FnOnce(&mut Context) -> Self + 'static) -> Self {
        Self::Then(Box::new(self), Box::new(next))
    }
}
