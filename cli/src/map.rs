//! `stairwell map`: a whole floor, as glyphs and as a picture.

use crate::arguments::{self, Game};
use anyhow::Context;
use stairwell_scene::{Seed, Surface};
use std::{fs, io::Write, path::Path};

pub fn run(
    game: Game,
    seed: &Seed,
    floor: u16,
    png: Option<&Path>,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let about = game.about();
    if !about.floors.contains(&floor) {
        let (name, first, last) = (about.name, about.floors.start(), about.floors.end());
        return Err(arguments::bad(format!(
            "there is no floor {floor}: {name} has floors {first} to {last}"
        ))
        .into());
    }
    let survey = game.survey(seed, floor);
    if let Some(path) = png {
        fs::write(path, encode(&survey.picture)?)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(survey.board.lines().try_for_each(|line| writeln!(out, "{line}"))?)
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
