use super::*;

/// A pilot alone on the field, and the instructor.
fn exercise() -> (Bed, Client, Client) {
    let mut bed = Bed::new();
    let (pilot, instructor) = (bed.pilot(1), bed.arrive(Role::Instructor));
    bed.must(pilot, json!({ "type": "settings", "bots": 0, "duration": 86_400 }));
    bed.ready(&[pilot]);
    bed.beat();
    (bed, pilot, instructor)
}

fn debrief(mut bed: Bed, instructor: Client) -> Json {
    bed.must(instructor, json!({ "type": "end" }));
    serde_json::from_str(&bed.beat().debrief.unwrap().1).unwrap()
}

fn heads(debrief: &Json) -> Vec<String> {
    let head =
        |line: &Json| format!("{} {} ×{}", line["part"], line["event"], line["count"]).replace('"', "");
    debrief["log"].as_array().unwrap().iter().map(head).collect()
}

#[test]
fn a_lost_zone_and_a_death_are_one_line_each_under_the_parts_titles() {
    let (mut bed, _, instructor) = exercise();
    for zone in ["left-arm", "center-torso"] {
        bed.must(instructor, json!({ "do": "fail", "on": zone, "for": 0 }));
        bed.after(if zone == "left-arm" { 70 } else { 600 });
    }
    let debrief = debrief(bed, instructor);
    assert_eq!(heads(&debrief), ["left arm destroyed ×1", "center torso killed ×1"]);
    let lost = &debrief["log"][1]["then"][1];
    assert!(
        lost["event"] == "destroyed" && lost["parts"].as_array().unwrap().contains(&json!("Gen A")),
        "{lost}"
    );
}

#[test]
fn what_happens_again_soon_is_counted_on_its_line() {
    let (mut bed, pilot, instructor) = exercise();
    for held in [true, false].repeat(3) {
        bed.must(pilot, json!({ "do": "flush", "held": held }));
        bed.after(if held { 2 } else { 90 });
    }
    assert_eq!(heads(&debrief(bed, instructor)), ["Tank flush ×3"]);
}

#[test]
fn a_long_log_keeps_every_death_and_says_how_much_it_left_out() {
    let (mut bed, _, instructor) = exercise();
    let order = |bed: &mut Bed, mut command: Json, beats| {
        command["for"] = 0.into();
        bed.must(instructor, command);
        bed.after(beats);
    };
    for _ in 0..70 {
        order(&mut bed, json!({ "do": "fail", "on": "PPC" }), 62);
        order(&mut bed, json!({ "do": "fail", "on": "head" }), 1);
        order(&mut bed, json!({ "do": "reset" }), 1);
    }
    let debrief = debrief(bed, instructor);
    let deaths = heads(&debrief).iter().filter(|head| *head == "head killed ×1").count();
    assert_eq!((deaths, heads(&debrief).len(), &debrief["left_out"]), (70, 120, &json!([20])));
}

#[test]
fn a_shutdown_from_the_pilots_own_heat_is_not_filed_under_a_hit() {
    let (mut bed, _, instructor) = exercise();
    bed.must(instructor, json!({ "do": "fail", "on": "Laser2", "for": 0 }));
    bed.must(instructor, json!({ "do": "add-heat", "on": "generator:1", "amount": 400, "for": 0 }));
    bed.after(70);
    let debrief = debrief(bed, instructor);
    assert_eq!(heads(&debrief)[..2], ["Laser2 destroyed ×1", "Gen A shutdown ×1"]);
    let lost_power = |line: &Json| {
        line["then"]
            .as_array()
            .unwrap()
            .iter()
            .any(|it| it["event"] == "power-lost" && it["parts"] != json!(["Laser2"]))
    };
    assert_eq!([0, 1].map(|at| lost_power(&debrief["log"][at])), [false, true], "{debrief}");
}

#[test]
fn ammunition_that_cooks_off_has_that_as_its_cause() {
    let (mut bed, _, instructor) = exercise();
    for _ in 0..12 {
        bed.must(instructor, json!({ "do": "add-heat", "on": "LRM1", "amount": 400, "for": 0 }));
        bed.must(instructor, json!({ "do": "fail", "on": "Laser2", "for": 0 }));
        bed.after(60);
    }
    let debrief = debrief(bed, instructor);
    let is_blast = |line: &&Json| line["event"] == "exploded" || line["event"] == "killed";
    let blast = debrief["log"].as_array().unwrap().iter().find(is_blast).unwrap();
    assert_eq!((&blast["cause"], &blast["by"]), (&json!("cook-off"), &Json::Null));
}

#[test]
fn the_chart_comes_down_when_the_hot_part_is_destroyed() {
    let (mut bed, _, instructor) = exercise();
    bed.must(instructor, json!({ "do": "set-cooling", "on": "PPC", "value": false, "for": 0 }));
    bed.must(instructor, json!({ "do": "add-heat", "on": "PPC", "amount": 400, "for": 0 }));
    bed.after(130);
    bed.must(instructor, json!({ "do": "fail", "on": "PPC", "for": 0 }));
    bed.after(240);
    let curve = debrief(bed, instructor)["summary"]["mechs"][0]["temperatures"].clone();
    let curve: Vec<f64> = serde_json::from_value(curve).unwrap();
    assert!(curve[0] > 2000.0 && curve[curve.len() - 1] < 400.0, "{curve:?}");
}
