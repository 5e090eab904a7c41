//! Colours, and the palette that every host takes from a game.

use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    /// From `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
    }

    /// This colour, moved `percent` of the way to `other`.
    pub const fn mix(self, other: Self, percent: u8) -> Self {
        const fn channel(from: u8, to: u8, percent: u8) -> u8 {
            (from as i32 + (to as i32 - from as i32) * percent as i32 / 100) as u8
        }
        Self(
            channel(self.0, other.0, percent),
            channel(self.1, other.1, percent),
            channel(self.2, other.2, percent),
        )
    }
}

/// As CSS writes it: `#rrggbb`.
impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}

/// What a piece of text or a bar means. The palette says how that looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tone {
    #[default]
    Plain,
    Muted,
    Accent,
    Danger,
    Good,
    Info,
    Magic,
}

/// Every tone must be readable on `page`, `panel` and `control`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub page: Rgb,
    pub panel: Rgb,
    /// The face of a button or a choice.
    pub control: Rgb,
    pub border: Rgb,
    pub plain: Rgb,
    pub muted: Rgb,
    /// Headings and the chosen row.
    pub accent: Rgb,
    pub danger: Rgb,
    pub good: Rgb,
    pub info: Rgb,
    pub magic: Rgb,
}

impl Palette {
    pub const fn tone(&self, tone: Tone) -> Rgb {
        match tone {
            Tone::Plain => self.plain,
            Tone::Muted => self.muted,
            Tone::Accent => self.accent,
            Tone::Danger => self.danger,
            Tone::Good => self.good,
            Tone::Info => self.info,
            Tone::Magic => self.magic,
        }
    }
}
