//! Players' names, and which of them can be drawn.

use unicode_normalization::UnicodeNormalization;

use super::font::Glyph;

/// No picture has room for this many characters.
const LONGEST: usize = 80;

/// A player's name, and what to draw instead if the fonts cannot draw it.
#[derive(Clone, Debug)]
pub struct Name {
    /// What the player goes by.
    pub display: String,
    /// What is drawn if the display name cannot be.
    pub username: String,
}

impl Name {
    /// The first of the two names that can be drawn whole, or else a question mark.
    pub(super) fn legible(&self) -> String {
        drawable(&self.display).or_else(|| drawable(&self.username)).unwrap_or_else(|| "?".into())
    }
}

/// The name, normalised, if the fonts have all of it and some of it shows. Normalising joins accents to
/// their letters, and turns ornamental alphabets into plain ones.
fn drawable(name: &str) -> Option<String> {
    let name: String = name.trim().chars().take(LONGEST).nfkc().collect();
    let glyphs: Vec<_> = name.chars().map(Glyph::new).collect::<Option<_>>()?;
    glyphs.into_iter().any(Glyph::is_visible).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn legible(display: &str, username: &str) -> String {
        Name { display: display.into(), username: username.into() }.legible()
    }

    #[test]
    fn latin_cyrillic_and_japanese_are_kept() {
        for name in ["Zoë Łukasz", "Nguyễn", "Дмитрий", "紫陽花のネコ", "Anna アンナ"]
        {
            assert_eq!(legible(name, "user"), name);
        }
    }

    #[test]
    fn variant_forms_are_made_plain() {
        assert_eq!(legible("𝓐𝓷𝓷 ｶﾞe\u{301}", "user"), "Ann ガé");
    }

    #[test]
    fn anything_else_falls_back() {
        for name in
            ["", "  ", "Bee 🐝", "نحلة", "a\nb", "a\0", "\u{202e}abc", "\u{200b}", "\u{3164}"]
        {
            assert_eq!(legible(name, "user"), "user", "{name:?}");
        }
        assert_eq!(legible("🐝", "🐜"), "?");
    }
}
