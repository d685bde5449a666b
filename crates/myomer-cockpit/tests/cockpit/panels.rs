//! Panels that speak DCS-BIOS, on loopback.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpStream, UdpSocket};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use myomer_cockpit::{Options, PanelPort, Server, Tokens};
use serde_json::json;

use crate::board::{Board, address};
use crate::motion::equipped;
use crate::rig::{Client, PATIENCE, facing, flying, options};

static LOG: Mutex<Vec<String>> = Mutex::new(Vec::new());

pub(crate) fn with_panels(mut options: Options, panels: impl IntoIterator<Item = PanelPort>) -> Options {
    options.panels.extend(panels);
    options.log = |line| LOG.lock().unwrap().push(line.to_owned());
    options
}

/// Waits for so many lines about a board, and gives them all.
#[track_caller]
pub(crate) fn logged(about: &str, count: usize) -> Vec<String> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        let lines: Vec<String> =
            LOG.lock().unwrap().iter().filter(|line| line.contains(about)).cloned().collect();
        if lines.len() >= count {
            return lines;
        }
        assert!(Instant::now() < deadline, "only {lines:?}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn tcp(server: &Server) -> Board<TcpStream> {
    let stream = TcpStream::connect(server.panel_addresses()[0]).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    Board::new(stream)
}

struct Datagrams(UdpSocket);

impl Read for Datagrams {
    fn read(&mut self, bytes: &mut [u8]) -> std::io::Result<usize> {
        self.0.recv(bytes)
    }
}

