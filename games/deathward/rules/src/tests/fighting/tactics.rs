//! The one idea that each monster is built on.

use super::*;

#[test]
fn rats_and_haunts_close_and_strike() {
    for map in ["@..r", "@..R", "@..w", "@..p"] {
        assert_eq!(fight(&[map]).watch(4), "step step blow blow");
    }
}

#[test]
fn a_kobold_flees_at_three_health() {
    let gap = |hp| {
        let mut world = fight(&["@.k."]).wounded_to(hp);
        world.beat(WAIT);
        world.gap()
    };
    assert_eq!([4, 3].map(gap), [1, 3]);
}

#[test]
fn a_fleeing_kobold_beside_the_player_may_strike_instead() {
    assert_chance(35, &fight(&["@k."]).wounded_to(3), |world| world.beat(WAIT) == "blow");
}

#[test]
fn a_fleeing_kobold_wakes_all_within_nine_of_it_unless_the_step_kills_it() {
    let sleepers = |map| {
        let mut world = situation(&[map]).wounded_to(1);
        world.beat(WAIT);
        world.level().living().filter(|monster| monster.asleep).count()
    };
    assert_eq!(["@.k.########BB", "@.k3########BB"].map(sleepers), [1, 2]);
}

#[test]
fn a_kobold_turns_back_at_seven_and_never_flees_again() {
    let mut world = fight(&["@....k...."]).wounded_to(3);
    let gaps = [WAIT; 9].map(|wait| (world.beat(wait), world.gap()).1);
    assert_eq!(gaps, [6, 7, 6, 5, 4, 3, 2, 1, 1]);
}

#[test]
fn a_spitter_closes_to_four_then_rears_and_spits() {
    assert_eq!(fight(&["@....s"]).watch(5), "step aim spit aim spit");
}

#[test]
fn a_spitter_needs_a_row_or_column_with_nothing_between() {
    assert_eq!(["@#.s", "@m.s"].map(|map| fight(&[map]).beat(WAIT).contains("aim")), [false; 2]);
    assert_eq!(fight(&["@.", ".s"]).watch(2), "- -");
}

#[test]
fn a_spitter_without_a_line_backs_away_within_two() {
    let mut world = fight(&["@...", "..s.", "...."]);
    world.beat(WAIT);
    assert_eq!(world.gap(), 3);
}

#[test]
fn bile_goes_down_the_drawn_line_wherever_the_player_has_gone() {
    let after = |map: &[&str], step| {
        let mut world = fight(map);
        assert_eq!(world.beat(WAIT), "aim");
        world.beat(step)
    };
    assert_eq!(after(&[".@", ".s"], Action::Step(Dir::DownLeft)), "miss");
    assert_eq!(after(&[".@..s"], LEFT), "spit");
    assert_eq!(after(&[".@...s"], LEFT), "miss");
}

#[test]
fn a_brute_and_a_golem_smash_the_tile_that_they_aimed_at() {
    for row in ["@B", "@g"] {
        let mut world = fight(&[row, ".."]);
        assert_eq!(world.watch(3), "aim smash aim");
        assert_eq!(world.beat(DOWN), "miss");
    }
}

#[test]
fn a_mimic_is_a_chest_until_walked_into_which_does_it_no_harm() {
    let mut world = fight(&["@m"]);
    assert_eq!(world.watch(2), "- -");
    assert_eq!((world.beat(RIGHT).as_str(), world.monster(0).hp, world.at().x), ("blow", 18, 0));
}

#[test]
fn damage_unmasks_a_mimic_but_fear_hold_and_orcs_pass_it_by() {
    assert!(!fight(&["@.m"]).reads(Scroll::Firestorm).monster(0).masked);
    let mut world = fight(&["@...mo"]);
    world.beat(WAIT);
    let mimic = world.reads(Scroll::Fear).reads(Scroll::HoldMonster).monster(0);
    assert_eq!((mimic.masked, mimic.hp, mimic.timers), (true, 18, [0; 7]));
}

#[test]
fn an_orc_sees_ten_tiles_and_only_walls_break_its_eyeline() {
    let hunts = |map| situation(&[map]).orcs_hunt();
    assert_eq!(["@.........o", "@..........o", "@.m.o", "@.#.o"].map(hunts), [true, false, true, false]);
}

#[test]
fn what_one_orc_sees_all_hunt_and_none_remembers() {
    let mut world = fight(&[".####", ".####", "@...o", "####.", "####o"]);
    assert_eq!(world.beat(WAIT), "step+step");
    assert_eq!(world.freely(UP).beat(UP), "-");
}

#[test]
fn an_orc_goes_for_the_nearest_creature_and_for_the_player_on_a_tie() {
    let mut world = fight(&["@..oB"]);
    assert_eq!(world.watch(2), "- -", "the brute does not hit back");
    assert!(matches!(world.harms()[..], [(DamageSource::Brawl, 2..=5)]));
    assert_eq!(fight(&["@oB"]).beat(WAIT), "blow");
}

#[test]
fn calm_orcs_attack_nothing_and_gather_on_their_own_pack() {
    let mut world = fight(&["@#Bo.....o#o"]).with_monsters(|it| it.pack = u8::from(it.at.x == 11));
    world.watch(8);
    assert_eq!(world.level().living().find(|it| it.kind == MonsterKind::Brute).map(|it| it.hp), Some(26));
    assert!(world.monster(1).at.chebyshev(world.monster(2).at) <= 2);
    assert!(world.monster(2).at.x < 9);
}

#[test]
fn a_flicker_blinks_in_to_cut_stands_helpless_and_blinks_out() {
    assert_eq!(fight(&["@......f"]).watch(5), "step blink+blow - blink blink+blow");
}

#[test]
fn a_flicker_blinks_out_to_between_three_and_six_tiles() {
    assert_eq!(range_of(&fight(&["@f......."]), |world| (world.beat(WAIT), world.gap()).1), (3, 6));
}

#[test]
fn a_flicker_blinks_through_walls() {
    assert_eq!(fight(&["@.##f"]).beat(WAIT), "blink+blow");
}

#[test]
fn a_beholder_closes_to_seven_then_freezes_fires_and_rests() {
    assert_eq!(fight(&["@.......e"]).watch(8), "step aim gaze ray - - - aim");
}

#[test]
fn a_gaze_freezes_for_two_turns_and_does_no_harm() {
    let mut world = fight(&["@...", "...e"]);
    world.watch(2);
    assert_eq!((world.hero().turns_left(Effect::Frozen), world.hero().hp), (2, 1000));
}

#[test]
fn breaking_the_eyeline_spoils_a_gaze_or_a_ray_and_the_beholder_rests() {
    for beats in [1, 2] {
        let mut world = fight(&["@...e", ".####"]).wearing(Gear::Emberstride);
        world.watch(beats);
        assert_eq!(world.beat(DOWN), "miss");
        assert_eq!(world.watch(4), "- - - step");
    }
}
