//! A stored variant that does not exist is refused, and never read as an absent field.

use crate::content::{
    AttackKind, Consumable, Gear, MonsterKind, Potion, Ruleset, SetPiece, TerrainKind, Trap,
};
use crate::landscape::Placement;
use crate::level::Vendor;
use crate::situation::situation;
use crate::{Cause, Coat, Corpse, Dungeon, Ending, Item, Monster, Piece, Plan, Question, Run, Strike, World};
use stairwell_grid::Point;

const POTIONS: [Potion; 2] = [Potion::Healing, Potion::Might];
const TRAPS: [Trap; 2] = [Trap::Dart, Trap::Gas];

/// Stores a world with each of two variants, and makes the one byte in which they differ an unknown variant.
#[track_caller]
fn assert_refused<T>(variants: [T; 2], unknown: u8, put: impl Fn(&mut World, T)) {
    let [mut stored, other] = variants.map(|variant| {
        let mut world = situation(&["", "#@#"]);
        put(&mut world, variant);
        minicbor::to_vec((&world.dungeon, &world.run)).unwrap()
    });
    let error_of = |stored: &[u8]| minicbor::decode::<(Dungeon, Run)>(stored).err().map(|it| it.to_string());
    assert_eq!(error_of(&stored), None);
    let index = stored.iter().zip(&other).position(|(ours, theirs)| ours != theirs).unwrap();
    stored[index] = unknown;
    let error = error_of(&stored).expect("it was accepted");
    assert!(error.contains(&format!("unknown enum variant {unknown}")), "{error}");
}

#[test]
fn an_unknown_piece_on_a_corpse_is_refused() {
    assert_refused([Gear::FullPlate, Gear::Bastion], 200, |world, gear| {
        let items = vec![Item::Piece(Piece::plain(gear))];
        world.place_mut().corpse = Some(Corpse { at: Point::new(1, 1), items });
    });
}

#[test]
fn an_unknown_potion_is_refused_in_the_pack_on_the_blade_and_at_the_vendor() {
    assert_refused(POTIONS, 23, |world, potion| world.run.pack.add(Consumable::Potion(potion)));
    assert_refused(POTIONS, 23, |world, potion| world.run.coat = Some(Coat { potion, blows: 1 }));
    assert_refused(POTIONS, 23, |world, potion| {
        let stock = vec![Consumable::Potion(potion)];
        world.level_mut().vendor = Some(Vendor::new(Point::new(2, 1), stock));
    });
}

#[test]
fn an_unknown_question_ending_or_poisoner_is_refused() {
    assert_refused([Question::Trade, Question::Banish], 23, |world, it| world.run.question = Some(it));
    assert_refused(TRAPS, 23, |world, trap| world.run.ending = Some(Ending::Died(Cause::Trap(trap))));
    assert_refused(TRAPS, 23, |world, trap| world.run.poisoner = Some(Cause::Trap(trap)));
}

#[test]
fn an_unknown_set_piece_attack_or_terrain_is_refused() {
    assert_refused([SetPiece::Pantry, SetPiece::Sty], 23, |world, set_piece| {
        let terrain = &mut world.place_mut().terrain;
        let placement = Placement { area: terrain.rooms[0], mirrors_x: false, mirrors_y: false };
        terrain.landscape.get_or_insert_default().set_piece = Some((set_piece, placement));
    });
    assert_refused([AttackKind::Charge, AttackKind::Hook], 23, |world, attack| {
        let (from, to) = (Point::new(2, 1), world.at());
        let plan = Plan::Strike(Strike { attack, from, to });
        world.level_mut().monsters.push(Monster { plan, ..Monster::new(MonsterKind::Tusker, from) });
    });
    assert_refused([TerrainKind::Chasm, TerrainKind::Fire], 23, |world, kind| {
        world.run.ending = Some(Ending::Died(Cause::Terrain(kind)));
    });
}

#[test]
fn an_unknown_potion_is_refused_among_what_the_vendor_has_bought() {
    assert_refused(POTIONS, 23, |world, potion| {
        let bought = vec![Consumable::Potion(potion)];
        world.level_mut().vendor = Some(Vendor { at: Point::new(2, 1), stock: Vec::new(), bought });
    });
}

#[test]
fn an_unknown_ruleset_is_refused() {
    let mut stored = minicbor::to_vec(Dungeon::new(0, Ruleset::Wild)).unwrap();
    assert_eq!(minicbor::decode::<Dungeon>(&stored).unwrap().ruleset, Ruleset::Wild);
    // It is the last field.
    *stored.last_mut().unwrap() = 23;
    let error = minicbor::decode::<Dungeon>(&stored).err().expect("it was accepted").to_string();
    assert!(error.contains("unknown enum variant 23"), "{error}");
}

#[test]
fn a_monster_comes_back_with_any_of_wilds_fields_set() {
    let plain = Monster::new(MonsterKind::Cutpurse, Point::new(1, 1));
    for monster in [
        plain,
        Monster { beat: 1, ..plain },
        Monster { purse: 9, ..plain },
        Monster { is_minion: true, ..plain },
    ] {
        assert_eq!(minicbor::decode::<Monster>(&minicbor::to_vec(monster).unwrap()).unwrap(), monster);
    }
}

#[test]
fn a_wild_dungeon_without_an_arena_on_a_bosss_floor_is_refused() {
    let mut dungeon = crate::situation::in_arena(0, crate::content::FLOORS).dungeon;
    assert_eq!(dungeon.check(), Ok(()));
    dungeon.places.last_mut().unwrap().terrain.landscape = None;
    assert!(dungeon.check().is_err());
}
