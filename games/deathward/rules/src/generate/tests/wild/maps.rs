//! The drawn maps of set pieces and arenas.

use super::*;
use crate::content::bosses::BOSSES;
use crate::content::legend::Mark;

#[track_caller]
fn marks_of(map: &[&str]) -> Vec<Mark> {
    assert!(map.iter().all(|row| row.len() == map[0].len()), "{map:#?} is not rectangular");
    map.concat().chars().map(|glyph| Mark::of(glyph).expect("a glyph means nothing")).collect()
}

#[test]
fn a_set_piece_is_a_rectangle_with_a_prize_and_neither_stairs_nor_a_boss() {
    for set_piece in SetPiece::iter() {
        let marks = marks_of(set_piece.map());
        let is_prize = |mark: &Mark| matches!(mark, Mark::Gold | Mark::Chest | Mark::Restorative);
        let is_barred =
            |mark: &Mark| *mark == Mark::Stairs || matches!(mark, Mark::Monster(it) if it.is_boss());
        assert!(marks.iter().any(is_prize) && !marks.iter().any(is_barred), "{set_piece:?}");
    }
}

#[test]
fn an_arena_is_a_rectangle_that_holds_its_boss_alone_and_a_guardians_stairs() {
    for boss in &BOSSES {
        let marks = marks_of(boss.arena);
        assert!(marks.iter().filter(|mark| mark.is_occupied()).eq([&Mark::Monster(boss.kind)]));
        let stairs = marks.iter().filter(|&&mark| mark == Mark::Stairs).count();
        assert_eq!(stairs, usize::from(!boss.kind.is_warden()));
    }
}
