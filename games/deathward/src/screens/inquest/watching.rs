//! The last turns, played again or stepped through.

use super::{Activity, Command, Inquest};
use crate::perception::Percept;
use crate::rules::{HeroEvent, MonsterEvent};
use crate::screens::Screens;
use crate::screens::verb::Verb;
use stairwell_scene::{Button, Controls, Dir, Hint, Input, Legend, Millis, Outcome, Scene, counted};

/// How long a turn stays on show, if it held only steps, and if it held more.
const QUIET_TURN: Millis = 300;
const EVENTFUL_TURN: Millis = 850;

const LEGEND: &[Hint] = &[
    Hint::with_fixed("Left", &[], "earlier"),
    Hint::with_fixed("Right", &[], "later"),
    Hint::new(&[Command::Pause.input()], "play or pause"),
    Hint::new(&[Command::Practise.input()], "take over"),
    Hint::with_fixed("Esc", &[], "autopsy"),
];

impl Inquest {
    pub(super) fn watch_from(&mut self, real: &Screens, played: usize, is_playing: bool) -> Outcome {
        self.seek(real, played);
        self.activity = Activity::Watching { is_playing };
        Outcome::default()
    }

    pub(super) fn input_in_watching(
        &mut self,
        real: &Screens,
        input: Input,
        is_playing: bool,
    ) -> Option<Outcome> {
        let next = real.life.last_actions().nth(self.played);
        let command = match input {
            Input::Step(Dir::Left) => Command::Earlier,
            Input::Step(Dir::Right) => Command::Later,
            _ if input == Verb::Close.input() => return None,
            _ if let Some(command) = Command::of(input) => command,
            _ => return Some(Outcome::default()),
        };
        Some(match (command, next) {
            (Command::Earlier, _) => self.watch_from(real, self.played.saturating_sub(1), false),
            (Command::Pause, None) => self.watch_from(real, 0, true),
            (Command::Pause, Some(_)) => {
                self.activity = Activity::Watching { is_playing: !is_playing };
                Outcome::default()
            }
            (Command::Later | Command::Advance, Some(action)) => {
                let sound = self.copy.act(action).sound;
                self.played += 1;
                let is_playing = command == Command::Advance && self.played < real.life.last_actions().len();
                self.activity = Activity::Watching { is_playing };
                Outcome { sound, ..Outcome::default() }
            }
            _ => Outcome::default(),
        })
    }

    pub(super) fn time_on_show(&self) -> Millis {
        let is_step = |percept: &Percept| {
            matches!(
                percept,
                Percept::Hero(HeroEvent::Stepped { .. })
                    | Percept::Monster { what: MonsterEvent::Moved { .. }, .. }
            )
        };
        if self.played > 0 && self.copy.play.percepts().iter().all(is_step) {
            QUIET_TURN
        } else {
            EVENTFUL_TURN
        }
    }

    pub(super) fn watching_scene(&self, scene: Scene, real: &Screens, is_playing: bool) -> Scene {
        let is_at_end = self.played == real.life.last_actions().len();
        let ribbon = match real.senses().turn() - self.copy.senses().turn() {
            _ if is_at_end => "Watching: the end".into(),
            0 => "Watching: just before the end".into(),
            turns => format!("Watching: {} before the end", counted(turns, "turn")),
        };
        let pause = match () {
            _ if is_playing => "Pause",
            _ if is_at_end => "Again",
            _ => "Play",
        };
        let buttons = [
            ("Earlier", Command::Earlier),
            (pause, Command::Pause),
            ("Later", Command::Later),
            ("Take over", Command::Practise),
            ("Autopsy", Command::End),
        ];
        let buttons = buttons.map(|(label, command)| Button::new(label, command.input()));
        let mut slots = scene.slots;
        slots.iter_mut().for_each(|slot| slot.shortcut = None);
        Scene {
            ribbon: Some(ribbon.into()),
            controls: vec![Controls::Row(buttons.into())],
            legend: Legend::new(LEGEND),
            slots,
            card: None,
            panels: Vec::new(),
            prompt: None,
            ..scene
        }
    }
}
