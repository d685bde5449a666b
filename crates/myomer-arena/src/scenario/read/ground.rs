//! Reads `[arena]`, with its heightmap, and the obstacles and pools.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use myomer_formats::document::{Field, Section};

use super::reader::{ARENA_KEYS, OBSTACLE_KEYS, POOL_KEYS, Reader, resolve};
use crate::scenario::check::{EXTENT, METRES, SCATTER, SCATTER_POOLS, SECONDS, SIZE};
use crate::{Ground, Light, Obstacle, Pool, Relief, Scenario};

const LARGEST_HEIGHTMAP: usize = 64 << 20;

fn read_heightmap(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(LARGEST_HEIGHTMAP as u64 + 1).read_to_end(&mut bytes));
    match read.map_err(|error| format!("cannot read it: {error}"))? {
        ..=LARGEST_HEIGHTMAP => Ok(bytes),
        _ => Err(format!("the file is larger than the limit of {} MiB", LARGEST_HEIGHTMAP >> 20)),
    }
}

impl Reader<'_> {
    pub(super) fn arena(&mut self, section: Section<'_>, scenario: &mut Scenario) {
        self.file.refuse_unknown_keys(section, ARENA_KEYS, "`[arena]`");
        let light = section.get("light").and_then(|field| self.file.one_of(field, &Light::NAMES));
        scenario.ground.light = light.map_or(Light::Day, |found| Light::ALL[found]);
        scenario.ground.fog = self.flag(section, "fog").unwrap_or(false);
        scenario.ground.size = self.number(section, "size", SIZE);
        scenario.ground.scatter = self.number(section, "scatter", SCATTER).map(|count| count as u32);
        scenario.respawn = self.number(section, "respawn", SECONDS);
        scenario.ground.climate =
            section.get("climate").and_then(|field| self.file.word(field)).unwrap_or_default();
        scenario.ground.scatter_pools =
            self.number(section, "scatter_pools", SCATTER_POOLS).map(|count| count as u32);
        scenario.ground.water_level = self.number(section, "water_level", Ground::WATER_LEVELS);
        self.shape(section, &mut scenario.ground);
    }

    fn shape(&mut self, section: Section<'_>, ground: &mut Ground) {
        let height = self.number(section, "ground_height", Relief::HEIGHTS).unwrap_or(Relief::USUAL_HEIGHT);
        let is_picture =
            |field: &Field<'_>| field.value.as_str().is_some_and(|it| it.to_lowercase().ends_with(".png"));
        if let Some(picture) = section.get("ground").filter(is_picture) {
            ground.relief = self.heightmap(picture, *ground.size.get_or_insert(Relief::USUAL_SIZE), height);
            return;
        }
        ground.landform = section.get("ground").and_then(|field| self.file.word(field)).unwrap_or_default();
        if let Some(stray) = section.get("ground_height") {
            self.file.error(stray.key_span, "`ground_height` needs a `ground` that is a .png file");
        }
    }

    fn heightmap(&mut self, field: Field<'_>, size: f64, height: f64) -> Option<Relief> {
        let Some(folder) = self.folder else {
            self.file.error(field.span, "a scenario that comes alone cannot name a file");
            return None;
        };
        let path = folder.join(resolve(self.file.text(field)?, folder));
        let bytes = read_heightmap(&path);
        let relief =
            bytes.and_then(|bytes| Relief::from_png(&bytes, size, height).map_err(|it| it.to_string()));
        let relief =
            relief.map_err(|fault| self.file.error(field.span, format!("{}: {fault}", path.display()))).ok();
        self.files.push(path);
        relief
    }

    pub(super) fn obstacle(&mut self, section: Section<'_>) -> Option<Obstacle> {
        self.file.refuse_unknown_keys(section, OBSTACLE_KEYS, "an obstacle");
        let [x, y] = ["x", "y"].map(|key| self.required_number(section, key, METRES));
        let [radius, height] = ["radius", "height"].map(|key| self.required_number(section, key, EXTENT));
        Some(Obstacle { x: x?, y: y?, radius: radius?, height: height? })
    }

    pub(super) fn pool(&mut self, section: Section<'_>) -> Option<Pool> {
        self.file.refuse_unknown_keys(section, POOL_KEYS, "a pool");
        let [x, y] = ["x", "y"].map(|key| self.required_number(section, key, METRES));
        let [radius, depth] = ["radius", "depth"].map(|key| self.required_number(section, key, EXTENT));
        Some(Pool { x: x?, y: y?, radius: radius?, depth: depth? })
    }
}
