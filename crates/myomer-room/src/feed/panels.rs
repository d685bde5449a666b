//! The panel model, as `Panel::to_json` gives it. Buttons seldom change, so their text is kept and reused.

use std::collections::BTreeMap;

use myomer::{Mech, Panel, Reading};

use super::round;
use crate::protocol::{self, Raw, Values, raw};

/// By position: each panel as it was last sent, and its buttons as JSON.
#[derive(Default)]
pub(super) struct Panels(BTreeMap<u8, (Panel, Raw)>);

impl Panels {
    /// The panels that differ from what was last sent, if any do.
    pub(super) fn changed<'a>(&'a mut self, mech: &'a Mech) -> Option<Vec<protocol::Panel<'a>>> {
        let mut positions = Vec::new();
        for mut panel in mech.panels() {
            for (_, reading) in &mut panel.readings {
                if let Reading::Number(number) = reading {
                    *number = round(*number);
                }
            }
            let last = self.0.remove(&panel.position);
            positions.extend(last.as_ref().is_none_or(|(last, _)| *last != panel).then_some(panel.position));
            let kept = last.filter(|(last, _)| last.buttons == panel.buttons).map(|(_, buttons)| buttons);
            let buttons = kept.unwrap_or_else(|| raw(&panel.to_json(mech.design())["buttons"]));
            self.0.insert(panel.position, (panel, buttons));
        }
        let shown = positions.iter().map(|position| {
            let (panel, buttons) = &self.0[position];
            let readings =
                panel.readings.iter().map(|(attribute, reading)| (attribute.info().name, *reading));
            protocol::Panel {
                position: panel.position,
                subsystem: mech.design().part_name(panel.part),
                cluster: panel.cluster,
                label: &panel.label,
                placement: panel.placement,
                readings: Values(readings.collect()),
                buttons,
            }
        });
        (!positions.is_empty()).then(|| shown.collect())
    }
}
