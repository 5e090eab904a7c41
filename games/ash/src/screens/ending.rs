//! The card that closes a run.

use super::run::Run;
use crate::art::Portrait;
use crate::text;
use stairwell_scene::{Block, Card, Menu, Millis, Tone};
use strum::VariantArray;

/// Long enough to see the fog lift.
const VICTORY_DELAY: Millis = 900;

#[derive(Clone, Copy, VariantArray)]
pub enum AfterRun {
    NewRun,
    OtherSurvivor,
}

impl AfterRun {
    fn label(self) -> &'static str {
        match self {
            Self::NewRun => "Begin a new run",
            Self::OtherSurvivor => "Choose another survivor",
        }
    }
}

/// None while the run goes on.
pub fn card(run: &Run, menu: Menu) -> Option<Card> {
    let view = Some(run.view()).filter(|view| view.is_over())?;
    let card = if view.has_won() {
        Card { delay: VICTORY_DELAY, ..Card::new("The ash stops falling") }
            .with(Block::Picture(Portrait::Of(view.hero().class).picture()))
            .text(text::epitaph(view))
            .text(text::wild::epilogue(view.hero().class))
    } else {
        Card::new(format!("You died on floor {}", view.floor()))
            .toned(Tone::Danger)
            .text(text::epitaph(view))
            .text("The run ends here, and the dungeon rebuilds itself.")
    };
    let choices =
        AfterRun::VARIANTS.iter().enumerate().map(|(row, choice)| Menu::choice(row, choice.label()));
    Some(Card { ends_run: true, ..card.note(format!("Seed: {}", run.seed())).with(menu.block(choices)) })
}
