//! The exam at the bottom.

use super::*;

#[test]
fn in_line_beside_the_player_the_warden_alternates_smash_and_lance() {
    assert_eq!(fight(&["@W"]).watch(6), "aim smash aim lance aim smash");
}

#[test]
fn diagonally_beside_the_player_it_follows_a_smash_with_a_blow_without_warning() {
    let mut world = fight(&["@.", ".W"]).wearing(Gear::GolemChest);
    assert_eq!(world.watch(2), "aim smash");
    assert_eq!(range_of(&world, World::wound), (2, 8));
    assert_eq!(world.watch(3), "blow aim smash");
}

#[test]
fn it_lances_from_nine_tiles_and_steps_between_lances() {
    assert_eq!(fight(&["@.........W"]).watch(6), "step aim lance step aim lance");
}

#[test]
fn the_lance_goes_down_the_drawn_line_and_a_pillar_denies_it() {
    let mut world = fight(&[".@", ".W"]);
    assert_eq!(world.watch(3), "aim smash aim");
    assert_eq!(world.beat(Action::Step(Dir::DownLeft)), "miss");
    assert_eq!(fight(&[".....", "@.#.W"]).beat(WAIT), "step");
}

#[test]
fn it_can_be_held_but_not_banished() {
    assert_eq!(fight(&["@W"]).reads(Scroll::HoldMonster).watch(2), "- -");
    assert_eq!(fight(&["@W"]).reads(Scroll::Banishment).beat(Action::Banish(0)), "aim");
}

#[test]
fn its_death_by_any_cause_wins() {
    let dying = |map: &[&str]| fight(map).wounded_to(1);
    for (cause, mut world, action) in [
        ("a blow", dying(&["@W"]), RIGHT),
        ("a cleave", dying(&["W@B"]).wearing(Gear::BoneAxe), RIGHT),
        ("fire", dying(&["@W"]).afflicted(Affliction::Burning, 1), WAIT),
        ("venom", dying(&["@W"]).afflicted(Affliction::Envenomed, 1), WAIT),
        ("gas", dying(&["@.........3W"]), WAIT),
        ("an orc", dying(&["@..Wo"]), WAIT),
        ("a scroll", dying(&["@W"]).carrying(&[Consumable::Scroll(Scroll::Thunderclap)]), Action::Use(0)),
    ] {
        world.beat(action);
        assert_eq!(world.ending(), Some(Ending::Won), "{cause}");
    }
    let mut thorned = dying(&["@W"]).wearing(Gear::ThornedCuirass);
    thorned.wound();
    assert_eq!(thorned.ending(), Some(Ending::Won));
}

#[test]
fn nothing_undoes_a_victory_in_the_turn_that_won_it() {
    let mut world = fight(&["@5W", "k.."]).wounded_to(1).with_hp(1).under(Effect::Poisoned);
    world.beat(RIGHT);
    assert_eq!((world.ending(), world.hero().hp), (Some(Ending::Won), 1));
}

#[test]
fn a_victor_may_walk_on_and_is_mortal_again() {
    let mut world = fight(&["@W", "k."]).wounded_to(1).with_hp(1);
    assert_eq!(world.beat(RIGHT), "-");
    assert_eq!(world.act(WAIT), Err(Refusal::Impossible));
    world.play(Action::WalkOn);
    world.beat(WAIT);
    assert_eq!(world.ending(), Some(Ending::Died(Cause::Monster(MonsterKind::Kobold))));
}
