//! The system packages that builds and tests need, by their Debian names.

use crate::shell::{answer, command, on_path, run, target_dir};
use anyhow::{Result, bail};
use std::path::PathBuf;
use std::process::Command;

pub enum Need {
    /// Met by any of these programs, however it was installed.
    Program { any_of: &'static [&'static str], package: &'static str },
    /// Libraries or fonts, which can be checked only where there is dpkg.
    Package(&'static str),
}

pub const NODE: &[Need] = &[
    Need::Program { any_of: &["node"], package: "nodejs" },
    Need::Program { any_of: &["npm", "npm.cmd"], package: "npm" },
];

pub const BROWSER: &[Need] = &[
    Need::Program { any_of: &["chromium", "chromium-browser", "google-chrome"], package: "chromium" },
    Need::Package("fonts-dejavu-core"),
];

/// Debian has no geckodriver, so [`ensure_geckodriver`] gets that.
pub const OTHER_BROWSERS: &[Need] = &[
    Need::Program { any_of: &["firefox-esr", "firefox"], package: "firefox-esr" },
    Need::Program { any_of: &["WebKitWebDriver"], package: "webkit2gtk-driver" },
];

pub const TERMINAL: &[Need] = &[Need::Program { any_of: &["tmux"], package: "tmux" }];

pub const FAULTS: &[Need] = &[
    Need::Program { any_of: &["strace"], package: "strace" },
    Need::Program { any_of: &["prlimit"], package: "util-linux" },
];

pub const EMULATOR: &[Need] =
    &[Need::Program { any_of: &["pkg-config"], package: "pkg-config" }, Need::Package("libunicorn-dev")];

pub const WINDOW: &[Need] = &[
    Need::Program { any_of: &["Xvfb"], package: "xvfb" },
    Need::Program { any_of: &["xauth"], package: "xauth" },
    Need::Program { any_of: &["xdotool"], package: "xdotool" },
    Need::Program { any_of: &["import"], package: "imagemagick" },
    Need::Program { any_of: &["weston"], package: "weston" },
    Need::Package("libegl1"),
    Need::Package("libegl-mesa0"),
    Need::Package("libwayland-egl1"),
    Need::Package("libgl1"),
    Need::Package("libgl1-mesa-dri"),
    Need::Package("libglx-mesa0"),
    Need::Package("libx11-6"),
    Need::Package("libx11-xcb1"),
    Need::Package("libxcursor1"),
    Need::Package("libxi6"),
    Need::Package("libxkbcommon-x11-0"),
    Need::Package("libxrender1"),
];

pub const MINGW: &[Need] =
    &[Need::Program { any_of: &["x86_64-w64-mingw32-gcc"], package: "gcc-mingw-w64-x86-64-win32" }];

pub const WINE: &[Need] = &[Need::Program { any_of: &["wine"], package: "wine" }, Need::Package("wine64")];

/// Installs what is missing, or names it where that is not in our power.
pub fn ensure(groups: &[&[Need]]) -> Result<()> {
    let missing: Vec<&str> = groups.iter().copied().flatten().filter_map(Need::missing).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let packages = missing.join(" ");
    if !on_path("apt-get") {
        bail!("install these (the names are Debian's), then try again: {packages}");
    }
    let Some(apt) = privileged_apt() else {
        bail!("some packages are missing. Run this, then try again:\n  sudo apt-get install {packages}");
    };
    // One unreachable source fails an update, and the packages may well come from another.
    if let Err(error) = run(&mut apt("update -qq")) {
        eprintln!("warning: {error:#}");
    }
    run(apt("install -qq --yes --no-install-recommends").args(missing))
}

/// Leaves one on PATH, or else at [`fetched_geckodriver`].
pub fn ensure_geckodriver() -> Result<()> {
    if on_path("geckodriver") || fetched_geckodriver().is_file() {
        return Ok(());
    }
    if !on_path("micromamba") {
        bail!(
            "put geckodriver on PATH (`cargo install geckodriver`), or micromamba to fetch it, then try again"
        );
    }
    let create = "create --yes --quiet --override-channels --channel conda-forge geckodriver --prefix";
    run(command("micromamba", create).arg(target_dir().join("geckodriver")))
}

pub fn fetched_geckodriver() -> PathBuf {
    target_dir().join("geckodriver/bin/geckodriver")
}

fn privileged_apt() -> Option<impl Fn(&str) -> Command> {
    let is_root = answer(&mut command("id", "-u")).is_some_and(|user| user == "0");
    let (program, prefix) = if is_root { ("env", "") } else { ("sudo", "-n env") };
    answer(&mut command(program, &format!("{prefix} true")))?;
    Some(move |arguments: &str| {
        command(program, &format!("{prefix} DEBIAN_FRONTEND=noninteractive apt-get {arguments}"))
    })
}

impl Need {
    fn missing(&self) -> Option<&'static str> {
        match *self {
            Self::Program { any_of, package } => (!any_of.iter().copied().any(on_path)).then_some(package),
            Self::Package(package) => (on_path("dpkg-query") && !is_installed(package)).then_some(package),
        }
    }
}

fn is_installed(package: &str) -> bool {
    answer(command("dpkg-query", "--show --showformat=${db:Status-Status}\\n").arg(package))
        .is_some_and(|states| states.lines().any(|state| state == "installed"))
}
