//! Every `console` block in the manual is run from the repository's root, and must print what it
//! shows. A command follows `$ `, and an exit status other than 0 follows `? `.

use std::fs;
use std::path::Path;

use gridreach::Problem;

use crate::cli::run::{BINARY, Folder, Ran};

#[test]
fn the_manuals_examples_are_true() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    let mut count = 0;
    for page in pages.chain([root.join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        for block in text.split("```console").skip(1) {
            let (block, _) = block.split_once("```").unwrap();
            for example in block.split("\n$ ").skip(1) {
                check(&root, example);
                count += 1;
            }
        }
    }
    assert!(count >= 10, "only {count} examples were found");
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
    let (line, shown) = example.split_once('\n').unwrap();
    let (status, shown) = match shown.strip_prefix("? ").and_then(|rest| rest.split_once('\n')) {
        Some((status, rest)) => (status.parse().unwrap(), rest),
        None => (0, shown),
    };
    let script = format!("gridreach() {{ \"$0\" \"$@\"; }}; {line} 2>&1");
    let folder = Folder::with(&[]);
    let mut shell = folder.program("sh");
    let ran =
        Ran::of(shell.args(["-c", &script, BINARY]).current_dir(root).env("COLUMNS", "80"), "");
    assert!(
        ran.status == status && ran.stdout.trim_end() == shown.trim_end(),
        "$ {line}\n? {}\n{}\nbut the manual shows:\n? {status}\n{shown}",
        ran.status,
        ran.stdout
    );
}
