//! Inputs to a game in progress, and the comforts that stand between the player and it.

use super::{App, Screen};
use crate::auto_mover::{Purpose, words};
use crate::dialog::{Deed, Dialog};
use stairwell_scene::{AssistCommand, Card, Entry, Game, Ground, Input, Millis, Phase, Point, Tone};

/// An errand takes this many inputs at a time, and this long between them.
const STRIDE: usize = 2;
const PACE: Millis = 30;

impl App {
    pub(super) fn play(&mut self, input: Input, held: bool, now: Millis) {
        self.auto_mover.notice = None;
        match input {
            Input::Assist(comfort) => self.comfort(comfort, now),
            _ if self.auto_mover.is_looking() => self.move_cursor(input, now),
            Input::Point(cell) if self.aim_or_travel(cell, now) => {}
            _ if self.balks_at(input, held) || self.asks_first(input, held) => {}
            _ => {
                self.give(input, held, now);
            }
        }
    }

    /// Straight to the game. Says whether the rules took an Action.
    pub(super) fn give(&mut self, input: Input, held: bool, now: Millis) -> bool {
        let mode = self.mode();
        let Screen::Playing(session) = &mut self.screen else { return false };
        let outcome = session.input(input, held);
        // An ending is stored before it is shown, so that killing the program cannot undo it.
        if outcome.surprise && session.game().status().phase != Phase::Running {
            session.save(self.store.as_mut());
        }
        if outcome.action.is_some() {
            self.guard.double_press.note_action(outcome.used_supply);
        }
        if outcome.began {
            self.auto_mover = Default::default();
        }
        self.sighted = self.auto_mover.follow(session.game());
        if outcome.stop || outcome.surprise || self.mode() != mode {
            self.walk.stop();
        }
        if outcome.surprise {
            self.raise_guard(mode, now);
        }
        if !outcome.cue.is_empty() {
            self.cue = outcome.cue;
        }
        if outcome.leaves {
            self.perform(Deed::Picker, now);
        }
        outcome.action.is_some()
    }

    /// Takes an errand a stride on, or to its end where nothing is to move.
    pub(super) fn run_errand(&mut self, now: Millis) {
        for _ in 0..if self.reduced_motion() { usize::MAX } else { STRIDE } {
            let Screen::Playing(session) = &self.screen else { break };
            let Some(input) = self.auto_mover.next_input(session.game()) else { break };
            // A death or a card ends it there and then, so that it is told with the move that brought it.
            if !self.give(input, false, now) || self.auto_mover.floor().is_none() {
                self.auto_mover.stop();
            }
            self.narrate();
        }
        self.auto_move_due = self.auto_mover.is_busy().then_some(now + PACE);
    }

    fn start_errand(&mut self, purpose: Purpose, now: Millis) {
        self.walk.stop();
        self.auto_mover.start(purpose);
        self.run_errand(now);
    }

    fn comfort(&mut self, comfort: AssistCommand, now: Millis) {
        let (Screen::Playing(session), floor) = (&self.screen, self.auto_mover.floor()) else { return };
        let told = match (comfort, floor) {
            (AssistCommand::Log, _) => return self.dialog = Some(full_log(session.game())),
            (AssistCommand::TellStats, _) => words::stats(&session.game().scene()),
            // Help works on every screen, so it is opened before any has the input.
            (AssistCommand::Help, _) | (_, None) => return,
            (AssistCommand::Explore, _) => return self.start_errand(Purpose::Explore, now),
            (AssistCommand::Rest, _) => return self.start_errand(Purpose::Rest, now),
            (AssistCommand::Look, _) if self.auto_mover.is_looking() => return self.auto_mover.stop(),
            (AssistCommand::Look, _) => return self.auto_mover.begin_looking(session.game()),
            (AssistCommand::ListMonsters, Some(floor)) => words::monsters(floor),
            (AssistCommand::ListThings, Some(floor)) => words::things(floor),
            (AssistCommand::Stairs, Some(floor)) => match floor.stairs {
                Some(stairs) if stairs == floor.hero => "You are on the stairs.".into(),
                Some(stairs) => return self.start_errand(Purpose::Travel(stairs), now),
                None => "You have not found the stairs yet.".into(),
            },
        };
        self.auto_mover.notice = Some(told.into());
    }

