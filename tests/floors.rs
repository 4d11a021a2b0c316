//! The architecture's rules about who may know of whom.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The modules in a folder, from the bottom up. Each imports only from floors below its own.
/// `*` stands for any that are not named.
const FLOORS: [(&str, &[&[&str]]); 5] = [
    (
        "",
        &[
            &["rules", "ids", "finish"],
            &["level"],
            &[
                "session",
                "setup",
                "render",
                "computer",
                "rating",
                "roster",
                "matchmaking",
                "tournament",
                "study",
                "puzzles",
            ],
            &["store"],
            &["host"],
            &["chat"],
            &["delivery"],
            &["discord", "playground"],
            &["config", "monitor"],
            &["cli"],
        ],
    ),
    (
        "chat",
        &[
            &["base"],
            &["kinds"],
            &["views"],
            &["handling"],
            &["*"],
            &["commands"],
            &["dispatch", "owed"],
        ],
    ),
    ("chat/kinds", &[&["typed"], &["*"], &["any", "teaching"], &["typing", "upload"]]),
    (
        "host",
        &[
            &["base"],
            &["saving"],
            &["events", "games", "standings", "uptime"],
            &["matchmaking", "people", "study", "work"],
            &["digest", "learning"],
            &["admin", "sharing", "upkeep"],
        ],
    ),
    (
        "store",
        &[
            &["format", "sql"],
            &["migrations"],
            &["database"],
            &["games", "people", "standings", "uptime"],
            &["events", "matchmaking", "servers", "study"],
            &["digests", "learning", "upkeep", "work"],
        ],
    ),
];

type Module = Vec<String>;

/// A path in the code that starts at `crate` or `super`, outside any test.
struct Import {
    file: PathBuf,
    from: Module,
    /// Made absolute.
    path: Module,
}

impl Import {
    /// The innermost module that holds both ends.
    fn folder(&self) -> &[String] {
        let shared = self.from.iter().zip(&self.path).take_while(|(a, b)| a == b).count();
        &self.from[..shared]
    }

    /// The two modules of that folder that it joins. None if it stays within one, or takes an item from
    /// the folder's own `mod.rs`.
    fn siblings(&self) -> Option<(&str, &str)> {
        let depth = self.folder().len();
        let (from, to) = (self.from.get(depth)?, self.path.get(depth)?);
        let target = root().join(self.path[..=depth].join("/"));
        (target.is_dir() || target.with_extension("rs").exists()).then_some((from, to))
    }

    /// Whether one room of the chat takes another's controls, which is how features lead to each other.
    fn is_of_controls(&self) -> bool {
        self.folder() == ["chat"] && self.path.get(2).is_some_and(|name| name == "controls")
    }
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each source file that is not a test, with its module and its code up to its tests.
fn sources(folder: &Path) -> Vec<(PathBuf, Module, String)> {
    let mut found = vec![];
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.file_stem().is_some_and(|name| name == "tests") {
            continue;
        }
        if path.is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let relative = path.strip_prefix(root()).unwrap().with_extension("");
            let mut module: Module =
                relative.iter().map(|part| part.to_str().unwrap().into()).collect();
            module.pop_if(|name| ["mod", "lib", "main"].contains(&name.as_str()));
            let code = std::fs::read_to_string(&path).unwrap();
            let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
            found.push((path, module, code));
        }
    }
    found
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(found) if found.as_char() == mark)
}

/// The paths that `tokens` start with, each after `prefix`: one, or several for `a::{b, c::d}`.
fn read_paths(tokens: &[TokenTree], mut prefix: Module) -> Vec<Module> {
    match tokens {
        [TokenTree::Group(list), ..] if list.delimiter() == Delimiter::Brace => {
            let list: Vec<_> = list.stream().into_iter().collect();
            let items = list.split(|token| is_mark(token, ',')).filter(|item| !item.is_empty());
            items.flat_map(|item| read_paths(item, prefix.clone())).collect()
        }
        [TokenTree::Ident(name), rest @ ..] => {
            match name.to_string().as_str() {
                "crate" => prefix.clear(),
                "super" => drop(prefix.pop()),
                "self" => {}
                name => prefix.push(name.into()),
            }
            match rest {
                [a, b, rest @ ..] if is_mark(a, ':') && is_mark(b, ':') => read_paths(rest, prefix),
                _ => vec![prefix],
            }
        }
        _ => vec![prefix],
    }
}

