//! Maps that are written, and read back.

use gridreach_check::compare::expect;
use gridreach_check::inputs::any_size;
use gridreach_core::{Grid, Size};
use gridreach_generate::{Rng, noise};
use gridreach_maps::{Map, MapFormat, MapOptions, Original};
use gridreach_testkit::{Form, property, written_form};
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

#[test]
fn written_maps_are_read_back() {
    property(150, (any_size(), any::<u64>(), select(Form::all())), |(size, seed, form)| {
        let maze = noise(size, 0.6, &mut Rng::new(seed));
        let (expected, options) = (sketch_of(&maze), MapOptions::default());
        let written = written_form(&maze, form);
        let found = sketch(written.bytes, &written.options);
        if form.refuses(&maze) {
            assert!(
                found.starts_with("the legend finds no") || found.contains("could be row"),
                "{form:?}: {found}"
            );
        } else {
            expect(format_args!("{form:?}"), &found, &expected)?;
        }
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
    let mut wrong = Vec::new();
    for (rows, cols) in [(1, 1), (1, 2), (2, 1), (2, 2), (1, 3), (3, 1)] {
        for pattern in 0..1 << (rows * cols) {
            let size = Size::new(rows, cols).unwrap();
            let maze = Grid::from_fn(size, |cell| pattern >> (cell.row * cols + cell.col) & 1 == 1);
            for form in Form::all() {
                let written = written_form(&maze, form);
                let found = sketch(written.bytes, &written.options);
                if (found == sketch_of(&maze)) == form.refuses(&maze) {
                    wrong.push(format!("{form:?} of {}: {found}", sketch_of(&maze)));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
