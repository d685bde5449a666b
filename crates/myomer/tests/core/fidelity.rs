//! The published figures, in the order of docs/fidelity.md. Each test holds this model's figure to the digits shown there.

use myomer::design::Key;
use myomer::{Command, Experience, Family, HEAT_UNIT, Kind, Weapons, seconds};
use serde_json::json;

use crate::bed::{Bed, assert_near, black_hawk, mad_cat, rig};

#[test]
fn the_ppc_and_the_srm_are_as_published() {
    let mut bed = black_hawk().spawn();
    let keys =
        [Key::ThermalMass, Key::Conductance, Key::ShotDamage, Key::ShotHeat, Key::RechargeTime, Key::Range];
    assert_eq!(keys.map(|key| bed.key("PPC", key)), [174e3, 86_800.0, 12.0, 11.0, 5.0, 900.0]);
    let keys = [Key::RechargeTime, Key::Range, Key::MissileCount, Key::ShotDamage, Key::ShotHeat];
    assert_eq!(keys.map(|key| bed.key("SRM1", key)), [5.0, 800.0, 6.0, 35.0, 5.06]);
    assert_eq!(bed.step().number("SRM1/jam_chance"), 0.05);

    assert_eq!(bed.number("PPC/gear"), 2.0);
    let gears = [(); 4].map(|()| bed.press("cycle-gear", "PPC").step().number("PPC/seek"));
    assert_eq!(gears, [9900.0, 6000.0, 7000.0, 8000.0]);
    bed.hold("PPC").until("PPC/state", "firing");
    assert_eq!(seconds(bed.until("PPC/state", "loading")), 0.2);
    let ppc = bed.mech.pips(None).into_iter().find(|pip| pip.weapon == bed.part("PPC")).unwrap();
    assert_eq!(ppc.color, [0.0, 0.0, 1.0]);
}

#[test]
fn the_bank_radiates_with_138600_and_warms_to_ambient() {
    let mut alone = rig().without("PPC").without("Loop").with("Bank", Key::Conductance, 231_000).spawn();
    assert_eq!(alone.number("Bank/temperature"), 77.0);
    let gap = 300.0 - alone.run(10.0).number("Bank/temperature");
    assert_near(-(gap / 223.0).ln() / 10.0 * 1.39e6, 138_600.0, 0.01);

    let mut bed = black_hawk().spawn();
    assert_eq!(
        [Key::ThermalMass, Key::Conductance, Key::SinkCount].map(|key| bed.key("Bank", key)),
        [1.39e6, 231e3, 6.0]
    );
    assert_near(bed.run(1200.0).number("Bank/temperature"), 300.0, 0.5);
}

#[test]
fn the_tank_is_authored_as_20_and_holds_6() {
    let bed = black_hawk().spawn();
    assert_eq!([Key::CoolantCapacity, Key::SquirtMass].map(|key| bed.key("Reservoir", key)), [20.0, 0.5]);
    assert_eq!(bed.number("Reservoir/coolant"), 6.0);
    assert_eq!(bed.key("Condenser1", Key::Refrigeration), 3.0);
}

#[test]
fn a_cold_ppc_shot_reaches_709_and_leaves_the_published_residuals() {
    let mut insulated = rig().with("PPC", Key::Conductance, 0).spawn();
    assert_near(insulated.add_heat("PPC", 11.0).step().number("PPC/temperature"), 709.2, 0.05);

    let mut bed = rig().spawn();
    for (published, ours) in [(441.0, 440.8), (674.0, 675.1), (838.0, 838.6), (960.0, 960.5)] {
        let residual = bed.add_heat("PPC", 11.0).run(6.0).number("PPC/temperature");
        assert_near(residual, ours, 0.05);
        assert_near(residual, published, 1.2);
    }
}

