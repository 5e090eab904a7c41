//! Cards: whatever asks for attention in front of the board.

use crate::{Bar, Button, Calendar, Chart, Input, Millis, Picture, Poster, Stat, Text, Tone};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub heading: Text,
    /// Beside the heading, in a host with pixels.
    pub emblem: Option<Picture>,
    /// A card that asks before something is lost has [`Tone::Danger`], and its safe answer first.
    /// The app then takes no other answer until there has been time to read it.
    pub tone: Tone,
    pub blocks: Vec<Block>,
    /// The game's own pixels show it too. A host that shows those offers the card only to
    /// screen readers, and leaves the buttons working.
    pub is_painted: bool,
    /// It is for reading at length, and keeps one large size whatever it holds.
    pub is_scrollable: bool,
    /// It takes the place of the HUD, beside or below the board, which stays in view and is not dimmed.
    /// Its last block of choices stays in view too, while the rest scrolls.
    pub is_docked: bool,
    /// How long a host with pixels leaves the board in view before the card first appears.
    pub delay: Millis,
    /// It tells how a run ended. The app adds its ways of sharing the run.
    pub ends_run: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// A paragraph, which the host wraps.
    Text(Text, Tone),
    /// A paragraph that a host with pixels types out, at [`Block::TYPED_A_SECOND`]. It delays no input.
    Typed(Text, Tone),
    /// Large, and centred.
    Picture(Picture),
    /// Things to read, which cannot be chosen.
    Entries(Vec<Entry>),
    Choices(Vec<Choice>),
    /// A row of choices, of which the one that is `selected` is the page on show.
    Tabs(Vec<Choice>),
    Field(Field),
    Chart(Chart),
    Calendar(Calendar),
}

impl Block {
    pub const TYPED_A_SECOND: u32 = 95;
}

/// A line to type. While one is open, a host sends what is typed as edits, not as keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub label: Text,
    pub value: String,
    /// In characters.
    pub longest: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub picture: Option<Picture>,
    /// Either may be empty. With no picture, a short heading sits beside its text, as a key beside its use.
    /// With a picture and nothing but a heading it is a small tile, and neighbouring tiles share rows.
    pub heading: Text,
    pub text: Text,
    /// A figure or a word or two at the end of the heading's line; may be empty.
    pub badge: Text,
    /// Drawn under the heading. It repeats what the words say.
    pub bar: Option<Bar>,
    /// Sections under the text. An entry that has any is a page, with its picture drawn large.
    pub sections: Vec<Section>,
    pub tone: Tone,
    /// The keyboard has scrolled to it, so a host shows it as near the top as it can.
    pub selected: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub heading: Text,
    pub text: Text,
    pub tone: Tone,
}

impl Entry {
    pub fn new(heading: impl Into<Text>, text: impl Into<Text>) -> Self {
        Self {
            picture: None,
            heading: heading.into(),
            text: text.into(),
            badge: Text::default(),
            bar: None,
            sections: Vec::new(),
            tone: Tone::Plain,
            selected: false,
        }
    }

    pub fn is_tile(&self) -> bool {
        let has_more = !self.text.is_empty() || !self.badge.is_empty() || !self.sections.is_empty();
        self.picture.is_some() && self.bar.is_none() && !has_more
    }

    /// Whether it is one line of a table, such as a share of a total.
    pub fn is_figure(&self) -> bool {
        self.text.is_empty() && self.sections.is_empty() && self.bar.is_some()
    }

    /// As one paragraph.
    pub fn in_words(&self) -> String {
        let heading = joined(&self.heading, ", ", &self.badge);
        let own = joined(&heading, if heading.ends_with('.') { " " } else { ": " }, &self.text);
        self.sections.iter().fold(own, |before, section| {
            let pause = if before.ends_with('.') { " " } else { ". " };
            joined(&before, pause, &joined(&section.heading, ": ", &section.text))
        })
    }
}

