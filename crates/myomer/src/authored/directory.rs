//! Who is who in a checked blueprint: every part is numbered before any is built, so a reference may point forward.

use std::collections::BTreeMap;

use super::layout::Layout;
use super::{Blueprint, Family, Key, Kind, Owner, Table};
use crate::ids::{BinId, BodyId, By, ConsumerId, DeviceId, GeneratorId, Id, Part, WatcherId, WeaponId};

/// Slot 0 is the controls mapper, and authored subsystems count from here.
const FIRST_SLOT: u16 = 2;

/// The number that a part has in each capability list.
#[derive(Clone, Copy, Debug, Default)]
struct Roles {
    body: Option<BodyId>,
    generator: Option<GeneratorId>,
    consumer: Option<ConsumerId>,
    weapon: Option<WeaponId>,
    bin: Option<BinId>,
    watcher: Option<WatcherId>,
    device: Option<DeviceId>,
}

/// Who is who: subsystems in roster order, then zones.
#[derive(Debug)]
pub(crate) struct Directory {
    pub(crate) tables: By<Part, Table>,
    pub(crate) zones: Vec<Part>,
    /// The members of each kind, in the order of [`Kind::ALL`].
    kinds: Vec<Vec<Part>>,
    roles: By<Part, Roles>,
    names: BTreeMap<String, Part>,
    pub(crate) layout: Layout,
}

macro_rules! role_lookups {
    ($($role:ident: $id:ty,)+) => {$(
        /// Checking a design or a command has already shown that the part has this role.
        #[inline]
        pub(crate) fn $role(&self, part: Part) -> $id {
            self.roles[part].$role.expect(concat!("a checked ", stringify!($role)))
        }
    )+};
}

impl Directory {
    pub(crate) fn of(blueprint: &Blueprint) -> Self {
        let stand_in = blueprint.zones.is_empty().then(|| default_zone(blueprint));
        let tables: By<Part, Table> =
            blueprint.subsystems.iter().chain(&blueprint.zones).cloned().chain(stand_in).collect();
        let owned_by = |owner| {
            tables.entries().filter(|(_, table)| table.owner() == owner).map(|(part, _)| part).collect()
        };
        let mut index = Self {
            zones: owned_by(Owner::Zone),
            kinds: Kind::ALL.iter().map(|kind| owned_by(Owner::Subsystem(*kind))).collect(),
            roles: tables.map(|_| Roles::default()),
            names: tables.entries().map(|(part, table)| (table.name().to_owned(), part)).collect(),
            layout: Layout::default(),
            tables,
        };
        index.number(Kind::Generator, |roles| &mut roles.generator);
        index.number(Family::CONSUMER, |roles| &mut roles.consumer);
        index.number(Family::WEAPON, |roles| &mut roles.weapon);
        index.number(Kind::AmmoBin, |roles| &mut roles.bin);
        index.number(Family::WATCHER, |roles| &mut roles.watcher);
        index.number(Kind::Device, |roles| &mut roles.device);
        index.layout = Layout::of(&index.tables, index.bank(), |body| index.follow(body, Key::Link));
        for (at, part) in index.layout.lanes.iter().enumerate() {
            part.iter().for_each(|part| index.roles[*part].body = Some(BodyId::new(at)));
        }
        index
    }

    fn number<I: Id>(&mut self, family: impl Into<Family>, role: fn(&mut Roles) -> &mut Option<I>) {
        for (at, part) in self.members(family.into()).collect::<Vec<_>>().into_iter().enumerate() {
            *role(&mut self.roles[part]) = Some(I::new(at));
        }
    }

    pub(crate) fn bank(&self) -> Part {
        self.of_kind(Kind::HeatBank)[0]
    }

    /// The coolant that a body holds when full.
    pub(crate) fn capacity(&self, body: Part) -> f64 {
        const TANK_PER_SINK: f64 = 0.05;
        let authored = self.number_of(body, Key::CoolantCapacity);
        if self.is(body, Kind::Reservoir) {
            authored * TANK_PER_SINK * self.number_of(self.bank(), Key::SinkCount)
        } else {
            authored
        }
    }

