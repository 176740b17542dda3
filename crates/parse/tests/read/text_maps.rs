//! Text, CSV and Moving AI maps, points and pairs.

use gridreach_check::expect;
use gridreach_core::{Cell, Grid};
use gridreach_generate::{Rng, noise};
use gridreach_harness::strategies::size;
use gridreach_harness::{check_map, check_pairs, property, written_forms};
use gridreach_parse::{ErrorKind, Legend, Map, MapOptions, Pair, Point, PointError, Severity};
use gridreach_render::MapFormat;
use proptest::prelude::any;

/// The map's rows joined by `/`, with `.` for open and `#` for wall; or its refusal.
pub(crate) fn sketch(bytes: impl AsRef<[u8]>, options: &MapOptions) -> String {
    match check_map(bytes.as_ref(), options) {
        Some(map) => sketch_of(map.open()),
        None => Map::read(bytes.as_ref(), options).unwrap_err().to_string(),
    }
}

pub(crate) fn sketch_of(maze: &Grid) -> String {
    maze.to_string().trim_end().replace('\n', "/")
}

pub(crate) fn options(change: impl FnOnce(&mut MapOptions)) -> MapOptions {
    let mut options = MapOptions::default();
    change(&mut options);
    options
}

fn walls(symbols: &str) -> MapOptions {
    MapOptions::default().with_walls(symbols)
}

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
        "A;.;#;\n;;;\n#;#;.;\n",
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
    assert_eq!(sketch("1 2\n0 1\n", &walls("1")), ".#");
    assert_eq!(sketch("2 3\n010\n011\n", &walls("1")), ".#./.##");
    assert_eq!(sketch("2\n010\n011\n", &walls("1")), ".#./.##");
    assert!(sketch("3 3\n0 1 0\n0 1 0\n", &walls("1")).contains("does not fit"));
    assert_eq!(sketch("11\n01\n", &walls("1")), "##/.#");
    assert_eq!(sketch("█ █\n█ █\n", &walls("█")), "##/##");
    assert_eq!(sketch(".,.\n.,.\n", &walls(",")), ".#./.#.");
    let open = options(|options| options.legend = Some(Legend::Open(vec![' ', 'A'])));
    assert_eq!(sketch("+ +\n| A\n", &open), "#.#/#..");
    assert_eq!(sketch("type octile\nheight 1\nwidth 3\nmap\nW?@\n", &walls("@")), "..#");
}

#[test]
#[rustfmt::skip]
fn refusals() {
    let cases = [
        ("\n \n", "line 3, column 1: the input is empty: found the end of the input, expected a map"),
        ("...\n..\n", "line 2, column 3: row 2 is too short: found 2 cells, expected 3 cells"),
        ("..\n..#\n", "line 2, column 3: row 2 is too long: found more cells, expected 2 cells"),
        ("abc\n..#.\n", "line 2, column 4: row 2 is too long: found more cells, expected 3 cells"),
        ("#,.,#\n#,.\n", "line 2, column 4: row 2 is too short: found 2 cells, expected 3 cells"),
        ("#,.,ab\n.,#,cd\n", "line 1, column 6: a cell is one character, and this map has a separator after each: found `b`, expected `,`"),
        ("3 3\n...\n.#.\n", "line 1, column 1: the size on this line does not fit the map: found 2 rows of 3 cells, expected 3 by 3"),
        (".\x07\n", "line 1, column 2: unknown character in row 1: found `\\u{7}`, expected a printable character"),
        ("S01\n010\n", "line 1, column 1: this is a map of digits, which needs a legend"),
        ("0 100 0\n0 -1 0\n", "line 1, column 1: this table has numbers of several characters, but a cell is one character"),
        ("type tile\n", "line 1, column 6: Moving AI maps of type `tile` are not supported: found that type, expected `octile`"),
        ("type octile\nwidth 1\n", "line 2, column 1: the Moving AI header is malformed: found `w`, expected `height`"),
        ("type octile\nheight 2\nwidth 1\nmap\n.\n", "line 6, column 1: the map ends too soon: found 1 row, expected 2"),
        ("type octile\nheight 1\nwidth 2\nmap\n.#\n", "line 5, column 2: unknown character in row 1: found `#`, expected one of `.GS@OTW`"),
        ("type octile\nheight 1\nwidth 1\nmap\n.\n.\n", "line 6, column 1: data is left over after the 1 row declared: found `.`, expected the end of the input"),
    ];
    for (text, message) in cases {
        assert_eq!(sketch(text, &MapOptions::default()), message);
    }
    for digits in ["0 1\n1 0\n0 0", "0,1,\n1,0,\n", "\"0\", \"1\"\n", "  0\n  1\n"] {
        assert!(sketch(digits, &MapOptions::default()).contains("map of digits"), "{digits:?}");
    }
    let threshold = options(|options| options.threshold = Some(0.5));
    assert_eq!(sketch(".#", &threshold), "this is a text map, to which a threshold and an open tone do not apply");
}

