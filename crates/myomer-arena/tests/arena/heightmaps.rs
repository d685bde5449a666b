//! Ground from a PNG.

use myomer_arena::{Arena, Ground, Relief, Scenario, Terrain};
use png::{BitDepth, ColorType};

use crate::bed::hawk;

/// `pixel` is given the shares of the way to the right and down, and gives a brightness from 0 to 1.
fn picture(
    [width, height]: [u32; 2],
    (colour, depth): (ColorType, BitDepth),
    pixel: impl Fn(f64, f64) -> f64,
) -> Vec<u8> {
    let (mut samples, mut file) = (Vec::new(), Vec::new());
    for at in 0..width * height {
        let grey = pixel(
            f64::from(at % width) / f64::from(width - 1),
            f64::from(at / width) / f64::from(height - 1),
        );
        for _ in 0..colour.samples() {
            match depth {
                BitDepth::Sixteen => samples.extend(((grey * 65535.0).round() as u16).to_be_bytes()),
                _ => samples.push((grey * 255.0).round() as u8),
            }
        }
    }
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        encoder.set_palette((0..=255).flat_map(|grey| [grey; 3]).collect::<Vec<u8>>());
    }
    encoder.write_header().unwrap().write_image_data(&samples).unwrap();
    file
}

const GREY: (ColorType, BitDepth) = (ColorType::Grayscale, BitDepth::Eight);

fn terrain(png: &[u8]) -> Terrain {
    let mut ground = Ground::default();
    ground.relief = Some(Relief::from_png(png, 1000.0, 100.0).unwrap());
    Terrain::new(&ground)
}

#[test]
fn white_is_high_and_north_is_up_in_every_kind_of_png() {
    let kinds = [
        (ColorType::Grayscale, BitDepth::Sixteen),
        (ColorType::GrayscaleAlpha, BitDepth::Eight),
        (ColorType::Rgb, BitDepth::Sixteen),
        (ColorType::Rgba, BitDepth::Eight),
        (ColorType::Indexed, BitDepth::Eight),
    ];
    for (side, kind) in kinds.map(|kind| (100, kind)).into_iter().chain([(2, GREY), (400, GREY)]) {
        let terrain = terrain(&picture([side; 2], kind, |right, down| 0.2 * right + 0.8 * (1.0 - down)));
        for (point, height) in [([-500.0, 500.0], 80.0), ([500.0, -500.0], 20.0), ([0.0, 250.0], 70.0)] {
            assert!(
                (terrain.height(point) - height).abs() < 0.3,
                "{side} {kind:?}: {}",
                terrain.height(point)
            );
        }
    }
}

#[test]
fn a_wide_picture_keeps_its_proportions() {
    let terrain = terrain(&picture([201, 101], GREY, |_, down| down));
    assert_eq!(
        [400.0, 250.0, 0.0, -250.0].map(|y| terrain.height([0.0, y]).round()),
        [0.0, 0.0, 50.0, 100.0]
    );
}

#[test]
fn mechs_start_neither_on_a_cliff_nor_in_a_pit_nor_in_water() {
    // The ring on which they would start is a ditch, and the middle is a lake.
    let land = |right: f64, down: f64| match (right - 0.5).hypot(down - 0.5) * 1800.0 {
        metres if (470.0..530.0).contains(&metres) => 0.3,
        metres => (metres / 1500.0).clamp(0.2, 0.3) + 0.3,
    };
    for seed in 0..6 {
        let mut scenario = Scenario::duel(&hawk(), &hawk(), seed);
        scenario.ground.relief =
            Some(Relief::from_png(&picture([145; 2], GREY, land), 1800.0, 200.0).unwrap());
        scenario.ground.water_level = Some(110.0);
        let arena = Arena::new(&scenario).unwrap();
        assert!(arena.mechs().iter().all(|mech| (mech.pose().height - 120.0).abs() < 0.5), "{seed}");
    }
}

#[test]
fn a_bad_picture_is_refused_with_its_cause() {
    let good = picture([64; 2], GREY, |right, _| right);
    let mut flipped = good.clone();
    flipped[60] ^= 0xFF;
    for (bytes, size, height, cause) in [
        (&b"\xFF\xD8\xFF\xE0 a photograph"[..], 1000.0, 100.0, "not a PNG"),
        (&[], 1000.0, 100.0, "not a PNG"),
        (&good[..good.len() / 2], 1000.0, 100.0, "damaged"),
        (&flipped, 1000.0, 100.0, "damaged"),
        (&picture([4098, 2], GREY, |_, _| 0.0), 1000.0, 100.0, "4098 by 2 pixels"),
        (&good, f64::NAN, 100.0, "size"),
        (&good, 1000.0, 0.0, "height of white"),
    ] {
        let error = Relief::from_png(bytes, size, height).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
