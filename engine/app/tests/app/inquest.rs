//! Deathward's inquest through the app: its timer, auto-move in practice, and History.

use crate::player::Player;
use crate::test_store::TestStore;
use stairwell_app::Signal;
use stairwell_scene::Phase;

fn dead(store: &TestStore) -> Player {
    let mut player = Player::in_run(store, "deathward", Some("embers"));
    player.play_to_the_end();
    player.wait(2000);
    player
}

fn ribbon(player: &Player) -> String {
    player.app.scene().ribbon.unwrap_or_default().into()
}

fn open_first_autopsy(player: &mut Player, store: &TestStore) {
    player.open_more("History");
    let first_run = player.app.scene().offers()[store.runs("deathward").len() - 1].input;
    player.after(1000, Signal::Click(first_run));
    player.choose("Open the autopsy");
}

#[test]
fn the_end_plays_by_itself_and_then_the_app_sleeps() {
    let mut player = dead(&TestStore::default());
    player.choose("Watch the end");
    assert_eq!(ribbon(&player), "Watching: 12 turns before the end");
    player.wait(60_000);
    assert_eq!((&*ribbon(&player), player.app.wake_at()), ("Watching: the end", None));
}

#[test]
fn back_ends_practice_and_the_death_stands() {
    let store = TestStore::default();
    let mut player = dead(&store);
    let (digest, autopsy) = (player.digest(), player.card());
    player.choose("Try it again");
    player.tap("Space");
    assert!(ribbon(&player).starts_with("Practice only: 19 turns") && player.app.known().is_some());
    player.after(1000, Signal::Back);
    assert_eq!((player.card(), player.digest(), player.status().phase), (autopsy, digest, Phase::Over));
    assert_eq!(store.runs("deathward").len(), 1);
}

#[test]
fn history_opens_the_same_autopsy_over_a_later_run_and_leaves_that_run_alone() {
    let store = TestStore::default();
    let mut player = dead(&store);
    let paragraphs = |player: &Player| Vec::from_iter(player.app.scene().card.unwrap().paragraphs());
    let autopsy = paragraphs(&player);
    player.tap("Enter");
    player.play_turns(3);
    let digest = player.digest();
    open_first_autopsy(&mut player, &store);
    assert_eq!(paragraphs(&player), autopsy);
    player.choose("Try it again");
    player.choose("Stop");
    player.choose("Close");
    player.assert_card_says("Open the autopsy");
    while player.app.known().is_none() {
        player.after(1000, Signal::Back);
    }
    assert_eq!(player.digest(), digest);
    assert_eq!(store.releases.get(), 0);
}

#[test]
fn closing_a_past_autopsy_does_not_speak_the_live_log_again() {
    let store = TestStore::default();
    let mut player = dead(&store);
    player.tap("Enter");
    player.play_to_the_end();
    player.wait(2000);
    open_first_autopsy(&mut player, &store);
    player.app.take_speech();
    player.choose("Close");
    let speech = player.app.take_speech();
    assert!(!speech.iter().any(|sentence| sentence.starts_with("Run 2. You wake")), "{speech:?}");
}

#[test]
fn a_past_autopsy_is_seen_with_all_that_has_been_learned_since() {
    let store = TestStore::default();
    let mut player = dead(&store);
    let kodex = |player: &Player| {
        player.app.scene().stats.into_iter().find(|stat| stat.id == "kodex").unwrap().numbers
    };
    let then = kodex(&player);
    player.tap("Enter");
    player.play_to_the_end();
    player.wait(2000);
    let now = kodex(&player);
    open_first_autopsy(&mut player, &store);
    assert!(then < now && kodex(&player) == now && player.status().life == 1);
}
