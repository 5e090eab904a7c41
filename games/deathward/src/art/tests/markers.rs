//! The markers, and the one large figure.

use super::*;
use crate::content::Gear;
use stairwell_deathward_rules::{Corpse, Piece, Tiles};

const HERO: Point = Point::new(30, 20);
const TOP_EDGE: Area = Area::new(0, 0, 1280, 64);

fn with_corpse(at: Point, items: &[Item]) -> World {
    hall(HERO, &[]).with_place(|place| place.corpse = Some(Corpse { at, items: items.to_vec() }))
}

#[test]
fn a_monster_in_sight_but_out_of_view_is_marked_as_what_it_is_known_to_be() {
    let edge = |glyph, y, kodex| {
        Film::of(Play::from_world(hall(HERO, &[(glyph, 30, y)]), kodex), DESKTOP).pixels_in(TOP_EDGE)
    };
    let bare = edge('.', 12, Kodex::new(0));
    let [rat, orc] = ['r', 'o'].map(|glyph| edge(glyph, 12, Kodex::new(0)));
    assert!(rat != bare && rat == orc);
    assert!(edge('r', 12, Kodex::complete()) != edge('o', 12, Kodex::complete()));
    assert!(edge('r', 11, Kodex::complete()) == bare, "out of sight");
    assert!(edge('r', 17, Kodex::complete()) == bare, "in view");
}

#[test]
fn a_far_corpse_is_pointed_to_with_its_gold_and_its_gear() {
    let edge = |items: &[Item]| {
        Film::knowing_all(with_corpse(Point::new(33, 2), items), DESKTOP).pixels_in(TOP_EDGE)
    };
    let rapier = Item::Piece(Piece::plain(Gear::Rapier));
    let edges = [&[][..], &[Item::Gold(200)], &[Item::Gold(201)], &[Item::Gold(200), rapier]].map(edge);
    assert!((0..4).all(|one| (0..one).all(|other| edges[one] != edges[other])));
    assert!(edges[0] == Film::knowing_all(hall(HERO, &[]), DESKTOP).pixels_in(TOP_EDGE));
}

#[test]
fn on_a_phones_whole_floor_map_hero_and_corpse_are_marked_far_beyond_their_tiles() {
    let corpse = Point::new(50, 10);
    let mapped = with_corpse(corpse, &[Item::Gold(5)]).with_place(|place| place.explored = !&Tiles::EMPTY);
    let mut film = Film::knowing_all(mapped, PHONE);
    film.view = View::WHOLE_FLOOR;
    film.after(0);
    for (at, colour) in [(HERO, palette::WHITE), (corpse, palette::EMBER)] {
        let Area { x, y, width, .. } = film.area_of(at);
        let near = |pixel: &&Rgb| pixel.0.abs_diff(colour.0) < 30 && pixel.2.abs_diff(colour.2) < 30;
        let bright = film.pixels_in(Area::new(x - 40, y - 60, 92, 112)).iter().filter(near).count();
        assert!(bright as i32 > 2 * width * width, "{bright} at {at:?}");
    }
}

#[test]
fn the_whole_floor_map_closes_in_on_what_is_known_and_shows_all_of_it() {
    let tile = |world| {
        let mut film = Film::knowing_all(world, PHONE);
        film.view = View::WHOLE_FLOOR;
        film.after(0);
        for at in film.play.senses().explored().points() {
            let Area { x, y, width, height } = film.area_of(at);
            assert!(x >= 0 && y >= 0 && x + width <= PHONE.width as i32 && y + height <= PHONE.height as i32);
        }
        film.area_of(HERO).width
    };
    let mapped = hall(HERO, &[]).with_place(|place| place.explored = !&Tiles::EMPTY);
    assert!(tile(hall(HERO, &[])) >= 2 * tile(mapped));
}

#[test]
fn the_warden_is_two_tiles_tall_once_its_rule_is_known() {
    let above = |glyph, rungs| {
        Film::of(knowing(&facing(glyph, Plan::Free), MonsterKind::Warden, rungs), SMALL).pixels_of(4, 1)
    };
    assert!(above('W', &[]) == above('.', &[]));
    assert!(above('W', &[Rung::Rule]) != above('.', &[]));
}
