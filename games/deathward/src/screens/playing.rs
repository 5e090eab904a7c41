//! Input on the board.

use super::verb::Verb;
use super::{Screen, Screens};
use crate::content::{Effect, Gear};
use crate::perception::{Feature, Ground, TrapMark};
use crate::rules::{Action, Tiles};
use stairwell_scene::{ChoiceId, Dir, Input, Outcome, Point};

impl Screens {
    pub(super) fn input_in_play(&mut self, input: Input) -> Outcome {
        let slot_action = self.slot_action(input);
        let screen = std::mem::replace(&mut self.screen, Screen::Play);
        let senses = self.senses();
        let step = |dir| if screen == Screen::Leaping { Action::Leap(dir) } else { Action::Step(dir) };
        let action = match (input, Verb::of(input)) {
            _ if let Some(action) = slot_action => action,
            (Input::Step(dir), _) => step(dir),
            (Input::Point(cell), _) => match self.tile_at(cell) {
                Some(tile) => self.way_to(tile).map_or_else(|| self.action_underfoot(), step),
                None => return Outcome::default(),
            },
            (Input::Confirm, _) if senses.ground(senses.hero().at) == Some(Ground::StairsUp) => {
                Action::Ascend
            }
            (Input::Confirm, _) | (_, Some((Verb::Descend, _))) => Action::Descend,
            (Input::Choose(ChoiceId(row)), _) => return self.choose_loot(row.into()),
            (_, Some((Verb::Leap, index))) if let Some(&dir) = Dir::ALL.get(usize::from(index)) => {
                // A terminal cannot tell Caps Lock from Shift, so without the boots this is a step.
                if senses.hero().wears(Gear::BootsOfBlinking) { Action::Leap(dir) } else { Action::Step(dir) }
            }
            (_, Some((Verb::Number, row))) => return self.choose_loot(row.into()),
            (_, Some((Verb::Wait, _))) => Action::Wait,
            (_, Some((Verb::Attack, _))) => return self.attack(),
            (_, Some((Verb::TakeAll, _))) => Action::TakeAll,
            (_, Some((Verb::Ascend, _))) => Action::Ascend,
            (_, Some((Verb::Map, _))) => {
                self.shows_whole_floor = !self.shows_whole_floor;
                return Outcome::default();
            }
            (_, Some((Verb::Close, _))) if screen == Screen::Play && self.shows_whole_floor => {
                self.shows_whole_floor = false;
                return Outcome::default();
            }
            (_, Some((Verb::StartOver, _))) if senses.has_won() => return self.show(Screen::Heirloom),
            (_, Some((Verb::Pack, _))) => return self.show(Screen::Pack),
            (_, Some((Verb::Coat, _))) if screen != Screen::Coating => return self.show(Screen::Coating),
            (_, Some((Verb::AimLeap, _))) if screen != Screen::Leaping => return self.show(Screen::Leaping),
            (_, Some((Verb::Close, _))) if screen == Screen::Play => return self.show(Screen::Title),
            _ => return Outcome::default(),
        };
        self.act(action)
    }

    /// What an input on the board would do with a slot of the pack.
    pub(super) fn slot_action(&self, input: Input) -> Option<Action> {
        let (verb @ (Verb::Number | Verb::ShiftedNumber | Verb::Slot), slot) = Verb::of(input)? else {
            return None;
        };
        match verb {
            _ if self.screen == Screen::Coating => Some(Action::Coat(slot)),
            Verb::Number if self.senses().is_on_loot() => None,
            _ => Some(Action::Use(slot)),
        }
    }

    /// A held direction only ever walks onto plain ground.
    pub(super) fn keep_walking(&mut self, input: Input) -> Outcome {
        let senses = self.senses();
        let is_plain = |to: Point| {
            let around = senses.surroundings();
            senses.ground(to).is_none_or(Ground::is_walkable)
                && !around.fires.contains(to)
                && around.monster_at(to).is_none()
                && !matches!(around.feature_at(to), Some(Feature::Chest { .. } | Feature::Vendor))
                && !matches!(around.trap_at(to), Some(TrapMark::Marked { is_armed: true, .. }))
        };
        match input {
            Input::Step(dir) if !senses.hero().is(Effect::Confused) && is_plain(senses.hero().at + dir) => {
                self.act(Action::Step(dir))
            }
            _ => Outcome { stop: true, ..Outcome::default() },
        }
    }

    pub(super) fn aim(&mut self, at: Point, input: Input) -> Outcome {
        let to = match input {
            Input::Step(dir) => Some(at + dir),
            Input::Point(cell) => self.tile_at(cell),
            Input::Confirm => return self.act(Action::Teleport(at)),
            _ if input == Verb::Close.input() => return self.act(Action::Cancel),
            _ => None,
        };
        match to.filter(|&to| Tiles::BOUNDS.contains(to)) {
            Some(to) if matches!(input, Input::Point(_)) && self.senses().can_teleport_to(to) => {
                return self.act(Action::Teleport(to));
            }
            Some(to) => self.screen = Screen::Teleport(to),
            None => {}
        }
        Outcome::default()
    }

    /// Pixels can show tiles beyond the Board's cells, and the dark beyond the floor.
    fn tile_at(&self, cell: Point) -> Option<Point> {
        const FARTHEST_CELL: i16 = 256;
        let window = self.view().window(self.senses().hero().at);
        stairwell_grid::Rect::around(Point::default(), FARTHEST_CELL)
            .contains(cell)
            .then(|| cell + Point::new(window.x, window.y))
    }

    /// The step that ends nearest to a tile, round a wall if that still gains ground.
    fn way_to(&self, tile: Point) -> Option<Dir> {
        let (senses, at) = (self.senses(), self.senses().hero().at);
        let nearer =
            Dir::ALL.into_iter().filter(|&dir| (at + dir).squared_distance(tile) < at.squared_distance(tile));
        let straight = at.line_to(tile).next();
        // Pointing at a brazier beside the hero tips it.
        let is_wall = |at| match senses.ground(at) {
            Some(Ground::Brazier { .. }) => at != tile,
            ground => !ground.is_none_or(Ground::is_walkable),
        };
        nearer.min_by_key(|&dir| {
            (is_wall(at + dir), Some(at + dir) != straight, (at + dir).squared_distance(tile))
        })
    }

    fn action_underfoot(&self) -> Action {
        let senses = self.senses();
        match senses.ground(senses.hero().at) {
            _ if senses.is_on_loot() => Action::TakeAll,
            Some(Ground::StairsDown) => Action::Descend,
            Some(Ground::StairsUp) => Action::Ascend,
            _ => Action::Wait,
        }
    }
}
