//! Which record each class has.

use myomer::Kind;
use myomer::design::Owner;
use zerocopy::FromZeros;

use super::layout::*;
use super::record::Record;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Class {
    Mech,
    Zone,
    Subsystem(Kind),
    PrivateZone,
    Text,
}

impl Class {
    pub(super) fn from_id(id: u32) -> Option<Self> {
        let kinds = Kind::ALL.iter().copied().map(Self::Subsystem);
        kinds.chain([Self::Mech, Self::Zone, Self::PrivateZone, Self::Text]).find(|class| class.id() == id)
    }

    /// A subsystem's is the original's. Ours are four letters, which stand out in a hex dump.
    pub(super) fn id(self) -> u32 {
        u32::from_le_bytes(match self {
            Self::Subsystem(kind) => return kind.class_id(),
            Self::Mech => *b"MECH",
            Self::Zone => *b"ZONE",
            Self::PrivateZone => *b"PRIV",
            Self::Text => *b"TEXT",
        })
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Mech => "mech",
            Self::Zone => "zone",
            Self::Subsystem(kind) => kind.name(),
            Self::PrivateZone => "private-zone",
            Self::Text => "text",
        }
    }

    /// The records that hold one table of a design.
    pub(super) fn holding(owner: Owner) -> Vec<Self> {
        match owner {
            Owner::Subsystem(kind @ Kind::MessageManager) => vec![Self::Subsystem(kind), Self::PrivateZone],
            Owner::Subsystem(kind) => vec![Self::Subsystem(kind)],
            Owner::Zone => vec![Self::Zone],
            _ => vec![Self::Mech],
        }
    }

    /// Its record, all zeros. For the text block, the part before the text.
    pub(super) fn blank(self) -> Box<dyn Record> {
        fn blank<R: Record + FromZeros + 'static>() -> Box<dyn Record> {
            Box::new(R::new_zeroed())
        }
        match self {
            Self::Mech => blank::<Mech>(),
            Self::Zone => blank::<Zone>(),
            Self::PrivateZone => blank::<PrivateZone>(),
            Self::Text => blank::<Head>(),
            Self::Subsystem(kind) => match kind {
                Kind::Condenser => blank::<Condenser>(),
                Kind::HeatBank => blank::<HeatBank>(),
                Kind::Reservoir => blank::<Reservoir>(),
                Kind::Generator => blank::<Generator>(),
                Kind::Equipment => blank::<Consumer>(),
                Kind::Sensor => blank::<Sensor>(),
                Kind::Myomers => blank::<Myomers>(),
                Kind::Laser | Kind::Ppc => blank::<ChargedWeapon>(),
                Kind::Gauss => blank::<Gauss>(),
                Kind::Cannon => blank::<ReloadedWeapon>(),
                Kind::MissileLauncher => blank::<MissileLauncher>(),
                Kind::AmmoBin => blank::<AmmoBin>(),
                Kind::Gyroscope => blank::<Gyroscope>(),
                Kind::Torso => blank::<Torso>(),
                Kind::Searchlight => blank::<Searchlight>(),
                Kind::Hud | Kind::ThermalSight => blank::<PowerWatcher>(),
                Kind::MessageManager => blank::<MessageManager>(),
                // The mech tech has no keys of its own. `pack` refuses a later kind that has some.
                _ => blank::<MechSubsystem>(),
            },
        }
    }
}
