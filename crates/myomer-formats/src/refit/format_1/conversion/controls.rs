//! Spreads weapons over trigger groups and engineering panels.

use std::collections::BTreeMap;

use myomer::design::{Key, Table};
use myomer::{Kind, PANELS};

use super::arms::Arm;
use crate::import::outfit::Gun;

const MAIN_HEXES: f64 = 15.0;
const MAIN_DAMAGE: f64 = 8.0;
const MOUSE_BUTTONS: usize = 3;
const UNCROWDED: usize = 5;
const FIRST_SUPPORT_PANEL: usize = 8;

/// The groups in order. One that a mech has no weapon for is skipped, so that there is always a group 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Duty {
    MainGun,
    OtherGun,
    Launcher,
    OneShot,
    Rear,
}

fn duty(gun: &Gun) -> Duty {
    let is_main = gun.row.range >= MAIN_HEXES && gun.row.damage * f64::from(gun.row.burst()) >= MAIN_DAMAGE;
    match gun.row.weapon_type().kind {
        _ if gun.rear => Duty::Rear,
        _ if gun.one_shot => Duty::OneShot,
        Kind::MissileLauncher => Duty::Launcher,
        _ if is_main => Duty::MainGun,
        _ => Duty::OtherGun,
    }
}

/// A crowded group is shared out over the buttons that are free, so that a pilot can fire a part of it.
pub(super) fn assign_groups(guns: &[Gun], arms: &mut [Arm]) {
    let mut by_duty = BTreeMap::<Duty, Vec<usize>>::new();
    guns.iter().enumerate().for_each(|(at, gun)| by_duty.entry(duty(gun)).or_default().push(at));
    let mut free = MOUSE_BUTTONS.saturating_sub(by_duty.len());
    let groups = by_duty.values().flat_map(|members| {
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
