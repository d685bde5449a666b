#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let design = myomer_fuzz::mad_cat();
    if let Ok(mech) = myomer::Mech::load(&design, bytes) {
        assert_eq!(
            myomer::Mech::load(&design, mech.save()).expect("what we save, we load").digest(),
            mech.digest()
        );
        myomer_fuzz::exercise_mech(mech);
    }
});
