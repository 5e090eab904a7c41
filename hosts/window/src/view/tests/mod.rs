//! Every game's real Scenes, drawn with no window at many sizes, and pressed as a pointer would press them.

mod cards;
mod docked;
mod fight;
mod handheld;
mod hud;
mod overlays;
mod panels;
mod pointer;
mod scrolling;

use super::*;
use eframe::egui::{
    Context, Event, FullOutput, Modifiers, PointerButton, Pos2, RawInput, Role, Shape, ViewportId, accesskit,
    pos2,
};
use stairwell_app::Launch;
use stairwell_catalogue::GAMES;
use stairwell_scene::{Block, Card, Choice, ChoiceId, Dir, Input, Picture, Point, Seed, StatKind, Tiling};
use stairwell_storage::MemoryStore;

const SIZES: [Vec2; 10] = [
    SMALLEST_SIZE,
    SMALLEST_WIDE_SIZE,
    vec2(360.0, 900.0),
    vec2(560.0, 520.0),
    vec2(640.0, 520.0),
    vec2(700.0, 700.0),
    vec2(820.0, 1100.0),
    FIRST_SIZE,
    vec2(1500.0, 520.0),
    vec2(1600.0, 900.0),
];
const WARNING: &str = "This run is not being saved: cannot write the file, as there is no space left.";

/// The picker, and each game as it opens, in play, and with the menu open.
fn apps() -> Vec<App> {
    let launch = |game| {
        let launch = Launch { game, seed: Some(Seed::from(7)), can_quit: true, ..Launch::new(GAMES) };
        App::new(Box::new(MemoryStore::default()), launch)
    };
    let pacing = [Dir::Left, Dir::Right].into_iter().flat_map(|dir| [Input::Step(dir); 8]);
    let play: Vec<Input> = [Input::Confirm; 3].into_iter().chain(pacing).collect();
    let mut apps = vec![launch(None)];
    for &game in GAMES {
        for inputs in [Vec::new(), play.clone(), [&play[..], &[Input::Menu]].concat()] {
            let mut app = launch(Some(game));
            for (input, second) in inputs.into_iter().zip(1..) {
                // Games differ in how many cards stand before a run.
                if input != Input::Confirm || second < 3 || app.scene().card.is_some() {
                    app.signal(Signal::Click(input), second * 1000);
                }
            }
            apps.push(app);
        }
    }
    apps
}

/// A window with no display. Its Scene stays as it is, whatever is pressed.
struct Window {
    app: App,
    scene: Scene,
    size: Vec2,
    scale: f32,
    now: Millis,
    ctx: Context,
    state: ViewState,
}

/// What a frame showed and sent.
struct Drawn {
    output: FullOutput,
    signals: Vec<Signal>,
    field: Option<String>,
    next_frame: Option<Millis>,
}

fn windows() -> impl Iterator<Item = Window> {
    apps().into_iter().map(|app| {
        let ctx = Context::default();
        install(&ctx);
        ctx.enable_accesskit();
        let (scene, state) = (app.scene(), ViewState::default());
        Window { app, scene, size: FIRST_SIZE, scale: 1.0, now: 0, ctx, state }
    })
}

/// With nothing over the board.
fn in_play() -> impl Iterator<Item = Window> {
    let calm = |it: Window| Window { scene: Scene { notice: None, panels: Vec::new(), ..it.scene }, ..it };
    windows().filter(|window| window.scene.card.is_none()).map(calm)
}

/// In play, in the game that lists its monsters.
fn listing() -> Window {
    let mut window = in_play().find(|window| lists_monsters(&window.scene)).unwrap();
    window.scene.monsters.clear();
    window
}

fn lists_monsters(scene: &Scene) -> bool {
    scene.skin.play_area.is_some_and(|area| area.lists_monsters)
}

/// All but the steps of a pad whose place the monsters take.
fn shown_buttons(scene: &Scene) -> impl Iterator<Item = &stairwell_scene::Button> {
    scene.buttons().filter(|button| !(lists_monsters(scene) && matches!(button.input, Input::Step(_))))
}

