//! `stairwell bot`: many runs, summed up.

use crate::arguments::{Bot, Game};
use crate::overwrite::{self, cannot_write};
use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use stairwell_lab::{Progress, Study, Summary};
use stairwell_scene::{BotEnd, Ruleset, RunNotes};
use stairwell_storage::Replay;
use std::cmp::Reverse;
use std::fs;
use std::io::Write;
use std::path::Path;

pub fn run(bot: Bot, out: &mut impl Write) -> anyhow::Result<()> {
    let (game, seed) = (bot.rules.apply(bot.game, &bot.seed)?, &bot.seed.seed);
    let ruleset = other_ruleset(game, seed.value());
    let name = ruleset.map_or(game.info().name.into(), |it| format!("{}, {}", game.info().name, it.name));
    // What cannot be written is refused before the runs, not after them.
    if let Some(folder) = &bot.replays {
        fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    }
    if let Some(file) = &bot.report {
        overwrite::confirm_unless(file, bot.yes, "a report of Stairwell's", stairwell_lab::is_report)?;
        fs::File::options().create(true).append(true).open(file).with_context(|| cannot_write(file))?;
    }

    let study =
        Study { harness: game, first_seed: seed.value(), runs: bot.runs, is_detailed: bot.report.is_some() };
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?;
    let bar = ProgressBar::new(study.steps()).with_style(style).with_finish(ProgressFinish::AndClear);
    let findings = study.run(|progress| {
        bar.inc(1);
        match (progress, &bot.replays) {
            (Progress::Run { seed, number, run }, Some(folder)) => {
                keep_replay(game, seed, number, run.end, folder, bot.yes)
            }
            _ => Ok(()),
        }
    })?;
    drop(bar);

    if let Some(file) = &bot.report {
        overwrite::write(file, findings.report(&name, seed)?.as_bytes())?;
    }
    if bot.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&findings.summary())?)?);
    }
    writeln!(out, "{name}, from seed {seed}")?;
    Ok(print(findings.summary(), out)?)
}

/// Plays a win or a stall again, this time taking notes.
fn keep_replay(
    game: Game,
    seed: u64,
    number: u32,
    end: BotEnd,
    folder: &Path,
    yes: bool,
) -> anyhow::Result<()> {
    let outcome = match end {
        BotEnd::Won => "won",
        BotEnd::Stalled => "stalled",
        BotEnd::Died { .. } => return Ok(()),
    };
    let mut notes = RunNotes::default();
    let class = game.bot_run(seed, number, Some(&mut notes)).class.to_lowercase();
    let ruleset = other_ruleset(game, seed).map_or("", |ruleset| ruleset.id);
    let seed_text = seed.to_string();
    let parts = [game.info().id, ruleset, &seed_text, &class, outcome];
    let name = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("-");
    let (file, mut start) = (folder.join(name + ".replay"), game.bot_start(seed, number));
    overwrite::confirm_unless(&file, yes, "a replay", |old| old.starts_with(Replay::MAGIC))?;
    fs::write(&file, Replay::record(game, start.as_mut(), &notes.actions)?)
        .with_context(|| cannot_write(&file))
}

/// The ruleset that the bot plays under, unless it is the game's first.
fn other_ruleset(game: Game, seed: u64) -> Option<&'static Ruleset> {
    Some(game.bot_start(seed, 0).status().ruleset).filter(|&ruleset| *ruleset != game.info().rulesets[0])
}

fn print(summary: Summary, out: &mut impl Write) -> std::io::Result<()> {
    writeln!(out, "  runs          {}", summary.runs)?;
    writeln!(out, "  wins          {}", summary.wins)?;
    writeln!(out, "  stalled       {}", summary.stalled)?;
    if summary.stalled > 0 {
        writeln!(out, "  on seeds      {}", summary.stalled_seeds.join(" "))?;
    }
    writeln!(out, "  median depth  {}", summary.median_depth)?;
    writeln!(out, "  turns         {} in {:.2} s", summary.turns, summary.seconds)?;
    for (name, class) in summary.classes {
        writeln!(
            out,
            "  {name:<12}  won {} of {}; median depth {}",
            class.wins, class.runs, class.median_depth
        )?;
    }
    writeln!(out, "Deaths")?;
    let mut deaths: Vec<_> = summary.deaths.into_iter().collect();
    deaths.sort_by_key(|&(_, count)| Reverse(count));
    deaths.into_iter().try_for_each(|(cause, count)| writeln!(out, "  {count:>7}  {cause}"))
}
