//! Text, CSV and Moving AI maps.

use gridreach_core::Cell;
use gridreach_maps::{Layout, Map, MapOptions, Point, Waypoint};
use gridreach_parse::Severity;
use gridreach_testkit::check_map;

use crate::{notices, sketch, sketch_of, walls};

#[test]
fn one_map_in_many_forms() {
    let forms = [
        "A.#\n#x.",
        "\u{feff}A.#\r\n#X.\r\n\r\n",
        "\n  A.#  \n\n\t##.\n",
        "2 3\nA.#\n##.\n",
        "3 2\nA.#\n##.\n",
        "2\nA.#\n##.\n",
        "Level one\n2,3\nA.#\n##.\n",
        "A . #\n# # .\n",
        "  A . # \n  # # .\n",
        "A|.|#\n#|#|.\n",
        "|A| |#|\n|#|#|.|\n",
        "\tA #\n\t## \n",
        "A,.,#\n#,#,.\n",
        "A;.;#;\n#;#;.;\n",
        "A\t.\t#\n#\t#\t.\n",
        "\"A\", \".\", \"#\"\n\"#\", \"#\", \".\"\n",
        "A,,#\n#,#,\n",
        "A #\n## \n",
        "é·#\n##★\n",
        "type octile\nheight 2\nwidth 3\nmap\nGS@\nTW.\n",
        "TYPE octile\r\nheight 2\r\nwidth 3\r\nmap\r\n..O\r\n@@. \r\n\r\n",
    ];
    for form in forms {
        assert_eq!(sketch(form, &MapOptions::default()), "..#/##.", "{form:?}");
    }
}

#[test]
fn spaces_are_floor_where_the_map_draws_with_them() {
    let cases = [
        ("#####\n#A  #\n### #\n", "#####/#...#/###.#"),
        ("#### \n#A #\n####  \n", "####/#..#/####"),
        ("A#B\n   \n###\n \n", ".#./.../###"),
        (" #.\n#. \n", ".#./#.."),
        (" # \n # \n", ".#./.#."),
        ("##S \n### \n##G \n", "##../###./##.."),
        (" OOX\n XOO\n", "..#/#.."),
        ("# # #\n#   #\n", "###/#.#"),
        ("#,#\n,\n#,#\n", "##/../##"),
        (" |#|#\n#| | \n", ".##/#.."),
        ("##,,\n,##,\n", "##../.##."),
        ("\t#\n\t.\n", "#/."),
    ];
    for (text, expected) in cases {
        assert_eq!(sketch(text, &MapOptions::default()), expected, "{text:?}");
    }
}

#[test]
fn legends() {
    assert_eq!(sketch("010\n011\n", &walls("1")), ".#./.##");
    assert_eq!(sketch("1 0\n0 1\n", &walls("1")), "#./.#");
    assert_eq!(sketch("1 1\n0 1\n", &walls("1")), "##/.#");
    assert!(sketch("1 2\n0 1\n", &walls("1")).contains("could be the map's size, or row 1"));
    assert_eq!(sketch("2 3\n010\n011\n", &walls("1")), ".#./.##");
    assert_eq!(sketch("2\n010\n011\n", &walls("1")), ".#./.##");
    assert!(sketch("3 3\n0 1 0\n0 1 0\n", &walls("1")).contains("does not fit"));
    assert_eq!(sketch("１,0\n0,1\n", &walls("1")), "#./.#");
    assert_eq!(sketch("11\n01\n", &walls("1")), "##/.#");
    assert_eq!(sketch("█ █\n█ █\n", &walls("█")), "##/##");
    assert_eq!(sketch(".,.\n.,.\n", &walls(",")), ".#./.#.");
    let open = MapOptions::default().with_open(" A");
    assert_eq!(sketch("+ +\n| A\n", &open), "#.#/#..");
    assert_eq!(sketch("type octile\nheight 1\nwidth 3\nmap\nW?@\n", &walls("@")), "..#");
}

