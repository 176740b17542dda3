//! Enums that are printed and parsed by name, such as the choices of a command-line option.

/// A name that stands for none of the choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("found {found:?}, expected one of {}", choices.join(", "))]
pub struct UnknownName {
    found: String,
    choices: Vec<&'static str>,
}

/// The one of `choices` that is called `text`.
///
/// # Errors
/// If none is.
pub fn find_named<T: Copy>(
    choices: &[T],
    name: fn(T) -> &'static str,
    text: &str,
) -> Result<T, UnknownName> {
    choices.iter().copied().find(|&choice| name(choice) == text).ok_or_else(|| UnknownName {
        found: text.into(),
        choices: choices.iter().copied().map(name).collect(),
    })
}

/// Implements `Display` and `FromStr` for a type that has `ALL` and `name`.
#[macro_export]
macro_rules! known_by_name {
    ($type:ty) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::UnknownName;

            fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
                $crate::find_named(Self::ALL, Self::name, text)
            }
        }
    };
}

/// Declares an enum whose variants have names, as in `Flood = "flood"`. It gets `ALL`, `name`,
/// `Display` and `FromStr`.
///
/// The tests and the command line go through `ALL`. Since that is made from the declaration itself,
/// a new variant cannot be left out of them.
#[macro_export]
macro_rules! named_enum {
    (
        $(#[$attribute:meta])*
        pub enum $type:ident {
            $($(#[$variant_attribute:meta])* $variant:ident = $name:literal,)+
        }
    ) => {
        $(#[$attribute])*
        pub enum $type {
            $($(#[$variant_attribute])* $variant,)+
        }

        impl $type {
            /// Every variant, in the order of their declaration.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its name, which `Display` and `FromStr` use too.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        $crate::known_by_name!($type);
    };
}
