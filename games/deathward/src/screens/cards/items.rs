//! The pack, the vendor, and Banishment's question.

use super::{MenuCard, close_row, row, thing_row};
use crate::art::Sprite;
use crate::content::Ruleset;
use crate::perception::{Banishable, Stack, Thing};
use crate::rules::Action;
use crate::rules::Ware;
use crate::screens::menu_action::MenuAction;
use crate::screens::verb::{DIGITS, Verb};
use crate::screens::{Screen, Screens};
use crate::text;
use stairwell_scene::{Block, Card, Choice, Tone};

/// Rows after the ninth have no digit.
fn numbered(choice: Choice, row: u8) -> Choice {
    Choice { shortcut: (row < DIGITS).then(|| Verb::Number.with(row)), ..choice }
}

impl Screens {
    pub(super) fn pack(&self) -> MenuCard {
        let senses = self.senses();
        let hint = match senses.stacks().count() {
            0 => "It is empty. It has six slots, and each holds three of one potion or scroll.",
            _ => "Choose a thing to use it or to drop it.",
        };
        let stack_row = |(slot, stack): (u8, Stack)| {
            // The digit uses the item at once, whereas the row opens its card first.
            let choice =
                thing_row(stack.thing).shortcut(Verb::Number.with(slot)).badge(format!("×{}", stack.count));
            (choice, MenuAction::Show(Screen::Slot(slot)))
        };
        let close = (close_row("Close"), MenuAction::Show(Screen::Play));
        MenuCard::new(Card::new("Pack").note(hint)).rows(senses.stacks().map(stack_row).chain([close]))
    }

    /// The cursor skips Coat, since whether it is offered depends on the Kodex. Its key always works.
    pub(super) fn slot(&self, slot: u8) -> Option<MenuCard> {
        let Stack { thing, count, .. } = self.senses().stack(slot)?;
        let card = Card::new(text::thing(thing))
            .with(Block::Picture(Sprite::of(thing).picture()))
            .note(text::detail(thing));
        let coat = Choice::new("Coat the blade", Verb::Coat.input()).shortcut(Verb::Coat.input());
        let card = if thing.is_known_coating() { card.with(Block::Choices(vec![coat])) } else { card };
        let drop = |label, whole_stack| (row(label), MenuAction::Act(Action::Drop { slot, whole_stack }));
        let verb = if matches!(thing, Thing::Potion { .. }) { "Drink" } else { "Read" };
        let mut rows = vec![(row(verb), MenuAction::Act(Action::Use(slot))), drop("Drop one", false)];
        rows.extend((count > 1).then(|| drop("Drop all", true)));
        rows.push((close_row("Back"), MenuAction::Show(Screen::Pack)));
        Some(MenuCard::new(card).rows(rows))
    }

    pub(super) fn vendor(&self) -> MenuCard {
        let senses = self.senses();
        let stock = senses.stock();
        let sale = |(number, Ware { item: thing, price, is_buyback }): (u8, Ware<Thing>)| {
            let verb = if is_buyback { "Buy back" } else { "Buy" };
            let choice = Choice { label: format!("{verb} {}", text::noun(thing)).into(), ..thing_row(thing) };
            (numbered(choice, number).badge(format!("{price} gold")), MenuAction::Act(Action::Buy(number)))
        };
        let purchase = |(slot, stack): (u8, Stack)| {
            let choice =
                row(format!("Sell {}", text::noun(stack.thing))).picture(Sprite::of(stack.thing).picture());
            let terms = format!("{} gold · you have {}", stack.offer, stack.count);
            let choice = choice.shortcut(Verb::ShiftedNumber.with(slot)).badge(terms);
            (choice, MenuAction::Act(Action::Sell(slot)))
        };
        let greeting = match senses.ruleset() {
            _ if stock.is_empty() => "“That is all I had. I still buy.”",
            Ruleset::Classic => "“No refunds. Nobody has ever come back for one.”",
            Ruleset::Wild => "“Spend it. I have seen what happens to savings through that door.”",
        };
        let card =
            Card::new("The vendor").note(greeting).text(format!("You have {} gold.", senses.hero().gold));
        let refusal = self.refusal.map(|words| Block::Text(words.into(), Tone::Danger));
        MenuCard::new(refusal.into_iter().fold(card, Card::with))
            .rows((0..).zip(stock).map(sale))
            .rows(senses.stacks().map(purchase))
            .rows([(close_row("Leave"), MenuAction::Act(Action::Cancel))])
    }

    pub(super) fn banishment(&self) -> MenuCard {
        let kinds = self.senses().banishable();
        let hint = if kinds.is_empty() {
            "There is nothing in sight that it can banish."
        } else {
            "Name one, nearest first. All of its kind leave this floor."
        };
        let kind_row = |(number, Banishable { kind, count, action }): (u8, _)| {
            let choice = row(text::monster_name(kind)).picture(Sprite::of_monster(kind).picture());
            (numbered(choice, number).badge(format!("{count} in sight")), MenuAction::Act(action))
        };
        let keep = (close_row("Keep the scroll"), MenuAction::Act(Action::Cancel));
        MenuCard::new(Card::new("Banishment").toned(Tone::Magic).note(hint))
            .rows((0..).zip(kinds).map(kind_row).chain([keep]))
    }
}
