//! How the settings change a Scene.

use super::{App, Screen};

use crate::settings::{self, HIGH_CONTRAST};
use stairwell_scene::{Block, Card, Choice, Mode, Scene};

impl App {
    /// Applies the settings to a finished Scene.
    pub(super) fn dress(&self, scene: &mut Scene) {
        (scene.text_size, scene.high_contrast, scene.reduced_motion) =
            (self.settings.text_size, self.high_contrast(), self.reduced_motion());
        if scene.high_contrast {
            scene.skin.palette = &HIGH_CONTRAST;
            scene.board.iter_mut().for_each(settings::sharpen);
        }
        if scene.reduced_motion {
            scene.lamp.iter_mut().for_each(|lamp| lamp.ebb = None);
            scene.card.iter_mut().chain(&mut scene.panels).for_each(hold_still);
        }
        self.name_keys(scene);
    }

    /// Whether nothing should move by itself.
    pub(super) fn reduced_motion(&self) -> bool {
        self.settings.reduced_motion.unwrap_or(self.system.reduces_motion)
    }

    pub(super) fn high_contrast(&self) -> bool {
        self.settings.high_contrast.unwrap_or(self.system.wants_contrast)
    }

    /// Games give inputs, and only the app knows which keys the player has for them.
    fn name_keys(&self, scene: &mut Scene) {
        let keys = match &self.screen {
            Screen::Playing(session) => {
                self.settings.keys.in_game(session.slot().title.info(), session.game().mode())
            }
            Screen::Watching(_) => self.settings.keys.in_app(&crate::replay::Viewer::KEYS, false),
            _ => return,
        };
        let in_play = match &self.screen {
            Screen::Playing(session) => {
                let game = session.slot().title.info();
                Mode::play(game.modes).map(|mode| self.settings.keys.in_game(game, mode))
            }
            _ => None,
        };
        for hint in &mut scene.legend.hints {
            let named = in_play.as_ref().and_then(|keys| keys.caps_for(hint.inputs));
            hint.keys = named.or_else(|| keys.caps_for(hint.inputs)).unwrap_or_default().into();
        }
        let cards = scene.card.iter_mut().chain(&mut scene.panels);
        for choice in cards.flat_map(|card| &mut card.blocks).flat_map(choices_of).chain(&mut scene.slots) {
            if let Some(shortcut) = choice.shortcut {
                choice.key = keys.cap_for(shortcut).into();
            }
        }
    }
}

fn hold_still(card: &mut Card) {
    card.delay = 0;
    for block in &mut card.blocks {
        if let Block::Typed(text, tone) = block {
            *block = Block::Text(std::mem::take(text), *tone);
        }
    }
}

fn choices_of(block: &mut Block) -> &mut [Choice] {
    match block {
        Block::Choices(choices) | Block::Tabs(choices) => choices,
        _ => &mut [],
    }
}
