//! Log lines and labels: what they may name, and how long they may be.

use super::{mentions, telltales};
use crate::content::*;
use crate::kodex::{Entry, Lesson, Teacher};
use crate::rules::{Deed, Fact, Handling, Harm, Landing, Manner, Piece};
use crate::senses::{Container, Fate, Figure, Look, Percept, Thing, Threat};
use crate::words::{self, names};
use stairwell_grid::Point;
use std::collections::BTreeSet;

const LINE_WIDTH: usize = 70;
const HERE: Point = Point::new(1, 1);
const MANNERS: [Manner; 6] =
    [Manner::Blow, Manner::Smash, Manner::Spit, Manner::Lance, Manner::Gaze, Manner::Ray];

fn text(percept: Percept) -> Option<String> {
    words::line(percept).map(|(text, _)| text)
}

fn of_deed(kind: Option<Kind>, deed: Deed) -> Percept {
    Percept::Monster { who: Figure { kind, at: HERE, is_told: kind.is_some() }, deed }
}

fn about_monster(kind: Option<Kind>) -> impl Iterator<Item = Percept> {
    use Harm::*;
    let landings = [Landing::Wounded(18), Landing::Glanced, Landing::Cancelled, Landing::Froze];
    let attacks = MANNERS.into_iter().flat_map(move |manner| {
        let near_things = [Deed::WoundUp(manner), Deed::Missed { manner, at: HERE }];
        landings.map(|landing| Deed::Attacked { manner, landing }).into_iter().chain(near_things)
    });
    let harms = [Blow, Crit, Cleave, Thorns, Burning, Venom, Firestorm, Thunder, Brawl].into_iter();
    let harms = harms.chain(crate::content::Trap::ALL.map(Trap));
    attacks
        .chain(harms.flat_map(|harm| [Deed::Hurt { damage: 28, harm }, Deed::Died(harm)]))
        .chain(Affliction::ALL.map(Deed::Afflicted))
        .chain([Deed::Unmasked, Deed::Summoned, Deed::Pushed { from: HERE }, Deed::Fled, Deed::Banished])
        .map(move |deed| of_deed(kind, deed))
        .chain([Percept::Ended(Fate::Died(Threat::Monster(kind))), Percept::Ended(Fate::Won)])
}

fn about_traps(is_known: bool) -> impl Iterator<Item = Percept> {
    Trap::ALL.into_iter().flat_map(move |effect| {
        let from = Threat::Trap(is_known.then_some(effect));
        let sprang = |by_player| Percept::Sprang { effect, is_known, at: HERE, by_player };
        let suffered = |damage| Percept::Suffered { from, damage, lingering: false };
        [sprang(true), sprang(false), suffered(0), suffered(9), Percept::Ended(Fate::Died(from))]
    })
}

fn about_thing(thing: Thing) -> impl Iterator<Item = Percept> {
    use Handling::*;
    [
        Took,
        Left,
        Used,
        Coated,
        Enchanted,
        Dropped { count: 1 },
        Dropped { count: 3 },
        Bought { price: 124 },
        Sold { price: 16 },
    ]
    .into_iter()
    .map(move |handling| Percept::Item { thing, handling })
}

fn consumables(is_known: bool) -> impl Iterator<Item = Thing> {
    let potions = Potion::ALL.map(|it| Thing::Potion { look: it as Look, kind: is_known.then_some(it) });
    let scrolls = Scroll::ALL.map(|it| Thing::Scroll { look: it as Look, kind: is_known.then_some(it) });
    potions.into_iter().chain(scrolls)
}

fn things() -> impl Iterator<Item = Thing> {
    let pieces = Gear::ALL.map(|gear| Thing::Piece { piece: Piece { gear, bonus: 12 }, is_known: true });
    consumables(true).chain(consumables(false)).chain(pieces).chain([Thing::Gold(12_345)])
}

#[test]
fn nothing_said_of_an_unknown_monster_or_trap_names_one() {
    let lines = about_monster(None).chain(about_traps(false)).filter_map(text);
    let tallies = [Threat::Monster(None), Threat::Trap(None)].map(|threat| words::cause(threat).to_owned());
    for said in lines.chain(tallies).chain([words::container(Container::Body(None))]) {
        assert_eq!(telltales().find(|name| mentions(&said, name)), None, "{said}");
    }
}

