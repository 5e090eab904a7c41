//! Explore and Onward, by the app's own auto-move, on drawn floors.

use super::*;
use crate::content::{Consumable, Potion, Scroll};

use stairwell_app::{AutoMover, Purpose};
use stairwell_deathward_rules::situation::situation;
use stairwell_deathward_rules::{Corpse, Holder, Item, Piece, Tiles};
use stairwell_scene::Point;
use strum::IntoEnumIterator;

const NOTHING_LEFT: &str = "Nothing is left to explore here.";
const MIGHT: Consumable = Consumable::Potion(Potion::Might);
const GOLD: Item = Item::Gold(5);

struct Walker {
    screens: Screens,
    auto_mover: AutoMover,
}

impl Walker {
    fn new(world: World) -> Self {
        Self::of(blind(world))
    }

    fn of(screens: Screens) -> Self {
        let mut auto_mover = AutoMover::default();
        auto_mover.follow(&screens);
        Self { screens, auto_mover }
    }

    /// One press. Gives the hero's column, and the notice.
    fn press(&mut self, purpose: Purpose) -> (i16, String) {
        self.auto_mover.start(purpose);
        while let Some(input) = self.auto_mover.next_input(&self.screens) {
            assert!(self.screens.input(input, false).action.is_some(), "{input:?} was refused");
            self.auto_mover.follow(&self.screens);
        }
        (self.hero().at.x, self.auto_mover.notice.clone().unwrap_or_default().into())
    }

    fn explore(&mut self) -> (i16, String) {
        self.press(Purpose::Explore)
    }

    fn keys(&mut self, names: &str) {
        for name in names.split(' ') {
            self.screens.keys(name);
            self.auto_mover.follow(&self.screens);
        }
    }

    fn hero(&self) -> &crate::rules::Hero {
        self.screens.senses().hero()
    }
}

fn row(tiles: &str) -> World {
    situation(&["", tiles])
}

fn piece(gear: Gear) -> Item {
    Item::Piece(Piece::plain(gear))
}

fn with_corpse(world: World, x: i16, items: &[Item]) -> World {
    world.with_place(|place| place.corpse = Some(Corpse { at: Point::new(x, 1), items: items.to_vec() }))
}

/// The map of the whole row, as an earlier life would have left it.
fn remembered(world: World) -> World {
    world.with_place(|place| {
        place.explored |= &Tiles::from_iter((0..60).flat_map(|x| (0..3).map(move |y| Point::new(x, y))))
    })
}

#[test]
fn the_corpse_comes_first_then_loot_then_ground_from_an_earlier_life() {
    let world = remembered(row("#.......................@.....#")).with_pile(23, 1, Holder::Ground, &[GOLD]);
    let mut walker = Walker::new(with_corpse(world, 29, &[Item::Gold(200)]));
    assert_eq!((walker.explore().0, walker.hero().gold), (29, 0));
    assert_eq!((walker.explore().0, walker.hero().gold), (29, 200));
    assert_eq!((walker.explore().1.as_str(), walker.hero().gold), (NOTHING_LEFT, 205));
    assert!(walker.screens.senses().seen_this_life().contains(Point::new(1, 1)));
}

#[test]
fn mapped_stone_is_still_to_be_seen_and_what_lies_there_is_gathered_without_a_stop() {
    let world = row("#@.......................#").with_pile(24, 1, Holder::Ground, &[GOLD]);
    let mut walker = Walker::new(world.carrying(&[Consumable::Scroll(Scroll::Mapping)]));
    walker.keys("1");
    assert_eq!((walker.explore(), walker.hero().gold), ((24, NOTHING_LEFT.into()), 5));
}

#[test]
fn a_trade_off_is_shown_once_a_downgrade_never_and_both_are_named_at_the_end() {
    let world = row("#@......#").wearing(Gear::MailShirt).wearing(Gear::LeatherBoots);
    let worn = world.hero().worn;
    let world = world.with_pile(3, 1, Holder::Ground, &[piece(Gear::FullPlate)]).with_pile(
        6,
        1,
        Holder::Ground,
        &[piece(Gear::LeatherBoots)],
    );
    let mut walker = Walker::new(world);
    assert_eq!(walker.explore(), (3, String::new()));
    let end = (3, "The floor is explored. Still here: Full Plate, here. Leather Boots, 3 east.".to_owned());
    assert_eq!([walker.explore(), walker.explore()], [end.clone(), end]);
    assert_eq!(walker.hero().worn, worn);
}

#[test]
fn better_gear_is_put_on_and_stops_the_walk_unless_that_would_waste_a_coat() {
    let world = || row("#@....#").with_pile(3, 1, Holder::Ground, &[piece(Gear::Rapier)]);
    let mut walker = Walker::new(world());
    assert_eq!((walker.explore(), walker.hero().worn[0].gear), ((3, String::new()), Gear::Rapier));

    let mut walker = Walker::new(world().carrying(&[Consumable::Potion(Potion::Venom)]));
    walker.keys("x 1");
    assert_eq!([walker.explore().0, walker.explore().0], [3, 3]);
    assert!(walker.screens.senses().coat().is_some());
}

