use super::colours::{self, EYES, FLOOR, FOG, FRAME, GRID_LINE, STAIRS, STEPS, WALL};
use super::*;
use crate::content::{Class, Loot, Revision};
use crate::rules::situation::{situation, wild};
use crate::rules::{Action, World};
use proptest::prelude::*;
use stairwell_scene::{Area, Millis, Rgb, Surface, Tiling, Viewport};
use strum::VariantArray;

fn painted(world: &World, viewport: Viewport) -> Surface {
    let mut surface = Surface::default();
    Painter::default().paint(Some(world.view()), &mut surface, viewport, 0);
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
    assert_eq!(geometry(520, 400, 1.0), ((512, 352), (0, 0), 16));
    assert_eq!(geometry(0, 0, 0.0), ((33, 22), (0, 0), 1));
    assert_eq!(geometry(1, 1, 1.0), ((32, 22), (0, 0), 1));
}

#[test]
fn on_a_phone_the_tiles_keep_their_size_and_the_board_follows_the_hero_to_the_edge_of_the_map() {
    for (viewport, tile) in [(Viewport::new(1170, 1080, 3.0), 66), (Viewport::new(254, 280, 1.0), 19)] {
        let map = |x, y| {
            Vec::from_iter((0..=y).map(|row| if row < y { String::new() } else { "#".repeat(x) + "@" }))
        };
        let corners = [(1, 1), (16, 11), (30, 20)].map(|(x, y)| {
            let surface =
                painted(&situation(&Vec::from_iter(map(x, y).iter().map(String::as_str))), viewport);
            assert_eq!(
                (surface.tiling.tile, surface.width(), surface.height()),
                (tile, viewport.width, viewport.height)
            );
            let Area { width, height, .. } = surface.area();
            [(0, 0), (width / 2, height / 2), (width - 1, height - 1)]
                .map(|(x, y)| surface.cell_at(x, y).unwrap())
        });
        assert_eq!(
            [corners[0][0], corners[1][1], corners[2][2]],
            [(0, 0), (16, 11), (31, 21)].map(|(x, y)| Point::new(x, y))
        );
    }
}

#[test]
fn a_cropped_board_keeps_the_look_cursor_in_view() {
    let (mut viewport, far) = (Viewport::new(300, 300, 1.0), Point::new(20, 10));
    viewport.framing.focus = Some(far);
    assert_eq!(painted(&situation(&["#@#"]), viewport).cell_at(150, 150), Some(far));
}

#[test]
fn an_arrow_points_to_stairs_beyond_the_edge_only_once_they_are_known() {
    let mut world = wild(&["", "#@...........................>#"]);
    let has_arrow = |world: &World| {
        let surface = painted(world, Viewport::new(300, 300, 1.0));
        (0..300).any(|y| surface.pixel(297, y) == STAIRS)
    };
    assert!(!has_arrow(&world));
    world.play(Action::Read);
    assert!(has_arrow(&world));
}

/// Each frame that follows `action`, from the first to the one at rest.
fn frames(world: &mut World, action: Action) -> Vec<Surface> {
    const START: Millis = 5000;
    let (mut painter, mut frames, mut due) = (Painter::default(), Vec::new(), Some(START));
    painter.set_moving(world.act(action).unwrap().moves, START);
    while let Some(now) = due {
        frames.push(Surface::default());
        due = painter.paint(Some(world.view()), frames.last_mut().unwrap(), CANVAS, now);
        assert!(frames.len() < 20, "it never comes to rest");
    }
    assert!(frames.last() == Some(&painted(world, CANVAS)));
    frames
}

#[test]
fn a_step_slides_a_little_farther_in_each_frame() {
    let frames = frames(&mut situation(&["#@..#"]), Action::Step(Dir::Right));
    let lefts = frames.iter().map(|frame| (0..CANVAS.width).find(|&x| frame.pixel(x, 20) == colours::MINT));
    let lefts: Vec<u32> = lefts.flatten().collect();
    assert!(lefts.len() > 3 && lefts.is_sorted_by(|one, next| one < next), "{lefts:?}");
}

#[test]
fn a_blow_flashes_the_enemy_and_then_its_answer_flashes_the_hero() {
    let frames = frames(&mut situation(&["#@r#"]).with_class(Class::Rogue), Action::Attack);
    let first_with = |column, colour| frames.iter().position(|frame| tile(frame, column).contains(&colour));
    assert_eq!(first_with(2, colours::CREAM), Some(0));
    assert!(first_with(1, PALETTE.danger) > Some(0));
}

#[test]
fn a_quiet_turn_asks_for_no_second_frame() {
    assert_eq!(frames(&mut situation(&["#@#"]), Action::Wait).len(), 1);
}

#[test]
fn no_two_enemies_or_items_differ_by_colour_alone() {
    let enemies = Species::VARIANTS.iter().copied().map(Portrait::Enemy);
    let shapes: Vec<Vec<usize>> = enemies
        .chain(Loot::VARIANTS.iter().copied().map(Portrait::Item))
        .chain([Portrait::Flask])
        .map(|portrait| {
            assert_eq!(Portrait::with_id(portrait.picture().id), portrait);
            let surface = portrait.draw(22);
            let pixels: Vec<&[u8]> = surface.rgba().chunks(4).collect();
            pixels.iter().map(|pixel| pixels.iter().position(|first| first == pixel).unwrap()).collect()
        })
        .collect();
    assert!((0..shapes.len()).all(|index| !shapes[..index].contains(&shapes[index])));
}

#[test]
fn a_marked_tile_shows_under_the_hero_in_pixels_and_in_cells() {
    let mut world = wild(&["#.@.s#"]);
    world.play(Action::Wait);
    let (surface, board) = (painted(&world, CANVAS), board(Some(world.view())));
    assert!(board.lines().next().unwrap().starts_with("#*@*s#"));
    for column in 1..=3 {
        assert!(tile(&surface, column).contains(&colours::FLAME));
        assert_eq!(board.cells[column as usize].ground, colours::MARKED);
    }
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
    let mut world = wild(&["#.rw@!?$>#scg%K"]);
    world.play(Action::Read);
    let board = board(Some(world.view()));
    for cell in &board.cells[..15] {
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
        let (world, viewport) = (World::laid_bare(Revision::WILD, 1, 9), Viewport::new(width, height, scale));
        let (mut painter, mut surface) = (Painter::default(), Surface::default());
        painter.paint(None, &mut surface, CANVAS, 0);
        painter.paint(Some(world.view()), &mut surface, viewport, 0);
        prop_assert!(surface.width() <= width && surface.height() <= height);
        prop_assert!(surface.rgba().chunks(4).all(|pixel| pixel[3] == u8::MAX));
        prop_assert!(surface == painted(&world, viewport));
    }
}
