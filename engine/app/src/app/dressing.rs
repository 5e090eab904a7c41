//! How the settings change a Scene.

use super::{App, Screen};
use crate::keys::KeyMap;
use crate::settings::{self, HIGH_CONTRAST};
use stairwell_scene::{Block, Card, Choice, Mode, Scene};

impl App {
    /// Applies the settings to a finished Scene.
    pub(super) fn dress(&self, scene: &mut Scene) {
        (scene.text_size, scene.high_contrast, scene.reduced_motion) =
            (self.settings.text_size, self.high_contrast(), self.reduced_motion());
        if scene.high_contrast {
            scene.palette = &HIGH_CONTRAST;
            scene.board.iter_mut().for_each(settings::sharpen);
        }
        if scene.reduced_motion {
            scene.lamp.iter_mut().for_each(|lamp| lamp.ebb = None);
            scene.card.iter_mut().chain(&mut scene.panels).for_each(hold_still);
        }
        if self.settings.keys != KeyMap::default() {
            self.name_live_keys(scene);
        }
    }

    /// Whether nothing should move by itself.
    pub(super) fn reduced_motion(&self) -> bool {
        self.settings.reduced_motion.unwrap_or(self.system.reduces_motion)
    }

    pub(super) fn high_contrast(&self) -> bool {
        self.settings.high_contrast.unwrap_or(self.system.wants_contrast)
    }

    /// Games name their default keys.
    fn name_live_keys(&self, scene: &mut Scene) {
        let Screen::Playing(session) = &self.screen else { return };
        let (game, mode) = (session.slot().title.info(), session.game().mode());
        let both = |mode| (self.settings.keys.in_game(game, mode), KeyMap::default().in_game(game, mode));

        let (live, defaults) = both(Mode::play(game.modes).unwrap_or(mode));
        scene.legend = live.reword(&scene.legend, &defaults).into();

        let (live, defaults) = both(mode);
        let cards = scene.card.iter_mut().filter(|_| self.dialog.is_none()).chain(&mut scene.panels);
        let choices = cards.flat_map(|card| &mut card.blocks).flat_map(choices_of).chain(&mut scene.slots);
        choices.for_each(|choice| choice.key = live.reword(&choice.key, &defaults).into());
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
