//! Showcases and steppers.

use super::*;
use stairwell_scene::{ChoiceKind, Poster, Showcase, Stepper};

fn page(choices: impl IntoIterator<Item = Choice>, cursor: usize) -> Scene {
    let card = Card::new("Heading").with(Menu::at(cursor).block(choices));
    Scene { card: Some(card), ..Scene::new(Skin::page(&PALETTE), "Title") }
}

#[test]
fn a_game_sits_beside_its_sketch_and_the_cursor_is_in_view_on_the_smallest_screen() {
    let poster =
        Poster { game: "", paint: Surface::new, sketch: ["#......@.......#"; 4], ink: |_| PALETTE.plain };
    let kind = ChoiceKind::Showcase(Showcase { poster, records: vec![Stat::count("deepest", "Deepest", 7)] });
    let labels = ["First", "Second", "Third", "Fourth", "Saves", "Quit"];
    let choices = labels.into_iter().enumerate().map(|(row, label)| match row {
        ..4 => Menu::choice(row, label).detail("A line.").kind(kind.clone()),
        _ => Menu::choice(row, label),
    });
    let shown = text(&render(&page(choices.clone(), 0), 80, 30));
    assert!(shown.contains("▸ #......@.......#  First") && shown.contains("#  Deepest 7"), "{shown}");
    for (choice, cursor) in choices.clone().zip(0..) {
        let screen = render(&page(choices.clone(), cursor), 60, 18);
        assert_eq!(click_on(&screen, &choice.label), Some(choice.input), "{}", text(&screen));
    }
}

#[test]
fn a_stepper_has_a_button_for_each_way_that_it_can_go_and_the_rest_of_its_row_chooses_it() {
    let down = Input::Choose(ChoiceId(9));
    let kind = ChoiceKind::Stepper(Stepper { down: Some(down), up: None, is_changed: true });
    let volume = Menu::choice(0, "Volume").badge("100%").detail("Default: 60%").kind(kind);
    let screen = render(&page([volume.clone()], 0), 80, 24);
    assert!(text(&screen).contains("Volume  ‹  100%     Default: 60%"), "{}", text(&screen));
    assert_eq!([click_on(&screen, "‹"), click_on(&screen, "100%")], [Some(down), Some(volume.input)]);
}
