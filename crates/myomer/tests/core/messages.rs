//! The message manager: one tick's hits, their explosions, and the damage stream's bytes.

use myomer::{Command, DamageStream, DamageType, Experience};
use serde_json::json;

use crate::bed::{Bed, assert_says, black_hawk, shot};

/// A mech that has just been hit by mech 7's PPC, both its lasers and an SRM, and by a laser of mech 9.
fn after_a_volley() -> Bed {
    let mut bed = black_hawk().at(Experience::Novice).spawn();
    bed.land("left-leg", shot(7, 21, DamageType::Energy, 12.0, 2))
        .land("head", shot(9, 22, DamageType::Laser, 3.0, 1))
        .land("head", shot(7, 22, DamageType::Laser, 4.0, 1))
        .land("head", shot(7, 24, DamageType::Explosive, 35.0, 5))
        .land("head", shot(7, 23, DamageType::Laser, 4.0, 1))
        .step();
    bed
}

fn word(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap())
}

#[test]
fn the_first_hit_fixes_the_zone_and_records_go_by_amount() {
    let mut bed = after_a_volley();
    let streams = bed.mech.damage_streams();
    let records = |stream: &DamageStream| {
        stream.records.iter().map(|record| (record.amount, record.subsystem)).collect::<Vec<_>>()
    };
    assert_eq!(
        streams.iter().map(|stream| (stream.shooter, stream.zone)).collect::<Vec<_>>(),
        [(7, 6), (9, 1)]
    );
    assert_eq!(records(&streams[0]), [(4.0, 22), (4.0, 23), (12.0, 21), (35.0, 24)]);
    assert_eq!(bed.number("head/damage"), 3.0 / bed.key("head", myomer::design::Key::Armor));
    assert_eq!(bed.step().mech.damage_streams(), []);
}

#[test]
fn each_distinct_explosion_comes_a_tenth_of_a_second_after_the_last() {
    let bed = after_a_volley();
    let explosions = bed.events("explosion");
    let found: Vec<_> =
        explosions.iter().map(|event| [&event["shooter"], &event["resource"], &event["delay"]]).collect();
    assert_eq!(json!(found), json!([[7, 1, 0.0], [7, 2, 0.1], [7, 5, 0.2], [9, 1, 0.0]]));
    assert_eq!(explosions[0]["point"], json!([1.0, 2.0, 3.0]));
}

#[test]
fn the_bytes_lie_at_the_documented_offsets() {
    let stream = after_a_volley().mech.damage_streams().remove(0);
    let bytes = stream.encode();
    assert_eq!(word(&bytes, 0x04), 0x13);
    assert_eq!([0x1C, 0x20, 0x24].map(|at| f32::from_bits(word(&bytes, at))), [1.0, 2.0, 3.0]);
    assert_eq!([0x28, 0x2C, 0x34].map(|at| word(&bytes, at)), [6, 7, 4]);
    assert_eq!([0x38, 0x3C, 0x40].map(|at| word(&bytes, at)), [3, 4.0_f32.to_bits(), 22]);
    assert_eq!(bytes.len(), 0x38 + 4 * 12);
    assert_eq!(DamageStream::decode(&bytes), Ok(stream));
}

fn receive(streams: &[DamageStream]) -> Bed {
    let mut bed = black_hawk().at(Experience::Novice).spawn();
    let design = bed.mech.design().clone();
    for impact in streams.iter().flat_map(|stream| stream.impacts(&design, &design).unwrap()) {
        bed.order(Command::Impact(impact));
    }
    bed.step();
    bed
}

#[test]
fn a_stream_lands_elsewhere_as_it_did_here() {
    let here = after_a_volley();
    let elsewhere = receive(&here.mech.damage_streams());
    assert_eq!(elsewhere.log, here.log);
    assert_eq!(elsewhere.number("left-leg/damage"), here.number("left-leg/damage"));
}

#[test]
fn a_record_from_no_weapon_hurts_and_makes_no_explosion() {
    for slot in [0, 2, 200, 65_536 + 22, u32::MAX] {
        let mut stream = after_a_volley().mech.damage_streams().remove(1);
        stream.records[0].subsystem = slot;
        let bed = receive(&[stream]);
        assert!(bed.number("head/damage") > 0.0 && bed.events("explosion").is_empty(), "slot {slot}");
    }
}

#[test]
fn a_bad_stream_is_refused_with_its_cause() {
    let mut stream = after_a_volley().mech.damage_streams().remove(0);
    let good = stream.encode();
    for (at, value, cause) in [
        (0x04, 0x14, "message id is 0x14"),
        (0x08, 2, "newer than"),
        (0x00, 8, "claims 8 bytes"),
        (0x34, u32::MAX, "4294967295 records"),
        (0x1C, f32::NAN.to_bits(), "not finite"),
        (0x38, 5, "unknown damage type 5"),
        (0x3C, (-1.0_f32).to_bits(), "amount -1"),
    ] {
        let mut bytes = good.clone();
        bytes[at..at + 4].copy_from_slice(&u32::to_le_bytes(value));
        assert_says(DamageStream::decode(&bytes).unwrap_err(), cause);
    }
    assert!((0..good.len()).all(|length| DamageStream::decode(&good[..length]).is_err()));

    let design = black_hawk().design();
    stream.zone = 8;
    assert_says(stream.impacts(&design, &design).unwrap_err(), "has no zone 8");
}
