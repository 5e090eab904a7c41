//! Every game's real Scenes, drawn with no window at many sizes.

mod banners;
mod scrolling;

use super::{style::Face, *};
use crate::textures::BoardTexture;
use eframe::egui::{Event, FullOutput, Pos2, RawInput, Rect, Role, Shape, ViewportId, pos2};
use stairwell_app::{App, Launch, MemoryStore, Signal};
use stairwell_catalogue::GAMES;
use stairwell_scene::{Block, Card, Choice, ChoiceId, Dir, Input, Point, Seed, Tiling};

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
    let play: Vec<Input> = [Input::Confirm; 2].into_iter().chain(pacing).collect();
    let mut apps = vec![launch(None)];
    for &title in GAMES {
        for inputs in [Vec::new(), play.clone(), [&play[..], &[Input::Menu]].concat()] {
            let mut app = launch(Some(title));
            for (input, second) in inputs.into_iter().zip(1..) {
                app.signal(Signal::Click(input), second * 1000);
            }
            apps.push(app);
        }
    }
    apps
}

struct Bench {
    ctx: Context,
    board: BoardTexture,
    moment: Moment,
    /// For the next frame.
    events: Vec<Event>,
}

impl Bench {
    fn new() -> Self {
        let ctx = Context::default();
        install(&ctx);
        ctx.enable_accesskit();
        Self { ctx, board: BoardTexture::default(), moment: Moment::default(), events: Vec::new() }
    }

    fn draw(&mut self, app: &mut App, scene: &Scene, size: Vec2, scale: f32) -> (Shown, FullOutput) {
        let mut input =
            RawInput { screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)), ..Default::default() };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(scale);
        input.events = std::mem::take(&mut self.events);
        let mut shown = Shown::default();
        let mut output = self.ctx.run_ui(input, |ui| {
            shown = draw(ui, scene, &mut Pictures::default(), &self.moment, |ctx, room| {
                self.board.update(ctx, room, |surface| app.paint(surface, room, 0))
            });
        });
        output.textures_delta.clear();
        (shown, output)
    }
}

fn texts(output: &FullOutput) -> impl Iterator<Item = (Rect, &str)> {
    output.shapes.iter().filter_map(|clipped| match &clipped.shape {
        Shape::Text(text) => Some((text.galley.rect.translate(text.pos.to_vec2()), text.galley.text())),
        _ => None,
    })
}

#[test]
fn nothing_in_play_overlaps_or_leaves_the_window() {
    let mut bench = Bench::new();
    for mut app in apps().into_iter().filter(|app| app.scene().card.is_none()) {
        for (size, warning) in SIZES.into_iter().flat_map(|size| [(size, None), (size, Some(WARNING.into()))])
        {
            let scene = Scene { warning, ..app.scene() };
            let (shown, output) = bench.draw(&mut app, &scene, size, 1.0);
            let surface = bench.board.surface();
            let pixels = vec2(surface.width() as f32, surface.height() as f32);
            let mut parts = vec![(Rect::from_min_size(shown.board.unwrap().corner, pixels), "the board")];
            let visible = shown.targets.iter().filter(|target| target.rect.is_positive());
            parts.extend(visible.map(|target| (target.rect, "a button")));
            let is_on_a_button =
                |text: Rect| shown.targets.iter().any(|target| target.rect.contains_rect(text));
            parts.extend(texts(&output).filter(|&(rect, _)| !is_on_a_button(rect)));

            for (index, (rect, name)) in parts.iter().enumerate() {
                assert!(Rect::from_min_size(Pos2::ZERO, size).contains_rect(*rect), "{name} leaves {size:?}");
                let under = parts[..index].iter().find(|(other, _)| other.shrink(0.5).intersects(*rect));
                assert_eq!(under, None, "{name} at {rect:?} lies over something in {size:?}");
            }
        }
    }
}

