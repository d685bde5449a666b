//! The WebAssembly half of the npm package `myomer`.
//!
//! Structured values cross as JSON, in the forms of the reference, and `types.d.ts` describes them. scripts/build-js
//! turns this crate into the package.

mod bots;
mod design;
mod engineer;
mod json;
mod mech;
mod replication;

use serde_json::json;
use wasm_bindgen::prelude::*;

use json::{Outcome, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as T from "./types.js";"#;

/// Rises whenever the same inputs would give other results. Digests and replicant updates hold within one.
#[wasm_bindgen(js_name = modelVersion)]
pub fn model_version() -> u32 {
    myomer::MODEL_VERSION
}

/// Every verb of a command, with its fields and who may give it.
#[wasm_bindgen(unchecked_return_type = "T.VerbInfo[]")]
pub fn verbs() -> JsValue {
    to_js(&myomer_json::lists::verbs())
}

/// A shot at a share of its damage and heat, such as `Design.strengthAt` gives.
#[wasm_bindgen(unchecked_return_type = "T.Shot")]
pub fn weakened(#[wasm_bindgen(unchecked_param_type = "T.Shot")] shot: JsValue, strength: f64) -> Outcome {
    Ok(to_js(&json!(json::shot(&shot)?.weakened(strength))))
}

/// The part of a salvo that `count` of its projectiles carry.
#[wasm_bindgen(unchecked_return_type = "T.Shot")]
pub fn share(#[wasm_bindgen(unchecked_param_type = "T.Shot")] shot: JsValue, count: f64) -> Outcome {
    let count = u32::try_from(json::whole("count", count)?).map_err(json::error)?;
    Ok(to_js(&json!(json::shot(&shot)?.share(count))))
}

/// Turns a host's frame times into whole ticks of 1/60 s.
#[wasm_bindgen]
#[derive(Default)]
pub struct Clock(myomer::Clock);

#[wasm_bindgen]
impl Clock {
    /// A clock that owes no time.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a frame's seconds. It gives the ticks that are due, 15 at most, and the fraction of one left over.
    #[wasm_bindgen(unchecked_return_type = "T.Frame")]
    pub fn advance(&mut self, seconds: f64) -> JsValue {
        let frame = self.0.advance(seconds);
        to_js(&json!({ "ticks": frame.ticks, "fraction": frame.fraction }))
    }
}
