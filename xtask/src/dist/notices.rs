//! The licences of the crates that are built into a program, most of which ask to go with it.

use crate::shell::root;
use anyhow::Result;
use license_fetcher::build::{config::ConfigBuilder, fetcher::package_list_with_licenses};

/// For the one npm package in the bundle, which comes with no text of its licence.
pub const OF_PAGE_SCRIPT: &str = "
The page's script also holds xz-decompress, by Tim Perry (MIT). It is based on xzwasm, (c) Steve Sanderson (MIT), and
contains walloc, (c) 2020 Igalia, S.L. (MIT), and xz-embedded, by Lasse Collin and Igor Pavlov (public domain).
";

/// For the package in `folder`, as this machine builds it for itself.
pub fn of(folder: &str) -> Result<String> {
    list(ConfigBuilder::default().manifest_dir(root().join(folder)))
}

/// The same, as it is cross-built for Windows.
pub fn for_windows(folder: &str) -> Result<String> {
    let cargo = root().join("xtask/src/dist/cargo-for-windows.sh");
    list(ConfigBuilder::default().manifest_dir(root().join(folder)).cargo_path(cargo))
}

fn list(config: ConfigBuilder) -> Result<String> {
    let mut crates = package_list_with_licenses(config.build()?)?;
    crates.retain(|package| !package.name.starts_with("stairwell"));
    Ok(format!(
        "This program is built with the crates below. Where one comes with no text of its licence, see https://spdx.org/licenses/.\n\n{crates}"
    ))
}
