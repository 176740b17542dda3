//! Generated maps in many styles, with generated lines above and below them.

use std::ops::RangeInclusive;

use gridreach_check::compare::{expect, require};
use gridreach_core::{Cell, Grid};
use gridreach_generate::{Rng, Shape, choose};
use gridreach_maps::{Layout, Map, MapOptions};
use gridreach_parse::Hint;
use gridreach_testkit::{property, sized};
use proptest::prelude::any;

use crate::sketch_of;

/// The cells that draw the walls, and the one that draws the floor.
const STYLES: &[(&[&str], &str)] = &[
    (&["#"], "."),
    (&["#"], " "),
    (&["#"], "_"),
    (&["#"], "-"),
    (&["X"], "O"),
    (&["X"], " "),
    (&["*"], " "),
    (&["*"], "."),
    (&["+"], " "),
    (&["%"], " "),
    (&["@"], "."),
    (&["W"], "."),
    (&["1"], "0"),
    (&["0"], "1"),
    (&["#", "#", "#", "="], "."),
    (&["█"], " "),
    (&["█", "▓"], "·"),
    (&["⬛"], "⬜"),
];
const TABLE_STYLES: &[(&[&str], &str)] =
    &[(&["12", "7", "103"], "-1"), (&["1"], "0"), (&["#"], ".")];

/// `N` stands for a number, `R` and `C` for the map's sizes, and `W` for a word.
const LINES: &[&str] = &[
    "N",
    "0",
    "R",
    "N N",
    "R C",
    "C R",
    "R,C",
    "N N N",
    "R C N",
    "RxC",
    "NxN",
    "R x C",
    "RxC* o12",
    "N.N",
    "W",
    "W N",
    "W W W",
    "W:",
    "W: N",
    "W=N",
    "W = W",
    "W #N:",
    "[W]",
    "<W>",
    "W.txt",
    "(N, N)",
    "Уровень N",
    "# W",
    "# W N",
    "## W",
    "// W W",
    "; N",
    "; W",
    "/* W */",
    "-- W",
    "--- W ---",
    "=====",
    "~~~~~~~",
    "```",
    "```W",
    "\"\"\"",
    "W = \"\"\"",
    "\'\'\'",
    "EOF",
    "int W = N;",
    "W(N, N)",
    "}",
    "`;",
];
const WORDS: &[&str] = &[
    "maze", "Level", "MAP", "seed", "width", "Case", "the", "exit", "Author", "input", "n", "m",
    "END",
];

/// A map as text, with its legend.
struct Drawing {
    open: Grid,
    rows: Vec<String>,
    options: MapOptions,
    layout: Layout,
}

impl Drawing {
    fn new(rng: &mut Rng) -> Self {
        let separator = rng.pick(&["", "", "", "", " ", ",", ";", "\t"]);
        let (walls, floor) = rng.pick(if separator.is_empty() { STYLES } else { TABLE_STYLES });
        let size = sized(4 + rng.below(8), 4 + rng.below(12));
        let inside = rng
            .pick(&[Shape::NOISE, Shape::MAZE, Shape::ROOMS, Shape::SNAKE])
            .draw(size, rng.seed());
        // Where the floor is blank, only walls can show how far the map goes.
        let is_framed = floor == " " || rng.chance(0.5);
        let is_inner = |cell: Cell| {
            (1..size.rows() - 1).contains(&cell.row) && (1..size.cols() - 1).contains(&cell.col)
        };
        let mut open =
            Grid::from_fn(size, |cell| inside.contains(cell) && (is_inner(cell) || !is_framed));
        open.remove(Cell::new(1, 0));
        for cell in [Cell::new(1, 1), Cell::new(1, 2), Cell::new(2, 1), Cell::new(2, 2)] {
            open.insert(cell);
        }
        let marks = choose(&open, 2, rng);
        // Ways in and out, at the top and on the right, where an editor may trim them.
        if is_framed && rng.chance(0.5) {
            open.insert(Cell::new(0, 1 + rng.below(size.cols() - 2)));
            open.insert(Cell::new(2, size.cols() - 1));
        }

        let (letters, is_trimmed) =
            (rng.pick(&[["S", "E"], ["A", "B"], ["p", "g"]]), rng.chance(0.7));
        let mut rows = Vec::new();
        for row in 0..size.rows() {
            let cell = |col| match marks.iter().position(|&mark| mark == Cell::new(row, col)) {
                Some(index) => letters[index],
                None if open.contains(Cell::new(row, col)) => floor,
                None => rng.pick(walls),
            };
            let text = (0..size.cols()).map(cell).collect::<Vec<_>>().join(separator);
            rows.push(if is_trimmed { text.trim_end().into() } else { text });
        }

        let list = |cells: &[&str]| cells.join(if separator.is_empty() { "" } else { "," });
        let options = MapOptions::default().with_symbols(&letters.concat());
        let options = match rng.below(3) {
            0 if walls == ["#"] || walls == ["X"] => options,
            1 if walls.len() == 1 => options.with_open(&list(&[floor, letters[0], letters[1]])),
            _ => options.with_walls(&list(walls)),
        };
        let layout = if separator.is_empty() { Layout::Chars } else { Layout::Table };
        Self { open, rows, options, layout }
    }

