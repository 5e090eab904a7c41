//! Presses, wakes, sound effects and the light.

use crate::pair::{GAMES, Pair, on_the_desktop};
use stairwell_flipper_emulator::{Card, Device, Key, Signal};
use stairwell_fliprogue_core::Dir;
use stairwell_fliprogue_core::screens::{Led, Press, SoundEffect};
use stairwell_storage::{Playback, Replay};

const DOWN: Press = Press::Step(Dir::Down);

fn warriors_win() -> Replay {
    Replay::decode(include_bytes!("../../../../games/fliprogue/wins/warrior.replay"), GAMES).unwrap()
}

/// Follows the winning Warrior until `is_there` says to stop before one of his presses.
pub fn follow_the_warrior(sound: &[u8], mut is_there: impl FnMut(&mut Pair, Press) -> bool) -> Pair {
    let replay = warriors_win();
    let mut pair =
        Pair::start(Card::holding(&[(crate::pair::SAVE, &replay.start().encode()), ("settings.txt", sound)]));
    pair.press_unseen(Press::Ok);
    for action in replay.actions().map(|action| stairwell_fliprogue::replay::decode(action).unwrap()) {
        while let Some(press) = pair.twin.press_toward(action) {
            if is_there(&mut pair, press) {
                return pair;
            }
            if pair.press(press).action.is_some() {
                break;
            }
        }
    }
    panic!("the run ended first");
}

/// What a press would bring, tried on a copy of the twin.
fn effect_of(pair: &Pair, press: Press) -> Option<SoundEffect> {
    pair.twin.clone().press(press).sound_effect
}

#[test]
fn a_classic_run_is_played_down_two_flights_to_the_desktops_digest() {
    let card = follow_the_warrior(b"", |pair, press| {
        pair.twin.clone().press(press).is_checkpoint && on_the_desktop(pair.device.card()).status().floor == 3
    })
    .exit();
    let (stored, mut playback) = (on_the_desktop(&card), Playback::new(warriors_win()).unwrap());
    while playback.game().digest() != stored.digest() {
        assert!(playback.step().unwrap(), "the desktop's run never came to the device's state");
    }
    assert_eq!(stored.status().floor, 3);
}

#[test]
fn every_screen_before_a_run_is_the_desktops_and_back_exits_with_nothing_held() {
    let mut pair = Pair::start(Card::default());
    pair.assert_same_frame();
    pair.presses(&[
        DOWN,
        Press::Ok,
        Press::Back,
        DOWN,
        Press::Ok,
        DOWN,
        DOWN,
        Press::Ok,
        DOWN,
        Press::LongBack,
    ]);
    pair.device.tap(Key::Back);
    assert!(pair.device.has_exited && pair.device.card().files.is_empty());
}

#[test]
fn a_long_ok_looks_and_does_not_also_rest() {
    let mut pair = Pair::in_a_run();
    pair.presses(&[Press::Step(Dir::Right), Press::LongOk, Press::Step(Dir::Left), Press::Back]);
    assert_eq!(on_the_desktop(&pair.exit()).status().turn, 1);
}

#[test]
fn a_held_direction_walks() {
    let mut pair = Pair::in_a_run();
    pair.device.hold(Key::Right, 1);
    for press in [Press::Step(Dir::Right), Press::Held(Dir::Right), Press::Held(Dir::Right)] {
        pair.twin.press(press);
    }
    assert_eq!(on_the_desktop(&pair.exit()).status().turn, 3);
}

#[test]
fn a_held_attack_stops_after_one_hit_and_buzzes_once() {
    let mut blow = Dir::Up;
    let mut pair = follow_the_warrior(b"", |pair, press| match press {
        Press::Step(dir) => (blow = dir, effect_of(pair, press) == Some(SoundEffect::Hit)).1,
        _ => false,
    });
    pair.device.take_signals();
    pair.device.hold(crate::pair::key(blow), 5);
    assert_eq!(
        pair.device.take_signals(),
        [Signal::Vibration(true), Signal::Delay(100), Signal::Vibration(false)]
    );
    pair.twin.press(Press::Step(blow));
    pair.presses(&[Press::Back]);
}

#[test]
fn a_level_plays_three_notes_unless_the_sound_is_off() {
    for (setting, notes) in [(&b"sound=1\n"[..], &[523, 659, 784][..]), (b"\xef\xbb\xbfSound=0\r\n", &[])] {
        let mut last = Press::Ok;
        let mut pair = follow_the_warrior(setting, |pair, press| {
            (last = press, effect_of(pair, press) == Some(SoundEffect::LevelUp)).1
        });
        pair.device.take_signals();
        pair.press(last);
        let signals = pair.device.take_signals();
        let heard = signals
            .iter()
            .filter_map(|signal| if let Signal::Tone(hertz @ 1..) = signal { Some(*hertz) } else { None });
        assert_eq!(heard.collect::<Vec<_>>(), notes);
        let count = |wanted| signals.iter().filter(|&&signal| signal == wanted).count();
        assert_eq!((count(Signal::Vibration(true)), count(Signal::Tone(0))), (3, notes.len()));
    }
}

#[test]
fn the_light_is_green_in_a_run_and_pulses_red_near_its_end() {
    let mut pair = Pair::in_a_run();
    assert_eq!(pair.device.led(), [0, 255, 0]);
    for dir in [Dir::Left, Dir::Right].into_iter().cycle().take(2000) {
        if pair.twin.led() != Led::Red {
            pair.press(Press::Step(dir));
        }
    }
    let mut pulses = [(); 2].map(|()| (pair.device.wait(1000), pair.device.led()).1);
    pulses.sort();
    assert_eq!(pulses, [[90, 0, 0], [255, 0, 0]]);
    pair.exit();
}

#[test]
fn with_nothing_moving_the_app_never_wakes() {
    let mut device = Device::start(Card::default(), 0);
    device.wait(60_000);
    assert_eq!(device.wakes, 0);
    [Key::Ok, Key::Ok, Key::Right].into_iter().for_each(|key| device.tap(key));
    device.wait(10_000);
    let settled = device.wakes;
    device.wait(60_000);
    assert_eq!(device.wakes, settled);
}
