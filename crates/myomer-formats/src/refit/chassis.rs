//! Changes the engine, the gyro, the cockpit, and the kinds of structure, armour and heat sink.

use myomer::UnknownName;

use super::change::Objection;
use super::equipment::{armors, structures};
use crate::import::bounds::MOST_WALK;
use crate::import::frame::{COCKPITS, ENGINES, GYROS, MOST_RATING};
use crate::import::hit_location::HitLocation;
use crate::import::identify::identify;
use crate::import::table::Place;
use crate::import::thing::Identity;
use crate::import::unit::{Sink, Unit, material};
use crate::import::words::squash;

impl Unit {
    /// The choice of this name, which may leave out the make if that is the mech's.
    fn choose<T>(
        &self,
        written: &str,
        all: impl IntoIterator<Item = T>,
        name: fn(&T) -> String,
    ) -> Result<T, Objection> {
        let mut all: Vec<_> = all.into_iter().collect();
        let wanted = [
            written.to_owned(),
            format!("{}{written}", self.tech.prefix()),
            identify(written, self.tech).name(),
        ];
        let found =
            wanted.iter().find_map(|wanted| all.iter().position(|it| squash(&name(it)) == squash(wanted)));
        let help = UnknownName::new(written, all.iter().map(name)).help();
        found.map(|at| all.swap_remove(at)).ok_or(("there is no such kind".to_owned(), help))
    }

    pub(super) fn set_engine(&mut self, kind: &str) -> Result<(), Objection> {
        self.frame.engine = self.choose(kind, &ENGINES, |it| it.name.to_owned())?;
        self.heat_sinks = self.heat_sinks.max(self.frame.engine.free_sinks);
        self.reseat_sinks();
        Ok(())
    }

    pub(super) fn set_rating(&mut self, rating: u32) -> Result<(), Objection> {
        let needs = |walk: u32| self.frame.cockpit.rating_for(self.mass, walk);
        let walk = (1..=MOST_WALK).take_while(|walk| needs(*walk) <= rating).last();
        let Some(walk) = walk.filter(|_| rating <= MOST_RATING && rating.is_multiple_of(5)) else {
            let least = needs(1);
            return Err((
                format!(
                    "this mech's rating is from {least} to {MOST_RATING}, in steps of 5, and not {rating}"
                ),
                None,
            ));
        };
        (self.engine_rating, self.walk_mp) = (rating, walk);
        self.reseat_sinks();
        Ok(())
    }

    pub(super) fn set_walk(&mut self, walk: u32) -> Result<(), Objection> {
        self.set_rating(self.frame.cockpit.rating_for(self.mass, walk).saturating_add(4) / 5 * 5)
    }

    pub(super) fn set_gyro(&mut self, kind: &str) -> Result<(), Objection> {
        self.frame.gyro = self.choose(kind, &GYROS, |it| it.name.to_owned())?;
        self.reseat_sinks();
        Ok(())
    }

    pub(super) fn set_cockpit(&mut self, kind: &str) -> Result<(), Objection> {
        self.frame.cockpit = self.choose(kind, &COCKPITS, |it| it.name.to_owned())?;
        self.reseat_sinks();
        Ok(())
    }

    pub(super) fn set_sink_kind(&mut self, kind: &str) -> Result<(), Objection> {
        self.sink = self.choose(kind, Sink::ALL, |it| it.name().to_owned())?;
        self.reseat_sinks();
        Ok(())
    }

    pub(super) fn set_structure(&mut self, kind: &str) -> Result<(), Objection> {
        let named = Some(self.choose(kind, structures(), Identity::name)?);
        self.sections.iter_mut().for_each(|it| (it.structure, it.structure_slots) = (named.clone(), 0));
        self.place_material(&named, 1);
        Ok(())
    }

    pub(super) fn set_armor_kind(&mut self, kind: &str) -> Result<(), Objection> {
        let named = Some(self.choose(kind, armors(), Identity::name)?);
        self.sections.iter_mut().for_each(|it| (it.plating, it.armor_slots) = (named.clone(), 0));
        self.place_material(&named, 0);
        self.reseat_sinks();
        Ok(())
    }

    /// `kind` is 0 for armour and 1 for structure.
    fn place_material(&mut self, named: &Option<Identity>, kind: usize) {
        let place = material(named).map_or(Place::Anywhere, |it| it.at);
        let is_own = |at: &HitLocation| place != Place::Anywhere && place.allows(*at, self.legs);
        let own: Vec<_> = self.legs.locations().iter().copied().filter(is_own).collect();
        let mut in_turn = own.into_iter().cycle();
        for _ in 0..self.material_slots(named) {
            let at = in_turn.next().or_else(|| self.tightest()).unwrap_or(HitLocation::CenterTorso);
            *self.section_mut(at).material_slots(kind) += 1;
        }
    }
}
