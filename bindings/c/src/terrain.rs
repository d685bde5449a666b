//! A host's own ground, for mechs to stand on and bots to find their way over.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use myomer_arena::Terrain;
use myomer_json::bots;

use crate::commands::send;
use crate::mech::MyomerMech;
use crate::memory::{Growable, create, given, items, text, write_struct};
use crate::status::{MyomerStatus, guard};

/// A square of ground whose middle is at x = y = 0, with what stands on it. Any number of threads may share one.
pub struct MyomerTerrain {
    pub(crate) core: Terrain,
}

/// The ground at one place.
#[repr(C)]
pub struct MyomerSurface {
    /// Set it to the struct's sizeof.
    pub size: u32,
    /// Metres up.
    pub height: f64,
    /// Metres that it rises in a metre east.
    pub slope_east: f64,
    /// Metres that it rises in a metre north.
    pub slope_north: f64,
    /// Metres of water over it.
    pub water_depth: f64,
}

unsafe impl Growable for MyomerSurface {}

/// Makes ground of `size` metres a side from a square of `count` heights, up to 513 a side: row by row from the
/// south-west corner, each row running east. With a `count` of 0 it is level, and `heights` is optional. The optional
/// `features` is a JSON object of `buildings`, `obstacles`, `pools` and a `water_level`, as the manual describes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn myomer_terrain_create(
    size: f64,
    heights: *const f64,
    count: usize,
    features: *const c_char,
    out: Option<&mut MaybeUninit<*mut MyomerTerrain>>,
) -> MyomerStatus {
    guard(|| {
        create(out, || {
            let heights = if count == 0 { &[] } else { unsafe { items(heights, count, "heights") }? };
            let features = if features.is_null() { "{}" } else { unsafe { text(features, "features") }? };
            let core = bots::terrain(size, heights, features);
            Ok(MyomerTerrain { core: core.map_err(|error| MyomerStatus::BadArgument.because(error))? })
        })
    })
}

/// Frees a terrain.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_terrain_free(terrain: Option<Box<MyomerTerrain>>) {
    drop(terrain);
}

/// The ground at a place, whatever stands on it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn myomer_terrain_surface(
    terrain: Option<&MyomerTerrain>,
    x: f64,
    y: f64,
    out: *mut MyomerSurface,
) -> MyomerStatus {
    let surface = || {
        let terrain = &given(terrain, "terrain")?.core;
        let (myomer::Surface { height, slope: [slope_east, slope_north] }, water_depth) =
            (terrain.surface([x, y]), terrain.water_depth([x, y]));
        Ok(MyomerSurface { size: 0, height, slope_east, slope_north, water_depth })
    };
    guard(|| unsafe { write_struct(out, surface) })
}

/// Sets `blocked` to whether the line between two points, each of three numbers, meets the ground or what stands on
/// it. If it does, the optional `point` is set to where it first does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn myomer_terrain_cast(
    terrain: Option<&MyomerTerrain>,
    from: *const f64,
    to: *const f64,
    blocked: Option<&mut MaybeUninit<bool>>,
    point: *mut f64,
) -> MyomerStatus {
    guard(|| {
        let read = |end, name| unsafe { items(end, 3, name) }.map(|parts| [parts[0], parts[1], parts[2]]);
        let met = bots::cast(&given(terrain, "terrain")?.core, read(from, "from")?, read(to, "to")?);
        let met = met.map_err(|error| MyomerStatus::BadArgument.because(error))?;
        given(blocked, "blocked")?.write(met.is_some());
        if let Some(met) = met.filter(|_| !point.is_null()) {
            unsafe { point.cast::<[f64; 3]>().write(met) };
        }
        Ok(())
    })
}

/// Gives a mech the ground where it is, as myomer_mech_set_ground() would. Call it before each step. Walls, roofs and
/// water are still for the host to apply.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_mech_stand_on(
    mech: Option<&mut MyomerMech>,
    terrain: Option<&MyomerTerrain>,
) -> MyomerStatus {
    send(mech, |mech| Ok(bots::footing(&given(terrain, "terrain")?.core, &mech.core)))
}
