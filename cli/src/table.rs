//! Rows of text in aligned columns.

use std::io::{self, Write};

/// Leaves out a column that has only its heading.
pub fn write<const N: usize>(
    headings: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
    out: &mut impl Write,
) -> io::Result<()> {
    let rows: Vec<_> = [headings.map(String::from)].into_iter().chain(rows).collect();
    let is_used = |&column: &usize| rows.iter().skip(1).any(|row| !row[column].is_empty());
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let columns: Vec<_> = (0..N).filter(is_used).map(|column| (column, width(column))).collect();
    rows.iter().try_for_each(|row| {
        let line: String =
            columns.iter().map(|&(column, width)| format!("{:width$}  ", row[column])).collect();
        writeln!(out, "{}", crate::printable(line.trim_end()))
    })
}
