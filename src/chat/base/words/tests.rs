//! The translations against each other, and against every use in the code.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use super::{SOURCES, look_up};
use crate::ids::Language;

type Patterns = BTreeMap<String, Pattern<&'static str>>;
type Variables = BTreeSet<String>;

/// Each message and attribute of a language, by its key.
fn patterns(language: Language) -> Patterns {
    let mut patterns = Patterns::new();
    for &source in SOURCES[language as usize] {
        for entry in
            fluent_syntax::parser::parse(source).map_err(|(_, errors)| errors).unwrap().body
        {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let value = message.value.map(|value| (id.to_owned(), value));
            let attributes = message.attributes.into_iter();
            let attributes = attributes.map(|each| (format!("{id}.{}", each.id.name), each.value));
            for (key, pattern) in value.into_iter().chain(attributes) {
                assert!(patterns.insert(key.clone(), pattern).is_none(), "{key} is defined twice");
            }
        }
    }
    patterns
}

/// The variables of a pattern and of the messages that it includes, in every branch.
fn variables(pattern: &Pattern<&str>, all: &Patterns) -> Variables {
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { .. } => Variables::new(),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => {
            of_inline(inline, all)
        }
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            let branches = variants.iter().flat_map(|variant| variables(&variant.value, all));
            branches.chain(of_inline(selector, all)).collect()
        }
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

fn of_inline(inline: &InlineExpression<&str>, all: &Patterns) -> Variables {
    match inline {
        InlineExpression::StringLiteral { .. } => Variables::new(),
        InlineExpression::VariableReference { id } => [id.name.to_owned()].into(),
        InlineExpression::MessageReference { id, attribute } => {
            let attribute = attribute.iter().map(|attribute| format!(".{}", attribute.name));
            let key = format!("{}{}", id.name, attribute.collect::<String>());
            variables(all.get(&key).unwrap_or_else(|| panic!("there is no {key}")), all)
        }
        other => panic!("this test does not know {other:?}"),
    }
}

/// Each key of a language, with the variables that its text needs.
fn needs(language: Language) -> BTreeMap<String, Variables> {
    let all = patterns(language);
    all.iter().map(|(key, pattern)| (key.clone(), variables(pattern, &all))).collect()
}

/// Checks that each key has a text with no variables, in every language.
pub fn assert_translated(keys: impl Iterator<Item = String>) {
    let keys: Vec<_> = keys.collect();
    assert!(!keys.is_empty());
    for language in Language::ALL {
        let needs = needs(language);
        for key in &keys {
            assert_eq!(needs.get(key), Some(&Variables::new()), "{key} in {language:?}");
        }
    }
}

/// What the code asks of the translations.
#[derive(Default)]
struct Uses {
    /// Each `say!`'s key and arguments.
    said: Vec<(String, Variables)>,
    /// Each of `translated!`'s patterns.
    computed: Vec<String>,
}

fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(literal.to_string().strip_prefix('"')?.strip_suffix('"')?.to_owned())
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(found) if found.as_char() == mark)
}

impl Uses {
    fn in_the_code() -> Self {
        let mut uses = Self::default();
        uses.read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        uses
    }

    fn read_folder(&mut self, folder: &Path) {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                self.read_folder(&path);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let source = std::fs::read_to_string(&path).unwrap();
                let goes_round = source.contains("words::look_up") && !folder.ends_with("words");
                assert!(!goes_round, "{} must use say! or translated!", path.display());
                self.read(source.parse().unwrap());
            }
        }
    }

    fn read(&mut self, code: TokenStream) {
        let tokens: Vec<_> = code.into_iter().collect();
        for window in tokens.windows(3) {
            if let [TokenTree::Ident(name), bang, TokenTree::Group(body)] = window
                && is_mark(bang, '!')
            {
                let body: Vec<_> = body.stream().into_iter().collect();
                if name == "say" {
                    self.read_say(&body);
                } else if name == "translated" {
                    self.computed.extend(body.iter().filter_map(string));
                }
            }
        }
        for token in tokens {
            if let TokenTree::Group(group) = token {
                self.read(group.stream());
            }
        }
    }

    fn read_say(&mut self, body: &[TokenTree]) {
        let mut parts = body.split(|token| is_mark(token, ',')).skip(1);
        let key = string(&parts.next().unwrap()[0]).unwrap();
        let name = |part: &[TokenTree]| match part {
            [TokenTree::Ident(name), equals, ..] if is_mark(equals, '=') => Some(name.to_string()),
            _ => None,
        };
        self.said.push((key, parts.filter_map(name).collect()));
    }

    fn includes(&self, key: &str) -> bool {
        let fits = |pattern: &String| {
            let (before, after) = pattern.split_once("{}").unwrap();
            key.starts_with(before) && key.ends_with(after)
        };
        self.said.iter().any(|(said, _)| said == key) || self.computed.iter().any(fits)
    }
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    let [english, japanese] = Language::ALL.map(needs);
    for key in english.keys().chain(japanese.keys()) {
        assert_eq!(english.get(key), japanese.get(key), "{key}");
    }
}

#[test]
fn every_use_has_a_message_and_gives_it_just_its_variables() {
    let uses = Uses::in_the_code();
    assert!(uses.said.len() > 200, "the code was not read");
    for language in Language::ALL {
        let needs = needs(language);
        for (key, given) in &uses.said {
            assert_eq!(needs.get(key), Some(given), "{key} in {language:?}");
        }
    }
}

#[test]
fn every_message_is_used() {
    let uses = Uses::in_the_code();
    let is_in_another = |key: &String| {
        SOURCES[Language::English as usize]
            .iter()
            .any(|source| source.contains(&format!("{{ {key} }}")))
    };
    let keys = needs(Language::English).into_keys();
    let unused: Vec<_> = keys.filter(|key| !uses.includes(key) && !is_in_another(key)).collect();
    assert_eq!(unused, [""; 0]);
}

/// Texts are cut to fit before they are sent, so a long one would lose its end rather than fail.
#[test]
fn no_text_is_over_discords_limit_for_its_place() {
    for language in Language::ALL {
        for (key, variables) in needs(language) {
            let limit = match key.split('-').next().unwrap() {
                "button" => 80,
                "command" | "choice" | "option" => 100,
                _ if key.contains("menu") => 150,
                _ if key.contains("alt") => 1024,
                _ => 2000,
            };
            let arguments = variables.iter().map(|name| (name.as_str(), 1000)).collect();
            let text = look_up(language, &key, &arguments);
            assert!(text.encode_utf16().count() <= limit, "{key} in {language:?}");
        }
    }
}
