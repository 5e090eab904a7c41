//! What auto-move is told, and what is heard.

use super::*;
use crate::content::{Consumable, Effect, Gear, Potion};
use stairwell_deathward_rules::situation::situation;
use stairwell_deathward_rules::{Holder, Item};
use stairwell_scene::{Ground, Point, SightKind, Sound};

const AHEAD: Point = Point::new(2, 1);
const POTION: Item = Item::Consumable(Consumable::Potion(Potion::Levitation));

fn room(row: &str) -> World {
    situation(&["", row])
}

fn with_found_trap() -> World {
    room("#@1.#").with_place(|place| place.marked = 1)
}

fn ahead(screens: &Screens) -> (Ground, Option<SightKind>) {
    let floor = screens.known().unwrap();
    (floor.ground(AHEAD), floor.sights.iter().rfind(|sight| sight.at == AHEAD).map(|sight| sight.kind))
}

#[test]
fn a_walk_keeps_off_chests_vendors_and_armed_traps() {
    use {Ground::*, SightKind::*};
    let pile = |holder, items| room("#@..#").with_pile(2, 1, holder, items);
    let full: Vec<Consumable> =
        Consumable::all().filter(|&it| Item::Consumable(it) != POTION).take(6).collect();
    let brimming = [&full[1..], &[Consumable::Potion(Potion::Levitation); 3]].concat();
    let cases = [
        (room("#@>#"), Open, Some(Feature)),
        (room("#@V#"), Blocked, Some(Optional)),
        (pile(Holder::Chest, &[POTION]), Blocked, Some(Chest)),
        (pile(Holder::Ground, &[POTION]), Open, Some(Gain)),
        (pile(Holder::Ground, &[POTION]).carrying(&full), Open, Some(Optional)),
        (pile(Holder::Ground, &[POTION]).carrying(&brimming), Open, Some(Optional)),
        (with_found_trap(), Harmful, Some(Feature)),
        (with_found_trap().with_pile(2, 1, Holder::Ground, &[POTION]), Harmful, Some(Optional)),
        (with_found_trap().wearing(Gear::Featherfall), Open, Some(Feature)),
        (with_found_trap().with_level(|level| level.spent = 1), Open, None),
    ];
    for (number, (world, ground, kind)) in cases.into_iter().enumerate() {
        assert_eq!(ahead(&blind(world)), (ground, kind), "case {number}");
    }
}

#[test]
fn a_sleeper_is_a_bystander_only_to_whoever_knows_its_tell() {
    let (blind, wise) = (blind(room("#@k#")), playing(room("#@k#"), Kodex::complete()));
    assert_eq!((ahead(&blind).1, blind.look(AHEAD).as_str()), (Some(SightKind::Threat), "Something"));
    assert_eq!(ahead(&wise).1, Some(SightKind::Bystander));
    assert!(wise.look(AHEAD).starts_with("Kobold (") && wise.look(AHEAD).contains(" health, asleep; "));
}

#[test]
fn a_look_tells_of_a_trap_or_stairs_under_loot() {
    let look = |world: World| blind(world.with_pile(2, 1, Holder::Ground, &[Item::Gold(5)])).look(AHEAD);
    assert_eq!([look(with_found_trap()), look(room("#@>#"))], ["5 gold, trap", "5 gold, stairs down"]);
}

#[test]
fn a_rest_is_offered_only_where_waiting_heals() {
    let hurt = || room("#@.#").with_hero(|hero| hero.hp = 5);
    assert!(blind(hurt()).known().unwrap().rest.is_err());
    let mut mending = blind(hurt().with_hero(|hero| hero.timers[Effect::Regenerating as usize] = 9));
    mending.input(mending.known().unwrap().rest.unwrap(), false);
    assert_eq!(mending.known().unwrap().health, 7);
}

#[test]
fn poison_is_called_lethal_exactly_when_waiting_it_out_would_kill() {
    for (hp, turns) in (1..=12).flat_map(|hp| (1..=10).map(move |turns| (hp, turns))) {
        let poisoned =
            room("#@.#").with_hero(|it| (it.hp, it.timers[Effect::Poisoned as usize]) = (hp, turns));
        let mut screens = blind(poisoned);
        let floor = screens.known().unwrap();
        (0..turns).for_each(|_| _ = screens.act(Action::Wait));
        assert_eq!(floor.is_danger_lethal(), screens.senses().fate().is_some(), "{hp} HP, {turns} turns");
    }
}

#[test]
fn poison_that_healing_outdoes_is_no_danger() {
    let poisoned = || room("#@.#").with_hero(|it| (it.hp, it.timers[Effect::Poisoned as usize]) = (1, 8));
    let regenerating = |turns| poisoned().with_hero(|it| it.timers[Effect::Regenerating as usize] = turns);
    let worlds = [poisoned().wearing(Gear::Lifeweaver), regenerating(8), regenerating(1), poisoned()];
    assert_eq!(worlds.map(|world| blind(world).known().unwrap().is_turn_safe()), [true, true, false, false]);
}

#[test]
fn a_wind_up_leaves_the_next_step_to_whoever_can_see_it() {
    let hindrance = |kodex| {
        let mut screens = playing(room("#.@B#").with_monsters(|brute| brute.energy = 99), kodex);
        screens.keys("Space");
        screens.known().unwrap().hindrance
    };
    assert_eq!(hindrance(Kodex::complete()).unwrap(), "An attack is about to land. Choose your own step.");
    assert_eq!(hindrance(Kodex::new(0)), None);
}

#[test]
fn no_floor_is_known_while_a_step_would_mean_something_else() {
    for keys in ["i", "k", "x", "v", "Escape", "d"] {
        let mut screens = blind(room("#@V#"));
        screens.keys(keys);
        assert_eq!(screens.known(), None, "{keys}");
    }
}

#[test]
fn a_plain_step_is_silent_and_a_trap_is_not() {
    let mut screens = playing(room("#@.4#"), Kodex::complete());
    assert_eq!([screens.keys("d").sound, screens.keys("d").sound], [vec![], vec![crate::beat(Sound::Trap)]]);
}
