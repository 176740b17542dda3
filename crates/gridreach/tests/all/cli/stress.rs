//! `stress`, on small shell programs and on gridreach itself.

use std::process::Command;

use serde_json::{Value, json};

use crate::cli::run::{Folder, Ran, Running, comes_true};

/// Stress-tests a shell script, in which `$GRIDREACH` is a right solution.
fn stress(folder: &Folder, arguments: &str, script: &str) -> Ran {
    Ran::of(folder.command(&format!("stress {arguments} -- sh -c")).arg(script), "")
}

fn report(arguments: &str, script: &str) -> Value {
    let ran = stress(&Folder::with(&[]), &format!("{arguments} --json"), script);
    assert_eq!(ran.status, i32::from(ran.json()["verdict"] != "AC"));
    ran.json()
}

fn causes(report: &Value) -> Vec<&str> {
    report["causes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|cause| cause["name"].as_str().unwrap())
        .collect()
}

/// Whether the process whose id a script wrote to `name` is gone, or is only waiting to be reaped.
fn has_ended(folder: &Folder, name: &str) -> bool {
    comes_true(|| {
        let state = Command::new("sh")
            .arg("-c")
            .arg(r#"kill -0 "$0" && ! grep -qs ') Z' "/proc/$0/stat""#)
            .arg(folder.read(name).trim())
            .output();
        !state.unwrap().status.success()
    })
}

#[test]
#[ignore = "starts two thousand processes"]
fn a_right_program_passes_every_kind_of_case() {
    let report = report("rats --size 20 --time-limit 1m", "exec $GRIDREACH rats");
    let cases = report["cases"].as_array().unwrap();
    assert_eq!((&report["verdict"], cases.len()), (&json!("AC"), 6));
    assert!(cases.iter().all(|tally| tally["passed"] == tally["planned"]));
    assert_eq!([&report["complete"], &report["repeats"]], [&json!(true), &json!(null)]);
}

#[test]
fn a_run_that_the_budget_cuts_short_says_so() {
    let ran = stress(
        &Folder::with(&[]),
        "treasure --size 4096 --budget 10ms --time-limit 1m --json",
        "exec $GRIDREACH treasure",
    );
    assert_eq!((ran.status, &ran.json()["complete"]), (0, &json!(false)));
    assert!(
        ran.stderr.contains("warning: sh: the budget ran out")
            && ran.stderr.contains("56 of 56 full-size"),
        "{ran:?}"
    );
}

#[test]
#[ignore = "starts many processes"]
fn outputs_are_compared_as_asked() {
    let verdict = |options: &str, ask: &str, filter: &str| {
        report(
            &format!("treasure --size 9 --budget 1s --time-limit 1m {options} {ask}"),
            &format!("$GRIDREACH treasure {ask} | {filter}"),
        )["verdict"]
            .clone()
    };
    assert_eq!(verdict("--compare tokens", "", "tr 'a-z\\n' 'A-Z '"), "AC");
    assert_eq!(verdict("--compare tokens", "", "sed 's/o/ o/'"), "WA");
    assert_eq!(verdict("--compare numbers", "--ask nearest", "tr a-y b-z"), "AC");
    assert_eq!(verdict("--compare numbers", "--ask nearest", "sed 's/: /: -/'"), "WA");
    assert_eq!(verdict("--compare numbers", "--ask nearest", "sed /no/d"), "WA");
    Folder::with(&[])
        .run("stress treasure --compare numbers -- true")
        .assert_refused("yes from no");
}

#[test]
fn a_failure_is_replayed_before_it_is_reported() {
    let once = report(
        "gold --threads 1 --time-limit 1m",
        "[ -e seen ] || { touch seen; exit 1; }; exec $GRIDREACH gold",
    );
    assert_eq!((&once["verdict"], &once["repeats"]), (&json!("RE"), &json!(false)));
    assert_eq!(report("gold --time-limit 1m", "exit 1")["repeats"], true);
}

#[test]
fn a_glob_of_programs_is_refused() {
    let folder = Folder::with(&[("a", "#!/bin/sh\n"), ("b", "#!/bin/sh\n"), ("data", "")]);
    Command::new("chmod").args(["+x", "a", "b"]).current_dir(folder.path(".")).status().unwrap();
    folder
        .run("stress gold -- ./a ./b ./data")
        .assert_refused("only ./a would be tested, with the 1 executable after");
    assert_eq!(folder.run("stress gold --time-limit 1m -- env ./a ./b").status, 1);
    assert!(!folder.run("stress gold --time-limit 1m -- ./a ./data").stderr.contains("only"));
}

#[test]
fn a_known_mistake_is_found_shrunk_and_named() {
    let script =
        "$GRIDREACH reach --from S --to T --wall P | grep -q ^yes && echo gold || echo no gold";
    let report = report("gold --budget 10m --time-limit 1m", script);
    assert_eq!(
        [&report["verdict"], &report["expected"], &report["output"]],
        ["WA", "no gold\n", "gold\n"]
    );
    assert_eq!(report["input"].as_str().unwrap().matches(['S', 'T', 'P', '.']).count(), 3);
    assert_eq!(causes(&report), ["warnings-ignored"]);
}

#[test]
#[ignore = "starts many processes"]
fn wording_white_space_and_plain_error_are_told_apart() {
    let through = |filter: &str| {
        report("treasure --budget 10m --time-limit 1m", &format!("$GRIDREACH treasure | {filter}"))
    };
    let shouting = through("tr a-z A-Z");
    assert_eq!((&shouting["verdict"], causes(&shouting)), (&json!("WA"), vec!["wrong-wording"]));
    assert_eq!(through("sed 's/$/ /'")["verdict"], "PE");
    assert!(causes(&through("sed 's/yes/no/'")).is_empty());
    assert!(causes(&through("sed 's/no/yes/;t;s/yes/no/'")).is_empty());
}

#[test]
fn a_program_that_cannot_read_spaced_cells_is_told_so() {
    let script = r#"input=$(cat); case $input in *[OX]\ [OX]*) echo Yes;; *) echo "$input" | $GRIDREACH rats;; esac"#;
    assert_eq!(
        causes(&report("rats --budget 10m --time-limit 1m", script)).last(),
        Some(&"spaced-cells")
    );
}

#[test]
fn a_signal_is_a_runtime_error() {
    let report = report("treasure --time-limit 1m", "kill -SEGV $$");
    assert_eq!(report["verdict"], "RE");
    assert!(report["ended"].as_str().unwrap().contains("SIGSEGV"));
}

#[test]
fn floods_and_silence_cause_no_deadlock() {
    assert_eq!(report("gold --time-limit 1m", "yes")["verdict"], "OLE");
    assert_eq!(report("gold --time-limit 200ms", "yes >&2")["verdict"], "TLE");
    let crash = report(
        "gold --time-limit 1m --budget 1s",
        "head -c 200000 /dev/zero >&2; echo last words >&2; exit 3",
    );
    assert_eq!([&crash["verdict"], &crash["ended"]], ["RE", "exit status: 3"]);
    assert!(crash["stderr"].as_str().unwrap().ends_with("last words\n"));
}

#[test]
fn nothing_outlives_a_timeout_or_an_interrupt() {
    let folder = Folder::with(&[]);
    let report =
        stress(&folder, "gold --time-limit 500ms --json", "sleep 1000 & echo $! > late; wait")
            .json();
    assert_eq!(report["verdict"], "TLE");
    let is_limited = report["replay"].as_str().unwrap().starts_with("timeout 0.5 sh");
    assert_eq!(is_limited, cfg!(target_os = "linux"));
    assert!(has_ended(&folder, "late"));

    let mut command = folder.command("stress gold --threads 1 --time-limit 1m -- sh -c");
    let running =
        Running::start(command.arg("sleep 1000 & echo $! > draft; mv draft busy; wait"), "");
    // Not INT, which is ignored when the tests run as a shell's background job.
    assert_eq!(running.signal_when("TERM", || folder.path("busy").exists()).finish().status, 130);
    assert!(has_ended(&folder, "busy"));
}

#[test]
fn each_failure_is_saved_anew_and_replays() {
    let folder = Folder::with(&[("gold-failure-1.in", "mine")]);
    let ran = stress(
        &folder,
        "gold --budget 1s --time-limit 1m",
        "[ -f /dev/stdin ] &&\nprintf 'it\\033[2J'\\''s wrong'",
    );
    assert_eq!(
        [folder.read("gold-failure-1.in"), folder.read("gold-failure-2.in")],
        ["mine", "1\nS\n"]
    );
    assert!(!ran.stdout.contains('\x1b'));
    let replay = ran.stdout.lines().last().unwrap().strip_prefix("replay: ").unwrap();
    let output =
        Command::new("sh").args(["-c", replay]).current_dir(folder.path(".")).output().unwrap();
    assert_eq!(output.stdout, b"it\x1b[2J's wrong");
    folder.run("stress gold -- ./nowhere").assert_refused("cannot run ./nowhere");
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_in_a_group_of_its_own_is_ended_too() {
    let folder = Folder::with(&[]);
    stress(
        &folder,
        "gold --threads 1 --budget 1s --time-limit 1m",
        "timeout 1000 sleep 1000 >/dev/null 2>&1 & echo $! > late; sleep 0.1; exit 1",
    );
    assert!(has_ended(&folder, "late"));
}

#[test]
#[cfg(target_os = "linux")]
fn only_resident_memory_counts() {
    let verdict = |script| {
        report("gold --memory-limit 64M --budget 300ms --time-limit 1m", script)["verdict"].clone()
    };
    assert_eq!(verdict("tail /dev/zero"), "MLE");
    // A thread's stack is reserved, and barely touched.
    assert_eq!(verdict("RUST_MIN_STACK=1000000000 exec $GRIDREACH gold --threads 2"), "AC");
    Folder::with(&[])
        .run("stress gold --memory-limit 1G -- ./nowhere")
        .assert_refused("cannot run ./nowhere");
}

#[test]
fn a_run_that_the_budget_cuts_short_does_not_read_as_a_pass() {
    let ran =
        stress(&Folder::with(&[]), "rats --budget 10ms --time-limit 1m", "exec $GRIDREACH rats");
    assert!(ran.stdout.starts_with("incomplete: ") && !ran.stdout.contains("AC"), "{ran:?}");
}

#[test]
fn the_program_is_never_overwritten_and_crlf_is_named() {
    let folder =
        Folder::with(&[("mine.svg", "echo gold"), ("windows", "#!/bin/sh\r\necho gold\r\n")]);
    folder
        .run("stress gold --picture mine.svg --force -- sh mine.svg")
        .assert_refused("is an input");
    folder.run("stress gold -- ./windows").assert_refused("ends in CRLF");
}

#[test]
#[ignore = "starts a few thousand processes"]
fn a_long_trace_shows_its_start_and_gets_the_advice_for_its_language() {
    let script = r#"input=$(cat); [ ${#input} -lt 1000 ] && { echo "$input" | $GRIDREACH treasure; exit; }
        { echo java.lang.StackOverflowError; yes '  at Rats.walk' | head -2000; echo last; } >&2; exit 1"#;
    let ran = stress(&Folder::with(&[]), "treasure --size 50 --time-limit 1m", script);
    let trace = "stderr:\n  java.lang.StackOverflowError\n    at Rats.walk\n  (repeated lines are left out)";
    assert!(ran.stdout.contains(trace) && ran.stdout.contains("\n  last\n"), "{}", ran.stdout);
    assert!(ran.stdout.contains("java -Xss") && !ran.stdout.contains("ulimit"), "{}", ran.stdout);
}

#[test]
fn source_code_is_to_be_compiled_first() {
    Folder::with(&[("mine.cpp", "")])
        .run("stress treasure -- mine.cpp")
        .assert_refused("compile it");
}

#[test]
fn a_program_without_two_dashes_is_pointed_to_them() {
    Folder::with(&[]).run("stress treasure ./a.out").assert_refused("as in: -- ./a.out");
    Folder::with(&[]).run("stress grid --against ./slow sh x").assert_refused("as in: -- sh x");
}

#[test]
fn an_option_may_stand_before_the_problem() {
    assert_eq!(report("--seed 7 gold", "exit 1")["seed"], 7);
}

#[test]
fn a_program_that_prints_nothing_is_pointed_to_the_drivers() {
    let silent = report("gold --time-limit 1m", "true");
    assert_eq!(causes(&silent), ["no-output"]);
    assert!(silent["causes"][0]["text"].as_str().unwrap().contains("Drivers"));
}
