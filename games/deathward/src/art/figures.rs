//! Paints the hero and the monsters in sight, with their status marks.

use super::Sprite;
use super::canvas::{Canvas, Ink};
use super::clock::Clock;
use super::marks::Mark;
use super::painter::Spot;
use super::palette::{self, EMBER, ICE, UNSEEN};
use super::timeline::Pose;
use crate::content::bosses::Boss;
use crate::content::{Effect, MonsterKind};
use crate::perception::{Intent, Sighting, Surroundings};
use crate::rules::Hero;
use stairwell_grid::Point;
use stairwell_scene::Rgb;

/// In tiles.
const BOSS_SIZE: f32 = 2.0;
/// The opacity of a large figure where it stands in front of something.
const SEE_THROUGH: f32 = 0.35;
/// In tiles: how much of a figure's picture is under water when it wades.
const WADING_DEPTH: f32 = 0.23;
const MAX_PIPS: usize = 4;
/// A pip blinks when its effect has this many turns left, or fewer.
const LAST_TURNS: u8 = 3;

/// Monsters face the hero, but a `?` is never mirrored.
pub fn faces_left(kind: Option<MonsterKind>, at: Point, hero: Point) -> bool {
    kind.is_some() && hero.x < at.x
}

/// The side of its picture, in tiles. Whatever that is, its feet are on its own tile.
pub fn size(kind: Option<MonsterKind>) -> f32 {
    if kind.is_some_and(MonsterKind::is_boss) { BOSS_SIZE } else { 1.0 }
}

/// The middle of a picture of this size that stands on `spot`.
pub fn standing_on((x, y): Spot, size: f32) -> Spot {
    (x, y - 0.44 * (size - 1.0))
}

pub fn is_shimmer(monster: &Sighting) -> bool {
    monster.kind == Some(MonsterKind::Poltergeist) && !monster.knows_counter
}

pub fn hero(canvas: &mut Canvas, hero: &Hero, pose: Pose, is_flipped: bool) {
    let ((x, y), spot) = (pose.ground, pose.spot);
    let mut ink = Ink { wash: pose.wash, opacity: pose.opacity, is_flipped, ..Ink::PLAIN };
    if hero.is_hidden {
        (ink.opacity, ink.wash) = (0.8 * pose.opacity, (ICE, 0.55));
    }
    if hero.is(Effect::Sanctuary) || hero.has_respite {
        canvas.ring((x, y), 0.72, 0.2, EMBER, 0.7);
    }
    let sink = match () {
        _ if hero.in_pit => 0.34,
        _ if hero.is(Effect::Levitating) => -0.14,
        _ => 0.0,
    };
    if hero.in_pit {
        canvas.beam((x - 0.24, y + 0.24), (x + 0.24, y + 0.24), 0.24, UNSEEN, 2.0);
        ink.rows.1 = 0.54;
    } else {
        canvas.mark(Mark::Shadow, (spot.0, y + 0.03), Ink::of(UNSEEN, ink.opacity));
    }
    let is_wading = pose.is_over_water && !hero.is(Effect::Levitating);
    stand(canvas, Sprite::of_hero(hero), (spot.0, spot.1 + sink), ink, is_wading);
    if hero.is(Effect::Frozen) {
        canvas.mark(Mark::Ice, (x, y), Ink::of(ICE, 1.0).sized(1.1));
    }
}

pub fn pips(canvas: &mut Canvas, hero: &Hero, (x, y): Spot, clock: &Clock) {
    const PITCH: f32 = 0.27;
    let mut effects: Vec<Effect> = hero.effects().collect();
    effects.sort_by_key(|effect| !effect.is_harmful());
    effects.truncate(MAX_PIPS);
    for (index, &effect) in effects.iter().enumerate() {
        let spot = (x + PITCH * (index as f32 - (effects.len() - 1) as f32 / 2.0), y - 0.62);
        let is_ending = hero.turns_left(effect) <= LAST_TURNS;
        let ink = Ink::of(palette::of_effect(effect), if is_ending { clock.pulse(0.1) } else { 1.0 });
        canvas.mark(Mark::Pip, spot, ink.sized(0.32));
        // It is hollow too, which still shows once the blinking has stopped.
        if is_ending {
            canvas.spark(spot, 0.06, UNSEEN, ink.opacity);
        }
    }
}

