//! `stairwell history`: a game's past runs.

use crate::{arguments::Game, disk::Disk};
use serde_json::{Value, json};
use stairwell_app::{History, Run};
use std::{io::Write, path::PathBuf};

pub fn run(game: Game, as_json: bool, data_dir: Option<PathBuf>, out: &mut impl Write) -> anyhow::Result<()> {
    let mut disk = Disk::new(data_dir)?;
    let history = History::read(&mut disk, game);
    history.trouble(&disk).iter().for_each(|trouble| crate::tell(trouble));
    let runs = history.runs();
    if as_json {
        let runs: Vec<Value> = runs.iter().map(object).collect();
        return Ok(writeln!(out, "{}", json!({ "kept": History::RUNS_KEPT, "runs": runs }))?);
    }
    if runs.is_empty() {
        return Ok(writeln!(out, "No run of {} has ended yet.", game.about().name)?);
    }
    let heading = ["Run", "Date", "Class", "Depth", "Turns", "Fate", "Marks", "Seed"].map(String::from);
    write_table(&[heading].into_iter().chain(runs.iter().map(row)).collect::<Vec<_>>(), out)?;
    let (kept, id) = (History::RUNS_KEPT, game.about().id);
    Ok(writeln!(out, "\nThe latest {kept} are kept. `stairwell export {id} FILE --run N` copies a replay.")?)
}

fn object(run: &Run) -> Value {
    json!({
        "run": run.number,
        "date": run.date.to_string(),
        "seed": run.seed.to_string(),
        "class": run.class,
        "depth": run.depth,
        "turns": run.turns,
        "fate": run.fate,
        "chosen": run.is_chosen,
        "daily": run.seed.is_daily(),
        "retry": run.is_retry,
        "wild": run.is_wild,
    })
}

/// The seed comes last, as it may be long and in any script.
fn row(run: &Run) -> [String; 8] {
    let Run { number, date, class, depth, turns, fate, seed, .. } = run;
    let cells: [&dyn ToString; 8] = [number, date, class, depth, turns, fate, &run.marks(), seed];
    cells.map(ToString::to_string)
}

/// Leaves out a column that has only its heading.
fn write_table<const N: usize>(rows: &[[String; N]], out: &mut impl Write) -> std::io::Result<()> {
    let is_used = |&column: &usize| rows.iter().skip(1).any(|row| !row[column].is_empty());
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let columns: Vec<_> = (0..N).filter(is_used).map(|column| (column, width(column))).collect();
    rows.iter().try_for_each(|row| {
        let line: String =
            columns.iter().map(|&(column, width)| format!("{:width$}  ", row[column])).collect();
        writeln!(out, "{}", line.trim_end())
    })
}
