//! Watches an arena, tick by tick, for its summary.

use std::mem::{Discriminant, discriminant};

use myomer::{Attribute, Authority, DamageType, Design, Event, EventKind, Family, Kind, Mech, Part, Shot};

use super::curve::Curve;
use super::weapon::WeaponTally;
use super::{MechSummary, Moment, Ramming, Summary, Tank, ZoneSummary};
use crate::{Arena, ArenaEvent, Entrant, Happening, plain_text};

pub(super) const LONGEST_TIMELINE: usize = 40;

/// Gathers a [`Summary`]. Its memory does not grow with the length of the run.
#[derive(Clone, Debug)]
pub struct Tally {
    mechs: Vec<MechTally>,
}

#[derive(Clone, Debug)]
struct MechTally {
    weapons: Vec<WeaponTally>,
    /// Each zone, with the damage that has landed on it.
    zones: Vec<(Part, f64)>,
    hottest: Attribute,
    curve: Curve,
    /// The tick at which its gauges were last read.
    read_at: u64,
    tank: Option<(Attribute, f64)>,
    noted: Vec<(Discriminant<EventKind>, Option<Part>)>,
    timeline: Vec<Moment>,
    first_overheat: Option<Moment>,
    death: Option<Moment>,
    ramming: Ramming,
}

impl Tally {
    /// Starts on an arena that has not yet stepped.
    pub fn new(arena: &Arena) -> Self {
        Self { mechs: arena.mechs().iter().map(|mech| MechTally::new(mech, arena.tick())).collect() }
    }

    /// Takes in the tick that the arena has just run. Call it after every step.
    pub fn observe(&mut self, arena: &Arena) {
        if arena.mechs().len() > self.mechs.len() {
            self.admit(arena);
        }
        if self.mechs[0].curve.is_due(arena.tick()) {
            self.mechs
                .iter_mut()
                .zip(arena.mechs())
                .for_each(|(tally, mech)| tally.read_gauges(arena.tick(), mech));
        }
        // Gauges jump only with an event or with a command from outside the cockpit, and drift between them.
        for (id, _) in
            arena.commands().iter().filter(|(_, command)| command.verb().authority() != Authority::Pilot)
        {
            self.mechs[*id as usize].read_gauges(arena.tick(), &arena.mechs()[*id as usize]);
        }
        for event in arena.events() {
            let Happening::Inside(inside) = &event.what else { continue };
            self.mechs[event.mech as usize].read_gauges(arena.tick(), &arena.mechs()[event.mech as usize]);
            self.mechs[event.mech as usize].note(arena, event, inside);
            if let EventKind::Hit { shot, .. } = inside.kind {
                self.credit(arena, event.mech, shot);
            }
        }
    }

    fn admit(&mut self, arena: &Arena) {
        for mech in arena.mechs().iter().skip(self.mechs.len()) {
            self.mechs.push(MechTally::new(mech, arena.tick() - mech.tick()));
        }
    }

    fn credit(&mut self, arena: &Arena, victim: u32, shot: Shot) -> Option<()> {
        if shot.weapon == 0 && shot.damage_type == DamageType::Collision {
            self.mechs[victim as usize].ramming.damage_taken += shot.damage;
            let team = |id: u32| arena.scenario().mechs.get(id as usize).map(Entrant::team_name);
            if team(shot.shooter)? != team(victim)? {
                let ramming = &mut self.mechs[shot.shooter as usize].ramming;
                ramming.rams += 1;
                ramming.damage_dealt += shot.damage;
            }
        }
        let part = arena.mechs().get(shot.shooter as usize)?.design().in_slot(shot.weapon);
        self.mechs[shot.shooter as usize].weapon(part)?.damage_landed += shot.damage;
        Some(())
    }

    /// The summary up to now.
    pub fn summary(&self, arena: &Arena) -> Summary {
        let mut now = self.clone();
        now.admit(arena);
        now.mechs
            .iter_mut()
            .zip(arena.mechs())
            .for_each(|(tally, mech)| tally.read_gauges(arena.tick(), mech));
        let (scenario, progress) = (arena.scenario(), arena.progress());
        Summary {
            ticks: arena.tick(),
            digest: arena.digest(),
            winner: arena.winner().map(str::to_owned),
            finished: arena.is_over(),
            passed: progress.as_ref().and_then(|progress| progress.passed),
            why: progress.as_ref().and_then(|progress| progress.why.as_deref()).map(plain_text),
            objectives: progress.map(|progress| progress.objectives).unwrap_or_default(),
            difficulty: scenario.mission.has_difficulties().then_some(scenario.difficulty),
            seed: scenario.seed,
            curve_seconds: now.mechs[0].curve.seconds_per_point(),
            mechs: now
                .mechs
                .iter()
                .zip(0..arena.mechs().len() as u32)
                .map(|(tally, id)| tally.summary(arena, id))
                .collect(),
        }
    }
}

fn gauges<'a>(design: &'a Design, family: Family, name: &'a str) -> impl Iterator<Item = (Part, Attribute)> {
    design.parts(family).filter_map(move |part| Some((part, design.attribute_of(part, name)?)))
}

