//! Keeps the second half of a double click, tap or Enter off whatever the first half brought up.
//!
//! The app is not told where a pointer is. So once a press has moved things, any press that
//! follows at once is taken to have landed in the same place.

use crate::keys::{KeySet, Source};
use stairwell_scene::{Card, Choice, Controls, Input, KeyCode, Millis, Point, Scene, Tone};

/// The two halves of a double press are less far apart than this.
const DOUBLE_PRESS: Millis = 350;
/// Presses that go on for this long after a card has given way to the board are meant for the board.
const LONGEST_HAMMERING_ON_A_BOARD: Millis = 1000;
/// A frame that takes this long may keep a second press waiting, which then comes within as long again.
const SLOW_FRAME: Millis = 100;

#[derive(Default)]
pub(crate) struct DoublePress {
    first: Option<First>,
}

/// The last press that was let through.
struct First {
    by: Source,
    input: Option<Input>,
    before: OnScreen,
    /// The rules took an Action for it.
    has_acted: bool,
    has_used_supply: bool,
    at: Millis,
    until: Millis,
}

/// What there is to press, and all else that decides what a press does.
pub(crate) struct OnScreen {
    pub scene: Scene,
    /// Of the stack of screens.
    pub depth: usize,
    pub keys: KeySet,
    /// The floor's number and the hero's tile, while the hero is free to step.
    pub hero: Option<(u16, Point)>,
    pub is_auto_moving: bool,
    /// One of a game's own screens, while it has no run that could be lost.
    pub is_between_runs: bool,
}

impl DoublePress {
    /// Whether to ignore this press. If not, it is the first half of whatever comes next.
    pub fn blocks(&mut self, by: Source, input: Option<Input>, shown: OnScreen, now: Millis) -> bool {
        if let Some(first) = self.first.as_mut().filter(|first| now < first.until)
            && first.is_doubled_by(by, input, &shown)
        {
            // Hammering stays ignored, but a walk can always be stopped.
            if !shown.is_auto_moving {
                first.until = now + DOUBLE_PRESS;
            }
            if shown.hero.is_some() && first.before.scene.card.is_some() && !first.has_used_supply {
                first.until = first.until.min(first.at + LONGEST_HAMMERING_ON_A_BOARD);
            }
            return true;
        }
        self.first = Some(First {
            by,
            input,
            before: shown,
            has_acted: false,
            has_used_supply: false,
            at: now,
            until: now + DOUBLE_PRESS,
        });
        false
    }

    pub fn allow_for_frame(&mut self, began: Millis, ended: Millis) {
        let is_slow = ended >= began + SLOW_FRAME;
        if let Some(first) = self.first.as_mut().filter(|first| is_slow && began < first.at + DOUBLE_PRESS) {
            first.until = first.until.max(ended + SLOW_FRAME);
        }
    }

    pub fn note_action(&mut self, used_supply: bool) {
        if let Some(first) = &mut self.first {
            (first.has_acted, first.has_used_supply) = (true, used_supply);
        }
    }

    /// For when something deliberate has come in between.
    pub fn forget(&mut self) {
        self.first = None;
    }
}

impl First {
    fn is_doubled_by(&self, by: Source, input: Option<Input>, shown: &OnScreen) -> bool {
        match (self.by, by) {
            (Source::Pointer, Source::Pointer) => {
                input.is_some_and(|input| self.is_stray_click(input, shown))
            }
            (Source::Key(first), Source::Key(second)) if first == second => {
                // A key that only opens and closes things, as Escape does, can do no harm.
                let chooses = |input| matches!(input, Some(Input::Confirm | Input::Choose(_)));
                (self.has_acted || chooses(self.input) || chooses(input)) && self.is_stray_key(input, shown)
            }
            // Any key stops a walk that a click began.
            (Source::Pointer, Source::Key(_)) if shown.is_auto_moving => false,
            // A page reports Enter or Space on a focused button as a click.
            (Source::Pointer, Source::Key(second)) => {
                matches!(second.typed, Some(KeyCode::Enter | KeyCode::Space))
                    && self.is_stray_key(input, shown)
            }
            (Source::Key(_), _) => false,
        }
    }

    fn is_stray_key(&self, input: Option<Input>, shown: &OnScreen) -> bool {
        let is_danger = shown.scene.card.as_ref().is_some_and(|card| card.tone == Tone::Danger);
        match input {
            // Enter, Enter, Enter is the quick way from a title into a run.
            _ if shown.is_between_runs && !is_danger => false,
            _ if !self.before.is_same_screen(shown) => true,
            Some(input) if self.input == Some(input) => !self.does_the_same(input, shown),
            _ => false,
        }
    }

