//! The list of monsters, the boss's bar, the banner, the ribbon and zooming.

use super::{hud::assert_tidy, *};
use eframe::egui::{MouseWheelSource, MouseWheelUnit, TouchPhase};
use stairwell_scene::{Banner, Controls, Listing, Rgb, Tone, VisibleMonster};

const DESKTOP: Vec2 = vec2(1280.0, 800.0);
const FORECAST: &str = "Hits 3-6, kills in 5-9, dies in 4-11";

/// The first is a boss, and the second is about to strike.
pub fn with_monsters(count: i16) -> Window {
    let mut window = listing();
    let (player, origin) = (window.player(), window.scene.board.as_ref().unwrap().origin);
    let monster = |number: i16| VisibleMonster {
        at: origin + player + Point::new(1 + number % 5, number / 5),
        glyph: 'b',
        ink: Rgb::default(),
        name: None,
        health: Some(40),
        max_health: Some(120),
        intent: None,
        description: format!("brute {number}").into(),
        listing: Some(Listing {
            picture: picture(&window.scene),
            heading: "Brute".into(),
            state: "winding up".into(),
            is_urgent: number == 1,
            forecast: FORECAST.into(),
            is_boss: number == 0,
        }),
    };
    window.scene.monsters = (0..count).map(monster).collect();
    window
}

#[test]
fn the_board_keeps_its_size_as_monsters_and_the_pad_come_and_go() {
    let (mut calm, mut crowded, mut watching) = (listing(), with_monsters(20), with_monsters(2));
    crowded.scene.monsters.remove(0);
    watching.scene.controls.retain(|group| matches!(group, Controls::Row(_)));
    watching.scene.ribbon = Some("Watching".into());
    for size in SIZES.into_iter().chain([DESKTOP]) {
        assert_tidy(&mut crowded, size);
        let board = calm.resize(size).board();
        for window in [&mut crowded, &mut watching] {
            let drawn = window.resize(size);
            assert_eq!(drawn.board(), board, "in {size:?}");
            assert!(drawn.texts().any(|text| text.1 == FORECAST), "in {size:?}");
        }
    }
    let hud =
        Vec::from_iter(calm.draw(&[]).buttons().iter().filter(|it| it.1 != "Menu").map(|it| it.0.top()));
    assert!(hud.iter().all(|&top| top > 620.0), "{hud:?}");
}

#[test]
fn pointing_at_a_row_or_pressing_it_looks_at_its_monster_and_never_attacks() {
    let mut window = with_monsters(3);
    let at = window.resize(DESKTOP).button(&format!("Look at brute 2. {FORECAST}")).center();
    let cell = window.player() + Point::new(3, 0);
    let signals = window.gesture(&[Event::PointerMoved(at), press(at), release(at), Event::PointerGone]);
    assert_eq!(signals, [Signal::Hover(Some(cell)), Signal::Inspect(cell), Signal::Hover(None)]);
}

#[test]
fn the_ribbon_and_a_known_bosss_health_show_at_every_size() {
    let mut window = with_monsters(1);
    window.scene.ribbon = Some("Practice. Nothing is kept.".into());
    for size in SIZES {
        let drawn = window.resize(size);
        assert!(
            drawn.shows_whole("Practice. Nothing is kept.") && drawn.shows_whole("40/120"),
            "in {size:?}"
        );
    }
    window.scene.monsters[0].health = None;
    assert!(!window.draw(&[]).shows_whole("/120"));
}

#[test]
fn a_banner_outlasts_its_scene_and_then_the_window_sleeps() {
    let banner = Banner { heading: "The Roots".into(), text: "Floors 6 to 10".into(), tone: Tone::Accent };
    for (reduced_motion, stays) in [(false, false), (true, true)] {
        let mut window = listing();
        (window.scene.banner, window.scene.reduced_motion) = (Some(banner.clone()), reduced_motion);
        let (mut drawn, mut frames) = (window.draw(&[]), 0);
        window.scene.banner.take_if(|_| !stays);
        while let Some(due) = drawn.next_frame {
            assert!(drawn.shows_whole("The Roots"), "at {}", window.now);
            // Every fourth frame is enough.
            (window.now, frames) = (due.max(window.now + 4 * FRAME).min(Banner::LASTS), frames + 1);
            drawn = window.draw(&[]);
        }
        assert_eq!((window.now, drawn.shows_whole("The Roots")), (Banner::LASTS, false));
        assert_eq!(frames == 1, reduced_motion);
    }
}

#[test]
fn the_wheel_and_a_pinch_zoom_only_over_the_board() {
    let wheel = |unit, y| Event::MouseWheel {
        unit,
        delta: vec2(0.0, y),
        phase: TouchPhase::Move,
        modifiers: Modifiers::NONE,
        source: MouseWheelSource::Unknown,
    };
    let (notch, touchpad) = (wheel(MouseWheelUnit::Line, -3.0), wheel(MouseWheelUnit::Point, 40.0));
    let events = [notch, touchpad.clone(), touchpad, Event::Zoom(0.6), Event::Zoom(0.0)];
    let mut window = listing();
    let drawn = window.draw(&[]);
    window.draw(&[Event::PointerMoved(drawn.board().unwrap().center())]);
    assert_eq!(window.gesture(&events), [-1, 1, -2].map(Signal::Zoom));
    window.draw(&[Event::PointerMoved(drawn.button("Wait").center())]);
    assert_eq!(window.gesture(&events), []);
}
