//! Every weapon, and each trait.

use super::*;
use Gear::*;

/// A weapon, its damage, and the speed of whoever holds it.
const WEAPONS: [(Gear, (u16, u16), i16); 21] = [
    (RustedShiv, (1, 3), 100),
    (BoneSword, (1, 5), 100),
    (BoneAxe, (1, 5), 85),
    (BoneHammer, (1, 5), 75),
    (BronzeSword, (2, 5), 100),
    (BronzeAxe, (2, 5), 85),
    (BronzeHammer, (2, 5), 75),
    (SteelSword, (3, 5), 100),
    (SteelAxe, (3, 5), 85),
    (SteelHammer, (3, 5), 75),
    (Rapier, (4, 12), 100),
    (FlameBrand, (4, 8), 100),
    (BetrayersEdge, (4, 6), 100),
    (Fulgurite, (4, 6), 100),
    (WintersEdge, (3, 6), 100),
    (SacrificialDagger, (3, 5), 100),
    (BasiliskMaul, (5, 9), 100),
    (Pyroclast, (5, 8), 100),
    (ReapersWhisper, (5, 8), 100),
    (VampiricKris, (4, 7), 100),
    (GlacialFlail, (4, 7), 100),
];

/// The weapons after whose blow `shows` ever holds, with a second monster beside a wounded player.
fn weapons_that(shows: impl Fn(&World) -> bool) -> Vec<Gear> {
    let start = fight(&["B@B"]).with_hp(1);
    let ever =
        |&gear: &Gear| tries(&start.clone().wearing(gear)).take(30).any(|mut it| shows(it.freely(RIGHT)));
    WEAPONS.map(|weapon| weapon.0).into_iter().filter(ever).collect()
}

#[test]
fn each_weapon_has_its_damage_and_its_weight() {
    for (gear, damage, speed) in WEAPONS {
        let world = duel(MonsterKind::Warden).wearing(gear);
        assert_eq!((range_of(&world, World::blow), world.hero().speed()), (damage, speed), "{gear:?}");
    }
}

#[test]
fn each_trait_belongs_to_its_weapons_alone() {
    let giving = |affliction| weapons_that(|world| world.monster(1).is(affliction));
    assert_eq!(giving(Affliction::Burning), [FlameBrand, Pyroclast]);
    assert_eq!(giving(Affliction::Envenomed), [BasiliskMaul]);
    assert_eq!(giving(Affliction::Enraged), [BetrayersEdge]);
    assert_eq!(giving(Affliction::Afraid), [ReapersWhisper]);
    let stunning = [BoneHammer, BronzeHammer, SteelHammer, WintersEdge, BasiliskMaul, GlacialFlail];
    assert_eq!(giving(Affliction::Stunned), stunning);
    assert_eq!(weapons_that(|world| world.hero().hp > 1), [SacrificialDagger, VampiricKris]);
    let cleaving =
        [BoneAxe, BronzeAxe, SteelAxe, Fulgurite, Pyroclast, ReapersWhisper, VampiricKris, GlacialFlail];
    assert_eq!(weapons_that(|world| world.monster(0).hp < 26), cleaving);
}

#[test]
fn an_afflicting_weapon_has_its_chance_and_its_length() {
    for (gear, affliction, chance, length) in [
        (FlameBrand, Affliction::Burning, 100, 3),
        (BasiliskMaul, Affliction::Envenomed, 100, 3),
        (BetrayersEdge, Affliction::Enraged, 20, 6),
        (WintersEdge, Affliction::Stunned, 25, 1),
        (ReapersWhisper, Affliction::Afraid, 25, 6),
    ] {
        let start = duel(MonsterKind::Warden).wearing(gear);
        assert_chance(chance, &start, |world| world.freely(RIGHT).left_of(affliction) == length);
    }
}

#[test]
fn the_rapier_doubles_one_blow_in_four() {
    assert_chance(25, &duel(MonsterKind::Warden).wearing(Rapier), |world| world.blow() >= 8);
}

#[test]
fn a_cleave_gives_half_the_blow_and_at_least_one_to_all_others_beside_the_player() {
    for mut world in tries(&fight(&["B...", ".@BB", ".B.."]).wearing(BoneAxe)) {
        let blow = world.blow();
        let half = (DamageSource::Cleave, [1, 1, 1, 2, 2][usize::from(blow) - 1]);
        assert_eq!(world.harms(), [(DamageSource::Blow, blow), half, half]);
    }
}

#[test]
fn a_cleave_rolls_the_weapons_traits_for_each_monster() {
    assert_chance(38, &fight(&["B@B"]).wearing(GlacialFlail), |world| {
        world.freely(RIGHT).monster(0).is(Affliction::Stunned) != world.monster(1).is(Affliction::Stunned)
    });
}

#[test]
fn a_hammer_stuns_on_blows_one_four_and_seven() {
    let mut world = duel(MonsterKind::Warden).wearing(BoneHammer);
    let stunning: Vec<u8> = (1..=8).filter(|_| world.beat(RIGHT) == "-").collect();
    assert_eq!(stunning, [1, 4, 7]);
}

#[test]
fn a_hammer_counts_its_blows_against_each_monster_apart() {
    let mut world = fight(&["B@B"]).wearing(BoneHammer);
    assert!(world.freely(RIGHT).freely(LEFT).monster(0).is(Affliction::Stunned));
}

#[test]
fn fulgurite_does_half_as_much_again_to_the_ethereal() {
    let blow = |kind| range_of(&duel(kind).wearing(Fulgurite), World::blow);
    assert_eq!(
        [MonsterKind::Wraith, MonsterKind::Poltergeist, MonsterKind::Brute].map(blow),
        [(6, 9), (6, 9), (4, 6)]
    );
}

#[test]
fn lifesteal_heals_half_of_what_the_monster_lost() {
    let healed = |world: World| {
        range_of(&world.wearing(SacrificialDagger).with_hp(1), |world| world.freely(RIGHT).hero().hp - 1)
    };
    assert_eq!(healed(duel(MonsterKind::Brute)), (1, 2));
    assert_eq!(healed(duel(MonsterKind::Brute).wounded_to(2)), (1, 1));
    assert_eq!(healed(duel(MonsterKind::Golem)), (0, 0));
}
