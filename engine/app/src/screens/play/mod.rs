//! A game in progress, with auto-move and the app's other additions to it.

mod assists;
mod back;
mod cards;
mod cautions;
mod ending;
mod zoom;

use super::{Destination, Dialog, leaving};
use crate::Address;
use crate::auto_mover::AutoMover;
use crate::ghost::{Ghost, GhostSprites};
use crate::keys::KeySet;
use crate::settings::Settings;
use crate::stack::{Context, Screen, Transition};
use stairwell_scene::{
    AssistCommand, Game, GameInfo, Input, Millis, Outcome, Phase, Point, Ruleset, Scene, Seed, Surface, Text,
    Viewport,
};
use stairwell_storage::{SaveList, Session, Store, Wanted};
use std::cell::OnceCell;

pub(crate) struct Play {
    session: Session,
    auto_mover: AutoMover,
    auto_move_due: Option<Millis>,
    /// When the game's own [`Game::timed_input`] is to be given.
    timed_input: Option<(Millis, Input)>,
    /// The session holds the end of a run from the history, over whatever game is really open.
    is_past_run: bool,
    /// The game has no save, and its first run has had no input.
    is_newcomer: bool,
    /// The cursor is on the choice that the app adds to the end of a run.
    is_on_sharing: bool,
    /// Kept from one input to the next, so that a frame builds no Scene.
    ghost: OnceCell<Option<Ghost>>,
    ghost_sprites: GhostSprites,
    /// What the last input brought into view or told of. It is only spoken.
    pub news: Option<Text>,
}

impl Play {
    /// Pushes the screen, and over it any `notice` of a damaged file.
    pub fn start(session: Session, notice: Option<String>, cx: &mut Context) -> Transition {
        // Games derive later seeds from this one by `Seed::next`, so ours must go another way.
        cx.host.fresh_seed = Seed::fresh(!cx.host.fresh_seed.value());
        cx.host.offered_seed = None;
        let list = SaveList::read(cx.store, session.slot().factory);
        let is_newcomer = list.saves.is_empty() && list.removed.is_empty();
        let play = Self { is_newcomer, ..Self::new(session) };
        let notice =
            notice.map(|notice| Dialog::warning("A file was damaged", notice).close_with("Continue"));
        Transition::push(play)
            .then(super::safekeeping::tell_once)
            .then(|_| notice.map_or(Transition::Stay, Transition::push))
    }

    pub fn past_run(session: Session) -> Self {
        Self { is_past_run: true, ..Self::new(session) }
    }

    fn new(session: Session) -> Self {
        let mut play = Self {
            session,
            auto_mover: AutoMover::default(),
            auto_move_due: None,
            timed_input: None,
            is_past_run: false,
            is_newcomer: false,
            is_on_sharing: false,
            ghost: OnceCell::new(),
            ghost_sprites: GhostSprites::default(),
            news: None,
        };
        play.follow_game(false);
        play
    }

    /// `words` for a cell of the Board, with whatever of a ghost is there.
    pub fn with_ghost(&self, words: String, cell: Point) -> String {
        let figure = Self::ghost(&self.ghost, &self.session).and_then(|ghost| ghost.describe(cell));
        figure.into_iter().fold(words, |words, figure| format!("{}; {figure}", words.trim_end_matches('.')))
    }

