//! Each form of a small picture.

use gridreach_core::{Cell, Grid, Size, Terrain};
use gridreach_render::{Ink, Picture};

fn open() -> Grid {
    Grid::from_bytes(Size::new(2, 3).unwrap(), &[1, 0, 1, 1, 1, 1])
}

fn picture() -> Picture {
    let (start, end) = (Cell::new(0, 0), Cell::new(0, 2));
    let route = Terrain::new(open()).route(start, end).unwrap();
    Picture::new(&open()).with_route(&route).with_cells(Ink::Start, "<é>", &[start])
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    bytes
}

fn pixels(png: Vec<u8>) -> (usize, Vec<u8>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut pixels).unwrap().line_size, pixels)
}

#[test]
fn the_terminal_shows_the_top_layer_and_a_legend() {
    let text = picture().terminal(80);
    let plain: String = text
        .split('\x1b')
        .map(|part| part.split_once('m').map_or(part, |(_, rest)| rest))
        .collect();
    assert_eq!(plain, "S # *\n* * *\nS <?>   * route   # wall\n");
}

#[test]
fn a_label_stays_text_in_svg() {
    let svg = String::from_utf8(written(|out| picture().write_svg(out))).unwrap();
    assert!(svg.contains(">&lt;?&gt;</text>") && svg.contains(r#"d="M1 0h1v1h-1z""#), "{svg}");
}

#[test]
fn png_has_the_wall_the_route_and_the_start_in_their_cells() {
    let (line, pixels) = pixels(written(|out| picture().write_png(out)));
    // The numbers take 32 pixels, and a cell 48.
    let centre = |row: usize, col: usize| {
        &pixels[(32 + 48 * row + 24) * line + (32 + 48 * col + 24) * 3..][..3]
    };
    assert_eq!(
        [centre(0, 1), centre(1, 1), centre(0, 0)],
        [[0x3a; 3], [0xd5, 0x5e, 0], [0, 0x72, 0xb2]]
    );
}

#[test]
fn no_rim_covers_a_mark() {
    let size = Size::square(300).unwrap();
    let cells: Vec<Cell> = (100..120).map(|col| Cell::new(150, col)).collect();
    let mut bytes = Vec::new();
    Picture::new(&Grid::empty(size))
        .with_cells(Ink::Opening, "wall to open", &cells)
        .write_png(&mut bytes)
        .unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    (0..451).for_each(|_| _ = reader.next_row());
    let row = reader.next_row().unwrap().unwrap();
    assert!(
        row.data().as_chunks().0[300..360]
            .iter()
            .all(|&pixel: &[u8; 3]| pixel == [0xe6, 0x9f, 0x00])
    );
}

#[test]
fn unknown_margins_are_cropped_and_a_scale_is_shown() {
    let known = Grid::from_fn(Size::square(100).unwrap(), |cell| {
        (40..50).contains(&cell.row) && (10..30).contains(&cell.col)
    });
    let picture = Picture::new(&known)
        .with(Ink::Unknown, "unknown", known.complement())
        .with_resolution(0.05);
    let text = picture.terminal(200);
    assert!(
        text.ends_with("a cell is 0.05 m\nrows 39-52, cols 9-32\n")
            && text.lines().count() == 14 + 3,
        "{text}"
    );
    let mut svg = Vec::new();
    picture.write_svg(&mut svg).unwrap();
    let svg = String::from_utf8(svg).unwrap();
    assert!(
        svg.contains(r#"h160.0" stroke="black""#)
            && svg.contains(">0.2 m<")
            && svg.contains(">rows 39-52"),
        "{svg}"
    );
}
