//! The list of visible monsters, nearest first. Pointing at a row is pointing at its monster.

use super::list::ListView;
use super::meter::add_meter;
use super::picture::{self, add_picture};
use crate::dom::{Attributes, Fallible, add, add_parts, make, make_text, mark_contents, mark_count};
use stairwell_scene::{Bar, Listing, Point, Scene, VisibleMonster};
use web_sys::{HtmlElement, Node};

/// As many as the HUD has room for.
const MOST_ROWS: usize = 6;

pub struct MonstersView {
    holder: Attributes,
    rows: ListView<Row>,
    /// The cell of the board for each monster's row. It is kept apart, so that a step rebuilds no row.
    cells: Vec<Point>,
}

#[derive(PartialEq)]
enum Row {
    Monster(Listing, Option<Bar>),
    More(usize),
}

impl MonstersView {
    pub fn new() -> Fallible<Self> {
        Ok(Self {
            holder: Attributes::by_id("monsters-box")?,
            rows: ListView::by_id("monsters")?,
            cells: Vec::new(),
        })
    }

    pub fn show(&mut self, scene: &Scene) -> Fallible {
        let origin = scene.board.as_ref().map_or(Point::new(0, 0), |board| board.origin);
        let row =
            |it: &VisibleMonster| Some((Row::Monster(it.listing.clone()?, it.health_bar()), it.at - origin));
        let mut rows: Vec<Row>;
        (rows, self.cells) = scene.monsters.iter().filter_map(row).unzip();
        // A phone shows the first row alone, and counts the rest.
        let others = (rows.len() > 1).then(|| (rows.len() - 1).to_string());
        self.holder.set("data-others", others.as_deref())?;
        if rows.len() > MOST_ROWS {
            self.cells.truncate(MOST_ROWS - 1);
            let more = rows.drain(MOST_ROWS - 1..).count();
            rows.push(Row::More(more));
        }
        mark_count(&self.rows.element, rows.len())?;
        self.rows.show(rows, make_row)
    }

    pub fn clear_pictures(&mut self) {
        self.rows.clear();
    }

    /// The cell of the monster whose row holds `node`.
    pub fn cell_of(&self, node: &Node) -> Option<Point> {
        self.cells.get(self.rows.iter().position(|(_, row)| row.contains(Some(node)))?).copied()
    }
}

pub fn in_figures(health: Option<Bar>) -> String {
    health.map(|bar| format!("{}/{}", bar.filled, bar.of)).unwrap_or_default()
}

fn make_row(row: &Row) -> Fallible<HtmlElement> {
    let (listing, health) = match row {
        Row::Monster(listing, health) => (listing, *health),
        Row::More(count) => return make_text("li", "more", &format!("and {count} more")),
    };
    let item = make("li", if listing.is_urgent { "monster urgent" } else { "monster" })?;
    add_picture(&item, listing.picture, picture::SMALL)?;
    let line = add(&item, "span", "line")?;
    add_parts(&line, &[("heading", &listing.heading), ("state", &listing.state)])?;
    add_parts(&item, &[("health", &in_figures(health)), ("forecast", &listing.forecast)])?;
    add_meter(&item, health)?;
    mark_contents(&item, &["meter", "forecast"])?;
    Ok(item)
}
