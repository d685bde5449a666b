//! The text of a design file, with the line ends and the byte-order mark that its author saved.

use myomer::Design;
use myomer_formats::document::decode;
use myomer_formats::rewrite_toml;

const BYTE_ORDER_MARK: &str = "\u{FEFF}";

#[derive(Clone, Default)]
pub(crate) struct DesignText(String);

impl DesignText {
    /// Any other encoding becomes UTF-8, which TOML requires.
    pub(crate) fn decode(bytes: &[u8]) -> Self {
        let line_end = if bytes.contains(&b'\r') { "\r\n" } else { "\n" };
        Self(match str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(_) => decode(bytes, "").unwrap_or_default().replace('\n', line_end),
        })
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// This text changed as little as will make it `design`. What is no design file is written afresh.
    pub(crate) fn rewritten(&self, design: &Design) -> Self {
        let plain = decode(self.0.as_bytes(), "").unwrap_or_default();
        let new = rewrite_toml(&plain, design);
        if new == plain {
            return self.clone();
        }
        let mark = if self.0.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { "" };
        let line_end = ["\r\n", "\n", "\r"].into_iter().find(|end| self.0.contains(end)).unwrap_or("\n");
        Self(mark.to_owned() + &new.replace('\n', line_end))
    }
}
