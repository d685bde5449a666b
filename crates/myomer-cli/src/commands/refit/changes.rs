//! The flags that change a record sheet.

use std::path::PathBuf;

use myomer_formats::refit::{Change, Order, OwnGear};

use crate::failure::{Failure, Outcome};

#[derive(clap::Args)]
#[group(id = "changes")]
#[command(next_help_heading = "Changes")]
pub(super) struct Changes {
    /// Take this off; repeatable. Removals come before additions
    #[arg(long, value_name = "ITEM")]
    remove: Vec<String>,
    /// Put this on; repeatable. With no location it goes where a removal made room
    #[arg(long, value_name = "ITEM")]
    add: Vec<String>,
    /// Move an item or a part, with its settings, as in `MediumLaser-2=left-arm`; repeatable
    #[arg(long = "move", value_name = "ITEM=LOCATION")]
    moves: Vec<String>,
    /// The first weapon of a type brings a ton of ammunition, and the last takes all of it away
    #[arg(long)]
    with_ammo: bool,
    /// The kind of engine, such as XL
    #[arg(long, value_name = "KIND")]
    engine: Option<String>,
    /// The engine's rating, which sets the walking points
    #[arg(long, conflicts_with = "walk")]
    rating: Option<u32>,
    /// The walking points, which set the engine's rating. Each is 4.5 m/s
    #[arg(long, value_name = "POINTS")]
    walk: Option<u32>,
    /// The kind of gyro
    #[arg(long, value_name = "KIND")]
    gyro: Option<String>,
    /// The kind of cockpit
    #[arg(long, value_name = "KIND")]
    cockpit: Option<String>,
    /// The kind of structure, such as "Endo Steel"
    #[arg(long, value_name = "KIND")]
    structure: Option<String>,
    /// The kind of armour, such as Ferro-Fibrous
    #[arg(long, value_name = "KIND")]
    armor: Option<String>,
    /// The kind of heat sink, such as Double
    #[arg(long, value_name = "KIND")]
    sinks: Option<String>,
    /// Give every part the importer's loop, generator, group and panel, and say what moved
    #[arg(long)]
    rewire: bool,
    /// Bring a design that an earlier release imported up to date, with its edits
    #[arg(long)]
    update: bool,
}

impl Changes {
    pub(super) fn list(&self) -> Outcome<Vec<Change>> {
        let order =
            |text: &String| if self.with_ammo { Order::parse(text).with_ammo() } else { Order::parse(text) };
        let mut changes: Vec<_> = self.remove.iter().map(order).map(Change::Remove).collect();
        let settings = [
            self.cockpit.clone().map(Change::Cockpit),
            self.engine.clone().map(Change::Engine),
            self.rating.map(Change::Rating),
            self.walk.map(Change::Walk),
            self.gyro.clone().map(Change::Gyro),
            self.sinks.clone().map(Change::SinkKind),
            self.structure.clone().map(Change::Structure),
            self.armor.clone().map(Change::ArmorKind),
            self.rewire.then_some(Change::Rewire),
            self.update.then_some(Change::Update),
        ];
        changes.extend(settings.into_iter().flatten());
        for text in &self.moves {
            let (item, to) = text.rsplit_once('=').ok_or_else(|| {
                Failure::bad_call("--move takes ITEM=LOCATION, as in `MediumLaser-2=left-arm`")
            })?;
            changes.push(Change::Move { item: Order::parse(item), to: to.trim().to_owned() });
        }
        changes.extend(self.add.iter().map(order).map(Change::Add));
        Ok(changes)
    }
}

pub(super) fn definitions(files: &[PathBuf]) -> Outcome<Vec<Change>> {
    files.iter().map(|file| Ok(Change::Define(OwnGear::read(file)?))).collect()
}
