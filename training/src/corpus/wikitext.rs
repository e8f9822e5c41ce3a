//! The running prose of a Wikipedia article, without its markup.

/// Stands where a template or formula said something, so that cleaning drops the sentence.
const HOLE: char = '\u{FFFC}';

/// Elements whose content is not part of any sentence.
const ASIDES: [&str; 5] = ["ref", "gallery", "table", "timeline", "imagemap"];

/// Elements whose content is part of a sentence, but not in words.
const FORMULAS: [&str; 7] = ["math", "chem", "code", "pre", "source", "syntaxhighlight", "score"];

const ENTITIES: [(&str, &str); 5] =
    [("&nbsp;", " "), ("&ndash;", "–"), ("&mdash;", "—"), ("&quot;", "\""), ("&amp;", "&")];

/// The paragraphs and list items of `markup`.
pub(super) fn paragraphs(markup: &str) -> Vec<String> {
    let prose = without_markup(markup);
    let lines = prose.lines().filter(|line| !line.starts_with(['=', '|', '!']));
    lines
        .map(|line| line.trim_start_matches(['*', '#', ':', ';']).replace("()", ""))
        .filter(|line| !line.trim().is_empty())
        .collect()
}

fn without_markup(markup: &str) -> String {
    let mut prose = String::new();
    let mut rest = markup;
    while let Some(at) = rest.find(['{', '[', '<', '\'', '&']) {
        prose.push_str(&rest[..at]);
        rest = take_markup(&rest[at..], &mut prose);
    }
    prose + rest
}

/// Adds what the markup at the start of `text` displays to `prose`, and returns what follows it.
fn take_markup<'a>(text: &'a str, prose: &mut String) -> &'a str {
    if text.starts_with("{{") || text.starts_with("{|") {
        // A template between words says something; one that is attached to a word cites it.
        if prose.ends_with(' ') {
            prose.push(HOLE);
        }
        enclosed(text, '{', '}').1
    } else if text.starts_with("[[") {
        let (link, rest) = enclosed(text, '[', ']');
        let (target, label) = link.split_once('|').unwrap_or((link, link));
        // Pictures, categories and other languages have a namespace.
        if !target.contains([':', '\n']) && !label.contains("[[") {
            prose.push_str(&without_markup(label));
        }
        rest
    } else if text.starts_with("[http") {
        let (link, rest) = enclosed(text, '[', ']');
        prose.push_str(link.split_once(' ').map_or("", |(_, label)| label));
        rest
    } else if text.starts_with("''") {
        text.trim_start_matches('\'')
    } else if text.starts_with("<!--") {
        after(text, "-->")
    } else if let Some(rest) = take_tag(text, prose) {
        rest
    } else {
        let entity = ENTITIES.into_iter().find(|(name, _)| text.starts_with(name));
        let (written, shown) = entity.unwrap_or((&text[..1], &text[..1]));
        prose.push_str(shown);
        &text[written.len()..]
    }
}

fn take_tag<'a>(text: &'a str, prose: &mut String) -> Option<&'a str> {
    let inside = text.strip_prefix('<')?;
    let (tag, rest) = inside.split_at(inside.find(['>', '<'])?);
    let rest = rest.strip_prefix('>')?;
    let name = tag.trim_start_matches('/').split([' ', '/']).next()?.to_ascii_lowercase();
    if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let opens = !tag.starts_with('/') && !tag.ends_with('/');
    let is_formula = FORMULAS.contains(&name.as_str());
    if name == "br" {
        prose.push('\n');
    } else if is_formula {
        prose.push(HOLE);
    }
    let hides = opens && (is_formula || ASIDES.contains(&name.as_str()));
    Some(if hides { after(rest, &format!("</{name}>")) } else { rest })
}

/// What follows `end`. Markup that is never closed hides the rest of its article.
fn after<'a>(text: &'a str, end: &str) -> &'a str {
    text.split_once(end).map_or("", |(_, rest)| rest)
}

/// What the brackets that start `text` hold, and what follows them.
fn enclosed(text: &str, open: char, close: char) -> (&str, &str) {
    let mut depth = 0;
    for (at, bracket) in text.match_indices([open, close]) {
        depth += if bracket.starts_with(open) { 1 } else { -1 };
        if depth == 0 {
            return (text[..at].trim_start_matches(open).trim_end_matches(close), &text[at + 1..]);
        }
    }
    ("", "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_and_emphasis_leave_their_words() {
        let markup = "'''மதுரை''' [[தமிழ்நாடு|தமிழ்நாட்டின்]] [[நகரம்]]&nbsp;[https://example.org ஆகும்].";
        assert_eq!(paragraphs(markup), ["மதுரை தமிழ்நாட்டின் நகரம் ஆகும்."]);
    }

    #[test]
    fn boxes_tables_pictures_notes_and_headings_leave_nothing() {
        let markup = "{{பெட்டி\n| பெயர் = {{lang|ta|வைகை}}\n}}\n== வரலாறு ==\n\
            [[படிமம்:a.jpg|thumb|[[வைகை]] ஆறு]]\n{|\n| ஒன்று\n|}\n\
            * ஆறு<ref name=a/> ஓடுகிறது.<ref>நூல்</ref>{{cn}}<!-- குறிப்பு -->\n[[பகுப்பு:ஆறுகள்]]";
        assert_eq!(paragraphs(markup), [" ஆறு ஓடுகிறது."]);
    }

    #[test]
    fn a_template_or_formula_within_a_sentence_leaves_a_hole() {
        assert_eq!(
            paragraphs("நீளம் {{convert|5|km}} < <math>x</math>"),
            [format!("நீளம் {HOLE} < {HOLE}")]
        );
    }
}
