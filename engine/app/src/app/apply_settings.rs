//! How the settings and the device change a finished Scene.

use super::App;
use crate::keys::KeySet;
use crate::screens::Play;
use crate::settings::{self, HIGH_CONTRAST};
use stairwell_scene::{Block, Card, Choice, Legend, Mode, Scene, Text};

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
        if scene.notice.is_none() {
            scene.notice = self.stack.top_as::<Play>().and_then(|play| play.welcome(settings, host));
        }
        if host.names_keys() { self.name_keys(scene) } else { remove_keys(scene) }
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
        // A command may have given its key away.
        scene.legend.hints.retain(|hint| !hint.keys.is_empty() || !hint.fixed_keys.is_empty());
        for choice in all_choices(scene) {
            if let Some(shortcut) = choice.shortcut {
                choice.key = keys.cap_for(shortcut).into();
            }
        }
    }
}

fn remove_keys(scene: &mut Scene) {
    scene.legend = Legend::default();
    all_choices(scene).for_each(|choice| choice.key = Text::default());
}

fn remove_motion(card: &mut Card) {
    card.delay = 0;
    for block in &mut card.blocks {
        if let Block::Typed(text, tone) = block {
            *block = Block::Text(std::mem::take(text), *tone);
        }
    }
}

fn all_choices(scene: &mut Scene) -> impl Iterator<Item = &mut Choice> {
    let blocks = scene.card.iter_mut().chain(&mut scene.panels).flat_map(|card| &mut card.blocks);
    blocks.flat_map(choices_of).chain(&mut scene.slots)
}

fn choices_of(block: &mut Block) -> &mut [Choice] {
    match block {
        Block::Choices(choices) | Block::Tabs(choices) => choices,
        _ => &mut [],
    }
}
