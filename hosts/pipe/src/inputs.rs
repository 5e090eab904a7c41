//! The lines that mean something now.

use crate::command::{CHOOSE, EXPLORE, ONWARD, REST, SNAPSHOT, STAIRS};
use crate::play::Play;
use stairwell_app::{KeyPress, resolve};
use stairwell_scene::{Button, Game, Input, Key, Mode, Scene};
use std::borrow::Cow;

/// One key for each binding of a mode, kept until the mode changes.
#[derive(Default)]
pub struct KeyNames {
    mode: Option<&'static Mode>,
    names: Vec<String>,
}

impl KeyNames {
    fn of(&mut self, mode: &'static Mode) -> &[String] {
        if !self.mode.replace(mode).is_some_and(|last| std::ptr::eq(last, mode)) {
            // A program has no app around the game, and so no menu. It walks by words, not keys.
            let bindings =
                mode.bindings().filter(|binding| !matches!(binding.input, Input::Menu | Input::Assist(_)));
            let keys =
                bindings.filter_map(|it| it.keys.iter().find(|&&key| meaning(mode, key) == Some(it.input)));
            self.names = keys.map(Key::to_string).collect();
        }
        &self.names
    }
}

/// Keys, then choices, then commands. `scene` is the game's.
pub fn lines<'a>(play: &Play, scene: &Scene, key_names: &'a mut KeyNames) -> Vec<Cow<'a, str>> {
    let mut lines: Vec<Cow<str>> = key_names.of(play.game().mode()).iter().map(Into::into).collect();
    let offers = offers(play.game(), scene);
    for (index, offer) in offers.iter().enumerate() {
        let is_repeat = offers[..index].iter().any(|earlier| earlier.label == offer.label);
        let is_empty_slot =
            scene.slots.iter().any(|slot| slot.input == offer.input && slot.picture.is_none());
        if !is_repeat && !is_empty_slot {
            lines.push([CHOOSE, " ", &offer.label].concat().into());
        }
    }
    let floor = play.floor();
    let commands = [
        (EXPLORE, floor.is_some()),
        (STAIRS, floor.is_some_and(|floor| floor.stairs.is_some_and(|stairs| stairs != floor.hero))),
        (ONWARD, floor.is_some_and(|floor| floor.descent.is_some() || floor.leads_onward())),
        (REST, floor.is_some_and(|floor| floor.rest.is_ok())),
        (SNAPSHOT, !play.is_stored()),
    ];
    lines.extend(commands.into_iter().filter(|&(_, is_useful)| is_useful).map(|(line, _)| line.into()));
    lines
}

/// All that can be pressed now, on the screen or in the game's part of the menu.
pub fn offers(game: &dyn Game, scene: &Scene) -> Vec<Button> {
    let mut offers = scene.offers();
    offers.extend(game.extras());
    offers
}

pub fn meaning(mode: &Mode, key: Key) -> Option<Input> {
    resolve(mode, KeyPress { typed: Some(key.code), place: None, shift: key.shift })
}
