//! A game in progress.

use crate::{
    Beat, Button, Input, KnownFloor, Line, LogPages, Millis, Minimap, Mode, OtherDungeon, Point, Position,
    Ruleset, RunEnd, Scene, Seed, Surface, Text, Viewport,
};

dyn_clone::clone_trait_object!(Game);

/// A game derives `Clone`. A clone has the same screen open and plays on alike, which a save does not promise.
pub trait Game: dyn_clone::DynClone {
    /// The keys that work now.
    fn mode(&self) -> &'static Mode;

    /// `held` marks a repeat of a key that is still down, which a game may refuse
    /// where it would take a fresh press. Input that means nothing now is ignored.
    fn input(&mut self, input: Input, held: bool) -> Outcome;

    /// What holding the button for `input` gives in its place, if that is anything now. It has a key or a
    /// button of its own too, as programs hold nothing.
    fn long_press(&self, _input: Input) -> Option<Input> {
        None
    }

    /// An input to give after so long, unless another comes first, as while a game plays something back.
    /// It takes no Action, and is not given for programs.
    fn timed_input(&self) -> Option<(Millis, Input)> {
        None
    }

    /// What to ask a player before `input` is given. Programs are not asked.
    fn caution(&self, _input: Input) -> Option<Caution> {
        None
    }

    /// In place of [`crate::GameInfo::primer`], under rules that it does not fit.
    fn primer(&self) -> Option<&'static [&'static str]> {
        None
    }

    /// What to tell a player now, where the app's own hint to explore would mislead. It names no key.
    fn advice(&self) -> Option<&'static str> {
        None
    }

    fn scene(&self) -> Scene;

    /// For the HUD of a handheld, during a run. Programs have no use for it, so it is no part of `scene`.
    fn minimap(&self) -> Option<Minimap> {
        None
    }

    /// The floor as the player knows it, while the hero is free to step.
    fn known(&self) -> Option<KnownFloor>;

    /// All that is known of a tile of the floor, in a few words with no full stop: whatever stands,
    /// lies and hangs there, and the ground.
    fn look(&self, at: Point) -> String;

    /// The messages that are kept, from the one with this serial back. Each is worded only as it is reached.
    fn log_from(&self, serial: u32) -> Box<dyn Iterator<Item = Line> + '_>;

    /// All of them, newest first. There may be millions, so play and its screens never ask for this.
    fn log(&self) -> Vec<Line> {
        self.log_from(Line::NEWEST).collect()
    }

    /// Where each run ends, oldest first, in a log that outlives its runs. The last is the newest line.
    fn run_ends(&self) -> Vec<RunEnd> {
        Vec::new()
    }

    /// What the game adds to the app's menu: commands with no button on the screen.
    fn extras(&self) -> Vec<Button>;

    /// Sizes `to` to fit `viewport` and paints all of it. Says when to paint again, if anything moves.
    fn paint(&mut self, to: &mut Surface, viewport: Viewport, now: Millis) -> Option<Millis>;

    fn status(&self) -> Status;

    /// None before a run.
    fn position(&self) -> Option<Position>;

    /// Says how the run came by its seed, which takes the date and the history. It changes no rule.
    fn set_seed_kind(&mut self, _kind: SeedKind) {}

    /// Says which dungeons the player could switch to. Programs and wizard mode are offered nothing.
    fn set_other_dungeons(&mut self, _others: Vec<OtherDungeon>) {}

    /// After [`Outcome::leaves`], the ruleset of the other dungeon that the player asked for, if they did.
    fn leaves_for(&self) -> Option<&'static Ruleset> {
        None
    }

    /// A hash of the rules' state alone.
    fn digest(&self) -> u64;

    /// Names the first of the rules' invariants that is broken. Play breaks none, and no save that does is loaded.
    fn check(&self) -> Result<(), &'static str>;

    fn save(&self) -> Snapshot;

    /// Plays an Action that [`Outcome::action`] recorded.
    fn apply(&mut self, action: &[u8]) -> Result<(), BadAction>;
}

/// A question before an input that the player may regret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caution {
    pub question: Text,
    pub reason: Text,
    /// The labels of the two answers.
    pub refuse: Text,
    pub accept: Text,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SeedKind {
    /// Nobody could have studied its dungeon.
    #[default]
    Fresh,
    Chosen,
    /// The first try at a daily dungeon, begun on its own date.
    Daily,
    /// A later try on that date.
    DailyRetry,
}

/// What came of an input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The Action that the rules took, encoded for the replay.
    pub action: Option<Vec<u8>>,
    /// An Action was taken in a copy of the world, and nothing of it is stored.
    pub practised: bool,
    /// The Action used up a supply whose button is still there, so a double press would use another.
    pub used_supply: bool,
    /// Something stored has changed, even if no Action was taken.
    pub changed: bool,
    /// A run began, so a new replay starts here.
    pub began: bool,
    /// What the player threw away besides the run.
    pub erased: Option<Erased>,
    /// A held direction must not repeat until it is pressed again.
    pub stop: bool,
    /// A card opened that the player did not ask for, and must not answer by accident.
    pub surprise: bool,
    pub sound: Vec<Beat>,
    /// The player asked to leave the game.
    pub leaves: bool,
}

impl Outcome {
    /// Whether the world on show has moved on.
    pub fn has_acted(&self) -> bool {
        self.action.is_some() || self.practised
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Erased {
    Dungeon,
    DungeonAndProfile,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub phase: Phase,
    pub turn: u32,
    pub seed: Seed,
    /// The run's, or else the next one's.
    pub ruleset: &'static Ruleset,
    pub revision: u16,
    /// Which of its dungeon's runs this is, from 1.
    pub life: u32,
    /// The run in a few words, for the picker.
    pub summary: Text,
    /// Empty where there are none, or before a run.
    pub class: Text,
    /// The one that the hero is on, and the deepest so far.
    pub floor: u16,
    pub depth: u16,
    /// How a run that is won or over ended: "Won", or "Killed by a rat".
    pub fate: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No run has begun.
    Before,
    Running,
    /// Over, but with a choice left to make, so the run is still kept and resumed.
    Won,
    Over,
}

impl Phase {
    /// Whether there is something to come back to.
    pub fn is_waiting(self) -> bool {
        matches!(self, Self::Running | Self::Won)
    }
}

/// What a game stores. The parts are read apart, so a bad run cannot take the others with it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    /// What the player has learned and scored, which all their saves share.
    pub profile: Option<Vec<u8>>,
    /// What outlives a run in this save alone.
    pub dungeon: Option<Vec<u8>>,
    pub run: Option<Vec<u8>>,
    /// The older lines of the dungeon's log. The other parts must be playable without them.
    pub log: LogPages,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rules do not allow the recorded action")]
pub struct BadAction;
