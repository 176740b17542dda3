//! Tiled's XML form: `.tmx`, `.tsx` and `.tx`.

use gridreach_parse::{ErrorKind, ReadError};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::element::{Element, Fault, MAX_PARTS, Result, too_many_parts};

const MAX_DEPTH: usize = 100;
/// The most attributes that one element may have. No element that Tiled writes has a fifth as
/// many.
const MAX_ATTRIBUTES: usize = 100;

pub(super) fn parse(text: &str) -> Result<Element> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let (mut open, mut parts) = (Vec::<Element>::new(), 0);
    loop {
        let at = reader.buffer_position() as usize;
        let fault = |kind, cause: &str| Fault { at: Some(at), error: ReadError::new(kind, cause) };
        let malformed = || fault(ErrorKind::Damaged, "the XML is malformed or cut short");
        let content = match reader.read_event().map_err(|_| malformed())? {
            Event::Start(_) if open.len() == MAX_DEPTH => {
                return Err(fault(
                    ErrorKind::TooLarge,
                    &format!("the XML is nested past the limit of {MAX_DEPTH} elements"),
                ));
            }
            Event::Start(start)
                if start.attributes().with_checks(false).nth(MAX_ATTRIBUTES).is_some() =>
            {
                let cause =
                    format!("an element has more attributes than the limit of {MAX_ATTRIBUTES}");
                return Err(fault(ErrorKind::TooLarge, &cause));
            }
            Event::Start(start) => {
                let element = element(&start, at).ok_or_else(malformed)?;
                // This is not a Tiled file. Its root is enough for the caller to refuse it by name,
                // so the rest is not parsed.
                if open.is_empty()
                    && !matches!(
                        element.tag.as_str(),
                        "map" | "tileset" | "template" | "objecttypes"
                    )
                {
                    return Ok(element);
                }
                open.push(element);
                continue;
            }
            Event::End(_) => {
                let element = open.pop().ok_or_else(malformed)?;
                match open.last_mut() {
                    None => return Ok(element),
                    // Old files have a `<tile>` for each cell. They are turned into CSV text, since
                    // an element for each would take a hundred times the memory.
                    Some(data)
                        if element.tag == "tile"
                            && matches!(data.tag.as_str(), "data" | "chunk") =>
                    {
                        data.text.extend([element.get("gid").unwrap_or("0"), ","]);
                    }
                    Some(parent) => {
                        let corners =
                            element.get("points").map_or(0, |points| points.matches(',').count());
                        parts += 1 + element.attributes.len() + corners;
                        parent.children.push(element);
                    }
                }
                if parts > MAX_PARTS {
                    return Err(too_many_parts());
                }
                continue;
            }
            Event::Text(_) => &text[at..reader.buffer_position() as usize],
            Event::CData(_) => {
                &text[at + "<![CDATA[".len()..reader.buffer_position() as usize - "]]>".len()]
            }
            Event::Eof => return Err(malformed()),
            _ => continue,
        };
        if let Some(element) = open.last_mut()
            && !content.trim().is_empty()
        {
            element.text.push_str(content);
        }
    }
}

fn element(start: &BytesStart, at: usize) -> Option<Element> {
    let mut element = Element { at: Some(at), ..Element::new(start.name().0) };
    for attribute in start.attributes() {
        let attribute = attribute.ok()?;
        let value = attribute.normalized_value(XmlVersion::Explicit1_0).ok()?;
        element.attributes.push((attribute.key.0.into(), value.into()));
    }
    Some(element)
}
