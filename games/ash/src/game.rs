//! The game as hosts see it, with its three screens: choosing a survivor, playing, and the ending.
//!
//! Invariant: which screen shows follows from what is saved, so a reopened game
//! looks as it was left.

use crate::art::{self, Painter};
use crate::content::{Class, Revision};
use crate::rules::View;
use crate::screens::ending::{self, AfterRun};
use crate::screens::{hud, keys, log, run::Run, survivors::Survivors};
use crate::{perception, text};
use stairwell_scene::{
    BadAction, Button, Card, Caution, Game, Input, KnownFloor, Line, Menu, Millis, Mode, Outcome, Phase,
    Point, Position, Scene, Seed, Snapshot, Status, Surface, Viewport,
};
use strum::VariantArray;

#[derive(Clone)]
pub struct AshGame {
    stage: Stage,
    /// The cursor on the ending's card.
    menu: Menu,
    painter: Painter,
}

#[derive(Clone)]
enum Stage {
    Choosing(Survivors),
    /// Going on, or over.
    Run(Box<Run>),
}

impl AshGame {
    pub fn before_run(survivors: Survivors) -> Self {
        Self::at(Stage::Choosing(survivors))
    }

    pub fn in_run(revision: Revision, seed: Seed, class: Class) -> Self {
        Self::at(Stage::begin(revision, seed, class))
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
            Stage::Choosing(survivors) => Some(survivors.card()),
            Stage::Run(run) => ending::card(run, self.menu),
        }
    }
}

impl Stage {
    fn begin(revision: Revision, seed: Seed, class: Class) -> Self {
        Self::Run(Box::new(Run::new(revision, seed, class)))
    }

    /// The next run, with the same survivor and ruleset.
    fn restart(run: &Run) -> Self {
        Self::begin(run.view().revision().newest(), run.seed().next(), run.view().hero().class)
    }

    fn choose_again(run: &Run) -> Self {
        Self::Choosing(Survivors::new(run.seed().next(), run.view().revision().newest(), true))
    }

    fn revision(&self) -> Revision {
        match self {
            Self::Choosing(survivors) => survivors.revision,
            Self::Run(run) => run.view().revision(),
        }
    }

    fn is_wild(&self) -> bool {
        self.revision().rules().is_wild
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
        match self.view().map(View::is_over) {
            None => Phase::Before,
            Some(false) => Phase::Running,
            Some(true) => Phase::Over,
        }
    }
}

