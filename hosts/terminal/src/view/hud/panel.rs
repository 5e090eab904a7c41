//! The HUD's parts, and how they share the rows of a panel.

use super::{stats, text};
use crate::{
    theme::Theme,
    view::{
        buttons,
        canvas::Canvas,
        row::{self, Row},
    },
};
use Part::*;
use ratatui::layout::{Constraint::Length, Layout, Margin, Rect, Size};
use stairwell_scene::{Frame, Scene, Tone};

const ALL: u16 = u16::MAX;
/// What a strip shows on the smallest screen.
const ESSENTIAL: [(Part, u16); 5] = [(Log, 2), (Vitals, 1), (Gear, 1), (Slots, 1), (Buttons, 1)];
/// Then each step lets a part grow to so many rows, while there are any. The log takes what is left.
const GROWTH: [(Part, u16); 17] = [
    (Vitals, ALL),
    (Slots, 2),
    (Gear, 2),
    (Log, 3),
    (Legend, 1),
    (Buttons, 2),
    (Log, 4),
    (Legend, 3),
    (Slots, ALL),
    (Gear, ALL),
    (Buttons, ALL),
    (Legend, ALL),
    (Monsters, 1),
    (Log, 7),
    (Title, 1),
    (Subtitle, ALL),
    (Rule, 1),
];
/// A legend changes with the game's mode, so it keeps this many rows even while it needs one.
const LEAST_LEGEND_ROWS: u16 = 2;
/// A narrower strip has no margin, and a shorter sidebar a thin one.
const SPACIOUS: Size = Size::new(84, 28);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Sidebar,
    Strip,
    /// Beside a small board.
    Status,
    UnderStatus,
    /// A painted card takes the place of its log.
    AroundCard,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Title,
    Subtitle,
    Rule,
    Vitals,
    Gear,
    Slots,
    /// A rule, over which the monsters in view are named.
    Monsters,
    Log,
    Buttons,
    Legend,
}

/// What the panels leave for others to draw.
#[derive(Default)]
pub struct Areas {
    pub log: Rect,
    pub monsters: Option<Rect>,
    pub menu: Option<Rect>,
}

impl Panel {
    pub fn least_strip_rows(theme: Theme, scene: &Scene) -> u16 {
        let rows =
            |(part, most): (Part, u16)| Self::Strip.wanted(part, theme, scene, SPACIOUS.width).min(most);
        ESSENTIAL.into_iter().map(rows).sum()
    }

    pub fn draw(self, canvas: &mut Canvas, scene: &Scene, area: Rect, areas: &mut Areas) {
        let (theme, inner) = (canvas.theme, area.inner(self.margin(area)));
        canvas.fill(area, theme.text(Tone::Plain));
        let heights = self.heights(theme, scene, inner.as_size());
        let places = Layout::vertical(heights.into_iter().map(Length)).split(inner);
        for (&part, &place) in self.parts().iter().zip(&*places).filter(|(_, place)| !place.is_empty()) {
            canvas.rows(place, &self.rows(part, theme, scene, place.as_size()));
            match part {
                Log => areas.log = place,
                Monsters => areas.monsters = Some(place),
                _ if Some(part) == self.part_with_menu() => areas.menu = Some(place),
                _ => {}
            }
        }
    }

    /// From top to bottom.
    fn parts(self) -> &'static [Part] {
        match self {
            Self::Sidebar => &[Title, Subtitle, Rule, Vitals, Gear, Slots, Monsters, Log, Buttons, Legend],
            Self::Strip => &[Title, Subtitle, Monsters, Log, Vitals, Gear, Slots, Buttons, Legend],
            Self::Status => &[Title, Subtitle, Vitals],
            Self::UnderStatus => &[Monsters, Log, Gear, Slots, Buttons, Legend],
            Self::AroundCard => &[Title, Log, Buttons, Legend],
        }
    }

    fn part_with_menu(self) -> Option<Part> {
        match self {
            Self::Sidebar | Self::Status | Self::AroundCard => Some(Title),
            Self::Strip => Some(Buttons),
            Self::UnderStatus => None,
        }
    }

    fn margin(self, area: Rect) -> Margin {
        match self {
            Self::Sidebar if area.height >= SPACIOUS.height => Margin::new(2, 1),
            Self::Strip if area.width < SPACIOUS.width => Margin::default(),
            _ => Margin::new(1, 0),
        }
    }

    fn heights(self, theme: Theme, scene: &Scene, size: Size) -> Vec<u16> {
        let parts = self.parts();
        let wanted: Vec<u16> =
            parts.iter().map(|&part| self.wanted(part, theme, scene, size.width)).collect();
        let (mut heights, mut spare) = (vec![0; parts.len()], size.height);
        let menu = self.part_with_menu().map(|part| (part, 1));
        for (part, most) in menu.into_iter().chain(ESSENTIAL).chain(GROWTH).chain([(Log, ALL)]) {
            let Some(index) = parts.iter().position(|&other| other == part) else { continue };
            let more = wanted[index].min(most).saturating_sub(heights[index]);
            // Half a sentence is worse than none.
            if part != Subtitle || more <= spare {
                heights[index] += more.min(spare);
                spare -= more.min(spare);
            }
        }
        heights
    }

    fn wanted(self, part: Part, theme: Theme, scene: &Scene, width: u16) -> u16 {
        match (part, row::height(&self.rows(part, theme, scene, Size::new(width, ALL)))) {
            (Log, _) => ALL,
            (Legend, rows @ 1..) => rows.max(LEAST_LEGEND_ROWS),
            (_, 0) => (Some(part) == self.part_with_menu()).into(),
            (_, rows) => rows,
        }
    }

    fn rows(self, part: Part, theme: Theme, scene: &Scene, size: Size) -> Vec<Row> {
        let menu =
            if Some(part) == self.part_with_menu() { buttons::menu(theme, scene).width() + 1 } else { 0 };
        let width = size.width.saturating_sub(menu);
        match part {
            Title => vec![text::title(theme, scene, self == Self::AroundCard, width)],
            Subtitle => row::paragraph(&scene.subtitle, width, theme.text(Tone::Muted)),
            Rule | Monsters => vec![Row::rule(theme, width)],
            Vitals if self == Self::Strip => stats::vitals_in_line(theme, &scene.stats, width),
            Vitals => stats::vitals_on_grid(theme, &scene.stats, width),
            Gear => stats::gear(theme, &scene.stats, size),
            Slots => stats::slots(theme, &scene.slots, size),
            Log => Vec::new(),
            Buttons => {
                // The board takes clicks, so the arrows can go: if rows are short, and from any strip but a handheld's.
                let rows = |with_arrows| buttons::controls(theme, &scene.controls, with_arrows, width);
                let all = rows(self != Self::Strip || scene.skin.frame() == Some(Frame::Handheld));
                if row::height(&all) <= size.height { all } else { rows(false) }
            }
            Legend => text::legend(theme, &scene.legend, width),
        }
    }
}
