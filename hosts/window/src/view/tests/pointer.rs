//! The mouse and a finger.

use super::*;
use crate::{host::Host, view::pointer::LONG_PRESS};
use Event::{PointerGone, PointerMoved};
use Signal::{Click, Hold, Hover, Inspect, LetGo};
use eframe::egui::{TouchDeviceId, TouchId, TouchPhase};

/// It has a pad, and a board with edges.
fn in_ash() -> Window {
    in_play().find(|window| window.app.address().game == Some("ash")).unwrap()
}

/// In play, with the place of the player's cell.
fn on_player() -> (Window, Pos2, Point) {
    let mut window = in_ash();
    let drawn = window.draw(&[]);
    let (at, cell) = (window.player_rect(&drawn).center(), window.player());
    (window, at, cell)
}

#[test]
fn a_click_must_end_on_the_button_where_it_began() {
    let mut window = in_ash();
    let drawn = window.draw(&[]);
    let (attack, other) = (drawn.button("Attack"), drawn.button("Drink Potion").center());
    let (from, to) = (attack.center(), attack.center() + vec2(30.0, 0.0));
    assert!(matches!(window.gesture(&[press(from), PointerMoved(to), release(to)])[..], [Click(_)]));
    assert_eq!(window.gesture(&[press(from), PointerMoved(other), release(other)]), []);
}

#[test]
fn a_step_is_held_until_the_pointer_lifts_or_leaves_whatever_the_log_does() {
    let mut window = in_ash();
    let step = window.scene.buttons().find(|button| matches!(button.input, Input::Step(_))).unwrap().clone();
    let at = window.draw(&[]).button(&step.label).center();
    for end in [[release(at), PointerGone], [PointerGone, release(at)]] {
        assert_eq!(window.gesture(&[press(at)]), [Hold(step.input)]);
        window.scene.log.push(window.scene.log[0].clone());
        assert_eq!(window.gesture(&[PointerMoved(at + vec2(14.0, 0.0)), PointerMoved(at)]), []);
        assert_eq!(window.gesture(&end), [LetGo]);
    }
}

#[test]
fn the_mouse_hovers_before_each_click_and_a_finger_never() {
    let (mut window, at, cell) = on_player();
    let by_mouse = window.gesture(&[PointerMoved(at), PointerMoved(at), press(at), release(at), PointerGone]);
    assert_eq!(by_mouse, [Hover(Some(cell)), Hover(Some(cell)), Click(Input::Point(cell)), Hover(None)]);
    let (device_id, id, phase) = (TouchDeviceId(0), TouchId(0), TouchPhase::Start);
    let touch = Event::Touch { device_id, id, phase, pos: at, force: None };
    let by_finger = window.gesture(&[touch, PointerMoved(at), press(at), release(at), PointerGone]);
    assert_eq!(by_finger, [Click(Input::Point(cell))]);
}

#[test]
fn a_right_click_or_a_long_press_inspects_and_does_not_click() {
    let (mut window, at, cell) = on_player();
    let right_click = [true, false].map(|pressed| button_event(at, PointerButton::Secondary, pressed));
    assert_eq!(window.gesture(&right_click), [Inspect(cell)]);
    window.draw(&[press(at)]);
    for (now, signals) in [(LONG_PRESS - 1, &[][..]), (LONG_PRESS, &[Inspect(cell)])] {
        window.now = now;
        assert_eq!(window.draw(&[]).signals, signals);
    }
    assert_eq!((window.gesture(&[release(at)]), window.state.pointer.wake_at()), (Vec::new(), None));
}

#[test]
fn the_corner_pixels_hit_the_corner_cells_as_the_scale_factor_changes() {
    let mut window = in_ash();
    let cells = window.scene.board.as_ref().unwrap();
    let last = Point::new(cells.width as i16 - 1, cells.height as i16 - 1);
    for scale in [1.0, 1.25, 1.5, 2.0, 3.0] {
        window.scale = scale;
        let corner = (window.resize(vec2(1001.0, 633.0)).board().unwrap().min * scale).round();
        let grid = window.state.board.surface().tiling.area;
        let mut hit = |x, y| window.click((corner + vec2((grid.x + x) as f32, (grid.y + y) as f32)) / scale);
        assert_eq!(hit(0, 0), Some(Input::Point(Point::new(0, 0))), "at {scale}");
        assert_eq!(hit(grid.width - 1, grid.height - 1), Some(Input::Point(last)), "at {scale}");
        assert_eq!([hit(-1, 0), hit(0, grid.height)], [None, None], "at {scale}");
    }
}

#[test]
fn clicks_that_share_a_frame_each_land_and_the_mouses_back_button_goes_back() {
    let mut window = in_ash();
    let drawn = window.draw(&[]);
    let [wait, menu] = ["Wait", "Menu"].map(|name| drawn.button(name).center());
    let turn = window.app.status().unwrap().turn;
    let run = |app: &mut App, mut events: Vec<Event>| {
        let mut host = Host::new(app);
        for _ in 0..=events.len() {
            let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, FIRST_SIZE));
            let mut input =
                RawInput { screen_rect, events: std::mem::take(&mut events), ..Default::default() };
            host.pace_events(&mut input.events);
            window.ctx.run_ui(input, |ui| host.frame(ui)).textures_delta.clear();
        }
    };
    run(
        &mut window.app,
        vec![press(wait), release(wait), press(menu), release(menu), PointerMoved(Pos2::ZERO)],
    );
    assert_eq!(window.app.status().unwrap().turn, turn + 1);
    assert!(window.app.scene().card.is_some());
    run(&mut window.app, vec![button_event(menu, PointerButton::Extra1, true)]);
    assert_eq!(window.app.scene().card, None);
}
