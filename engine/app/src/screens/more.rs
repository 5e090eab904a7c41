//! The picker's menu, and the second page of a game's.

use super::dialog::opens;
use super::{Dialog, files, history, safekeeping, saves, seeds, settings};
use crate::StorageLife;
use crate::stack::Context;
use stairwell_scene::Card;

pub(super) fn dialog(cx: &mut Context) -> Dialog {
    let is_erased = cx.host.storage_life != StorageLife::Lasting;
    Dialog::new(Card::new("More"))
        .option("Settings", opens(settings::dialog))
        .option("History", opens(history::dialog))
        .option("Seeds and the daily dungeon", opens(seeds::dialog))
        .option("Export and import", opens(files::dialog))
        .option("Saves", opens(saves::dialog))
        .option_if(is_erased, safekeeping::TITLE, opens(safekeeping::dialog))
        .back()
}
