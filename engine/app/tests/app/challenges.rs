use crate::player::{PAUSE, Player, games};
use crate::test_store::TestStore;
use stairwell_app::{App, Edit, HostRequest, Launch, Signal};
use stairwell_catalogue::{GAMES, HARNESSES, find_game, find_harness};
use stairwell_grid::Dice;
use stairwell_scene::{
    BotEnd, BotHarness, Dir, Input, Light, Phase, Point, RunNotes, RunStart, Surface, Viewport,
};
use stairwell_storage::{Challenge, ChallengeError, Replay};
use std::collections::BTreeSet;

const PAGE: &str = "https://example.org/play/";
const GHOST: char = 'Ω';

fn in_a_page(store: &TestStore, game: Option<&str>, seed: Option<&str>) -> Player {
    let launch = Launch { page: Some(PAGE.into()), ..Player::start() }.invited(game, seed, None);
    Player::of(App::new(Box::new(store.clone()), launch))
}

/// The inputs of a run that is played to its end.
fn play_out(player: &mut Player) -> Vec<Input> {
    let mut inputs = Vec::new();
    while player.status().phase == Phase::Running {
        let is_on_stairs = player.app.known().is_some_and(|floor| floor.stairs == Some(floor.hero));
        inputs.push(if is_on_stairs { Input::Confirm } else { player.any_input() });
        player.click_unsaved(inputs[inputs.len() - 1]);
    }
    player.app.save();
    inputs
}

fn copied_link(player: &mut Player) -> String {
    player.choose("Copy the link");
    let Some(HostRequest::Copy(link)) = player.app.take_host_request() else { panic!("nothing was copied") };
    link
}

/// The link to a run of `game`, its inputs, and its sender.
fn sent(game: &str) -> (String, Vec<Input>, Player) {
    let mut sender = in_a_page(&TestStore::default(), Some(game), Some("cold iron"));
    sender.begin_run();
    let inputs = play_out(&mut sender);
    sender.choose("Challenge a friend");
    (copied_link(&mut sender), inputs, sender)
}

fn offered(store: &TestStore, link: &str) -> Player {
    let mut friend = in_a_page(store, None, None);
    friend.app.take_challenge(Challenge::read(link.as_bytes(), GAMES));
    friend
}

fn accepted(store: &TestStore, link: &str) -> Player {
    let mut friend = offered(store, link);
    friend.choose("Accept the challenge");
    friend
}

fn standing(player: &Player) -> String {
    player.app.scene().save_label.unwrap_or_default().into()
}

/// Each game under each of its rulesets.
fn harnesses() -> impl Iterator<Item = &'static dyn BotHarness> {
    HARNESSES
        .iter()
        .flat_map(|&game| game.info().rulesets.iter().map(move |it| game.under(it).unwrap_or(game)))
}

fn of_bot(harness: &'static dyn BotHarness, seed: u32) -> Challenge {
    let mut notes = RunNotes::default();
    harness.bot_run(seed.into(), seed, Some(&mut notes));
    let replay =
        Replay::record(harness, harness.bot_start(seed.into(), seed).as_mut(), &notes.actions).unwrap();
    Challenge::of_replay(Replay::decode(&replay, GAMES).unwrap(), true).unwrap()
}

#[test]
fn the_same_inputs_beside_a_ghost_play_the_same_run_and_end_in_a_dead_heat() {
    for game in games() {
        let (link, inputs, mut sender) = sent(game);
        assert!(link.starts_with(&format!("{PAGE}#challenge=stwc1")), "{link}");
        let mut friend = offered(&TestStore::default(), &link);
        for words in [&*sender.status().fate, "cold iron", "The sender says that it was their first try"] {
            friend.assert_card_says(words);
        }
        friend.choose("Accept the challenge");
        assert_eq!(standing(&friend), "Level with ghost");
        inputs.into_iter().for_each(|input| friend.click_unsaved(input));
        assert_eq!((friend.digest(), standing(&friend)), (sender.digest(), "A dead heat".into()), "{game}");
        friend.wait(10 * PAUSE);
        friend.tap("Enter");
        friend.assert_card_says("Watch their run");
        friend.choose("Watch their run");
        friend.after(PAUSE, Signal::Tick);
        while friend.app.scene().card.is_none() {
            friend.wait(PAUSE);
        }
        assert_eq!(friend.digest(), sender.digest());
        friend.choose("Stop watching");
        friend.choose("Send a challenge back");
        assert_eq!(copied_link(&mut friend), link);
        sender.app.take_challenge(Challenge::read(link.as_bytes(), GAMES));
        sender.assert_card_says("Your own best here");
    }
}

