//! The game as hosts see it, with its three screens: choosing a survivor, playing, and the death card.
//!
//! Invariant: which screen shows follows from what is saved, so a reopened game
//! looks as it was left.

use crate::art::{self, Painter};
use crate::content::Class;
use crate::factory::CLASSIC;
use crate::rules::View;
use crate::screens::cards::{self, AfterDeath};
use crate::screens::{hud, keys, log, run::Run};
use crate::{perception, text};
use stairwell_scene::{
    BadAction, Button, Card, Caution, Game, Input, KnownFloor, Line, Menu, Millis, Mode, Outcome, Phase,
    Point, Position, Scene, Seed, Snapshot, Status, Surface, Viewport,
};
use strum::VariantArray;

#[derive(Clone)]
pub struct AshGame {
    stage: Stage,
    /// The cursor on the open card.
    menu: Menu,
    painter: Painter,
}

#[derive(Clone)]
enum Stage {
    /// With the seed of the run about to begin.
    Choosing(Seed),
    /// Alive or dead.
    Run(Box<Run>),
}

impl AshGame {
    pub fn before_run(seed: Seed) -> Self {
        Self::at(Stage::Choosing(seed))
    }

    pub fn in_run(seed: Seed, class: Class) -> Self {
        Self::at(Stage::begin(seed, class))
    }

    /// Fails with the reason why `saved` cannot be played.
    pub fn resume(saved: &[u8]) -> Result<Self, String> {
        Ok(Self::at(Stage::Run(Box::new(Run::load(saved)?))))
    }

    fn at(stage: Stage) -> Self {
        Self { stage, menu: Menu::default(), painter: Painter::default() }
    }

    fn go_to(&mut self, stage: Stage) -> Outcome {
        let began = matches!(stage, Stage::Run(_));
        (self.stage, self.menu) = (stage, Menu::default());
        Outcome { changed: true, began, stop: true, ..Outcome::default() }
    }

    /// Newest first.
    fn log_lines(&self) -> impl Iterator<Item = Line> {
        self.stage.run().into_iter().flat_map(|run| log::lines(run.log()))
    }

    fn card(&self) -> Option<Card> {
        match &self.stage {
            Stage::Choosing(_) => Some(cards::survivors(self.menu)),
            Stage::Run(run) => cards::death(run, self.menu),
        }
    }
}

impl Stage {
    fn begin(seed: Seed, class: Class) -> Self {
        Self::Run(Box::new(Run::new(seed, class)))
    }

    /// The next run, with the same survivor.
    fn restart(run: &Run) -> Self {
        Self::begin(run.seed().next(), run.view().hero().class)
    }

    fn run(&self) -> Option<&Run> {
        match self {
            Self::Choosing(_) => None,
            Self::Run(run) => Some(run),
        }
    }

    fn view(&self) -> Option<View<'_>> {
        self.run().map(Run::view)
    }

    fn phase(&self) -> Phase {
        match self.view().map(View::death) {
            None => Phase::Before,
            Some(None) => Phase::Running,
            Some(Some(_)) => Phase::Over,
        }
    }
}

