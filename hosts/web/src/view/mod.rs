//! A Scene as DOM. Each part remembers what it shows and touches only what differs.

mod arrangement;
mod banners;
mod blocks;
mod board;
mod calendar;
mod canvas;
mod card;
mod chart;
mod controls;
mod entry;
mod focus;
mod hud;
mod lamp;
mod list;
mod meter;
mod minimap;
mod monsters;
mod panels;
mod picture;
mod showcase;
mod spoken_card;
mod stage;
mod theme;

pub use picture::fill_blank_pictures;

use crate::dom::{Attributes, Fallible, Label, by_id, changed, document, set_style, window};
use arrangement::Arrangement;
use banners::BannersView;
use board::BoardView;
use card::CardView;
use hud::HudView;
use lamp::LampView;
use minimap::MinimapView;
use panels::PanelsView;
use spoken_card::SpokenCardView;
use stairwell_scene::{Dock, Frame, Input, Scene, Skin, StatKind, Surface, Text, Viewport};
use web_sys::HtmlElement;

pub struct View {
    root: Attributes,
    screen: HtmlElement,
    /// Kept between turns, because measuring makes the browser lay the page out.
    screen_size: Option<[f32; 2]>,
    /// The board and the HUD: all that a card covers.
    play: HtmlElement,
    skin: Option<Skin>,
    arrangement: Option<Arrangement>,
    /// Device pixels to a CSS pixel, as the style sheet was last told.
    scale: f64,
    text_size: u16,
    has_board: bool,
    has_docked_card: bool,
    has_minimap: bool,
    /// The main pointer is a finger.
    pub is_touch: bool,
    tab_title: Text,
    save_label: Label,
    warning: Label,
    /// The menu's button is in the HUD and on the card, as only one of them takes input at a time.
    menu_buttons: [Label; 2],
    menu_input: Option<Input>,
    /// Takes the place of the menu's button on the app's own cards, as Escape does.
    close_button: HtmlElement,
    hud: HudView,
    banners: BannersView,
    panels: PanelsView,
    lamp: LampView,
    spoken_card: SpokenCardView,
    pub board: BoardView,
    pub minimap: MinimapView,
    pub card: CardView,
}

impl View {
    pub fn new() -> Fallible<Self> {
        Ok(Self {
            root: Attributes::by_id("root")?,
            screen: by_id("screen")?,
            screen_size: None,
            play: by_id("play")?,
            skin: None,
            arrangement: None,
            scale: 0.0,
            text_size: 0,
            has_board: false,
            has_docked_card: false,
            has_minimap: false,
            is_touch: false,
            tab_title: Text::default(),
            save_label: Label::by_id("save-label")?,
            warning: Label::by_id("warning")?,
            menu_buttons: [Label::by_id("hud-menu")?, Label::by_id("card-menu")?],
            menu_input: None,
            close_button: by_id("card-close")?,
            hud: HudView::new()?,
            banners: BannersView::new()?,
            panels: PanelsView::new()?,
            lamp: LampView::new()?,
            spoken_card: SpokenCardView::new()?,
            board: BoardView::new()?,
            minimap: MinimapView::new()?,
            card: CardView::new()?,
        })
    }

    /// Shows all but the board's pixels.
    pub fn show(&mut self, mut scene: Scene) -> Fallible {
        self.show_style(&scene)?;
        self.show_flags(&scene)?;
        self.arrange(&scene)?;
        let reached = self.input_reached_by_player();
        self.show_labels(&scene);
        self.hud.show(&scene, !self.arrangement.is_some_and(|hud| hud.lists_monsters))?;
        self.banners.show(&scene)?;
        self.panels.show(scene.panels)?;
        self.lamp.show(scene.lamp)?;

        let has_board = scene.skin.play_area.is_some();
        let board_came_or_went = changed(&mut self.has_board, &has_board);
        if board_came_or_went && !has_board {
            self.banners.drop_banner();
        }
        self.spoken_card.show(scene.card.take_if(|card| card.is_painted && has_board))?;
        self.play.set_hidden(!has_board);
        self.play.toggle_attribute_with_force("inert", scene.card.is_some())?;
        // A screen reader passes keys on only while the focus is in the game.
        if self.card.show(scene.card)? || board_came_or_went {
            self.rest_focus()?;
        } else if let Some(input) = reached {
            self.keep_focus_on(input)?;
        }
        if changed(&mut self.has_docked_card, &self.card.is_docked()) {
            self.root.toggle("data-docked-card", self.has_docked_card)?;
            self.board.forget_size();
        }
        if changed(&mut self.has_minimap, &scene.minimap.is_some()) {
            self.root.toggle("data-minimap", self.has_minimap)?;
            self.forget_sizes();
        }
        self.board.set_cells(scene.board);
        self.minimap.show(scene.minimap.map(|minimap| (minimap, scene.skin.palette.page)))
    }

