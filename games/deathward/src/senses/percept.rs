//! Events as far as the player can make sense of them.

use super::{Fate, Senses, Thing};
use crate::content::{Kind, Trap};
use crate::kodex::{Lesson, Rung};
use crate::rules::{Deed, Event, Fact, Handling, Manner, Who};
use stairwell_grid::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Percept {
    Plain(Fact),
    /// Without its rule, all of a monster's attacks are plain blows. Without its tell, it shows no intent.
    Monster {
        who: Figure,
        deed: Deed,
    },
    Item {
        thing: Thing,
        handling: Handling,
    },
    /// A trap's effect is plain to see; its name is for whoever knows its rule.
    Sprang {
        effect: Trap,
        is_known: bool,
        at: Point,
        by_player: bool,
    },
    Suffered {
        from: Threat,
        damage: u16,
        lingering: bool,
    },
    Ended(Fate),
    Learned(Lesson),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    /// None if it is unknown or unseen.
    pub kind: Option<Kind>,
    pub at: Point,
    /// Whether its tell is known, so that a wraith may glow and a poltergeist flare.
    pub is_told: bool,
}

/// What harmed the player, if it has a name yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threat {
    Monster(Option<Kind>),
    Trap(Option<Trap>),
    Venom,
}

impl Senses<'_> {
    pub(super) fn perceive(self, event: Event) -> Option<Percept> {
        Some(match event {
            Event::Plain(fact) => Percept::Plain(fact),
            Event::Monster { who, deed } => return self.perceive_deed(who, deed),
            Event::Item { item, handling } => Percept::Item { thing: self.thing(item), handling },
            Event::Sprang { is_seen: false, by_player: false, .. } => return None,
            Event::Sprang { trap, at, by_player, .. } => {
                Percept::Sprang { effect: trap, is_known: self.trap_kind(trap).is_some(), at, by_player }
            }
            Event::Suffered { cause, damage, lingering } => {
                Percept::Suffered { from: self.threat(cause), damage, lingering }
            }
            Event::Ended(ending) => Percept::Ended(self.fate_of(ending)),
        })
    }

    fn perceive_deed(self, Who { kind, at, is_seen }: Who, deed: Deed) -> Option<Percept> {
        let who = Figure {
            kind: self.kind(kind).filter(|_| is_seen),
            at,
            is_told: is_seen && self.has(kind, Rung::Tell),
        };
        let is_named = who.kind.is_some();
        let deed = match deed {
            // A wound always shows where it came from.
            Deed::Attacked { landing, .. } if !is_named => Deed::Attacked { manner: Manner::Blow, landing },
            Deed::Attacked { .. } => deed,
            _ if !is_seen => return None,
            Deed::Woke | Deed::WoundUp(_) | Deed::Fled | Deed::Afflicted(_) if !who.is_told => return None,
            Deed::Missed { .. } if !is_named => Deed::Missed { manner: Manner::Blow, at },
            Deed::Blinked { .. } if !is_named => return None,
            Deed::Blinked { from } | Deed::Moved { from } if !self.sees(from) => return None,
            _ => deed,
        };
        Some(Percept::Monster { who, deed })
    }
}