#[test]
fn a_lighter_condenser_fits_the_residuals_within_2_kelvin() {
    let mut bed =
        rig().with("Loop", Key::ThermalMass, 136_000).with("Loop", Key::Conductance, 588_000).spawn();
    for published in [441.0, 674.0, 838.0, 960.0] {
        assert_near(bed.add_heat("PPC", 11.0).run(6.0).number("PPC/temperature"), published, 2.0);
    }
}

#[test]
fn a_fired_ppc_sheds_around_170000_a_step() {
    let mut bed = black_hawk().spawn();
    let shed = |bed: &Bed| bed.number("PPC/heat_flow") * HEAT_UNIT / 60.0;
    let (first, last) = (shed(bed.add_heat("PPC", 11.0).step()), shed(bed.run(5.2)));
    assert_near(first, 191_000.0, 500.0);
    assert_near(last, 91_000.0, 500.0);
}

#[test]
fn an_srm_salvo_adds_641_and_the_third_crosses_1000() {
    let fixture =
        rig().without("PPC").borrowing("SRM1").borrowing("SRM1-Ammo").rules(|rules| rules.jams = false);
    let mut insulated = fixture.clone().with("SRM1", Key::Conductance, 0).spawn();
    assert_near(insulated.hold("SRM1").step().number("SRM1/temperature") - 77.0, 640.5, 0.05);

    let mut bed = fixture.spawn();
    bed.hold("SRM1").until("SRM1/heat_level", "degraded");
    assert_eq!(bed.number("SRM1/shots"), 3.0);
}

#[test]
fn the_ppc_loads_at_7925_volts_and_fires_for_11_78() {
    let mut bed = black_hawk().spawn();
    bed.until("PPC/state", "loaded");
    assert_near(bed.number("PPC/charge"), 7925.0, 0.5);
    let fired = bed.hold("PPC").step().events("fired")[0];
    assert_near(fired["damage"].as_f64().unwrap(), 11.78, 0.005);
    assert_near(fired["heat"].as_f64().unwrap(), 10.795, 0.0005);
}

#[test]
fn charging_the_ppc_takes_generator_a_to_477_while_d_idles() {
    let mut bed = black_hawk().spawn();
    bed.until("PPC/state", "loaded");
    assert_near(bed.number("GeneratorA/temperature"), 477.4, 0.05);
    assert_near(bed.number("GeneratorD/temperature"), 76.5, 0.05);
}

#[test]
fn one_press_of_a_valve_takes_half_of_the_flow() {
    let shares = |bed: &Bed| [1, 2, 3, 4, 5, 6].map(|n| bed.number(&format!("loop:{n}/flow")));
    let mut bed = black_hawk().spawn();
    assert_eq!(shares(&bed), [1.0 / 6.0; 6]);
    assert_eq!(shares(bed.press("move-valve", "loop:1").step()), [0.5, 0.1, 0.1, 0.1, 0.1, 0.1]);
}

#[test]
fn a_held_flush_or_four_taps_empty_the_tank_in_0_6_seconds() {
    let mut bed = black_hawk().spawn();
    assert_eq!(bed.order(Command::Flush(true)).until("Reservoir/coolant", "0"), 36);
    assert_eq!((bed.events("flush-started").len(), bed.events("flush-ended").len()), (1, 1));

    let mut bed = black_hawk().spawn();
    let left = [(); 4].map(|()| {
        bed.order(Command::Flush(true))
            .run(0.17)
            .order(Command::Flush(false))
            .run(0.5)
            .number("Reservoir/coolant")
    });
    assert!(left[2] > 0.0 && left[3] == 0.0, "{left:?}");
}

#[test]
fn a_ppc_fired_at_1930_spikes_to_2562_shuts_down_and_fires_again() {
    let mut insulated =
        rig().with("PPC", Key::StartTemperature, 1930).with("PPC", Key::Conductance, 0).spawn();
    assert_near(insulated.add_heat("PPC", 11.0).step().number("PPC/temperature"), 2562.2, 0.05);

    let mut bed = rig().spawn();
    bed.until("PPC/state", "loaded");
    bed.heat_to("PPC", 1930.0).hold("PPC").until("PPC/state", "unavailable");
    assert_near(bed.number("PPC/temperature"), 2562.0, 25.0);
    bed.until("PPC/shots", "2");
    let story: Vec<_> = bed.log.iter().map(|event| event["event"].as_str().unwrap()).collect();
    assert_eq!(story[..4], ["fired", "shutdown", "recovered", "fired"]);
}

