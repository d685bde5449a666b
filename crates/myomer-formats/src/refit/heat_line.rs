//! A record sheet's line on heat: the tabletop's figures, beside what the design does here.

use std::fmt;

use myomer::{Command, Design, EventKind, Mech, Setup, Weapons, seconds, ticks};
use serde::Serialize;

use super::sheet::RecordSheet;
use crate::import::table::TURN_SECONDS;

const TRIAL_SECONDS: f64 = 180.0;

/// How long a mech can fire everything.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HeatLine {
    /// The tabletop heat of a volley of all its guns and launchers.
    pub heat: f64,
    /// The tabletop heat that its sinks shed in a turn.
    pub dissipation: u32,
    /// The volley at which it shuts down on the tabletop; none if it never does.
    pub tabletop_volleys: Option<u32>,
    /// The volleys, 5 s apart, that it has fired here when its first part shuts down; none if none does in 180 s.
    pub volleys: Option<u32>,
    /// The time of that shutdown.
    pub seconds: Option<f64>,
}

impl HeatLine {
    /// Holds every trigger of the mech, standing still and with no jams. None for a design with no record sheet.
    pub fn of(design: &Design) -> Option<Self> {
        let RecordSheet { heat, dissipation, tabletop_volleys, .. } = RecordSheet::of(design).ok()?;
        let seconds = first_shutdown(design);
        let volleys = seconds.map(|seconds| (seconds / TURN_SECONDS).ceil().max(1.0) as u32);
        Some(Self { heat, dissipation, tabletop_volleys, volleys, seconds })
    }
}

fn first_shutdown(design: &Design) -> Option<f64> {
    let mut setup = Setup::default();
    (setup.rules.jams, setup.rules.cook_off) = (false, false);
    let mut mech = Mech::new(design, setup).ok()?;
    mech.command(Command::Trigger(Weapons::All, true)).ok()?;
    (0..ticks(TRIAL_SECONDS)).find_map(|_| {
        mech.step();
        mech.drain_events()
            .find(|event| matches!(event.kind, EventKind::Shutdown))
            .map(|event| seconds(event.tick))
    })
}

impl fmt::Display for HeatLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "tabletop heat {} against {} shed; with every trigger held, ",
            self.heat, self.dissipation
        )?;
        match self.volleys.zip(self.seconds) {
            Some((volleys, seconds)) => {
                write!(f, "the first shutdown comes at volley {volleys}, after {seconds:.0} s")?
            }
            None => write!(f, "nothing shuts down in {TRIAL_SECONDS} s")?,
        }
        match self.tabletop_volleys {
            Some(volleys) => write!(f, " (on the tabletop, at volley {volleys})"),
            None => f.write_str(" (on the tabletop, never)"),
        }
    }
}
