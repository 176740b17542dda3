//! Netpbm and PNG images, and ROS maps.

use gridreach_core::{Cell, Grid};
use gridreach_generate::{Rng, noise};
use gridreach_maps::{Map, MapFormat, MapOptions, Original, Point, Tone, UnknownCells};
use gridreach_parse::ErrorKind;
use gridreach_testkit::{jpeg, sized};
use png::{BitDepth, ColorType, Encoder};

use crate::{sketch, sketch_of};

fn plain(bytes: impl AsRef<[u8]>) -> String {
    sketch(bytes, &MapOptions::default())
}

fn png(
    width: u32,
    colour: ColorType,
    depth: BitDepth,
    row: &[u8],
    prepare: fn(&mut Encoder<&mut Vec<u8>>),
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, width, 1);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    prepare(&mut encoder);
    encoder.write_header().unwrap().write_image_data(row).unwrap();
    bytes
}

/// An 8-bit grey PNG with any header and raw data, in one stored block, which no encoder would write.
fn handmade_png(width: u32, height: u32, interlace: u8, data: &[u8]) -> Vec<u8> {
    let chunk = |name: &[u8], body: &[u8]| {
        let covered = [name, body].concat();
        let bit = |crc: u32, _| crc >> 1 ^ (0xEDB8_8320 * (crc & 1));
        let crc = !covered.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), bit));
        [&(body.len() as u32).to_be_bytes()[..], &covered, &crc.to_be_bytes()].concat()
    };
    let [low, high] = data.iter().fold([1_u32, 0], |[a, b], &byte| {
        [(a + u32::from(byte)) % 65521, (b + a + u32::from(byte)) % 65521]
    });
    let length = data.len() as u16;
    let zlib = [
        &[0x78, 1, 1][..],
        &length.to_le_bytes(),
        &(!length).to_le_bytes(),
        data,
        &(high << 16 | low).to_be_bytes(),
    ]
    .concat();
    let header =
        [&width.to_be_bytes()[..], &height.to_be_bytes(), &[8, 0, 0, 0, interlace]].concat();
    [
        b"\x89PNG\r\n\x1a\n".to_vec(),
        chunk(b"IHDR", &header),
        chunk(b"IDAT", &zlib),
        chunk(b"IEND", b""),
    ]
    .concat()
}

#[test]
fn every_kind_of_netpbm() {
    let forms: [&[u8]; 9] = [
        b"P1\n# a comment\n3 2\n0 0 1\n110",
        b"P4 3 2\n\x3f\xc0",
        b"P4 3 2#a comment\n\x20\xc0\n",
        b"P2 3#c\n2 10 5 10 4 # more\n 0 1 9\n",
        b"P5\n3\n2\n255\n\x80\xff\x7f\n\r\xfe",
        b"P5 3 2 4\r\x02\x04\x01\x00\x00\x03",
        b"P5 3 2 65535\n\x80\0\xff\xff\x7f\xff\0\xff\0\0\xff\0",
        b"P3 3 2 2  1 1 1  2 2 2  2 0 0  0 0 0  0 0 2  0 2 2",
        b"P6 3 2 255\n\xff\xff\0\xff\xff\xff\xff\0\0\0\0\0\0\0\xff\x80\x80\x80",
    ];
    for form in forms {
        assert_eq!(plain(form), "..#/##.", "{}", form.escape_ascii());
    }
}

#[test]
fn threshold_and_inversion() {
    let grey = "P2 4 1 10 2 3 8 9";
    assert_eq!(sketch(grey, &MapOptions::default().with_threshold(0.3)), "#...");
    assert_eq!(sketch(grey, &MapOptions::default().with_open_tone(Tone::Dark)), "..##");
    assert_eq!(sketch(b"P4 2 1\n\x80", &MapOptions::default().with_open_tone(Tone::Dark)), ".#");
    assert!(sketch(grey, &MapOptions::default().with_hazards("^")).contains("has no characters"));
}

#[test]
fn damaged_netpbm() {
    let cases: [(&[u8], &str); 10] = [
        (
            b"P5 60000 60000 255\n\0\xfe",
            "the image is truncated: found 0 whole rows, expected 60000",
        ),
        (b"P4 9 2\n\0\0\0", "the image is truncated: found 1 whole row, expected 2"),
        (
            b"P1 2 1 0",
            "line 1, column 9: the image is truncated: found the end of the input, expected a pixel",
        ),
        (b"P1 2 1 02", "line 1, column 9: this is not a pixel: found `2`, expected `0` or `1`"),
        (
            b"P5 2 1 255\r\n\xff\n",
            "data is left over after the 1x2 pixels declared; its line ends may have been converted",
        ),
        (b"P5 1 1 9\n\x0a", "a pixel in row 1 is too bright: found 10, expected at most 9"),
        (
            b"P2 1 1 0 0",
            "line 1, column 8: the maximum value is out of range: found 0, expected 1 to 65535",
        ),
        (
            b"P4 1 1x\0",
            "line 1, column 7: the image's header runs on: found `x`, expected white space",
        ),
        (
            b"P4 99999 99999\n",
            "line 1, column 4: the map is larger than the limit of 4294967296 cells",
        ),
        (b"\xff\xd8\xff\xe0", "the JPEG image is truncated"),
    ];
    for (bytes, message) in cases {
        assert_eq!(plain(bytes), message);
    }
}

