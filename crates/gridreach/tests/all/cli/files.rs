//! `generate`, and what happens at the ends of pipes and disks.

use crate::cli::run::{Folder, run};

#[test]
fn every_map_format_holds_the_same_map() {
    let folder = Folder::with(&[]);
    let reports = ["m.txt", "m.pbm", "m.png", "m.map"].map(|name| {
        folder.run(&format!("generate map --shape cave --size 30x70 --seed 5 -o {name}")).answer();
        folder.run(&format!("regions --json {name}")).answer()
    });
    assert!(
        reports.iter().all(|report| *report == reports[0]) && reports[0].contains(r#""cols":70"#)
    );
    assert!(folder.read("m.map").starts_with("type octile\nheight 30\nwidth 70\n"));
    folder.run("generate map -o m.pgm").assert_refused("cannot write .pgm");
    folder.run("generate map --format pbm -o n.png").assert_refused("cannot write .png");
}

#[test]
fn impossible_requests_are_errors() {
    run("generate rats --size 1 --answer no", "").assert_refused("always yes");
    run("generate rats --size 2x3", "").assert_refused("square");
    run("generate map --size 70000", "").assert_refused("limit");
    run("generate map --answer yes", "").assert_refused("asks no question");
    run("generate gold --suite s --size 51", "").assert_refused("at most 50");
}

#[test]
fn nothing_is_overwritten_unasked() {
    let folder = Folder::with(&[("mine", "precious")]);
    folder.run("generate gold -o mine").assert_refused("mine already exists");
    folder.run("generate gold --suite .").assert_refused("is not empty");
    assert_eq!(folder.read("mine"), "precious");
    folder.run("generate gold -o mine --force").answer();
    assert_eq!(folder.run("validate gold mine").answer(), "valid\n");
    assert_eq!(folder.names("."), ["mine"]);
}

#[test]
fn a_suite_is_balanced_valid_and_right() {
    let folder = Folder::with(&[]);
    let suites = [
        ("treasure", "--ask nearest", "kattis", ".in", ".ans"),
        ("rats", "", "oj", ".in", ".out"),
        ("gold", "", "jutge", ".inp", ".cor"),
    ];
    for (problem, ask, layout, input, answer) in suites {
        let summary = folder
            .run(&format!("generate {problem} {ask} --size 30 --suite {layout} --layout {layout}"))
            .answer();
        assert!(
            summary.contains("catches diagonal-moves") && !summary.contains("misses"),
            "{summary}"
        );
        let names = folder.names(layout);
        let stems: Vec<String> = names
            .iter()
            .filter_map(|name| Some(format!("{layout}/{}", name.strip_suffix(input)?)))
            .collect();
        assert_eq!(
            [2 * stems.len(), 4 * stems.iter().filter(|stem| stem.ends_with("-yes")).count()],
            [names.len(); 2]
        );

        let files = stems.iter().map(|stem| format!(" {stem}{input}")).collect::<String>();
        folder.run(&format!("validate {problem}{files}")).answer();
        let expected: String = stems
            .iter()
            .map(|stem| format!("{stem}{input}: {}", folder.read(&format!("{stem}{answer}"))))
            .collect();
        assert_eq!(folder.run(&format!("{problem} {ask}{files}")).answer(), expected);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::with(&[]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ran =
        crate::cli::run::Ran::of(folder.command("generate map --size 2000").stdout(writer), "");
    assert_eq!((ran.status, ran.stderr.as_str()), (0, ""));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let folder = Folder::with(&[]);
    let full = std::fs::File::create("/dev/full").unwrap();
    crate::cli::run::Ran::of(folder.command("gold").stdout(full), "ST\n")
        .assert_refused("cannot write the output: No space left");
    folder.run("generate gold -o /dev/full").assert_refused("cannot write /dev/full");
}