    /// The map as a file, with up to three lines round it that `is_allowed`; and the lines of its rows.
    fn dressed(
        &self,
        rng: &mut Rng,
        is_allowed: impl Fn(&str) -> bool,
    ) -> (String, RangeInclusive<u64>) {
        let (mut above, mut below) = (String::new(), String::new());
        for _ in 0..=rng.below(3) {
            let line = self.line(rng) + rng.pick(&["\n", "\n", "\n", "\n\n"]);
            if is_allowed(line.trim()) {
                *(if rng.chance(0.6) { &mut above } else { &mut below }) += &line;
            }
        }
        let text = format!("{above}{}\n{below}", self.rows.join("\n"));
        let skipped = above.lines().count() as u64;
        (
            text.replace('\n', rng.pick(&["\n", "\r\n"])),
            skipped + 1..=skipped + self.rows.len() as u64,
        )
    }

    fn line(&self, rng: &mut Rng) -> String {
        let (size, mut line) = (self.open.size(), String::new());
        for part in rng.pick(LINES).chars() {
            match part {
                'N' => {
                    let bound = rng.pick(&[10, 30, 2000]);
                    line += &rng.below(bound).to_string();
                }
                'R' => line += &size.rows().to_string(),
                'C' => line += &size.cols().to_string(),
                'W' => line += rng.pick(WORDS),
                other => line.push(other),
            }
        }
        line
    }

    /// Whether half of `line` is drawn as the map is, so that nobody could tell it from a row.
    fn resembles(&self, line: &str) -> bool {
        let cells = || line.chars().filter(|&c| c != ' ');
        let is_drawn = |&c: &char| self.rows.iter().any(|row| row.contains(c));
        2 * cells().filter(is_drawn).count() >= cells().count()
    }
}

fn read(text: &str, options: &MapOptions) -> Result<String, String> {
    let read = Map::read(text.as_bytes(), options);
    read.map(|parsed| sketch_of(parsed.value.open())).map_err(|error| error.to_string())
}

#[test]
fn a_bare_map_with_its_legend_is_never_refused() {
    property(400, any::<u64>(), |seed| {
        let drawing = Drawing::new(&mut Rng::new(seed));
        let text = drawing.rows.join("\n");
        expect(
            format_args!("the map\n{text}\n"),
            read(&text, &drawing.options),
            Ok(sketch_of(&drawing.open)),
        )
    });
}

#[test]
fn lines_round_a_map_are_never_read_as_rows() {
    let refused = std::cell::Cell::new(0);
    let cases = property(700, any::<u64>(), |seed| {
        let rng = &mut Rng::new(seed);
        let drawing = Drawing::new(rng);
        let (text, _) = drawing.dressed(rng, |line| !drawing.resembles(line));
        let read = read(&text, &drawing.options);
        refused.set(refused.get() + usize::from(read.is_err()));
        let is_right = read.as_ref().ok().is_none_or(|cells| *cells == sketch_of(&drawing.open));
        require(is_right, &format!("the map\n{text}\n"), read, "the bare map, or a refusal")
    });
    assert!(2 * refused.get() < cases, "{} of {cases} were refused", refused.get());
}

#[test]
fn any_map_is_read_from_its_lines_and_layout() {
    property(400, any::<u64>(), |seed| {
        let rng = &mut Rng::new(seed);
        let drawing = Drawing::new(rng);
        let (text, lines) = drawing.dressed(rng, |_| true);
        let options = drawing.options.with_lines(lines).with_layout(drawing.layout);
        expect(
            format_args!("the map\n{text}\n"),
            read(&text, &options),
            Ok(sketch_of(&drawing.open)),
        )
    });
}

