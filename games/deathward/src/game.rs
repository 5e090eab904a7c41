//! Deathward as the app sees it: Input in, a Scene out.

use crate::art::{self, SKIN};
use crate::content::Ruleset;
use crate::factory::listed;
use crate::perception::Fate;
use crate::rules::Action;
use crate::screens::{Screens, keys, known};
use crate::text;
use stairwell_scene::{
    BadAction, Button, Caution, Game, Input, KnownFloor, Line, Millis, Mode, OtherDungeon, Outcome, Phase,
    Point, Position, RunEnd, Scene, SeedKind, Snapshot, Status, Surface, Viewport,
};

const LINES_IN_THE_HUD: usize = 6;

impl Screens {
    /// As if no inquest were open.
    pub fn own_scene(&self) -> Scene {
        let scene = Scene { card: self.card(), ..Scene::new(SKIN, text::NAME) };
        if self.is_on_title() {
            return scene;
        }
        let around = self.senses().surroundings();
        Scene {
            board: Some(art::board(&around, self.view())),
            stats: self.stats(),
            log: self.log.lines().take(LINES_IN_THE_HUD).collect(),
            prompt: self.prompt(),
            monsters: known::monsters(&around),
            underfoot: text::underfoot(&around).map(Into::into),
            slots: self.slots(),
            controls: self.controls(),
            panels: self.panels(),
            banner: self.boss_banner().or_else(|| self.banner()),
            legend: keys::legend(self.screen, self.book, self.senses().is_on_loot()),
            ..scene
        }
    }

    /// Those that the player's steps and items act on: none while an inquest is only watched.
    fn in_play(&self) -> Option<&Self> {
        self.inquest.as_ref().is_none_or(|inquest| inquest.is_in_play()).then(|| self.shown())
    }
}

impl Game for Screens {
    fn mode(&self) -> &'static Mode {
        self.inquest.as_ref().map_or_else(|| keys::mode(self.screen, self.book), |inquest| inquest.mode())
    }

    fn input(&mut self, input: Input, held: bool) -> Outcome {
        self.handle_input(input, held)
    }

    fn timed_input(&self) -> Option<(Millis, Input)> {
        self.inquest.as_ref()?.timed_input()
    }

    fn caution(&self, input: Input) -> Option<Caution> {
        self.in_play()?.potion_caution(input)
    }

    fn scene(&self) -> Scene {
        self.inquest.as_ref().map_or_else(|| self.own_scene(), |inquest| inquest.scene(self))
    }

    fn known(&self) -> Option<KnownFloor> {
        let screens = self.in_play().filter(|screens| screens.is_walking())?;
        Some(known::floor(&screens.senses().surroundings(), screens.view()))
    }

    fn look(&self, at: Point) -> String {
        text::look(&self.shown().senses().surroundings(), at)
    }

    fn log_from(&self, serial: u32) -> Box<dyn Iterator<Item = Line> + '_> {
        match &self.inquest {
            Some(inquest) => Box::new(inquest.log_from(serial)),
            None => Box::new(self.log.lines_from(serial)),
        }
    }

    fn run_ends(&self) -> Vec<RunEnd> {
        self.shown().log.run_ends(self.senses().run_number().saturating_sub((!self.has_begun).into()))
    }

    fn extras(&self) -> Vec<Button> {
        self.inquest.as_ref().map_or_else(|| self.menu_buttons(), |inquest| inquest.menu_buttons())
    }

    fn paint(&mut self, to: &mut Surface, viewport: Viewport, now: Millis) -> Option<Millis> {
        let screens = self.shown_mut();
        if screens.is_on_title() {
            screens.renderer.paint_title(to, viewport);
            return None;
        }
        screens.renderer.paint(screens.play.senses(), screens.view(), to, viewport, now)
    }

    fn status(&self) -> Status {
        let senses = self.senses();
        let (run, floor) = (senses.run_number(), senses.floor());
        let fate = match senses.fate() {
            None => String::new(),
            Some(Fate::Won) => "Won".into(),
            Some(Fate::Died(threat)) => format!("Killed by {}", text::killer(threat)),
        };
        let run_name = match senses.ruleset() {
            Ruleset::Classic => format!("run {run}"),
            other => format!("{} run {run}", listed(other).name),
        };
        let (phase, summary) = match senses.fate() {
            _ if !self.has_begun => (Phase::Before, "At the gate".to_owned()),
            None => (Phase::Running, format!("Floor {floor} of {run_name}")),
            Some(Fate::Won) => (Phase::Won, format!("{fate} on {run_name}")),
            Some(Fate::Died(_)) => (Phase::Over, format!("{fate} on floor {floor}")),
        };
        Status {
            phase,
            turn: senses.turn(),
            seed: self.seed.clone(),
            ruleset: listed(senses.ruleset()),
            revision: senses.revision(),
            life: run,
            summary: summary.into(),
            class: "".into(),
            floor: floor.into(),
            depth: senses.deepest().into(),
            fate: fate.into(),
        }
    }

    fn position(&self) -> Option<Position> {
        let senses = self.senses();
        let (floor, progress) = (senses.floor().into(), senses.deepest().into());
        let has_won = senses.fate() == Some(Fate::Won);
        self.has_begun.then_some(Position { floor, at: senses.hero().at, progress, has_won })
    }

    fn set_seed_kind(&mut self, kind: SeedKind) {
        self.seed_kind = kind;
    }

    fn set_other_dungeons(&mut self, others: Vec<OtherDungeon>) {
        self.other_dungeons = others;
    }

    fn leaves_for(&self) -> Option<&'static stairwell_scene::Ruleset> {
        self.leaves_for
    }

    fn digest(&self) -> u64 {
        self.play.digest()
    }

    fn check(&self) -> Result<(), &'static str> {
        self.play.check()
    }

    fn save(&self) -> Snapshot {
        self.snapshot()
    }

    fn apply(&mut self, action: &[u8]) -> Result<(), BadAction> {
        let action = minicbor::decode(action).ok().filter(|action| !matches!(action, Action::Cheat(_)));
        self.act(action.ok_or(BadAction)?).action.map(drop).ok_or(BadAction)
    }
}
