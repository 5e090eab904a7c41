//! What lies over an edge of the board and moves nothing else: the ribbon, a boss's health, the alarm,
//! the notice and the banner.

use super::board::CellBox;
use super::list::ListView;
use super::meter::add_meter;
use super::{monsters, theme};
use crate::dom::{Attributes, Fallible, Label, add, add_parts, by_id, changed, clear, make, set_style};
use stairwell_scene::{Banner, Bar, Scene, Text, VisibleMonster};
use web_sys::HtmlElement;

/// They keep to the top until the player is within this share of it.
/// It is short of the middle, so that a view that follows the player never makes them change sides.
const CROWDED: f64 = 0.4;

pub struct BannersView {
    holder: Attributes,
    ribbon: Label,
    bosses: ListView<(Text, Text, Bar)>,
    notice: Label,
    alarm: Label,
    banner_holder: HtmlElement,
    /// That of the last Scene. The one on show may be older.
    banner: Option<Banner>,
}

impl BannersView {
    pub fn new() -> Fallible<Self> {
        Ok(Self {
            holder: Attributes::by_id("banners")?,
            ribbon: Label::by_id("ribbon")?,
            bosses: ListView::by_id("bosses")?,
            notice: Label::by_id("notice")?,
            alarm: Label::by_id("alarm")?,
            banner_holder: by_id("banner")?,
            banner: None,
        })
    }

    pub fn show(&mut self, scene: &Scene) -> Fallible {
        self.ribbon.show(scene.ribbon.as_deref().unwrap_or_default());
        self.notice.show(scene.notice.as_deref().unwrap_or_default());
        self.alarm.show(scene.alarm.as_deref().unwrap_or_default());
        let bosses = scene.monsters.iter().filter_map(VisibleMonster::boss_bar);
        self.bosses
            .show(bosses.map(|(boss, bar)| (boss.heading.clone(), boss.state.clone(), bar)), make_boss)?;
        if scene.cuts_banner_short() {
            self.drop_banner();
        }
        match (changed(&mut self.banner, &scene.banner), &scene.banner) {
            (true, Some(banner)) => self.raise(banner),
            _ => Ok(()),
        }
    }

    /// For when the board goes, as a banner would otherwise play again when it comes back.
    pub fn drop_banner(&self) {
        clear(&self.banner_holder);
    }

    pub fn keep_clear_of(&mut self, cell: Option<CellBox>) -> Fallible {
        self.holder.toggle("data-low", cell.is_some_and(|cell| cell.corner[1] < cell.stage[1] * CROWDED))
    }

    /// The style sheet takes it down, so the page need not wake for that.
    fn raise(&self, banner: &Banner) -> Fallible {
        self.drop_banner();
        let words = add(&self.banner_holder, "p", theme::class(banner.tone))?;
        set_style(&words, "animation-duration", &format!("{}ms", Banner::LASTS))?;
        add_parts(&words, &[("heading", &banner.heading), ("text", &banner.text)])
    }
}

fn make_boss((name, state, health): &(Text, Text, Bar)) -> Fallible<HtmlElement> {
    let boss = make("div", "boss")?;
    add_parts(
        &boss,
        &[("heading", name), ("state", state), ("health", &monsters::in_figures(Some(*health)))],
    )?;
    add_meter(&boss, Some(*health))?;
    Ok(boss)
}
