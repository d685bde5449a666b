//! Enums whose variants users spell as words, and help for misspelt names.

/// Declares a fieldless enum in which each variant has one spelling for files, sockets and telemetry.
/// It is public for our other crates alone.
#[doc(hidden)]
#[macro_export]
macro_rules! words {
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $name {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $name {
            /// Every value, in the order of their numbers.
            $vis const ALL: &'static [Self] = &[$(Self::$variant,)+];
            /// Every spelling, in the same order.
            $vis const NAMES: &'static [&'static str] = &[$($word,)+];

            /// The spelling that files, sockets and telemetry use.
            $vis const fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        /// Ignores letter case.
        impl std::str::FromStr for $name {
            type Err = $crate::UnknownName;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                $crate::UnknownName::position(word, Self::NAMES).map(|found| Self::ALL[found])
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use words;

/// Longer text is no misspelling, and comparing it would cost more than reading it.
const LONGEST_COMPARED: usize = 96;
const MOST_LISTED: usize = 24;

/// A name that means nothing here, with the nearest one that does.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{name}` is unknown{}", self.help().map(|help| format!("; {help}")).unwrap_or_default())]
pub struct UnknownName {
    name: String,
    nearest: Option<String>,
    choices: Vec<String>,
}

impl UnknownName {
    /// Looks among `known` for what `name` was meant to be.
    pub fn new<S: AsRef<str>>(name: &str, known: impl IntoIterator<Item = S>) -> Self {
        let shown: String = name.chars().take(LONGEST_COMPARED).collect();
        let wanted = shown.to_lowercase();
        let (mut nearest, mut best, mut choices) = (None, 0.0, Vec::new());
        for candidate in known {
            let candidate = candidate.as_ref();
            if choices.len() <= MOST_LISTED {
                choices.push(candidate.to_owned());
            }
            if candidate.len() <= LONGEST_COMPARED {
                let score = likeness(&wanted, &candidate.to_lowercase());
                if score > best && score >= 0.6 {
                    (nearest, best) = (Some(candidate.to_owned()), score);
                }
            }
        }
        if choices.len() > MOST_LISTED {
            choices.clear();
        }
        Self { name: shown, nearest, choices }
    }

    /// For numbered names, where a near miss says nothing about what was meant.
    pub(crate) fn among(name: &str, known: impl IntoIterator<Item = String>) -> Self {
        Self { nearest: None, ..Self::new(name, known) }
    }

    /// For the end of a path. It is compared alone, because a shared start would make every path look near.
    pub(crate) fn under(self, owner: &str) -> Self {
        let path = |name| format!("{owner}/{name}");
        Self { name: path(self.name), nearest: self.nearest.map(path), ..self }
    }

    /// Finds `word` among `known`, ignoring letter case and the spaces around it.
    pub fn position(word: &str, known: &[&str]) -> Result<usize, Self> {
        let found = known.iter().position(|name| name.eq_ignore_ascii_case(word.trim()));
        found.ok_or_else(|| Self::new(word, known))
    }

    /// The nearest known name, if one is near.
    pub fn nearest(&self) -> Option<&str> {
        self.nearest.as_deref()
    }

    /// Advice to print: the nearest name, or else the choices where there are few.
    pub fn help(&self) -> Option<String> {
        match &self.nearest {
            Some(nearest) => Some(format!("did you mean `{nearest}`?")),
            None if self.choices.is_empty() => None,
            None => Some(format!("choose from {}", self.choices.join(", "))),
        }
    }
}

fn likeness(typed: &str, known: &str) -> f64 {
    let by_edits = strsim::normalized_damerau_levenshtein(typed, known);
    let abbreviated = typed.len() >= 3 && (known.starts_with(typed) || known.ends_with(typed));
    if abbreviated { by_edits.max(0.6 + by_edits / 10.0) } else { by_edits }
}

#[cfg(test)]
mod tests {
    use super::UnknownName;

    #[test]
    fn suggests_only_what_is_near() {
        let known = ["thermal_mass", "conductance", "link"];
        assert_eq!(UnknownName::new("thermal_mas", known).nearest(), Some("thermal_mass"));
        assert_eq!(UnknownName::new("mass", known).nearest(), Some("thermal_mass"));
        assert_eq!(UnknownName::new("LINK", known).nearest(), Some("link"));
        assert_eq!(
            UnknownName::new("colour", known).to_string(),
            "`colour` is unknown; choose from thermal_mass, conductance, link"
        );
    }
}
