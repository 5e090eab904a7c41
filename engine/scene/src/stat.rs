//! The figures of the HUD.

use crate::{Picture, Text, Tone};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stat {
    /// A stable name in snake case. `label` and `value` are only for showing.
    pub id: &'static str,
    pub label: Text,
    pub value: Text,
    /// The numbers in `value`, each under a stable name that no other stat uses.
    pub numbers: Vec<(&'static str, i64)>,
    pub tone: Tone,
    pub bar: Option<Bar>,
    pub kind: StatKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StatKind {
    Figure,
    /// Something worn: the label is its place and the value its name.
    Gear {
        picture: Picture,
        figures: Text,
    },
    /// Something that comes and goes. The value, which may be empty, is how long it has left.
    Effect,
}

impl Stat {
    pub fn new(id: &'static str, label: impl Into<Text>, value: impl Into<Text>) -> Self {
        let (label, value) = (label.into(), value.into());
        Self { id, label, value, numbers: Vec::new(), tone: Tone::Plain, bar: None, kind: StatKind::Figure }
    }

    /// One number, under the stat's own id.
    pub fn count(id: &'static str, label: impl Into<Text>, count: impl Into<i64>) -> Self {
        let count = count.into();
        Self::new(id, label, count.to_string()).number(id, count)
    }

    /// As "17/26", with an id for each number. The first is also the stat's.
    pub fn ratio<N: Into<i64>>(ids: [&'static str; 2], label: impl Into<Text>, part: N, whole: N) -> Self {
        let (part, whole) = (part.into(), whole.into());
        Self::new(ids[0], label, format!("{part}/{whole}")).number(ids[0], part).number(ids[1], whole)
    }

    pub fn number(mut self, id: &'static str, number: impl Into<i64>) -> Self {
        self.numbers.push((id, number.into()));
        self
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn with_bar(self, bar: Bar) -> Self {
        Self { bar: Some(bar), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bar {
    pub filled: u32,
    pub of: u32,
    pub tone: Tone,
}

impl Bar {
    /// From 0 to 1.
    pub fn fraction(self) -> f32 {
        (self.filled as f32 / self.of.max(1) as f32).min(1.0)
    }
}