fn joined(first: &str, pause: &str, second: &str) -> String {
    [first, if first.is_empty() || second.is_empty() { "" } else { pause }, second].concat()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// An input whose key also takes it.
    pub shortcut: Option<Input>,
    /// The name of that key, which the app fills in, to be shown as a keycap; may be empty.
    pub key: Text,
    pub label: Text,
    /// A quieter line under or beside the label; may be empty.
    pub detail: Text,
    /// A word or two that stand out, such as that a run is waiting; may be empty.
    pub badge: Text,
    /// How many there are, if that is what `badge` says.
    pub count: Option<u32>,
    /// Drawn under a tab. It repeats what `badge` says.
    pub bar: Option<Bar>,
    pub picture: Option<Picture>,
    pub input: Input,
    /// Whether the keyboard's cursor is on it.
    pub selected: bool,
    pub kind: ChoiceKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChoiceKind {
    Plain,
    /// Neighbouring ones share the page, the first of them largest. The choices after them share a line.
    Showcase(Showcase),
    /// Its `badge` is a value, between two buttons that change it.
    Stepper(Stepper),
}

/// A game on offer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Showcase {
    pub poster: Poster,
    /// How far the player has come in it.
    pub records: Vec<Stat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stepper {
    /// Each is None at its end of the range.
    pub down: Option<Input>,
    pub up: Option<Input>,
    /// The value is not the default.
    pub is_changed: bool,
}

impl Card {
    pub fn new(heading: impl Into<Text>) -> Self {
        Self {
            heading: heading.into(),
            emblem: None,
            tone: Tone::Accent,
            blocks: Vec::new(),
            is_painted: false,
            is_scrollable: false,
            is_docked: false,
            delay: 0,
            ends_run: false,
        }
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn with(mut self, block: Block) -> Self {
        self.blocks.push(block);
        self
    }

    pub fn text(self, text: impl Into<Text>) -> Self {
        self.with(Block::Text(text.into(), Tone::Plain))
    }

    pub fn note(self, text: impl Into<Text>) -> Self {
        self.with(Block::Text(text.into(), Tone::Muted))
    }

    /// All that there is to read, an entry to a paragraph.
    pub fn paragraphs(&self) -> impl Iterator<Item = Text> {
        self.blocks.iter().flat_map(|block| match block {
            Block::Text(text, _) | Block::Typed(text, _) => vec![text.clone()],
            Block::Entries(entries) => entries.iter().map(|entry| entry.in_words().into()).collect(),
            Block::Field(field) => vec![field.label.clone()],
            Block::Chart(chart) => vec![chart.summary.clone()],
            Block::Calendar(calendar) => vec![calendar.summary.clone()],
            Block::Picture(_) | Block::Choices(_) | Block::Tabs(_) => Vec::new(),
        })
    }

    pub fn choices(&self) -> impl Iterator<Item = &Choice> {
        self.blocks.iter().flat_map(|block| match block {
            Block::Choices(choices) => choices.as_slice(),
            _ => &[],
        })
    }

    /// All on it that can be pressed: its choices and tabs, then the buttons of its steppers.
    pub fn offers(&self) -> impl Iterator<Item = Button> {
        let rows =
            self.choices().chain(self.tabs()).map(|choice| Button::new(choice.label.clone(), choice.input));
        rows.chain(self.choices().flat_map(Choice::steps).flatten())
    }

    pub fn has_showcases(&self) -> bool {
        self.choices().any(|choice| choice.showcase().is_some())
    }

    pub fn field(&self) -> Option<&Field> {
        self.blocks.iter().find_map(|block| if let Block::Field(field) = block { Some(field) } else { None })
    }

    pub fn tabs(&self) -> impl Iterator<Item = &Choice> {
        self.blocks.iter().flat_map(|block| match block {
            Block::Tabs(tabs) => tabs.as_slice(),
            _ => &[],
        })
    }
}

impl Choice {
    pub fn new(label: impl Into<Text>, input: Input) -> Self {
        let nothing = Text::default;
        Self {
            shortcut: None,
            key: nothing(),
            label: label.into(),
            detail: nothing(),
            badge: nothing(),
            count: None,
            bar: None,
            picture: None,
            input,
            selected: false,
            kind: ChoiceKind::Plain,
        }
    }

    pub fn shortcut(self, shortcut: Input) -> Self {
        Self { shortcut: Some(shortcut), ..self }
    }

    /// For a key that cannot be changed.
    pub fn key(self, key: impl Into<Text>) -> Self {
        Self { key: key.into(), ..self }
    }

    pub fn detail(self, detail: impl Into<Text>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn badge(self, badge: impl Into<Text>) -> Self {
        Self { badge: badge.into(), ..self }
    }

    /// Also sets the badge.
    pub fn count(self, count: impl Into<u32>) -> Self {
        let count = count.into();
        Self { count: Some(count), ..self.badge(count.to_string()) }
    }

    pub fn picture(self, picture: Picture) -> Self {
        Self { picture: Some(picture), ..self }
    }

    pub fn kind(self, kind: ChoiceKind) -> Self {
        Self { kind, ..self }
    }

    pub fn showcase(&self) -> Option<&Showcase> {
        if let ChoiceKind::Showcase(showcase) = &self.kind { Some(showcase) } else { None }
    }

    pub fn stepper(&self) -> Option<Stepper> {
        if let ChoiceKind::Stepper(stepper) = self.kind { Some(stepper) } else { None }
    }

    /// The buttons of a stepper that can be pressed: down, then up.
    pub fn steps(&self) -> [Option<Button>; 2] {
        let (down, up) = self.stepper().map_or((None, None), |stepper| (stepper.down, stepper.up));
        [("down", down), ("up", up)]
            .map(|(way, input)| input.map(|input| Button::new(format!("{} {way}", self.label), input)))
    }

    /// Its label, badge, detail and records, as they are read aloud.
    pub fn in_words(&self) -> String {
        let records = self.showcase().into_iter().flat_map(|showcase| &showcase.records);
        let records = Vec::from_iter(records.map(|it| format!("{} {}", it.label, it.value))).join(", ");
        let parts = [("", &*self.label), (", ", &self.badge), (". ", &self.detail), (". ", &records)];
        let parts = parts.into_iter().filter(|(_, part)| !part.is_empty());
        parts.flat_map(|(pause, part)| [pause, part.trim_end_matches('.')]).collect()
    }
}
