//! What each refusal says, and what is let through with a remark.

use std::error::Error;
use std::io::{self, Read};

use gridreach_check::compare::settings;
use gridreach_core::Question;
use gridreach_parse::Problem::{self, Gold, Rats, Treasure};
use gridreach_parse::{ErrorKind, Hint, ReadError, Severity};
use gridreach_testkit::OrFail;

fn check_bytes(problem: Problem, bytes: &[u8]) -> Option<Question> {
    gridreach_testkit::check_bytes(problem, bytes, settings()).or_fail()
}

fn refusal(problem: Problem, text: &str) -> ReadError {
    assert_eq!(check_bytes(problem, text.as_bytes()), None, "{text:?}");
    problem.read(text.as_bytes()).unwrap_err()
}

#[test]
#[rustfmt::skip]
fn each_fault_has_its_place_and_cause() {
    use ErrorKind::*;
    let cases = [
        (Treasure, " \n", Empty, "line 2, column 1: the input is empty: found the end of the input, expected a map"),
        (Treasure, "2", Missing, "line 1, column 2: the number of columns is missing: found the end of the input, expected a whole number"),
        (Treasure, "-1 2", Unexpected, "line 1, column 1: the number of rows is missing: found `-`, expected a whole number"),
        (Treasure, "1.5 2", Unexpected, "line 1, column 2: the number of rows is not a whole number: found `.`, expected a digit or a space"),
        (Treasure, "0 2", OutOfRange, "line 1, column 1: a map needs at least one row and one column"),
        (Treasure, "70000 70000", TooLarge, "line 1, column 1: the map is larger than the limit of 4294967296 cells"),
        (Treasure, "1 99999999999999999999", TooLarge, "line 1, column 3: the number of columns is too large"),
        (Treasure, "60000 60000\n..\n", RowLength, "line 2, column 3: row 1 is too short: found 2 cells, expected 60000 cells"),
        (Treasure, "2 2\r\n..\r\n. . t\r\n", RowLength, "line 3, column 5: row 2 is too long: found 3 cells, expected 2 cells"),
        (Treasure, "2 2\r\u{a0}.\u{a0}é", Unexpected, "line 2, column 4: unknown character in row 1: found `é` (U+00E9), expected `.`, `X` or `t`"),
        (Treasure, "1 2\n..\x1b", Unexpected, "line 2, column 3: unknown character in row 1: found `\\u{1b}`, expected `.`, `X` or `t`"),
        (Treasure, "2 1\n.\n1 1\n", Missing, "line 3, column 1: row 2 of 2 is missing: found `1`, expected a row of 1 cell"),
        (Treasure, "2 1\n.\n(1, 1)\n", Missing, "line 3, column 1: row 2 of 2 is missing: found `(`, expected a row of 1 cell"),
        (Treasure, "1 1\n.\n.\n1 1\n", LeftOver, "line 3, column 1: there are more rows than declared: found row 2, expected 1 row"),
        (Treasure, "1 2\nXt\n1 1\n", Start, "line 3, column 1: the start is on an obstacle: found `X` there, expected `.`"),
        (Treasure, "1 1\n.\n(1, 1\n", Unexpected, "line 3, column 6: a bracket is left open: found the end of the line, expected `)`"),
        (Treasure, "1 1\n.\n1 1\nyes\n", LeftOver, "line 4, column 1: data is left over after the start: found `y`, expected the end of the input"),
        (Treasure, "Hello there\n", Missing, "line 1, column 1: there are words here, but no map: found `Hello there`, expected a map"),
        (Rats, "1\nO\n0\n", OutOfRange, "line 3, column 1: there are no rats: found 0, expected 1 to 4294967296"),
        (Rats, "1\nO\n4294967297\n", TooLarge, "line 3, column 1: the number of rats is past the limit: found 4294967297, expected 1 to 4294967296"),
        (Rats, "1\nO\n3\n1 1\n1 1\n", Missing, "line 6, column 1: there are fewer rats than declared: found 2, expected 3"),
        (Rats, "1\nO\n1\n1 1\n1 1\n", LeftOver, "line 5, column 1: data is left over after the 1 rat declared: found `1`, expected the end of the input"),
        (Rats, "1\nO\n3\n1 1\r\n1 1\n 1 2\n", OutOfRange, "line 6, column 2: rat 3 is off the map: found row 1, column 2, expected a row from 1 to 1 and a column from 1 to 1"),
        (Rats, "1\nO\n2\n1 1\n\r1 1\nx", LeftOver, "line 7, column 1: data is left over after the 2 rats declared: found `x`, expected the end of the input"),
        (Gold, "..T\n", Missing, "line 1, column 1: the cave has no start: found no `S`, expected exactly one"),
        (Gold, ".S\nS.\n", Start, "line 2, column 1: there is a second start: found `S`, expected only the one in row 1, column 2"),
        (Gold, "3\nS.\n..\n", Missing, "line 4, column 1: row 3 of 3 is missing: found the end of the input, expected a row of 2 cells"),
        (Gold, "1\n", Missing, "line 2, column 1: row 1 of 1 is missing: found the end of the input, expected a row"),
        (Gold, "2 [\"S..T\"]", Missing, "line 1, column 11: row 2 of 2 is missing: found the end of the input, expected a row of 4 cells"),
        (Gold, "2\nS . . T\n", Missing, "line 3, column 1: row 2 of 2 is missing: found the end of the input, expected a row of 4 cells"),
        (Gold, "S .T\n", RowLength, "line 1, column 4: this row is partly spaced and partly packed: found `T`, expected a space"),
        (Gold, "S. . .T\n", RowLength, "line 1, column 5: row 2 is too short: found 1 cell, expected 2 cells"),
        (Gold, "S. ..\n.. .T\n", RowLength, "line 2, column 1: the line above has gaps, so it was read as several rows, but more rows follow: found `.`, expected one row a line, or all rows on one line"),
        (Gold, "[\"S.\", \".T\"}", Unexpected, "line 1, column 12: the array of rows is malformed: found `}`, expected `]`"),
        (Gold, "[\"S.\", \"T\"]", RowLength, "line 1, column 10: row 2 is too short: found 1 cell, expected 2 cells"),
        (Gold, "1 1 []", Unexpected, "line 1, column 6: the array of rows is malformed: found `]`, expected `\"`"),
        (Gold, "\"S\",\".\"\n\".\",\"T\"\n", Unexpected, "line 2, column 1: single cells are quoted: found `\"`, expected quotes round whole rows"),
        (Gold, "1\nS.\nyes", LeftOver, "line 3, column 1: data is left over after the cave: found `y`, expected the end of the input"),
    ];
    for (problem, text, kind, message) in cases {
        let error = refusal(problem, text);
        assert_eq!((error.kind(), error.to_string().as_str()), (kind, message));
    }
}

