//! Checks names, and each value against the rule of its key.

use super::Checker;
use crate::UnknownName;
use crate::authored::shape::with_article;
use crate::authored::{
    DamageType, Family, Key, KeyRule, MAX_NAME, MAX_SUBSYSTEMS, MAX_TEXT, Owner, Place, Range, Shape, Value,
    is_name,
};

impl Checker<'_> {
    pub(super) fn check_names(&mut self) {
        for (place, table) in self.blueprint.tables() {
            let expected = match place {
                Place::Mech => Family::MECH,
                Place::Zone(_) => Family::ZONE,
                Place::Subsystem(_) => Family::SUBSYSTEM,
            };
            if !expected.contains(table.owner()) {
                self.error(place, None, format!("this table stands where a {} belongs", expected.name()));
            }
            let Some(name) = table.text(Key::Name).filter(|_| place != Place::Mech) else { continue };
            let fault = if name == "mech" {
                "the name `mech` is kept for the mech's own attributes".to_owned()
            } else if !is_name(name) {
                format!(
                    "a name is 1 to {MAX_NAME} of the letters A to Z, digits, `_` and `-`; use `label` for free text"
                )
            } else if let Some((_, first)) = self.named.get(name) {
                format!("duplicate name: {} is already called `{name}`", with_article(first.owner().name()))
            } else {
                String::new()
            };
            if !fault.is_empty() {
                self.error(place, Some(Key::Name), fault);
            }
            self.named.entry(name).or_insert((place, table));
        }
    }

    pub(super) fn check_values(&mut self) {
        for (place, table) in self.blueprint.tables() {
            for (key, value) in table.entries() {
                match KeyRule::find(table.owner(), key) {
                    Some(rule) => self.check_value(place, rule, value),
                    None => self.refuse_key(place, table.owner(), key),
                }
            }
            for rule in KeyRule::of(table.owner()).filter(|rule| rule.is_required()) {
                if table.get(rule.key).is_none() {
                    let fault = self.error(place, Some(rule.key), format!("`{}` is missing", rule.key));
                    fault.help = Some(format!("give {}. {}", rule.shape, rule.meaning));
                }
            }
        }
    }

    fn refuse_key(&mut self, place: Place, owner: Owner, key: Key) {
        let message = format!("{} has no key `{key}`", with_article(owner.name()));
        let near = UnknownName::new(key.name(), KeyRule::of(owner).map(|rule| rule.key.name()));
        self.error(place, Some(key), message).help = near.help();
    }

    fn check_value(&mut self, place: Place, rule: &KeyRule, value: &Value) {
        let key = rule.key;
        match (rule.shape, value) {
            (Shape::Number(range), Value::Number(number)) => {
                if let Some(objection) = range.objection(*number) {
                    let fault = self.error(place, Some(key), format!("`{key}` {objection}"));
                    if key == Key::ShotHeat && *number > range.max {
                        fault.help = Some(format!("heat is in units of 1e7: did you mean {}?", number / 1e7));
                    }
                }
            }
            (Shape::OneOf(allowed), Value::Number(number)) if allowed.contains(number) => {}
            (Shape::Numbers(range, least, most), Value::Numbers(numbers))
                if (least..=most).contains(&numbers.len()) =>
            {
                for (item, number) in numbers.iter().enumerate() {
                    if let Some(objection) = range.objection(*number) {
                        self.error(place, Some(key), format!("each of `{key}` {objection}")).item =
                            Some(item);
                    }
                }
            }
            (Shape::Resistance, Value::Resistance(factors)) => {
                for (damage_type, factor) in DamageType::ALL.iter().zip(factors) {
                    if let Some(objection) = Range::POSITIVE.objection(*factor) {
                        self.error(place, Some(key), format!("`{key}` to {damage_type} {objection}"));
                    }
                }
            }
            (Shape::Word(words), Value::Text(word)) => {
                if let Err(unknown) = UnknownName::position(word, words) {
                    self.error(place, Some(key), format!("`{key}`: {unknown}"));
                }
            }
            (Shape::Reference(family), Value::Text(name)) => {
                self.check_reference(place, key, None, family, name)
            }
            (Shape::References(_), Value::Names(names)) if names.len() > MAX_SUBSYSTEMS => {
                self.error(
                    place,
                    Some(key),
                    format!("`{key}` lists more than the limit of {MAX_SUBSYSTEMS} names"),
                );
            }
            (Shape::References(family), Value::Names(names)) => {
                for (item, name) in names.iter().enumerate() {
                    if names[..item].contains(name) {
                        self.error(place, Some(key), format!("`{key}` lists a name twice")).item = Some(item);
                    } else {
                        self.check_reference(place, key, Some(item), family, name);
                    }
                }
            }
            (Shape::Text, Value::Text(text)) if text.chars().count() > MAX_TEXT => {
                self.error(
                    place,
                    Some(key),
                    format!("`{key}` is longer than the limit of {MAX_TEXT} characters"),
                );
            }
            (Shape::Text, Value::Text(text)) if key == Key::Name && text.trim().is_empty() => {
                self.error(place, Some(key), format!("`{key}` is empty"));
            }
            (Shape::Flag, Value::Flag(_)) | (Shape::Text | Shape::Name | Shape::Extra, Value::Text(_)) => {}
            (shape, _) => {
                self.error(place, Some(key), format!("`{key}` must be {shape}"));
            }
        }
    }

    fn check_reference(&mut self, place: Place, key: Key, item: Option<usize>, family: Family, name: &str) {
        const MOST_SUGGESTED: usize = 200;
        let named = self.named.get(name);
        if named.is_some_and(|(target, table)| *target != place && family.contains(table.owner())) {
            return;
        }
        let wanted = with_article(family.name());
        let shown: String = name.chars().take(MAX_NAME).collect();
        let message = match named {
            Some((target, _)) if *target == place => format!("`{key}` names `{shown}` itself"),
            Some((_, table)) => {
                format!("`{key}` must name {wanted}, and `{shown}` is {}", with_article(table.owner().name()))
            }
            None => format!("`{key}` must name {wanted}, and nothing is called `{shown}`"),
        };
        // Each suggestion compares every name, so a file of nothing but faults stops getting them.
        let others = self.members(family).into_iter().filter(|(other, _)| *other != place);
        let help = (self.faults.len() < MOST_SUGGESTED)
            .then(|| UnknownName::new(name, others.map(|(_, table)| table.name())).help());
        let fault = self.error(place, Some(key), message);
        (fault.item, fault.help) = (item, help.flatten());
    }
}
