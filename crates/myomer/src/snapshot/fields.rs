//! The one list of the fields that make up a mech's state. The digest, saving and loading all walk it.
//!
//! The names are a stored format. A field may move in memory and keep its name here; a new one
//! needs a value for older files, which `saved` would have to supply.

/// Calls `$visit!(owner, name, place, allowed range)` for each field. The owner is a part, or `None` for the mech.
macro_rules! each_field {
    ($state:expr, $roster:expr, $visit:ident) => {{
        #[allow(unused_imports)]
        use $crate::snapshot::fields::ranges::*;
        let roster: &$crate::design::roster::Roster = $roster;

        $visit!(None, "tick", $state.tick, TICKS);
        $visit!(None, "alive", $state.damage.alive, ANY);
        $visit!(None, "damage_draws", $state.damage.draws, ANY);
        $visit!(None, "hit_tick", $state.damage.reported_at, TICKS);
        $visit!(None, "hit_bearing", $state.damage.reported_bearing, BEARING);
        $visit!(None, "throttle", $state.controls.throttle, AXIS);
        $visit!(None, "turn", $state.controls.turn, AXIS);
        $visit!(None, "twist", $state.controls.twist, AXIS);
        $visit!(None, "elevate", $state.controls.elevate, AXIS);
        $visit!(None, "searchlight", $state.controls.searchlight, ANY);
        $visit!(None, "thermal_sight", $state.controls.thermal_sight, ANY);
        $visit!(None, "target", $state.controls.target, ANY);
        $visit!(None, "x", $state.motion.x, ANY);
        $visit!(None, "y", $state.motion.y, ANY);
        $visit!(None, "heading", $state.motion.heading, BEARING);
        $visit!(None, "speed", $state.motion.speed, $crate::Placement::SPEEDS);
        $visit!(None, "speed_change", $state.motion.speed_change, ANY);
        $visit!(None, "gait", $state.motion.gait, SHARE);
        $visit!(None, "sway", $state.sway.offset, ANY);
        $visit!(None, "sway_rate", $state.sway.rate, ANY);
        $visit!(None, "sway_timer", $state.sway.timer, ANY);
        $visit!(None, "oldest_sample", $state.heat.oldest, whole(0, $crate::heat::SAMPLES - 1));
        $visit!(None, "energy_injected", $state.heat.injected, AMOUNT);
        $visit!(None, "energy_radiated", $state.heat.radiated, ANY);
        $visit!(None, "energy_flushed", $state.heat.flushed, AMOUNT);
        $visit!(None, "flushing", $state.coolant.flushing, ANY);
        $visit!(None, "flushes", $state.coolant.flushes, ANY);
        $visit!(None, "coolant_leaked", $state.coolant.leaked, AMOUNT);
        $visit!(None, "coolant_flushed", $state.coolant.vented, ANY);

        for part in roster.index.parts() {
            $visit!(Some(part), "damage", $state.damage.of[part], SHARE);
        }
        for _part in roster.index.members($crate::design::Family::BODY) {
            let id = roster.index.body(_part);
            let (block, lane) = $crate::heat::lane(id);
            $visit!(Some(_part), "energy", $state.heat.energy[id], AMOUNT);
            $visit!(Some(_part), "energy_made", $state.heat.made[id], AMOUNT);
            $visit!(Some(_part), "temperature", $state.heat.blocks[block].temperature[lane], AMOUNT);
            $visit!(Some(_part), "heat_level", $state.heat.levels[id], ANY);
            $visit!(Some(_part), "coolant", $state.coolant.amount[id], up_to(roster.plumbing.capacity[id]));
            $visit!(Some(_part), "cooling", $state.coolant.fittings[id].cooling, ANY);
            $visit!(Some(_part), "leak_lamp", $state.coolant.fittings[id].leak_lamp, ANY);
            if roster.bodies[id].kind == $crate::Kind::Condenser {
                $visit!(Some(_part), "valve", $state.coolant.fittings[id].valve, whole(0, 50));
            }
            for sample in 0..$crate::heat::SAMPLES {
                $visit!(Some(_part), "samples", $state.heat.blocks[block].samples[sample][lane], AMOUNT);
            }
        }
        for (id, _generator) in roster.generators.entries() {
            $visit!(Some(_generator.part), "state", $state.generators[id].running, ANY);
            $visit!(Some(_generator.part), "timer", $state.generators[id].timer, ANY);
            $visit!(Some(_generator.part), "switched_on", $state.generators[id].switched_on, ANY);
            $visit!(
                Some(_generator.part),
                "voltage",
                $state.generators[id].voltage,
                up_to(_generator.rated_voltage)
            );
        }
        for (id, _consumer) in roster.consumers.entries() {
            $visit!(Some(_consumer.part), "power", $state.consumers[id].power, ANY);
            $visit!(Some(_consumer.part), "power_timer", $state.consumers[id].timer, ANY);
            $visit!(Some(_consumer.part), "mode", $state.consumers[id].mode, ANY);
            $visit!(
                Some(_consumer.part),
                "generator",
                $state.consumers[id].generator,
                whole(1, roster.generators.len())
            );
            $visit!(Some(_consumer.part), "output", $state.consumers[id].output, SHARE);
        }
        for (id, _weapon) in roster.weapons.entries() {
            $visit!(Some(_weapon.part), "state", $state.weapons[id].readiness, ANY);
            $visit!(Some(_weapon.part), "timer", $state.weapons[id].timer, ANY);
            $visit!(
                Some(_weapon.part),
                "charge",
                $state.weapons[id].charge,
                up_to(_weapon.gears().iter().fold(0.0, |a, b| b.max(a)))
            );
            $visit!(
                Some(_weapon.part),
                "gear",
                $state.weapons[id].gear,
                whole(0, _weapon.gears().len().saturating_sub(1))
            );
            $visit!(Some(_weapon.part), "group", $state.weapons[id].group, $crate::design::keys::GROUPS);
            $visit!(Some(_weapon.part), "held", $state.weapons[id].held, ANY);
            $visit!(Some(_weapon.part), "jammed", $state.weapons[id].jammed, ANY);
            $visit!(Some(_weapon.part), "ejecting", $state.weapons[id].ejecting, ANY);
            $visit!(Some(_weapon.part), "shots", $state.weapons[id].shots, ANY);
            $visit!(Some(_weapon.part), "draws", $state.weapons[id].draws, ANY);
        }
        for (id, _watcher) in roster.watchers.entries() {
            $visit!(Some(_watcher.part), "heat_level", $state.watchers[id].level, ANY);
            $visit!(Some(_watcher.part), "power", $state.watchers[id].power, ANY);
        }
        for torso in &roster.torsos {
            $visit!(Some(torso.part), "twist", $state.watchers[torso.watcher].twist, ANGLE);
            $visit!(Some(torso.part), "elevation", $state.watchers[torso.watcher].elevation, ANGLE);
        }
        for (id, _bin) in roster.bins.entries() {
            $visit!(Some(_bin.part), "rounds", $state.bins[id].rounds, whole(0, _bin.rounds as usize));
            $visit!(
                Some(_bin.part),
                "cooked",
                $state.bins[id].cooked,
                whole(0, $crate::damage::COOK_OFF_TICKS as usize)
            );
            $visit!(Some(_bin.part), "exploded", $state.bins[id].exploded, ANY);
        }
    }};
}
pub(super) use each_field;

/// What a loaded field may be: wide enough for all that a run can reach, and too narrow to overflow.
pub(super) mod ranges {
    use crate::design::Range;

    pub(crate) const ANY: Range = Range::within(-1e150, 1e150);
    pub(crate) const AMOUNT: Range = Range::within(0.0, 1e150);
    pub(crate) const TICKS: Range = Range::within(0.0, 1e15);
    pub(crate) const SHARE: Range = Range::SHARE;
    pub(crate) const AXIS: Range = Range::within(-1.0, 1.0);
    pub(crate) const BEARING: Range = Range::within(0.0, 360.0);
    pub(crate) const ANGLE: Range = Range::within(-360.0, 360.0);

    pub(crate) fn whole(min: usize, max: usize) -> Range {
        Range::whole(min as u32, max as u32)
    }

    /// From 0 to `most`, with room for rounding.
    pub(crate) fn up_to(most: f64) -> Range {
        Range::within(0.0, most * (1.0 + 1e-9))
    }
}
