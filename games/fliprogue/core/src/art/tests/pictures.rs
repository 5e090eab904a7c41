use super::{assert_all_differ, drawn, ink};
use crate::art::{Frame, Icon, Portrait, portrait, title_scene};
use crate::content::{Class, Hazard, Missile, Species, Terrain, Wand};
use crate::rules::{Identity, Thing};
use stairwell_grid::Rect;
use strum::IntoEnumIterator;

const THINGS: [Thing; 14] = [
    Thing::Potion(Identity::Unknown(0)),
    Thing::Scroll(Identity::Unknown([0, 1])),
    Thing::Charm { identity: Identity::Unknown(0), cursed: false },
    Thing::Wand { wand: Wand::Fire, charges: 1 },
    Thing::Missiles { missile: Missile::Stone, count: 1 },
    Thing::Missiles { missile: Missile::Dart, count: 1 },
    Thing::Ration,
    Thing::Gold(1),
    Thing::Arrows(1),
    Thing::Gear,
    Thing::Key,
    Thing::Orb,
    Thing::Chest,
    Thing::OpenChest,
];

fn icons() -> impl Iterator<Item = Icon> {
    let terrain = Terrain::iter().filter(|&it| it != Terrain::HiddenDoor).map(Icon::Terrain);
    let figures = Species::iter().map(Icon::Monster).chain([Icon::Hero, Icon::Trap]);
    figures.chain(THINGS.map(Icon::Thing)).chain(terrain).chain(Hazard::iter().map(Icon::Hazard))
}

fn portraits() -> impl Iterator<Item = Portrait> {
    let monsters = Species::iter().map(Portrait::Monster);
    monsters.chain(Class::iter().map(Portrait::Hero)).chain([Portrait::Orb, Portrait::Grave])
}

fn shown(icon: Icon) -> Frame {
    drawn(|frame| frame.icon(0, 0, icon))
}

#[test]
fn no_two_sprites_are_alike() {
    assert_all_differ(&icons().map(shown).collect::<Vec<_>>());
}

#[test]
fn a_monster_differs_from_every_other_sprite_by_six_dots_or_more() {
    for monster in Species::iter().map(Icon::Monster) {
        for other in icons().filter(|&other| other != monster) {
            let (a, b) = (shown(monster), shown(other));
            let apart: u32 = a.bytes().iter().zip(b.bytes()).map(|(a, b)| (a ^ b).count_ones()).sum();
            assert!(apart >= 6, "{monster:?} and {other:?} differ by {apart}");
        }
    }
}

#[test]
fn a_hidden_door_looks_like_a_wall() {
    assert_eq!(shown(Icon::Terrain(Terrain::HiddenDoor)), shown(Icon::Terrain(Terrain::Wall)));
}

#[test]
fn no_two_portraits_are_alike() {
    assert_all_differ(&portraits().map(|it| drawn(|frame| portrait(frame, 0, 0, it))).collect::<Vec<_>>());
}

#[test]
fn the_title_leaves_room_for_its_menu_and_footer() {
    let (menu, footer) = (Rect::new(28, 14, 72, 42), Rect::new(0, 56, 128, 8));
    assert!(ink(&drawn(title_scene)).into_iter().all(|dot| !menu.contains(dot) && !footer.contains(dot)));
}

#[test]
fn sprite_sheet() {
    let place =
        |frame: &mut Frame, (icon, n): (Icon, i16)| frame.icon(n % 11 * 11 + 2, n / 11 * 11 + 2, icon);
    insta::assert_snapshot!(drawn(|frame| icons().zip(0..).for_each(|it| place(frame, it))).to_text());
}

#[test]
fn portrait_sheet() {
    let place = |frame: &mut Frame, (it, n): (Portrait, i16)| portrait(frame, n % 7 * 18, n / 7 * 20 + 2, it);
    insta::assert_snapshot!(drawn(|frame| portraits().zip(0..).for_each(|it| place(frame, it))).to_text());
}

#[test]
fn title() {
    insta::assert_snapshot!(drawn(title_scene).to_text());
}
