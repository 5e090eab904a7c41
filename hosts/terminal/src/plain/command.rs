//! Parses a typed line into a command.

use stairwell_scene::{AssistCommand, Button, Card, Dir, Input, Key, KnownFloor, Point, Scene};

const LARGEST_COUNT: u8 = 99;
/// A name may be cut short, but not to fewer letters than this.
const SHORTEST_NAME: usize = 3;
const DIRECTIONS: [(&str, &str, Dir); 8] = [
    ("north", "up", Dir::Up),
    ("east", "right", Dir::Right),
    ("south", "down", Dir::Down),
    ("west", "left", Dir::Left),
    ("northeast", "ne", Dir::UpRight),
    ("southeast", "se", Dir::DownRight),
    ("southwest", "sw", Dir::DownLeft),
    ("northwest", "nw", Dir::UpLeft),
];

pub enum Command {
    Press(Press),
    /// As a held key would, so it stops at anything of note.
    Repeat(u8, Press),
    /// For the open field.
    Type(String),
    /// Both name a tile of the floor.
    Go(Point),
    LookAt(Point),
    LookAround,
    Read,
    Places,
    Buttons,
    Slots,
    Board,
    Help,
    Quit,
}

#[derive(Clone, Copy)]
pub enum Press {
    Key(Key),
    Button(Input),
}

/// Why a line does nothing, and what would.
#[derive(Debug, thiserror::Error)]
pub enum ParseError {
    #[error("I do not know that. Type help for what to type, or buttons for what can be pressed now.")]
    Unknown,
    #[error("Choose a number from 1 to {0}, or type back. Type read to hear the choices again.")]
    NoSuchChoice(usize),
    #[error("Which one: {}?", .0.join(", or "))]
    Ambiguous(Vec<String>),
    #[error("A count is from 1 to {LARGEST_COUNT}, and goes before a direction or a key, as in 5 east.")]
    Count,
    #[error("You know of no such thing here. Type look for what is in view.")]
    NoSuchThing,
    #[error("Not while this is open. Type read to hear it again, or back to leave it.")]
    NotInPlay,
}

pub fn parse(line: &str, scene: &Scene, floor: Option<&KnownFloor>) -> Result<Command, ParseError> {
    let words = line.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    let (verb, rest) = words.split_once(' ').unwrap_or((&words, ""));
    let card = scene.card.as_ref();
    let press = |input| Ok(Command::Press(Press::Button(input)));
    if words.is_empty() {
        return Ok(Command::Press(Press::Key(Key::ENTER)));
    }
    if card.and_then(Card::field).is_some() {
        return Ok(if words == "back" {
            Command::Press(Press::Key(Key::ESCAPE))
        } else {
            Command::Type(line.into())
        });
    }
    let on_card = card.into_iter().flat_map(|card| card.choices().chain(card.tabs()));
    if let Some(choice) = on_card.filter(|_| words.len() > 1).find(|it| it.label.to_lowercase() == words) {
        return press(choice.input);
    }
    let choices = card.map_or(0, |card| card.choices().count());
    let is_number = verb.bytes().all(|digit| digit.is_ascii_digit());
    match (verb, rest) {
        (number, "") if is_number && choices > 0 => {
            let choice =
                number.parse::<usize>().ok().and_then(|number| card?.choices().nth(number.checked_sub(1)?));
            press(choice.ok_or(ParseError::NoSuchChoice(choices))?.input)
        }
        (_, "") if is_number && verb.len() > 1 => Err(ParseError::Count),
        (count, what) if is_number && !what.is_empty() => match count.parse() {
            _ if what.contains(' ') && offset(&words).is_some() => tile(&words, floor).map(Command::Go),
            Ok(count @ 1..=LARGEST_COUNT) => Ok(Command::Repeat(count, parse_press(what, scene)?)),
            _ => Err(ParseError::Count),
        },
        ("help", "") => Ok(Command::Help),
        ("quit" | "exit", "") => Ok(Command::Quit),
        ("read" | "again", "") => Ok(Command::Read),
        ("places", "") => Ok(Command::Places),
        ("buttons", "") => Ok(Command::Buttons),
        ("slots", "") => Ok(Command::Slots),
        ("board", "") => Ok(Command::Board),
        ("look", "" | "around") => Ok(if floor.is_some() { Command::LookAround } else { Command::Read }),
        ("look", what) => tile(what, floor).map(Command::LookAt),
        ("go", what) if !what.is_empty() && card.is_none() => {
            match what.trim_start_matches("to ").trim_start_matches("the ") {
                "stairs" => press(Input::Assist(AssistCommand::Stairs)),
                what => tile(what, floor).map(Command::Go),
            }
        }
        ("key", key) => {
            key.parse().map(|key| Command::Press(Press::Key(key))).map_err(|_| ParseError::Unknown)
        }
        ("choose", name) => press(find_offer(name, scene.offers())?),
        _ => parse_press(&words, scene).map(Command::Press),
    }
}

