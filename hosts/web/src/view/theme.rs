//! A game's palette as CSS variables, and tones as the classes that pick among them.

use crate::dom::{Fallible, by_id, set_style};
use stairwell_scene::{Palette, Tone};
use web_sys::{Element, HtmlElement};

pub fn apply(root: &HtmlElement, palette: &Palette) -> Fallible {
    let Palette { page, panel, control, border, plain, muted, accent, danger, good, info, magic } = *palette;
    for (variable, colour) in [
        ("--page", page),
        ("--panel", panel),
        ("--control", control),
        ("--border", border),
        ("--plain", plain),
        ("--muted", muted),
        ("--accent", accent),
        ("--danger", danger),
        ("--good", good),
        ("--info", info),
        ("--magic", magic),
    ] {
        set_style(root, variable, &colour.to_string())?;
    }
    by_id::<Element>("theme-colour")?.set_attribute("content", &page.to_string())
}

pub fn class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Muted => "muted",
        Tone::Accent => "accent",
        Tone::Danger => "danger",
        Tone::Good => "good",
        Tone::Info => "info",
        Tone::Magic => "magic",
    }
}
