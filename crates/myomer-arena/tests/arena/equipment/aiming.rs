//! What makes shots land, or keeps them off.

use myomer::design::Key;
use serde_json::json;

use super::{device, fitted, keyed, range, standing, with_part};
use crate::bed::{Bed, cat, hawk};

/// `a` points a little to the side, as a pilot might.
fn carelessly(mut scenario: myomer_arena::Scenario) -> Bed {
    scenario.mechs[0].heading = Some(0.7);
    Bed::of(&scenario)
}

fn assert_far_more(more: f64, less: f64) {
    assert!(more > less + 0.1, "{more} against {less}");
}

#[test]
fn a_targeting_computer_lands_more_direct_fire_until_it_is_lost() {
    let mut bed = carelessly(range(&fitted(&hawk(), Key::Aim, 0.4), &hawk(), 700.0));
    assert_far_more(bed.share_landed("PPC"), bed.lose(0, "Gear").share_landed("PPC"));
}

#[test]
fn an_accurate_weapon_lands_more_and_a_wild_one_less() {
    let landed = |accuracy| {
        carelessly(range(&keyed(&hawk(), "PPC", Key::Accuracy, accuracy), &hawk(), 700.0)).share_landed("PPC")
    };
    let [pulse, plain, wild] = [0.4, 0.0, -0.6].map(landed);
    assert_far_more(pulse, plain);
    assert_far_more(plain, wild);
}

#[test]
fn guidance_tightens_a_salvo_until_it_is_lost() {
    let mut bed = Bed::of(&range(&fitted(&cat(), Key::Guidance, 0.35), &hawk(), 700.0));
    assert_far_more(bed.share_landed("LRM1"), bed.lose(0, "Gear").share_landed("LRM1"));
}

#[test]
fn jamming_weakens_a_lock_until_it_is_lost_or_probed() {
    let mut bed =
        Bed::of(&range(&fitted(&cat(), Key::Probe, 1.0), &fitted(&hawk(), Key::Jamming, 0.5), 700.0));
    let (probed, jammed) = (bed.share_landed("LRM1"), bed.lose(0, "Gear").share_landed("LRM1"));
    assert_far_more(probed, jammed);
    assert_far_more(bed.lose(1, "Gear").share_landed("LRM1"), jammed);
}

#[test]
fn an_anti_missile_system_thins_salvos_but_no_beam_until_it_is_lost() {
    let mut bed = Bed::of(&range(&hawk(), &fitted(&hawk(), Key::Intercept, 0.4), 150.0));
    assert!(bed.share_landed("PPC") > 0.99);
    let thinned = bed.share_landed("SRM1");
    assert!((0.5..0.7).contains(&thinned), "{thinned}");
    assert!(bed.lose(1, "Gear").share_landed("SRM1") > 0.99);
}

#[test]
fn missiles_seek_a_marked_mech_until_the_mark_fades() {
    let tagger = keyed(&cat(), "PPC", Key::MarkTime, 15.0);
    let mut bed = Bed::of(&range(&tagger, &hawk(), 500.0));
    let marked = bed.hold(0, "PPC", true).run(8.0).share_landed("LRM1");
    assert_eq!(bed.events("b", "marked")[0]["by"], "a");
    assert!(bed.lose(0, "PPC").arena.contact(0, 1).unwrap().marked);
    assert!(!bed.run(15.0).arena.contact(0, 1).unwrap().marked);
    assert_far_more(marked, bed.share_landed("LRM1"));

    let mut bed = Bed::of(&range(&keyed(&hawk(), "PPC", Key::MarkTime, 15.0), &hawk(), 600.0));
    let unguided = bed.share_landed("SRM1");
    assert_far_more(bed.hold(0, "PPC", true).run(8.0).share_landed("SRM1"), unguided);
}

#[test]
fn a_linked_spotter_sharpens_aim_until_either_end_is_lost() {
    for lost_by in [0, 2] {
        let linked = fitted(&hawk(), Key::Network, 1.0);
        let mut scenario = range(&linked, &hawk(), 700.0);
        scenario.mechs.push_mut(standing("spotter", &linked, [80.0, 650.0])).team = Some("a".into());
        let mut bed = carelessly(scenario);
        assert_far_more(bed.share_landed("PPC"), bed.lose(lost_by, "Gear").share_landed("PPC"));
    }
}

#[test]
fn a_mech_in_the_air_is_harder_to_hit_the_faster_its_jets_are() {
    let [standing, one_jet, eight_jets] = [(36.0, 0), (4.5, 1), (36.0, 1)].map(|(jump_speed, height)| {
        // Its thrust all but holds it up, so that it hangs just over the ground.
        let jets = device("Jets", "always", &[(Key::Thrust, 9.81), (Key::JumpSpeed, jump_speed)]);
        let mut bed = Bed::of(&range(&hawk(), &with_part(&hawk(), jets), 300.0));
        let place = json!({ "do": "place", "x": 0, "y": 300, "heading": 180, "speed": 0, "height": height });
        bed.command(1, place);
        bed.share_landed("Laser1")
    });
    assert_far_more(standing, eight_jets);
    assert_far_more(one_jet, eight_jets);
}
