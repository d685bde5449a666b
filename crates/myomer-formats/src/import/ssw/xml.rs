//! Parses XML within bounds: no entity is ever declared, and nesting and attributes are limited.

use roxmltree::{Document, Node};

use crate::Error;
use crate::import::source::Source;

const MOST_NESTED: usize = 32;
const MOST_ATTRIBUTES: usize = 64;

pub(super) fn parse(source: Source<'_>) -> Result<Document<'_>, Error> {
    check_bounds(source)?;
    Document::parse(source.text).map_err(|error| {
        let position = error.pos();
        let line = source.text.split('\n').nth(position.row as usize - 1).unwrap_or(source.text);
        let column = line.char_indices().nth(position.col as usize - 1).map_or(line.len(), |(at, _)| at);
        let cause = error.to_string().replace(&format!(" at {position}"), "");
        let at = match error {
            roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
                source.text.trim_end().len()
            }
            _ => source.span(line).start + column,
        };
        source.error_at(at..at + 1, format!("the XML is not well-formed: {cause}")).into()
    })
}

/// The parser recurses into elements and compares each attribute with all the others.
fn check_bounds(source: Source<'_>) -> Result<(), Error> {
    let (mut rest, mut depth) = (source.text, 0_usize);
    while let Some(start) = rest.find('<') {
        let tag = &rest[start..];
        let refuse = |message: String| Err(source.error_at(source.span(&tag[..1]), message).into());
        let opaque = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];
        if let Some((inside, close)) =
            opaque.iter().find_map(|(open, close)| Some((tag.strip_prefix(open)?, close)))
        {
            rest = inside.split_once(close).map_or("", |(_, after)| after);
            continue;
        }
        if tag.starts_with("<!") {
            return refuse("an .ssw has no DOCTYPE, and XML entities are not expanded".to_owned());
        }
        let (mut quote, mut attributes) = (None, 0);
        let end = tag[1..].find(|character| {
            match (quote, character) {
                (None, '"' | '\'') => (quote, attributes) = (Some(character), attributes + 1),
                (Some(open), _) if open == character => quote = None,
                _ => {}
            }
            character == '<' || quote.is_none() && character == '>'
        });
        let end = end.map_or(tag.len(), |end| end + 1);
        if tag.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !tag[..end].ends_with('/') {
            depth += 1;
        }
        if depth > MOST_NESTED {
            return refuse(format!("the XML is nested deeper than the limit of {MOST_NESTED}"));
        }
        if attributes > MOST_ATTRIBUTES {
            return refuse(format!("this element has more than the limit of {MOST_ATTRIBUTES} attributes"));
        }
        if !tag[end..].starts_with('>') {
            // The parser goes no further than this broken tag, and says what is wrong with it.
            break;
        }
        rest = &tag[end..];
    }
    Ok(())
}

pub(super) fn children<'a>(node: Node<'a, 'a>, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.children().filter(move |child| child.has_tag_name(name))
}

pub(super) fn child<'a>(node: Node<'a, 'a>, name: &'a str) -> Option<Node<'a, 'a>> {
    children(node, name).next()
}

pub(super) fn text<'a>(node: Node<'a, 'a>) -> &'a str {
    node.text().unwrap_or_default().trim()
}
