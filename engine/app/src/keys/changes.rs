//! Changing the key map without leaving two actions on one key.

use super::map::{is_fixed, leader};
use super::{Action, Change, KeyMap, Keyboard};
use crate::KeyPress;
use stairwell_scene::{Binding, GameInfo, Input, Key, KeyCode, Mode};

/// Two actions that one key would ask for on the same screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clash {
    pub key: Key,
    /// Where either only follows another, as a leap does a step, this is the one that it follows.
    pub actions: [&'static Binding; 2],
}

impl Clash {
    pub fn other_than(&self, name: &str) -> &'static Binding {
        self.actions[usize::from(self.actions[0].name == name)]
    }
}

/// Whether `key` means the same everywhere, so that it cannot be given to this action.
pub(crate) fn is_reserved(key: Key, binding: &Binding) -> bool {
    use KeyCode::{Down, Enter, Escape, Left, Right, Up};
    (key.code == Key::HELP.code || matches!(key.code, Up | Right | Down | Left | Enter | Escape))
        && !binding.keys.contains(&key)
}

impl KeyMap {
    /// Each action of a game whose keys can be changed, once, with those of play first.
    pub fn actions(&self, game: &GameInfo) -> Vec<Action> {
        let (play, others) = (Mode::play(game.modes), game.modes.iter().copied());
        let mut all: Vec<Action> = Vec::new();
        for mode in play.into_iter().chain(others) {
            for action in self.in_game(game, mode).actions {
                let is_new = all.iter().all(|known| known.binding.name != action.binding.name);
                if is_new && leader(mode, action.binding).is_none() {
                    all.push(action);
                }
            }
        }
        all
    }

    /// With no keys, the action has its preset's again.
    pub fn change(&mut self, change: Change) {
        self.changes.retain(|old| (old.game, old.action) != (change.game, change.action));
        if !change.keys.is_empty() {
            self.changes.push(change);
        }
    }

    pub fn with(&self, changes: &[Change]) -> Self {
        let mut map = self.clone();
        changes.iter().cloned().for_each(|change| map.change(change));
        map
    }

    pub fn clash(&self, game: &GameInfo) -> Option<Clash> {
        game.modes.iter().find_map(|mode| {
            let keys = self.as_stored(game, mode);
            keys.actions.iter().find_map(|action| {
                action.keys.iter().find_map(|&key| {
                    let first = keys.action_on(key).filter(|it| it.binding.name != action.binding.name)?;
                    let actions = [first.binding, action.binding].map(|it| leader(mode, it).unwrap_or(it));
                    Some(Clash { key, actions })
                })
            })
        })
    }

    /// On other layouts than US, the step in whose place `press` is, on any screen that has `binding`.
    pub fn step_under(
        &self,
        game: &GameInfo,
        binding: &Binding,
        press: KeyPress,
    ) -> Option<&'static Binding> {
        let place = press.place.filter(|_| press.place != press.typed)?;
        game.modes.iter().find_map(|mode| {
            let keys = self.as_stored(game, mode);
            keys.actions.iter().find(|action| action.binding.name == binding.name)?;
            let other = keys.action_on(Key::new(place))?.binding;
            (matches!(other.input, Input::Step(_)) && other.name != binding.name).then_some(other)
        })
    }

    /// Gives `key` to `taker`, and its old key to the action that has `key` now, if that settles it.
    pub fn swap(&self, game: &GameInfo, taker: &Action, key: Key, giver: &str) -> Option<[Change; 2]> {
        let actions = Self { keyboard: Keyboard::Us, ..self.clone() }.actions(game);
        let stored = |name| actions.iter().find(|action| action.binding.name == name);
        let old = stored(taker.binding.name)?.main_key().filter(|&old| !is_fixed(old))?;
        let giver = stored(giver)?;
        let kept = giver.keys.iter().filter(|&&own| !is_fixed(own));
        let change = |action: &Action, keys| Change { game: game.id, action: action.binding.name, keys };
        let changes = [
            change(taker, vec![key]),
            change(giver, kept.map(|&own| if own == key { old } else { own }).collect()),
        ];
        self.with(&changes).clash(game).is_none().then_some(changes)
    }
}

/// The key to store when `press` is made for `binding`: a place for a step, and else what it types.
pub(crate) fn key_pressed(press: KeyPress, binding: &Binding) -> Option<Key> {
    let is_step = matches!(binding.input, Input::Step(_));
    let code = press.place.filter(|_| is_step).or(press.typed)?;
    let is_symbol = matches!(code, KeyCode::Char(character) if !character.is_alphanumeric());
    Some(Key { code, shift: press.shift && !is_symbol && !is_step })
}