#[test]
fn every_kind_of_png() {
    use {BitDepth::*, ColorType::*};
    assert_eq!(plain(png(3, Grayscale, One, &[0b1010_0000], |_| ())), ".#.");
    assert_eq!(plain(png(3, Grayscale, Two, &[0b1001_1100], |_| ())), ".#.");
    assert_eq!(plain(png(3, Grayscale, Sixteen, &[0x80, 0, 0x7f, 0xff, 0xff, 0], |_| ())), ".#.");
    assert_eq!(plain(png(3, Rgb, Eight, &[255, 255, 0, 0, 255, 0, 128, 128, 128], |_| ())), ".#.");
    let palette = png(3, Indexed, Four, &[0x01, 0x20], |encoder| {
        encoder.set_palette(&[255, 255, 255, 0, 0, 0, 255, 255, 255]);
        encoder.set_trns(&[255, 255, 254]);
    });
    let grey = png(3, GrayscaleAlpha, Eight, &[255, 255, 0, 255, 0, 0], |_| ());
    let colour = png(3, Rgba, Sixteen, &[&[255; 8][..], &[0; 6], &[255; 9], &[0]].concat(), |_| ());
    for translucent in [palette, grey, colour] {
        assert_eq!(plain(&translucent), ".##");
        assert_eq!(
            sketch(&translucent, &MapOptions::default().with_unknown(UnknownCells::Open)),
            ".#."
        );
        let notices = Map::read(&translucent[..], &MapOptions::default()).unwrap().notices;
        assert!(
            notices[0]
                .to_string()
                .ends_with("at or above 0.5 of white are open; unknown cells (1) are walls")
        );
    }
}

#[test]
fn interlaced_png() {
    const PASS_OF: [&[u8; 8]; 8] = [
        b"16462646",
        b"77777777",
        b"56565656",
        b"77777777",
        b"36463646",
        b"77777777",
        b"56565656",
        b"77777777",
    ];
    for size in [sized(1, 1), sized(2, 5), sized(19, 70)] {
        let maze = noise(size, 0.5, &mut Rng::new(7));
        let mut data = Vec::new();
        for (pass, row) in
            (b'1'..=b'7').flat_map(|pass| (0..size.rows()).map(move |row| (pass, row)))
        {
            let pixels = (0..size.cols()).filter(|col| PASS_OF[row % 8][col % 8] == pass);
            let pixels: Vec<u8> =
                pixels.map(|col| 255 * u8::from(maze.contains(Cell::new(row, col)))).collect();
            data.extend(pixels.first().map(|_| 0).into_iter().chain(pixels));
        }
        assert_eq!(
            plain(handmade_png(size.cols() as u32, size.rows() as u32, 1, &data)),
            sketch_of(&maze)
        );
    }
}

#[test]
fn damaged_png() {
    let kind = |bytes: &[u8]| Map::read(bytes, &MapOptions::default()).unwrap_err().kind();
    let mut good = handmade_png(2, 1, 0, &[0, 255, 0]);
    assert_eq!(plain(&good), ".#");
    (4..good.len())
        .for_each(|length| assert_eq!(kind(&good[..length]), ErrorKind::Missing, "{length}"));
    good[49] ^= 1;
    assert_eq!(kind(&good), ErrorKind::Damaged);
    let indexed = |prepare| png(1, ColorType::Indexed, BitDepth::Eight, &[0], prepare);
    assert_eq!(kind(&indexed(|encoder| encoder.set_palette(&[0; 5]))), ErrorKind::Damaged);
    assert_eq!(kind(&indexed(|encoder| encoder.set_palette(&[0; 771]))), ErrorKind::Damaged);
    assert_eq!(kind(&handmade_png(60_000, 60_000, 1, &[0; 9])), ErrorKind::Damaged);
    assert_eq!(kind(&handmade_png(70_000, 70_000, 0, &[])), ErrorKind::TooLarge);
    assert_eq!(kind(&handmade_png((1 << 20) + 1, 1, 0, &[])), ErrorKind::TooLarge);
}