#[test]
fn common_faults_have_a_hint() {
    let cases = [
        (Treasure, "1 2\n.t\n0 1\n", Some(Hint::CountedFromZero)),
        (Treasure, "1 2\n.t\n1 0\n", Some(Hint::CountedFromZero)),
        (Treasure, "1 2\n..\n2 1\n", Some(Hint::Swapped)),
        (Treasure, "3 2\n...\n...\n1 1\n", Some(Hint::Swapped)),
        (Treasure, "2 2\n.X\n..\n1 2\n", Some(Hint::Swapped)),
        (Treasure, "2 3\n...\n..\n1 1\n", None),
        (Treasure, "1 2\n..\n3 3\n", None),
        (Treasure, "1 2\n.#\n1 1\n", Some(Hint::StandsFor('X'))),
        (Treasure, "1 4\n…t\n1 1\n", Some(Hint::StandsFor('.'))),
        (Treasure, "1 2\n.Т\n1 1\n", Some(Hint::StandsFor('t'))),
        (Rats, "1\nО\n1\n1 1\n", Some(Hint::StandsFor('O'))),
        (Rats, "1\n×\n1\n1 1\n", Some(Hint::StandsFor('X'))),
        (Gold, "S.Р\n", Some(Hint::StandsFor('P'))),
        (Gold, "Ѕ.\n", Some(Hint::StandsFor('S'))),
        (Gold, "{“S.”}", Some(Hint::StandsFor('"'))),
        (Gold, "S?\n", None),
        (Treasure, "2\nO X\nO O\n1\n1 1\n", Some(Hint::OtherProblem(Rats))),
        (Treasure, "2\n..\nST\n", Some(Hint::OtherProblem(Gold))),
        (Treasure, "2\n.X\n", None),
        (Rats, "1 2\n.t\n1 1\n", Some(Hint::OtherProblem(Treasure))),
        (Rats, "2\nS.\n.T\n", Some(Hint::OtherProblem(Gold))),
        (Gold, "1 2\n.X\n1 1\n", Some(Hint::OtherProblem(Treasure))),
        (Gold, "1 2\n.t\n1 1\n", Some(Hint::OtherProblem(Treasure))),
        (Gold, "2\nO X\n", Some(Hint::OtherProblem(Rats))),
        (Rats, "1\0\n\0O\0", Some(Hint::Binary)),
        (Rats, "PK\x03\x04\0", Some(Hint::Binary)),
    ];
    for (problem, text, hint) in cases {
        assert_eq!(refusal(problem, text).hint(), hint, "{text:?}");
    }
}

