//! Weapons. Each is drawn upright, and then laid along the diagonal of its tile.

use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use stairwell_scene::Rgb;

#[derive(Clone, Copy)]
pub enum Head {
    Shiv,
    Dagger,
    Sword,
    Needle,
    Sabre,
    Tongue,
    Zigzag,
    Shard,
    Kris,
    Axe,
    DoubleAxe,
    Hammer,
    Maul,
    Mallet,
    Scythe,
    Flail,
}

pub fn draw(painter: &mut Painter, head: Head, metal: Rgb, trim: Rgb) {
    upright(&mut painter.turned(45.0), head, metal, trim);
}

pub fn upright(painter: &mut Painter, head: Head, metal: Rgb, trim: Rgb) {
    let blade = |painter: &mut Painter, outline, ridge| {
        painter.solid(metal, outline);
        painter.trace(light(light(metal)), 2.2, ridge);
        painter.limb(HIDE, 7.0, "50,76 50,96");
        painter.limb(trim, 6.0, "33,71 50~78 67,71");
        painter.ball(trim, (50.0, 99.0), 5.5);
    };
    match head {
        Head::Shiv => {
            let painter = &mut painter.at((50.0, 50.0), 1.15);
            painter.solid(metal.mix(STEEL, 25), "42,64 42,24 50,8 60,30 55,36 61,41 60,50 56,54 59,64");
            painter.trace(STEEL, 3.0, "46,26 46,42");
            painter.limb(LINEN, 10.0, "50,67 50,88");
            painter.trace(HIDE, 2.0, "45,72 55,69|45,79 55,76|45,86 55,83");
        }
        Head::Dagger => {
            blade(painter, "45,73 34~48 50,10 66~48 55,73", "50,66 50,40");
            painter.flat(BLOOD, "50,10 59,35 54,32 52,48 48,34 42,38 43,28");
        }
        Head::Sword => blade(painter, "42,73 41,10 50,-8 59,10 58,73", "50,66 50,8"),
        Head::Needle => {
            blade(painter, "46.5,73 47,10 50,-14 53,10 53.5,73", "50,66 50,8");
            painter.limb(trim, 3.0, "64,74 72~92 54,98");
            painter.solid(trim, "36,76 38~62 62~62 64,76");
        }
        Head::Sabre => {
            blade(painter, "44,73 48~40 45,26 37,28 42,16 36,-4 68~12 62~52 57,73", "52,62 58~26 48,10")
        }
        Head::Tongue => {
            let flames =
                "43,73 30~54 34,38 40,46 34~26 42,12 45,22 44~2 54,-10 54~10 64~20 59,34 68,28 70~54 57,73";
            blade(painter, flames, "50,66 50,30");
            painter.flat(SPARK, "46,68 42~46 51,16 58~46 54,68");
        }
        Head::Zigzag => blade(
            painter,
            "44,73 49,52 35,54 46,26 36,27 54,-10 54,16 66,14 56,40 68,38 56,73",
            "53,60 56,47",
        ),
        Head::Shard => blade(painter, "43,73 32,48 42,54 39,14 50,-9 61,16 58,42 68,34 57,73", "50,66 50,6"),
        Head::Kris => {
            blade(
                painter,
                "41,73 48~58 35~44 50~28 38~12 52,-8 50~12 65~28 51~44 64~58 58,73",
                "50,68 56~58 43~44 57~28 46,14",
            );
        }
        Head::Axe | Head::DoubleAxe => {
            let bit = |painter: &mut Painter| {
                painter.solid(metal, "55,20 34~22 24,8 8~32 24,58 34~40 55,40");
                painter.trace(light(light(metal)), 3.0, "23,16 15~32 23,50");
            };
            haft(painter);
            if let Head::DoubleAxe = head {
                painter.mirrored(bit)
            } else {
                bit(painter)
            }
            painter.solid(trim, "44,18 58,18 58,42 44,42");
        }
        Head::Hammer => {
            haft(painter);
            painter.solid(metal, "27,10 73,10 77,14 77,40 73,44 27,44 23,40 23,14");
            painter.trace(dark(metal), 2.6, "33,11 33,43|67,11 67,43");
        }
        Head::Maul => {
            haft(painter);
            painter.mirrored(|painter| {
                painter.solid(BONE, "30,16 15,20 28,27|28,31 15,38 30,42|38,14 42,2 48,14")
            });
            painter.solid(metal, "34,11 66,11 74,20 74,38 66,47 34,47 26,38 26,20");
            painter.eye(trim, (50.0, 29.0), 8.0);
            painter.oval(INK, (50.0, 29.0), 7.0, 2.2);
        }
        Head::Mallet => {
            haft(painter);
            painter.solid(metal, "20,13 50~2 80,13 80,43 50~54 20,43");
            painter.trace(HIDE, 2.0, "22,23 50~19 78,23|22,33 50~37 78,33");
            painter.limb(IRON, 4.5, "30,10 30,46|70,10 70,46");
            painter.ball(BLOOD, (50.0, 28.0), 5.5);
        }
        Head::Scythe => {
            painter.limb(STONE, 6.0, "50,104 56~56 50,6");
            painter.solid(metal, "54,6 14~4 0,56 22~24 54,26");
        }
        Head::Flail => {
            painter.limb(WOOD, 7.0, "50,102 50,60");
            painter.limb(STEEL, 3.0, "50,58 70~44 66~22 50,22");
            let head = &mut painter.at((38.0, 26.0), 1.0);
            head.around(8, |painter| painter.solid(WHITE, "45,38 50,26 55,38"));
            head.ball(metal, (50.0, 50.0), 15.0);
        }
    }
}

fn haft(painter: &mut Painter) {
    painter.limb(WOOD, 7.0, "50,100 50,10");
    painter.limb(HIDE, 8.0, "50,98 50,80");
}
