//! A game with a strip below its board.

use crate::{desktop::eventually, session::Session};
use stairwell_scene::{Controls, Dir, Input};

fn begin() -> Session {
    let mut session = Session::of("deathward", 7, 1.0);
    session.keys("Return", &[Input::Confirm]);
    session
}

#[test]
fn letters_and_the_numpad_step_diagonally_with_num_lock_on_and_off() {
    let mut session = begin();
    let [out, back] = [Dir::DownRight, Dir::UpLeft].map(Input::Step);
    session.keys("c q space", &[out, back, session.button("Wait")]);
    // X's numbers for the numpad's 3 and 7.
    session.keys("89 79 Num_Lock 89 79", &[out, back, out, back]);
    // Without the boots for it, a leap is a step.
    session.keys("shift+89 shift+79 Num_Lock shift+89 shift+79", &[out, back, out, back]);
}

#[test]
fn the_strip_takes_clicks_and_opens_a_card_that_fills_the_window() {
    let mut session = begin();
    let scene = session.twin.scene();
    let row = scene.controls.iter().find(|group| matches!(group, Controls::Row(_))).unwrap().buttons();
    // The monsters take the pad's place, and its Wait comes before the row.
    let verbs = session.faces(1 + row.len());
    session.click(verbs[0], &[session.button("Wait")]);

    let kodex = row.iter().position(|button| button.label == "Kodex").unwrap();
    session.click(verbs[1 + kodex], &[row[kodex].input]);
    eventually("the Kodex", || session.shot().patches(session.palette().panel, 500).pop());
}
