//! The card that ends a life: the lesson, the wounds, and the way into the last turns.

use super::books::picture_of;
use super::{MenuCard, PAUSE, close_row, row};
use crate::art::{Creature, Prop, Sprite};
use crate::content::{Consumable, Potion};
use crate::kodex::{self, Lesson, Rung, Tab, Teacher};
use crate::perception::{Fate, Threat};
use crate::screens::inquest::Command;
use crate::screens::menu_action::MenuAction;
use crate::screens::verb::Verb;
use crate::screens::{Book, Screens};
use crate::text;
use stairwell_scene::{Bar, Block, Card, Chart, Entry, Input, Picture, Tone, capitalised, counted};
use strum::IntoEnumIterator;

const SOURCES_LISTED: usize = 4;

impl Screens {
    pub(super) fn autopsy(&self) -> Option<MenuCard> {
        let Fate::Died(killer) = self.senses().fate()? else { return None };
        let wounds = self.life.wounds(self.senses());
        let blocks = [
            vec![Block::Entries(vec![self.verdict(killer)])],
            self.lesson_of_death(killer, &wounds),
            self.health_chart().into_iter().collect(),
            wounds_by_source(&wounds),
            self.lessons_of_life(),
        ];
        let delay = if self.has_read_autopsy { 0 } else { PAUSE };
        let card =
            Card { delay, is_docked: true, ends_run: true, blocks: blocks.concat(), ..Card::new("Autopsy") };

        let onward = match self.is_past_run {
            true => (close_row("Close"), MenuAction::Leave),
            false => {
                let next_run = row("Begin the next run").shortcut(Input::Confirm);
                (next_run.detail(format!("Seed {}", self.seed)), MenuAction::Enter)
            }
        };
        let inquest = [("Watch the end", Command::Watch), ("Try it again", Command::Practise)]
            .map(|(label, command)| (row(label).shortcut(command.input()), MenuAction::Inquest(command)));
        let inquest = inquest.into_iter().filter(|_| self.life.last_actions().len() > 0);
        let kodex =
            (row("Kodex").shortcut(Verb::Kodex.input()), MenuAction::Open(Book::Kodex(Tab::Monsters)));
        let start_over = self.start_over_row().filter(|_| !self.is_past_run);
        let rows = [onward].into_iter().chain(inquest).chain([kodex]).chain(start_over);
        Some(MenuCard::new(card.toned(Tone::Danger)).rows(rows))
    }

    fn verdict(&self, killer: Threat) -> Entry {
        let senses = self.senses();
        let heading = format!("Floor {}. Killed by {}.", senses.floor(), text::killer(killer));
        let (kills, turns) =
            (counted(self.totals.kills_in_run(senses), "kill"), counted(senses.turn(), "turn"));
        let left = match senses.corpse_here() {
            Some((_, things)) => format!("Your corpse holds {}.", text::corpse_contents(&things)),
            None if senses.is_on_empty_corpse() => "Your corpse lies empty-handed.".into(),
            None => "There was nothing to leave behind.".into(),
        };
        let deepest = match self.totals.deepest {
            deepest if deepest > senses.deepest() => format!("Your deepest is floor {deepest}."),
            deepest => format!("Floor {deepest} is your deepest so far."),
        };
        let text = format!("Death {}, after {turns} and {kills}. {deepest} {left}", self.totals.deaths);
        Entry { picture: Some(portrait(killer)), tone: Tone::Danger, ..Entry::new(heading, text) }
    }

    /// What the death taught, or else what was already known of the boss that killed, or of whatever hurt most.
    fn lesson_of_death(&self, killer: Threat, wounds: &[(Threat, u32)]) -> Vec<Block> {
        let taught = self.life.lessons().iter().find(|lesson| lesson.teacher == Teacher::Death);
        let recalled = || {
            let is_boss =
                matches!(killer, Threat::Monster(Some(kind)) | Threat::Minion(Some(kind)) if kind.is_boss());
            let mut threats = is_boss
                .then_some(killer)
                .into_iter()
                .chain(wounds.iter().map(|&(threat, _)| threat))
                .chain([killer]);
            threats.find_map(|threat| Some((threat, self.last_lesson_on(threat)?)))
        };
        let (heading, entry) = match (taught, recalled()) {
            (Some(lesson), _) => (text::title(lesson.entry), lesson.entry),
            (None, Some((threat, entry))) => {
                let is_worst = wounds.first().is_some_and(|&(worst, _)| worst == threat);
                let reason = if is_worst { "You knew what hurt you most." } else { "You knew this." };
                (format!("{reason} {}", text::title(entry)), entry)
            }
            (None, None) => return Vec::new(),
        };
        let block = if self.has_read_autopsy { Block::Text } else { Block::Typed };
        let mut blocks =
            vec![Block::Text(heading.into(), Tone::Accent), block(text::lesson(entry).into(), Tone::Plain)];
        if killer == Threat::Monster(None) {
            let promise = "Your killer keeps its shape to itself, until you kill one or it kills you again.";
            blocks.push(Block::Text(promise.into(), Tone::Muted));
        }
        blocks
    }

