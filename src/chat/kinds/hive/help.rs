//! The help pages for Hive: each is a text and a small position.

use super::wording::{bug_name, how_it_moves};
use crate::chat::base::{HelpPage, HelpTopic, say, translated};
use crate::ids::Language;
use crate::render::{self, Focus};
use crate::rules::hive::{Bug, Colour, Piece};
use crate::rules::{View, record};

/// A hive that each bug's page adds White's copy of that bug to.
const HIVE: &str = r"Base+MLP;wG1;bS1 wG1-;wQ \wG1;bQ bS1/";

/// Black's queen is surrounded.
const WON: &str = r"Base;wQ;bQ wQ-;wA1 -wQ;bG1 bQ-;wA2 -wA1;bS1 bQ/;wA2 /bQ;bB1 bG1-;wB1 \wQ;bA1 bS1-;wS1 \wB1;bA1 bQ\;wA1 \bQ";

translated! {
    fn advice(bug: Bug) = "help-{}", bug.key(); for Bug::ALL;
}

pub fn help_page(language: Language) -> HelpPage {
    HelpPage {
        text: say!(language, "help-hive"),
        alt: say!(language, "help-hive.alt"),
        draw: Box::new(|| diagram(WON, Focus::LastMove)),
    }
}

pub fn bug_page(language: Language, bug: Bug) -> HelpPage {
    let (moves, piece) = example(bug);
    let focus = if bug == Bug::Pillbug { Focus::Thrown(piece) } else { Focus::Piece(piece) };
    let alt = if bug == Bug::Pillbug {
        say!(language, "help-pillbug.alt")
    } else {
        say!(language, "help-dots", bug = bug_name(language, bug))
    };
    let title = HelpTopic::Bug(bug).name(language);
    let text =
        format!("## {title}\n{} {}\n\n{alt}", how_it_moves(language, bug), advice(language, bug));
    HelpPage { text, alt, draw: Box::new(move || diagram(&moves, focus)) }
}

/// A game with White to move, and the piece whose destinations show how `bug` moves.
fn example(bug: Bug) -> (String, Piece) {
    let piece = Piece::first(Colour::White, bug);
    match bug {
        Bug::Queen => (HIVE.to_owned(), piece),
        Bug::Grasshopper => (r"Base;wS1;bS1 wS1-;wQ \wS1;bQ bS1/;wG1 -wS1;bA1 bS1-".into(), piece),
        Bug::Pillbug => (
            r"Base+P;wP;bS1 wP-;wQ -wP;bQ bS1/;wA1 -wQ;bQ wP/;wA1 /wQ;bA1 bS1-".into(),
            Piece::first(Colour::Black, Bug::Queen),
        ),
        _ => (format!("{HIVE};{piece} -wG1;bA1 bS1-"), piece),
    }
}

fn diagram(game_string: &str, focus: Focus) -> Option<Vec<u8>> {
    let game = record::read(game_string).next()?.ok()?;
    let View::Hive(game) = game.view() else { return None };
    Some(render::hive_diagram(game, focus))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::hive::tests::played;

    #[test]
    fn every_example_shows_what_it_says() {
        let game = |string: &str| played(string.split_once(';').unwrap().1);
        assert!(game(WON).outcome().is_some());
        for (moves, piece) in Bug::ALL.map(example) {
            assert!(
                game(&moves).locate(piece).is_some() && game(&moves).why_stuck(piece).is_none(),
                "{piece} in {moves}"
            );
        }
    }
}
