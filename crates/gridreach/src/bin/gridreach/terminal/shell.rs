//! Commands to show to the user.

use std::ffi::OsStr;

/// A command line that any POSIX shell reads back as `words`, with no control character in it.
pub(crate) fn shell_words(words: impl IntoIterator<Item: AsRef<OsStr>>) -> String {
    let quote = |word: &OsStr| match word
        .to_str()
        .filter(|text| !text.contains(char::is_control))
        .map(shlex::try_quote)
    {
        Some(Ok(quoted)) => quoted.into_owned(),
        _ => {
            let octal = |byte: &u8| {
                if byte.is_ascii_alphanumeric() || b"./_".contains(byte) {
                    char::from(*byte).into()
                } else {
                    format!("\\{byte:03o}")
                }
            };
            format!(
                "\"$(printf '{}')\"",
                word.as_encoded_bytes().iter().map(octal).collect::<String>()
            )
        }
    };
    words.into_iter().map(|word| quote(word.as_ref())).collect::<Vec<_>>().join(" ")
}
