use crate::player::{CHRISTMAS_NOON, PAUSE, Player, TIME, games};
use crate::test_store::TestStore;
use stairwell_app::{HostRequest, Signal};
use stairwell_catalogue::{find_game, find_harness};
use stairwell_scene::{Block, BotEnd, Calendar, Seed};
use stairwell_storage::History;

const DAY: u64 = 24 * 3600;

fn on_its_page(store: &TestStore, game: &str) -> Player {
    let mut player = store.picker();
    player.choose("Daily dungeon");
    player.choose(find_game(game).unwrap().info().name);
    player
}

fn on_day(days_from_christmas: i64) {
    TIME.set(CHRISTMAS_NOON.strict_add_signed(days_from_christmas * DAY as i64));
}

fn played_to_the_end(store: &TestStore, game: &str) -> Player {
    let mut player = on_its_page(store, game);
    player.choose("Play Classic");
    player.begin_run();
    player.play_to_the_end();
    player
}

fn calendar(player: &Player) -> Calendar {
    let mut blocks = player.app.scene().card.unwrap().blocks.into_iter();
    blocks.find_map(|block| if let Block::Calendar(it) = block { Some(it) } else { None }).unwrap()
}

fn days_played(player: &Player) -> Vec<u8> {
    calendar(player).days.iter().filter(|day| !day.result.is_empty()).map(|day| day.number).collect()
}

#[test]
fn par_is_the_bots_run_and_is_worked_out_while_the_card_takes_input() {
    for game in games() {
        let (mut player, harness) = (on_its_page(&TestStore::default(), game), find_harness(game).unwrap());
        player.assert_card_says("Par: the bot is playing");
        player.after(0, Signal::Tick);
        player.tap("ArrowDown");
        player.wait(PAUSE);
        assert_eq!(player.app.wake_at(), None);
        let card = player.app.scene().card.unwrap();
        assert_eq!(card.choices().position(|choice| choice.selected), Some(1));
        for (choice, ruleset) in card.choices().zip(harness.info().rulesets) {
            let run =
                harness.under(ruleset).unwrap_or(harness).bot_run(Seed::daily(2026, 12, 25).value(), 0, None);
            let par = if run.end == BotEnd::Won { "a win".into() } else { format!("floor {}", run.depth) };
            assert_eq!(choice.detail, format!("Par: {par}"));
        }
    }
}

#[test]
fn its_end_gives_lines_for_a_chat_that_tell_nothing_of_the_dungeon() {
    for game in games() {
        let mut player = played_to_the_end(&TestStore::default(), game);
        let end = player.status();
        player.choose("Daily result");
        player.wait(PAUSE);
        player.choose("Copy for a chat");
        let Some(HostRequest::Copy(text)) = player.app.take_host_request() else {
            panic!("nothing was copied")
        };
        let lines: Vec<&str> = text.lines().collect();
        assert_eq!(lines[0], format!("{} (Classic), daily 2026-12-25", find_game(game).unwrap().info().name));
        assert_eq!(lines[1].matches('■').count(), usize::from(end.depth));
        assert!(
            lines[2].starts_with(&format!("Floor {} in {} turns · Par: ", end.depth, end.turn)),
            "{text}"
        );
        assert_eq!(lines[3], "First try · Streak: 1 day");
        assert!(
            lines[4].contains("daily 2026-12-25") && !text.contains(&*end.fate) && !text.contains('…'),
            "{text}"
        );
    }
}

#[test]
fn only_the_first_try_counts_even_once_it_has_left_the_history() {
    let store = TestStore::default();
    let mut player = on_its_page(&store, "ash");
    player.assert_card_says("First try: Still to play");
    player.choose("Play Classic");
    player.begin_run();
    player.play_turns(3);
    for _ in 0..=History::RUNS_KEPT {
        player.give_up();
        player.play_turns(1);
    }
    player.app.close();
    assert!(store.runs("ash").iter().all(|run| !run.is_daily));

    let mut player = played_to_the_end(&store, "ash");
    player.choose("Daily result");
    player.assert_card_says("Floor 1 in 3 turns");
    player.assert_card_says("Only the first try");
    player.app.close();
    on_its_page(&store, "ash").assert_card_says("First try: Floor 1 in 3 turns, Classic");
}

#[test]
fn a_streak_lasts_until_a_day_is_missed_and_the_calendar_pages_back() {
    let store = TestStore::default();
    for day in [-40, -6, -5, -4, -2, -1] {
        on_day(day);
        played_to_the_end(&store, "ash").app.close();
    }
    on_day(0);
    let mut player = on_its_page(&store, "ash");
    player.assert_card_says("Streak: 2 days. Your longest was 3 days");
    let days = calendar(&player).days;
    assert_eq!((days.len(), days[0].number, days[25].number, days[25].is_today), (26, 30, 25, true));
    assert_eq!(days_played(&player), [19, 20, 21, 23, 24]);
    player.choose("Earlier weeks");
    assert_eq!(
        (days_played(&player), &*calendar(&player).heading),
        (vec![15], "First tries, 2 November to 29 November")
    );
    assert!(!player.card().contains("Earlier weeks"));
    player.tap("ArrowRight");
    assert_eq!(days_played(&player), []);

    on_day(1);
    on_its_page(&store, "ash").assert_card_says("Streak: None now. Your longest was 3 days");
    on_day(0);
}

#[test]
fn a_daily_counts_for_its_own_date_if_it_began_on_it() {
    let store = TestStore::default();
    let mut player = on_its_page(&store, "ash");
    player.choose("Play Classic");
    player.begin_run();
    player.play_turns(1);
    on_day(1);
    player.play_to_the_end();
    player.app.close();
    Player::in_run(&store, "ash", Some("daily 2026-12-24")).play_to_the_end();
    assert_eq!(days_played(&on_its_page(&store, "ash")), [25]);
    on_day(0);
}

#[test]
fn an_export_carries_the_results_to_another_device() {
    for game in games() {
        let [phone, laptop] = [-1, 0].map(|day| {
            let store = TestStore::default();
            on_day(day);
            played_to_the_end(&store, game).app.close();
            store
        });
        let mut player = laptop.picker();
        player.import(&phone.export(game, None).bytes());
        player.app.close();
        on_its_page(&laptop, game).assert_card_says("Streak: 2 days");
    }
}
