//! What happened in an Action, whether or not the player could perceive it.

use super::{Item, Strike};
use crate::content::{Affliction, AttackKind, Effect, Gear, MonsterKind, SetPiece, TerrainKind, Trap};
use minicbor::{Decode, Encode};
use stairwell_grid::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Hero(HeroEvent),
    Monster {
        who: Actor,
        what: MonsterEvent,
    },
    Item {
        item: Item,
        what: ItemEvent,
    },
    Sprang {
        trap: Trap,
        at: Point,
        by_player: bool,
        is_seen: bool,
    },
    /// Terrain had its effect: a door was passed, water entered, someone went over an edge, a brazier
    /// was tipped, or fire burned. `by_player` if the hero caused or suffered it.
    Met {
        terrain: TerrainKind,
        at: Point,
        by_player: bool,
        is_seen: bool,
    },
    /// The player was harmed by something other than a monster's blow.
    Suffered {
        cause: Cause,
        damage: u16,
        lingering: bool,
    },
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Actor {
    pub kind: MonsterKind,
    pub at: Point,
    pub is_seen: bool,
}

/// What the hero did or underwent. It reveals no secret, so it reaches the player unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeroEvent {
    Stepped {
        from: Point,
    },
    Leapt {
        from: Point,
    },
    /// By a scroll, or by Slipstep.
    Teleported {
        from: Point,
    },
    /// By a hook.
    Dragged {
        from: Point,
    },
    /// The first step into the floor's set piece in this life.
    Found(SetPiece),
    /// The boss is whole again, and its minions are gone.
    LeftArena,
    StairsOpened,
    /// Confusion led into a wall or the vendor.
    Stumbled,
    ClimbedOut,
    LostTurn,
    Arrived {
        floor: u8,
        down: bool,
    },
    /// A blow of the player's, at this tile.
    Swung {
        at: Point,
    },
    Healed(u16),
    Gained(Effect),
    Lost(Effect),
    Vanished,
    Exposed,
    /// A magical piece that the player wears took effect.
    GearWorked(Gear),
    PhoenixRose,
    CoatWoreOff,
    Firestorm,
    Thunderclap,
    /// A scroll found nothing to work on.
    Fizzled,
    /// The Kodex should identify a kind in the pack.
    Identify,
    /// The Kodex should learn a random entry.
    Insight,
}

/// What a monster did, or what was done to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MonsterEvent {
    Woke,
    Unmasked,
    Summoned,
    Moved {
        from: Point,
    },
    Blinked {
        from: Point,
    },
    Pushed {
        from: Point,
    },
    /// By a charge or a pounce.
    Rushed {
        from: Point,
    },
    WoundUp(AttackKind),
    /// One of Wild's wind-ups went off. What it hit or missed follows.
    Unleashed(Strike),
    Dazed,
    Stole(u32),
    /// A rattler fell apart, and its bones flew here.
    Collapsed {
        from: Point,
    },
    Rose,
    /// Into this tile of chasm.
    Fell {
        into: Point,
    },
    /// Water put out its burning.
    Quenched,
    /// A boss began the phase with this index.
    ChangedPhase(u8),
    /// A minion left with its boss's death, or the hero's going.
    Dismissed,
    Fled,
    Attacked {
        attack: AttackKind,
        result: HitResult,
    },
    /// A wind-up landed where the player no longer was. `at` is the tile, or the line's far end.
    Missed {
        attack: AttackKind,
        at: Point,
    },
    Hurt {
        damage: u16,
        source: DamageSource,
    },
    Afflicted(Affliction),
    Died(DamageSource),
    Banished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitResult {
    /// The damage after defence and Warding, to shield and health together.
    Wounded(u16),
    /// Defence took all of it.
    Glanced,
    /// By Sanctuary, or by the player's gear.
    Cancelled,
    Froze,
}

/// What hurt a monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageSource {
    Blow,
    Crit,
    Cleave,
    Thorns,
    Burning,
    Venom,
    Firestorm,
    Thunder,
    Trap(Trap),
    /// Another monster.
    Brawl,
    /// A wound-up attack that was meant for the hero.
    Crossfire,
    /// Fire on the ground, or a brazier's coals.
    Fire,
    /// A puffball's spores.
    Burst,
    Fall,
}

impl DamageSource {
    pub fn is_players(self) -> bool {
        !matches!(self, Self::Trap(_) | Self::Brawl | Self::Crossfire)
    }

    pub fn is_fire(self) -> bool {
        matches!(self, Self::Burning | Self::Firestorm | Self::Fire | Self::Trap(Trap::Glyph))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemEvent {
    /// For gear, this is also putting it on.
    Took,
    /// Still there after taking all.
    Left,
    /// Drunk or read.
    Used,
    Coated,
    Enchanted,
    Dropped {
        count: u8,
    },
    Bought {
        price: u32,
    },
    Sold {
        price: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
#[rustfmt::skip]
pub enum Cause {
    #[n(0)] Monster(#[n(0)] MonsterKind),
    #[n(1)] Trap(#[n(0)] Trap),
    /// The potion, drunk.
    #[n(2)] Venom,
    #[n(3)] Terrain(#[n(0)] TerrainKind),
    /// Something that this boss called. The death is the boss's doing, and teaches about the boss.
    #[n(4)] Minion(#[n(0)] MonsterKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
#[rustfmt::skip]
pub enum Ending {
    #[n(0)] Won,
    #[n(1)] Died(#[n(0)] Cause),
}
