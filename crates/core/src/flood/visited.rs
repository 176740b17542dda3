//! What a flood knows of each tile. Pages of 8×8 tiles are made as the flood comes to them, so a
//! short flood on a huge map has little to clear.

use crate::tile::Tile;

const PAGE_TILES: usize = 64;

pub(super) struct VisitedTiles {
    /// Where each page starts in `tiles`. One that is not made yet shares the blank first page.
    pages: Vec<u32>,
    pages_across: usize,
    tiles: Vec<u64>,
}

impl VisitedTiles {
    /// Nothing visited, among the tiles up to `last`.
    pub(super) fn new(last: Tile) -> Self {
        let pages_across = last.col as usize / 8 + 1;
        let mut tiles = Vec::with_capacity(40 * PAGE_TILES);
        tiles.resize(PAGE_TILES, 0);
        Self { pages: vec![0; (last.row as usize / 8 + 1) * pages_across], pages_across, tiles }
    }

    #[inline(always)]
    pub(super) fn get(&self, tile: Tile) -> u64 {
        self.tiles[self.pages[self.page_of(tile)] as usize + within_page(tile)]
    }

    #[inline(always)]
    pub(super) fn entry(&mut self, tile: Tile) -> &mut u64 {
        let page = self.page_of(tile);
        if self.pages[page] == 0 {
            self.pages[page] = self.tiles.len() as u32;
            self.tiles.resize(self.tiles.len() + PAGE_TILES, 0);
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
