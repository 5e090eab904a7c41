use super::*;
use crate::content::legend::Mark;
use crate::content::wild::{ROOMS, trap_count};
use crate::{World, generate};

#[test]
fn the_stairs_and_every_other_tile_can_be_reached_past_the_vendor() {
    assert_on_all(|floor| {
        let (terrain, mut open) = (floor.terrain(), floor.terrain().open.clone());
        floor.level.vendor.iter().for_each(|vendor| open.remove(vendor.at));
        let has_stairs = terrain.stairs.is_some_and(|at| open.contains(at) && at != terrain.entrance);
        open.region_of(terrain.entrance) == open && has_stairs == (floor.number < FLOORS)
    });
}

#[test]
fn a_wall_stands_round_the_map_rooms_lie_apart_and_the_stairs_are_on_bare_floor() {
    assert_on_all(|floor| {
        let (terrain, rooms) = (floor.terrain(), &floor.terrain().rooms);
        let mut border = !&Tiles::EMPTY;
        Tiles::BOUNDS.grown(-1).points().for_each(|at| border.remove(at));
        !border.overlaps(&(terrain.transparent() | &terrain.open))
            && rooms
                .iter()
                .all(|room| rooms.iter().filter(|other| other.overlaps(room.grown(1))).count() == 1)
            && terrain.stairs.into_iter().chain([terrain.entrance]).all(|at| terrain.kind_at(at).is_none())
    });
}

#[test]
fn a_floor_without_a_boss_has_most_of_its_rooms_its_traps_and_one_of_its_regions_set_pieces_whole() {
    assert_on_all(|floor| {
        let Some((set_piece, placement)) = floor.set_piece() else { return floor.boss().is_some() };
        let (terrain, marks) = (floor.terrain(), placement.marks(set_piece.map()).collect::<Vec<_>>());
        let drawn_traps = marks.iter().filter(|(_, mark)| matches!(mark, Mark::Trap(_))).count();
        let traps = trap_count(floor.number);
        let is_as_drawn = |&(at, mark): &(_, Mark)| match mark {
            Mark::Wall => !terrain.open.contains(at) && terrain.kind_at(at).is_none(),
            Mark::Terrain(kind) => terrain.is(kind, at),
            _ => terrain.open.contains(at),
        };
        floor.boss().is_none()
            && Region::of(floor.number).set_pieces().contains(&set_piece)
            && marks.iter().all(is_as_drawn)
            && (ROOMS * 2 / 3..=ROOMS).contains(&terrain.rooms.len())
            && (traps.0..=traps.1).contains(&((terrain.traps.len() - drawn_traps) as u16))
    });
}

#[test]
fn every_set_piece_occurs_and_none_twice_in_a_dungeon() {
    let set_pieces = |floors: &[Floor]| -> Vec<SetPiece> {
        floors.iter().filter_map(Floor::set_piece).map(|(set_piece, _)| set_piece).collect()
    };
    assert_eq!(HashSet::<_>::from_iter(set_pieces(&SAMPLE)), SetPiece::iter().collect());
    for dealt in SAMPLE.chunks(FLOORS.into()).map(set_pieces) {
        assert_eq!(HashSet::<_>::from_iter(&dealt).len(), dealt.len());
    }
}

#[test]
fn the_stone_is_the_same_in_every_life_until_a_winner_starts_over() {
    for floor in SAMPLE.iter().take(100) {
        let later = Dungeon { runs: 7, made: u64::MAX, ..Dungeon::new(floor.seed, Ruleset::Wild) };
        assert_eq!(generate::terrain(&later, floor.number), *floor.terrain());
        assert!(
            floor.boss().is_some()
                || generate::terrain(&later.regenerated(), floor.number) != *floor.terrain()
        );
    }
}

#[test]
fn each_region_has_its_own_terrain_outside_its_set_pieces() {
    use TerrainKind::*;
    let expected: [&[_]; 4] = [&[Door], &[Water], &[Chasm], &[Door, Brazier]];
    for (region, expected) in Region::iter().zip(expected) {
        let floors =
            SAMPLE.iter().filter(|floor| Region::of(floor.number) == region && floor.boss().is_none());
        for kind in [Door, Water, Chasm, Brazier] {
            let having = floors.clone().filter(|floor| {
                let (_, Placement { area, .. }) = floor.set_piece().unwrap();
                floor.terrain().layer(kind).unwrap().points().any(|at| !area.contains(at))
            });
            let percent = having.count() * 100 / floors.clone().count();
            assert!(
                if expected.contains(&kind) { percent >= 90 } else { percent == 0 },
                "{region:?}, {kind:?}"
            );
        }
    }
}

#[test]
fn an_arena_has_one_door_to_its_antechamber_and_no_traps() {
    assert_on_all(|floor| {
        let terrain = floor.terrain();
        let Some(arena) = terrain.arena() else { return floor.boss().is_none() };
        let ways_in: Vec<_> = arena
            .area
            .grown(1)
            .points()
            .filter(|&at| terrain.open.contains(at) && !arena.area.contains(at))
            .collect();
        matches!(ways_in[..], [door] if terrain.is(TerrainKind::Door, door))
            && !arena.area.contains(terrain.entrance)
            && terrain.stairs.is_none_or(|at| arena.area.contains(at))
            && terrain.traps.is_empty()
    });
}

#[test]
fn a_whole_dungeon_is_sound_in_its_first_life_and_the_next() {
    for seed in 0..crate::situation::seeds(100).div_ceil(10) {
        let mut dungeon = Dungeon::new(seed, Ruleset::Wild);
        for _ in 0..2 {
            let mut world = World::begin(dungeon, None);
            (1..FLOORS).for_each(|_| world.go_down());
            assert_eq!(world.check(), Ok(()), "seed {seed}");
            dungeon = world.dungeon;
        }
    }
}
