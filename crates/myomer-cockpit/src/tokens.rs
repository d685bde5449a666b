//! The secrets that give a client its role, and the file that keeps them.

use std::path::Path;

use constant_time_eq::constant_time_eq;
use myomer_formats::document::{self, Document, Field, Section};
use myomer_room::protocol::Role;

use crate::{Error, MAX_SEATS};

const SHORTEST: usize = 12;
const LONGEST: usize = 128;

/// The instructor's token, and one for each seat.
#[derive(Clone)]
pub struct Tokens {
    instructor: String,
    seats: Vec<String>,
}

impl std::fmt::Debug for Tokens {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Tokens").field("seats", &self.seats.len()).finish_non_exhaustive()
    }
}

impl Tokens {
    /// Draws tokens of 100 random bits each, for at most [`MAX_SEATS`] seats.
    pub fn random(seats: usize) -> Result<Self, Error> {
        let seats = (0..seats.min(MAX_SEATS)).map(|_| draw()).collect::<Result<_, _>>()?;
        Ok(Self { instructor: draw()?, seats })
    }

    /// Reads a file that [`to_toml`](Self::to_toml) or a person wrote.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, myomer_formats::Error> {
        let name = path.as_ref().display().to_string();
        let bytes = document::read_file(path.as_ref())?;
        let text = document::decode(&bytes, &name)?;
        let mut file = Document::new(&name, &text);
        let tree = file.parse()?;
        let top = Section::top(&tree);
        file.check_format(top, "tokens file")?;
        file.refuse_unknown_keys(top, &["format", "instructor", "seats"], "a tokens file");
        let mut tokens = Vec::new();
        if let Some(field) = file.require(top, "instructor") {
            read_token(&mut file, field, &mut tokens);
        }
        if let Some(field) = file.require(top, "seats")
            && let Some(items) = file.items(field)
        {
            if (1..=MAX_SEATS).contains(&items.len()) {
                items.into_iter().for_each(|item| read_token(&mut file, item, &mut tokens));
            } else {
                file.error(field.span, format!("`seats` must have 1 to {MAX_SEATS} tokens"));
            }
        }
        file.finish()?;
        Ok(Self { instructor: tokens.remove(0), seats: tokens })
    }

    /// The text of a tokens file.
    pub fn to_toml(&self) -> String {
        let seats: String = self
            .seats
            .iter()
            .zip(1..)
            .map(|(token, seat)| format!("    \"{token}\", # seat {seat}\n"))
            .collect();
        format!(
            "# Tokens for `myomer serve --tokens`. Whoever has one may take its place.\n\
             format = 1\ninstructor = \"{}\"\nseats = [\n{seats}]\n",
            self.instructor
        )
    }

    /// The instructor's token.
    pub fn instructor(&self) -> &str {
        &self.instructor
    }

    /// The seats' tokens, from seat 1.
    pub fn seats(&self) -> &[String] {
        &self.seats
    }

    pub(crate) fn truncate(&mut self, seats: usize) {
        self.seats.truncate(seats);
    }

    pub(crate) fn role_of(&self, token: &str) -> Option<Role> {
        let matches = |known: &String| constant_time_eq(known.as_bytes(), token.as_bytes());
        let seat = self.seats.iter().position(matches).map(Role::Seat);
        matches(&self.instructor).then_some(Role::Instructor).or(seat)
    }
}

fn read_token(file: &mut Document<'_>, field: Field<'_>, tokens: &mut Vec<String>) {
    let Some(token) = file.text(field).map(str::trim) else { return };
    let is_plain = token.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    if !is_plain || !(SHORTEST..=LONGEST).contains(&token.len()) {
        file.error(
            field.span,
            format!("a token must be {SHORTEST} to {LONGEST} of A-Z, a-z, 0-9, `-` and `_`"),
        );
    } else if tokens.iter().any(|known| known == token) {
        file.error(field.span, "this token is used twice");
    }
    tokens.push(token.to_owned());
}

fn draw() -> Result<String, Error> {
    // No letter that is mistaken for a digit, since a token may have to be typed.
    const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    let mut bytes = [0; 20];
    getrandom::fill(&mut bytes).map_err(|error| Error(format!("cannot draw a token: {error}")))?;
    Ok(bytes.iter().map(|byte| char::from(LETTERS[usize::from(byte % 32)])).collect())
}
