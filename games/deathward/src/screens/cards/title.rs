//! The title, and the question before a new game.

use super::{MenuCard, close_row, row};
use crate::art::{Creature, Sprite};
use crate::content::{FLOORS, Ruleset};
use crate::factory::listed;
use crate::kodex::Tab;
use crate::screens::menu_action::MenuAction;
use crate::screens::verb::Verb;
use crate::screens::{Book, Screen, Screens};
use crate::text::{NAME, TAGLINE};
use stairwell_scene::{Block, Card, Choice, Erased, Input, OtherDungeon, SeedKind, Tone, counted};

impl Screens {
    pub(super) fn title(&self) -> MenuCard {
        let senses = self.senses();
        let mut card = Card::new(NAME.to_uppercase())
            .with(Block::Picture(Sprite::Creature(Creature::Emblem).picture()))
            .text(TAGLINE);
        let is_dead = senses.is_dead();
        let (known, all) = senses.progress(None);
        let ruleset = listed(senses.ruleset());
        let is_choosing = !self.has_begun && senses.run_number() == 1 && !self.other_dungeons.is_empty();
        if !is_choosing && self.names_ruleset() {
            card = card.note(format!("{} rules", ruleset.name));
        }
        if self.has_begun || self.totals.deaths > 0 {
            let (deaths, wins) = (counted(self.totals.deaths, "death"), counted(self.totals.wins, "win"));
            card =
                card.note(format!("{deaths} · deepest floor {} of {FLOORS} · {wins}", self.totals.deepest));
        }
        if let Some(floors) = self.corpse_floors() {
            card = card.note(format!("Your dead lie on {floors}."));
        }
        let run = senses.run_number().saturating_add(is_dead.into());
        let enter = match self.has_begun && !is_dead {
            true => row("Continue").detail(format!("Run {run}, floor {}", senses.floor())),
            false if is_choosing => row(format!("Begin {}", ruleset.name)).detail(ruleset.description),
            false => row("Begin").detail(format!("Run {run}")),
        };
        let mut rows = vec![
            (enter.shortcut(Input::Confirm), MenuAction::Enter),
            (
                row("New Game").shortcut(Verb::NewGame.input()).detail("Erase everything"),
                MenuAction::Show(Screen::NewGame),
            ),
            (
                row("Kodex").shortcut(Verb::Kodex.input()).detail(format!("{known} of {all} entries")),
                MenuAction::Open(Book::Kodex(Tab::Monsters)),
            ),
            (row("Guide").detail("How to play"), MenuAction::Open(Book::Guide)),
        ];
        rows.extend(is_dead.then(|| (row("Autopsy").detail("How the last run ended"), MenuAction::Resume)));
        rows.extend(self.start_over_row());
        let place = if is_choosing { 1 } else { rows.len() };
        rows.splice(place..place, self.other_dungeons.iter().map(switch_row));
        MenuCard::new(card).rows(rows)
    }

    pub(super) fn new_game_question(&self) -> MenuCard {
        let senses = self.senses();
        let gold: u64 = senses.corpses().map(|(_, gold)| u64::from(gold)).sum();
        let corpses = counted(senses.corpses().count(), "corpse");
        let (known, deaths) = (senses.progress(None).0, counted(self.totals.deaths, "death"));
        let deepest = self.totals.deepest.max(1);
        let warning = "A new game cuts new stone and deals new looks, and you will know nothing, here or in \
            any other dungeon.";
        let card = Card::new("Erase everything?")
            .toned(Tone::Danger)
            .text(warning)
            .note(format!("{known} entries of the Kodex · {deaths}"))
            .note(format!("Your map, to floor {deepest} · {corpses} holding {gold} gold"))
            .note("Saves keeps a copy, under Recently removed.");
        let mut rows = vec![(close_row("Keep my game"), MenuAction::Show(Screen::Title))];
        // On a chosen seed the player may want only to leave this dungeon.
        if self.seed_kind != SeedKind::Fresh {
            let leave = row("New dungeon").detail("Erases this dungeon, and keeps the Kodex");
            rows.push((leave, MenuAction::Erase(Erased::Dungeon)));
        }
        let (mut erase, ruleset) = (row("Erase it").shortcut(Verb::Erase.input()), listed(senses.ruleset()));
        if self.names_ruleset() {
            erase = erase.detail(format!("{} again. {}", ruleset.name, ruleset.description));
        }
        rows.push((erase, MenuAction::Erase(Erased::DungeonAndProfile)));
        let others = self.other_dungeons.iter().map(switch_row);
        rows.extend(others.map(|(choice, action)| (choice.badge("Erases nothing"), action)));
        MenuCard::new(card).rows(rows)
    }

    /// Classic goes without saying where there is no other choice.
    fn names_ruleset(&self) -> bool {
        !self.other_dungeons.is_empty() || self.senses().ruleset() != Ruleset::Classic
    }

    fn corpse_floors(&self) -> Option<String> {
        let floors: Vec<String> = self.senses().corpses().map(|(floor, _)| floor.to_string()).collect();
        Some(match floors.split_last()? {
            (only, []) => format!("floor {only}"),
            (last, others) => format!("floors {} and {last}", others.join(", ")),
        })
    }
}

fn switch_row(OtherDungeon { ruleset, progress }: &OtherDungeon) -> (Choice, MenuAction) {
    let choice = match progress {
        Some(progress) => row(format!("Switch to {}", ruleset.name)).detail(progress.clone()),
        None => row(format!("Begin {}", ruleset.name)).detail(ruleset.description),
    };
    (choice, MenuAction::Switch(ruleset))
}
