//! Reads a relief from a PNG, in which white is high and north is up.

use std::io::Cursor;

use myomer::design::Range;
use png::{BitDepth, Decoder, DecodingError, Transformations};

use super::relief::{Relief, ReliefError, within};

/// The most pixels a side, which is as large as game engines' terrain tools write.
const MOST_PIXELS: u32 = 4097;
/// A picture is resampled to this many points a side at least, and at most.
const SIDES: [usize; 2] = [65, 257];
/// Heights are kept to this share of white's.
const STEPS: f64 = 4096.0;

impl Relief {
    /// What the metres from black to white may be.
    pub const HEIGHTS: Range = Range::within(1.0, 5000.0);
    /// The metres from black to white where a scenario does not say.
    pub const USUAL_HEIGHT: f64 = 100.0;
    /// The metres a side where a scenario does not say.
    pub const USUAL_SIZE: f64 = 1800.0;

    /// Ground of `size` metres a side from a PNG, in which black is at 0, white is at `height` and north is up.
    ///
    /// The picture may be grey or coloured, of any depth, and up to 4097 pixels a side. One that is not square keeps its
    /// proportions, and its longer side spans the ground. More than 257 pixels a side are averaged down to that.
    pub fn from_png(bytes: &[u8], size: f64, height: f64) -> Result<Self, ReliefError> {
        within("the height of white", Self::HEIGHTS, height)?;
        let picture = Picture::read(bytes)?;
        let longest = picture.width.max(picture.height);
        let side = longest.clamp(SIDES[0], SIDES[1]);
        let [columns, rows] = [picture.width, picture.height].map(|pixels| weights(pixels, longest, side));
        let mut heights = Vec::with_capacity(side * side);
        for row in rows.iter().rev() {
            heights.extend(columns.iter().map(|column| {
                let along =
                    |y| column.iter().map(|(x, weight)| weight * picture.brightness(*x, y)).sum::<f64>();
                height * row.iter().map(|(y, weight)| weight * along(*y)).sum::<f64>()
            }));
        }
        Self::new(size, &heights).map(|_| Self::rounded(size, &heights, height / STEPS))
    }
}

/// For each of `side` points along one axis, the pixels that make it and their shares.
fn weights(pixels: usize, longest: usize, side: usize) -> Vec<Vec<(usize, f64)>> {
    let pixels_per_cell = (longest - 1) as f64 / (side - 1) as f64;
    let (reach, last) = (pixels_per_cell.max(1.0), (pixels - 1) as f64);
    let each = (0..side).map(|point| {
        let middle =
            ((point as f64 - (side - 1) as f64 / 2.0) * pixels_per_cell + last / 2.0).clamp(0.0, last);
        let near = (middle - reach) as usize..=(middle + reach).min(last) as usize;
        let weight = |pixel: usize| (reach - (pixel as f64 - middle).abs()).max(0.0);
        let total: f64 = near.clone().map(weight).sum();
        near.map(|pixel| (pixel, weight(pixel) / total)).collect()
    });
    each.collect()
}

struct Picture {
    width: usize,
    height: usize,
    /// Samples in a pixel, and bytes in a sample.
    samples: usize,
    depth: usize,
    bytes: Vec<u8>,
}

impl Picture {
    fn read(bytes: &[u8]) -> Result<Self, ReliefError> {
        if !bytes.starts_with(b"\x89PNG") {
            return Err(ReliefError("this is not a PNG picture".into()));
        }
        let damaged = |error: DecodingError| ReliefError(format!("the PNG picture is damaged: {error}"));
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::EXPAND);
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        if width.min(height) < 2 || width.max(height) > MOST_PIXELS {
            return Err(ReliefError(format!(
                "the picture has {width} by {height} pixels, and each side must have 2 to {MOST_PIXELS}"
            )));
        }
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut bytes = vec![0; reader.output_buffer_size().expect("its size is within the limit")];
        let frame = reader.next_frame(&mut bytes).map_err(damaged)?;
        Ok(Self {
            width: frame.width as usize,
            height: frame.height as usize,
            samples: frame.color_type.samples(),
            depth: if frame.bit_depth == BitDepth::Sixteen { 2 } else { 1 },
            bytes,
        })
    }

    /// From 0 to 1: the mean of a pixel's colours, whatever its transparency.
    fn brightness(&self, x: usize, y: usize) -> f64 {
        let colours = if self.samples < 3 { 1 } else { 3 };
        let pixel = &self.bytes[(y * self.width + x) * self.samples * self.depth..][..colours * self.depth];
        // A byte that is read twice spreads 0 to 255 over 0 to 65535.
        let samples =
            pixel.chunks(self.depth).map(|sample| u16::from_be_bytes([sample[0], sample[self.depth - 1]]));
        samples.map(f64::from).sum::<f64>() / (colours as f64 * f64::from(u16::MAX))
    }
}
