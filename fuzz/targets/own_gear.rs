#![no_main]

use myomer_formats::refit::{self, Change, Fit, NewMech, Order, OwnGear};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(gear) = OwnGear::from_bytes(bytes, "fuzz.toml") else { return };
    let bare = NewMech { name: "Fuzz".into(), tons: 50, walk: 4, quad: false, clan: false };
    let mounts = gear.names().into_iter().take(4).map(|name| Change::Add(Order::new(name).with_ammo()));
    let changes: Vec<_> = [Change::Define(gear.clone())].into_iter().chain(mounts).collect();
    if let Ok(done) = refit::apply(&refit::new_mech(&bare).expect("a sound mech"), &changes, Fit::Waived) {
        myomer_fuzz::exercise_design(&done.design);
    }
});
