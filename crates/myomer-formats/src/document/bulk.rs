//! Refuses text whose tree would be too deep for the stack or too large for memory, before it is built.
//!
//! Two bytes such as `.a` make a table of some 500 bytes, so the limit on a file's size is not enough.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::{MOST_NESTED, Span};

/// More than a file of the largest size has when it is all commands.
const MOST_CONTAINERS: usize = 400_000;

/// The first place at which the text is past a limit, and which limit that is.
pub(super) fn excess(text: &str) -> Option<(Span, String)> {
    // For each open bracket: whether it is a brace, and the depth just inside it.
    let mut open: Vec<(bool, usize)> = Vec::new();
    let (mut depth, mut containers, mut in_key, mut in_header) = (0, 0, true, false);
    for token in Source::new(text).lex() {
        let before = depth;
        match token.kind() {
            TokenKind::LeftSquareBracket if in_key && open.is_empty() => {
                depth += usize::from(!in_header);
                in_header = true;
            }
            kind @ (TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket) => {
                depth += 1;
                in_key = kind == TokenKind::LeftCurlyBracket;
                open.push((in_key, depth));
            }
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                depth = open.pop().map_or(depth, |(_, inside)| inside - 1);
                in_key = false;
            }
            TokenKind::Dot if in_key => depth += 1,
            TokenKind::Equals => in_key = false,
            TokenKind::Comma => (in_key, depth) = open.last().copied().unwrap_or((in_key, depth)),
            TokenKind::Newline if open.is_empty() => (depth, in_key, in_header) = (0, true, false),
            _ => {}
        }
        containers += usize::from(depth > before);
        let span = Span { start: token.span().start(), end: token.span().end() };
        if depth > MOST_NESTED {
            return Some((span, format!("this is nested deeper than the limit of {MOST_NESTED}")));
        }
        if containers > MOST_CONTAINERS {
            return Some((
                span,
                format!("the file has more than the limit of {MOST_CONTAINERS} tables and lists"),
            ));
        }
    }
    None
}
