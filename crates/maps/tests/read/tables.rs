//! Tables of numbers, and nested lists.

use gridreach_core::Cell;
use gridreach_maps::{Map, MapOptions, Point};

use crate::{notices, sketch, walls};

#[test]
fn one_table_in_many_forms() {
    let forms = [
        "12,-1,3\n-1,12,12\n",
        "12;-1;3;\r\n-1;12;12;\r\n",
        "12,-1,3,\n-1,12,12\n",
        "12\t-1\t3\n-1\t12\t12",
        " 12  -1   3\n -1  12  12\n",
        "1.2e+01 -1.0 3.\n-1 12.00 +12\n",
        "\"12\", \"-1\", \"S\"\n\"-1\", \"12\", \"12\"\n",
        "Walls of level one\n2 3\n12 -1 S\n-1 12 12\n",
        "[[12,-1,3],[-1,12,12]]",
        "maze = [\n  [12, -1, 3],  # top\n  [-1, 12, 12],\n]\n",
        "int maze[2][3] = {\n{12, -1, 3}, // top\n{-1, 12, 12}};\n",
        "int[][] maze = new int[][] {\n{12, -1, 3},\n{-1, 12, 12}\n};\n",
        "maze := [][]int{{12, -1, 3}, {-1, 12, 12}}",
        "levels[\"one\"] = [[12, -1, 3], [-1, 12, 12]]",
        "return [[12, -1, 3], [-1, 12, 12]]",
        "let maze = vec![vec![12, -1, 3], vec![-1, 12, 12]];",
        "[[12. -1.\n  3.]\n [-1. 12. 12.]]\n",
        "array([[12, -1, 3],\n       [-1, 12, 12]], dtype=int8)\n",
        "```python\nm = np.array(((12, -1, 3), (-1, 12, 12)))\n```\n",
        "[['12', '-1', 'S'], ['-1', '12', '12']]",
    ];
    for form in forms {
        assert_eq!(sketch(form, &walls("12")), "#../.##", "{form:?}");
    }
    for form in [
        "[\"#..\", '.##']",
        "{\"#..\",\n\".##\"}",
        "[[\"#..\"], [\".##\"]]",
        "[['#', '.', '.'], ['.', '#', '#']]",
    ] {
        assert_eq!(sketch(form, &MapOptions::default()), "#../.##", "{form:?}");
    }
    assert_eq!(sketch("[[ True False]\n [False  True]]", &walls("1")), "#./.#");
    assert_eq!(sketch("0  1  0\n1  1  0\n", &walls("1")), ".#./##.");
    assert_eq!(sketch("1 111 1\n1     1\n", &walls("1")), "#.###.#/#.....#");
    assert_eq!(sketch("[[.]\n#.#.\n", &MapOptions::default()), "..../#.#.");
}

#[test]
fn a_comment_may_follow_any_line_of_a_list() {
    let wrappers = [("", ""), ("m = ", ";"), ("np.array(", ")"), ("array(", ", dtype=int)")];
    for (before, after) in wrappers {
        let lines = [format!("{before}["), "[1, 0],".into(), "[0, 0],".into(), format!("]{after}")];
        assert_eq!(sketch(lines.concat(), &walls("1")), "#./..", "{lines:?}");
        for comment in ["  # level [2, 3]", " // x = 1", "\n# \"one\"\n// two"] {
            for index in 0..lines.len() {
                let mut lines = lines.clone();
                lines[index] += comment;
                assert_eq!(sketch(lines.join("\n"), &walls("1")), "#./..", "{lines:?}");
            }
        }
    }
}

#[test]
fn a_legend_is_values_or_characters() {
    let (digits, wide) = ("0,2,1\n2,0,0\n", "12,1,2\n2,0,0\n");
    let cases = [
        (digits, "1,2", ".##/#..", "walls are the values 1, 2,"),
        (digits, "12", ".##/#..", "walls are the characters `12`"),
        ("0 2 1\n2 0 0\n", "1, 2", ".##/#..", "walls are the values 1, 2,"),
        (wide, "12", "#../...", "walls are the values 12,"),
        (wide, "12,2", "#.#/#..", "walls are the values 12, 2,"),
        ("#,X,.\n.,.,#\n", "#,X", "##./..#", "walls are the values #, X,"),
        ("#,.\n.,#\n", "#,", "##./.##", "walls are `#,`"),
    ];
    for (table, legend, expected, note) in cases {
        assert_eq!(sketch(table, &walls(legend)), expected, "{table:?} {legend}");
        assert!(
            notices(table, &walls(legend))[0].contains(note),
            "{:?}",
            notices(table, &walls(legend))
        );
    }
}

