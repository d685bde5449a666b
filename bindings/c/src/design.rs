//! Designs, and the handles of their parts and attributes.

use std::ffi::{CString, c_char, c_void};
use std::mem::MaybeUninit;
use std::sync::Arc;

use myomer::{Attribute, Design, Family, Part, UnknownName, Values};

use crate::MYOMER_NONE;
use crate::memory::{Buffer, Growable, c_string, create, given, items, put, text, write_struct};
use crate::status::{MyomerStatus, Outcome, guard};

/// A checked design. Any number of mechs and threads may share one.
#[derive(Clone)]
pub struct MyomerDesign {
    pub(crate) core: Design,
    tables: Arc<Tables>,
}

/// What handles index, and the C strings that the info structs point into.
struct Tables {
    parts: Vec<Part>,
    /// Name and kind.
    part_texts: Vec<[CString; 2]>,
    /// Path, unit, values and meaning.
    attribute_texts: Vec<[CString; 4]>,
    warnings: String,
}

impl MyomerDesign {
    fn new(core: Design, warnings: String) -> Self {
        let parts: Vec<Part> = core.parts(Family::SUBSYSTEM).chain(core.parts(Family::ZONE)).collect();
        let part_texts =
            parts.iter().map(|part| [core.part_name(*part), core.table(*part).owner().name()].map(c_string));
        let attribute_texts = core.attributes().iter().map(|attribute| {
            let info = attribute.info();
            [&core.path(*attribute), info.unit, &info.values.to_string(), info.meaning].map(c_string)
        });
        let tables = Tables {
            part_texts: part_texts.collect(),
            attribute_texts: attribute_texts.collect(),
            parts,
            warnings,
        };
        Self { core, tables: Arc::new(tables) }
    }

    pub(crate) fn part(&self, handle: u32) -> Outcome<Part> {
        self.look_up(&self.tables.parts, handle, "part")
    }

    pub(crate) fn attribute(&self, handle: u32) -> Outcome<Attribute> {
        self.look_up(self.core.attributes(), handle, "attribute")
    }

    fn look_up<T: Copy>(&self, all: &[T], handle: u32, noun: &str) -> Outcome<T> {
        let unknown =
            || MyomerStatus::BadArgument.because(format!("{} has no {noun} {handle}", self.core.name()));
        all.get(handle as usize).copied().ok_or_else(unknown)
    }

    pub(crate) fn handle(&self, part: impl Into<Option<Part>>) -> u32 {
        part.into()
            .and_then(|part| self.tables.parts.binary_search(&part).ok())
            .map_or(MYOMER_NONE, |at| at as u32)
    }
}

/// A subsystem or zone. Its strings last as long as the design.
#[repr(C)]
pub struct MyomerPartInfo {
    /// Set it to the struct's sizeof.
    pub size: u32,
    /// Its place in the roster, which a shot's `weapon` gives; 0 for a zone.
    pub slot: u32,
    /// Its name.
    pub name: *const c_char,
    /// Its kind, such as "ppc", or "zone".
    pub kind: *const c_char,
    /// For a weapon, the metres at which its shots have faded to nothing. 0 for any other part.
    pub reach: f64,
    /// Its shots' metres a second, or 0 for a beam, which hits at once.
    pub speed: f64,
    /// Whether they seek the locked target.
    pub guided: bool,
    /// Whether it fires backwards.
    pub rear: bool,
}

/// An entry of the catalogue. Its strings last as long as the design.
#[repr(C)]
pub struct MyomerAttributeInfo {
    /// Set it to the struct's sizeof.
    pub size: u32,
    /// The part that has it, or MYOMER_NONE for the mech's own.
    pub part: u32,
    /// Such as "PPC/temperature".
    pub path: *const c_char,
    /// Its unit, or "".
    pub unit: *const c_char,
    /// What it can be: "0 to 1", or its words in the order of their numbers.
    pub values: *const c_char,
    /// What it means.
    pub meaning: *const c_char,
    /// The least number that it reads as, which may be infinite.
    pub min: f64,
    /// The greatest.
    pub max: f64,
    /// False where the number stands for a flag or a word.
    pub is_number: bool,
    /// Whether a replicant has it too.
    pub replicated: bool,
}

unsafe impl Growable for MyomerPartInfo {}
unsafe impl Growable for MyomerAttributeInfo {}

/// Loads a built-in design: "black-hawk" or "mad-cat".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn myomer_design_stock(
    name: *const c_char,
    out: Option<&mut MaybeUninit<*mut MyomerDesign>>,
) -> MyomerStatus {
    guard(|| {
        create(out, || {
            let name = unsafe { text(name, "name") }?;
            let unknown =
                || MyomerStatus::UnknownName.because(UnknownName::new(name, myomer_formats::stock_names()));
            Ok(MyomerDesign::new(myomer_formats::stock(name).ok_or_else(unknown)?, String::new()))
        })
    })
}

