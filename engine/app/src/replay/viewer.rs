//! Watching a replay: the game's own Scene, with a player's controls in place of its own.

use super::stops::{Scout, Stop};
use crate::app::WatchDeed;
use crate::{Playback, ReplayError};
use stairwell_scene::{
    Binding, Button, CommandId, Controls, Game, Hint, Input, Key, KeyCode, Layout, Legend, Millis, Mode,
    Scene, Surface, Viewport,
};

/// Counted down from the top, clear of the commands that a game's slots and panels send.
const fn control(number: u8) -> Input {
    Input::Command(CommandId(u8::MAX - number))
}

const PAUSE: Input = control(0);
const STEP: Input = control(1);
const SLOWER: Input = control(2);
const FASTER: Input = control(3);
const PREVIOUS_FLOOR: Input = control(4);
const NEXT_FLOOR: Input = control(5);
const FLOORS: Input = control(6);

/// The time from one Action to the next at each speed, slowest first.
const PACES: [Millis; 5] = [500, 250, 125, 50, 16];
const FIRST_SPEED: usize = 2;

pub(crate) struct Viewer {
    playback: Playback,
    speed: usize,
    /// When the next Action is due; never, while paused.
    due: Option<Millis>,
    ending: Option<Result<(), ReplayError>>,
    scout: Scout,
}

impl Viewer {
    pub const KEYS: Mode = Mode {
        name: "replay",
        groups: &[&[
            Binding::new("pause", PAUSE, &[Key::SPACE]),
            Binding::new("step", STEP, &[Key::RIGHT, Key::char('.')]),
            Binding::new("slower", SLOWER, &[Key::DOWN, Key::char('-')]),
            Binding::new("faster", FASTER, &[Key::UP, Key::char('+'), Key::char('=')]),
            Binding::new("previous_floor", PREVIOUS_FLOOR, &[Key::char('p'), Key::new(KeyCode::PageUp)])
                .labelled("Previous floor"),
            Binding::new("next_floor", NEXT_FLOOR, &[Key::char('n'), Key::new(KeyCode::PageDown)])
                .labelled("Next floor"),
            Binding::new("floors", FLOORS, &[Key::char('f')]),
        ]],
    };

    pub fn new(playback: Playback) -> Self {
        let scout = Scout::new(playback.rewound().ok());
        Self { playback, speed: FIRST_SPEED, due: Some(0), ending: None, scout }
    }

    /// Goes to just after so many Actions, and stays paused or playing.
    pub fn jump(&mut self, actions: u32) {
        if actions < self.playback.actions_played() || self.ending.is_some() {
            self.ending = self.playback.rewound().map(|start| self.playback = start).err().map(Err);
        }
        while self.ending.is_none() && self.playback.actions_played() < actions {
            self.advance();
        }
    }

    /// All of them, which takes playing the whole replay once.
    pub fn stops(&mut self) -> &[Stop] {
        self.scout.stops_past(u32::MAX)
    }

    /// Its place among [`Viewer::stops`].
    pub fn last_stop_passed(&mut self) -> usize {
        let played = self.playback.actions_played();
        self.scout.stops_past(played).iter().rposition(|stop| stop.actions <= played).unwrap_or(0)
    }

    /// Gives back what only the app can do.
    pub fn input(&mut self, input: Input, now: Millis) -> Option<WatchDeed> {
        match input {
            PAUSE => self.due = self.due.xor(Some(now)),
            STEP => {
                self.due = None;
                self.advance();
            }
            SLOWER => self.speed = self.speed.saturating_sub(1),
            FASTER => self.speed = (self.speed + 1).min(PACES.len() - 1),
            PREVIOUS_FLOOR => return self.jump_by(-1),
            NEXT_FLOOR => return self.jump_by(1),
            FLOORS => return Some(WatchDeed::Floors),
            _ => {}
        }
        None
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

    pub fn paint(&mut self, to: &mut Surface, room: Viewport, now: Millis) -> Option<Millis> {
        self.playback.paint(to, room, now)
    }

    pub fn scene(&self) -> Scene {
        let (status, scene) = (self.game().status(), self.game().scene());
        let row = |buttons: &[(&'static str, Input)]| {
            Controls::Row(buttons.iter().map(|&(label, input)| Button::new(label, input)).collect())
        };
        let pause = if self.wake_at().is_some() { "Pause" } else { "Play" };
        let mut controls = vec![
            row(&[(pause, PAUSE), ("Step", STEP), ("Slower", SLOWER), ("Faster", FASTER)]),
            row(&[("Previous", PREVIOUS_FLOOR), ("Floors", FLOORS), ("Next", NEXT_FLOOR)]),
        ];
        if matches!(scene.layout(), Layout::Handheld { .. }) {
            // The device has no such buttons of its own.
            controls.splice(..0, [Controls::Pad(Vec::new()), Controls::Case(Vec::new())]);
        }
        let pace = match self.wake_at() {
            Some(_) => format!("speed {} of {}", self.speed + 1, PACES.len()),
            None => "paused".into(),
        };
        Scene {
            subtitle: format!("Replay of seed {}", status.seed).into(),
            notice: Some(format!("Replay: turn {}, {pace}", status.turn).into()),
            controls,
            legend: Legend::new(
                const {
                    &[
                        Hint::new(&[PAUSE], "pause"),
                        Hint::with_fixed("Right", &[], "step"),
                        Hint::with_fixed("Up", &[], "faster"),
                        Hint::with_fixed("Down", &[], "slower"),
                        Hint::new(&[FLOORS], "floors"),
                        Hint::new(&[PREVIOUS_FLOOR], "previous"),
                        Hint::new(&[NEXT_FLOOR], "next"),
                    ]
                },
            ),
            card: None,
            ..scene
        }
    }

    fn jump_by(&mut self, stops: isize) -> Option<WatchDeed> {
        let wanted = self.last_stop_passed().saturating_add_signed(stops);
        let stop = self.scout.stops_past(self.playback.actions_played()).get(wanted)?;
        Some(WatchDeed::Jump(stop.actions))
    }

    fn advance(&mut self) {
        if self.ending.is_none() {
            self.ending = self.playback.step().map(|more| (!more).then_some(())).transpose();
        }
    }
}
