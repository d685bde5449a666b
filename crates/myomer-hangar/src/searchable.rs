//! Text as a search sees it: without case, accents, spaces or marks, so that "ac20" finds "AC/20".

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Searchable(String);

pub(crate) fn is_number(word: &str) -> bool {
    word.bytes().all(|letter| letter.is_ascii_digit())
}

impl Searchable {
    /// No word is found across two fields.
    pub(crate) fn new<'a>(fields: impl IntoIterator<Item = &'a str>) -> Self {
        Self(fields.into_iter().map(Self::word).collect::<Vec<_>>().join(" "))
    }

    /// A dot is left between two numbers, so that they do not run into one.
    pub(crate) fn word(text: &str) -> String {
        let plain = deunicode::deunicode(text).to_ascii_lowercase();
        let pieces = plain.split(|it: char| !it.is_ascii_alphanumeric());
        pieces.fold(String::new(), |word, piece| {
            let gap = if digits_meet(&word, piece) { "." } else { "" };
            word + gap + piece
        })
    }

    /// A number counts only as a whole, so "ac2" is not in "AC/20".
    pub(crate) fn has(&self, word: &str) -> bool {
        let is_whole =
            |at: usize| !digits_meet(&self.0[..at], word) && !digits_meet(word, &self.0[at + word.len()..]);
        self.0.match_indices(word).any(|(at, _)| is_whole(at))
    }
}

fn digits_meet(first: &str, second: &str) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    first.ends_with(is_digit) && second.starts_with(is_digit)
}