#[test]
fn the_first_size_shows_each_layout_as_designed() {
    let mut bench = Bench::new();
    for mut app in apps().into_iter().filter(|app| app.scene().card.is_none()) {
        let scene = app.scene();
        let (_, output) = bench.draw(&mut app, &scene, FIRST_SIZE, 1.0);
        let surface = bench.board.surface();
        if let Layout::Handheld { width, height } = scene.layout() {
            assert_eq!([surface.width(), surface.height()], [width, height].map(|dots| 6 * u32::from(dots)));
            continue;
        }
        if let Layout::Below { .. } = scene.layout() {
            assert!(surface.height() >= 450, "the board has only {} pixels", surface.height());
            let shown: Vec<&str> = texts(&output).map(|(_, text)| text).collect();
            for stat in &scene.stats {
                assert!(shown.iter().any(|text| text.contains(&*stat.value)), "{stat:?} is not in {shown:?}");
            }
            continue;
        }
        assert_eq!(
            scene.layout(),
            Layout::Beside { width: surface.width() as u16, height: surface.height() as u16 }
        );
        let is_logged = |text: &str| scene.log.iter().any(|line| line.text == text);
        assert_eq!(texts(&output).filter(|(_, text)| is_logged(text)).count(), scene.log.len());
    }
}

#[test]
fn a_card_leaves_only_its_choices_and_the_menu_to_press() {
    let mut bench = Bench::new();
    for mut app in apps() {
        let scene = app.scene();
        let Some(card) = scene.card.as_ref().filter(|card| !card.is_painted) else { continue };
        for size in SIZES {
            let (shown, _) = bench.draw(&mut app, &scene, size, 1.0);
            let offered =
                card.choices().map(|choice| choice.input).chain(scene.menu.iter().map(|menu| menu.input));
            assert!(shown.targets.iter().map(|target| target.input).eq(offered), "in {size:?}");
            for target in shown.targets.iter().filter(|target| target.rect.is_positive()) {
                let hit = shown.input_at(target.rect.center(), bench.board.surface());
                assert_eq!(hit, Some(target.input), "in {size:?}");
            }
            assert!(shown.board.is_none());
        }
    }
}

#[test]
fn a_painted_card_is_left_to_the_pixels_and_leaves_every_button_to_press() {
    let mut bench = Bench::new();
    let is_painted = |app: &App| app.scene().card.is_some_and(|card| card.is_painted);
    let mut app = apps().into_iter().find(is_painted).unwrap();
    let scene = app.scene();
    for size in SIZES {
        let (shown, output) = bench.draw(&mut app, &scene, size, 1.0);
        let visible = shown.targets.iter().filter(|target| target.rect.is_positive());
        let hit: Vec<_> =
            visible.map(|target| shown.input_at(target.rect.center(), bench.board.surface())).collect();
        assert_eq!(hit, Vec::from_iter(scene.buttons().chain(&scene.menu).map(|button| Some(button.input))));
        let mut choices = scene.card.iter().flat_map(|card| card.choices());
        assert!(choices.all(|choice| texts(&output).all(|(_, text)| text != choice.label)));
    }
}

#[test]
fn a_narrow_legend_keeps_each_key_with_what_it_does() {
    let mut bench = Bench::new();
    let is_wrapped = |scene: Scene| scene.card.is_none() && !matches!(scene.layout(), Layout::Below { .. });
    for mut app in apps().into_iter().filter(|app| is_wrapped(app.scene())) {
        let scene = app.scene();
        let output = bench.draw(&mut app, &scene, vec2(380.0, 900.0), 1.0).1;
        let (rect, shown) =
            texts(&output).find(|(_, text)| text.replace('\n', " · ") == scene.legend).unwrap();
        let rows = (rect.height() / Face::SMALL.line_height).round() as usize;
        assert!(rows > 1 && rows == shown.lines().count(), "{shown}");
    }
}

#[test]
fn tabs_lie_in_a_row_and_each_can_be_pressed() {
    let (mut bench, mut app) = (Bench::new(), apps().remove(0));
    let tabs = [0, 1, 2].map(|id| Choice::new("Tab", Input::Choose(ChoiceId(id))));
    let card = Some(Card::new("Pack").with(Block::Tabs(tabs.to_vec())));
    let scene = Scene { card, menu: None, ..app.scene() };
    let (shown, _) = bench.draw(&mut app, &scene, SMALLEST_SIZE, 1.0);
    let row = shown.targets[0].rect.center().y;
    let hit = [60.0, 180.0, 300.0].map(|x| shown.input_at(pos2(x, row), bench.board.surface()));
    assert_eq!(hit, tabs.map(|tab| Some(tab.input)));
}

