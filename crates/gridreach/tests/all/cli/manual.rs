//! Every `console` block in the manual is run, and must print what it shows. A command follows `$ `, goes on
//! after a backslash, and ends in `# exits with N` unless its exit status is 0.

use std::fs;
use std::path::Path;

use gridreach::Problem;

use crate::cli::run::{BINARY, Folder, Ran};

#[test]
fn the_manuals_examples_are_true() {
    assert!(check_examples(|example| !example.starts_with("gridreach stress")) >= 10);
}

#[test]
#[ignore = "starts a few thousand processes, and needs Python"]
fn the_manuals_stress_tests_are_true() {
    assert!(check_examples(|example| example.starts_with("gridreach stress")) >= 7);
}

/// Says how many there were.
fn check_examples(is_wanted: fn(&&str) -> bool) -> usize {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    let mut count = 0;
    for page in pages.chain([root.join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        for block in text.split("```console").skip(1) {
            let (block, _) = block.split_once("```").unwrap();
            for example in block.split("\n$ ").skip(1).filter(is_wanted) {
                check(&root, example);
                count += 1;
            }
        }
    }
    count
}

#[test]
fn the_front_pages_maps_have_the_answers_that_it_gives() {
    let readme = include_str!("../../../../../README.md");
    let mut rows = readme.lines().skip_while(|line| !line.starts_with("| <pre>"));
    let (maps, answers) = (rows.next().unwrap(), rows.next().unwrap());
    let mut columns = maps.split('|').zip(answers.split('|')).skip(1);
    for problem in [Problem::Treasure, Problem::Rats, Problem::Gold] {
        let (map, answer) = columns.next().unwrap();
        let input = map.replace("<pre>", "").replace("</pre>", "").replace("<br>", "\n");
        let folder = Folder::with(&[]);
        let ran = Ran::of(folder.program(BINARY).arg(problem.to_string()), &input);
        assert_eq!(Some(ran.stdout.trim()), answer.split('`').nth(1), "{input}");
    }
}

fn check(root: &Path, example: &str) {
    let example = example.replace("\\\n", "");
    let (line, shown) = example.split_once('\n').unwrap();
    let (line, status) = line.split_once("# exits with ").unwrap_or((line, "0"));
    let status: i32 = status.parse().unwrap();
    // A slow stress test writes its progress to stderr.
    let stderr = if line.starts_with("gridreach stress") { "" } else { "2>&1" };
    // It runs in a folder of its own, in which it may save files.
    let script = format!(
        r#"ln -s "$1/docs" docs; cp docs/samples/stress/*.py .; PATH=$(dirname "$0"):$PATH; {line} {stderr}"#
    );
    let folder = Folder::with(&[]);
    let ran = Ran::of(
        folder.program("sh").args(["-c", &script, BINARY]).arg(root).env("COLUMNS", "80"),
        "",
    );
    assert!(
        ran.status == status && ran.stdout.trim_end() == shown.trim_end(),
        "$ {line}\nexit status {}\n{}\nbut the manual shows exit status {status}\n{shown}",
        ran.status,
        ran.stdout
    );
}
