use super::*;
use crate::content::{Class, Potion, Trap};
use crate::rules::situation::{Item, situation, situation_for};
use crate::screens::{Cue, Led};

fn cue_of_going_right(world: Box<World>) -> Option<Cue> {
    playing(world).press(RIGHT).cue
}

#[test]
fn walking_and_menus_are_silent() {
    let mut pocket = playing(situation(&["", "#@+.#"]));
    assert!([RIGHT, RIGHT, RIGHT, OK, BACK, DOWN, OK].iter().all(|&press| pocket.press(press).cue.is_none()));
}

#[test]
fn each_occasion_has_its_cue() {
    let hall = || situation(&["", "#@..#"]);
    assert_eq!(cue_of_going_right(situation(&["", "#@g#"])), Some(Cue::Hit));
    assert_eq!(
        cue_of_going_right(situation(&["", "#@w#"]).with_hero(|hero| hero.xp = 9)),
        Some(Cue::LevelUp)
    );
    assert_eq!(cue_of_going_right(situation(&["", "#@$#"])), Some(Cue::SecretDoor));
    assert_eq!(cue_of_going_right(hall().with_trap(2, 1, Trap::Snare, false)), Some(Cue::Alarm));
    let keen = situation_for(Class::Ranger, &["", "#@..#"]).with_trap(3, 1, Trap::Arrow, false);
    assert_eq!(cue_of_going_right(keen), Some(Cue::TrapFound));
}

#[test]
fn the_alarm_sounds_only_on_crossing_below_thirty_percent() {
    let trapped =
        |hp| situation(&["", "#@.#"]).with_trap(2, 1, Trap::Arrow, false).with_hero(|hero| hero.hp = hp);
    assert_eq!([10, 9, 7].map(trapped).map(cue_of_going_right), [Cue::Hit, Cue::Alarm, Cue::Hit].map(Some));
}

#[test]
fn the_light_shows_the_worst_trouble_and_is_off_outside_a_run() {
    let poisoned = |hp, fullness| {
        let start = situation(&["", "#@#"]).with_hero(|hero| (hero.hp, hero.fullness) = (hp, fullness));
        let mut pocket = playing(start.carrying(&[Item::Potion(Potion::Venom)]));
        pocket.presses(&[Press::Inventory, OK, OK]);
        pocket.led()
    };
    assert_eq!([poisoned(24, 200), poisoned(24, 0), poisoned(7, 0)], [Led::Blue, Led::Yellow, Led::Red]);
    let mut pocket = playing(situation(&["", "#@#"]));
    assert_eq!(pocket.led(), Led::Green);
    pocket.press(Press::LongBack);
    assert_eq!(pocket.led(), Led::Off);
}
