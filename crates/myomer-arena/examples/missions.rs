//! How often two bots pass each built-in mission. Arguments: the number of seeds, and a level or `all`.

use myomer_arena::{Arena, Difficulty, MissionKind, Pilot, Scenario};

const PILOTS: [Pilot; 2] = [Pilot::Ace, Pilot::TriggerHappy];
/// Percentage points by which `ace` must lead `trigger-happy` at the middle level.
const LEAST_LEAD: u64 = 20;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let seeds: u64 = arguments.next().map_or(Ok(100), |count| count.parse())?.max(1);
    let levels = match arguments.next().as_deref() {
        Some("all") => Difficulty::ALL.to_vec(),
        level => vec![level.map_or(Ok(Difficulty::Normal), str::parse)?],
    };
    println!("| mission | level | `ace` | `trigger-happy` |\n|---|---|---|---|");
    let mut is_met = true;
    for name in Scenario::built_in_names() {
        let mut scenario = Scenario::built_in(name).ok_or("a name that is not built in")?;
        if scenario.mission.kind != MissionKind::Mission {
            continue;
        }
        for &level in &levels {
            scenario.difficulty = level;
            let [ace, trigger_happy] = PILOTS.map(|pilot| 100 * passes(&scenario, pilot, seeds) / seeds);
            println!("| `{name}` | {level} | {ace}% | {trigger_happy}% |");
            is_met &= level != Difficulty::Normal || ace >= trigger_happy + LEAST_LEAD;
        }
    }
    if is_met { Ok(()) } else { Err(format!("`ace` leads by less than {LEAST_LEAD} points").into()) }
}

fn passes(scenario: &Scenario, pilot: Pilot, seeds: u64) -> u64 {
    let mut scenario = scenario.clone();
    scenario.fill_seats(pilot);
    let mut arena = Arena::new(&scenario).expect("a built-in mission can be played");
    let passed = (0..seeds).filter(|seed| {
        arena.reset(*seed);
        while !arena.is_over() {
            arena.step();
        }
        arena.progress().is_some_and(|progress| progress.passed == Some(true))
    });
    passed.count() as u64
}
