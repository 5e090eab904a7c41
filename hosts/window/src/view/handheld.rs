//! The layout of a pocket device: its keys lie beside the screen, or under it where
//! that leaves the screen larger.

mod foot;
mod keys;
mod shell;
mod spoken;

pub use shell::next_pulse;

use super::{
    banners, board,
    controls::{self, MENU_SIDE},
    pen::Pen,
    style::GAP,
};
use crate::textures::Painted;
use eframe::egui::{Align2, Context, Rect, Vec2, vec2};
use foot::Foot;
use keys::Keys;
use stairwell_scene::{Controls, Scene, Viewport};

/// The pad's diameter, as a share of the window's longer side, and its bounds.
const PAD_SHARE: f32 = 0.19;
const PAD_DIAMETERS: (f32, f32) = (124.0, 250.0);
/// The shell's rim and the screen's bezel, as shares of the pad's diameter.
const RIM: f32 = 0.125;
const BEZEL: f32 = 0.08;
/// The share of the bezel that is lit like the screen, so that ink never touches its edge.
const LIT_MARGIN: f32 = 0.35;

/// Gives the place of the menu button. `dots` is the screen's own size.
pub fn draw<'board>(
    pen: &mut Pen,
    scene: &Scene,
    area: Rect,
    dots: Vec2,
    paint: impl FnOnce(&Context, Viewport) -> Option<Painted<'board>>,
) -> Rect {
    let menu = controls::menu_corner(area.shrink(GAP));
    let free = area.shrink(GAP).with_min_y(area.top() + MENU_SIDE + 1.5 * GAP);
    // A replay's buttons are not the device's, so it has no keys then.
    let (pad, others, shortcuts) = match &scene.controls[..] {
        [Controls::Pad(pad), others, shortcuts @ ..] => (&pad[..], others.buttons(), shortcuts),
        [Controls::Pad(pad)] => (&pad[..], &[][..], &[][..]),
        shortcuts => (&[][..], &[][..], shortcuts),
    };
    let foot = Foot::new(pen, shortcuts, &scene.legend.to_string(), free.width());
    let space = free.size() - vec2(0.0, foot.height());
    let diameter = (space.max_elem() * PAD_SHARE).min(space.min_elem() / 2.0);
    let diameter = diameter.clamp(PAD_DIAMETERS.0, PAD_DIAMETERS.1).round();

    let [wide, tall] = [true, false].map(|is_wide| Body::new(Keys { pad, others, diameter, is_wide }));
    let dot = |body: &Body| ((body.room(space) * pen.scale()) / dots).min_elem().floor();
    let is_wide = dot(&wide) > dot(&tall) || (dot(&wide) == dot(&tall) && space.x > space.y);
    let body = if is_wide { wide } else { tall };
    let painted = paint(pen.ui.ctx(), board::room(pen, body.room(space)));
    let pixels = painted.map_or(dots * dot(&body), board::pixels);

    let size = body.size(pixels / pen.scale());
    let whole = Rect::from_center_size(free.center(), size + vec2(0.0, foot.height()));
    let shell = Rect::from_min_size(whole.min, size);
    let Places { screen, nameplate, keys } = body.places(shell, pixels / pen.scale());
    let screen = pen.on_pixels(screen.min, pixels);

    shell::case(pen, shell, 1.6 * body.rim);
    shell::bezel(pen, screen, body.bezel);
    match &scene.alarm {
        Some(alarm) => banners::alarm(pen, alarm, nameplate),
        None => shell::nameplate(pen, scene, nameplate),
    }
    body.keys.draw(pen, keys);
    foot.draw(pen, shell.center_bottom());
    if let Some(painted) = painted {
        pen.fill(screen.expand(body.bezel * LIT_MARGIN), 0.0, painted.surface.backlight());
        board::show(pen, scene.board.as_ref().filter(|_| scene.card.is_none()), painted, screen);
    }
    if pen.live {
        banners::notice_above(pen, scene, shell, area);
    }
    spoken::offer(pen, scene, screen);
    menu
}

/// The device's measures, but for its screen's.
struct Body<'a> {
    keys: Keys<'a>,
    rim: f32,
    bezel: f32,
}

struct Places {
    screen: Rect,
    nameplate: Rect,
    keys: Rect,
}

impl<'a> Body<'a> {
    fn new(keys: Keys<'a>) -> Self {
        Self { rim: (keys.diameter * RIM).round(), bezel: (keys.diameter * BEZEL).round(), keys }
    }

    /// The bezel and the nameplate under it, around a screen of this size.
    fn face(&self, screen: Vec2) -> Vec2 {
        screen + Vec2::splat(2.0 * self.bezel) + vec2(0.0, self.rim / 2.0 + shell::NAMEPLATE)
    }

    /// What the keys add to the face, along the way that they lie from it.
    fn keys_extent(&self) -> Vec2 {
        let along = if self.keys.is_wide { Vec2::X } else { Vec2::Y };
        if self.keys.pad.is_empty() { Vec2::ZERO } else { (self.keys.size() + Vec2::splat(self.rim)) * along }
    }

    fn size(&self, screen: Vec2) -> Vec2 {
        (self.face(screen) + self.keys_extent()).max(self.keys.size()) + Vec2::splat(2.0 * self.rim)
    }

    /// What is left of `space` for the screen.
    fn room(&self, space: Vec2) -> Vec2 {
        space - self.face(Vec2::ZERO) - self.keys_extent() - Vec2::splat(2.0 * self.rim)
    }

    fn places(&self, shell: Rect, screen: Vec2) -> Places {
        let inside = shell.shrink(self.rim);
        let (face, keys) = match self.keys.is_wide {
            true => (Align2::LEFT_CENTER, Align2::RIGHT_CENTER),
            false => (Align2::CENTER_TOP, Align2::CENTER_BOTTOM),
        };
        let face = face.align_size_within_rect(self.face(screen), inside);
        Places {
            screen: Rect::from_min_size(face.min + Vec2::splat(self.bezel), screen),
            nameplate: face.with_min_y(face.bottom() - shell::NAMEPLATE).shrink2(vec2(self.bezel, 0.0)),
            keys: keys.align_size_within_rect(self.keys.size(), inside),
        }
    }
}
