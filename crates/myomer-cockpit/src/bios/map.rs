//! The address map. Boards have it burned in, so nothing here ever moves: a new field goes at the end of its group,
//! and a new place after the last. `tests/frozen/v2/Myomer.h` holds it to that.
//!
//! It starts above every aircraft of DCS-BIOS, so that a lamp that was wired for one of those stays dark.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use myomer::design::Key;
use myomer::{Design, Family, Kind, PANELS, Part, PowerMode, VALVE_POSITIONS};
use serde_json::{Value as Json, json};

use super::field::Manner::{Button, Stick, Switch, Throttle};
use super::field::Scale::{
    Among, AtLeast, Below, Flag, Is, LessOne, ShareOf, Span, Text, Whole, Word, Wrapping,
};
use super::field::{Block, Field, Group, Scale, Slot, Source};

const SHARE: Scale = Span(0.0, 1.0);
const AXIS: Scale = Span(-1.0, 1.0);
const PLACES: u16 = 12;
const GROUPS: u16 = 8;
/// No potentiometer rests exactly in its middle or at its end.
const DEAD_ZONE: f64 = 0.04;

const fn read(name: &'static str, attribute: &'static str, scale: Scale) -> Field {
    Field::new(name, Source::Attribute(attribute), scale)
}

const fn cue(name: &'static str, cue: &'static str, scale: Scale) -> Field {
    Field::new(name, Source::Cue(cue), scale)
}

const fn group(family: Family, fields: &'static [Field]) -> Group {
    Group { family, fields }
}

/// A command for the part at a slot's place.
fn on(slot: &Slot, design: &Design, mut command: Json) -> Option<Json> {
    command["on"] = design.part_name(slot.part(design)?).into();
    Some(command)
}

fn set(verb: &str, value: impl Into<Json>) -> Json {
    json!({ "do": verb, "value": value.into() })
}

