//! Shortest ways over the chart, flooded a row of bits at a time.

use super::chart::Chart;
use crate::rules::Tiles;
use stairwell_grid::{Dir, Point};

/// The last way found, which is kept for as long as it still leads to a goal.
#[derive(Clone, Default)]
pub struct Route {
    /// The goal first, and the next step last.
    steps: Vec<Point>,
    /// The tiles at each distance from the start. Kept only for its memory.
    rings: Vec<Tiles>,
}

impl Route {
    /// The first step to the nearest goal, round hazards if that can be done.
    pub fn toward(&mut self, chart: &Chart, from: Point, goals: &Tiles) -> Option<Dir> {
        self.safely_toward(chart, from, goals)
            .or_else(|| self.find(chart, from, goals, chart.walkable.clone()))
    }

    pub fn safely_toward(&mut self, chart: &Chart, from: Point, goals: &Tiles) -> Option<Dir> {
        if self.steps.last() == Some(&from) {
            self.steps.pop();
        }
        match (self.steps.first(), self.steps.last()) {
            (Some(&goal), Some(&next))
                if goals.contains(goal)
                    && next.chebyshev(from) == 1
                    && chart.is_open(next)
                    && !chart.hazards.contains(next) =>
            {
                Dir::of(next - from)
            }
            _ if goals.is_empty() => None,
            _ => self.find(chart, from, goals, !&chart.hazards & &chart.walkable),
        }
    }

    /// The same, but never through `shunned` tiles, which may have moved since the last step.
    pub fn round(&mut self, chart: &Chart, from: Point, goals: &Tiles, shunned: &Tiles) -> Option<Dir> {
        self.find(chart, from, goals, !&(chart.hazards.clone() | shunned) & &chart.walkable)
    }

    /// The steps left on the last way found.
    pub fn length(&self) -> usize {
        self.steps.len()
    }

    fn find(&mut self, chart: &Chart, from: Point, goals: &Tiles, mut open: Tiles) -> Option<Dir> {
        chart.vendor.into_iter().filter(|&at| !goals.contains(at)).for_each(|at| open.remove(at));
        open.remove(from);
        self.rings.clear();
        let mut ring = Tiles::from_iter([from]);
        let mut at = loop {
            let reach = self.rings.len() as i16 + 1;
            let mut next = Tiles::EMPTY;
            for y in (from.y - reach).max(0)..(from.y + reach + 1).min(Tiles::BOUNDS.bottom()) {
                let rows = ring.row(y - 1) | ring.row(y) | ring.row(y + 1);
                next.add_to_row(y, (rows | rows << 1 | rows >> 1) & open.row(y));
            }
            if next.overlaps(goals) {
                break next.first_shared(goals)?;
            }
            if next.is_empty() {
                return None;
            }
            open = open & &!&next;
            self.rings.push(next.clone());
            ring = next;
        };
        self.steps.clear();
        self.steps.push(at);
        for ring in self.rings.iter().rev() {
            let mut nearer = Dir::ALL.into_iter().map(|dir| at + dir).filter(|&nearer| ring.contains(nearer));
            at = nearer.clone().find(|&nearer| chart.trodden.contains(nearer)).or_else(|| nearer.next())?;
            self.steps.push(at);
        }
        Dir::of(at - from)
    }
}
