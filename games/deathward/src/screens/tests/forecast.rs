//! The forecast, held to real fights, and as it is worded.

use super::*;
use crate::content::{Affliction, Consumable, Effect, Potion, Slot, Span};
use crate::kodex::{Entry, Rung};
use crate::perception::Percept;
use crate::rules::{Blows, Forecast, Hero, HeroEvent, HitResult, MonsterEvent};
use stairwell_deathward_rules::Monster;
use stairwell_deathward_rules::situation::situation;
use stairwell_scene::Point;
use strum::IntoEnumIterator;

/// No effect that a test gives runs out within so many turns.
const TURNS: usize = 150;

/// Shut in together, side by side or corner to corner.
fn duel(kind: MonsterKind, is_diagonal: bool) -> World {
    let map: &[&str] = if is_diagonal { &["", "#@#", "##r#"] } else { &["", "#@r#"] };
    situation(map)
        .with_monsters(|it| *it = Monster { masked: false, asleep: false, ..Monster::new(kind, it.at) })
}

fn under(world: World, effect: Effect, turns: u8) -> World {
    world.with_hero(|hero| hero.timers[effect as usize] = turns)
}

fn forecast_of(play: &Play) -> Forecast {
    play.senses().forecast(&play.senses().monsters()[0]).unwrap()
}

fn allows(blows: Option<Blows>, count: u32) -> bool {
    blows.is_some_and(|it| it.fewest <= count && it.most.is_none_or(|most| count <= most))
}

/// Waits, and gives the damage of each attack that lands.
fn endure(play: &mut Play, turns: usize) -> Vec<u16> {
    let mut wounds = Vec::new();
    for _ in 0..turns {
        let Ok(()) = play.act(Action::Wait) else { break };
        wounds.extend(play.percepts().iter().filter_map(|percept| match *percept {
            Percept::Monster { what: MonsterEvent::Attacked { result, .. }, .. } => match result {
                HitResult::Wounded(damage) => Some(damage),
                HitResult::Glanced => Some(0),
                HitResult::Cancelled | HitResult::Froze => None,
            },
            _ => None,
        }));
    }
    wounds
}

#[test]
fn every_kind_wounds_for_just_what_is_forecast_and_kills_within_its_count() {
    let defences: [fn(World) -> World; 11] = [
        |world| world,
        |world| world.wearing(Gear::FullPlate).wearing(Gear::PlateBoots),
        |world| world.wearing(Gear::Bastion),
        |world| world.wearing(Gear::Wraithsilk).wearing(Gear::PhantomBoots),
        |world| world.wearing(Gear::LastBreath).with_hero(|hero| hero.has_phoenix = true),
        |world| under(world, Effect::Warded, u8::MAX),
        |world| under(world.wearing(Gear::MailShirt), Effect::Raging, u8::MAX),
        |world| under(world, Effect::Stoneskin, u8::MAX),
        |world| under(world, Effect::Sanctuary, u8::MAX),
        |world| under(world, Effect::Vigor, u8::MAX).with_hero(|hero| hero.shield = 12),
        |world| world.with_monsters(|it| it.timers[Affliction::Weak as usize] = u8::MAX),
    ];
    let kodex = Kodex::complete();
    for (kind, (number, defend)) in
        Ruleset::Classic.monsters().flat_map(|it| (0..).zip(defences).map(move |at| (it, at)))
    {
        let starts = [false, true].map(|is_diagonal| defend(duel(kind, is_diagonal)));
        let forecast = forecast_of(&Play::from_world(starts[0].clone(), kodex.clone()));
        let mut all = Vec::new();
        for dice in 0..80 {
            let mut play = Play::from_world(starts[dice as usize % 2].clone().with_dice(dice), kodex.clone());
            let wounds = endure(&mut play, TURNS);
            let (count, blows) = (wounds.len() as u32, forecast.its_blows);
            let holds = match play.senses().is_dead() {
                true => allows(blows, count),
                false => blows.and_then(|it| it.most).is_none_or(|most| count < most),
            };
            assert!(holds, "{kind:?}, defence {number}: {wounds:?} against {forecast:?}");
            all.extend(wounds);
        }
        let seen = Span(all.iter().copied().min().unwrap_or(0), all.iter().copied().max().unwrap_or(0));
        assert_eq!(seen, forecast.wound, "{kind:?}, defence {number}");
    }
}

#[test]
fn no_wild_kind_wounds_for_more_or_less_than_is_forecast() {
    for kind in Ruleset::Wild.monsters().filter(|&kind| kind > MonsterKind::Warden) {
        let mut play = Play::from_world(duel(kind, false).wearing(Gear::MailShirt), Kodex::complete());
        let (Span(least, most), wounds) = (forecast_of(&play).wound, endure(&mut play, TURNS));
        assert!(
            !wounds.is_empty() && wounds.iter().all(|it| (least..=most).contains(it)),
            "{kind:?}: {wounds:?}"
        );
    }
}

#[test]
fn an_effect_on_its_last_turn_counts_for_nothing() {
    for effect in [Effect::Sanctuary, Effect::Warded, Effect::Stoneskin, Effect::Vigor] {
        let shield =
            |hero: &mut Hero| (hero.hp, hero.shield) = (3, if effect == Effect::Vigor { 12 } else { 0 });
        for (turns, is_doomed) in [(1, true), (2, false)] {
            let world = under(duel(MonsterKind::Kobold, false), effect, turns).with_hero(shield);
            let mut play = Play::from_world(world.with_hero(|it| it.max_hp = 30), Kodex::complete());
            let most = forecast_of(&play).its_blows.and_then(|blows| blows.most);
            endure(&mut play, 1);
            assert_eq!(most == Some(1), is_doomed, "{effect:?} for {turns}");
            assert!(play.senses().is_dead() || !is_doomed, "{effect:?}");
        }
    }
}

