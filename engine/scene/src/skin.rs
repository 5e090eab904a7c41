//! How a game looks in every host. Hosts draw one HUD, and style it from here alone.

use crate::Palette;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skin {
    pub palette: &'static Palette,
    pub typeface: Typeface,
    pub ornament: Ornament,
    /// Without one there is no board and no HUD, and the card is the whole page.
    pub play_area: Option<PlayArea>,
}

/// Of headings, labels, figures and the log. Small print is always sans serif.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typeface {
    Sans,
    Serif,
}

/// The edges of cards, panels and buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ornament {
    /// Round corners and soft shadows.
    Rounded,
    /// Square corners, double hairlines, and a rule under each heading.
    Engraved,
}

/// The place of the board and its HUD.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayArea {
    /// The board at its largest, in logical pixels; on a handheld, its screen in dots.
    pub width: u16,
    pub height: u16,
    pub frame: Frame,
    /// Where the HUD goes on a screen with room for either.
    pub dock: Dock,
    /// Where there are a mouse and keys, the visible monsters take the place of the pad,
    /// and its middle button joins the row.
    pub lists_monsters: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    /// The board fills whatever the HUD leaves, and the game shows as many tiles as fit.
    None,
    /// The board keeps its shape, inside a border.
    Border,
    /// A small device with the pad on its case. The game paints the stats, log and cards on the
    /// device's screen, and scales it by a whole number, and the HUD docks outside the case.
    Handheld,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dock {
    Beside,
    Below,
}

impl Skin {
    /// For a card that stands alone.
    pub const fn page(palette: &'static Palette) -> Self {
        Self { palette, typeface: Typeface::Sans, ornament: Ornament::Rounded, play_area: None }
    }

    pub fn frame(&self) -> Option<Frame> {
        self.play_area.map(|area| area.frame)
    }
}

impl PlayArea {
    /// Where the HUD goes on a screen of this size, in logical pixels at the normal text size.
    pub fn dock_in(&self, width: f32, height: f32) -> Dock {
        /// Less than this leaves no board above a HUD.
        const LEAST_HEIGHT_BELOW: f32 = 480.0;
        match self.dock {
            _ if width <= height => Dock::Below,
            _ if height < LEAST_HEIGHT_BELOW => Dock::Beside,
            dock => dock,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hud_takes_its_own_side_only_where_there_is_room_for_either() {
        for dock in [Dock::Beside, Dock::Below] {
            let area =
                PlayArea { width: 768, height: 512, frame: Frame::Border, dock, lists_monsters: false };
            assert_eq!(area.dock_in(1280.0, 800.0), dock);
            assert_eq!(area.dock_in(360.0, 640.0), Dock::Below);
            assert_eq!(area.dock_in(640.0, 360.0), Dock::Beside);
        }
    }
}
