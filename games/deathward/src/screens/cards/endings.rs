//! The autopsy, and the victory.

use super::books::picture_of;
use super::{MenuCard, close_row, plural, row, thing_row};
use crate::art::{Creature, Sprite};
use crate::content::{MonsterKind, Slot};
use crate::kodex::{Entry, Rung, Tab, Teacher};
use crate::perception::{Fate, Thing};
use crate::rules::Action;
use crate::screens::menu_action::MenuAction;
use crate::screens::verb::Verb;
use crate::screens::{Book, Screen, Screens};
use crate::text;
use stairwell_scene::{Block, Card, Choice, Input, Millis, Tone};
use strum::IntoEnumIterator;

/// How long the last blow stays in view before the card appears.
const PAUSE: Millis = 550;

impl Screens {
    pub(super) fn autopsy(&self) -> Option<MenuCard> {
        let senses = self.senses();
        let Fate::Died(threat) = senses.fate()? else { return None };
        let taught_by = |teacher| {
            self.lessons.iter().filter(move |lesson| lesson.teacher == teacher).map(|lesson| lesson.entry)
        };
        let lesson = taught_by(Teacher::Death).next();
        let pictured = lesson.filter(|entry| !matches!(entry, Entry::Lore(_)));
        let picture =
            pictured.map_or(Sprite::Creature(Creature::Corpse).picture(), |entry| picture_of(entry, senses));
        let kills = plural(self.totals.kills_in_run(senses), "kill");
        let left = match senses.corpses().find(|&(floor, _)| floor == senses.floor()) {
            None => "nothing to leave behind".into(),
            Some(_) if senses.is_on_empty_corpse() => "your corpse lies empty-handed".into(),
            Some((_, 0)) => "your things lie where you fell".into(),
            Some((_, gold)) => format!("{gold} gold left where you fell"),
        };
        let mut card = Card { delay: PAUSE, ..Card::new("Autopsy").toned(Tone::Danger) }
            .with(Block::Picture(picture))
            .text(format!("Floor {}. Killed by {}.", senses.floor(), text::killer(threat)))
            .note(format!("Death {} · {kills} · {left}", self.totals.deaths));
        card = match lesson {
            Some(entry) => card
                .with(Block::Text(text::title(entry).into(), Tone::Accent))
                .with(Block::Typed(text::lesson(entry).into(), Tone::Plain)),
            None => card.with(Block::Typed("This death had nothing left to teach you.".into(), Tone::Muted)),
        };
        let identified: Vec<String> = taught_by(Teacher::Remains).map(text::title).collect();
        if !identified.is_empty() {
            let words = format!("Identified in your pack: {}.", identified.join(", "));
            card = card.with(Block::Text(words.into(), Tone::Magic));
        }
        let next_run =
            row("Begin the next run").shortcut(Input::Confirm).detail(format!("Seed {}", self.seed));
        let rows = [
            (next_run, MenuAction::Enter),
            (row("Kodex").shortcut(Verb::Kodex.input()), MenuAction::Open(Book::Kodex(Tab::Monsters))),
        ];
        Some(MenuCard::new(card).rows(rows.into_iter().chain(self.start_over_row())))
    }

    pub(super) fn victory(&self) -> MenuCard {
        let senses = self.senses();
        let ((known, all), hero) = (senses.kodex().progress(None), senses.hero());
        let weapon = text::thing(Thing::known(hero.piece(Slot::Weapon)));
        let knows_warden = senses.kodex().knows(Entry::Monster(MonsterKind::Warden, Rung::Rule));
        let pictured =
            if knows_warden { Creature::Body(Some(MonsterKind::Warden)) } else { Creature::Emblem };
        let moral = "Nothing down here grew any weaker. It was only ever you that changed.";
        let (deaths, gold) = (plural(self.totals.deaths, "death"), hero.gold);
        let kills = plural(self.totals.kills_in_run(senses), "kill");
        let (all_kills, damage) = (senses.kodex().all_kills(), self.totals.damage_taken);
        let card = Card { delay: PAUSE, ..Card::new("The Warden is dead").toned(Tone::Good) }
            .with(Block::Picture(Sprite::Creature(pictured).picture()))
            .with(Block::Typed(moral.into(), Tone::Plain))
            .note(format!("{deaths} · Kodex {known} of {all} · {gold} gold · {weapon}"))
            .note(format!("{kills} this run, {all_kills} in all · {damage} damage taken"));
        let walk_on = row("Walk on").detail("Stay in this run. Start over waits in the menu");
        MenuCard::new(card)
            .rows(self.start_over_row().into_iter().chain([(walk_on, MenuAction::Act(Action::WalkOn))]))
    }

    /// Offered to a winner until the next run begins.
    pub(super) fn start_over_row(&self) -> Option<(Choice, MenuAction)> {
        let choice = row("Start over").detail("New stone, the same Kodex, and one piece of your gear");
        self.senses().has_won().then_some((choice, MenuAction::Show(Screen::Heirloom)))
    }

    pub(super) fn heirloom(&self) -> MenuCard {
        let hero = self.senses().hero();
        let piece_row = |slot| (thing_row(Thing::known(hero.piece(slot))), MenuAction::StartOver(slot));
        let card = Card::new("Carry one thing out").note("The map, your dead and all else stay behind.");
        MenuCard::new(card).rows(Slot::iter().map(piece_row).chain([(close_row("Back"), MenuAction::Resume)]))
    }
}
