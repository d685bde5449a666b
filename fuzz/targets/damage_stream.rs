#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(stream) = myomer::DamageStream::decode(bytes) else { return };
    assert_eq!(myomer::DamageStream::decode(&stream.encode()).as_ref(), Ok(&stream));
    let design = myomer_fuzz::mad_cat();
    let mut mech = myomer::Mech::new(&design, myomer::Setup::default()).expect("a sound setup");
    for impact in stream.impacts(&design, &design).unwrap_or_default() {
        mech.command(myomer::Command::Impact(impact)).ok();
    }
    myomer_fuzz::exercise_mech(mech);
});
