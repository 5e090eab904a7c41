//! Another player's run on the board: the hero's square with nothing in it.

use super::colours::CREAM;
use stairwell_scene::{GhostFigure, Surface};

const EDGE: u8 = 210;
const BODY: u8 = 60;

#[rustfmt::skip]
const WALKING: [&str; 11] = [
    "           ",
    "           ",
    "  #######  ",
    "  #.....#  ",
    "  #.#.#.#  ",
    "  #.#.#.#  ",
    "  #.....#  ",
    "  #.....#  ",
    "  # # # #  ",
    "           ",
    "           ",
];

#[rustfmt::skip]
const FALLEN: [&str; 11] = [
    "           ",
    "           ",
    "     #     ",
    "   #####   ",
    "     #     ",
    "     #     ",
    "     #     ",
    "   ..#..   ",
    "  .......  ",
    "           ",
    "           ",
];

pub fn ghost(figure: GhostFigure, side: u32) -> Surface {
    let rows = match figure {
        GhostFigure::Walking => WALKING,
        GhostFigure::Fallen => FALLEN,
    };
    Surface::of_dots(&rows, side, |dot| match dot {
        b'#' => Some((CREAM, EDGE)),
        b'.' => Some((CREAM, BODY)),
        _ => None,
    })
}
