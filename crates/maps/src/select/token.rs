//! What a cell holds, before the legend says what that means.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use gridreach_parse::printable;

use crate::read::split::clusters;

/// The bits of a Tiled id that name its tile. The four above them flip and turn it.
pub(crate) const TILE_ID_BITS: u32 = 0x0fff_ffff;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Token {
    /// A whole number. A digit in a drawing is one too.
    Number(i64),
    Symbol(char),
    /// The hash of a character that takes several code points.
    Cluster(u64),
    Colour([u8; 3]),
}

impl Token {
    pub(crate) const SPACE: Self = Self::Symbol(' ');
    pub(crate) const HASH: Self = Self::Symbol('#');

    /// The [kind](Self::kind) of all box and block characters.
    pub(crate) const BOX_DRAWING: Self = Self::Symbol('█');

    pub(crate) fn of_char(symbol: char) -> Self {
        match symbol {
            '0'..='9' => Self::Number(symbol as i64 - '0' as i64),
            // Full-width digits, as East Asian keyboards type them.
            '０'..='９' => Self::Number(symbol as i64 - '０' as i64),
            _ => Self::Symbol(symbol),
        }
    }

    /// One character as a person sees it.
    #[inline]
    pub(crate) fn of_cluster(cluster: &str) -> Self {
        match *cluster.as_bytes() {
            [ascii] => Self::of_char(ascii.into()),
            _ => {
                single_char(cluster).map_or_else(|| Self::Cluster(hash_of(cluster)), Self::of_char)
            }
        }
    }

    /// A field of a table: nothing, one character, a whole number or a truth value.
    pub(crate) fn of_field(text: &str) -> Option<Self> {
        if text.is_empty() {
            Some(Self::SPACE)
        } else if is_one_character(text) {
            Some(Self::of_cluster(text))
        } else {
            whole_number(text).map(Self::Number)
        }
    }

    /// A colour as in `#ff8000`, or a grey of up to 16 bits.
    pub(crate) fn of_pixel(text: &str) -> Option<Self> {
        colour(text)
            .map(Self::Colour)
            .or_else(|| Some(Self::Number(text.parse::<u16>().ok()?.into())))
    }

    /// Its red, green and blue in an image whose white is `white`, if a pixel can have it.
    pub(crate) fn levels(self, white: u16) -> Option<[u16; 3]> {
        let scaled = |level: u8| ((u32::from(level) * u32::from(white) + 127) / 255) as u16;
        match self {
            Self::Number(grey) => Some([grey.try_into().ok().filter(|&grey| grey <= white)?; 3]),
            Self::Colour(colour) => Some(colour.map(scaled)),
            Self::Symbol(_) | Self::Cluster(_) => None,
        }
    }

    /// The token under which this one is counted. `.` and a space are one kind, and so are all
    /// box-drawing and block characters. Any other token is its own kind.
    pub(crate) fn kind(self) -> Self {
        match self {
            Self::Symbol('.') => Self::SPACE,
            Self::Symbol('\u{2500}'..='\u{259f}') => Self::BOX_DRAWING,
            _ => self,
        }
    }

    /// Whether this is *plain floor*, which anyone would take for floor: `.`, a space, `O` or `0`.
    pub(crate) fn is_plain_floor(self) -> bool {
        matches!(self, Self::Symbol('.' | ' ' | 'O') | Self::Number(0))
    }

    pub(crate) fn is_alphanumeric(self) -> bool {
        self.is_letter() || matches!(self, Self::Number(_))
    }

    pub(crate) fn is_letter(self) -> bool {
        matches!(self, Self::Symbol(symbol) if symbol.is_alphabetic())
    }

    pub(crate) fn in_other_case(self) -> Option<Self> {
        let Self::Symbol(letter) = self else { return None };
        letter
            .to_lowercase()
            .chain(letter.to_uppercase())
            .find(|&other| other != letter)
            .map(Self::Symbol)
    }

    /// As it is written, without quotes.
    pub(crate) fn bare(self) -> String {
        match self {
            Self::Number(i64::MAX) => "inf".into(),
            Self::Number(value) => value.to_string(),
            Self::Symbol(symbol) => printable(&symbol.to_string()),
            Self::Cluster(_) => "(a compound character)".into(),
            Self::Colour([red, green, blue]) => format!("#{red:02x}{green:02x}{blue:02x}"),
        }
    }

    /// Its byte in a map of ASCII characters.
    pub(crate) fn ascii(self) -> Option<u8> {
        match self {
            Self::Number(digit @ 0..=9) => Some(b'0' + digit as u8),
            Self::Symbol(symbol) if symbol.is_ascii() => Some(symbol as u8),
            _ => None,
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", self.bare())
    }
}

pub(crate) fn is_one_character(text: &str) -> bool {
    clusters(text).next() == Some(text)
}

fn hash_of(cluster: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    significant(cluster).for_each(|c| c.hash(&mut hasher));
    hasher.finish()
}

/// The only code point of `text`, not counting variation selectors. `None` if there are more, or
/// none.
pub(crate) fn single_char(text: &str) -> Option<char> {
    let mut chars = significant(text);
    chars.next().filter(|_| chars.next().is_none())
}

fn significant(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| !matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}'))
}

/// Parses a whole number such as `-1`, `1.0e+00` or `True`. Infinity, which tables of costs use for
/// a wall, becomes `i64::MAX`.
pub(crate) fn whole_number(text: &str) -> Option<i64> {
    /// Beyond this, a float no longer tells neighbouring numbers apart.
    const EXACT: f64 = (1_u64 << 53) as f64;
    let float = || {
        text.parse::<f64>().ok().filter(|n| n.is_infinite() || n.fract() == 0.0 && n.abs() <= EXACT)
    };
    let truth = || ["false", "true"].iter().position(|word| text.eq_ignore_ascii_case(word));
    text.parse().ok().or_else(|| Some(float()? as i64)).or_else(|| Some(truth()? as i64))
}

/// Whether it is a number, whole or not.
pub(crate) fn is_number(text: &str) -> bool {
    text.parse::<f64>().is_ok() || whole_number(text).is_some()
}

pub(crate) fn colour(text: &str) -> Option<[u8; 3]> {
    let digits = text.strip_prefix('#').filter(|hex| hex.len() == 6 && !hex.starts_with('+'))?;
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some([red, green, blue])
}
