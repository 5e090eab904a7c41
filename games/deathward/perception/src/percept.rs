//! Events as far as the player can make sense of them.

use super::{Fate, Senses, Thing};
use crate::content::{MonsterKind, Trap};
use crate::kodex::{Lesson, Rung};
use stairwell_deathward_rules::{Actor, AttackKind, Event, HeroEvent, ItemEvent, MonsterEvent};
use stairwell_grid::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Percept {
    Hero(HeroEvent),
    /// Until its rule is known, every attack is a plain blow. Until its tell is, it shows no intent.
    Monster {
        who: SeenActor,
        what: MonsterEvent,
    },
    Item {
        thing: Thing,
        what: ItemEvent,
    },
    /// A trap's effect is always visible, but it is named only once its rule is known.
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

impl Percept {
    pub fn lesson(&self) -> Option<Lesson> {
        if let Self::Learned(lesson) = *self { Some(lesson) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenActor {
    /// None if it is unknown or unseen.
    pub kind: Option<MonsterKind>,
    pub at: Point,
    /// Whether its tell is known, so that a wraith may glow and a poltergeist flare.
    pub knows_tell: bool,
}

/// What harmed the player, if it has a name yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threat {
    Monster(Option<MonsterKind>),
    Trap(Option<Trap>),
    Venom,
}

impl Senses<'_> {
    pub(super) fn perceive(self, event: Event) -> Option<Percept> {
        Some(match event {
            Event::Hero(event) => Percept::Hero(event),
            Event::Monster { who, what } => return self.perceive_monster_event(who, what),
            Event::Item { item, what } => Percept::Item { thing: self.thing(item), what },
            Event::Sprang { is_seen: false, by_player: false, .. } => return None,
            Event::Sprang { trap, at, by_player, .. } => {
                Percept::Sprang { effect: trap, is_known: self.known_trap(trap).is_some(), at, by_player }
            }
            Event::Suffered { cause, damage, lingering } => {
                Percept::Suffered { from: self.threat(cause), damage, lingering }
            }
            Event::Ended(ending) => Percept::Ended(self.fate_of(ending)),
        })
    }

    fn perceive_monster_event(
        self,
        Actor { kind, at, is_seen }: Actor,
        what: MonsterEvent,
    ) -> Option<Percept> {
        let who = SeenActor {
            kind: self.known_kind(kind).filter(|_| is_seen),
            at,
            knows_tell: is_seen && self.knows(kind, Rung::Tell),
        };
        let is_named = who.kind.is_some();
        use MonsterEvent::*;
        let what = match what {
            // A wound always shows where it came from.
            Attacked { result, .. } if !is_named => Attacked { attack: AttackKind::Blow, result },
            Attacked { .. } => what,
            _ if !is_seen => return None,
            Woke | WoundUp(_) | Fled | Afflicted(_) if !who.knows_tell => return None,
            Missed { .. } if !is_named => Missed { attack: AttackKind::Blow, at },
            Blinked { .. } if !is_named => return None,
            Blinked { from } | Moved { from } if !self.sees(from) => return None,
            Woke | WoundUp(_) | Fled | Afflicted(_) | Missed { .. } | Blinked { .. } | Moved { .. } => what,
            Unmasked | Summoned | Pushed { .. } | Hurt { .. } | Died(_) | Banished => what,
        };
        Some(Percept::Monster { who, what })
    }
}
