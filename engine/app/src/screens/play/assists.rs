//! Exploring, travel, rest and looking. All use of the [`AutoMover`] is here.

use super::Play;
use crate::auto_mover::{AutoMover, Purpose, tile_meant, words};
use crate::settings::Settings;
use crate::stack::{Context, Transition};
use stairwell_scene::{
    AssistCommand, Button, Controls, Input, KnownFloor, Millis, Minimap, Point, Scene, Surface, Text,
};

const STEPS_A_TICK: usize = 2;
const TICK: Millis = 30;

impl Play {
    /// The floor as the player knows it, while the hero is free to step.
    pub fn floor(&self) -> Option<&KnownFloor> {
        self.auto_mover.floor()
    }

    pub fn auto_mover(&self) -> &AutoMover {
        &self.auto_mover
    }

    pub fn is_auto_moving(&self) -> bool {
        self.auto_mover.is_busy()
    }

    pub fn is_looking(&self) -> bool {
        self.auto_mover.is_looking()
    }

    /// Ends auto-move or looking.
    pub fn stop(&mut self) {
        self.auto_mover.stop();
        self.auto_move_due = None;
    }

    /// Shows the way to the cell under the mouse. Says whether that changed anything.
    pub fn hover(&mut self, cell: Option<Point>) -> bool {
        let tile = cell.zip(self.floor()).map(|(cell, floor)| cell + floor.origin);
        !self.is_looking() && self.auto_mover.point_at(tile)
    }

    pub fn inspect(&mut self, cell: Point) {
        if let Some(floor) = self.floor() {
            self.auto_mover.look_at(cell + floor.origin, self.session.game());
            self.news = self.notice();
        }
    }

    /// For a press on a tile of the minimap.
    pub fn travel(&mut self, pressed: Point, cx: &mut Context) {
        let Some(goal) = self.floor().map(|floor| tile_meant(floor, pressed)) else { return };
        self.is_newcomer = false;
        self.stop();
        match goal {
            Some(tile) => self.start_auto_move(Purpose::Travel(tile), cx),
            None => self.auto_mover.notice = Some("You know no way there.".into()),
        }
        self.news = self.news.take().or_else(|| self.notice());
    }

    pub fn mark_minimap(&self, minimap: &mut Minimap) {
        if let Some(floor) = self.floor() {
            self.auto_mover.marks(false).mark_minimap(minimap, floor.origin, self.info().palette);
        }
    }

    /// Draws the route, the cursor and the frame of low health over a painted board.
    pub fn paint_marks(&self, to: &mut Surface, settings: &Settings) {
        self.auto_mover.marks(settings.warns_of_low_health).mark_pixels(to, self.info().palette);
    }

    pub(super) fn add_assists(&self, scene: &mut Scene, settings: &Settings) {
        let marks = self.auto_mover.marks(settings.warns_of_low_health);
        if let Some(board) = &mut scene.board {
            marks.mark_cells(board, scene.skin.palette);
        }
        scene.alarm = marks.is_alarmed.then_some("Low health!".into());
        if self.info().has_explore_button
            && scene.ribbon.is_none()
            && let Some(Controls::Row(buttons)) = scene.controls.last_mut()
        {
            let onward = Button::new("Onward", Input::Assist(AssistCommand::Onward));
            buttons.extend(self.auto_mover.suggests_onward().then_some(onward));
            buttons.push(match self.auto_mover.suggests_stairs() {
                true => Button::new("Stairs", Input::Assist(AssistCommand::Stairs)),
                false => Button::new(AssistCommand::Explore.label(), Input::Assist(AssistCommand::Explore)),
            });
        }
    }

    pub(super) fn notice(&self) -> Option<Text> {
        let notice = self.auto_mover.notice.clone()?;
        Some(
            self.look_cursor()
                .into_iter()
                .fold(notice, |words, cell| self.with_ghost(words.into(), cell).into()),
        )
    }

    /// Catches up with the game after an input. Returns what has come into view.
    pub(super) fn follow_game(&mut self, is_new_run: bool) -> Option<Text> {
        if is_new_run {
            self.auto_mover = AutoMover::default();
        }
        self.auto_mover.follow(self.session.game())
    }

