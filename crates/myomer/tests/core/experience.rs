//! The four experience levels, column by column.

use myomer::design::Key;
use myomer::{Command, DamageType, Experience};
use serde_json::json;

use crate::bed::{Bed, Fixture, black_hawk};

/// The answer for novice, standard, veteran and expert.
fn by_level<T>(fixture: Fixture, question: impl Fn(Fixture) -> T) -> [T; 4] {
    std::array::from_fn(|level| question(fixture.clone().at(Experience::ALL[level])))
}

#[test]
fn only_a_novice_is_locked_out_of_the_engineering_buttons() {
    let buttons = [
        json!({ "do": "move-valve", "on": "loop:1" }),
        json!({ "do": "toggle-cooling", "on": "PPC" }),
        json!({ "do": "flush", "held": true }),
        json!({ "do": "cycle-gear", "on": "PPC" }),
        json!({ "do": "set-valve", "on": "loop:1", "value": 50 }),
        json!({ "do": "set-cooling", "on": "PPC", "value": false }),
        json!({ "do": "set-gear", "on": "PPC", "value": 0 }),
        json!({ "do": "select-generator", "on": "PPC", "generator": "GeneratorB" }),
        json!({ "do": "power-mode", "on": "PPC", "mode": "off" }),
        json!({ "do": "toggle-generator", "on": "GeneratorA" }),
        json!({ "do": "set-generator", "on": "GeneratorA", "value": false }),
    ];
    for button in buttons {
        let outcomes = by_level(black_hawk(), |fixture| {
            let mut bed = fixture.spawn();
            let worked =
                bed.send(button.clone()).step().mech.digest() != fixture.spawn().step().mech.digest();
            (worked, bed.events("refused").iter().filter(|event| event["reason"] == "novice").count())
        });
        assert_eq!(outcomes, [(false, 1), (true, 0), (true, 0), (true, 0)], "{button}");
    }
    let mut novice = black_hawk().at(Experience::Novice).spawn();
    assert_eq!(novice.press("eject", "SRM1").step().events("refused")[0]["reason"], "novice");
}

#[test]
fn jams_start_at_veteran() {
    let jams = |fixture: Fixture| fixture.spawn().step().hold("SRM1").step().word("SRM1/state") == "jammed";
    assert_eq!(by_level(black_hawk().with("SRM1", Key::MinJamChance, 1), jams), [false, false, true, true]);
}

#[test]
fn heat_and_leaks_start_at_veteran() {
    let outcomes = by_level(black_hawk(), |fixture| {
        let mut bed = fixture.spawn();
        bed.hold("PPC")
            .add_heat("Bank", 50.0)
            .control("throttle", 1)
            .hit("loop:1", DamageType::Laser, 5.0)
            .run(10.0);
        (bed.number("mech/hottest") > 77.0, bed.mech.ledger().coolant_leaked > 0.0)
    });
    assert_eq!(outcomes, [(false, false), (false, false), (true, true), (true, true)]);
}

#[test]
fn a_flush_drains_the_tank_even_with_heat_off() {
    let left =
        |fixture: Fixture| fixture.spawn().order(Command::Flush(true)).run(1.0).number("Reservoir/coolant");
    assert_eq!(by_level(black_hawk(), left), [6.0, 0.0, 0.0, 0.0]);
}

#[test]
fn criticals_start_at_standard() {
    let has_critical = |mut bed: Bed| {
        (0..8).for_each(|_| _ = bed.hit("center-torso", DamageType::Ballistic, 10.0));
        !bed.step().events("critical").is_empty()
    };
    assert_eq!(
        by_level(black_hawk(), |fixture| fixture.seeds(200).any(has_critical)),
        [false, true, true, true]
    );
}

#[test]
fn only_an_expert_changes_generator_by_hand() {
    let recovers =
        |fixture: Fixture| fixture.spawn().fail("GeneratorA").run(1.1).word("PPC/power") == "ready";
    assert_eq!(by_level(black_hawk(), recovers), [true, true, true, false]);
    assert_eq!(myomer::Setup::default().experience, Experience::Expert);
}
