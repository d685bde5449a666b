//! Reads Solaris Skunk Werks' .ssw. An omni file gives one unit for each loadout.

mod equipment;
mod frame;
mod xml;

use roxmltree::Node;
use xml::{child, children, text};

use super::bounds::Bounds;
use super::hit_location::{HitLocation, Legs};
use super::identify::{identify, quirk_name};
use super::source::Source;
use super::table::Tech;
use super::thing::Identity;
use super::unit::{LONGEST_NAME, MOST_ITEMS, Sink, Unit};
use super::words::squash;
use crate::Error;

/// The program leaves these behind when it reads an omni, and they are nobody's design.
const SCRATCH_LOADOUT: &str = "SSW_TEMP_LOADOUT";
const MOST_LOADOUTS: usize = 128;
const NEWEST_VERSION: u32 = 3;
/// The `techbase` attribute of each make.
const INNER_SPHERE: &str = "0";
const CLAN: &str = "1";

#[derive(Clone, Copy)]
struct Reader<'a> {
    source: Source<'a>,
    tech: Tech,
}

pub(super) fn read(source: Source<'_>) -> Result<Vec<Unit>, Error> {
    if source.text.trim().is_empty() {
        return Err(
            crate::Diagnostic::error(source.file, "the file is empty, so it is no .ssw design").into()
        );
    }
    // An editor may have put blank lines before the declaration, which XML allows only under another name.
    let renamed =
        source.text.starts_with(char::is_whitespace).then(|| source.text.replacen("<?xml", "<?old", 1));
    let source = Source { text: renamed.as_deref().unwrap_or(source.text), ..source };
    let document = xml::parse(source)?;
    let mech = document.root_element();
    let is_clan = child(mech, "techbase").is_some_and(|base| squash(text(base)) == "clan");
    let reader = Reader { source, tech: if is_clan { Tech::Clan } else { Tech::InnerSphere } };
    if !mech.has_tag_name("mech") {
        return Err(reader.fault(mech, "this is no .ssw design: its root element is not `<mech>`"));
    }
    let base = reader.base(mech)?;
    if let Some(extra) = children(mech, "loadout").nth(MOST_LOADOUTS) {
        return Err(
            reader.fault(extra, format!("the file has more than the limit of {MOST_LOADOUTS} loadouts"))
        );
    }
    let is_scratch =
        |loadout: &Node<'_, '_>| loadout.attribute("name").is_some_and(|it| it.starts_with(SCRATCH_LOADOUT));
    let units = children(mech, "loadout").filter(|loadout| !is_scratch(loadout)).map(|loadout| {
        let name = reader.name(loadout, "name")?;
        let model = format!("{} {name}", base.model).trim().to_owned();
        reader.fit(Unit { model, loadout: Some(name), ..base.clone() }, loadout)
    });
    let mut units = units.collect::<Result<Vec<_>, _>>()?;
    if units.is_empty() {
        units.push(base);
    }
    units.iter_mut().for_each(|unit| reader.count_slots(unit, mech));
    Ok(units)
}

impl<'a> Reader<'a> {
    /// The mech with its fixed equipment.
    fn base(self, mech: Node<'a, 'a>) -> Result<Unit, Error> {
        let mass = self.attribute_number(mech, "tons", Bounds::MASS)?;
        let motive = self.required(mech, "motive_type")?;
        let legs = Legs::parse(text(motive))
            .ok_or_else(|| self.fault(motive, format!("`<motive_type>` must be {}", Legs::CHOICES)))?;
        let engine = self.required(mech, "engine")?;
        let engine_rating = self.attribute_number(engine, "rating", Bounds::RATING)?;
        let walk_mp = Bounds::WALK
            .check(engine_rating / mass, "the walk, which is `rating` over `tons`,")
            .map_err(|message| self.fault(engine, message))?;
        let fixed = self.required(mech, "baseloadout")?;
        self.required(fixed, "heatsinks")?;
        let quirks = mech.descendants().filter(|node| node.has_tag_name("quirk")).take(MOST_ITEMS);
        let frame = self.frame(mech, engine, mass);
        let mut unit = Unit {
            chassis: self.name(mech, "name")?,
            model: if mech.has_attribute("model") { self.name(mech, "model")? } else { String::new() },
            year: child(mech, "year").and_then(|year| text(year).parse().ok()),
            // The file has the rating that a modern engine would need.
            engine_rating: engine_rating.max(frame.cockpit.rating_for(mass, walk_mp)),
            frame,
            walk_mp,
            items: self.built_in(mech),
            quirks: quirks
                .filter_map(|quirk| child(quirk, "Name"))
                .map(|name| quirk_name(text(name)))
                .collect(),
            ..Unit::bare(mass, legs, self.tech)
        };
        let structure = child(mech, "structure").and_then(|node| self.kind(node));
        for section in &mut unit.sections {
            section.clan_case =
                structure.as_ref().map_or(self.tech, |it| it.tech) == Tech::Clan || self.tech == Tech::Clan;
            section.structure = structure.clone();
        }
        self.armor(&mut unit, self.required(mech, "armor")?)?;
        for name in ["engine", "structure", "armor", "baseloadout"] {
            if let Some(again) = children(mech, name).nth(1) {
                self.warn(&mut unit, again, format!("`<{name}>` is given again; the first one is used"));
            }
        }
        if let Some(version) = child(mech, "ssw_savefile_version")
            && text(version).parse().is_ok_and(|version: u32| version > NEWEST_VERSION)
        {
            let message =
                format!("the file is of a newer version than {NEWEST_VERSION}, and is read as that one");
            self.warn(&mut unit, version, message);
        }
        let base = self.fit(unit, fixed)?;
        Ok(Unit { omni_sinks: has_flag(mech, "omnimech").then_some(base.heat_sinks), ..base })
    }

