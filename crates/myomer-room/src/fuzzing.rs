//! The way in for the fuzzer.

use crate::feed::Watch;
use crate::protocol::{Incoming, Request, parse};

/// Reads a message as the server does for a seat in a stock Mad Cat, and says what is wrong with it. For fuzzing.
pub fn parse_message(bytes: &[u8]) -> Result<(), String> {
    let (id, message) = parse(str::from_utf8(bytes).map_err(|error| error.to_string())?);
    let design = myomer_formats::stock("mad-cat").expect("a stock design");
    match message.map_err(|fault| fault.to_message(id.as_ref()))? {
        Incoming::Command(json, _) | Incoming::Request(Request::Cure { command: json, .. }) => {
            myomer::Command::from_json(&design, &json).map(drop).map_err(|error| error.to_string())
        }
        Incoming::Subscribe(subscription) => {
            Watch::new(&subscription.attributes, [(0, "Pilot", &design)], true);
            Ok(())
        }
        Incoming::Hello(_) | Incoming::Request(_) => Ok(()),
    }
}
