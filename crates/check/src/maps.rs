//! The map readers, on any bytes.

use gridreach::cross_check::settings;
use gridreach::{Map, MapOptions, Pair};

use crate::splits::read_every_way;

/// Asserts that `bytes` give one map, or one displayable error, however they are read.
pub fn check_map(bytes: &[u8], options: &MapOptions) -> Option<Map> {
    read_every_way(bytes, &settings(), |input| Map::read(input, options))
        .unwrap_or_else(|disagreement| panic!("{disagreement}\non {}", bytes.escape_ascii()))
}

/// Asserts that `bytes` give a displayable error, or pairs that can be written and read again.
pub fn check_pairs(bytes: &[u8]) {
    match Pair::read_all(bytes) {
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        Ok(pairs) => {
            for point in pairs.value.iter().flat_map(|pair| [pair.from, pair.to]) {
                // An invisible character is shown as an escape, and a far cell is past any map.
                assert!(
                    point.to_string().parse().ok().is_none_or(|again| point == again),
                    "{point:?}"
                );
            }
        }
    }
}
