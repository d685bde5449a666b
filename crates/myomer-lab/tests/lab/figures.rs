use myomer::design::Key;
use myomer::{Design, EventKind, seconds};
use myomer_lab::{Analysis, BottleneckKind, Job, LabOptions, Pattern, analyse, analyse_all};

use crate::samples::{black_hawk, events, firing, mad_cat, with};

fn under(design: &Design, adjust: impl FnOnce(&mut LabOptions)) -> Analysis {
    let mut options = LabOptions::default();
    adjust(&mut options);
    analyse(design, &options).unwrap()
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not within {tolerance} of {expected}");
}

#[test]
fn the_figures_are_those_of_a_mech_driven_by_hand() {
    for design in [black_hawk(), mad_cat()] {
        let (figures, events) = (under(&design, |_| {}).figures, events(firing(&design, 0, false), 300.0));
        let damage = |from: u64, to: u64| -> f64 {
            let inside = events.iter().filter(|event| from < event.tick && event.tick <= to);
            inside.map(|it| if let EventKind::Fired { shot, .. } = it.kind { shot.damage } else { 0.0 }).sum()
        };
        assert_near(figures.sustained_dps, damage(7200, 18_000) / 180.0, 1e-9);
        assert_near(figures.first_minute_dps, damage(0, 3600) / 60.0, 1e-9);
        let burst = events.iter().map(|event| damage(event.tick - 1, event.tick + 599)).fold(0.0, f64::max);
        assert_near(figures.burst_dps, burst / 10.0, 1e-9);
        let first = events.iter().find(|it| matches!(it.kind, EventKind::Shutdown | EventKind::Overheated));
        assert_eq!(figures.time_to_overheat, first.map(|event| seconds(event.tick)));
        let lost: f64 = figures.losses.each().map(|(_, loss)| loss).sum();
        assert_near(figures.sustained_dps + lost, figures.potential_dps, 0.05 * figures.potential_dps);
    }
}

#[test]
fn alpha_and_range_follow_the_authored_weapons() {
    let analysis = under(&black_hawk(), |_| {});
    // A charged weapon loads at 99% of its voltage, and so does 98% of its damage.
    assert_near(analysis.figures.alpha_damage, 70.0 + 20.0 * 0.9814, 0.05);
    assert_near(analysis.figures.alpha_heat, 10.12 + 16.0 * 0.9814, 0.05);
    let at = |metres| analysis.figures.range.iter().find(|it| it.distance == metres).unwrap().alpha_damage;
    assert_near(at(500.0), analysis.figures.alpha_damage, 1e-9);
    assert_near(at(900.0), analysis.weapons[0].shot_damage + 70.0 / 2.0, 1e-9);
    assert_eq!(at(1125.0), 0.0);
    let by_group: f64 = analysis.groups.iter().map(|group| group.figures.alpha_damage).sum();
    assert_near(by_group, analysis.figures.alpha_damage, 1e-9);
    assert_eq!(analysis.groups[1].figures, under(&black_hawk(), |options| options.groups = vec![2]).figures);
}

#[test]
fn the_jam_risk_is_how_often_a_real_mech_jams() {
    let design = with(&black_hawk(), "SRM1-Ammo", Key::Rounds, 2);
    let design = with(&design, "SRM2-Ammo", Key::Rounds, 3);
    let jams =
        |seed: &u64| events(firing(&design, *seed, true), 12.0).iter().any(|it| it.kind == EventKind::Jammed);
    let seen = (0..2000).filter(jams).count() as f64 / 2000.0;
    let figures = under(&design, |_| {}).figures;
    assert_near(figures.jam_risk, seen, 0.04);
    assert_near(figures.ammo_seconds.unwrap(), 5.0, 0.1);
}

#[test]
fn ammo_that_outlasts_the_trial_goes_by_the_rate_of_fire() {
    let design = with(&mad_cat(), "Gauss-Ammo", Key::Rounds, 500);
    let gauss = under(&design, |_| {}).weapons.into_iter().find(|weapon| weapon.name == "Gauss").unwrap();
    assert_near(gauss.ammo_seconds.unwrap(), 300.0 * 500.0 / gauss.shots as f64, 1e-6);
    assert_eq!(under(&design, |options| options.groups = vec![1]).weapons[0].ammo_seconds, None);
}

#[test]
fn each_pattern_does_what_it_says() {
    let shots = |pattern: &str| {
        let analysis = under(&black_hawk(), |options| options.pattern = pattern.parse().unwrap());
        (analysis.weapons.iter().map(|weapon| weapon.shots).collect::<Vec<_>>(), analysis)
    };
    let (_, careful) = shots("careful");
    let is_weapon = |name: &String| careful.weapons.iter().any(|weapon| weapon.name == *name);
    assert!(careful.bodies.iter().all(|body| !is_weapon(&body.name) || body.time_to_overheat.is_none()));
    assert!(careful.figures.sustained_dps > 0.0);
    let (volleys, _) = shots("volley");
    assert!(volleys[0] > 5 && volleys[..3].iter().all(|count| *count == volleys[0]), "{volleys:?}");
    assert_eq!(shots("chain:20").0, [3; 5]);
    assert_eq!(shots("pulse:1:59").0, [4, 4, 4, 5, 5]);
    for bad in ["hld", "chain:0", "pulse:3", "chain:NaN", "hold:1", ""] {
        assert!(bad.parse::<Pattern>().is_err(), "{bad}");
    }
}