#[test]
fn the_jam_chance_passes_24_percent_at_1200() {
    let mut bed = black_hawk().with("SRM1", Key::Conductance, 0).spawn();
    assert_near(bed.heat_to("SRM1", 1200.0).step().number("SRM1/jam_chance"), 0.246, 1e-9);
}

#[test]
fn a_novice_fires_every_shot_at_77() {
    let mut bed = black_hawk().at(Experience::Novice).spawn();
    bed.order(Command::Trigger(Weapons::All, true));
    assert!((0..7200).all(|_| bed.step().number("mech/hottest") == 77.0));
    assert_eq!(bed.number("SRM1/shots") + bed.number("SRM2/shots"), 30.0);
    assert!(bed.events("jammed").is_empty() && bed.events("shutdown").is_empty());
}

#[test]
fn the_mad_cat_twists_and_the_black_hawk_does_not() {
    let mut bed = mad_cat().spawn();
    let (design, torso) = (bed.mech.design().clone(), bed.part("Torso"));
    let watched = design.follow(torso, Key::Watches).unwrap();
    assert_eq!((design.slot(torso), design.slot(watched)), (Some(17), Some(15)));
    assert_near(bed.control("twist", 1).run(1.0).number("Torso/twist"), 50.0, 1e-9);
    assert_eq!(bed.run(2.0).number("Torso/twist"), 140.0);
    assert_eq!(bed.control("twist", -1).run(6.0).number("Torso/twist"), -140.0);

    let mut bed = black_hawk().spawn();
    assert_eq!(bed.key("Torso", Key::TwistLimit), 0.01);
    assert_eq!(bed.control("twist", 1).run(5.0).number("Torso/twist"), 0.0);
}

#[test]
fn the_black_hawk_is_slotted_and_wired_as_published() {
    let design = black_hawk().design();
    let slots = |kind: Kind| design.parts(kind).filter_map(|part| design.slot(part)).collect::<Vec<_>>();
    assert_eq!(
        json!([Kind::HeatBank, Kind::Reservoir, Kind::Condenser, Kind::Generator].map(slots)),
        json!([[2], [3], [4, 5, 6, 7, 8, 9], [10, 11, 12, 13]])
    );
    let wired = |part, key| design.part_name(design.follow(part, key).unwrap());
    let ppc = design.part("PPC").unwrap();
    assert_eq!((wired(ppc, Key::Generator), wired(ppc, Key::Link)), ("GeneratorA", "Condenser4"));
    let on_d = design.parts(Family::CONSUMER).filter(|part| wired(*part, Key::Generator) == "GeneratorD");
    assert_eq!(on_d.map(|part| design.part_name(part)).collect::<Vec<_>>(), ["Sensor"]);
}

/// The one figure that we miss. If this fails because the saw now holds, docs/fidelity.md is out of date.
#[test]
fn steady_fire_climbs_past_the_published_saw_of_650_to_1200() {
    let mut bed = black_hawk().spawn();
    bed.hold("PPC");
    let mut tooth = |shot: &str| {
        let mut trough = 0.0;
        while bed.word("PPC/shots") != shot {
            trough = bed.number("PPC/temperature");
            bed.step();
        }
        (trough, bed.number("PPC/temperature"))
    };
    let (third, sixth) = (tooth("3"), tooth("6"));
    assert_near(third.0, 664.0, 0.5);
    assert_near(third.1, 1283.0, 0.5);
    assert_near(sixth.0, 1070.0, 0.5);
    assert_near(sixth.1, 1688.5, 0.5);
}