#[test]
fn a_challenge_touches_neither_the_own_save_nor_other_play_on_its_seed() {
    for game in games() {
        let (store, (link, ..)) = (TestStore::default(), sent(game));
        let kept = [None, Some("cold iron")].map(|seed| {
            let mut player = Player::in_run(&store, game, seed);
            player.play_turns(3);
            player.app.close();
            let name = store.saves(game).saves.last().unwrap().name.clone();
            (store.get(&name), name)
        });
        let mut friend = accepted(&store, &link);
        assert_eq!(friend.status().turn, 0);
        play_out(&mut friend);
        friend.choose("Compare the runs");
        friend.choose("Race it again");
        assert_eq!((friend.status().turn, friend.status().life), (0, 1));
        friend.app.close();
        assert!(kept.iter().all(|(bytes, name)| store.get(name) == *bytes), "{game}");
        assert_eq!(store.saves(game).saves.len(), 3);
    }
}

#[test]
fn a_challenge_resumes_with_its_ghost_by_its_address_or_its_link_and_ends_with_its_run() {
    for game in games() {
        let (store, (link, inputs, _)) = (TestStore::default(), sent(game));
        let mut friend = accepted(&store, &link);
        inputs[..4].iter().for_each(|&input| friend.click_unsaved(input));
        let (digest, address) = (friend.digest(), friend.app.address());
        friend.app.close();
        assert_eq!(address.challenge, None);

        store.picker().assert_card_says("challenge on seed cold iron");
        let mut reloaded = Player::in_run(&store, game, Some("cold iron"));
        assert_eq!((reloaded.digest(), standing(&reloaded)), (digest, "Level with ghost".into()));
        reloaded.app.close();

        let mut again = offered(&store, &link);
        assert!(link.ends_with(&again.app.address().challenge.unwrap()));
        again.choose("Resume the challenge");
        assert_eq!(again.digest(), digest);
        again.give_up();
        assert!(standing(&again).starts_with("Seed"), "{game}: {}", standing(&again));
    }
}

#[test]
fn the_ghost_shows_turn_for_turn_and_only_on_clear_tiles_in_sight() {
    for harness in harnesses() {
        let challenge = of_bot(harness, 1);
        let mut friend = accepted(&TestStore::default(), challenge.code());
        let (mut shown, mut hidden, mut has_trailed) = (0, 0, false);
        while friend.status().turn < 300 && friend.status().phase == Phase::Running {
            friend.play_random_input();
            let (Some(board), status) = (friend.app.scene().board, friend.status()) else { continue };
            let ghost = challenge.at_turn(status.turn);
            let cell = Some(ghost.at - board.origin).filter(|_| ghost.floor == status.floor);
            let drawn = board.cells.iter().position(|cell| cell.glyph == GHOST);
            if let Some(index) = drawn {
                assert_eq!(
                    (cell.and_then(|cell| board.index(cell)), board.cells[index].light),
                    (drawn, Light::Lit)
                );
                assert!(friend.app.describe(cell.unwrap()).unwrap().ends_with("your challenger's ghost"));
            }
            (shown, hidden) = (shown + u32::from(drawn.is_some()), hidden + u32::from(drawn.is_none()));
            has_trailed |= standing(&friend).ends_with(" behind");
        }
        let is_behind =
            challenge.at_turn(friend.status().turn.saturating_sub(1)).score.progress > friend.status().depth;
        assert!(
            shown > 0 && hidden > 0 && (has_trailed || !is_behind),
            "{}: {shown}, {hidden}",
            harness.info().id
        );
    }
}

