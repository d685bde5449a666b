//! docs/protocol.md agrees with the code.

use myomer::{Authority, Experience, Verb};
use myomer_cockpit::parse_message;

use crate::manual::assert_generated;

#[test]
fn the_table_of_commands_is_the_codes() {
    let mut table = String::from("\n| `do` | fields | from | |\n|---|---|---|---|\n");
    for verb in Verb::ALL.iter().filter(|verb| verb.authority() < Authority::Host) {
        let fields: Vec<String> = verb.fields().iter().map(|field| format!("`{field}`")).collect();
        let locked = if verb.is_locked_for(Experience::Novice) { ", not novice" } else { "" };
        table += &format!(
            "| `{verb}` | {} | {}{locked} | {} |\n",
            fields.join(", "),
            verb.authority(),
            verb.meaning()
        );
    }
    assert_generated("protocol.md", &table);
}

#[test]
fn every_message_that_the_page_has_a_client_send_is_valid() {
    let page = include_str!("../../../../docs/protocol.md");
    let sent: Vec<&str> = page.lines().filter_map(|line| line.strip_prefix("→ ")).collect();
    assert!(sent.len() > 5);
    for message in sent {
        assert_eq!(parse_message(message.as_bytes()), Ok(()), "{message}");
    }
}
