//! A game with a strip below its board.

use crate::{desktop::eventually, sitting::Sitting};
use stairwell_scene::{Area, Dir, Input};

fn begin() -> Sitting {
    let mut sitting = Sitting::of("deathward", 7, 1.0);
    sitting.keys("Return", &[Input::Confirm]);
    sitting
}

#[test]
fn letters_and_the_numpad_step_diagonally_with_num_lock_on_and_off() {
    let mut sitting = begin();
    let [out, back] = [Dir::DownRight, Dir::UpLeft].map(Input::Step);
    sitting.keys("c q space", &[out, back, sitting.button("Wait")]);
    // X's numbers for the numpad's 3 and 7.
    sitting.keys("89 79 Num_Lock 89 79", &[out, back, out, back]);
    // Without the boots for it, a leap is a step.
    sitting.keys("shift+89 shift+79 Num_Lock shift+89 shift+79", &[out, back, out, back]);
}

#[test]
fn the_strip_takes_clicks_and_opens_a_book_that_fills_the_window() {
    let mut sitting = begin();
    let row = sitting.twin.scene().controls[1].buttons().to_vec();
    let mut faces = sitting.faces(sitting.twin.scene().buttons().count() + 1);
    let verbs: Vec<Area> = faces.extract_if(.., |face| face.width > 50).collect();
    let [_menu, _, _, _, _, wait, ..] = faces[..] else { unreachable!() };
    sitting.click(wait, &[sitting.button("Wait")]);

    let kodex = row.iter().position(|button| button.label == "Kodex").unwrap();
    sitting.click(verbs[kodex], &[row[kodex].input]);
    eventually("the book", || sitting.shot().patches(sitting.palette().panel, 500).pop());
}