#[test]
fn a_refusal_suggests_lines_that_are_nearly_always_the_map() {
    let (mut refused, mut suggested, mut right) = (0, 0, 0);
    for seed in 0..1000 {
        let rng = &mut Rng::new(seed);
        let drawing = Drawing::new(rng);
        let (text, lines) = drawing.dressed(rng, |_| true);
        let Err(error) = Map::read(text.as_bytes(), &drawing.options) else { continue };
        refused += 1;
        if let Some(Hint::StateTheLines { first, last }) = error.hint() {
            suggested += 1;
            right += usize::from((first, last) == (*lines.start(), Some(*lines.end())));
        }
    }
    let counts = format!("{refused} refused, {suggested} with lines, and {right} of those right");
    assert!(
        refused > 100 && 10 * suggested > 9 * refused && 100 * right > 95 * suggested,
        "{counts}"
    );
}

#[test]
fn tabs_work_as_commas_do() {
    property(600, any::<u64>(), |seed| {
        let rng = &mut Rng::new(seed);
        let (size, floor) = (sized(1 + rng.below(5), 2 + rng.below(5)), rng.pick(&["", "", "."]));
        let mut cell = |_| rng.pick(&[floor, floor, floor, "#", "#", "S"]);
        let rows = (0..size.rows()).map(|_| Vec::from_iter((0..size.cols()).map(&mut cell)));
        let rows: Vec<Vec<&str>> = rows.collect();
        // With the same tabs round every row and none inside, a file is a drawing with margins.
        let mut columns =
            rows.iter().flat_map(|row| (0..row.len()).filter(|&col| !row[col].is_empty()));
        if columns.next().is_none_or(|first| columns.all(|col| col == first)) {
            return Ok(());
        }
        let mut options = MapOptions::default().with_walls("#");
        if rng.chance(0.5) {
            options = options.with_layout(Layout::Table);
        }
        let [commas, tabs] = [",", "\t"]
            .map(|separator| String::from_iter(rows.iter().map(|row| row.join(separator) + "\n")));
        expect(format_args!("{tabs:?}"), read(&tabs, &options).ok(), read(&commas, &options).ok())
    });
}

#[test]
fn margins_are_never_read_as_floor() {
    property(400, any::<u64>(), |seed| {
        let rng = &mut Rng::new(seed);
        let size = sized(4 + rng.below(8), 4 + rng.below(12));
        let mut open = Shape::NOISE.draw(size, rng.seed());
        open.remove(Cell::new(1, 0));
        open.insert(Cell::new(1, 1));
        open.insert(Cell::new(2, 2));
        let ([floor, wall], separator) =
            (rng.pick(&[[".", "#"], ["0", "1"]]), rng.pick(&["", " ", ","]));
        let margins: &[&str] = match separator {
            "," => &["R,", "R,,", "R,,,", ",R", ",,R,,"],
            _ if floor == "." => &["R;", "R,", "| R |", "|R|", "R N", "> R", "R \\"],
            _ => &["R;", "R,", "| R |", "|R|", "> R", "R \\"],
        };
        let (margin, mut lines) = (rng.pick(margins), Vec::new());
        for row in 0..size.rows() {
            let cell = |col| if open.contains(Cell::new(row, col)) { floor } else { wall };
            let text = (0..size.cols()).map(cell).collect::<Vec<_>>().join(separator);
            lines.push(margin.replace('R', &text).replace('N', &(row % 9 + 1).to_string()));
        }
        if separator == "," && rng.chance(0.3) {
            let caption =
                rng.pick(&["1", "A"]).to_owned() + &",".repeat(lines[0].matches(',').count());
            lines.insert(rng.pick(&[0, size.rows()]), caption);
        }
        let text = lines.join("\n");
        let read = Map::read(text.as_bytes(), &MapOptions::default().with_walls(wall));
        let read = read.map(|parsed| sketch_of(parsed.value.open())).ok();
        let is_right = read.as_ref().is_none_or(|cells| *cells == sketch_of(&open));
        require(is_right, &format!("the map\n{text}\n"), read, "the bare map, or a refusal")
    });
}
