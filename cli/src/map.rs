//! `stairwell map`: a whole floor, as glyphs and as a picture.

use crate::arguments::{Map, usage_error};
use crate::overwrite;
use anyhow::bail;
use stairwell_scene::Surface;
use std::io::Write;

const PNG_MAGIC: &[u8] = b"\x89PNG";

pub fn run(Map { game, seed, rules, floor, png, yes }: Map, out: &mut impl Write) -> anyhow::Result<()> {
    let game = rules.apply(game, &seed)?;
    let floors = game.floors();
    if !floors.contains(&floor) {
        let (name, first, last) = (game.info().name, floors.start(), floors.end());
        bail!(usage_error(format!("there is no floor {floor}: {name} has floors {first} to {last}")));
    }
    let floor_map = game.floor_map(&seed.seed, floor);
    if let Some(path) = png {
        overwrite::confirm_unless(&path, yes, "a PNG picture", |old| old.starts_with(PNG_MAGIC))?;
        overwrite::write(&path, &encode(&floor_map.picture)?)?;
    }
    Ok(floor_map.board.lines().try_for_each(|line| writeln!(out, "{line}"))?)
}

fn encode(picture: &Surface) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(picture.rgba())?;
    writer.finish()?;
    Ok(bytes)
}
