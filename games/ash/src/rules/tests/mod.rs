//! Each test's name is a rule, and its map holds only what that rule needs.

mod chasing;
mod checking;
mod fighting;
mod generation;
mod walking;
mod wild;

use super::situation::situation;
use super::{Action, Cause, Event, Ground, Refusal, Tiles, World};
use crate::content::{Class, Loot, Revision, Species};
use stairwell_grid::{Dir, Point};

const CLASSIC: Revision = Revision::CLASSIC;
const LEFT: Action = Action::Step(Dir::Left);
const RIGHT: Action = Action::Step(Dir::Right);

#[track_caller]
fn assert_refused(world: &World, action: Action, refusal: Refusal) {
    let mut after = world.clone();
    assert_eq!(after.act(action), Err(refusal));
    assert_eq!(after, *world, "a refusal changed the world");
}
