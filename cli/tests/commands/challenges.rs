use crate::released::SAMPLES;
use crate::shell::Shell;
use std::fs;

fn sample(game: &str) -> String {
    format!("{SAMPLES}/{game}-1-challenge.txt")
}

#[test]
fn a_stored_challenge_of_each_game_opens_from_its_file_its_link_and_its_code() {
    for game in crate::shell::games() {
        let (file, link) = (sample(game), fs::read_to_string(sample(game)).unwrap());
        for given in [&file, &link, link.split_once('=').unwrap().1] {
            let ran = Shell::new().run_with(&["--challenge", given, "--plain", "--data-dir", "."], "1\n");
            for words in ["A challenge", "To beat: ", "Level with ghost"] {
                assert!(ran.status == 0 && ran.out.contains(words), "no {words} in {ran:?}");
            }
        }
    }
}

#[test]
fn a_program_sees_the_ghost_and_can_go_back_to_a_snapshot_of_the_race() {
    let lines = format!("snapshot\n{}restore 1\n", "choose Wait\n".repeat(3));
    let states = Shell::new().run_with(&["pipe", "ash", "--challenge", &sample("ash")], lines).json();
    assert_eq!(states[0]["challenge"]["standing"], "Level with ghost");
    assert!(states[0]["challenge"]["ghost"].is_null() && states[4]["challenge"]["ghost"].is_array());
    assert_eq!(states[5]["challenge"], states[0]["challenge"]);
    assert!(Shell::new().run("pipe ash", "").last().get("challenge").is_none());
}

#[test]
fn what_is_no_challenge_is_refused_with_its_cause() {
    let (shell, link) = (Shell::new(), fs::read_to_string(sample("ash")).unwrap());
    fs::write(shell.path("notes.txt"), "milk").unwrap();
    let refused =
        |arguments: &[&str], status, cause| shell.run_with(arguments, "").assert_fails(status, cause);
    refused(&["--plain", "--challenge", &link[..90]], 1, "the challenge is cut short");
    refused(&["--plain", "--challenge", "notes.txt"], 1, "there is no link or code");
    refused(&["--plain", "--challenge", "nowhere"], 1, "cannot be read as a file");
    refused(&["pipe", "fliprogue", "--challenge", &link], 1, "use `stairwell pipe ash`");
    refused(&["ash", "--seed", &link], 2, "open it with --challenge");
}