#[test]
fn a_hint_reads_as_advice() {
    assert_eq!(Hint::OtherProblem(Rats).to_string(), "this looks like an input for `rats`");
    assert_eq!(Hint::StandsFor('X').to_string(), "write a plain `X` here");
}

#[test]
fn a_title_is_skipped_only_where_it_cannot_be_data() {
    let cave = "S...\n...T\n";
    for title in [
        "Example 1",
        "Test 1",
        "Input:",
        "Cavern",
        "# my first cave",
        "Sample input\n------------",
        "入力例 1",
        "Case no. 3",
    ] {
        let notices = Gold.read(format!("{title}\n{cave}").as_bytes()).unwrap().notices;
        assert_eq!(notices.len(), title.lines().count(), "{title}");
        assert_eq!(
            notices[0].to_string(),
            format!("skipped line 1 as a title: `{}`", title.lines().next().unwrap())
        );
    }
    for slip in [
        ".?P.",
        "XXXX",
        "oooT",
        "OOOG",
        "PabP",
        "----",
        "Cave\n----",
        "Input: ..P.",
        "Input: PPPP",
        "ab",
        "2 caves",
        "a.b.c.",
        "Cave\x01one",
    ] {
        assert_eq!(
            refusal(Gold, &format!("{slip}\n{cave}")).kind(),
            ErrorKind::Unexpected,
            "{slip}"
        );
    }
    let maze = "1\nO\n1\n1 1\n";
    assert!(Rats.read(format!("Case: 0\n{maze}").as_bytes()).is_ok());
    assert_eq!(refusal(Rats, &format!("Row: 0X0\n{maze}")).kind(), ErrorKind::Unexpected);
    assert!(Gold.read(format!("PabP\n2\n{cave}").as_bytes()).is_ok(), "a header settles the doubt");
    assert!(Gold.read(("Title\n".repeat(1000) + cave).as_bytes()).is_ok());
    assert!(Gold.read(("Title\n".repeat(1001) + cave).as_bytes()).is_err());
    assert!(Gold.read(("Title".repeat(1000) + "\n" + cave).as_bytes()).is_err());
}

