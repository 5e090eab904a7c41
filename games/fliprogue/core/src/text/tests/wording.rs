//! The right word for each thing, and none for a secret.

use super::samples::*;
use crate::content::*;
use crate::rules::{Cause, Ending, Event, Flight, Identity, Refusal, SmallPoint, Thing, World};
use crate::text::*;
use stairwell_grid::Point;
use std::collections::{BTreeSet, HashSet};
use std::fmt::Debug;
use std::mem::discriminant;
use strum::{EnumCount, IntoEnumIterator, VariantArray};

const AT: Point = Point::new(1, 1);

fn said(event: Event) -> String {
    phrase(event, Class::Ranger).unwrap().text.to_string()
}

#[test]
fn tables_are_in_the_order_of_the_kinds() {
    fn check<Kind: Copy + Debug>(kinds: &[Kind], name: impl Fn(Kind) -> String) {
        for &kind in kinds {
            let name = name(kind).replace(' ', "").to_lowercase();
            assert!(name.contains(&format!("{kind:?}").to_lowercase()), "{kind:?} is called {name}");
        }
    }
    check(Class::VARIANTS, |it| class(it).into());
    check(Species::VARIANTS, |it| species(it).into());
    check(Status::VARIANTS, |it| status(it).into());
    check(Perk::VARIANTS, |it| perk(it).into());
    check(Potion::VARIANTS, |it| thing(known_potion(it)).to_string());
    check(Scroll::VARIANTS, |it| thing(known_scroll(it)).to_string());
    check(Charm::VARIANTS, |it| thing(known_charm(it)).to_string());
    check(Wand::VARIANTS, |it| thing(full_wand(it)).to_string());
}

#[test]
fn using_a_potion_or_a_scroll_tells_what_it_was() {
    let tells = |event, it| {
        let (text, label) = (said(event), thing(it));
        assert!(label.split(' ').any(|word| text.starts_with(word)), "{text:?} for {label:?}");
    };
    for potion in Potion::iter() {
        tells(Event::Quaffed(potion), known_potion(potion));
        tells(Event::Shattered { potion, at: AT }, known_potion(potion));
    }
    Scroll::iter().for_each(|scroll| tells(Event::Read(scroll), known_scroll(scroll)));
}

#[test]
fn hits_and_misses_are_separate_beats() {
    let species = Species::Rat;
    assert_eq!(said(Event::Hit { species, at: AT }), "You hit Rat.");
    assert_eq!(said(Event::Dodged { species, at: AT }), "Rat dodges.");
    assert_eq!(said(Event::Dodged { species, at: Point::new(2, 1) }), "You miss Rat.");
    assert_eq!(said(Event::Struck { by: species }), "Rat hits you.");
    assert_eq!(said(Event::Missed { by: species }), "Rat misses you.");
    assert_eq!(said(Event::Afflicted { species, status: Status::Slowed }), "Rat is slowed.");
    assert_eq!(said(Event::BatSipped), "Bat sips.");
}

#[test]
fn the_ground_and_the_pack_answer_tersely() {
    assert_eq!(said(Event::DoorOpened), "Door creaks.");
    assert_eq!(said(Event::OnStairs { up: false }), "Stairs down. Press OK.");
    assert_eq!(said(Event::NothingHappened), "Nothing happens.");
    assert_eq!(refusal(Refusal::Clings), Some("It clings."));
    assert_eq!(refusal(Refusal::NoCharges), Some("No charges."));
    assert_eq!(refusal(Refusal::GroundFull), Some("Ground full."));
    assert_eq!(refusal(Refusal::TooStarved), Some("Too starved to wait."));
}

#[test]
fn walls_and_what_is_only_drawn_go_unremarked() {
    assert_eq!(refusal(Refusal::Wall), None);
    assert_eq!(
        phrase(Event::Flew { what: Flight::Magic, from: SmallPoint::of(AT), to: AT }, Class::Mage),
        None
    );
    assert_eq!(phrase(Event::LostTurn { hp: 1 }, Class::Mage), None);
}

