//! Commands to show to the user.

use std::ffi::OsStr;

/// A command line that a shell reads back as `words`, with no control character in it.
pub(crate) fn shell_words(words: impl IntoIterator<Item: AsRef<OsStr>>) -> String {
    let quote = |word: &OsStr| match word
        .to_str()
        .filter(|text| !text.contains(char::is_control))
        .map(shlex::try_quote)
    {
        Some(Ok(quoted)) => quoted.into_owned(),
        _ => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    };
    words.into_iter().map(|word| quote(word.as_ref())).collect::<Vec<_>>().join(" ")
}