fn picture(scene: &Scene) -> Picture {
    let of_gear = |stat: &stairwell_scene::Stat| match stat.kind {
        StatKind::Gear { picture, .. } => Some(picture),
        _ => None,
    };
    scene.stats.iter().find_map(of_gear).unwrap()
}

fn choose(id: u16) -> Input {
    Input::Choose(ChoiceId(id))
}

/// Shows `card` as a page of its own.
fn page(card: Card) -> Window {
    let mut window = windows().next().unwrap();
    (window.scene.card, window.scene.menu) = (Some(card), None);
    window
}

fn button_event(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

fn press(pos: Pos2) -> Event {
    button_event(pos, PointerButton::Primary, true)
}

fn release(pos: Pos2) -> Event {
    button_event(pos, PointerButton::Primary, false)
}

impl Window {
    fn draw(&mut self, events: &[Event]) -> Drawn {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.size));
        let mut input = RawInput { screen_rect, events: events.to_vec(), ..Default::default() };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(self.scale);
        let (mut signals, mut field, mut next_frame) = (Vec::new(), None, None);
        let mut output = self.ctx.run_ui(input, |ui| {
            let pass = show(ui, &self.scene, &mut self.app, &mut self.state, self.now);
            signals.extend(pass.signals);
            (field, next_frame) = (pass.field.or(field.take()), pass.next_frame);
        });
        output.textures_delta.clear();
        Drawn { output, signals, field, next_frame }
    }

    fn resize(&mut self, size: Vec2) -> Drawn {
        self.size = size;
        self.draw(&[])
    }

    /// The signals of a frame for each event.
    fn gesture(&mut self, events: &[Event]) -> Vec<Signal> {
        events.chunks(1).flat_map(|event| self.draw(event).signals).collect()
    }

    /// What a click at `pos` sends.
    fn click(&mut self, pos: Pos2) -> Option<Input> {
        self.gesture(&[press(pos), release(pos)]).into_iter().find_map(|signal| match signal {
            Signal::Click(input) | Signal::Hold(input) => Some(input),
            _ => None,
        })
    }

    fn player(&self) -> Point {
        self.scene.board.as_ref().unwrap().player.unwrap()
    }

    fn player_rect(&self, drawn: &Drawn) -> Rect {
        let (Tiling { area, tile }, player) = (self.state.board.surface().tiling, self.player());
        let along = |start, cell| (start + i32::from(cell) * tile) as f32;
        let corner = drawn.board().unwrap().min + vec2(along(area.x, player.x), along(area.y, player.y));
        Rect::from_min_size(corner, Vec2::splat(tile as f32))
    }
}

impl Drawn {
    /// Those of which some part is in view.
    fn texts(&self) -> impl Iterator<Item = (Rect, &str)> {
        self.output.shapes.iter().filter_map(|clipped| {
            let Shape::Text(text) = &clipped.shape else { return None };
            let rect = text.galley.rect.translate(text.pos.to_vec2());
            (clipped.clip_rect.intersects(rect) && !text.galley.is_empty())
                .then(|| (rect, text.galley.text()))
        })
    }

    /// Whether `words` are drawn with no ellipsis, and nothing clips them.
    fn shows_whole(&self, words: &str) -> bool {
        self.output.shapes.iter().any(|clipped| {
            let Shape::Text(text) = &clipped.shape else { return false };
            let rect = text.galley.rect.translate(text.pos.to_vec2());
            let is_whole = !text.galley.elided && clipped.clip_rect.expand(1.0).contains_rect(rect);
            is_whole && text.galley.text().to_lowercase().contains(&words.to_lowercase())
        })
    }

    fn nodes(&self) -> &[(accesskit::NodeId, accesskit::Node)] {
        &self.output.platform_output.accesskit_update.as_ref().unwrap().nodes
    }

