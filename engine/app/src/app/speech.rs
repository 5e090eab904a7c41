//! Speech for screen readers.

use super::App;
use crate::screens::replay::Viewer;
use crate::screens::{Play, Progress};
use crate::stack::Screen;
use stairwell_scene::Scene;

impl App {
    /// The sentences that tell what has changed since the last call, for a screen reader.
    pub fn take_speech(&mut self) -> Vec<String> {
        self.take_speech_of(&self.scene_without_minimap())
    }

    /// As [`App::take_speech`], less what a screen reader says as a page's focus moves through a card.
    /// `scene` is the one on show.
    pub fn take_speech_beside_focus(&mut self, scene: &Scene) -> Vec<String> {
        self.shared.output.narrator.get_or_insert_default().has_focus = true;
        self.take_speech_of(scene)
    }

    /// Has the next speech read the open card or panels again, to the end.
    pub fn recite(&mut self) {
        let scene = self.scene_without_minimap();
        self.shared.output.narrator.get_or_insert_default().recite(&scene);
    }

    fn take_speech_of(&mut self, scene: &Scene) -> Vec<String> {
        let is_auto_moving = self.is_auto_moving();
        let narrator = self.shared.output.narrator.get_or_insert_default();
        narrator.follow_screen(self.stack.base_index());
        narrator.follow_log(scene, self.stack.base().game());
        // The rest can wait until auto-move, or a long jump, ends.
        if !is_auto_moving && !self.stack.top_as::<Progress>().is_some_and(|progress| progress.is_counting) {
            // A replay's notice counts the turns, which is worth hearing only while it is paused.
            let is_counting = self.stack.top_as::<Viewer>().is_some_and(|viewer| viewer.wake_at().is_some());
            let notice = scene.notice.as_ref().filter(|_| !is_counting);
            let news = self.stack.base_as_mut::<Play>().and_then(|play| play.news.take());
            let auto_mover = self.stack.base_as::<Play>().map(Play::auto_mover);
            let look = |at| self.stack.base().game().map(|game| game.look(at)).unwrap_or_default();
            narrator.follow(scene, auto_mover, news, notice, &look);
        }
        narrator.take()
    }
}
