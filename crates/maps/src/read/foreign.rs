//! Files that are plainly no map, so that they can be refused by name.

/// The name of the binary format that `head` starts with, if it is a known one. A signature alone
/// is not enough, since a short one such as `MZ` could also start a text map.
pub(crate) fn foreign_format(head: &[u8]) -> Option<String> {
    if head.starts_with(b"\x93NUMPY") {
        return Some("a NumPy array (.npy)".into());
    }
    let is_binary = head.iter().any(|&byte| byte < b'\t')
        || head.starts_with(b"%PDF-")
        || head.starts_with(b"GIF89a");
    let kind = infer::get(head).filter(|_| is_binary)?;
    Some(match kind.extension() {
        "tif" => "a TIFF image".into(),
        extension if kind.matcher_type() == infer::MatcherType::Archive && extension != "pdf" => {
            format!("an archive ({})", extension.to_uppercase())
        }
        extension => format!("a file of the type {}", extension.to_uppercase()),
    })
}
