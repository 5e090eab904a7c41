//! Scrolls, and how they fail.

use super::*;

fn holding(scroll: Scroll, map: &[&str]) -> Box<World> {
    situation(map).carrying(&[Item::Scroll(scroll)])
}

fn read_at(world: &mut World, x: i16, y: i16) -> Vec<Event> {
    assert!(world.play(USE).is_empty());
    assert_eq!(world.view().question(), Some(Question::Target));
    world.play(Action::Target(at(x, y)))
}

/// Unspent, unknown, and with no turn taken or die rolled.
#[track_caller]
fn assert_fails(mut world: Box<World>, read: impl FnOnce(&mut World) -> Vec<Event>) {
    let before = world.digest();
    assert_eq!(read(&mut world), [Event::NothingHappened]);
    assert_eq!(world.digest(), before);
}

#[test]
fn a_scroll_with_nothing_to_work_on_fails_closed() {
    for scroll in [Scroll::Identify, Scroll::Charge, Scroll::Phase, Scroll::RevealSecrets, Scroll::Decurse] {
        let spare = [Item::Scroll(Scroll::Identify), wand(Wand::Fire, 3)];
        assert_fails(holding(scroll, &["@o"]).carrying(&spare), |world| world.play(USE));
    }
}

#[test]
fn a_question_can_be_withdrawn_at_no_cost_and_nothing_else_answers_it() {
    for scroll in [Scroll::Identify, Scroll::FireBloom, Scroll::Blink, Scroll::Fear] {
        let mut world = holding(scroll, CAGE).carrying(&[HEALING]);
        let before = world.digest();
        world.play(USE);
        assert_refused(&mut world, RIGHT, Refusal::Impossible);
        world.play(Action::Cancel);
        assert_eq!(world.digest(), before);
    }
}

#[test]
fn identify_names_one_chosen_kind() {
    let mut world =
        holding(Scroll::Identify, &["@"]).carrying(&[HEALING, darts(1), Item::charm(Charm::Glass)]);
    world.play(USE);
    assert_eq!(world.view().identifiable().map(|row| row.place.0).collect::<Vec<_>>(), [1, 3]);
    assert_refused(&mut world, Action::Identify(Place(2)), Refusal::Impossible);
    let glass = Thing::Charm { identity: Identity::Known(Charm::Glass), cursed: true };
    assert!(world.play(Action::Identify(Place(3))).contains(&Event::Identified(glass)));
    assert_eq!((world.knowledge.knows(HEALING), world.pack.items.len(), world.turn), (false, 3, 1));
}

#[test]
fn enchanting_raises_the_sword_bow_staff_or_body_armour() {
    for (class, scroll, slot, plus) in [
        (Class::Warrior, Scroll::EnchantWeapon, Slot::Blade, 1),
        (Class::Ranger, Scroll::EnchantWeapon, Slot::Offhand, 2),
        (Class::Mage, Scroll::EnchantWeapon, Slot::Offhand, 2),
        (Class::Mage, Scroll::EnchantArmor, Slot::Body, 1),
    ] {
        let mut world = situation_for(class, &["@"]).carrying(&[Item::Scroll(scroll); 2]);
        assert_eq!(world.play(USE), [Event::Read(scroll), Event::Improved(slot)]);
        assert_eq!(world.hero.plus(slot), plus);
        assert_fails(world.with_hero(|hero| hero.gear[slot as usize] = 3), |world| world.play(USE));
    }
}

#[test]
fn fire_bloom_bursts_where_it_is_aimed_if_that_is_in_sight() {
    assert!(read_at(&mut holding(Scroll::FireBloom, CAGE), 4, 0).contains(&Event::Burst { at: at(4, 0) }));
    assert_fails(holding(Scroll::FireBloom, &["@#."]), |world| read_at(world, 2, 0));
}

#[test]
fn blink_passes_over_monsters_and_stops_before_anything_solid() {
    for (map, x) in [("@o....", 5), ("@...8.", 3), ("@..|..", 2), ("@.[...", 1), ("@.o8..", 1)] {
        let mut world = holding(Scroll::Blink, &[map]);
        read_at(&mut world, 5, 0);
        assert_eq!(world.hero.at, at(x, 0), "{map}");
    }
}

#[test]
fn blink_fails_at_a_solid_or_occupied_tile_or_with_no_tile_gained() {
    for (map, x) in [("@.#", 2), ("@.[", 2), ("@.o", 2), ("@..", 0), ("@#.", 2)] {
        assert_fails(holding(Scroll::Blink, &[map]), |world| read_at(world, x, 0));
    }
}

#[test]
fn blink_cannot_sound_out_a_secret_room_as_it_fails_at_any_unexplored_tile() {
    for map in ["@.##", "@.$."] {
        assert_fails(holding(Scroll::Blink, &[map]), |world| read_at(world, 3, 0));
    }
}

