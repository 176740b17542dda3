//! `stress grid`, on small shell programs.

use crate::cli::run::{Folder, Ran};

fn stress(arguments: &str, layout: &str, reference: &str, program: &str) -> Ran {
    let folder = Folder::with(&[("reference", reference), ("program", program)]);
    let mut command = folder.command(&format!("stress grid --time-limit 1m {arguments}"));
    Ran::of(
        command.args(["--input", layout, "--against", "sh reference", "--", "sh", "program"]),
        "",
    )
}

const USUAL: &str = r"{rows} {cols}\n{map}";
const COUNT: &str = "n=0; while read -r row; do while [ \"${row#*t}\" != \"$row\" ]; do \
    row=${row#*t}; n=$((n+1)); done; done";

#[test]
#[ignore = "starts a few thousand processes"]
fn every_input_has_the_layout_and_the_marks_asked_for() {
    // This prints the side of a square of X, O and t, with one A and one B, and then a plain floor cell.
    let judge = r#"awk 'NR == 1 { n = $1; next } NR <= n + 1 { if (NF != n) exit 1; for (c = 1; c <= n; c++) { at[NR - 1, c] = $c; seen[$c]++ }; next }
        { if (at[$1, $2] == "O" && seen["A"] == 1 && seen["B"] == 1 && seen["X"] + seen["O"] + seen["t"] == n * n - 2) print n }'"#;
    let arguments = "--wall X --open O --once AB --some t --size 9 --json";
    let report = stress(arguments, r"{rows}\n{spaced}{cell}\n", "head -1", judge).json();
    assert_eq!(report["verdict"], "AC", "{report}");
    assert!(report["cases"].as_array().unwrap().iter().all(|kind| kind["passed"] != 0), "{report}");
}

#[test]
#[ignore = "starts many processes"]
fn a_count_that_wraps_is_caught_and_shrunk_to_its_limit() {
    let (right, wraps) = (format!("{COUNT}; echo $n"), format!("{COUNT}; echo $((n % 4))"));
    let report = stress("--some t --size 6 --json", USUAL, &right, &wraps).json();
    assert_eq!([&report["verdict"], &report["expected"], &report["output"]], ["WA", "4\n", "0\n"]);
    assert!(report["saved"].as_str().unwrap().ends_with("grid-failure-1.in"));
}

#[test]
fn a_reference_that_fails_is_not_the_programs_fault() {
    let ran =
        stress("", USUAL, "read rows cols; [ $cols -lt 3 ] || { echo oops >&2; exit 7; }", "true");
    ran.assert_refused("the reference failed on a 1x3 map");
    assert!(ran.stderr.contains("  1 3\n") && ran.stderr.contains("oops"), "{}", ran.stderr);
}

#[test]
fn a_bad_layout_is_refused_before_anything_runs() {
    for (arguments, layout, cause) in [
        ("", "{rows} {col}{map}", "`{col}` is not a field"),
        ("", "{rows", "`{rows` is not a field"),
        ("", r"{rows}\q{map}", r"`\q` is not a known escape"),
        ("", "{rows} {cols}", "exactly one {map}"),
        ("--once AA", USUAL, "'A' stands for two"),
        ("--wall .", USUAL, "'.' stands for two"),
        ("--once AB --size 1", USUAL, "no room for 2"),
        ("--border --size 2", USUAL, "no room for 1 floor cell"),
        ("--border --size 3 --once AB", USUAL, "no room for 2"),
        ("", "{rows}{cols} {map}", "would run into"),
        ("--batch {cases}", "{map}{cell}", "would run into"),
        ("--batch {count}", USUAL, "exactly one {cases}"),
        ("--batch '{rows} {cases}'", USUAL, "its only other field"),
        ("", "{count} {map}", "no {cases} or {count}"),
        ("--checker true --compare exact", USUAL, "give only one"),
        ("--once A,B", USUAL, "no comma"),
        ("--some 2-4,7", USUAL, "no comma"),
        ("--some 9-2", USUAL, "runs upwards"),
        ("--some A-z", USUAL, "one letter case"),
        ("--open 3 --some 2-9", USUAL, "'3' stands for two"),
        ("--packed", USUAL, "unexpected argument '--packed'"),
    ] {
        stress(arguments, layout, "exit 1", "exit 1").assert_refused(cause);
    }
    let folder = Folder::with(&[]);
    folder.run("stress grid -- true").assert_refused("--against");
    folder.run("stress grid --against ./nowhere -- true").assert_refused("cannot run ./nowhere");
    folder
        .run("stress rats --against true -- true")
        .assert_refused("unexpected argument '--against'");
}

