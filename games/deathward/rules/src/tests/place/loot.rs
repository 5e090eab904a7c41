use super::*;
use crate::ItemEvent;

fn on_a_chest_of(items: &[Item]) -> World {
    corridor("@").with_pile(1, 1, Holder::Chest, items)
}

fn worn(world: &World) -> [Gear; 3] {
    world.hero().worn.map(|piece| piece.gear)
}

#[test]
fn nothing_is_picked_up_by_walking() {
    let world = after(corridor("@.").with_pile(2, 1, Holder::Ground, &[Item::Gold(5)]), &[Step(Right)]);
    assert_eq!((world.hero().gold, underfoot(&world)), (0, vec![Item::Gold(5)]));
}

#[test]
fn a_number_takes_its_row_in_one_turn() {
    let mut world = after(on_a_chest_of(&[Item::Gold(5), Item::Gold(7), Item::Gold(9)]), &[Take(1)]);
    assert_eq!((world.hero().gold, world.turn()), (7, 1));
    assert_eq!(underfoot(&world), [Item::Gold(5), Item::Gold(9)]);
    assert_refused(&mut world, Take(2), Refusal::NothingHere);
}

#[test]
fn an_emptied_chest_is_gone_and_an_emptied_body_stays() {
    let body = Holder::Body(MonsterKind::Kobold);
    let mut world =
        after(on_a_chest_of(&[Item::Gold(5)]).with_pile(1, 1, body, &[Item::Gold(1)]), &[TakeAll]);
    assert!(world.level().piles.iter().map(|pile| pile.holder).eq([body]));
    assert_refused(&mut world, TakeAll, Refusal::NothingHere);
}

#[test]
fn taken_gear_is_worn_and_plain_starting_gear_vanishes() {
    let world = after(on_a_chest_of(&[piece(Gear::BoneAxe, 2)]), &[Take(0)]);
    assert_eq!(world.hero().piece(Slot::Weapon), Piece { gear: Gear::BoneAxe, bonus: 2 });
    assert_eq!(underfoot(&world), []);
}

#[test]
fn the_old_piece_takes_the_new_ones_row_with_its_bonus() {
    let world = reading(on_a_chest_of(&[piece(Gear::BoneAxe, 0), Item::Gold(5)]), Scroll::EnchantWeapon);
    let world = after(world, &[Take(0)]);
    assert!(world.loot().eq([(Holder::Chest, piece(Gear::RustedShiv, 1)), (Holder::Chest, Item::Gold(5))]));
}

#[test]
fn a_magical_piece_taken_off_lies_on_the_tile_through_every_run() {
    let world = on_a_chest_of(&[piece(Gear::BoneAxe, 0), Item::Gold(5)]).wearing(Gear::FlameBrand);
    let world = next_run(&after(reading(world, Scroll::EnchantWeapon), &[Take(0)]));
    assert_eq!(world.place().relics, [(tile(1), Piece { gear: Gear::FlameBrand, bonus: 1 })]);
}

#[test]
fn an_ordinary_piece_given_up_for_a_relic_is_left_on_the_tile() {
    let world = corridor("@").wearing(Gear::MailBoots);
    let world = world.with_place(|place| place.relics.push((tile(1), Piece::plain(Gear::Windwalkers))));
    let world = after(world, &[Take(0)]);
    assert!(world.hero().wears(Gear::Windwalkers) && world.place().relics.is_empty());
    assert!(world.loot().eq([(Holder::Ground, piece(Gear::MailBoots, 0))]));
}

#[test]
fn take_all_takes_gold_and_whatever_fits_in_one_turn() {
    let world = on_a_chest_of(&[Item::Consumable(HEALING), Item::Gold(5), Item::Consumable(MAPPING)]);
    let world = after(world.carrying(&[MAPPING; 17]), &[TakeAll]);
    assert_eq!((world.hero().gold, world.pack().count(MAPPING), world.turn()), (5, 18, 1));
    assert_eq!(underfoot(&world), [Item::Consumable(HEALING)]);
}

/// Whether taking all swaps one piece for another, which it must do alike alone and among gold.
#[track_caller]
fn swaps(worn: (Gear, u16), found: (Gear, u16)) -> bool {
    let slot = worn.0.spec().slot;
    let [alone, among_gold] = [&[][..], &[Item::Gold(5)]].map(|others| {
        let mut world = on_a_chest_of(&[others, &[piece(found.0, found.1)]].concat())
            .with_hero(|hero| hero.worn[slot as usize] = Piece { gear: worn.0, bonus: worn.1 });
        _ = world.act(TakeAll);
        world.hero().piece(slot).gear != worn.0 || world.hero().piece(slot).bonus != worn.1
    });
    assert_eq!(alone, among_gold);
    alone
}

