//! The flags that set up a trial, and the lab's objections to flags.

use myomer_lab::{Error, LabOptions, Pattern};

use crate::failure::{Failure, Outcome};

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::BadOption { name: "designs", objection, .. } => {
                Self::bad_call(format!("the designs {objection}"))
            }
            Error::BadOption { name: "field", .. } => Self::bad_call("each side of --against needs a design"),
            Error::BadOption { name: "groups", objection, .. } => {
                Self::bad_call(format!("--group {objection}"))
            }
            Error::BadOption { name: "pilots", objection, .. } => {
                Self::bad_call(format!("--pilot {objection}"))
            }
            Error::BadOption { name, objection, .. } => Self::bad_call(format!("--{name} {objection}")),
            other => Self::failed(other),
        }
    }
}

/// The terms of a trial.
#[derive(clap::Args)]
#[command(next_help_heading = "The trial")]
pub(crate) struct Terms {
    /// hold, careful (no shot that would overheat its weapon), volley, chain:GAP or pulse:FIRE:PAUSE
    #[arg(long, default_value_t)]
    pattern: Pattern,
    /// Fire only these trigger groups, as in 1,3
    #[arg(long, value_name = "N", value_delimiter = ',')]
    group: Vec<u8>,
    /// The temperature of the air
    #[arg(long, value_name = "KELVIN", allow_negative_numbers = true, default_value_t = LabOptions::default().ambient)]
    ambient: f64,
    /// The throttle, from -1 to 1
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true, default_value_t = LabOptions::default().throttle)]
    throttle: f64,
    /// The length of the trial
    #[arg(long, value_name = "SECONDS", default_value_t = LabOptions::default().duration)]
    duration: f64,
    /// Sustained damage is the mean from this second to the end [default: 40% of the duration]
    #[arg(long, value_name = "SECONDS")]
    settle: Option<f64>,
    /// Burst damage is the mean of the best stretch of this length
    #[arg(long, value_name = "SECONDS", default_value_t = LabOptions::default().burst)]
    burst: f64,
}

impl Terms {
    pub(crate) fn options(&self) -> Outcome<LabOptions> {
        let mut options = LabOptions::default();
        options.settle = self.settle.unwrap_or(self.duration * options.settle / options.duration);
        (options.pattern, options.groups) = (self.pattern, self.group.clone());
        (options.ambient, options.throttle) = (self.ambient, self.throttle);
        (options.duration, options.burst) = (self.duration, self.burst);
        Ok(options.check().map(|()| options)?)
    }
}