/// The verdict on a program that prints `output`, where the reference prints `right`. They are formats
/// for `printf`, and stand for the answers on maps of one row. Both print the same on any other map.
fn verdict(comparison: &str, right: &str, output: &str) -> String {
    let script =
        |text| format!("read rows cols; [ $rows = 1 ] && printf -- '{text}' || echo other");
    let arguments = format!("--compare {comparison} --size 2 --json");
    let report = stress(&arguments, USUAL, &script(right), &script(output)).json();
    report["verdict"].as_str().unwrap().into()
}

#[test]
#[ignore = "starts a few thousand processes"]
fn numbers_are_compared_by_value_and_words_where_there_are_none() {
    let long = "9".repeat(400);
    for (right, output, wanted) in [
        ("YES", "NO", "WA"),
        ("YES", "yes", "AC"),
        ("none", "", "WA"),
        ("2.5", "2 5", "WA"),
        ("Case #1: 2.50.", "1 2.5000004", "AC"),
        ("2.5", "2.50001", "WA"),
        ("0.5", ".5", "AC"),
        ("5", ".5", "WA"),
        ("0.0000001", "1e-07", "AC"),
        ("12345678.9", "1.234568e+07", "AC"),
        ("12345679", "1.234568e+07", "WA"),
        ("100000000", "100000001", "WA"),
        ("2 0", "2.000 -0", "AC"),
        ("1", "-1", "WA"),
        (&long, &long[1..], "WA"),
    ] {
        assert_eq!(verdict("numbers", right, output), wanted, "{right} and {output}");
    }
}

#[test]
fn bytes_that_are_not_utf_8_are_told_apart() {
    assert_eq!(verdict("exact", r"\304\340", r"\315\345"), "WA");
    assert_eq!(verdict("tokens", r"\304\340", r"\315\345"), "WA");
    assert_eq!(verdict("exact", r"\304\340", r"\304\340"), "AC");
}

/// Prints how many walls there are.
const WALLS: &str = "n=$(tr -cd '#' | wc -c)";

#[test]
#[ignore = "starts about a thousand processes"]
fn a_reference_with_one_answer_is_no_evidence() {
    let tested = |reference: &str, program: &str| stress("--size 2", USUAL, reference, program);
    tested("true", "true").assert_refused("needs a driver");
    tested("echo 0", "echo 0").assert_refused("the same answer to every case");
    tested("echo 0", "echo 0").assert_refused("its answer:\n  0");
    tested("exit 43", "echo 0").assert_refused("skipped every case");
    // A program that may well be right is not blamed either. But a crash is its own fault.
    tested("echo 0", &format!("{WALLS}; echo $n")).assert_refused("the same answer");
    assert!(tested("echo 0", "exit 1").stdout.starts_with("RE"));
}

#[test]
fn an_input_that_the_reference_does_not_allow_is_skipped_and_counted() {
    let reference = format!("{WALLS}; [ $n -lt 2 ] && exit 43; echo $n");
    let ran = stress("--size 2", USUAL, &reference, &format!("{WALLS}; [ $n -gt 1 ] && echo $n"));
    let report = ran.answer();
    assert!(report.starts_with("AC") && report.contains("that the reference skipped"), "{report}");
    assert!(report.contains("largest map was 2x2, and the reference gave 3 different"), "{report}");
    // With no walls it would be wrong too, but shrinking does not go there.
    let wrong = stress("--size 4 --json", USUAL, &reference, "echo 9").json();
    assert_eq!([&wrong["verdict"], &wrong["expected"]], ["WA", "2\n"]);
}

#[test]
fn a_border_stays_while_a_map_shrinks() {
    let program = format!("{WALLS}; [ $n -gt 12 ] && n=0; echo $n");
    let arguments = "--border --size 9 --json";
    let report =
        stress(arguments, r"{cell}\n{cols}\n{map}", &format!("{WALLS}; echo $n"), &program);
    let input = report.json()["input"].as_str().unwrap().to_owned();
    let lines: Vec<&str> = input.lines().collect();
    let (row, col) = lines[0].split_once(' ').unwrap();
    let [row, col] = [row, col].map(|number| number.parse::<usize>().unwrap() - 1);
    let map = &lines[2..];
    assert!(!map[0].contains('.') && !map[map.len() - 1].contains('.'), "{input}");
    assert!(map.iter().all(|row| row.starts_with('#') && row.ends_with('#')), "{input}");
    assert!(map[row].as_bytes()[col] == b'.' && input.matches('#').count() <= 14, "{input}");
}

