//! Nothing unknown shows: not in pixels, cells, names, the log, cards, cues or what the guide is told.

use super::never_power::{press_any, wizard};
use super::*;
use crate::content::{Consumable, Kind, Potion, Scroll, Trap};
use crate::kodex::{Entry, Rung};
use crate::rules::situation::situation;
use crate::rules::{Holder, Item, Monster};
use crate::senses::Thing;
use crate::words;
use stairwell_grid::Dice;
use stairwell_scene::{KnownFloor, Point, Scene, Surface, Viewport};
use std::collections::HashSet;

/// A Scene and its Outcome, two frames, and what the guide is told.
type Shown = (Scene, Outcome, [Surface; 2], Option<KnownFloor>, Vec<String>);

/// All that the app is given, over these keys.
fn shown(world: World, keys: &str) -> Vec<Shown> {
    let mut screens = blind(world);
    let frame = |(key, second): (&str, u64)| {
        let outcome = screens.keys(key);
        let pixels = [0, 120].map(|later: u64| {
            let mut surface = Surface::default();
            screens.paint(
                &mut surface,
                Viewport { width: 360, height: 240, scale: 1.0 },
                second * 1000 + later,
            );
            surface
        });
        let looks = stairwell_grid::Rect::new(0, 0, 8, 4).points().map(|at| screens.look(at)).collect();
        (screens.scene(), outcome, pixels, screens.known(), looks)
    };
    keys.split(' ').zip(0..).map(frame).collect()
}

fn beside(kind: Kind) -> World {
    let stunned = |monster: &mut Monster| {
        *monster = Monster { masked: false, ..Monster::new(kind, monster.at) };
        monster.timers[crate::content::Affliction::Stunned as usize] = 9;
    };
    situation(&["", "#@...r#"]).with_monsters(stunned)
}

#[test]
fn every_unknown_monster_looks_and_reads_the_same() {
    let rat = shown(beside(Kind::AngryRat), "Space d k l");
    for kind in Kind::ALL {
        assert!(shown(beside(kind), "Space d k l") == rat, "{kind:?}");
    }
    assert!(rat[0].0.board.as_ref().unwrap().lines().any(|line| line.contains("@...?")));
}

#[test]
fn until_its_tell_a_mimic_is_a_chest_in_sight_in_memory_and_to_magic() {
    const DETECT: Consumable = Consumable::Scroll(Scroll::DetectTreasure);
    const BANISH: Consumable = Consumable::Scroll(Scroll::Banishment);
    const TELEPORT: Consumable = Consumable::Scroll(Scroll::Teleport);
    let keys = "Space 2 Escape 3 d d Escape s s 1";
    let mimics = situation(&["", "#@.m#m#", "#.#####", "#.#####"]).carrying(&[DETECT, BANISH, TELEPORT]);
    let chests =
        [3, 5].into_iter().fold(mimics.clone().with_level(|level| level.monsters.clear()), |world, x| {
            world.with_pile(x, 1, Holder::Chest, &[Item::Gold(5)])
        });
    assert!(shown(mimics, keys) == shown(chests, keys));
}

#[test]
fn an_unsprung_trap_is_clean_floor_even_to_one_who_floats_over_it() {
    let floating = |map| situation(&["", map]).carrying(&[Consumable::Potion(Potion::Levitation)]);
    assert!(shown(floating("#@12.5#"), "1 d d d") == shown(floating("#@....#"), "1 d d d"));
}

#[test]
fn a_held_walk_stops_before_a_mimic_as_before_a_chest() {
    let mimic = situation(&["", "#@.m#"]);
    let chest = situation(&["", "#@..#"]).with_pile(3, 1, Holder::Chest, &[Item::Gold(5)]);
    for mut screens in [blind(mimic), blind(chest)] {
        (0..3)
            .for_each(|_| _ = screens.input(stairwell_scene::Input::Step(stairwell_grid::Dir::Right), true));
        assert_eq!((screens.senses().hero().at, screens.senses().turn()), (Point::new(2, 1), 1));
    }
}

fn all_text(scene: &Scene) -> String {
    let cards = scene.card.iter().chain(&scene.panels).map(text_of);
    let cells = scene
        .board
        .iter()
        .flat_map(|board| &board.cells)
        .map(|cell| cell.name.to_owned())
        .filter(|name| !name.is_empty());
    let slots = scene.slots.iter().map(|slot| slot.detail.to_string());
    let log = scene.log.iter().map(|line| line.text.to_string());
    cards
        .chain(cells.collect::<HashSet<_>>())
        .chain(slots)
        .chain(log)
        .collect::<Vec<_>>()
        .join("\n")
        .to_lowercase()
}

/// The names of all that is not known.
fn secrets(kodex: &Kodex) -> Vec<String> {
    let kinds = Kind::ALL
        .into_iter()
        .filter(|&kind| !kodex.knows(Entry::Monster(kind, Rung::Rule)))
        .map(|kind| words::kind(kind).to_owned());
    let traps = Trap::ALL
        .into_iter()
        .filter(|&trap| !kodex.knows(Entry::Trap(trap, Rung::Rule)))
        .map(|trap| words::trap(trap).to_owned());
    let identities = Consumable::all().filter(|&kind| !kodex.knows(Entry::Consumable(kind))).map(|kind| {
        words::thing(match kind {
            Consumable::Potion(potion) => Thing::Potion { look: 0, kind: Some(potion) },
            Consumable::Scroll(scroll) => Thing::Scroll { look: 0, kind: Some(scroll) },
        })
    });
    kinds.chain(traps).chain(identities).map(|name| name.to_lowercase()).collect()
}

#[test]
fn in_long_play_nothing_is_named_before_it_is_known() {
    for seed in 0..seeds(4) {
        let (mut screens, mut dice) = (wizard(seed, Kodex::new(seed)), Dice::stream(seed, "keys", 1));
        for press in 0..700 {
            press_any(&mut [&mut screens], &mut dice);
            let (scene, kodex) = (screens.scene(), screens.senses().kodex());
            // The name of a piece of gear is plain to see, and these two hold a monster's.
            let text = all_text(&scene).replace("wraithsilk", "").replace("stone golem's chest", "");
            let names = |secret: &&String| {
                text.match_indices(secret.as_str()).any(|(at, _)| !text[..at].ends_with(char::is_alphabetic))
            };
            let leak = secrets(kodex).iter().find(names).cloned();
            assert_eq!(leak, None, "seed {seed}, press {press}:\n{text}");
            let known = Kind::ALL.into_iter().filter(|&kind| kodex.knows(Entry::Monster(kind, Rung::Rule)));
            let letters: Vec<char> = known
                .map(|kind| crate::art::Sprite::Beast(crate::art::Beast::Monster(kind)).glyph().0)
                .collect();
            let mut glyphs = scene.board.iter().flat_map(|board| &board.cells).map(|cell| cell.glyph);
            assert!(
                glyphs.all(|glyph| !glyph.is_alphabetic() || letters.contains(&glyph)),
                "seed {seed}, press {press}"
            );
        }
    }
}
