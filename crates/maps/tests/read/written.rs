//! Maps that are written, and read back.

use gridreach_check::compare::{Checked, expect, require};
use gridreach_check::inputs::any_size;
use gridreach_core::{Grid, Size};
use gridreach_generate::{Rng, noise};
use gridreach_maps::{Map, MapFormat, MapOptions, Original};
use gridreach_testkit::{Form, OrFail, Written, check_map, property, written_form};
use proptest::prelude::any;
use proptest::sample::select;

use crate::{sketch, sketch_of, walls};

#[test]
fn a_rewritten_map_keeps_what_did_not_change() {
    let rewrite = |text: &str, options: &MapOptions, wanted: &str| {
        let open =
            Map::read(wanted.replace('/', "\n").as_bytes(), &MapOptions::default()).unwrap().value;
        let written = Original::new(text.as_bytes(), options).unwrap().as_text(open.open());
        written.map(|bytes| String::from_utf8(bytes).unwrap()).map_err(|error| error.to_string())
    };
    let (plain, ids) = (MapOptions::default(), walls("12"));
    let cases = [
        ("Level one\r\nS.X.\r\n..XX\r\n", &plain, "..##/...#", "Level one\r\nS.XX\r\n...X\r\n"),
        ("S#G\n", &plain, "...", "S.G\n"),
        ("S..\n", &plain, "..#", "S.#\n"),
        ("12, -1, 3\n-1, 12, -1\n", &ids, "#.#/...", "12, -1, 12\n-1, -1, -1\n"),
        ("m = [[12,5],[12,12]]", &ids, "#./.#", "m = [[12,5],[0,12]]"),
        ("#####\n# #\n#  \n#\n", &plain, "#####/#.#.#/#.#../#....", "#####\n# # #\n# #  \n#\n"),
        ("# # #\n#\n#   #\n", &plain, "###/#.#/#.#", "# # #\n#   #\n#   #\n"),
        (
            "type octile\nheight 1\nwidth 3\nmap\nTG.\n",
            &plain,
            "#.#",
            "type octile\nheight 1\nwidth 3\nmap\nTGT\n",
        ),
        ("..\n", &MapOptions::default().with_open("."), ".#", ".#\n"),
    ];
    for (text, options, wanted, expected) in cases {
        assert_eq!(rewrite(text, options, wanted), Ok(expected.into()), "{text:?}");
    }
    assert!(rewrite("#  \n# #\n", &plain, "#.#/#.#").unwrap_err().contains("state its layout"));
}

fn check_form(maze: &Grid, form: Form) -> Checked {
    let Written { bytes, options } = written_form(maze, form);
    let map = check_map(&bytes, &options);
    if map.is_none() {
        let refusal = sketch(&bytes, &options);
        let causes = ["the legend finds no", "could be row", "these lines could be the map"];
        let is_apt = causes.iter().any(|cause| refusal.contains(cause));
        require(is_apt, &format!("{form:?}"), refusal, "a refusal that names the cause")?;
    }
    let read = map.as_ref().map(Map::open);
    require(form.allows(maze, read), &format!("{form:?}"), read, sketch_of(maze))
}

#[test]
fn a_map_whose_floor_is_one_end_row_with_a_wall_in_it_is_read() {
    assert_eq!(sketch("█······\n███████\n", &walls("█")), "#....../#######");
}

#[test]
fn a_floor_of_unknown_characters_is_read_wherever_a_row_of_it_lies_between_walls() {
    let size = Size::new(8, 3).unwrap();
    for open_rows in 0..=u8::MAX {
        let maze = Grid::from_fn(size, |cell| open_rows >> cell.row & 1 == 1);
        check_form(&maze, Form::FencedEmoji).or_fail();
        check_form(&maze, Form::Utf16).or_fail();
    }
}

#[test]
fn a_floor_of_emoji_is_noticed_far_along_a_row() {
    let maze = Grid::from_fn(Size::new(3, 100).unwrap(), |cell| cell.row != 1 || cell.col == 99);
    check_form(&maze, Form::FencedEmoji).or_fail();
}

#[test]
fn written_maps_are_read_back() {
    property(75, (any_size(), any::<u64>(), select(Form::all())), |(size, seed, form)| {
        let maze = noise(size, 0.6, &mut Rng::new(seed));
        let (expected, options) = (sketch_of(&maze), MapOptions::default());
        check_form(&maze, form)?;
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

#[test]
#[ignore = "tries every pattern in every form"]
fn every_tiny_map_is_read_back_in_every_form() {
    for (rows, cols) in [(1, 1), (1, 2), (2, 1), (2, 2), (1, 3), (3, 1)] {
        for pattern in 0..1 << (rows * cols) {
            let size = Size::new(rows, cols).unwrap();
            let maze = Grid::from_fn(size, |cell| pattern >> (cell.row * cols + cell.col) & 1 == 1);
            for form in Form::all() {
                check_form(&maze, form).or_fail();
            }
        }
    }
}