#[test]
fn any_cell_may_be_a_wall_a_mark_or_given_twice() {
    // It prints the character at the first cell, and whether the second is the same cell.
    let solver = |slip: &str| {
        let cell = "NR == 1 { r = $1; c = $2; same = r == $3 && c == $4 }";
        format!("awk '{cell} NR == r + 1 {{ at = substr($0, c, 1); {slip}; print at, same }}'")
    };
    for slip in [r##"if (at == "#") at = ".""##, r#"if (at == "A") at = ".""#, "same = 0"] {
        let ran = stress("--once A --size 4", r"{any} {any}\n{map}", &solver(""), &solver(slip));
        assert!(ran.stdout.starts_with("WA"), "{slip}: {ran:?}");
    }
}

#[test]
fn a_table_that_is_not_cleared_fails_on_a_batch_of_two_small_cases() {
    let solver = |clear: &str| {
        let rows = r#"{ n += gsub(/#/, "") } END { if (seen != count) exit 1; print n }"#;
        format!(
            "awk 'NR == 1 {{ count = $1; next }} /^[0-9]/ {{ if (seen++) print n; {clear} }} {rows}'"
        )
    };
    let arguments = r"--batch '{count}\n{cases}' --size 5 --json";
    let report = stress(arguments, USUAL, &solver("n = 0"), &solver("n += 0")).json();
    assert_eq!([&report["verdict"], &report["input"]], ["WA", "2\n1 1\n#\n1 1\n.\n"]);

    // A line for each case is still the same answer to each.
    let zeros = "grep '^[0-9]' | sed 's/.*/0/'";
    stress("--batch {cases} --size 2", USUAL, zeros, zeros).assert_refused("the same answer");
}

#[test]
#[ignore = "starts about a thousand processes"]
fn a_checker_gives_the_verdict_but_is_never_trusted_blindly() {
    let checked = |checker: &str, more: usize| {
        let arguments = format!("--size 2 --checker {}", shlex::try_quote(checker).unwrap());
        let program = format!("{WALLS}; echo $((n + {more}))");
        stress(&arguments, USUAL, &format!("{WALLS}; echo $n"), &program)
    };
    let at_least = r#"sh -c 'grep -q "^[12] [12]$" $0 || exit 3
        [ $(cat $1) -ge $(cat $2) ] && [ $(cat $1) -lt 8 ] || { echo too many >&2; exit 2; }'"#;
    assert!(checked(at_least, 2).answer().starts_with("AC"));
    let wrong = checked(at_least, 7);
    assert!(
        wrong.status == 1 && wrong.stdout.contains("the checker says:\n  too many"),
        "{wrong:?}"
    );

    checked("sh -c 'kill -SEGV $$'", 0).assert_refused("the checker failed on a 1x1 map");
    checked("sh -c 'exit 3'", 0).assert_refused("the checker failed");
    checked("sh -c 'exit 1'", 0).assert_refused("rejected the reference's own output");
    checked("./nowhere", 0).assert_refused("cannot run ./nowhere");
}

#[test]
fn a_range_of_marks_is_each_of_them() {
    let report = stress("--once 2-4a- --size 3 --json", "{map}", "cat", "exit 1").json();
    let mut marks: Vec<char> =
        report["input"].as_str().unwrap().replace(['.', '\n'], "").chars().collect();
    marks.sort_unstable();
    assert_eq!(marks, ['-', '2', '3', '4', 'a']);
}

#[test]
#[ignore = "starts a few thousand processes"]
fn the_output_limit_has_room_for_a_number_for_each_cell() {
    let table = "sed 's/[.]/3.14159265358979 /g'";
    let report = stress("--size 300 --json", USUAL, table, table).json();
    assert_eq!([&report["verdict"], &report["largest"]], ["AC", "300x300"]);
}

#[test]
fn a_reference_that_hangs_blames_no_program() {
    let folder = Folder::with(&[]);
    let slow = folder.run("stress grid --time-limit 20ms --against 'sleep 100' -- true");
    slow.assert_refused("ask for smaller maps with --size");
}
