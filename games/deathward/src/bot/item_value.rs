//! What items are worth to the bot, on one scale. It leaves whatever is worth nothing.

use crate::content::gear::STARTING_GEAR;
use crate::content::{ACTION, Gear, Potion, Scroll, Span};
use crate::perception::{Stack, Thing};
use crate::rules::{Hero, Piece};
use std::cmp::max_by_key;

/// The value of a potion, a scroll or a magical trait that is not yet known.
const UNKNOWN: i32 = 25;
/// By points of defence. The first few stop most of most blows.
const DEFENCE: [i32; 10] = [0, 40, 80, 120, 152, 178, 194, 204, 212, 218];
const POINT_OF_DAMAGE: i32 = 30;
const POINT_OF_SPEED: i32 = 3;
/// An extra cost below normal speed, at which a wind-up cannot always be dodged.
const POINT_OF_SLOWNESS: i32 = 3;

/// For gear, it is what wearing it would add.
pub fn of(thing: Thing, hero: &Hero) -> i32 {
    match thing {
        Thing::Gold(_) => 1,
        Thing::Potion { kind, .. } => kind.map_or(UNKNOWN, of_potion),
        Thing::Scroll { kind, .. } => kind.map_or(UNKNOWN, of_scroll),
        Thing::Piece { piece, is_known } => {
            let mut worn = hero.worn;
            let old = std::mem::replace(&mut worn[piece.gear.spec().slot as usize], piece);
            let magic = if is_known || !piece.gear.is_magical() { of_trait(piece.gear) } else { UNKNOWN };
            of_figures(worn) + magic - of_figures(hero.worn) - of_trait(old.gear)
        }
    }
}

pub fn of_stack(stack: Stack, hero: &Hero) -> i32 {
    of(stack.thing, hero) * i32::from(stack.count)
}

pub fn of_outfit(hero: &Hero) -> i32 {
    of_figures(hero.worn) + hero.worn.iter().map(|piece| of_trait(piece.gear)).sum::<i32>()
}

/// The piece that would do most for one who starts over.
pub fn heirloom(hero: &Hero) -> Piece {
    let with = |&piece: &Piece| {
        let mut worn = STARTING_GEAR.map(Piece::plain);
        worn[piece.gear.spec().slot as usize] = piece;
        of_figures(worn) + of_trait(piece.gear)
    };
    let [weapon, armour, boots] = hero.worn;
    max_by_key(max_by_key(weapon, armour, with), boots, with)
}

fn of_figures(worn @ [weapon, armour, _]: [Piece; 3]) -> i32 {
    let specs = worn.map(|piece| piece.gear.spec());
    let defence =
        specs.iter().map(|spec| usize::from(spec.defence)).sum::<usize>() + usize::from(armour.bonus);
    let speed = i32::from(ACTION + specs.iter().map(|spec| spec.speed).sum::<i16>());
    let Span(least, most) = weapon.gear.spec().damage;
    DEFENCE[defence.min(DEFENCE.len() - 1)]
        + POINT_OF_DAMAGE * (i32::from(least + most) + 2 * i32::from(weapon.bonus)) / 2
        + POINT_OF_SPEED * speed
        - POINT_OF_SLOWNESS * (i32::from(ACTION) - speed).max(0)
}

fn of_trait(gear: Gear) -> i32 {
    use Gear::*;
    match gear {
        Lifeweaver => 400,
        SacrificialDagger | VampiricKris => 300,
        Reliquary => 200,
        Wraithsilk => 120,
        // A stun wins back most of the time that a hammer costs.
        BoneHammer | BronzeHammer | SteelHammer => 110,
        LastBreath | Bastion => 90,
        FlameBrand | Pyroclast | BasiliskMaul | Featherfall | Nightcloak | RobeOfHades | PhantomBoots => 70,
        PaddedSoles | Whisperstep | BlindingLight | Rapier | Fulgurite | BungMallet => 35,
        _ if gear.is_magical() => 10,
        _ => 0,
    }
}

fn of_potion(potion: Potion) -> i32 {
    use Potion::*;
    match potion {
        Vitality | Phoenix => 200,
        GreaterHealing | Regeneration => 100,
        Healing | Heroism => 70,
        Vigor | Invisibility => 40,
        Swiftness | Warding => 25,
        Might | Stoneskin | Rage | Venom => 15,
        Weakness | Confusion | Levitation | Insight => 5,
    }
}

fn of_scroll(scroll: Scroll) -> i32 {
    use Scroll::*;
    match scroll {
        EnchantWeapon | EnchantArmour => 200,
        Thunderclap | Sanctuary | Descent | Teleport => 55,
        Firestorm | HoldMonster | Invisibility | Banishment => 45,
        Mapping | Fear | Escape => 20,
        Identify | Light | DetectTreasure => 3,
        Summoning | Aggravation => 0,
    }
}
