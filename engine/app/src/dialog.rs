//! The app's own cards: the picker, the menu and messages.

use crate::{Wanted, storage::Slot};
use stairwell_scene::{Binding, Card, Choice, Input, Key, Menu, Mode, Text, Title, Tone};

pub(crate) struct Dialog {
    card: Card,
    options: Vec<(Choice, Deed)>,
    menu: Menu,
}

/// What choosing an option does.
#[derive(Clone)]
pub(crate) enum Deed {
    Dismiss,
    Open(&'static dyn Title, Wanted),
    /// One of the open game's own inputs.
    Play(Input),
    SetRunAside(Slot),
    Rewind,
    Picker,
    Quit,
}

impl Dialog {
    pub const KEYS: Mode = Mode {
        name: "menu",
        groups: &[Binding::STEPS, &[Binding::new("confirm", Input::Confirm, &[Key::ENTER, Key::SPACE])]],
    };

    pub fn new(card: Card) -> Self {
        Self { card, options: Vec::new(), menu: Menu::default() }
    }

    /// Bad news, as a sentence.
    pub fn trouble(heading: &'static str, message: &str) -> Self {
        Self::new(Card::new(heading).toned(Tone::Danger).text(message.to_owned()))
    }

    pub fn option(self, label: impl Into<Text>, deed: Deed) -> Self {
        self.option_with(label, deed, |choice| choice)
    }

    pub fn option_with(
        mut self,
        label: impl Into<Text>,
        deed: Deed,
        dress: impl FnOnce(Choice) -> Choice,
    ) -> Self {
        self.options.push((dress(Menu::choice(self.options.len(), label)), deed));
        self
    }

    pub fn option_if(self, offered: bool, label: impl Into<Text>, deed: Deed) -> Self {
        if offered { self.option(label, deed) } else { self }
    }

    pub fn input(&mut self, input: Input) -> Option<Deed> {
        self.menu.input(input, self.options.len()).map(|row| self.options[row].1.clone())
    }

    pub fn card(&self) -> Card {
        self.card.clone().with(self.menu.block(self.options.iter().map(|(choice, _)| choice.clone())))
    }
}