/// Loads a ROS map whose YAML differs from a usual one by `changes`.
fn ros(changes: &[&str], unknown: UnknownCells) -> Result<(Map, Vec<String>), String> {
    let usual = [
        "image: room.pgm",
        "resolution: 0.5",
        "origin: [-1.0, 2.0, 0]",
        "negate: 0",
        "occupied_thresh: 0.65",
        "free_thresh: 0.196",
    ];
    let key = |line: &str| line.split(':').next().unwrap().to_owned();
    let kept = usual.iter().filter(|line| changes.iter().all(|change| key(change) != key(line)));
    let yaml: String = kept
        .chain(changes)
        .filter(|line| line.contains(':'))
        .map(|line| format!("{line}\n"))
        .collect();
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("room.pgm"), "P2 3 2 255  254 205 0  10 150 255").unwrap();
    std::fs::write(folder.path().join("room.yaml"), yaml).unwrap();
    let parsed =
        Map::load(folder.path().join("room.yaml"), &MapOptions::default().with_unknown(unknown));
    parsed
        .map(|parsed| (parsed.value, parsed.notices.iter().map(ToString::to_string).collect()))
        .map_err(|error| error.to_string())
}

#[test]
fn ros_occupancy() {
    let cells = |changes, unknown| {
        format!("{:?}", ros(changes, unknown).unwrap().0.open()).replace("Grid 2x3\n", "")
    };
    assert_eq!(cells(&[], UnknownCells::Walls), ".##\n##.");
    assert_eq!(cells(&["mode: scale"], UnknownCells::Walls), "..#\n#..");
    assert_eq!(cells(&["mode: Scale", "occupied_thresh: 0.412"], UnknownCells::Walls), "..#\n##.");
    assert_eq!(
        cells(&["resolution: '0.5'", "negate: \"2\"", "origin: [0, 0, -nan]"], UnknownCells::Walls),
        "##.\n.##"
    );
    assert_eq!(cells(&["free_thresh: 0.25"], UnknownCells::Walls), ".##\n##.");
    assert_eq!(cells(&["negate: 1"], UnknownCells::Walls), "##.\n.##");
    assert_eq!(cells(&["negate: true"], UnknownCells::Open), "##.\n..#");
    assert_eq!(cells(&["mode: raw"], UnknownCells::Walls), "##.\n.##");
    assert_eq!(
        cells(&["mode: raw", "free_thresh: 0.05", "occupied_thresh: 0.1"], UnknownCells::Open),
        "...\n..."
    );

    let notices = |changes| ros(changes, UnknownCells::Walls).unwrap().1;
    let summary = "ROS map of `room.pgm`, 2 rows by 3 columns; 0.5 m a cell; occupancy up to \
        0.196 is free; unknown cells (2) are walls";
    assert_eq!(notices(&[]), [summary]);
    assert!(notices(&["origin: [0, 0, 1.5]"])[1].contains("yaw of 1.5 is ignored"));
    assert!(ros(&["mode: raw"], UnknownCells::Walls).unwrap().0.is_graded());
}

#[test]
fn ros_files_as_tools_write_them() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("m.ppm"),
        "P3 4 1 255  255 255 0  0 255 255  205 205 205  100 100 100",
    )
    .unwrap();
    let keys = "image: m.ppm\nresolution: 1\norigin: [0, 0, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.25\n";
    let options = MapOptions::default().with_folder(folder.path());
    // Yellow is brighter than cyan.
    for yaml in
        [format!("%YAML:1.0\n---\n{keys}"), format!("{}{keys}", "# a comment\n".repeat(9000))]
    {
        assert_eq!(sketch(yaml, &options), ".###");
    }
    assert_eq!(
        sketch(format!("{keys}mode: raw"), &options.clone().with_unknown(UnknownCells::Open)),
        "...#"
    );
    let twice = sketch(format!("{keys}resolution: 2"), &options);
    assert!(
        twice.starts_with("line 6") && twice.contains("resolution") && !twice.contains("Policy"),
        "{twice}"
    );
}

#[test]
fn ros_metres_run_up_from_the_bottom_left() {
    let map = ros(&[], UnknownCells::Walls).unwrap().0;
    let cell = |x, y| map.locate(Point::World { x, y }).ok().map(|cells| cells[0]);
    assert_eq!(
        [cell(-1.0, 2.0), cell(0.49, 2.99), cell(-0.5, 2.5)],
        [Cell::new(1, 0), Cell::new(0, 2), Cell::new(0, 1)].map(Some)
    );
    assert_eq!([cell(-1.01, 2.0), cell(0.5, 2.0), cell(0.0, 1.99), cell(0.0, 3.0)], [None; 4]);
    assert_eq!(
        map.locate(Point::World { x: 9.0, y: 2.0 }).unwrap_err().to_string(),
        "9m,2m is off the map, which runs from -1m,2m to 0.5m,3m"
    );
    assert_eq!(map.resolution(), Some(0.5));
}

