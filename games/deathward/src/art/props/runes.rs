//! Signs, bold enough to be read on a wax seal or a breastplate.

use crate::art::painter::Painter;
use stairwell_scene::Rgb;

#[derive(Clone, Copy)]
pub enum Rune {
    Moon,
    Sun,
    Eye,
    Key,
    Crown,
    Serpent,
    Thorn,
    Wave,
    Star,
    Hand,
    Skull,
    Tower,
    Arrow,
    Spiral,
    Cross,
    Flame,
    Feather,
    Hourglass,
    Bolt,
    Frost,
    Heart,
}

impl Rune {
    /// Fills the painter's square. Holes are painted in `ground`.
    pub fn draw(self, painter: &mut Painter, ink: Rgb, ground: Rgb) {
        const MIDDLE: (f32, f32) = (50.0, 50.0);
        match self {
            Self::Moon => painter.flat(ink, "64,6 12~6 8~86 66~102 90,70 50~78 32~36"),
            Self::Sun => {
                painter.dot(ink, MIDDLE, 24.0);
                painter.around(8, |painter| painter.flat(ink, "50,0 60,21 40,21"));
            }
            Self::Eye => {
                painter.flat(ink, "0,50 26~20 74~20 100,50 74~80 26~80");
                painter.dot(ground, MIDDLE, 18.0);
            }
            Self::Key => {
                painter.ring(ink, 13.0, (46.0, 26.0), 17.0);
                painter.trace(ink, 13.0, "46,46 46,90 68,90|46,69 64,69");
            }
            Self::Crown => painter.flat(ink, "6,22 31,48 50,12 69,48 94,22 84,80 16,80"),
            Self::Serpent => {
                painter.trace(ink, 12.0, "64,22 44~24 66~58 58~92 32~90 36~54 12~54 8,84");
                painter.flat(ink, "44~4 72~4 90,22 72~38 48~36");
                painter.trace(ink, 4.0, "86,22 98,30");
                painter.dot(ground, (66.0, 17.0), 4.5);
            }
            Self::Thorn => painter.flat(ink, "50,0 58,32 88,20 59,54 61,96 41,96 42,76 10,42 43,54"),
            Self::Wave => painter.trace(ink, 13.0, "10,38 30~12 68~56 90,30|10,72 30~46 68~90 90,64"),
            Self::Star => painter.flat(ink, "50,2 62,35 97,36 69,58 79,92 50,72 21,92 31,58 3,36 38,35"),
            Self::Hand => {
                painter.flat(ink, "26,48 83,48 82~94 28~94");
                painter.trace(ink, 11.0, "32,54 29,18|47,54 46,8|62,54 63,12|77,54 80,26|34,76 11,54");
            }
            Self::Skull => {
                painter.flat(ink, "10~6 90~6 90~66 72,70 70,92 30,92 28,70 10~66");
                painter.mirrored(|painter| painter.dot(ground, (33.0, 46.0), 12.0));
                painter.trace(ground, 6.0, "43,78 43,92|57,78 57,92");
            }
            Self::Tower => {
                painter.mirrored(|painter| {
                    painter.flat(ink, "20,8 34,8 34,21 43,21 43,8 51,8 51,92 23,92 31,42 20,34")
                });
                painter.trace(ground, 14.0, "50,70 50,90");
            }
            Self::Arrow => painter.flat(ink, "50,2 86,46 60,42 60,94 40,94 40,42 14,46"),
            Self::Spiral => {
                painter.trace(ink, 11.0, "50,52 66~50 60~28 30~34 32~74 78~78 92~30 56~2 14~14 7,48")
            }
            Self::Cross => painter.around(4, |painter| painter.flat(ink, "34,5 66,5 57,52 43,52")),
            Self::Flame => {
                painter.flat(ink, "52,0 56~26 90~50 78~96 22~96 12~58 28,32 37,48 36~20");
                painter.flat(ground, "50,54 68~76 58~88 34~86");
            }
            Self::Feather => {
                painter.flat(ink, "88,6 90~40 74,52 62,52 68,62 50~78 26,74 18~28");
                painter.trace(ink, 8.0, "12,92 30,68");
                painter.trace(ground, 5.0, "32,66 68,26");
            }
            Self::Hourglass => painter.flat(ink, "18,8 82,8 80,22 56,50 80,78 82,92 18,92 20,78 44,50 20,22"),
            Self::Bolt => painter.flat(ink, "66,0 18,56 46,56 34,100 84,40 55,40"),
            Self::Frost => {
                painter.around(6, |painter| painter.trace(ink, 10.0, "50,50 50,8|39,17 50,27 61,17"))
            }
            Self::Heart => painter.flat(ink, "50,92 0~50 10~8 42~10 50,30 58~10 90~8 100~50"),
        }
    }
}
