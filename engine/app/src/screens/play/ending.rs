//! What the app adds to the card that ends a run: one more choice, which leads to sharing it.
//!
//! The game knows nothing of that choice, so the cursor is ours while it is there.

use super::Play;
use crate::ghost;
use crate::screens::dialog::opens;
use crate::screens::{challenge, daily};
use crate::stack::{Context, Transition};
use stairwell_scene::{
    Block, Button, Card, Choice, ChoiceId, Controls, Dir, Input, Phase, Scene, SeedKind, Tone,
};

/// Clear of the choices that a game's cards have.
pub(super) const SHARE: Input = Input::Choose(ChoiceId(u16::MAX));

#[derive(Clone, Copy)]
pub(super) enum Sharing {
    Comparison,
    DailyResult,
    Challenge,
}

impl Sharing {
    pub fn label(self) -> &'static str {
        match self {
            Self::Comparison => "Compare the runs",
            Self::DailyResult => daily::RESULT,
            Self::Challenge => challenge::SEND,
        }
    }
}

impl Play {
    /// What there is to share, once the run has ended.
    pub(super) fn sharing(&self) -> Option<Sharing> {
        let run = self.session.run().filter(|_| self.session.is_stored())?;
        match run.seed_kind() {
            _ if !matches!(self.session.game().status().phase, Phase::Won | Phase::Over) => None,
            _ if self.session.race().is_some() => Some(Sharing::Comparison),
            SeedKind::Daily | SeedKind::DailyRetry => Some(Sharing::DailyResult),
            SeedKind::Fresh | SeedKind::Chosen => run.can_be_challenged().then_some(Sharing::Challenge),
        }
    }

    /// A race or a daily is played for its result, so the cursor starts there.
    pub(super) fn follow_ending(&mut self) {
        self.is_on_sharing = matches!(self.sharing(), Some(Sharing::Comparison | Sharing::DailyResult));
    }

    /// A card that the game paints has no room for a choice, so it takes the place of the buttons of play.
    pub(super) fn add_sharing(&self, scene: &mut Scene) {
        let Some(card) = scene.card.as_mut().filter(|card| card.ends_run) else { return };
        let Some(sharing) = self.sharing() else { return };
        if let Some(race) = self.session.race() {
            let ghost = race.challenge.last_step().score.in_words();
            let words =
                format!("{}. Yours: {}. The ghost's: {ghost}.", ghost::verdict(race), race.score.in_words());
            card.blocks.insert(
                0,
                Block::Text(words.into(), if race.verdict().is_gt() { Tone::Good } else { Tone::Info }),
            );
        }
        if let Some(Controls::Row(buttons)) = scene.controls.last_mut().filter(|_| card.is_painted) {
            *buttons = vec![Button::new(sharing.label(), SHARE)];
            scene.notice = self.is_on_sharing.then(|| format!("OK: {}", sharing.label()).into());
        }
        if card.choices().next().is_none() {
            card.blocks.push(Block::Choices(Vec::new()));
        }
        let Some(Block::Choices(choices)) =
            card.blocks.iter_mut().rfind(|it| matches!(it, Block::Choices(_)))
        else {
            return;
        };
        for choice in choices.iter_mut().filter(|_| self.is_on_sharing) {
            choice.selected = false;
            choice.shortcut.take_if(|shortcut| *shortcut == Input::Confirm);
        }
        choices.push(Choice { selected: self.is_on_sharing, ..Choice::new(sharing.label(), SHARE) });
    }

    /// None if `input` is the game's.
    pub(super) fn input_on_ending(
        &mut self,
        input: Input,
        held: bool,
        cx: &mut Context,
    ) -> Option<Transition> {
        let was_on_sharing = std::mem::take(&mut self.is_on_sharing);
        let sharing = self.sharing()?;
        if input == SHARE || (was_on_sharing && input == Input::Confirm) {
            return Some(self.share(sharing));
        }
        let is_seen = |card: &Card| card.ends_run && !(card.is_painted && cx.host.has_pixels);
        let card = self.session.game().scene().card.filter(is_seen)?;
        let (cursor, rows) = (card.choices().position(|choice| choice.selected), card.choices().count());
        let (is_first, is_last) =
            (cursor.is_none_or(|row| row == 0), cursor.is_none_or(|row| row + 1 == rows));
        // While the cursor is ours, the game's waits at one end of its list, and a step wraps it to the other.
        let (is_at_start, is_at_end) = match input {
            Input::Step(_) if held => {
                self.is_on_sharing = was_on_sharing;
                return Some(Transition::Stay);
            }
            Input::Step(Dir::Up | Dir::Left) => (is_last, is_first),
            Input::Step(Dir::Down | Dir::Right) => (is_first, is_last),
            _ => return None,
        };
        self.is_on_sharing = !was_on_sharing && is_at_end;
        (if was_on_sharing { is_at_start } else { is_at_end }).then_some(Transition::Stay)
    }

    fn share(&self, sharing: Sharing) -> Transition {
        // Deferred, as the Context has the session only once this screen is no longer borrowed.
        match (sharing, self.session.run()) {
            (Sharing::Comparison, _) => Transition::Stay.then(opens(challenge::comparison)),
            (Sharing::DailyResult, _) => Transition::Stay.then(daily::open_result),
            (Sharing::Challenge, Some(run)) => {
                Transition::Stay.then(challenge::send(self.session.slot().factory, run))
            }
            (Sharing::Challenge, None) => Transition::Stay,
        }
    }
}
