//! Reads one value as the type that its key has. Its limits are for the checker to judge.

use myomer::design::{Shape, Value};
use myomer::{DamageType, UnknownName};

use super::{FACTOR, extra};
use crate::document::{Document, Field};
use crate::text::clip;

pub(super) fn read(document: &mut Document<'_>, field: Field<'_>, shape: Shape) -> Option<Value> {
    let text = |field: Field<'_>| field.value.as_str().map(str::to_owned);
    let value = match shape {
        Shape::Number(_) | Shape::OneOf(_) => field.as_number().map(Value::Number),
        Shape::Flag => field.value.as_bool().map(Value::Flag),
        Shape::Word(words) if field.value.is_str() => {
            return document.one_of(field, words).map(|at| words[at].into());
        }
        Shape::Numbers(..) if field.value.is_array() => {
            return list(document, field, "a number", Field::as_number).map(Value::Numbers);
        }
        Shape::References(_) if field.value.is_array() => {
            return list(document, field, "a name in quotes", text).map(Value::Names);
        }
        Shape::Resistance if field.value.is_table() || field.as_number().is_some() => {
            return resistance(document, field).map(Value::Resistance);
        }
        Shape::Extra => return extra::read(document, field).map(Value::Text),
        Shape::Text | Shape::Name | Shape::Reference(_) => text(field).map(Value::Text),
        _ => None,
    };
    if value.is_none() {
        document.mismatch(field, shape);
    }
    value
}

/// What takes the place of a value that has been reported, so that no second fault follows from it.
///
/// A name is kept, since other tables depend on it. Anything else becomes NaN, which the checker refuses
/// and then builds nothing on.
pub(super) fn stand_in(field: Field<'_>, shape: Shape) -> Value {
    match (shape, field.value.as_str()) {
        (Shape::Name | Shape::Reference(_), Some(name)) => name.into(),
        (Shape::Flag, _) => field.value.as_bool().unwrap_or(true).into(),
        _ => f64::NAN.into(),
    }
}

fn list<'t, T>(
    document: &mut Document<'_>,
    field: Field<'t>,
    expected: &str,
    read: impl Fn(Field<'t>) -> Option<T>,
) -> Option<Vec<T>> {
    for item in field.as_items()?.filter(|item| read(*item).is_none()) {
        document
            .error(item.span, format!("each of `{}` must be {expected}, not {}", field.key, item.describe()));
    }
    field.as_items()?.map(read).collect()
}

fn resistance(document: &mut Document<'_>, field: Field<'_>) -> Option<[f64; 5]> {
    let Some(section) = field.as_section() else {
        return document.number(field, FACTOR).map(|all| [all; 5]);
    };
    let (mut factors, mut is_sound) = ([None; 5], true);
    for entry in section.fields() {
        let types = if document.is_full() { &[] } else { DamageType::NAMES };
        match UnknownName::position(entry.key, types) {
            Ok(at) if factors[at].is_none() => {
                factors[at] = document.number(entry, FACTOR);
                is_sound &= factors[at].is_some();
                continue;
            }
            Ok(at) => {
                document.error(entry.key_span, format!("`resistance` gives {} twice", types[at])).help(None)
            }
            Err(unknown) => document
                .error(entry.key_span, format!("unknown damage type `{}`", clip(entry.key, 60)))
                .help(unknown.help()),
        }
        is_sound = false;
    }
    is_sound.then(|| factors.map(|factor| factor.unwrap_or(1.0)))
}
