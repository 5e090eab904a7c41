mod dungeon;
mod lettering;
mod motion;
mod pictures;
mod text_check;

pub use text_check::TextCheck;

use super::{Frame, Motion, board};
use crate::rules::World;
use stairwell_grid::{Point, Rect};

fn drawn(draw: impl FnOnce(&mut Frame)) -> Frame {
    let mut frame = Frame::BLANK;
    draw(&mut frame);
    frame
}

fn at_rest(world: &World) -> Frame {
    drawn(|frame| assert_eq!(board(frame, world.view(), &mut Motion::STILL.clone(), None, 0), None))
}

fn ink(frame: &Frame) -> Vec<Point> {
    Rect::new(0, 0, Frame::WIDTH, Frame::HEIGHT).points().filter(|dot| frame.is_ink(dot.x, dot.y)).collect()
}

#[track_caller]
fn assert_all_differ(frames: &[Frame]) {
    for (index, frame) in frames.iter().enumerate() {
        assert!(!frames[..index].contains(frame), "number {index} is a repeat: {frame:?}");
    }
}
