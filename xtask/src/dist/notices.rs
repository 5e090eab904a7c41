//! The licences of the crates that are built into a program, most of which ask to go with it.

use crate::shell::root;
use anyhow::Result;
use license_fetcher::build::{config::ConfigBuilder, fetcher::package_list_with_licenses};

/// For the one npm package in the bundle, which comes with no text of its licence.
pub const OF_PAGE_SCRIPT: &str = "
The page's script also holds xz-decompress, by Tim Perry (MIT). It is based on xzwasm, (c) Steve Sanderson (MIT), and
contains walloc, (c) 2020 Igalia, S.L. (MIT), and xz-embedded, by Lasse Collin and Igor Pavlov (public domain).
";

/// For the package in `folder`.
pub fn of(folder: &str) -> Result<String> {
    let config = ConfigBuilder::default().manifest_dir(root().join(folder)).build()?;
    let mut crates = package_list_with_licenses(config)?;
    crates.retain(|package| !package.name.starts_with("stairwell"));
    Ok(format!(
        "This program is built with the crates below. Where one comes with no text of its licence, see https://spdx.org/licenses/.\n\n{crates}"
    ))
}
