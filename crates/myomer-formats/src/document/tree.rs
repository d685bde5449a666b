//! Light views of a parsed document.

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use crate::text::clip;

/// A stretch of the text, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    /// The first byte.
    pub start: usize,
    /// One past the last.
    pub end: usize,
}

impl Span {
    /// No place: a fault of the file as a whole.
    pub const NONE: Self = Self { start: usize::MAX, end: usize::MAX };

    fn of<T>(spanned: &Spanned<T>) -> Self {
        Self { start: spanned.span().start, end: spanned.span().end }
    }
}

/// A parsed document.
pub struct Tree<'a>(pub(super) DeTable<'a>);

/// A table: the top level, one under a header, or an inline one.
#[derive(Clone, Copy)]
pub struct Section<'a> {
    table: &'a DeTable<'a>,
    /// Its header or its braces; for the top level, the first key.
    pub span: Span,
}

impl<'a> Section<'a> {
    /// The top level.
    pub fn top(tree: &'a Tree<'a>) -> Self {
        Self { table: &tree.0, span: tree.0.keys().next().map_or(Span { start: 0, end: 0 }, Span::of) }
    }

    /// The field of this key.
    pub fn get(self, key: &str) -> Option<Field<'a>> {
        self.table.get_key_value(key).map(Field::of_entry)
    }

    /// Every field.
    pub fn fields(self) -> impl Iterator<Item = Field<'a>> {
        self.table.iter().map(Field::of_entry)
    }
}

/// A value, with the key that it stands under.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    /// The key; for an item of a list, the list's.
    pub key: &'a str,
    /// Where the key is.
    pub key_span: Span,
    /// The value.
    pub value: &'a DeValue<'a>,
    /// Where the value is.
    pub span: Span,
}

impl<'a> Field<'a> {
    fn of_entry((key, value): (&'a Spanned<DeString<'a>>, &'a Spanned<DeValue<'a>>)) -> Self {
        Self { key: key.get_ref(), key_span: Span::of(key), value: value.get_ref(), span: Span::of(value) }
    }

    /// The value, if it is a number, whole or not.
    pub fn as_number(self) -> Option<f64> {
        match self.value {
            DeValue::Integer(whole) if whole.radix() == 10 => whole.as_str().parse().ok(),
            DeValue::Integer(whole) => {
                Some(u128::from_str_radix(whole.as_str(), whole.radix()).map_or(f64::INFINITY, |n| n as f64))
            }
            DeValue::Float(float) => float.as_str().parse().ok(),
            _ => None,
        }
    }

    /// The value, if it is a table.
    pub fn as_section(self) -> Option<Section<'a>> {
        self.value.as_table().map(|table| Section { table, span: self.span })
    }

    /// The items, if the value is a list.
    pub fn as_items(self) -> Option<impl ExactSizeIterator<Item = Self>> {
        let items = self.value.as_array()?.iter();
        Some(items.map(move |item| Self { value: item.get_ref(), span: Span::of(item), ..self }))
    }

    /// The value in a few words, to follow "not" in a message.
    pub fn describe(self) -> String {
        match self.value {
            DeValue::String(text) => format!("the text \"{}\"", clip(text, 40)),
            DeValue::Integer(whole) => clip(&whole.to_string(), 40).into_owned(),
            DeValue::Float(float) => clip(float.as_str(), 40).into_owned(),
            DeValue::Boolean(flag) => flag.to_string(),
            DeValue::Datetime(_) => "a date or time".into(),
            DeValue::Array(_) => "a list".into(),
            DeValue::Table(_) => "a table".into(),
        }
    }
}
