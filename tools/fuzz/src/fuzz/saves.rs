//! Saves and histories: found in a store, imported, or on the Flipper's card.

use super::{SIGNALS, app_on, forgery, store_with};
use crate::{Midrun, Monkey, harnesses, reopen};
use stairwell_app::Launch;
use stairwell_catalogue::GAMES;
use stairwell_fliprogue_core::screens::{HandheldGame, Press};
use stairwell_scene::{BotHarness, Dir, GameFactory, Input, Line, LogView, Phase};
use stairwell_storage::{Clock, History, Import, MemoryStore, Request, SaveFile, Session, Store};
use std::hint::black_box;

const SAMPLES_A_GAME: u32 = 8;
const INPUTS: u32 = 60;

pub fn samples() -> Vec<Vec<u8>> {
    harnesses().flat_map(|harness| (0..2).map(move |seed| midrun_file(harness, seed))).collect()
}

pub fn samples_to_forge(harness: &'static dyn BotHarness) -> Vec<Vec<u8>> {
    let deep = [Some(harness), harness.info().ruleset("wild").and_then(|wild| harness.under(wild))]
        .into_iter()
        .flatten();
    let deep = deep.flat_map(|harness| (0..SAMPLES_A_GAME).map(move |seed| midrun_file(harness, seed)));
    let second_run = stored(&after_a_death(harness), harness, "save");
    deep.chain([second_run]).map(|file| forgery::marked(&file)).collect()
}

pub fn history_to_forge() -> Vec<u8> {
    forgery::history_body(&stored(&after_a_death(ash()), ash(), "history")).into()
}

/// Whatever the file holds, it is played or it is kept.
pub fn attempt(file: &[u8], monkey: &mut Monkey) -> bool {
    let factory =
        SaveFile::decode(file, GAMES).map_or_else(|_| monkey.dice.choose(GAMES), |save| save.factory);
    let mut store = store_with(&[(&name(factory, "save"), file)]);
    let mut app = app_on(&store, Launch { game: Some(factory), ..Launch::new(GAMES) });
    let is_kept = store
        .list("")
        .expect("memory never fails")
        .iter()
        .any(|name| store.clone().read(name) == Ok(Some(file.into())));
    assert!(is_kept, "the file was lost");
    monkey.wander(&mut app, SIGNALS);
    app.take_file(file);
    monkey.wander(&mut app, SIGNALS / 4);
    play_on_device(file, monkey);
    Import::check(file, GAMES, Clock::default()).is_ok()
}

pub fn attempt_forged(harness: &'static dyn BotHarness, marked: &[u8], monkey: &mut Monkey) -> bool {
    let file = forgery::save(harness.info(), marked);
    let Ok(save) = SaveFile::decode(&file, GAMES) else { return false };
    let Ok(mut game) = reopen(harness, &save.snapshot) else { return false };
    monkey.look_at(game.as_ref());
    if monkey.dice.one_in(8) {
        monkey.paint(game.as_mut());
    }
    for _ in 0..INPUTS {
        let input = monkey.any_input(game.as_ref());
        game.input(input, false);
    }
    monkey.look_at(game.as_ref());
    let view = LogView::of(game.as_ref(), Line::NEWEST);
    view.jumps().iter().for_each(|jump| _ = black_box(LogView::of(game.as_ref(), jump.to).card()));
    black_box((game.digest(), game.save()));
    // The whole app is far slower than a game alone.
    !monkey.dice.one_in(4) || attempt(&file, monkey)
}

pub fn attempt_history(body: &[u8], monkey: &mut Monkey) -> bool {
    let mut store = store_with(&[(&name(ash(), "history"), &forgery::history(body))]);
    let history = History::read(&mut store, ash());
    let game = monkey.dice.one_in(2).then_some(ash());
    monkey.wander(&mut app_on(&store, Launch { game, ..Launch::new(GAMES) }), SIGNALS);
    history.trouble(&store).is_none()
}

fn play_on_device(file: &[u8], monkey: &mut Monkey) {
    let (mut game, mut bytes) = (Box::new(HandheldGame::new()), file.iter().copied());
    let _ = game.read_save_file(&mut || bytes.next());
    for _ in 0..INPUTS {
        let step = Press::Step(monkey.dice.choose(&Dir::CARDINAL));
        game.press(monkey.dice.choose(&[step, step, Press::Ok, Press::LongOk, Press::Back]));
    }
}

fn midrun_file(harness: &'static dyn BotHarness, seed: u32) -> Vec<u8> {
    let snapshot = Midrun::of(harness, seed).game.save();
    SaveFile::of(harness, snapshot).encode()
}

/// Its save has a note, and a profile and a history that have seen a death.
pub fn after_a_death(factory: &'static dyn GameFactory) -> MemoryStore {
    let (mut store, mut monkey) = (MemoryStore::default(), Monkey::seeded_by(b"a death"));
    let request = Request { skip_title: true, ..Request::new(factory, 7.into(), Clock::default()) };
    let (mut session, _) = Session::open(&mut store, &request).expect("nothing is stored");
    for phase in [Phase::Over, Phase::Running] {
        while session.game().status().phase != phase {
            let scene = session.game().scene();
            // No step leads out of a card or an inquest.
            let offers =
                if scene.card.is_some() || scene.ribbon.is_some() { scene.offers() } else { Vec::new() };
            let answer = monkey.dice.pick(offers.iter()).map(|offer| offer.input);
            session.input(answer.unwrap_or(Input::Step(monkey.dice.choose(&Dir::CARDINAL))), false);
        }
    }
    session.close(&mut store);
    store
}

fn stored(store: &MemoryStore, factory: &dyn GameFactory, kind: &str) -> Vec<u8> {
    store.clone().read(&name(factory, kind)).ok().flatten().expect("it was stored")
}

fn name(factory: &dyn GameFactory, kind: &str) -> String {
    format!("{}.{kind}", factory.info().id)
}

/// Its runs are the shortest, and any game's history has the same format.
pub fn ash() -> &'static dyn GameFactory {
    stairwell_catalogue::find_game("ash").expect("the catalogue has it")
}
