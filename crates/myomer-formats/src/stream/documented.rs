//! Every published offset and size. A record that is built on the wrong parent, or shifted, does not compile.

use std::mem::offset_of;

use super::layout::*;

/// Asserts a record's parent, that the parent comes first and whole, and then its offsets and its end.
macro_rules! documented {
    ($($record:ident: $parent:ident { $($field:ident at $offset:expr),* } $(ends at $end:expr)?;)+) => {$(
        const _: fn(&$record) -> &$parent = |record| &record.parent;
        const _: () = {
            assert!(offset_of!($record, parent) == 0);
            $(assert!(offset_of!($record, $field) == $offset);)*
            $(assert!(size_of::<$record>() == $end);)?
        };
    )+};
}

const WEAPON_END: usize = size_of::<Weapon>();

documented! {
    Subsystem: Head { segment_index at 0x28 } ends at 0x30;
    MechSubsystem: Subsystem {} ends at 0xE4;
    HeatWatcher: MechSubsystem {
        watches at 0xE4, degradation_temperature at 0xE8, failure_temperature at 0xEC
    } ends at 0xF0;
    AmmoBin: HeatWatcher { rounds at 0xF0 } ends at 0x104;
    PowerWatcher: HeatWatcher { min_voltage_percent at 0xF0 } ends at 0xF4;
    Gyroscope: PowerWatcher { unknown at 0xF4, exaggeration at 0xF8 } ends at 0x21C;
    Torso: PowerWatcher {} ends at 0x158;
    Searchlight: PowerWatcher {} ends at 0xF4;
    Body: MechSubsystem {} ends at 0xFC;
    HeatBank: Body { sink_count at 0xFC };
    Consumer: Body { aux_screen at 0x104, aux_placement at 0x108, aux_label at 0x10C };
    Weapon: Consumer {
        pip_position at WEAPON_END - 20, pip_color at WEAPON_END - 16, pip_extended_range at WEAPON_END - 4
    };
    ChargedWeapon: Weapon {
        beam_length at WEAPON_END, discharge_time at WEAPON_END + 4, gears at WEAPON_END + 8,
        default_gear at WEAPON_END + 28
    };
    MessageManager: Subsystem { unknown_1 at 0x30, unknown_2 at 0x34 } ends at 0x38;
}
