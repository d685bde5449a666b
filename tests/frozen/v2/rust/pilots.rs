fn main() -> Result<(), Box<dyn std::error::Error>> {
    use myomer::{Command, Weapons};
    use myomer_arena::{Arena, DECISION_TICKS, Observation, Pilot, Scenario};

    let design = myomer_formats::stock("black-hawk").unwrap();
    let mut scenario = Scenario::duel(&design, &design, 7);
    scenario.mechs[0].pilot = Pilot::None;
    let mut arena = Arena::new(&scenario)?;

    let mut turret = |seen: &Observation<'_>, commands: &mut Vec<Command>| {
        let Some(enemy) = seen.contacts().iter().find(|contact| contact.enemy) else { return };
        let off = (enemy.bearing - seen.mech().pose().placement.heading + 180.0).rem_euclid(360.0) - 180.0;
        commands.push(Command::Turn((off / 5.0).clamp(-1.0, 1.0)));
        commands.push(Command::Trigger(Weapons::All, off.abs() < 1.0 && enemy.distance < 500.0));
    };
    while !arena.is_over() {
        arena.consult(0, &mut turret)?;
        (0..DECISION_TICKS).for_each(|_| arena.step());
    }

    use myomer_arena::{Bot, Contact, Controller, Ground, Terrain};
    let mut mech = myomer::Mech::new(&design, myomer::Setup::default())?;
    let (mut bot, terrain, mut commands) =
        (Bot::new(Pilot::Bot, &design, 7, 0).unwrap(), Terrain::new(&Ground::default()), Vec::new());
    let player = Contact::new(&mech, 0, [400.0, 900.0]);
    bot.decide(&Observation::new(&mech, &[player], &terrain), &mut commands);
    commands.drain(..).try_for_each(|command| mech.command(command))?;
    Ok(())
}