#[test]
#[rustfmt::skip]
fn refusals() {
    let cases = [
        ("\n \n", "line 3, column 1: the input is empty: found the end of the input, expected a map"),
        ("...\n..\n", "line 2, column 3: row 2 is too short: found 2 cells, expected 3 cells"),
        ("..\n..#\n", "line 2, column 3: row 2 is too long: found 3 cells, expected 2 cells"),
        ("#,.,#\n#,.\n", "line 2, column 4: row 2 is too short: found 2 cells, expected 3 cells"),
        ("#,.,ab\n.,#,cd\n", "line 1, column 5: this is not a cell, in row 1: found `ab`, expected one character or a whole number"),
        ("3 3\n...\n.#.\n", "line 1, column 1: the size on this line does not fit the map: found 2 rows of 3 cells, expected 3 by 3"),
        (".\x07\n", "line 1, column 2: unknown character in row 1: found `\\u{7}`, expected a printable character"),
        ("S01\n010\n", "this map has no `#`, `X` or `x` for a wall, so it needs a legend: the cells are `0` `1` `S`"),
        ("0 100 0\n0 -1 0\n", "this map has no `#`, `X` or `x` for a wall, so it needs a legend: the cells are `0` `-1` `100`"),
        ("1111\n1XX1\n", "this map has no `#` and no plain floor such as `.`, so it needs a legend: the cells are `1` `X`"),
        ("[[WALL, SAND]]\n", "line 1, column 3: this list has names for cells: found `WALL`, expected one character or a whole number"),
        ("type tile\n", "line 1, column 6: Moving AI maps of type `tile` are not supported: found that type, expected `octile`"),
        ("type octile\nwidth 1\n", "line 2, column 1: the Moving AI header is malformed: found `w`, expected `height`"),
        ("type octile\nheight 2\nwidth 1\nmap\n.\n", "line 6, column 1: the map ends too soon: found 1 row, expected 2"),
        ("type octile\nheight 1\nwidth 2\nmap\n.#\n", "line 5, column 2: unknown character in row 1: found `#`, expected one of `.GS@OTW`"),
        ("type octile\nheight 1\nwidth 1\nmap\n.\n.\n", "line 6, column 1: data is left over after the 1 row declared: found `.`, expected the end of the input"),
    ];
    for (text, message) in cases {
        assert_eq!(sketch(text, &MapOptions::default()), message);
    }
    for digits in ["0 1\n1 0\n0 0", "0,1,\n1,0,\n", "\"0\", \"1\"\n", "  0\n  1\n  0\n"] {
        assert!(sketch(digits, &MapOptions::default()).contains("needs a legend"), "{digits:?}: {}", sketch(digits, &MapOptions::default()));
    }
    let threshold = MapOptions::default().with_threshold(0.5);
    assert_eq!(sketch(".#", &threshold), "this is a text map, to which a threshold and an open tone do not apply");
}

#[test]
#[ignore = "reads several MiB"]
fn the_layout_of_the_first_rows_holds_for_a_long_map() {
    let read = |text: String| {
        Map::read(text.as_bytes(), &MapOptions::default())
            .map(|parsed| parsed.value.size().to_string())
    };
    let long = format!("# . #{:40}\n", "").repeat(25_000);
    assert_eq!(read(format!("25000 3\n{long}")).unwrap(), "25000x3");
    assert_eq!(
        read(format!("{long}#.. #\n")).unwrap_err().place().map(|place| place.line),
        Some(25_001)
    );
    assert_eq!(read(format!("{0}\n{0}\n", ".#".repeat(600_000))).unwrap(), "2x1200000");
}

#[test]
fn each_load_says_what_it_assumed() {
    let notices = |text: &str, options: &MapOptions| -> Vec<_> {
        Map::read(text.as_bytes(), options)
            .unwrap()
            .notices
            .iter()
            .map(|notice| (notice.severity(), notice.to_string()))
            .collect()
    };
    let note = "text map separated by ',', 1 row by 2 columns; the first line is its size; \
        walls are `#Xx`, all else is floor";
    assert_eq!(notices("1 2\n.,#\n", &MapOptions::default()), [(Severity::Note, note.into())]);
    assert!(notices(".,#,\n", &MapOptions::default())[0].1.contains("last field is not a cell"));
    assert!(notices(" .#\n", &MapOptions::default())[0].1.contains("rows are no cells"));
    let hazards = MapOptions::default().with_hazards("^");
    assert!(notices(".#\n", &hazards)[0].1.ends_with("no cell is a hazard"));
    assert_eq!(notices(".^\n", &hazards).len(), 1);

    let two_lines = MapOptions::default().with_lines(2..=3);
    let warning = "line 4 is as long as a row, but is left out; --lines 2- reads to the end";
    let grown = notices("a,b\n.,#\n.,.\n#,.\n", &two_lines);
    assert!(grown.contains(&(Severity::Warning, warning.into())), "{grown:?}");
    for whole in ["a,b\n.,#\n.,.\n", "a,b\n.,#\n.,.\n\n#,.\n", "a,b\n.,#\n.,.\nThe end\n"] {
        assert_eq!(notices(whole, &two_lines).len(), 1, "{whole:?}");
    }
}

