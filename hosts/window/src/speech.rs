//! Gives the app's narration to a screen reader.
//!
//! Invariant: it goes by one channel, on which each saying differs from the last. So everything
//! is spoken once, and the same words said twice are heard twice.

use eframe::egui::{Rect, Role, Sense, Ui, Vec2, WidgetInfo, accesskit::Live, accesskit_root_id};
use stairwell_app::App;
use std::collections::VecDeque;

/// A reader fetches a node some time after it hears of it, so the last few are kept.
const KEPT: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Channel {
    /// A new live node for each saying.
    LiveNodes,
    /// The description of whatever has the focus. Orca 43 ignores live nodes outside a web page.
    Description,
}

impl Default for Channel {
    fn default() -> Self {
        if cfg!(any(windows, target_os = "macos")) { Self::LiveNodes } else { Self::Description }
    }
}

#[derive(Default)]
pub struct Speech {
    channel: Channel,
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

    pub fn publish(&mut self, ui: &Ui, app: &mut App, title: &str) {
        let had_listener = self.has_listener;
        self.has_listener =
            ui.ctx().accesskit_node_builder(accesskit_root_id(), |root| root.set_label(title)).is_some();
        if !had_listener {
            self.listen(app);
        }
        if !self.unsaid.is_empty() {
            let serial = self.said.back().map_or(0, |(last, _)| last + 1);
            self.said.push_back((serial, std::mem::take(&mut self.unsaid).join(" ")));
            self.said.drain(..self.said.len().saturating_sub(KEPT));
        }
        match self.channel {
            Channel::LiveNodes => self.add_live_nodes(ui),
            Channel::Description => self.describe_focus(ui),
        }
    }

    fn describe_focus(&self, ui: &Ui) {
        let Some((serial, words)) = self.said.back() else { return };
        let focus = ui.memory(|memory| memory.focused()).filter(|&id| ui.ctx().has_accesskit_node(id));
        let silent_difference = if serial % 2 == 0 { "" } else { " " };
        ui.ctx().accesskit_node_builder(focus.unwrap_or_else(accesskit_root_id), |node| {
            node.set_description(format!("{words}{silent_difference}"));
        });
    }

    fn add_live_nodes(&self, ui: &Ui) {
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
    use eframe::egui::{Context, RawInput, accesskit::TreeUpdate};
    use stairwell_app::{Launch, Signal};
    use stairwell_catalogue::GAMES;
    use stairwell_scene::{AssistCommand, Input};
    use stairwell_storage::MemoryStore;
    use std::collections::HashSet;

    /// `news` picks from a frame's nodes what a reader would speak.
    fn assert_heard_once(channel: Channel, mut news: impl FnMut(TreeUpdate) -> Vec<String>) {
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
        let mut host = Host::new(&mut app);
        host.speech.channel = channel;
        let mut hear = |host: &mut Host| {
            let mut output = ctx.run_ui(RawInput::default(), |ui| host.frame(ui));
            output.textures_delta.clear();
            news(output.platform_output.accesskit_update.unwrap())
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

    #[test]
    fn a_reader_of_live_nodes_hears_the_narration_once_and_nothing_else() {
        let mut met = HashSet::new();
        assert_heard_once(Channel::LiveNodes, |tree| {
            let fresh = tree.nodes.iter().filter(|(id, node)| node.live().is_some() && met.insert(*id));
            fresh.map(|(_, node)| node.value().unwrap().to_owned()).collect()
        });
    }

    #[test]
    fn orca_hears_it_once_from_a_window_that_has_a_name() {
        let mut last = String::new();
        assert_heard_once(Channel::Description, |tree| {
            // Orca would speak these as well, and a progress bar as a bare percentage.
            let mut nodes = tree.nodes.iter().map(|(_, node)| node);
            assert!(nodes.all(|node| node.live().is_none() && node.role() != Role::ProgressIndicator));
            let (_, focus) = tree.nodes.iter().find(|(id, _)| *id == tree.focus).unwrap();
            assert!(focus.label().unwrap().starts_with("Dungeon of Ash"));
            let old = std::mem::replace(&mut last, focus.description().unwrap().to_owned());
            Vec::from_iter((old != last).then(|| last.trim_end().to_owned()))
        });
    }
}
