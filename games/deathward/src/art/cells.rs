//! The board as cells.
//!
//! Invariant: whatever a colour tells is also told in words, by looking at the tile or by the hero's stats.

use super::frame::middle;
use super::light::{Lighting, lit};
use super::painter::materials::WATER;
use super::palette::{self, ARCANE, BLOOD, BONE, EMBER, FIRE, ICE, PALETTE, STEEL, UNSEEN, WHITE};
use super::regions::Style;
use super::{Creature, Prop, Sprite, View, features, figures};
use crate::content::{AttackKind, Effect, TerrainKind};
use crate::perception::{Feature, Ground, Intent, Peril, Senses, Sighting, Surroundings, TrapMark};
use crate::rules::{Hero, Strike};

use stairwell_grid::Point;
use stairwell_scene::{Board, Cell, CellKind, Light, Rgb};

const CHALK: Rgb = Rgb::hex(0x949494);

pub fn board(around: &Surroundings, view: View) -> Board {
    let senses = around.senses;
    let (area, cursor) = (view.window(senses.hero().at), view.cursor);
    let (hero, corner) = (senses.hero(), Point::new(area.x, area.y));
    let lighting = Lighting::by_torch(senses, middle(hero.at));
    let inside = |at: Point| area.contains(at).then(|| at - corner);
    let mut board = Board::from_fn(area.width as u16, area.height as u16, inside(hero.at), |at| {
        stone(senses, lighting, at + corner)
    });
    let mut change = |at: Point, change: &dyn Fn(&mut Cell)| {
        if let Some(Point { x, y }) = inside(at) {
            change(&mut board.cells[y as usize * area.width as usize + x as usize]);
        }
    };
    for at in senses.spills().flat_map(|(_, tiles)| tiles) {
        change(at, &|cell| cell.ground = cell.ground.mix(FIRE, 16));
    }
    for &(at, mark) in &around.traps {
        change(at, &|cell| trap(cell, mark));
    }
    for &(at, lying) in &around.features {
        let is_stairs = senses.ground(at).and_then(features::sprite_of_ground).is_some();
        change(at, &|cell| feature(cell, lying, is_stairs, around.trap_at(at)));
    }
    for at in around.fires.points() {
        change(at, &fire);
    }
    for sighting in &around.monsters {
        change(sighting.at, &|cell| monster(cell, sighting));
        if senses.is_at_brink(sighting) {
            change(sighting.at + (sighting.at - hero.at), &|cell| cell.ink = EMBER);
        }
    }
    change(hero.at, &|cell| player(cell, hero));
    for (at, threat) in around.perils() {
        let is_door = senses.ground(at) == Some(Ground::Door);
        change(at, &|cell| peril(cell, threat, is_door));
    }
    if let Some(cursor) = cursor {
        change(cursor.at, &|cell| cell.ground = cursor.colour().mix(UNSEEN, 50));
    }
    Board { origin: corner, cursor: cursor.and_then(|cursor| inside(cursor.at)), ..board }
}

fn stone(senses: Senses, lighting: Lighting, at: Point) -> Cell {
    let Some(ground) = senses.ground(at) else { return Cell::unseen(UNSEEN) };
    let (light, is_wall) = (lighting.knowledge(at), ground == Ground::Wall);
    let &Style { hue, cells: [bright, dim, lit_wall], .. } = Style::of(senses.region());
    // Ground of this life is filled with the region's hue. What is only charted has no fill and no hue.
    let (ink, under) = match light {
        Light::Lit if is_wall => (bright, lit_wall),
        Light::Lit => (bright, lit(UNSEEN.mix(hue, 24), lighting.on(middle(at)).mix(WHITE, 40))),
        Light::Remembered => (dim, UNSEEN.mix(hue, if is_wall { 22 } else { 10 })),
        Light::Charted | Light::Unseen => (if is_wall { CHALK } else { CHALK.mix(UNSEEN, 35) }, UNSEEN),
    };
    let (glyph, kind) = if is_wall { ('#', CellKind::Wall) } else { ('.', CellKind::Floor) };
    let mut cell = Cell { glyph, ink, ground: under, light, kind };
    if let Some(stairs) = features::sprite_of_ground(ground) {
        show(&mut cell, stairs.glyph(), CellKind::Feature);
    }
    match ground {
        Ground::Door => show(&mut cell, glyph_of(TerrainKind::Door), CellKind::Feature),
        // These two come by the dozen, and are no landmarks.
        Ground::Water => {
            show(&mut cell, glyph_of(TerrainKind::Water), CellKind::Floor);
            cell.ground = UNSEEN.mix(
                WATER,
                match light {
                    Light::Lit => 42,
                    Light::Remembered => 20,
                    _ => 0,
                },
            );
        }
        Ground::Chasm => {
            show(&mut cell, glyph_of(TerrainKind::Chasm), CellKind::Wall);
            cell.ground = UNSEEN;
        }
        _ => {}
    }
    cell
}

