//! Every kind of cure, by the page's message and by a board's button, against what the forecast does.

use std::collections::BTreeSet;

use myomer::{Command, Mech, Verb};
use myomer_arena::Scenario;
use myomer_room::feed::Advisor;
use myomer_room::protocol::{Role, Timing};
use myomer_room::{Call, ClientKind, Connection, Heard, Room, Setup};
use serde_json::{Value as Json, json};

use super::{Console, Line, Lines, Switches};

const PILOT: u64 = 0;
const BOARD: u64 = 1;

/// Lines of a scenario's script, which get a mech into trouble, and the ticks that they take.
const TROUBLES: &[(&str, u32)] = &[
    ("{at = 0, do = 'trigger', held = true}", 1200),
    ("{at = 0, do = 'trigger', held = true}, {at = 0, do = 'add-heat', on = 'Cannon', amount = 8}", 600),
    ("{at = 0, do = 'trigger', held = true}, {at = 0, do = 'fail', on = 'generator:1'}", 120),
    (
        "{at = 0, do = 'trigger', held = true}, {at = 0, do = 'set-generator', on = 'generator:1', value = false}",
        120,
    ),
    ("{at = 0, do = 'trigger', held = true}, {at = 0, do = 'set-cooling', on = 'PPC', value = false}", 600),
    ("{at = 0, do = 'trigger', held = true}, {at = 0, do = 'power-mode', on = 'PPC', mode = 'off'}", 120),
    (
        "{at = 0, do = 'trigger', held = true}, {at = 0, do = 'hit', on = 'generator:1', type = 'laser', amount = 4}",
        600,
    ),
];

const COOKING_TICKS: u32 = 120;

/// A launcher on a hot loop, heated until the mech tech says that only the flush saves its ammunition.
fn flush_trouble() -> String {
    let script = |heat| {
        format!(
            "{{at = 0, do = 'add-heat', on = 'loop:2', amount = {heat}}}, \
             {{at = 0, do = 'add-heat', on = 'LRM1', amount = 50}}"
        )
    };
    let needs_flush = |script: &String| {
        let first =
            Cockpit::new(script).run(COOKING_TICKS).warnings().into_iter().find(|it| it.cure.is_some());
        first.is_some_and(|it| {
            it.cure == Some(Command::Flush(true)) && it.effect.is_some_and(|it| it.contains("saves LRM1"))
        })
    };
    (80..400).step_by(10).map(script).find(needs_flush).expect("some heat is too much for a valve")
}

struct Cockpit {
    room: Room,
    page: Connection,
    board: Console,
}

impl Cockpit {
    fn new(script: &str) -> Self {
        let text = format!(
            "format = 1\nduration = 600\n[[mech]]\nname = 'a'\ndesign = 'mad-cat'\nscript = [{script}]"
        );
        let scenario = Some(Scenario::from_bytes(text.as_bytes(), "trouble.toml", ".").unwrap().scenario);
        let mut room = Room::new(Setup { seats: 1, scenario, ..Setup::default() });
        room.take(Call::Arrive(PILOT, Role::Seat(0), ClientKind::Screen));
        room.take(Call::Arrive(BOARD, Role::Seat(0), ClientKind::Board));
        let page = Connection::new(Role::Seat(0), Advisor::default());
        let mut cockpit = Self { room, page, board: Console::new(0, "board".into(), Switches::default()) };
        cockpit.send(json!({ "type": "ready", "value": true }));
        cockpit
    }

    fn send(&mut self, message: Json) {
        let Heard::Ask(id, ask) = self.page.hear(&message.to_string()) else { panic!("{message}") };
        assert!(self.room.take(Call::Ask(PILOT, id, ask)).is_empty(), "{message} was refused");
    }

    /// The board looks on at the last tick alone, since each of its looks costs a forecast.
    fn run(&mut self, ticks: u32) -> Mech {
        (1..ticks).for_each(|_| drop(self.room.beat(Timing::default())));
        let frame = self.room.beat(Timing::default()).0;
        self.board.see(&frame);
        frame.play.unwrap().arena.mechs()[0].clone()
    }

    fn press_cure(&mut self) {
        for line in Lines::default().take(b"CURE 1\nCURE 0\n") {
            let Ok(Line::Order(slot, argument)) = line else { panic!("the line is sound") };
            self.board.work(slot, argument);
        }
        self.board.let_go();
        self.board.asks().into_iter().for_each(|ask| drop(self.room.take(Call::Ask(BOARD, None, ask))));
    }
}

/// All that a pilot can set, and the coolant that is left.
fn settings(mech: &Mech) -> Vec<(String, f64)> {
    let names =
        ["valve", "cooling", "gear", "mode", "generator", "switched_on", "ejecting", "flushing", "coolant"];
    let found = names
        .iter()
        .flat_map(|name| myomer::AttributePattern::new(&format!("*/{name}")).find(mech.design(), ""));
    found.map(|(attribute, path)| (path, mech.number(attribute))).collect()
}

#[test]
fn each_cure_leaves_the_mech_as_its_forecast_did_whether_a_page_or_a_board_gives_it() {
    let (mut verbs, flush) = (BTreeSet::new(), flush_trouble());
    for ((script, ticks), by_board) in
        TROUBLES.iter().chain([&(flush.as_str(), COOKING_TICKS)]).flat_map(|it| [(it, false), (it, true)])
    {
        let mut cockpit = Cockpit::new(script);
        let mut mech = cockpit.run(*ticks);
        for _ in 0..4 {
            let Some(warning) = mech.warnings().into_iter().find(|it| it.cure.is_some()) else { break };
            let shown = warning.to_json(mech.design());
            if by_board {
                cockpit.press_cure();
            } else {
                cockpit.send(json!({ "type": "cure", "command": shown["cure"], "then": shown["then"] }));
                cockpit.send(json!({ "type": "release" }));
            }
            let mut forecast = mech;
            let commands: Vec<Command> = ["cure", "then"]
                .iter()
                .filter_map(|key| Command::from_json(forecast.design(), &shown[key]).ok())
                .collect();
            commands.iter().for_each(|command| forecast.command(*command).unwrap());
            (0..90).for_each(|_| forecast.step());
            mech = cockpit.run(90);
            assert_eq!(settings(&mech), settings(&forecast), "{shown}");
            verbs.extend(commands.iter().map(|command| command.verb().name()));
        }
    }
    let kinds = [
        Verb::Flush,
        Verb::SetValve,
        Verb::SetCooling,
        Verb::SetGear,
        Verb::SetGenerator,
        Verb::SelectGenerator,
        Verb::PowerMode,
        Verb::Eject,
    ];
    assert!(kinds.iter().all(|kind| verbs.contains(kind.name())), "{verbs:?}");
}

#[test]
fn one_press_of_a_flush_that_saves_the_ammunition_saves_it() {
    let script = flush_trouble();
    let survives = |press: fn(&mut Cockpit)| {
        let mut cockpit = Cockpit::new(&script);
        let warning = cockpit.run(COOKING_TICKS).warnings().into_iter().find(|it| it.cure.is_some()).unwrap();
        press(&mut cockpit);
        let mech = cockpit.run(1200);
        mech.number(mech.design().attribute_of(warning.part, "damage").unwrap()) < 1.0
    };
    let tap = |it: &mut Cockpit| {
        [true, false].into_iter().for_each(|held| it.send(json!({ "do": "flush", "held": held })))
    };
    let page =
        |it: &mut Cockpit| it.send(json!({ "type": "cure", "command": { "do": "flush", "held": true } }));
    assert_eq!([tap, page, Cockpit::press_cure].map(survives), [false, true, true]);
}
