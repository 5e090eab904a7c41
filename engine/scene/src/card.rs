//! Cards: whatever asks for attention in front of the board.

use crate::{Input, Picture, Text, Tone};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub heading: Text,
    pub tone: Tone,
    pub blocks: Vec<Block>,
    /// The game's own pixels show it too. A host that shows those offers the card only to
    /// screen readers, and leaves the buttons working.
    pub is_painted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// A paragraph, which the host wraps.
    Text(Text, Tone),
    Choices(Vec<Choice>),
    /// A row of choices, of which the one that is `selected` is the page on show.
    Tabs(Vec<Choice>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub label: Text,
    /// A quieter line under or beside the label; may be empty.
    pub detail: Text,
    /// A word or two that stand out, such as that a run is waiting; may be empty.
    pub badge: Text,
    pub picture: Option<Picture>,
    pub input: Input,
    /// Whether the keyboard's cursor is on it.
    pub selected: bool,
}

impl Card {
    pub fn new(heading: impl Into<Text>) -> Self {
        Self { heading: heading.into(), tone: Tone::Accent, blocks: Vec::new(), is_painted: false }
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

    pub fn paragraphs(&self) -> impl Iterator<Item = &Text> {
        self.blocks.iter().filter_map(|block| match block {
            Block::Text(text, _) => Some(text),
            Block::Choices(_) | Block::Tabs(_) => None,
        })
    }

    pub fn choices(&self) -> impl Iterator<Item = &Choice> {
        self.blocks.iter().flat_map(|block| match block {
            Block::Choices(choices) => choices.as_slice(),
            Block::Text(..) | Block::Tabs(_) => &[],
        })
    }

    pub fn tabs(&self) -> impl Iterator<Item = &Choice> {
        self.blocks.iter().flat_map(|block| match block {
            Block::Tabs(tabs) => tabs.as_slice(),
            Block::Text(..) | Block::Choices(_) => &[],
        })
    }
}

impl Choice {
    pub fn new(label: impl Into<Text>, input: Input) -> Self {
        let nothing = Text::default;
        Self {
            label: label.into(),
            detail: nothing(),
            badge: nothing(),
            picture: None,
            input,
            selected: false,
        }
    }

    pub fn detail(self, detail: impl Into<Text>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn badge(self, badge: impl Into<Text>) -> Self {
        Self { badge: badge.into(), ..self }
    }

    pub fn picture(self, picture: Picture) -> Self {
        Self { picture: Some(picture), ..self }
    }
}