#[test]
#[ignore = "reads a table of over a MiB twice"]
fn a_value_after_the_first_mib_does_not_change_the_legend() {
    let late = format!("{}12,0,0\n", format!("1,2,0{:40}\n", "").repeat(25_000));
    assert!(sketch(&late, &walls("12")).contains("put a comma after each value"));
    assert_eq!(Map::read(late.as_bytes(), &walls("12,")).unwrap().value.open().count(), 75_002);
}

#[test]
fn values_are_points_and_hazards() {
    let options = MapOptions::default().with_open("-1,3,40").with_hazards("40").with_points([
        Point::Value(3),
        Point::Value(40),
        Point::Value(5),
    ]);
    let map = Map::read("12,-1,3\n40,-1,-1\n".as_bytes(), &options).unwrap().value;
    assert_eq!(map.locate(Point::Value(3)), Ok(vec![Cell::new(0, 2)]));
    assert_eq!(map.locate(Point::Symbol('3')), Ok(vec![Cell::new(0, 2)]));
    assert_eq!(
        map.locate(Point::Value(5)).unwrap_err().to_string(),
        "no cell of the map holds value=5"
    );
    assert_eq!(map.into_terrain(0.0).safe().to_string(), "#..\n##.\n");
}

#[test]
fn faults_have_their_place() {
    let cases = [
        ("0 1 0\n0.5 1 0\n", "line 2, column 1: this is not a cell, in row 2: found `0.5`"),
        ("10,1\n1,nan\n", "line 2, column 3: this is not a cell, in row 2: found `nan`"),
        ("10 1 0\n1 0\n", "line 2, column 4: row 2 is too short: found 2 cells, expected 3 cells"),
        ("10,1\n1,0,1\n", "line 2, column 5: row 2 is too long: found 3 cells, expected 2 cells"),
        ("[[0,1,0],[1,0]]", "line 1, column 14: row 2 is too short"),
        ("[[0,1],[1,0]", "the list is not closed"),
        ("[[[0,1]]]", "line 1, column 3: the list has more than two dimensions"),
        ("[[0 1 ... 1]]", "found `...`"),
        ("[[0,1], 1]", "line 1, column 9: this is not a row"),
        ("[[0,1]]\n[[1,0]]", "line 2, column 1: data is left over after the list"),
        ("tags = ['1']\n####\n#..#\n", "line 2, column 1: data is left over after the list"),
        ("['01', '1]", "the quotes are not closed"),
        ("['0\\n']", "escapes are not supported"),
        ("[0, 1],\n[1, 0],\n", "line 1, column 1: "),
    ];
    for (text, message) in cases {
        assert!(
            sketch(text, &walls("1")).contains(message),
            "{text:?}: {}",
            sketch(text, &walls("1"))
        );
    }
    for text in ["[[0,1],[1,0]]", "['01', '10']", "12,-1\n-1,3\n"] {
        assert!(sketch(text, &MapOptions::default()).contains("needs a legend"), "{text}");
    }
    assert_eq!(sketch("[[0,1,0],[0]]", &walls("1").with_padding()), ".#./.##");
}

#[test]
fn the_note_says_whether_cells_are_characters_or_values() {
    assert!(notices("1,0\n0,1\n", &walls("1"))[0].contains("walls are the characters `1`"));
    assert!(notices("1,0\n0,12\n", &walls("1"))[0].contains("walls are the values 1"));
}

#[test]
fn the_first_row_of_a_long_table_is_not_its_size() {
    let text = format!("900000 17\n{}", format!("10 17{:40}\n", "").repeat(25_000));
    let map = Map::read(text.as_bytes(), &walls("17")).unwrap().value;
    assert_eq!((map.size().rows(), map.open().count()), (25_001, 25_001));
}
