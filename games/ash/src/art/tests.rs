use super::colours::{self, EYES, FLOOR, FOG, FRAME, GRID_LINE, STAIRS, STEPS, WALL};
use super::*;
use crate::content::{Class, Loot};
use crate::rules::situation::situation;
use crate::rules::{Action, World};
use proptest::prelude::*;
use stairwell_scene::{Area, Rgb, Surface, Tiling, Viewport};
use strum::VariantArray;

fn painted(world: &World, viewport: Viewport) -> Surface {
    let mut surface = Surface::default();
    Painter::default().paint(Some(world.view()), &mut surface, viewport);
    surface
}

/// The pixels of the tile in `column` of the top row.
fn tile(surface: &Surface, column: i32) -> Vec<Rgb> {
    let Tiling { area, tile } = surface.tiling;
    let pixel = |n| surface.pixel((area.x + column * tile + n % tile) as u32, (area.y + n / tile) as u32);
    (0..tile * tile).map(pixel).collect()
}

/// The ratio that the Web Content Accessibility Guidelines define.
fn contrast(a: Rgb, b: Rgb) -> f64 {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    let [a, b] =
        [a, b].map(|Rgb(r, g, b)| 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05);
    a.max(b) / a.min(b)
}

#[test]
fn the_canvas_scales_up_whole_and_gives_up_its_margin_on_the_way_down() {
    let geometry = |width, height, scale| {
        let surface = painted(&situation(&["#@#"]), Viewport::new(width, height, scale));
        let Tiling { area, tile } = surface.tiling;
        ((surface.width(), surface.height()), (area.x, area.y), tile)
    };
    assert_eq!(geometry(768, 512, 1.0), ((768, 512), (32, 14), 22));
    assert_eq!(geometry(1536, 1024, 2.0), ((1536, 1024), (64, 28), 44));
    assert_eq!(geometry(960, 640, 1.25), ((942, 628), (39, 17), 27));
    assert_eq!(geometry(3000, 768, 1.0), ((1152, 768), (48, 21), 33));
    assert_eq!(geometry(767, 512, 1.0), ((736, 506), (0, 0), 23));
    assert_eq!(geometry(360, 300, 1.0), ((352, 242), (0, 0), 11));
    assert_eq!(geometry(1080, 900, 3.0), ((1056, 726), (0, 0), 33));
    assert_eq!(geometry(0, 0, 0.0), ((33, 22), (0, 0), 1));
    assert_eq!(geometry(1, 1, 1.0), ((32, 22), (0, 0), 1));
}

#[test]
fn the_grid_is_framed() {
    let surface = painted(&situation(&["#@#"]), CANVAS);
    assert_eq!(surface.tiling.area, Area::new(32, 14, 704, 484));
    assert_eq!([(31, 13), (735, 497), (736, 498)].map(|(x, y)| surface.pixel(x, y)), [FRAME, FOG, FRAME]);
}

#[test]
fn everything_shows_its_colours_on_a_desktop_and_on_a_phone() {
    let expected: [&[Rgb]; 10] = [
        &[WALL],
        &[FLOOR, GRID_LINE],
        &[colours::figure(Figure::Enemy(Species::Rat)), EYES],
        &[colours::figure(Figure::Enemy(Species::Wraith)), EYES],
        &[colours::figure(Figure::Hero), EYES],
        &[colours::loot(Loot::Potion)],
        &[colours::loot(Loot::Scroll)],
        &[colours::loot(Loot::Gold)],
        &[STAIRS, STEPS],
        &[WALL],
    ];
    for viewport in [CANVAS, Viewport::new(352, 242, 1.0)] {
        let surface = painted(&situation(&["#.rw@!?$>#r"]), viewport);
        for (colours, column) in expected.into_iter().zip(0..) {
            assert!(colours.iter().all(|colour| tile(&surface, column).contains(colour)), "column {column}");
        }
        assert!(tile(&surface, 10).iter().all(|&pixel| pixel == FOG));
    }
}

#[test]
fn what_lies_under_an_enemy_still_shows() {
    let mut world = situation(&["#w?.@.>r#"]);
    world.play(Action::Wait);
    let (surface, board) = (painted(&world, CANVAS), board(Some(world.view())));
    assert!(tile(&surface, 2).contains(&colours::loot(Loot::Scroll)) && tile(&surface, 6).contains(&STAIRS));
    let cells = [board.cells[2], board.cells[6]];
    assert_eq!(cells.map(|cell| cell.kind), [stairwell_scene::CellKind::Monster; 2]);
    assert!(cells.iter().all(|cell| cell.ground != FLOOR));
}

#[test]
fn walls_do_not_betray_the_floor_in_the_fog() {
    let [open, solid] = ["######.", "#######"].map(|below| painted(&situation(&["#@#####", below]), CANVAS));
    assert!(open == solid);
}

#[test]
fn every_tone_is_readable_on_every_background() {
    let palette = PALETTE;
    for ink in [
        palette.plain,
        palette.muted,
        palette.accent,
        palette.danger,
        palette.good,
        palette.info,
        palette.magic,
    ] {
        for ground in [palette.page, palette.panel, palette.control] {
            assert!(contrast(ink, ground) >= 4.5, "{ink} on {ground}");
        }
    }
}

#[test]
fn every_glyph_is_readable_on_its_cell() {
    let board = board(Some(situation(&["#.rw@!?$>#"]).view()));
    assert!(board.lines().next().unwrap().starts_with("#.rw@!?$># "));
    for cell in &board.cells[..10] {
        assert!(contrast(cell.ink, cell.ground) >= 3.0, "{cell:?}");
    }
}

#[test]
fn each_portrait_is_found_by_its_id_and_is_unlike_the_others() {
    let portraits: Vec<Portrait> =
        Class::VARIANTS.iter().copied().map(Portrait::Of).chain([Portrait::Emblem]).collect();
    for (index, portrait) in portraits.iter().enumerate() {
        assert_eq!(Portrait::with_id(portrait.picture().id), *portrait);
        assert!(portraits[..index].iter().all(|other| other.draw(32) != portrait.draw(32)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn a_repaint_fits_its_room_and_keeps_nothing_of_the_last(
        width in 32u32..1400, height in 22u32..900, scale in 1f32..3.0,
    ) {
        let (world, viewport) = (World::laid_bare(1, 1), Viewport::new(width, height, scale));
        let (mut painter, mut surface) = (Painter::default(), Surface::default());
        painter.paint(None, &mut surface, CANVAS);
        painter.paint(Some(world.view()), &mut surface, viewport);
        prop_assert!(surface.width() <= width && surface.height() <= height);
        prop_assert!(surface.rgba().chunks(4).all(|pixel| pixel[3] == u8::MAX));
        prop_assert!(surface == painted(&world, viewport));
    }
}
