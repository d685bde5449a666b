//! What a mission says. A token in braces names a control, which a screen lights up, or a reading, which is filled in.

use myomer::{Attribute, Command, Design, Mech, Reading, UnknownName, Values};
use serde_json::{Value as Json, json};

use super::situation::{Role, Situation};

/// The controls that belong to no part, each with what it is called where there is no screen.
const CONTROLS: [(&str, &str); 23] = [
    ("faster", "throttle up"),
    ("slower", "throttle down"),
    ("stop", "stop"),
    ("left", "turn left"),
    ("right", "turn right"),
    ("aim", "aim"),
    ("centre", "centre the torso"),
    ("fire-all", "fire everything"),
    ("fire-1", "fire group 1"),
    ("fire-2", "fire group 2"),
    ("fire-3", "fire group 3"),
    ("fire-4", "fire group 4"),
    ("fire-5", "fire group 5"),
    ("fire-6", "fire group 6"),
    ("fire-7", "fire group 7"),
    ("fire-8", "fire group 8"),
    ("target", "lock a target"),
    ("zoom", "zoom"),
    ("flush", "flush"),
    ("cure", "the mech tech's cure"),
    ("searchlight", "searchlight"),
    ("thermal", "thermal sight"),
    ("jump", "jump"),
];
const SCREENS: [&str; 6] = ["coolant", "power", "engineering", "radar", "armour", "warnings"];
const PART_CONTROLS: [&str; 11] =
    ["valve", "cooling", "generator", "gear", "eject", "move", "mode", "fire", "switch", "part", "screen"];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Text(pub(crate) Vec<Piece>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Piece {
    /// Words, or a control's token with its braces.
    Fixed(String),
    Reading(Role, Attribute),
}

impl Text {
    pub(super) fn filled_in(&self, now: Situation<'_>) -> String {
        let pieces = self.0.iter().map(|piece| match piece {
            Piece::Fixed(words) => words.clone(),
            Piece::Reading(role, attribute) => {
                now.ids(&[*role]).next().map_or("?".into(), |id| spoken(now.mech(id), *attribute))
            }
        });
        pieces.collect()
    }
}

fn spoken(mech: &Mech, attribute: Attribute) -> String {
    let info = attribute.info();
    match mech.read(attribute) {
        Reading::Number(share) if info.values == Values::Number(0.0, 1.0) => format!("{:.0}%", 100.0 * share),
        Reading::Number(number) => format!("{number:.0} {}", info.unit).trim_end().to_owned(),
        other => other.to_string(),
    }
}

/// Each stretch of words, with the token that follows it. The last has none, and holds any brace that is not closed.
pub(crate) fn split_tokens(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let split = text.split_once('{').and_then(|(words, tail)| Some((words, tail.split_once('}')?)));
        let Some((words, (token, after))) = split else { return Some((text, None)) };
        rest = Some(after);
        Some((words, Some(token)))
    })
}

/// `KIND:PART=VALUE`, where the value may be left out.
fn split_control(token: &str) -> Option<(&str, &str, Option<&str>)> {
    let (kind, rest) = token.split_once(':')?;
    Some(rest.split_once('=').map_or((kind, rest, None), |(part, value)| (kind, part, Some(value))))
}

/// Checks that a pilot of this design has the control, and returns its token with the part's own name.
pub(crate) fn check_token(token: &str, design: &Design) -> Result<String, String> {
    let among = |word: &str, known: &[&str]| match known.contains(&word) {
        true => Ok(token.to_owned()),
        false => Err(UnknownName::new(word, known).to_string()),
    };
    let Some((kind, part, value)) = split_control(token) else {
        return among(token, &CONTROLS.map(|(name, _)| name));
    };
    among(kind, &PART_CONTROLS)?;
    if kind == "screen" {
        return among(part, &SCREENS);
    }
    let own_name = |part| design.part(part).map(|part| design.part_name(part)).map_err(|it| it.to_string());
    let on = own_name(part)?;
    let number = |unless_given: i64| value.map_or(Ok(unless_given), str::parse).map_err(|it| format!("{it}"));
    let command: Option<Json> = match (kind, value) {
        ("valve", _) => Some(json!({ "do": "set-valve", "on": on, "value": number(1)? })),
        ("gear", _) => Some(json!({ "do": "set-gear", "on": on, "value": number(1)?.saturating_sub(1) })),
        ("move", Some(to)) => Some(json!({ "do": "select-generator", "on": on, "generator": to })),
        ("mode", Some(mode)) => Some(json!({ "do": "power-mode", "on": on, "mode": mode })),
        ("move" | "mode", None) => return Err(format!("`{kind}` needs a value after `=`")),
        (_, Some(_)) => return Err(format!("`{kind}` takes no value")),
        ("cooling", _) => Some(json!({ "do": "toggle-cooling", "on": on })),
        ("generator", _) => Some(json!({ "do": "toggle-generator", "on": on })),
        ("eject", _) => Some(json!({ "do": "eject", "on": on })),
        ("fire", _) => Some(json!({ "do": "trigger", "on": on, "held": true })),
        ("switch", _) => Some(json!({ "do": "switch", "on": on, "value": true })),
        _ => None,
    };
    command.map(|json| Command::from_json(design, &json)).transpose().map_err(|error| error.to_string())?;
    Ok(match value {
        Some(to) if kind == "move" => format!("{kind}:{on}={}", own_name(to)?),
        Some(value) => format!("{kind}:{on}={}", value.to_ascii_lowercase()),
        None => format!("{kind}:{on}"),
    })
}

/// A mission's text for a log or a terminal: `{valve:Condenser4=50}` becomes `[valve of Condenser4: 50]`.
pub fn plain_text(text: &str) -> String {
    let spelt = |token: &str| match split_control(token) {
        Some(("part", part, _)) => part.to_owned(),
        Some(("screen", screen, _)) => format!("the {screen} screen"),
        Some((kind @ ("eject" | "fire" | "switch" | "generator"), part, _)) => format!("[{kind} {part}]"),
        Some(("move", part, Some(to))) => format!("[move {part} to {to}]"),
        Some((kind, part, Some(value))) => format!("[{kind} of {part}: {value}]"),
        Some((kind, part, None)) => format!("[{kind} of {part}]"),
        None => format!("[{}]", CONTROLS.iter().find(|(name, _)| *name == token).map_or(token, |it| it.1)),
    };
    split_tokens(text)
        .map(|(words, token)| words.to_owned() + &token.map(spelt).unwrap_or_default())
        .collect()
}