impl Write for Datagrams {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.send(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

fn udp() -> Board<Datagrams> {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    Board::new(Datagrams(socket))
}

pub(crate) const TCP: PanelPort = PanelPort::Tcp { port: 0, seat: None };

#[test]
fn controls_work_by_position_and_gauges_show_the_mech() {
    let (server, mut instructor, [mut pilot, _]) = flying(with_panels(facing(3000.0, ""), [TCP]));
    let mut board = tcp(&server);
    board.say(
        "LOOP_1_VALVE INC\nLOOP_1_VALVE INC\nLOOP_1_VALVE INC\nLOOP_9_VALVE 0\nPANEL_1_GEAR 0\nPANEL_3_GROUP 3\n\
         PANEL_4_COOLING TOGGLE\nPANEL_5_MODE 2\nPANEL_6_GENERATOR 3\nSEARCHLIGHT_SWITCH 1\nTHROTTLE 0",
    );
    for (path, value) in [
        ("Condenser1/valve", json!(50.0)),
        ("PPC/gear", json!(0.0)),
        ("Laser1/group", json!(4.0)),
        ("Laser2/cooling", json!(false)),
        ("LRM1/mode", json!("off")),
        ("LRM2/generator", json!(4.0)),
        ("Searchlight/switched_on", json!(true)),
        ("mech/throttle", json!(-1.0)),
    ] {
        pilot.sees(path, value);
    }
    instructor.must(json!({ "do": "fail", "on": "left-arm", "for": "a" }));
    instructor.must(json!({ "do": "add-heat", "on": "generator:1", "amount": 400, "for": "a" }));
    board.until(|board| board.word("GENERATOR_1_OVERHEATED") == 1 && board.word("CAUTION") == 1);
    board.sees("GENERATOR_1_HEAT", u16::MAX);
    instructor.must(json!({ "type": "pause", "value": true }));
    for (name, value) in
        [("RUNNING", 0), ("ZONE_5_DAMAGE", u16::MAX), ("LOOP_6_FITTED", 1), ("LOOP_7_FITTED", 0)]
    {
        board.sees(name, value);
    }
    board.until(|board| board.text(address("PANEL_1_LABEL"), 16).contains("PPC"));
    instructor.must(json!({ "type": "end" }));
    board.until(|board| board.text(0, 24).is_empty() && board.word("GENERATOR_1_HEAT") == 0);
}

#[test]
fn a_toggled_device_comes_back_on_in_a_new_mech_but_a_pod_is_not_spent_again() {
    let (server, mut instructor, [mut pilot, _]) = flying(with_panels(equipped(), [TCP]));
    let mut board = tcp(&server);
    board.say("DEVICE_1_SWITCH 1\nDEVICE_3_SWITCH 1\nJUMP 1");
    board.until(|board| board.word("DEVICE_1_RUNNING") == 1 && board.word("DEVICE_3_RESERVE") == 0);
    board.sees("AIRBORNE", 1);
    board.say("JUMP 0");
    board.sees("LANDINGS", 1);
    instructor.must(json!({ "do": "reset", "for": "a" }));
    pilot.event("reset");
    pilot.settle();
    pilot.sees("ECM/state", "running");
    pilot.settle();
    assert_eq!(pilot.values["Pod/reserve"], 1.0);
}

#[test]
fn where_seats_need_tokens_a_board_gets_nothing_without_its_own() {
    let mut options = with_panels(facing(3000.0, ""), [TCP, PanelPort::Udp { port: 0, seat: None }]);
    options.tokens = Some(Tokens::random(2).unwrap());
    let (server, _instructor, [mut first, mut second]) = flying(options);
    let stranger = udp();
    for opening in ["", "TOKEN a-guess-at-the-token\n", &format!("TOKEN {}\n", server.tokens().instructor())]
    {
        let (mut board, mut answer, lines) =
            (tcp(&server), String::new(), format!("{opening}LOOP_3_VALVE 0\n"));
        board.say(&lines);
        board.line.read_to_string(&mut answer).unwrap();
        assert!(answer.starts_with("REFUSED ") && answer.contains("token"), "{answer}");
        stranger.line.0.send_to(lines.as_bytes(), server.panel_addresses()[1]).unwrap();
    }
    let token = format!("TOKEN {}", server.tokens().seats()[1]);
    let (mut wired, mut wireless) = (tcp(&server), udp());
    wired.say(&format!("{token}\nLOOP_1_VALVE 3"));
    wireless.line.0.connect(server.panel_addresses()[1]).unwrap();
    wireless.say(&format!("{token}\nLOOP_2_VALVE 3\nFIRE_ALL 1"));
    wireless.until(|board| (board.word("LOOP_1_VALVE"), board.word("LOOP_2_VALVE")) == (3, 3));
    second.sees("PPC/trigger", true);
    // It does not repeat its token, and so is taken to have gone.
    second.sees("PPC/trigger", false);
    first.settle();
    let valves = |client: &Client| [1, 2, 3].map(|at| client.values[&format!("Condenser{at}/valve")].clone());
    assert_eq!(
        (valves(&first), valves(&second)),
        ([1.0; 3].map(Into::into), [50.0, 50.0, 1.0].map(Into::into))
    );
}

#[test]
fn programs_on_this_computer_use_udp_as_they_do_with_dcs_bios() {
    let mut listener = udp();
    let send = PanelPort::Send { address: listener.line.0.local_addr().unwrap(), seat: 2 };
    let mut options = with_panels(facing(3000.0, ""), [PanelPort::Udp { port: 0, seat: Some(2) }, send]);
    options.tokens = Some(Tokens::random(2).unwrap());
    let (server, _instructor, [_first, mut second]) = flying(options);
    for line in ["MASTER_ARM 1\nLOOP_4_VALVE 0\n", "GENERATOR_1_SWITCH 0\n"] {
        udp().line.0.send_to(line.as_bytes(), server.panel_addresses()[0]).unwrap();
    }
    second.sees("Condenser4/valve", 0.0);
    listener.until(|board| board.word("GENERATOR_1_SWITCH") == 0 && board.word("GENERATOR_2_SWITCH") == 1);
    logged("MASTER_ARM", 1);
}

#[test]
fn a_web_page_cannot_work_the_switches() {
    let (server, _instructor, [mut pilot, _]) = flying(with_panels(facing(3000.0, ""), [TCP]));
    let mut browser = tcp(&server);
    browser.say("POST / HTTP/1.1\r\nHost: localhost\r\n\r\nLOOP_1_VALVE 0");
    logged("not for a browser", 1);
    pilot.settle();
    assert_eq!(pilot.values["Condenser1/valve"], 1.0);
}

#[test]
fn a_port_that_cannot_work_is_refused_at_the_start() {
    let serial = |baud, seat| PanelPort::Serial { path: "no-such-port".into(), baud, seat };
    for (ports, why) in [
        (vec![serial(300, 1)], "9600 to 4000000 baud"),
        (vec![serial(9600, 9)], "the seats are 1 to 8"),
        (vec![serial(9600, 1), serial(9600, 2)], "named twice"),
    ] {
        let error = Server::start(with_panels(options(), ports)).err().unwrap();
        assert!(error.to_string().contains(why), "{error}");
    }
}

#[test]
fn mangled_lines_never_panic() {
    let (sound, mut seed) =
        (b"TOKEN abc\nBAUD 9600\nLOOP_1_VALVE 3\nPANEL_12_MODE INC\r\nTURN -3200\nUUUU", 1_u32);
    for _ in 0..100 {
        let mut bytes = sound.to_vec();
        for _ in 0..3 {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            bytes[(seed >> 8) as usize % sound.len()] = b"09+- \n\xffU"[(seed >> 29) as usize];
        }
        myomer_cockpit::parse_panel_bytes(&bytes);
    }
}

#[test]
fn a_switch_with_too_many_positions_stops_at_the_last_and_touches_nothing_else() {
    let (server, _instructor, [mut pilot, _]) = flying(with_panels(facing(3000.0, ""), [TCP]));
    let mut board = tcp(&server);
    board.say("THROTTLE 65535\nPANEL_3_TRIGGER 1\nLOOP_2_VALVE OPEN\nLOOP_1_VALVE 4");
    pilot.sees("Condenser1/valve", 50.0);
    pilot.settle();
    assert_eq!(
        [&pilot.values["mech/throttle"], &pilot.values["Laser1/trigger"]],
        [&json!(1.0), &json!(true)]
    );
}

#[test]
fn frames_for_the_group_of_dcs_bios_go_out_on_loopback() {
    let (group, socket) = (Ipv4Addr::new(239, 255, 50, 10), UdpSocket::bind("0.0.0.0:0").unwrap());
    socket.join_multicast_v4(&group, &Ipv4Addr::LOCALHOST).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    let send = PanelPort::Send { address: (group, socket.local_addr().unwrap().port()).into(), seat: 1 };
    let _server = Server::start(with_panels(options(), [send])).unwrap();
    Board::new(Datagrams(socket)).sees("FLYING", 0);
}
