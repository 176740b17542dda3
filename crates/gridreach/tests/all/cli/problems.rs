//! `treasure`, `rats`, `gold` and `validate`.

use serde_json::json;

use crate::cli::run::{Folder, Ran, run};

const TREASURES: &str = "2 5\nt...t\nXXtXX\n1 2\n";
const SEALED: &str = "1 3\n.Xt\n1 1\n";
const TOGETHER: &str = "2\nO O\nX O\n2\n1 1\n2 2\n";
const APART: &str = "2\nO X\nX O\n2\n1 1\n2 2\n";

#[test]
fn every_solver_gives_the_judges_words() {
    let cases = [
        ("treasure", TREASURES, "yes"),
        ("treasure", SEALED, "no"),
        ("treasure --ask nearest", TREASURES, "minimum distance: 1"),
        ("treasure --ask nearest", SEALED, "no treasure can be reached"),
        ("treasure --ask nearest", "1 1\nt\n1 1\n", "minimum distance: 0"),
        ("treasure --ask count", TREASURES, "3"),
        ("treasure --ask count", SEALED, "0"),
        ("treasure --ask furthest", TREASURES, "maximum distance: 3"),
        ("treasure --ask furthest", SEALED, "no treasure can be reached"),
        ("treasure --ask second-furthest", TREASURES, "second maximum distance: 2"),
        ("treasure --ask second-furthest", "1 3\nt.t\n1 2\n", "second maximum distance: 1"),
        (
            "treasure --ask second-furthest",
            "1 2\n.t\n1 1\n",
            "we cannot reach two or more treasures",
        ),
        ("rats", TOGETHER, "Yes"),
        ("rats", APART, "No"),
        ("rats", "2 0,x 0,0 2 (1,1) (2,2)", "Yes"),
        ("gold", "STP\n", "gold"),
        ("gold", "[\"PST\"]", "no gold"),
    ];
    for solver in ["auto", "flood", "regions", "reference", "all"] {
        for (command, input, answer) in cases {
            assert_eq!(
                run(&format!("{command} --solver {solver}"), input).answer(),
                format!("{answer}\n"),
                "{command} {solver}"
            );
        }
    }
}

#[test]
fn several_files_keep_their_order_and_one_bad_file_stops_none() {
    let folder = Folder::with(&[("a", TOGETHER), ("bad", "2\nO\n"), ("c", APART)]);
    let ran = folder.run(&format!("rats{}", " c bad a gone".repeat(40)));
    assert_eq!((ran.status, ran.stdout), (2, "c: No\na: Yes\n".repeat(40)));
    assert_eq!(
        [ran.stderr.matches("bad:2:2").count(), ran.stderr.matches("gone: cannot read it").count()],
        [40, 40]
    );
    let lines = folder.run("rats --json a c").answer();
    let first = r#"{"file":"a","problem":"rats","answer":"Yes","reachable":true,"value":null}"#;
    assert_eq!((lines.lines().count(), lines.lines().next()), (2, Some(first)));
}

#[test]
fn expect_sets_the_status_and_keeps_the_answer() {
    let status = |arguments, input| run(arguments, input).status;
    assert_eq!([status("rats --expect yes", TOGETHER), status("rats --expect no", APART)], [0, 0]);
    assert_eq!(
        [status("rats --expect no", TOGETHER), status("treasure --ask count --expect yes", SEALED)],
        [1, 1]
    );
    assert_eq!(run("rats --expect yes", APART).stdout, "No\n");
}

#[test]
fn an_error_reads_like_rustcs() {
    let row = format!("{}\t#{}", ".".repeat(99), ".".repeat(99));
    let ran = run("treasure", &format!("1 199\n{row}\n1 1\n"));
    let dots = ".".repeat(39);
    let expected = format!(
        "error: unknown character in row 1\n --> <stdin>:2:101\n  |\n2 | …{dots}\\t#{dots}…\n  \
         | {}^ found `#`, expected `.`, `X` or `t`\n  = help: write a plain `X` here\n",
        " ".repeat(42)
    );
    assert_eq!((ran.status, ran.stdout.as_str(), ran.stderr), (2, "", expected));
    run("gold", "").assert_refused("the input is empty");
    run("gold .", "").assert_refused("cannot read it");
    run("gold - -", "").assert_refused("only once");
}

