//! The parts of the device that are only looked at: case, bezel, name and lamp.

use crate::view::{
    pen::Pen,
    style::{BLACK, Face, GAP, WHITE, colour},
};
use eframe::egui::{Color32, Pos2, Rect, Shadow, vec2};
use stairwell_scene::{Lamp, Millis, Scene};

pub const NAMEPLATE: f32 = Face::TITLE.line_height;
/// How much of the case's side shows under its face.
const DEPTH: f32 = 6.0;
const LAMP_RADIUS: f32 = 5.5;
const PULSE: Millis = 1000;

/// When the lamp next changes, if it pulses.
pub fn next_pulse(lamp: Option<Lamp>, now: Millis) -> Option<Millis> {
    lamp?.ebb.map(|_| (now / PULSE + 1) * PULSE)
}

pub fn case(pen: &Pen, rect: Rect, radius: f32) {
    let shell = pen.palette.panel;
    if pen.high_contrast {
        return pen.plate(rect, radius, shell);
    }
    let shadow = Shadow { offset: [0, 14], blur: 36, spread: 0, color: Color32::from_black_alpha(110) };
    pen.ui.painter().add(shadow.as_shape(rect, radius));
    pen.fill(rect.translate(vec2(0.0, DEPTH)), radius, shell.mix(BLACK, 35));
    pen.fill(rect, radius, shell.mix(WHITE, 14));
    pen.fill(rect.with_min_y(rect.top() + 2.0), radius, shell);
}

pub fn bezel(pen: &Pen, screen: Rect, width: f32) {
    let (shell, rect) = (pen.palette.panel, screen.expand(width));
    pen.fill(rect.translate(vec2(0.0, 1.5)), width, shell.mix(WHITE, 14));
    pen.fill(rect, width, shell.mix(BLACK, 82));
}

/// The name, the lamp, and as many words about each as there is room for.
pub fn nameplate(pen: &mut Pen, scene: &Scene, rect: Rect) {
    let socket = rect.right_center() - vec2(LAMP_RADIUS, 0.0);
    lamp(pen, socket, scene.lamp);
    let mut free = rect.with_max_x(socket.x - LAMP_RADIUS - 1.5 * GAP);
    let (plain, muted) = (pen.palette.plain, pen.palette.muted);

    let names = [Face::TITLE, Face::STRONG].map(|face| pen.line(&scene.title, face, plain));
    if let Some(name) = names.iter().find(|name| name.size().x <= free.width()) {
        pen.write(free.left_center() - vec2(0.0, name.size().y / 2.0), name);
        free.min.x += name.size().x + 2.0 * GAP;
    }
    let meaning = pen.line(scene.lamp.map_or("", |lamp| lamp.meaning), Face::SMALL, muted);
    if !meaning.is_empty() && meaning.size().x <= free.width() {
        let corner = free.right_center() - meaning.size() * vec2(1.0, 0.5);
        pen.write(corner, &meaning);
        free.max.x = corner.x - 2.0 * GAP;
    }
    let subtitle = pen.line(&scene.subtitle, Face::SMALL, muted);
    if !subtitle.is_empty() && subtitle.size().x <= free.width() {
        pen.write(free.left_center() + vec2(0.0, 2.0 - subtitle.size().y / 2.0), &subtitle);
    }
}

fn lamp(pen: &Pen, centre: Pos2, lamp: Option<Lamp>) {
    let shell = pen.palette.panel;
    pen.disc(centre, LAMP_RADIUS + 2.0, shell.mix(BLACK, 60));
    let Some(lamp) = lamp else { return pen.disc(centre, LAMP_RADIUS, shell.mix(BLACK, 25)) };
    let light = lamp.ebb.filter(|_| pen.moment.now / PULSE % 2 == 1).unwrap_or(lamp.colour);
    let glow = Shadow { offset: [0, 0], blur: 16, spread: 3, color: colour(light).gamma_multiply(0.45) };
    let bulb = Rect::from_center_size(centre, vec2(2.0, 2.0) * LAMP_RADIUS);
    if !pen.high_contrast {
        pen.ui.painter().add(glow.as_shape(bulb, LAMP_RADIUS));
    }
    pen.disc(centre, LAMP_RADIUS, light);
    pen.disc(centre - vec2(1.5, 1.8), 1.5, light.mix(WHITE, 60));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_pulsing_lamp_wakes_the_window_and_then_once_a_second() {
        let steady = Lamp { colour: WHITE, ebb: None, meaning: "Well" };
        assert_eq!([next_pulse(None, 0), next_pulse(Some(steady), 0)], [None, None]);
        let pulsing = Some(Lamp { ebb: Some(BLACK), ..steady });
        assert_eq!([1999, 2000].map(|now| next_pulse(pulsing, now)), [Some(2000), Some(3000)]);
    }
}
