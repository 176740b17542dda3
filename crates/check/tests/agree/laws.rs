//! What must hold without any oracle.

use gridreach::{Grid, Question};
use gridreach_check::reader_of;
use gridreach_generate::{Cell, Dice, Input, Maze, Problem, Size, Spacing};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::strategies::{answer, config, input, input_for};

/// `input` with each cell moved by `place` on a map of `size`, and walls elsewhere.
fn moved(input: &Input, size: Size, place: impl Fn(Cell) -> Cell) -> Input {
    let mut maze = Maze::solid(size);
    input
        .size()
        .cells()
        .filter(|&cell| input.maze.is_open(cell))
        .for_each(|cell| maze.open(place(cell)));
    let targets = input.targets.iter().copied().map(&place).collect();
    Input { problem: input.problem, maze, start: place(input.start), targets }
}

fn cell_of(input: &Input, [row, col]: [Index; 2]) -> Cell {
    Cell { row: row.index(input.size().rows), col: col.index(input.size().cols) }
}

fn walled() -> impl Strategy<Value = Input> {
    select(vec![Problem::Treasure, Problem::Rats]).prop_flat_map(input_for)
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn mirroring_and_transposing_keep_the_answer(input in input()) {
        let size @ Size { rows, cols } = input.size();
        let images = [
            moved(&input, size, |at| Cell { col: cols - 1 - at.col, ..at }),
            moved(&input, size, |at| Cell { row: rows - 1 - at.row, ..at }),
            moved(&input, Size { rows: cols, cols: rows }, |at| Cell { row: at.col, col: at.row }),
        ];
        prop_assert_eq!(images.each_ref().map(answer), [answer(&input); 3]);
    }

    #[test]
    fn a_border_of_walls_keeps_the_answer(input in walled(), border in 1..9_usize) {
        let size = Size { rows: input.size().rows + 2 * border, cols: input.size().cols + 2 * border };
        let framed = moved(&input, size, |at| Cell { row: at.row + border, col: at.col + border });
        prop_assert_eq!(answer(&framed), answer(&input));
    }

    #[test]
    fn opening_a_wall_never_disconnects(mut input in walled(), at: [Index; 2]) {
        let before = answer(&input);
        input.maze.open(cell_of(&input, at));
        prop_assert!(answer(&input) >= before);
    }

    #[test]
    fn adding_a_pit_never_gains_gold(mut input in input_for(Problem::Gold), at: [Index; 2]) {
        let (before, pit) = (answer(&input), cell_of(&input, at));
        if input.points().all(|point| point != pit) {
            input.maze.close(pit);
        }
        prop_assert!(answer(&input) <= before);
    }

    #[test]
    fn the_order_of_rats_is_irrelevant(input in input_for(Problem::Rats), seed: u64) {
        let mut targets: Vec<Cell> = input.points().collect();
        Dice::new(seed).shuffle(&mut targets);
        let shuffled = Input { start: targets.pop().unwrap(), targets, ..input.clone() };
        prop_assert_eq!(answer(&shuffled), answer(&input));
    }

    #[test]
    fn writing_then_reading_gives_the_same_problem(input in input()) {
        let size = gridreach::Size::new(input.size().rows, input.size().cols).unwrap();
        let cell = |at: Cell| gridreach::Cell::new(at.row, at.col);
        let open = Grid::from_fn(size, |at| input.maze.is_open(Cell { row: at.row, col: at.col }));
        let targets = Grid::from_cells(size, input.targets.iter().copied().map(cell));
        let meant = match input.problem {
            Problem::Treasure => Question::treasure(open, targets, cell(input.start)),
            Problem::Rats => Question::rats(open, Grid::from_cells(size, input.points().map(cell))),
            Problem::Gold => Question::gold(open.complement(), targets, cell(input.start)),
        };
        for spacing in [Spacing::Spaced, Spacing::Packed] {
            prop_assert_eq!(&reader_of(input.problem).read(input.text(spacing).as_bytes()).unwrap().value, &meant);
        }
    }
}
