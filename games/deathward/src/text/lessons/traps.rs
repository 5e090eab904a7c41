//! Two lessons on each trap: what it does, and how to avoid or use it.

use crate::content::effects::POISON_DAMAGE;
use crate::content::traps::*;
use crate::text::span;

pub fn rule(trap: Trap) -> String {
    match trap {
        Trap::Dart => format!(
            "A plate in the floor looses a dart for {}, less your defence. It fires once, and is reloaded \
            while you are dead.",
            span(DART_DAMAGE)
        ),
        Trap::Pit => format!(
            "A plate drops you on spikes for {}, whatever you wear. Your next step or blow is spent climbing \
            out. A hole needs no reloading.",
            span(PIT_DAMAGE)
        ),
        Trap::Gas => format!(
            "One breath poisons you for {GAS_POISON_TURNS} turns, at {POISON_DAMAGE} health a turn. It can \
            kill you well down the corridor, just as you think you got away."
        ),
        Trap::Alarm => {
            "It does you no harm at all. It wakes the whole floor, and leaves the harm to them.".into()
        }
        Trap::Glyph => format!(
            "It burns everything on or beside it for {}, whatever their armour. It does not ask who \
            stepped on it.",
            span(GLYPH_DAMAGE)
        ),
    }
}

pub fn counter(trap: Trap) -> String {
    match trap {
        Trap::Dart => format!(
            "Float or tread softly and the plate never feels you; with {} defence you need not bother. \
            Better still, let whatever chases you on foot find it first.",
            DART_DAMAGE.1
        ),
        Trap::Pit => format!(
            "Float over it, or better, stand behind it. Flesh that walks in takes {} and is stunned, and the \
            pit is ready for the next.",
            span(PIT_DAMAGE)
        ),
        Trap::Gas => format!(
            "It has no plate, so floating will not save you: go round. A monster led across takes only \
            {GAS_MONSTER_DAMAGE}, but leaves the vent empty for the rest of this life."
        ),
        Trap::Alarm => "No monster will spring it for you. Float over the plate or walk round it; if it has \
            rung, find a corridor and receive your guests singly."
            .into(),
        Trap::Glyph => format!(
            "It has no plate, so floating will not save you. But every life finds it armed again: stand {} \
            tiles behind a marked one, and let them come.",
            GLYPH_RADIUS + 1
        ),
    }
}
