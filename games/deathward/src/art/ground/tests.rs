use super::cache::{PIXELS_KEPT, SETS_KEPT};
use super::*;
use crate::art::canvas::Stamps;
use crate::art::frame::{Frame, middle};
use crate::art::{Renderer, View, board};
use crate::content::FLOORS;
use crate::content::Ruleset;
use crate::kodex::Kodex;
use crate::perception::Play;
use crate::rules::Tiles;
use stairwell_deathward_rules::situation::situation;
use stairwell_deathward_rules::{Action, Cheat, Dungeon, Holder, Item, World};
use stairwell_scene::{Area, Surface, Viewport};
use strum::VariantArray;

const TILE: i32 = 8;

fn on_floor(dungeon: Dungeon, floor: u8) -> World {
    let mut world = World::begin(dungeon, None);
    (1..floor).for_each(|_| _ = world.play(Action::Cheat(Cheat::Descend)));
    world
}

/// The first floor of each region, all of it seen in this life.
fn regions() -> impl Iterator<Item = World> {
    Region::VARIANTS
        .iter()
        .map(|region| seen(on_floor(Dungeon::new(5, Ruleset::Classic), *region.floors().start())))
}

/// Its traps stay hidden.
fn seen(mut world: World) -> World {
    world.play(Action::Cheat(Cheat::Reveal));
    world.with_place(|place| place.marked = 0)
}

fn next_life(world: &World) -> World {
    on_floor(world.dungeon().clone(), world.floor())
}

fn blind(world: &World) -> Play {
    Play::from_world(world.clone(), Kodex::new(0))
}

fn paint_with(cache: &mut TileCache, world: &World, frame: Frame) -> Surface {
    let (play, mut surface) = (blind(world), Surface::new(frame.width as u32, frame.height as u32));
    let lighting = Lighting::by_torch(play.senses(), middle(world.hero().at));
    cache.paint(
        &mut Canvas { to: &mut surface, frame, stamps: &mut Stamps::default() },
        play.senses(),
        lighting,
    );
    surface
}

fn ground(world: &World) -> Surface {
    paint_with(&mut TileCache::default(), world, Frame::whole(Tiles::BOUNDS, TILE))
}

fn stones(world: &World) -> Vec<Stone> {
    let play = blind(world);
    let scenery = Scenery::of(play.senses());
    play.senses().explored().points().map(|at| scenery.stone(at, Medium::Solid)).collect()
}

/// Of the middle pixels of these tiles.
fn mean_colour(ground: &Surface, tiles: &Tiles) -> [u32; 3] {
    let middle = |along: i16| (i32::from(along) * TILE + TILE / 2) as u32;
    let colours = tiles.points().map(|at| ground.pixel(middle(at.x), middle(at.y)));
    let add =
        |[r, g, b]: [u32; 3], Rgb(red, green, blue)| [r + red as u32, g + green as u32, b + blue as u32];
    colours.fold([0; 3], add).map(|sum| sum / tiles.len())
}

fn gap(a: [u32; 3], b: [u32; 3]) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| a.abs_diff(b)).sum()
}

/// The open tiles in sight, and those out of it.
fn in_and_out_of_sight(world: &World) -> [Tiles; 2] {
    let open = &world.place().terrain.open;
    [true, false].map(|is_seen| open.points().filter(|&at| world.sees(at) == is_seen).collect())
}

#[test]
fn the_regions_share_out_the_floors_five_each() {
    assert!(Region::VARIANTS.iter().flat_map(|region| region.floors()).eq(1..=FLOORS));
    assert!((1..=FLOORS).all(|floor| Region::of(floor).floors().contains(&floor)));
    assert_eq!([0, u8::MAX].map(Region::of), [Region::Undercroft, Region::Gaol]);
}