    /// Gives an input to the assist that wants it, or else to the game.
    pub(super) fn play(&mut self, input: Input, held: bool, cx: &mut Context) -> Transition {
        self.auto_mover.notice = None;
        let mut next = Transition::Stay;
        match input {
            Input::Assist(AssistCommand::Log) => next = Transition::push(self.full_log()),
            Input::Assist(command) => self.assist(command, cx),
            _ if self.is_looking() => self.move_cursor(input, cx),
            Input::Point(cell) if let Some(tile) = self.far_tile(cell) => self.aim_or_travel(tile, cx),
            _ => next = self.send_or_ask(input, held, cx),
        }
        self.news = self.news.take().or_else(|| self.notice());
        next
    }

    /// Advances auto-move by two steps, or finishes it at once under reduced motion.
    pub(super) fn advance_auto_move(&mut self, cx: &mut Context) {
        for _ in 0..if cx.host.reduced_motion(cx.settings) { usize::MAX } else { STEPS_A_TICK } {
            let Some(input) = self.auto_mover.next_input(self.session.game()) else { break };
            // A death or a card ends it at once, so that it is spoken with the step that caused it.
            if !self.give(input, false, cx).has_acted() || self.floor().is_none() {
                self.auto_mover.stop();
            }
            if let Some(narrator) = &mut cx.output.narrator {
                narrator.follow_log(&self.session.game().scene(), Some(self.session.game()));
            }
        }
        self.auto_move_due = self.is_auto_moving().then_some(cx.host.now + TICK);
    }

    fn start_auto_move(&mut self, purpose: Purpose, cx: &mut Context) {
        cx.output.feedback.stops_repeat = true;
        self.auto_mover.start(purpose);
        self.advance_auto_move(cx);
    }

    fn assist(&mut self, command: AssistCommand, cx: &mut Context) {
        let notice = match (command, self.floor()) {
            (AssistCommand::TellStats, _) => words::stats(&self.session.game().scene()),
            (AssistCommand::ZoomIn, _) => return self.step_zoom(1, cx),
            (AssistCommand::ZoomOut, _) => return self.step_zoom(-1, cx),
            // Log and Help open cards, and never reach this function.
            (AssistCommand::Log | AssistCommand::Help, _) | (_, None) => return,
            (AssistCommand::Explore, _) => return self.start_auto_move(Purpose::Explore, cx),
            (AssistCommand::Onward, _) => return self.start_auto_move(Purpose::Onward, cx),
            (AssistCommand::Rest, _) => return self.start_auto_move(Purpose::Rest, cx),
            (AssistCommand::Look, _) if self.is_looking() => return self.stop(),
            (AssistCommand::Look, _) => return self.auto_mover.begin_looking(self.session.game()),
            (AssistCommand::ListMonsters, Some(floor)) => {
                words::monsters(floor) + &crate::narrator::forecasts::of_all(&self.session.game().scene())
            }
            (AssistCommand::ListThings, Some(floor)) => words::things(floor),
            (AssistCommand::Stairs, _) => return self.start_auto_move(Purpose::Stairs, cx),
        };
        self.auto_mover.notice = Some(notice.into());
    }

    fn move_cursor(&mut self, input: Input, cx: &mut Context) {
        let Some((floor, cursor)) = self.floor().zip(self.auto_mover.aim()) else { return };
        let tile = match input {
            Input::Step(way) => cursor + way,
            Input::Point(cell) if cell + floor.origin != cursor => cell + floor.origin,
            Input::Confirm | Input::Point(_) if cursor != floor.hero => {
                return self.start_auto_move(Purpose::Travel(cursor), cx);
            }
            _ => return self.stop(),
        };
        let is_shown = floor.is_on_board(tile) || (self.is_zoomable(cx) && floor.is_far(tile));
        self.auto_mover.look_at(if is_shown { tile } else { cursor }, self.session.game());
    }

    /// A press on a monster or on the dark is the game's: a shot, a blow, or a step that way.
    fn far_tile(&self, cell: Point) -> Option<Point> {
        let floor = self.floor()?;
        Some(cell + floor.origin).filter(|&tile| floor.is_far(tile) && !floor.has_monster_at(tile))
    }

    /// The first press on a tile shows the way, unless the mouse has already.
    fn aim_or_travel(&mut self, tile: Point, cx: &mut Context) {
        if self.auto_mover.aim() == Some(tile) {
            self.start_auto_move(Purpose::Travel(tile), cx);
        } else {
            self.auto_mover.offer_walk(tile, self.session.game());
        }
    }
}