    /// Builds a value for each lane of the layout; an idle one gets the default.
    pub(crate) fn by_body<T: Default>(&self, new: impl Fn(Part) -> T) -> By<BodyId, T> {
        self.layout.lanes.iter().map(|body| body.map(&new).unwrap_or_default()).collect()
    }

    /// Builds each member of a family, in the order of their ids.
    pub(crate) fn build<T, List: FromIterator<T>>(
        &self,
        family: impl Into<Family>,
        new: fn(&Self, Part) -> T,
    ) -> List {
        self.members(family.into()).map(|part| new(self, part)).collect()
    }

    role_lookups! {
        body: BodyId,
        generator: GeneratorId,
        consumer: ConsumerId,
        weapon: WeaponId,
        bin: BinId,
        watcher: WatcherId,
        device: DeviceId,
    }

    pub(crate) fn parts(&self) -> impl Iterator<Item = Part> + Clone + use<> {
        (0..self.tables.len()).map(Part::new)
    }

    pub(crate) fn members(&self, family: Family) -> impl Iterator<Item = Part> + Clone {
        self.parts().filter(move |part| self.is(*part, family))
    }

    #[inline]
    pub(crate) fn of_kind(&self, kind: Kind) -> &[Part] {
        &self.kinds[kind as usize]
    }

    /// False, too, for a handle from a larger design.
    pub(crate) fn is(&self, part: Part, family: impl Into<Family>) -> bool {
        self.tables.get(part.index()).is_some_and(|table| family.into().contains(table.owner()))
    }

    pub(crate) fn name(&self, part: Part) -> &str {
        self.tables[part].name()
    }

    /// What follows the word "generator" in a pilot's text: "A" for `GeneratorA`.
    pub(crate) fn generator_tag(&self, part: Part) -> &str {
        let name = self.name(part);
        let tag = name.strip_prefix("Generator").map(|rest| rest.trim_start_matches(['-', '_']));
        tag.filter(|tag| !tag.is_empty()).unwrap_or(name)
    }

    pub(crate) fn named(&self, name: &str) -> Option<Part> {
        self.names.get(name).copied()
    }

    pub(crate) fn slot(part: Part) -> u16 {
        part.index() as u16 + FIRST_SLOT
    }

    pub(crate) fn in_slot(&self, slot: u16) -> Option<Part> {
        let part = Part::new(slot.checked_sub(FIRST_SLOT)?.into());
        self.is(part, Family::SUBSYSTEM).then_some(part)
    }

    /// The part that a reference names, if it is set.
    pub(crate) fn follow(&self, part: Part, key: Key) -> Option<Part> {
        self.named(self.tables[part].text(key)?)
    }

    /// A subsystem's zone, or a zone's parent.
    pub(crate) fn holder(&self, part: Part) -> Option<Part> {
        if self.is(part, Family::ZONE) {
            self.follow(part, Key::Parent)
        } else {
            self.follow(part, Key::Zone).or(self.zones.first().copied())
        }
    }

    /// The bins that a weapon or a device draws from; `None` if it needs no ammo.
    pub(crate) fn bins_of(&self, part: Part) -> Option<Vec<BinId>> {
        let table = &self.tables[part];
        let bins = table.names(Key::Ammo).iter().filter_map(|name| self.named(name)).map(|bin| self.bin(bin));
        table.get(Key::Ammo).map(|_| bins.collect())
    }

    pub(crate) fn required(&self, part: Part, key: Key) -> Part {
        self.follow(part, key).expect("a checked reference")
    }

    /// A number that is required or has a fixed default.
    pub(crate) fn number_of(&self, part: Part, key: Key) -> f64 {
        self.tables[part].number(key).expect("a checked number")
    }

    pub(crate) fn ticks_of(&self, part: Part, key: Key) -> u32 {
        crate::ticks(self.number_of(part, key)) as u32
    }
}

fn default_zone(blueprint: &Blueprint) -> Table {
    let mut name = String::from("hull");
    while blueprint.subsystems.iter().any(|table| table.name() == name) {
        name.push('_');
    }
    Table::zone(&name).with(Key::Armor, 100).with(Key::Vital, true)
}
