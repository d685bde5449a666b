//! Text in CSV files.

use std::borrow::Cow;

/// A cell that a spreadsheet shows as this text, and never runs as a formula.
pub(crate) fn cell(text: &str) -> Cow<'_, str> {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let guarded = if is_formula { Cow::Owned(format!("'{text}")) } else { Cow::Borrowed(text) };
    // A spreadsheet may split on a semicolon or a tab, which would give the rest a cell of its own.
    if guarded.contains([',', ';', '\t', '"', '\n', '\r']) {
        format!("\"{}\"", guarded.replace('"', "\"\"")).into()
    } else {
        guarded
    }
}

#[cfg(test)]
mod tests {
    use super::cell;

    #[test]
    fn keeps_text_as_text() {
        assert_eq!(cell("m/PPC/temperature"), "m/PPC/temperature");
        assert_eq!(cell("=1+1"), "'=1+1");
        assert_eq!(cell(" @x"), "' @x");
        assert_eq!(cell("a;=b \"c\""), "\"a;=b \"\"c\"\"\"");
    }
}
