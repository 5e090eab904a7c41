//! Sizes and colours.

use super::*;
use std::collections::BTreeSet;

/// The parameters of every code that sets a style.
fn styles(variables: &[(&str, &str)]) -> BTreeSet<String> {
    let data = tempdir().unwrap();
    let mut command = pty::ash(data.path());
    variables.iter().for_each(|(name, value)| command.env(name, value));
    let pty = begin(command);
    let written = String::from_utf8_lossy(&pty.written);
    let parameters = |code: &str| {
        let end = code.find(|c: char| c.is_ascii_alphabetic())?;
        code[end..].starts_with('m').then(|| code[..end].to_owned())
    };
    written.split("\x1b[").filter_map(parameters).collect()
}

fn numbers(styles: &BTreeSet<String>) -> BTreeSet<u8> {
    styles.iter().flat_map(|style| style.split(';')).map(|number| number.parse().unwrap()).collect()
}

#[test]
fn everything_is_on_the_screen_at_80_by_24() {
    let data = tempdir().unwrap();
    let mut pty = begin(pty::ash(data.path()));
    for words in ["Dungeon of Ash", "a turn too.", "HP 18/18", "Hunger 100%", "Class Warrior", "Floor 1"] {
        pty.wait_for(words);
    }
    for words in ["Level 1", "XP 0/6", "1 scroll", "Drink Potion", "arrows/WASD move", "Esc Menu"] {
        pty.wait_for(words);
    }
    // A turn takes away the newcomer's hint, which lies over the board.
    pty.send(" ");
    pty.wait_until("a turn", |pty| pty.find("You wait").is_some() && pty.find("▌").is_none());
    pty.send(CTRL_C);
    let shown: Vec<String> = pty.screen().rows(1, 32).skip(1).take(22).collect();
    pty.exit();
    assert_eq!(stored(data.path())["board"], serde_json::json!(shown));
}

#[test]
fn a_larger_terminal_gets_square_cells_and_gives_them_up_again() {
    let data = tempdir().unwrap();
    let mut pty = begin(pty::ash(data.path()));
    pty.resize(130, 36);
    pty.wait_for(". @ .");
    pty.resize(80, 24);
    pty.wait_for(".@.");
}

#[test]
fn a_terminal_that_is_too_small_says_so_takes_no_turn_and_recovers() {
    let data = tempdir().unwrap();
    let mut pty = begin(pty::ash(data.path()));
    pty.resize(40, 10);
    pty.wait_for("Needs 60x18");
    pty.resize(80, 24);
    wait_for_play(&mut pty);
    pty.send(" ");
    pty.send(ESCAPE);
    pty.wait_for("Resume");
    pty.resize(30, 8);
    pty.wait_for("This one is 30x8");
    pty.send("\rda ");
    assert_eq!(last_turn(pty, data.path()), 1);
}

#[test]
fn no_color_leaves_only_bold_dim_and_reverse() {
    let used = numbers(&styles(&[("NO_COLOR", "1")]));
    assert!(used.contains(&1) && used.is_subset(&[0, 1, 2, 7].into()), "{used:?}");
}

#[test]
fn each_terminal_gets_the_colour_codes_that_it_knows() {
    let uses = |styles: &BTreeSet<String>, code| styles.iter().any(|style| style.contains(code));
    assert!(uses(&styles(&[]), ";38;2;"));
    let indexed = styles(&[("COLORTERM", "")]);
    assert!(uses(&indexed, ";38;5;") && !uses(&indexed, ";38;2;"));
    let basic = numbers(&styles(&[("COLORTERM", ""), ("TERM", "linux")]));
    assert!(basic.contains(&40) && !basic.contains(&38) && !basic.contains(&48), "{basic:?}");
}

#[test]
fn the_environment_decides_how_many_colours_are_used() {
    let colours = |variables: &[_]| {
        let styles = styles(variables);
        let uses = |code| styles.iter().any(|style| style.contains(code));
        [(";38;2;", "true"), (";38;5;", "256"), (";40", "16")]
            .into_iter()
            .find(|it| uses(it.0))
            .map(|it| it.1)
    };
    assert_eq!(colours(&[("NO_COLOR", "")]), Some("true"));
    assert_eq!(colours(&[("TERM", "screen-256color"), ("COLORTERM", "24bit"), ("STY", "1")]), Some("256"));
    assert_eq!(colours(&[("TERM", "xterm-kitty"), ("COLORTERM", "")]), Some("256"));
    assert_eq!(colours(&[("TERM", "vt100")]), None);
}

#[test]
fn under_tmux_it_takes_keys_and_keeps_its_shades() {
    let data = tempdir().unwrap();
    let mut tmux = pty::command("tmux");
    ["TMUX", "COLORTERM"].into_iter().for_each(|name| tmux.env_remove(name));
    tmux.args(["-u", "-f", "/dev/null", "-S"]);
    tmux.arg(data.path().join("socket"));
    // The server goes with its client, however the test ends.
    tmux.args(["set", "-s", "exit-unattached", "on", ";", "set", "-g", "status", "off", ";"]);
    tmux.args(["set", "-g", "default-terminal", "screen-256color", ";", "new-session", pty::STAIRWELL]);
    tmux.args(["deathward", "--seed", "7", "--terminal", "--data-dir", data.path().to_str().unwrap()]);
    let mut pty = Pty::start(tmux);
    pty.wait_for("New Game");
    pty.send("\ro");
    let looks_of = |pty: &Pty, glyph: &str| -> BTreeSet<String> {
        let cells = (1..17).flat_map(|row| (0..80).filter_map(move |column| pty.screen().cell(row, column)));
        let looks =
            cells.filter(|cell| cell.contents() == glyph).map(|cell| (cell.fgcolor(), cell.bgcolor()));
        looks.filter(|(ink, ground)| ink != ground).map(|look| format!("{look:?}")).collect()
    };
    pty.wait_until("floor in more than one light", |pty| looks_of(pty, ".").len() > 1);
    // The first key may only stop the walk.
    pty.send(" k");
    pty.wait_for("sealed");
    pty.send(CTRL_C);
    assert!(pty.exit().success());
}
