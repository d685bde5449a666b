//! Brings a blueprint to its one canonical form, so that equal designs compare and hash equal.

use super::{Blueprint, KeyRule, Shape, Table, Value};

pub(crate) fn tidy(blueprint: &mut Blueprint) {
    let parts = blueprint.zones.iter_mut().chain(&mut blueprint.subsystems);
    parts.chain([&mut blueprint.mech]).for_each(tidy_table);
}

fn tidy_table(table: &mut Table) {
    let owner = table.owner();
    table.values_mut().retain(|key, value| {
        let Some(rule) = KeyRule::find(owner, *key) else { return true };
        match (&mut *value, rule.shape) {
            (Value::Number(number), _) => round(number),
            // An empty list has no type of its own.
            (Value::Numbers(none), Shape::References(_)) if none.is_empty() => {
                *value = Value::Names(Vec::new())
            }
            (Value::Numbers(numbers), _) => numbers.iter_mut().for_each(round),
            (Value::Resistance(factors), _) => factors.iter_mut().for_each(round),
            (Value::Text(word), Shape::Word(_)) => *word = word.trim().to_ascii_lowercase(),
            _ => {}
        }
        rule.default(owner).as_ref() != Some(value)
    });
}

/// The shortest decimal of the number's f32, which is all that a packed record holds.
fn round(number: &mut f64) {
    let narrow = *number as f32;
    let is_small_and_whole = f64::from(narrow as i32) == *number && narrow.abs() < 1e7;
    if narrow.is_finite() && !is_small_and_whole {
        *number = narrow.to_string().parse().unwrap_or(*number);
    }
    // This turns -0 into 0.
    *number += 0.0;
}