    pub(super) fn inspect(&mut self, cell: Point) {
        if let (Screen::Playing(session), Some(floor), None) =
            (&self.screen, self.auto_mover.floor(), &self.dialog)
        {
            self.auto_mover.look_at(cell + floor.origin, session.game());
            self.sighted = self.auto_mover.notice.clone();
        }
    }

    fn move_cursor(&mut self, input: Input, now: Millis) {
        let (Screen::Playing(session), Some(floor), Some(cursor)) =
            (&self.screen, self.auto_mover.floor(), self.auto_mover.aim())
        else {
            return;
        };
        let tile = match input {
            Input::Step(way) => cursor + way,
            Input::Point(cell) if cell + floor.origin != cursor => cell + floor.origin,
            Input::Confirm | Input::Point(_) if cursor != floor.hero => {
                return self.start_errand(Purpose::Travel(cursor), now);
            }
            _ => return self.auto_mover.stop(),
        };
        self.auto_mover.look_at(if floor.is_on_board(tile) { tile } else { cursor }, session.game());
    }

    /// The first press on a far tile shows the way, unless a pointer over it has. Says whether it was far.
    fn aim_or_travel(&mut self, cell: Point, now: Millis) -> bool {
        let (Screen::Playing(session), Some(floor)) = (&self.screen, self.auto_mover.floor()) else {
            return false;
        };
        let tile = cell + floor.origin;
        // A press on a monster or on the dark is the game's: a shot, a blow, or a step that way.
        let is_far = floor.is_far(tile) && !floor.has_monster_at(tile);
        if is_far && self.auto_mover.aim() == Some(tile) {
            self.start_errand(Purpose::Travel(tile), now);
        } else if is_far {
            self.auto_mover.offer_walk(tile, session.game());
        }
        is_far
    }

    /// Asks the game's own question about an input, if it has one. A held key only stops.
    fn asks_first(&mut self, input: Input, held: bool) -> bool {
        let Some(caution) = self.session().and_then(|session| session.game().caution(input)) else {
            return false;
        };
        self.walk.stop();
        if !held {
            // Enter and the steps have their own uses on a card.
            let key = if matches!(input, Input::Command(_)) { self.keycap(input) } else { String::new() };
            let card = Card::new(caution.question).toned(Tone::Danger).text(caution.reason);
            let dialog = Dialog::new(card).option(caution.refuse, Deed::Dismiss);
            self.dialog =
                Some(dialog.option_with(caution.accept, Deed::Insist(input), |choice| choice.key(key)));
        }
        true
    }

    /// Asks before a step from safety into known harm. A held key only stops.
    fn balks_at(&mut self, input: Input, held: bool) -> bool {
        let (Screen::Playing(session), Some(floor)) = (&self.screen, self.auto_mover.floor()) else {
            return false;
        };
        let is_step = |way: &&_| !floor.barred.contains(way);
        let mut steps = floor.ways.iter().filter(is_step).map(|&way| (way, floor.hero + way));
        let is_harm = |to| floor.ground(to) == Ground::Harmful && !floor.has_monster_at(to);
        let ahead = match input {
            Input::Step(way) => steps.find(|step| step.0 == way),
            Input::Point(cell) => steps
                .min_by_key(|step| step.1.squared_distance(cell + floor.origin))
                .filter(|_| cell + floor.origin != floor.hero),
            _ => None,
        };
        let Some((way, to)) =
            ahead.filter(|step| self.settings.warns_of_steps && is_harm(step.1) && !is_harm(floor.hero))
        else {
            return false;
        };
        self.walk.stop();
        if !held {
            let card =
                Card::new("Step there?").toned(Tone::Danger).text(format!("{}.", session.game().look(to)));
            self.dialog = Some(
                Dialog::new(card)
                    .option("Stay", Deed::Dismiss)
                    .option("Step", Deed::Insist(Input::Step(way))),
            );
        }
        true
    }
}

fn full_log(game: &dyn Game) -> Dialog {
    let entries = game.log().into_iter().map(|line| Entry { tone: line.tone, ..Entry::new("", line.text) });
    Dialog::new(Card::new("Log").note("Newest first."))
        .reading(entries.collect())
        .option("Close", Deed::Dismiss)
}
