//! One monster.

use super::decode::is_default;
use super::{Actor, Event, MonsterEvent, Strike, World};
use crate::content::{Affliction, MonsterKind};
use minicbor::{Decode, Encode};
use stairwell_grid::{Dir, Point};
use strum::EnumCount;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Monster {
    #[n(0)] pub kind: MonsterKind,
    #[n(1)] pub at: Point,
    /// At 0 it is gone, though it keeps its index until the Action ends.
    #[n(2)] pub hp: u16,
    #[n(3)] pub energy: i16,
    #[n(4)] pub asleep: bool,
    /// A mimic that is still disguised as a chest.
    #[n(5)] pub masked: bool,
    /// Its actions since it last saw the player, if it has.
    #[n(6)] pub unseen_for: Option<u8>,
    #[n(7)] pub plan: Plan,
    /// The Warden's last plan, or `Flee` for a kobold that has already fled once.
    #[n(8)] pub last: Plan,
    /// Which pack an orc belongs to.
    #[n(9)] pub pack: u8,
    /// Counts staggering blows, and wraps.
    #[n(10)] pub staggers: u8,
    /// By [`Affliction`].
    #[n(11)] #[cbor(with = "minicbor::bytes")] pub timers: [u8; Affliction::COUNT],
    /// Where it is in a pattern of actions that repeats.
    #[n(12)] #[cbor(skip_if = "is_default")] pub beat: u8,
    /// The gold that it has stolen.
    #[n(13)] #[cbor(skip_if = "is_default")] pub purse: u32,
    /// A boss called it. It carries no loot, and leaves when the fight ends.
    #[n(14)] #[cbor(skip_if = "is_default")] pub is_minion: bool,
}

/// What a monster is committed to doing next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
#[rustfmt::skip]
pub enum Plan {
    #[n(0)] Free,
    #[n(1)] Smash(#[n(0)] Point),
    /// Bile, or the Warden's lance.
    #[n(2)] Line(#[n(0)] Dir),
    #[n(3)] Gaze,
    #[n(4)] Ray,
    /// Nothing, for this many actions.
    #[n(5)] Rest(#[n(0)] u8),
    #[n(6)] Flee,
    #[n(7)] Strike(#[n(0)] Strike),
    /// As `Rest`, and blows do more to it.
    #[n(8)] Dazed(#[n(0)] u8),
    /// A rattler's bones, which rise after this many actions.
    #[n(9)] Heap(#[n(0)] u8),
}

impl Plan {
    pub fn is_helpless(self) -> bool {
        matches!(self, Self::Rest(_) | Self::Dazed(_) | Self::Heap(_))
    }
}

/// A monster's index on its floor, valid until the Action ends.
pub type MonsterId = usize;

impl Monster {
    /// It starts asleep unless it is an orc, and masked if it is a mimic.
    pub fn new(kind: MonsterKind, at: Point) -> Self {
        Self {
            kind,
            at,
            hp: kind.breed().hp,
            energy: 0,
            asleep: kind != MonsterKind::Orc,
            masked: kind == MonsterKind::Mimic,
            unseen_for: None,
            plan: Plan::Free,
            last: Plan::Free,
            pack: 0,
            staggers: 0,
            timers: [0; Affliction::COUNT],
            beat: 0,
            purse: 0,
            is_minion: false,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    pub fn is(&self, affliction: Affliction) -> bool {
        self.timers[affliction as usize] > 0
    }

    pub(super) fn count_down(&mut self, affliction: Affliction) {
        let timer = &mut self.timers[affliction as usize];
        *timer = timer.saturating_sub(1);
    }

    pub(super) fn drop_wind_up(&mut self) {
        if !self.plan.is_helpless() && self.plan != Plan::Flee {
            self.plan = Plan::Free;
        }
    }

    /// A masked mimic wakes only when it is touched.
    pub(super) fn wake(&mut self) {
        self.asleep &= self.masked;
    }
}

impl World {
    pub(super) fn monster(&self, id: MonsterId) -> Monster {
        self.level().monsters[id]
    }

    pub(super) fn monster_mut(&mut self, id: MonsterId) -> &mut Monster {
        &mut self.level_mut().monsters[id]
    }

    /// The living monsters that match.
    pub(super) fn monsters_where(&self, suits: impl Fn(&Monster) -> bool) -> Vec<MonsterId> {
        let all = self.level().monsters.iter().enumerate();
        all.filter(|(_, monster)| monster.is_alive() && suits(monster)).map(|(id, _)| id).collect()
    }

    pub(super) fn emit_for(&mut self, id: MonsterId, what: MonsterEvent) {
        let Monster { kind, at, .. } = self.monster(id);
        self.events.push(Event::Monster { who: Actor { kind, at, is_seen: self.sees(at) }, what });
    }
}
