//! The HUD's line on the corpse.

use crate::perception::{Senses, Thing};
use crate::text;
use stairwell_scene::{Stat, StatKind, Tone};

/// Of the corpses that hold something worth having, the first on the way down, or else the nearest above.
pub fn stat(senses: Senses) -> Option<Stat> {
    let here = senses.floor();
    let is_wanted =
        |&thing: &Thing| !matches!(thing, Thing::Piece { .. }) || super::gains::is_tempting(senses, thing);
    let corpses = senses.laden_corpses().filter(|(_, things)| things.iter().any(is_wanted));
    let (floor, things) = corpses.min_by_key(|&(it, _)| (it < here, it.abs_diff(here)))?;
    let coins =
        things.iter().filter_map(|thing| if let Thing::Gold(gold) = *thing { Some(gold) } else { None });
    let (gold, items) = (coins.clone().fold(0, u32::saturating_add), things.len() - coins.count());
    let stat = Stat::new("corpse", "Corpse", text::corpse_in_brief(floor, gold, items))
        .number("corpse_floor", floor)
        .number("corpse_gold", gold)
        .number("corpse_items", items as i64);
    // It comes and goes as an effect does, and a narrow row of figures would leave it out.
    let tone = if floor == here { Tone::Accent } else { Tone::Muted };
    Some(Stat { kind: StatKind::Effect, tone, ..stat })
}