#[test]
fn the_ghost_is_painted_on_its_tile_and_nowhere_else() {
    for game in games() {
        let (link, ..) = sent(game);
        let mut players = [
            accepted(&TestStore::default(), &link),
            Player::in_run(&TestStore::default(), game, Some("cold iron")),
        ];
        let mut ways = [Dir::Left, Dir::Left, Dir::Up, Dir::Right, Dir::Down].into_iter().cycle().take(40);
        let (board, index) = loop {
            let step = Input::Step(ways.next().expect("the ghost comes into sight"));
            players.iter_mut().for_each(|player| player.click_unsaved(step));
            let board = players[0].app.scene().board.unwrap();
            if let Some(index) = board.cells.iter().position(|cell| cell.glyph == GHOST) {
                break (board, index);
            }
        };
        let is_fall = |at| players[0].app.describe(at).is_some_and(|it| it.ends_with("fell"));
        let cells =
            (0..board.height as i16).flat_map(|y| (0..board.width as i16).map(move |x| Point::new(x, y)));
        let fall = cells.filter(|&at| is_fall(at)).find_map(|at| board.index(at));
        let [haunted, plain] = players.map(|mut player| {
            let mut surface = Surface::default();
            for now in [0, 60_000] {
                player.app.paint(&mut surface, Viewport::new(900, 600, 1.0), now);
            }
            surface
        });
        let pixels = (0..haunted.height()).flat_map(|y| (0..haunted.width()).map(move |x| (x, y)));
        let changed = pixels.filter(|&(x, y)| haunted.pixel(x, y) != plain.pixel(x, y));
        let cells: BTreeSet<_> =
            changed.map(|(x, y)| board.index(haunted.cell_at(x as i32, y as i32)?)).collect();
        assert_eq!(cells, [Some(index)].into_iter().chain(fall.map(Some)).collect(), "{game}");
    }
}

#[test]
fn going_deeper_beats_the_ghost_and_a_mark_shows_where_it_fell() {
    let (link, _, sender) = sent("ash");
    assert_eq!(sender.status().depth, 1);
    let fell = sender.app.scene().board.unwrap().player.unwrap();
    let (mut friend, mut has_seen_mark) = (accepted(&TestStore::default(), &link), false);
    let mut notes = RunNotes::default();
    find_harness("ash").unwrap().bot_run(friend.status().seed.value(), 0, Some(&mut notes));
    let mut twin =
        find_game("ash").unwrap().begin(&Challenge::read(link.as_bytes(), GAMES).unwrap().start).unwrap();
    // The bot's Actions, by whichever button takes each.
    for action in &notes.actions {
        let offers = friend.app.scene().offers().into_iter().map(|button| button.input);
        let takes_it =
            |&input: &Input| dyn_clone::clone_box(&*twin).input(input, false).action.as_ref() == Some(action);
        let input = offers.into_iter().find(takes_it).unwrap();
        twin.input(input, false);
        friend.after(PAUSE, Signal::Click(input));
        if friend.status().turn < twin.status().turn {
            friend.choose("Drink");
        }
        has_seen_mark |=
            friend.app.describe(fell).is_some_and(|it| it.ends_with("where your challenger fell"));
    }
    assert!(has_seen_mark && friend.status().depth > 1);
    friend.assert_card_says("Ghost beaten");
}

