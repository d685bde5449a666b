use myomer::design::Key;

use super::{HERON, edited, from_bytes, import, refusal};

#[test]
fn an_omni_gives_a_design_for_each_loadout_with_the_fixed_equipment() {
    let [prime, other] = from_bytes(HERON.as_bytes(), "heron.ssw").unwrap().try_into().unwrap();
    assert_eq!([prime.design.name(), other.design.name()], ["Marsh Heron Prime", "Marsh Heron A"]);
    assert_eq!([prime.sheet.heat_sinks, other.sheet.heat_sinks], [16, 12]);
    assert_eq!([other.sheet.mass, other.sheet.walk_mp, other.sheet.armor_total], [60, 5, 176]);
    assert!(prime.number("ECMSuite", Key::Jamming) > 0.0 && other.number("ArtemisIV", Key::Guidance) > 0.0);
    assert_eq!(other.number("MachineGun-3", Key::Accuracy), -0.28);
    let gun = "Machine Gun left-arm";
    assert_eq!(
        other.armament(),
        ["Ultra AC/20 right-arm", gun, gun, gun, "LRM 15 left-torso", "ER Small Laser center-torso rear"]
    );
    assert!(other.table("right-torso").flag(Key::ContainsExplosion));
    assert!(!other.table("right-torso").flag(Key::Vital));
    assert!(prime.warnings.is_empty() && other.warnings.is_empty());
}

#[test]
fn where_one_design_is_wanted_a_loadout_is_named_or_the_first_is_taken() {
    let load = |name| crate::from_bytes(HERON.as_bytes(), name);
    let named = load("heron.SSW#a").unwrap();
    assert_eq!((named.design.name(), named.warnings.len()), ("Marsh Heron A", 0));
    let first = load("heron.ssw").unwrap();
    assert_eq!(first.design.name(), "Marsh Heron Prime");
    assert_eq!(first.warnings[0].message, "loadout `Prime` is used, and the file also has A");
    let message = load("heron.ssw#Z").unwrap_err().to_string();
    assert!(message.contains("no loadout `Z`") && message.contains("Prime, A"), "{message}");
}

#[test]
fn a_file_without_loadouts_is_one_design() {
    let text = format!("\n{}</mech>", HERON.split_once("<loadout").unwrap().0);
    let mech = import(&edited(&text, "(R) (CL) ER Small Laser", "(IS) ER PPC + PPC Capacitor"));
    assert_eq!((mech.design.name(), &mech.sheet.loadout), ("Marsh Heron", &None));
    assert_eq!(mech.number("ERPPC", Key::StartGear), 3.0);
}

#[test]
fn patchwork_sets_one_location() {
    let mech = import(&edited(HERON, "<la>", "<la type=\"Hardened Armor\">"));
    assert_eq!([mech.number("left-arm", Key::Armor), mech.number("right-arm", Key::Armor)], [84.0, 51.0]);
}

#[test]
fn a_refusal_names_its_cause() {
    let entities = "<!DOCTYPE mech [<!ENTITY a \"aaaa\"><!ENTITY b \"&a;&a;&a;&a;\">]><mech ";
    for (old, new, cause) in [
        ("omnimech=\"", "omnimech", "3:57: error: the XML is not well-formed"),
        ("</mech>", "", "the XML is not well-formed"),
        ("<mech ", entities, "entities are not expanded"),
        ("<hd>", &"<a b='/>'>".repeat(50_000), "limit of 32"),
        ("<hd>", &format!("<hd {}>", "a='' ".repeat(100)), "limit of 64"),
        (" tons=\"60\"", "", "`<mech>` has no `tons`"),
        ("tons=\"60\"", "tons=\"0\"", "`tons` must be"),
        ("<motive_type>Biped</motive_type>", "", "has no `<motive_type>`"),
        ("<hd>9</hd>", "", "no points for the head"),
        (">HD<", ">Tail<", "no location"),
    ] {
        let message = refusal(&edited(HERON, old, new), "bad.ssw");
        assert!(message.contains(cause), "{message}");
    }
    assert!(refusal("<vehicle/>", "tank.ssw").contains("not `<mech>`"));
}

#[test]
fn lots_additions_quirks_and_scratch_loadouts_are_understood() {
    let item = |name: &str, more: &str| {
        format!("<equipment><name>{name}</name>{more}<location>LT</location></equipment>")
    };
    let items = [
        item("(IS) Medium Laser (Insulated) + Pulse Module", ""),
        item("(IS) Autocannon/2 (Caseless)", ""),
        item("(IS) @ AC/2 (Caseless)", "<lot>7</lot>"),
    ];
    let mech = import(&format!(
        "{}<loadout name='SSW_TEMP_LOADOUT_001'/><loadout name='B'>{}</loadout>\
        <fluff><quirks><quirk><Name>Extended Torso Twist</Name></quirk></quirks></fluff></mech>",
        HERON.split_once("<loadout").unwrap().0,
        items.concat()
    ));
    assert_eq!((mech.design.name(), mech.sheet.weapons.len(), mech.messages()), ("Marsh Heron B", 3, vec![]));
    assert_eq!([mech.number("AC2-Ammo", Key::Rounds), mech.number("Torso", Key::TwistLimit)], [7.0, 170.0]);
    let sheet = crate::refit::RecordSheet::of(&mech.design).unwrap();
    assert!(
        ["Laser Insulator", "Laser Pulse Module"]
            .iter()
            .all(|name| sheet.items.iter().any(|it| it.name == *name))
    );
}

#[test]
fn what_a_loadout_repeats_of_the_base_is_there_once() {
    let charger =
        "<equipment><name>Supercharger</name><type>Supercharger</type><location>LT</location></equipment>";
    let text = edited(
        &edited(HERON, "</baseloadout>", &format!("{charger}</baseloadout>")),
        "</loadout>",
        &format!("{charger}</loadout>"),
    );
    assert!(import(&text).number("Supercharger", Key::Speed) > 0.0);
}
