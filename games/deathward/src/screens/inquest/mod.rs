//! Watching a life's last turns again, and practising from any of them.
//!
//! Invariant: both happen in a copy of the screens, whose Outcomes lose all that could be stored.
//! The real game stays on its autopsy, and alone gives the save, the status and the digest.

mod practice;
mod watching;

use super::entrance::Entrance;
use super::verb::Verb;
use super::{Screen, Screens};
use crate::perception::Play;
use crate::rules::Action;
use stairwell_scene::{Button, Input, Line, Menu, Millis, Mode, Outcome, Scene};
use strum::FromRepr;

#[derive(Clone)]
pub struct Inquest {
    /// What is on show.
    pub copy: Screens,
    activity: Activity,
    /// How many of the last Actions lead to the turn that is watched, or that practice began at.
    played: usize,
    /// Added to the serials of the copy's log, so that its lines count as new.
    serial_offset: u32,
}

#[derive(Clone, Copy)]
enum Activity {
    Watching { is_playing: bool },
    Practice { first_turn: u32, menu: Menu },
}

/// The operand of [`Verb::Inquest`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
#[repr(u8)]
pub enum Command {
    /// Plays the last turns from their start.
    Watch,
    /// Takes over at the turn on show, or where practice last began.
    Practise,
    /// Goes from practice back to watching, paused.
    ChooseTurn,
    Pause,
    Earlier,
    Later,
    /// The timer's step, which leaves it playing.
    Advance,
    End,
}

impl Command {
    pub const fn input(self) -> Input {
        Verb::Inquest.with(self as u8)
    }

    fn of(input: Input) -> Option<Self> {
        let (Verb::Inquest, operand) = Verb::of(input)? else { return None };
        Self::from_repr(operand)
    }
}

impl Screens {
    /// The screens that the player sees: the inquest's copy, while there is one.
    pub fn shown(&self) -> &Self {
        self.inquest.as_ref().map_or(self, |inquest| &inquest.copy)
    }

    pub fn shown_mut(&mut self) -> &mut Self {
        match self.inquest {
            Some(ref mut inquest) => &mut inquest.copy,
            None => self,
        }
    }

    pub(super) fn open_inquest(&mut self, command: Command) -> Outcome {
        // The copy takes the renderer for its caches, and gives it back.
        let renderer = std::mem::take(&mut self.renderer);
        let mut play = self.life.rewound(&self.play);
        let copy = Self { renderer, ..Self::of(play.clone(), self.seed.clone()) };
        // Practice starts with a monster in sight, or the player could simply wait it out.
        let played = actions_before_a_monster(&mut play, self.life.last_actions()).unwrap_or(0);
        let (activity, serial_offset) = (Activity::Watching { is_playing: false }, self.log.newest());
        self.inquest = Some(Box::new(Inquest { copy, activity, played, serial_offset }));
        self.input_in_inquest(command.input(), false)
    }

    pub(super) fn input_in_inquest(&mut self, input: Input, held: bool) -> Outcome {
        let Some(mut inquest) = self.inquest.take() else { return Outcome::default() };
        match inquest.input(self, input, held) {
            Some(outcome) => {
                self.inquest = Some(inquest);
                let Outcome { stop, surprise, sound, used_supply, action, .. } = outcome;
                Outcome {
                    stop,
                    surprise,
                    sound,
                    used_supply,
                    practised: action.is_some(),
                    ..Outcome::default()
                }
            }
            None => {
                self.renderer = inquest.copy.renderer;
                self.renderer.cut();
                self.has_read_autopsy = true;
                self.show(Screen::Autopsy)
            }
        }
    }
}

impl Inquest {
    pub fn mode(&self) -> &'static Mode {
        match self.activity {
            Activity::Watching { .. } => &super::keys::WATCHING,
            Activity::Practice { .. } => self.practice_mode(),
        }
    }

    /// `real` is the game whose life this is.
    pub fn scene(&self, real: &Screens) -> Scene {
        let mut scene = self.copy.own_scene();
        scene.log = scene.log.into_iter().map(|line| self.renumbered(line)).collect();
        match self.activity {
            Activity::Watching { is_playing } => self.watching_scene(scene, real, is_playing),
            Activity::Practice { first_turn, menu } => self.practice_scene(scene, first_turn, menu),
        }
    }

    pub fn menu_buttons(&self) -> Vec<Button> {
        let displaced = self.copy.displaced_buttons().filter(|_| self.is_in_play());
        displaced.chain([Button::new("Back to the autopsy", Command::End.input())]).collect()
    }

    /// As [`stairwell_scene::Game::log_from`].
    pub fn log_from(&self, serial: u32) -> impl Iterator<Item = Line> {
        self.copy.log.lines_from(serial.saturating_sub(self.serial_offset)).map(|line| self.renumbered(line))
    }

    fn renumbered(&self, line: Line) -> Line {
        Line { serial: line.serial.saturating_add(self.serial_offset), ..line }
    }

    pub fn timed_input(&self) -> Option<(Millis, Input)> {
        let is_playing = matches!(self.activity, Activity::Watching { is_playing: true });
        is_playing.then(|| (self.time_on_show(), Command::Advance.input()))
    }

    /// Whether the copy takes a player's inputs as a live game would.
    pub fn is_in_play(&self) -> bool {
        matches!(self.activity, Activity::Practice { .. }) && !self.is_practice_over()
    }

    /// `None` ends the inquest.
    fn input(&mut self, real: &Screens, input: Input, held: bool) -> Option<Outcome> {
        match (self.activity, Command::of(input)) {
            (_, Some(Command::End)) => None,
            (_, Some(Command::Practise)) => Some(self.begin_practice(real)),
            (_, Some(Command::Watch)) => Some(self.watch_from(real, 0, true)),
            (_, Some(Command::ChooseTurn)) => Some(self.watch_from(real, self.played, false)),
            (Activity::Watching { is_playing }, _) => self.input_in_watching(real, input, is_playing),
            (Activity::Practice { .. }, _) => self.input_in_practice(real, input, held),
        }
    }

    /// Shows the world after so many of the last Actions. The last of them is logged and animated.
    fn seek(&mut self, real: &Screens, played: usize) {
        let actions: Vec<Action> = real.life.last_actions().take(played).collect();
        let (last, earlier) =
            actions.split_last().map_or((None, &[][..]), |(&last, earlier)| (Some(last), earlier));
        let mut play = real.life.rewound(&real.play);
        earlier.iter().for_each(|&action| _ = play.act(action));
        self.serial_offset = self.serial_offset.saturating_add(self.copy.log.newest());
        let renderer = std::mem::take(&mut self.copy.renderer);
        self.copy = Screens {
            renderer,
            has_begun: true,
            totals: real.totals,
            ..Screens::of(play, real.seed.clone())
        };
        self.copy.totals.deaths = real.totals.deaths.saturating_sub(1);
        self.copy.entrance = Entrance::Made;
        self.copy.renderer.cut();
        self.copy.resume();
        self.played = actions.len();
        last.into_iter().for_each(|action| _ = self.copy.act(action));
    }
}

/// Plays `actions` until a monster is in sight, and counts those played. `None` if none comes into sight.
fn actions_before_a_monster(play: &mut Play, mut actions: impl Iterator<Item = Action>) -> Option<usize> {
    actions.position(|action| !play.senses().monsters().is_empty() || play.act(action).is_err())
}
