//! What Wild's monsters leave: a low mound, and the thing that each was known by.

use super::muted;
use super::remains::{dead_eye, pool};
use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use crate::content::MonsterKind::{self, *};
use stairwell_scene::Rgb;

const CLOTHES: &str = "10,88 18~70 36,72 50~62 66,72 72,88 56,86 44,92 30,87";

pub fn body(painter: &mut Painter, kind: MonsterKind, hide: Rgb) {
    let (gore, mound) = match kind {
        Tusker => {
            (BLOOD, "10~62 56~58 70,68 92,76 91,88 12~92|24,68 20,54 28,53 33,66|44,66 45,52 53,53 53,66")
        }
        Angler => (WATER, "4,66 20,76 44~58 80~62 92,80 60~94 20,83 5,92 10,79"),
        Puffball => (VENOM, "18,88 14,68 28,76 34,62 46,76 58,63 66,76 84,66 80,88 50~94"),
        Rattler => (STONE, "16,88 36~76 60~78 84,88"),
        Cellarer => (BLOOD, "12,64 40~54 68,64 68,86 40~96 12,86"),
        DrownedMother => (WATER, CLOTHES),
        _ => (BLOOD, CLOTHES),
    };
    pool(painter, gore);
    painter.solid(hide, mound);
    // A part that is long, and one that is broad.
    let ((long, line), (broad, shape)) = match kind {
        Tusker => ((BONE, "80,84 88~80 87,66"), (FLESH, "89,76 96,77 95,88 89,88")),
        Angler => ((BONE, "66,66 80~54 90,64|70,84 72,79|78,83 80,78"), (SPARK, "86~62 96~62 96~72 86~72")),
        Cutpurse => ((STEEL, "14,93 30,91"), (GOLD, "66,88 72~72 84,76 93,71 92,81 88~92")),
        Puffball => ((LINEN, "22,88 10,92|76,88 90,91"), (MOSS, "32,82 50~76 68,82 50~88")),
        Rattler => ((BONE, "14,80 40,90|30,74 52,82|44,92 62,88"), (BONE, "62~66 86~66 86,86 74,80 66,86")),
        Sexton => ((WOOD, "8,92 72,80"), (STEEL, "70,72 88,69 97,77 91,87 73,89")),
        Stoker => ((WOOD, "12,76 70,85"), (INK, "68,78 78,70 90,73 95,90 68,92")),
        Turnkey => {
            ((GOLD, "30,82 18~74 14~92 30,84 48,90 50,85"), (STEEL, "58,88 66,83 68~68 88~68 90,83 97,88"))
        }
        Cellarer => ((IRON, "24,62 24,89|56,62 56,89|70,92 84,80"), (WOOD, "72,70 86,60 98,80 85,89")),
        DrownedMother => ((FLESH, "66,86 62,70|76,86 77,66|86,86 92,71"), (GOLD, "62,83 90,83 88,91 64,91")),
        _ => ((GOLD, "6,92 40,82 50~72 38~66 35,74"), (WHITE, "60,72 82~58 97,66 90~86 68,91")),
    };
    painter.limb(muted(long), 3.6, line);
    painter.solid(muted(broad), shape);
    if matches!(kind, Tusker | Angler) {
        dead_eye(painter, (68.0, 74.0));
    }
}
