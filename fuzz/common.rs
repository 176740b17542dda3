//! What several fuzz targets share.

use gridreach::{Legend, MapOptions, Tone, UnknownCells};
use gridreach_check::{
    Steering, check_bytes_in, check_map, damaged, dressed, reader_of, settings_for,
};
use gridreach_generate::{Problem, Spacing};

/// A valid input must be read alike clean and dressed, solved alike by all, and refused once damaged.
pub fn structured(problem: Problem, bytes: &[u8]) {
    let mut steering = Steering::new(bytes);
    let dice = &mut steering.dice();
    let input = steering.input(problem);
    let (reader, settings) = (reader_of(problem), settings_for(bytes.len()));
    let clean = check_bytes_in(reader, input.text(Spacing::Spaced).as_bytes(), &settings)
        .expect("a valid input");
    let dressed = dressed(&input, dice);
    let read = reader.read(&dressed[..]).map(|parsed| parsed.value);
    assert_eq!(read.ok(), Some(clean), "{}", dressed.escape_ascii());
    let damaged = damaged(&input, dice);
    assert_eq!(check_bytes_in(reader, &damaged, &settings), None, "{}", damaged.escape_ascii());
}

/// Reads `prefix` and then `bytes` as a map of characters. The length picks the legend.
pub fn characters(prefix: &[u8], bytes: &[u8]) {
    let mut options = MapOptions::default();
    options.legend =
        [None, Some(Legend::Walls(vec!['1', '█'])), Some(Legend::Open(vec!['.', ' ']))]
            [bytes.len() % 3]
            .clone();
    options.hazards = vec!['^'];
    options.symbols = vec!['S', 'é'];
    check_map(&[prefix, bytes].concat(), &options);
}

/// Reads `prefix` and then `bytes` as an image. The length picks the options.
pub fn image(prefix: &[u8], bytes: &[u8]) {
    let mut options = MapOptions::default();
    if bytes.len().is_multiple_of(3) {
        (options.open_tone, options.unknown) = (Tone::Dark, UnknownCells::Open);
    }
    check_map(&[prefix, bytes].concat(), &options);
}