#[test]
fn the_cursor_reaches_the_added_choice_from_both_ends_and_leaves_it_again() {
    for game in games() {
        let mut player = Player::in_run(&TestStore::default(), game, None);
        player.play_to_the_end();
        let selected = |player: &Player| {
            let card = player.app.scene().card.unwrap();
            card.choices()
                .filter(|choice| choice.selected)
                .map(|choice| choice.label.to_string())
                .collect::<Vec<_>>()
        };
        player.wait(10 * PAUSE);
        let first = selected(&player);
        player.tap("ArrowUp");
        assert_eq!(selected(&player), ["Challenge a friend"], "{game}");
        player.tap("ArrowDown");
        assert_eq!(selected(&player), first, "{game}");
        for _ in 0..player.app.scene().card.unwrap().choices().count().max(2) - 1 {
            player.tap("ArrowDown");
        }
        player.tap("Enter");
        player.choose("Copy the command");
        player.assert_card_says("stairwell --challenge stwc1");
    }
}

#[test]
fn a_later_life_is_no_challenge_and_a_later_try_says_so() {
    let mut player = Player::in_run(&TestStore::default(), "deathward", None);
    player.play_to_the_end();
    player.choose("Begin the next run");
    player.play_to_the_end();
    assert!(!player.card().contains("Challenge"));

    let store = TestStore::default();
    for _ in 0..2 {
        let mut player = Player::in_run(&store, "ash", Some("7"));
        player.play_to_the_end();
        player.app.close();
    }
    let mut player = in_a_page(&store, Some("ash"), None);
    player.open_more("History");
    player.tap("Enter");
    player.choose("Challenge a friend");
    offered(&TestStore::default(), &copied_link(&mut player)).assert_card_says("was not their first try");
}

