//! Finds room for the Scene's panels, clear of a player who is in the middle of the board.

use super::{CORNERS, Overlays};
use crate::view::{INSET, View, card, widgets::region};
use eframe::egui::{Rect, Ui, Vec2, vec2};

const WIDTHS: (f32, f32) = (220.0, 380.0);
/// Stands for the side of a cell where there is no player.
const USUAL_CELL: f32 = 32.0;

impl Overlays {
    /// Each takes a corner of the board. The first that cannot be shown whole in one lies over the HUD instead.
    pub fn panels(&mut self, ui: &mut Ui, view: &mut View) {
        let (most, mut hud) = (self.corner_size(view), self.hud);
        for (index, panel) in view.scene.panels.iter().enumerate() {
            let name = format!("panel {index}");
            let least_height = |width| card::least_panel_height(ui, view.theme, panel, width);
            if let Some(hud) = hud.take_if(|_| least_height(most.x) > most.y) {
                let room = self.room_over(hud, least_height(hud.width().min(WIDTHS.1) - INSET));
                let ui = &mut region(ui, &name, room);
                card::panel(ui, view, panel);
                self.placed.push(ui.min_rect());
            } else {
                self.place(ui, &name, &CORNERS, |ui| {
                    ui.set_max_size(most);
                    card::panel(ui, view, panel);
                });
            }
        }
    }

    /// Under half as wide as the area or else under half as high, so that one corner is clear of the player.
    fn corner_size(&self, view: &View) -> Vec2 {
        let (whole, cell) = (self.area.size(), self.cell_side());
        let half = whole / 2.0 - Vec2::splat(cell / 2.0 + INSET);
        let menu = view.menu_rect.intersect(self.area).size().max(Vec2::ZERO);
        if half.x < WIDTHS.0 {
            return vec2((whole.x - menu.x - INSET).min(WIDTHS.1), half.y.max(0.0));
        }
        // The player's neighbours stay in view too, if they can.
        vec2((half.x - cell).clamp(WIDTHS.0, WIDTHS.1), whole.y)
    }

    /// A HUD below the board is covered from its top, which spares its buttons for as long as can be.
    fn room_over(&self, hud: Rect, height: f32) -> Rect {
        let mut room = hud.shrink(INSET / 2.0);
        if hud.top() >= self.area.bottom() {
            let player = self.focus.iter().map(Rect::bottom).fold(self.area.center().y, f32::max);
            let wanted = (player + self.cell_side()).min(room.bottom() - height).max(player + INSET / 2.0);
            room.min.y = wanted.min(room.top()).round();
        }
        room.with_min_x(room.left().max(room.right() - WIDTHS.1))
    }

    fn cell_side(&self) -> f32 {
        self.focus.first().filter(|_| self.hud.is_some()).map_or(USUAL_CELL, Rect::width)
    }
}
