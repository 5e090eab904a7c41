//! One run, as it is played and stored: the world, its seed as typed, and the log.

use super::keys;
use super::log::{self, Entry, Log};
use crate::content::{Class, Colour, Revision};
use crate::rules::{Action, Event, Ground, Move, Refusal, Tiles, Turn, View, World};
use minicbor::{Decode, Decoder, Encode, decode};
use stairwell_scene::{BadAction, Dir, Input, Outcome, Point, Seed, Sound};
use strum::VariantArray;

#[derive(Clone, Encode, Decode)]
#[rustfmt::skip]
pub struct Run {
    #[n(0)] seed: Seed,
    #[n(1)] world: World,
    #[n(2)] log: Log,
    /// The last turn's, until they are painted.
    #[cbor(skip)] moves: Option<Vec<Move>>,
}

impl Run {
    pub fn new(revision: Revision, seed: Seed, class: Class) -> Self {
        let mut log = Log::default();
        log::record(&mut log, &[Event::Arrived { floor: World::FIRST_FLOOR }]);
        Self { world: World::new(revision, seed.value(), class), seed, log, moves: Some(Vec::new()) }
    }

    /// Accepts only a run that play could go on from, and otherwise says what is wrong.
    pub fn load(saved: &[u8]) -> Result<Self, String> {
        let run: Self = decode_whole(saved).map_err(|error| error.to_string())?;
        run.check()?;
        Ok(run)
    }

    pub fn check(&self) -> Result<(), &'static str> {
        self.world.check()?;
        if self.seed.value() == self.view().seed() { Ok(()) } else { Err("the seed is not the dungeon's") }
    }

    pub fn save(&self) -> Vec<u8> {
        encode(self)
    }

    pub fn digest(&self) -> u64 {
        stairwell_grid::digest_of(&self.world)
    }

    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    pub fn view(&self) -> View<'_> {
        self.world.view()
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn take_moves(&mut self) -> Option<Vec<Move>> {
        self.moves.take()
    }

    /// A fresh press, click or tap.
    pub fn input(&mut self, input: Input) -> Outcome {
        let rules = self.view().rules();
        match input {
            Input::Step(dir) => self.play(Action::Step(dir)),
            Input::Point(at) if Tiles::BOUNDS.contains(at) => self.play(self.toward(at)),
            keys::WAIT => self.play(Action::Wait),
            keys::ATTACK => self.play(Action::Attack),
            keys::DRINK => self.play(Action::Drink),
            keys::READ if rules.can_read_scrolls => self.play(Action::Read),
            keys::TRICK if rules.has_tricks => self.play(Action::UseTrick),
            _ if rules.has_uncertain_potions
                && let Some(place) = keys::TASTE.iter().position(|&key| key == input) =>
            {
                self.play(Action::Taste(Colour::VARIANTS[place]))
            }
            _ => Outcome::default(),
        }
    }

    /// A repeat of a held direction, which never starts a fight or fills the log with walls.
    pub fn keep_walking(&mut self, dir: Dir) -> Outcome {
        let view = self.view();
        let ahead = view.hero().at + dir;
        let wall_again = view.ground(ahead) == Ground::Wall
            && self.log.iter().next() == Some(&Entry::Refusal(Refusal::Wall));
        if wall_again || view.enemy_at(ahead).is_some() {
            return Outcome { stop: true, ..Outcome::default() };
        }
        self.play(Action::Step(dir))
    }

    pub fn apply(&mut self, recorded: &[u8]) -> Result<(), BadAction> {
        let action = decode_whole(recorded).map_err(|_| BadAction)?;
        self.act(action).map(drop).map_err(|_| BadAction)
    }

    fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let Turn { events, moves } = self.world.act(action)?;
        log::record(&mut self.log, &events);
        self.moves = Some(moves);
        Ok(events)
    }

    fn play(&mut self, action: Action) -> Outcome {
        let enemies_before = self.view().enemies().count();
        let outcome = match self.act(action) {
            Ok(events) => {
                // An enemy that moves ends within sight, so only a new one raises the count.
                let sighted = self.view().enemies().count() > enemies_before;
                Outcome {
                    action: Some(encode(&action)),
                    used_supply: matches!(action, Action::Drink | Action::Taste(_) | Action::Read),
                    stop: sighted || events.iter().any(interrupts_a_walk),
                    sound: Sound::tune(events.iter().filter_map(sound)),
                    surprise: self.view().is_over(),
                    ..Outcome::default()
                }
            }
            Err(refusal) => {
                self.log.push(Entry::Refusal(refusal));
                Outcome { stop: true, ..Outcome::default() }
            }
        };
        Outcome { changed: true, ..outcome }
    }

    /// One step nearer to `goal`: along the longer gap, unless only the other way is open.
    fn toward(&self, goal: Point) -> Action {
        let view = self.view();
        let from = view.hero().at;
        let steps = from.steps_toward(goal).into_iter().flatten();
        let is_wall = |at| view.ground(at) == Ground::Wall && view.enemy_at(at).is_none();
        steps.min_by_key(|&dir| is_wall(from + dir)).map_or(Action::Wait, Action::Step)
    }
}

fn interrupts_a_walk(event: &Event) -> bool {
    matches!(
        event,
        Event::Struck { .. }
            | Event::Hurt { .. }
            | Event::Arrived { .. }
            | Event::Aimed { .. }
            | Event::Reappeared
    )
}

fn sound(event: &Event) -> Option<Sound> {
    Some(match event {
        Event::Found { .. } | Event::FoundKnown { .. } => Sound::Pickup,
        Event::Drank { .. } | Event::Tasted { .. } | Event::Read | Event::UsedTrick { .. } => Sound::Magic,
        Event::Aimed { .. } => Sound::Trap,
        Event::Won => Sound::Victory,
        Event::Descended => Sound::Stairs,
        Event::Struck { .. } | Event::Burned { .. } | Event::Blasted { .. } => Sound::Blow,
        Event::Slew { .. } => Sound::Kill,
        Event::Hurt { .. } => Sound::Hurt,
        Event::Levelled { .. } => Sound::Growth,
        Event::Died { .. } => Sound::Death,
        Event::Arrived { .. }
        | Event::Waited
        | Event::Warned { .. }
        | Event::Named { .. }
        | Event::TrickReady { .. }
        | Event::Reappeared
        | Event::Drained { .. } => return None,
    })
}

fn encode(value: &impl Encode<()>) -> Vec<u8> {
    minicbor::to_vec(value).expect("a Vec accepts every write")
}

fn decode_whole<'a, T: Decode<'a, ()>>(bytes: &'a [u8]) -> Result<T, decode::Error> {
    let mut decoder = Decoder::new(bytes);
    let value = decoder.decode()?;
    if decoder.position() < bytes.len() {
        return Err(decode::Error::message("more bytes follow its end"));
    }
    Ok(value)
}
