//! Resolves what a mission's conditions, actions and texts name: mechs, places, attributes and controls.

use myomer::{Attribute, AttributePattern, UnknownName};
use myomer_formats::document::{Document, Field, Section};

use crate::Entrant;
use crate::mission::{Piece, Place, Role, Text, check_token, split_tokens};

pub(in crate::scenario) const LONGEST_TEXT: usize = 2000;
/// How many attributes and parts all the conditions of a file may come to, once wildcards are matched.
const MOST_WATCHED: usize = 65_536;

/// Reads the part of a file that is its mission, once its mechs are known.
pub(super) struct MissionReader<'r, 'a> {
    pub(super) file: &'r mut Document<'a>,
    /// By role.
    pub(super) mechs: &'r [Entrant],
    /// The mechs that are there from the start, by id. Only they can be a command's `target`.
    pub(super) starters: Vec<&'r str>,
    pub(super) is_reserve: &'r [bool],
    pub(super) seats: Vec<Role>,
    pub(super) has_objectives: bool,
    pub(super) places: Vec<Place>,
    pub(super) counters: usize,
    pub(super) conditions: usize,
    pub(super) watched: usize,
}

/// The items of a list, or else the value itself.
pub(super) fn one_or_more(field: Field<'_>) -> Vec<Field<'_>> {
    field.as_items().map_or_else(|| vec![field], Iterator::collect)
}

impl MissionReader<'_, '_> {
    /// A name is a mech's or a team's, or the start of mechs' names followed by `*`.
    pub(super) fn roles_named(&self, name: &str) -> Vec<Role> {
        let is_named = |mech: &Entrant| {
            mech.name == name
                || mech.team_name() == name
                || name.strip_suffix('*').is_some_and(|start| mech.name.starts_with(start))
        };
        (0..self.mechs.len()).filter(|role| is_named(&self.mechs[*role])).collect()
    }

    pub(super) fn mech_and_team_names(&self) -> Vec<&str> {
        let names = self.mechs.iter().flat_map(|mech| [mech.name.as_str(), mech.team_name()]);
        std::collections::BTreeSet::from_iter(names).into_iter().collect()
    }

    fn known_roles(&mut self, name: &str, field: Field<'_>) -> Option<Vec<Role>> {
        let roles = self.roles_named(name);
        if roles.is_empty() {
            let help = UnknownName::new(name, self.mech_and_team_names()).help();
            self.file.error(field.span, "no mech or team has this name").help(help);
        }
        (!roles.is_empty()).then_some(roles)
    }

    /// The mechs that a name or a list of names stands for.
    pub(super) fn roles(&mut self, field: Field<'_>) -> Option<Vec<Role>> {
        let named = one_or_more(field).into_iter().map(|item| {
            let name = self.file.text(item)?;
            self.known_roles(name, item)
        });
        let mut roles = named.collect::<Option<Vec<_>>>()?.concat();
        if roles.is_empty() {
            self.file.mismatch(field, "at least one name");
        }
        roles.sort_unstable();
        roles.dedup();
        (!roles.is_empty()).then_some(roles)
    }

    pub(super) fn roles_or_seats(&mut self, section: Section<'_>, key: &str) -> Option<Vec<Role>> {
        match section.get(key) {
            Some(field) => self.roles(field),
            None if self.seats.is_empty() => {
                self.file
                    .error(section.span, format!("`{key}` is missing, and there is no seat to stand for it"));
                None
            }
            None => Some(self.seats.clone()),
        }
    }

    pub(super) fn place(&mut self, field: Field<'_>) -> Option<usize> {
        let name = self.file.text(field)?;
        let found = self.places.iter().position(|place| place.name == name);
        if found.is_none() {
            let help = UnknownName::new(name, self.places.iter().map(|place| &place.name)).help();
            self.file.error(field.span, "no `[[place]]` has this name").help(help);
        }
        found
    }

    /// The attributes at `MECH/PART/ATTRIBUTE`, or at `PART/ATTRIBUTE` of the seats.
    pub(super) fn gauges(&mut self, path: &str, field: Field<'_>) -> Option<Vec<(Role, Attribute)>> {
        let (roles, path) = match path.rmatch_indices('/').nth(1) {
            Some((slash, _)) => (self.known_roles(&path[..slash], field)?, &path[slash + 1..]),
            None if self.seats.is_empty() => {
                self.file.error(field.span, "there is no seat, so the path must be `MECH/PART/ATTRIBUTE`");
                return None;
            }
            None => (self.seats.clone(), path),
        };
        let found = self.matching(&roles, path, field)?;
        if let Some(unknown) = self.mechs[roles[0]].design.attribute(path).err().filter(|_| found.is_empty())
        {
            self.file.error(field.span, unknown.to_string());
        }
        (!found.is_empty()).then_some(found)
    }

    /// What matches `PART/ATTRIBUTE`, with wildcards, in these mechs. It fails only past the limit.
    pub(super) fn matching(
        &mut self,
        roles: &[Role],
        path: &str,
        field: Field<'_>,
    ) -> Option<Vec<(Role, Attribute)>> {
        if self.watched > MOST_WATCHED || self.file.is_full() {
            return None;
        }
        let (pattern, mut by_design) = (AttributePattern::new(path), std::collections::BTreeMap::new());
        let mut found = Vec::new();
        for &role in roles {
            let design = &self.mechs[role].design;
            let attributes: &Vec<Attribute> = by_design.entry(design.hash()).or_insert_with(|| {
                pattern.find(design, "").into_iter().map(|(attribute, _)| attribute).collect()
            });
            found.extend(attributes.iter().map(|attribute| (role, *attribute)));
        }
        self.watched += found.len();
        if self.watched > MOST_WATCHED {
            self.file.error(field.span, format!("the mission watches more than {MOST_WATCHED} attributes"));
            return None;
        }
        Some(found)
    }

    /// Text without tokens.
    pub(super) fn words<'t>(&mut self, field: Field<'t>) -> Option<&'t str> {
        let text = self.file.text(field)?.trim();
        if text.chars().count() > LONGEST_TEXT {
            self.file.error(field.span, format!("`{}` is longer than {LONGEST_TEXT} characters", field.key));
            return None;
        }
        Some(text)
    }

    pub(super) fn text(&mut self, field: Field<'_>) -> Option<Text> {
        let mut pieces = Vec::new();
        for (words, token) in split_tokens(self.words(field)?) {
            if words.contains(['{', '}']) {
                self.file.error(field.span, "a brace in this text has no partner");
            }
            pieces.push(Piece::Fixed(words.to_owned()));
            pieces.extend(token.and_then(|token| self.token(token, field)));
        }
        Some(Text(pieces))
    }

    fn token(&mut self, token: &str, field: Field<'_>) -> Option<Piece> {
        if token.contains('/') {
            let (role, attribute) = self.gauges(token, field)?[0];
            return Some(Piece::Reading(role, attribute));
        }
        let design = &self.mechs[*self.seats.first().unwrap_or(&0)].design;
        let checked = check_token(token, design);
        let checked =
            checked.map_err(|fault| self.file.error(field.span, format!("in `{{{token}}}`: {fault}")));
        checked.ok().map(|token| Piece::Fixed(format!("{{{token}}}")))
    }
}
