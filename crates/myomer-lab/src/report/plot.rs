//! Axes, and lines between them.

use super::page::{COLOURS, Drawing, WIDTH};

/// Every chart against time has these margins, so that they line up down the page.
pub(super) const LEFT: f64 = 112.0;
pub(super) const RIGHT: f64 = WIDTH - 68.0;
/// The room that a bottom axis takes.
pub(super) const FOOT: f64 = 40.0;
const TOP: f64 = 10.0;

/// Maps values from 0 up onto pixels.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    most: f64,
    step: f64,
    pixels: (f64, f64),
}

impl Scale {
    /// It gets about `ticks` round ticks.
    pub(super) fn new(most: f64, ticks: f64, pixels: (f64, f64)) -> Self {
        let most = if most.is_finite() && most > 1e-6 { most } else { 1.0 };
        let decade = libm::pow(10.0, libm::log10(most / ticks).floor());
        let step =
            [1.0, 2.0, 5.0].map(|factor| factor * decade).into_iter().find(|step| most / step <= ticks);
        Self { most, step: step.unwrap_or(10.0 * decade), pixels }
    }

    pub(super) fn at(&self, value: f64) -> f64 {
        self.pixels.0 + (self.pixels.1 - self.pixels.0) * (value / self.most).clamp(0.0, 1.0)
    }

    fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        let decimals = (-libm::log10(self.step)).ceil().max(0.0) as usize;
        let values =
            (0..).map(|count| f64::from(count) * self.step).take_while(|it| *it <= self.most * 1.0001);
        values.map(move |value| {
            (self.at(value), if value < 1e7 { format!("{value:.decimals$}") } else { format!("{value:.1e}") })
        })
    }

    /// Draws it along the bottom, with grid lines up to `top`. With no title it gets the lines alone.
    pub(super) fn draw_across(&self, drawing: &mut Drawing, (top, bottom): (f64, f64), title: &str) {
        drawing.path(
            r#"class="grid""#,
            self.ticks().map(|(x, _)| format!("M{x:.1} {top}V{bottom}")).collect::<String>(),
        );
        drawing.path(r#"class="rule""#, format!("M{} {bottom}H{}", self.pixels.0, self.pixels.1));
        if !title.is_empty() {
            self.ticks().for_each(|(x, label)| drawing.text([x, bottom + 12.0], "middle", "soft", &label));
            drawing.text([(self.pixels.0 + self.pixels.1) / 2.0, bottom + 29.0], "middle", "", title);
        }
    }
}

/// A chart of lines.
pub(super) struct Plot {
    drawing: Drawing,
    x: Scale,
    y: Scale,
    /// The heights at which a threshold has been named.
    named: Vec<f64>,
}

impl Plot {
    /// Each axis is its title and its largest value.
    pub(super) fn new(height: f64, across: (&str, f64), up: (&str, f64)) -> Self {
        let bottom = TOP + height;
        let mut drawing = Drawing::new(bottom + if across.0.is_empty() { 8.0 } else { FOOT });
        let x = Scale::new(across.1, 12.0, (LEFT, RIGHT));
        let y = Scale::new(up.1, (height / 28.0).max(2.5), (bottom, TOP));
        drawing.path(
            r#"class="grid""#,
            y.ticks().map(|(y, _)| format!("M{LEFT} {y:.1}H{RIGHT}")).collect::<String>(),
        );
        y.ticks().for_each(|(y, label)| drawing.text([LEFT - 7.0, y], "end", "soft", &label));
        drawing.shape(format!(
            r#"<g transform="translate({} {}) rotate(-90)">"#,
            LEFT - 62.0,
            TOP + height / 2.0
        ));
        drawing.text([0.0, 0.0], "middle", "", up.0);
        drawing.shape("</g>");
        x.draw_across(&mut drawing, (TOP, bottom), across.0);
        Self { drawing, x, y, named: Vec::new() }
    }

    /// The n-th line has the n-th colour.
    pub(super) fn line(&mut self, nth: usize, name: &str, points: impl IntoIterator<Item = (f64, f64)>) {
        let colour = COLOURS[nth % COLOURS.len()];
        // To keep the page small, points are rounded to half pixels and written relative to the one before, and
        // those inside a level stretch are left out.
        let mut kept: Vec<[i32; 2]> = Vec::new();
        for (x, y) in points {
            let point = [self.x.at(x), self.y.at(y)].map(|pixels| (2.0 * pixels).round() as i32);
            if kept.last_chunk().is_some_and(|[one, other]| one[1] == point[1] && other[1] == point[1]) {
                kept.pop();
            }
            kept.push(point);
        }
        let Some([x, y]) = kept.first() else { return };
        let steps =
            kept.windows(2).map(|pair| format!(" {} {}", pair[1][0] - pair[0][0], pair[1][1] - pair[0][1]));
        let outline = format!("M{x} {y}l0 0{}", steps.collect::<String>().replace(" -", "-"));
        self.drawing.path(&format!(r#"class="line" stroke="{colour}" transform="scale(.5)""#), outline);
        self.drawing.key(&format!(r#"<path d="M0 6H22" stroke="{colour}" stroke-width="3"/>"#), name);
    }

    /// A dashed line with its meaning in the margin. Draw it after the lines.
    pub(super) fn threshold(&mut self, value: f64, meaning: &str) {
        let y = self.y.at(value);
        if value <= self.y.most && self.named.iter().all(|named| (named - y).abs() > 13.0) {
            self.named.push(y);
            self.drawing.path(r#"class="limit""#, format!("M{LEFT} {y:.1}H{RIGHT}"));
            self.drawing.text([RIGHT + 5.0, y], "start", "", meaning);
        }
    }

    pub(super) fn finish(self) -> Drawing {
        self.drawing
    }
}

/// The title and the end of the axis of a run of so many ticks.
pub(super) fn time_axis(ticks: u64) -> (&'static str, f64) {
    ("time (s)", myomer::seconds(ticks))
}
