//! The stone, colours and light of each region.

use super::palette::UNSEEN;
use super::stone::{Bond, Masonry};
use crate::content::Region;
use stairwell_scene::Rgb;

pub struct Style {
    /// It tinges the chalk map, the bedrock and the ground of cells.
    pub hue: Rgb,
    /// For cells: the ink when lit, the ink when remembered, and the ground of a lit wall. All are among
    /// a terminal's 256 colours, where the nearest to any other is often a grey.
    pub cells: [Rgb; 3],
    pub paving: Masonry,
    pub wall_top: Masonry,
    pub wall_face: Masonry,
    /// The lip of a wall.
    pub rim: Rgb,
    /// How far the edge of a wall strays from the straight, in tiles.
    pub roughness: f32,
    /// For banners, carpets and mosaics. None is as bright as a tell.
    pub dyes: [Rgb; 3],
    /// By the torch, halfway out, and at the limit of sight.
    pub torchlight: [Rgb; 3],
    /// On what has been seen in this life, and is now out of sight.
    pub memory: Rgb,
    /// The mist at the bottom of a chasm.
    pub depths: Rgb,
}

impl Style {
    pub fn of(region: Region) -> &'static Self {
        match region {
            Region::Undercroft => &UNDERCROFT,
            Region::Caves => &CAVES,
            Region::Ossuary => &OSSUARY,
            Region::Gaol => &GAOL,
        }
    }

    /// Dark enough that it is never taken for ground that is known.
    pub fn bedrock(&self) -> Masonry {
        Masonry {
            bond: Bond::Rubble { across: 3, down: 4 },
            stones: [UNSEEN.mix(self.hue, 4), UNSEEN.mix(self.hue, 6)],
            mortar: UNSEEN.mix(self.hue, 2),
            bevel: 0.3,
            relief: 0.22,
            wear: 0.09,
            ..Masonry::DRESSED
        }
    }
}

const fn pair(dark: u32, pale: u32) -> [Rgb; 2] {
    [Rgb::hex(dark), Rgb::hex(pale)]
}

/// Square flags and ashlar, in honey-coloured sandstone.
static UNDERCROFT: Style = Style {
    hue: Rgb::hex(0xe0b060),
    cells: [Rgb::hex(0xffd787), Rgb::hex(0xaf875f), Rgb::hex(0x875f00)],
    paving: Masonry {
        stones: pair(0x9c8662, 0xb49e76),
        mortar: Rgb::hex(0x625038),
        relief: 0.2,
        ..Masonry::DRESSED
    },
    wall_top: Masonry {
        bond: Bond::Courses { stones: 6, rows: 8 },
        stones: pair(0x5e5040, 0x76644c),
        mortar: Rgb::hex(0x30261e),
        ..Masonry::DRESSED
    },
    wall_face: Masonry {
        bond: Bond::Courses { stones: 8, rows: 16 },
        stones: pair(0xb88c58, 0xe2bc82),
        mortar: Rgb::hex(0x4a3422),
        ..Masonry::DRESSED
    },
    rim: Rgb::hex(0xf6e2b4),
    roughness: 0.0,
    dyes: [Rgb::hex(0x683c48), Rgb::hex(0x465470), Rgb::hex(0x4c6450)],
    torchlight: [Rgb::hex(0xfff6e0), Rgb::hex(0xf0d0a0), Rgb::hex(0x9c8478)],
    memory: Rgb::hex(0x706a74),
    depths: Rgb::hex(0x4c5c9c),
};