#[test]
fn a_link_opens_from_the_seed_field_or_a_file_however_mail_has_wrapped_it() {
    let (link, ..) = sent("ash");
    let wrapped = |joint: &str| {
        link.as_bytes().chunks(30).map(|it| str::from_utf8(it).unwrap()).collect::<Vec<_>>().join(joint)
    };
    let pastes = [
        format!("Beat this: <{link}>. Love, Sam"),
        format!("> {}\r\n> Sent from my phone", wrapped("\r\n> ")),
        wrapped("=\r\n"),
        wrapped("%20"),
        wrapped("\u{200b}"),
        link.to_uppercase(),
        format!("https://scan.example/?url={}&data=05", link.replace('#', "%23").replace('=', "%3D")),
        link.replace(&format!("{PAGE}#challenge="), "stairwell –challenge "),
    ];
    for pasted in pastes {
        let mut friend = Player::in_run(&TestStore::default(), "fliprogue", None);
        friend.open_more("Seeds and the daily dungeon");
        friend.choose("Enter a seed");
        friend.app.edit(Edit::Insert(pasted.clone()));
        friend.tap("Enter");
        friend.choose("Accept the challenge");
        assert_eq!(friend.status().seed.to_string(), "cold iron");

        let utf16: Vec<u8> = format!("\u{feff}{pasted}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for file in
            [pasted.as_bytes()].into_iter().chain((!pasted.contains(['%', '\u{200b}'])).then_some(&utf16[..]))
        {
            let mut friend = TestStore::default().picker();
            friend.app.take_file(file);
            friend.assert_card_says("A challenge");
        }
    }
}

#[test]
fn a_link_that_is_cut_altered_or_newer_gets_its_cause() {
    let (link, ..) = sent("ash");
    let read =
        |text: &str| Challenge::read(text.as_bytes(), GAMES).map(|challenge| challenge.code().to_owned());
    let (code, start) = (read(&link).unwrap(), link.find("stwc").unwrap());
    for length in start..link.len() {
        assert_eq!(read(&link[..length]), Err(ChallengeError::CutShort), "{length}");
    }
    for place in start + "stwc1".len()..link.len() {
        let other = if &link[place..=place] == "a" { "q" } else { "a" };
        match read(&[&link[..place], other, &link[place + 1..]].concat()) {
            Ok(same) => assert_eq!(same, code),
            Err(cause) => {
                assert!(matches!(cause, ChallengeError::Altered | ChallengeError::CutShort), "{cause}")
            }
        }
    }
    let store = TestStore::default();
    offered(&store, &link.replace("stwc1", "stwc2"))
        .assert_card_says("from a newer Stairwell: it has format 2");
    offered(&store, &link[..start + 40]).assert_card_says("cut short");
    offered(&store, &link.repeat(Challenge::MAX_TEXT_BYTES / 100)).assert_card_says("500 KB");
    assert_eq!(store.used(), 0);
}

#[test]
fn every_revision_of_every_ruleset_can_be_begun_and_no_other() {
    for (game, ruleset) in GAMES.iter().flat_map(|game| game.info().rulesets.iter().map(move |it| (game, it)))
    {
        let begin = |revision, class| game.begin(&RunStart { seed: 7.into(), ruleset, revision, class });
        for revision in 1..=ruleset.revision {
            let status = begin(revision, 0).unwrap().status();
            assert_eq!((status.phase, status.ruleset, status.revision), (Phase::Running, ruleset, revision));
        }
        assert!([begin(0, 0), begin(ruleset.revision + 1, 0), begin(1, 200)].iter().all(Option::is_none));
    }
}

#[test]
fn a_run_takes_less_than_a_letter_a_turn_and_a_win_is_a_win() {
    let mut wins = 0;
    for (harness, seed) in harnesses().flat_map(|harness| (0..3).map(move |seed| (harness, seed))) {
        let (challenge, run) = (of_bot(harness, seed), harness.bot_run(seed.into(), seed, None));
        let letters = challenge.code().len() + PAGE.len() + "#challenge=".len();
        assert!(letters <= run.turns.max(2000) as usize, "{letters} letters for {} turns", run.turns);
        let has_won = run.end == BotEnd::Won;
        assert_eq!((challenge.end.depth, challenge.last_step().score.has_won), (run.depth, has_won));
        wins += u32::from(has_won);
    }
    assert!(wins > 0);
}

#[test]
fn even_a_random_walk_in_eight_directions_takes_less_than_a_letter_a_turn() {
    let deathward = find_game("deathward").unwrap();
    let walk = |seed: u64| {
        let start =
            RunStart { seed: seed.into(), ruleset: &deathward.info().rulesets[0], revision: 1, class: 0 };
        let (mut game, mut dice) = (deathward.begin(&start)?, Dice::stream(seed, "walk", 0));
        let steps = (0..5000).map(|_| Input::Step(dice.choose(&Dir::ALL)));
        let steps =
            steps.map_while(|step| (game.status().phase == Phase::Running).then(|| game.input(step, false)));
        let actions: Vec<_> = steps.filter_map(|outcome| outcome.action).collect();
        let replay = Replay::record(deathward, deathward.begin(&start)?.as_mut(), &actions).ok()?;
        Challenge::of_replay(Replay::decode(&replay, GAMES).ok()?, true).ok().filter(|it| it.end.turn >= 2000)
    };
    let challenge = (0..100).find_map(walk).unwrap();
    assert!(PAGE.len() + "#challenge=".len() + challenge.code().len() <= challenge.end.turn as usize);
}

#[test]
fn a_link_that_would_be_too_long_is_offered_only_as_a_file() {
    let page = Some(format!("{PAGE}{}", "a".repeat(Challenge::LONGEST_LINK - 100)));
    let launch = Launch { page, ..Player::start() }.invited(Some("ash"), None, None);
    let mut sender = Player::of(App::new(Box::new(TestStore::default()), launch));
    sender.begin_run();
    sender.play_to_the_end();
    sender.choose("Challenge a friend");
    sender.assert_card_says("too long for a link");
    assert!(!sender.card().contains("Copy"));
    sender.choose("Save it as a file");
    let Some(HostRequest::Download { bytes, .. }) = sender.app.take_host_request() else {
        panic!("no download")
    };
    let mut friend = TestStore::default().picker();
    friend.app.take_file(&bytes);
    friend.assert_card_says(&format!("after {} turns", sender.status().turn));
}
