//! What the app says to a host that listens.

use super::{App, Screen};
use stairwell_scene::Scene;

impl App {
    /// The sentences that tell what has changed since the last call, for a screen reader.
    pub fn take_speech(&mut self) -> Vec<String> {
        self.take_speech_of(&self.scene())
    }

    /// As [`App::take_speech`], less what a screen reader says as a page's focus moves through a card.
    /// `scene` is the one on show.
    pub fn take_speech_beside_focus(&mut self, scene: &Scene) -> Vec<String> {
        self.narrator.get_or_insert_default().has_focus = true;
        self.take_speech_of(scene)
    }

    /// Has the next speech read the open card or panels again, to the end.
    pub fn recite(&mut self) {
        let scene = self.scene();
        self.narrator.get_or_insert_default().recite(&scene);
    }

    /// Keeps up with the log between two steps of an errand.
    pub(super) fn narrate(&mut self) {
        let Some(mut narrator) = self.narrator.take() else { return };
        narrator.follow_log(&self.scene(), self.game());
        self.narrator = Some(narrator);
    }

    fn take_speech_of(&mut self, scene: &Scene) -> Vec<String> {
        let mut narrator = self.narrator.take().unwrap_or_default();
        // A replay's notice counts the turns, which is worth hearing only while it is paused.
        let is_counting = match &self.screen {
            Screen::Watching(viewer) => viewer.wake_at().is_some() || scene.card.is_some(),
            _ => false,
        };
        narrator.follow_log(scene, self.game());
        // The rest can wait until an errand ends.
        if !self.auto_mover.is_busy() {
            let notice = scene.notice.as_ref().filter(|_| !is_counting);
            let sighted = self.sighted.take();
            let look = |at| self.game().map(|game| game.look(at)).unwrap_or_default();
            narrator.follow(scene, Some(&self.auto_mover), sighted, notice, &look);
        }
        self.narrator.insert(narrator).take()
    }
}