#[test]
fn empty_rows_below_a_table_open_no_way_round_its_walls() {
    let below_the_header = MapOptions::default().with_walls("1").with_lines(2..);
    for separator in [",", ";", "\t"] {
        for ending in ["", ",,\n", ",,\r\n,,", "\"\",\"\",\"\"\n\n", " , , \n"] {
            let text = format!("a,b,c\n0,1,0\n0,1,0\n{ending}").replace(',', separator);
            assert_eq!(sketch(&text, &below_the_header), ".#./.#.", "{text:?}");
        }
    }
    // They are floor if the floor is blank, or if they are stated to be rows.
    assert_eq!(sketch("a,b,c\n,1,\n,1,\n,,\n", &below_the_header), ".#./.#./...");
    let stated = below_the_header.with_lines(2..=4);
    assert_eq!(sketch("a,b,c\n0,1,0\n0,1,0\n,,\n", &stated), ".#./.#./...");
}

#[test]
fn what_could_be_a_row_or_not_is_refused() {
    let cases = [
        ("\"S..\"\n\"###\"\n", "in quotes or brackets"),
        ("Level 1\nS..#..G\n...#...\n", "line 1, column 1: `Level 1` could be row 1, or a title"),
        ("Cellar\nS.#..G\n..#...\n", "could be row 1"),
        ("Start,#,.\n.,#,.\n.,.,.\n", "could be row 1"),
        ("S.#..G\n..#...\nCellar\n", "line 3, column 1: `Cellar` could be row 3"),
        ("2 3\n.Xt\n.X.\n1 1\n", "could be row 3"),
        ("A,B,C\nS,#,G\n.,#,.\n", "a header"),
        ("0,1,2\n#,#,1\n#,0,#\n", "header"),
        (",0,1\n0,S,#\n1,.,#\n", "column names"),
        ("0123\nS.#G\n..#.\n", "a header"),
        ("1S.#\n2..#\n3..G\n", "row numbers"),
        ("4 S.#\n3 ..#\n2 ..G\n1 ...\n", "row numbers"),
        ("#     #\n#  #  #\n", "set apart by several"),
        ("|S|.|\n|-|-|\n|#|G|\n", "Markdown"),
        ("#S#G#\r\n\r\n## ##\r\n", "the blank line 2"),
        ("S#G\n.#.\n\n...\n###\n", "the blank line 3"),
        ("rock,rock\nrock,sand\n", "a table of words"),
        ("rock rock rock\nrock sand rock\n", "a table of words"),
        ("#####\n#S  #\n#####\n}\n", "line 4, column 1: this line is shorter"),
        ("........\n## ##\n#S E#\n#####\n", "line 1, column 1: this line is longer"),
        ("$ cat m.txt\nxxxx\nxS x\nxxxx\n", "could be row 1"),
        ("### Map\n#S # E#\n#######\n", "could be row 1"),
        ("#.#.#\n#.#.#\n#.#.#\n# # #\n", "spaced unlike the rest"),
        ("0 0 # #\n0 # # 0\n0 0 0 #\n0#0#0#0\n", "spaced unlike the rest"),
        ("a=1\na=2\n#.#\n#.#\n#.#\n", "could be row 1"),
        ("# 1\n# 2\n# 3\n___#___\n___#___\n", "these lines could be the map"),
        ("S,#,G\n,,\n.,#,.\n.,#,.\n", "line 2, column 1: this row has only empty fields"),
    ];
    for (text, cause) in cases {
        let refusal = sketch(text, &MapOptions::default());
        assert!(refusal.contains(cause), "{text:?}: {refusal}");
    }
    let floor = MapOptions::default().with_open("0");
    assert!(sketch("0 0 1;\n1 1 0;\n", &floor).contains("along an edge"));
    let as_it_stands = MapOptions::default().with_lines(1..);
    let only_a_layout = MapOptions::default().with_layout(Layout::Chars);
    assert!(sketch("Market\nS.#..G\n", &only_a_layout).contains("could be row 1"));
    assert_eq!(sketch("Market\nS.#..G\n", &as_it_stands), "....../..#...");
    assert_eq!(sketch("# #\n\n###\n", &as_it_stands), "#.#/.../###");
}

