//! The hangar's routes: who may use them, their limits, and the folder on disk. The hangar's own crate tests what they do.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;

use myomer_cockpit::{Options, Server, Tokens};
use serde_json::{Value as Json, json};
use tempfile::TempDir;

use crate::rig::{Client, dial, facing, options};

const LAMPLIGHTER: &str = include_str!("../../../../examples/import/lamplighter.mtf");

fn start(mut options: Options) -> (Server, TempDir) {
    let folder = TempDir::new().unwrap();
    options.hangar = Some(folder.path().to_owned());
    (Server::start(options).unwrap(), folder)
}

fn start_in(folder: &Path, library: &[&Path]) -> Server {
    let mut options = options();
    options.hangar = Some(folder.to_owned());
    options.library = library.iter().map(|path| path.to_path_buf()).collect();
    Server::start(options).unwrap()
}

/// `headers` are whole lines. A `Content-Length` among them stands in for the true one.
fn post(server: &Server, route: &str, headers: &str, body: &str) -> (u16, Json) {
    let length = if headers.contains("Content-Length") {
        String::new()
    } else {
        format!("Content-Length: {}\r\n", body.len())
    };
    let (mut stream, mut answer, host) = (dial(server), String::new(), server.address());
    let request = format!(
        "POST /hangar/{route} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n{headers}{length}\r\n{body}"
    );
    stream.write_all(request.as_bytes()).unwrap();
    stream.read_to_string(&mut answer).unwrap();
    (
        answer[9..12].parse().unwrap(),
        serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap_or_default(),
    )
}

fn bring(server: &Server, headers: &str) -> String {
    post(server, "files/l.mtf", headers, LAMPLIGHTER).1["first"].as_str().unwrap().to_owned()
}

fn ask(server: &Server, request: Json) -> (u16, Json) {
    post(server, "ask", "", &request.to_string())
}

/// Renames a design as it is now.
fn rename(server: &Server, id: &str, name: &str) -> (u16, Json) {
    let step = ask(server, json!({"ask": "open", "design": id})).1["step"].take();
    ask(server, json!({"ask": "edit", "design": id, "step": step, "edit": {"set": "name", "to": name}}))
}

fn flown_by(seat: &mut Client) -> Json {
    seat.send(&json!({ "type": "ready", "value": true }));
    let mission = seat.next("mission");
    mission["mechs"][mission["you"].as_u64().unwrap() as usize]["design"].clone()
}

#[test]
fn a_token_says_whose_work_it_is() {
    let mut options = options();
    options.tokens = Some(Tokens::random(2).unwrap());
    let (server, _folder) = start(options);
    let [one, two] =
        [0, 1].map(|seat| format!("Authorization: Bearer {}\r\n", server.tokens().seats()[seat]));
    let discard = json!({ "ask": "discard", "design": bring(&server, &one), "step": "" }).to_string();

    for route in ["ask", "files/l.mtf", "recordings/r"] {
        for headers in
            [String::new(), format!("{two}Myomer-Seat: 1\r\n"), format!("{one}Origin: http://other.test\r\n")]
        {
            assert_eq!(post(&server, route, &headers, "").0, 403, "{route} with {headers}");
        }
    }
    assert_eq!(post(&server, "ask", &two, &discard).0, 403);
    assert_eq!(post(&server, "ask", &one, &discard).0, 200);
}

#[test]
fn what_is_past_a_limit_is_refused_before_it_is_sent() {
    let (server, _folder) = start(options());
    for (route, limit) in [("files/a.zip", "64 MiB"), ("recordings/r", "512 MiB"), ("ask", "KiB")] {
        let (status, refusal) = post(&server, route, &format!("Content-Length: {}\r\n", (512 << 20) + 1), "");
        assert!(status == 413 && refusal["text"].as_str().unwrap().contains(limit), "{refusal}");
    }
    assert_eq!(post(&server, "ask", "", "{").0, 422);
}

