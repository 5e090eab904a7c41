//! What auto-move is told, and what is heard.

use super::*;
use stairwell_scene::{Ground, SightKind, Sound};

fn kinds(map: &[&str]) -> Vec<SightKind> {
    playing(situation(map)).known().unwrap().sights.iter().map(|sight| sight.kind).collect()
}

#[test]
fn the_stairs_end_a_walk_and_a_look_names_each_tile() {
    let game = playing(situation(&["", "#@!r>...#"]));
    let tiles = [0, 1, 2, 3, 4, 7].map(|x| Point::new(x, 1));
    let floor = game.known().unwrap();
    use Ground::*;
    assert_eq!(tiles.map(|at| floor.ground(at)), [Blocked, Open, Open, Open, Final, Unknown]);
    assert_eq!(
        tiles.map(|at| game.look(at)),
        ["Wall", "You", "Crimson potion", "Rat", "Stairs down", "Unexplored"]
    );
    assert_eq!(floor.stairs, Some(tiles[4]));
}

#[test]
fn an_enemy_stuck_behind_a_wall_is_no_threat() {
    assert_eq!(kinds(&["", "#>@..r#"]), [SightKind::Threat, SightKind::Feature]);
    assert_eq!(kinds(&["", "#>@#.r#", "##...##"]), [SightKind::Bystander, SightKind::Feature]);
}

#[test]
fn what_is_in_the_fog_changes_nothing_that_is_known() {
    let known = |row| {
        let game = playing(situation(&["", row]));
        (game.known(), [7, 8, 9].map(|x| game.look(Point::new(x, 1))))
    };
    assert_eq!(known("#@.....r!>#"), known("#@.....>###"));
}

#[test]
fn a_starving_hero_who_walks_while_that_is_called_safe_has_steps_to_spare() {
    for (hp, hunger) in (6..=18).flat_map(|hp| [0, 1, 2].map(|hunger| (hp, hunger))) {
        let mut game = playing(situation(&["", "#@..>#"]).with_hero(|it| (it.hp, it.hunger) = (hp, hunger)));
        let mut steps = [RIGHT, LEFT].into_iter().cycle();
        while game.known().unwrap().is_turn_safe() {
            game.input(steps.next().unwrap(), false);
        }
        let floor = game.known().unwrap();
        assert_eq!((floor.health, floor.danger.unwrap().contains("starving")), (6, true), "{hp} HP");
    }
}

#[test]
fn the_dead_know_no_floor_and_have_a_fate() {
    let game = on_death_card();
    assert_eq!((game.known(), game.status().fate.as_ref()), (None, "Killed by a wraith"));
}

#[test]
fn three_hundred_lines_of_log_are_kept_and_saved_and_eight_shown() {
    let mut game = playing(situation(&["", "#@>#"]));
    (0..400).for_each(|_| _ = game.input(keys::WAIT, false));
    let game = AshGame::resume(&game.save().run.unwrap()).unwrap();
    assert!(game.log().iter().map(|line| line.serial).eq((101..=400).rev()));
    assert_eq!(game.scene().log, game.log()[..8]);
}

#[test]
fn a_plain_step_is_silent_and_a_fight_is_not() {
    let mut game = playing(situation(&["", "#>@..r#"]).with_class(crate::content::Class::Rogue));
    assert_eq!(game.input(RIGHT, false).sound, []);
    assert_eq!(game.input(RIGHT, false).sound, Sound::tune([Sound::Blow, Sound::Hurt]));
}
