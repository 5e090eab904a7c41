use super::Prop;
use super::pen::Pen;
use stairwell_scene::Rgb;

pub fn draw(pen: &mut Pen, prop: Prop) {
    pen.dot(glyph(prop).1, (50.0, 50.0), 30.0);
}

pub fn glyph(_: Prop) -> (char, Rgb) {
    ('*', Rgb::hex(0xffffff))
}