#[test]
fn a_mech_cools_slower_in_hot_air_and_never_in_a_furnace() {
    let cooling = |kelvin| under(&black_hawk(), |options| options.ambient = kelvin).figures.time_to_cool;
    assert!(0.0 < cooling(300.0).unwrap() && cooling(300.0) < cooling(800.0));
    assert_eq!(cooling(1500.0), None);
}

#[test]
fn the_bottleneck_is_the_part_that_was_choked() {
    let found = |design: &Design| {
        let bottleneck = under(design, |options| options.groups = vec![1]).bottleneck;
        (bottleneck.kind, bottleneck.part.unwrap_or_default())
    };
    let roomy = with(&black_hawk(), "Condenser", Key::Conductance, 3e6);
    let roomy = with(&with(&roomy, "PPC", Key::Conductance, 1e6), "Bank", Key::SinkCount, 60);
    assert_eq!(under(&roomy, |options| options.groups = vec![1]).figures.time_to_overheat, None);
    for (part, key, value, kind) in [
        ("PPC", Key::Conductance, 2e4, BottleneckKind::Link),
        ("Condenser4", Key::Valve, 0.0, BottleneckKind::Loop),
        ("Bank", Key::Conductance, 100.0, BottleneckKind::Radiator),
        ("PPC", Key::ThermalMass, 5e4, BottleneckKind::Shot),
    ] {
        let choked = with(&with(&roomy, "PPC", Key::ShotHeat, 20), part, key, value);
        let choked = if kind == BottleneckKind::Radiator {
            with(&choked, "Condenser", Key::Refrigeration, 1)
        } else {
            choked
        };
        assert_eq!(found(&choked), (kind, part.to_owned()));
    }
    let roomy = with(&roomy, "SRM1-Ammo", Key::Rounds, 2);
    let dry = under(&with(&roomy, "SRM2-Ammo", Key::Rounds, 2), |options| options.groups = vec![3]);
    assert_eq!(dry.bottleneck.kind, BottleneckKind::Ammo);
}

#[test]
fn bad_options_are_refused_by_name() {
    let refusal = |adjust: fn(&mut LabOptions)| {
        let mut options = LabOptions::default();
        adjust(&mut options);
        analyse(&black_hawk(), &options).unwrap_err().to_string()
    };
    assert!(refusal(|options| options.ambient = f64::NAN).contains("`ambient`"));
    assert!(refusal(|options| options.duration = 100.0).contains("`settle`"));
    assert!(refusal(|options| options.pattern = Pattern::Pulse(0.0, 0.0)).contains("`pattern`"));
    assert!(refusal(|options| options.groups = vec![7]).contains("no weapon in group 7"));
}

#[test]
fn many_designs_keep_their_order_survive_json_and_can_be_cancelled() {
    let (designs, options) = ([mad_cat(), black_hawk(), mad_cat()], LabOptions::default());
    let all = analyse_all(&designs, &options, Job::new().threads(3)).unwrap();
    for (design, analysis) in designs.iter().zip(all) {
        let stored = serde_json::to_string(&analysis.unwrap()).unwrap();
        assert_eq!(serde_json::from_str::<Analysis>(&stored).unwrap(), analyse(design, &options).unwrap());
    }
    assert!(analyse_all(&designs, &options, Job::new().watch(|_| false)).unwrap().is_empty());
}

#[test]
fn the_headline_names_a_likely_jam_and_ammunition_that_ends_early() {
    let missiles = under(&black_hawk(), |options| options.groups = vec![3]);
    let finding = missiles.finding();
    assert!(finding.contains("damage a second until its ammunition ends at 70.2 s"), "{finding}");
    assert!(finding.contains("the chance is 96% in the first minute") && !finding.contains("sustains"));
    let finding = under(&black_hawk(), |options| options.groups = vec![1]).finding();
    assert!(finding.contains("sustains 0.52") && !finding.contains("jam"), "{finding}");
}

#[test]
fn a_finding_calls_every_part_by_its_title_and_leaves_the_designs_name_alone() {
    let mut blueprint = black_hawk().blueprint().clone();
    blueprint.mech.set(Key::Name, "SRM1 Special");
    let analysis = under(&Design::new(blueprint).unwrap(), |_| {});
    let title = |name: &str| format!("<{}>", name.to_lowercase());
    let finding = analysis.finding_with(&title);
    assert!(finding.starts_with("SRM1 Special rates") && finding.contains("<srm1> overheats first"));
    let [why, advice] = analysis.bottleneck.told(&title);
    assert!(why.starts_with("<condenser2> takes 2.11 heat a second from <generatorb> and <srm1>,"), "{why}");
    assert!(advice.contains("load to <condenser6>"), "{advice}");
}
