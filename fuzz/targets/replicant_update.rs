#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let design = myomer_fuzz::mad_cat();
    let mut replicant = myomer::Replicant::new(&design);
    if replicant.apply(bytes).is_ok() {
        assert_eq!(replicant.apply(bytes), Ok(Vec::new()));
        assert!(
            design
                .attributes()
                .iter()
                .filter_map(|attribute| replicant.number(*attribute))
                .all(f64::is_finite)
        );
    }
});
