//! Makes egui's style, and the fonts and colours of text, from a Skin and the settings.

use eframe::egui::{
    self, Color32, ContainerAtom, Context, CursorIcon, FontData, FontDefinitions, FontFamily, FontId, Frame,
    Rect, RichText, Shadow, Stroke, Style, TextWrapMode, Ui, epaint::RectShape, style::ScrollStyle, vec2,
};
use stairwell_scene::{Ornament, Rgb, Scene, Skin, Tone, Typeface};
use std::num::NonZeroUsize;

const SANS: &str = "sans";
const BOLD: &str = "bold";
const SERIF: &str = "serif";
/// Enough to take a click, zoom, measure a card, scroll it and measure what that brings into view.
const MAX_PASSES: NonZeroUsize = NonZeroUsize::new(6).unwrap();

#[derive(Clone, Copy, PartialEq)]
pub struct Theme {
    skin: Skin,
    reduced_motion: bool,
    /// Lines are thicker, and there are no tints or shadows.
    pub high_contrast: bool,
    pub is_engraved: bool,
    pub radius: u8,
    pub page: Color32,
    pub panel: Color32,
    pub control: Color32,
    pub plain: Color32,
    pub muted: Color32,
    pub accent: Color32,
    /// The edge of a card or a panel.
    pub rule: Stroke,
    /// The edge of a button, and other quiet lines.
    pub hairline: Stroke,
}

impl Theme {
    pub fn of(&Scene { skin, high_contrast, reduced_motion, .. }: &Scene) -> Self {
        let (palette, is_engraved) = (skin.palette, skin.ornament == Ornament::Engraved);
        let line = |engraved: Rgb| match (high_contrast, is_engraved) {
            (true, _) => Stroke::new(2.0, colour(palette.border)),
            (false, true) => Stroke::new(1.0, colour(engraved)),
            (false, false) => Stroke::new(1.0, colour(palette.border)),
        };
        Self {
            skin,
            reduced_motion,
            high_contrast,
            is_engraved,
            radius: if is_engraved { 2 } else { 8 },
            page: colour(palette.page),
            panel: colour(palette.panel),
            control: colour(palette.control),
            plain: colour(palette.plain),
            muted: colour(palette.muted),
            accent: colour(palette.accent),
            rule: line(palette.panel.mix(palette.accent, 32)),
            hairline: line(palette.panel.mix(palette.border, 70)),
        }
    }

    pub fn style(self) -> Style {
        let mut style = Style { animation_time: 0.0, ..Style::default() };
        style.interaction.selectable_labels = false;
        style.interaction.interact_radius = 0.0;
        style.interaction.tooltip_delay = 0.0;
        style.interaction.show_tooltips_only_when_still = false;
        #[cfg(debug_assertions)]
        {
            style.debug.warn_if_rect_changes_id = false;
            style.debug.consecutive_multipass_warning_cutoff = None;
            style.debug.show_unaligned = false;
        }

        let spacing = &mut style.spacing;
        (spacing.button_padding, spacing.icon_spacing) = (vec2(2.0, 2.0), 10.0);
        (spacing.menu_margin, spacing.tooltip_width) = (vec2(8.0, 3.0).into(), 330.0);
        spacing.scroll = ScrollStyle { floating_width: 4.0, bar_width: 8.0, ..ScrollStyle::floating() };
        spacing.scroll.dormant_handle_opacity = if self.high_contrast { 1.0 } else { 0.4 };
        spacing.scroll.kinetic.rubber_band = false;
        if self.reduced_motion {
            spacing.scroll.kinetic.stop_distance = f32::INFINITY;
        }

        let visuals = &mut style.visuals;
        (visuals.override_text_color, visuals.extreme_bg_color) = (Some(self.plain), self.page);
        (visuals.window_fill, visuals.window_stroke) = (self.panel, self.rule);
        (visuals.menu_corner_radius, visuals.popup_shadow) = (self.radius.min(5).into(), Shadow::NONE);
        visuals.selection.stroke = Stroke::new(self.rule.width + 1.0, self.accent);
        visuals.selection.bg_fill = self.page.lerp_to_gamma(self.accent, 0.3);
        // A steady caret needs no frames.
        (visuals.text_cursor.blink, visuals.text_cursor.stroke.color) = (false, self.accent);
        (visuals.interact_cursor, visuals.disabled_alpha) = (Some(CursorIcon::PointingHand), 1.0);
        let (widgets, edge) = (&mut visuals.widgets, self.hairline.color);
        for (widget, fill, edge) in [
            (&mut widgets.noninteractive, self.control, edge),
            (&mut widgets.inactive, self.control, edge),
            (
                &mut widgets.hovered,
                self.tint(self.control, self.accent, 0.05),
                edge.lerp_to_gamma(self.accent, 0.6),
            ),
            (&mut widgets.active, self.panel, self.accent),
        ] {
            (widget.weak_bg_fill, widget.bg_stroke) = (fill, Stroke::new(self.hairline.width, edge));
            (widget.corner_radius, widget.expansion) = (self.radius.into(), 0.0);
            widget.fg_stroke.color = self.muted;
        }
        style
    }

