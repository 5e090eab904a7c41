//! The built app, played through its buttons beside the same game running natively.

mod budgets;
mod buttons;
mod card;
mod pair;

use stairwell_flipper_bench::Fap;

#[test]
fn the_manifest_names_the_app_and_asks_for_its_stack() {
    let fap = Fap::built();
    assert_eq!((fap.name.as_str(), fap.stack_size, fap.has_icon), ("FlipRogue", 4096, true));
}

#[test]
#[should_panic = "the firmware does not export furi_get_tock"]
fn the_loader_refuses_an_import_that_the_firmware_lacks() {
    let mut file = std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../dist/fliprogue.fap")).unwrap();
    let name = file.windows(13).position(|name| name == b"furi_get_tick").unwrap();
    file[name + 10] = b'o';
    Fap::load(&file);
}
