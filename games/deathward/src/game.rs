//! Deathward as the app sees it: Input in, a Scene out.

use crate::art::{self, SKIN};
use crate::factory::CLASSIC;
use crate::perception::Fate;
use crate::rules::Action;
use crate::screens::{Screens, keys, known};
use crate::text;
use stairwell_scene::{
    BadAction, Button, Caution, Game, Input, KnownFloor, Line, Millis, Mode, Outcome, Phase, Point, Scene,
    SeedKind, Snapshot, Status, Surface, Viewport,
};

const LINES_IN_THE_HUD: usize = 6;

impl Game for Screens {
    fn mode(&self) -> &'static Mode {
        keys::mode(self.screen, self.book)
    }

    fn input(&mut self, input: Input, held: bool) -> Outcome {
        self.handle_input(input, held)
    }

    fn caution(&self, input: Input) -> Option<Caution> {
        self.potion_caution(input)
    }

    fn scene(&self) -> Scene {
        let scene = Scene { card: self.card(), ..Scene::new(SKIN, text::NAME) };
        if self.is_on_title() {
            return scene;
        }
        let around = self.senses().surroundings();
        Scene {
            board: Some(art::board(&around, self.view())),
            stats: self.stats(),
            log: self.log.lines().take(LINES_IN_THE_HUD).collect(),
            monsters: known::monsters(&around),
            underfoot: text::underfoot(&around).map(Into::into),
            slots: self.slots(),
            controls: self.controls(),
            panels: self.panels(),
            legend: keys::legend(self.screen, self.book, self.senses().is_on_loot()),
            ..scene
        }
    }

    fn known(&self) -> Option<KnownFloor> {
        self.is_walking().then(|| known::floor(&self.senses().surroundings(), self.view()))
    }

    fn look(&self, at: Point) -> String {
        text::look(&self.senses().surroundings(), at)
    }

    fn log_from(&self, serial: u32) -> Box<dyn Iterator<Item = Line> + '_> {
        Box::new(self.log.lines_from(serial))
    }

    fn run_ends(&self) -> Vec<stairwell_scene::RunEnd> {
        self.log.run_ends(self.senses().run_number().saturating_sub((!self.has_begun).into()))
    }

    fn extras(&self) -> Vec<Button> {
        self.menu_buttons()
    }

    fn paint(&mut self, to: &mut Surface, viewport: Viewport, now: Millis) -> Option<Millis> {
        if self.is_on_title() {
            self.renderer.paint_title(to, viewport);
            return None;
        }
        self.renderer.paint(self.play.senses(), self.view(), to, viewport, now)
    }

    fn status(&self) -> Status {
        let senses = self.senses();
        let (run, floor) = (senses.run_number(), senses.floor());
        let fate = match senses.fate() {
            None => String::new(),
            Some(Fate::Won) => "Won".into(),
            Some(Fate::Died(threat)) => format!("Killed by {}", text::killer(threat)),
        };
        let (phase, summary) = match senses.fate() {
            _ if !self.has_begun => (Phase::Before, "At the gate".to_owned()),
            None => (Phase::Running, format!("Floor {floor} of run {run}")),
            Some(Fate::Won) => (Phase::Won, format!("{fate} on run {run}")),
            Some(Fate::Died(_)) => (Phase::Over, format!("{fate} on floor {floor}")),
        };
        Status {
            phase,
            turn: senses.turn(),
            seed: self.seed.clone(),
            ruleset: &CLASSIC,
            revision: senses.revision(),
            life: run,
            summary: summary.into(),
            class: "".into(),
            floor: floor.into(),
            depth: senses.deepest().into(),
            fate: fate.into(),
        }
    }

    fn set_seed_kind(&mut self, kind: SeedKind) {
        self.seed_kind = kind;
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
