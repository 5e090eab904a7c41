//! How a fight with a monster would go, in words.

use super::capitalised;
use crate::content::Span;
use crate::perception::{Senses, Sighting};
use crate::rules::{Blows, Forecast};

#[derive(Clone, Copy)]
enum Length {
    Short,
    Long,
}

/// For the list of monsters, as "Hits 3-6, kills you in 5-9, dies in 4-11".
pub fn short_forecast(senses: Senses, monster: &Sighting) -> Option<String> {
    Some(capitalised(&in_words(senses, monster, Length::Short)?))
}

/// For a look, which may be read aloud.
pub fn long_forecast(senses: Senses, monster: &Sighting) -> Option<String> {
    in_words(senses, monster, Length::Long)
}

fn in_words(senses: Senses, monster: &Sighting, length: Length) -> Option<String> {
    let forecast = senses.forecast(monster)?;
    // Without the tell its health is a secret, so the count is from full.
    let premise = if monster.tell.is_some() { "" } else { " if unhurt" };
    let answer = match senses.is_at_brink(monster) {
        true => "one blow sends it over".into(),
        false => answer(forecast, premise, length),
    };
    Some(format!("{}, {answer}", threat(forecast, length)))
}

fn threat(Forecast { wound: Span(least, most), its_blows, .. }: Forecast, length: Length) -> String {
    let Some(blows) = its_blows else { return "cannot hurt you".into() };
    let (wound, count) =
        (range(least.into(), Some(most.into()), length), range(blows.fewest, blows.most, length));
    match length {
        Length::Short => format!("hits {wound}, kills you in {count}"),
        Length::Long if blows.most == Some(1) => format!("hits you for {wound}, kills you in one blow"),
        Length::Long => format!("hits you for {wound}, kills you in {count} blows"),
    }
}

fn answer(Forecast { own_blows, may_die_sooner, .. }: Forecast, premise: &str, length: Length) -> String {
    let (by, of) = match length {
        Length::Short => ("", ""),
        Length::Long => (" from your blows", " of your blows"),
    };
    // Where fire, venom or thorns help, only the most is certain.
    let count = match own_blows {
        None => return format!("takes no harm{by}"),
        Some(Blows { most: None, .. }) if may_die_sooner => return format!("takes little harm{by}"),
        Some(Blows { most: Some(most @ 2..), .. }) if may_die_sooner => format!("at most {most}"),
        Some(Blows { fewest, most }) => range(fewest, most, length),
    };
    format!("dies in {count}{of}{premise}")
}

fn range(least: u32, most: Option<u32>, length: Length) -> String {
    match (most, length) {
        _ if most == Some(least) => least.to_string(),
        (Some(most), Length::Short) => format!("{least}-{most}"),
        (Some(most), Length::Long) => format!("{least} to {most}"),
        (None, Length::Short) => format!("{least}+"),
        (None, Length::Long) => format!("{least} or more"),
    }
}
