//! The cards that open and close a run.

use super::run::Run;
use super::words;
use crate::art::Portrait;
use crate::content::{Class, Figures};
use stairwell_scene::{Card, Menu, Tone};

/// The choices on the death card.
#[derive(Clone, Copy)]
pub enum AfterDeath {
    NewRun,
    OtherSurvivor,
}

impl AfterDeath {
    pub const ALL: [Self; 2] = [Self::NewRun, Self::OtherSurvivor];

    fn label(self) -> &'static str {
        match self {
            Self::NewRun => "Begin a new run",
            Self::OtherSurvivor => "Choose another survivor",
        }
    }
}

pub fn survivors(menu: Menu) -> Card {
    let choices = Class::ALL.into_iter().enumerate().map(|(row, class)| {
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
    let epitaph = words::epitaph(view, view.death()?);
    let choices = AfterDeath::ALL.iter().enumerate().map(|(row, choice)| Menu::choice(row, choice.label()));
    let card = Card::new(format!("You died on floor {}", view.floor()))
        .toned(Tone::Danger)
        .text(epitaph)
        .text("The run ends here, and the dungeon rebuilds itself.")
        .note(format!("Seed: {}", run.seed()))
        .with(menu.block(choices));
    Some(card)
}
