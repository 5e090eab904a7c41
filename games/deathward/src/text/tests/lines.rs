//! Log lines and labels: what they may name, and how long they may be.

use super::every_entry;
use super::{mentions, telltales};
use crate::content::Ruleset;
use crate::content::*;
use crate::kodex::{Lesson, Teacher};
use crate::perception::{Container, Fate, Look, Percept, SeenActor, Thing, Threat};
use crate::text::{self, names};
use stairwell_deathward_rules::{
    AttackKind, DamageSource, HeroEvent, HitResult, ItemEvent, MonsterEvent, Piece,
};
use stairwell_grid::Point;
use std::collections::BTreeSet;
use strum::{IntoEnumIterator, VariantArray};

const LINE_WIDTH: usize = 70;
const HERE: Point = Point::new(1, 1);
const MANNERS: [AttackKind; 13] = [
    AttackKind::Charge,
    AttackKind::Hook,
    AttackKind::Reap,
    AttackKind::Coals,
    AttackKind::Riposte,
    AttackKind::Pounce,
    AttackKind::Wave,
    AttackKind::Blow,
    AttackKind::Smash,
    AttackKind::Spit,
    AttackKind::Lance,
    AttackKind::Gaze,
    AttackKind::Ray,
];

fn text(percept: Percept) -> Option<String> {
    text::line(percept).map(|(text, _)| text)
}

fn of_monster_event(kind: Option<MonsterKind>, what: MonsterEvent) -> Percept {
    Percept::Monster { who: SeenActor { kind, at: HERE, knows_tell: kind.is_some() }, what }
}

fn about_monster(kind: Option<MonsterKind>) -> impl Iterator<Item = Percept> {
    use DamageSource::*;
    let landings = [HitResult::Wounded(18), HitResult::Glanced, HitResult::Cancelled, HitResult::Froze];
    let attacks = MANNERS.into_iter().flat_map(move |attack| {
        let near_things = [MonsterEvent::WoundUp(attack), MonsterEvent::Missed { attack, at: HERE }];
        landings.map(|result| MonsterEvent::Attacked { attack, result }).into_iter().chain(near_things)
    });
    let harms =
        [Blow, Crit, Cleave, Thorns, Burning, Venom, Firestorm, Thunder, Brawl, Crossfire, Fire, Burst]
            .into_iter();
    let harms = harms.chain(crate::content::Trap::iter().map(Trap));
    attacks
        .chain(
            harms.flat_map(|source| [MonsterEvent::Hurt { damage: 28, source }, MonsterEvent::Died(source)]),
        )
        .chain(Affliction::iter().map(MonsterEvent::Afflicted))
        .chain([
            MonsterEvent::Unmasked,
            MonsterEvent::Summoned,
            MonsterEvent::Pushed { from: HERE },
            MonsterEvent::Fled,
            MonsterEvent::Banished,
            MonsterEvent::Dazed,
            MonsterEvent::Stole(1000),
            MonsterEvent::Collapsed { from: HERE },
            MonsterEvent::Rose,
            MonsterEvent::Fell { into: HERE },
            MonsterEvent::Quenched,
            MonsterEvent::ChangedPhase(1),
            MonsterEvent::Dismissed,
        ])
        .map(move |what| of_monster_event(kind, what))
        .chain([
            Percept::Ended(Fate::Died(Threat::Monster(kind))),
            Percept::Ended(Fate::Died(Threat::Minion(kind))),
            Percept::Ended(Fate::Won),
        ])
}

fn about_traps(is_known: bool) -> impl Iterator<Item = Percept> {
    Trap::iter().flat_map(move |effect| {
        let from = Threat::Trap(is_known.then_some(effect));
        let sprang = |by_player| Percept::Sprang { effect, is_known, at: HERE, by_player };
        let suffered = |damage| Percept::Suffered { from, damage, lingering: false };
        [sprang(true), sprang(false), suffered(0), suffered(9), Percept::Ended(Fate::Died(from))]
    })
}

fn about_thing(thing: Thing) -> impl Iterator<Item = Percept> {
    use ItemEvent::*;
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
    .map(move |what| Percept::Item { thing, what })
}

fn consumables(is_known: bool) -> impl Iterator<Item = Thing> {
    let potions =
        Potion::iter().map(move |it| Thing::Potion { look: it as Look, kind: is_known.then_some(it) });
    let scrolls =
        Scroll::iter().map(move |it| Thing::Scroll { look: it as Look, kind: is_known.then_some(it) });
    potions.into_iter().chain(scrolls)
}

fn things() -> impl Iterator<Item = Thing> {
    let pieces = Gear::iter().map(|gear| Thing::Piece { piece: Piece { gear, bonus: 12 }, is_known: true });
    consumables(true).chain(consumables(false)).chain(pieces).chain([Thing::Gold(12_345)])
}

#[test]
fn nothing_said_of_an_unknown_monster_or_trap_names_one() {
    // Bile or a lance in flight is plain to see, so there alone its name is no telltale.
    let without_missile = |percept| {
        use MonsterEvent::{Attacked, Missed};
        let Percept::Monster { what: Attacked { attack, .. } | Missed { attack, .. }, .. } = percept else {
            return text(percept);
        };
        text(percept).map(|line| match attack {
            AttackKind::Spit => line.replace(" bile", ""),
            AttackKind::Lance => line.replace(" lance", ""),
            _ => line,
        })
    };
    let lines = about_monster(None).chain(about_traps(false)).filter_map(without_missile);
    let tallies = [Threat::Monster(None), Threat::Trap(None)].map(|threat| text::cause(threat).to_owned());
    for said in lines.chain(tallies).chain([text::container(Container::Body(None))]) {
        assert_eq!(telltales().find(|name| mentions(&said, name)), None, "{said}");
    }
}

