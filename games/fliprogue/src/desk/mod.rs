//! The game as the desktop hosts see it: the pocket game, with a keyboard, cells and a longer log.

mod cells;
mod danger;
mod finds;
mod handheld;
mod harness;
mod keys;
mod known;
mod profile;
mod scene;
mod status;
mod stored;
#[cfg(test)]
mod tests;
mod title;

pub use title::FlipRogue;

use crate::art::{CELL, Frame, STAGE};

use crate::rules::{Action, View, World};
use crate::screens::{HandheldGame, OPENING, Press, Response, Screen, SelfHarm};
use crate::words::{self, Mood};
use finds::Finds;
use stairwell_scene::{
    Area, BadAction, Beat, Button, Caution, Game, Input, KnownFloor, Line, Millis, Mode, Outcome, Point,
    Scene, Seed, SeedKind, Snapshot, Status, Surface, Tiling, Tone, Viewport,
};
use std::collections::VecDeque;

const LOG_LINES: usize = 300;
const LOG_LINES_SHOWN: usize = 12;

#[derive(Clone)]
struct Desk {
    pocket: Box<HandheldGame>,
    /// Of the run, if there is one.
    seed: Seed,
    next_seed: Seed,
    seed_kind: SeedKind,
    /// Newest first.
    log: VecDeque<Line>,
    finds: Finds,
}

impl Desk {
    fn new(seed: Seed) -> Self {
        let mut desk = Self {
            pocket: Box::default(),
            seed: seed.clone(),
            next_seed: seed,
            seed_kind: SeedKind::Fresh,
            log: VecDeque::new(),
            finds: Finds::default(),
        };
        desk.plan_next_run(desk.seed.clone());
        desk
    }

    fn plan_next_run(&mut self, seed: Seed) {
        self.pocket.next_seed = seed.value();
        self.next_seed = seed;
    }

    fn view(&self) -> Option<View<'_>> {
        self.pocket.run().map(World::view)
    }

    fn press_of(&self, input: Input, held: bool) -> Option<Press> {
        keys::press(input, held, self.view().map(View::window).unwrap_or_default())
    }

    fn say(&mut self, text: &str, tone: Tone) {
        let serial = self.log.front().map_or(0, |line| line.serial.wrapping_add(1));
        self.log.truncate(LOG_LINES - 1);
        self.log.push_front(Line { text: text.to_owned().into(), tone, serial });
    }

    /// What sets a score apart from one made in a dungeon that nobody could have studied.
    fn score_mark(&self) -> Option<&'static str> {
        match self.seed_kind {
            SeedKind::Fresh => None,
            SeedKind::Chosen => Some("[seed]"),
            SeedKind::Daily => Some("[daily]"),
            SeedKind::DailyRetry => Some("[retry]"),
        }
    }

    fn follow(&mut self, response: Response) -> Outcome {
        if response.began {
            self.seed = self.next_seed.clone();
            self.plan_next_run(self.seed.next());
            (self.log, self.finds) = Default::default();
            self.say(OPENING, Tone::Accent);
        }
        if let Some(reason) = response.refusal.and_then(words::refusal) {
            self.say(reason, Tone::Muted);
        }
        if let Some(world) = self.pocket.run().filter(|_| response.action.is_some()) {
            let class = world.view().hero().class;
            let phrases: Vec<_> = world.events().filter_map(|event| words::phrase(event, class)).collect();
            phrases.iter().for_each(|phrase| self.say(&phrase.text, tone(phrase.mood)));
        }
        if let Some(world) = self.pocket.run().filter(|_| response.began || response.action.is_some()) {
            self.finds.follow(world.view(), world.events());
        }
        if let Some(mark) =
            self.score_mark().filter(|_| response.action.is_some() && response.profile_changed)
        {
            self.pocket.mark_score(mark);
        }
        let beats = response.cue.iter().flat_map(|cue| cue.beats());
        let hertz = |hertz| if self.pocket.sound { hertz } else { 0 };
        Outcome {
            action: response.action.map(|action| action.record().to_vec()),
            changed: response.profile_changed || response.refusal.is_some(),
            began: response.began,
            erased: None,
            used_supply: response.action == Some(Action::Eat),
            stop: self.pocket.has_stopped(),
            surprise: response.surprise,
            cue: beats
                .map(|beat| Beat {
                    hertz: hertz(beat.hertz),
                    vibrates: beat.vibrates,
                    length: beat.length,
                    pause: beat.pause,
                })
                .collect(),
            leaves: response.exits,
        }
    }
}