    pub fn paint(&mut self, paint: impl FnOnce(&mut Surface, Viewport)) -> Fallible {
        if !self.has_board {
            self.board.hide();
            return Ok(());
        }
        self.board.paint(paint)?;
        let cell = self.board.point_of_interest();
        self.banners.keep_clear_of(cell)?;
        self.panels.keep_clear_of(cell)
    }

    pub fn forget_sizes(&mut self) {
        self.screen_size = None;
        self.minimap.forget_size();
        self.board.forget_size();
    }

    /// Tells programs that watch the page where the run stands.
    pub fn show_progress(&mut self, turn: Option<u32>, digest: Option<u64>) -> Fallible {
        self.root.set("data-turn", turn.map(|turn| turn.to_string()).as_deref())?;
        self.root.set("data-digest", digest.map(|digest| format!("{digest:016x}")).as_deref())
    }

    fn show_style(&mut self, scene: &Scene) -> Fallible {
        if changed(&mut self.skin, &Some(scene.skin)) {
            theme::apply(&mut self.root, scene.skin)?;
            self.card.set_modal(scene.skin.play_area.is_some())?;
            self.board.set_area(scene.skin.play_area)?;
        }
        if changed(&mut self.scale, &window().device_pixel_ratio()) {
            set_style(&self.root.element, "--scale", &self.scale.to_string())?;
            self.hud.clear_pictures();
        }
        if changed(&mut self.text_size, &scene.text_size) {
            set_style(&self.root.element, "font-size", &format!("{}%", self.text_size))?;
        }
        Ok(())
    }

    /// What the style sheet must know of the Scene, and cannot tell from an element or those before it.
    fn show_flags(&mut self, scene: &Scene) -> Fallible {
        let is_backdrop =
            scene.skin.frame() == Some(Frame::None) && scene.board.is_none() && scene.stats.is_empty();
        self.root.toggle("data-backdrop", is_backdrop)?;
        self.root.toggle("data-high-contrast", scene.high_contrast)?;
        self.root.toggle("data-reduced-motion", scene.reduced_motion)?;
        self.root.toggle("data-ribbon", scene.ribbon.is_some())?;
        self.root.toggle("data-alarm", scene.alarm.is_some())?;
        self.root.toggle("data-effects", scene.stats.iter().any(|stat| stat.kind == StatKind::Effect))?;
        self.root.toggle("data-slots", !scene.slots.is_empty())
    }

    fn arrange(&mut self, scene: &Scene) -> Fallible {
        let measure = || [self.screen.client_width(), self.screen.client_height()].map(|side| side as f32);
        let arrangement =
            Arrangement::of(scene, *self.screen_size.get_or_insert_with(measure), self.is_touch);
        if !changed(&mut self.arrangement, &arrangement) {
            return Ok(());
        }
        self.board.forget_size();
        self.hud.set_log_scrolls(arrangement.is_some_and(|hud| !hud.is_dense));
        let dock = arrangement.map(|hud| match hud.dock {
            Dock::Beside => "beside",
            Dock::Below => "below",
        });
        self.root.set("data-dock", dock)?;
        self.root.set("data-hud", arrangement.map(|hud| if hud.is_strip { "strip" } else { "column" }))?;
        self.root.toggle("data-monsters", arrangement.is_some_and(|hud| hud.lists_monsters))?;
        self.root.toggle("data-dense", arrangement.is_some_and(|hud| hud.is_dense))
    }

    fn show_labels(&mut self, scene: &Scene) {
        if changed(&mut self.tab_title, &scene.title) {
            document().set_title(&scene.title);
        }
        self.save_label.show(scene.save_label.as_deref().unwrap_or_default());
        self.warning.show(scene.warning.as_deref().unwrap_or_default());
        self.menu_input = scene.menu.as_ref().map(|menu| menu.input);
        for button in &mut self.menu_buttons {
            button.show(scene.menu.as_ref().map_or("", |menu| &menu.label));
        }
    }
}