#[test]
fn nothing_said_of_an_unknown_potion_or_scroll_names_one() {
    let names = || Potion::iter().map(names::potion).chain(Scroll::iter().map(names::scroll));
    for thing in consumables(false) {
        let labels = [text::thing, text::short, text::detail].map(|label| label(thing));
        for said in about_thing(thing).filter_map(text).chain(labels) {
            assert_eq!(names().find(|name| mentions(&said, name)), None, "{said}");
        }
    }
}

#[test]
fn a_piece_shows_its_trait_only_once_it_is_known() {
    let detail = |gear, is_known| text::detail(Thing::Piece { piece: Piece::plain(gear), is_known });
    for gear in Gear::iter() {
        let hint = if gear.is_magical() { "; magical" } else { "" };
        assert_eq!(detail(gear, false), text::figures(Piece::plain(gear)) + hint);
    }
    assert_eq!(detail(Gear::Pyroclast, true), "5-8; cleaves, burns");
    assert_eq!(detail(Gear::Featherfall, true), "+25 speed; springs no trap");
}

#[test]
fn the_armour_and_boots_with_a_rule_of_their_own_are_those_whose_lesson_gives_one() {
    for gear in Gear::iter().filter(|gear| gear.spec().slot != Slot::Weapon) {
        let detail = text::detail(Thing::Piece { piece: Piece::plain(gear), is_known: true });
        assert_eq!(gear.has_own_rule(), detail != text::figures(Piece::plain(gear)), "{gear:?}");
    }
}

#[test]
fn an_unknown_monsters_verb_tells_only_the_attack_and_each_known_one_has_its_own() {
    let wound = |kind, attack| {
        text(of_monster_event(kind, MonsterEvent::Attacked { attack, result: HitResult::Wounded(3) }))
            .unwrap()
    };
    assert_eq!(wound(None, AttackKind::Blow), "Something strikes you for 3.");
    assert_eq!(wound(None, AttackKind::Spit), "Something spits bile over you for 3.");
    let unknown = BTreeSet::from(MANNERS.map(|attack| wound(None, attack)));
    assert!(unknown.len() == MANNERS.len() && unknown.iter().all(|line| line.starts_with("Something ")));
    let verb = |kind| wound(Some(kind), AttackKind::Blow).replace(text::kind(kind), "");
    let kinds = Ruleset::Classic.monsters();
    assert_eq!(BTreeSet::from_iter(kinds.clone().map(verb)).len(), kinds.count());
}

#[test]
fn mere_movement_is_not_logged() {
    let facts =
        [HeroEvent::Stepped { from: HERE }, HeroEvent::Leapt { from: HERE }, HeroEvent::Swung { at: HERE }];
    let moved = of_monster_event(Some(MonsterKind::Orc), MonsterEvent::Moved { from: HERE });
    assert_eq!(facts.map(Percept::Hero).into_iter().chain([moved]).find_map(text), None);
}

#[test]
fn every_line_is_a_sentence_that_fits_the_log() {
    let facts = Effect::VARIANTS
        .iter()
        .copied()
        .flat_map(|effect| [HeroEvent::Gained(effect), HeroEvent::Lost(effect)]);
    let percepts = (MonsterKind::iter().map(Some).chain([None]).flat_map(about_monster))
        .chain([true, false].into_iter().flat_map(about_traps))
        .chain(things().flat_map(about_thing))
        .chain(facts.chain(Gear::iter().map(HeroEvent::GearWorked)).map(Percept::Hero))
        .chain(
            every_entry()
                .map(|entry| Percept::Learned(Lesson { entry, teacher: Teacher::Life, is_new: true })),
        );
    let arrivals = (0..8).chain([1000]).flat_map(|run| [text::arrival(1, run), text::arrival(FLOORS, run)]);
    for line in percepts
        .map(|percept| text(percept).unwrap())
        .chain(arrivals)
        .chain([text::arrival_in_new_dungeon(1000)])
    {
        assert!(line.is_ascii() && line.len() <= LINE_WIDTH, "{line}");
        assert!(line.starts_with(char::is_uppercase) && line.ends_with(['.', '!']), "{line}");
    }
}

#[test]
fn labels_fit_their_places_and_tell_every_look_apart() {
    for thing in things() {
        assert!(text::short(thing).len() <= 12 && text::detail(thing).len() <= 52, "{thing:?}");
    }
    for label in [text::thing, text::short] {
        assert_eq!(consumables(false).map(label).collect::<BTreeSet<_>>().len(), Consumable::all().count());
    }
}

#[test]
fn things_and_killers_take_the_right_article() {
    let took = |thing| text(Percept::Item { thing, what: ItemEvent::Took }).unwrap();
    assert_eq!(took(Thing::Gold(37)), "You take 37 gold.");
    assert_eq!(took(Thing::Potion { look: 5, kind: None }), "You take an inky black potion.");
    assert_eq!(took(Thing::Scroll { look: 17, kind: None }), "You take an hourglass-sealed scroll.");
    let killers = [MonsterKind::Kobold, MonsterKind::Orc, MonsterKind::Warden]
        .map(|kind| text::killer(Threat::Monster(Some(kind))));
    assert_eq!(killers, ["a kobold", "an orc", "the Warden"]);
}