#[test]
fn rows_that_only_resemble_something_else_are_read() {
    let cases = [
        ("XXXX\n.##.\n", "####/.##."),
        ("\n#  #\r\n#  #\n\n", "#..#/#..#"),
        ("S#G\n.#.\n", ".#./.#."),
        ("S#G\n.#.\n   \n", ".#./.#."),
        ("#.#\n#.#\n\n<^^>>v\n", "#.#/#.#"),
        ("  ###\n ## ##\n#######\n", "..###../.##.##./#######"),
        ("####\nS\n# #E\n####\n", "####/..../#.#./####"),
        ("######\n#gold#\n######\n", "######/#....#/######"),
        (".#.\n\n.#.\n\n.#.\n", ".#./.#./.#."),
        ("S  .  .\n#  #  #\n", ".../###"),
        ("S . .\n#  # #\n", ".../###"),
        ("| S | . |\n| # | # |\n", "../##"),
        ("Type A cellar\n#.#\n", "#.#"),
        ("Level nine (\"Cellar\")\n#.#\n", "#.#"),
        ("hall = [[X, O], [O, O]]\n", "#./.."),
        ("sep=;\n.;#\n#;.\n", ".#/#."),
        ("left,right\n.,#\n#,.\n", ".#/#."),
    ];
    for (text, expected) in cases {
        assert_eq!(sketch(text, &MapOptions::default()), expected, "{text:?}");
    }
    let garden = MapOptions::default().with_open("B");
    assert_eq!(sketch("BBDC\nBEEC\nFFBB\n", &garden), "..##/.###/##..");
    assert_eq!(sketch("AAAA\nBBCD\nBBCC\nEEEC\n", &garden), "####/..##/..##/####");
    assert_eq!(sketch("0123\n1234\n8765\n9876\n", &walls("3")), "...#/..#./..../....");
    let tiles = MapOptions::default().with_open("10");
    assert_eq!(sketch("4,5,6\n9,10,11\n27,28,29\n", &tiles), "###/#.#/###");
    let floor = MapOptions::default().with_open(".");
    assert_eq!(sketch("+--+\n|..|\n+--+\n", &floor), "####/#..#/####");
    assert_eq!(sketch("╔══╗\n║..║\n╚══╝\n", &floor), "####/#..#/####");
    assert_eq!(sketch("bAaS.BG\n#######\n", &walls("#").with_symbols("aAbB")), "......./#######");
}

#[test]
fn short_rows_are_filled_only_where_that_is_clear() {
    let (plain, padded) = (MapOptions::default(), MapOptions::default().with_padding());
    assert_eq!(sketch("  ###\n### ##\n#@ #\n####\n", &plain), "..###./###.##/#..#../####..");
    assert_eq!(sketch("+-+\n|\n+ +\n", &walls("+-|")), "###/#../#.#");
    assert_eq!(sketch("+-+\n|\n+ +\n", &MapOptions::default().with_open(" ")), "###/#../#.#");
    assert_eq!(sketch("# # #\n#\n#   #\n", &plain), "###/#../#.#");
    assert_eq!(
        Map::read("..#\n..\n".as_bytes(), &plain).unwrap_err().hint(),
        Some(gridreach_parse::Hint::UseOption("--pad fills short rows with walls"))
    );
    assert_eq!(sketch("..\n .#.\n.\n", &padded), "..##/..#./.###");
    assert_eq!(sketch(".,#\n.,.,.\n", &padded), ".##/...");
    assert_eq!(sketch(" x.\n.\n", &padded.with_open(".")), "##./.##");
    let long = format!("{}\n# #\n{}\n", "#".repeat(70), "#".repeat(130));
    assert_eq!(
        sketch(long, &plain),
        format!("{}{}/#.#{}/{}", "#".repeat(70), ".".repeat(60), ".".repeat(127), "#".repeat(130))
    );
    assert!(notices("###\n# \n# #\n", &plain)[0].contains("short rows are filled with spaces"));
    assert!(!notices("### \n# #\n", &plain)[0].contains("filled"));
}

