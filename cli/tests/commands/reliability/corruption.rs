//! Saves with a bit flipped or their end cut off, and files that are far too large.

use super::effort;
use crate::released::{SAMPLES, SAVES};
use crate::shell::{Shell, games};
use std::fs::{self, File};

const FORMAT_BYTE: usize = 5;

#[test]
fn a_save_flipped_or_cut_anywhere_is_set_aside_and_the_last_good_copy_resumes() {
    for &(sample, game, _, digest) in SAVES {
        let whole = fs::read(format!("{SAMPLES}/{sample}")).unwrap();
        let places = (0..whole.len()).step_by(whole.len().div_ceil(effort(4, 1000)));
        println!("{sample}: {} places in {} bytes", places.len(), whole.len());
        // A higher format is a newer save, which is refused.
        for place in places.filter(|&place| place != FORMAT_BYTE) {
            let mut flipped = whole.clone();
            flipped[place] ^= 1 << (place % 8);
            for damaged in [&whole[..place], &flipped] {
                let shell = Shell::new();
                fs::write(shell.path(&format!("{game}.save")), damaged).unwrap();
                fs::write(shell.path(&format!("{game}.save.bak")), &whole).unwrap();
                let ran = shell.run(&format!("pipe {game} --data-dir ."), "");
                assert!(ran.err.contains("last good copy"), "{sample}, byte {place}: {ran:?}");
                assert_eq!(ran.last()["digest"], digest, "{sample}, byte {place}");
                assert_eq!(fs::read(shell.path(&format!("{game}.save.damaged-1"))).unwrap(), damaged);
            }
        }
    }
}

/// They are sparse, so they take no room, but nothing that read one whole would finish.
#[test]
#[cfg(unix)]
fn a_file_of_a_terabyte_is_refused_unread_and_kept() {
    const TERABYTE: u64 = 1 << 40;
    let write_huge = |shell: &Shell, name: &str, sample: &str| {
        fs::write(shell.path(name), fs::read(format!("{SAMPLES}/{sample}")).unwrap()).unwrap();
        File::options().write(true).open(shell.path(name)).unwrap().set_len(TERABYTE).unwrap();
    };
    let shell = Shell::new();
    write_huge(&shell, "save", "ash-1.save");
    shell.run("import save --data-dir .", "").assert_fails(1, "larger than a save can be (1024 KiB)");
    write_huge(&shell, "replay", "ash-1.replay");
    shell.run("replay replay --verify", "").assert_fails(1, "larger than a replay can be (32 MiB)");

    write_huge(&shell, "settings.toml", "ash-1.save");
    for game in games() {
        let names = ["save", "history", "last"].map(|kind| format!("{game}.{kind}"));
        names.iter().for_each(|name| write_huge(&shell, name, &format!("{game}-1.save")));
        let ran = shell.run(&format!("{game} --plain --data-dir ."), "1\n1\n");
        assert!(ran.status == 0 && ran.out.contains("larger than a save can be"), "{ran:?}");
        for name in &names[..2] {
            assert_eq!(fs::metadata(shell.path(&format!("{name}.damaged-1"))).unwrap().len(), TERABYTE);
        }
    }
    let ran = shell.run("--plain --data-dir .", "");
    assert!(ran.out.contains("settings.toml may be no larger than 32 KB"), "{ran:?}");
}
