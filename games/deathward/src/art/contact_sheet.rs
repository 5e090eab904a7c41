//! Every sprite on one page, to be judged by eye.

use super::{Creature, Sprite};
use crate::content::{Gear, Slot};
use stairwell_scene::Surface;
use strum::IntoEnumIterator;
use tiny_skia::{Color, Pixmap, PixmapPaint, Transform};

const COLUMNS: u32 = 12;
const ON_A_CARD: u32 = 96;
const ON_THE_BOARD: u32 = 48;
const GAP: u32 = 6;

/// Each sprite at the size of a card and at the size of a tile, on the colour of the floor.
pub fn contact_sheet() -> Surface {
    let sprites = Vec::from_iter(Sprite::all().chain(outfits()));
    let (across, down) = (ON_A_CARD + ON_THE_BOARD + GAP, ON_A_CARD + GAP);
    let rows = (sprites.len() as u32).div_ceil(COLUMNS);
    let mut page = Pixmap::new(COLUMNS * across + GAP, rows * down + GAP).expect("the page has an area");
    page.fill(Color::from_rgba8(0x2a, 0x2d, 0x38, 0xff));
    for (place, sprite) in (0..).zip(sprites) {
        let (left, foot) = (GAP + place % COLUMNS * across, (place / COLUMNS + 1) * down);
        for (x, side) in [(left, ON_A_CARD), (left + ON_A_CARD, ON_THE_BOARD)] {
            let (picture, paint, top) = (sprite.draw(side), PixmapPaint::default(), (foot - side) as i32);
            page.draw_pixmap(x as i32, top, picture.as_ref(), &paint, Transform::identity(), None);
        }
    }
    let mut sheet = Surface::new(page.width(), page.height());
    sheet.rgba_mut().copy_from_slice(page.data());
    sheet
}

/// Enough of them to show the hero in every piece of gear.
fn outfits() -> impl Iterator<Item = Sprite> {
    let racks = [Slot::Weapon, Slot::Armour, Slot::Boots]
        .map(|slot| Vec::from_iter(Gear::iter().filter(|gear| gear.spec().slot == slot)));
    (0..racks.iter().map(Vec::len).max().unwrap_or(0)).map(move |index| {
        Sprite::Creature(Creature::HeroWearing(racks.each_ref().map(|rack| rack[index % rack.len()])))
    })
}
