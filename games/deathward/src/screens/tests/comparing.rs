//! Gear that lies about, against what is worn.

use super::*;
use crate::kodex::Entry;
use stairwell_deathward_rules::situation::situation;
use stairwell_deathward_rules::{Holder, Item, Piece};
use stairwell_scene::Point;
use strum::IntoEnumIterator;

fn standing_on(lying: Gear, worn: Gear, kodex: Kodex) -> Screens {
    let pile = [Item::Piece(Piece::plain(lying))];
    playing(situation(&["", "#@#"]).wearing(worn).with_pile(1, 1, Holder::Ground, &pile), kodex)
}

/// The badge and the detail of the first row underfoot.
fn row(screens: &Screens) -> String {
    let panel = screens.scene().panels.remove(0);
    panel.choices().next().map(|row| format!("{}: {}", row.badge, row.detail)).unwrap()
}

#[test]
fn a_row_gives_the_differences_and_the_traits_gained_and_lost() {
    use Gear::*;
    for (lying, worn, expected) in [
        (BronzeSword, RustedShiv, "better: +1 min, +2 max damage vs yours"),
        (BoneSword, SteelSword, "worse: -2 min damage vs yours"),
        (FullPlate, LeatherJerkin, "trade-off: +2 def, -20 speed vs yours"),
        (BoneAxe, BoneHammer, "trade-off: +10 speed vs yours; gains: cleaves; loses: staggers"),
        (GolemChest, Bastion, "trade-off: +1 def, +15 speed vs yours; loses: caps each blow"),
        (SteelAxe, SteelAxe, "same: The same figures as yours"),
    ] {
        let screens = standing_on(lying, worn, Kodex::complete());
        assert_eq!(row(&screens), expected);
        let differences = expected.split_once(": ").unwrap().1.to_lowercase();
        assert!(screens.look(Point::new(1, 1)).ends_with(&format!(" ({differences})")), "{lying:?}");
    }
}

#[test]
fn a_piece_that_was_never_worn_keeps_its_traits_to_itself() {
    let untried = |lying, worn| row(&standing_on(lying, worn, Kodex::knowing([Entry::Gear(worn)])));
    let [cleaves, does_not] = [Gear::Fulgurite, Gear::Rapier].map(|lying| untried(lying, Gear::SteelAxe));
    assert_eq!(cleaves, does_not);
    assert_eq!(cleaves, "untried: +1 damage, +15 speed vs yours; gains: unknown magic; may lose: cleaves");
    assert_eq!(untried(Gear::BoneAxe, Gear::BoneSword), "untried: -15 speed vs yours");
}

#[test]
fn a_known_piece_is_called_better_just_when_take_all_would_wear_it() {
    let kodex = Kodex::complete();
    for lying in Gear::iter() {
        for worn in Gear::iter().filter(|worn| worn.spec().slot == lying.spec().slot) {
            let mut screens = standing_on(lying, worn, kodex.clone());
            let is_better = row(&screens).starts_with("better");
            assert_eq!(screens.keys("g").action.is_some(), is_better, "{lying:?} against {worn:?}");
        }
    }
}
