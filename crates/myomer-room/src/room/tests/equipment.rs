use super::*;

fn device(name: &str, keys: &str) -> String {
    format!(
        "\n[[subsystem]]\nname = '{name}'\nkind = 'device'\nzone = 'head'\nthermal_mass = 100_000\n\
         conductance = 50_000\nlink = 'Condenser6'\ngenerator = 'GeneratorA'\n{keys}\n"
    )
}

fn flying() -> (Bed, Client) {
    let stock = myomer_formats::to_toml(&myomer_formats::stock("mad-cat").unwrap());
    let text = stock
        + &device("Jets", "switch = 'hold'\nthrust = 20")
        + &device("Sprint", "switch = 'hold'\nspeed = 0.3")
        + &device("Jammer", "switch = 'toggle'\njamming = 0.5");
    let mut bed = Bed::new();
    let pilot = bed.pilot(1);
    bed.bring(1, myomer_formats::from_bytes(text.as_bytes(), "jumper.toml").unwrap().design);
    bed.ready(&[pilot]);
    bed.beat();
    (bed, pilot)
}

fn read<const N: usize>(bed: &mut Bed, paths: [&str; N]) -> [f64; N] {
    let mech = &bed.beat().play.unwrap().arena.mechs()[0].clone();
    paths.map(|path| mech.number(mech.design().attribute(path).unwrap()))
}

#[test]
fn a_screen_that_goes_lets_go_of_the_jump_and_of_held_devices_but_leaves_a_switch() {
    let (mut bed, main) = flying();
    let (tablet, switches) = (bed.lamp(1), ["Jets/switched_on", "Sprint/switched_on", "Jammer/switched_on"]);
    bed.must(tablet, json!({ "do": "jump", "held": true }));
    for (client, on) in [(tablet, "Sprint"), (main, "Sprint"), (tablet, "Jammer")] {
        bed.must(client, json!({ "do": "switch", "on": on, "value": true }));
    }
    assert_eq!(read(&mut bed, switches), [1.0; 3]);
    bed.close(tablet);
    assert_eq!(read(&mut bed, switches), [0.0, 1.0, 1.0]);
    bed.must(main, json!({ "type": "release" }));
    assert_eq!(read(&mut bed, switches), [0.0, 0.0, 1.0]);
}

#[test]
fn the_instructor_alone_mends_a_mech_and_sets_its_air_and_water() {
    let (mut bed, pilot) = flying();
    let instructor = bed.arrive(Role::Instructor);
    bed.must(instructor, json!({ "do": "fail", "on": "PPC", "for": 0 }));
    let whole = ["repair", "rearm", "refill", "remove-heat"].map(|verb| json!({ "do": verb }));
    let world = [json!({ "do": "set-ambient", "value": 250 }), json!({ "do": "immerse", "value": 0.5 })];
    for mut command in whole.into_iter().chain(world) {
        assert_eq!(bed.ask(pilot, command.clone()), "forbidden");
        command["for"] = 0.into();
        bed.must(instructor, command);
    }
    bed.after(30);
    assert_eq!(read(&mut bed, ["PPC/damage", "mech/ambient", "mech/immersion"]), [0.0, 250.0, 0.5]);
}

#[test]
fn firing_everything_spares_the_rear_weapons_which_their_own_trigger_fires() {
    let stock = myomer_formats::to_toml(&myomer_formats::stock("mad-cat").unwrap());
    let text = stock.replace("name = \"Laser1\"\n", "name = \"Laser1\"\nrear = true\n");
    let mut bed = Bed::new();
    let pilot = bed.pilot(1);
    bed.bring(1, myomer_formats::from_bytes(text.as_bytes(), "rear.toml").unwrap().design);
    bed.ready(&[pilot]);
    bed.beat();
    bed.must(pilot, json!({ "do": "trigger", "held": true }));
    assert_eq!(read(&mut bed, ["Laser1/trigger", "Laser2/trigger"]), [0.0, 1.0]);
    bed.must(pilot, json!({ "do": "trigger", "on": "Laser1", "held": true }));
    assert_eq!(read(&mut bed, ["Laser1/trigger"]), [1.0]);
}
