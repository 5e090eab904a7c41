//! A player who presses anything.

use stairwell_app::{App, Edit, KeyPress, Signal};
use stairwell_grid::{Dice, Digest, Rect};
use stairwell_scene::{
    AssistCommand, ChoiceId, CommandId, Dir, Game, Input, Key, Millis, Point, Scene, Seed, Surface, Viewport,
};
use strum::VariantArray;

/// Every board and floor, and some way beyond them.
const ANYWHERE: Rect = Rect::new(-4, -4, 72, 48);
const LONGEST_PAUSE: u32 = 1500;
const KEYS: [&str; 9] =
    ["Enter", "Escape", "Space", "Tab", "ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft", "End"];

pub struct Monkey {
    pub dice: Dice,
    now: Millis,
    surface: Surface,
}

impl Monkey {
    /// The same bytes give the same play, so whatever it finds can be repeated.
    pub fn seeded_by(bytes: &[u8]) -> Self {
        let mut digest = Digest::new();
        digest.add(bytes);
        Self { dice: Dice::stream(digest.finish(), "monkey", 0), now: 0, surface: Surface::default() }
    }

    /// Mostly what a key or a button would send, and now and then what none would.
    pub fn any_input(&mut self, game: &dyn Game) -> Input {
        let dice = &mut self.dice;
        let known = match dice.below(16) {
            0..6 => None,
            6 => Some(Input::Step(dice.choose(&Dir::ALL))),
            7..11 => {
                let bound: Vec<_> = game.mode().bindings().map(|binding| binding.input).collect();
                dice.pick(bound.into_iter())
            }
            11..14 => {
                let offers = [game.scene().offers(), game.extras()].concat();
                dice.pick(offers.iter()).map(|offer| offer.input)
            }
            14 => Some(Input::Point(dice.point_in(ANYWHERE))),
            _ => {
                let (command, choice) = (CommandId(dice.below(256) as u8), ChoiceId(dice.below(300) as u16));
                Some(dice.choose(&[Input::Command(command), Input::Choose(choice), Input::Confirm]))
            }
        };
        known.unwrap_or_else(|| Input::Step(dice.choose(&Dir::CARDINAL)))
    }

    /// Asks for all that a host could show, but the pixels.
    pub fn look_at(&mut self, game: &dyn Game) {
        assert_plain(&game.scene());
        let near = game.known().map(|floor| floor.hero + self.dice.choose(&Dir::ALL).offset());
        game.look(near.unwrap_or_else(|| self.any_cell()));
        game.look(self.any_cell());
        game.status();
    }

    pub fn paint(&mut self, game: &mut dyn Game) {
        let (room, now) = (self.any_room(), self.later());
        game.paint(&mut self.surface, room, now);
    }

    /// Goes through the app's menus, settings and assists, as well as any game that is open.
    pub fn wander(&mut self, app: &mut App, signals: u32) {
        for _ in 0..signals {
            let scene = app.scene();
            assert_plain(&scene);
            if scene.card.as_ref().is_some_and(|card| card.field().is_some()) && self.dice.one_in(2) {
                app.edit(Edit::Insert(self.dice.choose(&["7", "cold iron", "\u{1b}[2J", "灰", " "]).into()));
            }
            let signal = if app.wake_at().is_some() && self.dice.one_in(2) {
                Signal::Tick
            } else {
                self.any_signal(&scene)
            };
            app.signal(signal, self.later());
            app.take_speech();
            app.save();
        }
        if app.scene().board.is_some() && self.dice.one_in(8) {
            let (room, now) = (self.any_room(), self.later());
            app.paint(&mut self.surface, room, now);
        }
    }

    fn any_signal(&mut self, scene: &Scene) -> Signal {
        let (cell, dice) = (self.any_cell(), &mut self.dice);
        let named: Key = dice.choose(&KEYS).parse().expect("they are keys");
        let typed = Key::char(char::from(b'!' + dice.below(94) as u8).to_ascii_lowercase());
        let key = dice.choose(&[named, named, typed]);
        let press = KeyPress { typed: Some(key.code), place: Some(key.code), shift: dice.one_in(8) };
        match dice.below(16) {
            0..7 => Signal::Click(dice.pick(scene.offers().iter()).map_or(Input::Menu, |offer| offer.input)),
            7..10 => dice.choose(&[Signal::KeyTyped(press), Signal::KeyDown(press)]),
            10 => dice.choose(&[Signal::KeyUp(press), Signal::LetGo, Signal::Hover(None)]),
            11 => dice.choose(&[Signal::Hover(Some(cell)), Signal::Inspect(cell)]),
            12 => Signal::Click(Input::Point(cell)),
            13 => Signal::Click(Input::Menu),
            _ => Signal::Click(Input::Assist(dice.choose(AssistCommand::VARIANTS))),
        }
    }

    fn any_cell(&mut self) -> Point {
        self.dice.point_in(ANYWHERE)
    }

    fn any_room(&mut self) -> Viewport {
        Viewport::new(self.dice.below(480), self.dice.below(360), self.dice.choose(&[1.0, 1.25]))
    }

    fn later(&mut self) -> Millis {
        self.now += Millis::from(self.dice.below(LONGEST_PAUSE));
        self.now
    }
}

/// Whatever a file held, nothing that is shown could steer a terminal.
fn assert_plain(scene: &Scene) {
    let cards = scene.card.iter().chain(&scene.panels);
    let choices = cards.clone().flat_map(|card| card.choices()).flat_map(|it| [&it.label, &it.detail]);
    let lines = scene.log.iter().map(|line| &line.text).chain(choices).cloned();
    for text in cards.flat_map(|card| card.paragraphs()).chain(lines) {
        assert!(text.chars().all(|letter| letter == '\n' || Seed::printable(letter) == letter), "{text:?}");
    }
}