/// Attacks whenever it can, and gives the blows that it took to kill.
fn blows_to_kill(screens: &mut Screens) -> Option<u32> {
    let mut blows = 0;
    for _ in 0..TURNS {
        screens.keys(if screens.way_to_target().is_some() { "f" } else { "Space" });
        for percept in screens.play.percepts() {
            match percept {
                Percept::Hero(HeroEvent::Swung { .. }) => blows += 1,
                Percept::Monster { what: MonsterEvent::Died(_), .. } => return Some(blows),
                _ => {}
            }
        }
    }
    None
}

#[test]
fn every_kind_dies_within_the_blows_that_are_forecast_whatever_is_worn() {
    let (kodex, sturdy) = (Kodex::complete(), |hero: &mut Hero| (hero.hp, hero.max_hp) = (5000, 5000));
    for kind in Ruleset::Classic.monsters() {
        let start = duel(kind, false).with_hero(sturdy);
        let gear = Gear::iter().filter(|gear| gear.spec().slot != Slot::Boots);
        let worlds = gear.map(|gear| start.clone().wearing(gear)).chain([
            under(start.clone(), Effect::Mighty, u8::MAX),
            under(start.clone(), Effect::Weak, u8::MAX),
            start.clone().with_hero(|hero| hero.worn[Slot::Weapon as usize].bonus = 4),
            start.clone().with_monsters(|it| it.hp = it.hp.div_ceil(2)),
        ]);
        for (world, dice) in worlds.flat_map(|world| (0..3).map(move |dice| (world.clone(), dice))) {
            let mut screens = playing(world.with_dice(dice), kodex.clone());
            let (forecast, worn) = (forecast_of(&screens.play), screens.senses().hero().worn);
            let helped = |it| if forecast.may_die_sooner { Blows { fewest: 0, ..it } } else { it };
            let blows = blows_to_kill(&mut screens);
            let holds =
                blows.map_or(forecast.own_blows.is_none(), |it| allows(forecast.own_blows.map(helped), it));
            assert!(holds, "{kind:?} in {blows:?} with {worn:?}, against {forecast:?}");
        }
    }
}

/// In the list, and in a look.
fn words(world: World, kodex: Kodex) -> (String, String) {
    let screens = playing(world, kodex);
    let listing = screens.scene().monsters.remove(0).listing.unwrap();
    (listing.forecast.into(), screens.look(Point::new(2, 1)))
}

#[test]
fn the_count_is_from_full_health_and_says_so_until_the_tell_is_known() {
    let hurt = || duel(MonsterKind::Kobold, false).with_monsters(|it| it.hp = 4);
    let rule = Kodex::knowing([Entry::Monster(MonsterKind::Kobold, Rung::Rule)]);
    assert_eq!(words(hurt(), Kodex::new(0)), (String::new(), "Something".into()));
    assert_eq!(words(hurt(), rule).0, "Hits 3-6, kills you in 5-9, dies in 4-11 if unhurt");
    let (listed, look) = words(hurt(), Kodex::complete());
    assert_eq!(listed, "Hits 3-6, kills you in 5-9, dies in 2-4");
    assert_eq!(
        look,
        "Kobold (4 of 11 health; hits you for 3 to 6, kills you in 5 to 9 blows, dies in 2 to 4 of your blows)"
    );
}

#[test]
fn it_says_plainly_what_cannot_happen_and_what_is_uncertain() {
    use MonsterKind::*;
    for (world, expected) in [
        (duel(PlagueRat, false).wearing(Gear::FullPlate), "Cannot hurt you, dies in 2-4"),
        (duel(Wraith, false).wearing(Gear::Fulgurite), "Hits 4-7, kills you in 4-7, dies in 2"),
        (duel(Kobold, false).wearing(Gear::FullPlate), "Hits 0-2, kills you in 13+, dies in 4-11"),
        (duel(Kobold, false).wearing(Gear::Rapier), "Hits 3-6, kills you in 5-9, dies in 1-3"),
        (duel(Brute, false).wearing(Gear::FlameBrand), "Hits 8-15, kills you in 2-4, dies in at most 7"),
        (duel(Golem, false), "Hits 9-16, kills you in 2-3, dies in 34+"),
        (under(duel(Golem, false), Effect::Weak, 9), "Hits 9-16, kills you in 2-3, takes no harm"),
    ] {
        assert_eq!(words(world, Kodex::complete()).0, expected);
    }
}

#[test]
fn the_forecast_does_not_identify_the_potion_on_the_blade() {
    let forecast = |potion, kodex| {
        let mut screens =
            playing(duel(MonsterKind::Kobold, false).carrying(&[Consumable::Potion(potion)]), kodex);
        screens.keys("x 1");
        forecast_of(&screens.play).may_die_sooner
    };
    let potions = [Potion::Venom, Potion::Healing];
    assert_eq!(potions.map(|potion| forecast(potion, Kodex::complete().with_looks([]))), [true, true]);
    assert_eq!(potions.map(|potion| forecast(potion, Kodex::complete())), [true, false]);
}
