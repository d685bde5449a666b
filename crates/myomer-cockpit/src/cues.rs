//! What a pilot would feel, under names that fit every design: hits, shots, footfalls, landings and alarms.
//!
//! Each happening has a counter that only rises, so that a reader who misses an update misses no event.

use myomer::{DamageType, EventKind, Kind, Mech, Reading, Severity, TICK_SECONDS};
use myomer_arena::{Arena, Happening};

/// The mech tech is asked this many ticks apart.
const GLANCE_TICKS: u64 = 6;

/// A cue's name, and how to read it.
pub(crate) struct Cue {
    pub(crate) name: &'static str,
    /// What the numbers from 0 stand for, where it is a word.
    pub(crate) words: &'static [&'static str],
    pub(crate) read: fn(&Cues) -> f64,
    #[cfg_attr(not(test), expect(dead_code, reason = "the manual's tables are written by tests"))]
    pub(crate) meaning: &'static str,
}

const fn cue(
    name: &'static str,
    words: &'static [&'static str],
    read: fn(&Cues) -> f64,
    meaning: &'static str,
) -> Cue {
    Cue { name, words, read, meaning }
}

const HIT_TYPES: &[&str] = &["none", "collision", "ballistic", "explosive", "laser", "energy"];
const SIDES: &[&str] = &["front", "right", "rear", "left"];
const ALARMS: &[&str] = &["none", "notice", "caution", "danger"];

#[rustfmt::skip]
pub(crate) const CUES: &[Cue] = &[
    cue("hits", &[], |c| c.hits, "Counts the ticks in which the mech was hit."),
    cue("hit_size", &[], |c| c.hit_size, "The damage of all the hits of the last such tick."),
    cue("hit_type", HIT_TYPES, |c| c.hit_type, "The damage type of the largest of them."),
    cue("hit_side", SIDES, |c| c.hit_side, "Where it came from, as the pilot faces."),
    cue("explosions", &[], |c| c.explosions, "Counts parts that blew up inside the mech, and its deaths."),
    cue("shots_laser", &[], |c| c.shots[0], "Counts the shots of all its lasers."),
    cue("shots_ppc", &[], |c| c.shots[1], "Counts the shots of its PPCs."),
    cue("shots_gauss", &[], |c| c.shots[2], "Counts the shots of its gauss rifles."),
    cue("shots_cannon", &[], |c| c.shots[3], "Counts the shots of its cannon."),
    cue("shots_missile", &[], |c| c.shots[4], "Counts the salvos of its missile launchers."),
    cue("shots_melee", &[], |c| c.shots[5], "Counts its blows."),
    cue("shot_size", &[], |c| c.shot_size, "The damage of all that it fired in the last tick in which it fired."),
    cue("footfalls", &[], |c| c.footfalls, "Counts its steps."),
    cue("foot", &["left", "right"], |c| c.foot, "Which foot fell last."),
    cue("landings", &[], |c| c.landings, "Counts its landings."),
    cue("landing_speed", &[], |c| c.landing_speed, "How fast it last came down, in m/s."),
    cue("alarm", ALARMS, |c| c.alarm, "The severity of the mech tech's first warning."),
    cue("alarms", &[], |c| c.alarms, "Counts the cautions and dangers that the mech tech has raised."),
];

const WEAPONS: [Kind; 6] =
    [Kind::Laser, Kind::Ppc, Kind::Gauss, Kind::Cannon, Kind::MissileLauncher, Kind::Melee];

impl Cue {
    pub(crate) fn reading(&self, cues: &Cues) -> Reading {
        let number = (self.read)(cues);
        let rounded = Reading::Number((number * 1e3).round() / 1e3);
        self.words.get(number as usize).map_or(rounded, |word| Reading::Word(word))
    }
}

#[derive(Default)]
pub(crate) struct Cues {
    hits: f64,
    hit_size: f64,
    hit_type: f64,
    hit_side: f64,
    explosions: f64,
    shots: [f64; WEAPONS.len()],
    shot_size: f64,
    footfalls: f64,
    foot: f64,
    landings: f64,
    landing_speed: f64,
    alarm: f64,
    alarms: f64,
    /// The mech tech's list when it was last asked.
    pub(crate) warnings: Vec<myomer::Warning>,
    /// The half of the stride in the tick before, if the mech was walking then.
    stride: Option<bool>,
}

