//! Two of our bots fight on a host's own hills, which hide them from each other at first. There is no arena.
//!
//! `cargo run -p myomer-arena --example hills`

use std::error::Error;

use myomer::{Command, EventKind, Impact, Mech, Pose, Setup, Shot, Surface, ticks};
use myomer_arena::{Bot, Contact, Controller, Ground, Observation, Pilot, Profile, Relief, Terrain};

/// The ground has so many points a side, 20 m apart.
const SIDE: i32 = 101;
/// To this host, a mech is a circle of so many metres, and its torso is so high.
const RADIUS: f64 = 6.0;
const TORSO: f64 = 8.0;

/// Stands in for an engine's heightmap: a ridge in the middle, and a hill to the north-east.
fn height_at(x: f64, y: f64) -> f64 {
    let (east, north) = (x - 300.0, y - 400.0);
    45.0 / (1.0 + (x * x / 9.0 + y * y) / 14400.0) + 30.0 / (1.0 + (east * east + north * north) / 40000.0)
}

struct Fighter {
    mech: Mech,
    bot: Bot,
    profile: Profile,
}

fn spawn(terrain: &Terrain, stock: &str, id: u32, y: f64, heading: f64) -> Result<Fighter, Box<dyn Error>> {
    let (design, mut setup) = (myomer_formats::load(stock, ".")?.design, Setup::new(id, 1995));
    (setup.placement.y, setup.placement.heading) = (y, heading);
    setup.surface = Surface::level(terrain.height([0.0, y]));
    let bot = Bot::new(Pilot::Ace, &design, setup.seed, id).ok_or("an ace is a bot")?;
    Ok(Fighter { mech: Mech::new(&design, setup)?, bot, profile: Profile::of(&design) })
}

/// The host's hit detection: a shot lands at once if it is aimed at the enemy and no hill is in the way.
fn trace(terrain: &Terrain, pose: Pose, shot: Shot, target: Pose) -> Option<Impact> {
    let [from, to] = [pose, target].map(|it| [it.placement.x, it.placement.y, it.height + TORSO]);
    let (east, north, (sin, cos)) =
        (to[0] - from[0], to[1] - from[1], pose.aim_bearing.to_radians().sin_cos());
    let is_aimed = east * sin + north * cos > 0.0 && (east * cos - north * sin).abs() < RADIUS;
    (is_aimed && terrain.cast(from, to).is_none()).then(|| Impact::new(shot, to, [east, north, 0.0]))
}

fn main() -> Result<(), Box<dyn Error>> {
    let metres = |line: i32| f64::from(line * 20 - 1000);
    let heights: Vec<f64> =
        (0..SIDE * SIDE).map(|at| height_at(metres(at % SIDE), metres(at / SIDE))).collect();
    let mut ground = Ground::default();
    (ground.size, ground.relief) = (Some(2000.0), Some(Relief::new(2000.0, &heights)?));
    let terrain = Terrain::new(&ground);

    let mut sides =
        [spawn(&terrain, "black-hawk", 0, -500.0, 0.0)?, spawn(&terrain, "mad-cat", 1, 600.0, 180.0)?];
    let (mut hits, mut highest, mut commands) = (0, 0.0_f64, Vec::new());
    for tick in 0..ticks(600.0) {
        for id in 0..2 {
            let (enemy, profile) = (sides[1 - id].mech.pose(), sides[1 - id].profile);
            let Fighter { mech, bot, .. } = &mut sides[id];
            let feet = [enemy.placement.x, enemy.placement.y, enemy.height];
            let mut contact = Contact::at(mech, 1 - id as u32, feet, Some(profile), &terrain);
            contact.velocity = enemy.velocity;
            bot.decide(&Observation::new(mech, &[contact], &terrain), &mut commands);
            let here = mech.pose().placement;
            commands.push(Command::SetGround(terrain.surface([here.x, here.y])));
            commands.drain(..).try_for_each(|command| mech.command(command))?;
        }
        sides.iter_mut().for_each(|side| side.mech.step());
        for id in 0..2 {
            let [own, enemy] = sides.get_disjoint_mut([id, 1 - id])?.map(|side| &mut side.mech);
            let pose = own.pose();
            highest = highest.max(pose.height);
            for event in own.drain_events() {
                if let EventKind::Fired { shot, .. } = event.kind
                    && let Some(impact) = trace(&terrain, pose, shot, enemy.pose())
                {
                    enemy.command(Command::Impact(impact))?;
                    hits += 1;
                } else if matches!(event.kind, EventKind::Killed { .. }) {
                    println!("mech {id} fell at tick {tick}");
                }
            }
        }
        if sides.iter().any(|side| !side.mech.is_alive()) {
            let [hawk, cat] = sides.map(|side| side.mech.digest());
            println!("{hits} hits, up to {} m; digests {hawk} {cat}", highest as i32);
            return Ok(());
        }
    }
    Err("neither mech fell in ten minutes".into())
}
