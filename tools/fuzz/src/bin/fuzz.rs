//! libFuzzer's way into the target that `STAIRWELL_FUZZ` names. `cargo xtask fuzz` builds and runs it.
//!
//! With none named, it writes each target's samples into a folder of that name, and lists the names.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use stairwell_fuzz::{Target, mutate};
use stairwell_grid::Dice;
use std::{env, fs, process, sync::LazyLock};

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let Ok(name) = env::var("STAIRWELL_FUZZ") else {
        Target::all().for_each(write_samples);
        process::exit(0)
    };
    Target::all().find(|target| target.name() == name).expect("STAIRWELL_FUZZ names a target")
});

fn write_samples(target: Target) {
    let name = target.name();
    fs::create_dir_all(name).expect("the folder is writable");
    for (index, sample) in target.samples().iter().enumerate() {
        fs::write(format!("{name}/sample-{index}"), sample).expect("the folder is writable");
    }
    println!("{name}");
}

fuzz_target!(init: { LazyLock::force(&TARGET); }, |bytes: &[u8]| {
    TARGET.attempt(bytes);
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mut dice = Dice::stream(seed.into(), "mutation", 0);
    if dice.one_in(2) {
        return fuzzer_mutate(data, size, max_size);
    }
    let mut bytes = data[..size].to_vec();
    mutate(&mut bytes, &mut dice);
    bytes.truncate(max_size);
    data[..bytes.len()].copy_from_slice(&bytes);
    bytes.len()
});
