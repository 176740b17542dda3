//! Reading the same bytes in every way that should make no difference.

use std::fmt::Debug;
use std::io::{self, Read};

use gridreach_check::compare::{Checked, Setting, expect};
use gridreach_generate::Rng;
use gridreach_parse::{Parsed, ReadError};

/// Gives out its bytes a random few at a time, with an interruption now and then.
struct ChunkedReader<'a> {
    bytes: &'a [u8],
    most: usize,
    rng: Rng,
}

impl Read for ChunkedReader<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.rng.chance(0.02) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let count = out.len().min(1 + self.rng.below(self.most));
        self.bytes.read(&mut out[..count])
    }
}

/// Requires that `read` gives the same outcome, errors and notices included, in each of `settings`.
/// The settings take turns to get the bytes 300, 1, any number or 7 at most at a time. Returns the
/// value read, or `None` if the bytes are refused.
pub(crate) fn read_every_way<T: PartialEq + Debug>(
    bytes: &[u8],
    settings: &[Setting],
    read: impl Fn(&mut dyn Read) -> Result<Parsed<T>, ReadError>,
) -> Checked<Option<T>> {
    let outcome = |input: &mut dyn Read| match read(input) {
        Ok(parsed) => Ok((parsed.value, parsed.notices)),
        Err(error) => Err(describe(&error)),
    };
    let whole = outcome(&mut &*bytes);
    for (index, setting) in settings.iter().enumerate() {
        let most = [300, 1, usize::MAX, 7][(bytes.len() + index) % 4];
        let mut input = ChunkedReader { bytes, most, rng: Rng::new((bytes.len() + index) as u64) };
        setting.run(|| {
            expect(
                format_args!("reading up to {most} bytes at a time"),
                &outcome(&mut input),
                &whole,
            )
        })?;
    }
    Ok(whole.ok().map(|(value, _)| value))
}

/// All that a user is shown of `error`, which must be safe for a terminal.
fn describe(error: &ReadError) -> String {
    let quoted = error.excerpt().map(|excerpt| (excerpt.text(), &excerpt.text()[excerpt.span()]));
    let (line, fault) = quoted.unwrap_or_default();
    let hint = error.hint().map(|hint| hint.to_string()).unwrap_or_default();
    let shown = format!("{error} [{line}] [{fault}] {hint}");
    assert!(!shown.contains(char::is_control), "control characters in {shown:?}");
    shown
}
