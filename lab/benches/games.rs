//! Each game's bot, on one core.

use std::time::{Duration, Instant};

const MEASURED: Duration = Duration::from_secs(3);

fn main() {
    for title in stairwell_app::TITLES {
        let started = Instant::now();
        let runs = (0..).take_while(|_| started.elapsed() < MEASURED);
        let turns: u64 = runs.map(|number| u64::from(title.bot_run(number.into(), number).turns)).sum();
        let rate = turns as f64 / started.elapsed().as_secs_f64();
        println!("{}, bot turns a second, one core: {rate:.0}", title.about().name);
    }
}
