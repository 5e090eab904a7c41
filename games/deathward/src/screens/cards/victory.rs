//! The victory, and the choice of an heirloom.

use super::{MenuCard, PAUSE, close_row, row, thing_row};
use crate::art::{Creature, Sprite};
use crate::content::Slot;
use crate::kodex::{Entry, Rung};
use crate::perception::Thing;
use crate::rules::Action;
use crate::screens::menu_action::MenuAction;
use crate::screens::{Screen, Screens};
use crate::text;
use stairwell_scene::{Block, Card, Choice, Tone, counted};
use strum::IntoEnumIterator;

impl Screens {
    pub(super) fn victory(&self) -> MenuCard {
        let senses = self.senses();
        let ((known, all), hero) = (senses.progress(None), senses.hero());
        let weapon = text::thing(Thing::known(hero.piece(Slot::Weapon)));
        let mut wardens = senses.ruleset().monsters().filter(|kind| kind.is_warden());
        let known_warden = wardens.find(|&kind| senses.kodex().knows(Entry::Monster(kind, Rung::Rule)));
        let pictured = known_warden.map_or(Creature::Emblem, |kind| Creature::Body(Some(kind)));
        let moral = "Nothing down here grew any weaker. It was only ever you that changed.";
        let (deaths, gold) = (counted(self.totals.deaths, "death"), hero.gold);
        let kills = counted(self.totals.kills_in_run(senses), "kill");
        let (all_kills, damage) = (senses.kodex().all_kills(), self.totals.damage_taken);
        let card = Card { delay: PAUSE, ends_run: true, ..Card::new("The Warden is dead").toned(Tone::Good) }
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
