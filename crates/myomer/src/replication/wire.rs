//! An update's bytes, little-endian: a header, then pairs of an attribute's number and its value.

use crate::{Attribute, Design, MODEL_VERSION, Mech, Values};

const FORMAT: u8 = 1;

/// Why an update was refused. The replicant is left as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("bad replicant update: {0}")]
pub struct UpdateError(pub(super) String);

pub(super) struct Header {
    design_hash: u32,
    pub(super) id: u32,
    /// Orders the updates. Unlike the tick, it keeps rising when the master rolls back.
    pub(super) sequence: u64,
    pub(super) tick: u64,
}

impl Header {
    pub(super) fn new(mech: &Mech, sequence: u64) -> Self {
        Self { design_hash: mech.design().hash() as u32, id: mech.setup().id, sequence, tick: mech.tick() }
    }

    pub(super) fn encode(&self) -> Vec<u8> {
        let mut bytes = vec![FORMAT];
        put_count(&mut bytes, MODEL_VERSION.into());
        bytes.extend(self.design_hash.to_le_bytes());
        [self.id.into(), self.sequence, self.tick].into_iter().for_each(|count| put_count(&mut bytes, count));
        bytes
    }

    pub(super) fn decode(reader: &mut Reader<'_>, design: &Design) -> Result<Self, UpdateError> {
        match reader.bytes()? {
            [FORMAT] => {}
            [0] => return Err(UpdateError("there is no format 0".into())),
            [format] => {
                return Err(UpdateError(format!(
                    "its format is {format}, newer than this release's {FORMAT}"
                )));
            }
        }
        let model = reader.count()?;
        if model != u64::from(MODEL_VERSION) {
            return Err(UpdateError(format!(
                "it is from model version {model}, and this is {MODEL_VERSION}"
            )));
        }
        let design_hash = u32::from_le_bytes(reader.bytes()?);
        if design_hash != design.hash() as u32 {
            return Err(UpdateError(format!("it is for another design than `{}`", design.name())));
        }
        let id =
            u32::try_from(reader.count()?).map_err(|_| UpdateError("its mech's id is too large".into()))?;
        Ok(Self { design_hash, id, sequence: reader.count()?, tick: reader.count()? })
    }
}

/// Seven bits to a byte, lowest first.
fn put_count(bytes: &mut Vec<u8>, mut count: u64) {
    while count >= 0x80 {
        bytes.push(count as u8 | 0x80);
        count >>= 7;
    }
    bytes.push(count as u8);
}

pub(super) fn put_value(bytes: &mut Vec<u8>, number: usize, attribute: Attribute, value: f32) {
    put_count(bytes, number as u64);
    match attribute.info().values {
        Values::Number(..) => bytes.extend(value.to_le_bytes()),
        _ => bytes.push(value as u8),
    }
}

pub(super) struct Reader<'a>(pub(super) &'a [u8]);

impl Reader<'_> {
    fn bytes<const N: usize>(&mut self) -> Result<[u8; N], UpdateError> {
        let (first, rest) =
            self.0.split_first_chunk().ok_or_else(|| UpdateError("it is cut short".into()))?;
        self.0 = rest;
        Ok(*first)
    }

    pub(super) fn count(&mut self) -> Result<u64, UpdateError> {
        let mut count = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let [byte] = self.bytes()?;
            count |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return Ok(count);
            }
        }
        Err(UpdateError("a number in it never ends".into()))
    }

    pub(super) fn value(&mut self, attribute: Attribute) -> Result<f64, UpdateError> {
        let (value, min, max) = match attribute.info().values {
            Values::Number(min, max) => (f32::from_le_bytes(self.bytes()?).into(), min, max),
            Values::Flag => (self.bytes::<1>()?[0].into(), 0.0, 1.0),
            Values::Word(words) => (self.bytes::<1>()?[0].into(), 0.0, (words.len() - 1) as f64),
        };
        let sound = f64::is_finite(value) && (min..=max).contains(&value);
        sound
            .then_some(value)
            .ok_or_else(|| UpdateError(format!("a `{}` in it is {value}", attribute.info().name)))
    }
}
