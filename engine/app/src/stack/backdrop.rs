//! The page behind the app's cards while no game is open.

use stairwell_scene::{Palette, Rgb, Scene, Skin};

pub(crate) const NAME: &str = "Stairwell";

const PALETTE: Palette = Palette {
    page: Rgb::hex(0x0c0d12),
    panel: Rgb::hex(0x15171f),
    control: Rgb::hex(0x1f222e),
    border: Rgb::hex(0x363b4e),
    plain: Rgb::hex(0xe8e4d8),
    muted: Rgb::hex(0xa5a49f),
    accent: Rgb::hex(0xf0c068),
    danger: Rgb::hex(0xf2808a),
    good: Rgb::hex(0x86dcb0),
    info: Rgb::hex(0x88b8f0),
    magic: Rgb::hex(0xc0a0f4),
};

pub(super) fn scene() -> Scene {
    Scene::new(Skin::page(&PALETTE), NAME)
}
