//! The rows of the strip: figures, gear and slots, and the effects that ride on the board's edge.

use crate::{
    theme::Ground,
    view::{canvas::Canvas, notice, stats, text},
};
use ratatui::{
    layout::Rect,
    text::{Line, Span},
};
use stairwell_scene::{Choice, Scene, Stat, StatKind, Tone};

const GAP: u16 = 2;
const BAR_LENGTHS: (u16, u16) = (8, 24);
/// What the figures usually need, so that the bar can keep one length.
const BESIDE_BAR: u16 = 70;

/// Bars, then as many figures as fit.
pub fn figures(canvas: &mut Canvas, all: &[Stat], row: Rect) {
    let theme = canvas.theme;
    let length = row.width.saturating_sub(BESIDE_BAR).clamp(BAR_LENGTHS.0, BAR_LENGTHS.1);
    let mut line = Line::default();
    for stat in all.iter().filter(|stat| stat.kind == StatKind::Figure) {
        let mut figure = Line::from(vec![
            Span::styled(text::inert(&stat.label) + " ", theme.text(Tone::Muted, Ground::Panel)),
            Span::styled(text::inert(&stat.value), theme.strong(stat.tone, Ground::Panel)),
        ]);
        if let Some(bar) = stat.bar {
            figure.push_span(" ");
            figure.extend(stats::bar(theme, bar, length));
        }
        if line.width() + figure.width() > row.width.into() {
            break;
        }
        line.extend(figure.spans);
        line.push_span(" ".repeat(GAP.into()));
    }
    canvas.lines(row, &[line]);
}

/// Names are cut short before figures are.
pub fn gear(canvas: &mut Canvas, stats: &[Stat], row: Rect) {
    let theme = canvas.theme;
    let items = stats.iter().filter_map(|stat| {
        let StatKind::Gear { picture, figures } = &stat.kind else { return None };
        Some(Item {
            lead: vec![Span::styled(
                text::inert(&format!("{} ", picture.glyph)),
                theme.glyph(picture.ink, Ground::Panel),
            )],
            name: Span::styled(text::inert(&stat.value), theme.text(stat.tone, Ground::Panel)),
            tail: Span::styled(spaced(figures), theme.text(Tone::Muted, Ground::Panel)),
        })
    });
    share(canvas, items.collect(), row);
}

pub fn slots(canvas: &mut Canvas, slots: &[Choice], area: Rect) {
    let theme = canvas.theme;
    let is_crowded = area.height < 2;
    let item = |slot: &Choice| {
        let key = |style| Span::styled(text::inert(&slot.key) + if is_crowded { "" } else { " " }, style);
        let Some(picture) = slot.picture else {
            let muted = theme.text(Tone::Muted, Ground::Panel);
            return Item { lead: vec![key(muted)], name: Span::styled(" -", muted), tail: Span::default() };
        };
        let glyph =
            Span::styled(text::inert(&picture.glyph.to_string()), theme.glyph(picture.ink, Ground::Panel));
        let count = text::inert(slot.badge.trim_start_matches('×'));
        let count = if matches!(&*count, "" | "1") { String::new() } else { format!("×{count}") };
        Item {
            lead: vec![key(theme.strong(Tone::Accent, Ground::Panel)), glyph],
            name: Span::styled(spaced(&slot.label), theme.text(Tone::Plain, Ground::Panel)),
            tail: Span::styled(count, theme.strong(Tone::Good, Ground::Panel)),
        }
    };
    let a_row = slots.len().div_ceil(area.height.max(1).into()).max(1);
    for (row, slots) in area.rows().zip(slots.chunks(a_row)) {
        for (place, slot) in share(canvas, slots.iter().map(item).collect(), row).into_iter().zip(slots) {
            canvas.target(place, slot.input);
        }
    }
}

/// Chips along the foot of the board, or along its top if the `focus` is down there. The alarm is the first.
/// Gives what they leave of the board.
pub fn effects(canvas: &mut Canvas, scene: &Scene, board: Rect, focus: Rect) -> Rect {
    let chips = scene.stats.iter().filter(|stat| stat.kind == StatKind::Effect).map(|stat| {
        let words = format!(" {}{} ", text::inert(&stat.label), spaced(&stat.value));
        Line::from(Span::styled(words, canvas.theme.patch(stat.tone)))
    });
    let rows =
        text::flow(notice::alarm(canvas.theme, scene).into_iter().chain(chips), text::width, 1, board.width);
    let height = text::height(&rows).min(board.height / 3);
    let foot = Rect { y: board.bottom() - height, height, ..board };
    let area = if foot.intersects(focus) { Rect { height, ..board } } else { foot };
    for (mut place, chips) in area.rows().zip(rows) {
        for chip in chips {
            let taken = (text::width(&chip) + 1).min(place.width);
            canvas.lines(place, &[chip]);
            (place.x, place.width) = (place.x + taken, place.width - taken);
        }
    }
    Rect { y: if area == foot { board.y } else { area.bottom() }, height: board.height - height, ..board }
}

fn spaced(words: &str) -> String {
    if words.is_empty() { String::new() } else { format!(" {}", text::inert(words)) }
}

/// One of several things on a row, of which only the name may be cut short.
struct Item {
    lead: Vec<Span<'static>>,
    name: Span<'static>,
    tail: Span<'static>,
}

impl Item {
    fn width(&self) -> u16 {
        let spans = self.lead.iter().chain([&self.name, &self.tail]);
        spans.map(|span| text::columns(&span.content)).fold(0, u16::saturating_add)
    }
}

/// Each has an equal share of `row`, but lends what it does not need to those that need more.
fn share(canvas: &mut Canvas, items: Vec<Item>, row: Rect) -> Vec<Rect> {
    let room = row.width + GAP;
    let equal = room / text::height(&items).max(1);
    let mut widths: Vec<u16> =
        items.iter().map(|item| (item.width().min(row.width) + GAP).max(equal)).collect();
    while widths.iter().sum::<u16>() > room {
        let slack = |index: usize| widths[index].saturating_sub(items[index].width().saturating_add(GAP));
        let Some(giver) = (0..items.len()).max_by_key(|&index| (slack(index), widths[index])) else { break };
        widths[giver] -= 1;
    }
    let mut x = row.x;
    let draw = |(item, width): (Item, u16)| {
        let place = Rect { x, width: width.saturating_sub(GAP), ..row };
        let excess = item.width().saturating_sub(place.width);
        let name = text::clip(&item.name.content, text::columns(&item.name.content).saturating_sub(excess));
        let spans = item.lead.into_iter().chain([Span::styled(name, item.name.style), item.tail]);
        canvas.lines(place, &[spans.collect()]);
        x += width;
        place
    };
    items.into_iter().zip(widths).map(draw).collect()
}