/// Loads the content of a .toml, .mtf, .ssw or packed file, of 4 MiB at most. No file is opened: messages cite
/// `file_name`, and its extension tells the format where the content does not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn myomer_design_load(
    bytes: *const c_void,
    length: usize,
    file_name: *const c_char,
    out: Option<&mut MaybeUninit<*mut MyomerDesign>>,
) -> MyomerStatus {
    guard(|| {
        create(out, || {
            let (bytes, file_name) =
                unsafe { (items(bytes.cast(), length, "bytes")?, text(file_name, "file_name")?) };
            let loaded = myomer_formats::from_bytes(bytes, file_name)
                .map_err(|error| MyomerStatus::BadDesign.because(error))?;
            let warnings: Vec<String> = loaded.warnings.iter().map(ToString::to_string).collect();
            Ok(MyomerDesign::new(loaded.design, warnings.join("\n\n")))
        })
    })
}

/// Frees a design. What was made from it keeps working.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_design_free(design: Option<Box<MyomerDesign>>) {
    drop(design);
}

/// Writes what was doubtful about the design's file, or "".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn myomer_design_warnings(
    design: Option<&MyomerDesign>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> MyomerStatus {
    guard(|| {
        unsafe { Buffer::new(buffer, capacity, length) }.write_text(&given(design, "design")?.tables.warnings)
    })
}

/// Finds a subsystem or zone by its name, or by "panel:N", "loop:N" or "generator:N".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn myomer_design_part(
    design: Option<&MyomerDesign>,
    name: *const c_char,
    out: Option<&mut MaybeUninit<u32>>,
) -> MyomerStatus {
    guard(|| {
        let (design, name) = (given(design, "design")?, unsafe { text(name, "name") }?);
        let part = design.core.part(name).map_err(|unknown| MyomerStatus::UnknownName.because(unknown))?;
        put(out, || Ok(design.handle(part)))
    })
}

/// The number of parts. Their handles count from 0: subsystems in roster order, then zones.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_design_part_count(
    design: Option<&MyomerDesign>,
    out: Option<&mut MaybeUninit<u32>>,
) -> MyomerStatus {
    guard(|| put(out, || Ok(given(design, "design")?.tables.parts.len() as u32)))
}

/// Describes a part.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn myomer_design_part_info(
    design: Option<&MyomerDesign>,
    part: u32,
    out: *mut MyomerPartInfo,
) -> MyomerStatus {
    let info = || {
        let design = given(design, "design")?;
        let found = design.part(part)?;
        let [name, kind] = design.tables.part_texts[part as usize].each_ref().map(|text| text.as_ptr());
        let (reach, speed, guided, rear) = design
            .core
            .ballistics(found)
            .map_or(Default::default(), |shots| (shots.reach(), shots.speed, shots.guided, shots.rear));
        let slot = design.core.slot(found).unwrap_or(0).into();
        Ok(MyomerPartInfo { size: 0, slot, name, kind, reach, speed, guided, rear })
    };
    guard(|| unsafe { write_struct(out, info) })
}

/// The share of its damage that a weapon's shot does at a distance. Scale the shot by it before its impact.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_design_strength_at(
    design: Option<&MyomerDesign>,
    weapon: u32,
    metres: f64,
    out: Option<&mut MaybeUninit<f64>>,
) -> MyomerStatus {
    guard(|| {
        let design = given(design, "design")?;
        let part = design.part(weapon)?;
        put(out, || match design.core.ballistics(part) {
            Some(ballistics) if metres >= 0.0 => Ok(ballistics.strength_at(metres)),
            Some(_) => {
                Err(MyomerStatus::BadArgument.because(format!("`metres` must be 0 or more, not {metres}")))
            }
            None => {
                Err(MyomerStatus::BadArgument
                    .because(format!("`{}` is no weapon", design.core.part_name(part))))
            }
        })
    })
}

/// Finds an attribute by its path, such as "PPC/temperature" or "mech/speed".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn myomer_design_attribute(
    design: Option<&MyomerDesign>,
    path: *const c_char,
    out: Option<&mut MaybeUninit<u32>>,
) -> MyomerStatus {
    guard(|| {
        let (design, path) = (given(design, "design")?, unsafe { text(path, "path") }?);
        let attribute =
            design.core.attribute(path).map_err(|unknown| MyomerStatus::UnknownName.because(unknown))?;
        put(out, || Ok(attribute.index() as u32))
    })
}

/// The number of attributes in the design's catalogue. Their handles count from 0.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_design_attribute_count(
    design: Option<&MyomerDesign>,
    out: Option<&mut MaybeUninit<u32>>,
) -> MyomerStatus {
    guard(|| put(out, || Ok(given(design, "design")?.core.attributes().len() as u32)))
}

/// Describes an attribute.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn myomer_design_attribute_info(
    design: Option<&MyomerDesign>,
    attribute: u32,
    out: *mut MyomerAttributeInfo,
) -> MyomerStatus {
    let info = || {
        let design = given(design, "design")?;
        let found = design.attribute(attribute)?;
        let [path, unit, values, meaning] =
            design.tables.attribute_texts[found.index()].each_ref().map(|text| text.as_ptr());
        let (min, max, is_number) = match found.info().values {
            Values::Number(min, max) => (min, max, true),
            Values::Word(words) => (0.0, words.len() as f64 - 1.0, false),
            _ => (0.0, 1.0, false),
        };
        let (part, replicated) = (design.handle(found.part()), found.info().replicated);
        Ok(MyomerAttributeInfo {
            size: 0,
            part,
            path,
            unit,
            values,
            meaning,
            min,
            max,
            is_number,
            replicated,
        })
    };
    guard(|| unsafe { write_struct(out, info) })
}