    /// The places and names of what a screen reader finds enabled, sorted by name.
    fn with_role(&self, role: Role) -> Vec<(Rect, &str)> {
        let nodes = self.nodes().iter().filter(|(_, node)| node.role() == role && !node.is_disabled());
        let mut found = Vec::from_iter(nodes.map(|(_, node)| {
            let accesskit::Rect { x0, y0, x1, y1 } = node.bounds().unwrap();
            let rect = Rect::from_min_max(pos2(x0 as f32, y0 as f32), pos2(x1 as f32, y1 as f32));
            (rect, node.label().unwrap_or_default())
        }));
        found.sort_by_key(|&(rect, name)| (name, rect.left() as i32, rect.top() as i32));
        found
    }

    fn buttons(&self) -> Vec<(Rect, &str)> {
        self.with_role(Role::Button)
    }

    #[track_caller]
    fn button(&self, name: &str) -> Rect {
        self.buttons().iter().find(|button| button.1 == name).unwrap_or_else(|| panic!("no {name}")).0
    }

    /// Only while it takes input.
    fn board(&self) -> Option<Rect> {
        self.with_role(Role::Image).iter().find(|image| image.1 == "The map").map(|image| image.0)
    }
}

#[test]
fn the_first_frame_is_final_and_the_window_then_sleeps() {
    for mut window in windows() {
        for size in [FIRST_SIZE, SMALLEST_SIZE, SMALLEST_WIDE_SIZE] {
            let first = window.resize(size);
            let [.., last] = [(); 4].map(|()| window.draw(&[]));
            assert_eq!(Vec::from_iter(first.texts()), Vec::from_iter(last.texts()));
            let delay = last.output.viewport_output[&ViewportId::ROOT].repaint_delay;
            assert_eq!(delay, std::time::Duration::MAX, "{:?}", window.ctx.repaint_causes());
        }
    }
}

#[test]
fn a_screen_reader_finds_every_button_by_name_and_can_press_it() {
    for mut window in windows() {
        let (drawn, scene) = (window.draw(&[]), window.scene.clone());
        let is_covered = scene.card.as_ref().is_some_and(|card| !card.is_painted);
        let buttons = shown_buttons(&scene).map(|it| (it.label.to_string(), it.input, is_covered));
        let menu = scene.menu.iter().map(|it| (it.label.to_string(), it.input, false));
        let choices = scene.card.iter().flat_map(Card::choices).map(|it| (it.in_words(), it.input, false));
        for (label, input, is_disabled) in buttons.chain(menu).chain(choices) {
            let wanted = (Role::Button, Some(&*label), is_disabled);
            let found =
                drawn.nodes().iter().find(|(_, it)| (it.role(), it.label(), it.is_disabled()) == wanted);
            let (target_node, _) = found.unwrap_or_else(|| panic!("no {label}"));
            let request = accesskit::ActionRequest {
                action: accesskit::Action::Click,
                target_tree: accesskit::TreeId::ROOT,
                target_node: *target_node,
                data: None,
            };
            let signals = window.gesture(&[Event::AccessKitActionRequest(request)]);
            assert_eq!(signals, Vec::from_iter((!is_disabled).then_some(Signal::Click(input))), "{label}");
        }
    }
}

#[test]
fn every_character_shown_has_a_glyph() {
    let mut shown = String::from("×–—…’“”←↑→↓ é ß пепел στάχτη");
    for mut window in windows() {
        shown.extend(window.draw(&[]).texts().map(|(_, text)| text.replace('\n', "")));
    }
    let mut window = windows().next().unwrap();
    window.draw(&[]);
    window.ctx.fonts_mut(|fonts| {
        for family in ["sans", "bold", "serif"] {
            let font = egui::FontId::new(14.0, egui::FontFamily::Name(family.into()));
            assert_eq!(String::from_iter(shown.chars().filter(|&it| !fonts.has_glyph(&font, it))), "");
        }
    });
}

#[test]
fn text_is_as_large_as_was_asked_for_if_the_window_has_room() {
    assert_eq!([75, 100, 150, 200].map(|size| zoom(vec2(1280.0, 800.0), size)), [0.75, 1.0, 1.5, 2.0]);
    assert_eq!([vec2(540.0, 800.0), SMALLEST_SIZE].map(|window| zoom(window, 200)), [1.5, 1.0]);
}
