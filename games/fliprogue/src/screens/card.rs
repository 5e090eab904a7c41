//! The handheld's menus and pages as Cards.

use super::{Log, keys};
use crate::rules::{Ending, World};
use crate::{HandheldGame, text};
use stairwell_fliprogue_core::scores::Entry;
use stairwell_fliprogue_core::screens::{self, Screen, Tab};
use stairwell_scene::{Block, Card, Choice, Menu, Seed, Tone};
use strum::VariantArray;

/// How many of the last messages are shown after a death.
const LAST_MOMENTS: usize = 3;

pub fn card(handheld: &HandheldGame, log: &Log, seed: &Seed) -> Option<Card> {
    let screen = handheld.screen();
    if matches!(screen, Screen::Play | Screen::Map | Screen::Cursor(_)) {
        return None;
    }
    let mut card = Card { is_painted: true, ..Card::new(handheld.heading().to_string()) };
    if let Screen::Inventory(current) = screen {
        let tab = |&tab: &Tab| Choice {
            selected: tab == current,
            ..Choice::new(<&str>::from(tab), keys::choose_tab(tab))
        };
        card = card.with(Block::Tabs(Tab::VARIANTS.iter().map(tab).collect()));
    }
    card = paragraphs(handheld, log)?.into_iter().fold(card, Card::text);
    let choices = choices(handheld);
    if !choices.is_empty() {
        card = card.with(Block::Choices(choices));
    }
    card = match screen {
        Screen::End => {
            let has_won = handheld.run()?.view().ending() == Some(Ending::Won);
            card.ends_run = true;
            card.toned(if has_won { Tone::Good } else { Tone::Danger }).note(format!("Seed {seed}"))
        }
        Screen::Abandon(_) => card.toned(Tone::Danger),
        _ => card,
    };
    let footer: Vec<&str> = handheld.footer().into_iter().filter(|keys| !keys.is_empty()).collect();
    Some(if footer.is_empty() { card } else { card.note(footer.join(" · ")) })
}

fn paragraphs(handheld: &HandheldGame, log: &Log) -> Option<Vec<String>> {
    let (view, scores) = (handheld.run().map(World::view), handheld.shown_scores());
    Some(match handheld.screen() {
        Screen::Scores if !scores.is_empty() => {
            let describe =
                |(entry, rank): (&Entry, u8)| format!("{}  {}", &*entry.heading(rank), &*entry.text);
            scores.iter().zip(1..).map(describe).collect()
        }
        Screen::Topic(topic) => text::paragraphs(text::TOPICS[usize::from(topic)].text),
        Screen::Perk(perk) => text::paragraphs(text::perk_effect(perk, view?.rules().has_sure_perks)),
        Screen::Monster => {
            let monster = view?.monster(handheld.cursor()?)?;
            let stats = monster.species.stats();
            let figures = format!("HP {}/{}  Dmg {}", monster.hp, stats.hp, stats.damage);
            [vec![figures], text::paragraphs(text::flavour(monster.species))].concat()
        }
        Screen::End => {
            let (floor, hero) = (view?.floor(), view?.hero());
            let rank =
                handheld.rank().map_or(String::new(), |rank| format!(" Rank {rank} in the high scores."));
            let moments = log.iter().take(if hero.hp > 0 { 1 } else { LAST_MOMENTS }).rev();
            let moments =
                moments.map(|(text, _)| text.to_string()).reduce(|all, next| format!("{all} {next}"));
            let tally = format!("Floor {floor}, level {}, {} gold.{rank}", hero.level, hero.gold);
            [tally].into_iter().chain(moments).collect()
        }
        // The other screens have only notes of one line each, which are never wrapped.
        _ => {
            let mut notes = Vec::new();
            handheld.read_text(&mut |note| notes.push(note.to_owned()));
            notes
        }
    })
}

fn choices(handheld: &HandheldGame) -> Vec<Choice> {
    let describe = |(row, &choice)| {
        let detail = match choice {
            screens::Choice::Ruleset(ruleset) => text::RULESETS[ruleset as usize].description.into(),
            _ => handheld.detail(choice).to_string(),
        };
        let choice = Menu::choice(row, handheld.label(choice).to_string()).detail(detail);
        Choice { selected: row == handheld.row().into(), ..choice }
    };
    handheld.choices().iter().enumerate().map(describe).collect()
}
