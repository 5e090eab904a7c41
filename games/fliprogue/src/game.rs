//! The handheld game as a [`Game`].

use crate::content::FLOORS;
use crate::perception::{self, View};
use crate::rules::{Action, Ending, Place, Thing, World};
use crate::save::{self, Extras};
use crate::screens::{self, Gesture, Throw};
use crate::{HandheldGame, art, profile, replay, text};
use stairwell_fliprogue_core::screens::{FIRST_MESSAGE, Response, Screen};
use stairwell_scene::{
    BadAction, Beat, Button, Caution, Game, Input, KnownFloor, Line, Millis, Minimap, Mode, Outcome, Point,
    Position, Scene, Seed, SeedKind, Snapshot, Status, Surface, Tone, Viewport, Voice,
};

const INVALID_WORLD: &str = "it holds what no game could";

#[derive(Clone)]
pub struct DesktopGame {
    pub handheld: Box<HandheldGame>,
    extras: Extras,
    next_seed: Seed,
    seed_kind: SeedKind,
}

impl DesktopGame {
    /// `seed` is for the next run to begin.
    pub fn new(mut handheld: Box<HandheldGame>, seed: Seed) -> Self {
        handheld.next_seed = seed.value();
        Self { handheld, extras: Extras::new(seed.clone()), next_seed: seed, seed_kind: SeedKind::Fresh }
    }

    pub fn load_run(&mut self, run: &[u8]) -> Result<(), &'static str> {
        self.extras = save::read(run, &mut self.handheld).ok_or(INVALID_WORLD)?;
        if self.handheld.is_run_waiting() {
            self.advance_seed();
        }
        Ok(())
    }

    /// Gives the next run the seed that follows this one's.
    fn advance_seed(&mut self) {
        self.next_seed = self.extras.seed.next();
        self.handheld.next_seed = self.next_seed.value();
    }

    pub fn view(&self) -> Option<View<'_>> {
        self.handheld.run().map(World::view)
    }

    fn thing_at(&self, place: Option<Place>) -> Option<Thing> {
        Some(self.view()?.row(place?)?.thing)
    }

    /// As [`Self::follow`], where the press may have let fly the thing that was `aimed`.
    fn follow_aim(&mut self, aimed: Option<Thing>, response: Response) -> Outcome {
        if let (Some(thing), Some(Action::Aim(..)), Some(world)) =
            (aimed, response.action, self.handheld.run())
        {
            self.extras.last_throw = Throw::after(thing, world.events()).or(self.extras.last_throw);
        }
        self.follow(response)
    }

    fn rethrow(&mut self) -> Outcome {
        match screens::rethrow(&mut self.handheld, self.extras.last_throw) {
            Ok(response) => self.follow(response),
            Err(reason) => {
                self.handheld.set_log_line(reason);
                self.extras.log.push((reason.into(), Tone::Muted));
                Outcome { changed: true, ..self.follow(Response::NOTHING) }
            }
        }
    }

    /// Brings the extras and the scores up to date with what came of a press.
    pub fn follow(&mut self, response: Response) -> Outcome {
        if response.began {
            self.extras = Extras::new(self.next_seed.clone());
            self.extras.log.push((FIRST_MESSAGE.into(), Tone::Accent));
            self.advance_seed();
        }
        let Extras { log, items, .. } = &mut self.extras;
        if let Some(reason) = response.refusal.and_then(text::refusal) {
            log.push((reason.into(), Tone::Muted));
        }
        if let Some(world) = self.handheld.run().filter(|_| response.began || response.action.is_some()) {
            for (event, damage) in world.events_with_damage() {
                if let Some(message) = text::message(event, damage, world.view().hero().class) {
                    log.push(message);
                }
            }
            items.update(world.view(), world.events());
            if let (Some(mark), Some((fate, _))) = (text::score_mark(self.seed_kind), log.iter().next())
                && world.view().ending().is_some()
            {
                self.handheld.reword_score(&format!("{mark} {fate}"));
            }
        }
        let beats = response.sound_effect.iter().flat_map(|effect| effect.beats()).map(|beat| {
            let is_heard = self.handheld.sound && beat.hertz > 0;
            let voice = if is_heard { Voice::Beep { hertz: beat.hertz } } else { Voice::Silent };
            Beat { voice, vibrates: beat.vibrates, length: beat.length, pause: beat.pause }
        });
        Outcome {
            action: response.action.map(|action| replay::encode(action).to_vec()),
            changed: response.profile_changed || response.refusal.is_some(),
            began: response.began,
            practised: false,
            erased: None,
            used_supply: response.action == Some(Action::Eat),
            stop: self.handheld.has_stopped(),
            surprise: response.surprise,
            sound: beats.collect(),
            leaves: response.exits,
        }
    }
}

