//! Wild's set pieces: five rooms a region, of which a dungeon has four, one on each floor without a boss.
//!
//! [`super::legend`] reads the maps. Each stands in a ring of bare floor, and may be mirrored.

use super::Region;
use minicbor::{Decode, Encode};
use strum::{EnumCount, EnumIter, VariantArray};

/// By region, from the top down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Encode, Decode, EnumCount, EnumIter, VariantArray)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum SetPiece {
    #[n(0)] Pantry,
    #[n(1)] Sty,
    #[n(2)] CountingRoom,
    #[n(3)] WineRacks,
    #[n(4)] Cistern,
    #[n(5)] AnglersPool,
    #[n(6)] MushroomBed,
    #[n(7)] Ford,
    #[n(8)] Sump,
    #[n(9)] Grotto,
    #[n(10)] LoneSpan,
    #[n(11)] CharnelHouse,
    #[n(12)] Crossing,
    #[n(13)] Vigil,
    #[n(14)] FalseTomb,
    #[n(15)] CellBlock,
    #[n(16)] Furnace,
    #[n(17)] Guardroom,
    #[n(18)] Quench,
    #[n(19)] Oubliette,
}

impl Region {
    pub fn set_pieces(self) -> &'static [SetPiece] {
        const EACH: usize = SetPiece::COUNT / Region::COUNT;
        &SetPiece::VARIANTS[self as usize * EACH..][..EACH]
    }
}

impl SetPiece {
    #[rustfmt::skip]
    pub const fn map(self) -> &'static [&'static str] {
        match self {
            // Rats behind one door, which is the corridor that they call for.
            Self::Pantry => &[
                "#######",
                "#R..!=#",
                "+...R.#",
                "#R...$#",
                "#######",
            ],
            // A tusker with a clear run, and posts to stop it.
            Self::Sty => &[
                "####.####",
                "#$.....!#",
                "#..#.#..#",
                "#...t...#",
                "#.......#",
                "####+####",
            ],
            // The short way to the gold is trapped.
            Self::CountingRoom => &[
                "#########",
                "+.1.#$$!#",
                "#.#.2..c#",
                "#...#.$$#",
                "#.#...#.#",
                "#########",
            ],
            // Aisles are lines of fire, with gaps to step into and doors that break them.
            Self::WineRacks => &[
                "#########",
                "+.....s!#",
                "##.#+#.##",
                "#=s.....+",
                "#########",
            ],
            // A first taste of water.
            Self::Cistern => &[
                "#.~~~~~.#",
                ".~~~?~~~.",
                "~~~.!$~~~",
                ".~~~~~~~.",
                "#.~~~~~.#",
            ],
            // An island that two anglers overlook.
            Self::AnglersPool => &[
                "..~~~~~..",
                ".~a~~~~~.",
                "~~~.=.~~~",
                "~~~$!.~~~",
                ".~~~~~a~.",
                "..~~.~~..",
            ],
            // One burst sets off the next.
            Self::MushroomBed => &[
                "##..u..##",
                "#..u.u..#",
                "..u.!=u..",
                "#..$.?..#",
                "##.....##",
            ],
            // Whoever crosses first is struck first.
            Self::Ford => &[
                "####~~####",
                "....~~.?.#",
                "....~~..=#",
                "...~~~.?!#",
                "####~~####",
            ],
            // The dry way is the long way, and the trapped one.
            Self::Sump => &[
                "#########",
                "~~~~a~~!#",
                "#~~~~~~$#",
                "#######.#",
                "...3....#",
                "#########",
            ],
            // Columns to hide behind from what spits across the water.
            Self::Grotto => &[
                "##.~~~.##",
                "#.#~s~#.#",
                "..~~!~~..",
                "#.#~$~#.#",
                "##.s~~.##",
            ],
            // A sexton, on a bridge where the only step is back.
            Self::LoneSpan => &[
                ":::::::::::",
                ":::::::.$.:",
                ".......x.!:",
                ":::::::.=.:",
                ":::::::::::",
            ],
            // Rattlers, and one hole to be rid of them by.
            Self::CharnelHouse => &[
                "####.####",
                "#z.....z#",
                "#...:...#",
                "#!..z..=#",
                "#########",
            ],
            // Four bridges, with a beholder to hold whoever is on one.
            Self::Crossing => &[
                "::::.::::",
                "::::.::::",
                ":::$.e:::",
                "....!....",
                ":::?.$:::",
                "::::.::::",
                "::::.::::",
            ],
            // Niches whose tenants need no door.
            Self::Vigil => &[
                "#w##!##w#",
                "#.##.##.#",
                "#.......#",
                "##:...:##",
                "##:.=.:##",
                "###...###",
            ],
            // One of the chests bites, and the drop is behind whoever knocks.
            Self::FalseTomb => &[
                "#########",
                "#=.!m.$=#",
                "#.......#",
                "#:::.:::#",
                "#:::.:::#",
            ],
            // Six doors, and no telling which is which but by memory.
            Self::CellBlock => &[
                "##########",
                "#?.#!.#$.#",
                "##+##+##+#",
                "..........",
                "##+##+##+#",
                "#=.#?.#?$#",
                "##########",
            ],
            // Stokers among braziers, which their own coals tip.
            Self::Furnace => &[
                "###...###",
                "#..&.&..#",
                "..h.!.h..",
                "#..&=&..#",
                "###...###",
            ],
            // Turnkeys asleep behind a brazier that faces the door.
            Self::Guardroom => &[
                "#########",
                "#....y.=#",
                "+..&.y..#",
                "#......!#",
                "#########",
            ],
            // A golem, fire to kill it with, and water to stand in.
            Self::Quench => &[
                "#########",
                "~~......#",
                "~~.&.g.!#",
                "~~.&...=#",
                "#########",
            ],
            // A ledge round a shaft.
            Self::Oubliette => &[
                "####+####",
                "#.......#",
                "#.:::::.#",
                "#.:::::?#",
                "#y..!=..#",
                "#########",
            ],
        }
    }
}
