//! Spreads weapons over trigger groups and engineering panels.

use std::collections::BTreeMap;

use myomer::design::{Key, Table};
use myomer::{Kind, PANELS};

use super::arms::{Arm, Role};
use crate::import::outfit::Gun;

/// Up to this range a weapon is for the last few steps of a fight.
const POINT_BLANK_HEXES: f64 = 4.0;
const MOUSE_BUTTONS: usize = 3;
/// The most weapons that a group keeps while a button is free.
const UNCROWDED: usize = 5;
/// The stock designs show the myomers here, and then the sensor and the avionics.
const FIRST_SUPPORT_PANEL: usize = 8;

/// Weapons that are alike in all of this share a trigger. The groups go in its order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Class {
    rear: bool,
    one_shot: bool,
    point_blank: bool,
    role: Role,
    feed: Feed,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Feed {
    Energy,
    Rounds,
    Missiles,
}

fn class(gun: &Gun) -> Class {
    let feed = match gun.row.weapon_type().kind {
        Kind::MissileLauncher => Feed::Missiles,
        _ if gun.row.shots > 0.0 => Feed::Rounds,
        _ => Feed::Energy,
    };
    let point_blank = gun.row.range <= POINT_BLANK_HEXES;
    Class { rear: gun.rear, one_shot: gun.one_shot, point_blank, role: Role::of(gun), feed }
}

/// The mouse's buttons get the classes that do most damage. A crowded one is shared out over the buttons that are
/// free, so that a pilot can fire a part of it.
pub(super) fn assign_groups(guns: &[Gun], arms: &mut [Arm]) {
    let mut by_class = BTreeMap::<Class, Vec<usize>>::new();
    guns.iter().enumerate().for_each(|(at, gun)| by_class.entry(class(gun)).or_default().push(at));
    let mut classes = Vec::from_iter(by_class);
    let worth = |(class, members): &(Class, Vec<usize>)| -> f64 {
        let damage = members.iter().map(|at| guns[*at].row.damage * f64::from(guns[*at].row.burst()));
        if class.rear || class.one_shot { 0.0 } else { damage.sum() }
    };
    classes.sort_by(|one, other| worth(other).total_cmp(&worth(one)));
    let on_the_mouse = MOUSE_BUTTONS.min(classes.len());
    let (first, rest) = classes.split_at_mut(on_the_mouse);
    first.sort();
    rest.sort();
    let mut free = MOUSE_BUTTONS - on_the_mouse;
    let groups = classes.iter().flat_map(|(_, members)| {
        let shares = members.len().div_ceil(UNCROWDED).min(1 + free);
        free -= shares - 1;
        members.chunks(members.len().div_ceil(shares))
    });
    for (group, members) in (1_u32..).zip(groups) {
        members.iter().for_each(|at| arms[*at].table.set(Key::Group, group));
    }
}

/// Gives weapons all the panels but the last, and returns those that are left for other systems.
///
/// Where they do not all fit, each kind of weapon gets one panel and the hottest get the rest.
pub(super) fn assign_panels(guns: &[Gun], arms: &mut [Arm]) -> impl Iterator<Item = u32> + use<> {
    let is_repeat = |at: usize| guns[..at].iter().any(|earlier| earlier.row == guns[at].row);
    let mut shown: Vec<usize> = (0..arms.len()).collect();
    shown.sort_by(|&one, &other| {
        is_repeat(one).cmp(&is_repeat(other)).then(arms[other].load.total_cmp(&arms[one].load))
    });
    shown.truncate(usize::from(PANELS) - 1);
    shown.sort_unstable();
    for (panel, at) in (1_u32..).zip(&shown) {
        arms[*at].table.set(Key::AuxScreen, panel);
    }
    (shown.len() + 1).max(FIRST_SUPPORT_PANEL) as u32..=u32::from(PANELS)
}

/// A marker fires with the first group, and the melee weapons have the one after the `guns`' last.
pub(super) fn group_tools(arms: &mut [Arm], guns: usize) {
    let last = arms[..guns].iter().filter_map(|arm| arm.table.number(Key::Group)).fold(0.0, f64::max);
    for arm in arms.iter_mut().filter(|arm| arm.table.kind() == Some(Kind::Melee)) {
        arm.table.set(Key::Group, last + 1.0);
    }
}

/// Gives the panels that the `guns` and the `support` have left to the equipment, the hottest first.
pub(super) fn show_equipment(arms: &mut [Arm], guns: usize, support: &[Table]) {
    let tables = arms.iter().map(|arm| &arm.table).chain(support);
    let taken: Vec<f64> = tables.filter_map(|table| table.number(Key::AuxScreen)).collect();
    let mut equipment: Vec<_> = arms[guns..].iter_mut().collect();
    equipment.sort_by(|one, other| other.load.total_cmp(&one.load));
    let free = (1..=PANELS).map(f64::from).filter(|panel| !taken.contains(panel));
    equipment.into_iter().zip(free).for_each(|(arm, panel)| arm.table.set(Key::AuxScreen, panel));
}
