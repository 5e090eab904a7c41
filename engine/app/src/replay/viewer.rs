//! Watching a replay: the game's own Scene, with a player's controls in place of its own.

use super::{Playback, ReplayError};
use stairwell_scene::{
    Binding, Button, CommandId, Controls, Game, Input, Key, Millis, Mode, Room, Scene, Surface,
};

const PAUSE: Input = Input::Command(CommandId(0));
const STEP: Input = Input::Command(CommandId(1));
const SLOWER: Input = Input::Command(CommandId(2));
const FASTER: Input = Input::Command(CommandId(3));

/// The time from one Action to the next at each speed, slowest first.
const PACES: [Millis; 5] = [500, 250, 125, 50, 16];
const FIRST_SPEED: usize = 2;

pub(crate) struct Viewer {
    playback: Playback,
    speed: usize,
    /// When the next Action is due; never, while paused.
    due: Option<Millis>,
    ending: Option<Result<(), ReplayError>>,
}

impl Viewer {
    pub const KEYS: Mode = Mode {
        name: "replay",
        groups: &[&[
            Binding::new("pause", PAUSE, &[Key::SPACE]),
            Binding::new("step", STEP, &[Key::RIGHT, Key::char('.')]),
            Binding::new("slower", SLOWER, &[Key::DOWN, Key::char('-')]),
            Binding::new("faster", FASTER, &[Key::UP, Key::char('+'), Key::char('=')]),
        ]],
    };

    pub fn new(playback: Playback) -> Self {
        Self { playback, speed: FIRST_SPEED, due: Some(0), ending: None }
    }

    pub fn rewind(&mut self) {
        match self.playback.rewound() {
            Ok(playback) => *self = Self { speed: self.speed, ..Self::new(playback) },
            Err(error) => self.ending = Some(Err(error)),
        }
    }

    pub fn input(&mut self, input: Input, now: Millis) {
        match input {
            PAUSE => self.due = self.due.xor(Some(now)),
            STEP => {
                self.due = None;
                self.advance();
            }
            SLOWER => self.speed = self.speed.saturating_sub(1),
            FASTER => self.speed = (self.speed + 1).min(PACES.len() - 1),
            _ => {}
        }
    }

    pub fn tick(&mut self, now: Millis) {
        if self.wake_at().is_some_and(|due| due <= now) {
            self.due = Some(now + PACES[self.speed]);
            self.advance();
        }
    }

    pub fn wake_at(&self) -> Option<Millis> {
        self.due.filter(|_| self.ending.is_none())
    }

    /// How the replay ended, once it has.
    pub fn ending(&self) -> Option<&Result<(), ReplayError>> {
        self.ending.as_ref()
    }

    pub fn game(&self) -> &dyn Game {
        self.playback.game()
    }

    pub fn paint(&mut self, to: &mut Surface, room: Room, now: Millis) -> Option<Millis> {
        self.playback.game.paint(to, room, now)
    }

    pub fn scene(&self) -> Scene {
        let status = self.game().status();
        let buttons = [
            (if self.due.is_some() { "Pause" } else { "Play" }, PAUSE),
            ("Step", STEP),
            ("Slower", SLOWER),
            ("Faster", FASTER),
        ];
        let speed = format!("speed {} of {}", self.speed + 1, PACES.len());
        Scene {
            subtitle: format!("Replay of seed {}: turn {}, {speed}.", status.seed, status.turn).into(),
            controls: vec![Controls::Row(buttons.map(|(label, input)| Button::new(label, input)).into())],
            legend: "Replay: Space pause · Right step · Up faster · Down slower".into(),
            card: None,
            ..self.game().scene()
        }
    }

    fn advance(&mut self) {
        if self.ending.is_none() {
            self.ending = self.playback.step().map(|more| (!more).then_some(())).transpose();
        }
    }
}
