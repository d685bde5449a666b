//! What a front end reads: panels, pips and attributes by path.

use myomer::design::Key;
use myomer::{Cluster, Experience};
use serde_json::json;

use crate::bed::{Bed, black_hawk, mad_cat};

fn lit(bed: &Bed, position: u8) -> Vec<String> {
    let buttons = bed.mech.panel(position).unwrap().buttons;
    buttons.into_iter().filter(|button| button.lit).map(|button| button.label).collect()
}

#[test]
fn a_consumer_has_the_cluster_of_its_kind() {
    use Cluster::*;
    let mech = mad_cat().spawn().mech;
    let clusters = [1, 2, 3, 5, 7, 8, 9, 10].map(|position| mech.panel(position).unwrap().cluster);
    assert_eq!(
        clusters,
        [
            EnergyWeapon,
            EnergyWeapon,
            EnergyWeapon,
            BallisticWeapon,
            BallisticWeapon,
            Myomer,
            HeatSink,
            HeatSink
        ]
    );
    assert_eq!(mech.panels().iter().map(|panel| panel.position).collect::<Vec<_>>(), Vec::from_iter(1..=10));
    assert!([0, 11, 13].iter().all(|position| mech.panel(*position).is_none()));
}

#[test]
fn a_panel_is_data_with_live_readings() {
    let mut bed =
        black_hawk().with("PPC", Key::AuxLabel, "Big <gun>").with("PPC", Key::AuxPlacement, 3).spawn();
    let panel = bed.run(2.0).mech.panel(1).unwrap().to_json(bed.mech.design());
    assert_eq!(
        json!([panel["subsystem"], panel["label"], panel["placement"]]),
        json!(["PPC", "Big <gun>", 3])
    );
    assert_eq!(panel["readings"]["charge"], bed.number("panel:1/charge"));
    assert_eq!(panel["readings"]["state"], "loading");
    assert_eq!(panel["buttons"][0]["command"], json!({ "do": "cycle-gear", "on": "PPC" }));
}

#[test]
fn buttons_work_and_light_up_but_not_for_a_novice() {
    for (experience, after) in
        [(Experience::Veteran, vec!["C", "manual"]), (Experience::Novice, vec!["cooling", "A", "auto"])]
    {
        let mut bed = black_hawk().at(experience).spawn();
        assert_eq!(lit(&bed, 1), ["cooling", "A", "auto"]);
        for button in bed.mech.panel(1).unwrap().buttons {
            assert_eq!(button.locked, experience == Experience::Novice);
            if ["cooling", "C", "manual"].contains(&button.label.as_str()) {
                bed.order(button.command);
            }
        }
        assert_eq!(lit(bed.step(), 1), after);
    }
}

#[test]
fn pips_show_ready_and_in_range_in_the_order_of_their_positions() {
    let mut bed = black_hawk().with("SRM2", Key::PipPosition, 0).with("SRM2", Key::MinRange, 100).spawn();
    let pips = |bed: &Bed, distance, shown: fn(&myomer::Pip) -> bool| {
        let pips = bed.mech.pips(distance).into_iter().filter(shown);
        pips.map(|pip| bed.mech.design().part_name(pip.weapon)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(pips(&bed, None, |_| true), "SRM2 Laser1 Laser2 PPC SRM1");
    assert_eq!(pips(&bed, None, |pip| pip.ready), "SRM2 SRM1");
    assert_eq!(pips(bed.run(6.0).power_off("SRM1").step(), None, |pip| pip.ready), "SRM2 Laser1 Laser2 PPC");
    assert_eq!(pips(&bed, None, |pip| pip.in_range), "");
    assert_eq!(pips(&bed, Some(50.0), |pip| pip.in_range), "Laser1 Laser2 PPC SRM1");
    assert_eq!(pips(&bed, Some(700.0), |pip| pip.in_range), "SRM2 PPC SRM1");
    // Only a pip with extended range stays lit where the damage fades.
    assert_eq!(pips(&bed, Some(950.0), |pip| pip.in_range), "PPC");
}

#[test]
fn a_misspelt_path_suggests_only_what_is_near() {
    let design = black_hawk().design();
    for (typed, meant) in [
        ("PPC/temp", Some("PPC/temperature")),
        ("PCP/charge", Some("PPC/charge")),
        ("mech/sped", Some("mech/speed")),
        ("Condenser1/xyz", None),
    ] {
        assert_eq!(design.attribute(typed).unwrap_err().nearest(), meant, "{typed}");
    }
}
