//! The pack, the vendor, and Banishment's question.

use super::{Sheet, row};
use crate::art::{Beast, Sprite};
use crate::rules::Action;
use crate::screens::deeds::Deed;
use crate::screens::verb::Verb;
use crate::screens::{Screen, Screens};
use crate::senses::{Banishable, Stack, Thing};
use crate::words;
use stairwell_scene::{Block, Card, Choice, Tone};

fn offer(thing: Thing) -> Choice {
    row(words::thing(thing)).detail(words::detail(thing)).picture(Sprite::of(thing).picture())
}

impl Screens {
    fn stacks(&self) -> impl Iterator<Item = (u8, Stack)> + Clone + use<> {
        (0..).zip(self.senses().pack()).filter_map(|(slot, stack)| Some((slot, stack?)))
    }

    pub(super) fn pack(&self) -> Sheet {
        let hint = match self.stacks().count() {
            0 => "It is empty. It has six slots, and each holds three of one potion or scroll.",
            _ => "A number uses one, and with Shift drops the stack. Choose a row for more.",
        };
        let stack_row = |(slot, stack): (u8, Stack)| {
            let choice =
                offer(stack.thing).shortcut(Verb::Number(slot).input()).badge(format!("×{}", stack.count));
            (choice, Deed::Show(Screen::Slot(slot)))
        };
        let close = (row("Close").shortcut(Verb::Close.input()), Deed::Show(Screen::Play));
        Sheet::new(Card::new("Pack").note(hint)).rows(self.stacks().map(stack_row).chain([close]))
    }

    /// Coating is off the cursor's path, since whether it is offered depends on the Kodex. Its key always works.
    pub(super) fn slot(&self, slot: u8) -> Option<Sheet> {
        let Stack { thing, count, .. } = (*self.senses().pack().get(usize::from(slot))?)?;
        let card = Card::new(words::thing(thing))
            .with(Block::Picture(Sprite::of(thing).picture()))
            .note(words::detail(thing));
        let coat = Choice::new("Coat the blade", Verb::Coat.input()).shortcut(Verb::Coat.input());
        let card = if thing.is_known_coating() { card.with(Block::Choices(vec![coat])) } else { card };
        let drop = |label, whole_stack| (row(label), Deed::Act(Action::Drop { slot, whole_stack }));
        let rows = [
            Some((
                row(if matches!(thing, Thing::Potion { .. }) { "Drink" } else { "Read" }),
                Deed::Act(Action::Use(slot)),
            )),
            Some(drop("Drop one", false)),
            (count > 1).then(|| drop("Drop all", true)),
            Some((row("Back").shortcut(Verb::Close.input()), Deed::Show(Screen::Pack))),
        ];
        Some(Sheet::new(card).rows(rows.into_iter().flatten()))
    }

    pub(super) fn vendor(&self) -> Sheet {
        let senses = self.senses();
        let stock = senses.stock();
        let sale = |(number, (thing, price)): (u8, (Thing, u32))| {
            let choice = Choice { label: format!("Buy {}", words::noun(thing)).into(), ..offer(thing) };
            (
                choice.shortcut(Verb::Number(number).input()).badge(format!("{price} gold")),
                Deed::Act(Action::Buy(number)),
            )
        };
        let purchase = |(slot, stack): (u8, Stack)| {
            let choice =
                row(format!("Sell {}", words::noun(stack.thing))).picture(Sprite::of(stack.thing).picture());
            let terms = format!("{} gold · you have {}", stack.offer, stack.count);
            (choice.shortcut(Verb::ShiftedNumber(slot).input()).badge(terms), Deed::Act(Action::Sell(slot)))
        };
        let patter = if stock.is_empty() {
            "“That is all I had. I still buy.”"
        } else {
            "“No refunds. Nobody has ever come back for one.”"
        };
        let card =
            Card::new("The vendor").note(patter).text(format!("You have {} gold.", senses.hero().gold));
        let complaint = self.complaint.map(|words| Block::Text(words.into(), Tone::Danger));
        Sheet::new(complaint.into_iter().fold(card, Card::with))
            .rows((0..).zip(stock).map(sale))
            .rows(self.stacks().map(purchase))
            .rows([(row("Leave").shortcut(Verb::Close.input()), Deed::Act(Action::Cancel))])
    }

    pub(super) fn banishment(&self) -> Sheet {
        let kinds = self.senses().banishable();
        let hint = if kinds.is_empty() {
            "There is nothing in sight that it can banish."
        } else {
            "Name one, nearest first. All of its kind leave this floor."
        };
        let kind_row = |(number, Banishable { kind, count, action }): (u8, _)| {
            let name = words::figure(kind);
            let choice =
                row(name).picture(Sprite::Beast(kind.map_or(Beast::Unknown, Beast::Monster)).picture());
            (
                choice.shortcut(Verb::Number(number).input()).badge(format!("{count} in sight")),
                Deed::Act(action),
            )
        };
        let keep = (row("Keep the scroll").shortcut(Verb::Close.input()), Deed::Act(Action::Cancel));
        Sheet::new(Card::new("Banishment").toned(Tone::Magic).note(hint))
            .rows((0..).zip(kinds).map(kind_row).chain([keep]))
    }
}
