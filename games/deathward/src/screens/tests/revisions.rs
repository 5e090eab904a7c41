//! Runs of earlier revisions. The files in `replays/revision-1` were recorded by the first release.

use super::*;
use crate::Deathward;
use crate::content::Ruleset;
use crate::content::Slot;

use stairwell_deathward_rules::situation::situation;
use stairwell_deathward_rules::{Corpse, Item, Piece};
use stairwell_scene::{GameFactory, LoadError, Phase, Point, Snapshot};
use stairwell_storage::{Playback, Replay};
use std::fs;
use std::path::{Path, PathBuf};

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Where a replay ends. Playing it checks the digest after every Action.
fn replayed(file: &Path) -> Screens {
    let mut playback =
        Playback::new(Replay::decode(&fs::read(file).unwrap(), stairwell_catalogue::GAMES).unwrap()).unwrap();
    playback.finish().unwrap_or_else(|fault| panic!("{} {fault}", file.display()));
    let mut screens = Screens::restore(&StartOptions::fresh(0.into()).with(&playback.game().save())).unwrap();
    screens.skip_title();
    assert_eq!(screens.digest(), playback.game().digest());
    screens
}

fn released(name: &str) -> Screens {
    let screens = replayed(&in_crate(&format!("replays/revision-1/{name}.replay")));
    assert_eq!(screens.status().revision, 1);
    screens
}

fn on_corpse(screens: &Screens) -> Vec<Item> {
    screens.world().dungeon().places[0].corpse.clone().unwrap().items
}

#[test]
fn every_revision_has_a_win_that_still_plays() {
    let wins = fs::read_dir(in_crate("wins")).unwrap().map(|entry| replayed(&entry.unwrap().path()).status());
    let mut wins: Vec<_> =
        wins.map(|status| (status.ruleset.id, status.revision, status.phase == Phase::Won)).collect();
    wins.sort();
    let all = Deathward
        .info()
        .rulesets
        .iter()
        .flat_map(|it| (1..=it.revision).map(|revision| (it.id, revision, true)));
    assert_eq!(wins, Vec::from_iter(all));
}

#[test]
fn a_recorded_take_all_still_swaps_for_worse_but_the_key_does_not_in_the_same_run() {
    let mut screens = released("take-all");
    let worn =
        |screens: &Screens| [Slot::Weapon, Slot::Armour].map(|slot| screens.senses().hero().piece(slot).gear);
    assert_eq!(worn(&screens), [Gear::BronzeSword, Gear::PaddedRags]);
    screens.keys("g g a g g");
    assert_eq!((worn(&screens), screens.status().revision), ([Gear::BoneSword, Gear::LeatherJerkin], 1));
}

#[test]
fn a_recorded_second_death_still_loses_the_enchanted_piece() {
    assert_eq!(on_corpse(&released("second-death")), [Item::Piece(Piece::plain(Gear::BronzeSword))]);
}

#[test]
fn a_recorded_empty_handed_death_still_leaves_no_corpse_and_the_next_life_has_the_newest_rules() {
    let mut screens = released("empty-handed-death");
    assert!(screens.senses().corpses().next().is_none() && screens.card_text().contains("nothing to leave"));
    screens.keys("Enter");
    assert_eq!(screens.reopened().status().revision, Deathward.info().rulesets[0].revision);
}

#[test]
fn a_recorded_banishment_of_the_warden_still_wastes_the_scroll() {
    let screens = released("banish-the-warden");
    assert_eq!((screens.senses().pack()[0], screens.senses().monsters().len()), (None, 1));
}

#[test]
fn a_victor_who_walked_on_in_the_first_release_may_start_over() {
    let mut screens = released("walk-on");
    screens.keys("Escape");
    screens.choose("Start over");
    assert!(screens.keys("Enter").began);
}

#[test]
fn a_run_of_revision_1_that_is_set_aside_destroys_nothing_on_the_corpse() {
    let enchanted = Item::Piece(Piece { gear: Gear::BoneSword, bonus: 4 });
    let corpse = Corpse { at: Point::new(1, 1), items: vec![enchanted] };
    let world = situation(&["", "#<@#"]).with_place(|place| place.corpse = Some(corpse));
    let saved = blind(world.with_revision(1).wearing(Gear::BronzeSword)).save();
    let screens =
        Screens::restore(&StartOptions::fresh(0.into()).with(&Snapshot { run: None, ..saved })).unwrap();
    assert_eq!(on_corpse(&screens), [enchanted]);
}

#[test]
fn a_run_of_an_unknown_revision_is_refused() {
    for revision in [0, Ruleset::Classic.newest_revision() + 1] {
        let saved = blind(situation(&["", "#@#"]).with_revision(revision)).save();
        let refusal = Screens::restore(&StartOptions::fresh(0.into()).with(&saved)).err();
        assert!(matches!(refusal, Some(LoadError::Run(why)) if why.contains("revision")), "{revision}");
    }
}
