//! What cards leave to be pressed.

use super::*;
use eframe::egui::ImeEvent;
use stairwell_scene::{ChoiceKind, Field, Stepper};

#[test]
fn a_card_leaves_only_its_choices_and_the_menu_or_a_way_back_to_press() {
    for mut window in windows() {
        let Some(card) = window.scene.card.clone().filter(|card| !card.is_painted) else { continue };
        let corner = if window.scene.menu.is_some() { "Menu" } else { "Go back" };
        let mut offered =
            Vec::from_iter(card.choices().chain(card.tabs()).map(Choice::in_words).chain([corner.into()]));
        offered.sort();
        for size in SIZES {
            let drawn = window.resize(size);
            assert_eq!(Vec::from_iter(drawn.buttons().iter().map(|button| button.1)), offered, "in {size:?}");
            assert_eq!(drawn.board(), None);
            for choice in card.choices() {
                // One that is scrolled out of view takes no click.
                let rect = drawn.button(&choice.in_words());
                let is_in_view = choice.selected || rect.bottom() < size.y - 48.0;
                let hit = window.click(rect.center());
                assert!(
                    hit == Some(choice.input) || (hit.is_none() && !is_in_view),
                    "{choice:?} in {size:?}"
                );
            }
            let at = drawn.button(corner).center();
            let sent = window.scene.menu.as_ref().map_or(Signal::Back, |menu| Signal::Click(menu.input));
            assert_eq!(window.gesture(&[press(at), release(at)]), [sent], "in {size:?}");
        }
    }
}

#[test]
fn a_painted_card_is_left_to_the_pixels_and_leaves_every_button_to_press() {
    let is_painted = |window: &Window| window.scene.card.as_ref().is_some_and(|card| card.is_painted);
    let mut window = windows().find(is_painted).unwrap();
    let scene = window.scene.clone();
    for size in SIZES {
        let drawn = window.resize(size);
        for button in scene.buttons().chain(&scene.menu) {
            assert_eq!(window.click(drawn.button(&button.label).center()), Some(button.input), "in {size:?}");
        }
        let mut choices = scene.card.iter().flat_map(Card::choices);
        assert!(choices.all(|choice| drawn.texts().all(|(_, text)| text != choice.label)));
    }
}

#[test]
fn many_games_with_long_badges_keep_their_names_whole_and_the_last_choice_in_view() {
    let emblem = GAMES[0].info().emblem;
    let choice = |row, label| Choice::new(label, Input::Choose(ChoiceId(row)));
    let runs = (0..8).map(|row| {
        choice(row, "Dungeon of Ash").picture(emblem).badge("Run waiting: Warrior, level 5, floor 4")
    });
    let mut window = page(Card::new("Games").with(Block::Choices(runs.chain([choice(8, "Quit")]).collect())));
    for size in [vec2(390.0, 720.0), vec2(1280.0, 700.0)] {
        let drawn = window.resize(size);
        assert!(drawn.buttons().iter().all(|button| button.0.height() < 60.0), "in {size:?}");
        assert_eq!(
            window.click(drawn.button("Quit").center()),
            Some(Input::Choose(ChoiceId(8))),
            "in {size:?}"
        );
    }
}

#[test]
fn a_field_takes_typing_pasting_and_an_input_method_with_no_click() {
    let field = Field { label: "Seed".into(), value: "a".into(), longest: 5 };
    let mut window = page(Card::new("Enter a seed").with(Block::Field(field)));
    assert!(window.draw(&[]).output.platform_output.ime.is_some());
    for (event, text) in [
        (Event::Text("b".into()), "ab"),
        (Event::Paste("cdefg".into()), "acdef"),
        (Event::Ime(ImeEvent::Commit("é".into())), "aé"),
    ] {
        assert_eq!(window.draw(&[event]).field.as_deref(), Some(text));
    }
    let [.., last] = [(); 4].map(|()| window.draw(&[]));
    assert_eq!(last.output.viewport_output[&ViewportId::ROOT].repaint_delay, std::time::Duration::MAX);
}

#[test]
fn tabs_lie_in_a_row_and_each_can_be_pressed() {
    let tabs = [0, 1, 2].map(|id| Choice::new("Tab", Input::Choose(ChoiceId(id))));
    let mut window = page(Card::new("Pack").with(Block::Tabs(tabs.to_vec())));
    let row = window.resize(SMALLEST_SIZE).button("Tab").center().y;
    assert_eq!([60.0, 180.0, 300.0].map(|x| window.click(pos2(x, row))), tabs.map(|tab| Some(tab.input)));
}

#[test]
fn a_stepper_has_a_button_for_each_way_that_it_can_go_and_its_row_takes_no_press_that_misses_one() {
    let kind = ChoiceKind::Stepper(Stepper { down: Some(choose(9)), up: None, is_changed: true });
    let volume = Choice::new("Volume", choose(0)).badge("100%").kind(kind);
    let mut window = page(Card::new("Settings").with(Block::Choices(vec![volume])));
    let drawn = window.resize(SMALLEST_SIZE);
    let places =
        ["Volume, 100%", "Volume down", "Volume goes no further"].map(|name| drawn.button(name).center());
    assert_eq!(places.map(|place| window.click(place)), [Some(choose(0)), Some(choose(9)), None]);
}

#[test]
fn each_game_on_the_picker_is_one_button_and_the_first_is_the_widest() {
    let mut window = windows().next().unwrap();
    let card = window.scene.card.clone().unwrap();
    let games: Vec<_> = card.choices().filter(|choice| choice.showcase().is_some()).collect();
    let drawn = window.resize(FIRST_SIZE);
    let places = Vec::from_iter(games.iter().map(|game| drawn.button(&game.in_words())));
    assert!(places.len() == GAMES.len() && places[1..].iter().all(|it| it.width() < places[0].width()));
    for (game, place) in games.iter().zip(places) {
        assert!(drawn.shows_whole(&format!("{}\n{}", game.label, game.detail)), "{}", game.label);
        assert_eq!(window.click(place.center()), Some(game.input));
    }
}
