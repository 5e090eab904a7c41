//! Finds every screen by pressing every button, from the picker and from moments of the bots' runs.

use crate::player::{PAUSE, Player, games};
use crate::test_store::TestStore;
use stairwell_app::Signal;
use stairwell_catalogue::find_harness;
use stairwell_scene::{Game, Input, RunNotes, Scene, Text};
use stairwell_storage::SaveFile;
use std::collections::{HashSet, VecDeque};
use std::sync::LazyLock;

const BOT_RUNS: u32 = 3;

/// The way to one screen.
#[derive(Clone)]
pub struct Route {
    game: Option<&'static str>,
    /// Each under its game's id.
    saves: Vec<(&'static str, Vec<u8>)>,
    clicks: Vec<Input>,
}

impl Route {
    pub fn follow(&self) -> Player {
        let store = TestStore::default();
        self.saves.iter().for_each(|(game, save)| store.put(&format!("{game}.save"), save));
        let mut player = Player::launch(&store, self.game, None);
        for &input in &self.clicks {
            player.after(PAUSE, Signal::Click(input));
            // Any key stops a walk, and this one does nothing else.
            player.tap("Delete");
        }
        player
    }

    fn then(&self, input: Input) -> Self {
        Self { clicks: [&self.clicks[..], &[input]].concat(), ..self.clone() }
    }
}

/// One route to each screen that differs from the others in its heading or its buttons.
pub static SCREENS: LazyLock<Vec<Route>> = LazyLock::new(|| {
    let moments: Vec<Route> = games().flat_map(moments).collect();
    let first_saves = games().filter_map(|game| moments.iter().find(|it| it.game == Some(game)));
    let saves = first_saves.flat_map(|route| route.saves.clone()).collect();
    let pickers = [saves, Vec::new()].map(|saves| Route { game: None, saves, clicks: Vec::new() });
    let mut queue: VecDeque<Route> = moments.iter().cloned().chain(pickers).collect();
    let (mut seen, mut found) = (HashSet::new(), Vec::new());
    while let Some(route) = queue.pop_front() {
        let player = route.follow();
        let scene = player.app.scene();
        let is_on_stairs = player.app.known().is_some_and(|floor| floor.stairs == Some(floor.hero));
        if seen.insert(kind(&scene, is_on_stairs)) {
            queue.extend(targets(&scene).into_iter().map(|(input, _)| route.then(input)));
            found.push(route);
        }
    }
    found
});

/// All that a pointer can press: the buttons, the menu or its cross, and the hero.
pub fn targets(scene: &Scene) -> Vec<(Input, Text)> {
    let hero = scene.board.as_ref().and_then(|board| board.player).filter(|_| scene.card.is_none());
    let buttons = scene.offers().into_iter().map(|button| (button.input, button.label));
    buttons
        .chain([(Input::Menu, "Menu".into())])
        .chain(hero.map(|at| (Input::Point(at), "Hero".into())))
        .collect()
}

pub fn heading(scene: &Scene) -> Text {
    scene.card.as_ref().map(|card| card.heading.clone()).unwrap_or_default()
}

fn kind(scene: &Scene, is_on_stairs: bool) -> (Text, Vec<Input>, bool) {
    (heading(scene), scene.offers().iter().map(|offer| offer.input).collect(), is_on_stairs)
}

/// A save from each kind of place that the bot comes to: stairs, loot, a chest, a stall, an ending.
fn moments(id: &'static str) -> Vec<Route> {
    let (harness, mut seen, mut routes) = (find_harness(id).unwrap(), HashSet::new(), Vec::new());
    let mut keep = |game: &dyn Game| {
        let is_on_stairs = game.known().is_some_and(|floor| floor.stairs == Some(floor.hero));
        let scene = game.scene();
        if seen.insert(kind(&scene, is_on_stairs)) {
            let saves = vec![(id, SaveFile::of(harness, game.save()).encode())];
            let route = Route { game: Some(id), saves, clicks: Vec::new() };
            // A game may resume on its title.
            let is_on_title = heading(&route.follow().app.scene()) != heading(&scene);
            routes.extend(is_on_title.then(|| route.then(Input::Confirm)));
            routes.push(route);
        }
    };
    for number in 0..BOT_RUNS {
        let (seed, mut notes) = (u64::from(number) + 1, RunNotes::default());
        harness.bot_run(seed, number, Some(&mut notes));
        let mut game = harness.bot_start(seed, number);
        for action in &notes.actions {
            game.apply(action).unwrap();
            keep(game.as_ref());
        }
    }
    routes
}
