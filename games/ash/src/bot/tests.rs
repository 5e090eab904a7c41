use super::*;
use crate::rules::situation::{situation, wild};
use stairwell_grid::Dir;
use strum::VariantArray;

fn choice(world: &World) -> Action {
    Bot::new(world.view().revision(), Style::Chooses).choose(world.view())
}

#[test]
fn it_fights_until_the_next_blow_could_kill_and_then_drinks() {
    let with_hp = |hp| situation(&["#>@r#"]).with_hero(|hero| hero.hp = hp);
    assert_eq!([choice(&with_hp(2)), choice(&with_hp(1))], [Action::Attack, Action::Drink]);
}

#[test]
fn it_prefers_a_near_item_to_the_stairs_and_the_stairs_to_the_fog() {
    assert_eq!(choice(&situation(&["#!..@>#"])), Action::Step(Dir::Left));
    assert_eq!(choice(&situation(&["#......@....>#"])), Action::Step(Dir::Right));
}

#[test]
fn what_is_in_the_fog_does_not_sway_it() {
    assert_eq!(choice(&situation(&["#>......@......!#"])), choice(&situation(&["#!......@......>#"])));
}

#[test]
fn its_runs_end_around_floor_eight_and_by_every_cause() {
    let runs: Vec<BotRun> = (0..300)
        .map(|seed| run(Revision::CLASSIC, seed, Class::VARIANTS[seed as usize % 3], Style::Chooses, None))
        .collect();
    assert!(runs.iter().all(|run| run.end != BotEnd::Stalled));
    for cause in ["rat", "wraith", "hunger"] {
        assert!(runs.iter().any(|run| run.end == BotEnd::Died { cause }), "no death by {cause}");
    }
    let mut depths: Vec<u16> = runs.iter().map(|run| run.depth).collect();
    depths.sort_unstable();
    let median = depths[depths.len() / 2];
    assert!((7..=9).contains(&median), "the median is floor {median}");
}

#[test]
fn every_floor_that_it_reaches_is_the_one_that_a_survey_shows() {
    let (mut world, mut bot) =
        (World::new(Revision::CLASSIC, 3, Class::Warrior), Bot::new(Revision::CLASSIC, Style::Chooses));
    while world.view().death().is_none() {
        let floor = world.view().floor();
        world.play(bot.choose(world.view()));
        assert_eq!(world.check(), Ok(()));
        let view = world.view();
        if view.floor() > floor {
            let floor_map = World::laid_bare(Revision::CLASSIC, 3, view.floor());
            let shown = |view: View, at| (view.ground(at), view.enemy_at(at), view.hero().at);
            assert!((!&view.fog()).points().all(|at| shown(view, at) == shown(floor_map.view(), at)));
        }
    }
    assert!(world.view().floor() > 3);
}

#[test]
fn notes_change_no_run_and_their_actions_replay() {
    use stairwell_scene::BotHarness;
    for (game, number) in
        [crate::Ash::CLASSIC, crate::Ash::WILD].iter().flat_map(|game| [0, 1, 2].map(|it| (game, it)))
    {
        let mut notes = RunNotes::default();
        let run = game.bot_run(7, number, Some(&mut notes));
        assert_eq!(run, game.bot_run(7, number, None));
        let mut game = game.bot_start(7, number);
        notes.actions.iter().for_each(|action| game.apply(action).unwrap());
        let status = game.status();
        assert_eq!((&*status.class, status.turn, status.depth), (run.class, run.turns, run.depth));
        assert_eq!(status.phase, stairwell_scene::Phase::Over);
    }
}

#[test]
fn all_is_met_and_only_the_sealed_scroll_never_matters() {
    let mut notes = RunNotes::default();
    (0..20)
        .for_each(|seed| _ = run(Revision::CLASSIC, seed, Class::Warrior, Style::Chooses, Some(&mut notes)));
    let content = content(Revision::CLASSIC.rules());
    assert_eq!(notes.appeared.len(), content.len());
    let idle = content.into_iter().enumerate().filter(|(place, _)| !notes.mattered.contains(place));
    assert_eq!(idle.map(|(_, entry)| entry.name).collect::<Vec<_>>(), ["sealed scroll"]);
}

#[test]
fn in_wild_it_steps_off_a_marked_tile_and_waits_for_the_first_blow() {
    let mut aimed_at = wild(&[
        "######", //
        "#@..s#", //
        "#.####",
    ]);
    aimed_at.play(Action::Wait);
    assert_eq!(choice(&aimed_at), Action::Step(Dir::Down));
    assert_eq!(choice(&wild(&["#>@.r#"])), Action::Wait);
}

#[test]
fn only_the_diver_passes_by_bread_that_it_needs() {
    let world = wild(&["#%....@.>#"]).with_hero(|hero| hero.hunger = 30);
    let ways = [Style::Chooses, Style::Clears, Style::Dives]
        .map(|style| Bot::new(Revision::WILD, style).choose(world.view()));
    assert_eq!(ways, [Dir::Left, Dir::Left, Dir::Right].map(Action::Step));
}

fn wild_runs(style: Style, seeds: u64, mut notes: Option<&mut RunNotes>) -> Vec<BotRun> {
    let run =
        |seed| run(Revision::WILD, seed, Class::VARIANTS[seed as usize % 3], style, notes.as_deref_mut());
    (0..seeds).map(run).collect()
}

/// `examples/wild_styles.rs` measures this closely.
#[test]
fn in_wild_each_survivor_can_win_and_choosing_beats_diving_and_clearing() {
    let wins = [Style::Chooses, Style::Dives, Style::Clears].map(|style| {
        let runs = wild_runs(style, 90, None);
        assert!(runs.iter().all(|run| run.end != BotEnd::Stalled), "{style:?}");
        Vec::from_iter(runs.into_iter().filter(|run| run.end == BotEnd::Won).map(|run| run.class))
    });
    assert!(Class::VARIANTS.iter().all(|class| wins[0].contains(&class.name())));
    let [chooses, dives, clears] = wins.map(|wins| wins.len());
    assert!((14..=36).contains(&chooses) && chooses > dives.max(clears), "{chooses}, {dives}, {clears}");
}

#[test]
fn all_of_wild_matters() {
    let mut notes = RunNotes::default();
    for style in [Style::Chooses, Style::Clears] {
        wild_runs(style, 12, Some(&mut notes));
    }
    assert_eq!(notes.mattered.len(), content(Revision::WILD.rules()).len());
}

#[test]
fn no_wild_run_breaks_an_invariant_and_the_bots_steps_tell_of_its_end() {
    for seed in 0..6 {
        let class = Class::VARIANTS[seed as usize % 3];
        let (mut world, mut bot) =
            (World::new(Revision::WILD, seed, class), Bot::new(Revision::WILD, Style::Chooses));
        while !world.view().is_over() {
            world.play(bot.choose(world.view()));
            assert_eq!(world.check(), Ok(()), "seed {seed}");
        }
        let last = steps(Revision::WILD, seed, class).last().unwrap();
        assert_eq!((last.depth, last.has_won), (world.view().floor(), world.view().has_won()));
    }
}
