//! Charts of bars that lie on their sides.

use super::page::{Drawing, WIDTH, clip};
use super::plot::{FOOT, Scale};

const ROW: f64 = 24.0;
const LETTER: f64 = 7.2;
const LONGEST_LABEL: usize = 42;
pub(super) const MOST_BARS: usize = 30;

/// One row: pieces laid end to end.
#[derive(Default)]
pub(super) struct Bar {
    pub(super) label: String,
    /// Where the first piece starts.
    pub(super) start: f64,
    /// The length, colour and meaning of each piece.
    pub(super) pieces: Vec<(f64, &'static str, String)>,
    pub(super) whisker: Option<[f64; 2]>,
    /// Written at its end.
    pub(super) value: String,
}

impl Bar {
    pub(super) fn new(label: &str, value: String) -> Self {
        Self { label: clip(label, LONGEST_LABEL), value, ..Self::default() }
    }

    pub(super) fn piece(mut self, length: f64, colour: &'static str, meaning: &str) -> Self {
        self.pieces.extend((length > 0.0).then(|| (length, colour, meaning.to_owned())));
        self
    }

    fn end(&self) -> f64 {
        self.start + self.pieces.iter().map(|piece| piece.0).sum::<f64>()
    }
}

/// Draws the first [`MOST_BARS`], with a dashed line at `mark`.
pub(super) fn bars(all: impl IntoIterator<Item = Bar>, axis: &str, mark: Option<(f64, &str)>) -> Drawing {
    let bars: Vec<Bar> = all.into_iter().take(MOST_BARS).collect();
    let room = |text: fn(&Bar) -> &str| {
        LETTER * bars.iter().map(|bar| text(bar).len().min(LONGEST_LABEL)).max().unwrap_or(0) as f64
    };
    let (left, right) =
        ((room(|bar| &bar.label) + 12.0).max(super::plot::LEFT), WIDTH - 16.0 - room(|bar| &bar.value));
    let scale = Scale::new(bars.iter().map(Bar::end).fold(0.0, f64::max), 10.0, (left, right));
    let bottom = 6.0 + ROW * bars.len() as f64;
    let mut drawing = Drawing::new(bottom + FOOT);
    scale.draw_across(&mut drawing, (2.0, bottom), axis);
    for (bar, row) in bars.iter().zip(0_u32..) {
        let (middle, mut from) = (4.0 + ROW * (f64::from(row) + 0.5), bar.start);
        drawing.text([left - 8.0, middle], "end", "", &bar.label);
        for (length, colour, meaning) in &bar.pieces {
            drawing.block(
                [scale.at(from), middle - 8.0, scale.at(from + length) - scale.at(from), 16.0],
                colour,
            );
            drawing.key_block(colour, meaning);
            from += length;
        }
        drawing.text([scale.at(from) + 6.0, middle], "start", "halo", &bar.value);
        if let Some([low, high]) = bar.whisker.map(|ends| ends.map(|end| scale.at(end))) {
            const WHISKER: &str = r##"stroke="#1c2128" stroke-width="1.5""##;
            let top = middle - 5.0;
            drawing.path(WHISKER, format!("M{low:.1} {top}v10m0-5H{high:.1}m0-5v10"));
            drawing.key(
                &format!(r#"<path {WHISKER} d="M1 1v10m0-5H21m0-5v10"/>"#),
                "95% interval of the win rate",
            );
        }
    }
    if let Some((value, meaning)) = mark {
        drawing.path(r#"class="limit""#, format!("M{:.1} 0V{bottom}", scale.at(value)));
        drawing.key(r#"<path class="limit" d="M0 6H22"/>"#, meaning);
    }
    drawing
}

/// Says so where [`bars`] leaves some out.
pub(super) fn shown_of(count: usize) -> String {
    if count > MOST_BARS { format!(" The first {MOST_BARS} of {count}.") } else { String::new() }
}
