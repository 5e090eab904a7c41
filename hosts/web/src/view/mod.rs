//! A Scene as DOM. Each part remembers what it shows and touches only what differs.

mod banners;
mod blocks;
mod board;
mod card;
mod controls;
mod flags;
mod focus;
mod kept;
mod lamp;
mod legend;
mod log;
mod painted;
mod panels;
mod picture;
mod slots;
mod stats;
mod theme;

pub use picture::fill_blank_pictures;

use crate::dom::{self, Fallible, Label, by_id, changed, document, window};
use banners::BannersView;
use board::{BoardView, Setting};
use card::CardView;
use controls::ControlsView;
use flags::Flags;
use lamp::LampView;
use legend::LegendView;
use log::LogView;
use painted::PaintedView;
use panels::PanelsView;
use slots::SlotsView;
use stairwell_scene::{Input, Layout, Palette, Scene, Surface, Text, Viewport};
use stats::StatsView;
use web_sys::HtmlElement;

pub struct View {
    root: HtmlElement,
    /// The board and the panel: all that a card covers.
    play: HtmlElement,
    palette: Option<&'static Palette>,
    layout: Option<Layout>,
    /// Device pixels to a CSS pixel, as the style sheet was last told.
    scale: f64,
    text_size: u16,
    has_pixels: bool,
    tab_title: Text,
    title: Label,
    subtitle: Label,
    save_label: Label,
    warning: Label,
    /// The menu's button is in the panel and on the card, as only one of them takes input at a time.
    menu_buttons: [Label; 2],
    menu_input: Option<Input>,
    /// Takes the place of the menu's button on the app's own cards, as Escape does.
    way_out: HtmlElement,
    flags: Flags,
    legend: LegendView,
    banners: BannersView,
    stats: StatsView,
    log: LogView,
    slots: SlotsView,
    panels: PanelsView,
    controls: ControlsView,
    lamp: LampView,
    painted: PaintedView,
    pub board: BoardView,
    pub card: CardView,
}

impl View {
    pub fn new() -> Fallible<Self> {
        Ok(Self {
            root: by_id("root")?,
            play: by_id("play")?,
            palette: None,
            layout: None,
            scale: 0.0,
            text_size: 0,
            has_pixels: false,
            tab_title: Text::default(),
            title: Label::by_id("title")?,
            subtitle: Label::by_id("subtitle")?,
            save_label: Label::by_id("save-label")?,
            warning: Label::by_id("warning")?,
            menu_buttons: [Label::by_id("panel-menu")?, Label::by_id("card-menu")?],
            menu_input: None,
            way_out: by_id("way-out")?,
            flags: Flags::default(),
            legend: LegendView::new()?,
            banners: BannersView::new()?,
            stats: StatsView::new()?,
            log: LogView::new()?,
            slots: SlotsView::new()?,
            panels: PanelsView::new()?,
            controls: ControlsView::new()?,
            lamp: LampView::new()?,
            painted: PaintedView::new()?,
            board: BoardView::new()?,
            card: CardView::new()?,
        })
    }

    /// Shows all but the board's pixels.
    pub fn show(&mut self, mut scene: Scene) -> Fallible {
        if changed(&mut self.palette, &Some(scene.skin.palette)) {
            theme::apply(&self.root, scene.skin.palette)?;
        }
        if changed(&mut self.layout, &Some(scene.layout())) {
            self.lay_out(scene.layout())?;
        }
        if changed(&mut self.scale, &window().device_pixel_ratio()) {
            dom::set_style(&self.root, "--scale", &dom::decimal(self.scale)?)?;
            // Their pictures were drawn for the old scale.
            self.stats.show(&[])?;
            self.slots.show(Vec::new())?;
        }
        if changed(&mut self.text_size, &scene.text_size) {
            dom::set_style(&self.root, "font-size", &format!("{}%", self.text_size))?;
        }
        self.flags.show(&self.root, &scene)?;
        let reached = self.input_reached_by_player();
        self.show_words(&scene);
        self.legend.show(&scene.legend.to_string().into())?;
        self.banners.show(&scene);
        self.stats.show(&scene.stats)?;
        self.log.show(&scene.log)?;
        self.slots.show(scene.slots)?;
        self.panels.show(scene.panels)?;
        self.controls.show(&scene.controls)?;
        self.lamp.show(scene.lamp)?;

        let has_pixels = scene.board.is_some() || scene.skin.play_area.is_some();
        let board_came_or_went = changed(&mut self.has_pixels, &has_pixels);
        self.painted.show(scene.card.take_if(|card| card.is_painted && has_pixels))?;
        self.play.set_hidden(!has_pixels);
        self.play.toggle_attribute_with_force("inert", scene.card.is_some())?;
        // A screen reader passes keys on only while the focus is in the game.
        if self.card.show(scene.card)? || board_came_or_went {
            self.rest_focus()?;
        } else if let Some(input) = reached {
            self.keep_focus_on(input)?;
        }
        self.board.set_cells(scene.board);
        Ok(())
    }

    pub fn paint(&mut self, paint: impl FnOnce(&mut Surface, Viewport)) -> Fallible {
        if !self.has_pixels {
            self.board.hide();
            return Ok(());
        }
        self.board.paint(paint)?;
        let spot = self.board.point_of_interest();
        self.banners.keep_clear_of(spot)?;
        self.panels.keep_clear_of(spot)
    }

    /// Tells programs that watch the page where the run stands.
    pub fn mark(&self, turn: Option<u32>, digest: Option<u64>) -> Fallible {
        let turn = turn.map(|turn| turn.to_string());
        let digest = digest.map(|digest| format!("{digest:016x}"));
        for (name, value) in [("data-turn", turn), ("data-digest", digest)] {
            match value {
                Some(value) => self.root.set_attribute(name, &value)?,
                None => self.root.remove_attribute(name)?,
            }
        }
        Ok(())
    }

    fn show_words(&mut self, scene: &Scene) {
        if changed(&mut self.tab_title, &scene.title) {
            document().set_title(&scene.title);
        }
        self.title.show(&scene.title);
        self.subtitle.show(&scene.subtitle);
        self.save_label.show(scene.save_label.as_deref().unwrap_or_default());
        self.warning.show(scene.warning.as_deref().unwrap_or_default());
        self.menu_input = scene.menu.as_ref().map(|menu| menu.input);
        for button in &mut self.menu_buttons {
            button.show(scene.menu.as_ref().map_or("", |menu| &menu.label));
        }
    }

    fn lay_out(&mut self, layout: Layout) -> Fallible {
        self.card.set_modal(layout != Layout::Page)?;
        self.log.set_scrolling(matches!(layout, Layout::Beside { .. }));
        let (name, width, height, setting) = match layout {
            Layout::Page => return self.root.set_attribute("data-layout", "page"),
            Layout::Beside { width, height } => ("beside", width, height, Setting::Map { width, height }),
            Layout::Below { width, height } => ("below", width, height, Setting::Map { width, height }),
            Layout::Handheld { width, height } => ("handheld", width, height, Setting::Display),
        };
        self.board.set(setting)?;
        dom::set_style(&self.root, "--board-width", &width.to_string())?;
        dom::set_style(&self.root, "--board-height", &height.to_string())?;
        self.root.set_attribute("data-layout", name)
    }
}
