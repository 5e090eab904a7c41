//! The report: what a study found, as a page of plots and tables.

mod page;
mod plots;

pub use page::is_report;

use crate::Findings;
use crate::learning::{LIVES, Learning};
use page::{Cell, Page};
use plots::{COLOURS, Estimate, Series};
use stairwell_scene::{BotMemory, ContentKind, Seed};
use std::cmp::Reverse;
use strum::VariantArray;

#[derive(Debug, thiserror::Error)]
#[error("cannot draw a plot: {0}")]
pub struct ReportError(#[from] plotters::drawing::DrawingAreaErrorKind<std::io::Error>);

const SECTIONS: [(ContentKind, &str, &str); 4] = [
    (ContentKind::Monster, "Monsters", "was seen, and in which it harmed the bot"),
    (ContentKind::Item, "Items", "was seen, and in which it was used or worn"),
    (ContentKind::Perk, "Perks", "was offered, and in which it had its effect"),
    (ContentKind::Danger, "Traps and hazards", "was seen or sprung, and in which it did harm"),
];

impl Findings {
    /// It holds no timings, so the same study always gives the same page. `seed` is the first, as it was typed.
    pub fn report(&self, name: &str, seed: &Seed) -> Result<String, ReportError> {
        let (mut page, summary) = (Page::new(&format!("{name}, as its bot plays it")), self.summary());
        page.text(&format!(
            "{} runs from seed {seed}: {} won, {} stalled, and the median run reached floor {}. \
             The bot plays from what a player could see.",
            summary.runs, summary.wins, summary.stalled, summary.median_depth
        ));
        if summary.stalled > 0 {
            page.text(&format!("The first seeds that stalled: {}.", summary.stalled_seeds.join(", ")));
        }
        self.survival(&mut page)?;
        self.causes_of_death(&mut page)?;
        self.win_rates(&mut page)?;
        if let Some(learning) = &self.learning {
            learning_curve(learning, &mut page)?;
        }
        self.content(&mut page);
        Ok(page.finish())
    }

    fn survival(&self, page: &mut Page) -> Result<(), ReportError> {
        let floors = 1..=self.tally.overall().deepest();
        let classes = self.tally.classes.iter().map(|(name, class)| Series {
            name: class_name(name),
            values: floors.clone().map(|floor| percent(class.reaching(floor), class.runs())).collect(),
        });
        let series: Vec<Series> = classes.collect();
        page.section("Survival by floor", "The share of runs that reached each floor.");
        page.figure(&plots::lines(&series, ["floor", "% of runs"])?, "Survival by floor");
        page.key(&series, "floor");
        Ok(())
    }

    fn causes_of_death(&self, page: &mut Page) -> Result<(), ReportError> {
        let mut causes: Vec<_> = self.tally.deaths_by_cause().into_iter().collect();
        causes.sort_by_key(|&(_, count)| Reverse(count));
        let layer = |name: &str, causes: &[(&str, u32)]| {
            let deaths =
                |floor| causes.iter().filter_map(|cause| self.tally.deaths.get(&(floor, cause.0))).sum();
            let floors = 1..=self.tally.overall().deepest();
            Series {
                name: name.into(),
                values: floors.map(|floor| percent(deaths(floor), self.study.runs)).collect(),
            }
        };
        let (commonest, rest) = causes.split_at(causes.len().min(COLOURS.len() - 1));
        let layers = commonest.iter().map(|cause| layer(cause.0, &[*cause]));
        let series: Vec<Series> = layers.chain((!rest.is_empty()).then(|| layer("all else", rest))).collect();
        page.section(
            "Causes of death by floor",
            "The share of all runs that ended on each floor, and what ended them.",
        );
        page.figure(&plots::stacks(&series, ["floor", "% of runs"])?, "Causes of death by floor");
        page.key(&series, "floor");
        Ok(())
    }

    fn win_rates(&self, page: &mut Page) -> Result<(), ReportError> {
        let classes = self.tally.classes.iter();
        let estimates = classes.clone().map(|(name, class)| Estimate {
            name: class_name(name),
            value: percent(class.wins, class.runs()),
            interval: class.win_interval().map(|end| 100.0 * end),
        });
        let estimates: Vec<Estimate> = estimates.collect();
        page.section("Win rate by class", "Each with its 95% confidence interval, by Wilson's method.");
        page.figure(&plots::intervals(&estimates, ["", "% of runs won"])?, "Win rate by class");
        let rows =
            classes.zip(&estimates).map(|((_, class), Estimate { name, value, interval: [low, high] })| {
                let (rate, interval) = (format!("{value:.1}%"), format!("{low:.1} to {high:.1}%"));
                Vec::from(
                    [
                        name.clone(),
                        class.runs().to_string(),
                        rate,
                        interval,
                        class.median_depth().to_string(),
                    ]
                    .map(Cell::words),
                )
            });
        page.table(&["class", "runs", "won", "interval", "median depth"], rows);
        Ok(())
    }

    fn content(&self, page: &mut Page) {
        let content = self.study.harness.content();
        for (topic, heading, meaning) in SECTIONS {
            let mut listed = content.iter().enumerate().filter(|(_, entry)| entry.topic == topic).peekable();
            if listed.peek().is_none() {
                continue;
            }
            page.section(heading, &format!("The share of runs in which each {meaning}."));
            if self.learning.is_some() {
                page.text("The last column is the share of the learning bot's whole games. It tries what it does not know.");
            }
            let rows = listed.map(|(place, entry)| {
                let [appeared, mattered] = [&self.tally.appeared, &self.tally.mattered].map(|counts| {
                    Cell::share(percent(counts.get(&place).copied().unwrap_or(0), self.study.runs))
                });
                let learner = self
                    .learning
                    .iter()
                    .map(|it| Cell::share(percent(it.mattered_to_learner(place), it.games)));
                [Cell::words(&entry.name), appeared, mattered].into_iter().chain(learner).collect()
            });
            let columns = ["name", "appeared", "mattered", "mattered to a learner"];
            page.table(&columns[..columns.len() - usize::from(self.learning.is_none())], rows);
        }
    }
}

fn learning_curve(learning: &Learning, page: &mut Page) -> Result<(), ReportError> {
    let name = |memory| match memory {
        BotMemory::Forgets => "forgets at each death",
        BotMemory::Learns => "keeps what it learns",
        BotMemory::KnowsAll => "knows everything",
    };
    let curves = || BotMemory::VARIANTS.iter().copied().map(name).zip(&learning.curves);
    let series: Vec<Series> =
        curves().map(|(name, curve)| Series { name: name.into(), values: curve.depths.clone() }).collect();
    let text = format!(
        "One policy plays {LIVES} lives in each of {} dungeons, three times over. The three differ only in what they \
         can perceive and have been told.",
        learning.games
    );
    page.section("The learning curve", &text);
    page.figure(&plots::lines(&series, ["life", "mean depth"])?, "Depth against deaths");
    page.key(&series, "life");
    let rows = curves().map(|(name, curve)| {
        let mean = curve.depths.iter().sum::<f64>() / f64::from(LIVES);
        vec![
            Cell::words(name),
            Cell::words(format!("{mean:.1}")),
            Cell::words(curve.wins),
            Cell::words(curve.stalled),
        ]
    });
    page.table(&["a bot that", "mean depth", "wins", "stalled"], rows);
    Ok(())
}

fn class_name(name: &str) -> String {
    if name.is_empty() { "all runs" } else { name }.into()
}

fn percent(part: u32, whole: u32) -> f64 {
    100.0 * f64::from(part) / f64::from(whole.max(1))
}