#[test]
fn faulty_ros_yaml() {
    let long = format!("comment: {}", "x".repeat(1 << 20));
    let cases = [
        ("resolution", "resolution"),
        ("resolution: 0", "`resolution` must be a positive number"),
        ("origin: [0, 0]", "line 6"),
        ("negate: maybe", "`negate` must be"),
        ("free_thresh: 0.9", "in that order"),
        ("mode: fancy", "fancy"),
        ("image: gone.pgm", "its image `gone.pgm`: cannot read it"),
        ("image: .", "not a regular file"),
        ("image: room.yaml", "this kind of image is not supported"),
        (&long, "past the limit"),
    ];
    for (change, cause) in cases {
        let error = ros(&[change], UnknownCells::Walls).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn sixteen_bits_are_all_kept() {
    let deep = |values: [u16; 4]| {
        png(
            4,
            ColorType::Grayscale,
            BitDepth::Sixteen,
            values.map(u16::to_be_bytes).as_flattened(),
            |_| (),
        )
    };
    let (labels, walls) = (deep([0, 1, 2, 300]), MapOptions::default().with_walls("2-299"));
    assert!(plain(&labels).contains("several tones"));
    assert_eq!(sketch(&labels, &walls), "..#.");
    assert_eq!(sketch(&labels, &MapOptions::default().with_open("1,300")), "#.#.");
    let map =
        Map::read(&labels[..], &walls.clone().with_points([Point::Value(300)])).unwrap().value;
    assert_eq!(map.locate(Point::Value(300)), Ok(vec![Cell::new(0, 3)]));
    assert_eq!(
        sketch(deep([0, 65535, 65534, 0]), &MapOptions::default().with_open("#ffffff")),
        "#.##"
    );

    let closed = Grid::from_bytes(sized(1, 4), &[0, 1, 0, 1]);
    let written = Original::new(&labels, &walls).unwrap().as_format(&closed, MapFormat::Png);
    assert_eq!(written.unwrap(), deep([2, 1, 2, 300]));
    let odd =
        Original::new(b"P2 4 1 1000 0 1 2 300", &walls).unwrap().as_format(&closed, MapFormat::Png);
    assert!(odd.unwrap_err().to_string().contains("cannot keep the 1000 levels"));
}

/// The ROS map of `image`, in the raw mode.
fn raw_ros(image: &[u8], options: &MapOptions) -> Map {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("image"), image).unwrap();
    let yaml = "image: image\nmode: raw\nresolution: 1\norigin: [0, 0, 0]\noccupied_thresh: 0.6\nfree_thresh: 0.2\n";
    Map::read(yaml.as_bytes(), &options.clone().with_folder(folder.path())).unwrap().value
}

#[test]
fn a_graded_mask_closes_only_what_is_fully_occupied() {
    let (image, options) = (b"P2 4 1 255 0 98 99 100", MapOptions::default());
    let map = raw_ros(image, &options);
    assert_eq!(sketch_of(map.open()), "..##");
    assert_eq!(sketch_of(raw_ros(image, &options.for_mask_of(&map)).open()), "...#");
}

#[test]
fn the_jpeg_of_a_ros_map_is_not_turned() {
    let exif = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06", &[0; 7][..]].concat();
    let image = jpeg(&Grid::full(sized(2, 3)), &exif);
    assert_eq!(plain(&image), "../../..");
    assert_eq!(raw_ros(&image, &MapOptions::default()).size(), sized(2, 3));
}

#[test]
fn a_jpeg_that_is_cut_short_and_then_ended_is_refused() {
    let maze = noise(sized(40, 40), 0.5, &mut Rng::new(1));
    let whole = jpeg(&maze, &[]);
    assert_eq!(plain(&whole), sketch_of(&maze));
    for length in (whole.len() / 2..whole.len() - 8).step_by(37) {
        let refusal = plain([&whole[..length], b"\xff\xd9"].concat());
        assert!(
            refusal.contains("damaged") || refusal.contains("truncated"),
            "{length}: {refusal}"
        );
    }
}

#[test]
fn a_grey_of_a_pgm_is_the_value_in_its_file() {
    let image = "P2 4 1 100\n0 30 65 100\n";
    assert_eq!(crate::sketch(image, &crate::walls("65-100")), "..##");
    assert_eq!(crate::sketch(image, &crate::walls("30,#ffffff")), ".#.#");
}

#[test]
fn the_padding_of_a_binary_pbm_is_no_pixels() {
    let white: gridreach_maps::Waypoint = "value=255".parse().unwrap();
    let options = MapOptions::default().with_points([white.clone()]);
    let found =
        |file: &[u8]| Map::read(file, &options).unwrap().value.locate(white.point().clone());
    let expected = found(b"P1 3 2 0 1 0 0 0 0").unwrap();
    assert_eq!((expected.len(), found(b"P4 3 2\n\x40\x00").unwrap()), (5, expected));
}
