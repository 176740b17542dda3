//! What must hold without any oracle.

use gridreach_check::compare::{expect, require};
use gridreach_check::inputs::input_strategy;
use gridreach_core::{Cell, Grid, Question, Size, Solver};
use gridreach_generate::Input;
use gridreach_parse::Problem;
use gridreach_testkit::{answer, any_input, property, sized};
use proptest::prelude::{Strategy, any};
use proptest::sample::{Index, select};

/// `input` with each cell moved by `place` on a map of `size`, and walls elsewhere.
fn moved(input: &Input, size: Size, place: impl Fn(Cell) -> Cell) -> Input {
    let maze = Grid::from_cells(size, input.maze.cells().map(&place));
    Input::new(
        input.problem,
        maze,
        place(input.start),
        input.targets.iter().copied().map(&place).collect(),
    )
}

fn cell_of(input: &Input, [row, col]: [Index; 2]) -> Cell {
    Cell { row: row.index(input.size().rows()), col: col.index(input.size().cols()) }
}

fn walled() -> impl Strategy<Value = Input> {
    select(vec![Problem::Treasure, Problem::Rats]).prop_flat_map(input_strategy)
}

#[test]
fn mirroring_and_transposing_keep_the_answer() {
    property(400, any_input(), |input| {
        let (size, rows, cols) = (input.size(), input.size().rows(), input.size().cols());
        let images = [
            moved(&input, size, |at| Cell { col: cols - 1 - at.col, ..at }),
            moved(&input, size, |at| Cell { row: rows - 1 - at.row, ..at }),
            moved(&input, sized(cols, rows), |at| Cell::new(at.col, at.row)),
        ];
        let answers = images.each_ref().map(answer);
        require(
            answers == [answer(&input); 3],
            "the mirror images' answers",
            answers,
            format_args!("that of {input:?}"),
        )
    });
}

#[test]
fn a_border_of_walls_keeps_the_answer() {
    property(400, (walled(), 1..9_usize), |(input, border)| {
        let size = sized(input.size().rows() + 2 * border, input.size().cols() + 2 * border);
        let framed = moved(&input, size, |at| Cell::new(at.row + border, at.col + border));
        expect(format_args!("{framed:?}"), answer(&framed), answer(&input))
    });
}

#[test]
fn opening_a_wall_never_disconnects() {
    property(400, (walled(), any::<[Index; 2]>()), |(mut input, at)| {
        let before = answer(&input);
        input.maze.insert(cell_of(&input, at));
        expect(format_args!("{input:?}"), answer(&input) >= before, true)
    });
}

#[test]
fn adding_a_pit_never_gains_gold() {
    property(400, (input_strategy(Problem::Gold), any::<[Index; 2]>()), |(mut input, at)| {
        let (before, pit) = (answer(&input), cell_of(&input, at));
        if input.points().all(|point| point != pit) {
            input.maze.remove(pit);
        }
        expect(format_args!("{input:?}"), answer(&input) <= before, true)
    });
}

/// The solvers always start from the first rat in reading order, so this makes them start elsewhere.
#[test]
fn it_does_not_matter_which_rat_walks() {
    property(400, (input_strategy(Problem::Rats), any::<Index>()), |(input, walker)| {
        let (rats, together) = (input.points().collect::<Vec<Cell>>(), input.question());
        let from_one = Question::all(
            together.terrain().clone(),
            vec![*walker.get(&rats)],
            together.targets().clone(),
        );
        for &solver in Solver::ALL {
            expect(format_args!("{from_one:?}"), from_one.answer(solver), together.answer(solver))
                .map_err(|difference| difference.by(solver))?;
        }
        Ok(())
    });
}
