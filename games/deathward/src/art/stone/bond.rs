//! The patterns in which stones are laid. Places and lengths are in tiles.
//!
//! Invariant: every bond repeats after [`PERIOD`] tiles, so any two neighbours match.

use super::texture::{least, length, most, roll, split};

pub const PERIOD: i16 = 4;

#[derive(Clone, Copy)]
pub enum Bond {
    /// A slab to a tile, some of them cut in two or three.
    Flags,
    /// Running bond, with so many stones along a period and so many rows down it.
    Courses {
        stones: i32,
        rows: i32,
    },
    /// Uncut stones, with so many across a period and so many down it.
    Rubble {
        across: i32,
        down: i32,
    },
    /// Squares on their points, light and dark by turns.
    Lozenges,
    /// Four squares to a tile, light and dark by turns.
    Chequer,
    Herringbone,
    /// Rows of skulls between rows of long bones, seen end on.
    Skulls,
    /// Upright sheets with rivets down their sides.
    Plates,
}

/// Where a spot lies on its stone.
#[derive(Clone, Copy)]
pub struct Place {
    /// The distance to the stone's edge.
    pub depth: f32,
    /// From 1 where that edge faces the light to -1 where it faces away.
    pub tilt: f32,
    /// From 0 to 1, and the same all over the stone.
    pub tone: f32,
}

impl Bond {
    #[inline(always)]
    pub fn place(self, x: f32, y: f32) -> Place {
        match self {
            Self::Flags => flags(x, y),
            Self::Courses { stones, rows } => courses(x, y, stones, rows),
            Self::Rubble { across, down } => rubble(x, y, across, down),
            Self::Lozenges => lozenges(x, y),
            Self::Chequer => chequer(x, y),
            Self::Herringbone => herringbone(x, y),
            Self::Skulls => skulls(x, y),
            Self::Plates => plates(x, y),
        }
    }
}

const SPAN: f32 = PERIOD as f32;

#[inline(always)]
fn block(x: f32, y: f32, width: f32, height: f32, tone: f32) -> Place {
    const CORNER: f32 = 0.07;
    let (across, down) = (least(x, width - x), least(y, height - y));
    let is_corner = across < CORNER && down < CORNER;
    let depth = if is_corner { CORNER - length(CORNER - across, CORNER - down) } else { least(across, down) };
    let tilt = if down < across { 1f32.copysign(height - 2.0 * y) } else { 0.5f32.copysign(width - 2.0 * x) };
    Place { depth, tilt, tone }
}

#[inline(always)]
fn flags(x: f32, y: f32) -> Place {
    let ((column, x), (row, y)) = (split(x), split(y));
    // Where the slab is cut across, and where its upper and lower parts are cut down. At 1 there is no cut.
    let (across, upper, lower) = match (5 * column + 3 * row + row / 2) % 8 {
        0 => (0.46, 1.0, 1.0),
        2 => (1.0, 0.56, 1.0),
        5 => (0.54, 1.0, 0.44),
        7 => (0.5, 0.6, 1.0),
        _ => (1.0, 1.0, 1.0),
    };
    let (y, height, down, part) =
        if y < across { (y, across, upper, 0) } else { (y - across, 1.0 - across, lower, 2) };
    let (x, width, part) = if x < down { (x, down, part) } else { (x - down, 1.0 - down, part + 1) };
    block(x, y, width, height, roll(4 * column + part, row))
}

#[inline(always)]
fn courses(x: f32, y: f32, stones: i32, rows: i32) -> Place {
    let (width, height) = (SPAN / stones as f32, SPAN / rows as f32);
    let (row, down) = split(y / height);
    let (stone, along) = split(x / width + 0.5 * (row & 1) as f32 + 0.25 * roll(row, 0));
    block(along * width, down * height, width, height, roll(if stone < stones { stone } else { 0 }, row))
}

/// Each stone is all that is nearer to its own middle than to any other's.
#[inline(always)]
fn rubble(x: f32, y: f32, across: i32, down: i32) -> Place {
    const JITTER: f32 = 0.56;
    let (x, y) = (x * across as f32 / SPAN + 1.0, y * down as f32 / SPAN + 1.0);
    let (mut nearest, mut next, mut own) = (f32::MAX, f32::MAX, (0.0, 0.0, 0.0));
    // The middles stray little, so only the four around a spot are tried.
    let first_row = y as i32;
    for row in first_row..first_row + 2 {
        let x = x + 0.5 * (row & 1) as f32;
        let first_column = x as i32;
        for column in first_column..first_column + 2 {
            let wrapped = |at: i32, count: i32| if at < count { at } else { at - count };
            let tone = roll(wrapped(column, across), wrapped(row, down));
            let stray = (JITTER * (tone - 0.5), JITTER * (split(tone * 61.0).1 - 0.5));
            let (right, below) = (x - column as f32 - stray.0, y - row as f32 - stray.1);
            let away = right * right + below * below;
            next = least(next, most(nearest, away));
            if away < nearest {
                (nearest, own) = (away, (right, below, split(tone * 13.0).1));
            }
        }
    }
    let (nearest, (right, below, tone)) = (nearest.sqrt(), own);
    let depth = (next.sqrt() - nearest) * SPAN / (across + down) as f32;
    Place { depth, tilt: -(0.45 * right + 0.9 * below) / (nearest + 0.05), tone }
}

