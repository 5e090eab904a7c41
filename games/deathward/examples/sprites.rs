//! Writes the contact sheet of every sprite to `docs/images/deathward-sprites.png`.

use std::{error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let sheet = stairwell_deathward::contact_sheet();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, sheet.width(), sheet.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(sheet.rgba())?;

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/images");
    fs::create_dir_all(&folder)?;
    let path = folder.canonicalize()?.join("deathward-sprites.png");
    fs::write(&path, bytes)?;
    println!("Wrote {}", path.display());
    Ok(())
}
