//! Events as far as the player can make sense of them.

use super::{Fate, Senses, Thing};
use crate::content::TerrainKind;
use crate::content::monsters::{LANCE_RANGE, SPIT_RANGE};
use crate::content::{MonsterKind, Trap};
use crate::floor::cut_off;
use crate::kodex::{Lesson, Rung};
use crate::rules::Strike;
use stairwell_deathward_rules::{Actor, AttackKind, Event, HeroEvent, ItemEvent, MonsterEvent, Tiles, cast};
use stairwell_grid::{Dir, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Percept {
    Hero(HeroEvent),
    /// An attack shows what it did, whoever made it. Until a monster's tell is known, it shows no intent.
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
    /// Terrain had its effect. `by_player` if the hero caused or suffered it.
    Met {
        terrain: TerrainKind,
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
    /// Something that this boss called.
    Minion(Option<MonsterKind>),
    Trap(Option<Trap>),
    Venom,
    /// It can be named at sight.
    Terrain(TerrainKind),
}

impl Senses<'_> {
    /// The explored tiles that have a line of sight to `eye`, which is how far a Firestorm from there reaches.
    pub fn in_sight_of(self, eye: Point) -> Tiles {
        let mut visible = Tiles::EMPTY;
        cast(eye, &self.world.place().terrain.transparent(), &mut visible);
        visible & self.explored()
    }

    pub(super) fn perceive(self, event: Event) -> Option<Percept> {
        Some(match event {
            Event::Hero(event) => Percept::Hero(event),
            Event::Monster { who, what } => return self.perceive_monster_event(who, what),
            Event::Item { item, what } => Percept::Item { thing: self.thing(item), what },
            Event::Sprang { is_seen: false, by_player: false, .. } => return None,
            Event::Sprang { trap, at, by_player, .. } => {
                Percept::Sprang { effect: trap, is_known: self.known_trap(trap).is_some(), at, by_player }
            }
            Event::Met { is_seen: false, by_player: false, .. } => return None,
            Event::Met { terrain, at, by_player, .. } => Percept::Met { terrain, at, by_player },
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
            Attacked { .. } | Stole(_) => what,
            _ if !is_seen => return None,
            Woke | WoundUp(_) | Fled | Afflicted(_) | Dazed | Quenched if !who.knows_tell => return None,
            Unleashed(Strike { attack: AttackKind::Riposte, .. }) if !who.knows_tell => return None,
            Unleashed(strike) => Unleashed(cut_off(strike, |at| self.sees(at))),
            Missed { attack: attack @ (AttackKind::Charge | AttackKind::Hook), at: end } => {
                Missed { attack, at: cut_off(Strike { attack, from: at, to: end }, |at| self.sees(at)).to }
            }
            Missed { attack: attack @ (AttackKind::Spit | AttackKind::Lance), at: end } => {
                Missed { attack, at: self.seen_end_of_line(at, end, attack) }
            }
            Blinked { .. } | ChangedPhase(_) if !is_named => return None,
            Blinked { from } | Moved { from } | Rushed { from } if !self.sees(from) => return None,
            Woke | WoundUp(_) | Fled | Afflicted(_) | Missed { .. } | Blinked { .. } | Moved { .. } => what,
            Unmasked | Summoned | Pushed { .. } | Hurt { .. } | Died(_) | Banished => what,
            Rushed { .. } | Dazed | Collapsed { .. } | Rose | Fell { .. } => what,
            Quenched | ChangedPhase(_) | Dismissed => what,
        };
        Some(Percept::Monster { who, what })
    }

    /// Where bile or a lance is seen to stop. It passes a mimic as it would a chest, and is lost where sight ends.
    fn seen_end_of_line(self, from: Point, mut end: Point, attack: AttackKind) -> Point {
        let Some(dir) = Dir::of(end - from) else { return end };
        let range = if attack == AttackKind::Lance { LANCE_RANGE } else { SPIT_RANGE };
        let is_mimic = |at| self.world.level().living().any(|monster| monster.masked && monster.at == at);
        while is_mimic(end) {
            let beyond = self.world.line_end(end, dir, range - from.chebyshev(end));
            if std::mem::replace(&mut end, beyond) == beyond {
                break;
            }
        }
        cut_off(Strike { attack, from, to: end }, |at| self.sees(at)).to
    }
}
