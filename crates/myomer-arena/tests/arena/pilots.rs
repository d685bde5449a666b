//! Observations and controllers: our bot from outside the arena, and pilots that users write.

use myomer::{Command, EventKind, Mech, Setup, Weapons, ticks};
use myomer_arena::{
    Arena, Bot, Contact, Controller, DECISION_TICKS, Ground, Observation, Pilot, Profile, Scenario, Terrain,
};

use crate::bed::{Bed, OPEN, cat, hawk, mech, played};

#[test]
fn a_bot_that_is_given_only_observations_fights_the_same_fight() {
    let mut scenario = Scenario::duel(&hawk(), &cat(), 4);
    let inside = played(&scenario);
    let mut bots =
        [(hawk(), 0), (cat(), 1)].map(|(design, id)| Bot::new(Pilot::Bot, &design, 4, id).unwrap());
    scenario.mechs.iter_mut().for_each(|entrant| entrant.pilot = Pilot::None);
    let mut arena = Arena::new(&scenario).unwrap();
    while !arena.is_over() {
        bots.iter_mut().zip(0..).for_each(|(bot, id)| arena.consult(id, bot).unwrap());
        arena.step();
    }
    assert_eq!((arena.tick(), arena.digest()), (inside.tick(), inside.digest()));
}

#[test]
fn a_host_with_its_own_world_gets_a_bot_that_closes_and_fires_at_any_pace() {
    for ticks_apart in [1, 4, 15] {
        let (design, terrain) = (hawk(), Terrain::new(&Ground::default()));
        let mut mech = Mech::new(&design, Setup::default()).unwrap();
        let (mut bot, mut commands, mut shots) =
            (Bot::new(Pilot::Ace, &design, 0, 0).unwrap(), Vec::new(), 0);
        for tick in 0..ticks(70.0) {
            let player = Contact::new(&mech, 77, [1200.0, -300.0]);
            if tick % ticks_apart == 0 {
                bot.decide(&Observation::new(&mech, &[player], &terrain), &mut commands);
                commands.drain(..).for_each(|command| mech.command(command).unwrap());
            }
            mech.step();
            let off = (mech.pose().aim_bearing - player.bearing).abs();
            shots += mech
                .drain_events()
                .filter(|event| off < 2.0 && matches!(event.kind, EventKind::Fired { .. }))
                .count();
        }
        assert_eq!(mech.target(), Some(77));
        assert!(
            Contact::new(&mech, 77, [1200.0, -300.0]).distance < 600.0 && shots > 10,
            "{ticks_apart}: {shots}"
        );
    }
}

#[test]
fn a_bot_fires_when_its_sights_touch_the_enemy_whatever_its_own_width() {
    let fires_at = |radius| {
        let (design, terrain) = (hawk(), Terrain::new(&Ground::default()));
        let mut mech = Mech::new(&design, Setup::default()).unwrap();
        mech.command(Command::Target(Some(1))).unwrap();
        mech.step();
        let (mut contact, mut commands) = (Contact::new(&mech, 1, [6.0, 100.0]), Vec::new());
        contact.profile.insert(Profile::of(&design)).hull.radius = radius;
        let mut bot = Bot::new(Pilot::Ace, &design, 0, 0).unwrap();
        bot.decide(&Observation::new(&mech, &[contact], &terrain), &mut commands);
        commands.iter().any(|command| matches!(command, Command::Trigger(_, true)))
    };
    assert_eq!([2.0, 8.0].map(fires_at), [false, true]);
}

#[test]
fn a_closure_flies_a_mech_and_may_give_only_a_pilots_commands() {
    let mut arena = Bed::new(&[OPEN, &mech("a", [0, -100], ""), &mech("b", [0, 100], "")]).arena;
    let mut gunner = |seen: &Observation<'_>, commands: &mut Vec<Command>| {
        commands.push(Command::Trigger(Weapons::All, seen.contacts().iter().any(|contact| contact.enemy)));
    };
    let mut cheat = |_: &Observation<'_>, commands: &mut Vec<Command>| {
        commands.extend([Command::Throttle(1.0), Command::Reset]);
    };
    assert_eq!(arena.consult(1, &mut cheat).unwrap_err().to_string(), "a pilot may not give `reset`");
    assert!(arena.consult(2, &mut gunner).is_err());
    while !arena.is_over() {
        arena.consult(0, &mut gunner).unwrap();
        (0..DECISION_TICKS).for_each(|_| arena.step());
    }
    assert_eq!((arena.winner(), arena.mechs()[1].pose().placement.y), (Some("a"), 100.0));
}

#[test]
fn a_blip_does_not_show_its_design() {
    let profile = |weather| {
        let bed =
            Bed::new(&[OPEN, weather, &mech("a", [0, 0], ""), &mech("b", [0, 900], "design = 'mad-cat'")]);
        bed.arena.observe(0).contacts()[0].profile
    };
    assert_eq!([profile(""), profile("fog = true\n")], [Some(Profile::of(&cat())), None]);
}

#[test]
fn a_bot_holds_the_fire_that_it_is_told_to() {
    let mut bed =
        Bed::new(&[OPEN, &mech("a", [0, -150], "pilot = 'trigger-happy'"), &mech("b", [0, 150], "")]);
    let ppc = hawk().part("PPC").unwrap();
    bed.arena.bot_mut(0).unwrap().hold_fire(ppc, true);
    assert!(bed.run(10.0).number("a/PPC/shots") == 0.0 && bed.number("a/Laser1/shots") > 0.0);
    bed.arena.bot_mut(0).unwrap().hold_fire(ppc, false);
    assert!(bed.run(3.0).number("a/PPC/shots") > 0.0);
}

#[test]
fn a_reset_arena_plays_as_a_new_one_and_can_be_rewound_past_it() {
    let mut arena = played(&Scenario::duel(&hawk(), &cat(), 1));
    let (before, digest) = (arena.snapshot(), arena.digest());
    arena.reset(2);
    while !arena.is_over() {
        arena.step();
    }
    let fresh = played(&Scenario::duel(&hawk(), &cat(), 2));
    assert_eq!((arena.digest(), arena.scenario()), (fresh.digest(), fresh.scenario()));
    arena.restore(&before);
    assert_eq!((arena.digest(), arena.scenario().seed), (digest, 1));
}

#[test]
fn a_profile_counts_missiles_for_what_gets_through_armour() {
    // Beyond its lasers, the Black Hawk has a PPC and two launchers, which fire 12 and 35 each in 5 s.
    // Armour leaves 14.4 of a salvo, and salvos scatter more.
    let [with_launchers, ppc_alone] = [750.0, 880.0].map(|metres| Profile::of(&hawk()).firepower(metres));
    assert!(
        (2.0..1.0 + 2.0 * 14.4 / 12.0).contains(&(with_launchers / ppc_alone)),
        "{with_launchers} {ppc_alone}"
    );
}
