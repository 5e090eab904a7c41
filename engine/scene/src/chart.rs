//! A figure over time, for a card.

use crate::{Text, Tone};

/// Drawn as a filled line, or as a row of blocks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    pub heading: Text,
    /// Evenly spaced in time, the oldest first.
    pub values: Vec<u16>,
    /// The value at the top of the chart.
    pub top: u16,
    /// A line across the chart at each of these indexes, with a short label. A host leaves out labels that would collide.
    pub marks: Vec<(usize, Text)>,
    pub tone: Tone,
    /// What it shows, in a sentence, for those who cannot see it.
    pub summary: Text,
}
