//! A cure in words: what to do, and what that costs.

use crate::advice::plant::Plant;
use crate::advice::rules::Remedy;
use crate::authored::Key;
use crate::ids::GeneratorId;
use crate::{Command, Mech, Part, PowerMode};

/// "generator A", for `GeneratorA`.
pub(super) fn generator_name(mech: &Mech, id: GeneratorId) -> String {
    let roster = mech.roster();
    format!("generator {}", roster.index.generator_tag(roster.grid.generators[id].part))
}

/// What to do, and what it costs.
pub(super) fn instruction(mech: &Mech, plant: &Plant, remedy: &Remedy) -> String {
    let (roster, state) = (mech.roster(), &mech.state);
    let index = &roster.index;
    let it = |part: Part| if part == remedy.part { "it" } else { index.name(part) };
    let its = |part: Part, what: &str| {
        if part == remedy.part {
            format!("its {what}")
        } else {
            format!("the {what} of {}", index.name(part))
        }
    };
    let leak = |part: Part| if plant.bodies[index.body(part)].leaking { ", and feeds its leak" } else { "" };
    let start_time = |part: Part| index.number_of(part, Key::StartTime);
    match remedy.command {
        Command::SetValve(on, 0) => {
            format!("Shut {}, which leaves that loop without cooling.", its(on, "valve"))
        }
        Command::SetValve(on, valve) if valve > state.coolant.valve(index.body(on)) => {
            format!(
                "Open {} to {valve}, which takes flow from the other loops{}.",
                its(on, "valve"),
                leak(on)
            )
        }
        Command::SetValve(on, valve) => {
            format!("Turn {} down to {valve}, which cools that loop less.", its(on, "valve"))
        }
        Command::SetCooling(on, false) => {
            format!("Switch {} off, which leaves it with its heat.", its(on, "cooling"))
        }
        Command::SetCooling(on, true) => {
            format!("Switch {} on, which warms its loop{}.", its(on, "cooling"), leak(on))
        }
        Command::Flush(_) => "Hold the flush, which empties the tank.".into(),
        Command::Switch(on, false) => format!("Switch {} off, which ends its effect.", it(on)),
        Command::Switch(on, true) => {
            let has_reserve = roster.kit.devices[index.device(on)].device.reserve.is_some();
            let cost = if has_reserve { "spends its reserve" } else { "brings back any heat that it makes" };
            format!("Switch {} on, which {cost}.", it(on))
        }
        Command::Eject(_) => "Eject it, which takes 3 s and a round.".into(),
        Command::SelectGenerator(on, to) => {
            let charges = plant.consumers[index.consumer(on)].draw() > 0.0;
            let drives = plant.generators[index.generator(to)].drives_myomers;
            let risk = if charges && drives { " and heats the myomers' generator" } else { "" };
            let (to, then) =
                (generator_name(mech, index.generator(to)), remedy.then.map_or("", |_| ", and drop a gear"));
            format!("Move {} to {to}, which takes {} s{risk}{then}.", it(on), start_time(on))
        }
        Command::SetGenerator(on, _) => format!("Switch {} on, which takes {} s.", it(on), start_time(on)),
        Command::PowerMode(on, PowerMode::Off) => {
            format!("Switch {} off, which silences it until it has cooled.", it(on))
        }
        Command::PowerMode(on, mode) => {
            format!("Set {} to {mode}, which takes {} s.", it(on), start_time(on))
        }
        Command::SetGear(on, gear) => {
            let id = index.weapon(on);
            let volts = roster.armament.weapons[id].gears()[usize::from(gear)];
            let is_up = volts > state.arsenal.seek(&roster.armament, id);
            let (way, cost) =
                if is_up { ("up", "charges for longer") } else { ("down", "weakens each shot") };
            format!("Shift {} {way} to {volts:.0} V, which {cost}.", it(on))
        }
        // The rules propose nothing else, and a verb's own description would still be true.
        other => other.verb().meaning().into(),
    }
}
