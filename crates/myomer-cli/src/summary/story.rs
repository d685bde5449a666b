//! A moment of a run as a few words.

use myomer_arena::Moment;

pub(super) fn tell(moment: &Moment) -> String {
    let part = moment.part.as_deref().unwrap_or("the mech");
    let cause = moment.cause.as_deref().unwrap_or_default();
    match moment.event.as_str() {
        "shutdown" => format!("{part} overheats and shuts down"),
        "overheated" => format!("{part} reaches failure heat"),
        "recovered" => format!("{part} has cooled, and recovers"),
        "jammed" => format!("{part} jams"),
        "empty" => format!("{part} runs out of ammo"),
        "shorted" => format!("{part} shorts"),
        "leak" => format!("{part} springs a leak"),
        "flush-started" => "the pilot flushes coolant".into(),
        "refused" => format!("a command to {part} is refused: {cause}"),
        "cooking" => format!("{part} starts to cook off"),
        "exploded" => format!("{part} explodes"),
        "destroyed" | "killed" => {
            let by = moment.by.as_ref().map(|by| format!(" ({by})")).unwrap_or_default();
            let how = match cause {
                "shot" => "weapon fire",
                "critical" => "a critical hit",
                "collision" => "a collision",
                "ammo-explosion" => "an ammo explosion",
                "cook-off" => "ammo cooking off",
                "instructor" => "the instructor",
                other => other,
            };
            format!("{part} is lost to {how}{by}")
        }
        other => format!("{part}: {other}"),
    }
}