#[test]
fn only_a_death_names_a_killer() {
    for event in told_events() {
        let is_death = matches!(event, Event::Ended(Ending::Died(_)));
        assert_eq!(said(event).starts_with("Killed by "), is_death, "{event:?}");
    }
    assert_eq!(said(Event::Ended(Ending::Won)), "Home with the Orb.");
    let causes = [Cause::ArrowTrap, Cause::Starvation, Cause::Fire, Cause::Poison];
    assert_eq!(causes.map(cause_label), ["KILLED", "STRV", "BURN", "POIS"]);
}

#[test]
fn a_long_name_is_short_in_the_log_and_whole_on_the_card() {
    assert_eq!(said(Event::Ended(Ending::Died(Cause::Monster(Species::Archer)))), "Killed by S.Archer.");
    assert_eq!(species(Species::Archer), "Skeleton Archer");
    assert_eq!(flavour(Species::Archer), "Clack. Nothing personal.");
}

#[test]
fn labels_show_charges_counts_and_runes() {
    assert_eq!(&*thing(Thing::Wand { wand: Wand::Fire, charges: 1 }), "Wand Fire (1/3)");
    assert_eq!(&*thing(Thing::Missiles { missile: Missile::Dart, count: 20 }), "Darts (20)");
    assert_eq!(&*thing(Thing::Charm { identity: Identity::Unknown(0), cursed: false }), "Charm VEX");
}

#[test]
fn gear_shows_a_plus_only_where_there_is_one() {
    let mut world = World::blank();
    world.begin(0, crate::content::Ruleset::Classic, Class::Ranger);
    let mut hero = world.view().hero().clone();
    hero.gear = [0, 0, 1, 0, 2];
    assert_eq!(gear_lines(&hero).map(|line| line.to_string()), ["* Dagger, Bow", "* Hood+1, Cloak, Boots+2"]);
    assert_eq!(said(Event::Improved(Slot::Offhand)), "Bow improves.");
}

#[test]
fn no_two_things_share_a_label_and_no_two_monsters_a_letter() {
    let labels: BTreeSet<_> = things().into_iter().map(|it| thing(it).to_string()).collect();
    assert_eq!(labels.len(), things().len());
    assert_eq!(BTreeSet::from_iter(Species::iter().map(Species::glyph)).len(), Species::COUNT);
}

#[test]
fn a_disguise_borrows_no_word_from_a_true_name() {
    let words_of = |things: Vec<Thing>| -> BTreeSet<String> {
        things
            .into_iter()
            .flat_map(|it| thing(it).split(' ').map(str::to_lowercase).collect::<Vec<_>>())
            .collect()
    };
    let shared: Vec<_> = words_of(disguised()).intersection(&words_of(identified())).cloned().collect();
    assert_eq!(shared, ["charm", "potion", "scroll"]);
}

#[test]
fn all_unknown_things_of_a_sort_share_one_hint() {
    let hints: HashSet<_> =
        disguised().into_iter().map(|it| (discriminant(&it), hint(it).to_string())).collect();
    assert_eq!(hints.len(), 3);
}

#[test]
fn compressed_text_is_read_as_it_was_written() {
    const WRITTEN: &[&str] = &[TOPICS[0].text, TOPICS[1].text];
    for (written, index) in WRITTEN.iter().zip(0..) {
        let mut lines = Vec::new();
        compressed::compress!(WRITTEN).read(index, &mut |line| lines.push(line.to_owned()));
        assert_eq!(lines, Vec::from_iter(written.split(['\n', WRAP])));
    }
}

#[test]
fn a_hidden_door_and_an_unknown_curse_keep_their_secrets() {
    assert_eq!(terrain(Terrain::HiddenDoor), terrain(Terrain::Wall));
    let charm = |cursed| thing(Thing::Charm { identity: Identity::Unknown(3), cursed });
    assert_eq!(charm(true), charm(false));
}

#[test]
fn a_line_spells_numbers_and_keeps_to_ascii_and_its_capacity() {
    assert_eq!(&**Line::new().number(0u8).add(" ").number(u32::MAX), "0 4294967295");
    assert_eq!(&*Line::of("a\n\u{e9}"), "a???");
    assert_eq!(Line::of(&"x".repeat(100)).len(), Line::CAPACITY);
}
