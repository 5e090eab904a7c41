//! What only this host says: the help, lists on request, and what came of a line where the app is silent.

use super::order::{Doubt, Order, Press, compass};
use stairwell_app::{App, bearing};
use stairwell_scene::{Card, Dir, Input, KnownFloor, Point, Scene};

pub const HELP: [&str; 11] = [
    "Step or strike: north, east, south, west, and in some games ne, se, sw, nw. 5 east goes on until something happens.",
    "Let the game walk: explore, stairs, rest, or go and a thing's name or place, as in go potion, or go 2 north 3 east.",
    "Ask, which takes no turn: look, monsters, things, places, stats, slots, log, or look and a thing's name or place.",
    "Press a button by its name, such as wait. For those that there are now, type buttons.",
    "When choices are read out, type a number or a name. Type back to leave them, and read to hear them all again.",
    "An empty line is the Enter key.",
    "One letter is that key of the game, so w is not west. For the game's keys, type keys. Where choices are read out, key 1 presses 1 itself.",
    "In a replay, an empty line plays on to the next message.",
    "For the map as rows of characters, type board.",
    "For settings, past runs and the other games, type menu.",
    "To leave, type quit. Every turn is saved.",
];

/// How things stood before a line.
pub struct Moment {
    pub scene: Scene,
    /// The floor's number and the hero's tile.
    place: Option<(u16, Point)>,
    turn: Option<u32>,
}

impl Moment {
    pub fn of(app: &App) -> Self {
        let place = app.known().map(|floor| (floor.number, floor.hero));
        Self { scene: app.scene(), place, turn: app.status().map(|status| status.turn) }
    }
}

/// What the app has `said`, after how far the hero went.
pub fn outcome(app: &App, order: &Order, before: &Moment, mut said: Vec<String>) -> Vec<String> {
    let after = Moment::of(app);
    let walk = before.place.zip(after.place).filter(|(from, to)| from.0 == to.0 && from.1 != to.1);
    if let Some(((_, from), (_, to))) = walk {
        let step = Dir::of(to - from).filter(|_| from.chebyshev(to) == 1);
        let way = step.map_or_else(|| bearing(from, to), |way| compass(way).into());
        said.insert(0, format!("You go {way}."));
    }
    let has_cursor = |scene: &Scene| scene.board.as_ref().is_some_and(|board| board.cursor.is_some());
    if has_cursor(&after.scene) && !has_cursor(&before.scene) {
        said.push("Directions now move a cursor. An empty line confirms, and back cancels.".into());
    }
    if after.scene.card.as_ref().and_then(Card::field).is_some() {
        said.push("Type it now, or type back.".into());
    }
    if said.is_empty() { vec![silence(app, order, before, &after)] } else { said }
}

fn silence(app: &App, order: &Order, before: &Moment, after: &Moment) -> String {
    let turns = after.turn.unwrap_or(0).saturating_sub(before.turn.unwrap_or(0));
    let step = match order {
        Order::Press(Press::Button(Input::Step(way))) | Order::Repeat(_, Press::Button(Input::Step(way))) => {
            Some(*way)
        }
        _ => None,
    };
    match (app.known(), step) {
        _ if matches!(order, Order::Read) => {
            "There is nothing to read. Type look for what is in view.".into()
        }
        (Some(_), _) if before.place.is_none() => "Back in the game.".into(),
        _ if turns == 1 => "A turn passes.".into(),
        _ if turns > 1 => format!("{turns} turns pass."),
        (Some(floor), Some(way)) => {
            format!(
                "You stay. {}, {}.",
                app.describe(floor.hero + way - floor.origin).unwrap_or_default(),
                compass(way)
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
    let told =
        app.known().and_then(|floor| Some((app.describe(tile - floor.origin)?, bearing(floor.hero, tile))));
    told.map(|(name, bearing)| format!("{name}, {bearing}.")).into_iter().collect()
}

/// All that is remembered of the floor, in view or not, the nearest first.
pub fn places(floor: Option<&KnownFloor>) -> Vec<String> {
    let Some(floor) = floor else { return vec![Doubt::NotAfoot.to_string()] };
    let mut sights: Vec<_> = floor.sights.iter().filter(|sight| !sight.is_monster()).collect();
    sights.sort_by_key(|sight| sight.at.manhattan(floor.hero));
    let told: Vec<_> =
        sights.iter().map(|it| format!("{}, {}.", it.name, bearing(floor.hero, it.at))).collect();
    if told.is_empty() { vec!["You know of nothing on this floor yet.".into()] } else { told }
}

pub fn buttons(scene: &Scene) -> Vec<String> {
    let is_slot = |input| scene.slots.iter().any(|slot| slot.input == input);
    let offers = scene.offers().into_iter().chain(scene.menu.clone());
    let offers = offers.filter(|offer| !matches!(offer.input, Input::Step(_)) && !is_slot(offer.input));
    vec![format!("{}.", offers.map(|offer| offer.label).collect::<Vec<_>>().join(", "))]
}

pub fn slots(scene: &Scene) -> Vec<String> {
    let filled = scene.slots.iter().zip(1..).filter(|(slot, _)| slot.picture.is_some());
    let told: Vec<String> = filled
        .map(|(slot, number)| {
            let name = if slot.detail.is_empty() { &slot.label } else { &slot.detail };
            format!("{number}: {name}, {}.", slot.badge)
        })
        .collect();
    match told.len() {
        0 if scene.slots.is_empty() => vec!["There are no slots here.".into()],
        0 => vec!["Every slot is empty.".into()],
        _ => told,
    }
}

/// Without the unknown that surrounds it.
pub fn board(scene: &Scene) -> Vec<String> {
    let rows: Vec<String> =
        scene.board.iter().flat_map(|board| board.lines()).filter(|row| !row.trim().is_empty()).collect();
    match rows.iter().map(|row| row.len() - row.trim_start().len()).min() {
        Some(margin) => rows.iter().map(|row| row[margin..].trim_end().to_owned()).collect(),
        None => vec!["No board is on show.".into()],
    }
}
