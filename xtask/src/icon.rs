//! The installed app's icon: a flight of stairs.

use anyhow::Result;
use png::{BitDepth, ColorType, Compression, Encoder};

/// Night, then gold.
const PALETTE: [u8; 6] = [0x19, 0x13, 0x22, 0xe6, 0xbd, 0x63];
/// The icon is this many steps across. The stairs keep to the middle half, which no launcher crops.
const STEPS: u32 = 8;

/// `side` is in pixels, and a multiple of 64, so that a step is a whole number of bytes.
pub fn png(side: u32) -> Result<Vec<u8>> {
    let is_stair = |x, y| (2..STEPS - 2).contains(&y) && (2..=y).contains(&x);
    let eight_pixels = |x, y| if is_stair(x * STEPS / side, y * STEPS / side) { u8::MAX } else { 0 };
    let row = |y| (0..side).step_by(8).map(move |x| eight_pixels(x, y));
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, side, side);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::One);
    encoder.set_palette(&PALETTE[..]);
    encoder.set_compression(Compression::High);
    encoder.write_header()?.write_image_data(&(0..side).flat_map(row).collect::<Vec<_>>())?;
    Ok(file)
}
