//! Runs a command, and gathers the answer.
//!
//! Invariant: the clock is simulated, so nothing sleeps. Each press comes long after the
//! last, so the app never ignores one as an accidental second press.

use super::command::{self, Command, Press};
use super::replies::{self, Observation};
use stairwell_app::{App, Edit, KeyPress, Signal};
use stairwell_scene::{AssistCommand, Input, Key, Millis, Point};
use std::sync::atomic::{AtomicBool, Ordering};

const BETWEEN_PRESSES: Millis = 10_000;

pub struct Session<'a> {
    app: &'a mut App,
    /// Set by a signal, such as Ctrl+C's.
    must_stop: &'a AtomicBool,
    now: Millis,
    said: Vec<String>,
    has_quit: bool,
}

impl<'a> Session<'a> {
    pub fn new(app: &'a mut App, must_stop: &'a AtomicBool) -> Self {
        Self { app, must_stop, now: 0, said: Vec::new(), has_quit: false }
    }

    pub fn is_over(&self) -> bool {
        self.has_quit || self.app.is_finished()
    }

    pub fn first_answer(&mut self) -> Vec<String> {
        self.app.take_speech()
    }

    /// Gives the warning to print if saving fails.
    pub fn save(&mut self) -> Vec<String> {
        if self.app.save() { self.app.take_speech() } else { Vec::new() }
    }

    /// Never empty, so that the player knows that the line was read.
    pub fn answer(&mut self, line: &str) -> Vec<String> {
        let before = Observation::of(self.app);
        let command = match command::parse(line, &before.scene, self.app.known()) {
            Ok(command) => command,
            Err(error) => return vec![error.to_string()],
        };
        match command {
            Command::Press(press) => self.press(press),
            Command::Repeat(count, Press::Button(step @ Input::Step(_))) if self.app.known().is_some() => {
                self.hold(step, count);
            }
            Command::Repeat(count, press) => self.repeat(press, count),
            Command::Type(ref text) => {
                self.app.edit(Edit::Replace(text.clone()));
                self.press(Press::Key(Key::ENTER));
            }
            Command::Go(tile) => self.go(tile),
            Command::LookAt(tile) => return replies::tile(self.app, tile),
            Command::LookAround => {
                self.press(Press::Button(Input::Assist(AssistCommand::ListMonsters)));
                self.press(Press::Button(Input::Assist(AssistCommand::ListThings)));
            }
            Command::Read => {
                self.app.recite();
                self.collect_speech();
                let has_nothing_open = before.scene.card.is_none() && before.scene.panels.is_empty();
                if self.said.is_empty() || has_nothing_open {
                    self.said.extend(before.scene.prompt.as_deref().map(String::from));
                }
            }
            Command::Places => return replies::places(self.app.known()),
            Command::Buttons => return replies::buttons(&before.scene),
            Command::Slots => return replies::slots(&before.scene),
            Command::Board => return replies::board(&before.scene),
            Command::Help => return replies::HELP.map(String::from).into(),
            Command::Quit => {
                self.has_quit = self.app.request_quit();
                self.collect_speech();
            }
        }
        if self.is_over() {
            return vec!["Goodbye.".into()];
        }
        replies::outcome(self.app, &command, &before, std::mem::take(&mut self.said))
    }

    fn press(&mut self, press: Press) {
        self.now += BETWEEN_PRESSES;
        match press {
            Press::Button(input) => self.signal(Signal::Click(input)),
            Press::Key(key) => {
                let key = KeyPress { typed: Some(key.code), place: None, shift: key.shift };
                self.signal(Signal::KeyDown(key));
                self.app.signal(Signal::KeyUp(key), self.now);
            }
        }
        // Auto-move and work such as a daily's par run to their end. A replay runs until it has something to tell.
        while (self.app.known().is_some() || self.app.is_working() || self.said.is_empty()) && self.tick() {}
    }

    fn hold(&mut self, step: Input, count: u8) {
        self.now += BETWEEN_PRESSES;
        self.signal(Signal::Hold(step));
        let is_looking = self.app.scene().board.is_some_and(|board| board.cursor.is_some());
        for _ in 1..count {
            let passed = self.said.len();
            if !self.tick() {
                break;
            }
            self.said.drain(..if is_looking { passed } else { 0 });
        }
        self.signal(Signal::LetGo);
    }

    /// A cursor tells only where it ends. Anything else stops as soon as there is news.
    fn repeat(&mut self, press: Press, count: u8) {
        let moves_cursor = matches!(press, Press::Button(Input::Step(_))) && self.app.known().is_none();
        let mut last = Vec::new();
        for _ in 0..count {
            self.press(press);
            match self.said.is_empty() {
                true => {}
                false if moves_cursor => last = std::mem::take(&mut self.said),
                false => return,
            }
        }
        self.said = last;
    }

    /// As the mouse would: over the tile, then a click.
    fn go(&mut self, tile: Point) {
        let Some(floor) = self.app.known() else { return };
        if tile == floor.hero {
            return self.said.push("You are there already.".into());
        }
        let cell = tile - floor.origin;
        if !floor.is_one_step(floor.hero, tile) && floor.has_monster_at(tile) {
            return self.approach(cell);
        }
        self.signal(Signal::Hover(Some(cell)));
        self.press(Press::Button(Input::Point(cell)));
        self.signal(Signal::Hover(None));
    }

    /// A click on a monster would go straight at it, walls or no. The cursor finds a way.
    fn approach(&mut self, cell: Point) {
        let cursor = |app: &App| app.scene().board.and_then(|board| board.cursor);
        if cursor(self.app).is_none() {
            self.press(Press::Button(Input::Assist(AssistCommand::Look)));
        }
        if cursor(self.app) != Some(cell) {
            self.press(Press::Button(Input::Point(cell)));
        }
        self.said.clear();
        self.press(Press::Button(Input::Point(cell)));
    }

    /// Advances the clock to the app's next Tick. False if none is due, or the program must stop.
    fn tick(&mut self) -> bool {
        let Some(due) = self.app.wake_at().filter(|_| !self.must_stop.load(Ordering::Relaxed)) else {
            return false;
        };
        self.now = self.now.max(due);
        self.signal(Signal::Tick);
        true
    }

    fn signal(&mut self, signal: Signal) {
        self.app.signal(signal, self.now);
        self.collect_speech();
    }

    fn collect_speech(&mut self) {
        self.said.extend(self.app.take_speech());
    }
}
