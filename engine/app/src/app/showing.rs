//! What the app shows and says: the open screen, with all that it lays over it.

use super::{App, Screen};
use crate::guide::Marks;
use crate::{picker, settings};
use stairwell_scene::{
    Button, Comfort, Controls, Input, KnownFloor, Layout, Millis, Point, Room, Scene, Surface,
};

/// Every game's animation has come to rest by then.
const LONGEST_ANIMATION: Millis = 10_000;

impl App {
    pub fn scene(&self) -> Scene {
        let mut scene = match &self.screen {
            Screen::Picker(picker) => Scene { card: Some(picker.games.card()), ..picker::page() },
            Screen::Playing(session) => {
                self.guided(Scene { warning: session.warning().map(Into::into), ..session.game().scene() })
            }
            Screen::Watching(viewer) if self.dialog.is_some() => Scene { notice: None, ..viewer.scene() },
            Screen::Watching(viewer) => viewer.scene(),
            Screen::Claiming(_) | Screen::Finished => picker::page(),
        };
        if let Some(dialog) = &self.dialog {
            scene.card = Some(dialog.card());
        }
        scene.menu = self.has_menu().then(|| Button::new("Menu", Input::Menu));
        scene.escape_opens_menu = self.escape_opens_menu();
        self.dress(&mut scene);
        scene
    }

    /// Paints the board of a Scene that has one.
    pub fn paint(&mut self, to: &mut Surface, room: Room, now: Millis) {
        let mut next = self.paint_screen(to, room, now);
        if next.is_some() && self.is_still() {
            self.skipped += LONGEST_ANIMATION;
            self.paint_screen(to, room, now);
            next = None;
        }
        self.repaint_at = next.map(|due| due - self.skipped);
        if self.is_stark() {
            settings::brighten(to);
        }
        if let Screen::Playing(session) = &self.screen {
            self.marks().mark_pixels(to, session.slot().title.about().palette);
        }
    }

    /// What is known of a cell of the board, for a tip beside the pointer.
    pub fn describe(&self, cell: Point) -> Option<String> {
        Some(self.game()?.look(cell + self.guide.floor()?.origin))
    }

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

    /// The floor as the player knows it, while the hero is free to step.
    pub fn known(&self) -> Option<&KnownFloor> {
        self.guide.floor().filter(|_| self.dialog.is_none())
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
        let is_counting = matches!(&self.screen, Screen::Watching(viewer) if viewer.wake_at().is_some() || scene.card.is_some());
        narrator.follow_log(scene, self.game());
        // The rest can wait until an errand ends.
        if !self.guide.is_busy() {
            let notice = scene.notice.as_ref().filter(|_| !is_counting);
            narrator.follow(scene, self.guide.floor(), self.sighted.take(), notice);
        }
        self.narrator.insert(narrator).take()
    }

    fn paint_screen(&mut self, to: &mut Surface, room: Room, now: Millis) -> Option<Millis> {
        match &mut self.screen {
            Screen::Playing(session) => session.paint(to, room, now + self.skipped),
            Screen::Watching(viewer) => viewer.paint(to, room, now + self.skipped),
            _ => None,
        }
    }

    fn marks(&self) -> Marks {
        self.guide.marks(self.settings.warns_of_low_health)
    }

    fn guided(&self, mut scene: Scene) -> Scene {
        let marks = self.marks();
        if let Some(board) = &mut scene.board {
            marks.mark_cells(board, scene.palette);
        }
        scene.notice = self.guide.notice.clone();
        scene.alarm = marks.is_alarmed.then_some("Low health!".into());
        // A panel beside the board is kept as its game designed it, and has the comforts only in the menu.
        if !matches!(scene.layout, Layout::Beside { .. })
            && let Some(Controls::Row(buttons)) = scene.controls.last_mut()
        {
            buttons.push(Button::new(Comfort::Explore.label(), Input::Comfort(Comfort::Explore)));
        }
        scene
    }
}
