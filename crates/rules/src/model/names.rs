//! Enums that people type by name.

/// A name that is none of the choices.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("unknown {kind} '{given}'; the choices are: {choices}")]
pub struct UnknownName {
    kind: &'static str,
    given: String,
    choices: String,
}

impl UnknownName {
    pub(crate) fn new(kind: &'static str, given: &str, choices: impl Into<String>) -> Self {
        Self { kind, given: given.chars().take(40).collect(), choices: choices.into() }
    }
}

/// Declares an enum with `ALL`, `name`, and parsing that ignores letter case.
macro_rules! named {
    ($(#[$meta:meta])* $vis:vis enum $ty:ident as $kind:literal {
        $($(#[$vmeta:meta])* $variant:ident = $name:literal),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        $vis enum $ty { $($(#[$vmeta])* #[serde(rename = $name)] $variant),+ }

        impl $ty {
            /// Every value, in order.
            pub const ALL: [$ty; [$($name),+].len()] = [$($ty::$variant),+];

            /// The name that files and flags use.
            pub const fn name(self) -> &'static str {
                match self { $($ty::$variant => $name),+ }
            }

            /// The position in `ALL`.
            pub const fn index(self) -> usize {
                self as usize
            }
        }

        impl std::fmt::Display for $ty {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $ty {
            type Err = $crate::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let wanted = text.trim().replace(['_', ' '], "-");
                Self::ALL
                    .into_iter()
                    .find(|value| value.name().replace('_', "-").eq_ignore_ascii_case(&wanted))
                    .ok_or_else(|| $crate::UnknownName::new($kind, text, Self::ALL.map(Self::name).join(", ")))
            }
        }
    };
}

/// Serialises a type as the text that it displays and parses.
macro_rules! serde_as_text {
    ($ty:ty) => {
        impl serde::Serialize for $ty {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $ty {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

/// Declares an index below `$count` that can't be read from a file out of range.
macro_rules! bounded {
    ($(#[$meta:meta])* $vis:vis struct $ty:ident < $count:expr) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "u8")]
        $vis struct $ty(pub(crate) u8);

        impl $ty {
            /// How many there are.
            pub const COUNT: usize = $count;

            /// Its number, from 0.
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl TryFrom<u8> for $ty {
            type Error = String;

            fn try_from(index: u8) -> Result<Self, String> {
                if usize::from(index) < Self::COUNT {
                    Ok(Self(index))
                } else {
                    Err(format!("{} {index} is out of range", stringify!($ty)))
                }
            }
        }
    };
}
