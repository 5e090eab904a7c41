//! What the app shows: the open screen, with all that it lays over it.

use super::{App, Screen};
use crate::auto_mover::Marks;
use crate::{Session, picker, settings};
use stairwell_scene::{
    AssistCommand, Button, CellKind, Controls, Input, KnownFloor, Layout, Millis, Point, Scene, Surface,
    Text, Viewport,
};

/// Every game's animation has come to rest by then.
const LONGEST_ANIMATION: Millis = 10_000;

fn save_label(session: &Session) -> Option<Text> {
    let seed = session.chosen_seed()?;
    let label = seed.daily_date().map_or_else(|| format!("Seed {seed}"), |date| format!("Daily {date}"));
    Some(label.into())
}

impl App {
    pub fn scene(&self) -> Scene {
        let mut scene = match &self.screen {
            Screen::Picker(picker) => Scene { card: Some(picker.games.card()), ..picker::page() },
            Screen::Playing(session) => {
                let (warning, save_label) = (session.warning().map(Into::into), save_label(session));
                self.guided(Scene { warning, save_label, ..session.game().scene() })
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
    pub fn paint(&mut self, to: &mut Surface, room: Viewport, now: Millis) {
        let mut next = self.paint_screen(to, room, now);
        if next.is_some() && self.reduced_motion() {
            self.skipped += LONGEST_ANIMATION;
            self.paint_screen(to, room, now);
            next = None;
        }
        self.repaint_at = next.map(|due| due - self.skipped);
        if self.high_contrast() {
            settings::brighten(to);
        }
        if let Screen::Playing(session) = &self.screen {
            self.marks().mark_pixels(to, session.slot().title.info().palette);
        }
    }

    /// What is known of a cell of the board, for a tip beside the pointer.
    pub fn describe(&self, cell: Point) -> Option<String> {
        let game = self.game()?;
        let board = game.scene().board?;
        board.get(cell).filter(|cell| cell.kind != CellKind::Unseen).map(|_| game.look(cell + board.origin))
    }

    /// The floor as the player knows it, while the hero is free to step.
    pub fn known(&self) -> Option<&KnownFloor> {
        self.auto_mover.floor().filter(|_| self.dialog.is_none())
    }

    fn paint_screen(&mut self, to: &mut Surface, room: Viewport, now: Millis) -> Option<Millis> {
        match &mut self.screen {
            Screen::Playing(session) => session.paint(to, room, now + self.skipped),
            Screen::Watching(viewer) => viewer.paint(to, room, now + self.skipped),
            _ => None,
        }
    }

    fn marks(&self) -> Marks {
        self.auto_mover.marks(self.settings.warns_of_low_health)
    }

    fn guided(&self, mut scene: Scene) -> Scene {
        let marks = self.marks();
        if let Some(board) = &mut scene.board {
            marks.mark_cells(board, scene.skin.palette);
        }
        scene.notice = self.auto_mover.notice.clone().or_else(|| self.welcome());
        scene.alarm = marks.is_alarmed.then_some("Low health!".into());
        // A panel beside the board is kept as its game designed it, and has the comforts only in the menu.
        if !matches!(scene.layout(), Layout::Beside { .. })
            && let Some(Controls::Row(buttons)) = scene.controls.last_mut()
        {
            buttons.push(match self.auto_mover.suggests_stairs() {
                true => Button::new("Stairs", Input::Assist(AssistCommand::Stairs)),
                false => Button::new(AssistCommand::Explore.label(), Input::Assist(AssistCommand::Explore)),
            });
        }
        scene
    }
}
