//! How many colours the terminal has, and the nearest of them to a game's.

use ratatui::style::Color;
use stairwell_scene::Rgb;
use std::{cell::RefCell, collections::HashMap, env};

const BRIGHT: u8 = 8;
pub const BLACK: Color = Color::Indexed(0);
pub const BROWN: Color = Color::Indexed(3);
pub const GREY: Color = Color::Indexed(7);
pub const WHITE: Color = Color::Indexed(7 + BRIGHT);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    NoColour,
    Ansi16,
    Ansi256,
    TrueColour,
}

impl ColourDepth {
    pub fn detect() -> Self {
        /// Parts of `TERM`. Unlike `COLORTERM`, it is passed on by SSH.
        const WITH_256: [&str; 6] = ["256", "kitty", "alacritty", "foot", "ghostty", "wezterm"];
        let term = env::var("TERM").unwrap_or_default();
        // GNU screen passes COLORTERM on, but not the colours.
        let claims_true_colour = anstyle_query::truecolor() && env::var_os("STY").is_none();
        if anstyle_query::no_color() || !anstyle_query::term_supports_color() || term.starts_with("vt") {
            Self::NoColour
        } else if claims_true_colour || term.ends_with("-direct") || cfg!(windows) {
            Self::TrueColour
        } else if WITH_256.iter().any(|name| term.contains(name)) {
            Self::Ansi256
        } else {
            Self::Ansi16
        }
    }
}

pub fn brightness(Rgb(red, green, blue): Rgb) -> u8 {
    ((30 * u32::from(red) + 59 * u32::from(green) + 11 * u32::from(blue)) / 100) as u8
}

/// Never one of the first sixteen, which the terminal's theme may have changed.
pub fn nearest_of_256(Rgb(red, green, blue): Rgb) -> Color {
    thread_local! {
        /// A search tries 240 colours, and every cell of every frame needs two.
        static FOUND: RefCell<HashMap<anstyle::RgbColor, u8>> = RefCell::default();
    }
    let rgb = anstyle::RgbColor(red, green, blue);
    let search = || anstyle_lossy::rgb_to_xterm(rgb).index();
    Color::Indexed(FOUND.with_borrow_mut(|found| *found.entry(rgb).or_insert_with(search)))
}

/// Goes by hue, because by distance nearly every soft colour is a grey.
pub fn nearest_of_16(rgb: Rgb) -> Color {
    let Rgb(red, green, blue) = rgb;
    let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
    let spread = most - least;
    if spread <= most / 4 {
        return if brightness(rgb) > 200 { WHITE } else { GREY };
    }
    let on = |channel: u8| u8::from(channel - least > spread / 2);
    Color::Indexed(BRIGHT + on(red) + 2 * on(green) + 4 * on(blue))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_that_xterm_has_keep_their_index() {
        let indices = [0x000000, 0xd7af5f, 0x121212, 0xffffff].map(|rgb| nearest_of_256(Rgb::hex(rgb)));
        assert_eq!(indices, [16, 179, 233, 231].map(Color::Indexed));
    }

    #[test]
    fn soft_colours_keep_their_hue_among_sixteen() {
        let [pink, gold, cream] = [0xe0607e, 0xe3b95f, 0xeee4cf].map(|rgb| nearest_of_16(Rgb::hex(rgb)));
        assert_eq!([pink, gold, cream], [9, 11, 15].map(Color::Indexed));
    }
}