impl Game for AshGame {
    fn mode(&self) -> &'static Mode {
        match self.stage.phase() {
            Phase::Before => &keys::CHOOSING,
            Phase::Running if self.stage.is_wild() => &keys::PLAYING_WILD,
            Phase::Running => &keys::PLAYING,
            Phase::Over | Phase::Won => &keys::OVER,
        }
    }

    fn input(&mut self, input: Input, held: bool) -> Outcome {
        let alive = self.stage.phase() == Phase::Running;
        let next = match (&mut self.stage, input) {
            (Stage::Run(run), Input::Step(dir)) if alive && held => return run.keep_walking(dir),
            // Only a walk repeats. All else takes a fresh press.
            _ if held => return Outcome { stop: true, ..Outcome::default() },
            (Stage::Run(run), keys::RESTART) => Some(Stage::restart(run)),
            (Stage::Run(run), keys::CHOOSE_AGAIN) => Some(Stage::choose_again(run)),
            (Stage::Run(run), _) if alive => return run.input(input),
            (Stage::Run(run), _) => {
                self.menu.input(input, AfterRun::VARIANTS.len()).map(|row| match AfterRun::VARIANTS[row] {
                    AfterRun::NewRun => Stage::restart(run),
                    AfterRun::OtherSurvivor => Stage::choose_again(run),
                })
            }
            (Stage::Choosing(survivors), _) => survivors
                .input(input)
                .map(|class| Stage::begin(survivors.revision, survivors.seed.clone(), class)),
        };
        next.map(|stage| self.go_to(stage)).unwrap_or_default()
    }

    fn caution(&self, input: Input) -> Option<Caution> {
        let view = self.stage.view().filter(|view| !view.is_over())?;
        let (question, accept) = match input {
            keys::RESTART => ("Restart the run?", "Restart"),
            keys::CHOOSE_AGAIN => ("Give up the run?", "Give up"),
            _ => return None,
        };
        Some(Caution {
            question: question.into(),
            reason: format!("This run ends here: {}.", text::summary(view)).into(),
            refuse: "Keep playing".into(),
            accept: accept.into(),
        })
    }

    fn primer(&self) -> Option<&'static [&'static str]> {
        self.stage.is_wild().then_some(text::wild::PRIMER)
    }

    fn advice(&self) -> Option<&'static str> {
        self.stage.view().filter(|view| view.turn() == 0)?;
        Some(if self.stage.is_wild() { text::wild::ADVICE } else { text::ADVICE })
    }

    fn scene(&self) -> Scene {
        let view = self.stage.view();
        Scene {
            subtitle: text::SUBTITLE.into(),
            board: Some(art::board(view)),
            stats: hud::stats(view),
            log: self.log_lines().take(log::LINES_SHOWN).collect(),
            slots: view.filter(|_| self.stage.is_wild()).map(hud::slots).unwrap_or_default(),
            controls: hud::controls(view),
            legend: keys::legend(self.stage.is_wild()),
            monsters: view.map(art::monsters).unwrap_or_default(),
            card: self.card(),
            ..Scene::new(art::SKIN, text::TITLE)
        }
    }

    fn known(&self) -> Option<KnownFloor> {
        self.stage.view().filter(|view| !view.is_over()).map(perception::floor)
    }

    fn look(&self, at: Point) -> String {
        self.stage.view().map(|view| perception::look(view, at)).unwrap_or_default()
    }

    fn log_from(&self, serial: u32) -> Box<dyn Iterator<Item = Line> + '_> {
        Box::new(self.log_lines().skip_while(move |line| line.serial > serial))
    }

    fn extras(&self) -> Vec<Button> {
        let extras = [
            Button::new("Restart the run", keys::RESTART),
            Button::new("Change survivor or rules", keys::CHOOSE_AGAIN),
        ];
        self.stage.run().map_or_else(Vec::new, |_| extras.into())
    }

    fn paint(&mut self, to: &mut Surface, viewport: Viewport, now: Millis) -> Option<Millis> {
        if let Stage::Run(run) = &mut self.stage
            && let Some(moves) = run.take_moves()
        {
            self.painter.set_moving(moves, now);
        }
        self.painter.paint(self.stage.view(), to, viewport, now)
    }

    fn status(&self) -> Status {
        let (turn, seed, summary) = match &self.stage {
            Stage::Choosing(survivors) => (0, &survivors.seed, "Choosing a survivor".into()),
            Stage::Run(run) => (run.view().turn(), run.seed(), text::summary(run.view()).into()),
        };
        let view = self.stage.view();
        let floor = view.map_or(0, View::floor);
        Status {
            phase: self.stage.phase(),
            turn,
            seed: seed.clone(),
            ruleset: text::ruleset(self.stage.revision()),
            revision: self.stage.revision().rules().number,
            life: 1,
            summary,
            class: view.map_or("", |view| view.hero().class.name()).into(),
            floor,
            depth: floor,
            fate: view.map(text::fate).unwrap_or_default().into(),
        }
    }

    fn position(&self) -> Option<Position> {
        self.stage.view().map(|view| Position {
            floor: view.floor(),
            at: view.hero().at,
            progress: view.floor(),
            has_won: view.has_won(),
        })
    }

    fn digest(&self) -> u64 {
        match &self.stage {
            Stage::Choosing(survivors) => stairwell_grid::digest_of(&survivors.seed.value()),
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
