//! What a page may ask. The pages' types are generated from these.

use myomer_room::replay::{Overview, Track};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::edit::Edit;
use crate::library::{Found, MAX_UPLOAD_BYTES, Query};
use crate::owner::Owner;
use crate::trial::{DuelTerms, Report, TuneTerms};
use crate::view::{Equipment, View};
use crate::viewer::MAX_RECORDING_BYTES;

const LONGEST_FILE_STEM: usize = 80;

/// Each `design` is an id, and each `step` is that of the view on which the request was made.
#[derive(Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case", deny_unknown_fields)]
#[ts(rename = "Question")]
pub enum Request {
    About,
    Search {
        query: Query,
    },
    Open {
        design: String,
    },
    /// Starts a draft from a bare mech.
    New {
        name: String,
        tons: u32,
        walk: u32,
        quad: bool,
        clan: bool,
    },
    Edit {
        design: String,
        step: String,
        edit: Edit,
    },
    /// Undoes so many steps if below 0, and otherwise redoes them.
    Travel {
        design: String,
        step: String,
        steps: i32,
    },
    Discard {
        design: String,
        step: String,
    },
    Equipment {
        design: String,
        text: String,
    },
    Download {
        design: String,
    },
    /// The record sheet alone, as MegaMek reads it.
    DownloadMtf {
        design: String,
    },
    /// Makes it the seat's design in the lobby, as it is whenever a mission starts.
    Fly {
        design: String,
    },
    Duel {
        design: String,
        terms: DuelTerms,
    },
    Tune {
        design: String,
        terms: TuneTerms,
    },
    Report,
    Cancel,
    /// Makes the last tuning's result the design's next step.
    Keep {
        design: String,
        step: String,
    },
    /// Opens a fight of the last duel or tuning in the viewer.
    Watch {
        seed: u64,
    },
    Overview,
    /// A stretch of the open recording, as messages for the instruments.
    Frames {
        /// The number of the overview.
        number: u64,
        mech: u32,
        /// The first tick, and how many follow it.
        from: u64,
        ticks: u64,
        #[ts(type = "Subscription")]
        subscription: serde_json::Value,
    },
    Track {
        mech: usize,
    },
}

/// The answer to each request, by its name. It is never built, and only describes them to the pages.
#[derive(TS)]
pub struct Answers {
    pub about: About,
    pub search: Found,
    pub open: View,
    pub new: View,
    pub edit: View,
    pub travel: View,
    pub discard: (),
    pub equipment: Vec<Equipment>,
    pub download: Download,
    #[ts(rename = "download-mtf")]
    pub download_mtf: Download,
    pub fly: (),
    pub duel: Option<Report>,
    pub tune: Option<Report>,
    pub report: Option<Report>,
    pub cancel: Option<Report>,
    pub keep: View,
    pub watch: Overview,
    pub overview: Option<Overview>,
    #[ts(type = "[number, Message][]")]
    pub frames: (),
    pub track: Track,
}

#[derive(Serialize, TS)]
pub struct About {
    owner: String,
    most_upload_bytes: usize,
    most_recording_bytes: usize,
    most_file_bytes: usize,
}

#[derive(Serialize, TS)]
pub struct Download {
    file: String,
    text: String,
    /// What is doubtful about it.
    pub(crate) notes: Vec<String>,
}

impl About {
    pub(crate) fn new(owner: Owner) -> Self {
        Self {
            owner: owner.to_string(),
            most_upload_bytes: MAX_UPLOAD_BYTES,
            most_recording_bytes: MAX_RECORDING_BYTES,
            most_file_bytes: myomer_formats::MAX_FILE_BYTES,
        }
    }
}

impl Download {
    pub(crate) fn new(design: &str, extension: &str, text: &str) -> Self {
        let plain = deunicode::deunicode(design).to_ascii_lowercase();
        let words: Vec<_> =
            plain.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect();
        let stem: String = words.join("-").chars().take(LONGEST_FILE_STEM).collect();
        Self {
            file: format!("{}.{extension}", if stem.is_empty() { "design" } else { &stem }),
            text: text.to_owned(),
            notes: Vec::new(),
        }
    }
}
