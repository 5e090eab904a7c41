use super::*;
use crate::content::Ruleset;
use crate::{Cheat, Corpse};

fn dying(world: World) -> World {
    let dead = drinking(world.with_hero(|hero| hero.hp = 1), Potion::Venom);
    assert_eq!(dead.ending(), Some(Ending::Died(Cause::Venom)));
    dead
}

fn with_gold(world: World, gold: u32) -> World {
    world.with_hero(|hero| hero.gold = gold)
}

fn on_corpse(world: &World) -> &[Item] {
    &world.place().corpse.as_ref().unwrap().items
}

fn victor() -> World {
    let world = after(
        corridor("<@W").wearing(Gear::FlameBrand).with_monsters(|warden| warden.hp = 1),
        &[Step(Right)],
    );
    assert_eq!(world.ending(), Some(Ending::Won));
    world
}

#[test]
fn your_corpse_keeps_your_gold_and_gear_where_you_fell_and_the_pack_is_lost() {
    let world = with_gold(corridor("<@"), 200).wearing(Gear::FlameBrand).carrying(&[HEALING]);
    let world = next_run(&dying(reading(world, Scroll::EnchantArmour)));
    let items = vec![Item::Gold(200), piece(Gear::FlameBrand, 0), piece(Gear::PaddedRags, 1)];
    assert_eq!(world.place().corpse, Some(Corpse { at: tile(2), items }));
}

#[test]
fn gold_is_never_taken_twice() {
    let mut dead = dying(with_gold(corridor("<@"), 200));
    assert_refused(&mut dead, TakeAll, Refusal::Impossible);
    let world = after(next_run(&dead), &[Step(Right), TakeAll]);
    assert_eq!((world.hero().gold, &world.place().corpse), (200, &None));
    assert_eq!(on_corpse(&dying(world)), [Item::Gold(200)]);
}

#[test]
fn someone_with_nothing_leaves_an_empty_corpse_except_in_revision_1() {
    assert_eq!(dying(corridor("@")).place().corpse, Some(Corpse { at: tile(1), items: Vec::new() }));
    assert_eq!(dying(corridor("@").with_revision(1)).place().corpse, None);
}

#[test]
fn an_empty_corpse_stays_until_something_is_put_in_and_taken_out() {
    let mut world = after(next_run(&dying(corridor("<@"))), &[Step(Right)]).carrying(&[HEALING]);
    assert_refused(&mut world, TakeAll, Refusal::NothingHere);
    let world = after(world, &[Drop { slot: 0, whole_stack: true }]);
    assert_eq!(on_corpse(&world), [Item::Consumable(HEALING)]);
    assert_eq!(after(world, &[TakeAll]).place().corpse, None);
}

/// What the corpse holds after a death with each weapon in turn.
fn left_by(revision: u16, weapons: &[(Gear, u16)]) -> Vec<Item> {
    let last = weapons.iter().fold(corridor("<@"), |world, &(gear, bonus)| {
        let armed = world.with_revision(revision).with_hero(|hero| hero.worn[0] = Piece { gear, bonus });
        next_run(&dying(armed))
    });
    on_corpse(&last).to_vec()
}

#[test]
fn a_later_death_keeps_an_enchanted_piece_of_a_lower_tier_except_in_revision_1() {
    let weapons = [(Gear::BoneSword, 1), (Gear::SteelSword, 0)];
    assert_eq!(left_by(2, &weapons), [piece(Gear::BoneSword, 1), piece(Gear::SteelSword, 0)]);
    assert_eq!(left_by(1, &weapons), [piece(Gear::SteelSword, 0)]);
}

#[test]
fn a_corpse_drops_only_an_ordinary_piece_that_another_matches_in_every_way() {
    use Gear::*;
    assert_eq!(left_by(2, &[(BoneSword, 4), (BronzeSword, 0)]), [piece(BoneSword, 4)]);
    assert_eq!(left_by(2, &[(BronzeSword, 0), (BoneSword, 4)]), [piece(BoneSword, 4)]);
    assert_eq!(left_by(2, &[(BoneAxe, 1), (BoneAxe, 1)]), [piece(BoneAxe, 1)]);
    assert_eq!(left_by(2, &[(BoneAxe, 0), (Rapier, 0)]), [piece(Rapier, 0), piece(BoneAxe, 0)]);
    assert_eq!(left_by(2, &[(FlameBrand, 0), (Pyroclast, 0)]), [piece(FlameBrand, 0), piece(Pyroclast, 0)]);
}

