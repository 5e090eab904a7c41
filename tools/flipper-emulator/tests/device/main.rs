//! The built app, played through its buttons beside the same game running natively.

mod backdrops;
mod budgets;
mod buttons;
mod card;
mod full_card;
mod pair;

use stairwell_flipper_emulator::Fap;

#[test]
fn the_manifest_names_the_app_and_asks_for_its_stack() {
    let fap = Fap::built();
    assert_eq!((fap.name.as_str(), fap.stack_size, fap.has_icon), ("FlipRogue", 2560, true));
}

#[test]
#[should_panic = "the firmware does not export furi_get_tock"]
fn the_loader_refuses_an_import_that_the_firmware_lacks() {
    let mut file = built_file();
    let name = file.windows(13).position(|name| name == b"furi_get_tick").unwrap();
    file[name + 10] = b'o';
    Fap::load(&file);
}

#[test]
#[should_panic = "the app is for other firmware"]
fn the_loader_refuses_an_app_for_another_api() {
    let mut file = built_file();
    let manifest = file.windows(4).position(|magic| magic == b"HDGR").unwrap();
    file[manifest + 10] += 1;
    Fap::load(&file);
}

#[test]
fn the_manual_names_the_api_that_the_app_is_built_for() {
    let [major, minor] = Fap::built().api;
    assert!(include_str!("../../../../docs/flipper.md").contains(&format!("API {major}.{minor} ")));
}

fn built_file() -> Vec<u8> {
    std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../dist/fliprogue.fap")).unwrap()
}
