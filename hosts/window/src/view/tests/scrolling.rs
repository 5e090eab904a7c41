//! Cards that are longer than the window.

use super::*;
use eframe::egui::{MouseWheelSource, MouseWheelUnit, TouchPhase};
use stairwell_scene::Entry;

const MIDDLE: Pos2 = pos2(580.0, 330.0);

/// A thousand numbered lines, scrolled to the one in the middle.
fn long_log() -> Window {
    let entry = |number: i32| Entry { selected: number == 500, ..Entry::new("", number.to_string()) };
    page(Card {
        is_scrollable: true,
        ..Card::new("Log").with(Block::Entries((0..1000).map(entry).collect()))
    })
}

/// The lines that are drawn after `events`.
fn lines(window: &mut Window, events: &[Event]) -> Vec<i32> {
    window.draw(events).texts().filter_map(|(_, text)| text.parse().ok()).collect()
}

fn long_list(selected: u16) -> Card {
    let choice = |id| Choice {
        selected: id == selected,
        ..Choice::new(format!("Run {id}"), Input::Choose(ChoiceId(id)))
            .detail("Slain by a rat")
            .badge("Daily")
    };
    Card::new("History").with(Block::Choices((0..60).map(choice).collect()))
}

#[test]
fn a_long_log_lays_out_little_more_than_its_open_page() {
    let window = &mut long_log();
    assert_eq!(lines(window, &[])[..3], [500, 501, 502]);
    let laid_out = window.ctx.fonts_mut(|fonts| fonts.num_galleys_in_cache());
    assert!((20..80).contains(&laid_out), "{laid_out} texts were laid out");
}

#[test]
fn the_wheel_a_drag_and_the_page_keys_scroll_a_long_log() {
    let window = &mut long_log();
    let (unit, phase, modifiers) = (MouseWheelUnit::Line, TouchPhase::Move, Modifiers::NONE);
    let wheel =
        Event::MouseWheel { unit, delta: vec2(0.0, -6.5), phase, modifiers, source: MouseWheelSource::Wheel };
    window.gesture(&[Event::PointerMoved(MIDDLE), wheel]);
    // The wheel glides.
    assert_eq!((0..30).map(|_| lines(window, &[])[0]).last(), Some(510));
    window.draw(&[press(MIDDLE)]);
    assert_eq!(lines(window, &[Event::PointerMoved(MIDDLE + vec2(0.0, 125.0))])[0], 505);
    window.state.scrolling.pages = 1.0;
    assert!((520..530).contains(&lines(window, &[])[0]));
    window.state.scrolling.pages = ALL_PAGES;
    assert_eq!(lines(window, &[]).last(), Some(&999));
}

#[test]
fn the_bar_goes_anywhere_in_a_long_log() {
    let window = &mut long_log();
    let bar = window.draw(&[]).with_role(Role::ScrollBar)[0].0;
    assert_eq!(lines(window, &[press(bar.center_top() + Vec2::DOWN)])[0], 0);
    assert_eq!(
        lines(window, &[Event::PointerMoved(bar.center_bottom() + 20.0 * Vec2::DOWN)]).last(),
        Some(&999)
    );
}

#[test]
fn dragging_a_list_chooses_nothing() {
    let mut window = page(long_list(0));
    window.draw(&[]);
    assert!(window.click(MIDDLE).is_some());
    let to = MIDDLE - vec2(0.0, 15.0);
    assert_eq!(window.gesture(&[press(MIDDLE), Event::PointerMoved(to), release(to)]), []);
}

#[test]
fn the_selected_choice_of_a_long_list_is_always_wholly_in_view() {
    let mut window = page(long_list(0));
    for size in [SMALLEST_SIZE, SMALLEST_WIDE_SIZE, FIRST_SIZE] {
        for selected in [0, 1, 30, 31, 59, 12, 0] {
            window.scene.card = Some(long_list(selected));
            let drawn = window.resize(size);
            let view = drawn.with_role(Role::ScrollBar)[0].0.y_range();
            let rect = drawn.button(&format!("Run {selected}, Daily. Slain by a rat"));
            assert!(view.min <= rect.top() && rect.bottom() <= view.max + 0.5, "{selected} in {size:?}");
        }
    }
}