#[test]
fn a_later_death_moves_the_corpse_and_adds_its_gold_and_gear() {
    let first = with_gold(corridor("<@"), 200).wearing(Gear::FlameBrand).wearing(Gear::FullPlate);
    let second = with_gold(next_run(&dying(first)), 50).wearing(Gear::MailShirt).wearing(Gear::MailBoots);
    let pieces =
        [Gear::FlameBrand, Gear::FullPlate, Gear::MailShirt, Gear::MailBoots].map(|gear| piece(gear, 0));
    let items = [&[Item::Gold(250)][..], &pieces].concat();
    assert_eq!(dying(second).place().corpse, Some(Corpse { at: tile(1), items }));
}

#[test]
fn each_floor_has_a_corpse_of_its_own() {
    let below = after(next_run(&dying(with_gold(corridor("<@"), 1))), &[Cheat(Cheat::Descend)]);
    let dead = dying(with_gold(below, 2));
    assert!(dead.dungeon().places.iter().map(|place| place.corpse.as_ref().unwrap().gold()).eq([1, 2]));
}

#[test]
fn a_corpse_stays_bounded_over_a_thousand_deaths() {
    let mut world =
        next_run(&dying(corridor("<@").wearing(Gear::Rapier).with_hero(|hero| hero.at = tile(1))));
    for _ in 0..1000 {
        let laden = with_gold(world, 3).wearing(Gear::BoneAxe).wearing(Gear::MailShirt).carrying(&[HEALING]);
        world = next_run(&dying(after(laden, &[Drop { slot: 0, whole_stack: true }])));
    }
    let kept = [Item::Gold(3000), piece(Gear::Rapier, 0), piece(Gear::BoneAxe, 0), piece(Gear::MailShirt, 0)];
    assert_eq!(on_corpse(&world), [&kept[..], &[Item::Consumable(HEALING); 18]].concat());
}

#[test]
fn a_death_keeps_the_stone_and_deals_new_life_to_a_new_body() {
    let first = World::begin(Dungeon::new(7, Ruleset::Classic), None);
    let world = next_run(&dying(drinking(with_gold(first.clone(), 9).carrying(&[HEALING]), Potion::Might)));
    assert_eq!(world.place().terrain, first.place().terrain);
    assert_ne!(world.level().monsters, first.level().monsters);
    assert_eq!((world.hero(), world.pack(), world.turn()), (first.hero(), first.pack(), 0));
}

#[test]
fn a_victor_may_walk_on_in_the_same_run() {
    let mut world = victor();
    assert_refused(&mut world, Wait, Refusal::Impossible);
    let mut world = after(world, &[WalkOn, Step(Right)]);
    assert!(world.hero().wears(Gear::FlameBrand) && world.place().corpse.is_none());
    assert_refused(&mut world, WalkOn, Refusal::Impossible);
}

#[test]
fn starting_over_cuts_new_stone_and_keeps_one_piece_which_counts_as_made() {
    let old = dying(with_gold(
        after(World::begin(Dungeon::new(7, Ruleset::Classic), None), &[Cheat(Cheat::Reveal)]),
        9,
    ));
    let heirloom = Piece { gear: Gear::FlameBrand, bonus: 2 };
    let world = World::begin(old.dungeon().regenerated(), Some(heirloom));
    assert_ne!(world.place().terrain, old.place().terrain);
    assert_eq!((&world.place().corpse, world.place().marked, world.hero().gold), (&None, 0, 0));
    assert_eq!(world.place().explored, world.visible);
    assert_eq!(
        (world.hero().piece(Slot::Weapon), world.dungeon().made),
        (heirloom, 1 << Gear::FlameBrand as u8)
    );
    assert_eq!(world.dungeon().seed, 7);
}