fn past_dead_zone(value: f64) -> f64 {
    ((value.abs() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).max(0.0).copysign(value) + 0.0
}

fn centred(verb: &str, position: u16) -> Option<Json> {
    Some(set(verb, past_dead_zone(f64::from(position) / 32767.5 - 1.0)))
}

fn nth(design: &Design, family: impl Into<Family>, place: u16) -> Option<Part> {
    design.parts(family).nth(usize::from(place.max(1)) - 1)
}

#[rustfmt::skip]
const MECH: Group = group(Family::MECH, &[
    Field::new("FLYING", Source::Fitted, Flag).means("The seat has a mech in a mission."),
    Field::new("RUNNING", Source::Running, Flag).means("That mission is not paused."),
    read("ALIVE", "alive", Flag),
    read("HEADING", "heading", Span(0.0, 360.0)),
    read("SPEED", "speed", Span(-50.0, 50.0)),
    read("HOTTEST", "hottest", Whole),
    read("LOCKED", "target", AtLeast(0.0)).means("A mech is locked."),
    read("THROTTLE", "throttle", AXIS).works(Throttle, u16::MAX, |_, _, at| centred("throttle", at)),
    read("THROTTLE_FORWARD", "throttle", SHARE).means("The throttle, for a lever that has no reverse.")
        .works(Throttle, u16::MAX, |_, _, at| Some(set("throttle", past_dead_zone(f64::from(at) / 65535.0)))),
    read("TURN", "turn", AXIS).works(Stick, u16::MAX, |_, _, at| centred("turn", at)),
    Field::new("TWIST", Source::Echo, AXIS).means("Twists the torso, at a rate.").works(Stick, u16::MAX, |_, _, at| centred("twist", at)),
    Field::new("ELEVATE", Source::Echo, AXIS).means("Raises the aim, at a rate.").works(Stick, u16::MAX, |_, _, at| centred("elevate", at)),
    Field::new("FIRE_ALL", Source::Echo, Flag).means("The trigger of every weapon that faces forward.")
        .works(Button, 1, |_, _, at| Some(json!({ "do": "trigger", "held": at == 1 }))),
    Field::new("FLUSH", Source::Echo, Flag).means("Flushes coolant from the tank while it is held.")
        .works(Button, 1, |_, _, at| Some(json!({ "do": "flush", "held": at == 1 }))),
    Field::new("TARGET", Source::Echo, Flag).means("Locks on to the next mech in view.")
        .works(Button, 1, |_, _, at| (at == 1).then(|| json!({ "do": "target" }))),
    Field::new("JUMP", Source::Echo, Flag).means("Works every device that has thrust, while it is held.")
        .works(Button, 1, |_, _, at| Some(json!({ "do": "jump", "held": at == 1 }))),
    read("HEIGHT", "height", Whole),
    read("AIRBORNE", "airborne", Flag),
    read("IMMERSION", "immersion", SHARE),
]);

#[rustfmt::skip]
const CUES: Group = group(Family::MECH, &[
    cue("ALARM", "alarm", Word),
    cue("CAUTION", "alarm", AtLeast(2.0)).means("The mech tech has a caution or a danger."),
    cue("DANGER", "alarm", AtLeast(3.0)).means("The mech tech has a danger."),
    cue("ALARMS", "alarms", Wrapping),
    cue("HITS", "hits", Wrapping),
    cue("HIT_SIZE", "hit_size", Whole),
    cue("HIT_TYPE", "hit_type", Word),
    cue("HIT_SIDE", "hit_side", Word),
    cue("FOOTFALLS", "footfalls", Wrapping),
    cue("LANDINGS", "landings", Wrapping),
    Field::new("CURE", Source::Cure, Flag).means("The mech tech has a cure. A press gives the first, as it was forecast.")
        .works(Button, 1, |_, _, _| None),
]);

#[rustfmt::skip]
const TEXTS: Group = group(Family::MECH, &[
    Field::new("DESIGN", Source::Design, Text(20)).means("The design's name."),
    Field::new("WARNING", Source::Warning, Text(80)).means("The mech tech's first warning, in short, with its cure."),
    Field::new("CURE_TEXT", Source::Cure, Text(40)).means("What `CURE` would do."),
]);

const FITTED: Field = Field::new("FITTED", Source::Fitted, Flag).means("The design has a part here.");
const PART: Group = group(Family::SUBSYSTEM, &[FITTED, read("DAMAGE", "damage", SHARE)]);
const LABEL: Group = group(
    Family::SUBSYSTEM,
    &[Field::new("LABEL", Source::Label, Text(16)).means("Its name on the screens.")],
);

#[rustfmt::skip]
const BODY: Group = group(Family::BODY, &[
    read("TEMPERATURE", "temperature", Whole),
    read("HEAT", "temperature", ShareOf(Key::FailureTemperature)).means("Its temperature, for a needle."),
    read("HOT", "heat_level", AtLeast(1.0)).means("It is degraded by heat, or worse."),
    read("OVERHEATED", "heat_level", Is("failure")).means("It is at failure heat."),
    read("FILL", "fill", SHARE),
    read("LEAKING", "leaking", Flag),
    read("COOLING", "cooling", Flag).works(Switch, 1, |slot, design, at| on(slot, design, set("set-cooling", at == 1))),
]);

#[rustfmt::skip]
const LOOP: Group = group(Family::only(Kind::Condenser), &[
    read("VALVE", "valve", Among(&VALVE_POSITIONS)).means("Its valve.")
        .works(Switch, 3, |slot, design, at| on(slot, design, set("set-valve", VALVE_POSITIONS[usize::from(at)]))),
    read("FLOW", "flow", SHARE),
]);

#[rustfmt::skip]
const GENERATOR: Group = group(Family::only(Kind::Generator), &[
    read("SWITCH", "switched_on", Flag).works(Switch, 1, |slot, design, at| on(slot, design, set("set-generator", at == 1))),
    read("STATE", "state", Word),
    read("READY", "state", Is("ready")).means("It gives voltage."),
    read("VOLTAGE", "voltage", Whole),
    read("OUTPUT", "voltage", ShareOf(Key::RatedVoltage)).means("Its voltage, for a needle."),
    read("TAPS", "taps", Whole),
]);

#[rustfmt::skip]
const CONSUMER: Group = group(Family::CONSUMER, &[
    read("POWER", "power", Word),
    read("POWERED", "power", Is("ready")).means("It has power."),
    read("MODE", "mode", Word).works(Switch, 2, |slot, design, at| {
        on(slot, design, json!({ "do": "power-mode", "mode": PowerMode::ALL[usize::from(at)] }))
    }),
    read("GENERATOR", "generator", LessOne).means("The generator that it taps.").works(Switch, PLACES - 1, |slot, design, at| {
        on(slot, design, json!({ "do": "select-generator", "generator": format!("generator:{}", at + 1) }))
    }),
]);

#[rustfmt::skip]
const WEAPON: Group = group(Family::WEAPON, &[
    read("STATE", "state", Word),
    read("LOADED", "state", Is("loaded")).means("It is ready to fire."),
    read("JAMMED", "state", Is("jammed")).means("It is jammed."),
    read("TOO_HOT", "margin", Below(0.0)).means("A shot now would shut it down."),
    read("DIAL", "dial", SHARE),
    read("AMMO", "ammo", Whole),
    read("SHOTS", "shots", Wrapping),
    read("TRIGGER", "trigger", Flag).works(Button, 1, |slot, design, at| on(slot, design, json!({ "do": "trigger", "held": at == 1 }))),
    read("EJECT", "ejecting", Flag).works(Button, 1, |slot, design, at| on(slot, design, json!({ "do": "eject" })).filter(|_| at == 1)),
    read("GEAR", "gear", Whole).works(Switch, 4, |slot, design, at| on(slot, design, set("set-gear", at))),
    read("GROUP", "group", LessOne).works(Switch, GROUPS - 1, |slot, design, at| on(slot, design, set("set-group", at + 1))),
]);

#[rustfmt::skip]
const DEVICE: Group = group(Family::only(Kind::Device), &[
    read("SWITCH", "switched_on", Flag).means("Its switch. For one that is held or works once, a button, which is not remembered.")
        .works(Switch, 1, |slot, design, at| on(slot, design, set("switch", at == 1))),
    read("STATE", "state", Word),
    read("RUNNING", "state", Is("running")).means("It has its effects."),
    read("OUTPUT", "output", SHARE),
    read("RESERVE", "reserve", SHARE),
    read("AMMO", "ammo", Whole).means("Rounds in those of its bins that are whole."),
]);

#[rustfmt::skip]
const TORSO: Group = group(Family::only(Kind::Torso), &[
    read("TWIST", "twist", Span(-180.0, 180.0)),
    read("ELEVATION", "elevation", Span(-90.0, 90.0)),
]);

#[rustfmt::skip]
const SEARCHLIGHT: Group = group(Family::only(Kind::Searchlight), &[
    read("SWITCH", "switched_on", Flag).works(Switch, 1, |slot, design, at| slot.part(design).map(|_| set("searchlight", at == 1))),
    read("LIT", "lit", Flag),
]);

#[rustfmt::skip]
const THERMAL_SIGHT: Group = group(Family::only(Kind::ThermalSight), &[
    read("SWITCH", "switched_on", Flag).works(Switch, 1, |slot, design, at| slot.part(design).map(|_| set("thermal-sight", at == 1))),
    read("ACTIVE", "active", Flag),
]);

#[rustfmt::skip]
const TRIGGER_GROUP: Group = group(Family::MECH, &[
    Field::new("FIRE", Source::Echo, Flag).means("The trigger of the group.")
        .works(Button, 1, |slot, _, at| Some(json!({ "do": "trigger", "group": slot.place, "held": at == 1 }))),
]);

const TANK: Group = group(Family::only(Kind::Reservoir), &[read("FLUSHING", "flushing", Flag)]);
const SENSOR: Group = group(Family::only(Kind::Sensor), &[read("RADAR", "radar", SHARE)]);
const MYOMERS: Group = group(Family::only(Kind::Myomers), &[read("OUTPUT", "output", SHARE)]);
const ZONE: Group = group(
    Family::ZONE,
    &[Field::new("VITAL", Source::Key(Key::Vital), Flag).means("The mech dies with it.")],
);

/// Where DCS-BIOS has it, so that a board can tell whether a mission is under way.
#[rustfmt::skip]
const AIRCRAFT: Group = group(Family::MECH, &[
    Field::new("ACFT_NAME", Source::Aircraft, Text(24)).means("`Myomer` in a mission, and empty outside one."),
]);

type Groups = &'static [(u16, Group)];
type Finder = fn(&Design, u16) -> Option<Part>;

const fn whole_mech(base: u16, groups: Groups) -> Block {
    Block { name: "", base, stride: 0x200, places: 0, part: None, groups }
}

const fn block(
    name: &'static str,
    base: u16,
    stride: u16,
    places: u16,
    part: Finder,
    groups: Groups,
) -> Block {
    Block { name, base, stride, places, part: Some(part), groups }
}

#[rustfmt::skip]
pub(super) static BLOCKS: &[Block] = &[
    whole_mech(0x0000, &[(0, AIRCRAFT)]),
    whole_mech(0xB000, &[(0, MECH), (64, CUES), (128, TEXTS)]),
    Block { name: "GROUP", base: 0xB200, stride: 0x08, places: GROUPS, part: None, groups: &[(0, TRIGGER_GROUP)] },
    block("BANK", 0xB400, 0x40, 0, |d, n| nth(d, Kind::HeatBank, n), &[(0, PART), (4, BODY)]),
    block("TANK", 0xB440, 0x40, 0, |d, n| nth(d, Kind::Reservoir, n), &[(0, PART), (4, BODY), (16, TANK)]),
    block("SENSOR", 0xB480, 0x40, 0, |d, n| nth(d, Kind::Sensor, n), &[(0, PART), (4, BODY), (16, SENSOR)]),
    block("MYOMERS", 0xB4C0, 0x40, 0, |d, n| nth(d, Kind::Myomers, n), &[(0, PART), (4, BODY), (16, MYOMERS)]),
    block("TORSO", 0xB500, 0x40, 0, |d, n| nth(d, Kind::Torso, n), &[(0, PART), (16, TORSO)]),
    block("SEARCHLIGHT", 0xB540, 0x40, 0, |d, n| nth(d, Kind::Searchlight, n), &[(0, PART), (16, SEARCHLIGHT)]),
    block("THERMAL_SIGHT", 0xB580, 0x40, 0, |d, n| nth(d, Kind::ThermalSight, n), &[(0, PART), (16, THERMAL_SIGHT)]),
    block("ZONE", 0xBC00, 0x10, 16, |d, n| nth(d, Family::ZONE, n), &[(0, PART), (4, ZONE)]),
    block("LOOP", 0xC000, 0x40, PLACES, |d, n| nth(d, Kind::Condenser, n), &[(0, PART), (4, BODY), (16, LOOP)]),
    block("GENERATOR", 0xC800, 0x40, PLACES, |d, n| nth(d, Kind::Generator, n), &[(0, PART), (4, BODY), (16, GENERATOR)]),
    block("PANEL", 0xD000, 0x80, PANELS as u16, |d, n| d.part(&format!("panel:{n}")).ok(), &[(0, PART), (4, BODY), (16, CONSUMER), (24, WEAPON), (56, LABEL)]),
    block("WEAPON", 0xD800, 0x40, 32, |d, n| nth(d, Family::WEAPON, n), &[(0, PART), (4, WEAPON)]),
    block("DEVICE", 0xE800, 0x80, PLACES, |d, n| nth(d, Kind::Device, n), &[(0, PART), (4, BODY), (16, CONSUMER), (24, DEVICE), (56, LABEL)]),
];

/// Every field at every place, by address.
pub(super) static SLOTS: LazyLock<Vec<Slot>> = LazyLock::new(|| {
    let (mut slots, mut index) = (Vec::new(), 0);
    for (block, place) in BLOCKS.iter().flat_map(|block| (1..=block.places.max(1)).map(move |at| (block, at)))
    {
        for (first, group) in block.groups {
            let mut address = block.base + block.stride * (place - 1) + 2 * first;
            for field in group.fields {
                let name = match (block.name, block.places) {
                    ("", _) => field.name.to_owned(),
                    (name, 0) => format!("{name}_{}", field.name),
                    (name, _) => format!("{name}_{place}_{}", field.name),
                };
                slots.push(Slot { name, address, block, place, family: group.family, field, index });
                address += 2 * field.words();
                index += usize::from(field.words());
            }
        }
    }
    slots
});

/// Every word's address, and whether it is urgent.
pub(super) static WORDS: LazyLock<Vec<(u16, bool)>> = LazyLock::new(|| {
    let words = |slot: &'static Slot| {
        (0..slot.field.words()).map(|word| (slot.address + 2 * word, slot.field.is_urgent()))
    };
    SLOTS.iter().flat_map(words).collect()
});

/// For each word, all the words of its field.
pub(super) static FIELD_WORDS: LazyLock<Vec<Range<usize>>> = LazyLock::new(|| {
    let ranges = SLOTS.iter().map(|slot| slot.index..slot.index + usize::from(slot.field.words()));
    ranges.flat_map(|range| vec![range.clone(); range.len()]).collect()
});

pub(super) static BY_NAME: LazyLock<BTreeMap<&str, &Slot>> =
    LazyLock::new(|| SLOTS.iter().map(|slot| (slot.name.as_str(), slot)).collect());