#[test]
fn a_design_is_flown_by_the_seat_that_asks_unless_a_scenario_sets_it() {
    let (server, _folder) = start(options());
    let mut second = Client::seat(&server, 2);
    let fly = |server| json!({"ask": "fly", "design": bring(server, "")}).to_string();
    assert_eq!(post(&server, "ask", "Myomer-Seat: 2\r\n", &fly(&server)).0, 200);
    assert_eq!(flown_by(&mut second), "Lamplighter LMP-2R");

    let (fixed, _folder) = start(facing(100.0, ""));
    let (status, refusal) = post(&fixed, "ask", "", &fly(&fixed));
    assert!(status == 403 && refusal["text"].as_str().unwrap().contains("scenario"));
    assert_eq!(post(&Server::start(options()).unwrap(), "ask", "", "").0, 404);
}

#[test]
fn a_seat_flies_its_draft_as_it_is_at_launch_even_after_a_restart() {
    let (server, folder) = start(options());
    rename(&server, &bring(&server, ""), "At first");
    ask(&server, json!({"ask": "fly", "design": "seat-1.1"}));
    rename(&server, "seat-1.1", "At launch");
    assert_eq!(flown_by(&mut Client::seat(&server, 1)), "At launch");
    drop(server);
    assert_eq!(flown_by(&mut Client::seat(&start_in(folder.path(), &[]), 1)), "At launch");
}

#[test]
fn two_servers_that_share_a_folder_lose_no_edit() {
    let (server, folder) = start(options());
    rename(&server, &bring(&server, ""), "First");
    let other = start_in(folder.path(), &[]);
    let work = |server: &Server, prefix: &str| {
        for at in 0..5 {
            while rename(server, "seat-1.1", &format!("{prefix}{at}")).0 == 409 {}
        }
    };
    std::thread::scope(|scope| {
        scope.spawn(|| work(&other, "A"));
        work(&server, "B");
    });
    assert_eq!(ask(&server, json!({"ask": "open", "design": "seat-1.1"})).1["at"], 11);
}

#[test]
fn a_hangar_inside_its_library_is_not_listed_and_the_librarys_files_are_not_written() {
    let library = TempDir::new().unwrap();
    let (file, work) = (library.path().join("l.mtf"), library.path().join("work"));
    fs::write(&file, LAMPLIGHTER).unwrap();
    let listed = |server: &Server| loop {
        let found = ask(server, json!({"ask": "search", "query": {"text": "ppc srm6"}})).1;
        if found["unread"] == 0 {
            break found["rows"].as_array().unwrap().clone();
        }
    };
    let server = start_in(&work, &[library.path()]);
    let rows = listed(&server);
    assert!(!work.exists(), "nothing is written until there is something to keep");
    rename(&server, rows[0]["id"].as_str().unwrap(), "Mine");
    let again = start_in(&work.join("../work"), &[library.path()]);
    assert_eq!(listed(&again).len(), rows.len() + 1);
    assert_eq!(fs::read_to_string(file).unwrap(), LAMPLIGHTER);
}

#[test]
fn a_mistyped_library_stops_the_start() {
    let mut options = options();
    let folder = TempDir::new().unwrap();
    (options.hangar, options.library) = (Some(folder.path().to_owned()), vec![folder.path().join("mesk")]);
    assert!(Server::start(options).err().unwrap().to_string().contains("mesk"));
}

#[test]
fn a_failure_of_the_folder_shows_a_seat_none_of_the_servers_paths() {
    for blocked in ["seat-1", "seat-1/files"] {
        let (server, folder) = start(options());
        fs::create_dir_all(folder.path().join(blocked).parent().unwrap()).unwrap();
        fs::write(folder.path().join(blocked), "a file in its place").unwrap();
        let (status, refusal) = post(&server, "files/l.mtf", "", LAMPLIGHTER);
        let (text, secret) = (refusal["text"].as_str().unwrap(), folder.path().file_name().unwrap());
        assert!(
            status == 500 && text.contains(blocked) && !text.contains(secret.to_str().unwrap()),
            "{text}"
        );
    }
}
