use stairwell_fuzz::{Target, mutate};
use stairwell_grid::Dice;
use std::panic;

const MUTANTS: usize = 250;

#[test]
fn every_target_takes_or_refuses_each_mutant_of_its_samples() {
    for target in Target::all() {
        let (name, samples) = (target.name(), target.samples());
        let mut dice = Dice::stream(1, name, 0);
        let accepted = samples.iter().cycle().take(MUTANTS).filter(|&sample| {
            let mut mutant = sample.clone();
            (0..dice.below(3)).for_each(|_| mutate(&mut mutant, &mut dice));
            panic::catch_unwind(panic::AssertUnwindSafe(|| target.attempt(&mutant)))
                .unwrap_or_else(|_| panic!("{name} failed on {}", mutant.escape_ascii()))
        });
        let accepted = accepted.count();
        assert!((MUTANTS / 8..MUTANTS).contains(&accepted), "{name} accepted {accepted} of {MUTANTS}");
    }
}
