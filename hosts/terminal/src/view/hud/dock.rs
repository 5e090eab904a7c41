//! Where the board and the HUD's panels go.

use super::panel::Panel;
use crate::view::{board::BoardStyle, centred, without_top};
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect, Size,
};
use stairwell_scene::{Dock, Frame, PlayArea, Scene};

const SIDEBAR_WIDTHS: (u16, u16) = (32, 62);
/// A sidebar is this tall where there is room, however short the board.
const SIDEBAR_ROWS: u16 = 32;
/// Cells are square only if that leaves a sidebar this many characters.
const SIDEBAR_AREA: u32 = 40 * 24;
const STRIP: Size = Size::new(120, 16);
/// With fewer rows than these, a strip is cramped.
const LEAST_PREFERRED_STRIP: u16 = 6;
const LEAST_OTHER_STRIP: u16 = 10;
/// A board no larger than this, such as a handheld's, has its stats beside it and the rest below.
const SMALL_BOARD: Size = Size::new(26, 12);
const LEAST_STATUS_ROWS: u16 = 8;
/// A narrower board could not carry the words that lie over it.
const LEAST_BOARD_COLUMNS: u16 = 22;
/// The whole HUD round a small board or a painted card.
pub const COMPACT: Size = Size::new(84, 28);

pub struct Placement {
    pub whole: Rect,
    /// With its frame.
    pub board: Rect,
    pub style: BoardStyle,
    pub panels: Vec<(Panel, Rect)>,
    /// The board is too small to carry the notice and the effects, so the log does.
    pub is_compact: bool,
}

/// The HUD leaves its preferred side only if the other shows the whole board, in cells as wide, and this one cannot.
pub fn place(scene: &Scene, play_area: PlayArea, least_strip_rows: u16, area: Rect) -> Placement {
    let cells = scene.board.as_ref().map_or(Size::ZERO, |board| Size::new(board.width, board.height));
    let request = Request { cells, is_framed: play_area.frame != Frame::None, area };
    let is_small = cells.width <= SMALL_BOARD.width && cells.height <= SMALL_BOARD.height;
    let below = if is_small { request.compact(least_strip_rows) } else { request.below(least_strip_rows) };
    let (preferred, other) = match play_area.dock {
        Dock::Beside => (request.beside(), below),
        Dock::Below => (below, request.beside()),
    };
    let fits = |placement: &Placement, strip_rows| {
        let (needed, given) = (placement.style.size(cells), placement.board);
        let is_cramped = placement.panels.iter().any(|(_, panel)| panel.height < strip_rows);
        needed.width <= given.width && needed.height <= given.height && !is_cramped
    };
    let is_other_better = !fits(&preferred, LEAST_PREFERRED_STRIP)
        && fits(&other, LEAST_OTHER_STRIP)
        && other.style.cell_width >= preferred.style.cell_width;
    if is_other_better { other } else { preferred }
}

struct Request {
    cells: Size,
    is_framed: bool,
    area: Rect,
}

impl Request {
    fn beside(&self) -> Placement {
        let area = self.area;
        let sidebar = SIDEBAR_WIDTHS.0.max(SIDEBAR_AREA.div_ceil(area.height.into()) as u16);
        let (style, size) = self.style(area.width.saturating_sub(sidebar));
        let width = size.width.min(area.width - SIDEBAR_WIDTHS.0);
        let whole = centred(area, Size::new(width + SIDEBAR_WIDTHS.1, size.height.max(SIDEBAR_ROWS)));
        let [board, sidebar] = Layout::horizontal([Length(width), Fill(1)]).areas(whole);
        Placement { whole, board, style, panels: vec![(Panel::Sidebar, sidebar)], is_compact: false }
    }

    /// The strip always has `least_rows`, and beyond those only the rows that the board has no use for.
    fn below(&self, least_rows: u16) -> Placement {
        let (mut style, size) = self.style(self.area.width);
        // A board that is cut off shows two more rows without its frame.
        style.is_framed &= size.height + least_rows <= self.area.height;
        let rows = self.area.height.saturating_sub(size.height).clamp(least_rows, STRIP.height);
        let whole = centred(self.area, Size::new(STRIP.width.max(size.width), size.height + rows));
        let [above, strip] = Layout::vertical([Fill(1), Length(rows)]).areas(whole);
        let board = if style.is_framed { centred(above, size) } else { above };
        Placement { whole, board, style, panels: vec![(Panel::Strip, strip)], is_compact: false }
    }

    fn compact(&self, least_rows: u16) -> Placement {
        let whole = centred(self.area, COMPACT);
        let (style, size) = self.style(whole.width - SIDEBAR_WIDTHS.0);
        let height = size.height.max(LEAST_STATUS_ROWS).min(whole.height - least_rows);
        let [board, status] =
            Layout::horizontal([Length(size.width), Fill(1)]).areas(Rect { height, ..whole });
        let panels = vec![(Panel::Status, status), (Panel::UnderStatus, without_top(whole, height))];
        Placement { whole, board, style, panels, is_compact: true }
    }

    /// Square cells if they fit in `width` columns, and the room to give the board in that style.
    fn style(&self, width: u16) -> (BoardStyle, Size) {
        let [square, narrow] = [2, 1].map(|cell_width| BoardStyle { cell_width, is_framed: self.is_framed });
        let style = if square.size(self.cells).width <= width { square } else { narrow };
        // Without a frame, the alarm needs a column on each side.
        let (size, edges) = (style.size(self.cells), if self.is_framed { 0 } else { 2 });
        (style, Size { width: LEAST_BOARD_COLUMNS.max(size.width + edges), ..size })
    }
}
