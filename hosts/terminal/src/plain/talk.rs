//! Carries a line out, and gathers the answer.
//!
//! Invariant: time is its own and nothing sleeps. Each press comes long after the
//! last, so the app never takes one for a key that is being hammered.

use super::order::{self, Order, Press};
use super::telling::{self, Moment};
use stairwell_app::{App, Edit, KeyPress, Signal};
use stairwell_scene::{AssistCommand, Input, Key, Millis, Point};

const BETWEEN_PRESSES: Millis = 10_000;

pub struct Talk<'a> {
    app: &'a mut App,
    now: Millis,
    said: Vec<String>,
    has_quit: bool,
}

impl<'a> Talk<'a> {
    pub fn new(app: &'a mut App) -> Self {
        Self { app, now: 0, said: Vec::new(), has_quit: false }
    }

    pub fn is_over(&self) -> bool {
        self.has_quit || self.app.is_finished()
    }

    pub fn opening(&mut self) -> Vec<String> {
        self.app.take_speech()
    }

    /// Gives what there is to say of a failure.
    pub fn save(&mut self) -> Vec<String> {
        if self.app.save() { self.app.take_speech() } else { Vec::new() }
    }

    /// Never empty, so that silence leaves no doubt.
    pub fn answer(&mut self, line: &str) -> Vec<String> {
        let before = Moment::of(self.app);
        let order = match order::parse(line, &before.scene, self.app.known()) {
            Ok(order) => order,
            Err(doubt) => return vec![doubt.to_string()],
        };
        match order {
            Order::Press(press) => self.press(press),
            Order::Repeat(count, Press::Button(step @ Input::Step(_))) if self.app.known().is_some() => {
                self.hold(step, count);
            }
            Order::Repeat(count, press) => self.repeat(press, count),
            Order::Type(ref text) => {
                self.app.edit(Edit::Replace(text.clone()));
                self.press(Press::Key(Key::ENTER));
            }
            Order::Go(tile) => self.go(tile),
            Order::LookAt(tile) => return telling::tile(self.app, tile),
            Order::LookAround => {
                self.press(Press::Button(Input::Assist(AssistCommand::ListMonsters)));
                self.press(Press::Button(Input::Assist(AssistCommand::ListThings)));
            }
            Order::Read => {
                self.app.recite();
                self.listen();
            }
            Order::Places => return telling::places(self.app.known()),
            Order::Buttons => return telling::buttons(&before.scene),
            Order::Slots => return telling::slots(&before.scene),
            Order::Board => return telling::board(&before.scene),
            Order::Help => return telling::HELP.map(String::from).into(),
            Order::Quit => {
                self.has_quit = self.app.request_quit();
                self.listen();
            }
        }
        if self.is_over() {
            return vec!["Goodbye.".into()];
        }
        telling::outcome(self.app, &order, &before, std::mem::take(&mut self.said))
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
        // An errand runs to its end. A replay runs until it has something to tell.
        while (self.app.known().is_some() || self.said.is_empty()) && self.tick() {}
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

    /// Winds the clock on to when the app wants waking, if it does.
    fn tick(&mut self) -> bool {
        let Some(due) = self.app.wake_at() else { return false };
        self.now = self.now.max(due);
        self.signal(Signal::Tick);
        true
    }

    fn signal(&mut self, signal: Signal) {
        self.app.signal(signal, self.now);
        self.listen();
    }

    fn listen(&mut self) {
        self.said.extend(self.app.take_speech());
    }
}