    pub fn tone(self, tone: Tone) -> Color32 {
        colour(self.skin.palette.tone(tone))
    }

    /// `base` with a share of `ink`, except in high contrast.
    pub fn tint(self, base: Color32, ink: Color32, share: f32) -> Color32 {
        if self.high_contrast { base } else { base.lerp_to_gamma(ink, share) }
    }

    /// The frame of a card, or of the HUD.
    pub fn frame(self) -> Frame {
        let frame = Frame::new().fill(self.panel).stroke(self.rule).corner_radius(self.radius * 3 / 2);
        let shadow = Shadow { offset: [0, 16], blur: 50, spread: 0, color: Color32::from_black_alpha(120) };
        if self.high_contrast { frame } else { frame.shadow(shadow) }
    }

    /// A word or two in a pill.
    pub fn badge(self, text: &str, ink: Color32) -> ContainerAtom<'static> {
        let frame = Frame::new().fill(self.tint(self.page, ink, 0.1)).stroke((self.rule.width, ink));
        let frame = frame.corner_radius(u8::MAX).inner_margin(vec2(8.0, 1.0));
        ContainerAtom::new(self.bold(text, 12.0).color(ink)).frame(frame).wrap_mode(TextWrapMode::Extend)
    }

    /// A soft patch of colour in the middle of `rect`.
    pub fn glow(self, ui: &Ui, rect: Rect, ink: Color32) {
        if !self.high_contrast {
            let core = RectShape::filled(rect.scale_from_center(0.6), u8::MAX, ink.gamma_multiply(0.7));
            ui.painter().add(core.with_blur_width(rect.size().min_elem() / 2.0));
        }
    }

    /// Small print.
    pub fn sans(self, text: &str, size: f32) -> RichText {
        RichText::new(text).font(font(SANS, size))
    }

    pub fn bold(self, text: &str, size: f32) -> RichText {
        RichText::new(text).font(font(BOLD, size))
    }

    /// Prose and the log, in the Skin's typeface.
    pub fn body(self, text: &str, size: f32) -> RichText {
        RichText::new(text).font(self.typeface_or(SANS, size))
    }

    /// Labels and figures, in the Skin's typeface.
    pub fn strong(self, text: &str, size: f32) -> RichText {
        RichText::new(text).font(self.typeface_or(BOLD, size))
    }

    /// In spaced capitals.
    pub fn heading(self, text: &str, size: f32) -> RichText {
        self.strong(&text.to_uppercase(), size).extra_letter_spacing(size / 9.0)
    }

    fn typeface_or(self, sans: &str, size: f32) -> FontId {
        match self.skin.typeface {
            Typeface::Sans => font(sans, size),
            Typeface::Serif => font(SERIF, size),
        }
    }
}

pub fn sans_font(size: f32) -> FontId {
    font(SANS, size)
}

pub fn bold_font(size: f32) -> FontId {
    font(BOLD, size)
}

fn font(family: &str, size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(family.into()))
}

pub fn colour(Rgb(red, green, blue): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// Readies a new context for showing Scenes.
pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    // egui's monospace font has the arrows and signs that ours lack.
    let fallbacks = fonts.families[&FontFamily::Monospace].clone();
    for (name, bytes) in [
        (SANS, include_bytes!("../../fonts/NotoSans-Regular.ttf").as_slice()),
        (BOLD, include_bytes!("../../fonts/NotoSans-Bold.ttf").as_slice()),
        (SERIF, include_bytes!("../../fonts/NotoSerif-Regular.ttf").as_slice()),
    ] {
        fonts.font_data.insert(name.to_owned(), FontData::from_static(bytes).into());
        let family = std::iter::once(name.to_owned()).chain(fallbacks.clone());
        fonts.families.insert(FontFamily::Name(name.into()), family.collect());
    }
    ctx.set_fonts(fonts);
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| {
        (options.max_passes, options.zoom_with_keyboard) = (MAX_PASSES, false);
        options.quit_shortcuts.clear();
        // A slow click, or one that slips a little, is still a click.
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = 12.0;
    });
}
