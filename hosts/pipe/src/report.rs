//! One line of `pipe`'s output. Its fields are a public contract: more may come, none may go.

use serde::{Serialize, Serializer};
use stairwell_scene::{Card, Game, Phase, Stat, Text};

#[derive(Serialize)]
pub struct Report {
    turn: u32,
    digest: String,
    over: bool,
    seed: String,
    board: Vec<String>,
    player: Option<[i16; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cursor: Option<[i16; 2]>,
    #[serde(serialize_with = "by_label")]
    stats: Vec<Stat>,
    log: Vec<Text>,
    buttons: Vec<Text>,
    card: Option<CardReport>,
    panels: Vec<CardReport>,
    slots: Vec<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
}

#[derive(Serialize)]
struct CardReport {
    heading: Text,
    text: Vec<Text>,
    choices: Vec<Text>,
    /// Each choice's quieter line, in the same order.
    details: Vec<Text>,
    selected: Option<usize>,
    tabs: Vec<Text>,
}

impl Report {
    pub fn of(game: &dyn Game, warning: Option<String>) -> Self {
        let (scene, status) = (game.scene(), game.status());
        Self {
            turn: status.turn,
            digest: format!("{:016x}", game.digest()),
            over: matches!(status.phase, Phase::Over | Phase::Won),
            seed: status.seed.to_string(),
            board: scene.board.iter().flat_map(|board| board.lines()).collect(),
            player: scene.board.as_ref().and_then(|board| board.player).map(|at| [at.x, at.y]),
            cursor: scene.board.as_ref().and_then(|board| board.cursor).map(|at| [at.x, at.y]),
            buttons: scene.buttons().map(|button| button.label.clone()).collect(),
            card: scene.card.as_ref().map(CardReport::of),
            panels: scene.panels.iter().map(CardReport::of).collect(),
            slots: scene.slots.iter().map(|slot| slot.label.clone()).collect(),
            log: scene.prompt.into_iter().chain(scene.log.into_iter().map(|line| line.text)).collect(),
            stats: scene.stats,
            warning,
        }
    }
}

impl CardReport {
    fn of(card: &Card) -> Self {
        Self {
            heading: card.heading.clone(),
            text: card.paragraphs().collect(),
            choices: card.choices().map(|choice| choice.label.clone()).collect(),
            details: card.choices().map(|choice| choice.detail.clone()).collect(),
            selected: card.choices().position(|choice| choice.selected),
            tabs: card.tabs().map(|tab| tab.label.clone()).collect(),
        }
    }
}

fn by_label<S: Serializer>(stats: &[Stat], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(stats.iter().map(|stat| (&stat.label, &stat.value)))
}
