//! The packing, with the debug programs that `cargo test --workspace` builds in place of a release's.

use super::*;
use flate2::read::GzDecoder;
use std::fs::File;
use std::process::{Command, Stdio};
use tempfile::{TempDir, tempdir};

/// Into a folder outside the checkout.
fn unpack(archive: &Path) -> TempDir {
    let (folder, file) = (tempdir().unwrap(), File::open(archive).unwrap());
    if archive.extension().unwrap() == "zip" {
        zip::ZipArchive::new(file).unwrap().extract(folder.path()).unwrap();
    } else {
        tar::Archive::new(GzDecoder::new(file)).unpack(folder.path()).unwrap();
    }
    folder
}

#[track_caller]
fn assert_says(file: &Path, words: &str) {
    let text = String::from_utf8(read(file).unwrap()).unwrap();
    assert!(text.contains(words), "{} lacks {words:?}", file.display());
}

#[test]
fn the_unpacked_program_plays_every_game_and_has_its_papers_beside_it() {
    let (dist, program) = (tempdir().unwrap(), built("debug/stairwell"));
    let archive = pack_program(program.parent().unwrap(), &host_platform().unwrap(), dist.path())
        .expect("`cargo test --workspace` builds what is packed");
    let unpacked = unpack(&archive);
    let tops: Vec<PathBuf> = fs::read_dir(unpacked.path()).unwrap().map(|top| top.unwrap().path()).collect();
    let [top] = &tops[..] else { panic!("it is not one folder: {tops:?}") };
    assert!(name_of(&archive).unwrap().starts_with(name_of(top).unwrap()));

    let keys = dist.path().join("keys");
    write(&keys, "Enter\nSpace\nSpace\nw\na\ns\nd\n").unwrap();
    for game in ["ash", "fliprogue", "deathward"] {
        let mut pipe = Command::new(top.join(name_of(&program).unwrap()));
        pipe.args(["pipe", game, "--seed", "1", "--data-dir", "data"]).current_dir(unpacked.path());
        let mut last_turn = |input: Stdio| {
            let printed = String::from_utf8(pipe.stdin(input).output().unwrap().stdout).unwrap();
            serde_json::from_str::<serde_json::Value>(printed.lines().last().unwrap()).unwrap()["turn"]
                .as_u64()
        };
        let (played, resumed) = (last_turn(File::open(&keys).unwrap().into()), last_turn(Stdio::null()));
        assert!(played > Some(0) && resumed == played, "{game}: {played:?}, {resumed:?}");
    }

    for (name, words) in [
        ("LICENSE", "GNU GENERAL PUBLIC LICENSE"),
        ("hosts/window/fonts/OFL.txt", "SIL OPEN FONT LICENSE"),
        (NOTICES, " ratatui "),
        ("hosts/window/fonts/egui-fonts.txt", "UBUNTU FONT LICENCE"),
        ("man/stairwell.1", "terminal"),
        ("man/stairwell-bot.1", "report"),
        ("completions/stairwell.bash", "deathward fliprogue ash"),
        ("completions/_stairwell", "deathward fliprogue ash"),
        ("completions/stairwell.fish", "data-dir"),
        ("completions/_stairwell.ps1", "data-dir"),
    ] {
        assert_says(&top.join(name), words);
    }
    let readme = fs::read_to_string(top.join("README.md")).unwrap();
    let links = readme.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
    let broken: Vec<&str> = links.filter(|link| !link.contains("://") && !top.join(link).exists()).collect();
    assert_eq!(broken, [""; 0]);
}

#[test]
fn the_zip_for_windows_has_a_console_program_and_a_launcher_that_is_not_one() {
    const GRAPHICAL: u8 = 2;
    const CONSOLE: u8 = 3;
    let (dist, programs) = (tempdir().unwrap(), windows::folder(windows::TEST_PROFILE));
    let archive = pack_program(&programs, Target::Windows.triple(), dist.path());
    let archive = archive.expect("`cargo xtask wine` builds what is packed");
    assert_eq!(archive.extension().unwrap(), "zip");
    let unpacked = unpack(&archive);
    let top = unpacked.path().join(archive.file_stem().unwrap());
    let subsystem = |name: &str| {
        const HEADER_POINTER: usize = 0x3c;
        const SUBSYSTEM: usize = 0x5c;
        let bytes = read(&top.join(name)).unwrap();
        bytes[usize::from(u16::from_le_bytes([bytes[HEADER_POINTER], bytes[HEADER_POINTER + 1]])) + SUBSYSTEM]
    };
    assert_eq!(["stairwell.exe", LAUNCHER].map(subsystem), [CONSOLE, GRAPHICAL]);
    assert_says(&top.join(NOTICES), " windows-sys ");
    assert_says(&top.join("completions/_stairwell.ps1"), "data-dir");
}

#[test]
fn the_site_has_its_page_at_the_top_and_only_its_own_notices() {
    let dist = tempdir().unwrap();
    let site = unpack(&pack_site(vec![("index.html", b"<!doctype html>".into())], dist.path()).unwrap());
    assert_says(&site.path().join("index.html"), "<!doctype html>");
    assert_says(&site.path().join("LICENSE.txt"), "GNU GENERAL PUBLIC LICENSE");
    let notices = fs::read_to_string(site.path().join(NOTICES)).unwrap();
    assert!(notices.contains(" tiny-skia ") && !notices.contains(" ratatui "));
}

#[test]
#[cfg(unix)]
fn either_format_keeps_folders_and_lets_only_a_program_run() {
    use std::os::unix::fs::PermissionsExt;
    let entries =
        [Entry { is_program: true, ..Entry::new("top/run", "1") }, Entry::new("top/docs/read", "2")];
    for format in [Format::TarGz, Format::Zip] {
        let dist = tempdir().unwrap();
        let unpacked = unpack(&format.write(dist.path(), "both-0.1.0", &entries).unwrap());
        for Entry { name, bytes, is_program } in &entries {
            let file = unpacked.path().join(name);
            assert_eq!(&read(&file).unwrap(), bytes);
            assert_eq!(fs::metadata(file).unwrap().permissions().mode() & 0o100 != 0, *is_program);
        }
    }
}

#[test]
fn a_checksum_is_a_line_that_sha256sum_can_check() {
    let dist = tempdir().unwrap();
    write(&dist.path().join("a.tar.gz"), "abc").unwrap();
    write_checksum(&dist.path().join("a.tar.gz")).unwrap();
    assert_eq!(
        fs::read_to_string(dist.path().join("a.tar.gz.sha256")).unwrap(),
        "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a.tar.gz\n"
    );
}