#[test]
fn colour_is_for_terminals_and_names_stay_text() {
    let folder = Folder::with(&[]);
    let stderr = |variables: &[(&str, &str)]| {
        Ran::of(folder.command("gold 'a\x1b[2Jb'").envs(variables.iter().copied()), "").stderr
    };
    assert!(stderr(&[]).starts_with("error: a\\u{1b}[2Jb: cannot read it"));
    assert!(stderr(&[("CLICOLOR_FORCE", "1")]).starts_with('\x1b'));
    assert!(!stderr(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]).contains('\x1b'));
}

#[test]
fn json_carries_the_evidence() {
    let at = |row, col| json!({ "row": row, "col": col });
    let evidence = |command: &str, input| {
        run(&format!("{command} --json --explain"), input).json()["evidence"].clone()
    };
    assert_eq!(
        evidence("treasure --ask furthest", TREASURES)["route"],
        json!({ "from": at(1, 2), "to": at(1, 5), "steps": 3, "moves": "RRR" })
    );
    let sealed = json!({
        "route": null,
        "region": { "cells": 1, "top_left": at(1, 1), "bottom_right": at(1, 1) },
        "cut_off": [at(1, 3)],
        "warnings": [],
        "repair": { "walls": [at(1, 2)], "exact": true },
    });
    assert_eq!(evidence("treasure", SEALED), sealed);
    assert_eq!(evidence("gold", "S.PT\n")["warnings"], json!([at(1, 2)]));
    assert_eq!(
        evidence("rats", "3\nOXO\nXXO\nOOO\n3\n1 1\n1 3\n3 1\n")["cut_off"],
        json!([at(1, 1)])
    );
}

#[test]
fn validate_has_both_sets_of_statuses() {
    let status = |arguments, input: &str| run(arguments, input).status;
    let loose = APART.replace('\n', " \n");
    assert_eq!(
        [
            status("validate rats", APART),
            status("validate rats", &loose),
            status("validate rats gone", "")
        ],
        [0, 1, 2]
    );
    assert_eq!(
        [status("validate rats --kattis", APART), status("validate rats --kattis", &loose)],
        [42, 43]
    );
    assert_eq!(status("validate rats --packed", APART), 1);
    let report = run("validate rats --json", &loose).json();
    assert_eq!((&report["valid"], &report["error"]["column"]), (&json!(false), &json!(2)));
}

#[test]
fn completions_and_man_pages_know_the_options() {
    assert!(run("completions bash", "").answer().contains("--time-limit"));
    assert!(run("man reach", "").answer().contains("clearance"));
    run("man nothing", "").assert_refused("no command");
}

#[test]
fn each_command_describes_itself_as_the_list_does() {
    let help = run("--help", "").answer();
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let commands = help.split("\n\n").find(|part| part.starts_with("Commands:")).unwrap();
    let names = commands.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    for name in names.filter(|name| !["", "help"].contains(name)) {
        let own = run(&format!("{name} -h"), "").answer();
        let entry = format!("{name} {}", words(own.split("\n\n").next().unwrap()));
        assert!(words(commands).contains(&entry), "{entry}");
    }
}

#[test]
fn a_small_picture_numbers_its_rows_and_columns() {
    let folder = Folder::with(&[("cave", "2\nS..\n..T\n")]);
    folder.run("gold cave --picture cave.svg").answer();
    let svg = folder.read("cave.svg");
    assert_eq!(
        [">1<", ">2<", ">3<", ">4<"].map(|number| svg.matches(number).count()),
        [2, 2, 1, 0]
    );
}

#[test]
fn a_generated_picture_shows_the_question_and_not_its_answer() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.run("generate treasure --answer yes -o maze.svg").status, 0);
    let svg = folder.read("maze.svg");
    assert!(svg.contains(">start<") && svg.contains(">treasure<") && !svg.contains(">route<"));
}
