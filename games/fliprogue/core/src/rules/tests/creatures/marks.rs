//! The Mark, and how little blocking does under the rules that have it.

use super::*;

fn is_marked(world: &World) -> bool {
    first(world).is(Status::Marked)
}

fn zapping(with: Wand) -> Box<World> {
    situation(&["@..|o"]).newest_wild().carrying(&[wand(with)])
}

#[test]
fn every_bolt_marks_and_the_log_says_so() {
    for with in [Wand::Fire, Wand::Frost, Wand::Force, Wand::Venom, Wand::Fear, Wand::Arc] {
        let world = after(zapping(with), aim(4, 0));
        assert!(is_marked(&world), "{with:?}");
        assert!(told(&world, Event::Afflicted { species: Species::Ogre, status: Status::Marked }));
    }
}

#[test]
fn an_ailment_marks_but_a_stone_or_a_kindly_potion_does_not() {
    let marks = |item| is_marked(&after(situation(&["@..|o"]).newest_wild().carrying(&[item]), aim(4, 0)));
    let thrown = [FLAME, Item::Potion(Potion::Blindness), Item::Potion(Potion::Healing), STONE];
    assert_eq!(thrown.map(marks), [true, true, false, false]);
}

#[test]
fn earlier_revisions_have_no_mark() {
    assert!(!is_marked(&after(zapping(Wand::Frost).with_revision(2), aim(4, 0))));
}

#[test]
fn the_marked_take_one_more_from_a_blow_and_from_each_turn_of_burning() {
    let marked = |map| situation(&[map]).newest_wild().exposed().with_monsters(Monster::mark);
    assert_eq!(first_wounds(&after(marked("@o"), RIGHT)), 5);
    assert_eq!(first_wounds(&later(marked("@|o").monsters_under(Status::Burning, 3), 5)), 6);
}

#[test]
fn a_mark_outlasts_the_ailment_that_made_it() {
    let world = later(after(zapping(Wand::Frost), aim(4, 0)), 40);
    assert!(is_marked(&world) && !first(&world).is(Status::Slowed));
}

#[test]
fn blocking_brings_no_hit_below_two() {
    let hit = |glyph| {
        let mut world = corridor(Class::Warrior, glyph, 1)
            .newest_wild()
            .exposed()
            .with_hero(|hero| hero.gear[Slot::Offhand as usize] = 3);
        assert!(world.strike_hero(0).is_ok());
        lost(&world)
    };
    assert_eq!(['r', 'k', 'g', 'o', 'M'].map(hit), [1, 2, 2, 2, 3]);
}
