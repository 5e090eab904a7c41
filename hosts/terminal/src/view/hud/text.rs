//! The parts of the HUD that are words: the title, the log and the legend.

use super::stats;
use crate::{
    theme::Theme,
    view::row::{self, Row},
};
use ratatui::layout::Size;
use stairwell_scene::{Legend, Scene, Tone};

/// With the most vital stat, if the others are out of sight.
pub fn title(theme: Theme, scene: &Scene, with_stat: bool, width: u16) -> Row {
    let title = Row::new(&row::clip(&scene.title, width), theme.strong(Tone::Accent));
    let stat = scene.stats.first().filter(|_| with_stat).map(|stat| stats::figure(theme, stat));
    stat.into_iter().fold(title, |title, stat| title.join(Row::blank(2)).join(stat))
}

/// The prompt, then the messages from the newest. Old ones that do not fit are dropped whole.
pub fn log(theme: Theme, scene: &Scene, size: Size) -> Vec<Row> {
    let prompt = scene.prompt.iter().map(|prompt| (prompt, Tone::Accent));
    let mut rows = Vec::new();
    for (age, (words, tone)) in prompt.chain(scene.log.iter().map(|line| (&line.text, line.tone))).enumerate()
    {
        let (mark, tone) = match (age, tone) {
            (0, _) => (Row::new("› ", theme.strong(Tone::Accent)), tone),
            (_, Tone::Plain) => (Row::new("· ", theme.border()), Tone::Muted),
            _ => (Row::new("· ", theme.border()), tone),
        };
        let message = row::paragraph(words, size.width.saturating_sub(mark.width()), theme.text(tone));
        if age > 0 && rows.len() + message.len() > size.height.into() {
            break;
        }
        rows.extend(row::hang(mark, message));
    }
    rows
}

/// Breaks between hints, so that a key stays with what it does.
pub fn legend(theme: Theme, legend: &Legend, width: u16) -> Vec<Row> {
    let style = theme.text(Tone::Muted);
    let hints = legend.parts().flat_map(|hint| row::paragraph(&hint, width, style));
    row::flow(hints, &Row::new(Legend::SEPARATOR, style), width)
}