#[inline(always)]
fn lozenges(x: f32, y: f32) -> Place {
    const SIDE: f32 = std::f32::consts::FRAC_1_SQRT_2;
    const WRAP: i32 = 2 * PERIOD as i32 - 1;
    let ((rising, up), (falling, down)) = (split(x + y + 0.5), split(x - y + SPAN + 0.5));
    let own = roll((rising + falling) & WRAP, (rising - falling) & WRAP);
    block(down * SIDE, up * SIDE, SIDE, SIDE, 0.2 * own + 0.8 * ((rising + falling) & 1) as f32)
}

#[inline(always)]
fn chequer(x: f32, y: f32) -> Place {
    const SIDE: f32 = 0.5;
    let ((column, x), (row, y)) = (split(x / SIDE), split(y / SIDE));
    block(x * SIDE, y * SIDE, SIDE, SIDE, 0.15 * roll(column, row) + 0.85 * ((column + row) & 1) as f32)
}

#[inline(always)]
fn herringbone(x: f32, y: f32) -> Place {
    const ACROSS_A_TILE: i32 = 3;
    const WIDTH: f32 = 1.0 / ACROSS_A_TILE as f32;
    const REPEAT: i32 = ACROSS_A_TILE * PERIOD as i32;
    let ((column, x), (row, y)) = (split(x / WIDTH), split(y / WIDTH));
    // A brick covers two squares, and which part of which brick this is goes by its diagonal.
    let (right, below, width, height) = match (column - row) & 3 {
        0 => (0, 0, 2.0, 1.0),
        1 => (1, 0, 2.0, 1.0),
        2 => (0, 1, 1.0, 2.0),
        _ => (0, 0, 1.0, 2.0),
    };
    let tone = roll((column - right + REPEAT) % REPEAT, (row - below + REPEAT) % REPEAT);
    block((x + right as f32) * WIDTH, (y + below as f32) * WIDTH, width * WIDTH, height * WIDTH, tone)
}

#[inline(always)]
fn skulls(x: f32, y: f32) -> Place {
    const SKULL: f32 = 1.0 / 3.0;
    const BONE: f32 = SKULL / 2.0;
    const SHELF: f32 = 0.5;
    let y = split(y).1;
    if !(SHELF..SHELF + SKULL).contains(&y) {
        let (row, down) = split(y / BONE);
        let (bone, along) = split(x / BONE);
        let depth = BONE * (0.56 - length(along - 0.5, down - 0.5));
        return Place { depth, tilt: 1.0 - 2.0 * down, tone: 0.5 * roll(bone, row) };
    }
    let ((skull, along), down) = (split(x / SKULL), (y - SHELF) / SKULL);
    let aside = (along - 0.5).abs();
    let head = most(0.49 - length(aside, 1.1 * (down - 0.42)), least(0.29 - aside, least(down, 1.0 - down)));
    let sockets = least(length(aside - 0.19, down - 0.48) - 0.07, length(2.0 * aside, down - 0.72) - 0.02);
    Place { depth: SKULL * least(head, sockets), tilt: 1.0 - 2.0 * down, tone: 0.7 + 0.3 * roll(skull, 0) }
}

#[inline(always)]
fn plates(x: f32, y: f32) -> Place {
    const WIDTH: f32 = 0.5;
    const PITCH: f32 = 0.2;
    const RIVET: f32 = 0.04;
    let ((plate, along), down) = (split(x / WIDTH), (split(y / PITCH).1 - 0.5) * PITCH);
    let inset = WIDTH * least(along, 1.0 - along);
    if length(inset - 0.11, down) < RIVET {
        return Place { depth: RIVET, tilt: 0.8 - 2.0 * down / RIVET, tone: 1.0 };
    }
    Place { depth: inset, tilt: 0.6f32.copysign(0.5 - along), tone: 0.8 * roll(plate, 0) }
}
