//! What a few seeds hold. A change here moves players' dungeons or breaks their
//! replays, so it comes with a new revision of the rules.

use stairwell_ash::Ash;
use stairwell_scene::{BotHarness, GameFactory, Seed, StartOptions};

#[test]
fn floors() {
    let floors = [("1", 1), ("1", 2), ("42", 6), ("cold ash", 9999)].map(|(seed, floor)| {
        let rows: Vec<String> = Ash::CLASSIC.floor_map(&seed.parse().unwrap(), floor).board.lines().collect();
        format!("seed {seed}, floor {floor}\n{}", rows.join("\n"))
    });
    insta::assert_snapshot!(floors.join("\n\n"));
}

#[test]
fn wild_floors() {
    let floors = [1, 9, 12].map(|floor| {
        let rows: Vec<String> = Ash::WILD.floor_map(&1.into(), floor).board.lines().collect();
        format!("seed 1, floor {floor}\n{}", rows.join("\n"))
    });
    insta::assert_snapshot!(floors.join("\n\n"));
}

#[test]
fn bot_runs() {
    let runs = (0..6).map(|number| format!("{:?}", Ash::CLASSIC.bot_run(number.into(), number, None)));
    insta::assert_snapshot!(runs.collect::<Vec<_>>().join("\n"));
}

/// The file is never rewritten: every later release must open it.
#[test]
fn a_save_in_the_first_format_opens() {
    let run = Some(&include_bytes!("format-1.cbor")[..]);
    let game = Ash::CLASSIC.open(StartOptions { run, ..StartOptions::fresh(Seed::from(0)) }).unwrap();
    let (status, scene) = (game.status(), game.scene());
    let log: Vec<_> = scene.log.into_iter().map(|line| line.text).collect();
    insta::assert_snapshot!(format!(
        "{}; seed {}, turn {}, digest {:016x}\n{}",
        status.summary,
        status.seed,
        status.turn,
        game.digest(),
        log.join("\n")
    ));
}
