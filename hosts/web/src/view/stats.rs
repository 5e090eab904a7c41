//! The stats: a description list for each sort, so that a layout can put them apart.

use super::picture::{self, add_picture};
use super::theme;
use crate::dom::{Fallible, add, add_text, by_id, set_style};
use stairwell_scene::{Picture, Stat, StatKind};
use web_sys::HtmlElement;

pub struct StatsView {
    figures: List,
    gear: List,
    effects: List,
}

struct List {
    element: HtmlElement,
    rows: Vec<Row>,
}

struct Row {
    shown: Stat,
    group: HtmlElement,
    value: HtmlElement,
    fill: Option<HtmlElement>,
}

impl StatsView {
    pub fn new() -> Fallible<Self> {
        let list = |id| by_id(id).map(|element| List { element, rows: Vec::new() });
        Ok(Self { figures: list("stats")?, gear: list("gear")?, effects: list("effects")? })
    }

    pub fn show(&mut self, stats: &[Stat]) -> Fallible {
        let of = |is_sort: fn(&StatKind) -> bool| stats.iter().filter(|stat| is_sort(&stat.kind)).collect();
        self.figures.show(of(|sort| *sort == StatKind::Figure))?;
        self.gear.show(of(|sort| matches!(sort, StatKind::Gear { .. })))?;
        self.effects.show(of(|sort| *sort == StatKind::Effect))
    }
}

impl List {
    fn show(&mut self, stats: Vec<&Stat>) -> Fallible {
        self.rows.drain(stats.len().min(self.rows.len())..).for_each(|row| row.group.remove());
        for (place, stat) in stats.into_iter().enumerate() {
            match self.rows.get_mut(place) {
                None => self.rows.push(Row::new(&self.element, stat)?),
                Some(row) if shape(&row.shown) != shape(stat) => {
                    let old = std::mem::replace(row, Row::new(&self.element, stat)?);
                    old.group.replace_with_with_node_1(&row.group)?;
                }
                Some(row) if row.shown != *stat => {
                    row.shown = stat.clone();
                    row.fill_in()?;
                }
                Some(_) => {}
            }
        }
        Ok(())
    }
}

/// What a row cannot change in place.
fn shape(stat: &Stat) -> (&str, bool, Option<(Picture, &str)>) {
    let gear = match &stat.kind {
        StatKind::Gear { picture, figures } => Some((*picture, &**figures)),
        StatKind::Figure | StatKind::Effect => None,
    };
    (&stat.label, stat.bar.is_some(), gear)
}

impl Row {
    fn new(list: &HtmlElement, stat: &Stat) -> Fallible<Self> {
        let group = add(list, "div", "")?;
        add_text(&group, "dt", "", &stat.label)?;
        let description = add(&group, "dd", "")?;
        let value = add(&description, "span", "value")?;
        if let StatKind::Gear { picture, figures } = &stat.kind {
            add_picture(&description, *picture, picture::SMALL)?;
            add_text(&description, "span", "figures", figures)?;
        }
        let fill = stat.bar.map(|_| add(&add(&description, "div", "bar")?, "div", "")).transpose()?;
        let row = Self { shown: stat.clone(), group, value, fill };
        row.fill_in()?;
        Ok(row)
    }

    fn fill_in(&self) -> Fallible {
        let kind = if self.fill.is_some() { "stat gauge" } else { "stat" };
        self.group.set_class_name(&format!("{kind} {}", theme::class(self.shown.tone)));
        self.value.set_text_content(Some(&self.shown.value));
        if let (Some(fill), Some(bar)) = (&self.fill, self.shown.bar) {
            fill.set_class_name(theme::class(bar.tone));
            set_style(fill, "width", &format!("{}%", (bar.fraction() * 100.0).ceil() as u32))?;
        }
        Ok(())
    }
}