#[test]
fn the_layout_of_the_first_rows_holds_for_a_long_map() {
    let read = |text: String| {
        Map::read(text.as_bytes(), &MapOptions::default())
            .map(|parsed| parsed.value.size().to_string())
    };
    let long = "# . #\n".repeat(200_000);
    assert_eq!(read(format!("200000 3\n{long}")).unwrap(), "200000x3");
    assert_eq!(
        read(format!("{long}#.. #\n")).unwrap_err().place().map(|place| place.line),
        Some(200_001)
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
    let note = "text map separated by ',', 1 row by 2 columns; the first line is its size; walls are `#Xx`, all else is floor";
    assert_eq!(notices("1 2\n.,#\n", &MapOptions::default()), [(Severity::Note, note.into())]);
    assert!(notices(".,#,\n", &MapOptions::default())[0].1.contains("last field is no cell"));
    assert!(notices(" .#\n", &MapOptions::default())[0].1.contains("rows are no cells"));
    assert!(
        notices("..\n", &MapOptions::default())[1].1.starts_with("nothing on this map is a wall")
    );
    let hazards = options(|options| options.hazards = vec!['^']);
    assert_eq!(notices(".#\n", &hazards)[1], (Severity::Warning, "no cell is a hazard".into()));
    assert_eq!(notices(".^\n", &hazards).len(), 1);
}

#[test]
fn doubtful_layouts_are_never_read_in_silence() {
    let warnings = |text: &str| -> String {
        check_map(text.as_bytes(), &MapOptions::default());
        match Map::read(text.as_bytes(), &MapOptions::default()) {
            Ok(parsed) => parsed.notices[1..].iter().map(ToString::to_string).collect(),
            Err(error) => error.to_string(),
        }
    };
    let cases = [
        ("\"S..\"\n\"###\"\n", "in quotes or brackets"),
        ("[\n 'S..',\n '###'\n];\n", "in quotes or brackets"),
        ("Level 1\nS..#..G\n...#...\n", "the first row looks like"),
        ("A,B,C\nS,#,G\n.,#,.\n", "the first row looks like"),
        (",0,1\n0,S,#\n1,.,#\n2,.,G\n", "like row numbers"),
        ("1S.#\n2..#\n3..G\n", "like row numbers"),
        ("2 3\n.Xt\n.X.\n1 1\n", "the last row looks like"),
        ("S  .  .\n#  #  #\n", "set apart by several"),
        ("S | . | .\n# | # | #\n", "set apart by several"),
        ("S,#,G\n,,\n.,#,.\n", "nothing but separators"),
        ("#S#G#\r\n\r\n## ##\r\n", "line 2 is blank"),
        ("0,1,2\n#,#,1\n#,0,#\n", "the first row looks like"),
        ("P2 1 1 255 1", "nothing on this map is open"),
    ];
    for (text, warning) in cases {
        assert!(warnings(text).contains(warning), "{text:?}: {}", warnings(text));
    }
    for plain in [
        "S..G\n.##.\n....\n",
        "XXXX\n.##.\n....\n",
        "#  #\n#  #\n",
        "\n#  #\r\n#  #\n\n",
        "S,#\n.,.\n",
    ] {
        assert_eq!(warnings(plain), "", "{plain:?}");
    }
}

#[test]
fn symbols_hazards_and_points_are_found() {
    let options = options(|options| {
        (options.symbols, options.hazards) = (vec!['G', '★', 'G', 'Z'], vec!['^'])
    });
    let map = check_map("G.^.\n★#.G\n".as_bytes(), &options).unwrap();
    let locate =
        |point: &str| map.locate(point.parse().unwrap()).map_err(|error| error.to_string());
    assert_eq!(locate("G"), Ok(vec![Cell::new(0, 0), Cell::new(1, 3)]));
    assert_eq!(locate("★"), Ok(vec![Cell::new(1, 0)]));
    assert_eq!(locate("Z"), Err("no cell of the map holds Z".into()));
    assert!(locate("Q").unwrap_err().starts_with("Q was not looked for"));
    assert_eq!(locate("2,4"), Ok(vec![Cell::new(1, 3)]));
    assert_eq!(locate("3,1"), Err("3,1 is off the map, which has 2 rows and 4 columns".into()));
    assert!(locate("1m,1m").unwrap_err().contains("only a ROS map"));
    assert_eq!(map.resolution(), None);
    assert_eq!(format!("{:?}", map.into_terrain(0.0).safe()), "Grid 2x4\n.###\n.##.");
}

#[test]
fn a_point_names_its_own_convention() {
    for form in ["3,7", "(3, 7)", "x=6,y=2", "Y=2, X=6"] {
        assert_eq!(form.parse(), Ok(Point::Cell(Cell::new(2, 6))), "{form}");
    }
    for form in ["1.5m,-2m", "y=-2m,x=1.5m"] {
        assert_eq!(form.parse(), Ok(Point::World { x: 1.5, y: -2.0 }));
    }
    assert_eq!("0,7".parse::<Point>(), Err(PointError::CountedFromZero));
    for form in
        ["", "37", "3 7", "1 2,3", "3,7,1", "x=1,2", "x=1,x=2", "1.5,2", "1m,2", "infm,1m", "-1,2"]
    {
        assert_eq!(form.parse::<Point>(), Err(PointError::Syntax), "{form}");
    }
}

#[test]
fn pairs() {
    let read = |text: &str| {
        check_pairs(text.as_bytes());
        let pairs = Pair::read_all(text.as_bytes())
            .map_err(|error| (error.kind(), error.place().unwrap().line))?;
        Ok(pairs
            .value
            .iter()
            .map(|pair| format!("{}: {} {}", pair.line, pair.from, pair.to))
            .collect::<Vec<_>>()
            .join("; "))
    };
    assert_eq!(
        read("1,2 3,4\n\n5 6 7 8\nA x=0,y=1\n(1, 1) B\nA B").unwrap(),
        "1: 1,2 3,4; 3: 5,6 7,8; 4: A 2,1; 5: 1,1 B; 6: A B"
    );
    assert_eq!(read("version 1\n0\tmy map.map\t9\t8\t0\t1\t2\t3\t2.8\n").unwrap(), "2: 2,1 4,3");
    let scenario = Pair::read_all("version 1.0\r\n0 m 9 8 0 1 2 3 4\r\n".as_bytes()).unwrap();
    assert_eq!(scenario.value[0].map_size.unwrap().to_string(), "8x9");
    assert_eq!(read("# Level 2\nr1,c1,r2,c2\n1,2,3,4\n").unwrap(), "3: 1,2 3,4");
    for names in ["x1,y1,x2,y2", "startY startX goalY goalX", "col1,row1,col2,row2", "c1 r1 c2 r2"]
    {
        assert_eq!(read(&format!("{names}\n1,2,3,4\n")), Err((ErrorKind::Unexpected, 2)));
        assert_eq!(read(&format!("{names}\nx=1,y=2 G\n")).unwrap(), "2: 3,2 G");
    }
    assert_eq!(read("row,col,row,col\n1,2,3,4\n").unwrap(), "2: 1,2 3,4");
    for slip in ["S to G", "from 3,7 to 5,9", "x=1,y=2 x=3", "start G"] {
        assert_eq!(read(&format!("{slip}\nA B\n")), Err((ErrorKind::Unexpected, 1)), "{slip}");
    }
    assert_eq!(read(""), Err((ErrorKind::Empty, 1)));
    assert_eq!(read("version 2\n"), Err((ErrorKind::Unsupported, 1)));
    for faulty in [
        "A B\n1,2\n",
        "A B\n1,2 3\n",
        "A B\n0,0 1,1\n",
        "A B\nversion 1\n",
        "version 1\n0 m 9 8 0 1 2 3\n",
    ] {
        assert_eq!(read(faulty), Err((ErrorKind::Unexpected, 2)), "{faulty}");
    }
}

#[test]
fn written_maps_are_read_back() {
    property(150, (size(), any::<u64>(), 0..1000_usize), |(size, seed, form)| {
        let maze = noise(size, 0.6, &mut Rng::new(seed));
        let (expected, options) = (sketch_of(&maze), MapOptions::default());
        expect(
            format_args!("form {form}"),
            &sketch(written_forms(&maze, form), &options),
            &expected,
        )?;
        MapFormat::ALL
            .iter()
            .filter(|&&format| cfg!(feature = "png") || format != MapFormat::Png)
            .try_for_each(|format| {
                let mut bytes = Vec::new();
                format.write(&maze, &mut bytes).unwrap();
                expect(format, &sketch(bytes, &options), &expected)
            })
    });
}
