//! The stats: a description list, in which some values have a bar.

use super::theme;
use crate::dom::{Fallible, add, add_text, by_id, clear, set_style};
use stairwell_scene::Stat;
use web_sys::HtmlElement;

pub struct StatsView {
    list: HtmlElement,
    rows: Vec<Row>,
}

struct Row {
    shown: Stat,
    value: HtmlElement,
    fill: Option<HtmlElement>,
}

impl StatsView {
    pub fn new() -> Fallible<Self> {
        Ok(Self { list: by_id("stats")?, rows: Vec::new() })
    }

    pub fn show(&mut self, stats: &[Stat]) -> Fallible {
        if !self.rows.iter().map(|row| shape(&row.shown)).eq(stats.iter().map(shape)) {
            clear(&self.list);
            self.rows = stats.iter().map(|stat| Row::new(&self.list, stat)).collect::<Fallible<_>>()?;
        }
        for (row, stat) in self.rows.iter_mut().zip(stats).filter(|(row, stat)| row.shown != **stat) {
            row.shown = stat.clone();
            row.fill_in()?;
        }
        Ok(())
    }
}

/// What a row cannot change in place.
fn shape(stat: &Stat) -> (&str, bool) {
    (&stat.label, stat.bar.is_some())
}

impl Row {
    fn new(list: &HtmlElement, stat: &Stat) -> Fallible<Self> {
        let group = add(list, "div", if stat.bar.is_some() { "stat gauge" } else { "stat" })?;
        add_text(&group, "dt", "", &stat.label)?;
        let description = add(&group, "dd", "")?;
        let value = add(&description, "span", "")?;
        let fill = stat.bar.map(|_| add(&add(&description, "div", "bar")?, "div", "")).transpose()?;
        let row = Self { shown: stat.clone(), value, fill };
        row.fill_in()?;
        Ok(row)
    }

    fn fill_in(&self) -> Fallible {
        self.value.set_text_content(Some(&self.shown.value));
        self.value.set_class_name(theme::class(self.shown.tone));
        if let (Some(fill), Some(bar)) = (&self.fill, self.shown.bar) {
            fill.set_class_name(theme::class(bar.tone));
            set_style(fill, "width", &format!("{}%", (bar.fraction() * 100.0).ceil() as u32))?;
        }
        Ok(())
    }
}
