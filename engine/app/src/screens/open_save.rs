//! Opening a save, whose game may be in use elsewhere.

use super::dialog::MenuAction;
use super::leaving::leave;
use super::{Dialog, Play};
use crate::Address;
use crate::keys::KeySet;
use crate::stack::{Context, Screen, Transition};
use stairwell_scene::{Card, GameFactory, Input, Ruleset, Seed};
use stairwell_storage::{OpenError, Request, Session, Slot, Wanted};

/// A save to open.
#[derive(Clone)]
pub(crate) struct Destination {
    pub game: &'static dyn GameFactory,
    pub wanted: Wanted,
    pub ruleset: Option<&'static Ruleset>,
    pub skip_title: bool,
}

impl Destination {
    pub fn new(game: &'static dyn GameFactory, wanted: Wanted) -> Self {
        Self { game, wanted, ruleset: None, skip_title: false }
    }

    pub fn of_slot(slot: Slot) -> Self {
        Self::new(slot.factory, Wanted::Slot(slot))
    }

    /// Leaves the open game, if any, for this one.
    pub fn open(self, cx: &mut Context) -> Transition {
        leave(cx, move |_| Transition::push(OpenSave::new(self.clone())))
    }

    pub(super) fn action(self) -> impl MenuAction {
        move |cx: &mut Context| self.clone().open(cx)
    }
}

/// Waits for the store's claim on the game, and then gives way to [`Play`] or shows the error.
pub(crate) struct OpenSave {
    destination: Destination,
    error: Option<Dialog>,
}

impl OpenSave {
    pub fn new(destination: Destination) -> Self {
        Self { destination, error: None }
    }
}

impl Screen for OpenSave {
    fn keys(&self) -> KeySet {
        KeySet::MENU
    }

    fn input(&mut self, input: Input, held: bool, cx: &mut Context) -> Transition {
        match &mut self.error {
            Some(error) => error.input(input, held, cx),
            None if input == Input::Menu => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn card(&self) -> Option<Card> {
        self.error.as_ref()?.card()
    }

    fn shown(&mut self, cx: &mut Context) -> Transition {
        if self.awaits_store() { self.tick(cx) } else { Transition::Stay }
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        let Destination { game, wanted, ruleset, skip_title } = self.destination.clone();
        let request = Request {
            wanted,
            ruleset,
            skip_title,
            ..Request::new(game, cx.host.fresh_seed.clone(), cx.host.clock)
        };
        match Session::open(cx.store, &request) {
            Ok((session, notice)) => return Transition::Pop.then(|cx| Play::start(session, notice, cx)),
            Err(OpenError::Pending) => {}
            Err(error) => {
                let dialog = Dialog::warning("The game cannot be opened", error.to_string());
                let dialog = dialog.option("Try again", self.destination.clone().action());
                self.error = Some(dialog.close_with("Games"));
            }
        }
        Transition::Stay
    }

    fn awaits_store(&self) -> bool {
        self.error.is_none()
    }

    fn address(&self) -> Option<Address> {
        let Destination { game, wanted, ruleset, .. } = &self.destination;
        let (seed, ruleset) = match wanted {
            Wanted::Seed(seed) => (Some(seed.clone()), *ruleset),
            Wanted::Slot(slot) => (slot.seed().map(Seed::from), slot.ruleset()),
            Wanted::Challenge(challenge) => {
                return Some(Address { challenge: Some(challenge.code().into()), ..Address::default() });
            }
            Wanted::Own | Wanted::Latest => (None, *ruleset),
        };
        Some(Address::of(*game, seed, ruleset))
    }
}
