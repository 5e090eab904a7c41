//! Gives the app's narration to a screen reader.
//!
//! Invariant: these are the window's only live nodes, and each is new, so everything
//! is spoken once, and the same words said twice are heard twice.

use eframe::egui::{Rect, Role, Sense, Ui, Vec2, WidgetInfo, accesskit::Live, accesskit_root_id};
use stairwell_app::App;
use std::collections::VecDeque;

/// A reader fetches a node some time after it hears of it, so the last few are kept.
const KEPT: usize = 8;

#[derive(Default)]
pub struct Speech {
    /// Until a screen reader asks for the window's nodes, the app is spared its narration.
    has_listener: bool,
    unsaid: Vec<String>,
    /// Each with its serial number.
    said: VecDeque<(u64, String)>,
}

impl Speech {
    pub fn listen(&mut self, app: &mut App) {
        if self.has_listener {
            self.unsaid.extend(app.take_speech());
        }
    }

    pub fn say(&mut self, sentence: String) {
        if self.has_listener {
            self.unsaid.push(sentence);
        }
    }

    pub fn publish(&mut self, ui: &Ui, app: &mut App) {
        let had_listener = self.has_listener;
        self.has_listener = ui.ctx().accesskit_node_builder(accesskit_root_id(), |_| ()).is_some();
        if !had_listener {
            self.listen(app);
        }
        if !self.unsaid.is_empty() {
            let serial = self.said.back().map_or(0, |(last, _)| last + 1);
            self.said.push_back((serial, std::mem::take(&mut self.unsaid).join(" ")));
            self.said.drain(..self.said.len().saturating_sub(KEPT));
        }
        let corner = Rect::from_min_size(ui.ctx().content_rect().min, Vec2::ONE);
        for (serial, words) in &self.said {
            let id = ui.scope_id().with(("speech", serial));
            ui.interact(corner, id, Sense::hover())
                .widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
            ui.ctx().accesskit_node_builder(id, |node| node.set_live(Live::Polite));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{host::Host, view};
    use eframe::egui::{Context, RawInput};
    use stairwell_app::{Launch, Signal};
    use stairwell_catalogue::GAMES;
    use stairwell_scene::{AssistCommand, Input};
    use stairwell_storage::MemoryStore;
    use std::collections::HashSet;

    #[test]
    fn a_reader_hears_the_narration_once_and_nothing_else() {
        let start = || {
            let launch = Launch {
                game: stairwell_catalogue::find_game("ash").ok(),
                seed: Some(7.into()),
                ..Launch::new(GAMES)
            };
            App::new(Box::new(MemoryStore::default()), launch)
        };
        let (mut app, mut twin, ctx) = (start(), start(), Context::default());
        view::install(&ctx);
        ctx.enable_accesskit();
        let (mut host, mut met) = (Host::new(&mut app), HashSet::new());
        let mut hear = |host: &mut Host| {
            let mut output = ctx.run_ui(RawInput::default(), |ui| host.frame(ui));
            output.textures_delta.clear();
            let nodes = output.platform_output.accesskit_update.unwrap().nodes;
            let fresh = nodes.iter().filter(|(id, node)| node.live().is_some() && met.insert(*id));
            fresh.map(|(_, node)| node.value().unwrap().to_owned()).collect::<Vec<_>>()
        };
        assert_eq!(hear(&mut host), [twin.take_speech().join(" ")]);
        let stats = Input::Assist(AssistCommand::TellStats);
        for signal in [Input::Confirm, stats, stats, Input::Menu].map(Signal::Click) {
            host.send(signal);
            twin.signal(signal, 0);
            assert_eq!(hear(&mut host), [twin.take_speech().join(" ")]);
            assert_eq!(hear(&mut host), [""; 0]);
        }
    }
}
