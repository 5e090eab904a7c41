//! The line that stands in the log's place while there is a cursor.

use super::{Aim, HandheldGame};
use crate::content::Terrain;
use crate::rules::Statuses;
use crate::text::{self, Line};

/// Of each creature, on the line that Look gives.
const STATUSES_NAMED: usize = 2;

impl HandheldGame {
    /// It never names a scroll.
    pub fn prompt(&self, aim: Aim) -> Line {
        let verb = match aim {
            Aim::Look => return self.description(),
            Aim::Item(place) => self.aiming_verb(place),
            Aim::Scroll => "Aim",
        };
        let mut line = Line::of(verb);
        match self.view().monster(self.cursor) {
            Some(monster) => line.add(" at ").add(text::species_short(monster.species)).add("? OK"),
            None => line.add(" where? Move, then OK"),
        };
        line
    }

    /// All that is on the cursor's tile, from the top down.
    fn description(&self) -> Line {
        let (view, at) = (self.view(), self.cursor);
        let mut line = Line::new();
        if at == view.hero().at {
            add_states(line.add("You"), false, view.hero().statuses);
        } else if let Some(monster) = view.monster(at) {
            add_states(line.add(text::species_short(monster.species)), monster.asleep, monster.statuses);
        }
        if let Some(thing) = view.thing(at) {
            add_layer(&mut line, &text::thing(thing));
        }
        if let Some(trap) = view.trap(at) {
            add_layer(&mut line, text::trap(trap));
        }
        let hazard = view.hazard(at);
        match view.terrain(at) {
            None => add_layer(&mut line, "Unexplored"),
            Some(Terrain::Floor) if hazard.is_some() => {}
            Some(it) if line.is_empty() || it.is_stairs() => add_layer(&mut line, text::terrain(it)),
            Some(_) => {}
        }
        if let Some(hazard) = hazard {
            add_layer(&mut line, text::hazard(hazard));
        }
        line
    }
}

fn add_layer(line: &mut Line, name: &str) {
    line.add(if line.is_empty() { "" } else { ". " }).add(name);
}

fn add_states(line: &mut Line, asleep: bool, statuses: Statuses) {
    if asleep {
        line.add(", asleep");
    }
    for status in statuses.iter().take(STATUSES_NAMED - usize::from(asleep)) {
        line.add(", ").add(text::status(status));
    }
}
