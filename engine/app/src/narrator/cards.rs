//! Cards and panels, read aloud.

use stairwell_scene::{Block, Card, Choice, Entry, Tone};

/// Of a list with more rows than this, only [`ROWS_READ`] are read at first. Moving down it reads the rest.
const LONG: usize = 32;
const ROWS_READ: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    Brief,
    Whole,
}

/// All of a card that has just opened, and else only what is different on it.
pub fn changes(before: Option<&Card>, card: &Card) -> Vec<String> {
    let Some(before) = before.filter(|before| before.heading == card.heading) else {
        return read(card, Length::Brief);
    };
    if open_tab(before) != open_tab(card) {
        let kept: Vec<String> =
            before.choices().zip(1..).map(numbered).filter(|_| card.is_scrollable).collect();
        let page = contents(card, Length::Brief).into_iter().filter(|sentence| !kept.contains(sentence));
        return open_tab(card).into_iter().chain(page).collect();
    }
    let [old, mut new] = [before, card].map(|card| contents(card, Length::Whole));
    new.retain(|sentence| !old.contains(sentence));
    if new.len() > ROWS_READ {
        return contents(card, Length::Brief);
    }
    let [old, selected] = [before, card].map(selection);
    let moved_to = selected.into_iter().filter(|row| !old.contains(row)).map(|(_, words)| words);
    if new.is_empty() { moved_to.collect() } else { new }
}

/// As [`changes`], less what a screen reader says of the focus. That includes the heading when the card
/// opens over the game, but not when it follows another card.
pub fn changes_beside_focus(before: Option<&Card>, card: &Card) -> Vec<String> {
    let told = before.map_or_else(|| vec![(0, card.heading.to_string())], beside_focus);
    beside_focus(card).into_iter().filter(|line| !told.contains(line)).map(|(_, line)| line).collect()
}

pub fn read(card: &Card, length: Length) -> Vec<String> {
    let tabs: Vec<&str> = card.tabs().map(|tab| &*tab.label).collect();
    let mut sentences = vec![card.heading.to_string()];
    sentences.extend((!tabs.is_empty()).then(|| format!("Tabs: {}", tabs.join(", "))));
    sentences.extend(open_tab(card));
    sentences.extend(contents(card, length));
    sentences
}

/// A panel has no cursor, so its choices go by their keys.
pub fn read_panel(panel: &Card) -> Vec<String> {
    let choices = panel.choices().map(|choice| Entry::new(choice.key.clone(), choice.in_words()).in_words());
    [panel.heading.clone()].into_iter().chain(panel.paragraphs()).map(String::from).chain(choices).collect()
}

fn open_tab(card: &Card) -> Option<String> {
    card.tabs().find(|tab| tab.selected).map(|tab| format!("Showing {} {}", tab.label, tab.badge))
}

fn contents(card: &Card, length: Length) -> Vec<String> {
    let (mut sentences, mut numbers) = (Vec::new(), 1..);
    for block in &card.blocks {
        let rows: Vec<String> = match block {
            Block::Text(text, _) | Block::Typed(text, _) => vec![text.to_string()],
            Block::Field(field) => vec![field.label.to_string()],
            Block::Chart(chart) => vec![chart.summary.to_string()],
            Block::Calendar(calendar) => vec![calendar.summary.to_string()],
            Block::Entries(entries) => {
                let runs = entries.chunk_by(|first, next| first.is_tile() && first == next);
                // Muted tiles only picture the count before them.
                let told = runs.filter(|alike| !(alike[0].is_tile() && alike[0].tone == Tone::Muted));
                told.map(|alike| alike[0].in_words()).collect()
            }
            Block::Choices(choices) => choices.iter().zip(&mut numbers).map(numbered).collect(),
            Block::Picture(_) | Block::Tabs(_) => continue,
        };
        let most = if length == Length::Brief && rows.len() > LONG { ROWS_READ } else { rows.len() };
        let unread = rows.len().saturating_sub(most);
        sentences.extend(rows.into_iter().take(most));
        sentences.extend((unread > 0).then(|| format!("And {unread} more")));
    }
    sentences
}

/// The entry that has been scrolled to and the choice under the cursor, each with its place.
fn selection(card: &Card) -> Vec<(usize, String)> {
    let entries = card.blocks.iter().flat_map(|block| match block {
        Block::Entries(entries) => entries.as_slice(),
        _ => &[],
    });
    let entries = entries.zip(1..).filter(|row| row.0.selected).map(|(row, place)| (place, row.in_words()));
    let choices = card.choices().zip(1..).filter(|row| row.0.selected).map(|row| (row.1, numbered(row)));
    entries.chain(choices).collect()
}

/// What a card shows, but for the choice or field that has the focus. One that scrolls is read an
/// entry at a time.
/// Each line has its place in its block, as two entries may read alike.
fn beside_focus(card: &Card) -> Vec<(usize, String)> {
    let mut lines = vec![(0, card.heading.to_string())];
    for block in &card.blocks {
        match block {
            Block::Text(text, _) | Block::Typed(text, _) => lines.push((0, text.to_string())),
            Block::Entries(entries) => {
                let shown = entries.iter().enumerate().filter(|(_, it)| it.selected || !card.is_scrollable);
                let words = |it: &Entry| match it.badge.is_empty() && it.sections.is_empty() {
                    true => format!("{} {}", it.heading, it.text).trim().into(),
                    false => it.in_words(),
                };
                lines.extend(shown.map(|(place, it)| (place, words(it))));
            }
            Block::Chart(chart) => lines.push((0, chart.summary.to_string())),
            Block::Calendar(calendar) => lines.push((0, calendar.summary.to_string())),
            Block::Tabs(tabs) => lines.extend(selected(tabs).map(|tab| (0, format!("Tab {}", tab.label)))),
            Block::Choices(choices) if card.field().is_some() => {
                lines.extend(selected(choices).map(|choice| (0, choice.in_words())));
            }
            Block::Choices(_) | Block::Field(_) | Block::Picture(_) => {}
        }
    }
    lines
}

fn selected(choices: &[Choice]) -> Option<&Choice> {
    choices.iter().find(|choice| choice.selected)
}

fn numbered((choice, number): (&Choice, usize)) -> String {
    format!("{number}: {}", choice.in_words())
}
