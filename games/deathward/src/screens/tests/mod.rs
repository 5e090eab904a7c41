//! The screens, through keys and clicks.

mod flow;
mod known;
mod layers;
mod never_power;
mod no_leaks;
mod playing;
mod saves;

use super::{Screen, Screens};
use crate::kodex::Kodex;
use crate::rules::World;
use crate::rules::situation::seeds;
use crate::senses::Play;
use stairwell_scene::{Card, Game, Key, Opening, Outcome};

fn playing(world: World, kodex: Kodex) -> Screens {
    let mut screens = Screens::of(Play::of(world, kodex), 0.into());
    screens.skip_title();
    screens
}

fn blind(world: World) -> Screens {
    playing(world, Kodex::new(0))
}

impl Screens {
    /// Names as `pipe` takes them, between spaces. Gives the last outcome.
    fn keys(&mut self, names: &str) -> Outcome {
        names.split(' ').map(|name| self.key(name.parse().unwrap())).fold(Outcome::default(), |_, last| last)
    }

    fn key(&mut self, key: Key) -> Outcome {
        let binding = self.mode().bindings().find(|binding| binding.keys.contains(&key));
        binding.map(|binding| self.input(binding.input, false)).unwrap_or_default()
    }

    #[track_caller]
    fn choose(&mut self, label: &str) -> Outcome {
        let offers = self.scene().offers();
        let offer = offers.iter().find(|offer| offer.label.starts_with(label));
        self.input(offer.unwrap_or_else(|| panic!("{label} is not among {offers:?}")).input, false)
    }

    fn offers(&self, label: &str) -> bool {
        self.scene().offers().iter().any(|offer| offer.label.starts_with(label))
    }

    fn card_text(&self) -> String {
        text_of(&self.scene().card.unwrap())
    }

    fn reopened(&self) -> Self {
        Self::restore(&Opening::fresh(999.into()).with(&self.save())).unwrap()
    }
}

fn text_of(card: &Card) -> String {
    let choices = card
        .choices()
        .chain(card.tabs())
        .map(|choice| format!("{} {} {}", choice.label, choice.detail, choice.badge));
    [card.heading.to_string()]
        .into_iter()
        .chain(card.paragraphs().map(String::from))
        .chain(choices)
        .collect::<Vec<_>>()
        .join("\n")
}
