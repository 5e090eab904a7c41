//! Long lists of things, in windows with little room.

use super::*;

pub fn things(window: &Window, count: u16, way_out: &'static str) -> Card {
    let thing = |id: u16| {
        Choice::new(format!("Masterwork Axe {id}"), choose(id))
            .key((id + 1).to_string())
            .detail("4-9, a little slow (yours: 1-3)")
            .picture(picture(&window.scene))
    };
    let choices = (0..count).map(thing).chain([Choice::new(way_out, choose(count)).key("G")]);
    Card::new("Your corpse").with(Block::Choices(choices.collect()))
}

#[test]
fn nine_rows_and_take_all_can_be_pressed_without_scrolling_and_leave_the_middle_of_the_board() {
    let mut window = listing();
    let panel = things(&window, 9, "Take all");
    window.scene.panels = vec![panel.clone()];
    for size in SIZES {
        let drawn = window.resize(size);
        let middle = Rect::from_center_size(drawn.board().unwrap().center(), Vec2::splat(24.0));
        for choice in panel.choices() {
            let rect = drawn.button(&choice.in_words());
            assert!(!rect.intersects(middle) && rect.bottom() <= size.y, "{} in {size:?}", choice.label);
            let hit = window.click(rect.center_bottom() - vec2(0.0, 2.0));
            assert_eq!(hit, Some(choice.input), "{} in {size:?}", choice.label);
        }
    }
}

#[test]
fn the_way_out_of_a_long_list_of_things_stays_in_view() {
    let mut window = listing();
    window.scene.card = Some(things(&window, 20, "Leave"));
    for size in SIZES {
        let leave = window.resize(size).button("Leave");
        assert!(leave.bottom() <= size.y, "in {size:?}");
        assert_eq!(window.click(leave.center()), Some(choose(20)), "in {size:?}");
    }
}
