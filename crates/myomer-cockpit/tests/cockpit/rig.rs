//! A server on a free port, and clients for it. Nothing here waits for a time: only for a message.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use myomer_arena::Scenario;
use myomer_cockpit::{Options, Server};
use serde_json::{Map, Value as Json, json};
use tungstenite::{Message, WebSocket};

pub(crate) const PATIENCE: Duration = Duration::from_secs(20);

pub(crate) fn options() -> Options {
    let mut options = Options::default();
    options.address.set_port(0);
    options.patience = 6 * PATIENCE;
    // The lobby would draw one, and no two runs would be alike. Scenarios have 0 by default.
    options.seed = Some(0);
    options
}

/// `a` and `b`, who face each other so many metres apart. `rest` is more of the scenario file.
pub(crate) fn facing(metres: f64, rest: &str) -> Options {
    let text = format!(
        "format = 1\nduration = 600\n\
         [[mech]]\nname = 'a'\ndesign = 'mad-cat'\nposition = [0, 0]\nheading = 0\n\
         [[mech]]\nname = 'b'\ndesign = 'black-hawk'\nposition = [0, {metres}]\nheading = 180\n\
         [arena]\nscatter = 0\n{rest}"
    );
    let mut options = options();
    options.scenario = Some(Scenario::from_bytes(text.as_bytes(), "facing.toml", ".").unwrap().scenario);
    options
}

/// A server with a mission under way, its instructor, and a screen on each of two seats.
pub(crate) fn flying(options: Options) -> (Server, Client, [Client; 2]) {
    let server = Server::start(options).unwrap();
    let mut seats = [1, 2].map(|seat| Client::seat(&server, seat));
    for seat in &mut seats {
        seat.must(json!({ "type": "pilot" }));
        seat.must(json!({ "type": "subscribe", "attributes": ["*"], "topics": ["events", "scene"] }));
    }
    let mut instructor = Client::instructor(&server);
    instructor.must(json!({ "type": "start" }));
    instructor.next("mission");
    seats.iter_mut().for_each(|seat| drop(seat.next("update")));
    (server, instructor, seats)
}

pub(crate) struct Client {
    pub(crate) socket: WebSocket<TcpStream>,
    pub(crate) values: Map<String, Json>,
    /// Every message so far.
    pub(crate) heard: Vec<Json>,
}

impl Client {
    pub(crate) fn connect(server: &Server) -> Self {
        let (socket, _) =
            tungstenite::client(format!("ws://{}/socket", server.address()), dial(server)).unwrap();
        Self { socket, values: Map::new(), heard: Vec::new() }
    }

    /// Says hello with these further fields, and gives the answer.
    pub(crate) fn hello(server: &Server, mut fields: Json) -> (Self, Json) {
        let mut client = Self::connect(server);
        (fields["type"], fields["protocol"]) = (json!("hello"), json!(1));
        client.send(&fields);
        let answer = client.until(|_| true);
        (client, answer)
    }

    pub(crate) fn seat(server: &Server, seat: usize) -> Self {
        Self::hello(server, json!({ "token": server.tokens().seats()[seat - 1] })).0
    }

    pub(crate) fn instructor(server: &Server) -> Self {
        Self::hello(server, json!({ "token": server.tokens().instructor() })).0
    }

    pub(crate) fn send(&mut self, message: &impl ToString) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    /// The next message, or none once the server has hung up.
    pub(crate) fn read(&mut self) -> Option<Json> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self.socket.read() {
                Ok(Message::Text(text)) => {
                    let message: Json = serde_json::from_str(&text).unwrap();
                    self.values.extend(message["attributes"].as_object().cloned().unwrap_or_default());
                    self.heard.push(message.clone());
                    return Some(message);
                }
                Ok(_) => assert!(Instant::now() < deadline, "nothing came"),
                Err(tungstenite::Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => {
                    panic!("nothing came")
                }
                Err(_) => return None,
            }
        }
    }

    #[track_caller]
    pub(crate) fn until(&mut self, wanted: impl Fn(&Json) -> bool) -> Json {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let message = self.read().expect("the socket is open");
            if wanted(&message) {
                return message;
            }
            assert!(Instant::now() < deadline, "it never came");
        }
    }

    #[track_caller]
    pub(crate) fn next(&mut self, kind: &str) -> Json {
        self.until(|message| message["type"] == kind)
    }

    /// Sends a message with an `id`, and gives its `done` or its `error`.
    #[track_caller]
    pub(crate) fn ask(&mut self, mut message: Json) -> Json {
        let id = self.heard.len();
        message["id"] = id.into();
        self.send(&message);
        self.until(|answer| answer["id"] == id)
    }

    #[track_caller]
    pub(crate) fn must(&mut self, message: Json) {
        let answer = self.ask(message);
        assert_eq!(answer["type"], "done", "{answer}");
    }

    /// Waits until an attribute has this value.
    #[track_caller]
    pub(crate) fn sees(&mut self, path: &str, value: impl Into<Json>) {
        let value = value.into();
        if self.values.get(path) != Some(&value) {
            self.until(|message| message["attributes"][path] == value);
        }
    }

    /// Waits until this screen shows a tick that is later than all that the room has been sent so far.
    pub(crate) fn settle(&mut self) {
        let seen = self.values["PPC/group"].as_f64().unwrap();
        let marker = seen % 90.0 + 5.0;
        self.must(json!({ "do": "set-group", "on": "PPC", "value": marker }));
        self.sees("PPC/group", marker);
    }

    pub(crate) fn events(&self) -> impl Iterator<Item = &Json> {
        self.heard.iter().filter_map(|message| message["events"].as_array()).flatten()
    }

    #[track_caller]
    pub(crate) fn event(&mut self, name: &str) -> Json {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(event) = self.events().find(|event| event["event"] == name) {
                return event.clone();
            }
            self.read().expect("the socket is open");
            assert!(Instant::now() < deadline, "no `{name}` came");
        }
    }

    /// Reads to the end, and gives the code of the last error.
    pub(crate) fn dismissal(&mut self) -> Json {
        while self.read().is_some() {}
        self.heard
            .iter()
            .rfind(|message| message["type"] == "error")
            .map_or(Json::Null, |error| error["code"].clone())
    }
}

pub(crate) fn dial(server: &Server) -> TcpStream {
    let stream = TcpStream::connect(server.address()).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

/// The status, head and body of a GET. `Host` is the server's own unless `headers` has one.
pub(crate) fn get(server: &Server, path: &str, headers: &[&str]) -> (u16, String, Vec<u8>) {
    let own = format!("Host: {}\r\n", server.address());
    let host = if headers.iter().any(|line| line.starts_with("Host")) { "" } else { &own };
    let headers: String = headers.iter().map(|line| format!("{line}\r\n")).collect();
    let (mut stream, mut answer) = (dial(server), Vec::new());
    write!(stream, "GET {path} HTTP/1.1\r\n{host}{headers}Connection: close\r\n\r\n").unwrap();
    stream.read_to_end(&mut answer).unwrap();
    let split = answer.windows(4).position(|window| window == b"\r\n\r\n").unwrap();
    let head = String::from_utf8(answer[..split].to_vec()).unwrap();
    (head[9..12].parse().unwrap(), head, answer[split + 4..].to_vec())
}
