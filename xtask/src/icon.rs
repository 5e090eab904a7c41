//! The installed app's icon, as files.

use anyhow::Result;
use png::{BitDepth, ColorType, Compression, Encoder, Filter};
use stairwell_scene::icon;

/// `side` is in pixels. The icon has few colours, so the file has a palette.
pub fn png(side: u32) -> Result<Vec<u8>> {
    let (surface, mut palette) = (icon::square(side), Vec::new());
    let mut index_of = |&[red, green, blue, _]: &[u8; 4]| {
        let known = palette.iter().position(|colour| *colour == [red, green, blue]);
        u8::try_from(known.unwrap_or_else(|| {
            palette.push([red, green, blue]);
            palette.len() - 1
        }))
    };
    let pixels = surface.rgba().as_chunks().0.iter().map(&mut index_of).collect::<Result<Vec<_>, _>>()?;
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, side, side);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_palette(palette.as_flattened());
    encoder.set_compression(Compression::High);
    encoder.set_filter(Filter::NoFilter);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(file)
}