impl Game for DesktopGame {
    fn mode(&self) -> &'static Mode {
        &screens::KEYS
    }

    fn input(&mut self, input: Input, held: bool) -> Outcome {
        let aimed = self.thing_at(screens::aimed(&self.handheld));
        let response = match Gesture::of(input, held, &self.handheld) {
            Some(gesture) => gesture.perform(&mut self.handheld),
            None if input == screens::RETHROW => return self.rethrow(),
            None => Response::NOTHING,
        };
        self.follow_aim(aimed, response)
    }

    fn long_press(&self, input: Input) -> Option<Input> {
        screens::long_press(self.handheld.screen(), input)
    }

    fn caution(&self, input: Input) -> Option<Caution> {
        screens::caution(&self.handheld, Gesture::of(input, false, &self.handheld)?)
    }

    fn scene(&self) -> Scene {
        screens::scene(&self.handheld, &self.extras.log, &self.extras.seed, self.extras.last_throw)
    }

    fn minimap(&self) -> Option<Minimap> {
        let view = self.view().filter(|_| self.handheld.screen().is_in_run())?;
        Some(art::minimap::minimap(view, self.extras.items.all(view).map(|it| (it.at, it.thing(view)))))
    }

    fn known(&self) -> Option<KnownFloor> {
        let view = self.view().filter(|_| self.handheld.screen() == Screen::Play)?;
        Some(perception::known_floor(view, &self.extras.items))
    }

    fn look(&self, at: Point) -> String {
        self.view().map(|view| perception::look(view, &self.extras.items, at)).unwrap_or_default()
    }

    fn log_from(&self, serial: u32) -> Box<dyn Iterator<Item = Line> + '_> {
        Box::new(self.extras.log.lines(Clone::clone).skip_while(move |line| line.serial > serial))
    }

    fn extras(&self) -> Vec<Button> {
        Vec::new()
    }

    fn paint(&mut self, to: &mut Surface, viewport: Viewport, now: Millis) -> Option<Millis> {
        let next = art::pixels::paint(&mut self.handheld, to, viewport, now);
        screens::add_targets(&self.handheld, to);
        next
    }

    fn status(&self) -> Status {
        screens::status(&self.handheld, &self.extras.seed)
    }

    fn position(&self) -> Option<Position> {
        let view = self.view()?;
        // Taking the Orb counts as one floor more, and so does each floor that is climbed with it.
        let progress = if view.hero().has_orb { 2 * FLOORS + 1 - view.floor() } else { view.deepest() };
        let has_won = view.ending() == Some(Ending::Won);
        Some(Position { floor: view.floor().into(), at: view.hero().at, progress: progress.into(), has_won })
    }

    fn set_seed_kind(&mut self, kind: SeedKind) {
        self.seed_kind = kind;
    }

    fn digest(&self) -> u64 {
        self.handheld.run().map_or_else(|| stairwell_grid::digest_of(&self.next_seed.value()), World::digest)
    }

    fn check(&self) -> Result<(), &'static str> {
        if self.handheld.run().is_none_or(World::is_valid) { Ok(()) } else { Err(INVALID_WORLD) }
    }

    fn save(&self) -> Snapshot {
        let profile = profile::write(self.handheld.sound, &self.handheld.scores);
        let run = self.handheld.run().map(|world| save::write(world, self.handheld.log_line(), &self.extras));
        Snapshot { profile: Some(profile), run, ..Snapshot::default() }
    }

    fn apply(&mut self, action: &[u8]) -> Result<(), BadAction> {
        let action = replay::decode(action).filter(|_| self.handheld.is_run_waiting());
        let aimed = self.thing_at(if let Some(Action::Aim(place, _)) = action { Some(place) } else { None });
        let response = self.handheld.apply(action.ok_or(BadAction)?);
        self.follow_aim(aimed, response);
        if response.refusal.is_some() { Err(BadAction) } else { Ok(()) }
    }
}