pub fn compass(dir: Dir) -> &'static str {
    DIRECTIONS.iter().find(|names| names.2 == dir).map_or("", |names| names.0)
}

/// A key, a direction, an assist command, or something on the screen by its name.
fn parse_press(words: &str, scene: &Scene) -> Result<Press, ParseError> {
    let offers = scene.offers();
    let assist = |assist| Ok(Press::Button(Input::Assist(assist)));
    let is_offered = offers.iter().any(|offer| offer.label.to_lowercase() == words);
    match words {
        _ if let Some(dir) = direction(words) => Ok(Press::Button(Input::Step(dir))),
        "explore" => assist(AssistCommand::Explore),
        "stairs" => assist(AssistCommand::Stairs),
        "onward" => assist(AssistCommand::Onward),
        "rest" => assist(AssistCommand::Rest),
        "cursor" => assist(AssistCommand::Look),
        "log" => assist(AssistCommand::Log),
        "monsters" => assist(AssistCommand::ListMonsters),
        "things" => assist(AssistCommand::ListThings),
        "stats" => assist(AssistCommand::TellStats),
        "keys" => assist(AssistCommand::Help),
        "menu" => Ok(Press::Button(Input::Menu)),
        _ if is_offered => find_offer(words, offers).map(Press::Button),
        "back" | "cancel" | "close" | "esc" => Ok(Press::Key(Key::ESCAPE)),
        "ok" => Ok(Press::Key(Key::ENTER)),
        "wait" => Ok(Press::Key(Key::SPACE)),
        _ => words.parse().map(Press::Key).or_else(|_| find_offer(words, offers).map(Press::Button)),
    }
}

/// The offer with this very name, or else the only one that has these words in its own.
fn find_offer(name: &str, mut offers: Vec<Button>) -> Result<Input, ParseError> {
    if let Some(offer) = offers.iter().find(|offer| offer.label.to_lowercase() == name) {
        return Ok(offer.input);
    }
    offers.retain(|offer| matches_name(&offer.label, name));
    offers.dedup_by(|one, other| one.label == other.label);
    match &offers[..] {
        [] => Err(ParseError::Unknown),
        [only] => Ok(only.input),
        _ => Err(ParseError::Ambiguous(offers.into_iter().map(|offer| offer.label.into()).collect())),
    }
}

fn matches_name(label: &str, name: &str) -> bool {
    name.len() >= SHORTEST_NAME && format!(" {}", label.to_lowercase()).contains(&format!(" {name}"))
}

/// By its bearing, or by the name of the nearest thing that is there.
fn tile(words: &str, floor: Option<&KnownFloor>) -> Result<Point, ParseError> {
    let floor = floor.ok_or(ParseError::NotInPlay)?;
    let name = words.trim_start_matches("at ").trim_start_matches("the ");
    let called = floor.sights.iter().filter(|sight| matches_name(&sight.name, name)).map(|sight| sight.at);
    let nearest = called.min_by_key(|at| at.manhattan(floor.hero));
    offset(name).map(|offset| floor.hero + offset).or(nearest).ok_or(ParseError::NoSuchThing)
}

/// Of "here", "north" or "2 north 3 east".
fn offset(words: &str) -> Option<Point> {
    let leg = |count: &str, word| {
        let (count, step) = (i16::from(count.parse::<u8>().ok()?), direction(word)?.offset());
        Some(Point::new(count * step.x, count * step.y))
    };
    match words.split(' ').collect::<Vec<_>>()[..] {
        ["here"] => Some(Point::new(0, 0)),
        [word] => leg("1", word),
        [count, word] => leg(count, word),
        [count, word, more, other] => Some(leg(count, word)? + leg(more, other)?),
        _ => None,
    }
}

fn direction(words: &str) -> Option<Dir> {
    let word = words.replace([' ', '-'], "");
    DIRECTIONS.iter().find(|names| names.0 == word || names.1 == word).map(|names| names.2)
}