#[test]
fn no_scroll_carries_the_hero_out_of_a_cube() {
    let engulfed = |scroll| holding(scroll, &["@.."]).with_hero(|hero| hero.cube_hp = 20);
    assert_fails(engulfed(Scroll::Blink), |world| read_at(world, 2, 0));
    assert_fails(engulfed(Scroll::Phase), |world| world.play(USE));
}

#[test]
fn landing_counts_as_entering() {
    let mut world = holding(Scroll::Blink, &["@.-"])
        .with_item(2, 0, Item::Gold(5))
        .with_trap(2, 0, Trap::Arrow, false)
        .with_hero(|hero| hero.statuses.give(Dose(Status::Burning, 5)));
    read_at(&mut world, 2, 0);
    assert_eq!((world.hero.gold, world.hero.hp, world.hero.is(Status::Burning)), (5, 22, false));
}

#[test]
fn mapping_explores_the_floor_and_reveals_all_that_is_hidden() {
    let mut world = holding(Scroll::Mapping, &["@#.$............#L"]).with_trap(15, 0, Trap::Snare, false);
    world.play(USE);
    let view = world.view();
    assert!((0..18).all(|x| view.explored().contains(at(x, 0)) && view.explored().contains(at(x, 1))));
    assert_eq!((view.terrain(at(3, 0)), view.trap(at(15, 0))), (Some(Terrain::Door), Some(Trap::Snare)));
    assert!(!monster(&world).hidden);
}

#[test]
fn fear_lasts_eight_and_needs_a_monster() {
    let mut world = holding(Scroll::Fear, CAGE);
    assert_fails(world.clone(), |world| read_at(world, 2, 0));
    read_at(&mut world, 4, 0);
    assert_eq!(monster(&world).statuses.left(Status::Afraid), 7);
}

#[test]
fn charge_fills_the_first_wand_that_is_not_full() {
    let mut world = situation_for(Class::Mage, &["@"]).carrying(&[Item::Scroll(Scroll::Charge)]);
    world = world.carrying(&[wand(Wand::Blink, 2), wand(Wand::Arc, 0), wand(Wand::Fear, 1)]);
    world.play(USE);
    assert_eq!(world.pack.items, [wand(Wand::Blink, 2), wand(Wand::Arc, 3), wand(Wand::Fear, 1)]);
    assert_eq!(world.hero.shots, 7);
}

#[test]
fn with_no_wand_to_fill_charge_gives_a_mage_two_and_a_ranger_nothing() {
    let reader = |class| situation_for(class, &["@"]).carrying(&[Item::Scroll(Scroll::Charge)]);
    let mut mage = reader(Class::Mage);
    mage.play(USE);
    assert_eq!(mage.hero.shots, 9);
    assert_fails(reader(Class::Ranger), |world| world.play(USE));
}

#[test]
fn phase_walks_far_past_monsters_and_opens_the_hidden_doors_that_it_crosses() {
    let start = holding(Scroll::Phase, &["@o..$..............."]);
    assert_chance(100.0, &start, |world| {
        world.play(USE).contains(&Event::FoundDoor { at: at(4, 0) }) && world.hero.at.x > 10
    });
}

#[test]
fn phase_ends_on_its_last_free_tile() {
    let mut world = holding(Scroll::Phase, &["@.ooo|."]);
    world.play(USE);
    assert_eq!(world.hero.at, at(1, 0));
}

#[test]
fn reveal_secrets_reaches_eight_tiles() {
    let mut world = holding(Scroll::RevealSecrets, &["@#######$$"]);
    world.play(USE);
    world.assert_looks_like(&["@#######+$"]);
}

#[test]
fn decurse_lifts_the_worn_curse_first_and_one_at_a_time() {
    let decurse = Item::Scroll(Scroll::Decurse);
    let mut world =
        wearing(Charm::Hungry, situation(&["@"]).carrying(&[decurse, decurse, Item::charm(Charm::Glass)]));
    let lifted = |charm| Item::Charm { charm, cursed: false };
    world.play(USE);
    assert_eq!(world.pack.items, [decurse, Item::charm(Charm::Glass), lifted(Charm::Hungry)]);
    world.play(USE);
    assert_eq!(world.pack.items, [lifted(Charm::Glass), lifted(Charm::Hungry)]);
    assert_eq!(world.hero.fullness, 238, "the Charm's effect stays");
}

#[test]
fn call_wakes_every_monster_on_the_floor_to_pursue() {
    let mut world = holding(Scroll::Call, &["@..............r"])
        .with_monsters(|rat| (rat.asleep, rat.hunter) = (true, false));
    world.play(USE);
    assert_eq!((monster(&world).at, monster(&world).memory), (at(14, 0), 19));
}
