//! A weapon's name as players shorten it, to fit a cockpit's panel.

/// Tried in order, so a phrase stands before any of its words.
const PHRASES: [(&str, &str); 22] = [
    ("Machine Gun", "MG"),
    ("Gauss Rifle", "Gauss"),
    ("Silver Bullet", "SB"),
    ("Rocket Launcher", "RL"),
    ("Ultra AC", "UAC"),
    ("Rotary AC", "RAC"),
    ("Light AC", "LAC"),
    ("ProtoMech AC", "PAC"),
    ("Hyper-Velocity AC", "HVAC"),
    ("-X AC", "-X"),
    ("Binary Laser Cannon", "Blazer"),
    ("Snub-Nose", "Snub"),
    ("Thunderbolt", "TBolt"),
    ("Streak ", "S"),
    ("Extended ", "E"),
    ("Improved ", "i"),
    ("Primitive ", ""),
    ("Prototype", "Proto"),
    ("Heavy", "Hvy"),
    ("Light", "Lt"),
    ("Mech ", ""),
    (" (OS)", " OS"),
];

/// `ER Medium Pulse Laser` as `ERMPL`, and `Ultra AC/5` as `UAC/5`.
pub(super) fn short_name(name: &str) -> String {
    if name.ends_with(" Laser") {
        return name.split(' ').map(initials).collect();
    }
    PHRASES.iter().fold(name.to_owned(), |name, (long, short)| name.replace(long, short))
}

fn initials(word: &str) -> String {
    match word {
        "Micro" => "Mic".into(),
        "Improved" => "i".into(),
        _ => word.chars().filter(char::is_ascii_uppercase).collect(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::short_name;
    use crate::import::table::ROWS;

    #[test]
    fn each_weapon_has_a_short_name_of_its_own() {
        let mut owners = BTreeMap::new();
        for row in &ROWS.weapons {
            let owner = owners.entry(short_name(&row.name)).or_insert(&row.name);
            assert_eq!(*owner, &row.name);
        }
        for (short, name) in [
            ("ERMPL", "ER Medium Pulse Laser"),
            ("iHLL", "Improved Heavy Large Laser"),
            ("SSRM 6", "Streak SRM 6"),
            ("Lt Gauss", "Light Gauss Rifle"),
            ("LB 10-X", "LB 10-X AC"),
        ] {
            assert_eq!(owners[short], name);
        }
    }
}
