//! The board as cells. Letters are kept for monsters, so some things differ from their dots.
//!
//! Invariant: whatever a colour tells, or a glyph covers, looking at the tile tells too.

use super::PALETTE;
use crate::content::{Hazard, Species, Terrain};
use crate::rules::{Thing, Tiles};
use stairwell_fliprogue_core::perception::View;
use stairwell_grid::Rect;
use stairwell_scene::{Board, Cell, CellKind, Light, Point, Rgb};

const DARK: Rgb = PALETTE.page;
pub(super) const LIT_GROUND: Rgb = Rgb::hex(0x2a2015);
pub(super) const STONE: Rgb = Rgb::hex(0xb39a78);
const WOOD: Rgb = Rgb::hex(0xd9a05b);
const GOLD: Rgb = Rgb::hex(0xffd75e);
const FIRE: Rgb = Rgb::hex(0xff6a3c);
const MARSH: Rgb = Rgb::hex(0xc9c25a);
const WATER: Rgb = Rgb::hex(0x5aa2f0);
/// How much of a hazard's colour the ground under it takes, in hundredths.
const HAZE: u8 = 22;
const REMEMBERED_FADE: u8 = 45;

pub fn board(view: View, area: Rect, cursor: Option<Point>) -> Board {
    let corner = Point::new(area.x, area.y);
    let (width, height) = (area.width as u16, area.height as u16);
    let board = Board::from_fn(width, height, Some(view.hero().at - corner), |at| cell(view, at + corner));
    Board { origin: corner, cursor: cursor.map(|at| at - corner), ..board }
}

/// Before the hero comes: the stairs show, and so does the rock.
pub fn whole_floor(view: View) -> Board {
    let mut board = Board { player: None, ..board(view, Tiles::BOUNDS, None) };
    for cell in &mut board.cells {
        (cell.glyph, cell.kind) = match cell.kind {
            CellKind::Player => (terrain_glyph(Terrain::StairsUp).0, CellKind::Feature),
            CellKind::Unseen => (terrain_glyph(Terrain::Wall).0, CellKind::Wall),
            kind => (cell.glyph, kind),
        };
    }
    board
}

pub fn cell(view: View, at: Point) -> Cell {
    let Some(terrain) = view.terrain(at) else { return Cell::unseen(DARK) };
    let hazard = view.hazard(at);
    let ((glyph, ink), kind) = match terrain {
        _ if at == view.hero().at => (('@', PALETTE.plain), CellKind::Player),
        _ if let Some(monster) = view.monster(at) => {
            let ink = match monster.species {
                _ if monster.asleep => PALETTE.info,
                Species::Warden => PALETTE.magic,
                species if species.elite().is_some() => GOLD,
                _ => PALETTE.danger,
            };
            ((monster.species.glyph(), ink), CellKind::Monster)
        }
        _ if let Some(thing) = view.thing(at).filter(|_| !terrain.is_stairs()) => {
            (thing_glyph(thing), CellKind::Feature)
        }
        _ if view.trap(at).is_some() => (('^', PALETTE.magic), CellKind::Feature),
        _ if let Some(hazard) = hazard.filter(|_| !terrain.is_landmark()) => {
            (hazard_glyph(hazard), CellKind::Feature)
        }
        Terrain::Wall | Terrain::HiddenDoor => (terrain_glyph(terrain), CellKind::Wall),
        Terrain::Floor => (terrain_glyph(terrain), CellKind::Floor),
        _ => (terrain_glyph(terrain), CellKind::Feature),
    };
    if view.visible().contains(at) {
        let ground = hazard.map_or(LIT_GROUND, |hazard| LIT_GROUND.mix(hazard_glyph(hazard).1, HAZE));
        let is_marked = view.monster(at).is_some_and(|monster| monster.is_marked());
        let ground = if is_marked { ground.mix(PALETTE.magic, HAZE) } else { ground };
        Cell { glyph, ink, ground, light: Light::Lit, kind }
    } else {
        Cell { glyph, ink: ink.mix(DARK, REMEMBERED_FADE), ground: DARK, light: Light::Remembered, kind }
    }
}

pub(super) fn terrain_glyph(terrain: Terrain) -> (char, Rgb) {
    match terrain {
        Terrain::Wall | Terrain::HiddenDoor => ('#', STONE),
        Terrain::Floor | Terrain::OpenGrate | Terrain::PressedButton => ('.', STONE),
        Terrain::Door => ('+', WOOD),
        Terrain::OpenDoor => ('\'', WOOD),
        Terrain::StairsUp => ('<', PALETTE.plain),
        Terrain::StairsDown => ('>', PALETTE.plain),
        Terrain::Grass => ('"', PALETTE.good),
        Terrain::FlatGrass => (',', PALETTE.good),
        Terrain::Puddle => ('-', WATER),
        Terrain::DeepWater => ('~', WATER),
        Terrain::Sand => (';', WOOD),
        Terrain::Ice => ('_', PALETTE.info),
        Terrain::Grate => ('|', PALETTE.muted),
        Terrain::Button => ('0', GOLD),
        Terrain::Statue => ('8', PALETTE.plain),
        Terrain::Chasm => ('\\', PALETTE.muted),
        Terrain::Vent => ('6', MARSH),
        Terrain::Merchant => ('1', GOLD),
        Terrain::Ashes => ('.', PALETTE.muted),
    }
}

pub(super) fn hazard_glyph(hazard: Hazard) -> (char, Rgb) {
    match hazard {
        Hazard::Fire => ('{', FIRE),
        Hazard::Poison => ('}', PALETTE.good),
        Hazard::Smoke => ('3', PALETTE.muted),
        Hazard::Marsh => ('`', MARSH),
    }
}

pub(super) fn thing_glyph(thing: Thing) -> (char, Rgb) {
    match thing {
        Thing::Potion(_) => ('!', PALETTE.magic),
        Thing::Scroll(_) => ('?', PALETTE.plain),
        Thing::Wand { .. } => ('/', PALETTE.info),
        Thing::Charm { .. } => ('=', PALETTE.good),
        Thing::Missiles { .. } => (':', PALETTE.plain),
        Thing::Ration => ('%', WOOD),
        Thing::Gold(_) => ('*', GOLD),
        Thing::Arrows(_) => ('(', WOOD),
        Thing::Gear => (')', PALETTE.info),
        Thing::Key => ('$', GOLD),
        Thing::Orb => ('&', PALETTE.magic),
        Thing::Chest => ('[', GOLD),
        Thing::OpenChest => (']', WOOD),
    }
}