impl Game for Desk {
    fn mode(&self) -> &'static Mode {
        &keys::KEYS
    }

    fn input(&mut self, input: Input, held: bool) -> Outcome {
        let response = self.press_of(input, held).map(|press| self.pocket.press(press));
        self.follow(response.unwrap_or_default())
    }

    fn caution(&self, input: Input) -> Option<Caution> {
        let (question, accept) = match self.pocket.self_harm_of(self.press_of(input, false)?)? {
            SelfHarm::Quaff(potion) => (format!("Quaff the {}?", &*words::thing(potion)), "Quaff"),
            SelfHarm::Throw(potion) => {
                (format!("Throw the {} at yourself?", &*words::thing(potion)), "Throw")
            }
        };
        Some(Caution {
            question: question.into(),
            reason: "It will harm you. It is meant for throwing at a monster.".into(),
            refuse: "Keep it".into(),
            accept: accept.into(),
        })
    }

    fn scene(&self) -> Scene {
        self.describe()
    }

    fn known(&self) -> Option<KnownFloor> {
        let view = self.view().filter(|_| self.pocket.screen() == Screen::Play)?;
        Some(known::floor(view, &self.finds))
    }

    fn look(&self, at: Point) -> String {
        self.view().map(|view| known::look(view, &self.finds, at)).unwrap_or_default()
    }

    fn log(&self) -> Vec<Line> {
        self.log.iter().cloned().collect()
    }

    fn extras(&self) -> Vec<Button> {
        Vec::new()
    }

    fn paint(&mut self, to: &mut Surface, room: Viewport, now: Millis) -> Option<Millis> {
        let mut frame = Frame::BLANK;
        let wait = self.pocket.draw(&mut frame, now as crate::Millis);
        let scale = handheld::enlarge(&frame, to, room);
        let [x, y, width, height, tile] =
            [STAGE.x, STAGE.y, STAGE.width, STAGE.height, CELL].map(|dots| i32::from(dots) * scale);
        to.tiling = match self.pocket.screen() {
            Screen::Play | Screen::Cursor(_) => Tiling { area: Area::new(x, y, width, height), tile },
            _ => Tiling::default(),
        };
        wait.map(|wait| now + Millis::from(wait))
    }

    fn status(&self) -> Status {
        self.report()
    }

    fn set_seed_kind(&mut self, kind: SeedKind) {
        self.seed_kind = kind;
    }

    fn digest(&self) -> u64 {
        self.pocket.run().map_or_else(|| stairwell_grid::digest_of(&self.next_seed.value()), World::digest)
    }

    fn check(&self) -> Result<(), &'static str> {
        if self.pocket.run().is_none_or(World::is_sound) { Ok(()) } else { Err(stored::IMPOSSIBLE) }
    }

    fn save(&self) -> Snapshot {
        let profile = profile::write(self.pocket.sound, &self.pocket.scores);
        Snapshot { profile: Some(profile), dungeon: None, run: self.save_run() }
    }

    fn apply(&mut self, action: &[u8]) -> Result<(), BadAction> {
        let action = action.try_into().ok().and_then(Action::recall).filter(|_| self.pocket.is_run_waiting());
        let response = self.pocket.act(action.ok_or(BadAction)?);
        self.follow(response);
        if response.refusal.is_some() { Err(BadAction) } else { Ok(()) }
    }
}

fn tone(mood: Mood) -> Tone {
    match mood {
        Mood::Minor => Tone::Muted,
        Mood::Plain => Tone::Plain,
        Mood::Good => Tone::Good,
        Mood::Bad => Tone::Danger,
        Mood::Magic => Tone::Magic,
    }
}
