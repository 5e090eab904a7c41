//! What the next start makes of the drafts that a killed program left.

use super::ending::Ending;
use super::in_memory::as_input;
use super::rules::Rules;
use super::{DATA, NextStart};
use crate::shell::Shell;
use std::fs;

/// The save after the first `count` keys of `ending`.
fn play(shell: &Shell, ending: &Ending, count: usize) -> Vec<u8> {
    let ran = shell.run(&format!("pipe {} --data-dir {DATA}", ending.game), as_input(&ending.keys[..count]));
    assert_eq!(ran.status, 0);
    fs::read(shell.path(DATA).join(ending.game.save())).unwrap()
}

#[test]
fn a_draft_is_taken_only_if_it_is_whole_and_goes_on_from_its_save() {
    for game in Rules::all() {
        let mut ending = Ending::of(game);
        let [before, after] = [0, 1].map(|count| play(&ending.set_up(), &ending, count));

        let other = Shell::new();
        other.run(&format!("pipe {game} --data-dir {DATA}"), as_input(&["Enter", "Enter", "Enter", "Space"]));
        let of_other_run = fs::read(other.path(DATA).join(game.save())).unwrap();

        let cases: [(&str, usize, &[&[u8]], usize); 6] = [
            ("the next turn", 0, &[&after], 1),
            ("two, in order", 0, &[&before, &after], 1),
            ("one cut short", 0, &[&before, &after[..after.len() - 1]], 0),
            ("an earlier turn", 1, &[&before], 1),
            ("a turn before the death", 2, &[&after], 2),
            ("another run", 0, &[&of_other_run], 0),
        ];
        for (case, keys_stored, drafts, keys_found) in cases {
            let shell = ending.set_up();
            play(&shell, &ending, keys_stored);
            // From 9, so that the numbers do not sort as text.
            for (number, draft) in (9..).zip(drafts) {
                fs::write(shell.path(DATA).join(format!("{}.draft-{number}", game.save())), draft).unwrap();
            }
            let found = NextStart::of(&shell, game);
            assert!(found.matches(&ending.lines[keys_found]), "{game}, {case}: {found:?}");
            assert_eq!(count_in(&shell), 0, "{game}, {case}");
        }
    }
}

pub fn count_in(shell: &Shell) -> usize {
    let names = fs::read_dir(shell.path(DATA)).unwrap().map(|entry| entry.unwrap().file_name());
    names.filter(|name| name.to_string_lossy().contains(".draft-")).count()
}
