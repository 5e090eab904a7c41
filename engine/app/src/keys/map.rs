//! The live key map: the games' own keys and the app's, under a preset and the player's changes.
//!
//! Invariant: a fixed key stays with its action whatever is changed, and the app's own cards
//! heed no change at all, so no map can lock a player out of a menu.

use super::builtin::{ASSISTS, GO_THERE, HELP, TYPING, ZOOM};
use super::{Action, KeySet, Keyboard, Keys};
use stairwell_scene::{Binding, Dir, GameInfo, Input, Key, KeyCode, Mode};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct KeyMap {
    pub preset: Preset,
    pub changes: Vec<Change>,
    /// Learned from play, and never stored.
    pub keyboard: Keyboard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Preset {
    #[default]
    Wasd,
    Vi,
}

/// The player's own keys for one action of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub game: &'static str,
    pub action: &'static str,
    pub keys: Vec<Key>,
}

impl KeyMap {
    pub fn table(&self, set: KeySet) -> Keys {
        match set {
            KeySet::App(mode) => self.in_app(mode.bindings().chain([&HELP])),
            KeySet::Typing => self.in_app(TYPING.bindings()),
            KeySet::Game(game, mode) => self.in_game(game, mode),
            KeySet::Looking(game, mode) => self.looking(game, mode),
        }
    }

    pub(super) fn in_game(&self, game: &GameInfo, mode: &'static Mode) -> Keys {
        self.keyboard.rename(self.as_stored(game, mode))
    }

    /// Whether every letter does what the games' own texts say.
    pub fn has_default_letters(&self) -> bool {
        self.preset == Preset::default()
            && self.changes.is_empty()
            && !matches!(self.keyboard, Keyboard::Other(_))
    }

    /// As settings name them, whatever the keyboard.
    pub(super) fn as_stored(&self, game: &GameInfo, mode: &'static Mode) -> Keys {
        let own = mode.bindings().filter(|binding| binding.name != HELP.name);
        let zoom = ZOOM.iter().filter(|_| game.can_zoom);
        let assists = ASSISTS.iter().chain(zoom).filter(|_| mode.name == Mode::PLAY);
        let action = |binding| {
            let keys = match leader(mode, binding) {
                Some(leader) => self.following(game, binding, leader),
                None => self.keys(game, binding),
            };
            Action { binding, keys }
        };
        Keys { actions: own.chain(assists).chain([&HELP]).map(action).collect(), keyboard: Keyboard::Us }
    }

    /// The cursor moves as the hero does.
    fn looking(&self, game: &GameInfo, mode: &'static Mode) -> Keys {
        let mut keys = self.in_game(game, mode);
        keys.actions.retain(|action| matches!(action.binding.input, Input::Step(_) | Input::Assist(_)));
        let free = GO_THERE.keys.iter().copied().filter(|&key| keys.action_on(key).is_none()).collect();
        keys.actions.push(Action { binding: &GO_THERE, keys: free });
        keys
    }

    /// On the app's own screens.
    fn in_app(&self, bindings: impl Iterator<Item = &'static Binding>) -> Keys {
        let actions = bindings.map(|binding| Action { binding, keys: self.preset.keys(binding) }).collect();
        self.keyboard.rename(Keys { actions, keyboard: Keyboard::Us })
    }

    fn keys(&self, game: &GameInfo, binding: &Binding) -> Vec<Key> {
        let change = self.changes.iter().find(|it| it.game == game.id && it.action == binding.name);
        let Some(Change { keys, .. }) = change else { return self.default_keys(game, binding) };
        let fixed = binding.keys.iter().filter(|key| is_fixed(**key) && !keys.contains(key));
        keys.iter().chain(fixed).copied().collect()
    }

    fn default_keys(&self, game: &GameInfo, binding: &Binding) -> Vec<Key> {
        let mut keys = self.preset.keys(binding);
        if binding.gives_way {
            keys.retain(|key| !self.changes.iter().any(|it| it.game == game.id && it.keys.contains(key)));
        }
        keys
    }

    fn following(&self, game: &GameInfo, binding: &Binding, leader: &Binding) -> Vec<Key> {
        match self.keys(game, leader) {
            keys if keys == leader.keys => binding.keys.to_vec(),
            keys => keys.into_iter().map(|key| key.with_shift(true)).collect(),
        }
    }
}

/// A binding that is another with Shift, as a leap is a step, goes wherever that one goes.
pub(super) fn leader(mode: &Mode, binding: &Binding) -> Option<&'static Binding> {
    let unshifted = binding.keys.first().filter(|key| key.shift)?.with_shift(false);
    mode.bindings().find(|other| other.keys.first() == Some(&unshifted))
}

/// The arrows, the numpad under all its names, Enter, Escape and `?`.
pub(super) fn is_fixed(key: Key) -> bool {
    use KeyCode::{Backspace, Char, Delete, Space, Tab};
    key == Key::HELP || !matches!(key.code, Char(_) | Space | Tab | Backspace | Delete)
}

impl Preset {
    fn keys(self, binding: &Binding) -> Vec<Key> {
        let moved = |&key: &Key| match (self, binding.input, key.code) {
            (Self::Vi, Input::Step(way), KeyCode::Char(_)) => Key::char(vi_letter(way)),
            (Self::Vi, _, KeyCode::Char(letter)) if Dir::ALL.map(vi_letter).contains(&letter) => {
                binding.spare.unwrap_or(key)
            }
            _ => key,
        };
        binding.keys.iter().map(moved).collect()
    }
}

fn vi_letter(way: Dir) -> char {
    match way {
        Dir::Left => 'h',
        Dir::Down => 'j',
        Dir::Up => 'k',
        Dir::Right => 'l',
        Dir::UpLeft => 'y',
        Dir::UpRight => 'u',
        Dir::DownLeft => 'b',
        Dir::DownRight => 'n',
    }
}