#[test]
fn oddities_are_remarked_on() {
    let remarks = |problem: Problem, text: &str| -> Vec<_> {
        problem
            .read(text.as_bytes())
            .unwrap()
            .notices
            .iter()
            .map(|notice| (notice.severity(), notice.to_string()))
            .collect()
    };
    let wall = "a rat is on a wall at row 1, column 2, where no rat on another cell can reach it";
    assert_eq!(remarks(Rats, "2\nO X\nO O\n1\n1 2\n"), [(Severity::Warning, wall.into())]);
    assert_eq!(
        remarks(Gold, "TST\n"),
        [(Severity::Warning, "the cave has 2 golds; any of them counts".into())]
    );
    assert_eq!(remarks(Gold, "S. .T\n"), [(Severity::Note, "read one line as 2 rows".into())]);
    assert_eq!(remarks(Gold, "2 S. .T\n"), []);
}

#[test]
fn the_excerpt_is_the_line_around_the_fault_far_into_a_file() {
    let row = |symbol| format!("{}{symbol}{}\n", ".".repeat(150), "X".repeat(149));
    for before in 105..112 {
        let error = refusal(Treasure, &format!("200 300\n{}{}", row('.').repeat(before), row('?')));
        let (place, excerpt) = (error.place().unwrap(), error.excerpt().unwrap());
        assert_eq!((place.line, place.column), (before as u64 + 2, 151));
        assert_eq!(excerpt.text(), format!("…{}?{}…", ".".repeat(40), "X".repeat(39)));
        assert_eq!(&excerpt.text()[excerpt.span()], "?");
    }
    let error = refusal(Treasure, "1 1\n.\n  10 20 \n");
    assert_eq!(error.excerpt().map(|excerpt| &excerpt.text()[excerpt.span()]), Some("10 20"));
}

#[test]
fn broken_encodings_are_refused_in_place() {
    let message = |bytes: &[u8]| {
        assert_eq!(check_bytes(Gold, bytes), None);
        Gold.read(bytes).unwrap_err().found().unwrap().to_owned()
    };
    assert_eq!(message(b"S.\xC3"), "the byte 0xC3, which is not UTF-8");
    assert_eq!(message(b"\xFF\xFES\0."), "`\u{fffd}` (U+FFFD)");
    assert_eq!(message(b"\xFF\xFES\0\x3D\xD8\x00\xDE"), "`\u{1f600}` (U+1F600)");
    assert!(check_bytes(Gold, b"S\xA0T\n").is_some(), "a Windows no-break space");
}

#[test]
fn more_rats_than_declared_are_refused_however_many() {
    for count in 1..48 {
        let text = format!("1\nO\n{count}\n{}", "1 1\n".repeat(48));
        assert_eq!(refusal(Rats, &text).kind(), ErrorKind::LeftOver, "{count}");
    }
}

#[test]
fn quotes_go_round_rows_and_not_round_cells() {
    for rows in ["\"S.\",\n\"..\", \"T.\"", "{\"S\",\n\".\", \"T\"}"] {
        assert_eq!(check_bytes(Gold, rows.as_bytes()).unwrap().terrain().size().rows(), 3);
    }
    assert!(refusal(Gold, "\"S\",\n\".\", \"T\"").to_string().contains("single cells are quoted"));
}

#[test]
#[ignore = "reads up to each limit"]
fn endless_input_ends() {
    let kind = |problem: Problem, start: &str, byte| {
        problem.read(start.as_bytes().chain(io::repeat(byte))).unwrap_err().kind()
    };
    assert_eq!(kind(Rats, "", b'\n'), ErrorKind::TooLarge);
    assert_eq!(kind(Rats, "", b'0'), ErrorKind::TooLarge);
    assert_eq!(kind(Rats, "", b'a'), ErrorKind::Unexpected);
    assert_eq!(kind(Rats, "2\n", b'O'), ErrorKind::RowLength);
    assert_eq!(kind(Gold, "", b'.'), ErrorKind::TooLarge);
}

#[test]
fn a_failed_read_is_never_taken_for_the_end() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is on fire"))
        }
    }
    let error = Gold.read("S.T\n".as_bytes().chain(Broken)).unwrap_err();
    assert_eq!(
        (error.kind(), error.source().unwrap().to_string().as_str()),
        (ErrorKind::Io, "the disk is on fire")
    );
}
