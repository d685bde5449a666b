use serde_json::json;

use crate::bed::{Bed, OPEN, mech};

fn apart(weather: &str, distance: i32) -> Bed {
    Bed::new(&[OPEN, weather, "\n", &mech("a", [0, -distance / 2], ""), &mech("b", [0, distance / 2], "")])
}

fn sees(bed: &Bed, id: u32) -> bool {
    bed.arena.contact(id, 1 - id).is_some_and(|contact| contact.sighted)
}

#[test]
fn night_and_fog_shorten_sight_but_not_radar() {
    assert!(sees(&apart("", 1500), 0));
    for weather in ["light = 'night'", "fog = true"] {
        let mut bed = apart(weather, 500);
        assert!(!sees(&bed, 0));
        assert_eq!(bed.arena.contacts(0)[0].distance, 500.0);
        bed.command(0, json!({ "do": "fail", "on": "Sensor" })).run(0.1);
        assert_eq!(bed.arena.contacts(0), []);
    }
}

#[test]
fn a_searchlight_shows_what_is_ahead_and_gives_its_owner_away() {
    let light = json!({ "do": "searchlight", "value": true });
    let mut near = apart("light = 'night'", 500);
    near.command(0, light.clone()).run(0.1);
    assert!(sees(&near, 0));
    near.command(0, json!({ "do": "turn", "value": 1 })).run(1.0);
    assert!(!sees(&near, 0));

    let mut far = apart("light = 'night'", 1200);
    far.command(0, light).run(0.1);
    assert_eq!((sees(&far, 0), sees(&far, 1)), (false, true));
}

#[test]
fn a_thermal_sight_shows_a_hot_mech_from_further() {
    let mut bed = apart("light = 'night'", 800);
    bed.command(0, json!({ "do": "thermal-sight", "value": true })).run(1.0);
    assert!(!sees(&bed, 0));
    bed.command(1, json!({ "do": "add-heat", "on": "Bank", "amount": 100 })).run(0.1);
    assert_eq!((sees(&bed, 0), sees(&bed, 1)), (true, false));
}

#[test]
fn target_steps_through_the_enemies_from_the_reticle_outwards() {
    let mates = [mech("a", [0, 0], "team = 'x'"), mech("mate", [0, 50], "team = 'x'")].concat();
    let mut bed = Bed::new(&[OPEN, &mates, &mech("aside", [200, 100], ""), &mech("ahead", [10, 400], "")]);
    let locks =
        [(); 3].map(|()| bed.command(0, json!({ "do": "target" })).run(0.1).arena.mechs()[0].target());
    assert_eq!(locks, [Some(3), Some(2), Some(3)]);
}

#[test]
fn a_crowd_sees_what_a_search_of_every_pair_would() {
    let crowd: String =
        (0..60).map(|n| format!("[[mech]]\nname = 'm{n}'\ndesign = 'black-hawk'\npilot = 'bot'\n")).collect();
    let mut bed = Bed::new(&[&crowd]);
    bed.run(12.0);
    for id in 0..60 {
        let mut found: Vec<u32> = bed.arena.contacts(id).iter().map(|contact| contact.mech).collect();
        found.sort_unstable();
        assert_eq!(
            found,
            (0..60).filter(|other| bed.arena.contact(id, *other).is_some()).collect::<Vec<_>>()
        );
        assert!(!found.is_empty() && found.len() < 59);
    }
}