#[test]
fn each_region_has_a_hue_of_its_own_lit_or_remembered_in_pixels_and_in_cells() {
    let hues = |world: World| {
        let (ground, play) = (ground(&world), blind(&world));
        let cells = board(&play.senses().surroundings(), View::WHOLE_FLOOR).cells;
        let ink = |light| cells.iter().find(|cell| cell.light == light && cell.glyph == '#').unwrap().ink;
        let inks = [Light::Lit, Light::Remembered].map(ink).map(|Rgb(r, g, b)| [r, g, b].map(u32::from));
        let means = in_and_out_of_sight(&world).map(|tiles| mean_colour(&ground, &tiles));
        [means, inks].concat().iter().map(|it| it.map(|own| 100 * own / it.iter().sum::<u32>())).collect()
    };
    let regions: Vec<Vec<[u32; 3]>> = regions().map(hues).collect();
    for (index, region) in regions.iter().enumerate() {
        for other in &regions[..index] {
            assert!(region.iter().zip(other).all(|(&a, &b)| gap(a, b) >= 10), "{region:?} and {other:?}");
        }
    }
}

#[test]
fn ground_is_lit_remembered_charted_or_unseen_and_looks_it() {
    for world in regions() {
        let ([near, far], again) = (in_and_out_of_sight(&world), next_life(&world));
        let first = on_floor(Dungeon::new(5, Ruleset::Classic), world.floor());
        let looks = [(&world, &near), (&world, &far), (&again, &far), (&first, &far)];
        let means = looks.map(|(world, tiles)| mean_colour(&ground(world), tiles));
        let levels = means.map(|mean| mean.iter().sum::<u32>());
        assert!(levels.is_sorted_by(|a, b| *a > b + 15), "{means:?} on floor {}", world.floor());

        let wall = far.spread().without(&world.place().terrain.open).points().find(|&at| !world.sees(at));
        let cell = |world| {
            *board(&blind(world).senses().surroundings(), View::WHOLE_FLOOR).get(wall.unwrap()).unwrap()
        };
        let (remembered, charted) = (cell(&world), cell(&again));
        assert_eq!((remembered.light, charted.light), (Light::Remembered, Light::Charted));
        assert_eq!((remembered.glyph, charted.glyph), ('#', '#'));
        let look = |world| crate::text::look(&blind(world).senses().surroundings(), wall.unwrap());
        assert_eq!([&world, &again].map(look), ["Wall", "Wall, not seen in this life"]);
        assert!(charted.ground == cell(&first).ground && charted.ground != remembered.ground);
    }
}

#[test]
fn scenery_outlives_a_death_and_changes_with_the_dungeons_seed_and_age() {
    for world in regions() {
        assert!(stones(&world) == stones(&next_life(&world)));
        let changes: [fn(&mut Dungeon); 2] = [|dungeon| dungeon.seed += 1, |dungeon| dungeon.age += 1];
        for change in changes {
            let mut same_stone = world.dungeon().clone();
            change(&mut same_stone);
            assert!(stones(&world) != stones(&on_floor(same_stone, world.floor())));
        }
    }
}

#[test]
fn the_ground_is_the_same_without_its_traps_monsters_and_chests() {
    for world in regions() {
        let emptied = world.clone().with_place(|place| place.terrain.traps.clear()).with_level(|level| {
            level.monsters.clear();
            level.piles.retain(|pile| pile.holder != Holder::Chest);
        });
        assert!(ground(&world) == ground(&emptied), "floor {}", world.floor());
    }
}

