//! What the app shows: the base screen, with the top one's card over it.

use super::App;
use crate::screens::Play;
use crate::settings;
use stairwell_scene::{Board, Button, CellKind, Input, KnownFloor, Millis, Point, Scene, Surface, Viewport};
use std::cell::OnceCell;

/// Every game's animation has come to rest by then.
const LONGEST_ANIMATION: Millis = 10_000;

#[derive(Default)]
pub(super) struct ViewState {
    pub repaint_at: Option<Millis>,
    /// How far the painter's clock has been put forward to skip animations.
    skipped: Millis,
    /// Kept from one input to the next, so that moving the mouse builds no Scene.
    board: OnceCell<Option<Board>>,
}

impl ViewState {
    pub fn forget_board(&mut self) {
        self.board.take();
    }
}

impl App {
    pub fn scene(&self) -> Scene {
        let (top, has_overlay) = (self.stack.top(), self.stack.has_overlay());
        let mut scene = self.stack.base().scene(&self.shared.settings, has_overlay);
        scene.card = top.card().or(scene.card);
        scene.menu = (!has_overlay && !self.is_finished()).then(|| Button::new("Menu", Input::Menu));
        scene.escape_opens_menu = self.keys(top.keys()).on_escape().is_none();
        self.apply_settings(&mut scene);
        scene
    }

    /// Paints the board of a Scene that has one.
    pub fn paint(&mut self, to: &mut Surface, viewport: Viewport, now: Millis) {
        let (screen, view) = (self.stack.base_mut(), &mut self.view);
        let (host, settings) = (&self.shared.host, &self.shared.settings);
        let mut next = screen.paint(to, viewport, now + view.skipped);
        if next.is_some() && host.reduced_motion(settings) {
            view.skipped += LONGEST_ANIMATION;
            screen.paint(to, viewport, now + view.skipped);
            next = None;
        }
        view.repaint_at = next.map(|due| due - view.skipped);
        if host.high_contrast(settings) {
            settings::brighten(to);
        }
        if let Some(play) = self.stack.base_as_mut::<Play>() {
            play.paint_marks(to, settings);
        }
    }

    /// What is known of a cell of the board, for a tip beside the pointer.
    pub fn describe(&self, cell: Point) -> Option<String> {
        let game = self.stack.base().game()?;
        let board = self.view.board.get_or_init(|| game.scene().board).as_ref()?;
        board.get(cell).filter(|cell| cell.kind != CellKind::Unseen).map(|_| game.look(cell + board.origin))
    }

    /// The floor as the player knows it, while the hero is free to step.
    pub fn known(&self) -> Option<&KnownFloor> {
        self.stack.top_as::<Play>()?.floor()
    }
}
