//! Paints the ground that attacks are about to hit, and what the hero's own next move would do.
//!
//! Invariant: a tile is marked only if it is among the perils, and each attack has a sign as well as a colour.

use super::canvas::{Canvas, Ink};
use super::clock::Clock;
use super::frame::{between, middle};
use super::marks::{Mark, bearing};
use super::palette::{self, BLOOD, EMBER, FIRE, UNSEEN, WHITE};
use crate::content::Ruleset;
use crate::perception::{Ground, Peril, Surroundings, Warning};
use crate::rules::{AttackKind, Tiles};
use stairwell_grid::{Dir, Point};
use stairwell_scene::{Area, Rgb};

/// Under the figures.
pub fn draw(canvas: &mut Canvas, around: &Surroundings, clock: &Clock) {
    for at in around.senses.spills().flat_map(|(_, tiles)| tiles) {
        canvas.glow(middle(at), 0.5, FIRE, 0.4);
        canvas.mark(Mark::Flame, middle(at), Ink::of(EMBER.mix(WHITE, 40), 0.6).sized(0.3));
    }
    for &warning in &around.warnings {
        let is_open = |&at: &Point| around.senses.ground(at).is_some_and(Ground::is_walkable);
        let (tiles, is_wild) =
            (warning.tiles().filter(is_open).collect(), around.senses.ruleset() == Ruleset::Wild);
        // Under Wild, bile and the lance are drawn like the attacks that they are mixed with.
        match warning.peril {
            Peril::Strike(attack) => strike(canvas, warning, attack, &tiles, clock),
            Peril::Bile if is_wild => strike(canvas, warning, AttackKind::Spit, &tiles, clock),
            Peril::Lance if is_wild => strike(canvas, warning, AttackKind::Lance, &tiles, clock),
            _ => warn(canvas, warning, clock),
        }
    }
}

/// Over the figures, since a blow is mostly aimed at a tile that one of them fills.
pub fn draw_in_front(canvas: &mut Canvas, around: &Surroundings, clock: &Clock) {
    let (senses, hero) = (around.senses, around.senses.hero().at);
    let mut frame = |at| canvas.mark(Mark::Square, middle(at), Ink::of(BLOOD, clock.pulse(0.6)).sized(1.3));
    around
        .warnings
        .iter()
        .filter(|warning| warning.peril == Peril::Smash)
        .for_each(|warning| frame(warning.to));
    if senses.ruleset() == Ruleset::Wild && around.perils().any(|(at, _)| at == hero) {
        frame(hero);
        let (x, y) = middle(hero);
        canvas.mark(Mark::Badge, (x - 0.48, y - 0.48), Ink::of(BLOOD, 1.0).sized(0.5));
        canvas.mark(Mark::Alert, (x - 0.48, y - 0.48), Ink::PLAIN.sized(0.36));
    }
    for monster in around.monsters.iter().filter(|monster| senses.is_at_brink(monster)) {
        let (from, to) = (middle(hero), middle(monster.at));
        canvas.mark(Mark::Arrow(bearing(from, to)), between(from, to, 1.68), Ink::of(EMBER, 0.9).sized(0.5));
    }
}

fn warn(canvas: &mut Canvas, warning: Warning, clock: &Clock) {
    let (colour, pulse) = (palette::of_peril(warning.peril), clock.pulse(0.6));
    let (from, to) = (middle(warning.from), middle(warning.to));
    match warning.peril {
        Peril::Smash => canvas.mark(Mark::Target, to, Ink::of(colour, pulse)),
        Peril::Bile | Peril::Lance | Peril::Strike(_) => {
            warning
                .tiles()
                .for_each(|at| canvas.mark(Mark::Target, middle(at), Ink::of(colour, 0.6 * pulse)));
            canvas.beam(from, to, 0.06, colour, pulse);
        }
        Peril::Gaze | Peril::Ray => {
            let girth = if warning.peril == Peril::Ray { 0.36 } else { 0.22 };
            canvas.beam(from, to, girth, colour, 0.4 * pulse);
            canvas.beam(from, to, girth / 4.0, colour.mix(WHITE, 50), 0.9 * pulse);
        }
    }
}

fn strike(canvas: &mut Canvas, warning: Warning, attack: AttackKind, tiles: &Tiles, clock: &Clock) {
    use AttackKind::{Charge, Hook, Lance, Reap};
    let (colour, pulse, from) = (palette::of_peril(warning.peril), clock.pulse(0.6), middle(warning.from));
    tiles.points().for_each(|at| shade(canvas, tiles, at, colour, pulse));
    if attack == Hook {
        canvas.beam(from, middle(warning.to), 0.04, WHITE, pulse);
    }
    for spot in tiles.points().map(middle) {
        let turn = if matches!(attack, Charge | Hook | Lance | Reap) { bearing(from, spot) } else { 0 };
        canvas.mark(
            Mark::Attack(attack, turn),
            spot,
            Ink::of(colour.mix(WHITE, 45), 0.9 * pulse).sized(0.62),
        );
    }
}

/// Tints one of `tiles`, and draws its part of the line round them all.
fn shade(canvas: &mut Canvas, tiles: &Tiles, at: Point, colour: Rgb, pulse: f32) {
    let area @ Area { x, y, width: side, .. } = canvas.frame.area_of(at);
    let line = (side / 16).max(1);
    canvas.bar(area, colour.mix(UNSEEN, 25), 0.42 * pulse);
    for (dir, edge) in [
        (Dir::Up, Area::new(x, y, side, line)),
        (Dir::Down, Area::new(x, y + side - line, side, line)),
        (Dir::Left, Area::new(x, y, line, side)),
        (Dir::Right, Area::new(x + side - line, y, line, side)),
    ] {
        if !tiles.contains(at + dir) {
            canvas.bar(edge, colour, pulse);
        }
    }
}
