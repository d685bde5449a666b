//! Writes a sound input or two for each target into `corpus/`. It is a target itself, so that it shares their build.

#![no_main]

use std::error::Error;
use std::fs;

use myomer::{Command, DamageType, Impact, Master, Mech, Setup, Shot, Weapons};
use myomer_arena::Scenario;

const SOCKET_MESSAGES: [&str; 7] = [
    r#"{"type":"hello","protocol":1,"token":"abc","seat":1}"#,
    r#"{"type":"subscribe","attributes":["*/temperature","panel:1/charge"],"topics":["events"],"rate":10}"#,
    r#"{"type":"settings","duration":60,"bots":2,"skill":"ace","light":"night","fog":true}"#,
    r#"{"type":"pilot","call_sign":"a","design":"mad-cat","experience":"novice"}"#,
    r#"{"do":"trigger","group":1,"held":true,"id":7}"#,
    r#"{"do":"set-gear","on":"panel:1","value":2}"#,
    r#"{"do":"impact","shot":{"shooter":1,"type":"laser","damage":4},"zone":"head","point":[0,0,0],"direction":[0,1,0]}"#,
];

const ROOM_MESSAGES: &str = r#"{"type":"subscribe","attributes":["loop:?/valve"],"topics":["events","scene","objectives"]}
{"type":"pilot","call_sign":"b","design":"mad-cat"}
{"type":"ready","value":true}
{"type":"ready","value":true}
{"type":"cure","command":{"do":"flush","held":true}}
{"type":"leave"}
{"type":"pause","value":true}
{"type":"watch","mech":0}
{"type":"leave"}
{"type":"team","team":"Raiders"}
{"type":"retry"}
{"type":"choose","mission":"limp-home","difficulty":"hard"}"#;

libfuzzer_sys::fuzz_target!(init: write_seeds().expect("the seeds are written"), |_bytes: &[u8]| {});

fn write_seeds() -> Result<(), Box<dyn Error>> {
    let design = myomer_fuzz::mad_cat();
    let mut mech = Mech::new(&design, Setup::default())?;
    mech.command(Command::Trigger(Weapons::All, true))?;
    mech.command_at(
        99,
        Command::Impact(Impact::new(Shot::new(1, DamageType::Laser, 50.0), [0.0; 3], [1.0; 3])),
    )?;
    mech.command_at(110, Command::Flush(true))?;
    (0..100).for_each(|_| mech.step());

    let read = |path: &str| fs::read(format!("../{path}"));
    let recording = read("crates/myomer-arena/tests/frozen/v1/fight.recording")?;
    let newest_recording = read("crates/myomer-arena/tests/frozen/v3/hills.recording")?;
    let text = chunks_of(&recording).flat_map(inflated).collect();
    let newest_text = inflated(&chunks_of(&newest_recording).collect::<Vec<_>>().concat());
    let mut folder = Vec::new();
    for path in ["flown.json", "drafts/1/history.json", "drafts/1/0.toml", "drafts/1/1.toml", "discarded/4"] {
        let content = read(&format!("crates/myomer-hangar/tests/frozen/v1-flown/seat-1/{path}"))?;
        folder.extend([format!("seat-1/{path}\0").as_bytes(), &content, b"\0"].concat());
    }
    let own_mission = serde_json::json!({"type": "mission-file", "name": "a.toml", "text": Scenario::built_in_text("flush")});
    let imported = myomer_formats::load("../examples/import/lamplighter.mtf", ".")?.design;
    let seeds = [
        ("design", read("crates/myomer-formats/tests/frozen/v1/design.toml")?),
        ("design", read("crates/myomer-arena/tests/conformance/mixed-2.design.toml")?),
        ("scenario", read("crates/myomer-arena/tests/frozen/v1/scenario.toml")?),
        ("scenario", read("crates/myomer-arena/tests/conformance/wear.toml")?),
        ("mtf", read("examples/import/lamplighter.mtf")?),
        ("ssw", read("examples/import/marsh-heron.ssw")?),
        ("zip", read("crates/myomer-formats/tests/fixtures/units.zip")?),
        ("refit", format!("-PPC\n+2 Medium Laser@LA\n+Armor\n{}", myomer_formats::to_toml(&imported)).into()),
        ("resource_stream", read("crates/myomer-formats/tests/frozen/v1/design.bin")?),
        ("hangar_request", "ppc 75t speed >= 60".into()),
        ("hangar_request", r#"{"ask":"open","design":"seat-1.1"}"#.into()),
        ("snapshot", mech.save().into_bytes()),
        ("recording", recording),
        ("recording", text),
        ("recording", newest_recording),
        ("recording", newest_text),
        (
            "refit",
            [b"-Medium Laser\n", &read("crates/myomer-formats/tests/frozen/v2/edited.toml")?[..]].concat(),
        ),
        (
            "refit",
            [b"+Arc Lance\n", &read("crates/myomer-formats/tests/frozen/v3/design.toml")?[..]].concat(),
        ),
        ("own_gear", read("crates/myomer-formats/tests/frozen/v3/equipment.toml")?),
        ("heightmap", read("crates/myomer-arena/tests/frozen/v3/slope.png")?),
        ("heightmap", read("crates/myomer-cockpit/browser/ridge.png")?),
        ("hangar_folder", folder),
        ("hangar_request", r#"{"ask":"new","name":"a","tons":50,"walk":4,"quad":false,"clan":true}"#.into()),
        ("room", ROOM_MESSAGES.into()),
        ("room", format!("{own_mission}\n\n{ROOM_MESSAGES}").into()),
        ("damage_stream", mech.damage_streams()[0].encode()),
        (
            "panel_lines",
            b"TOKEN abc\nBAUD 9600\nLOOP_1_VALVE 3\nPANEL_2_MODE INC\r\nTHROTTLE -3200\nUUUU".into(),
        ),
        ("replicant_update", Master::new().update(&mech)),
    ];
    let messages = SOCKET_MESSAGES.map(|message| ("socket_message", message.into()));
    let missions = Scenario::built_in_names().iter().filter_map(|name| Scenario::built_in_text(name));
    let missions = missions.map(|text| ("scenario", text.into()));
    for (number, (target, bytes)) in seeds.into_iter().chain(messages).chain(missions).enumerate() {
        fs::create_dir_all(format!("corpus/{target}"))?;
        fs::write(format!("corpus/{target}/seed-{number}"), bytes)?;
    }
    Ok(())
}

fn chunks_of(recording: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut rest = &recording[12..];
    std::iter::from_fn(move || {
        let length = u32::from_le_bytes(*rest.split_off(..12)?.first_chunk()?);
        rest.split_off(..length as usize)
    })
}

/// A stream that is flushed and never ended counts as cut short, and still gives its text.
fn inflated(deflated: &[u8]) -> Vec<u8> {
    let text = miniz_oxide::inflate::decompress_to_vec(deflated).unwrap_or_else(|error| error.output);
    text.into_iter().take_while(|byte| *byte != 0).collect()
}