    /// Adds what a base loadout or a loadout holds.
    fn fit(self, mut unit: Unit, loadout: Node<'a, 'a>) -> Result<Unit, Error> {
        if let Some(flag) = child(loadout, "clancase") {
            unit.sections.iter_mut().for_each(|section| section.clan_case = is_true(text(flag)));
        }
        if let Some(actuators) = child(loadout, "actuators") {
            unit.frame.actuators = frame::actuators(actuators);
        }
        if let Some(sinks) = child(loadout, "heatsinks") {
            unit.heat_sinks = self.attribute_number(sinks, "number", Bounds::SINKS)?;
            if let Some(kind) = child(sinks, "type") {
                unit.sink = Sink::parse(text(kind), self.tech_of(sinks))
                    .ok_or_else(|| self.fault(kind, format!("the heat sinks must be {}", Sink::CHOICES)))?;
            }
        }
        for node in loadout.children().filter(Node::is_element) {
            self.equip(&mut unit, node)?;
            self.check_count(&unit, node)?;
        }
        self.add_fire_control(&mut unit, loadout);
        self.check_count(&unit, loadout)?;
        Ok(unit)
    }

    fn check_count(self, unit: &Unit, node: Node<'a, 'a>) -> Result<(), Error> {
        if unit.items.len() > MOST_ITEMS {
            return Err(self.fault(node, format!("the mech has more than the limit of {MOST_ITEMS} items")));
        }
        Ok(())
    }

    fn armor(self, unit: &mut Unit, armor: Node<'a, 'a>) -> Result<(), Error> {
        let overall = self.kind(armor);
        unit.sections.iter_mut().for_each(|section| section.plating = overall.clone());
        let mut given = Vec::new();
        for node in armor.children().filter(Node::is_element) {
            let code = node.tag_name().name();
            let front = HitLocation::parse(code).map(|at| (at, false));
            let Some(side) = front.or(HitLocation::parse_rear(code).map(|at| (at, true))) else { continue };
            if given.contains(&side) {
                return Err(self.fault(node, format!("`<{code}>` gives this armour again")));
            }
            given.push(side);
            let section = unit.section_mut(side.0);
            let points = Bounds::ARMOR
                .read(text(node), &format!("`<{code}>`"))
                .map_err(|why| self.fault(node, why))?;
            section.armor += points;
            section.rear_armor += if side.1 { points } else { 0 };
            if let Some(own) = node.attribute("type") {
                section.plating = Some(identify(own, self.tech_of(node)));
            }
        }
        for &location in unit.legs.locations() {
            let zone = location.zone_name(unit.legs);
            if !given.contains(&(location, false)) {
                return Err(self.fault(armor, format!("`<armor>` has no points for the {zone}")));
            }
            if location.is_torso() && !given.contains(&(location, true)) {
                self.warn(unit, armor, format!("`<armor>` has no points for the rear of the {zone}"));
            }
        }
        Ok(())
    }

    /// The make that an element's attribute gives, or else the mech's.
    fn tech_of(self, node: Node<'_, '_>) -> Tech {
        match node.attribute("techbase").or(node.attribute("tech")) {
            Some(CLAN) => Tech::Clan,
            Some(INNER_SPHERE) => Tech::InnerSphere,
            _ => self.tech,
        }
    }

    /// What an element's `<type>` names.
    fn kind(self, node: Node<'a, 'a>) -> Option<Identity> {
        child(node, "type").map(|kind| identify(text(kind), self.tech_of(node)))
    }

    fn warn(self, unit: &mut Unit, node: Node<'_, '_>, message: String) {
        unit.warnings.push(self.source.warning_at(node.range(), message));
    }

    fn required(self, node: Node<'a, 'a>, name: &'a str) -> Result<Node<'a, 'a>, Error> {
        child(node, name)
            .ok_or_else(|| self.fault(node, format!("`<{}>` has no `<{name}>`", node.tag_name().name())))
    }

    fn attribute(self, node: Node<'a, 'a>, name: &str) -> Result<&'a str, Error> {
        let missing =
            || self.fault(node, format!("`<{}>` has no `{name}` attribute", node.tag_name().name()));
        node.attribute(name).map(str::trim).ok_or_else(missing)
    }

    fn attribute_number(self, node: Node<'a, 'a>, name: &str, bounds: Bounds) -> Result<u32, Error> {
        bounds
            .read(self.attribute(node, name)?, &format!("`{name}`"))
            .map_err(|message| self.fault(node, message))
    }

    fn name(self, node: Node<'a, 'a>, attribute: &str) -> Result<String, Error> {
        let name = self.attribute(node, attribute)?;
        if name.chars().count() > LONGEST_NAME {
            return Err(self.fault(
                node,
                format!("`{attribute}` is longer than the limit of {LONGEST_NAME} characters"),
            ));
        }
        Ok(name.to_owned())
    }

    fn fault(self, node: Node<'_, '_>, message: impl AsRef<str>) -> Error {
        self.source.error_at(node.range(), message).into()
    }
}

fn is_true(flag: &str) -> bool {
    flag.trim().eq_ignore_ascii_case("true")
}

fn has_flag(node: Node<'_, '_>, name: &str) -> bool {
    node.attribute(name).is_some_and(is_true)
}
