//! A host's own ground, and our bots on it.

use myomer_json::bots::{self, HostedBot, Sighting};
use myomer_json::tables;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::design::Design;
use crate::json::{self, Outcome, error, to_js};
use crate::mech::Mech;

/// A square of ground whose middle is at x = y = 0, with what stands on it.
#[wasm_bindgen]
pub struct Terrain(myomer_arena::Terrain);

#[wasm_bindgen]
impl Terrain {
    /// Ground of `size` metres a side, from a square of heights, up to 513 a side: row by row from the south-west
    /// corner, each row running east. With none it is level.
    #[wasm_bindgen(constructor)]
    pub fn new(
        size: f64,
        #[wasm_bindgen(unchecked_optional_param_type = "ArrayLike<number>")] heights: Option<Vec<f64>>,
        #[wasm_bindgen(unchecked_optional_param_type = "T.Features")] features: JsValue,
    ) -> Outcome<Terrain> {
        bots::terrain(size, &heights.unwrap_or_default(), &json::text(&features, "{}")?)
            .map(Self)
            .map_err(error)
    }

    /// The ground at a place, whatever stands on it.
    #[wasm_bindgen(unchecked_return_type = "T.Surface")]
    pub fn surface(&self, x: f64, y: f64) -> JsValue {
        to_js(&json!(self.0.surface([x, y])))
    }

    /// Metres of water over the ground at a place.
    #[wasm_bindgen(js_name = waterDepth)]
    pub fn water_depth(&self, x: f64, y: f64) -> f64 {
        self.0.water_depth([x, y])
    }

    /// Where the line between two points first meets the ground or what stands on it, if it does.
    #[wasm_bindgen(unchecked_return_type = "T.Vector | null")]
    pub fn cast(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Vector")] from: Vec<f64>,
        #[wasm_bindgen(unchecked_param_type = "T.Vector")] to: Vec<f64>,
    ) -> Outcome {
        let point = |parts: Vec<f64>| {
            <[f64; 3]>::try_from(parts).map_err(|_| error("a point must be a list of three numbers"))
        };
        bots::cast(&self.0, point(from)?, point(to)?).map(|met| to_js(&json!(met))).map_err(error)
    }
}

#[wasm_bindgen]
impl Mech {
    /// Gives it the ground where it is, as `set-ground` would. Call it before each step. Walls, roofs and water are
    /// still for the host to apply.
    #[wasm_bindgen(js_name = standOn)]
    pub fn stand_on(&mut self, terrain: &Terrain) -> Outcome<()> {
        self.0.command(bots::footing(&terrain.0, &self.0)).map_err(error)
    }
}

/// Flies one mech: it finds its way, aims, fires and minds the heat.
#[wasm_bindgen]
pub struct Bot(HostedBot);

#[wasm_bindgen]
impl Bot {
    /// A pilot for this mech, whose seed and id fix its dice.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "T.Pilot")] pilot: &str, mech: &Mech) -> Outcome<Bot> {
        HostedBot::new(pilot, &mech.0).map(Self).map_err(error)
    }

    /// A copy with the same memory, to keep beside a snapshot for rollback.
    pub fn copy(&self) -> Bot {
        Self(self.0.clone())
    }

    /// Tells it of another mech, for the next `fly`. A dead one is passed over.
    pub fn see(&mut self, other: &Mech, friend: Option<bool>) -> Outcome<()> {
        self.0.see_mech(&other.0, friend.unwrap_or(false)).map_err(error)
    }

    /// The same for a mech that is not simulated here, or is only a blip.
    #[wasm_bindgen(js_name = seeContact)]
    pub fn see_contact(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.Contact")] contact: JsValue,
        design: &Design,
    ) -> Outcome<()> {
        let sighting: Sighting = tables::options(&json::text(&contact, "null")?).map_err(error)?;
        self.0.see(sighting, Some(&design.core)).map_err(error)
    }

    /// Sends it to within `radius` of a place, at full throttle or at most this one. It fires on the way. There it
    /// fights as usual or, with no enemy, stands still.
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, x: f64, y: f64, radius: f64, throttle: Option<f64>) -> Outcome<()> {
        self.0.go_to([x, y], radius, throttle.unwrap_or(1.0)).map_err(error)
    }

    /// Leaves it to find the enemy by itself again.
    pub fn roam(&mut self) {
        self.0.roam();
    }

    /// Gives the mech the bot's commands, and forgets what the bot was told to see. Call it before each step: the bot
    /// decides ten times a second, and returns at once in between.
    pub fn fly(&mut self, mech: &mut Mech, terrain: &Terrain) -> Outcome<()> {
        self.0.fly(&mut mech.0, &terrain.0).map_err(error)
    }
}
