//! Interrupts, links, devices and limits: nothing is lost, and nothing is left behind.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::cli::run::{BINARY, Folder, Ran, Running};

/// Runs `script`, in which `$0` is the binary.
fn shell(folder: &Folder, script: &str) -> Command {
    let mut command = folder.program("sh");
    command.args(["-c", script, BINARY]);
    command
}

/// Interrupts the command as soon as it has begun to write.
fn assert_leaves_nothing(arguments: &str) {
    let folder = Folder::with(&[]);
    let running = Running::start(&mut folder.command(arguments), "");
    let ran = running.signal_when("TERM", || !folder.names(".").is_empty()).finish();
    assert_eq!((ran.status, folder.names(".")), (130, Vec::new()), "{ran:?}");
}

#[test]
fn an_interrupt_leaves_no_draft() {
    assert_leaves_nothing("generate map --shape open --size 15000 -o big.txt");
}

#[test]
#[ignore = "cross-checks a whole test set first"]
fn an_interrupt_leaves_no_part_of_a_test_set() {
    assert_leaves_nothing("generate treasure --size 200 --suite tests/all");
}

#[test]
fn a_hangup_stays_ignored_under_nohup() {
    let folder = Folder::with(&[]);
    let program = "touch busy; until [ -e go ]; do sleep 0.01; done; sleep 0.4";
    let script =
        format!("exec nohup \"$0\" stress gold --budget 1s --time-limit 1m -- sh -c '{program}'");
    let running = Running::start(&mut shell(&folder, &script), "")
        .signal_when("HUP", || folder.path("busy").exists());
    fs::write(folder.path("go"), "").unwrap();
    assert_eq!(running.finish().status, 1);
}

#[test]
fn what_is_no_plain_file_is_written_through() {
    let folder = Folder::with(&[("log", "kept\n"), ("other", "kept\n")]);
    let generate = "\"$0\" generate map --shape open --size 1x2 --force";
    Ran::of(
        &mut shell(
            &folder,
            &format!("{generate} -o /dev/stdout >> log && {generate} -o /dev/fd/3 3>> other"),
        ),
        "",
    )
    .answer();
    assert_eq!([folder.read("log"), folder.read("other")], ["kept\n..\n"; 2]);
}

#[test]
fn a_file_keeps_its_permissions_and_its_links() {
    let folder = Folder::with(&[("private", "old")]);
    fs::set_permissions(folder.path("private"), Permissions::from_mode(0o600)).unwrap();
    symlink("nowhere", folder.path("link")).unwrap();
    for name in ["private", "link"] {
        folder.run(&format!("generate map --shape open --size 1x2 --force -o {name}")).answer();
    }
    assert_eq!(fs::metadata(folder.path("private")).unwrap().permissions().mode() & 0o777, 0o600);
    assert!(folder.path("link").is_symlink() && folder.read("nowhere") == "..\n");
}

#[test]
fn no_input_is_an_output_and_no_output_is_unreadable() {
    let folder = Folder::with(&[]);
    folder.run("generate map --size 5 -o m.png").answer();
    folder.run("regions m.png --picture m.png --force").assert_refused("is an input");
    Ran::of(&mut shell(&folder, "\"$0\" regions --picture m.png --force < m.png"), "")
        .assert_refused("is an input");
    folder
        .run("generate map --shape open --size 1x1048577 -o wide.png")
        .assert_refused("at most 1048576 wide");
    assert_eq!(folder.names("."), ["m.png"]);
}

#[test]
fn too_little_memory_is_one_line_and_no_threads_is_no_error() {
    let folder = Folder::with(&[("a", "1\nS\n")]);
    let ran = Ran::of(
        &mut shell(&folder, "ulimit -v 300000; \"$0\" generate map --shape open --size 65536"),
        "",
    );
    assert_eq!(
        (ran.status, ran.stderr.as_str()),
        (2, "error: there is not enough memory for this map\n")
    );

    folder.run("generate map --shape open --size 20000x64 -o tall.pbm").answer();
    // No thread can have a stack of a terabyte.
    let without_threads = |arguments: &str| {
        Ran::of(
            shell(&folder, &format!("ulimit -v 2000000; \"$0\" {arguments}"))
                .env("RUST_MIN_STACK", (1_u64 << 40).to_string()),
            "",
        )
        .answer()
    };
    assert!(without_threads("regions tall.pbm").starts_with("1 region"));
    assert!(without_threads("regions tall.pbm --threads 2").starts_with("1 region"));
    assert_eq!(without_threads("gold a a"), "a: no gold\n".repeat(2));
}

#[test]
fn two_outputs_never_share_a_file() {
    let folder = Folder::with(&[("m.txt", "S.#\n")]);
    folder
        .run("clean m.txt -o a.png --picture ./a.png --force")
        .assert_refused("name the same file");
    folder.run("distances m.txt --from S -o a.png").assert_refused("cannot write .png");
    assert_eq!(folder.names("."), ["m.txt"]);
}

#[test]
fn a_limit_on_file_size_is_an_error_that_leaves_nothing() {
    let folder = Folder::with(&[]);
    let ran =
        Ran::of(&mut shell(&folder, "ulimit -f 4; \"$0\" generate map --size 300 -o big.txt"), "");
    ran.assert_refused("cannot write big.txt");
    assert!(folder.names(".").is_empty());
}