impl MechTally {
    fn new(mech: &Mech, tick: u64) -> Self {
        let design = mech.design();
        Self {
            weapons: design.parts(Family::WEAPON).map(|part| WeaponTally::new(design, part)).collect(),
            zones: design.parts(Family::ZONE).map(|zone| (zone, 0.0)).collect(),
            hottest: design.attribute_of(None, "hottest").expect("every mech has it"),
            curve: Curve::default(),
            read_at: tick,
            tank: gauges(design, Kind::Reservoir.into(), "coolant")
                .next()
                .map(|(_, coolant)| (coolant, mech.number(coolant))),
            noted: Vec::new(),
            timeline: Vec::new(),
            first_overheat: None,
            death: None,
            ramming: Ramming::default(),
        }
    }

    fn read_gauges(&mut self, tick: u64, mech: &Mech) {
        if tick > self.read_at {
            let ticks_between = tick - std::mem::replace(&mut self.read_at, tick) - 1;
            self.curve.add(tick, mech.number(self.hottest));
            self.weapons.iter_mut().for_each(|weapon| weapon.observe(tick, ticks_between, mech));
        }
    }

    fn weapon(&mut self, part: Option<Part>) -> Option<&mut super::WeaponSummary> {
        self.weapons.iter_mut().find(|weapon| Some(weapon.part) == part).map(|weapon| &mut weapon.summary)
    }

    fn note(&mut self, arena: &Arena, event: &ArenaEvent, inside: &Event) {
        let Event { kind, part, .. } = *inside;
        match (kind, self.weapon(part)) {
            (EventKind::Fired { shot, .. }, Some(weapon)) => {
                weapon.shots += 1;
                weapon.damage += shot.damage;
            }
            (EventKind::Jammed, Some(weapon)) => weapon.jams += 1,
            (EventKind::Hit { shot, .. }, _) => {
                self.zones
                    .iter_mut()
                    .filter(|(zone, _)| Some(*zone) == part)
                    .for_each(|(_, taken)| *taken += shot.damage);
            }
            (EventKind::Shutdown | EventKind::Overheated, _) => {
                self.first_overheat.get_or_insert_with(|| moment(arena, event, inside));
            }
            (EventKind::Killed { .. }, _) => self.death = Some(moment(arena, event, inside)),
            _ => {}
        }
        let key = (discriminant(&kind), part);
        if self.timeline.len() < LONGEST_TIMELINE && is_notable(kind) && !self.noted.contains(&key) {
            self.noted.push(key);
            self.timeline.push(moment(arena, event, inside));
        }
    }

    fn summary(&self, arena: &Arena, id: u32) -> MechSummary {
        let (entrant, mech) = (&arena.scenario().mechs[id as usize], &arena.mechs()[id as usize]);
        let design = mech.design();
        let zones =
            gauges(design, Family::ZONE, "damage").zip(&self.zones).map(|((zone, damage), (_, taken))| {
                ZoneSummary {
                    name: design.part_name(zone).to_owned(),
                    damage: mech.number(damage),
                    damage_taken: *taken,
                }
            });
        let destroyed =
            gauges(design, Family::SUBSYSTEM, "damage").filter(|(_, damage)| mech.number(*damage) >= 1.0);
        MechSummary {
            name: entrant.name.clone(),
            design: design.name().to_owned(),
            team: entrant.team_name().to_owned(),
            alive: mech.is_alive(),
            score: arena.score(id),
            death: self.death.clone(),
            first_overheat: self.first_overheat.clone(),
            timeline: self.timeline.clone(),
            temperatures: self.curve.points(),
            tank: self.tank.map(|(coolant, capacity)| Tank { left: mech.number(coolant), capacity }),
            ledger: mech.ledger(),
            ramming: self.ramming,
            weapons: self.weapons.iter().map(WeaponTally::summary).collect(),
            zones: zones.collect(),
            destroyed: destroyed.map(|(part, _)| design.part_name(part).to_owned()).collect(),
        }
    }
}

fn is_notable(kind: EventKind) -> bool {
    use EventKind::*;
    matches!(
        kind,
        Jammed
            | Empty
            | Shutdown
            | Overheated
            | Recovered
            | Shorted
            | Leak
            | FlushStarted
            | Refused { .. }
            | Cooking
            | Exploded { .. }
            | Destroyed { .. }
            | Killed { .. }
    )
}

fn moment(arena: &Arena, event: &ArenaEvent, inside: &Event) -> Moment {
    let (cause, shooter) = match inside.kind {
        EventKind::Destroyed { cause, shooter, .. } | EventKind::Killed { cause, shooter, .. } => {
            (Some(cause.name()), shooter)
        }
        EventKind::Refused { reason, .. } => (Some(reason.text()), None),
        _ => (None, None),
    };
    let entrants = &arena.scenario().mechs;
    Moment {
        time: myomer::seconds(event.tick),
        event: inside.kind.name().to_owned(),
        part: inside.part.map(|part| entrants[event.mech as usize].design.part_name(part).to_owned()),
        cause: cause.map(str::to_owned),
        by: shooter.and_then(|id| entrants.get(id as usize)).map(|entrant| entrant.name.clone()),
    }
}
