//! A game's palette in as many colours as the terminal has.
//!
//! Invariant: where there is colour, both ink and ground are set, so the
//! terminal's own theme, dark or light, never shows through.

use ratatui::style::{Color, Modifier, Style};
use stairwell_scene::{Cell, Light, Palette, Rgb, Tone};

const WHITE: Rgb = Rgb::hex(0xffffff);
/// How far a screen behind a card fades into the page, in percent.
const FADE: u8 = 62;
/// A glyph has far less area than a tile, so it is brightened to stand this far above its ground.
const LIT_CONTRAST: u8 = 100;
const REMEMBERED_CONTRAST: u8 = 52;
/// Added to both, in high contrast.
const STARK_CONTRAST: u8 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    NoColour,
    Basic,
    Indexed,
    True,
}

impl Depth {
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let [no_colour, colour_term, term] =
            ["NO_COLOR", "COLORTERM", "TERM"].map(|name| variable(name).unwrap_or_default());
        // GNU screen passes COLORTERM on, but not the colours.
        let claims_true = matches!(&*colour_term, "truecolor" | "24bit") && variable("STY").is_none();
        if !no_colour.is_empty() || term == "dumb" || term.starts_with("vt") {
            Self::NoColour
        } else if claims_true || term.ends_with("-direct") || cfg!(windows) {
            Self::True
        } else if ["256", "kitty", "alacritty", "foot", "ghostty", "wezterm"].iter().any(|t| term.contains(t))
        {
            Self::Indexed
        } else {
            Self::Basic
        }
    }
}

/// What text is written on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    Page,
    Panel,
    Control,
}

#[derive(Clone, Copy)]
pub struct Theme {
    pub depth: Depth,
    pub palette: &'static Palette,
    /// Whether this is the screen behind a card.
    pub faded: bool,
    /// High contrast: no words are dim, and lines are as bright as words.
    pub high_contrast: bool,
}

impl Theme {
    /// Whether grounds can be told apart by their shade alone.
    pub fn has_shades(self) -> bool {
        matches!(self.depth, Depth::Indexed | Depth::True)
    }

    pub fn text(self, tone: Tone, ground: Ground) -> Style {
        let style = self.style(self.palette.tone(tone), self.ground(ground));
        match tone {
            Tone::Muted if self.high_contrast => style,
            Tone::Muted if self.depth == Depth::NoColour => style.add_modifier(Modifier::DIM),
            Tone::Danger if self.depth == Depth::NoColour => self.bold(style),
            Tone::Muted if self.depth == Depth::Basic => style.fg(basic::GREY),
            _ => style,
        }
    }

    pub fn strong(self, tone: Tone, ground: Ground) -> Style {
        self.bold(self.text(tone, ground))
    }

    /// Dark text on a patch of `tone`.
    pub fn patch(self, tone: Tone) -> Style {
        self.text(tone, Ground::Page).add_modifier(Modifier::REVERSED)
    }

    pub fn border(self, ground: Ground) -> Style {
        if self.high_contrast {
            return self.text(Tone::Muted, ground);
        }
        let style = self.style(self.palette.border.mix(self.palette.muted, 15), self.ground(ground));
        if self.has_shades() { style } else { style.add_modifier(Modifier::DIM) }
    }

    pub fn cell(self, cell: &Cell) -> Style {
        let lit = cell.light == Light::Lit;
        let contrast = if lit { LIT_CONTRAST } else { REMEMBERED_CONTRAST };
        let contrast = contrast + if self.high_contrast { STARK_CONTRAST } else { 0 };
        let ink = (0..=100)
            .step_by(4)
            .map(|percent| cell.ink.mix(WHITE, percent))
            .find(|&ink| brightness(ink).abs_diff(brightness(cell.ground)) >= contrast);
        let style = self.style(ink.unwrap_or(if self.high_contrast { WHITE } else { cell.ink }), cell.ground);
        let terrain = matches!(cell.glyph, '.' | '#');
        match cell.light {
            Light::Lit if !terrain => self.bold(style),
            Light::Unseen | Light::Lit | Light::Remembered if self.has_shades() || self.faded => style,
            Light::Unseen => style,
            Light::Lit if self.depth == Depth::Basic => style.fg(basic::WHITE),
            Light::Lit => style,
            Light::Remembered if self.depth == Depth::Basic && terrain => {
                style.fg(basic::GREY).add_modifier(Modifier::DIM)
            }
            Light::Remembered if terrain => style.add_modifier(Modifier::DIM),
            Light::Remembered => style,
        }
    }

    pub fn glyph(self, ink: Rgb, ground: Ground) -> Style {
        self.bold(self.style(ink, self.ground(ground)))
    }