#[test]
fn a_hidden_hero_is_led_to_loot_but_takes_none() {
    let world = row("#@....#").with_pile(3, 1, Holder::Ground, &[GOLD]).with_hero(|it| it.is_hidden = true);
    let mut walker = Walker::new(with_corpse(world, 5, &[GOLD]));
    assert_eq!([(); 3].map(|()| walker.explore().0), [3, 5, 5]);
    assert!(walker.explore().1.contains("Still here: Your corpse (5 gold), here. 5 gold, 2 west."));
    assert!(walker.hero().is_hidden && walker.hero().gold == 0);
}

#[test]
fn nothing_is_taken_with_a_threat_in_view() {
    let world = with_corpse(row("#@......g>#"), 1, &[GOLD]);
    for purpose in [Purpose::Explore, Purpose::Onward] {
        let mut walker = Walker::new(world.clone());
        assert!(walker.press(purpose).1.starts_with("An enemy is near"));
        assert_eq!(walker.screens.senses().turn(), 0);
    }
}

#[test]
fn what_the_player_drops_is_left_and_what_they_only_walked_over_is_fetched() {
    let mut walker = Walker::new(row("#@....#").carrying(&[MIGHT]).with_pile(2, 1, Holder::Ground, &[GOLD]));
    walker.keys("d d d i Shift+1");
    assert_eq!(walker.explore().0, 2);
    assert_eq!((walker.hero().gold, walker.screens.senses().stacks().count()), (5, 0));
}

#[test]
fn making_room_in_the_pack_is_not_taken_for_dropping_something() {
    let full = Potion::iter().take(6).map(Consumable::Potion).collect::<Vec<_>>();
    let left = Item::Consumable(Consumable::Scroll(Scroll::Light));
    let mut walker = Walker::new(with_corpse(row("#@.#").carrying(&full), 1, &[left]));
    walker.keys("Shift+2");
    walker.explore();
    assert!(!walker.screens.senses().is_on_loot() && walker.screens.senses().corpse_here().is_none());
}

#[test]
fn a_chest_is_walked_up_to_once_and_a_mimic_in_just_the_same_way() {
    let presses = |world: World, kodex| {
        let mut walker = Walker::of(playing(world, kodex));
        [(); 4].map(|()| (walker.explore(), walker.screens.senses().turn(), walker.hero().hp))
    };
    let chest = |world: World, x| world.with_pile(x, 1, Holder::Chest, &[GOLD]);
    let chests = presses(chest(chest(row("#....@.....#"), 1), 10), Kodex::new(0));
    assert_eq!(presses(chest(row("#m...@.....#"), 10), Kodex::new(0)), chests);
    assert_eq!(presses(chest(row("#....@....m#"), 1), Kodex::new(0)), chests);
    let end = "The floor is explored. Still here: Chest, 1 east. Chest, 8 west.";
    let told = ["Chest, 1 west. That step is up to you.", "Chest, 1 east. That step is up to you.", end, end];
    assert_eq!(chests.each_ref().map(|press| press.0.1.as_str()), told);

    let known_mimic = presses(chest(row("#m...@.....#"), 10), Kodex::complete());
    assert_eq!(known_mimic.map(|press| (press.0.0, press.1)), chests.map(|press| (press.0.0, press.1)));
}

#[test]
fn a_corpse_on_a_trap_is_walked_up_to_and_onward_never_passes_it() {
    let world = situation(&["", "#@..1..>#", "#.......#"]).with_place(|place| place.marked = 1);
    let beside = "Your corpse (5 gold), trap, 1 east. That step is up to you.".to_owned();
    let mut walker = Walker::new(with_corpse(world, 4, &[GOLD]));
    assert_eq!(walker.explore(), (3, beside.clone()));
    assert!(walker.explore().1.contains("Still here: Your corpse"));
    assert_eq!([(); 2].map(|()| walker.press(Purpose::Onward)), [(3, beside.clone()), (3, beside)]);
}

#[test]
fn onward_stops_on_the_corpse_takes_its_gains_and_asks_before_a_new_floor() {
    let world = row("#@.....>#").wearing(Gear::MailShirt);
    let mut walker = Walker::new(with_corpse(world, 4, &[GOLD, piece(Gear::FullPlate)]));
    let mut press = || (walker.press(Purpose::Onward), walker.hero().gold, walker.screens.senses().floor());
    assert_eq!([press(), press()], [((4, String::new()), 0, 1), ((4, String::new()), 5, 1)]);
    assert_eq!(press(), ((7, "You have never been below here. Press again to go down.".into()), 5, 1));
    assert_eq!(press().2, 2);
}

#[test]
fn gathering_is_offered_exactly_where_take_all_would_take_something() {
    let gear = <Gear as strum::IntoEnumIterator>::iter;
    for (worn, lying) in gear().flat_map(|worn| gear().map(move |lying| (worn, lying))) {
        let world = with_corpse(row("#@#").wearing(worn), 1, &[piece(lying)]);
        let mut screens = blind(world.with_hero(|hero| hero.is_hidden = false));
        let is_offered = super::super::gains::gathering(screens.senses()).is_some();
        assert_eq!(is_offered, screens.keys("g").action.is_some(), "{lying:?} for {worn:?}");
    }
}
