//! What a few seeds hold. Saves rely on it: a change here needs a new revision.

use super::*;
use crate::rules::generate::VERSIONS;
use std::fmt::Write;

/// In the order of [`Terrain::VARIANTS`].
const TERRAIN: &[u8] = b"#.+$<>\"-~:|08v6m_";

#[test]
fn seeds_hold_what_they_always_have() {
    insta::assert_snapshot!("catalogue", catalogue(Ruleset::Classic, 2, &FLOORS_LISTED));
    insta::assert_snapshot!("wild_catalogue", catalogue(Ruleset::Wild, 2, &FLOORS_LISTED));
    insta::assert_snapshot!(
        "elite_catalogue",
        catalogue(Ruleset::Wild, 3, &[(1, &[3, 9, 15]), (2, &[6, 12])])
    );
}

/// By seed.
const FLOORS_LISTED: [(u64, &[u8]); 3] =
    [(1, &[1, 2, 5, 8, 11, 14, 18]), (2, &[1, 4, 7, 12, 16]), (u64::MAX, &[6, 9, 17])];

fn catalogue(ruleset: Ruleset, revision: u8, floors: &[(u64, &[u8])]) -> String {
    let mut catalogue = format!("generator {}\n", VERSIONS[ruleset as usize]);
    for &(seed, numbers) in floors {
        for &number in numbers {
            write!(catalogue, "\n{}", Cut::under(revision, seed, number, ruleset, Class::Ranger).listing())
                .unwrap();
        }
    }
    catalogue
}

impl Cut {
    /// The map, where `*` is any item and `[` a chest, and then all that is on it.
    pub(super) fn listing(&self) -> String {
        let Self { seed, floor, plan, .. } = self;
        let special = plan.special.map(|special| format!(", {special:?}")).unwrap_or_default();
        let mut lines = vec![format!("seed {seed}, floor {}{special}", floor.number)];
        let row = |y| (0..Map::BOUNDS.width).map(|x| self.glyph(Point::new(x, y))).collect::<String>();
        lines.extend((0..Map::BOUNDS.height).map(|y| row(y).trim_end().to_owned()));
        let mut list = |Point { x, y }, what: String| lines.push(format!("{x:2},{y:2}  {what}"));
        for it in &floor.monsters {
            let tempers = [(it.hunter, ", hunts"), (it.asleep, ", sleeps"), (it.roams, ", roams")];
            let temper: String = tempers.into_iter().filter_map(|(has, word)| has.then_some(word)).collect();
            list(it.at, format!("{:?} of pack {}{temper}", it.species, it.pack));
        }
        floor.items.iter().for_each(|loot| list(loot.at, format!("{:?}", loot.item)));
        floor.traps.iter().for_each(|set| list(set.at, format!("{:?} trap", set.trap)));
        lines.join("\n") + "\n"
    }

    fn glyph(&self, at: Point) -> char {
        let floor = &self.floor;
        let is_rock = Rect::around(at, 1).points().all(|near| floor.map.terrain(near) == Terrain::Wall);
        let layers = [
            floor.monster_at(at).map(|id| floor.monsters[id].species.glyph() as u8),
            floor.has_closed_chest(at).then_some(b'['),
            floor.item_at(at).map(|_| b'*'),
            floor.trap_at(at).map(|_| b'^'),
            is_rock.then_some(b' '),
        ];
        layers.into_iter().flatten().next().unwrap_or(TERRAIN[floor.map.terrain(at) as usize]).into()
    }
}
