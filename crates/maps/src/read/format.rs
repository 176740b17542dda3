//! Detects a map's format from its first bytes. A file that is plainly something else is refused,
//! with the name of its format.

use gridreach_parse::source::Source;
use gridreach_parse::{ErrorKind, Hint, ReadError, Result};

use crate::options::{Family, MapOptions};
use crate::read::foreign::foreign_format;
use crate::read::loaded::Loaded;
use crate::read::refusal::not_a_map;
use crate::text::SourceSpans;
use crate::text::moving_ai;
use crate::{image, text};

/// Bytes that are enough to tell a format by its signature.
const SIGNATURE_BYTES: usize = 4096;

pub(crate) fn read(
    source: &mut Source,
    options: &MapOptions,
    spans: Option<&mut SourceSpans>,
) -> Result<Loaded> {
    let head = source.ahead(SIGNATURE_BYTES);
    if image::recognises(head) {
        return image::read_picture(source, &options.within(Family::Image));
    }
    if moving_ai::recognises(head) {
        return moving_ai::read(source, &options.within(Family::Text), spans);
    }
    if let Some(name) = foreign_format(head).filter(|_| !is_xml(head)) {
        return Err(not_a_map(&name));
    }
    // A ROS map may be written as JSON, which is valid YAML. Only a ROS map has this key.
    let is_tiled_json = is_json_object(head) && !has_key(head, "free_thresh");
    if is_xml(head) || is_tiled_json {
        #[cfg(feature = "tiled")]
        return crate::tiled::read(source, &options.within(Family::Tiled));
        #[cfg(not(feature = "tiled"))]
        return Err(crate::read::refusal::unsupported(
            "this is XML or JSON; a Tiled map needs the `tiled` feature",
        ));
    }
    if let Some(at) = memchr::memchr(0, head) {
        let error =
            ReadError::new(ErrorKind::Unexpected, "this is neither text nor a known image format");
        return Err(source.locate_ahead(at..at, error.with_hint(Some(Hint::Binary))));
    }
    if is_ros_yaml(source.ahead(text::HEAD_BYTES)) {
        #[cfg(feature = "ros")]
        return crate::ros::read(source, options);
        #[cfg(not(feature = "ros"))]
        return Err(crate::read::refusal::unsupported(
            "this is a ROS map, which needs the `ros` feature",
        ));
    }
    text::read(source, &options.within(Family::Text), spans)
}

/// Whether `head` starts as XML does. A `<` is not enough, since a row of a text map may start with
/// one as a staircase. So it takes a declaration, a comment or a doctype, or else a tag with `</`,
/// `/>` or an attribute after it.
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
    let keys = ["image", "resolution", "origin", "free_thresh"];
    head.starts_with(b"image:") || keys.into_iter().filter(|key| has_key(head, key)).count() >= 2
}

/// Whether `key` stands before a colon, in quotes or not.
fn has_key(head: &[u8], key: &str) -> bool {
    memchr::memchr_iter(b':', head).any(|colon| {
        let before = head[..colon].trim_ascii_end();
        before
            .strip_suffix(b"\"")
            .or(before.strip_suffix(b"'"))
            .unwrap_or(before)
            .ends_with(key.as_bytes())
    })
}
