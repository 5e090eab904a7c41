//! Where the view is centred: on the hero, or eased aside to whatever else must be seen.

use super::View;
use super::effects::{Anchor, Effect};
use super::frame::{distance, gap, middle, scaled, shifted, toward};
use super::painter::Spot;
use super::slides::{camera_lag, eased, share};
use super::timeline::Timeline;
use stairwell_grid::Point;
use stairwell_scene::Millis;

const PAN: Millis = 180;
/// In tiles: how far inside the view the middle of a tile is brought, and how far the hero may outrun the camera.
const CURSOR_MARGIN: f32 = 1.5;
const ENTRANCE_MARGIN: f32 = 3.0;
const LONGEST_LEAD: f32 = 2.5;

#[derive(Clone, Default)]
pub struct Camera {
    /// From the hero to where it comes to rest. None after a cut.
    aim: Option<Spot>,
    /// Each change of `aim` that is still being made: when it began, and the way back.
    pans: Vec<(Millis, Spot)>,
}

impl Camera {
    /// Turns to a cursor, or back to the hero. `focus` is the app's own cursor, as a cell of the Board.
    pub fn turn(&mut self, view: View, hero: Point, focus: Option<Point>, reach: Spot, now: Millis) {
        let window = view.window(hero);
        let corner = (f32::from(window.x), f32::from(window.y));
        let aim = match focus {
            Some(cell) => to_show(gap(middle(hero), shifted(corner, middle(cell))), reach, CURSOR_MARGIN),
            None => gap(middle(hero), middle(view.centre(hero))),
        };
        self.pans.retain(|&(began, _)| (began..began + PAN).contains(&now));
        self.pans.extend(self.aim.replace(aim).filter(|&old| old != aim).map(|old| (now, gap(aim, old))));
    }

    pub fn is_panning(&self) -> bool {
        !self.pans.is_empty()
    }

    /// `reach` is from the middle of the view to its edges, in tiles.
    pub fn centre(&self, timeline: &Timeline, hero: Point, reach: Spot, now: Millis) -> Spot {
        let figure = timeline.spot(Anchor::Hero, hero, now);
        let trailing = shifted(middle(hero), camera_lag(&timeline.slides, now));
        let lead = distance(figure, trailing).min(LONGEST_LEAD).min(reach.0.min(reach.1) / 2.0);
        let pans = self.pans.iter().map(|&(began, back)| scaled(back, 1.0 - eased(share(now - began, PAN))));
        let shifts = [self.aim.unwrap_or_default(), timeline.shake(now), glance(timeline, hero, reach, now)];
        pans.chain(shifts).fold(toward(figure, trailing, lead), shifted)
    }
}

/// Toward a monster that makes its entrance and back again, with the hero in view throughout.
fn glance(timeline: &Timeline, hero: Point, reach: Spot, now: Millis) -> Spot {
    let entrance = timeline.effects.iter().find(|timed| timed.effect == Effect::Entrance);
    let Some((on, done)) = entrance.and_then(|timed| Some((timed.on, timed.progress(now)?))) else {
        return (0.0, 0.0);
    };
    let away = gap(timeline.spot(Anchor::Hero, hero, now), timeline.spot(on, hero, now));
    let (x, y) = to_show(away, reach, ENTRANCE_MARGIN);
    let (across, down) = ((reach.0 - CURSOR_MARGIN).max(0.0), (reach.1 - CURSOR_MARGIN).max(0.0));
    scaled((x.clamp(-across, across), y.clamp(-down, down)), eased((5.0 * done.min(1.0 - done)).min(1.0)))
}

/// The least shift of the view that puts what lies `away` from its middle `margin` inside its edges.
fn to_show(away: Spot, reach: Spot, margin: f32) -> Spot {
    let along = |away: f32, reach: f32| away.signum() * (away.abs() - (reach - margin).max(0.0)).max(0.0);
    (along(away.0, reach.0), along(away.1, reach.1))
}
