//! Telling a map's format from its first bytes. What is plainly something else is refused by name.

use gridreach_parse::source::Source;
use gridreach_parse::{ErrorKind, Hint, ReadError, Result};

use crate::{Loaded, Request, image, moving_ai, text, unsupported};

/// Bytes that are enough to tell a format by its signature.
const SIGNATURE_BYTES: usize = 4096;

pub(crate) fn read(source: &mut Source, request: Request) -> Result<Loaded> {
    let head = source.ahead(SIGNATURE_BYTES);
    if image::recognises(head) {
        return image::read_picture(source, request.options);
    }
    if moving_ai::recognises(head) {
        return moving_ai::read(source, request);
    }
    if let Some(name) = foreign_format(head).filter(|_| !is_xml(head)) {
        return Err(not_a_map(&name));
    }
    if is_xml(head) {
        #[cfg(feature = "tiled")]
        return super::tiled::read(source, request.options);
        #[cfg(not(feature = "tiled"))]
        return Err(unsupported("this is XML; a Tiled map needs the `tiled` feature"));
    }
    if let Some(at) = memchr::memchr(0, head) {
        let error =
            ReadError::new(ErrorKind::Unexpected, "this is neither text nor a known image format");
        return Err(source.locate_ahead(at..at, error.with_hint(Some(Hint::Binary))));
    }
    let is_json = is_json_object(head);
    if is_ros_yaml(source.ahead(text::HEAD_BYTES)) {
        #[cfg(feature = "ros")]
        return super::ros::read(source, request.options);
        #[cfg(not(feature = "ros"))]
        return Err(unsupported("this is a ROS map, which needs the `ros` feature"));
    }
    if is_json { Err(not_a_map("a JSON object")) } else { text::read(source, request) }
}

pub(crate) fn not_a_map(name: &str) -> ReadError {
    unsupported(format!("this is {name}, which is not a supported map format"))
}

/// The name of a binary format. A short signature such as `MZ` could also start a text map.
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

/// A declaration, or a tag with an end. A row may start with `<`, a staircase.
fn is_xml(head: &[u8]) -> bool {
    let has = |text: &str| memchr::memmem::find(head, text.as_bytes()).is_some();
    match head.trim_ascii_start() {
        [b'<', b'?', b'x', b'm', b'l', ..]
        | [b'<', b'!', b'-' | b'D' | b'd', b'-' | b'O' | b'o', ..] => true,
        [b'<', letter, ..] => {
            letter.is_ascii_alphabetic() && (has("</") || has("/>") || has("=\""))
        }
        _ => false,
    }
}

fn is_json_object(head: &[u8]) -> bool {
    let key = head
        .trim_ascii_start()
        .strip_prefix(b"{")
        .and_then(|rest| rest.trim_ascii_start().strip_prefix(b"\""));
    let after_key = key.and_then(|key| key.split(|&byte| byte == b'"').nth(1));
    after_key.is_some_and(|rest| rest.trim_ascii_start().starts_with(b":"))
}

fn is_ros_yaml(head: &[u8]) -> bool {
    let has_key = |key: &&str| {
        let ends_in_key = |colon| {
            let before: &[u8] = head[..colon].trim_ascii_end();
            before
                .strip_suffix(b"\"")
                .or(before.strip_suffix(b"'"))
                .unwrap_or(before)
                .ends_with(key.as_bytes())
        };
        memchr::memchr_iter(b':', head).any(ends_in_key)
    };
    head.starts_with(b"image:")
        || ["image", "resolution", "origin", "free_thresh"].into_iter().filter(has_key).count() >= 2
}
