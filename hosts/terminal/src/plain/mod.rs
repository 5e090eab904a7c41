//! The same App line by line, for screen readers and braille displays.
//!
//! Invariant: it writes only printable text and line ends, and answers every line that it reads.

mod command;
mod replies;
mod session;
mod stdin;

use session::Session;
use stairwell_app::App;
use stairwell_scene::Seed;
use std::io::{self, IsTerminal, Write};
use stdin::StdinEvent;

const GREETING: &str = "Type a line and press Enter. For what to type, type help.";
const PROMPT: &str = "> ";

/// Plays until the player quits, the input ends or a signal says to stop.
/// Call it once: its threads go on listening.
pub fn run_plain(app: &mut App) -> io::Result<()> {
    let (events, must_stop) = stdin::listen()?;
    let prompt = if io::stdin().is_terminal() && io::stdout().is_terminal() { PROMPT } else { "" };
    let mut session = Session::new(app, &must_stop);
    let mut answer = [vec![GREETING.to_owned()], session.first_answer()].concat();
    loop {
        // Saved first, so that a kill takes back nothing that has been printed.
        answer.extend(session.save());
        write(&answer, if session.is_over() { "" } else { prompt })?;
        if session.is_over() {
            return Ok(());
        }
        answer = match events.recv().unwrap_or(StdinEvent::End) {
            StdinEvent::Line(Ok(line)) => session.answer(&line),
            StdinEvent::Line(Err(error)) => vec![format!("That line is {error}.")],
            StdinEvent::Failed(error) => return Err(error),
            // The shell's prompt gets a line of its own, if there is still a terminal.
            StdinEvent::End => {
                write(&[], if prompt.is_empty() { "" } else { "\n" }).ok();
                return Ok(());
            }
        };
    }
}

fn write(sentences: &[String], ending: &str) -> io::Result<()> {
    let mut text = String::new();
    for line in sentences.iter().flat_map(|sentence| sentence.lines()) {
        text.extend(line.chars().map(Seed::printable).chain(['\n']));
    }
    let mut out = io::stdout().lock();
    out.write_all((text + ending).as_bytes())?;
    out.flush()
}
