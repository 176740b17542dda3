//! The tiles of a layer. They are decoded as they are needed, so a false size allocates nothing.

use std::io::{self, BufRead, BufReader, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzDecoder, ZlibDecoder};
use gridreach_parse::{ReadError, quoted};
use ruzstd::decoding::StreamingDecoder;

use super::document::{Chunk, Document, Layer};
use super::element::{Result, damaged};
use crate::geometry::Offset;
use crate::read::refusal::unsupported;
use crate::select::token::TILE_ID_BITS;

impl Layer<'_> {
    /// Calls `visit` for each cell of the layer that is not empty. It gets the cell's position, and
    /// the tile's global id with its flip bits. The position may be off the map, if the layer is
    /// shifted.
    pub(super) fn each_tile(
        &self,
        document: &Document,
        mut visit: impl FnMut(Offset, u32) -> Result<()>,
    ) -> Result<()> {
        let fault = |what| {
            self.element()
                .fault(damaged(format_args!("the data of layer {} {what}", quoted(&self.path))))
        };
        for chunk in self.chunks.iter().flatten() {
            let mut ids = ids(chunk).map_err(|error| self.element().fault(error))?;
            for index in 0..i64::from(chunk.rows) * i64::from(chunk.cols) {
                let id = ids.next().ok_or_else(|| fault("is too short for its size"))?;
                let id = id.ok_or_else(|| fault("cannot be decoded"))?;
                if id & TILE_ID_BITS == 0 {
                    continue;
                }
                let row = chunk.top + index / i64::from(chunk.cols) - document.top;
                let col = chunk.left + index % i64::from(chunk.cols) - document.left;
                visit(Offset { row, col }, id)?;
            }
            match ids.next() {
                None => {}
                Some(Some(_)) => return Err(fault("is too long for its size")),
                Some(None) => return Err(fault("cannot be decoded")),
            }
        }
        Ok(())
    }
}

/// The global id of each tile, or none where the data is damaged.
type Ids<'e> = Box<dyn Iterator<Item = Option<u32>> + 'e>;

fn ids<'e>(chunk: &Chunk<'e>) -> std::result::Result<Ids<'e>, ReadError> {
    let unknown = |what, name, expected| {
        unsupported(format!("this {what} of tile data is not supported"))
            .with_found_expected(quoted(name), expected)
    };
    let undecodable = || -> Ids { Box::new([None].into_iter()) };
    let bytes = match chunk.data.get("encoding") {
        None | Some("csv") => {
            return Ok(Box::new(
                chunk.text.trim().split_terminator(',').map(|id| id.trim().parse().ok()),
            ));
        }
        Some("base64") => BASE64_STANDARD.decode(chunk.text.replace(char::is_whitespace, "")),
        Some(other) => return Err(unknown("encoding", other, "csv or base64")),
    };
    let Ok(bytes) = bytes.map(io::Cursor::new) else { return Ok(undecodable()) };
    let mut stream: BufReader<Box<dyn Read>> =
        BufReader::new(match chunk.data.get("compression") {
            None => Box::new(bytes),
            Some("zlib") => Box::new(ZlibDecoder::new(bytes)),
            Some("gzip") => Box::new(GzDecoder::new(bytes)),
            Some("zstd") => match StreamingDecoder::new(bytes) {
                Ok(decoder) => Box::new(decoder),
                Err(_) => return Ok(undecodable()),
            },
            Some(other) => return Err(unknown("compression", other, "zlib, gzip or zstd")),
        });
    Ok(Box::new(std::iter::from_fn(move || {
        let mut id = [0; 4];
        let is_over = stream.fill_buf().is_ok_and(<[u8]>::is_empty);
        (!is_over).then(|| stream.read_exact(&mut id).ok().map(|()| u32::from_le_bytes(id)))
    })))
}
