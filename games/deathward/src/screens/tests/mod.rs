//! The screens, through keys and clicks.

mod attacking;
mod banner;
mod caution;
mod comparing;
mod entrance;
mod exploring;
mod flow;
mod forecast;
mod hud;
mod inquest;
mod known;
mod kodex;
mod log;
mod never_power;
mod no_leaks;
mod playing;
mod revisions;
mod saves;
mod second_life;
mod shortcuts;
mod sight_and_sound;
mod wild;

use super::{Screen, Screens};
use crate::content::Ruleset;
use crate::content::{FLOORS, Gear, MonsterKind};
use crate::kodex::Kodex;
use crate::perception::Play;
use stairwell_deathward_rules::situation::seeds;
use stairwell_deathward_rules::{Action, Cheat, Dungeon, World};
use stairwell_scene::{Card, Dir, Game, Input, Key, Outcome, StartOptions};

fn playing(world: World, kodex: Kodex) -> Screens {
    let mut screens = Screens::of(Play::from_world(world, kodex), 0.into());
    screens.skip_title();
    screens
}

fn blind(world: World) -> Screens {
    playing(world, Kodex::new(0))
}

/// On the last floor, with the Warden alone and to the right, one blow from death.
fn facing_the_warden() -> World {
    let mut world = World::begin(Dungeon::new(1, Ruleset::Classic), None).wearing(Gear::Rapier);
    (1..FLOORS).for_each(|_| _ = world.play(Action::Cheat(Cheat::Descend)));
    let beside = world.hero().at + Dir::Right;
    world
        .with_level(|level| level.monsters.retain(|monster| monster.kind == MonsterKind::Warden))
        .with_monsters(|warden| (warden.at, warden.hp) = (beside, 1))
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

    /// Newest first.
    fn messages(&self) -> Vec<String> {
        self.log.lines().map(|line| line.text.into()).collect()
    }

    /// The hidden state, which the game itself can reach only as bytes.
    fn world(&self) -> World {
        let (dungeon, run, _) = self.play.saved();
        let (dungeon, run) = minicbor::decode(&minicbor::to_vec((dungeon, run)).unwrap()).unwrap();
        World::resume(dungeon, run).unwrap()
    }

    fn reopened(&self) -> Self {
        Self::restore(&StartOptions::fresh(999.into()).with(&self.save())).unwrap()
    }
}

/// The input of the wizard's command with this label.
fn wizard_command(label: &str) -> Input {
    super::wizard::buttons().find(|button| button.label.contains(label)).unwrap().input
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
