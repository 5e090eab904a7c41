use super::*;
use crate::content::{Class, Potion, Trap};
use crate::rules::situation::{Item, situation, situation_for};
use crate::screens::{Led, SoundEffect};

fn sound_effect_of_going_right(world: Box<World>) -> Option<SoundEffect> {
    playing(world).press(RIGHT).sound_effect
}

#[test]
fn walking_and_menus_are_silent() {
    let mut handheld = playing(situation(&["", "#@+.#"]));
    assert!(
        [RIGHT, RIGHT, RIGHT, OK, BACK, DOWN, OK]
            .iter()
            .all(|&press| handheld.press(press).sound_effect.is_none())
    );
}

#[test]
fn each_occasion_has_its_sound_effect() {
    let hall = || situation(&["", "#@..#"]);
    assert_eq!(sound_effect_of_going_right(situation(&["", "#@g#"])), Some(SoundEffect::Hit));
    assert_eq!(
        sound_effect_of_going_right(situation(&["", "#@w#"]).with_hero(|hero| hero.xp = 9)),
        Some(SoundEffect::LevelUp)
    );
    assert_eq!(sound_effect_of_going_right(situation(&["", "#@$#"])), Some(SoundEffect::SecretDoor));
    assert_eq!(
        sound_effect_of_going_right(hall().with_trap(2, 1, Trap::Snare, false)),
        Some(SoundEffect::Alarm)
    );
    let keen = situation_for(Class::Ranger, &["", "#@..#"]).with_trap(3, 1, Trap::Arrow, false);
    assert_eq!(sound_effect_of_going_right(keen), Some(SoundEffect::TrapFound));
}

#[test]
fn the_alarm_sounds_only_on_crossing_below_thirty_percent() {
    let trapped =
        |hp| situation(&["", "#@.#"]).with_trap(2, 1, Trap::Arrow, false).with_hero(|hero| hero.hp = hp);
    assert_eq!(
        [10, 9, 7].map(trapped).map(sound_effect_of_going_right),
        [SoundEffect::Hit, SoundEffect::Alarm, SoundEffect::Hit].map(Some)
    );
}

#[test]
fn the_light_shows_the_worst_trouble_and_is_off_outside_a_run() {
    let poisoned = |hp, fullness| {
        let start = situation(&["", "#@#"]).with_hero(|hero| (hero.hp, hero.fullness) = (hp, fullness));
        let mut handheld = playing(start.carrying(&[Item::Potion(Potion::Venom)]));
        handheld.presses(&[Press::Inventory, OK, OK]);
        handheld.led()
    };
    assert_eq!([poisoned(24, 200), poisoned(24, 0), poisoned(7, 0)], [Led::Blue, Led::Yellow, Led::Red]);
    let mut handheld = playing(situation(&["", "#@#"]));
    assert_eq!(handheld.led(), Led::Green);
    handheld.press(Press::LongBack);
    assert_eq!(handheld.led(), Led::Off);
}
