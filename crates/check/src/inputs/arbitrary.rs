//! From a fuzzer's bytes to valid maps. A few bytes reach a wide grid, and each further pair
//! changes one cell, so that coverage can guide the search.

use arbitrary::{Result, Unstructured};
use gridreach_core::{Cell, Grid, Size};
use gridreach_generate::{Input, Rng, Shape};
use gridreach_parse::Problem;

use super::sized;

/// Widths around the borders of tiles, words and vectors.
const WIDTHS: [usize; 16] = [1, 2, 3, 7, 8, 9, 31, 33, 63, 64, 65, 66, 127, 128, 129, 193];

/// Large maps are rare, since one takes as long to check as some hundreds of small ones.
const INPUTS_PER_LARGE_MAP: usize = 512;

/// How large a map may be, and so how fast it is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sizes {
    /// Up to about 300 cells, and wide enough to cross a word's border.
    Lean,
    /// Up to 18 rows, at widths around the borders of tiles, words and vectors.
    Borders,
    /// Up to 350 cells on each side. Each side is exactly 350 about half of the time.
    Large,
}

/// A valid input for `problem`, which uses up a fuzzer's bytes. Most maps have a few hundred cells,
/// and one in 512 is up to 350×350.
///
/// # Errors
/// Never in practice: where the bytes run out, each choice is the first.
pub fn arbitrary_input(bytes: &mut Unstructured, problem: Problem) -> Result<Input> {
    // A fuzzer favours the inputs that cover most code, which are the large and slow ones. So a
    // hash of all the bytes decides the size, and a mutation of a large input is nearly always
    // small again.
    let all = bytes.peek_bytes(bytes.len()).unwrap_or_default();
    let hash =
        all.iter().fold(0, |hash: u64, &byte| hash.wrapping_mul(257).wrapping_add(byte.into()));
    let rng = &mut Rng::new(hash);
    let mut input = if rng.below(INPUTS_PER_LARGE_MAP) == 0 {
        // A fuzzer's inputs are short at first, and would all give an open map with the start in
        // its corner. So the choices for a large map come from the hash.
        let choices: Vec<u8> = (0..80).map(|_| rng.below(256) as u8).collect();
        bytes.bytes(all.len())?;
        arbitrary_input_in(&mut Unstructured::new(&choices), problem, Sizes::Large)?
    } else {
        arbitrary_input_in(bytes, problem, Sizes::Lean)?
    };
    let area = input.size().area() as usize;
    input.targets.truncate(problem.statement().max_targets.unwrap_or(area - 1));
    input.points().collect::<Vec<_>>().into_iter().for_each(|cell| input.maze.insert(cell));
    Ok(input)
}

/// An input that the readers must accept, though it may break the statement's rules: rats may be on
/// walls, and there may be several golds.
///
/// # Errors
/// As for [`arbitrary_input`].
pub fn arbitrary_input_in(
    bytes: &mut Unstructured,
    problem: Problem,
    sizes: Sizes,
) -> Result<Input> {
    let mut size = sizes.choose(bytes)?;
    if problem.statement().square {
        // A square maze that crosses a word's border has as many rows and is slow to check, so most
        // take the number of rows as their side.
        let side = if sizes == Sizes::Borders && size.rows() > 14 {
            size.cols().min(66)
        } else {
            size.rows()
        };
        size = sized(side, side);
    }
    // The longest walk through a spiral, and the widest through an H-tree, start in the first
    // corner.
    let start = if bytes.ratio(1, 4)? { Cell::new(0, 0) } else { cell(bytes, size)? };
    let count = bytes.int_in_range(0..=11)?;
    let mut targets = arbitrary_cells(bytes, size, count)?;
    let mut maze = arbitrary_maze(bytes, size)?;
    if problem.statement().need != gridreach_core::Need::Together {
        targets.retain(|&target| target != start);
        targets.iter().chain([&start]).for_each(|&cell| maze.insert(cell));
    }
    Ok(Input::new(problem, maze, start, targets))
}

impl Sizes {
    /// One of these sizes.
    ///
    /// # Errors
    /// As for [`arbitrary_input`].
    pub fn choose(self, bytes: &mut Unstructured) -> Result<Size> {
        Ok(match self {
            Self::Lean => {
                let cols = *bytes.choose(&WIDTHS[..12])?;
                sized(bytes.int_in_range(1..=(300 / cols).min(17))?, cols)
            }
            Self::Borders => sized(bytes.int_in_range(1..=18)?, *bytes.choose(&WIDTHS)?),
            Self::Large => {
                let mut side = || Ok(350 - bytes.int_in_range(0..=699_usize)?.saturating_sub(350));
                sized(side()?, side()?)
            }
        })
    }
}

fn cell(bytes: &mut Unstructured, size: Size) -> Result<Cell> {
    Ok(Cell::new(bytes.choose_index(size.rows())?, bytes.choose_index(size.cols())?))
}

/// `count` cells of a map, which may repeat.
///
/// # Errors
/// As for [`arbitrary_input`].
pub fn arbitrary_cells(bytes: &mut Unstructured, size: Size, count: usize) -> Result<Vec<Cell>> {
    (0..count).map(|_| cell(bytes, size)).collect()
}

/// A shape, with cells then flipped while bytes last.
fn arbitrary_maze(bytes: &mut Unstructured, size: Size) -> Result<Grid> {
    let mut maze = bytes.choose(Shape::ALL)?.draw(size, bytes.arbitrary::<u16>()?.into());
    // Choosing a cell of a 1×1 map takes no bytes, so the loop would never end there.
    while !bytes.is_empty() && size.area() > 1 {
        let cell = cell(bytes, size)?;
        if maze.contains(cell) { maze.remove(cell) } else { maze.insert(cell) }
    }
    Ok(maze)
}