#[test]
fn lines_that_cannot_be_rows_are_skipped() {
    let forms = [
        "```\n#.#\n# #\n```\n",
        "Here is the level:\n\n```text\n#.#\n# #\n```\n\nThanks for looking\n",
        "#.#\n# #\n```\n",
        "; 12\n\n#.#\n# #\n",
        "; 12\r\n#.#\r\n# #\r\nTitle: First steps\r\nAuthor: unknown\r\n",
        "#.#\n# #\n10 2\n",
        "0\n#.#\n# #\n",
        "2x3+ ab\n#.#\n# #\n",
        "maze = \"\"\"\n#.#\n# #\n",
    ];
    for form in forms {
        assert_eq!(sketch(form, &MapOptions::default()), "#.#/#.#", "{form:?}");
    }
    assert_eq!(sketch("~~~\n#...#\n~~~\n", &MapOptions::default()), "#...#");
    assert_eq!(sketch("```\n`.`\n", &walls("`")), "###/#.#");
    assert_eq!(
        sketch("xxxxx\nx  abc  x\nxxx\n", &MapOptions::default()),
        "#####..../#.......#/###......"
    );
    let two = sketch("; 1\n#####\n#   #\n#####\n; 2\n#####\n", &MapOptions::default());
    assert!(two.contains("line 6, column 1: the map ends above line 5, but more follows"), "{two}");
    assert!(
        notices("#.#\n# #\nTitle: First steps\n", &MapOptions::default())[1]
            .contains("above line 3: `Title: First steps`")
    );
}

#[test]
fn a_cell_is_what_a_person_sees_as_one_character() {
    let farmer = "🧑\u{200d}🌾";
    let point: Waypoint = farmer.parse().unwrap();
    let options = walls("⬛\u{fe0f}🇳🇴").with_points([point.clone(), "⬜\u{fe0f}".parse().unwrap()]);
    let map = check_map(
        format!("⬛{farmer}e\u{301}\n⬜\u{fe0f}⬛\u{fe0f}🇳🇴\n🇳🇱⬜🧑\n").as_bytes(),
        &options,
    )
    .unwrap();
    assert_eq!(sketch_of(map.open()), "#../.##/...");
    assert_eq!(map.locate(Point::Symbol('⬜')), Ok(vec![Cell::new(1, 0), Cell::new(2, 1)]));
    assert_eq!(map.locate(point.point().clone()), Ok(vec![Cell::new(0, 1)]));
    assert!(
        sketch("#\u{200b}.\n", &MapOptions::default())
            .contains("column 2: unknown character in row 1")
    );
    assert!(
        sketch(b"#.\n#\xe9\n", &MapOptions::default())
            .contains("line 2, column 2: unknown character: found the byte 0xE9")
    );
}

#[test]
fn a_stated_layout_is_obeyed() {
    let as_ = |layout, text| sketch(text, &walls("#1").with_layout(layout));
    assert_eq!(as_(Layout::Chars, "S # G\n#   #\n"), "..#../#...#");
    assert_eq!(as_(Layout::Chars, "#,#\n.,#\n"), "#.#/..#");
    assert_eq!(as_(Layout::Spaced, "S  #  G\n#  .  #\n"), ".#./#.#");
    assert_eq!(as_(Layout::Spaced, "S # G\n#   #\n"), ".#./#.#");
    assert_eq!(as_(Layout::Table, "10\n1\n-1\n"), "./#/.");
    assert_eq!(as_(Layout::Table, "#;.\n.;1\n"), "#./.#");
    assert!(
        sketch("P1 1 1 0", &MapOptions::default().with_padding())
            .contains("a layout and padding do not apply")
    );
    assert!(sketch(".#", &MapOptions::default().with_layer("a")).contains("has no layers"));
}

#[test]
fn half_a_character_at_the_end_of_utf_16_is_never_dropped() {
    // Each length has its reads interrupted at other places.
    for length in 1..200 {
        let text = [&b"\xff\xfe"[..], &b".\0".repeat(length), b"#"].concat();
        assert_ne!(sketch(text, &MapOptions::default()), ".".repeat(length));
    }
}

#[test]
fn an_uneven_margin_that_squares_the_map_off_is_floor() {
    assert_eq!(sketch(" #.#.\n#.#..\n", &MapOptions::default()), ".#.#./#.#..");
}

#[test]
fn a_bracket_after_floor_opens_no_list() {
    assert_eq!(sketch(".[\"#\n#...\n", &MapOptions::default()), "...#/#...");
}

#[test]
fn code_before_a_list_that_is_not_utf_8_is_refused() {
    let found = sketch(b"gr\xf6\xdf\xe9\xe9\xe9 = [\"#\"]", &MapOptions::default());
    assert!(found.contains("UTF-8"), "{found}");
}
