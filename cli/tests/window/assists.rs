//! What the app adds to every game, by mouse and keys.

use crate::{
    desktop::eventually,
    session::{SPACER, Session},
};
use stairwell_app::Signal;
use stairwell_scene::{AssistCommand, Input, Point};
use std::fs;

#[test]
fn the_mouse_shows_the_way_to_a_tile_and_one_click_walks_it() {
    let mut session = Session::begin(1.0);
    let player = session.twin.scene().board.unwrap().player.unwrap();
    let far = player + Point::new(3, 0);
    let cell = session.cell(far);
    session.twin.signal(Signal::Hover(Some(far)), 0);
    session.desktop.xdotool(&session.pointing_at(cell));
    let on_the_way = |x: i32| {
        let dots = session.shot().patches(session.palette().plain, 2);
        dots.iter().any(|dot| (cell.x - cell.width * x..cell.x - cell.width * (x - 1)).contains(&dot.x))
    };
    eventually("a dot on each tile of the way", || (on_the_way(1) && on_the_way(2)).then_some(()));
    session.click(cell, &[Input::Point(far)]);
    assert_eq!(session.twin.scene().board.unwrap().player, Some(far));
}

#[test]
fn one_key_explores_until_there_is_a_reason_to_stop() {
    let mut session = Session::begin(1.0);
    session.keys("o", &[Input::Assist(AssistCommand::Explore)]);
    assert!(session.twin.status().unwrap().turn > 1);
    session.assert_at_rest();
}

#[test]
fn a_key_can_be_changed_and_then_does_its_new_work() {
    let mut session = Session::begin(1.0);
    session.keys("Escape", &[Input::Menu]);
    session.choose(&["More", "Settings", "Change keys", "Dungeon of Ash", "Wait"]);
    session.desktop.xdotool("key x");
    let settings = session.data.path().join("settings.toml");
    eventually("the key to be kept", || {
        fs::read_to_string(&settings).ok().filter(|it| it.contains("wait = \"x\""))
    });
    session.kill();
    session.reopen();
    session.desktop.xdotool("key space x");
    eventually("one turn", || session.stored().filter(|line| line["turn"] == 1));
}

#[test]
fn a_seed_can_be_copied_pasted_and_typed() {
    let mut session = Session::begin(1.0);
    let seed = session.twin.status().unwrap().seed;
    session.keys("Escape", &[Input::Menu]);
    session.choose(&["More", "Seeds", "Copy this seed", "Back", "Enter a seed"]);
    session.desktop.xdotool(&format!(
        "key --delay 0 ctrl+v space w a d Left s End x BackSpace Return {SPACER} Return Return"
    ));
    let typed = format!("{seed} wasd");
    eventually("a run on that seed", || {
        session.stored_on(&["--seed", &typed]).filter(|line| line["turn"] == 0 && !line["player"].is_null())
    });
}
