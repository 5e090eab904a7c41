//! A Rust toolchain that can build for the browser, the Flipper Zero or Windows.

use crate::shell::{answer, cargo, command, on_path, run, target_dir, write};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, iter};

/// The oldest Rust that builds the project and has a wasm standard library on conda-forge.
const CONDA_RUST: &str = "1.96.0";

#[derive(Clone, Copy)]
pub enum Target {
    Browser,
    /// `core` is built from source for it, so that a panic can be a bare trap.
    Device,
    /// With MinGW. `std` is built from source for it, which needs no more of the toolchain than the device does.
    Windows,
}

impl Target {
    pub fn triple(self) -> &'static str {
        match self {
            Self::Browser => "wasm32-unknown-unknown",
            Self::Device => "thumbv7em-none-eabihf",
            Self::Windows => "x86_64-pc-windows-gnu",
        }
    }

    /// Apart from the native build, which may be by another compiler.
    pub fn build_dir(self) -> PathBuf {
        target_dir().join(match self {
            Self::Browser => "wasm",
            Self::Device => "device",
            Self::Windows => "windows",
        })
    }

    /// A cargo command for this target. It finds a toolchain, or installs one.
    pub fn cargo(self, arguments: &str) -> Result<Command> {
        let mut cargo = cargo(&format!("{arguments} --target-dir"));
        cargo.arg(self.build_dir()).arg("--target");
        let mut rustc = PathBuf::from("rustc");
        if let Some(programs) = self.other_toolchain()? {
            rustc = programs.join(rustc);
            let path = env::var_os("PATH").unwrap_or_default();
            cargo.env("PATH", env::join_paths(iter::once(programs).chain(env::split_paths(&path)))?);
            cargo.env_remove("CARGO").env_remove("RUSTC").env_remove("LD_LIBRARY_PATH");
        }
        match self {
            Self::Browser => cargo.arg(self.triple()),
            Self::Windows => cargo.args([self.triple(), "-Zbuild-std=std"]).env("RUSTC_BOOTSTRAP", "1"),
            Self::Device => cargo
                .arg(self.without_frame_pointers(&rustc)?)
                .args(["-Zjson-target-spec", "-Zbuild-std=core", "-Zbuild-std-features=optimize_for_size"])
                .env("RUSTC_BOOTSTRAP", "1"),
        };
        Ok(cargo)
    }

    /// Writes the compiler's own description of the target, less its frame pointers.
    /// They would cost the device 4 KB, and no flag turns them off.
    fn without_frame_pointers(self, rustc: &Path) -> Result<PathBuf> {
        let question = format!("-Zunstable-options --print target-spec-json --target {}", self.triple());
        let description = answer(command(rustc, &question).env("RUSTC_BOOTSTRAP", "1"))
            .with_context(|| format!("`rustc {question}` failed"))?
            .replace(r#""frame-pointer": "always""#, r#""frame-pointer": "may-omit""#);
        let file = self.build_dir().join(format!("{}.json", self.triple()));
        if !fs::read_to_string(&file).is_ok_and(|written| written == description) {
            write(&file, description)?;
        }
        Ok(file)
    }

    /// Nothing if the toolchain that runs this task will do, with rustup's help if need be.
    /// Else the folder of the programs of one from conda-forge.
    fn other_toolchain(self) -> Result<Option<PathBuf>> {
        if self.is_served_by(Path::new("rustc")) {
            return Ok(None);
        }
        let prefix = dirs::cache_dir().context("this user has no cache folder")?.join("stairwell/cross-rust");
        let programs = prefix.join("bin");
        if self.is_served_by(&programs.join("rustc")) {
            return Ok(Some(programs));
        }
        let addition = match self {
            Self::Browser => format!("target add {}", self.triple()),
            Self::Device | Self::Windows => "component add rust-src".into(),
        };
        if run(&mut command("rustup", &addition)).is_ok() {
            return Ok(None);
        }
        ensure!(
            on_path("micromamba"),
            "`rustup {addition}` failed, and there is no micromamba to fetch another toolchain. \
             Mend the one or install the other, then try again"
        );
        let packages = ["rust".into(), "rust-src".into(), format!("rust-std-{}", Self::Browser.triple())];
        run(command(
            "micromamba",
            "create --yes --quiet --override-channels --channel conda-forge --prefix",
        )
        .arg(prefix)
        .args(packages.map(|package: String| format!("{package}={CONDA_RUST}"))))?;
        Ok(Some(programs))
    }

    fn is_served_by(self, rustc: &Path) -> bool {
        let needed = match self {
            Self::Browser => format!("lib/rustlib/{}", self.triple()),
            Self::Device | Self::Windows => "lib/rustlib/src/rust/library/core".into(),
        };
        answer(&mut command(rustc, "--print sysroot"))
            .is_some_and(|root| Path::new(&root).join(needed).is_dir())
    }
}
