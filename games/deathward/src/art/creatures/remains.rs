//! The dead. Bodies lie low and dull, so that none is mistaken for a threat.

use super::muted;
use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use crate::content::MonsterKind;
use stairwell_scene::Rgb;

pub fn body(painter: &mut Painter, kind: MonsterKind, hide: Rgb) {
    let (bone, wood, iron) = (muted(BONE), muted(WOOD), muted(STEEL));
    match kind {
        MonsterKind::AngryRat | MonsterKind::PlagueRat => {
            pool(painter, if kind == MonsterKind::AngryRat { BLOOD } else { VENOM });
            painter.limb(muted(FLESH), 3.5, "26,80 8~84 8,68|36,70 33,57 28,55|54,70 57,57 62,55");
            painter.ball(muted(FLESH), (64.0, 86.0), 5.5);
            painter.solid(hide, "20~66 48~62 64,69 74~68 91,80 70~87 20~90");
            dead_eye(painter, (73.0, 77.0));
        }
        MonsterKind::Kobold => {
            pool(painter, BLOOD);
            painter.solid(hide, "30,78 14~82 5,68 4~90 32,88");
            painter.limb(hide, 5.0, "34,76 28,65 21,66|48,74 46,63 40,60");
            painter.solid(hide, "24~70 62~68 62~90 24~90");
            painter.solid(muted(HIDE), "29,72 38,71 38,88 29,87");
            painter.solid(bone, "63,72 54~66 54,55 62~64 70,67|70,68 65~61 67,53 71~62 77,68");
            painter.solid(hide, "56~66 76~64 79,74 96~76 94~88 70~91 56~88");
            painter.trace(INK, 1.8, "76,84 92,83");
            dead_eye(painter, (69.0, 77.0));
            painter.limb(wood, 2.6, "20,94 52,90");
            painter.solid(iron, "7,95 20,90 22,97");
        }
        MonsterKind::Spitter => {
            pool(painter, VENOM);
            painter.limb(hide, 6.0, "28,76 18,64 10,68|62,72 68,58 76,60");
            painter.solid(hide, "14~88 28~62 60~66 86~70 84~90");
            painter.solid(muted(SPARK), "32~66 60~66 58~80 32~80");
            dead_eye(painter, (72.0, 79.0));
        }
        MonsterKind::Brute => {
            pool(painter, BLOOD);
            painter.solid(hide, "5,88 4~64 14~64 15,76 30,73 30,88");
            painter.solid(hide, "22,88 24~52 64~50 74,88");
            painter.solid(muted(HIDE), "21,72 30,63 35,74 32,80 36,88 21,88");
            painter.solid(hide, "66~60 94~60 96~90 66~90");
            painter.flat(INK, "73,80 89,80 88,85 74,85");
            painter.flat(bone, "73,85 74,76 78,85|84,85 88,76 89,85");
            [76.0, 86.0].into_iter().for_each(|x| dead_eye(painter, (x, 71.0)));
            painter.limb(hide, 9.0, "60,71 56,85 45,89");
        }
        MonsterKind::Orc => {
            pool(painter, BLOOD);
            painter.solid(muted(HIDE), "5,88 5,70 13,70 14,78 30,76 30,88");
            painter.solid(muted(LEATHER), "24,88 24~68 64~64 66,88");
            painter.solid(hide, "67,71 57,58 73,65|85,65 97,58 91,73");
            painter.solid(hide, "64~61 93~61 94~91 63~91");
            painter.flat(INK, "70,81 88,81 86,86 72,86");
            painter.flat(bone, "70,86 69,77 75,85|83,85 89,77 88,86");
            [74.0, 84.0].into_iter().for_each(|x| dead_eye(painter, (x, 72.0)));
            painter.ball(iron, (42.0, 78.0), 13.0);
            painter.dot(wood, (42.0, 78.0), 9.0);
            painter.ball(iron, (42.0, 78.0), 3.0);
        }
        MonsterKind::Wraith => {
            painter.solid(hide, "8,88 24,78 36~68 50,71 58~54 78~58 82,78 94,88 70,86 60,92 44,86 28,92");
            painter.flat(INK, "58~66 74~64 76~82 56~82");
            painter.trace(dark(hide), 2.2, "48,76 38~78 30,86|52,82 46,85");
            painter.limb(bone, 2.0, "24,83 14,77 9,79|24,84 12,84 8,87");
        }
        MonsterKind::Mimic => {
            pool(painter, BLOOD);
            painter.solid(hide, "12,72 26,68 32,75 44,70 48,89 15,89|54,86 60,60 88,70 84,90");
            painter.flat(bone, "60,62 50,64 58,69 48,73 56,77 47,82 54,85");
            painter.limb(muted(FLESH), 6.0, "42,84 34~93 22,91");
        }
        MonsterKind::Flicker => {
            pool(painter, ARCANE);
            painter
                .solid(hide, "12,86 26,70 34,87|38,82 48,72 54,88|58,60 69,70 77,70 88,60 86,80 74,90 61,80");
            painter.solid(iron, "26,62 42~66 54,58 44~72 26,67");
            dead_eye(painter, (73.0, 78.0));
        }
        MonsterKind::Beholder => {
            pool(painter, ARCANE);
            painter.limb(hide, 4.0, "30,76 16~68 11,83|70,76 84~66 89,82");
            painter.mirrored(|painter| painter.ball(bone, (11.0, 84.0), 4.5));
            painter.solid(hide, "20~90 28~56 72~56 80~90");
            painter.trace(INK, 3.0, "35,72 50~82 65,72|42,77 40,82|50,78 50,83|58,77 60,82");
        }
        MonsterKind::Golem => {
            painter.solid(hide, "30,66 42,54 62,57 66,80 34,82");
            painter.solid(
                hide,
                "8,80 18,69 34,73 36,90 12,91|62,74 80,68 92,80 86,91 62,90|42,84 55,82 57,93 41,93",
            );
            painter.trace(INK, 3.5, "41,66 45,66|53,67 57,67");
        }
        MonsterKind::Poltergeist => {
            painter.faint(0.8).flat(hide, "4~82 26~72 44~64 66~74 96~76 86~92 56~90 26~96");
            painter.flat(INK, "36,76 46,79 38,83|62,76 52,79 60,83");
            painter.faint(0.6).trace(hide, 3.0, "30,68 24~61 32~57 28,50|68,68 74~62 68,55");
        }
        MonsterKind::Warden | MonsterKind::WildWarden => {
            painter.solid(hide, "4,88 22~68 60~66 96,86 76,87 66,93 40,88 22,93");
            painter.mirrored(|painter| painter.solid(bone, "39,70 23~70 20~52 30,44 28~56 32~61 40,61"));
            painter.solid(muted(IRON), "38,60 62,60 63,78 50,91 37,78");
            painter.solid(muted(GOLD), "37,63 36,51 43,56 50,45 57,56 64,51 63,63 50,67");
            painter.mirrored(|painter| {
                painter.flat(INK, "39,67 49,71 48,76 40,74");
                painter.trace(INK, 2.0, "47,79 47,85");
            });
        }
        _ => super::wild_remains::body(painter, kind, hide),
    }
}

