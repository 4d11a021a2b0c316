//! People's own text: making it safe to show, and easy to match.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Makes `text` show as typed in a message: no formatting, link or mention, and no effect on the
/// direction of the words around it.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in plain(text).chars() {
        if c.is_ascii_punctuation() {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// Like [`escape`], for labels and alt text, which have no formatting. It is empty if nothing would show.
pub fn plain(text: &str) -> String {
    let is_layout_mark = |c: char| {
        matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}')
            || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    let right_to_left =
        |c| matches!(c, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}');
    let text: String = text.chars().filter(|&c| !c.is_control() && !is_layout_mark(c)).collect();
    if text.chars().all(is_invisible) {
        String::new()
    } else if text.contains(right_to_left) {
        format!("\u{2068}{}\u{2069}", text.trim())
    } else {
        text.trim().to_owned()
    }
}

/// Whether it draws nothing by itself: spaces, joiners, fillers, selectors and tags.
fn is_invisible(c: char) -> bool {
    c.is_whitespace()
        || is_combining_mark(c)
        || matches!(
            c,
            '\u{AD}'
                | '\u{115F}'
                | '\u{1160}'
                | '\u{180E}'
                | '\u{2800}'
                | '\u{3164}'
                | '\u{FEFF}'
                | '\u{FFA0}'
        )
        || matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{206F}' | '\u{1D173}'..='\u{1D17A}' | '\u{E0000}'..='\u{E0FFF}')
}

/// Something that a person typed, short and safe enough to repeat to them.
pub fn quote(text: &str) -> String {
    escape(&clip(text.to_owned(), 40))
}

/// Cuts `text` to `limit` UTF-16 units, which is how Discord's limits are safely counted.
pub fn clip(text: String, limit: usize) -> String {
    if text.encode_utf16().count() <= limit {
        return text;
    }
    let mut clipped = String::new();
    let mut length = '…'.len_utf16();
    for c in text.chars() {
        length += c.len_utf16();
        if length > limit {
            break;
        }
        clipped.push(c);
    }
    clipped + "…"
}

/// The first of `items` that fit in `room` UTF-16 units, with two between each, and how many do not.
pub fn fitting(items: impl IntoIterator<Item = String>, room: usize) -> (Vec<String>, usize) {
    let mut items = items.into_iter().peekable();
    let mut length = 0;
    let mut fits = |item: &String| {
        length += item.encode_utf16().count() + 2;
        length <= room
    };
    let fitted = std::iter::from_fn(|| items.next_if(&mut fits)).collect();
    (fitted, items.count())
}

/// Joins the parts that are not empty: "Game 12 · Hive · won".
pub fn dotted(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// Folds away what never matters in typed input: case, width, extra spaces, hiragana for katakana,
/// curly apostrophes, and what Japanese keyboards give for `\`, `-` and `/`.
pub fn fold(text: &str) -> String {
    let fold = |c| match c {
        '¥' => '\\',
        '’' | '‘' => '\'',
        'ー' | '−' | '‐'..='―' => '-',
        '・' => '/',
        'ぁ'..='ゖ' => char::from_u32(u32::from(c) + 0x60).unwrap_or(c),
        _ => c,
    };
    let folded: String = text.nfkc().flat_map(char::to_lowercase).map(fold).collect();
    folded.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_links_and_mentions_are_escaped() {
        assert_eq!(escape("**a** <@1> @everyone"), r"\*\*a\*\* \<\@1\> \@everyone");
        assert_eq!(escape("[a](http://b) ||c|| \\"), r"\[a\]\(http\:\/\/b\) \|\|c\|\| \\");
        assert_eq!(escape("a\n# b"), r"a\# b");
    }

    #[test]
    fn joined_emoji_survive_and_right_to_left_text_is_fenced() {
        assert_eq!(escape("👩‍👩‍👧"), "👩‍👩‍👧");
        assert_eq!(escape("\u{202E}abc"), "abc");
        assert_eq!(escape("שלום"), "\u{2068}שלום\u{2069}");
    }

    #[test]
    fn text_that_shows_nothing_is_empty() {
        for blank in ["\u{200B}", " \u{2060}\u{FEFF}", "\u{3164}", "\u{2800}\u{FE0F}"] {
            assert_eq!(plain(blank), "");
        }
    }

    #[test]
    fn clipping_counts_utf16_units_and_keeps_characters_whole() {
        assert_eq!(clip("🐝🐝".into(), 4), "🐝🐝");
        assert_eq!(clip("🐝🐝🐝".into(), 4), "🐝…");
    }

    #[test]
    fn folding_undoes_a_japanese_keyboard() {
        assert_eq!(fold("　ｗＡ１　 ｂＱ￥ "), r"wa1 bq\");
        assert_eq!(fold("あり　ーｂＱ"), "アリ -bq");
        assert_eq!(fold("ﾊﾞｯﾀ １７"), "バッタ 17");
    }
}