    fn bold(self, style: Style) -> Style {
        if self.faded { style } else { style.remove_modifier(Modifier::DIM).add_modifier(Modifier::BOLD) }
    }

    fn ground(self, ground: Ground) -> Rgb {
        match ground {
            Ground::Page => self.palette.page,
            Ground::Panel => self.palette.panel,
            Ground::Control => self.palette.control,
        }
    }

    fn style(self, ink: Rgb, ground: Rgb) -> Style {
        let [ink, ground] =
            [ink, ground].map(|rgb| rgb.mix(self.palette.page, if self.faded { FADE } else { 0 }));
        let style = Style::reset();
        match self.depth {
            Depth::True => style.fg(true_colour(ink)).bg(true_colour(ground)),
            Depth::Indexed => style.fg(indexed(ink)).bg(indexed(ground)),
            Depth::Basic if self.faded => style.fg(basic::GREY).bg(basic::BLACK).add_modifier(Modifier::DIM),
            Depth::Basic => style.fg(basic::nearest(ink)).bg(basic::BLACK),
            Depth::NoColour if self.faded => style.add_modifier(Modifier::DIM),
            Depth::NoColour => style,
        }
    }
}

fn brightness(Rgb(red, green, blue): Rgb) -> u8 {
    ((30 * u32::from(red) + 59 * u32::from(green) + 11 * u32::from(blue)) / 100) as u8
}

fn true_colour(Rgb(red, green, blue): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

/// The nearer of xterm's 6 x 6 x 6 cube and its ramp of greys, neither of which themes change.
fn indexed(rgb: Rgb) -> Color {
    const CUBE: u8 = 16;
    const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    const GREYS: u8 = 232;
    let channels = [rgb.0, rgb.1, rgb.2];
    let level = |step: u8| CUBE_LEVELS[usize::from(step)];
    let steps = channels.map(|channel| (0..6).min_by_key(|&step| level(step).abs_diff(channel)).unwrap_or(0));
    let grey = (brightness(rgb).saturating_sub(3) / 10).min(23);
    let error = |other: [u8; 3]| -> u32 {
        channels.iter().zip(other).map(|(channel, other)| u32::from(channel.abs_diff(other)).pow(2)).sum()
    };
    if error(steps.map(level)) < error([8 + 10 * grey; 3]) {
        Color::Indexed(CUBE + 36 * steps[0] + 6 * steps[1] + steps[2])
    } else {
        Color::Indexed(GREYS + grey)
    }
}

mod basic {
    use super::{Color, Rgb, brightness};

    const BRIGHT: u8 = 8;
    pub const BLACK: Color = Color::Indexed(0);
    pub const GREY: Color = Color::Indexed(7);
    pub const WHITE: Color = Color::Indexed(7 + BRIGHT);

    /// Goes by hue, as the nearest of sixteen colours to a soft one is always a grey.
    pub fn nearest(rgb: Rgb) -> Color {
        let Rgb(red, green, blue) = rgb;
        let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
        let spread = most - least;
        if spread <= most / 4 {
            return if brightness(rgb) > 200 { WHITE } else { GREY };
        }
        let on = |channel: u8| u8::from(channel - least > spread / 2);
        Color::Indexed(BRIGHT + on(red) + 2 * on(green) + 4 * on(blue))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn depth(variables: &[(&str, &str)]) -> Depth {
        Depth::detect(|name| variables.iter().find(|pair| pair.0 == name).map(|pair| pair.1.into()))
    }

    #[test]
    #[cfg(unix)]
    fn the_depth_follows_the_environment() {
        assert_eq!(depth(&[("TERM", "linux")]), Depth::Basic);
        assert_eq!(depth(&[("TERM", "tmux-256color")]), Depth::Indexed);
        assert_eq!(
            depth(&[("TERM", "screen-256color"), ("COLORTERM", "24bit"), ("STY", "1")]),
            Depth::Indexed
        );
        assert_eq!(depth(&[("COLORTERM", "truecolor"), ("NO_COLOR", "")]), Depth::True);
        assert_eq!(depth(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]), Depth::NoColour);
    }

    #[test]
    fn colours_that_xterm_has_keep_their_index() {
        let indices = [0x000000, 0xd7af5f, 0x121212, 0xffffff].map(|rgb| indexed(Rgb::hex(rgb)));
        assert_eq!(indices, [16, 179, 233, 231].map(Color::Indexed));
    }

    #[test]
    fn soft_colours_keep_their_hue_among_sixteen() {
        let [pink, gold, cream] = [0xe0607e, 0xe3b95f, 0xeee4cf].map(|rgb| basic::nearest(Rgb::hex(rgb)));
        assert_eq!([pink, gold, cream], [9, 11, 15].map(Color::Indexed));
    }
}
