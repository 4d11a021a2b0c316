//! The architecture's rules about who may know of whom.

use std::path::{Path, PathBuf};

const FLOORS: [&[&str]; 7] = [
    &["rules", "ids", "level", "finish"],
    &["session", "render", "computer", "rating"],
    &["store"],
    &["host"],
    &["chat", "delivery"],
    &["discord", "playground"],
    &["cli", "config", "monitor", "lib", "main"],
];

fn floor(module: &str) -> usize {
    FLOORS
        .iter()
        .position(|floor| floor.contains(&module))
        .unwrap_or_else(|| panic!("{module} has no floor"))
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Each source file, with its top-level module and its code.
fn sources() -> Vec<(PathBuf, String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let source = |path: PathBuf| {
        let module = path
            .strip_prefix(&root)
            .unwrap()
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .replace(".rs", "");
        let code = std::fs::read_to_string(&path).unwrap();
        (path, module, code)
    };
    files(&root)
        .into_iter()
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
        .map(source)
        .collect()
}

#[test]
fn imports_point_down() {
    for (path, module, code) in sources() {
        for rest in code.split("crate::").skip(1) {
            let names = rest
                .strip_prefix('{')
                .map_or(rest.split(|c: char| !c.is_alphabetic()).next(), |list| {
                    list.split('}').next()
                });
            for name in names.unwrap().split(',').map(str::trim) {
                assert!(floor(name) <= floor(&module), "{} imports {name}", path.display());
            }
        }
    }
}

#[test]
fn serenity_sql_and_the_games_each_stay_in_their_place() {
    let knows_games = ["rules", "render", "computer", "chat", "cli", "lib"];
    let places: [(&str, &[&str]); 4] = [
        ("use serenity", &["discord"]),
        ("sqlx::", &["store"]),
        ("hive::", &knows_games),
        ("nightwatch::", &knows_games),
    ];
    for (path, module, code) in
        sources().into_iter().filter(|(path, ..)| !path.ends_with("tests.rs"))
    {
        for (name, modules) in places {
            assert!(
                !code.contains(name) || modules.contains(&module.as_str()),
                "{} names {name}",
                path.display()
            );
        }
    }
}
