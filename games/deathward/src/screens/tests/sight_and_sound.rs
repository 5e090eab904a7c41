//! What a key sounds like, and what the hero is seen to wear.

use super::*;
use crate::beat;
use stairwell_deathward_rules::situation::situation;
use stairwell_deathward_rules::{Holder, Item, Piece};
use stairwell_scene::{Sound, Surface, Viewport};

fn room(row: &str) -> World {
    situation(&["#####", row, "#####"])
}

#[test]
fn a_hit_a_wound_a_kill_a_lesson_loot_and_stairs_each_have_their_sound() {
    let rat = |hp| room("#@r.#").with_monsters(|rat| (rat.hp, rat.asleep) = (hp, false));
    let gold = room("#@..#").with_pile(1, 1, Holder::Ground, &[Item::Gold(5)]);
    for (mut screens, keys, sounds) in [
        (playing(rat(50), Kodex::complete()), "d", &[Sound::Blow, Sound::Hurt][..]),
        (playing(rat(1), Kodex::complete()), "d", &[Sound::Blow, Sound::Kill]),
        (blind(rat(1)), "d", &[Sound::Kill, Sound::Growth]),
        (playing(gold, Kodex::complete()), "g", &[Sound::Pickup]),
        (playing(room("#@>.#"), Kodex::complete()), "d >", &[Sound::Stairs]),
    ] {
        assert_eq!(screens.keys(keys).sound, Vec::from_iter(sounds.iter().copied().map(beat)), "{sounds:?}");
    }
}

#[test]
fn the_board_shows_the_gear_that_the_hero_wears_and_not_its_bonus() {
    let board = |world: World| {
        let mut surface = Surface::default();
        playing(world, Kodex::complete()).paint(&mut surface, Viewport::new(480, 320, 1.0), 0);
        surface
    };
    let plain = board(room("#@..#"));
    for gear in [Gear::BoneAxe, Gear::MailShirt, Gear::LeatherBoots] {
        assert!(board(room("#@..#").wearing(gear)) != plain, "{gear:?}");
    }
    let honed = Piece { gear: Gear::RustedShiv, bonus: 1 };
    assert!(board(room("#@..#").with_hero(|hero| hero.worn[0] = honed)) == plain);
}
