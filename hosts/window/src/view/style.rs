//! Type and spacing. All colours come from the Scene's palette.

use eframe::egui::{self, Color32, Context, FontData, FontDefinitions, FontFamily, FontId};
use stairwell_scene::Rgb;

/// The unit of spacing.
pub const GAP: f32 = 8.0;
pub const PANEL_RADIUS: f32 = 10.0;
pub const CONTROL_RADIUS: f32 = 6.0;

/// Only for shading a palette's colours.
pub const BLACK: Rgb = Rgb::hex(0x000000);
pub const WHITE: Rgb = Rgb::hex(0xffffff);

const REGULAR: &str = "regular";
const BOLD: &str = "bold";

#[derive(Clone, Copy)]
pub struct Face {
    size: f32,
    family: &'static str,
    pub line_height: f32,
    pub letter_spacing: f32,
}

impl Face {
    pub const TINY: Self = Self::new(BOLD, 12.0, 16.0);
    pub const SMALL: Self = Self::new(REGULAR, 13.0, 18.0);
    pub const BODY: Self = Self::new(REGULAR, 14.0, 20.0);
    pub const PROSE: Self = Self::new(REGULAR, 16.0, 23.0);
    pub const SMALL_STRONG: Self = Self::new(BOLD, 13.0, 18.0);
    pub const STRONG: Self = Self::new(BOLD, 14.0, 20.0);
    pub const CHOICE: Self = Self::new(BOLD, 17.0, 23.0);
    pub const TITLE: Self = Self { letter_spacing: 0.5, ..Self::new(BOLD, 20.0, 28.0) };
    pub const HEADING: Self = Self { letter_spacing: 1.5, ..Self::new(BOLD, 30.0, 40.0) };

    const fn new(family: &'static str, size: f32, line_height: f32) -> Self {
        Self { size, family, line_height, letter_spacing: 0.0 }
    }

    pub fn font(self) -> FontId {
        FontId::new(self.size, FontFamily::Name(self.family.into()))
    }
}

pub fn colour(Rgb(red, green, blue): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// Readies a new context for drawing Scenes.
pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    // egui's monospace font has the arrows and signs that ours lack.
    let fallbacks = fonts.families[&FontFamily::Monospace].clone();
    for (name, bytes) in [
        (REGULAR, include_bytes!("../../fonts/NotoSans-Regular.ttf").as_slice()),
        (BOLD, include_bytes!("../../fonts/NotoSans-Bold.ttf").as_slice()),
    ] {
        fonts.font_data.insert(name.to_owned(), FontData::from_static(bytes).into());
        let family = std::iter::once(name.to_owned()).chain(fallbacks.clone());
        fonts.families.insert(FontFamily::Name(name.into()), family.collect());
    }
    ctx.set_fonts(fonts);
    ctx.set_theme(egui::Theme::Dark);
    ctx.all_styles_mut(|style| {
        style.animation_time = 0.0;
        style.scroll_animation = egui::style::ScrollAnimation::none();
    });
}
