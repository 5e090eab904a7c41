//! A bar, as a line that is partly filled.

use super::row::Row;
use crate::theme::Theme;
use stairwell_scene::Bar;

/// It looks empty only at nothing, and full only when it is.
pub fn meter(theme: Theme, bar: Bar, length: u16) -> Row {
    let (least, most) = (u16::from(bar.filled > 0), length.saturating_sub((bar.filled < bar.of).into()));
    let filled = ((bar.fraction() * f32::from(length)).round() as u16).max(least).min(most);
    let track = if theme.uses_shades() { "━" } else { "┄" };
    Row::new(&"━".repeat(filled.into()), theme.text(bar.tone))
        .then(&track.repeat((length - filled).into()), theme.border())
}
