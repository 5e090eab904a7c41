//! What people and programs type.

use super::{SIGNALS, app_on, store_with};
use crate::Monkey;
use stairwell_app::{App, Launch};
use stairwell_catalogue::GAMES;
use stairwell_fliprogue_core::scores::{Scores, read_sound};
use stairwell_scene::Seed;
use stairwell_storage::{Clock, MemoryStore, Request, Session};

pub const SCORES: &[&str] = &[
    "1. & M F1 L6 412g\n   You climb into the light.\n\n2.   W F9 L4 80g\n   A Bat bites you.\n",
    "1.R F1 L1 0g",
];
pub const SETTINGS: &[&str] = &[
    "[sound]\nvolume = 35 # quiet\n[display]\ntext-size = 125\nhigh-contrast = \"on\"\n",
    "[keys]\npreset = 'vi'\nexplore = \"Tab\"\n[keys.ash]\npotion = [\"q\", \"Shift+p\"]\n",
    "sound.volume\t40\nkeys.preset\tvi\nkeys.ash.attack\tx\tShift+p\n",
];
pub const PIPE: &[&str] =
    &["Enter\nArrowUp\nSpace\nShift+ArrowLeft\ni\nEscape\n", "choose Mage\r\nf\nNumpad7\n"];
pub const SEEDS: &[&str] = &["482-913-077", "daily 2026-12-25", "Cold  ПЕПЕЛ", "18446744073709551615", "7"];
/// The values of `game` and `seed`. The browser itself takes the address apart.
pub const ADDRESSES: &[&str] = &["ash&daily 2026-12-25", "FlipRogue&482-913-077", "deathward", "&灰"];

pub fn samples(texts: &[&str]) -> Vec<Vec<u8>> {
    texts.iter().map(|text| text.as_bytes().into()).collect()
}

/// Whatever is read from a file of scores keeps its words when it is written and read again.
pub fn scores(file: &[u8]) -> bool {
    let read = |file: &[u8]| {
        let (mut scores, mut bytes) = (Scores::EMPTY, file.iter().copied());
        scores.read(&mut || bytes.next());
        scores
    };
    let write = |scores: &Scores| {
        let mut written = Vec::new();
        scores.write(&mut |byte| written.push(byte));
        written
    };
    let (first, mut bytes) = (read(file), file.iter().copied());
    let again = write(&read(&write(&first)));
    assert!(words(&again).eq(words(&write(&first))));
    assert!(again.iter().all(|byte| matches!(byte, b' '..=b'~' | b'\n')), "{again:?}");
    read_sound(&mut || bytes.next());
    !first.entries().is_empty()
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// Under both names, as the build decides which format is read.
pub fn settings(file: &[u8], monkey: &mut Monkey) -> bool {
    let store = store_with(&[("settings.toml", file), ("settings.txt", file)]);
    let mut app = app_on(&store, Launch::new(GAMES));
    let heading = |app: &App| app.scene().card.map(|card| card.heading);
    let is_clean = heading(&app) == heading(&app_on(&MemoryStore::default(), Launch::new(GAMES)));
    monkey.wander(&mut app, SIGNALS);
    is_clean
}

/// Each line gets one line back.
pub fn pipe(input: &[u8], monkey: &mut Monkey) -> bool {
    let (factory, mut store) = (monkey.dice.choose(GAMES), MemoryStore::default());
    let request = Request { skip_title: true, ..Request::new(factory, 7.into(), Clock::default()) };
    let (mut session, _) = Session::open(&mut store, &request).expect("nothing is stored");
    session.keep_nothing();
    let mut output = Vec::new();
    stairwell_pipe::run(&mut session, &mut store, input, &mut output, |why| panic!("{why}"))
        .expect("memory never fails");
    let output = String::from_utf8(output).expect("JSON is text");
    assert_eq!(output.lines().count(), 1 + input.split_inclusive(|&byte| byte == b'\n').count());
    !output.contains("{\"error\"")
}

/// A seed is safe to show, and typing what is shared gives the same seed.
pub fn seed(typed: &[u8]) -> bool {
    let Ok(seed) = String::from_utf8_lossy(typed).parse::<Seed>() else { return false };
    let shown = seed.to_string();
    assert!(shown.chars().all(|letter| Seed::printable(letter) == letter), "{shown:?}");
    assert_eq!(seed.shareable().to_string().parse().map(|read: Seed| read.value()), Ok(seed.value()));
    true
}

/// The address that the page then shows leads to the same game.
pub fn address(values: &[u8], monkey: &mut Monkey) -> bool {
    let values = String::from_utf8_lossy(values);
    let (game, seed) = values.split_once('&').map_or((&*values, None), |(game, seed)| (game, Some(seed)));
    let open = |game, seed, ruleset| {
        let launch =
            Launch { page: Some("index.html".into()), ..Launch::new(GAMES) }.invited(game, seed, ruleset);
        (launch.problem.is_none(), app_on(&MemoryStore::default(), launch))
    };
    let (is_accepted, mut app) = open(Some(game).filter(|game| !game.is_empty()), seed, None);
    let shown = app.address();
    let shown_seed = shown.seed.as_ref().map(|seed| seed.shareable().to_string());
    assert_eq!(open(shown.game, shown_seed.as_deref(), shown.ruleset).1.digest(), app.digest());
    monkey.wander(&mut app, SIGNALS / 2);
    is_accepted
}
