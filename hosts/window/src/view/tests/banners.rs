//! The notice and the alarm, and the settings that change how all is drawn.

use super::*;

const NOTICE: &str = "A goblin archer, 3 north and 2 east. A rat, 5 west. A skeleton, 7 south and 1 east.";
const ALARM: &str = "Low health!";

#[test]
fn the_notice_and_the_alarm_show_in_every_layout_clear_of_the_player_and_move_nothing() {
    let mut bench = Bench::new();
    for mut app in apps().into_iter().filter(|app| app.scene().card.is_none()) {
        let calm = Scene { notice: None, alarm: None, ..app.scene() };
        let alarmed = Scene { notice: Some(NOTICE.into()), alarm: Some(ALARM.into()), ..calm.clone() };
        for size in SIZES {
            let [(before, _), (shown, output)] =
                [&calm, &alarmed].map(|it| bench.draw(&mut app, it, size, 1.0));
            let places = |shown: &Shown| Vec::from_iter(shown.targets.iter().map(|target| target.rect));
            assert_eq!(places(&shown), places(&before));

            let (surface, player) = (bench.board.surface(), calm.board.as_ref().unwrap().player.unwrap());
            let Tiling { area, tile } = surface.tiling;
            let along = |start, cell| (start + i32::from(cell) * tile) as f32;
            let (offset, extent) = match calm.layout {
                Layout::Handheld { .. } => {
                    (Vec2::ZERO, vec2(surface.width() as f32, surface.height() as f32))
                }
                _ => (vec2(along(area.x, player.x), along(area.y, player.y)), Vec2::splat(tile as f32)),
            };
            let kept_clear = Rect::from_min_size(before.board.unwrap().corner + offset, extent);
            let [notice, alarm] =
                [NOTICE, ALARM].map(|words| texts(&output).find(|text| text.1 == words).unwrap().0);
            for (banner, other) in [(notice, alarm), (alarm, notice)] {
                assert!(Rect::from_min_size(Pos2::ZERO, size).contains_rect(banner), "in {size:?}");
                assert!(
                    !banner.intersects(kept_clear) && !banner.intersects(other),
                    "{} in {size:?}",
                    calm.title
                );
            }
        }
    }
}

#[test]
fn text_is_as_large_as_was_asked_for_if_the_window_has_room() {
    assert_eq!([75, 100, 150, 200].map(|size| zoom(vec2(1280.0, 800.0), size)), [0.75, 1.0, 1.5, 2.0]);
    assert_eq!([vec2(540.0, 800.0), SMALLEST_SIZE].map(|window| zoom(window, 200)), [1.5, 1.0]);
}
