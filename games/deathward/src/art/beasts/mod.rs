use super::Beast;
use super::pen::Pen;
use stairwell_scene::Rgb;

pub fn draw(pen: &mut Pen, beast: Beast) {
    pen.dot(glyph(beast).1, (50.0, 50.0), 30.0);
}

pub fn glyph(_: Beast) -> (char, Rgb) {
    ('*', Rgb::hex(0xffffff))
}