#[test]
fn nothing_said_of_an_unknown_potion_or_scroll_names_one() {
    let names = || Potion::ALL.map(names::potion).into_iter().chain(Scroll::ALL.map(names::scroll));
    for thing in consumables(false) {
        let labels = [words::thing, words::short, words::detail].map(|label| label(thing));
        for said in about_thing(thing).filter_map(text).chain(labels) {
            assert_eq!(names().find(|name| mentions(&said, name)), None, "{said}");
        }
    }
}

#[test]
fn a_piece_shows_its_trait_only_once_it_is_known() {
    let detail = |gear, is_known| words::detail(Thing::Piece { piece: Piece::plain(gear), is_known });
    for gear in Gear::ALL {
        let hint = if gear.is_magical() { "; magical" } else { "" };
        assert_eq!(detail(gear, false), words::figures(Piece::plain(gear)) + hint);
    }
    assert_eq!(detail(Gear::Pyroclast, true), "5-8; cleaves, burns");
    assert_eq!(detail(Gear::Featherfall, true), "+25 speed; springs no trap");
}

#[test]
fn the_armour_and_boots_with_a_rule_of_their_own_are_those_whose_lesson_gives_one() {
    for gear in Gear::ALL.into_iter().filter(|gear| gear.spec().slot != Slot::Weapon) {
        let detail = words::detail(Thing::Piece { piece: Piece::plain(gear), is_known: true });
        assert_eq!(gear.has_own_rule(), detail != words::figures(Piece::plain(gear)), "{gear:?}");
    }
}

#[test]
fn unknown_monsters_share_one_verb_and_each_known_one_has_its_own() {
    let wound =
        |kind, manner| text(of_deed(kind, Deed::Attacked { manner, landing: Landing::Wounded(3) })).unwrap();
    assert!(MANNERS.into_iter().all(|manner| wound(None, manner) == "Something strikes you for 3."));
    let verb = |kind| wound(Some(kind), Manner::Blow).replace(words::kind(kind), "");
    assert_eq!(BTreeSet::from(Kind::ALL.map(verb)).len(), Kind::ALL.len());
}

#[test]
fn mere_movement_is_not_logged() {
    let facts = [Fact::Stepped { from: HERE }, Fact::Leapt { from: HERE }, Fact::Swung { at: HERE }];
    let moved = of_deed(Some(Kind::Orc), Deed::Moved { from: HERE });
    assert_eq!(facts.map(Percept::Plain).into_iter().chain([moved]).find_map(text), None);
}

#[test]
fn every_line_is_a_sentence_that_fits_the_log() {
    let facts = Effect::ALL.into_iter().flat_map(|effect| [Fact::Gained(effect), Fact::Lost(effect)]);
    let percepts = (Kind::ALL.map(Some).into_iter().chain([None]).flat_map(about_monster))
        .chain([true, false].into_iter().flat_map(about_traps))
        .chain(things().flat_map(about_thing))
        .chain(facts.chain(Gear::ALL.map(Fact::GearWorked)).map(Percept::Plain))
        .chain(
            Entry::all()
                .map(|entry| Percept::Learned(Lesson { entry, teacher: Teacher::Life, is_new: true })),
        );
    let arrivals = (0..8).chain([1000]).flat_map(|run| [words::arrival(1, run), words::arrival(FLOORS, run)]);
    for line in percepts
        .map(|percept| text(percept).unwrap())
        .chain(arrivals)
        .chain([words::arrival_in_new_stone(1000)])
    {
        assert!(line.is_ascii() && line.len() <= LINE_WIDTH, "{line}");
        assert!(line.starts_with(char::is_uppercase) && line.ends_with(['.', '!']), "{line}");
    }
}

#[test]
fn labels_fit_their_places_and_tell_every_look_apart() {
    for thing in things() {
        assert!(words::short(thing).len() <= 12 && words::detail(thing).len() <= 52, "{thing:?}");
    }
    for label in [words::thing, words::short] {
        assert_eq!(consumables(false).map(label).collect::<BTreeSet<_>>().len(), Consumable::all().count());
    }
}

#[test]
fn things_and_killers_take_the_right_article() {
    let took = |thing| text(Percept::Item { thing, handling: Handling::Took }).unwrap();
    assert_eq!(took(Thing::Gold(37)), "You take 37 gold.");
    assert_eq!(took(Thing::Potion { look: 5, kind: None }), "You take an inky black potion.");
    assert_eq!(took(Thing::Scroll { look: 17, kind: None }), "You take an hourglass-sealed scroll.");
    let killers =
        [Kind::Kobold, Kind::Orc, Kind::Warden].map(|kind| words::killer(Threat::Monster(Some(kind))));
    assert_eq!(killers, ["a kobold", "an orc", "the Warden"]);
}
