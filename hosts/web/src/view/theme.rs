//! A Skin as attributes and CSS variables, and tones as the classes that pick a colour.

use crate::dom::{Attributes, Fallible, by_id, set_style};
use stairwell_scene::{Frame, Ornament, Palette, Skin, Tone, Typeface};
use web_sys::{Element, HtmlElement};

pub fn apply(root: &mut Attributes, skin: Skin) -> Fallible {
    let typeface = match skin.typeface {
        Typeface::Sans => "sans",
        Typeface::Serif => "serif",
    };
    let ornament = match skin.ornament {
        Ornament::Rounded => "rounded",
        Ornament::Engraved => "engraved",
    };
    let frame = skin.frame().map(|frame| match frame {
        Frame::None => "none",
        Frame::Border => "border",
        Frame::Handheld => "handheld",
    });
    root.set("data-typeface", Some(typeface))?;
    root.set("data-ornament", Some(ornament))?;
    root.set("data-frame", frame)?;
    if let Some(area) = skin.play_area {
        set_style(&root.element, "--board-width", &area.width.to_string())?;
        set_style(&root.element, "--board-height", &area.height.to_string())?;
    }
    apply_palette(&root.element, skin.palette)
}

fn apply_palette(root: &HtmlElement, palette: &Palette) -> Fallible {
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