    fn is_stray_click(&self, input: Input, shown: &OnScreen) -> bool {
        let (before, Some(first)) = (&self.before, self.input) else { return false };
        match (first, input) {
            // A step is a step, on any floor.
            (Input::Step(_), _) if first == input && before.hero.and(shown.hero).is_some() => false,
            _ if first == input => !before.is_same_screen(shown) || !self.does_the_same(input, shown),
            // A gamepad sends inputs that have no button.
            _ if !before.has_place_for(first) || !shown.has_place_for(input) => false,
            _ if !before.is_same_screen(shown) => true,
            // A finger seldom hits one cell twice.
            (Input::Point(_), Input::Point(_)) => !self.does_the_same(input, shown),
            // Two thumbs, each on a button that has stayed where it was.
            _ => !(before.is_unmoved(first, shown) && before.is_unmoved(input, shown)),
        }
    }

    /// Whether `input` does what it would have done before the first press, on the same screen.
    fn does_the_same(&self, input: Input, shown: &OnScreen) -> bool {
        let (old, new) = (&self.before.scene, &shown.scene);
        match (input, &old.card, &new.card) {
            _ if self.has_used_supply => false,
            (Input::Step(_), ..) => true,
            (Input::Point(cell), ..) => self.points_at_the_same(cell, shown),
            // A setting can be stepped, but a trade is made once.
            (_, Some(old), Some(new)) => !self.has_acted && has_same_rows(old, new, input),
            _ if old.buttons().any(|button| button.input == input) => shown.has_place_for(input),
            _ => has_same_choices(old, new),
        }
    }

    fn points_at_the_same(&self, cell: Point, shown: &OnScreen) -> bool {
        let (old, new) = (&self.before.scene, &shown.scene);
        let Some(((_, from), (_, to))) = self.before.hero.zip(shown.hero) else { return true };
        let is_hero = |scene: &Scene| scene.board.as_ref().is_some_and(|board| board.player == Some(cell));
        // A press on the hero uses whatever is underfoot.
        if is_hero(new) {
            from == to && old.controls == new.controls && has_same_choices(old, new)
        } else {
            from.chebyshev(to) <= 1
        }
    }
}

impl OnScreen {
    fn is_same_screen(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }

    fn identity(&self) -> impl PartialEq + use<'_> {
        let (heading, floor) = (self.scene.card.as_ref().map(|it| &it.heading), self.hero.map(|it| it.0));
        // A game's own screens are not on the stack, so they are told apart by their keys and their card.
        (self.depth, self.keys, &self.scene.title, heading, floor, self.is_auto_moving)
    }

    /// Whether a pointer could send `input` now.
    fn has_place_for(&self, input: Input) -> bool {
        matches!(input, Input::Point(_) | Input::Menu)
            || self.scene.offers().iter().any(|it| it.input == input)
    }

    /// Whether the part of the screen that sends `input` is laid out the same `later`.
    fn is_unmoved(&self, input: Input, later: &Self) -> bool {
        let (old, new) = (&self.scene, &later.scene);
        let group = |scene: &Scene| -> Option<Controls> {
            scene.controls.iter().find(|it| it.buttons().iter().any(|button| button.input == input)).cloned()
        };
        match (input, &new.card) {
            (Input::Point(_) | Input::Menu, _) => true,
            (_, Some(card)) if card.offers().any(|it| it.input == input) => false,
            _ => group(old) == group(new) && (group(new).is_some() || has_same_choices(old, new)),
        }
    }
}

/// In the slots and on the panels.
fn has_same_choices(old: &Scene, new: &Scene) -> bool {
    old.slots == new.slots
        && old.panels.iter().flat_map(Card::choices).eq(new.panels.iter().flat_map(Card::choices))
}

/// The row that `input` takes may read differently, as a switch does.
fn has_same_rows(old: &Card, new: &Card, input: Input) -> bool {
    let is_taken = |row: &Choice| row.input == input || (input == Input::Confirm && row.selected);
    let is_same = |(old, new): (&Choice, &Choice)| {
        is_taken(old) == is_taken(new) && (is_taken(new) || old.label == new.label)
    };
    old.choices().count() == new.choices().count() && old.choices().zip(new.choices()).all(is_same)
}
