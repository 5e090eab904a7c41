//! `--plain` is sent its own words in any order, among numbers and bytes that make no sense.

use super::rules::Rules;
use super::{DATA, effort};
use crate::shell::Shell;
use stairwell_grid::Dice;

const WORDS: &str = "go look at to the key choose north east south west ne sw stairs explore rest wait read back \
    places buttons slots board help log rat potion Enter Shift+ArrowUp i ? 0 1 1 1 2 3 7 99 100 -1 32767 -32768 \
    99999999999999999999 , . İ ß 灰 \u{1b}[2J \u{202e} \0";

#[test]
fn any_line_gets_an_answer_in_plain_text() {
    let words: Vec<&str> = WORDS.split(' ').collect();
    for game in Rules::all() {
        for seed in 0..effort(1, 50) {
            let dice = &mut Dice::stream(5, game.game(), seed as u32);
            let mut line =
                || (0..=dice.below(4)).map(|_| dice.choose(&words)).collect::<Vec<_>>().join(" ") + "\n";
            let lines: String = (0..1000).map(|_| line()).collect();
            let ran = Shell::new().run(&format!("{game} --plain --seed {seed} --data-dir {DATA}"), lines);
            assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{game}, seed {seed}");
            let has_quit = ran.out.ends_with("Goodbye.\n");
            assert!(has_quit || ran.out.lines().count() >= 1000, "{game}, seed {seed}: {}", ran.out);
            assert!(!ran.out.contains(['\u{1b}', '\u{202e}', '\0']), "{game}, seed {seed}");
        }
    }
}