    fn last_lesson_on(&self, threat: Threat) -> Option<kodex::Entry> {
        let entry = |rung| match threat {
            Threat::Monster(kind) | Threat::Minion(kind) => Some(kodex::Entry::Monster(kind?, rung)),
            Threat::Trap(kind) => Some(kodex::Entry::Trap(kind?, rung)),
            Threat::Terrain(kind) => Some(kodex::Entry::Terrain(kind, rung)),
            Threat::Venom => Some(kodex::Entry::Consumable(Consumable::Potion(Potion::Venom))),
        };
        Rung::iter().filter_map(entry).rfind(|&entry| self.senses().kodex().knows(entry))
    }

    fn health_chart(&self) -> Option<Block> {
        let (health, senses) = (self.life.health(), self.senses());
        let (values, turns) = (health.lows().to_vec(), counted(senses.turn() - health.first_turn(), "turn"));
        let top = values.iter().copied().fold(senses.hero().max_hp, u16::max);
        let heading = match health.first_turn() {
            0 if senses.deepest() > 1 => format!("Health over {turns}, floor by floor"),
            0 => format!("Health over {turns}"),
            _ => format!("Health over the last {turns}"),
        };
        let last_hale = values.iter().rposition(|&hp| hp > top / 2);
        let floor = health.arrivals().take_while(|&(_, index)| Some(index) <= last_hale).last();
        let summary = match floor {
            Some((floor, _)) => format!("Your health was last above half on floor {floor}."),
            None => "Your health was never above half.".into(),
        };
        let marks = health
            .arrivals()
            .filter(|_| senses.deepest() > 1)
            .map(|(floor, index)| (index, floor.to_string().into()))
            .collect();
        let (heading, summary) = (heading.into(), summary.into());
        (values.len() > 1).then_some(Block::Chart(Chart {
            heading,
            values,
            top,
            marks,
            tone: Tone::Good,
            summary,
        }))
    }

    /// A tile for each new entry, and one for all of a creature's.
    fn lessons_of_life(&self) -> Vec<Block> {
        let (senses, lessons) = (self.senses(), self.life.lessons());
        let added: Vec<kodex::Entry> = lessons.iter().filter(|it| it.is_new).map(|it| it.entry).collect();
        let mut subjects: Vec<(kodex::Entry, Vec<&str>)> = Vec::new();
        for &entry in &added {
            let rung = entry.rung().map(text::rung_name);
            match subjects.iter_mut().find(|(first, _)| first.ladder().any(|it| it == entry)) {
                Some((_, rungs)) => rungs.extend(rung),
                None => subjects.push((entry, Vec::from_iter(rung))),
            }
        }
        let tile = |(entry, rungs): (kodex::Entry, Vec<&str>)| {
            let rungs = if rungs.is_empty() { String::new() } else { format!(": {}", rungs.join(", ")) };
            Entry {
                picture: Some(picture_of(entry, senses)),
                ..Entry::new(text::subject(entry) + &rungs, "")
            }
        };
        let tiles = subjects.into_iter().map(tile).collect();
        let mut blocks = match added.len() {
            0 => Vec::new(),
            count => vec![heading(format!("This life added {count} to the Kodex")), Block::Entries(tiles)],
        };
        let is_from_pack = |lesson: &&Lesson| lesson.teacher == Teacher::Remains;
        let identified: Vec<String> =
            lessons.iter().filter(is_from_pack).map(|it| text::title(it.entry)).collect();
        if !identified.is_empty() {
            let words = format!("Identified in your pack: {}.", identified.join(", "));
            blocks.push(Block::Text(words.into(), Tone::Magic));
        }
        blocks
    }
}

pub fn wounds_by_source(wounds: &[(Threat, u32)]) -> Vec<Block> {
    let Some(&(_, worst)) = wounds.first() else { return Vec::new() };
    let entry = |picture, name: String, damage: u32| Entry {
        picture: Some(picture),
        badge: damage.to_string().into(),
        bar: Some(Bar { filled: damage, of: worst, tone: Tone::Danger }),
        ..Entry::new(name, "")
    };
    // One source more takes no more room than the line that would sum it up.
    let (listed, rest) =
        wounds.split_at(if wounds.len() > SOURCES_LISTED + 1 { SOURCES_LISTED } else { wounds.len() });
    let listed = listed
        .iter()
        .map(|&(threat, damage)| entry(portrait(threat), capitalised(text::cause(threat)), damage));
    let others = (!rest.is_empty()).then(|| {
        let damage = rest.iter().fold(0u32, |sum, wound| sum.saturating_add(wound.1));
        // Together they may pass the worst, which no bar could show.
        Entry {
            badge: damage.to_string().into(),
            tone: Tone::Muted,
            ..Entry::new(format!("And {} others", rest.len()), "")
        }
    });
    vec![heading("Wounds".into()), Block::Entries(listed.chain(others).collect())]
}

fn heading(words: String) -> Block {
    Block::Text(words.into(), Tone::Muted)
}

fn portrait(threat: Threat) -> Picture {
    match threat {
        Threat::Monster(kind) | Threat::Minion(kind) => Sprite::of_monster(kind),
        Threat::Trap(kind) => Sprite::Prop(Prop::Trap { kind, is_armed: true }),
        Threat::Terrain(kind) => Sprite::Prop(Prop::Terrain(kind)),
        Threat::Venom => Sprite::Creature(Creature::Corpse),
    }
    .picture()
}
