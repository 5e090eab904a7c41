//! One line of `pipe`'s output. Its fields are a public contract: more may come, none may go.
//!
//! Invariant: it is made from a Scene, the log and the known floor, so it holds nothing that a player
//! could not see.

use crate::inputs::{self, KeyNames};
use crate::play::Play;
use serde::{Serialize, Serializer};
use stairwell_app::{Ghost, Stop};
use stairwell_scene::{Block, Board, Card, Entry, GhostFigure, Phase, Point, Scene, Stat, Text};
use std::borrow::Cow;

/// A column and a row.
type Place = [i16; 2];

#[derive(Serialize)]
pub struct Report<'a> {
    turn: u32,
    digest: String,
    over: bool,
    seed: String,
    #[serde(serialize_with = "rows")]
    board: Option<&'a Board>,
    origin: Option<Place>,
    player: Option<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cursor: Option<Place>,
    monsters: Vec<MonsterReport<'a>>,
    #[serde(serialize_with = "values_by_label")]
    stats: &'a [Stat],
    #[serde(serialize_with = "numbers_by_id")]
    numbers: &'a [Stat],
    log: Vec<&'a str>,
    messages: Vec<Text>,
    buttons: Vec<&'a str>,
    card: Option<CardReport<'a>>,
    panels: Vec<CardReport<'a>>,
    slots: Vec<&'a str>,
    inputs: Vec<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ribbon: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    banner: Option<PassageReport<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<StopReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    challenge: Option<ChallengeReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
}

#[derive(Serialize)]
struct MonsterReport<'a> {
    place: Place,
    name: Option<&'static str>,
    health: Option<u16>,
    max_health: Option<u16>,
    intent: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forecast: Option<&'a str>,
}

#[derive(Serialize)]
struct CardReport<'a> {
    heading: &'a str,
    text: Vec<Text>,
    choices: Vec<&'a str>,
    /// Each choice's second line, in the same order.
    details: Vec<&'a str>,
    selected: Option<usize>,
    tabs: Vec<&'a str>,
    /// One for each choice, and one for each tab.
    badges: Vec<&'a str>,
    tab_badges: Vec<&'a str>,
    /// The parts of those paragraphs of `text` that have a badge or sections.
    entries: Vec<EntryReport<'a>>,
}

#[derive(Serialize)]
struct EntryReport<'a> {
    heading: &'a str,
    badge: &'a str,
    text: &'a str,
    sections: Vec<PassageReport<'a>>,
}

#[derive(Serialize)]
struct PassageReport<'a> {
    heading: &'a str,
    text: &'a str,
}

#[derive(Serialize)]
struct StopReport {
    reason: &'static str,
    text: Text,
}

#[derive(Serialize)]
struct ChallengeReport {
    standing: String,
    ghost: Option<Place>,
    fell: Option<Place>,
}

impl ChallengeReport {
    fn new(Ghost { figures, standing }: Ghost) -> Self {
        let find = |wanted| figures.iter().find(|figure| figure.1 == wanted).map(|figure| place(figure.0));
        Self { standing, ghost: find(GhostFigure::Walking), fell: find(GhostFigure::Fallen) }
    }
}

impl<'a> Report<'a> {
    /// Takes the new messages from `play`, whose Scene this is.
    pub fn new(
        play: &mut Play,
        scene: &'a Scene,
        key_names: &'a mut KeyNames,
        stop: Option<Stop>,
        warning: Option<String>,
    ) -> Self {
        let (status, board) = (play.game().status(), scene.board.as_ref());
        Self {
            turn: status.turn,
            digest: format!("{:016x}", play.game().digest()),
            over: matches!(status.phase, Phase::Over | Phase::Won),
            seed: status.seed.to_string(),
            board,
            origin: board.map(|board| place(board.origin)),
            player: board.and_then(|board| board.player).map(place),
            cursor: board.and_then(|board| board.cursor).map(place),
            monsters: board.map(|board| monsters(scene, board)).unwrap_or_default(),
            stats: &scene.stats,
            numbers: &scene.stats,
            log: scene.prompt.iter().chain(scene.log.iter().map(|line| &line.text)).map(|it| &**it).collect(),
            messages: play.take_messages(scene),
            buttons: scene.buttons().map(|button| &*button.label).collect(),
            card: scene.card.as_ref().map(CardReport::new),
            panels: scene.panels.iter().map(CardReport::new).collect(),
            slots: scene.slots.iter().map(|slot| &*slot.label).collect(),
            inputs: inputs::lines(play, scene, key_names),
            ribbon: scene.ribbon.as_deref(),
            banner: scene.banner.as_ref().map(|it| PassageReport { heading: &it.heading, text: &it.text }),
            stopped: stop.map(|stop| StopReport { reason: stop.reason.into(), text: stop.text }),
            challenge: play.ghost(scene).map(ChallengeReport::new),
            warning,
        }
    }
}

