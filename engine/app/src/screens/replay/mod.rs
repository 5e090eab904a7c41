//! Watching a replay: the game's own Scene, with playback controls in place of its buttons.

mod stops;

use super::progress::{self, Slice, UNCHECKED_SLICE};
use super::{Dialog, autopsy, help};
use crate::keys::KeySet;
use crate::settings::Settings;
use crate::stack::{Context, Screen, Transition};
use stairwell_scene::{
    AssistCommand, Binding, Button, Card, ChoiceId, CommandId, Controls, Game, Games, Hint, Input, Key,
    KeyCode, Legend, Millis, Mode, Scene, Surface, Viewport,
};
use stairwell_storage::{Playback, Replay, ReplayError};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use stops::{Place, Stop, StopFinder};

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
const WATCH_AGAIN: Input = control(7);
/// A jump has been worked out. No key sends it.
const LAND: Input = control(8);

/// The time from one Action to the next at each speed, slowest first.
const PACES: [Millis; 5] = [500, 250, 125, 50, 16];
const FIRST_SPEED: usize = 2;
/// A playing replay leaves a floor's start at once. For this long after a jump, Previous takes it to be still there.
const STILL_AT_STOP: Millis = 1500;

pub(crate) static KEYS: Mode = Mode {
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

const LEGEND: &[Hint] = &[
    Hint::new(&[PAUSE], "pause"),
    Hint::with_fixed("Right", &[], "step"),
    Hint::with_fixed("Up", &[], "faster"),
    Hint::with_fixed("Down", &[], "slower"),
    Hint::new(&[FLOORS], "floors"),
    Hint::new(&[PREVIOUS_FLOOR], "previous"),
    Hint::new(&[NEXT_FLOOR], "next"),
];

pub(crate) struct Viewer {
    playback: Playback,
    speed: usize,
    /// When the next Action is due; never, while paused.
    due: Option<Millis>,
    ending: Option<Result<(), ReplayError>>,
    stops: Rc<RefCell<StopFinder>>,
    /// Where a jump leaves the copy of the playback that it has wound on.
    wound_copy: Rc<Cell<Option<Result<Playback, ReplayError>>>>,
    /// How many Actions led to where the last jump landed, and when it did.
    landing: Option<(u32, Millis)>,
    exit: Exit,
}

/// The last option of the menu.
#[derive(Clone, Copy)]
pub(crate) enum Exit {
    ToHistory,
    Back,
    Quit,
}

impl Viewer {
    pub fn new(playback: Playback, exit: Exit) -> Self {
        let stops = Rc::new(RefCell::new(StopFinder::new(playback.rewound().ok())));
        Self {
            playback,
            speed: FIRST_SPEED,
            due: Some(0),
            ending: None,
            stops,
            wound_copy: Rc::default(),
            landing: None,
            exit,
        }
    }

    pub fn decode(bytes: &[u8], games: Games, exit: Exit) -> Result<Self, ReplayError> {
        Ok(Self::new(Playback::new(Replay::decode(bytes, games)?)?, exit))
    }

    fn advance(&mut self) {
        if self.ending.is_none() {
            self.ending = self.playback.step().map(|more| (!more).then_some(())).transpose();
        }
    }

    /// Finds the stops as far as the first past so many Actions, and then runs `next`.
    fn with_stops(
        &self,
        cx: &mut Context,
        actions: u32,
        next: impl Fn(&StopFinder) -> Transition + 'static,
    ) -> Transition {
        let finder = Rc::clone(&self.stops);
        progress::run(cx, "Finding the floors", move |_| {
            let reached = finder.borrow_mut().search_past(actions).map(Slice::reached);
            reached.unwrap_or_else(|| Slice::Done(next(&finder.borrow())))
        })
    }

    /// Goes to the stop with this index, if it has been found, and stays paused or playing.
    fn jump(&self, stop: usize, cx: &mut Context) -> Transition {
        // The start is a stop before any search.
        let found = self.stops.borrow().stops().get(stop).map(|stop| stop.actions);
        let Some(actions) = found.or((stop == 0).then_some(0)) else { return self.show_ending() };
        let is_ahead = actions >= self.playback.actions_played() && self.ending.is_none();
        let wound_copy = Rc::clone(&self.wound_copy);
        wound_copy.set(Some(if is_ahead { Ok(self.playback.clone()) } else { self.playback.rewound() }));
        progress::run(cx, "Jumping", move |_| {
            let wound = wound_copy.take().map(|copy| {
                let mut copy = copy?;
                copy.skip(UNCHECKED_SLICE.min(actions - copy.actions_played())).map(|_| copy)
            });
            let slice = match &wound {
                Some(Ok(copy)) if copy.actions_played() < actions => Slice::reached(copy),
                _ => Slice::Done(Transition::Resume(Some(LAND))),
            };
            wound_copy.set(wound);
            slice
        })
    }

    fn land(&mut self, now: Millis) {
        match self.wound_copy.take() {
            Some(Ok(playback)) => {
                self.landing = Some((playback.actions_played(), now));
                (self.playback, self.ending) = (playback, None);
            }
            Some(Err(error)) => self.ending = Some(Err(error)),
            None => {}
        }
    }

    /// To the start of this floor, and from there to that of the one before.
    fn jump_back(&self, cx: &mut Context) -> Transition {
        let now = cx.host.now;
        let landing = self.landing.filter(|&(_, time)| self.due.is_some() && now < time + STILL_AT_STOP);
        let from = landing.map_or(self.playback.actions_played(), |(actions, _)| actions);
        let is_earlier_arrival =
            move |stop: &Stop| stop.actions < from && matches!(stop.place, Place::Arrival { .. });
        self.with_stops(cx, from, move |finder| {
            jump_to(finder.stops().iter().rposition(is_earlier_arrival).unwrap_or(0))
        })
    }

    fn jump_ahead(&self, cx: &mut Context) -> Transition {
        let played = self.playback.actions_played();
        self.with_stops(cx, played, move |finder| jump_to(finder.last_passed(played) + 1))
    }

    /// Listing the floors takes playing the whole replay once.
    fn floors(&self, cx: &mut Context) -> Transition {
        let played = self.playback.actions_played();
        self.with_stops(cx, u32::MAX, move |finder| {
            let mut dialog = Dialog::new(Card::new("Go to a floor")).at(finder.last_passed(played));
            for (index, stop) in finder.stops().iter().enumerate() {
                let (label, detail) = match stop.place {
                    Place::Arrival { floor, turn } => (format!("Floor {floor}"), format!("Turn {turn}")),
                    Place::LastMoves => ("The last moves".into(), String::new()),
                };
                dialog = dialog.option_with(label, |row| row.detail(detail), move |_| jump_to(index));
            }
            Transition::push(dialog.back())
        })
    }

    /// Opens the card of the ending, if the replay has reached it.
    fn show_ending(&self) -> Transition {
        match &self.ending {
            None => Transition::Stay,
            Some(Ok(())) => {
                let status = self.playback.game().status();
                let text = format!("{}, at turn {}.", status.summary, status.turn);
                self.menu(Dialog::new(Card::new("End of the replay").text(text)))
            }
            Some(Err(error)) => {
                self.menu(Dialog::warning("The replay stops here", format!("The file {error}.")))
            }
        }
    }

    fn menu(&self, dialog: Dialog) -> Transition {
        let replay = self.playback.replay().clone();
        let dialog = dialog
            .option("Watch again", |_| Transition::Resume(Some(WATCH_AGAIN)))
            .option("Go to a floor", |_| Transition::Resume(Some(FLOORS)))
            .option_if(replay.start().factory.has_autopsy(), autopsy::LABEL, move |cx| {
                autopsy::open(cx, Ok(replay.clone()))
            });
        Transition::push(match self.exit {
            Exit::ToHistory => dialog.confirm("Back to the history", |_| Transition::Pop),
            Exit::Back => dialog.confirm("Stop watching", |_| Transition::Pop),
            Exit::Quit => dialog.option("Quit", super::leaving::quit),
        })
    }
}

fn jump_to(stop: usize) -> Transition {
    Transition::Answer(Input::Choose(ChoiceId(stop as u16)))
}

impl Screen for Viewer {
    fn keys(&self) -> KeySet {
        KeySet::App(&KEYS)
    }

    fn input(&mut self, input: Input, _: bool, cx: &mut Context) -> Transition {
        match input {
            PAUSE => self.due = self.due.xor(Some(cx.host.now)),
            STEP => {
                self.due = None;
                self.advance();
            }
            SLOWER => self.speed = self.speed.saturating_sub(1),
            FASTER => self.speed = (self.speed + 1).min(PACES.len() - 1),
            PREVIOUS_FLOOR => return self.jump_back(cx),
            NEXT_FLOOR => return self.jump_ahead(cx),
            WATCH_AGAIN => {
                self.due = Some(cx.host.now + PACES[self.speed]);
                return self.jump(0, cx);
            }
            FLOORS => return self.floors(cx),
            LAND => self.land(cx.host.now),
            Input::Menu => return self.menu(Dialog::new(Card::new("Replay")).close_with("Resume")),
            Input::Assist(AssistCommand::Help) => return help::open(cx, self.keys(), "Menu"),
            _ => {}
        }
        self.show_ending()
    }

    fn answer(&mut self, answer: Input, cx: &mut Context) -> Transition {
        let Input::Choose(ChoiceId(stop)) = answer else { return Transition::Stay };
        self.jump(stop.into(), cx)
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        self.due = Some(cx.host.now + PACES[self.speed]);
        self.advance();
        self.show_ending()
    }

    fn wake_at(&self) -> Option<Millis> {
        self.due.filter(|_| self.ending.is_none())
    }

    fn is_full_screen(&self) -> bool {
        true
    }

    fn scene(&self, _: &Settings, is_covered: bool) -> Scene {
        let (game, is_playing) = (self.playback.game(), self.wake_at().is_some());
        let row = |buttons: &[(&'static str, Input)]| {
            Controls::Row(buttons.iter().map(|&(label, input)| Button::new(label, input)).collect())
        };
        let (pause, pace) = match is_playing {
            true => ("Pause", format!("speed {} of {}", self.speed + 1, PACES.len())),
            false => ("Play", "paused".into()),
        };
        let status = game.status();
        Scene {
            subtitle: format!("Replay of seed {}", status.seed).into(),
            notice: (!is_covered).then(|| format!("Replay: turn {}, {pace}", status.turn).into()),
            controls: vec![
                row(&[(pause, PAUSE), ("Step", STEP), ("Slower", SLOWER), ("Faster", FASTER)]),
                row(&[("Previous", PREVIOUS_FLOOR), ("Floors", FLOORS), ("Next", NEXT_FLOOR)]),
            ],
            legend: Legend::new(LEGEND),
            card: None,
            ..game.scene()
        }
    }

    fn paint(&mut self, to: &mut Surface, viewport: Viewport, now: Millis) -> Option<Millis> {
        self.playback.paint(to, viewport, now)
    }

    fn can_zoom(&self) -> bool {
        self.playback.info().can_zoom
    }

    fn zoom(&mut self, steps: i8, cx: &mut Context) {
        super::settings::zoom(cx, steps);
    }

    fn game(&self) -> Option<&dyn Game> {
        Some(self.playback.game())
    }
}
