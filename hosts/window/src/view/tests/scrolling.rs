//! Cards that are longer than the window.

use super::*;
use eframe::egui::{Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, TouchPhase};
use stairwell_scene::Entry;

const MIDDLE: Pos2 = pos2(580.0, 330.0);

/// A book of a thousand numbered lines, scrolled to the one in the middle.
struct Reader {
    bench: Bench,
    app: App,
    scene: Scene,
}

impl Reader {
    fn new() -> Self {
        let entry = |number: i32| Entry { selected: number == 500, ..Entry::new("", number.to_string()) };
        let card = Card::new("Log").with(Block::Entries((0..1000).map(entry).collect()));
        let app = apps().remove(0);
        let scene = Scene { card: Some(Card { is_scrollable: true, ..card }), ..app.scene() };
        Self { bench: Bench::new(), app, scene }
    }

    /// The lines that are drawn after `events`.
    fn lines(&mut self, events: &[Event]) -> Vec<i32> {
        self.bench.events = events.to_vec();
        let (_, output) = self.bench.draw(&mut self.app, &self.scene, FIRST_SIZE, 1.0);
        texts(&output).filter_map(|(_, text)| text.parse().ok()).collect()
    }
}

fn press(pos: Pos2) -> [Event; 2] {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    [Event::PointerMoved(pos), Event::PointerButton { pos, button, pressed: true, modifiers }]
}

#[test]
fn a_long_book_lays_out_little_more_than_its_open_page() {
    let mut reader = Reader::new();
    assert_eq!(reader.lines(&[])[..3], [500, 501, 502]);
    let laid_out = reader.bench.ctx.fonts_mut(|fonts| fonts.num_galleys_in_cache());
    assert!((20..80).contains(&laid_out), "{laid_out} texts were laid out");
}

#[test]
fn the_wheel_a_drag_and_the_page_keys_scroll_a_book() {
    let mut reader = Reader::new();
    let (unit, phase, modifiers) = (MouseWheelUnit::Line, TouchPhase::Move, Modifiers::NONE);
    let wheel = Event::MouseWheel {
        unit,
        delta: vec2(0.0, -5.25),
        phase,
        modifiers,
        source: MouseWheelSource::Wheel,
    };
    assert_eq!(reader.lines(&[Event::PointerMoved(MIDDLE), wheel])[0], 510);
    reader.lines(&press(MIDDLE));
    assert_eq!(reader.lines(&[Event::PointerMoved(MIDDLE + vec2(0.0, 120.0))])[0], 505);
    reader.bench.moment.pages = 100.0;
    assert_eq!(reader.lines(&[]).last(), Some(&999));
}

#[test]
fn the_bar_goes_anywhere_in_a_book() {
    let mut reader = Reader::new();
    let view = reader.bench.draw(&mut reader.app, &reader.scene, FIRST_SIZE, 1.0).0.scrollers[0];
    assert_eq!(reader.lines(&press(view.right_top() + vec2(-4.0, 4.0)))[0], 0);
    assert_eq!(reader.lines(&[Event::PointerMoved(view.right_bottom())]).last(), Some(&999));
}

#[test]
fn the_selected_choice_of_a_long_list_is_always_wholly_in_view() {
    let (mut bench, mut app) = (Bench::new(), apps().remove(0));
    for size in [SMALLEST_SIZE, SMALLEST_WIDE_SIZE, FIRST_SIZE] {
        for selected in [0, 1, 30, 31, 59, 12, 0] {
            let choice = |id| Choice {
                selected: id == selected,
                ..Choice::new("A run", Input::Choose(ChoiceId(id))).detail("Slain by a rat").badge("Daily")
            };
            let card = Card::new("History").with(Block::Choices((0..60).map(choice).collect()));
            let scene = Scene { card: Some(card), ..app.scene() };
            let (shown, _) = bench.draw(&mut app, &scene, size, 1.0);
            let tallest = shown.targets.iter().map(|target| target.rect.height()).fold(0.0, f32::max);
            assert_eq!(shown.targets[usize::from(selected)].rect.height(), tallest, "{selected} in {size:?}");
        }
    }
}
