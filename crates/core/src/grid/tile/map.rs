//! A sparse table with a value for each tile. It is allocated in pages of 8×8 tiles, each when it
//! is first written, so a short search on a huge map has little memory to clear.

use super::Tile;
use crate::Size;

const PAGE_TILES: usize = 64;

pub(crate) struct TileMap<T> {
    /// Where each page starts in `tiles`. Unallocated pages all point to page 0, which stays blank.
    pages: Vec<u32>,
    pages_across: usize,
    tiles: Vec<T>,
}

impl<T: Copy + Default> TileMap<T> {
    /// A table with the default value for each tile of a map, and of the ring of tiles round it.
    pub(crate) fn new(size: Size) -> Self {
        let last = Tile::last(size);
        let pages_across = last.col as usize / 8 + 1;
        let mut tiles = Vec::with_capacity(40 * PAGE_TILES);
        tiles.resize(PAGE_TILES, T::default());
        Self { pages: vec![0; (last.row as usize / 8 + 1) * pages_across], pages_across, tiles }
    }

    #[inline(always)]
    pub(crate) fn get(&self, tile: Tile) -> T {
        self.tiles[self.pages[self.page_of(tile)] as usize + within_page(tile)]
    }

    #[inline(always)]
    pub(crate) fn entry(&mut self, tile: Tile) -> &mut T {
        let page = self.page_of(tile);
        if self.pages[page] == 0 {
            self.pages[page] = self.tiles.len() as u32;
            self.tiles.resize(self.tiles.len() + PAGE_TILES, T::default());
        }
        &mut self.tiles[self.pages[page] as usize + within_page(tile)]
    }

    #[inline(always)]
    fn page_of(&self, tile: Tile) -> usize {
        tile.row as usize / 8 * self.pages_across + tile.col as usize / 8
    }
}

#[inline(always)]
fn within_page(tile: Tile) -> usize {
    (tile.row % 8 * 8 + tile.col % 8) as usize
}
