//! The positions that moves are typed and picked in.

use std::sync::LazyLock;

use hivewatch::rules::{Game, record};

/// The first turns, puzzles from the middle of games, and a Night Watch table before its set-up.
pub static POSITIONS: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let puzzles = |set: &'static str| {
        set.lines().skip(1).map(|line| line.split('\t').next().unwrap().replace('|', "\n"))
    };
    let hive = puzzles(include_str!("../../../src/puzzles/hive.tsv"));
    let cards =
        Vec::from_iter(puzzles(include_str!("../../../src/puzzles/nightwatch.tsv")).take(2));
    let dealt = cards[0].split("arrange").next().unwrap();
    let must_pass = r"Base;wQ;bQ wQ-;wQ \bQ;bA1 bQ\;wQ -bQ;bA1 -wQ";
    let may_throw = r"Base+MLP;wM;bP /wM;wQ wM/;bQ bP\;wQ -wM";
    let others = ["Base+MLP", "Base;wG1", must_pass, may_throw, dealt].map(String::from);
    let records = others.into_iter().chain(hive.take(3)).chain(cards);
    records.map(|text| record::read(&text).next().unwrap().unwrap()).collect()
});
