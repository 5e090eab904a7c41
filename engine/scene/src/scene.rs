//! What a game shows: the parts of the HUD, the board, a card and a [`Skin`].
//!
//! Invariant: whatever a key can do, a Scene offers as a button or a choice, so
//! touch, mouse and screen readers need no code of a game's own.

use crate::{
    Board, Card, Choice, Input, Legend, Line, Millis, Minimap, Rgb, Skin, Stat, Text, Tone, VisibleMonster,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub skin: Skin,
    pub title: Text,
    pub subtitle: Text,
    /// Which save this is, unless it is the player's own. It stays in view on every screen.
    pub save_label: Option<Text>,
    /// Hosts with pixels ask the game to paint its play area even without one, as for a title's art.
    pub board: Option<Board>,
    /// The app fills it in from [`crate::Game::minimap`], unless the player wants a bare handheld.
    /// A handheld has the HUD docked next to it just while there is one.
    pub minimap: Option<Minimap>,
    /// Most vital first. One with a bar stays in view on the smallest screen.
    pub stats: Vec<Stat>,
    /// Newest first.
    pub log: Vec<Line>,
    /// What a cursor is on or asks for. It stands before the log while it lasts.
    pub prompt: Option<Text>,
    /// Nearest first.
    pub monsters: Vec<VisibleMonster>,
    /// What the player's glyph covers, and what threatens that tile, unless it is bare floor.
    pub underfoot: Option<Text>,
    /// Things to hand, each in a fixed place. One that is empty has no picture.
    pub slots: Vec<Choice>,
    pub controls: Vec<Controls>,
    /// Small cards that sit over the edge of the board, clear of the player, while play goes on.
    /// They never take the keys.
    pub panels: Vec<Card>,
    pub legend: Legend,
    /// While a card is open, nothing behind it takes input, unless it [`Card::is_painted`].
    pub card: Option<Card>,
    /// The button that opens the app's menu, to be kept small and in a corner.
    /// It works even while a card is open.
    pub menu: Option<Button>,
    /// Whether Escape presses `menu`. It does unless the game has a use for it.
    pub escape_opens_menu: bool,
    pub lamp: Option<Lamp>,
    /// Something that the player must know, such as that saving fails.
    pub warning: Option<Text>,
    /// A passing line, such as why a walk stopped or what the cursor is on. Showing it moves nothing else.
    pub notice: Option<Text>,
    /// A danger that lasts, in a word or two. It must be hard to miss, and not by colour alone.
    pub alarm: Option<Text>,
    /// Says that the board is not the live run, as in practice. A host frames the board, and keeps this in view.
    pub ribbon: Option<Text>,
    pub banner: Option<Banner>,
    /// In hundredths of the system's.
    pub text_size: u16,
    /// The palette has been changed already. A host also drops its shadows and tints, and thickens its lines.
    pub high_contrast: bool,
    /// Nothing should move or pulse by itself.
    pub reduced_motion: bool,
}

impl Scene {
    /// A Scene with nothing in it yet.
    pub fn new(skin: Skin, title: impl Into<Text>) -> Self {
        Self {
            skin,
            title: title.into(),
            subtitle: Text::default(),
            save_label: None,
            board: None,
            minimap: None,
            stats: Vec::new(),
            log: Vec::new(),
            prompt: None,
            monsters: Vec::new(),
            underfoot: None,
            slots: Vec::new(),
            controls: Vec::new(),
            panels: Vec::new(),
            legend: Legend::default(),
            card: None,
            menu: None,
            escape_opens_menu: true,
            lamp: None,
            warning: None,
            notice: None,
            alarm: None,
            ribbon: None,
            banner: None,
            text_size: 100,
            high_contrast: false,
            reduced_motion: false,
        }
    }

    /// Whether the banner of an earlier Scene must go at once, as it could hide a monster.
    pub fn cuts_banner_short(&self) -> bool {
        self.banner.is_none() && !self.monsters.is_empty()
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.controls.iter().flat_map(Controls::buttons)
    }

    /// All that can be pressed now: the card's own, then whatever it does not cover.
    pub fn offers(&self) -> Vec<Button> {
        let as_button = |choice: &Choice| Button::new(choice.label.clone(), choice.input);
        let on_card = self.card.iter().flat_map(Card::offers);
        let to_hand = self.panels.iter().flat_map(Card::choices).chain(&self.slots).map(as_button);
        let is_uncovered = self.card.as_ref().is_none_or(|card| card.is_painted);
        on_card.chain(self.buttons().cloned().chain(to_hand).filter(|_| is_uncovered)).collect()
    }
}

/// Large words over the upper part of the board, such as the name of a region. They take no input.
/// A host with pixels shows them for [`Banner::LASTS`] from the first Scene that has them, unless a later one
/// [`Scene::cuts_banner_short`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Banner {
    pub heading: Text,
    pub text: Text,
    pub tone: Tone,
}

impl Banner {
    pub const LASTS: Millis = 2600;
}

/// A handheld's light, while it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lamp {
    pub colour: Rgb,
    /// The colour that it has every other second, if it pulses.
    pub ebb: Option<Rgb>,
    /// What it means, for those who cannot see it.
    pub meaning: &'static str,
}

/// A group of buttons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Controls {
    /// Each [`Input::Step`] sits on its side of a 3 x 3 pad, and any other button in the middle.
    Pad(Vec<Button>),
    /// The other buttons on a handheld's case. Without a handheld, they are a row.
    Case(Vec<Button>),
    Row(Vec<Button>),
}

impl Controls {
    pub fn buttons(&self) -> &[Button] {
        match self {
            Self::Pad(buttons) | Self::Case(buttons) | Self::Row(buttons) => buttons,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: Text,
    pub input: Input,
}

impl Button {
    pub fn new(label: impl Into<Text>, input: Input) -> Self {
        Self { label: label.into(), input }
    }
}
