//! Exploring, travel, rest and looking, for any game.
//!
//! Invariant: it sees a game only through its [`KnownFloor`] and [`Game::look`], and acts
//! only by the inputs that a player could give.

mod auto_move;
mod goals;
mod headless;
mod marks;
mod memory;
mod route;
mod stop;
#[cfg(test)]
mod tests;
mod walk;
pub(crate) mod words;

pub use auto_move::Purpose;
pub(crate) use goals::tile_meant;
pub(crate) use marks::Marks;
pub use stop::{Stop, StopReason};

use auto_move::AutoMove;
use memory::Memory;
use stairwell_scene::{Game, Ground, Input, KnownFloor, Phase, Point, Text};

#[derive(Clone, Default)]
pub struct AutoMover {
    /// As of the last input. There is none while the hero cannot move.
    floor: Option<KnownFloor>,
    auto_move: Option<AutoMove>,
    memory: Memory,
    /// The cause of the last notice or sighting.
    last_stop: Option<Stop>,
    /// The tile that is pointed at, and the route there.
    aim: Option<(Point, Vec<Point>)>,
    /// The keys move `aim`, not the hero.
    is_looking: bool,
    /// As of the last time that there was a floor, so that a button does not come and go with each card.
    leads_onward: bool,
    /// Shown and spoken until the next input.
    pub notice: Option<Text>,
}

impl AutoMover {
    pub fn floor(&self) -> Option<&KnownFloor> {
        self.floor.as_ref()
    }

    /// Catches up with a game after any input. Returns the words for what has come into view or woken.
    pub fn follow(&mut self, game: &dyn Game) -> Option<Text> {
        self.floor = game.known();
        // Practice after a death goes back to before things were seen and searched.
        if self.floor.is_none() && game.status().phase == Phase::Over {
            self.memory = Memory::default();
        }
        self.leads_onward = self.floor.as_ref().map_or(self.leads_onward, KnownFloor::leads_onward);
        (self.aim, self.is_looking) = (None, false);
        let floor = self.floor.as_ref().filter(|_| self.auto_move.is_none())?;
        let new_threat = self.memory.new_threat(floor);
        let sight = self.memory.observe(floor).or(new_threat)?;
        Some(self.last_stop.insert(auto_move::sighted(floor, sight)).text.clone())
    }

    /// The stop or the sighting that `notice` tells of, if it tells of one.
    pub(crate) fn stop_behind(&self, notice: &str) -> Option<&Stop> {
        self.last_stop.as_ref().filter(|stop| stop.text == notice)
    }

    pub fn is_busy(&self) -> bool {
        self.auto_move.is_some()
    }

    pub fn is_looking(&self) -> bool {
        self.is_looking
    }

    /// Whether exploring has just run out, with the stairs found and still to be walked to.
    pub fn suggests_stairs(&self) -> bool {
        let has_stairs_ahead = |floor: &KnownFloor| floor.stairs.is_some_and(|stairs| stairs != floor.hero);
        let stop = self.notice.as_ref().and_then(|notice| self.stop_behind(notice));
        stop.is_some_and(|stop| stop.reason == StopReason::Explored)
            && self.floor.as_ref().is_some_and(has_stairs_ahead)
    }

    /// Whether there is a corpse on this floor, or a known way down to a known floor.
    pub fn suggests_onward(&self) -> bool {
        self.leads_onward
    }

    pub fn start(&mut self, purpose: Purpose) {
        self.stop();
        self.auto_move = Some(AutoMove::new(purpose));
        self.notice = None;
    }

    pub fn stop(&mut self) {
        (self.auto_move, self.aim, self.is_looking) = (None, None, false);
    }

    /// The next input of the walk or rest. Once that stops there is none, and `notice` may say why.
    pub fn next_input(&mut self, game: &dyn Game) -> Option<Input> {
        match self.advance(game)? {
            Ok(input) => Some(input),
            Err(stop) => {
                self.notice = (!stop.reason.is_obvious()).then(|| stop.text.clone());
                self.last_stop = Some(stop);
                None
            }
        }
    }

    /// `None` if nothing is under way, or the hero is not free to step.
    fn advance(&mut self, game: &dyn Game) -> Option<Result<Input, Stop>> {
        let (mut auto_move, floor) = (self.auto_move.take()?, self.floor.clone()?);
        let step = auto_move.next(floor, &mut self.memory, &|at| game.look(at));
        self.auto_move = step.is_ok().then_some(auto_move);
        Some(step)
    }

    pub fn aim(&self) -> Option<Point> {
        self.aim.as_ref().map(|aim| aim.0)
    }

    /// Shows the route to a tile, or to none. Returns whether that changed anything.
    pub fn point_at(&mut self, tile: Option<Point>) -> bool {
        let Some(floor) = self.floor.as_ref().filter(|_| !self.is_busy() && self.aim() != tile) else {
            return false;
        };
        let far_tile = tile.filter(|&tile| floor.is_far(tile));
        let route = far_tile.and_then(|tile| goals::route_to_tile(floor, tile).ok());
        self.aim = tile.map(|tile| (tile, route.unwrap_or_default()));
        true
    }

    /// Puts the cursor on a tile, and says what is there.
    pub fn look_at(&mut self, tile: Point, game: &dyn Game) {
        self.point_at(Some(tile));
        let Some(floor) = &self.floor else { return };
        self.notice = Some(format!("{}, {}.", game.look(tile), words::bearing(floor.hero, tile)).into());
    }

    /// Shows the route to a far tile, and says what a second press would do.
    pub fn offer_walk(&mut self, tile: Point, game: &dyn Game) {
        self.look_at(tile, game);
        let (Some(floor), Some((_, route)), Some(name)) = (&self.floor, &self.aim, &self.notice) else {
            return;
        };
        let is_bare = floor.ground(tile) == Ground::Open && floor.sights.iter().all(|sight| sight.at != tile);
        let offer = match route.is_empty() {
            true => format!("{name} You know no safe way there."),
            false if is_bare => format!("Press again to walk {}.", words::bearing(floor.hero, tile)),
            false => format!("{name} Press again to walk there."),
        };
        self.notice = Some(offer.into());
    }

    /// Starts on the nearest monster, or else on the hero.
    pub fn begin_looking(&mut self, game: &dyn Game) {
        let Some(floor) = &self.floor else { return };
        let nearest = floor.monsters().map(|monster| monster.at).min_by_key(|at| at.chebyshev(floor.hero));
        self.look_at(nearest.unwrap_or(floor.hero), game);
        self.is_looking = true;
    }

    pub fn marks(&self, warns_of_low_health: bool) -> Marks {
        let Some(floor) = &self.floor else { return Marks::default() };
        let route = self.auto_move.as_ref().map(AutoMove::route).or(self.aim.as_ref().map(|aim| &aim.1[..]));
        let ahead = route.into_iter().flatten().filter(|&&at| at != floor.hero);
        Marks {
            route: ahead.map(|&at| at - floor.origin).collect(),
            cursor: self.aim().map(|at| at - floor.origin),
            is_alarmed: warns_of_low_health && floor.is_health_low,
        }
    }
}
