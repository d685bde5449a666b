//! Devices: switchable equipment, whose effects its design chooses. Damage, heat and power are beneath it.

mod effects;
mod kit;
mod run;

pub use effects::Effects;
pub use kit::Device;
pub(crate) use kit::Kit;
pub(crate) use run::Running;

use kit::Fitted;

use crate::authored::{Directory, Switch};
use crate::ids::{By, DeviceId};
use crate::reuse::reusable;
use crate::stored::{fields, stored_plainly};
use crate::words::words;
use crate::{Refusal, Setup, dice};

words! {
    /// What a device is doing.
    #[non_exhaustive]
    pub enum DeviceState {
        /// It could run, and is not switched on or not called for.
        Off = "off",
        /// It has its effects.
        Running = "running",
        /// Its reserve or its ammo has run out.
        Spent = "spent",
        /// It is destroyed, without power or at failure heat, or its mech is dead.
        Unavailable = "unavailable",
    }
}
stored_plainly!(DeviceState);

/// What the devices need in a tick, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Workload {
    Nothing,
    /// Some run and make heat, and none can change its state.
    MakeHeat,
    Choose,
}

/// What changes about a device.
#[derive(Clone, Copy, Debug)]
struct Unit {
    /// The share of its effects that it has: its consumer's output while it runs, else 0.
    output: f64,
    /// From 0 to 1.
    reserve: f64,
    draws: u64,
    state: DeviceState,
    switched_on: bool,
    /// Its reserve has run out, and has not yet recovered enough.
    drained: bool,
}

impl Unit {
    fn spawn(fitted: &Fitted) -> Self {
        let runs = fitted.starts_on && fitted.min_myomer_temperature == 0.0;
        Self {
            output: runs.into(),
            reserve: 1.0,
            draws: 0,
            state: if runs { DeviceState::Running } else { DeviceState::Off },
            switched_on: fitted.starts_on,
            drained: false,
        }
    }

    fn roll(&mut self, fitted: &Fitted, setup: &Setup) -> f64 {
        dice::roll(setup, Directory::slot(fitted.part), &mut self.draws)
    }
}

reusable! {
    pub(crate) struct Equipment {
        units: By<DeviceId, Unit>,
        /// Derived from the outputs. A design without devices has none to copy.
        effects: Option<Box<Effects>>,
        /// Set only in a forecast's copy, where chance wrecks no device.
        is_spared: bool,
        /// Derived: what a tick has to do, until power, a switch or a reserve changes.
        workload: Workload,
    }
}

fields!(Equipment, |equipment, id: DeviceId| {
    "state": equipment.units[id].state, ANY;
    "switched_on": equipment.units[id].switched_on, ANY;
    "effect": equipment.units[id].output, SHARE;
    "reserve": equipment.units[id].reserve, SHARE;
    "drained": equipment.units[id].drained, ANY;
    "draws": equipment.units[id].draws, ANY;
});

impl Equipment {
    pub(crate) fn spawn(kit: &Kit) -> Self {
        Self {
            units: kit.devices.map(Unit::spawn),
            effects: (!kit.devices.is_empty()).then(Box::default),
            is_spared: false,
            workload: Workload::Choose,
        }
    }

    pub(crate) fn spare_from_chance(&mut self) {
        self.is_spared = true;
    }

    /// Returns to the spawn state, while the dice run on.
    pub(crate) fn reset(&mut self, spawn: &Self) {
        self.units
            .iter_mut()
            .zip(spawn.units.iter())
            .for_each(|(unit, new)| *unit = Unit { draws: unit.draws, ..*new });
        self.effects.clone_from(&spawn.effects);
        self.unsettle();
    }

    /// Sums the effects of the devices that run.
    pub(crate) fn derive(&mut self, kit: &Kit) {
        if let Some(effects) = &mut self.effects {
            let each = kit.devices.iter().zip(self.units.iter());
            **effects =
                each.fold(Effects::NONE, |all, (fitted, unit)| all.and(&fitted.device.effects, unit.output));
        }
    }

    #[inline(always)]
    pub(crate) fn is_idle(&self) -> bool {
        self.workload == Workload::Nothing
    }

    /// For when the devices' power, or the mech's life, may have changed.
    pub(crate) fn unsettle(&mut self) {
        self.workload = if self.units.is_empty() { Workload::Nothing } else { Workload::Choose };
    }

    #[inline(always)]
    pub(crate) fn effects(&self) -> &Effects {
        self.effects.as_deref().unwrap_or(&Effects::NONE)
    }

    pub(crate) fn switch(&mut self, kit: &Kit, id: DeviceId, on: bool) -> Result<(), Refusal> {
        self.unsettle();
        let unit = &mut self.units[id];
        match kit.devices[id].device.switch {
            Switch::Always => return Err(Refusal::NoSwitch),
            Switch::Toggle | Switch::Hold => unit.switched_on = on,
            Switch::Once if on && unit.drained => return Err(Refusal::Spent),
            Switch::Once => unit.switched_on |= on,
        }
        Ok(())
    }

    /// Works every device that gives thrust and will answer its switch.
    pub(crate) fn jump(&mut self, kit: &Kit, held: bool) -> Result<(), Refusal> {
        let jets = kit.devices.entries().filter(|(_, fitted)| fitted.device.effects.thrust > 0.0);
        let answers = jets.map(|(id, _)| self.switch(kit, id, held)).reduce(Result::or);
        if held { answers.unwrap_or(Err(Refusal::NotFitted)) } else { Ok(()) }
    }

    pub(crate) fn rearm(&mut self, id: DeviceId, share: f64) {
        self.unsettle();
        let unit = &mut self.units[id];
        unit.reserve = (unit.reserve + share).min(1.0);
        unit.drained &= share == 0.0;
    }

    /// How many of a salvo's missiles a device would shoot down. The dice round the share to a whole number.
    pub(crate) fn aim_at_missiles(&mut self, kit: &Kit, setup: &Setup, id: DeviceId, missiles: u32) -> u32 {
        let (fitted, unit) = (&kit.devices[id], &mut self.units[id]);
        let expected = f64::from(missiles) * fitted.device.effects.intercept * unit.output;
        if expected > 0.0 { ((expected + unit.roll(fitted, setup)) as u32).min(missiles) } else { 0 }
    }

    pub(crate) fn state(&self, id: DeviceId) -> DeviceState {
        self.units[id].state
    }

    pub(crate) fn is_switched_on(&self, id: DeviceId) -> bool {
        self.units[id].switched_on
    }

    pub(crate) fn output(&self, id: DeviceId) -> f64 {
        self.units[id].output
    }

    pub(crate) fn reserve(&self, id: DeviceId) -> f64 {
        self.units[id].reserve
    }
}
