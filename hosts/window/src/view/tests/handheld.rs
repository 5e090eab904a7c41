//! A handheld's HUD, its painted rows and its held buttons.

use super::*;

fn handheld(is_wanted: impl Fn(&Scene) -> bool) -> Window {
    windows().find(|it| it.scene.skin.frame() == Some(Frame::Handheld) && is_wanted(&it.scene)).unwrap()
}

fn in_run() -> Window {
    let mut window = handheld(|scene| scene.card.is_none());
    window.scene.notice = None;
    window
}

fn minimap(drawn: &Drawn) -> Option<Rect> {
    drawn.with_role(Role::Image).iter().find(|image| image.1 == "The known floor").map(|image| image.0)
}

#[test]
fn the_hud_docks_beside_or_below_and_shows_every_stat_and_the_newest_line() {
    let mut window = in_run();
    for (size, axis) in [(FIRST_SIZE, 0), (vec2(820.0, 1100.0), 1)] {
        let drawn = window.resize(size);
        assert!(minimap(&drawn).unwrap().min[axis] > drawn.board().unwrap().max[axis], "in {size:?}");
        let values = window.scene.stats.iter().map(|stat| &stat.value);
        for words in values.chain([&window.scene.log[0].text]) {
            assert!(drawn.shows_whole(words), "no {words} in {size:?}");
        }
    }
    assert_eq!(minimap(&window.resize(SMALLEST_SIZE)), None);
}

#[test]
fn without_a_minimap_the_handheld_is_bare_and_larger() {
    let mut window = in_run();
    window.scene.minimap = None;
    let drawn = window.draw(&[]);
    assert_eq!((drawn.board().unwrap().width(), drawn.shows_whole("Rations")), (6.0 * 128.0, false));
}

#[test]
fn a_click_on_the_minimap_names_its_tile() {
    let mut window = in_run();
    let (rect, area) = (minimap(&window.draw(&[])).unwrap(), window.scene.minimap.as_ref().unwrap().area);
    let at = rect.min + vec2(3.5, 5.5) * rect.width() / f32::from(area.width);
    let signals = window.gesture(&[press(at), release(at)]);
    assert_eq!(signals, [Signal::Travel(Point::new(area.x + 3, area.y + 5))]);
}

#[test]
fn a_click_on_a_painted_row_chooses_it() {
    let mut window = handheld(|scene| scene.card.as_ref().is_some_and(|card| card.is_painted));
    let drawn = window.draw(&[]);
    let screen =
        drawn.with_role(Role::Label).into_iter().map(|it| it.0).find(|it| it.width() == 2.0 * it.height());
    let row = |y: f32| screen.unwrap().lerp_inside([0.5, y / 64.0]);
    assert_eq!([23.0, 31.0, 5.0].map(|y| window.click(row(y))), [Some(choose(0)), Some(choose(1)), None]);
}

#[test]
fn ok_and_back_are_held_and_their_release_is_no_click() {
    let mut window = in_run();
    for name in ["OK", "Back"] {
        let input = window.scene.buttons().find(|button| button.label == name).unwrap().input;
        let at = window.draw(&[]).button(name).center();
        assert_eq!(window.gesture(&[press(at), release(at)]), [Signal::Hold(input), Signal::LetGo]);
    }
}
