//! What changed between two Scenes, in a few words, for those who listen.
//!
//! Invariant: each message of the log is told once, however many read alike.

use stairwell_scene::{Block, Card, Choice, Line, Point, Scene, Text};

#[derive(Default)]
pub(crate) struct Narrator {
    /// Of the last message told, which is known by its number and its words.
    told: Option<(u32, Text)>,
    /// A cursor's line, which is told again on each tile.
    prompt: Option<(Text, Option<Point>)>,
    vital: Option<Text>,
    card: Option<Card>,
    panels: Vec<Card>,
    /// Those that stay until they change.
    banners: [Option<Text>; 2],
    pending: Vec<String>,
    /// The host moves a focus through cards, so a screen reader already says some of each.
    pub has_focus: bool,
}

/// A host that never listens must not make it grow.
const SENTENCES_KEPT: usize = 400;
/// Of a log that is met for the first time.
const RECAP: usize = 2;

impl Narrator {
    pub fn say(&mut self, sentence: &str) {
        if self.pending.len() < SENTENCES_KEPT && !sentence.is_empty() {
            let stop = if sentence.ends_with(['.', '!', '?', ':']) { "" } else { "." };
            self.pending.push(format!("{sentence}{stop}"));
        }
    }

    pub fn take(&mut self) -> Vec<String> {
        std::mem::take(&mut self.pending)
    }

    pub fn follow(&mut self, scene: &Scene) {
        let prompt = scene.log.first().filter(|line| line.serial == Line::PROMPT);
        self.follow_log(&scene.log[usize::from(prompt.is_some())..]);
        let prompt = prompt.map(|line| (line.text.clone(), scene.board.as_ref().and_then(|it| it.cursor)));
        if std::mem::replace(&mut self.prompt, prompt.clone()) != prompt {
            prompt.iter().for_each(|(text, _)| self.say(text));
        }
        let vital = scene.stats.iter().find(|stat| stat.bar.is_some());
        if let Some(stat) = vital.filter(|stat| self.vital.as_ref() != Some(&stat.value)) {
            self.say(&format!("{} {}", stat.label, stat.value));
            self.vital = Some(stat.value.clone());
        }
        let banners = [scene.warning.clone(), scene.alarm.clone()];
        for (banner, before) in banners.iter().zip(std::mem::replace(&mut self.banners, banners.clone())) {
            banner.iter().filter(|_| *banner != before).for_each(|banner| self.say(banner));
        }
        let before = std::mem::replace(&mut self.panels, scene.panels.clone());
        scene.panels.iter().filter(|panel| !before.contains(panel)).for_each(|panel| self.read(panel));
        self.follow_card(scene.card.as_ref());
    }

    fn follow_log(&mut self, log: &[Line]) {
        let Some(newest) = log.first() else { return };
        let told = self.told.replace((newest.serial, newest.text.clone()));
        let fresh = match &told {
            Some((serial, _)) if *serial < newest.serial => {
                log.iter().take_while(|line| line.serial > *serial).count()
            }
            Some((serial, text)) if *serial == newest.serial => usize::from(*text != newest.text),
            _ => RECAP,
        };
        log.iter().take(fresh).rev().for_each(|line| self.say(&line.text));
    }

    fn follow_card(&mut self, card: Option<&Card>) {
        let before = std::mem::replace(&mut self.card, card.cloned());
        let Some(card) = card.filter(|&card| Some(card) != before.as_ref()) else { return };
        if self.has_focus && !card.is_painted {
            return self.follow_beside_focus(card, before.as_ref().filter(|before| !before.is_painted));
        }
        let is_same_page = before.as_ref().is_some_and(|before| {
            before.heading == card.heading
                && before.paragraphs().eq(card.paragraphs())
                && before.tabs().eq(card.tabs())
        });
        if !is_same_page {
            return self.read(card);
        }
        card.choices().filter(|choice| choice.selected).for_each(|choice| self.say(&in_full(choice)));
        for block in &card.blocks {
            if let Block::Entries(entries) = block {
                let selected = entries.iter().filter(|entry| entry.selected);
                selected.for_each(|entry| self.say(format!("{} {}", entry.heading, entry.text).trim()));
            }
        }
    }

    fn follow_beside_focus(&mut self, card: &Card, before: Option<&Card>) {
        // The focus names a card only on entering it from the game.
        let told = before.map_or_else(|| vec![(0, card.heading.to_string())], beside_focus);
        beside_focus(card).iter().filter(|line| !told.contains(line)).for_each(|(_, line)| self.say(line));
    }

    fn read(&mut self, card: &Card) {
        self.say(&card.heading);
        card.tabs().filter(|tab| tab.selected).for_each(|tab| self.say(&format!("Tab {}", tab.label)));
        card.paragraphs().for_each(|paragraph| self.say(&paragraph));
        for (choice, number) in card.choices().zip(1..) {
            self.say(&format!("{number}: {}", in_full(choice)));
        }
    }
}

/// What a card shows, but for the choice or field that has the focus. A book is read an entry at a time.
/// Each line has its place in its block, as two entries may read alike.
fn beside_focus(card: &Card) -> Vec<(usize, String)> {
    let mut lines = vec![(0, card.heading.to_string())];
    for block in &card.blocks {
        match block {
            Block::Text(text, _) | Block::Typed(text, _) => lines.push((0, text.to_string())),
            Block::Entries(entries) => {
                for (place, entry) in entries.iter().enumerate().filter(|it| it.1.selected || !card.is_book) {
                    lines.push((place, format!("{} {}", entry.heading, entry.text).trim().into()));
                }
            }
            Block::Tabs(tabs) => {
                lines.extend(
                    tabs.iter().find(|tab| tab.selected).map(|tab| (0, format!("Tab {}", tab.label))),
                );
            }
            Block::Choices(choices) if card.field().is_some() => {
                lines
                    .extend(choices.iter().find(|choice| choice.selected).map(|choice| (0, in_full(choice))));
            }
            Block::Choices(_) | Block::Field(_) | Block::Picture(_) => {}
        }
    }
    lines
}

fn in_full(choice: &Choice) -> String {
    let parts = [&choice.label, &choice.badge, &choice.detail].into_iter().filter(|part| !part.is_empty());
    parts.map(|part| part.trim_end_matches('.')).collect::<Vec<_>>().join(". ")
}
