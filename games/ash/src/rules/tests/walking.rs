//! Steps, fog, hunger, items and stairs.

use super::*;

#[test]
fn survivors_begin_with_their_own_figures_and_the_same_supplies() {
    let heroes = [Class::Warrior, Class::Mage, Class::Rogue].map(|class| World::new(CLASSIC, 1, class).hero);
    let figures = heroes.each_ref().map(|hero| (hero.hp, hero.max_hp(), hero.attack(), hero.defense()));
    assert_eq!(figures, [(18, 18, 4, 2), (12, 12, 5, 1), (14, 14, 3, 1)]);
    for hero in heroes {
        assert_eq!((hero.level, hero.xp, hero.hunger, hero.potions, hero.scrolls), (1, 0, 100, 2, 1));
    }
}

#[test]
fn a_step_a_wait_and_a_potion_each_give_the_dungeon_a_turn() {
    let mut world = situation(&["#@.....r#"]);
    for action in [RIGHT, Action::Wait, Action::Drink] {
        world.play(action);
    }
    world.assert_looks_like(&["#.@.r...#"]);
    assert_eq!(world.turn, 3);
}

#[test]
fn what_cannot_be_done_takes_no_turn() {
    let world = situation(&[
        "#@.#", //
        "#.r#",
    ])
    .with_hero(|hero| hero.potions = 0);
    assert_refused(&world, LEFT, Refusal::Wall);
    assert_refused(&world, Action::Drink, Refusal::NoPotion);
    assert_refused(&world, Action::Attack, Refusal::NoEnemy);
    assert_refused(&world, Action::Step(Dir::DownRight), Refusal::Diagonal);
}

#[test]
fn tiles_within_five_steps_are_revealed_through_walls_and_stay_so() {
    let mut world = situation(&["", "", "", "", "", "", "#######@.#."]);
    let start = world.hero.at;
    world.play(RIGHT);
    for at in Tiles::BOUNDS.points() {
        let near = at.manhattan(start) <= 5 || at.manhattan(world.hero.at) <= 5;
        assert_eq!(world.view().ground(at) != Ground::Fog, near, "{at:?}");
    }
}

#[test]
fn the_view_tells_nothing_of_what_is_in_the_fog() {
    let world = situation(&["#@.....r!>#"]);
    let view = world.view();
    assert_eq!((view.enemies().count(), view.items().count(), view.stairs()), (0, 0, None));
    assert_eq!(view.enemy_at(Point::new(7, 0)), None);
    assert_eq!(view.open().len(), 6);
}

#[test]
fn hunger_falls_on_the_first_step_and_on_every_fourth_after_it() {
    let mut world = situation(&["#@.........#"]);
    let hunger = [RIGHT; 9].map(|step| {
        world.play(step);
        world.hero.hunger
    });
    assert_eq!(hunger, [99, 99, 99, 99, 98, 98, 98, 98, 97]);
}

#[test]
fn only_steps_cost_hunger_or_let_it_bite() {
    for hunger in [0, 100] {
        let mut world = situation(&["#@r#"]).with_enemy_hp(&[1]).with_hero(|hero| hero.hunger = hunger);
        for action in [RIGHT, Action::Wait, Action::Drink] {
            let events = world.play(action);
            assert!(!events.iter().any(|event| matches!(event, Event::Hurt { .. })));
        }
        assert_eq!(world.hero.hunger, hunger);
    }
}

#[test]
fn every_step_begun_starving_costs_one_hp() {
    let mut world = situation(&["#@...#"]).with_hero(|hero| hero.hunger = 1);
    assert_eq!(world.play(RIGHT), []);
    assert_eq!(world.play(RIGHT), [Event::Hurt { by: Cause::Hunger, damage: 1 }]);
    world.play(RIGHT);
    assert_eq!((world.hero.hunger, world.hero.hp), (0, 16));
}

#[test]
fn hunger_kills_even_on_the_stairs() {
    let mut world = situation(&["#@>#"]).with_hero(|hero| (hero.hunger, hero.hp) = (0, 1));
    assert_eq!(world.play(RIGHT).last(), Some(&Event::Died { by: Cause::Hunger }));
    assert_eq!(world.floor.number, 1);
    assert_refused(&world, Action::Wait, Refusal::Over);
}

#[test]
fn stepping_on_an_item_picks_it_up() {
    let mut world = situation(&["#@!?$.#"]);
    for loot in [Loot::Potion, Loot::Scroll, Loot::Gold] {
        assert_eq!(world.play(RIGHT), [Event::Found { loot }]);
    }
    world.play(RIGHT);
    world.assert_looks_like(&["#....@#"]);
    assert_eq!((world.hero.potions, world.hero.scrolls, world.hero.xp), (3, 2, 1));
}

#[test]
fn gold_can_raise_a_level() {
    let mut world = situation(&["#@$#"]).with_hero(|hero| hero.xp = 5);
    assert_eq!(world.play(RIGHT), [Event::Found { loot: Loot::Gold }, Event::Levelled { level: 2 }]);
}

#[test]
fn a_potion_heals_five_and_a_mage_six() {
    let healed = [Class::Warrior, Class::Mage, Class::Rogue].map(|class| {
        let mut world = situation(&["#@#"]).with_class(class).with_hero(|hero| hero.hp = 1);
        world.play(Action::Drink);
        world.hero.hp - 1
    });
    assert_eq!(healed, [5, 6, 5]);
}

#[test]
fn a_potion_stops_at_full_health_and_is_spent_even_then() {
    let mut world = situation(&["#@#"]).with_hero(|hero| hero.hp = 16);
    assert_eq!(world.play(Action::Drink), [Event::Drank { healed: 2 }]);
    assert_eq!(world.play(Action::Drink), [Event::Drank { healed: 0 }]);
    assert_eq!((world.hero.hp, world.hero.potions), (18, 0));
}

#[test]
fn the_stairs_lead_to_a_fresh_floor_whose_enemies_have_not_yet_moved() {
    for seed in 0..50 {
        let mut world = World { seed, ..situation(&["#@>r#"]) };
        assert_eq!(world.play(RIGHT), [Event::Descended, Event::Arrived { floor: 2 }]);
        assert_eq!((world.floor, world.hero.at), crate::rules::generate::floor(CLASSIC.rules(), seed, 2));
    }
}

#[test]
fn the_survivor_descends_as_they_are() {
    let mut world = situation(&["#@>#"]).with_hero(|hero| {
        (hero.level, hero.xp, hero.hp, hero.hunger, hero.steps, hero.potions) = (3, 4, 7, 40, 1, 5);
    });
    let before = world.hero.clone();
    world.play(RIGHT);
    assert_eq!(world.hero, crate::rules::Hero { at: world.hero.at, steps: 2, ..before });
}
