//! Wild's three guardians and its Warden: their floors, arenas and patterns of attack.

use super::AttackKind::{self, *};
use super::MonsterKind::{self, *};
use super::{Gear, Percent, Region};

pub struct Boss {
    pub kind: MonsterKind,
    /// From full health down.
    pub phases: &'static [Phase],
    pub trophy: Option<Gear>,
    /// As [`super::legend`] reads it. Its door is outside, at the middle of the left side.
    pub arena: &'static [&'static str],
}

/// A boss takes each list in order, over and over, and skips what it cannot aim.
pub struct Phase {
    /// It begins when this much health is left.
    pub health: Percent,
    /// With the hero beside it, and farther off.
    pub near: &'static [AttackKind],
    pub far: &'static [AttackKind],
    /// One call brings all of these.
    pub minions: &'static [MonsterKind],
    /// One wind-up in this many is a call, unless [`Self::most_minions`] would be passed.
    pub calls_every: u8,
    /// Whether it winds up again as soon as an attack has landed, unless that leaves it helpless.
    pub is_relentless: bool,
}

impl Phase {
    pub const fn most_minions(&self) -> usize {
        2 * self.minions.len()
    }
}
/// The longest that a boss is stunned. It is never afraid, confused or enraged.
pub const LONGEST_BOSS_STUN: u8 = 3;

/// By [`Region`]. Each waits on its region's last floor.
pub const BOSSES: [Boss; 4] = [
    Boss {
        kind: Cellarer,
        phases: &[
            Phase {
                health: 100,
                near: &[Smash, Charge],
                far: &[Charge, Spit],
                minions: &[Kobold, PlagueRat],
                calls_every: 4,
                is_relentless: false,
            },
            Phase {
                health: 50,
                near: &[Smash, Charge],
                far: &[Charge, Spit],
                minions: &[Kobold, Spitter],
                calls_every: 4,
                is_relentless: true,
            },
        ],
        trophy: Some(Gear::BungMallet),
        arena: &[
            "##...........##",
            "#.............#",
            "...#...#...#...",
            "...............",
            "..........C...>",
            "...............",
            "...#...#...#...",
            "#.............#",
            "##...........##",
        ],
    },
    Boss {
        kind: DrownedMother,
        phases: &[
            Phase {
                health: 100,
                near: &[Smash, Pounce],
                far: &[Hook, Wave, Pounce],
                minions: &[Angler, Puffball],
                calls_every: 4,
                is_relentless: false,
            },
            Phase {
                health: 70,
                near: &[Smash, Pounce],
                far: &[Hook, Wave, Pounce],
                minions: &[Wraith, Flicker],
                calls_every: 3,
                is_relentless: true,
            },
        ],
        trophy: Some(Gear::Waders),
        arena: &[
            "####~~~~...####",
            "##..~~~~~....##",
            "#....~~....~~~#",
            "..........~~~~~",
            "..~~...#..~~~~.",
            "...~~.....~M~.>",
            "...~~....~~~~..",
            "........~~~~~..",
            "#..#.....~~...#",
            "##...~~~.....##",
            "####~~~~~..####",
        ],
    },
    Boss {
        kind: BoneBishop,
        phases: &[
            Phase {
                health: 100,
                near: &[Reap, Smash],
                far: &[Lance],
                minions: &[Rattler, Wraith],
                calls_every: 4,
                is_relentless: false,
            },
            Phase {
                health: 40,
                near: &[Reap, Smash],
                far: &[Lance],
                minions: &[Rattler, Wraith],
                calls_every: 3,
                is_relentless: true,
            },
        ],
        trophy: Some(Gear::Reliquary),
        arena: &[
            ":::::::::::::::::",
            ":::::.........:::",
            ":::............::",
            "::....::...::..::",
            "......::...::...:",
            ".........O......>",
            "......::...::...:",
            "::....::...::..::",
            ":::............::",
            ":::::.........:::",
            ":::::::::::::::::",
        ],
    },
    Boss {
        kind: WildWarden,
        phases: &[
            Phase {
                health: 100,
                near: &[Smash, Charge],
                far: &[Lance, Charge],
                minions: &[Tusker, Spitter, Spitter],
                calls_every: 3,
                is_relentless: true,
            },
            Phase {
                health: 75,
                near: &[Reap, Pounce],
                far: &[Hook, Wave, Pounce],
                minions: &[Wraith, Rattler, Wraith],
                calls_every: 3,
                is_relentless: true,
            },
            Phase {
                health: 50,
                near: &[Riposte, Coals, Reap, Smash],
                far: &[Coals, Lance, Charge],
                minions: &[Turnkey, Stoker, Turnkey],
                calls_every: 3,
                is_relentless: true,
            },
        ],
        trophy: None,
        arena: &[
            "##~~~~.....::::##",
            "#~~~~.......:::::",
            "..~~...&.......::",
            "....#.......#...:",
            ".................",
            "..........X......",
            ".................",
            "....#.......#...~",
            "::.......&.....~~",
            "#:::.........~~~#",
            "##::::.....~~~~##",
        ],
    },
];

impl Boss {
    pub fn of_floor(floor: u8) -> Option<&'static Self> {
        let region = Region::of(floor);
        (*region.floors().end() == floor).then_some(&BOSSES[region as usize])
    }

    pub fn of(kind: MonsterKind) -> Option<&'static Self> {
        BOSSES.iter().find(|boss| boss.kind == kind)
    }

    /// The index of the phase that it is in with `hp` left.
    pub fn phase_at(&self, hp: u16) -> usize {
        let (hp, full) = (u32::from(hp), u32::from(self.kind.breed().hp));
        self.phases.iter().rposition(|phase| hp * 100 <= full * u32::from(phase.health)).unwrap_or(0)
    }
}