/// One of the mech's own attributes.
pub(crate) fn own(mech: &Mech, name: &str) -> f64 {
    mech.design().attribute_of(None, name).map_or(0.0, |attribute| mech.number(attribute))
}

/// Whether this tick gave the mech back its spawn state.
pub(crate) fn was_reset(arena: &Arena, id: u32) -> bool {
    events(arena, id).any(|event| event.kind == EventKind::Reset)
}

fn events(arena: &Arena, id: u32) -> impl Iterator<Item = myomer::Event> {
    let own = arena.events().iter().filter(move |event| event.mech == id);
    own.filter_map(|event| if let Happening::Inside(inside) = event.what { Some(inside) } else { None })
}

impl Cues {
    /// The first warning that has a cure.
    pub(crate) fn first_cure(&self) -> Option<&myomer::Warning> {
        self.warnings.iter().find(|warning| warning.cure.is_some())
    }

    /// In a pause and outside a mission no alarm sounds. The counters stand.
    pub(crate) fn rest(&mut self) {
        (self.alarm, self.stride) = (0.0, None);
    }

    /// Takes in the tick that has just run.
    pub(crate) fn feel(&mut self, arena: &Arena, id: u32) {
        let mech = &arena.mechs()[id as usize];
        let (mut hits, mut fired) = (Vec::new(), None);
        for event in events(arena, id) {
            match event.kind {
                EventKind::Hit { shot, .. } => hits.push(shot),
                EventKind::Fired { shot, .. } => {
                    let kind = event.part.and_then(|weapon| mech.design().kind(weapon));
                    if let Some(at) = WEAPONS.iter().position(|known| Some(*known) == kind) {
                        self.shots[at] += 1.0;
                    }
                    *fired.get_or_insert(0.0) += shot.damage * f64::from(shot.count);
                }
                EventKind::Exploded { .. } | EventKind::Killed { .. } => self.explosions += 1.0,
                EventKind::Landed { speed, .. } => {
                    (self.landings, self.landing_speed) = (self.landings + 1.0, speed)
                }
                EventKind::Reset => self.stride = None,
                _ => {}
            }
        }
        self.shot_size = fired.unwrap_or(self.shot_size);
        if let Some(largest) = hits.iter().max_by(|a, b| a.damage.total_cmp(&b.damage)) {
            self.hits += 1.0;
            self.hit_size = hits.iter().map(|shot| shot.damage).sum();
            self.hit_type = hit_type(largest.damage_type);
            self.hit_side = side(arena, id, largest.shooter);
        }
        let is_second_half = own(mech, "gait") >= 0.5;
        if self.stride.replace(is_second_half).is_some_and(|before| before != is_second_half) {
            self.footfalls += 1.0;
            self.foot = f64::from(is_second_half);
        }
        if arena.tick().is_multiple_of(GLANCE_TICKS) {
            self.listen(mech);
        }
    }

    fn listen(&mut self, mech: &Mech) {
        let warnings = if mech.is_alive() { mech.warnings() } else { Vec::new() };
        let is_new = |now: &myomer::Warning| {
            !self.warnings.iter().any(|old| (old.problem, old.part) == (now.problem, now.part))
        };
        let raised = warnings.iter().filter(|now| now.severity != Severity::Notice && is_new(now));
        self.alarms += raised.count() as f64;
        self.alarm = warnings.first().map_or(0.0, |first| position(ALARMS, first.severity.name()));
        self.warnings = warnings;
    }
}

fn hit_type(damage_type: DamageType) -> f64 {
    position(HIT_TYPES, damage_type.name())
}

fn position(words: &[&str], word: &str) -> f64 {
    words.iter().position(|known| *known == word).unwrap_or(0) as f64
}

/// From the mech's own report where there is one, or else from where the shooter stands.
fn side(arena: &Arena, id: u32, shooter: u32) -> f64 {
    let mech = &arena.mechs()[id as usize];
    let (pose, age) = (mech.pose(), own(mech, "hit_age"));
    let here = pose.placement;
    let bearing = match arena.mechs().get(shooter as usize).filter(|_| shooter != id) {
        _ if (0.0..TICK_SECONDS / 2.0).contains(&age) => own(mech, "hit_bearing"),
        Some(other) => {
            let there = other.pose().placement;
            (there.x - here.x).atan2(there.y - here.y).to_degrees()
        }
        None => here.heading,
    };
    ((bearing - here.heading - pose.twist) / 90.0).round().rem_euclid(4.0)
}