#[test]
fn take_all_takes_gear_that_is_better_in_some_way_and_worse_in_none() {
    use Gear::*;
    for (worn, found) in [
        ((RustedShiv, 0), (BoneSword, 0)),
        ((BronzeSword, 0), (BoneSword, 1)),
        ((BoneAxe, 0), (Fulgurite, 0)),
        ((FlameBrand, 0), (Pyroclast, 0)),
        ((Rapier, 0), (Rapier, 1)),
        ((MailShirt, 0), (LeatherJerkin, 1)),
        ((LeatherBoots, 0), (PaddedSoles, 0)),
        ((SandalsOfMercury, 0), (Windwalkers, 0)),
    ] {
        assert!(swaps(worn, found) && !swaps(found, worn), "{worn:?}, {found:?}");
    }
}

#[test]
fn take_all_gives_up_no_damage_defence_speed_or_trait() {
    use Gear::*;
    for (one, other) in [
        ((BoneSword, 1), (SteelSword, 0)),
        ((RustedShiv, 0), (SteelHammer, 0)),
        ((BoneAxe, 0), (SteelSword, 0)),
        ((Rapier, 0), (BasiliskMaul, 0)),
        ((PaddedRags, 0), (FullPlate, 0)),
        ((Lifeweaver, 0), (GolemChest, 0)),
        ((LeatherBoots, 0), (MailBoots, 0)),
        ((Featherfall, 0), (Windwalkers, 0)),
    ] {
        assert!(!swaps(one, other) && !swaps(other, one), "{one:?}, {other:?}");
    }
    assert!(!swaps((BoneSword, 4), (BronzeSword, 0)));
}

#[test]
fn take_all_spends_no_turn_on_a_piece_that_is_only_as_good() {
    let mut world = on_a_chest_of(&[piece(Gear::PaddedRags, 2)]).wearing(Gear::LeatherJerkin);
    assert_refused(&mut world, TakeAll, Refusal::NothingWanted);
}

#[test]
fn take_all_swaps_once_for_the_best_of_several_and_tells_of_each_kind_left_once() {
    let (bone, steel) = (piece(Gear::BoneSword, 0), piece(Gear::SteelSword, 0));
    let mut world = on_a_chest_of(&[bone, steel, bone]);
    let told = |item, what| Event::Item { item, what };
    assert_eq!(world.play(TakeAll), [told(steel, ItemEvent::Took), told(bone, ItemEvent::Left)]);
    assert_refused(&mut world, TakeAll, Refusal::NothingWanted);
}

#[test]
fn the_first_releases_take_all_takes_the_best_weapon_by_tier_and_then_bonus() {
    let weapons = [piece(Gear::BoneAxe, 5), piece(Gear::BronzeSword, 0), piece(Gear::BronzeHammer, 1)];
    let mut world = after(on_a_chest_of(&weapons), &[TakeAllByTier]);
    assert_eq!(worn(&world)[0], Gear::BronzeHammer);
    assert_refused(&mut world, TakeAllByTier, Refusal::NothingWanted);
}

#[test]
fn the_first_releases_take_all_replaces_only_starting_armour_and_boots() {
    let world = on_a_chest_of(&[piece(Gear::FullPlate, 0), piece(Gear::PlateBoots, 0)]);
    let world = after(world.wearing(Gear::LeatherJerkin), &[TakeAllByTier]);
    assert_eq!(worn(&world)[1..], [Gear::LeatherJerkin, Gear::PlateBoots]);
}

#[test]
fn the_first_releases_take_all_takes_a_lone_thing_whatever_it_is() {
    let world = on_a_chest_of(&[piece(Gear::BoneSword, 0)]).wearing(Gear::SteelSword);
    let world = after(world, &[TakeAllByTier]);
    assert_eq!((worn(&world)[0], underfoot(&world)), (Gear::BoneSword, vec![piece(Gear::SteelSword, 0)]));
}

#[test]
fn putting_on_the_nightcloak_is_felt() {
    let mut world =
        corridor("@").with_place(|place| place.relics.push((tile(1), Piece::plain(Gear::Nightcloak))));
    assert!(world.play(Take(0)).contains(&Event::Hero(HeroEvent::Vanished)) && world.hero().is_hidden);
}