/// What is left of a monster that the player cannot name.
pub fn heap(painter: &mut Painter) {
    pool(painter, BLOOD);
    painter.solid(muted(RUST), "14,88 22~72 34,72 46~60 62~72 78~72 86,88");
    painter.limb(LINEN, 4.0, "28,82 22~68 33,59|39,82 33~66 45,56|50,82 45~68 55,61");
    painter.limb(LINEN, 5.0, "60,86 80,75|58,83 61,89|79,72 82,78");
}

pub fn emblem(painter: &mut Painter) {
    painter.around(8, |painter| painter.solid(GOLD, "50,2 58,15 42,15"));
    painter.ball(GOLD, (50.0, 50.0), 39.0);
    painter.dot(INK, (50.0, 50.0), 34.5);
    painter.halo(BLOOD, (50.0, 50.0), 38.0);
    painter.around(16, |painter| painter.trace(GOLD, 1.6, "50,18 50,21"));
    skull(&mut painter.at((50.0, 51.0), 0.74), Some(ICE));
}

pub fn skull(painter: &mut Painter, gaze: Option<Rgb>) {
    painter.solid(BONE, "16~10 84~10 82,52 84~68 69,71 67,88 33,88 31,71 16~68 18,52");
    painter.mirrored(|painter| {
        painter.flat(INK, "24,40 46,46 44~60 24~60|50,58 50,71 43,70");
        painter.trace(INK, 2.6, "41,78 41,88|50,78 50,88");
        if let Some(gaze) = gaze {
            painter.eye(gaze, (35.0, 50.0), 4.2);
        }
    });
    painter.trace(dark(BONE), 2.2, "57,12 53,22 59,28 56,34");
}

pub fn pool(painter: &mut Painter, gore: Rgb) {
    painter.faint(0.45).flat(dark(gore), "2~84 30~74 70~76 98~80 88~96 56~94 22~98");
}

pub fn dead_eye(painter: &mut Painter, centre: (f32, f32)) {
    painter.at(centre, 1.0).trace(INK, 2.2, "47,47 53,53|53,47 47,53");
}
