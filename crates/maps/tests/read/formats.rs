//! What is refused by name, BMP and JPEG, colours, and masks.

use std::io::{self, Cursor, Read};

use gridreach_core::{Cell, Grid};
use gridreach_maps::{Map, MapFormat, MapOptions, Point, Tone};
use gridreach_parse::ErrorKind;
use gridreach_testkit::{bmp, check_map, jpeg, sized};

use crate::{notices, sketch, sketch_of, walls};

#[test]
fn other_formats_are_refused_by_name() {
    let cases: [(&[u8], &str); 11] = [
        (b"<level/>", "XML with the root `level`"),
        (b"<svg width=\"1\">", "XML with the root `svg`"),
        (b"<?xml version=\"1.0\"?>\n<level/>", "XML with the root `level`"),
        (b"<svg width=\"1\">\n</svg>", "XML with the root `svg`"),
        (b"<!DOCTYPE html>\n<html>", "XML with the root `html`"),
        (b" { \"width\" : 2 }", "a JSON object"),
        (b"\x93NUMPY\x01\0", "a NumPy array"),
        (b"II*\0\x08\0\0\0\0\0\0\0", "a TIFF image"),
        (b"PK\x03\x04\0\0\0\0", "an archive (ZIP)"),
        (b"\x1f\x8b\x08\0\0\0", "an archive (GZ)"),
        (b"GIF89a", "GIF"),
    ];
    for (bytes, name) in cases {
        assert!(
            sketch(bytes, &MapOptions::default()).contains(name),
            "{}",
            sketch(bytes, &MapOptions::default())
        );
    }
    for text in ["<.#\n..#", "<a#\n.>#", "MZ#\n..#", "BM#\n..#", "{.#\n.}#"] {
        assert_eq!(sketch(text, &MapOptions::default()), "..#/..#");
    }
}

/// Two white squares and two black ones.
fn chequered() -> Grid {
    Grid::from_fn(sized(16, 32), |cell| (cell.col < 16) == (cell.row < 8))
}

#[test]
fn a_jpeg_is_turned_as_its_exif_data_says() {
    let stored = Grid::from_bytes(sized(2, 3), &[1, 1, 0, 0, 0, 0]);
    let seen = [
        "..#/###", "#../###", "###/#..", "###/..#", ".#/.#/##", "#./#./##", "##/#./#.", "##/.#/.#",
    ];
    for (orientation, expected) in (1..).zip(seen) {
        let exif = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[orientation][..], &[0; 7]]
            .concat();
        assert_eq!(sketch(jpeg(&stored, &exif), &MapOptions::default()), expected, "{orientation}");
    }
}

#[test]
fn bmp_and_jpeg_are_read_whole_or_refused() {
    for bytes in [bmp(&chequered()), jpeg(&chequered(), &[])] {
        let map = check_map(&bytes, &MapOptions::default()).unwrap();
        assert_eq!(map.open(), &chequered());
        for length in [bytes.len() / 2, bytes.len() - 9] {
            assert_eq!(
                Map::read(&bytes[..length], &MapOptions::default()).unwrap_err().kind(),
                ErrorKind::Missing
            );
        }
    }
    for (side, kind) in [(9_000_u32, ErrorKind::Missing), (60_000, ErrorKind::TooLarge)] {
        let mut boastful = bmp(&chequered());
        boastful[18..26].copy_from_slice([side.to_le_bytes(); 2].as_flattened());
        assert_eq!(Map::read(&boastful[..], &MapOptions::default()).unwrap_err().kind(), kind);
    }
}

#[test]
fn colours_are_walls_hazards_and_points() {
    let image = "P3 4 1 15  15 0 0  0 0 0  0 0 15  2 2 2";
    let (red, grey) = (Point::Colour([255, 0, 0]), Point::Value(2));
    let map = check_map(
        image.as_bytes(),
        &walls("#000000").with_hazards("#0000FF").with_points([red.clone(), grey.clone()]),
    )
    .unwrap();
    assert_eq!(sketch_of(map.open()), ".#..");
    assert_eq!(
        [map.locate(red), map.locate(grey)],
        [Ok(vec![Cell::new(0, 0)]), Ok(vec![Cell::new(0, 3)])]
    );
    assert_eq!(sketch_of(map.into_terrain(0.0).open()), ".##.");
    assert_eq!(sketch(image, &MapOptions::default().with_open("#ff0000, #222222")), ".##.");
    assert_eq!(sketch(b"P4 3 1\n\x40", &walls("#ffffff")), "#.#");
    assert!(sketch(image, &walls("#")).contains("no characters for a legend"));
    assert!(
        sketch(image, &MapOptions::default().with_hazards("^"))
            .contains("no characters for a legend")
    );
    assert!(
        sketch(image, &walls("#000000").with_threshold(0.1))
            .contains("a threshold and an open tone do not apply")
    );
}

