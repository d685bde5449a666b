//! A newcomer who does only what a lesson's text says. It knows no lesson: it works the controls that the tokens name.

use myomer::ticks;
use myomer_arena::{Arena, DECISION_TICKS, Marker, Progress, Scenario};
use serde_json::{Value, json};

/// Flies a lesson to its end, and takes `reading` seconds over each new text, with its hands where they were.
pub(super) fn take(lesson: &Scenario, reading: f64) -> Arena {
    let mut pupil = Pupil { arena: Arena::new(lesson).unwrap(), tokens: Vec::new(), text: String::new() };
    let (mut step, mut read_at) = (None, 0);
    while !pupil.arena.is_over() {
        let tick = pupil.arena.tick();
        if tick.is_multiple_of(DECISION_TICKS) {
            let progress = pupil.arena.progress().unwrap();
            if std::mem::replace(&mut step, progress.step) != progress.step {
                read_at = tick + ticks(reading);
            }
            if tick == read_at {
                pupil.read(&progress);
            }
            pupil.fly(progress.markers.first().filter(|_| tick >= read_at));
        }
        pupil.arena.step();
    }
    pupil.arena
}

struct Pupil {
    arena: Arena,
    text: String,
    tokens: Vec<String>,
}

impl Pupil {
    fn give(&mut self, json: Value) {
        let command = self.arena.parse_command(0, &json).unwrap();
        self.arena.command(0, command).unwrap();
    }

    fn is_told(&self, token: &str) -> bool {
        self.tokens.iter().any(|told| told == token)
    }

    fn number(&self, path: &str) -> f64 {
        let mech = &self.arena.mechs()[0];
        mech.number(mech.design().attribute(path).unwrap())
    }

    /// Lets go of what the last text asked for, and presses what this one names.
    fn read(&mut self, progress: &Progress) {
        self.text = progress.instruction.clone();
        let tokens = self.text.split('{').skip(1).map(|rest| rest.split_once('}').unwrap().0.to_owned());
        self.tokens = tokens.collect();
        if progress.reason.as_ref().is_some_and(|reason| reason.contains("press {cure}")) {
            self.tokens.push("cure".into());
        }
        self.give(json!({ "do": "trigger", "held": false }));
        self.give(json!({ "do": "flush", "held": false }));
        self.tokens.clone().iter().for_each(|token| self.press(token));
    }

    fn press(&mut self, token: &str) {
        let (kind, rest) = token.split_once([':', '-']).unwrap_or((token, ""));
        let (on, value) = rest.split_once('=').unwrap_or((rest, ""));
        let whole = |text: &str| text.parse::<u8>().unwrap();
        let command = match kind {
            "faster" => json!({ "do": "throttle", "value": 1 }),
            "stop" if !self.is_told("faster") => json!({ "do": "throttle", "value": 0 }),
            "fire" if on == "all" => json!({ "do": "trigger", "held": true }),
            "fire" => json!({ "do": "trigger", "group": whole(on), "held": true }),
            "flush" => json!({ "do": "flush", "held": true }),
            "target" => json!({ "do": "target" }),
            "searchlight" => {
                json!({ "do": "searchlight", "value": self.number("Searchlight/switched_on") == 0.0 })
            }
            "thermal" => {
                json!({ "do": "thermal-sight", "value": self.number("ThermalSight/switched_on") == 0.0 })
            }
            "valve" => json!({ "do": "set-valve", "on": on, "value": whole(value) }),
            "gear" => json!({ "do": "set-gear", "on": on, "value": whole(value) - 1 }),
            "move" => json!({ "do": "select-generator", "on": on, "generator": value }),
            "mode" => json!({ "do": "power-mode", "on": on, "mode": value }),
            "cooling" => json!({ "do": "toggle-cooling", "on": on }),
            "eject" => json!({ "do": "eject", "on": on }),
            "stop" | "left" | "right" | "aim" | "cure" | "part" | "screen" => return,
            _ => panic!("the pupil has no hand for {token}"),
        };
        self.give(command);
        if self.text.contains("Tap {flush}") && kind == "flush" {
            self.give(json!({ "do": "flush", "held": false }));
        }
    }

    /// Works the controls that follow the marker, and the mech tech's cure.
    fn fly(&mut self, marker: Option<&Marker>) {
        let pose = self.arena.mechs()[0].pose();
        let way = marker
            .map(|marker| [marker.position[0] - pose.placement.x, marker.position[1] - pose.placement.y]);
        let lever = |facing: f64| {
            let off = way.map_or(0.0, |[east, north]| east.atan2(north).to_degrees() - facing);
            (((off + 540.0).rem_euclid(360.0) - 180.0) / 10.0).clamp(-1.0, 1.0)
        };
        let turn = if self.is_told("left") { lever(pose.placement.heading) } else { 0.0 };
        let twist = if self.is_told("aim") { lever(pose.placement.heading + pose.twist) } else { 0.0 };
        self.give(json!({ "do": "turn", "value": turn }));
        self.give(json!({ "do": "twist", "value": twist }));
        let is_there =
            marker.zip(way).is_some_and(|(marker, [east, north])| east.hypot(north) < marker.radius);
        if is_there && self.is_told("stop") {
            self.give(json!({ "do": "throttle", "value": 0 }));
        }
        if self.is_told("cure") && self.arena.tick().is_multiple_of(ticks(3.0)) {
            let cure = self.arena.mechs()[0].warnings().into_iter().find_map(|warning| warning.cure);
            cure.into_iter().for_each(|cure| self.arena.command(0, cure).unwrap());
        }
    }
}