impl Game for AshGame {
    fn mode(&self) -> &'static Mode {
        match self.stage.phase() {
            Phase::Before => &keys::CHOOSING,
            Phase::Running => &keys::PLAYING,
            Phase::Over | Phase::Won => &keys::DEAD,
        }
    }

    fn input(&mut self, input: Input, held: bool) -> Outcome {
        let alive = self.stage.phase() == Phase::Running;
        let next = match (&mut self.stage, input) {
            (Stage::Run(run), Input::Step(dir)) if alive && held => return run.keep_walking(dir),
            // Only a walk repeats. All else takes a fresh press.
            _ if held => return Outcome { stop: true, ..Outcome::default() },
            (Stage::Run(run), keys::RESTART) => Some(Stage::restart(run)),
            (Stage::Run(run), _) if alive => return run.input(input),
            (Stage::Run(run), _) => self.menu.input(input, AfterDeath::VARIANTS.len()).map(|row| {
                match AfterDeath::VARIANTS[row] {
                    AfterDeath::NewRun => Stage::restart(run),
                    AfterDeath::OtherSurvivor => Stage::Choosing(run.seed().next()),
                }
            }),
            (Stage::Choosing(seed), _) => self
                .menu
                .input(input, Class::VARIANTS.len())
                .map(|row| Stage::begin(seed.clone(), Class::VARIANTS[row])),
        };
        next.map(|stage| self.go_to(stage)).unwrap_or_default()
    }

    fn caution(&self, input: Input) -> Option<Caution> {
        let view = self.stage.view().filter(|view| input == keys::RESTART && view.death().is_none())?;
        Some(Caution {
            question: "Restart the run?".into(),
            reason: format!("This run ends here: {}.", text::summary(view)).into(),
            refuse: "Keep playing".into(),
            accept: "Restart".into(),
        })
    }

    fn scene(&self) -> Scene {
        let view = self.stage.view();
        Scene {
            subtitle: text::SUBTITLE.into(),
            board: Some(art::board(view)),
            stats: hud::stats(view),
            log: self.log_lines().take(log::LINES_SHOWN).collect(),
            controls: hud::controls(),
            legend: keys::legend(),
            monsters: view.map(art::monsters).unwrap_or_default(),
            card: self.card(),
            ..Scene::new(art::SKIN, text::TITLE)
        }
    }

    fn known(&self) -> Option<KnownFloor> {
        self.stage.view().filter(|view| view.death().is_none()).map(perception::floor)
    }

    fn look(&self, at: Point) -> String {
        self.stage.view().map(|view| perception::look(view, at)).unwrap_or_default()
    }

    fn log_from(&self, serial: u32) -> Box<dyn Iterator<Item = Line> + '_> {
        Box::new(self.log_lines().skip_while(move |line| line.serial > serial))
    }

    fn extras(&self) -> Vec<Button> {
        self.stage.run().map(|_| Button::new("Restart the run", keys::RESTART)).into_iter().collect()
    }

    fn paint(&mut self, to: &mut Surface, viewport: Viewport, _now: Millis) -> Option<Millis> {
        self.painter.paint(self.stage.view(), to, viewport);
        None
    }

    fn status(&self) -> Status {
        let (turn, seed, summary) = match &self.stage {
            Stage::Choosing(seed) => (0, seed, "Choosing a survivor".into()),
            Stage::Run(run) => (run.view().turn(), run.seed(), text::summary(run.view()).into()),
        };
        let view = self.stage.view();
        let floor = view.map_or(0, View::floor);
        Status {
            phase: self.stage.phase(),
            turn,
            seed: seed.clone(),
            ruleset: &CLASSIC,
            revision: CLASSIC.revision,
            life: 1,
            summary,
            class: view.map_or("", |view| view.hero().class.name()).into(),
            floor,
            depth: floor,
            fate: view.and_then(View::death).map(text::fate).unwrap_or_default().into(),
        }
    }

    fn position(&self) -> Option<Position> {
        self.stage.view().map(|view| Position {
            floor: view.floor(),
            at: view.hero().at,
            progress: view.floor(),
            has_won: false,
        })
    }

    fn digest(&self) -> u64 {
        match &self.stage {
            Stage::Choosing(seed) => stairwell_grid::digest_of(&seed.value()),
            Stage::Run(run) => run.digest(),
        }
    }

    fn check(&self) -> Result<(), &'static str> {
        self.stage.run().map_or(Ok(()), Run::check)
    }

    fn save(&self) -> Snapshot {
        Snapshot { run: self.stage.run().map(Run::save), ..Snapshot::default() }
    }

    fn apply(&mut self, action: &[u8]) -> Result<(), BadAction> {
        match &mut self.stage {
            Stage::Choosing(_) => Err(BadAction),
            Stage::Run(run) => run.apply(action),
        }
    }
}
