//! The sentences that only this host prints: help, lists, and the outcome of a command that the app does not narrate.

use super::command::{Command, ParseError, Press, compass};
use stairwell_app::{App, bearing};
use stairwell_scene::{Card, Choice, Dir, Entry, Input, KnownFloor, Point, Scene};

pub const HELP: [&str; 12] = [
    "Step or strike: north, east, south, west, and in some games ne, se, sw, nw. 5 east goes on until something happens.",
    "Let the game walk: explore, stairs, onward, rest, or go and a thing's name or place, as in go potion, or go 2 north 3 east.",
    "Ask, which takes no turn: look, monsters, things, places, stats, slots, log, or look and a thing's name or place.",
    "Press a button by its name, such as wait. For those that there are now, type buttons.",
    "When choices are read out, type a number or a name. Type back to leave them, and read to hear them all again.",
    "An empty line is the Enter key.",
    "One letter is that key of the game, so w is not west. For the game's keys, type keys. Where choices are read out, key 1 presses 1 itself.",
    "In a replay, an empty line plays on to the next message.",
    "In Settings, type a setting's name and then up or down, as in volume down.",
    "For the map as rows of characters, type board.",
    "For settings, past runs and the other games, type menu.",
    "To leave, type quit. Every turn is saved.",
];

/// The state before or after a command.
pub struct Observation {
    pub scene: Scene,
    /// The floor's number and the hero's tile.
    place: Option<(u16, Point)>,
    turn: Option<u32>,
}

impl Observation {
    pub fn of(app: &App) -> Self {
        let place = app.known().map(|floor| (floor.number, floor.hero));
        Self { scene: app.scene(), place, turn: app.status().map(|status| status.turn) }
    }
}

/// How far the hero went, and then what the app has `said`.
pub fn outcome(app: &App, command: &Command, before: &Observation, mut said: Vec<String>) -> Vec<String> {
    let after = Observation::of(app);
    let walk = before.place.zip(after.place).filter(|(from, to)| from.0 == to.0 && from.1 != to.1);
    if let Some(((_, from), (_, to))) = walk {
        let step = Dir::of(to - from).filter(|_| from.chebyshev(to) == 1);
        let dir = step.map_or_else(|| bearing(from, to), |dir| compass(dir).into());
        said.insert(0, format!("You go {dir}."));
    }
    let has_cursor = |scene: &Scene| scene.board.as_ref().is_some_and(|board| board.cursor.is_some());
    if has_cursor(&after.scene) && !has_cursor(&before.scene) {
        said.push("Directions now move a cursor. An empty line confirms, and back cancels.".into());
    }
    if after.scene.card.as_ref().and_then(Card::field).is_some() {
        said.push("Type it now, or type back.".into());
    }
    if said.is_empty() { vec![fallback(app, command, before, &after)] } else { said }
}

fn fallback(app: &App, command: &Command, before: &Observation, after: &Observation) -> String {
    let turns = after.turn.unwrap_or(0).saturating_sub(before.turn.unwrap_or(0));
    let step = match command {
        Command::Press(Press::Button(Input::Step(dir)))
        | Command::Repeat(_, Press::Button(Input::Step(dir))) => Some(*dir),
        _ => None,
    };
    match (app.known(), step) {
        _ if matches!(command, Command::Read) => {
            "There is nothing to read. Type look for what is in view.".into()
        }
        (Some(_), _) if before.place.is_none() => "Back in the game.".into(),
        _ if turns == 1 => "A turn passes.".into(),
        _ if turns > 1 => format!("{turns} turns pass."),
        (Some(floor), Some(dir)) => {
            format!(
                "You stay. {}, {}.",
                app.describe(floor.hero + dir - floor.origin).unwrap_or_default(),
                compass(dir)
            )
        }
        (None, _) if after.scene.card.is_none() && before.scene.board != after.scene.board => {
            "The board has changed. Type board to hear it, or back to leave.".into()
        }
        _ if before.scene.card.is_some() && after.scene.card.is_none() => "Closed.".into(),
        _ if after.scene.card.is_some() => "Nothing changes. Type read to hear what is open.".into(),
        _ if after.scene.board != before.scene.board => "The cursor is put away.".into(),
        _ => "Nothing happens.".into(),
    }
}

pub fn tile(app: &App, tile: Point) -> Vec<String> {
    let lines =
        app.known().and_then(|floor| Some((app.describe(tile - floor.origin)?, bearing(floor.hero, tile))));
    lines.map(|(name, bearing)| format!("{name}, {bearing}.")).into_iter().collect()
}

/// All that is remembered of the floor, in view or not, the nearest first.
pub fn places(floor: Option<&KnownFloor>) -> Vec<String> {
    let Some(floor) = floor else { return vec![ParseError::NotInPlay.to_string()] };
    let mut sights: Vec<_> = floor.sights.iter().filter(|sight| !sight.is_monster()).collect();
    sights.sort_by_key(|sight| sight.at.manhattan(floor.hero));
    let lines: Vec<_> =
        sights.iter().map(|it| format!("{}, {}.", it.name, bearing(floor.hero, it.at))).collect();
    if lines.is_empty() { vec!["You know of nothing on this floor yet.".into()] } else { lines }
}

/// Each with its shortcut, if it has one.
pub fn buttons(scene: &Scene) -> Vec<String> {
    let is_slot = |input| scene.slots.iter().any(|slot| slot.input == input);
    let offers = scene.offers().into_iter().chain(scene.menu.clone());
    let offers = offers.filter(|offer| !matches!(offer.input, Input::Step(_)) && !is_slot(offer.input));
    let choices = || scene.card.iter().chain(&scene.panels).flat_map(Card::choices);
    let names =
        offers.map(|offer| match choices().find(|it| it.input == offer.input && !it.key.is_empty()) {
            Some(choice) => format!("{} (key {})", offer.label, choice.key),
            None => offer.label.into(),
        });
    vec![format!("{}.", names.collect::<Vec<_>>().join(", "))]
}

/// Each after its shortcut, while it has one.
pub fn slots(scene: &Scene) -> Vec<String> {
    let describe = |slot: &Choice| {
        let name = if slot.detail.is_empty() { &slot.label } else { &slot.detail };
        Entry::new(slot.key.clone(), format!("{name}, {}.", slot.badge)).in_words()
    };
    let lines: Vec<String> = scene.slots.iter().filter(|slot| slot.picture.is_some()).map(describe).collect();
    match lines.len() {
        0 if scene.slots.is_empty() => vec!["There are no slots here.".into()],
        0 => vec!["Every slot is empty.".into()],
        _ => lines,
    }
}

/// Without the blank rows and columns round it.
pub fn board(scene: &Scene) -> Vec<String> {
    let rows: Vec<String> =
        scene.board.iter().flat_map(|board| board.lines()).filter(|row| !row.trim().is_empty()).collect();
    match rows.iter().map(|row| row.len() - row.trim_start().len()).min() {
        Some(margin) => rows.iter().map(|row| row[margin..].trim_end().to_owned()).collect(),
        None => vec!["No board is on show.".into()],
    }
}
