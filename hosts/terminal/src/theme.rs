//! A game's Skin as terminal styles.
//!
//! Invariant: where there is colour, both foreground and background are set, so the
//! terminal's own theme, dark or light, never shows through.

use crate::colour::{self, ColourDepth, brightness};
use ratatui::{
    style::{Color, Style},
    widgets::BorderType,
};
use stairwell_scene::{Cell, CellKind, Light, Ornament, Rgb, Scene, Skin, Tone};

const WHITE: Rgb = Rgb::hex(0xffffff);
/// How far a screen behind a card fades into the page, in percent.
const FADE: u8 = 62;
/// A glyph has far less area than a tile, so it is brightened to stand this far above its background.
const LIT_CONTRAST: u8 = 100;
const REMEMBERED_CONTRAST: u8 = 52;
const HIGH_CONTRAST_BOOST: u8 = 60;

/// Its styles are for text on a panel, unless another background is asked for.
#[derive(Clone, Copy)]
pub struct Theme {
    depth: ColourDepth,
    skin: Skin,
    background: Rgb,
    /// No words are dim, and lines are as bright as words.
    high_contrast: bool,
    /// Whether this is the screen behind a card.
    pub faded: bool,
}

impl Theme {
    pub fn new(&Scene { skin, high_contrast, .. }: &Scene, depth: ColourDepth) -> Self {
        Self { depth, skin, background: skin.palette.panel, high_contrast, faded: false }
    }

    pub fn on_page(self) -> Self {
        Self { background: self.skin.palette.page, ..self }
    }

    pub fn on_control(self) -> Self {
        Self { background: self.skin.palette.control, ..self }
    }

    /// Whether things may be told apart by their shade alone.
    pub fn uses_shades(self) -> bool {
        self.has_many_colours() && !self.high_contrast
    }

    pub fn text(self, tone: Tone) -> Style {
        let style = self.style(self.skin.palette.tone(tone));
        match (tone, self.depth) {
            (Tone::Muted, ColourDepth::NoColour) if !self.high_contrast => style.dim(),
            (Tone::Muted, ColourDepth::Ansi16) if !self.high_contrast => style.fg(colour::GREY),
            (Tone::Danger, ColourDepth::NoColour) => self.bold(style),
            _ => style,
        }
    }

    pub fn strong(self, tone: Tone) -> Style {
        self.bold(self.text(tone))
    }

    /// Dark text on a background of `tone`.
    pub fn reversed(self, tone: Tone) -> Style {
        self.on_page().text(tone).reversed()
    }

    pub fn glyph(self, ink: Rgb) -> Style {
        self.bold(self.style(ink))
    }

    pub fn border(self) -> Style {
        if self.high_contrast {
            return self.text(Tone::Muted);
        }
        let style = self.style(self.skin.palette.border.mix(self.skin.palette.muted, 15));
        if self.has_many_colours() { style } else { style.dim() }
    }

    pub fn border_type(self) -> BorderType {
        match self.skin.ornament {
            _ if self.high_contrast => BorderType::Thick,
            Ornament::Rounded => BorderType::Rounded,
            Ornament::Engraved => BorderType::Double,
        }
    }

    pub fn cell(self, cell: &Cell) -> Style {
        let contrast = if cell.light == Light::Lit { LIT_CONTRAST } else { REMEMBERED_CONTRAST };
        let contrast = contrast + if self.high_contrast { HIGH_CONTRAST_BOOST } else { 0 };
        let ink = (0..=100)
            .step_by(4)
            .map(|percent| cell.ink.mix(WHITE, percent))
            .find(|&ink| brightness(ink).abs_diff(brightness(cell.ground)) >= contrast)
            .unwrap_or(if self.high_contrast { WHITE } else { cell.ink });
        let style = Self { background: cell.ground, ..self }.style(ink);
        // A floor with another glyph carries a mark, such as a route's, which must keep its colour.
        let is_terrain = matches!((cell.kind, cell.glyph), (CellKind::Wall, _) | (CellKind::Floor, '.'));
        match (cell.light, self.depth) {
            (Light::Lit, _) if !is_terrain => self.bold(style),
            _ if !is_terrain || self.has_many_colours() || self.faded => style,
            (Light::Lit, ColourDepth::Ansi16) => style.fg(colour::WHITE),
            (Light::Remembered, ColourDepth::Ansi16) => style.fg(colour::GREY).dim(),
            (Light::Remembered, _) => style.dim(),
            (Light::Charted, ColourDepth::Ansi16) => style.fg(colour::BROWN),
            (Light::Charted, _) => style.dim().italic(),
            (Light::Lit | Light::Unseen, _) => style,
        }
    }

    fn has_many_colours(self) -> bool {
        matches!(self.depth, ColourDepth::Ansi256 | ColourDepth::TrueColour)
    }

    fn bold(self, style: Style) -> Style {
        if self.faded { style } else { style.not_dim().bold() }
    }

    fn style(self, ink: Rgb) -> Style {
        let fade = if self.faded { FADE } else { 0 };
        let [fg, bg] = [ink, self.background].map(|rgb| rgb.mix(self.skin.palette.page, fade));
        let style = Style::reset();
        match self.depth {
            ColourDepth::TrueColour => {
                style.fg(Color::Rgb(fg.0, fg.1, fg.2)).bg(Color::Rgb(bg.0, bg.1, bg.2))
            }
            ColourDepth::Ansi256 => style.fg(colour::nearest_of_256(fg)).bg(colour::nearest_of_256(bg)),
            ColourDepth::Ansi16 if self.faded => style.fg(colour::GREY).bg(colour::BLACK).dim(),
            ColourDepth::Ansi16 => style.fg(colour::nearest_of_16(fg)).bg(colour::BLACK),
            ColourDepth::NoColour if self.faded => style.dim(),
            ColourDepth::NoColour => style,
        }
    }
}
