//! What the fuzz targets share: putting whatever was accepted to work, and mending checksums so that
//! the fuzzer gets past them.

use myomer::{Command, DamageType, Design, Family, Mech, Setup, Weapons};

/// The stock design that the snapshot, stream and update targets read for.
pub fn mad_cat() -> Design {
    myomer_formats::stock("mad-cat").expect("in stock")
}

/// A design that loads must write out and read back the same, and run.
pub fn exercise_design(design: &Design) {
    for bytes in [
        myomer_formats::to_toml(design).into_bytes(),
        myomer_formats::pack(design).expect("a small design packs"),
    ] {
        let again = myomer_formats::from_bytes(&bytes, "again").expect("what we write, we read").design;
        assert_eq!(again.hash(), design.hash());
    }
    let mut mech = Mech::new(design, Setup::default()).expect("a sound setup");
    let hits = design.parts(Family::ZONE).map(|zone| Command::Hit(zone, DamageType::Energy, 9.0));
    for (command, tick) in
        [Command::Trigger(Weapons::All, true), Command::Throttle(1.0), Command::Flush(true)]
            .into_iter()
            .chain(hits)
            .zip(0..)
    {
        mech.command_at(tick, command).expect("a sound command");
    }
    exercise_mech(mech);
}

/// A mech must run with finite numbers, and answer every question.
pub fn exercise_mech(mut mech: Mech) {
    (0..40).for_each(|_| mech.step());
    for attribute in mech.design().attributes() {
        assert!(mech.number(*attribute).is_finite(), "{}", mech.design().path(*attribute));
    }
    std::hint::black_box((mech.warnings(), mech.panels(), mech.pips(Some(100.0)), mech.ledger()));
}

/// A resource stream with the checksums of its header and records made right.
pub fn resealed_stream(bytes: &[u8]) -> Vec<u8> {
    fn seal(record: &mut [u8], at: usize) {
        let checksum = crc32fast::hash(&[&record[..at], &record[at + 4..]].concat());
        record[at..at + 4].copy_from_slice(&checksum.to_le_bytes());
    }
    let mut bytes = bytes.to_vec();
    let Some((header, mut rest)) = bytes.split_at_mut_checked(32) else { return bytes };
    seal(header, 28);
    while let Some(size) = rest.get(4..8).and_then(|size| size.try_into().ok()).map(u32::from_le_bytes)
        && (12..=rest.len()).contains(&(size as usize))
    {
        let (record, after) = rest.split_at_mut(size as usize);
        seal(record, 8);
        rest = after;
    }
    bytes
}

/// A PNG with the checksum of each chunk made right.
pub fn resealed_png(bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    let mut rest = bytes.get_mut(8..).unwrap_or_default();
    while let Some(size) = rest.first_chunk().map(|size| u32::from_be_bytes(*size) as usize)
        && size + 12 <= rest.len()
    {
        let (chunk, after) = rest.split_at_mut(size + 12);
        let checksum = crc32fast::hash(&chunk[4..size + 8]);
        chunk[size + 8..].copy_from_slice(&checksum.to_be_bytes());
        rest = after;
    }
    bytes
}

/// A recording of this version whose one chunk holds this text.
pub fn recording_of(version: u32, text: &[u8]) -> Vec<u8> {
    let content = miniz_oxide::deflate::compress_to_vec(text, 0);
    let head = [content.len() as u32, crc32fast::hash(&content)].map(u32::to_le_bytes).concat();
    [&b"MYOMERRC"[..], &version.to_le_bytes(), &head, &crc32fast::hash(&head).to_le_bytes(), &content]
        .concat()
}