/// `is_in_front` says that there is something to see on the tile above it.
pub fn monster(
    canvas: &mut Canvas,
    monster: &Sighting,
    hero: Point,
    pose: Pose,
    light: Rgb,
    is_in_front: bool,
    clock: &Clock,
) {
    let size = size(monster.kind);
    let mut ink = Ink {
        tint: light,
        wash: pose.wash,
        size,
        is_flipped: faces_left(monster.kind, monster.at, hero),
        ..Ink::PLAIN
    };
    let (x, y) = standing_on(pose.spot, size);
    if is_shimmer(monster) {
        ink.opacity = (0.4 * clock.pulse(0.5)).max(pose.wash.1 * 2.0);
    } else {
        canvas.mark(Mark::Shadow, standing_on((x, pose.ground.1 + 0.03), size), Ink::PLAIN.sized(size));
    }
    let lift = match monster.tell.and_then(|tell| tell.intent) {
        Some(Intent::Smash(_) | Intent::Line { .. } | Intent::Strike(_)) => 0.1,
        Some(Intent::Helpless | Intent::Dazed(_)) => {
            canvas.mark(Mark::Helpless, pose.spot, Ink::of(EMBER, clock.pulse(0.5)).sized(1.2));
            0.0
        }
        Some(Intent::Fleeing) => {
            ink.is_flipped = !ink.is_flipped;
            0.0
        }
        _ => 0.0,
    };
    let (sprite, spot) = (Sprite::of_sighting(monster), (x, y - lift + 0.04 * (1.0 - clock.pulse(0.0))));
    if is_in_front && size > 1.0 {
        ink.rows.0 = 1.0 - 1.0 / size;
        canvas.sprite(sprite, spot, Ink { rows: (0.0, ink.rows.0), opacity: SEE_THROUGH, ..ink });
    }
    // A swimmer's picture has its own waterline.
    let is_wading =
        pose.is_over_water && monster.kind.is_some_and(|kind| !kind.is_ethereal() && !kind.breed().swims);
    stand(canvas, sprite, spot, ink, is_wading);
}

/// The legs of a figure that wades show faintly through the water.
fn stand(canvas: &mut Canvas, sprite: Sprite, (x, y): Spot, mut ink: Ink, is_wading: bool) {
    if is_wading {
        ink.rows.1 = 1.0 - WADING_DEPTH / ink.size;
        canvas.sprite(sprite, (x, y), Ink { rows: (ink.rows.1, 1.0), opacity: 0.25 * ink.opacity, ..ink });
    }
    canvas.sprite(sprite, (x, y), ink);
    if is_wading {
        let spot = (x, y + (ink.size - 1.0) * WADING_DEPTH);
        canvas.mark(Mark::Ripple, spot, Ink::of(ICE, 0.9 * ink.opacity).sized(ink.size));
    }
}

/// In a quiet frame on a boss's floor, draws one of the sprites that its fight will need.
pub fn prepare_for_boss(canvas: &mut Canvas, around: &Surroundings) {
    let is_due = around.monsters.is_empty() && around.senses.are_stairs_sealed();
    let Some(boss) = Boss::of_floor(around.senses.floor()).filter(|_| is_due) else { return };
    let minions = boss.phases.iter().flat_map(|phase| phase.minions);
    for &kind in [&boss.kind].into_iter().chain(minions) {
        if canvas.prepare(Sprite::of_monster(Some(kind)), size(Some(kind))) {
            return;
        }
    }
}