#[test]
fn a_panel_takes_clicks_and_leaves_the_player_in_view() {
    let mut bench = Bench::new();
    let has_strip = |scene: Scene| matches!(scene.layout(), Layout::Below { .. }) && scene.card.is_none();
    let mut app = apps().into_iter().find(|app| has_strip(app.scene())).unwrap();
    let take = Choice::new("Take all", Input::Choose(ChoiceId(99))).key("G");
    let scene =
        Scene { panels: vec![Card::new("Loot").with(Block::Choices(vec![take.clone()]))], ..app.scene() };
    let player = scene.board.as_ref().unwrap().player.unwrap();
    for size in SIZES {
        let (shown, _) = bench.draw(&mut app, &scene, size, 1.0);
        let surface = bench.board.surface();
        let Tiling { area, tile } = surface.tiling;
        let along = |start, cell| (start + i32::from(cell) * tile + tile / 2) as f32;
        let on_player = shown.board.unwrap().corner + vec2(along(area.x, player.x), along(area.y, player.y));
        let panel = shown.covers[0];
        let places =
            [on_player, panel.center_bottom() - vec2(0.0, 24.0), panel.center_top() + vec2(0.0, 16.0)];
        let expected = [Some(Input::Point(player)), Some(take.input), None];
        assert_eq!(places.map(|at| shown.input_at(at, surface)), expected, "in {size:?}");
    }
}

#[test]
fn the_corner_pixels_hit_the_corner_cells_as_the_scale_factor_changes() {
    let mut bench = Bench::new();
    let mut app = apps().into_iter().find(|app| app.scene().card.is_none()).unwrap();
    let scene = app.scene();
    let cells = scene.board.as_ref().unwrap();
    let last = Point::new(cells.width as i16 - 1, cells.height as i16 - 1);
    for scale in [1.0, 1.25, 1.5, 2.0, 3.0] {
        let (shown, _) = bench.draw(&mut app, &scene, vec2(801.0, 533.0), scale);
        let (surface, corner) = (bench.board.surface(), (shown.board.unwrap().corner * scale).round());
        let grid = surface.tiling.area;
        let hit =
            |x, y| shown.input_at((corner + vec2((grid.x + x) as f32, (grid.y + y) as f32)) / scale, surface);
        assert_eq!(hit(0, 0), Some(Input::Point(Point::new(0, 0))), "at {scale}");
        assert_eq!(hit(grid.width - 1, grid.height - 1), Some(Input::Point(last)), "at {scale}");
        assert_eq!([hit(-1, 0), hit(0, grid.height)], [None, None], "at {scale}");
    }
}

#[test]
fn a_screen_reader_finds_every_button_by_name() {
    let mut bench = Bench::new();
    for mut app in apps() {
        let scene = app.scene();
        let tree = bench.draw(&mut app, &scene, FIRST_SIZE, 1.0).1.platform_output.accesskit_update.unwrap();
        let buttons = tree.nodes.iter().filter(|(_, node)| node.role() == Role::Button);
        let names: Vec<&str> = buttons.filter_map(|(_, node)| node.label()).collect();
        let choices = scene.card.iter().flat_map(|card| card.choices()).map(|choice| &choice.label);
        for label in scene.buttons().chain(&scene.menu).map(|button| &button.label).chain(choices) {
            assert!(names.iter().any(|name| name.starts_with(&**label)), "{label} is not in {names:?}");
        }
    }
}

#[test]
fn every_character_shown_has_a_glyph() {
    let mut bench = Bench::new();
    let mut shown = String::from("×–—…’“”←↑→↓ é ß пепел στάχτη");
    for mut app in apps() {
        let scene = app.scene();
        shown.extend(texts(&bench.draw(&mut app, &scene, FIRST_SIZE, 1.0).1).map(|(_, text)| text));
    }
    for face in [Face::BODY, Face::STRONG] {
        let lacking =
            |&character: &char| !bench.ctx.fonts_mut(|fonts| fonts.has_glyph(&face.font(), character));
        assert_eq!(shown.chars().filter(lacking).collect::<String>(), "");
    }
}