fn glyph_of(kind: TerrainKind) -> (char, Rgb) {
    Sprite::Prop(Prop::Terrain(kind)).glyph()
}

/// It hides what lies in it, and tints whoever stands in it.
fn fire(cell: &mut Cell) {
    show(cell, glyph_of(TerrainKind::Fire), CellKind::Feature);
    tint(cell, FIRE);
}

fn trap(cell: &mut Cell, mark: TrapMark) {
    let TrapMark::Marked { kind, is_armed } = mark else { return show(cell, ('\'', ICE), CellKind::Feature) };
    show(cell, Sprite::Prop(Prop::Trap { kind, is_armed }).glyph(), CellKind::Feature);
}

fn feature(cell: &mut Cell, feature: Feature, is_stairs: bool, trap: Option<TrapMark>) {
    let under = *cell;
    show(cell, features::sprite_of(feature).glyph(), CellKind::Feature);

    match feature {
        Feature::Body { glints: true, .. } => cell.ink = EMBER,
        Feature::Body { glints: false, .. } => cell.glyph = ',',
        Feature::Chest { breathes: true } => {
            cell.glyph = '{';
            tint(cell, BLOOD);
        }
        Feature::Corpse { is_empty: false } => {
            (cell.ink, cell.ground) = (WHITE, PALETTE.accent.mix(UNSEEN, 45))
        }
        Feature::Chest { .. } | Feature::Corpse { .. } | Feature::Loose(_) | Feature::Vendor => {}
    }
    let is_armed = trap.is_some_and(TrapMark::may_spring);
    let yields = match feature {
        Feature::Body { .. } | Feature::Loose(_) | Feature::Corpse { is_empty: true } => {
            is_stairs || is_armed
        }
        Feature::Corpse { is_empty: false } => is_stairs,
        Feature::Chest { .. } | Feature::Vendor => false,
    };
    if yields {
        *cell = under;
    } else if is_armed {
        tint(cell, EMBER);
    }
}

fn monster(cell: &mut Cell, monster: &Sighting) {
    show(cell, Sprite::of_sighting(monster).glyph(), CellKind::Monster);
    if figures::is_shimmer(monster) {
        cell.ink = cell.ink.mix(cell.ground, 40);
    }
    let Some(tell) = monster.tell else { return };

    if let Some(Intent::Heap(actions)) = tell.intent {
        cell.glyph = char::from(b'0' + actions.clamp(1, 9));
    }
    let colour = match tell.intent {
        _ if tell.is_asleep => PALETTE.info,
        Some(Intent::Helpless | Intent::Dazed(_)) => EMBER,
        Some(Intent::Strike(Strike { attack: AttackKind::Riposte, .. })) => BLOOD,
        Some(Intent::Strike(Strike { attack: AttackKind::Call, .. })) => ARCANE,
        Some(Intent::Fleeing) => BONE,
        Some(Intent::Hunting) => BLOOD,
        Some(Intent::Calm) => PALETTE.good,
        _ => return,
    };
    tint(cell, colour);
}

fn player(cell: &mut Cell, hero: &Hero) {
    show(cell, Sprite::Creature(Creature::Hero).glyph(), CellKind::Player);
    if hero.is_hidden {
        cell.ink = STEEL.mix(cell.ground, 25);
    }
    if hero.is(Effect::Frozen) {
        tint(cell, ICE);
    }
}

fn peril(cell: &mut Cell, peril: Peril, is_door: bool) {
    let glyph = match peril {
        Peril::Strike(AttackKind::Charge | AttackKind::Hook) => ':',
        Peril::Smash | Peril::Strike(_) => '*',
        Peril::Bile | Peril::Lance | Peril::Gaze | Peril::Ray => ':',
    };
    let is_bare = cell.kind == CellKind::Floor || (is_door && cell.glyph == glyph_of(TerrainKind::Door).0);
    if is_bare && cell.glyph != '*' {
        (cell.glyph, cell.ink) = (glyph, palette::of_peril(peril).mix(WHITE, 45));
    }
    tint(cell, palette::of_peril(peril));
}

fn show(cell: &mut Cell, (glyph, ink): (char, Rgb), kind: CellKind) {
    (cell.glyph, cell.kind) = (glyph, kind);
    cell.ink = if cell.light == Light::Lit { ink } else { ink.mix(PALETTE.border, 40) };
    // Treasure can be detected on ground that was never seen.
    if cell.light == Light::Unseen {
        cell.light = Light::Remembered;
    }
}

fn tint(cell: &mut Cell, colour: Rgb) {
    cell.ground = colour.mix(UNSEEN, 66);
}
