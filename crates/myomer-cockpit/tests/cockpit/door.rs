//! Sites, tokens and roles.

use myomer_cockpit::{Server, Tokens};
use serde_json::json;
use tungstenite::client::IntoClientRequest;

use crate::rig::{Client, dial, facing, flying, get, options};

#[test]
fn every_screen_has_a_page_that_may_load_nothing_from_outside() {
    let server = Server::start(options()).unwrap();
    for screen in
        "/ /view /coolant /power /engineering /radar /armour /warnings /lobby /debrief /instructor".split(' ')
    {
        let (status, head, body) = get(&server, screen, &[]);
        assert_eq!(status, 200, "{screen}");
        assert!(
            head.contains("content-security-policy: default-src 'self'") && body.starts_with(b"<!doctype")
        );
    }
    assert!(get(&server, "/js/main.js", &[]).1.contains("text/javascript"));
    for path in ["/nothing", "/../Cargo.toml", "/js/../../Cargo.toml"] {
        assert_eq!(get(&server, path, &[]).0, 404, "{path}");
    }
}

#[test]
fn other_sites_are_refused_by_host_and_by_origin() {
    let mut options = options();
    options.host_names.push("pod.test".into());
    let server = Server::start(options).unwrap();
    let status = |headers: &[&str]| get(&server, "/", headers).0;
    for host in ["Host: localhost:1995", "Host: [::1]:1995", "Host: POD.test:80"] {
        assert_eq!(status(&[host]), 200, "{host}");
    }
    for host in [
        "Host: other.test",
        "Host: localhost.other.test",
        "Host: other.test@localhost",
        "Host: 192.0.2.1",
        "Host:",
    ] {
        assert_eq!(status(&[host]), 403, "{host}");
    }
    let opens_from = |origin: &str| {
        let mut request = format!("ws://{}/socket", server.address()).into_client_request().unwrap();
        request.headers_mut().insert("Origin", origin.parse().unwrap());
        tungstenite::client(request, dial(&server)).is_ok()
    };
    assert!(opens_from(&format!("http://{}", server.address())));
    for origin in ["http://other.test", "null", "http://127.0.0.1:1", ""] {
        assert!(!opens_from(origin), "{origin}");
    }
}

#[test]
fn on_loopback_a_seat_is_open_and_the_instructor_is_not() {
    let server = Server::start(options()).unwrap();
    let answer = |fields| Client::hello(&server, fields).1;
    assert_eq!((&answer(json!({}))["seat"], &answer(json!({ "seat": 8 }))["seat"]), (&json!(1), &json!(8)));
    for fields in
        [json!({ "seat": 0 }), json!({ "seat": 9 }), json!({ "token": "" }), json!({ "token": "guess" })]
    {
        assert_eq!(answer(fields)["code"], "unauthorized");
    }
    assert_eq!(answer(json!({ "token": server.tokens().instructor() }))["role"], "instructor");
}

#[test]
fn with_tokens_each_opens_its_own_seat_alone() {
    let mut options = options();
    options.tokens = Some(Tokens::random(2).unwrap());
    let server = Server::start(options).unwrap();
    let (answer, second) = (|fields| Client::hello(&server, fields).1, &server.tokens().seats()[1]);
    assert_eq!(answer(json!({ "token": second }))["seat"], 2);
    for fields in [
        json!({}),
        json!({ "seat": 2 }),
        json!({ "token": second, "seat": 1 }),
        json!({ "token": second[1..] }),
    ] {
        let (mut client, refusal) = Client::hello(&server, fields);
        assert_eq!(refusal["code"], "unauthorized");
        assert_eq!(client.read(), None);
    }
    assert_eq!(get(&server, "/recordings/0", &[]).0, 401);
    assert_eq!(get(&server, "/recordings/0", &[&format!("Authorization: Bearer {second}")]).0, 404);
}

#[test]
fn a_newer_protocol_or_no_hello_is_told_so() {
    let server = Server::start(options()).unwrap();
    for first in
        [json!({ "type": "hello", "protocol": 2, "new": true }), json!({ "do": "flush", "held": true })]
    {
        let mut client = Client::connect(&server);
        client.send(&first);
        assert_eq!(client.dismissal(), "protocol");
    }
}

#[test]
fn a_seat_commands_its_own_mech_as_a_pilot_and_no_more() {
    let (_server, mut instructor, [mut a, mut b]) = flying(facing(300.0, ""));
    let place = json!({ "do": "place", "x": 0, "y": 0, "heading": 0, "speed": 0 });
    for message in [
        json!({ "do": "throttle", "value": 1, "for": "b" }),
        json!({ "do": "FAIL", "on": "PPC" }),
        json!({ "do": "reset" }),
        json!({ "type": "pause", "value": true }),
        json!({ "type": "start" }),
        json!({ "type": "end" }),
        place.clone(),
    ] {
        assert_eq!(a.ask(message.clone())["code"], "forbidden", "{message}");
    }
    let mut place = place;
    place["for"] = 0.into();
    assert_eq!(instructor.ask(place)["code"], "forbidden");
    assert_eq!(instructor.ask(json!({ "do": "reset", "for": "c" }))["code"], "bad-command");

    instructor.must(json!({ "do": "fail", "on": "Laser1", "for": "b" }));
    b.sees("Laser1/damage", 1.0);
    a.settle();
    assert_eq!((&a.values["Laser1/damage"], &b.values["mech/throttle"]), (&json!(0.0), &json!(0.0)));
}

#[test]
fn a_tokens_file_reads_back_and_its_faults_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let (path, tokens) = (folder.path().join("tokens.toml"), Tokens::random(3).unwrap());
    let load = |text: &str| {
        std::fs::write(&path, text).unwrap();
        Tokens::load(&path).map_err(|error| error.to_string())
    };
    let text = tokens.to_toml();
    let read = load(&format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    assert_eq!((read.instructor(), read.seats()), (tokens.instructor(), tokens.seats()));
    for (bad, cause) in [
        (text.replace(&tokens.seats()[1], tokens.instructor()), "used twice"),
        (text.replace(tokens.instructor(), "1234"), "12 to 128"),
        (text.replace("format = 1", "format = 2"), "newer"),
        (text.replace("seats =", "seat ="), "did you mean `seats`"),
        (format!("format = 1\ninstructor = '{}'\nseats = []", tokens.instructor()), "1 to 16"),
    ] {
        let error = load(&bad).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
