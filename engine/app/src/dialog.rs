//! The app's own cards: the picker, the menu, messages and books.

use crate::app::{FileDeed, HistoryDeed, SavesAction, SettingsDeed, ShareDeed, WatchDeed};
use crate::{Edit, Wanted};
use stairwell_scene::{
    Binding, Block, Card, Choice, Dir, Entry, Field, GameFactory, Input, Key, Menu, Mode, Ruleset, Seed,
    Text, Tone,
};

#[derive(Clone)]
pub(crate) struct Dialog {
    card: Card,
    /// Scrolled by Up and Down, which leaves Left and Right to the options.
    entries: Vec<Entry>,
    first_entry: usize,
    field: Option<Field>,
    options: Vec<(Choice, Deed)>,
    menu: Menu,
    /// What Escape does.
    back: Deed,
    /// Done at each tick, while the store has no answer yet.
    awaited: Option<Deed>,
}

/// What choosing an option does.
#[derive(Clone)]
pub(crate) enum Deed {
    Dismiss,
    Open(Destination),
    /// As if it were pressed in the open game.
    Play(Input),
    /// The same, past any warning.
    Insist(Input),
    /// Closes a game that cannot be saved, and then does this.
    LeaveAnyway(Box<Deed>),
    Menu,
    More,
    Settings(SettingsDeed),
    History(HistoryDeed),
    Saves(SavesAction),
    Share(ShareDeed),
    File(FileDeed),
    Watch(WatchDeed),
    Picker,
    Quit,
}

/// A save to open.
#[derive(Clone)]
pub(crate) struct Destination {
    pub title: &'static dyn GameFactory,
    pub wanted: Wanted,
    pub ruleset: Option<&'static Ruleset>,
}

impl Destination {
    pub fn new(title: &'static dyn GameFactory, wanted: Wanted) -> Self {
        Self { title, wanted, ruleset: None }
    }
}

impl Dialog {
    pub const KEYS: Mode = Mode {
        name: "menu",
        groups: &[
            Binding::STEPS,
            &[Binding::new("confirm", Input::Confirm, &[Key::ENTER, Key::SPACE, Key::numpad(5)])
                .labelled("Choose")],
        ],
    };
    /// While there is a field, every key that types is the field's.
    pub const TYPING: Mode = Mode {
        name: "typing",
        groups: &[&[
            Binding::new("previous", Input::Step(Dir::Up), &[Key::UP]),
            Binding::new("next", Input::Step(Dir::Down), &[Key::DOWN]),
            Binding::new("submit", Input::Confirm, &[Key::ENTER]),
        ]],
    };

    pub fn new(card: Card) -> Self {
        let (entries, options, menu) = Default::default();
        Self { card, entries, first_entry: 0, field: None, options, menu, back: Deed::Dismiss, awaited: None }
    }

    /// Bad news, as a sentence.
    pub fn trouble(heading: &'static str, message: &str) -> Self {
        Self::new(Card::new(heading).toned(Tone::Danger).text(message.to_owned()))
    }

    /// Asks before something is lost. Its first option must be the safe one, as the others wait to be read.
    pub fn question(heading: &'static str, message: &str) -> Self {
        Self::trouble(heading, message)
    }

    pub fn saying(self, text: impl Into<Text>) -> Self {
        Self { card: self.card.text(text), ..self }
    }

    pub fn noting(self, text: impl Into<Text>) -> Self {
        Self { card: self.card.note(text), ..self }
    }

    pub fn reading(mut self, entries: Vec<Entry>) -> Self {
        self.card.is_scrollable = true;
        Self { entries, ..self }
    }

    pub fn asking(self, field: Field) -> Self {
        Self { field: Some(field), ..self }
    }

    pub fn back_to(self, back: Deed) -> Self {
        Self { back, ..self }
    }

    /// With a last option that does as Escape does.
    pub fn or_back(self, back: Deed) -> Self {
        self.option("Back", back.clone()).back_to(back)
    }

    pub fn awaiting(self, deed: Deed) -> Self {
        Self { awaited: Some(deed), ..self }
    }

    pub fn awaited(&self) -> Option<Deed> {
        self.awaited.clone()
    }

    /// With the cursor on this option.
    pub fn at(self, row: usize) -> Self {
        Self { menu: Menu::at(row), ..self }
    }

    /// With the cursor on the option that was added last.
    pub fn at_last(self) -> Self {
        let last = self.options.len().saturating_sub(1);
        self.at(last)
    }

    pub fn is_about_leaving(&self) -> bool {
        self.options.iter().any(|(_, deed)| matches!(deed, Deed::LeaveAnyway(_)))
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

    pub fn mode(&self) -> &'static Mode {
        if self.field.is_some() { &Self::TYPING } else { &Self::KEYS }
    }

    /// The option that plays `input`, if there is one.
    pub fn shortcut(&self, input: Input) -> Option<Input> {
        let plays = |deed: &Deed| match (deed, input) {
            (Deed::Play(played), Input::Assist(_)) | (Deed::Insist(played), Input::Command(_)) => {
                *played == input
            }
            _ => false,
        };
        self.options.iter().find(|(_, deed)| plays(deed)).map(|(choice, _)| choice.input)
    }

    pub fn back(&self) -> Deed {
        self.back.clone()
    }

    pub fn typed(&self) -> &str {
        self.field.as_ref().map_or("", |field| &field.value)
    }

    pub fn edit(&mut self, edit: Edit) {
        let Some(Field { value, longest, .. }) = &mut self.field else { return };
        let added = match edit {
            Edit::Insert(text) => text,
            Edit::Replace(text) => {
                value.clear();
                text
            }
            Edit::Erase => {
                value.pop();
                return;
            }
        };
        let room = longest.saturating_sub(value.chars().count());
        value.extend(added.chars().take(room).map(Seed::printable));
    }

    /// A held key scrolls, and never moves among options.
    pub fn input(&mut self, input: Input, held: bool) -> Option<Deed> {
        match (input, self.entries.len().checked_sub(1)) {
            (Input::Step(Dir::Up), Some(_)) => self.first_entry = self.first_entry.saturating_sub(1),
            (Input::Step(Dir::Down), Some(last)) => self.first_entry = (self.first_entry + 1).min(last),
            _ if held => {}
            _ => return self.menu.input(input, self.options.len()).map(|row| self.options[row].1.clone()),
        }
        None
    }

    pub fn card(&self) -> Card {
        let mut card = self.card.clone();
        if !self.entries.is_empty() {
            let scrolled = |(place, entry): (usize, &Entry)| Entry {
                selected: place == self.first_entry,
                ..entry.clone()
            };
            card = card.with(Block::Entries(self.entries.iter().enumerate().map(scrolled).collect()));
        }
        card.blocks.extend(self.field.clone().map(Block::Field));
        card.with(self.menu.block(self.options.iter().map(|(choice, _)| choice.clone())))
    }
}