    fn ghost<'a>(kept: &'a OnceCell<Option<Ghost>>, session: &Session) -> Option<&'a Ghost> {
        session.race()?;
        kept.get_or_init(|| Ghost::of(session, &session.game().scene())).as_ref()
    }

    fn leave(&self) -> Transition {
        // Deferred, as the Context has the session only once this screen is no longer borrowed.
        if self.is_past_run { Transition::Pop } else { Transition::Stay.then(leaving::to_picker) }
    }

    /// Leaves for the dungeon under `ruleset`. One that is new begins at once, as its title would only ask again.
    fn switch(&self, ruleset: &'static Ruleset, cx: &mut Context) -> Transition {
        let (game, seed) = (self.session.slot().factory, self.session.chosen_seed());
        let skip_title =
            SaveList::read(cx.store, game).dungeon_under(ruleset, seed.as_ref()).progress.is_none();
        let wanted = seed.map_or(Wanted::Own, Wanted::Seed);
        Transition::Stay.then(Destination { game, wanted, ruleset: Some(ruleset), skip_title }.action())
    }

    fn info(&self) -> &'static GameInfo {
        self.session.slot().factory.info()
    }

    /// The game's own keys, even while the look cursor is out.
    fn game_keys(&self) -> KeySet {
        KeySet::Game(self.info(), self.session.game().mode())
    }

    /// Gives an input to the game, past any caution, and follows it out if it asks to leave.
    fn send(&mut self, input: Input, held: bool, cx: &mut Context) -> Transition {
        if !self.give(input, held, cx).leaves {
            return Transition::Stay;
        }
        self.session.game().leaves_for().map_or_else(|| self.leave(), |ruleset| self.switch(ruleset, cx))
    }

    fn give(&mut self, input: Input, held: bool, cx: &mut Context) -> Outcome {
        let keys_before = self.game_keys();
        let mut outcome = self.session.input(input, held);
        self.ghost.take();
        // An ending is stored before it is shown, so that killing the program cannot undo it.
        if outcome.surprise && self.session.game().status().phase != Phase::Running {
            self.session.save(cx.store);
        }
        if outcome.surprise {
            self.follow_ending();
        }
        // A new dungeon has a new seed.
        if outcome.erased.is_some() {
            self.session.offer_other_dungeons(cx.store);
        }
        self.news = self.follow_game(outcome.began);
        self.timed_input = self.session.game().timed_input().map(|(wait, input)| (cx.host.now + wait, input));
        let feedback = &mut cx.output.feedback;
        feedback.stops_repeat |= outcome.stop || outcome.surprise || self.game_keys() != keys_before;
        feedback.has_acted |= outcome.has_acted();
        feedback.has_used_supply |= outcome.used_supply;
        feedback.surprise = outcome.surprise.then_some(keys_before).or(feedback.surprise);
        if !outcome.sound.is_empty() {
            cx.output.sound = std::mem::take(&mut outcome.sound);
        }
        outcome
    }

    fn save_label(&self) -> Option<Text> {
        if self.is_past_run {
            return Some("A past run".into());
        }
        let seed = self.session.chosen_seed()?;
        let label = seed.daily_date().map_or_else(|| format!("Seed {seed}"), |date| format!("Daily {date}"));
        Some(label.into())
    }
}

impl Screen for Play {
    fn keys(&self) -> KeySet {
        if self.is_looking() {
            KeySet::Looking(self.info(), self.session.game().mode())
        } else {
            self.game_keys()
        }
    }

    fn input(&mut self, input: Input, held: bool, cx: &mut Context) -> Transition {
        self.is_newcomer &= self.floor().is_none();
        match input {
            Input::Menu if !self.is_looking() => Transition::push(self.menu(cx)),
            Input::Assist(AssistCommand::Help) => Transition::push(self.help(cx)),
            _ => self.input_on_ending(input, held, cx).unwrap_or_else(|| self.play(input, held, cx)),
        }
    }

    fn shown(&mut self, cx: &mut Context) -> Transition {
        // Each time, as the Saves screen may have changed them.
        self.session.offer_other_dungeons(cx.store);
        Transition::Stay
    }

    fn back(&mut self, cx: &mut Context) -> Transition {
        self.go_back(cx)
    }

    fn answer(&mut self, input: Input, cx: &mut Context) -> Transition {
        self.send(input, false, cx)
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        if let Some((_, input)) = self.timed_input {
            return self.send(input, false, cx);
        }
        self.advance_auto_move(cx);
        self.news = self.notice();
        Transition::Stay
    }

    fn wake_at(&self) -> Option<Millis> {
        self.auto_move_due.or(self.timed_input.map(|(due, _)| due))
    }

    fn is_full_screen(&self) -> bool {
        true
    }

    fn scene(&self, settings: &Settings, _is_covered: bool) -> Scene {
        let mut scene = Scene {
            warning: self.session.warning().map(Into::into),
            save_label: self.save_label(),
            notice: self.notice(),
            ..self.session.game().scene()
        };
        if let Some(ghost) = self.ghost.get_or_init(|| Ghost::of(&self.session, &scene)) {
            scene.board.iter_mut().for_each(|board| ghost.mark_cells(board));
            scene.save_label = Some(ghost.standing.clone().into());
        }
        self.add_assists(&mut scene, settings);
        self.add_sharing(&mut scene);
        scene
    }

    fn paint(&mut self, to: &mut Surface, viewport: Viewport, now: Millis) -> Option<Millis> {
        let next = self.session.paint(to, viewport, now);
        if let Some(ghost) = Self::ghost(&self.ghost, &self.session) {
            ghost.paint(to, self.session.slot().factory, &mut self.ghost_sprites);
        }
        next
    }

    fn can_zoom(&self) -> bool {
        self.info().can_zoom
    }

    fn zoom(&mut self, steps: i8, cx: &mut Context) {
        self.step_zoom(steps, cx);
    }

    fn game(&self) -> Option<&dyn Game> {
        Some(self.session.game())
    }

    fn session(&mut self) -> Option<&mut Session> {
        (!self.is_past_run).then_some(&mut self.session)
    }

    fn address(&self) -> Option<Address> {
        (!self.is_past_run).then(|| {
            Address::of(self.session.slot().factory, self.session.chosen_seed(), self.session.ruleset())
        })
    }

    fn close(self: Box<Self>, store: &mut dyn Store) -> Option<String> {
        // A past run has no claim on the game's files to release.
        if self.is_past_run { None } else { self.session.close(store) }
    }
}
