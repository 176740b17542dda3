//! The strict reading.

use gridreach_parse::Problem::{Gold, Rats, Treasure};
use gridreach_parse::RowStyle;

#[test]
fn exact_inputs_are_valid() {
    let widest = format!("1\nS{}\n", ".".repeat(49));
    for (problem, text) in [
        (Treasure, "1 2\n.t\n1 1\n"),
        (Rats, "2\nO X\nX O\n2\n1 1\n1 1\n"),
        (Gold, "2\nSP\nPT\n"),
        (Gold, &widest),
    ] {
        assert_eq!(problem.validate(text.as_bytes(), RowStyle::Spaced).unwrap().notices, []);
    }
    assert_eq!(
        Rats.validate("2\nOX\nXO\n1\n1 2\n".as_bytes(), RowStyle::Packed).unwrap().notices.len(),
        1
    );
}

#[test]
fn the_first_violation_is_placed() {
    let too_wide = format!("1\nS{}\n", ".".repeat(50));
    let cases = [
        (Treasure, "\u{feff}1 1\n.\n1 1\n", "1:1 the number of rows is missing"),
        (Treasure, "01 1\n.\n1 1\n", "1:1 the number of rows has a leading zero"),
        (Treasure, "1  1\n.\n1 1\n", "1:3 the number of columns is missing"),
        (Treasure, "1\t1\n.\n1 1\n", "1:2 a space is missing"),
        (Treasure, "1 1\r\n.\r\n1 1\r\n", "1:4 the line has the wrong kind of ending"),
        (Treasure, "1 2\n.T\n1 1\n", "2:2 this is not a cell"),
        (Treasure, "1 2\n.\n1 1\n", "2:2 a cell is missing"),
        (Treasure, "1 2\n.t\n1 2\n", "3:1 the start is not on an empty cell"),
        (Treasure, "1 1\n.\n1 1", "3:4 the last line has no line feed"),
        (Treasure, "1 1\n.\n1 1\n\n", "4:1 the input goes on after its last line"),
        (Rats, "351\n", "1:1 the size of the maze is outside its limits"),
        (Rats, "2 \n", "1:2 there is a space where the line should end"),
        (Rats, "2\nOO\n", "2:2 a space is missing"),
        (Rats, "1\nO\n2\n1 1\n1 1\n", "3:1 the number of rats is outside its limits"),
        (Rats, "1\nO\n1\n1 0\n", "4:3 the column of rat 1 is outside its limits"),
        (Gold, "S.\n", "1:1 the number of rows is missing"),
        (Gold, "51\n", "1:1 the number of rows is outside its limits"),
        (Gold, &too_wide, "2:51 the cave is wider than the limit of 50"),
        (Gold, "2\nS.\n...\n", "3:3 the line goes on too long"),
        (Gold, "1\nSTT\n", "2:3 there is a second `T`"),
        (Gold, "1\nSS\n", "2:2 there is a second `S`"),
        (Gold, "1\n.T\n", "2:1 the cave has no start"),
    ];
    for (problem, text, expected) in cases {
        let error = problem.validate(text.as_bytes(), RowStyle::Spaced).unwrap_err();
        let place = error.place().unwrap();
        assert_eq!(format!("{}:{} {}", place.line, place.column, error.cause()), expected);
    }
}
