//! What the app shows: the base screen, with the top one's card over it.

use super::App;
use crate::screens::Play;
use crate::settings;
use crate::stack::Transition;
use stairwell_scene::{
    Board, Button, CellKind, Framing, Input, KnownFloor, Millis, Minimap, Point, Scene, Surface, Viewport,
};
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
        Scene { minimap: self.minimap(), ..self.scene_without_minimap() }
    }

    /// For the app's own use, which is not worth the cost of a map.
    pub(super) fn scene_without_minimap(&self) -> Scene {
        let (top, has_overlay) = (self.stack.top(), self.stack.has_overlay());
        let mut scene = self.stack.base().scene(&self.shared.settings, has_overlay);
        scene.card = top.card().or(scene.card);
        scene.menu = (!has_overlay && !self.is_finished()).then(|| Button::new("Menu", Input::Menu));
        scene.escape_opens_menu = self.keys(top.keys()).on_escape().is_none();
        self.apply_settings(&mut scene);
        scene
    }

    fn minimap(&self) -> Option<Minimap> {
        let mut minimap =
            self.stack.base().game().filter(|_| !self.shared.settings.bare_handheld)?.minimap()?;
        self.stack.base_as::<Play>().into_iter().for_each(|play| play.mark_minimap(&mut minimap));
        Some(minimap)
    }

    /// Paints the board of a Scene that has one.
    pub fn paint(&mut self, to: &mut Surface, viewport: Viewport, now: Millis) {
        self.shared.host.has_pixels = true;
        let focus = self.stack.base_as::<Play>().and_then(Play::look_cursor);
        let viewport =
            Viewport { framing: Framing { zoom: self.shared.settings.map_zoom, focus }, ..viewport };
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
        match self.stack.base_as::<Play>() {
            Some(play) => play.paint_marks(to, settings),
            // A replay's menus are not the viewer's to answer.
            None => to.targets.clear(),
        }
    }

    /// What is known of a cell of the board, for a tip beside the pointer.
    pub fn describe(&self, cell: Point) -> Option<String> {
        let game = self.stack.base().game()?;
        let board = self.view.board.get_or_init(|| game.scene().board).as_ref()?;
        let at = Point::new(cell.x.checked_add(board.origin.x)?, cell.y.checked_add(board.origin.y)?);
        let is_known = match board.get(cell) {
            Some(cell) => cell.kind != CellKind::Unseen,
            // Zoomed out, pixels show tiles that the Board has no cells for.
            None => self.can_zoom() && self.known().is_none_or(|floor| floor.is_known(at)),
        };
        let words = is_known.then(|| game.look(at))?;
        Some(self.stack.base_as::<Play>().into_iter().fold(words, |words, play| play.with_ghost(words, cell)))
    }

    /// Says whether there was a board to zoom, with no menu over it.
    pub(super) fn zoom(&mut self, steps: i8) -> bool {
        let is_zoomed = self.can_zoom() && !self.stack.has_overlay() && self.scene().board.is_some();
        if is_zoomed {
            self.update(|screen, cx| {
                screen.zoom(steps, cx);
                Transition::Stay
            });
        }
        is_zoomed
    }

    fn can_zoom(&self) -> bool {
        self.shared.host.has_pixels && self.stack.base().can_zoom()
    }

    /// The floor as the player knows it, while the hero is free to step.
    pub fn known(&self) -> Option<&KnownFloor> {
        self.stack.top_as::<Play>()?.floor()
    }
}
