//! Translations. Every text that a person reads is a message in the Fluent files beside this one.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::ids::Language;

/// `say!(language, "key", name = value, …)` is that message, with those variables.
macro_rules! say {
    ($language:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let arguments: [(&str, fluent_bundle::FluentValue<'_>); _] =
            [$((stringify!($name), $value.into())),*];
        $crate::chat::words::say($language, &$key, &arguments.into_iter().collect())
    }};
}

/// The same files in each language.
macro_rules! sources {
    ($($file:literal),+) => {
        [
            &[$(include_str!(concat!("words/en/", $file, ".ftl"))),+],
            &[$(include_str!(concat!("words/ja/", $file, ".ftl"))),+],
        ]
    };
}

const SOURCES: [&[&str]; Language::ALL.len()] = sources!(
    "admin",
    "commands",
    "games",
    "help",
    "hive",
    "nightwatch",
    "pictures",
    "playground",
    "settings",
    "standings",
    "time"
);

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; Language::ALL.len()]> =
    LazyLock::new(|| {
        Language::ALL.map(|language| {
            let mut bundle =
                FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
            // Isolation marks would break mentions. Names that need them get them from the escaper.
            bundle.set_use_isolating(false);
            for &source in SOURCES[language as usize] {
                let resource = FluentResource::try_new(source.to_owned())
                    .unwrap_or_else(|(partial, _)| partial);
                bundle.add_resource_overriding(resource);
            }
            bundle
        })
    });

/// The message `key`, or with `key.attribute` one of its attributes. A mistake in either is a panic
/// in tests; in a release, the reader gets the key rather than nothing.
pub fn say(language: Language, key: &str, arguments: &FluentArgs<'_>) -> String {
    let bundle = &BUNDLES[language as usize];
    let pattern = match key.split_once('.') {
        Some((key, attribute)) => {
            bundle.get_message(key).and_then(|m| m.get_attribute(attribute)).map(|a| a.value())
        }
        None => bundle.get_message(key).and_then(|message| message.value()),
    };
    let mut errors = vec![];
    let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(arguments), &mut errors));
    debug_assert!(
        text.is_some() && errors.is_empty(),
        "cannot say {key} in {language:?}: {errors:?}"
    );
    text.map_or_else(|| key.to_owned(), String::from)
}

/// A text that takes no variables, for a front end's own use.
pub fn phrase(language: Language, key: &str) -> String {
    say!(language, key)
}

/// Joins items as the language lists them.
pub fn list(language: Language, items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(&say!(language, "list-separator"))
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;

    /// Each message and attribute of a language, with the variables that it uses.
    fn entries(language: Language) -> BTreeMap<String, BTreeSet<String>> {
        let mut entries = BTreeMap::<String, BTreeSet<String>>::new();
        let (mut message, mut key) = (String::new(), String::new());
        for line in SOURCES[language as usize]
            .iter()
            .flat_map(|source| source.lines())
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
        {
            if let Some((name, _)) =
                line.split_once(" =").filter(|(name, _)| !name.trim().contains(' '))
            {
                if !line.starts_with(' ') {
                    message = name.to_owned();
                }
                key = if name == message {
                    message.clone()
                } else {
                    format!("{message}{}", name.trim())
                };
                assert!(
                    entries.insert(key.clone(), BTreeSet::new()).is_none(),
                    "{key} is defined twice"
                );
            }
            let variables =
                line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap().to_owned());
            entries.entry(key.clone()).or_default().extend(variables);
        }
        entries
    }

    fn literal_keys(folder: &Path, keys: &mut Vec<String>) {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                literal_keys(&path, keys);
            } else if !path.ends_with("words.rs") {
                let source = std::fs::read_to_string(&path).unwrap();
                let second_arguments =
                    source.split("say!(").skip(1).filter_map(|call| call.split_once(','));
                let literals = second_arguments
                    .filter_map(|(_, rest)| rest.trim_start().strip_prefix('"')?.split_once('"'));
                keys.extend(literals.map(|(key, _)| key.to_owned()));
            }
        }
    }

    #[test]
    fn every_file_parses() {
        for source in SOURCES.concat() {
            assert_eq!(
                FluentResource::try_new(source.to_owned()).err().map(|(_, errors)| errors),
                None
            );
        }
    }

    #[test]
    fn both_languages_have_the_same_messages_and_variables() {
        let [english, japanese] = Language::ALL.map(entries);
        for key in english.keys().chain(japanese.keys()) {
            assert_eq!(english.get(key), japanese.get(key), "{key}");
        }
    }

    /// Texts are cut to fit before they are sent, so a long one would lose its end rather than fail.
    #[test]
    fn no_text_is_over_discords_limit_for_its_place() {
        let variables = entries(Language::English).into_values().flatten().collect::<BTreeSet<_>>();
        for (language, key) in Language::ALL
            .into_iter()
            .flat_map(|language| entries(language).into_keys().map(move |key| (language, key)))
        {
            let limit = match key.split('-').next().unwrap() {
                "button" => 80,
                "command" | "choice" | "option" => 100,
                _ if key.contains("menu") => 150,
                _ if key.contains("alt") => 1024,
                _ => 2000,
            };
            let text =
                say(language, &key, &variables.iter().map(|name| (name.as_str(), 1000)).collect());
            assert!(text.encode_utf16().count() <= limit, "{key} in {language:?}");
        }
    }

    #[test]
    fn every_label_on_a_picture_has_a_message() {
        let english = entries(Language::English);
        for label in crate::render::Label::ALL {
            assert!(english.contains_key(&format!("picture-{}", label.key())), "{label:?}");
        }
    }

    #[test]
    fn every_key_in_the_code_has_a_message() {
        let mut keys = vec![];
        literal_keys(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/chat"), &mut keys);
        assert!(keys.len() > 50);
        let english = entries(Language::English);
        keys.retain(|key| !english.contains_key(key));
        assert_eq!(keys, [""; 0]);
    }
}