/// Cobbles and flowstone, wet and green.
static CAVES: Style = Style {
    hue: Rgb::hex(0x48d0b0),
    cells: [Rgb::hex(0x87ffd7), Rgb::hex(0x008787), Rgb::hex(0x005f5f)],
    paving: Masonry {
        bond: Bond::Rubble { across: 7, down: 8 },
        stones: pair(0x709492, 0x90aaa2),
        mortar: Rgb::hex(0x44645c),
        seams: Some(Rgb::hex(0x4c7a44)),
        bevel: 0.13,
        relief: 0.2,
        wear: 0.04,
        ..Masonry::DRESSED
    },
    wall_top: Masonry {
        bond: Bond::Rubble { across: 5, down: 6 },
        stones: pair(0x2a4a4c, 0x3c625e),
        mortar: Rgb::hex(0x142628),
        bevel: 0.22,
        relief: 0.45,
        wear: 0.08,
        ..Masonry::DRESSED
    },
    wall_face: Masonry {
        bond: Bond::Rubble { across: 14, down: 4 },
        stones: pair(0x4a8486, 0x7cb4a6),
        mortar: Rgb::hex(0x183236),
        bevel: 0.16,
        relief: 0.45,
        wear: 0.05,
        ..Masonry::DRESSED
    },
    rim: Rgb::hex(0x92d4a0),
    roughness: 0.16,
    dyes: [Rgb::hex(0x6a5a38), Rgb::hex(0x386a70), Rgb::hex(0x5c4a6a)],
    torchlight: [Rgb::hex(0xfff8e4), Rgb::hex(0xc8e4d8), Rgb::hex(0x70a4b0)],
    memory: Rgb::hex(0x486878),
    depths: Rgb::hex(0x6858a8),
};

/// Marble lozenges between walls of bone, in a cold violet light.
static OSSUARY: Style = Style {
    hue: Rgb::hex(0xac8cff),
    cells: [Rgb::hex(0xd7d7ff), Rgb::hex(0x875fd7), Rgb::hex(0x5f5faf)],
    paving: Masonry {
        bond: Bond::Lozenges,
        stones: pair(0x807c8c, 0xa8a4a8),
        mortar: Rgb::hex(0x544e64),
        joint: 0.012,
        relief: 0.14,
        wear: 0.012,
        ..Masonry::DRESSED
    },
    wall_top: Masonry {
        bond: Bond::Courses { stones: 4, rows: 4 },
        stones: pair(0x3c3458, 0x4e446c),
        mortar: Rgb::hex(0x1c1830),
        bevel: 0.12,
        ..Masonry::DRESSED
    },
    wall_face: Masonry {
        bond: Bond::Skulls,
        stones: pair(0x8c8088, 0xf0e6d4),
        mortar: Rgb::hex(0x241c34),
        wear: 0.008,
        relief: 0.15,
        ..Masonry::DRESSED
    },
    rim: Rgb::hex(0xdcd4f4),
    roughness: 0.0,
    dyes: [Rgb::hex(0x503c6c), Rgb::hex(0x384868), Rgb::hex(0x603c58)],
    torchlight: [Rgb::hex(0xfffcf8), Rgb::hex(0xd8d4f0), Rgb::hex(0x8c84c0)],
    memory: Rgb::hex(0x5c5690),
    depths: Rgb::hex(0x7860c8),
};

/// Black brick with embers in its joints, and rusted iron.
static GAOL: Style = Style {
    hue: Rgb::hex(0xf06844),
    cells: [Rgb::hex(0xff875f), Rgb::hex(0xaf5f5f), Rgb::hex(0x5f0000)],
    paving: Masonry {
        bond: Bond::Herringbone,
        stones: pair(0x726462, 0x908078),
        mortar: Rgb::hex(0x423230),
        seams: Some(Rgb::hex(0xb8501c)),
        relief: 0.22,
        ..Masonry::DRESSED
    },
    wall_top: Masonry {
        bond: Bond::Courses { stones: 8, rows: 12 },
        stones: pair(0x42201e, 0x622c24),
        mortar: Rgb::hex(0x180c0c),
        ..Masonry::DRESSED
    },
    wall_face: Masonry {
        bond: Bond::Plates,
        stones: pair(0x8a3c2c, 0xc06c48),
        mortar: Rgb::hex(0x200e0c),
        relief: 0.45,
        wear: 0.006,
        ..Masonry::DRESSED
    },
    rim: Rgb::hex(0xf08c54),
    roughness: 0.0,
    dyes: [Rgb::hex(0x4e3034), Rgb::hex(0x40404c), Rgb::hex(0x60502e)],
    torchlight: [Rgb::hex(0xfff8ec), Rgb::hex(0xfccab0), Rgb::hex(0xc47868)],
    memory: Rgb::hex(0x845860),
    depths: Rgb::hex(0xb03c44),
};
