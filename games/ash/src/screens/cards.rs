//! The cards that open and close a run.

use super::run::Run;
use crate::art::Portrait;
use crate::content::{Class, Figures};
use crate::text;
use stairwell_scene::{Card, Menu, Tone};
use strum::VariantArray;

/// The choices on the death card.
#[derive(Clone, Copy, VariantArray)]
pub enum AfterDeath {
    NewRun,
    OtherSurvivor,
}

impl AfterDeath {
    fn label(self) -> &'static str {
        match self {
            Self::NewRun => "Begin a new run",
            Self::OtherSurvivor => "Choose another survivor",
        }
    }
}

pub fn survivors(menu: Menu) -> Card {
    let choices = Class::VARIANTS.iter().copied().enumerate().map(|(row, class)| {
        let Figures { hp, attack, defense, potion_heals } = class.figures();
        Menu::choice(row, class.name())
            .detail(format!("{hp} HP · {attack} attack · {defense} defense · potions heal {potion_heals}"))
            .picture(Portrait::Of(class).picture())
    });
    Card::new("DUNGEON OF ASH")
        .text("Choose a survivor. The floor is procedural, the items are uncertain, and death is permanent.")
        .with(menu.block(choices))
}

/// None while the survivor lives.
pub fn death(run: &Run, menu: Menu) -> Option<Card> {
    let view = run.view();
    let epitaph = text::epitaph(view, view.death()?);
    let choices =
        AfterDeath::VARIANTS.iter().enumerate().map(|(row, choice)| Menu::choice(row, choice.label()));
    let card = Card::new(format!("You died on floor {}", view.floor()))
        .toned(Tone::Danger)
        .text(epitaph)
        .text("The run ends here, and the dungeon rebuilds itself.")
        .note(format!("Seed: {}", run.seed()))
        .with(menu.block(choices));
    Some(Card { ends_run: true, ..card })
}
