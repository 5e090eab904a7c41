//! The facts of an Action, as the hero perceived them. The log, animation and sound effects are made from these.

use super::Thing;
use crate::content::{Hazard, Perk, Potion, Scroll, Slot, Species, Status, Terrain, Trap, Wand};
use stairwell_grid::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    // The hero's own doings.
    Rested,
    /// A rest that gave back a point of health.
    Mended,
    Ate,
    /// Fear or confusion turned a step aside.
    Strayed(Status),
    Slid,
    /// Into deep water, from anywhere else.
    Waded,
    /// Onto sand, a puddle or ice, from any other ground.
    Trod(Terrain),
    DoorOpened,
    /// The hero came to stand on stairs.
    OnStairs {
        up: bool,
    },
    TookStairs {
        up: bool,
    },
    /// A slide stopped at the edge of a chasm.
    Teetered,
    Fell,
    /// By Blink or Phase.
    Teleported {
        from: Point,
    },
    /// A turn is about to pass without the hero, who has this much health left.
    LostTurn {
        hp: u8,
    },

    // What befalls monsters.
    Flew {
        what: Flight,
        from: SmallPoint,
        to: Point,
    },
    /// A blow, shot, bolt or throw of the hero's landed, and the monster lives.
    Hit {
        species: Species,
        at: Point,
    },
    /// Fire, poison, a burst or a collision hurt it, and it lives.
    Harmed {
        species: Species,
        at: Point,
    },
    Dodged {
        species: Species,
        at: Point,
    },
    Slew {
        species: Species,
        at: Point,
    },
    Pushed {
        species: Species,
    },
    /// Into the chasm at this tile.
    Toppled {
        species: Species,
        at: Point,
    },
    Split {
        at: Point,
    },
    Afflicted {
        species: Species,
        status: Status,
    },
    /// A thrown potion did it good, or it mended.
    Soothed {
        species: Species,
    },
    PerkWorked {
        perk: Perk,
        at: Point,
    },

    // What monsters do.
    Woke {
        species: Species,
    },
    Struck {
        by: Species,
    },
    Shot {
        by: Species,
    },
    Missed {
        by: Species,
    },
    BatBlinked {
        to: Point,
    },
    BatSipped,
    Breathed,
    Engulfed,
    Digested,
    MimicSprang {
        at: Point,
    },
    WardenRose {
        at: Point,
    },
    WardenFollowed {
        at: Point,
    },

    /// The hero has come to a floor whose stairs down this elite bars.
    Barred {
        by: Species,
    },
    Unbarred,

    // What befalls the hero.
    /// Health was lost to something other than a monster's attack.
    Suffered(Cause),
    Gained(Status),
    Recovered(Status),
    /// Water put the hero out.
    Doused,
    GrewHungry,
    BeganToStarve,
    CinderFlared,
    /// Quartz gave a charge, or spared one.
    QuartzGlowed,
    /// A new floor gave the staff its charges.
    StaffRecharged,
    ReachedLevel(u8),
    Learned(Perk),
    Ended(Ending),

    // The ground.
    Dew {
        at: Point,
    },
    Burst {
        at: Point,
    },
    Hissed,
    Froze {
        at: Point,
    },
    FlamesDied,
    /// A gas was let out.
    Billowed(Hazard),
    /// Marsh gas caught.
    Flashed,
    DoorBurned,
    SnareBurned,
    Melted,
    Sprang(Trap),
    FoundTrap {
        at: Point,
    },
    FoundDoor {
        at: Point,
    },
    FoundMonster {
        species: Species,
        at: Point,
    },
    /// By the key, or else by the button.
    GratesOpened {
        by_key: bool,
    },
    Prayed(PrayerResult),

    // Items.
    /// `place` is where a Charm went, so that its actions can be offered.
    Took {
        thing: Thing,
        place: Option<super::Place>,
    },
    /// The pack has no room for it.
    Left(Thing),
    Dropped(Thing),
    /// By a gear pickup, a scroll or a level.
    Improved(Slot),
    GearOfNoUse,
    Quaffed(Potion),
    Shattered {
        potion: Potion,
        at: Point,
    },
    /// A stone or dart hit nothing.
    Clattered,
    /// What was thrown went into deep water, or down a chasm.
    Floated,
    ItemFell,
    WashedUp,
    Read(Scroll),
    /// A scroll failed, and is neither spent nor known; or a wand's charge came to nothing.
    NothingHappened,
    Identified(Thing),
    Zapped(Wand),
    Wore(Thing),
    TookOff(Thing),
}

/// Any larger, and the device could not pass an Event in two registers.
const _: () = assert!(size_of::<Event>() <= 8);

/// A point of the map, in half the space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallPoint(i8, i8);

impl SmallPoint {
    pub const fn of(point: Point) -> Self {
        Self(point.x as i8, point.y as i8)
    }

    pub fn point(self) -> Point {
        Point::new(self.0.into(), self.1.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flight {
    /// An arrow, or anything thrown.
    Missile,
    Magic,
}

/// What a statue gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrayerResult {
    Secrets,
    Health,
    Silence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Monster(Species),
    ArrowTrap,
    Fire,
    Poison,
    Starvation,
    Fall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Died(Cause),
}
