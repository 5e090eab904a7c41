//! Health over a life, in a size that does not grow with it.

use crate::Senses;
use crate::content::FLOORS;
use minicbor::{Decode, Encode};

/// With more, neighbouring spans are joined in pairs.
const MOST_SPANS: usize = 128;

#[derive(Clone, Encode, Decode)]
#[rustfmt::skip]
pub struct HealthHistory {
    /// 0, unless the life began in a release that kept no record.
    #[n(0)] first_turn: u32,
    #[n(1)] turns_a_span: u32,
    /// The least health in each span, so that a narrow escape still shows in a long life.
    #[n(2)] lows: Vec<u16>,
    /// Each floor, and the turn on which this life first reached it.
    #[n(3)] arrivals: Vec<(u8, u32)>,
}

impl HealthHistory {
    pub(super) fn begin(senses: Senses) -> Self {
        let (first_turn, lows) = (senses.turn(), vec![senses.hero().hp]);
        Self { first_turn, turns_a_span: 1, lows, arrivals: vec![(senses.floor(), first_turn)] }
    }

    pub(super) fn follow(&mut self, senses: Senses) {
        while self.span_of(senses.turn()) >= MOST_SPANS {
            self.lows = self.lows.chunks(2).flat_map(|pair| pair.iter().copied().min()).collect();
            self.turns_a_span *= 2;
        }
        let (span, hp) = (self.span_of(senses.turn()), senses.hero().hp);
        self.lows.resize(span + 1, hp);
        self.lows[span] = self.lows[span].min(hp);
        if self.arrivals.last().is_none_or(|&(deepest, _)| senses.floor() > deepest) {
            self.arrivals.push((senses.floor(), senses.turn()));
        }
    }

    pub(super) fn is_valid(&self, senses: Senses) -> bool {
        self.turns_a_span > 0
            && self.first_turn <= senses.turn()
            && self.lows.len() == self.span_of(senses.turn()).saturating_add(1)
            && self.lows.len() <= MOST_SPANS
            && self.arrivals.len() <= FLOORS.into()
            && self.arrivals.iter().all(|&(_, turn)| turn <= senses.turn())
    }

    pub fn first_turn(&self) -> u32 {
        self.first_turn
    }

    /// Evenly spaced in turns.
    pub fn lows(&self) -> &[u16] {
        &self.lows
    }

    /// Each floor, with the index in [`Self::lows`] at which it was first reached.
    pub fn arrivals(&self) -> impl Iterator<Item = (u8, usize)> {
        self.arrivals.iter().map(|&(floor, turn)| (floor, self.span_of(turn)))
    }

    fn span_of(&self, turn: u32) -> usize {
        (turn.saturating_sub(self.first_turn) / self.turns_a_span) as usize
    }
}
