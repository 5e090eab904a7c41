//! Saves and replays, through the crate's one export.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use stairwell_ash::Ash;
use stairwell_scene::{
    BadAction, ChoiceId, CommandId, Dir, Game, GameFactory, Input, LoadError, Point, Seed, StartOptions,
    Surface, Viewport,
};

/// Under Classic's rules on an even seed, and Wild's on an odd one.
fn begun(seed: Seed) -> Box<dyn Game> {
    let mut game = if seed.value().is_multiple_of(2) { Ash::CLASSIC } else { Ash::WILD }
        .open(StartOptions::fresh(seed))
        .unwrap();
    game.input(Input::Confirm, false);
    game
}

fn reopen(run: Option<&[u8]>) -> Result<Box<dyn Game>, LoadError> {
    Ash::CLASSIC.open(StartOptions { run, ..StartOptions::fresh(Seed::from(0)) })
}

/// Mostly walks of several steps, so that runs get far enough to fight, descend and die.
fn inputs() -> impl Strategy<Value = Vec<(Input, bool)>> {
    let once = |input| (input, 1);
    let burst = prop_oneof![
        60 => (select(&Dir::CARDINAL).prop_map(Input::Step), 1..8usize),
        20 => ((0..32i16, 0..22i16).prop_map(|(x, y)| Input::Point(Point::new(x, y))), 1..12usize),
        15 => ((0..3u8).prop_map(|id| Input::Command(CommandId(id))), 1..6usize),
        8 => (5..10u8).prop_map(move |id| once(Input::Command(CommandId(id)))),
        1 => (0..12u8).prop_map(move |id| once(Input::Command(CommandId(id)))),
        1 => (0..5u16).prop_map(move |id| once(Input::Choose(ChoiceId(id)))),
        1 => select(&Dir::ALL).prop_map(move |dir| once(Input::Step(dir))),
        1 => any::<(i16, i16)>().prop_map(move |(x, y)| once(Input::Point(Point::new(x, y)))),
        1 => select(&[Input::Confirm, Input::Menu]).prop_map(once),
    ];
    prop::collection::vec((burst, prop::bool::weighted(0.2)), 0..80).prop_map(|bursts| {
        bursts.into_iter().flat_map(|((input, times), held)| vec![(input, held); times]).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    /// Opening checks every invariant of the world, so this also shows that no input breaks one.
    #[test]
    fn a_run_reopened_before_any_input_goes_on_as_the_original(seed: u64, inputs in inputs()) {
        let mut game = begun(seed.into());
        for (input, held) in inputs {
            let before = game.save();
            let mut reopened = reopen(before.run.as_deref())?;
            let has_card = game.scene().card.is_some();
            prop_assert!(before.run.is_none() || reopened.digest() == game.digest());
            let outcome = game.input(input, held);
            prop_assert_eq!(outcome.changed, game.save() != before);
            // A card's cursor is not saved.
            if !has_card {
                prop_assert_eq!(reopened.input(input, held), outcome);
                prop_assert_eq!(reopened.save(), game.save());
            }
        }
    }

    #[test]
    fn recorded_actions_give_the_same_digests_and_messages(seed: u64, inputs in inputs()) {
        let newest = |game: &dyn Game| game.scene().log.first().map_or(0, |line| line.serial);
        let since = |game: &dyn Game, serial| -> Vec<_> {
            game.scene().log.into_iter().filter(|line| line.serial > serial).map(|line| line.text).collect()
        };
        let (mut game, mut replay) = (begun(seed.into()), begun(seed.into()));
        for (input, held) in inputs {
            let (in_game, in_replay) = (newest(&*game), newest(&*replay));
            let outcome = game.input(input, held);
            if outcome.began {
                replay = reopen(game.save().run.as_deref())?;
            } else if let Some(action) = outcome.action {
                replay.apply(&action)?;
                prop_assert_eq!(replay.digest(), game.digest());
                prop_assert_eq!(since(&*replay, in_replay), since(&*game, in_game));
            }
        }
    }
}

proptest! {
    #[test]
    fn an_altered_save_is_refused_or_plays_on(
        seed: u64,
        changes in prop::collection::vec(any::<(Index, u8)>(), 1..3),
        inputs in inputs(),
    ) {
        let mut saved = begun(seed.into()).save().run.unwrap();
        for (place, byte) in changes {
            *place.get_mut(&mut saved) = byte;
        }
        if let Ok(mut game) = reopen(Some(&saved)) {
            game.paint(&mut Surface::default(), Viewport::new(64, 44, 1.0), 0);
            prop_assert!(game.scene().log.len() <= 8);
            for (input, held) in inputs {
                game.input(input, held);
            }
            reopen(game.save().run.as_deref())?;
        }
    }
}

#[test]
fn a_save_that_is_cut_short_or_runs_on_is_refused() {
    let saved = begun(1.into()).save().run.unwrap();
    let longer = [&saved[..], &[0]].concat();
    for bytes in (0..saved.len()).map(|length| &saved[..length]).chain([&longer[..]]) {
        assert!(matches!(reopen(Some(bytes)), Err(LoadError::Run(_))), "{} bytes", bytes.len());
    }
}

#[test]
fn a_bad_action_changes_nothing() {
    let mut game = begun(1.into());
    let wait = game.input(Input::Command(CommandId(0)), false).action.unwrap();
    let before = game.save();
    for action in [&[][..], &[0xff], &wait[..1], &wait.repeat(2)] {
        assert_eq!(game.apply(action), Err(BadAction));
    }
    assert_eq!(game.save(), before);
    assert_eq!(reopen(None).unwrap().apply(&wait), Err(BadAction));
}

#[test]
fn a_seed_keeps_its_spelling_but_the_digest_ignores_it() {
    let [loud, quiet] = ["COLD ASH", "cold ash"].map(|seed| begun(seed.parse().unwrap()));
    assert_eq!(loud.digest(), quiet.digest());
    assert_eq!(reopen(loud.save().run.as_deref()).unwrap().status().seed.to_string(), "COLD ASH");
}
