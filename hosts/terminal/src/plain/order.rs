//! What a line asks for.

use stairwell_scene::{AssistCommand, Button, Card, Dir, Input, Key, KnownFloor, Point, Scene};

const LARGEST_COUNT: u8 = 99;
/// A name may be cut short, but not to fewer letters than this.
const SHORTEST_NAME: usize = 3;
const WAYS: [(&str, &str, Dir); 8] = [
    ("north", "up", Dir::Up),
    ("east", "right", Dir::Right),
    ("south", "down", Dir::Down),
    ("west", "left", Dir::Left),
    ("northeast", "ne", Dir::UpRight),
    ("southeast", "se", Dir::DownRight),
    ("southwest", "sw", Dir::DownLeft),
    ("northwest", "nw", Dir::UpLeft),
];

pub enum Order {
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
pub enum Doubt {
    #[error("I do not know that. Type help for what to type, or buttons for what can be pressed now.")]
    Unknown,
    #[error("Choose a number from 1 to {0}, or type back. Type read to hear the choices again.")]
    NoSuchChoice(usize),
    #[error("Which one: {}?", .0.join(", or "))]
    Several(Vec<String>),
    #[error("A count is from 1 to {LARGEST_COUNT}, and goes before a direction or a key, as in 5 east.")]
    Count,
    #[error("You know of no such thing here. Type look for what is in view.")]
    NoSuchThing,
    #[error("Not while this is open. Type read to hear it again, or back to leave it.")]
    NotAfoot,
}

pub fn parse(line: &str, scene: &Scene, floor: Option<&KnownFloor>) -> Result<Order, Doubt> {
    let words = line.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    let (verb, rest) = words.split_once(' ').unwrap_or((&words, ""));
    let card = scene.card.as_ref();
    let press = |input| Ok(Order::Press(Press::Button(input)));
    if words.is_empty() {
        return Ok(Order::Press(Press::Key(Key::ENTER)));
    }
    if card.and_then(Card::field).is_some() {
        return Ok(if words == "back" {
            Order::Press(Press::Key(Key::ESCAPE))
        } else {
            Order::Type(line.into())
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
            press(choice.ok_or(Doubt::NoSuchChoice(choices))?.input)
        }
        (_, "") if is_number && verb.len() > 1 => Err(Doubt::Count),
        (count, what) if is_number && !what.is_empty() => match count.parse() {
            _ if what.contains(' ') && offset(&words).is_some() => tile(&words, floor).map(Order::Go),
            Ok(count @ 1..=LARGEST_COUNT) => Ok(Order::Repeat(count, single(what, scene)?)),
            _ => Err(Doubt::Count),
        },
        ("help", "") => Ok(Order::Help),
        ("quit" | "exit", "") => Ok(Order::Quit),
        ("read" | "again", "") => Ok(Order::Read),
        ("places", "") => Ok(Order::Places),
        ("buttons", "") => Ok(Order::Buttons),
        ("slots", "") => Ok(Order::Slots),
        ("board", "") => Ok(Order::Board),
        ("look", "" | "around") => Ok(if floor.is_some() { Order::LookAround } else { Order::Read }),
        ("look", what) => tile(what, floor).map(Order::LookAt),
        ("go", what) if !what.is_empty() && card.is_none() => {
            match what.trim_start_matches("to ").trim_start_matches("the ") {
                "stairs" => press(Input::Assist(AssistCommand::Stairs)),
                what => tile(what, floor).map(Order::Go),
            }
        }
        ("key", key) => key.parse().map(|key| Order::Press(Press::Key(key))).map_err(|_| Doubt::Unknown),
        ("choose", name) => press(named(name, scene.offers())?),
        _ => single(&words, scene).map(Order::Press),
    }
}

pub fn compass(way: Dir) -> &'static str {
    WAYS.iter().find(|names| names.2 == way).map_or("", |names| names.0)
}

/// A key, a direction, a comfort, or something on the screen by its name.
fn single(words: &str, scene: &Scene) -> Result<Press, Doubt> {
    let offers = scene.offers();
    let comfort = |comfort| Ok(Press::Button(Input::Assist(comfort)));
    let is_offered = offers.iter().any(|offer| offer.label.to_lowercase() == words);
    match words {
        _ if let Some(way) = way(words) => Ok(Press::Button(Input::Step(way))),
        "explore" => comfort(AssistCommand::Explore),
        "stairs" => comfort(AssistCommand::Stairs),
        "rest" => comfort(AssistCommand::Rest),
        "cursor" => comfort(AssistCommand::Look),
        "log" => comfort(AssistCommand::Log),
        "monsters" => comfort(AssistCommand::ListMonsters),
        "things" => comfort(AssistCommand::ListThings),
        "stats" => comfort(AssistCommand::TellStats),
        "keys" => comfort(AssistCommand::Help),
        "menu" => Ok(Press::Button(Input::Menu)),
        _ if is_offered => named(words, offers).map(Press::Button),
        "back" | "cancel" | "close" | "esc" => Ok(Press::Key(Key::ESCAPE)),
        "ok" => Ok(Press::Key(Key::ENTER)),
        "wait" => Ok(Press::Key(Key::SPACE)),
        _ => words.parse().map(Press::Key).or_else(|_| named(words, offers).map(Press::Button)),
    }
}

/// The offer with this very name, or else the only one that has these words in its own.
fn named(name: &str, mut offers: Vec<Button>) -> Result<Input, Doubt> {
    if let Some(offer) = offers.iter().find(|offer| offer.label.to_lowercase() == name) {
        return Ok(offer.input);
    }
    offers.retain(|offer| is_called(&offer.label, name));
    offers.dedup_by(|one, other| one.label == other.label);
    match &offers[..] {
        [] => Err(Doubt::Unknown),
        [only] => Ok(only.input),
        _ => Err(Doubt::Several(offers.into_iter().map(|offer| offer.label.into()).collect())),
    }
}

fn is_called(label: &str, name: &str) -> bool {
    name.len() >= SHORTEST_NAME && format!(" {}", label.to_lowercase()).contains(&format!(" {name}"))
}

/// By its bearing, or by the name of the nearest thing that is there.
fn tile(words: &str, floor: Option<&KnownFloor>) -> Result<Point, Doubt> {
    let floor = floor.ok_or(Doubt::NotAfoot)?;
    let name = words.trim_start_matches("at ").trim_start_matches("the ");
    let called = floor.sights.iter().filter(|sight| is_called(&sight.name, name)).map(|sight| sight.at);
    let nearest = called.min_by_key(|at| at.manhattan(floor.hero));
    offset(name).map(|offset| floor.hero + offset).or(nearest).ok_or(Doubt::NoSuchThing)
}

/// Of "here", "north" or "2 north 3 east".
fn offset(words: &str) -> Option<Point> {
    let leg = |count: &str, word| {
        let (count, step) = (i16::from(count.parse::<u8>().ok()?), way(word)?.offset());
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

fn way(words: &str) -> Option<Dir> {
    let word = words.replace([' ', '-'], "");
    WAYS.iter().find(|names| names.0 == word || names.1 == word).map(|names| names.2)
}
