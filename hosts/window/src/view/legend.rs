//! The legend of keys. It breaks between entries, so that a key stays with what it does.

use super::{
    pen::{Pen, Words},
    style::Face,
};

const SEPARATOR: &str = " · ";

pub fn centred(pen: &Pen, legend: &str, width: f32) -> Words {
    let fits = |row: &str| pen.line(row, Face::SMALL, pen.palette.muted).size().x <= width;
    let mut rows: Vec<String> = Vec::new();
    for entry in legend.split(SEPARATOR) {
        match rows.last_mut() {
            Some(row) if fits(&format!("{row}{SEPARATOR}{entry}")) => row.extend([SEPARATOR, entry]),
            _ => rows.push(entry.into()),
        }
    }
    pen.centred(&rows.join("\n"), Face::SMALL, pen.palette.muted, width)
}
