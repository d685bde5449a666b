//! The wiring diagram: power buses on the left, and heat draining from the parts through the loops to the bank.

use myomer::design::Key;
use myomer::{Design, Family, Kind, Part};

use super::history::History;
use super::page::{COLOURS, Drawing, Page, clip};
use crate::rig::number;
use crate::text::percent;

const ROW: f64 = 26.0;
const GAP: f64 = 8.0;
/// The left edge and the width of each column of boxes.
const PARTS: (f64, f64) = (96.0, 236.0);
const LOOPS: (f64, f64) = (400.0, 274.0);
const BANK: (f64, f64) = (738.0, 140.0);
const PIPE: &str = r##"fill="none" stroke="#8c959f" stroke-width="1.5""##;
const PLAIN: &str = r##"fill="#f6f8fa" stroke="#8c959f""##;
const DEGRADED: &str = r##"fill="#ffe9b3" stroke="#b07a00""##;
const FAILED: &str = r##"fill="#ffcfcc" stroke="#c62828""##;
const CHANGED: &str = r##"fill="none" stroke="#1c2128" stroke-width="2.5""##;

struct Diagram<'a> {
    drawing: Drawing,
    design: &'a Design,
    history: Option<&'a History>,
    changed: &'a [&'a str],
    /// The middle of each body's box.
    places: Vec<(Part, f64)>,
}