#[test]
fn a_mask_of_zeros_and_ones_says_what_to_do() {
    let hint =
        |options: &MapOptions| Map::read("P2 2 1 255 0 1".as_bytes(), options).unwrap_err().hint();
    assert!(hint(&MapOptions::default()).unwrap().to_string().contains("--threshold"));
    assert_eq!(
        hint(&MapOptions::default().with_open_tone(Tone::Dark)),
        hint(&MapOptions::default())
    );
    assert_eq!(sketch("P2 2 1 255 0 1", &MapOptions::default().with_threshold(0.00001)), "#.");
}

#[test]
fn what_follows_a_netpbm_image() {
    let after = |bytes: &[u8]| notices(bytes, &MapOptions::default())[1..].concat();
    assert_eq!(after(b"P5\x0b1\x0c1 255\x0b\xff\n\n "), "");
    assert!(after(b"P5 1 1 255\n\xffP5 1 1 255\n\0").contains("only the first image"));
    for wider in [&b"P5 1 1 255\n\xff\0"[..], b"P2 1 1 255 255 0"] {
        assert!(sketch(wider, &MapOptions::default()).contains("left over"));
    }
}

#[test]
fn a_mask_adds_its_walls() {
    let options = walls("1").with_hazards("9");
    let read =
        |text: &str, options: &MapOptions| Map::read(text.as_bytes(), options).unwrap().value;
    let map = read("1,0,0\n0,0,9\n", &options);
    let for_mask = options.for_mask_of(&map);
    let mask = read("P1 3 2 010 000", &for_mask);
    assert!(sketch(".#.\n...\n", &for_mask).contains("the legend finds no wall"));
    assert_eq!(sketch_of(map.clone().with_mask(&mask).unwrap().open()), "##./...");
    assert_eq!(
        map.with_mask(&read("01", &for_mask)).unwrap_err().to_string(),
        "the mask has 1x2 cells, but the map has 2x3"
    );
}

#[test]
fn an_image_may_hold_any_colour_but_no_character() {
    let map =
        Map::read("P1 1 1 0".as_bytes(), &MapOptions::default().with_symbols("S")).unwrap().value;
    let fault = |point: &str| map.locate(point.parse().unwrap()).unwrap_err().to_string();
    assert_eq!(fault("S"), "no cell of the map holds S");
    assert!(fault("value=#ff0000").contains("was not looked for"));
}

#[test]
#[ignore = "reads up to each limit"]
fn endless_input_ends() {
    let kind = |input: &mut dyn Read| Map::read(input, &MapOptions::default()).unwrap_err().kind();
    assert_eq!(kind(&mut io::repeat(b'.')), ErrorKind::TooLarge);
    assert_eq!(kind(&mut io::repeat(b' ')), ErrorKind::TooLarge);
    assert_eq!(kind(&mut io::repeat(0)), ErrorKind::Unexpected);
    assert_eq!(kind(&mut "[['#'],".as_bytes().chain(io::repeat(b'\n'))), ErrorKind::TooLarge);
    assert_eq!(
        gridreach_maps::Pair::read_all(io::repeat(b'1')).unwrap_err().kind(),
        ErrorKind::TooLarge
    );
}

#[test]
fn each_written_format_has_its_bytes() {
    let open = Grid::from_bytes(sized(2, 3), &[1, 0, 1, 1, 1, 1]);
    let file = |format: MapFormat| {
        let mut bytes = Vec::new();
        format.write(&open, &mut bytes).unwrap();
        bytes
    };
    assert_eq!(file(MapFormat::Text), b".#.\n...\n");
    assert_eq!(file(MapFormat::Pbm), b"P4\n3 2\n\x40\0");
    assert_eq!(file(MapFormat::MovingAi), b"type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n");

    let mut png = png::Decoder::new(Cursor::new(file(MapFormat::Png))).read_info().unwrap();
    let mut pixels = [0; 2];
    png.next_frame(&mut pixels).unwrap();
    assert_eq!(pixels, [0xbf, 0xff]);
}
