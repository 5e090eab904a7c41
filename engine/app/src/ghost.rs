//! A challenger's run beside the player's: where it shows on the board, and who is ahead.
//!
//! Invariant: it shows only on tiles in sight, and never over the player or a monster. So it tells nothing of
//! the floor that the player could not see, and hides nothing that they must.

use stairwell_scene::{
    Board, CellKind, GameFactory, GhostFigure, Light, Phase, Point, Rgb, Scene, Surface, counted,
};
use stairwell_storage::{Footprint, Race, Score, Session};
use std::cmp::Ordering;

const INK: Rgb = Rgb::hex(0xaee2ff);
/// How much of that the ground of its cell takes, in hundredths.
const TINT: u8 = 30;

pub struct Ghost {
    /// Cells of the Board. The last lies on top.
    pub figures: Vec<(Point, GhostFigure)>,
    /// Who is ahead, in about 16 characters, as a small screen has room for no more.
    pub standing: String,
}

/// The sprites of a ghost, at the size that was last wanted.
#[derive(Default)]
pub(crate) struct GhostSprites(Vec<(GhostFigure, Surface)>);

impl Ghost {
    /// None outside a challenge, and in practice. `scene` is the game's own.
    pub fn of(session: &Session, scene: &Scene) -> Option<Self> {
        let race = session.race().filter(|_| scene.ribbon.is_none())?;
        let (status, floor) = (session.game().status(), session.game().position()?.floor);
        let walking = race.ghost_on(status.turn);
        let place = |(step, figure): (Option<Footprint>, GhostFigure)| {
            let (step, board) = (step.filter(|step| step.floor == floor)?, scene.board.as_ref()?);
            let cell = board.get(step.at - board.origin)?;
            let is_clear =
                cell.light == Light::Lit && !matches!(cell.kind, CellKind::Player | CellKind::Monster);
            is_clear.then_some((step.at - board.origin, figure))
        };
        let figures = [(race.fall(), GhostFigure::Fallen), (walking, GhostFigure::Walking)];
        let standing = match walking {
            _ if status.phase != Phase::Running || race.score.has_won => verdict(race).into(),
            Some(ghost) => gap(race.score, ghost.score),
            None => goal(race),
        };
        Some(Self { figures: figures.into_iter().filter_map(place).collect(), standing })
    }

    /// What is on a cell of the Board, to go after the game's own words for it.
    pub(crate) fn describe(&self, cell: Point) -> Option<&'static str> {
        self.figures.iter().rfind(|figure| figure.0 == cell).map(|figure| match figure.1 {
            GhostFigure::Walking => "your challenger's ghost",
            GhostFigure::Fallen => "where your challenger fell",
        })
    }

    /// Its glyphs are not ASCII, so no game uses them. A thing keeps its own glyph, and is only tinted.
    pub(crate) fn mark_cells(&self, board: &mut Board) {
        for &(at, figure) in &self.figures {
            let Some(index) = board.index(at) else { continue };
            let cell = &mut board.cells[index];
            cell.ground = cell.ground.mix(INK, TINT);
            if cell.kind == CellKind::Floor {
                (cell.glyph, cell.ink) = (if figure == GhostFigure::Walking { 'Ω' } else { '†' }, INK);
            }
        }
    }

    pub(crate) fn paint(&self, to: &mut Surface, game: &dyn GameFactory, sprites: &mut GhostSprites) {
        let (area, tile) = (to.tiling.area, to.tiling.tile);
        for &(at, figure) in &self.figures {
            let (x, y) = (area.x + i32::from(at.x) * tile, area.y + i32::from(at.y) * tile);
            if to.cell_at(x + tile / 2, y + tile / 2).is_some() {
                to.blend(sprites.get(game, figure, tile as u32), x, y);
            }
        }
    }
}

impl GhostSprites {
    fn get(&mut self, game: &dyn GameFactory, figure: GhostFigure, side: u32) -> &Surface {
        self.0.retain(|(_, sprite)| sprite.width() == side);
        let place = self.0.iter().position(|kept| kept.0 == figure).unwrap_or_else(|| {
            self.0.push((figure, game.ghost_sprite(figure, side)));
            self.0.len() - 1
        });
        &self.0[place].1
    }
}

pub(crate) fn verdict(race: &Race) -> &'static str {
    match race.verdict() {
        Ordering::Greater => "Ghost beaten",
        Ordering::Equal => "A dead heat",
        Ordering::Less => "The ghost wins",
    }
}

/// On the same floor, whoever reached it sooner leads.
fn gap(own: Score, ghost: Score) -> String {
    let by = match own.progress.abs_diff(ghost.progress) {
        0 => counted(own.turn.abs_diff(ghost.turn), "turn"),
        floors => counted(floors, "floor"),
    };
    match own.against(ghost) {
        Ordering::Greater => format!("{by} ahead"),
        Ordering::Equal => "Level with ghost".into(),
        Ordering::Less => format!("{by} behind"),
    }
}

/// Once the ghost's run is over.
fn goal(race: &Race) -> String {
    let ghost = race.challenge.last_step().score;
    let next = ghost.progress + 1;
    match race.verdict() {
        _ if ghost.has_won => "The ghost won".into(),
        Ordering::Greater => "Past the ghost".into(),
        _ if race.challenge.factory.info().floors.contains(&next) => format!("Goal: floor {next}"),
        _ => format!("{} to go", counted(next - race.score.progress, "floor")),
    }
}
