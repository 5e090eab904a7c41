use super::*;
use crate::rules::situation::situation;
use stairwell_grid::Dir;
use strum::VariantArray;

fn choice(world: &World) -> Action {
    Bot::default().choose(world.view())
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
    let runs: Vec<BotRun> =
        (0..300).map(|seed| run(seed, Class::VARIANTS[seed as usize % 3], None)).collect();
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
    let (mut world, mut bot) = (World::new(3, Class::Warrior), Bot::default());
    while world.view().death().is_none() {
        let floor = world.view().floor();
        world.play(bot.choose(world.view()));
        assert_eq!(world.check(), Ok(()));
        let view = world.view();
        if view.floor() > floor {
            let floor_map = World::laid_bare(3, view.floor());
            let shown = |view: View, at| (view.ground(at), view.enemy_at(at), view.hero().at);
            assert!((!&view.fog()).points().all(|at| shown(view, at) == shown(floor_map.view(), at)));
        }
    }
    assert!(world.view().floor() > 3);
}

#[test]
fn notes_change_no_run_and_their_actions_replay() {
    use stairwell_scene::BotHarness;
    for number in 0..3 {
        let mut notes = RunNotes::default();
        let run = crate::Ash.bot_run(7, number, Some(&mut notes));
        assert_eq!(run, crate::Ash.bot_run(7, number, None));
        let mut game = crate::Ash.bot_start(7, number);
        notes.actions.iter().for_each(|action| game.apply(action).unwrap());
        let status = game.status();
        assert_eq!((&*status.class, status.turn, status.depth), (run.class, run.turns, run.depth));
        assert_eq!(status.phase, stairwell_scene::Phase::Over);
    }
}

#[test]
fn all_is_met_and_only_the_sealed_scroll_never_matters() {
    let mut notes = RunNotes::default();
    (0..20).for_each(|seed| _ = run(seed, Class::Warrior, Some(&mut notes)));
    assert_eq!(notes.appeared.len(), content().len());
    let idle = content().into_iter().enumerate().filter(|(place, _)| !notes.mattered.contains(place));
    assert_eq!(idle.map(|(_, entry)| entry.name).collect::<Vec<_>>(), ["sealed scroll"]);
}