fn paths_in(code: TokenStream, module: &Module) -> Vec<Module> {
    let tokens: Vec<_> = code.into_iter().collect();
    if matches!(tokens.first(), Some(TokenTree::Ident(word)) if word == "in") {
        // It is a visibility, such as `pub(in crate::chat)`.
        return vec![];
    }
    let mut paths = vec![];
    for (at, token) in tokens.iter().enumerate() {
        let is_first = at < 2 || !(is_mark(&tokens[at - 1], ':') && is_mark(&tokens[at - 2], ':'));
        // A macro's paths are resolved where it is used.
        let is_in_macro =
            at >= 3 && matches!(&tokens[at - 3], TokenTree::Ident(name) if name == "macro_rules");
        let goes_on = tokens.get(at + 1).is_some_and(|next| is_mark(next, ':'));
        match token {
            TokenTree::Ident(name)
                if (name == "crate" || name == "super") && is_first && goes_on =>
            {
                paths.extend(read_paths(&tokens[at..], module.clone()));
            }
            TokenTree::Group(group) if !is_in_macro => {
                paths.extend(paths_in(group.stream(), module))
            }
            _ => {}
        }
    }
    paths
}

fn imports() -> Vec<Import> {
    let mut imports = vec![];
    for (file, from, code) in sources(&root()) {
        for path in paths_in(code.parse().unwrap(), &from) {
            imports.push(Import { file: file.clone(), from: from.clone(), path });
        }
    }
    assert!(imports.len() > 1_000, "the code was not read");
    imports
}

#[test]
fn imports_point_down_and_never_sideways() {
    for import in imports().iter().filter(|import| !import.is_of_controls()) {
        let Some((from, to)) = import.siblings() else { continue };
        let file = import.file.display();
        let games = ["hive", "nightwatch"];
        assert!(!(games.contains(&from) && games.contains(&to)), "{file} imports {to}");
        let is_a_rooms_controls = import.from.get(2).is_some_and(|name| name == "controls");
        let stays_low = import.path[0] != "chat" || ["base", "kinds"].contains(&to);
        assert!(!is_a_rooms_controls || stays_low, "{file} imports {to}");

        let folder = import.folder().join("/");
        if let Some((_, floors)) = FLOORS.iter().find(|(name, _)| *name == folder) {
            let floor_of = |name| floors.iter().position(|floor| floor.contains(&name));
            let floor = |name| {
                floor_of(name).or(floor_of("*")).unwrap_or_else(|| panic!("{name} has no floor"))
            };
            assert!(floor(to) < floor(from), "{file} imports {to}");
        }
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut edges = BTreeMap::<String, BTreeSet<String>>::new();
    for import in imports().iter().filter(|import| !import.is_of_controls()) {
        let Some((from, to)) = import.siblings() else {
            // A `mod.rs` imports its children, so taking anything from it is a circle already. Only a
            // module that is built around one type, such as `session`, may do that.
            let has_rooms = import.from.first().is_some_and(|top| top == "chat" || top == "host");
            assert!(
                !has_rooms || import.folder() == import.from,
                "{} imports from above",
                import.file.display()
            );
            continue;
        };
        let folder = import.folder().join("/");
        edges.entry(format!("{folder}/{from}")).or_default().insert(format!("{folder}/{to}"));
    }
    // Whatever imports nothing that is left goes, until only circles and what leads to them remain.
    loop {
        let left: BTreeSet<_> = edges.keys().cloned().collect();
        edges.retain(|_, imported| !imported.is_disjoint(&left));
        if edges.len() == left.len() {
            break;
        }
    }
    assert_eq!(edges, BTreeMap::new());
}

/// A call to a method would be an import that none of these tests could see.
#[test]
fn the_rooms_of_the_host_add_no_methods_to_it() {
    for (file, module, code) in sources(&root().join("host")) {
        let is_shared = module.get(1).is_some_and(|room| room == "base" || room == "saving");
        assert!(is_shared || !code.contains("impl Host "), "{}", file.display());
    }
}

#[test]
fn serenity_sql_the_store_and_the_games_each_stay_in_their_place() {
    let knows_games =
        ["rules", "setup", "render", "computer", "study", "puzzles", "chat", "cli", ""];
    let knows_store = ["store", "host", "config", "monitor", "cli"];
    let places: [(&str, &[&str]); 6] = [
        ("use serenity", &["discord"]),
        ("sqlx::", &["store"]),
        ("store::", &knows_store),
        (".store()", &knows_store),
        ("hive::", &knows_games),
        ("nightwatch::", &knows_games),
    ];
    for (file, module, code) in sources(&root()) {
        let top = module.first().map_or("", String::as_str);
        for (name, modules) in places {
            let is_named = code.replace("archive::", "").contains(name);
            assert!(!is_named || modules.contains(&top), "{} names {name}", file.display());
        }
    }
}