/// With a history, each box has its peak temperature. Parts that are named in `changed` are ringed.
pub(super) fn draw(
    page: &mut Page,
    title: &str,
    design: &Design,
    history: Option<&History>,
    changed: &[&str],
) {
    let mut diagram = Diagram { drawing: Drawing::default(), design, history, changed, places: Vec::new() };
    diagram.lay_out();
    diagram.drawing.key(&format!(r#"<path {PIPE} d="M0 6H22"/>"#), "heat, draining to the right");
    diagram.places.clone().into_iter().for_each(|(part, y)| diagram.pipe(part, y));
    diagram.buses();
    diagram.places.clone().into_iter().for_each(|(part, y)| diagram.body(part, y));
    let peaks = if history.is_some() { " Temperatures are peaks." } else { "" };
    let caption = format!("As at spawn. A loop shows its valve and its share of the coolant flow.{peaks}");
    page.figure(title, &caption, diagram.drawing);
}

impl Diagram<'_> {
    fn column(&self, part: Part) -> (f64, f64) {
        match self.design.kind(part) {
            Some(Kind::HeatBank) => BANK,
            Some(Kind::Condenser) => LOOPS,
            _ => PARTS,
        }
    }

    fn place(&self, part: Part) -> f64 {
        self.places.iter().find(|(placed, _)| *placed == part).map_or(0.0, |(_, y)| *y)
    }

    /// The parts of each loop stand together, so that no pipes cross.
    fn lay_out(&mut self) {
        let design = self.design;
        let loop_of =
            |part| design.follow(part, Key::Link).filter(|link| design.kind(*link) == Some(Kind::Condenser));
        let parts: Vec<Part> =
            design.parts(Family::BODY).filter(|part| self.column(*part) == PARTS).collect();
        let mut top = 24.0;
        for condenser in design.parts(Kind::Condenser).map(Some).chain([None]) {
            let members = parts.iter().filter(|part| loop_of(**part) == condenser);
            let height = ROW * members.clone().count().max(condenser.is_some().into()) as f64;
            self.places
                .extend(members.zip(0_u32..).map(|(part, row)| (*part, top + ROW * (f64::from(row) + 0.5))));
            self.places.extend(condenser.map(|condenser| (condenser, top + height / 2.0)));
            top += height + GAP;
        }
        self.drawing.height = top.max(60.0);
        self.places.extend(design.parts(Kind::HeatBank).map(|bank| (bank, 12.0 + self.drawing.height / 2.0)));
        let headings =
            [((0.0, PARTS.0), "power"), (PARTS, "parts"), (LOOPS, "coolant loops"), (BANK, "radiator")];
        for ((left, width), heading) in headings {
            self.drawing.text([left + width / 2.0, 10.0], "middle", "soft", heading);
        }
    }

    fn pipe(&mut self, part: Part, y: f64) {
        let (left, width) = self.column(part);
        let link = self.design.follow(part, Key::Link);
        match link.map(|link| (self.column(link).0, self.place(link))) {
            Some((to, to_y)) if to > left => {
                let (from, bend) = (left + width, to - 32.0);
                self.drawing
                    .path(PIPE, format!("M{from} {y}H{}C{bend} {y} {bend} {to_y} {to} {to_y}", to - 64.0));
            }
            // A link that does not run to the right is given in words, since its pipe would cross the others.
            _ => {
                let told = link.map(|link| format!("to {}", clip(self.design.part_name(link), 16)));
                match told {
                    Some(told) if left == BANK.0 => {
                        self.drawing.text([left, y + 22.0], "start", "soft", &told)
                    }
                    None if left == BANK.0 => {}
                    told => self.drawing.text(
                        [left + width + 6.0, y],
                        "start",
                        "halo",
                        told.as_deref().unwrap_or("no link"),
                    ),
                }
            }
        }
    }

    fn buses(&mut self) {
        let design = self.design;
        let spacing = (80.0 / design.parts(Kind::Generator).count() as f64).min(18.0);
        for (nth, generator) in design.parts(Kind::Generator).enumerate() {
            let (x, colour, source) = (
                PARTS.0 - 8.0 - spacing * (nth + 1) as f64,
                COLOURS[nth % COLOURS.len()],
                self.place(generator),
            );
            let fed = design
                .parts(Family::CONSUMER)
                .filter(|part| design.follow(*part, Key::Generator) == Some(generator));
            let taps: Vec<f64> = fed.map(|part| self.place(part)).collect();
            let (top, bottom) =
                taps.iter().fold((source, source), |(top, bottom), y| (y.min(top), y.max(bottom)));
            let wires: String =
                taps.iter().chain([&source]).map(|y| format!("M{x:.1} {y}H{}", PARTS.0)).collect();
            self.drawing.path(
                &format!(r#"stroke="{colour}" stroke-width="1.8""#),
                format!("M{x:.1} {top}V{bottom}{wires}"),
            );
            self.drawing.block([x - 5.5, source - 5.5, 11.0, 11.0], colour);
            taps.iter().for_each(|y| {
                self.drawing.shape(format!(r#"<circle cx="{x:.1}" cy="{y}" r="4" fill="{colour}"/>"#))
            });
            self.drawing.key(r##"<path d="M0 1h10v4h8v2h-8v4H0z" fill="#57606a"/><circle cx="18" cy="6" r="4" fill="#57606a"/>"##, "a generator, and what it feeds");
        }
    }

    fn body(&mut self, part: Part, y: f64) {
        let (design, (left, width)) = (self.design, self.column(part));
        let peak =
            self.history.and_then(|history| history.trace(part, "temperature")).map(|trace| trace.highest());
        let reaches = |key| peak.is_some_and(|peak| peak >= number(design, part, key));
        let mut looks = vec![match () {
            _ if reaches(Key::FailureTemperature) => (FAILED, Some("reached failure heat")),
            _ if reaches(Key::DegradationTemperature) => (DEGRADED, Some("degraded")),
            _ => (PLAIN, None),
        }];
        looks.extend(self.changed.contains(&design.part_name(part)).then_some((CHANGED, Some("changed"))));
        for (look, meaning) in looks {
            self.drawing.shape(format!(
                r#"<rect x="{left}" y="{}" width="{width}" height="21" rx="4" {look}/>"#,
                y - 10.5
            ));
            let sample = format!(r#"<rect x="1" y="1" width="20" height="10" rx="2" {look}/>"#);
            meaning.into_iter().for_each(|meaning| self.drawing.key(&sample, meaning));
        }
        let details: Vec<String> =
            self.setting(part).into_iter().chain(peak.map(|peak| format!("{peak:.0} K"))).collect();
        let details = details.join(" · ");
        let room = ((width - 20.0) / 7.0) as usize - details.chars().count().min(width as usize / 7 - 9);
        self.drawing.text([left + 7.0, y], "start", "", &clip(design.part_name(part), room));
        self.drawing.text([left + width - 7.0, y], "end", "soft", &details);
    }

    fn setting(&self, part: Part) -> Option<String> {
        let design = self.design;
        let valve = |part| number(design, part, Key::Valve);
        if design.kind(part) == Some(Kind::Condenser) {
            let all: f64 = design.parts(Kind::Condenser).map(valve).sum();
            return Some(format!("valve {} · {}", valve(part), percent(valve(part) / all.max(1.0))));
        }
        crate::rig::spawn_gear(design, part).map(|gear| format!("gear {}", gear + 1.0))
    }
}
