//! The five plans that a floor's rooms and corridors may follow.

use super::Span;
use super::dungeon::{ALWAYS, Chance, EVENS, Room};
use strum::EnumCount;

pub struct Template {
    /// In the order of [`Room::VARIANTS`].
    pub plots: [Plot; Room::COUNT],
    /// One is taken. Each pair of letters is a corridor: capitals set out along
    /// a row, and small letters along a column.
    pub links: &'static [&'static str],
    pub seventh_room: Chance,
}

/// Where a room's top left corner may fall, and how large it may be.
pub struct Plot {
    pub x: Span<u8>,
    pub y: Span<u8>,
    pub width: Span<u8>,
    pub height: Span<u8>,
}

const fn plot(x: [u8; 2], y: [u8; 2], width: [u8; 2], height: [u8; 2]) -> Plot {
    const fn span([low, high]: [u8; 2]) -> Span<u8> {
        Span(low, high)
    }
    Plot { x: span(x), y: span(y), width: span(width), height: span(height) }
}

const CLASSIC: Template = Template {
    plots: [
        plot([2, 5], [3, 21], [7, 10], [5, 8]),
        plot([15, 21], [2, 8], [8, 12], [5, 8]),
        plot([15, 21], [18, 22], [8, 12], [5, 8]),
        plot([31, 38], [4, 18], [8, 12], [6, 10]),
        plot([48, 53], [2, 9], [8, 12], [5, 8]),
        plot([48, 53], [18, 22], [8, 12], [5, 8]),
        plot([28, 41], [12, 18], [8, 12], [5, 8]),
    ],
    links: &["AB bd DF ac CE", "AC cd DE DF be", "AD db dc BE CF"],
    seventh_room: EVENS,
};

const HUB: Template = Template {
    plots: [
        plot([3, 5], [11, 16], [8, 11], [6, 8]),
        plot([20, 24], [2, 5], [8, 11], [5, 7]),
        plot([18, 23], [22, 24], [9, 12], [5, 7]),
        plot([31, 34], [11, 15], [9, 12], [7, 9]),
        plot([49, 52], [3, 7], [8, 11], [5, 7]),
        plot([48, 52], [21, 24], [8, 11], [5, 7]),
        plot([34, 39], [2, 6], [8, 11], [5, 7]),
    ],
    links: &["AD db dc DE DF"],
    seventh_room: EVENS,
};

const SPLIT: Template = Template {
    plots: [
        plot([3, 6], [12, 16], [8, 11], [6, 8]),
        plot([17, 21], [3, 7], [8, 11], [5, 7]),
        plot([17, 21], [20, 23], [8, 11], [5, 7]),
        plot([31, 35], [11, 15], [8, 11], [7, 9]),
        plot([49, 52], [5, 9], [8, 11], [5, 7]),
        plot([49, 52], [20, 23], [8, 11], [5, 7]),
        plot([31, 37], [22, 24], [8, 11], [5, 7]),
    ],
    links: &["AB AC bd cd DE DF"],
    seventh_room: EVENS,
};

const LONG: Template = Template {
    plots: [
        plot([2, 4], [10, 17], [8, 11], [6, 8]),
        plot([13, 16], [4, 9], [8, 11], [5, 7]),
        plot([14, 17], [20, 23], [8, 11], [5, 7]),
        plot([27, 31], [10, 14], [9, 12], [7, 9]),
        plot([42, 46], [4, 9], [8, 11], [5, 7]),
        plot([52, 53], [17, 22], [8, 10], [5, 7]),
        plot([39, 44], [20, 23], [8, 11], [5, 7]),
    ],
    links: &["AB bd DE ef CD"],
    seventh_room: EVENS,
};

const MAZE: Template = Template {
    plots: [
        plot([3, 5], [3, 4], [6, 7], [4, 5]),
        plot([14, 16], [5, 6], [6, 7], [4, 5]),
        plot([24, 26], [15, 16], [6, 7], [4, 5]),
        plot([33, 35], [6, 8], [6, 7], [4, 5]),
        plot([43, 45], [17, 18], [6, 7], [4, 5]),
        plot([53, 54], [8, 10], [6, 7], [4, 5]),
        plot([32, 36], [24, 24], [6, 7], [4, 4]),
    ],
    links: &["AB bc CD de EF cg"],
    seventh_room: ALWAYS,
};

pub static TEMPLATES: [Template; 5] = [CLASSIC, HUB, SPLIT, LONG, MAZE];
pub const MAZE_TEMPLATE: usize = 4;
