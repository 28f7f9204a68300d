//! Enums that people type by name.

/// A name that is none of the choices.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("unknown {kind} '{given}'{}; the choices are: {choices}", hint(self.nearest.as_deref()))]
pub struct UnknownName {
    kind: &'static str,
    given: String,
    choices: String,
    nearest: Option<String>,
}

/// As much of a wrong name as an error repeats.
const LONGEST_QUOTED: usize = 40;
/// How alike two names must be, from 0 to 1, for one to be a typo of the other.
const TYPO_LIKENESS: f64 = 0.6;

impl UnknownName {
    /// `choices` is a list with commas, and is searched for the name that was meant.
    pub(crate) fn new(kind: &'static str, given: &str, choices: impl Into<String>) -> Self {
        let (given, choices): (String, String) =
            (given.chars().take(LONGEST_QUOTED).collect(), choices.into());
        let nearest = nearest_name(&given, choices.split(", "));
        Self { kind, given, choices, nearest }
    }

    /// For choices that are too many to list: the name that was meant is one of `names`.
    pub(crate) fn among<'a>(self, names: impl IntoIterator<Item = &'a str>) -> Self {
        Self { nearest: nearest_name(&self.given, names), ..self }
    }
}

pub(crate) fn nearest_name<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> Option<String> {
    let typed = typed.to_lowercase();
    let likeness = |name| (strsim::normalized_damerau_levenshtein(&typed, name), name);
    let (likeness, name) = names.into_iter().map(likeness).max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness >= TYPO_LIKENESS && name != typed).then(|| name.into())
}

pub(crate) fn hint(nearest: Option<&str>) -> String {
    nearest.map(|name| format!(" (did you mean '{name}'?)")).unwrap_or_default()
}

/// What is left of a name without letter case, spaces, hyphens and a possessive.
pub(crate) fn bare_letters(text: &str) -> impl Iterator<Item = char> {
    let mut parts = text.split(['\'', '’']);
    let head = parts.next();
    let rest = parts.map(|part| part.strip_prefix(['s', 'S']).unwrap_or(part));
    let all = head.into_iter().chain(rest).flat_map(str::chars);
    all.filter(|&letter| !letter.is_whitespace() && !matches!(letter, '-' | '_'))
        .flat_map(char::to_lowercase)
}

/// Whether `typed` is a way to write `name`, as "Eon's Praw" is `eon-praw`.
pub(crate) fn is_spelling_of(typed: &str, name: &str) -> bool {
    bare_letters(typed).eq(bare_letters(name))
}

/// Declares an enum with `ALL`, `name`, and parsing that takes any spelling of a name.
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
                let is_meant = |value: &Self| $crate::model::is_spelling_of(text, value.name());
                Self::ALL.into_iter().find(is_meant).ok_or_else(|| {
                    $crate::UnknownName::new($kind, text, Self::ALL.map(Self::name).join(", "))
                })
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