#[test]
fn the_ground_is_the_same_whatever_the_unexplored_stone_is() {
    for (seed, floor) in (0..).zip(1..=FLOORS).step_by(2) {
        let world = on_floor(Dungeon::new(seed, Ruleset::Classic), floor);
        let explored = world.place().explored.clone();
        let filled = world.clone().with_place(|place| {
            let terrain = &mut place.terrain;
            terrain.open = terrain.open.clone() & &explored;
            for room in &mut terrain.rooms {
                let known = room.points().filter(|&at| explored.contains(at));
                let least = |a: Point, b: Point| Point::new(a.x.min(b.x), a.y.min(b.y));
                let most = |a: Point, b: Point| Point::new(a.x.max(b.x), a.y.max(b.y));
                let bounds = known.clone().reduce(least).zip(known.reduce(most));
                *room = bounds.map_or(Rect::new(0, 0, 0, 0), |(first, last)| Rect::spanning(first, last));
            }
        });
        let hollowed = world.clone().with_place(|place| place.terrain.open |= &!&explored);
        let ground_as_it_is = ground(&world);
        assert!(ground(&filled) == ground_as_it_is && ground(&hollowed) == ground_as_it_is, "floor {floor}");
    }
}

#[test]
fn no_flooring_is_a_lone_square_like_a_traps_plate() {
    for (seed, floor) in (0..).zip(1..=FLOORS) {
        let play = blind(&seen(on_floor(Dungeon::new(seed, Ruleset::Classic), floor)));
        let (scenery, open) = (Scenery::of(play.senses()), play.senses().walkable());
        let is_laid = |&at: &Point| matches!(scenery.stone(at, Medium::Solid).base, Layer::Flooring(..));
        let laid: Tiles = open.points().filter(is_laid).collect();
        assert!(!laid.is_empty() || play.senses().region() == Region::Caves, "floor {floor}");
        assert!(laid.points().all(|at| laid.region_of(at).len() >= 4), "floor {floor}");
    }
}

#[test]
fn a_mimic_in_a_hoard_is_a_chest_and_only_much_gold_is_a_heap() {
    let picture = |row, gold, chests: &[i16]| {
        let world = situation(&["", row]).with_pile(3, 1, Holder::Ground, &[Item::Gold(gold)]);
        let chest = |world: World, &x| world.with_pile(x, 1, Holder::Chest, &[Item::Gold(500)]);
        let (play, mut surface) = (blind(&chests.iter().fold(world, chest)), Surface::default());
        let viewport = Viewport::new(360, 240, 1.0);
        Renderer::default().paint(play.senses(), View::default(), &mut surface, viewport, 0);
        surface
    };
    assert!(picture("#@..m#", 99, &[]) == picture("#@...#", 99, &[4]));
    let [few, more, heap] = [1, 2, 99].map(|gold| picture("#@...#", gold, &[]));
    assert!(few == more && more != heap);
}

#[test]
fn a_frame_may_reach_beyond_the_floor() {
    let world = regions().next().unwrap();
    let surface = paint_with(&mut TileCache::default(), &world, Frame::whole(Tiles::BOUNDS.grown(9), 3));
    assert!(surface.rgba().chunks(4).all(|pixel| pixel[3] == u8::MAX));
}

#[test]
fn the_cache_is_bounded_and_changes_nothing_that_is_shown() {
    let mut cache = TileCache::default();
    for (world, tile) in regions().flat_map(|world| [(world.clone(), 5), (world, 6)]) {
        let frame = Frame::whole(Rect::around(world.hero().at, 6), tile);
        while cache.set(Region::of(world.floor()), tile as u32).draw_ahead() {}
        assert!(
            paint_with(&mut cache, &world, frame) == paint_with(&mut TileCache::default(), &world, frame)
        );
        assert!(cache.sets().len() <= SETS_KEPT);
    }

    let (mut set, mut surface) = (TileSet::new(Region::Gaol, 512), Surface::new(1, 1));
    let paving = |x| Layer::Paving(Phase::of(Point::new(x, 0)));
    for Point { x, y } in Rect::new(0, 0, 4, 4).points() {
        let stone = Stone { overlays: [Some(paving(y)), None, None], ..Stone::plain(paving(x)) };
        set.lay(&mut surface, Area::default(), stone, [WHITE; 4]);
        set.trim(surface.area());
        assert!(set.pixels() <= PIXELS_KEPT);
    }
}
