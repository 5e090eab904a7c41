//! How the settings change a finished Scene.

use super::App;
use crate::keys::KeySet;
use crate::settings::{self, HIGH_CONTRAST};
use stairwell_scene::{Block, Card, Choice, Mode, Scene};

impl App {
    pub(super) fn apply_settings(&self, scene: &mut Scene) {
        let (host, settings) = (&self.shared.host, &self.shared.settings);
        scene.text_size = settings.text_size;
        scene.high_contrast = host.high_contrast(settings);
        scene.reduced_motion = host.reduced_motion(settings);
        if scene.high_contrast {
            scene.skin.palette = &HIGH_CONTRAST;
            scene.board.iter_mut().for_each(settings::sharpen);
        }
        if scene.reduced_motion {
            scene.lamp.iter_mut().for_each(|lamp| lamp.ebb = None);
            scene.card.iter_mut().chain(&mut scene.panels).for_each(remove_motion);
        }
        self.name_keys(scene);
    }

    /// Games give inputs, and only the app knows which keys the player has for them.
    fn name_keys(&self, scene: &mut Scene) {
        let set = self.stack.base().keys().without_looking();
        let keys = self.keys(set);
        // A legend may go on naming the keys of play while a game's card is open.
        let in_play =
            || set.game().and_then(|game| Some(self.keys(KeySet::Game(game, Mode::play(game.modes)?))));
        for hint in &mut scene.legend.hints {
            let caps = keys.caps_for(hint.inputs).or_else(|| in_play()?.caps_for(hint.inputs));
            hint.keys = caps.unwrap_or_default().into();
        }
        let blocks = scene.card.iter_mut().chain(&mut scene.panels).flat_map(|card| &mut card.blocks);
        for choice in blocks.flat_map(choices_of).chain(&mut scene.slots) {
            if let Some(shortcut) = choice.shortcut {
                choice.key = keys.cap_for(shortcut).into();
            }
        }
    }
}

fn remove_motion(card: &mut Card) {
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
