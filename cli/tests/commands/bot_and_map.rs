use crate::shell::{Shell, games};
use serde_json::Value;

#[test]
fn the_bot_accounts_for_every_run_whatever_the_number_of_threads() {
    for game in games() {
        let summaries = ["1", "3"].map(|threads| {
            let mut command = Shell::new().command(&["bot", game, "--runs", "6", "--seed", "5", "--json"]);
            let output = command.current_dir(".").env("RAYON_NUM_THREADS", threads).output().unwrap();
            let mut summary: Value = serde_json::from_slice(&output.stdout).unwrap();
            assert!(summary["seconds"].take().is_f64());
            summary
        });
        let count = |value: &Value| value.as_u64().unwrap();
        let summary = &summaries[0];
        let deaths: u64 = summary["deaths"].as_object().unwrap().values().map(count).sum();
        assert_eq!(
            [count(&summary["runs"]), deaths + count(&summary["wins"]) + count(&summary["stalled"])],
            [6, 6]
        );
        assert!(count(&summary["turns"]) > 0 && count(&summary["median_depth"]) > 0);
        assert_eq!(summaries[0], summaries[1]);

        let floors = summary["floors"].as_array().unwrap();
        let column = |name: &str| Vec::from_iter(floors.iter().map(|floor| count(&floor[name])));
        let (reached, died) = (column("reached"), column("died"));
        assert!(column("floor").into_iter().eq(1..=floors.len() as u64), "{floors:?}");
        assert_eq!((reached[0], died.iter().sum()), (6, deaths), "{floors:?}");
        let went_deeper = reached.iter().skip(1).chain([&0]);
        assert!(
            reached.iter().zip(&died).zip(went_deeper).all(|((all, died), deeper)| died + deeper <= *all)
        );
    }
}

#[test]
fn the_map_is_the_floor_that_is_played() {
    let shell = Shell::new();
    let map = shell.run("map ash --seed 7", "").out;
    let start = shell.run("pipe ash --seed 7", "choose Mage\n").last();
    let seen = start["board"].as_array().unwrap().iter().flat_map(|row| row.as_str().unwrap().chars());
    assert_eq!(map.lines().map(str::len).collect::<Vec<_>>(), [32; 22]);
    assert!(seen.zip(map.lines().flat_map(str::chars)).all(|(seen, mapped)| seen == ' ' || seen == mapped));
    assert_ne!(shell.run("map ash --seed 7 --floor 2", "").out, map);
}

#[test]
fn the_map_can_be_painted_to_a_png() {
    let shell = Shell::new();
    assert_eq!(shell.run("map ash --seed 7 --png floor.png", "").status, 0);
    let file = std::io::Cursor::new(std::fs::read(shell.path("floor.png")).unwrap());
    assert_eq!(png::Decoder::new(file).read_info().unwrap().info().size(), (768, 512));
    shell
        .run("map ash --seed 7 --png nowhere/floor.png", "")
        .assert_fails(1, "cannot write nowhere/floor.png");
}
