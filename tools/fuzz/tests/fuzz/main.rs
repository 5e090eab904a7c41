//! The short, seeded forms. `STAIRWELL_THOROUGH=1` gives random play its full length.

mod forged_challenges;
mod fuzzing;
mod random_play;
mod seeds;

fn effort(short: u32, thorough: u32) -> u32 {
    if std::env::var_os("STAIRWELL_THOROUGH").is_some() { thorough } else { short }
}
