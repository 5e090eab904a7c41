//! Everything that can be put into words.

use crate::content::items::{MISSILE_STACK, RUNE_WORDS};
use crate::content::*;
use crate::rules::{Cause, Ending, Event, Identity, PrayerResult, Thing};
use stairwell_grid::Point;
use strum::{EnumCount, IntoEnumIterator};

pub fn known_potion(potion: Potion) -> Thing {
    Thing::Potion(Identity::Known(potion))
}

pub fn known_scroll(scroll: Scroll) -> Thing {
    Thing::Scroll(Identity::Known(scroll))
}

pub fn known_charm(charm: Charm) -> Thing {
    Thing::Charm { identity: Identity::Known(charm), cursed: false }
}

pub fn full_wand(wand: Wand) -> Thing {
    Thing::Wand { wand, charges: wand.max_charges() }
}

/// Every potion, scroll and Charm, as it is once known.
pub fn identified() -> Vec<Thing> {
    let cursed = Charm::iter().filter(|charm| charm.is_found_cursed());
    let mut things = Vec::from_iter(Potion::iter().map(known_potion));
    things.extend(Scroll::iter().map(known_scroll));
    things.extend(Charm::iter().map(known_charm));
    things.extend(cursed.map(|charm| Thing::Charm { identity: Identity::Known(charm), cursed: true }));
    things
}

pub fn disguised() -> Vec<Thing> {
    let runes = 0..RUNE_WORDS as u8;
    let mut things: Vec<_> =
        (0..Potion::COUNT as u8).map(|it| Thing::Potion(Identity::Unknown(it))).collect();
    for first in runes.clone() {
        things.push(Thing::Charm { identity: Identity::Unknown(first), cursed: false });
        things.extend(runes.clone().map(|second| Thing::Scroll(Identity::Unknown([first, second]))));
    }
    things
}

pub fn things() -> Vec<Thing> {
    let mut things = [identified(), disguised()].concat();
    things.extend(Wand::iter().map(full_wand));
    things.extend(Missile::iter().map(|missile| Thing::Missiles { missile, count: MISSILE_STACK }));
    things.extend([Thing::Ration, Thing::Gold(u8::MAX), Thing::Arrows(u8::MAX), Thing::Gear, Thing::Key]);
    things.extend([Thing::Orb, Thing::Chest, Thing::OpenChest]);
    things
}

pub fn causes() -> Vec<Cause> {
    let mut causes = vec![Cause::ArrowTrap, Cause::Fire, Cause::Poison, Cause::Starvation, Cause::Fall];
    causes.extend(Species::iter().map(Cause::Monster));
    causes
}

/// Every Event that the log tells of, with every subject that it can have.
pub fn told_events() -> Vec<Event> {
    use Event::*;
    let (at, beside) = (Point::new(1, 1), Point::new(2, 1));
    let mut events = vec![Rested, Ate, Slid, Waded, DoorOpened, BatSipped, Breathed, Engulfed, Digested];
    events.extend([Mended, Trod(Terrain::Sand), Trod(Terrain::Puddle), Trod(Terrain::Ice)]);
    events.extend([Doused, GrewHungry, BeganToStarve, CinderFlared, QuartzGlowed, Hissed, FlamesDied]);
    events.extend([GearOfNoUse, Clattered, NothingHappened, ReachedLevel(6), Ended(Ending::Won)]);
    events.extend([Teleported { from: at }, Split { at }, BatBlinked { to: at }, MimicSprang { at }]);
    events.extend([WardenRose { at }, WardenFollowed { at }, Dew { at }, Burst { at }, Froze { at }]);
    events.extend([Teetered, Fell, Flashed, DoorBurned, SnareBurned, Melted, Floated, ItemFell, WashedUp]);
    events.extend([Hazard::Poison, Hazard::Smoke].map(Billowed));
    events.extend([FoundTrap { at }, FoundDoor { at }, StaffRecharged]);
    events.extend([Cause::Fire, Cause::Poison, Cause::Starvation].map(Suffered));
    events.extend([PrayerResult::Secrets, PrayerResult::Health, PrayerResult::Silence].map(Prayed));
    events.extend(causes().into_iter().map(|cause| Ended(Ending::Died(cause))));
    events.extend(Trap::iter().map(Sprang));
    events.extend(Slot::iter().map(Improved));
    events.extend(Scroll::iter().map(Read));
    events.extend(Wand::iter().map(Zapped));
    events.extend(elites::ELITES.iter().map(|elite| Barred { by: elite.species }).chain([Unbarred]));
    events.extend(
        Status::iter()
            .filter(|&it| it != Status::Marked)
            .flat_map(|it| [Strayed(it), Gained(it), Recovered(it)]),
    );
    events.extend(Perk::iter().flat_map(|perk| [Learned(perk), PerkWorked { perk, at }]));
    events.extend(Potion::iter().flat_map(|potion| [Quaffed(potion), Shattered { potion, at }]));
    events.extend(identified().into_iter().flat_map(|it| [Identified(it), Wore(it), TookOff(it)]));
    events
        .extend(things().into_iter().flat_map(|it| [Took { thing: it, place: None }, Left(it), Dropped(it)]));
    for flag in [false, true] {
        events.extend([OnStairs { up: flag }, TookStairs { up: flag }, GratesOpened { by_key: flag }]);
    }
    for species in Species::iter() {
        events.extend([Hit { species, at }, Harmed { species, at }, Slew { species, at }]);
        events.extend([Dodged { species, at }, Dodged { species, at: beside }, FoundMonster { species, at }]);
        events.extend([Pushed { species }, Soothed { species }, Woke { species }, Toppled { species, at }]);
        events.extend([Struck { by: species }, Shot { by: species }, Missed { by: species }]);
        events.extend(Status::iter().map(|status| Afflicted { species, status }));
    }
    events
}
