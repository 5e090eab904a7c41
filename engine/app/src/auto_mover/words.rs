//! What is around the hero, in words that work when they are only heard.

use stairwell_scene::{Dir, Ground, KnownFloor, Point, Scene, Sight, SightKind, Stat, StatKind};

const THINGS_LISTED: usize = 8;
const REMAINS_LISTED: usize = 2;

/// As "2 north 3 east", which can be walked as it is heard.
pub fn bearing(from: Point, to: Point) -> String {
    let leg = |length: i16, back, forth| {
        (length != 0).then(|| format!("{} {}", length.abs(), if length < 0 { back } else { forth }))
    };
    let legs = [leg(to.y - from.y, "north", "south"), leg(to.x - from.x, "west", "east")];
    let legs: Vec<String> = legs.into_iter().flatten().collect();
    if legs.is_empty() { "here".into() } else { legs.join(" ") }
}

pub fn monsters(floor: &KnownFloor) -> String {
    list(floor, floor.monsters().collect()).unwrap_or_else(|| "No monster is in view.".into())
}

/// What is in view, the corpse and the stairs, then which ways are open.
pub fn things(floor: &KnownFloor) -> String {
    let things = floor.sights.iter().filter(|sight| !sight.is_monster() && is_listed(floor, sight));
    let things = list(floor, things.collect());
    format!("{} {}", things.unwrap_or_else(|| "Nothing of note is in view.".into()), open_ways(floor))
}

/// What exploring says when it has nowhere to go. It names a corpse or a chest before lesser things.
pub fn explored(floor: &KnownFloor) -> String {
    let mut prizes: Vec<&Sight> = floor.sights.iter().filter(|sight| sight.is_prize()).collect();
    prizes.sort_by_key(|it| {
        (it.kind != SightKind::Corpse, it.kind != SightKind::Chest, it.at.manhattan(floor.hero))
    });
    match list_in_order(floor, &prizes, REMAINS_LISTED) {
        Some(remains) => format!("The floor is explored. Still here: {remains}"),
        None => "Nothing is left to explore here.".into(),
    }
}

/// Whether it is among the [`monsters`] or the [`things`].
pub fn is_listed(floor: &KnownFloor, sight: &Sight) -> bool {
    sight.is_in_view || sight.kind == SightKind::Corpse || Some(sight.at) == floor.stairs
}

pub fn stats(scene: &Scene) -> String {
    let stats = scene.stats.iter().filter(|stat| !stat.value.is_empty() || stat.kind == StatKind::Effect);
    stats.map(stat).collect::<Vec<_>>().join(" ")
}

pub fn stat(stat: &Stat) -> String {
    let figures = if let StatKind::Gear { figures, .. } = &stat.kind { figures } else { "" };
    format!("{} {} {figures}", stat.label, stat.value).trim_end().to_owned() + "."
}

pub fn sight(floor: &KnownFloor, sight: &Sight) -> String {
    format!("{}, {}.", sight.name, bearing(floor.hero, sight.at))
}

pub fn hurt(floor: &KnownFloor) -> String {
    floor.danger.as_ref().map_or_else(|| "You are hurt.".into(), |danger| format!("You are hurt. {danger}"))
}

pub fn too_dangerous(floor: &KnownFloor) -> String {
    let risk =
        if floor.is_danger_lethal() { "Going on could kill you." } else { "You are too weak to go on." };
    format!("{risk} {}", floor.danger.as_deref().unwrap_or_default())
}

pub fn nearest_threat(floor: &KnownFloor) -> Option<&Sight> {
    floor.monsters().filter(|it| it.kind == SightKind::Threat).min_by_key(|it| it.at.manhattan(floor.hero))
}

/// The corpse, and then the nearest first.
fn list(floor: &KnownFloor, mut sights: Vec<&Sight>) -> Option<String> {
    sights.sort_by_key(|sight| (sight.kind != SightKind::Corpse, sight.at.manhattan(floor.hero)));
    list_in_order(floor, &sights, THINGS_LISTED)
}

fn list_in_order(floor: &KnownFloor, sights: &[&Sight], most: usize) -> Option<String> {
    let mut told: Vec<String> = sights.iter().take(most).map(|it| sight(floor, it)).collect();
    if sights.len() > most {
        told.push(format!("And {} more.", sights.len() - most));
    }
    (!told.is_empty()).then(|| told.join(" "))
}

fn open_ways(floor: &KnownFloor) -> String {
    let reach = |way: Dir| {
        let line = std::iter::successors(Some(floor.hero), |&at| Some(at + way)).skip(1);
        line.take_while(|&at| !matches!(floor.ground(at), Ground::Blocked | Ground::Unknown)).last()
    };
    let open: Vec<String> =
        Dir::CARDINAL.into_iter().filter_map(reach).map(|end| bearing(floor.hero, end)).collect();
    if open.is_empty() {
        "No straight way is open.".into()
    } else {
        format!("Open ground: {}.", open.join(", "))
    }
}
