use crate::content::{Class, Species};
use crate::rules::situation::situation;
use crate::rules::{Cause, Ending, Event};
use crate::screens::log::Log;

const BITE: Event = Event::Struck { by: Species::Rat };
const DEATH: Event = Event::Ended(Ending::Died(Cause::Monster(Species::Rat)));

fn log_of(events: &[Event]) -> Log {
    let mut log = Log::EMPTY;
    log.add_events(&mut events.iter().copied(), situation(&["@"]).view().hero());
    log
}

fn at(log: &mut Log, now: u32) -> (String, u8, Option<u32>) {
    let (shown, next) = log.shown(now);
    (shown.unwrap().text.to_string(), shown.unwrap().hp, next)
}

#[test]
fn the_last_two_phrases_share_a_line() {
    let mut log = log_of(&[Event::Missed { by: Species::Bat }, Event::DoorOpened, BITE]);
    assert_eq!(at(&mut log, 0), ("Door creaks. Rat hits you.".into(), 24, None));
}

#[test]
fn lost_turns_are_shown_a_quarter_of_a_second_apart() {
    let mut log = log_of(&[BITE, Event::LostTurn { hp: 9 }, BITE, Event::LostTurn { hp: 8 }, BITE]);
    let shown = [1000, 1249, 1250, 1500].map(|now| at(&mut log, now)).map(|(_, hp, next)| (hp, next));
    assert_eq!(shown, [(9, Some(250)), (9, Some(1)), (8, Some(250)), (24, None)]);
}

#[test]
fn good_news_is_shown_before_it_is_pushed_off() {
    let level = Event::ReachedLevel(2);
    let mut log = log_of(&[level, BITE, BITE]);
    assert!(at(&mut log, 0).0.contains(&crate::text::phrase(level, Class::Warrior).unwrap().text[..]));
    assert!(at(&mut log, 900).0.ends_with("Rat hits you."));
}

#[test]
fn the_end_keeps_three_phrases_and_the_score_two() {
    let log = log_of(&[BITE, Event::DoorOpened, BITE, DEATH]);
    let mut lines = Vec::new();
    log.read_last_moments(false, &mut |line| lines.push(line.to_owned()));
    assert_eq!(lines.join(" "), "Door creaks. Rat hits you. Killed by Rat.");
    assert_eq!(&log.last_words(false)[..], "Rat hits you. Killed by Rat.");
}
