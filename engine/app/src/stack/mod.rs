//! The stack of screens.
//!
//! Invariant: the bottom screen is never popped, and a screen is told when it comes to the top, so
//! going back always lands on a screen with current data.

pub(crate) mod backdrop;
mod context;
mod screen;

pub(crate) use context::{Context, Feedback, Host, Output, Shared};
pub(crate) use screen::{Screen, Transition};

use crate::Address;
use crate::keys::KeySet;
use stairwell_scene::Input;
use stairwell_storage::{Session, Store};
use std::any::Any;

pub(crate) struct Stack {
    /// Bottom first, and never empty.
    screens: Vec<Box<dyn Screen>>,
}

impl Stack {
    pub fn new(bottom: impl Screen) -> Self {
        Self { screens: vec![Box::new(bottom)] }
    }

    /// Calls the top screen, and makes the transition that it returns. Says whether there was one.
    pub fn update(
        &mut self,
        shared: &mut Shared,
        call: impl FnOnce(&mut dyn Screen, &mut Context) -> Transition,
    ) -> bool {
        let mut transition = self.call_top(shared, call);
        let has_changed = !matches!(transition, Transition::Stay);
        while !matches!(transition, Transition::Stay) {
            self.apply(transition, shared);
            transition = self.call_top(shared, |screen, cx| screen.shown(cx));
        }
        has_changed
    }

    /// Closes every screen for good. Returns a warning if something could not be saved.
    pub fn close(&mut self, store: &mut dyn Store) -> Option<String> {
        let warning = self.truncate(0, store);
        self.screens.push(Box::new(Closed));
        warning
    }

    pub fn is_closed(&self) -> bool {
        (self.screens[0].as_ref() as &dyn Any).is::<Closed>()
    }

    pub fn depth(&self) -> usize {
        self.screens.len()
    }

    pub fn top(&self) -> &dyn Screen {
        self.screens[self.depth() - 1].as_ref()
    }

    pub fn top_as<S: Screen>(&self) -> Option<&S> {
        (self.top() as &dyn Any).downcast_ref()
    }

    pub fn top_as_mut<S: Screen>(&mut self) -> Option<&mut S> {
        (self.screens.last_mut()?.as_mut() as &mut dyn Any).downcast_mut()
    }

    /// The screen that any overlays are shown over.
    pub fn base(&self) -> &dyn Screen {
        self.screens[self.base_index()].as_ref()
    }

    pub fn base_mut(&mut self) -> &mut dyn Screen {
        let index = self.base_index();
        self.screens[index].as_mut()
    }

    pub fn base_as<S: Screen>(&self) -> Option<&S> {
        (self.base() as &dyn Any).downcast_ref()
    }

    pub fn base_as_mut<S: Screen>(&mut self) -> Option<&mut S> {
        (self.base_mut() as &mut dyn Any).downcast_mut()
    }

    pub fn has_overlay(&self) -> bool {
        self.base_index() + 1 < self.depth()
    }

    pub fn session(&mut self) -> Option<&mut Session> {
        session_among(&mut self.screens)
    }

    pub fn address(&self) -> Option<Address> {
        self.screens.iter().find_map(|screen| screen.address())
    }

    pub fn base_index(&self) -> usize {
        self.screens.iter().rposition(|screen| screen.is_full_screen()).unwrap_or(0)
    }

    fn call_top(
        &mut self,
        shared: &mut Shared,
        call: impl FnOnce(&mut dyn Screen, &mut Context) -> Transition,
    ) -> Transition {
        let (top, beneath) = self.screens.split_last_mut().expect("the stack is never empty");
        call(top.as_mut(), &mut shared.context(session_among(beneath)))
    }

    fn apply(&mut self, transition: Transition, shared: &mut Shared) {
        let store = shared.store.as_mut();
        match transition {
            Transition::Stay => {}
            Transition::Push(screen) => self.screens.push(screen),
            Transition::Pop => _ = self.truncate((self.depth() - 1).max(1), store),
            Transition::Replace(screen) => {
                self.apply(Transition::Pop, shared);
                self.screens.push(screen);
            }
            Transition::Resume(input) => self.pop_overlays(shared, |screen, cx| {
                input.map_or(Transition::Stay, |input| screen.input(input, false, cx))
            }),
            Transition::Answer(answer) => self.pop_overlays(shared, |screen, cx| screen.answer(answer, cx)),
            Transition::PopAll => _ = self.truncate(1, store),
            Transition::Quit => _ = self.close(store),
            Transition::Then(first, next) => {
                self.apply(*first, shared);
                let next = next(&mut shared.context(self.session()));
                self.apply(next, shared);
            }
        }
    }

    fn pop_overlays(
        &mut self,
        shared: &mut Shared,
        call: impl FnOnce(&mut dyn Screen, &mut Context) -> Transition,
    ) {
        self.truncate(self.base_index() + 1, shared.store.as_mut());
        let next = self.call_top(shared, call);
        self.apply(next, shared);
    }

    fn truncate(&mut self, depth: usize, store: &mut dyn Store) -> Option<String> {
        self.screens.drain(depth..).fold(None, |warning, screen| screen.close(store).or(warning))
    }
}

fn session_among(screens: &mut [Box<dyn Screen>]) -> Option<&mut Session> {
    screens.iter_mut().find_map(|screen| screen.session())
}

/// All that is left once the program should end.
struct Closed;

impl Screen for Closed {
    fn keys(&self) -> KeySet {
        KeySet::MENU
    }

    fn input(&mut self, _: Input, _: bool, _: &mut Context) -> Transition {
        Transition::Stay
    }
}
