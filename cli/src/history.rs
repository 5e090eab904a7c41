//! `stairwell history`: a game's past runs.

use crate::{arguments::Game, disk::Disk, table};
use serde_json::{Value, json};
use stairwell_storage::{History, Run};
use std::{io::Write, path::PathBuf};

pub fn run(game: Game, as_json: bool, data_dir: Option<PathBuf>, out: &mut impl Write) -> anyhow::Result<()> {
    let mut disk = Disk::new(data_dir)?;
    let history = History::read(&mut disk, game);
    history.trouble(&disk).iter().for_each(|problem| crate::print_stderr(problem));
    let runs: Vec<&Run> = history.runs().collect();
    if as_json {
        let runs: Vec<Value> = runs.into_iter().map(object).collect();
        return Ok(writeln!(out, "{}", json!({ "kept": History::RUNS_KEPT, "runs": runs }))?);
    }
    if runs.is_empty() {
        return Ok(writeln!(out, "No run of {} has ended yet.", game.info().name)?);
    }
    let heading = ["Run", "Date", "Class", "Depth", "Turns", "Fate", "Marks", "Seed"];
    table::write(heading, runs.iter().map(|run| row(run, game)), out)?;
    let (kept, id) = (History::RUNS_KEPT, game.info().id);
    writeln!(out, "\nUp to {kept} runs are kept: the latest, and the deepest.")?;
    Ok(writeln!(out, "`stairwell export {id} FILE --run N` copies a replay.")?)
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
        "daily": run.is_daily,
        "retry": run.is_retry,
        "wild": run.ruleset == crate::arguments::WILD,
    })
}

/// The seed comes last, as it may be long and in any script.
fn row(run: &Run, game: Game) -> [String; 8] {
    let Run { number, date, class, depth, turns, fate, seed, .. } = run;
    let cells: [&dyn ToString; 8] = [number, date, class, depth, turns, fate, &run.marks(game.info()), seed];
    cells.map(ToString::to_string)
}
