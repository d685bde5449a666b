#![no_main]

use myomer_arena::{Arena, Relief, Scenario};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(relief) = Relief::from_png(&myomer_fuzz::resealed_png(bytes), Relief::USUAL_SIZE, 100.0) else {
        return;
    };
    let design = myomer_fuzz::mad_cat();
    let mut scenario = Scenario::duel(&design, &design, 0);
    (scenario.ground.size, scenario.ground.relief) = (Some(Relief::USUAL_SIZE), Some(relief));
    let mut arena = Arena::new(&scenario).expect("what loads can be played");
    (0..12).for_each(|_| arena.step());
});
