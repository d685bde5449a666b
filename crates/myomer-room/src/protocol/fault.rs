//! The errors that a client can get back.

use serde::Serialize;
use ts_rs::TS;

const LONGEST_ERROR: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    BadMessage,
    BadCommand,
    Forbidden,
    NotNow,
    Protocol,
    Unauthorized,
    Full,
    TooLarge,
    TooFast,
    TooSlow,
    Closing,
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub code: Code,
    pub text: String,
}

impl Code {
    pub fn because(self, text: impl ToString) -> Fault {
        Fault { code: self, text: text.to_string().chars().take(LONGEST_ERROR).collect() }
    }
}

impl Fault {
    pub fn closing() -> Self {
        Code::Closing.because("the server is stopping")
    }
}
