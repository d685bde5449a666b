//! The locations of a record sheet, and which of them a chassis has.

use serde::{Deserialize, Serialize};

use super::words::squash;

/// A quad's front legs stand where a biped's arms do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HitLocation {
    CenterTorso,
    Head,
    LeftTorso,
    RightTorso,
    LeftArm,
    RightArm,
    LeftLeg,
    RightLeg,
    CenterLeg,
}

impl HitLocation {
    pub(crate) const ALL: [Self; 9] = [
        Self::CenterTorso,
        Self::Head,
        Self::LeftTorso,
        Self::RightTorso,
        Self::LeftArm,
        Self::RightArm,
        Self::LeftLeg,
        Self::RightLeg,
        Self::CenterLeg,
    ];

    /// Reads a location's name or code, such as `Front Left Leg` or `FLL`.
    pub(crate) fn parse(written: &str) -> Option<Self> {
        Some(match squash(written).replace("centre", "center").as_str() {
            "ct" | "centertorso" => Self::CenterTorso,
            "hd" | "head" => Self::Head,
            "lt" | "lefttorso" => Self::LeftTorso,
            "rt" | "righttorso" => Self::RightTorso,
            "la" | "leftarm" | "fll" | "frontleftleg" | "leftfrontleg" => Self::LeftArm,
            "ra" | "rightarm" | "frl" | "frontrightleg" | "rightfrontleg" => Self::RightArm,
            "ll" | "leftleg" | "rll" | "rearleftleg" | "leftrearleg" => Self::LeftLeg,
            "rl" | "rightleg" | "rrl" | "rearrightleg" | "rightrearleg" => Self::RightLeg,
            "cl" | "centerleg" => Self::CenterLeg,
            _ => return None,
        })
    }

    /// A biped's code for it.
    pub(crate) fn code(self) -> &'static str {
        ["CT", "HD", "LT", "RT", "LA", "RA", "LL", "RL", "CL"][self as usize]
    }

    pub(crate) fn is_leg(self, legs: Legs) -> bool {
        self >= if legs == Legs::Four { Self::LeftArm } else { Self::LeftLeg }
    }

    /// 0 for the left arm and 1 for the right. A quad has none.
    pub(crate) fn arm(self, legs: Legs) -> Option<usize> {
        [Self::LeftArm, Self::RightArm].iter().position(|arm| *arm == self && legs != Legs::Four)
    }

    pub(crate) fn is_torso(self) -> bool {
        matches!(self, Self::CenterTorso | Self::LeftTorso | Self::RightTorso)
    }

    pub(crate) fn touches(self, other: Self) -> bool {
        self.inward() == Some(other) || other.inward() == Some(self)
    }

    /// Its critical slots.
    pub(crate) fn capacity(self, legs: Legs) -> usize {
        if self == Self::Head || self.is_leg(legs) { 6 } else { 12 }
    }

    /// Reads the code of a torso's back, as either format writes it.
    pub(crate) fn parse_rear(written: &str) -> Option<Self> {
        match squash(written).as_str() {
            "rtc" | "ctr" => Some(Self::CenterTorso),
            "rtl" | "ltr" => Some(Self::LeftTorso),
            "rtr" => Some(Self::RightTorso),
            _ => None,
        }
    }

    /// Where damage goes next, and where a split weapon continues.
    pub(crate) fn inward(self) -> Option<Self> {
        match self {
            Self::CenterTorso => None,
            Self::LeftArm | Self::LeftLeg => Some(Self::LeftTorso),
            Self::RightArm | Self::RightLeg => Some(Self::RightTorso),
            _ => Some(Self::CenterTorso),
        }
    }

    pub(crate) fn zone_name(self, legs: Legs) -> &'static str {
        let (biped, quad) = match self {
            Self::CenterTorso => return "center-torso",
            Self::Head => return "head",
            Self::LeftTorso => return "left-torso",
            Self::RightTorso => return "right-torso",
            Self::CenterLeg => return "center-leg",
            Self::LeftArm => ("left-arm", "front-left-leg"),
            Self::RightArm => ("right-arm", "front-right-leg"),
            Self::LeftLeg => ("left-leg", "rear-left-leg"),
            Self::RightLeg => ("right-leg", "rear-right-leg"),
        };
        if legs == Legs::Four { quad } else { biped }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Legs {
    Two,
    Three,
    Four,
}

impl Legs {
    pub(crate) const CHOICES: &str = "Biped, Quad, Tripod, LAM or QuadVee";

    pub(crate) fn parse(written: &str) -> Option<Self> {
        let squashed = squash(written);
        let starts =
            [("biped", Self::Two), ("lam", Self::Two), ("tripod", Self::Three), ("quad", Self::Four)];
        starts.into_iter().find(|(start, _)| squashed.starts_with(start)).map(|(_, legs)| legs)
    }

    pub(crate) fn locations(self) -> &'static [HitLocation] {
        &HitLocation::ALL[..if self == Self::Three { 9 } else { 8 }]
    }
}