impl<'a> CardReport<'a> {
    fn new(card: &'a Card) -> Self {
        let entries = card.blocks.iter().flat_map(|block| match block {
            Block::Entries(entries) => entries.as_slice(),
            _ => &[],
        });
        let entries = entries.filter(|entry| !entry.badge.is_empty() || !entry.sections.is_empty());
        Self {
            heading: &card.heading,
            text: card.paragraphs().collect(),
            choices: card.choices().map(|choice| &*choice.label).collect(),
            details: card.choices().map(|choice| &*choice.detail).collect(),
            selected: card.choices().position(|choice| choice.selected),
            tabs: card.tabs().map(|tab| &*tab.label).collect(),
            badges: card.choices().map(|choice| &*choice.badge).collect(),
            tab_badges: card.tabs().map(|tab| &*tab.badge).collect(),
            entries: entries.map(EntryReport::new).collect(),
        }
    }
}

impl<'a> EntryReport<'a> {
    fn new(Entry { heading, badge, text, sections, .. }: &'a Entry) -> Self {
        let sections = sections.iter().map(|it| PassageReport { heading: &it.heading, text: &it.text });
        Self { heading, badge, text, sections: sections.collect() }
    }
}

fn place(at: Point) -> Place {
    [at.x, at.y]
}

fn monsters<'a>(scene: &'a Scene, board: &Board) -> Vec<MonsterReport<'a>> {
    let reports = scene.monsters.iter().map(|monster| MonsterReport {
        place: place(monster.at - board.origin),
        name: monster.name,
        health: monster.health,
        max_health: monster.max_health,
        intent: monster.intent,
        forecast: monster.forecast(),
    });
    reports.collect()
}

/// A game's glyphs are ASCII, and copying them as bytes takes a fifth of the time of [`Board::lines`].
fn rows<S: Serializer>(board: &Option<&Board>, to: S) -> Result<S::Ok, S::Error> {
    let (cells, width) = board.map_or((&[][..], 0), |board| (&board.cells, board.width.into()));
    let glyphs: Vec<u8> = cells.iter().map(|cell| cell.glyph as u8).collect();
    let glyphs = str::from_utf8(&glyphs).map_err(serde::ser::Error::custom)?;
    to.collect_seq(
        (0..glyphs.len()).step_by(width.max(1)).filter_map(|start| glyphs.get(start..start + width)),
    )
}

fn values_by_label<S: Serializer>(stats: &[Stat], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(stats.iter().map(|stat| (&stat.label, &stat.value)))
}

fn numbers_by_id<S: Serializer>(stats: &[Stat], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(stats.iter().flat_map(|stat| &stat.numbers).copied())
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;
    use stairwell_scene::{Choice, Input, Section, Tone};

    #[test]
    fn a_card_gives_its_badges_and_sections_as_data_and_in_its_text() {
        let rule = Section { heading: "Rule".into(), text: "It flees.".into(), tone: Tone::Plain };
        let page = Entry { badge: "2 killed".into(), sections: vec![rule], ..Entry::new("Rat", "Small.") };
        let card = Card::new("Kodex")
            .with(Block::Tabs(vec![Choice::new("Monsters", Input::Confirm).badge("1/9")]))
            .with(Block::Entries(vec![page, Entry::new("Sealed", "")]))
            .with(Block::Choices(vec![Choice::new("Buy", Input::Confirm).badge("5 gold")]));
        let report = serde_json::to_value(CardReport::new(&card)).unwrap();
        assert_eq!(report["text"], json!(["Rat, 2 killed: Small. Rule: It flees.", "Sealed"]));
        assert_eq!([&report["badges"], &report["tab_badges"]], [&json!(["5 gold"]), &json!(["1/9"])]);
        let sections = json!([{"heading": "Rule", "text": "It flees."}]);
        let entry = json!({"heading": "Rat", "badge": "2 killed", "text": "Small.", "sections": sections});
        assert_eq!(report["entries"], json!([entry]));
    }
}
