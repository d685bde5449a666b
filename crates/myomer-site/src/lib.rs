//! The site's shell around the room and the hangar. It holds no rule: it turns JavaScript's values into theirs.
//!
//! The workers under `web/js/site/` keep the time and the storage, and `scripts/build-site` joins them to the pages.

#![allow(missing_docs, unreachable_pub, reason = "its only callers are the site's own workers")]

mod hangar;
mod room;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

/// Without this, a panic reaches JavaScript as the word "unreachable".
#[wasm_bindgen(start)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}
