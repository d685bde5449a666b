//! Where the construction rules let an item go.

use serde::Deserialize;

use crate::import::hit_location::{HitLocation, Legs};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Place {
    #[default]
    Anywhere,
    Head,
    NotHead,
    Torso,
    SideTorso,
    /// The limbs and the side torsos.
    Sides,
    Arm,
    /// An arm, or a quad's side torso.
    ToolMount,
    Leg,
    Limb,
    TorsoOrLeg,
    TorsoOrArm,
    /// A torso that holds some of the engine.
    Engine,
}

impl Place {
    pub(crate) fn allows(self, at: HitLocation, legs: Legs) -> bool {
        let (is_arm, is_leg) = (at.arm(legs).is_some(), at.is_leg(legs));
        let is_side_torso = at.is_torso() && at != HitLocation::CenterTorso;
        match self {
            Self::Anywhere => true,
            Self::Head => at == HitLocation::Head,
            Self::NotHead => at != HitLocation::Head,
            Self::Torso | Self::Engine => at.is_torso(),
            Self::SideTorso => is_side_torso,
            Self::Sides => is_side_torso || is_arm || is_leg,
            Self::ToolMount if legs == Legs::Four => is_side_torso,
            Self::Arm | Self::ToolMount => is_arm,
            Self::Leg => is_leg,
            Self::Limb => is_arm || is_leg,
            Self::TorsoOrLeg => at.is_torso() || is_leg,
            Self::TorsoOrArm => at.is_torso() || is_arm,
        }
    }

    pub(crate) fn words(self, legs: Legs) -> &'static str {
        match self {
            Self::Anywhere => "the mech",
            Self::Head => "the head",
            Self::NotHead => "a torso or a limb",
            Self::Torso => "a torso",
            Self::SideTorso => "a side torso",
            Self::Sides => "a side torso or a limb",
            Self::ToolMount if legs == Legs::Four => "a side torso",
            Self::Arm | Self::ToolMount => "an arm",
            Self::Leg => "a leg",
            Self::Limb => "an arm or a leg",
            Self::TorsoOrLeg => "a torso or a leg",
            Self::TorsoOrArm => "a torso or an arm",
            Self::Engine => "a torso that holds some of the engine",
        }
    }
}
