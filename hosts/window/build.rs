//! Sets `cfg(has_sound)` on the platforms for which `Cargo.toml` lists the sound crate.

fn main() {
    let target = std::env::var("TARGET").expect("cargo names the target");
    println!("cargo::rerun-if-changed=Cargo.toml");
    println!("cargo::rustc-check-cfg=cfg(has_sound)");
    if include_str!("Cargo.toml").contains(&format!("{target}.dependencies.maudio")) {
        println!("cargo::rustc-cfg=has_sound");
    }
}
