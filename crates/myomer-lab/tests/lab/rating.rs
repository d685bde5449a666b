use myomer::design::{Key, Table};
use myomer::{Design, Kind};
use myomer_lab::{Analysis, Contest, DuelOptions, Job, LabOptions, analyse, rate};

use crate::samples::{armoured, black_hawk, mad_cat, with};

#[test]
fn the_rating_ranks_designs_as_their_fights_do() {
    let stock = black_hawk();
    let short_sighted =
        ["PPC", "Laser1", "Laser2"].iter().fold(stock.clone(), |it, name| with(&it, name, Key::Range, 60));
    let starved = with(&with(&stock, "SRM1-Ammo", Key::Rounds, 1), "SRM2-Ammo", Key::Rounds, 1);
    let choked = with(&stock, "Condenser", Key::Conductance, 1e3);
    let choked =
        ["PPC", "Laser1", "Laser2"].iter().fold(choked, |it, name| with(&it, name, Key::ShotHeat, 25));
    for (stronger, weaker) in [
        (mad_cat(), stock.clone()),
        (stock.clone(), armoured(&stock, 0.5)),
        (stock.clone(), short_sighted),
        (stock.clone(), starved),
        (stock.clone(), choked),
    ] {
        let ratings = [&stronger, &weaker].map(|design| rate(design).rating);
        let mut options = DuelOptions::default();
        options.runs = Some(40);
        let wins = Contest::new(vec![stronger, weaker], options).unwrap().run(Job::new()).unwrap().wins;
        assert!(ratings[0] > ratings[1] && wins[0] > wins[1], "{ratings:?} {wins:?}");
    }
}

#[test]
fn damage_counts_after_resistance_and_jams() {
    let stock = black_hawk();
    let srm = |design: &Design| {
        let weapons = analyse(design, &LabOptions::default()).unwrap().weapons;
        weapons.into_iter().find(|weapon| weapon.name == "SRM1").unwrap().fight_dps
    };
    let mut ballistic = stock.blueprint().clone();
    let launcher = ballistic.subsystems.iter_mut().find(|table| table.name() == "SRM1").unwrap();
    launcher.set(Key::DamageType, "ballistic");
    let mut jamming = stock.blueprint().clone();
    jamming.subsystems.iter_mut().find(|table| table.name() == "SRM1").unwrap().set(Key::MinJamChance, 0.8);
    assert!((srm(&Design::new(ballistic).unwrap()) / srm(&stock) - 2.431).abs() < 1e-9);
    assert!(srm(&Design::new(jamming).unwrap()) < 0.6 * srm(&stock));
}

#[test]
fn toughness_goes_with_armour_and_the_rating_is_its_parts() {
    let unarmed = |factor| {
        let mut blueprint = armoured(&black_hawk(), factor).blueprint().clone();
        blueprint.subsystems.iter_mut().for_each(|table| table.set(Key::Armor, 0));
        rate(&Design::new(blueprint).unwrap()).toughness
    };
    assert!((1.8..2.3).contains(&(unarmed(2.0) / unarmed(1.0))));
    assert!(rate(&armoured(&black_hawk(), 1e9)).rating.is_finite());

    let analysis = analyse(&mad_cat(), &LabOptions::default()).unwrap();
    let it = analysis.strength;
    assert_eq!(it, rate(&mad_cat()));
    let product = it.fight_dps * it.landing_share * it.toughness * it.firepower_kept * it.edge;
    assert!((product.sqrt() - it.rating).abs() < 1e-9);
    assert!(
        (analysis.weapons.iter().map(|weapon| weapon.fight_dps).sum::<f64>() - it.fight_dps).abs() < 1e-9
    );
    assert!(analysis.finding().starts_with("Mad Cat rates "));
}

#[test]
fn an_analysis_that_the_first_release_wrote_still_opens() {
    let stored: Analysis = serde_json::from_str(include_str!("../frozen/v1/analysis.json")).unwrap();
    assert_eq!(
        stored.finding(),
        "Black Hawk sustains 1.13 damage a second, and SRM1 overheats first, after 30.1 s. \
         A jam is likely: the chance is 99% in the first minute, and SRM1 is most at risk."
    );
}

#[test]
fn speed_and_each_kind_of_equipment_raise_the_rating() {
    let stock = black_hawk();
    let fitted = |effect: Key, value: f64| {
        let mut blueprint = stock.blueprint().clone();
        let device = Table::subsystem("Device", Kind::Device).with(Key::Generator, "GeneratorD");
        let device =
            device.with(Key::ThermalMass, 1e5).with(Key::Conductance, 1e4).with(Key::Link, "Condenser6");
        // Inert, so that it takes no critical that another part would have.
        blueprint.subsystems.push(device.with(Key::Armor, 0).with(effect, value));
        rate(&Design::new(blueprint).unwrap()).rating
    };
    let plain = fitted(Key::Sight, 0.1);
    for effect in [Key::Aim, Key::Guidance, Key::Jamming, Key::Intercept, Key::Shield, Key::Speed] {
        assert!(fitted(effect, 0.6) > 1.005 * plain, "{effect}");
    }
    let mut slow = stock.blueprint().clone();
    slow.mech.set(Key::TopSpeed, 8);
    assert!(rate(&Design::new(slow).unwrap()).rating < 0.95 * rate(&stock).rating);
}
