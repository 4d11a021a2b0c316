//! Hive in words.

use crate::chat::base::names::SeatNames;
use crate::chat::base::{list, say, translated};
use crate::ids::Language;
use crate::rules::Seat;
use crate::rules::hive::{
    Bug, Colour, Direction, Expansions, Game, Hex, Move, Notation, Opening, Options, Outcome,
    Piece, Target, Turn,
};
use crate::setup::{expansions_value, opening_value};

translated! {
    pub fn bug_name(bug: Bug) = "bug-{}", bug.key(); for Bug::ALL;
    pub fn how_it_moves(bug: Bug) = "bug-{}.moves", bug.key(); for Bug::ALL;
    fn brief_name(bug: Bug) = "bug-{}.brief", bug.key(); for Bug::ALL;
    pub fn opening_name(opening: Opening) = "hive-opening-{}", opening_value(opening); for crate::setup::OPENINGS;
    fn colour_name(colour: Colour) = "choice-{}", colour.key(); for Colour::BOTH;
    pub fn expansions_name(expansions: Expansions) = "choice-{}", expansions_value(expansions);
    for (0..8).map(|bits| Expansions { mosquito: bits & 1 > 0, ladybug: bits & 2 > 0, pillbug: bits & 4 > 0 });
}

pub fn emoji(bug: Bug) -> &'static str {
    match bug {
        Bug::Queen => "🐝",
        Bug::Spider => "🕷️",
        Bug::Beetle => "🪲",
        Bug::Grasshopper => "🦗",
        Bug::Ant => "🐜",
        Bug::Mosquito => "🦟",
        Bug::Ladybug => "🐞",
        Bug::Pillbug => "🐛",
    }
}

/// "🐜 ant 2", or `with_colour`, "🐜 Black's ant 2".
pub fn on_a_button(language: Language, piece: Piece, with_colour: bool) -> String {
    let mut name = numbered(language, piece, brief_name(language, piece.bug()));
    if with_colour {
        name = say!(
            language,
            "piece-of",
            colour = colour_name(language, piece.colour()),
            piece = name
        );
    }
    format!("{} {name}", emoji(piece.bug()))
}

/// A piece whose colour goes without saying: "ant 2".
pub fn short_name(language: Language, piece: Piece) -> String {
    numbered(language, piece, bug_name(language, piece.bug()))
}

fn numbered(language: Language, piece: Piece, bug: String) -> String {
    match piece.number() {
        Some(number) => say!(language, "piece-numbered", bug = bug, number = number),
        None => bug,
    }
}

/// "Black's ant 2".
pub fn full_name(language: Language, piece: Piece) -> String {
    say!(
        language,
        "piece-of",
        colour = colour_name(language, piece.colour()),
        piece = short_name(language, piece)
    )
}

pub fn seat_name(language: Language, seat: Seat) -> String {
    colour_name(language, if seat == Colour::White.seat() { Colour::White } else { Colour::Black })
}

/// "west of Black's queen".
pub fn place_name(language: Language, notation: Notation) -> String {
    match notation {
        Notation::Play(_, Some(Target { piece, side })) => {
            beside(language, full_name(language, piece), side)
        }
        _ => say!(language, "place-first"),
    }
}

fn beside(language: Language, piece: String, side: Option<Direction>) -> String {
    match side {
        None => say!(language, "place-on-top", piece = piece),
        Some(Direction::East) => say!(language, "place-east", piece = piece),
        Some(Direction::SouthEast) => say!(language, "place-south-east", piece = piece),
        Some(Direction::SouthWest) => say!(language, "place-south-west", piece = piece),
        Some(Direction::West) => say!(language, "place-west", piece = piece),
        Some(Direction::NorthWest) => say!(language, "place-north-west", piece = piece),
        Some(Direction::NorthEast) => say!(language, "place-north-east", piece = piece),
    }
}

pub fn describe(language: Language, options: Options) -> Vec<String> {
    let added: Vec<_> = options.expansions.added().map(|bug| bug_name(language, bug)).collect();
    let pieces = if added.is_empty() {
        say!(language, "hive-base")
    } else {
        say!(language, "hive-with", bugs = added.join(&say!(language, "hive-and")))
    };
    vec![pieces, opening_name(language, options.opening)]
}

/// `after` is the game once the turn has been played, and perhaps some planned replies too.
pub fn tell(language: Language, after: &Game, name: &str, turn: Turn) -> String {
    let Move::Play(piece, _) = turn.play else { return say!(language, "hive-passed", name = name) };
    let place = place_name(language, turn.notation);
    let told = match (turn.thrower, turn.from) {
        (Some(thrower), from) => {
            let mut then = after.clone();
            while then.history().last().is_some_and(|&last| last != turn) {
                then.undo();
            }
            let leads_there =
                |&side: &Direction| then.locate(thrower).map(|hex| hex + side) == from;
            let side = Direction::ALL.into_iter().find(leads_there);
            let thrower = short_name(language, thrower);
            let from =
                beside(language, say!(language, "hive-the-thrower", thrower = thrower), side);
            let piece = full_name(language, piece);
            say!(language, "hive-threw", name = name, piece = piece, from = from, place = place)
        }
        (None, Some(_)) => say!(
            language,
            "hive-moved",
            name = name,
            piece = short_name(language, piece),
            place = place
        ),
        (None, None) => say!(
            language,
            "hive-placed",
            name = name,
            piece = short_name(language, piece),
            place = place
        ),
    };
    format!("{told} `{}`", turn.notation)
}

pub fn call_to_act(language: Language, game: &Game, names: &str) -> String {
    let colour = colour_name(language, game.to_move());
    let turn = game.moves_made() + 1;
    if game.queen_is_due() {
        say!(language, "hive-turn-queen", names = names, colour = colour, turn = turn)
    } else {
        say!(language, "hive-turn", names = names, colour = colour, turn = turn)
    }
}

pub fn why_over(language: Language, game: &Game) -> String {
    match game.outcome() {
        Some(Outcome::Won(winner)) => {
            say!(language, "hive-surrounded", colour = colour_name(language, !winner))
        }
        Some(Outcome::BothSurrounded) => say!(language, "hive-both-surrounded"),
        Some(Outcome::Repetition) => {
            let latest = game.history().len() - 1;
            let turns = game
                .recurrences()
                .chain([latest])
                .map(|index| game.moves_in(index + 1).to_string());
            say!(language, "hive-repetition", turns = list(language, turns))
        }
        None => String::new(),
    }
}

/// The numbered cells come first, since they are what a move is made from and the end may be cut.
pub fn alt_text(language: Language, game: &Game, names: &SeatNames, at_rest: bool) -> String {
    let [white, black] = Colour::BOTH.map(|colour| names.plain(colour.seat()));
    let mut parts = vec![say!(language, "hive-alt", white = white, black = black)];
    let numbered = |(number, hex): (usize, Hex)| match game.name_cell(hex) {
        Some(target) => format!("{number}={target}"),
        None => number.to_string(),
    };
    let cells: Vec<_> = (1..).zip(game.destinations()).map(numbered).collect();
    if !at_rest && !cells.is_empty() {
        let colour = colour_name(language, game.to_move());
        parts.push(say!(language, "hive-alt-cells", colour = colour, cells = cells.join(", ")));
    }
    let stack =
        |&hex: &Hex| game.stack(hex).map(|piece| piece.to_string()).collect::<Vec<_>>().join(">");
    let occupied = game.occupied();
    let rows: Vec<_> = occupied
        .chunk_by(|a, b| a.r == b.r)
        .map(|row| row.iter().map(stack).collect::<Vec<_>>().join(" "))
        .collect();
    if !rows.is_empty() {
        parts.push(say!(language, "hive-alt-rows", rows = list(language, rows)));
    }
    parts.join(" ")
}

/// What a turn would do, as a phrase: "Place ant 1, left of White's queen `wA1 -wQ`".
pub fn foretell(language: Language, turn: Turn) -> String {
    let Move::Play(piece, _) = turn.play else { return say!(language, "hive-label-pass") };
    let (verb, piece) = match (turn.thrower, turn.from) {
        (Some(_), _) => ("throw", full_name(language, piece)),
        (None, Some(_)) => ("move", short_name(language, piece)),
        (None, None) => ("place", short_name(language, piece)),
    };
    let place = place_name(language, turn.notation);
    let told = say!(language, "hive-foretold", verb = verb, piece = piece, place = place);
    format!("{told} `{}`", turn.notation)
}

/// The same above its picture. It goes by the turn, as [`tell`] will, and not by how that was chosen.
pub fn tell_preview(language: Language, turn: Turn) -> String {
    let Move::Play(piece, _) = turn.play else { return say!(language, "hive-label-pass") };
    let place = place_name(language, turn.notation);
    let own = short_name(language, piece);
    let told = match (turn.thrower, turn.from) {
        (Some(thrower), _) => {
            let (piece, thrower) = (full_name(language, piece), short_name(language, thrower));
            say!(language, "hive-will-throw", piece = piece, thrower = thrower, place = place)
        }
        (None, Some(_)) => say!(language, "hive-will-move", piece = own, place = place),
        (None, None) => say!(language, "hive-will-place", piece = own, place = place),
    };
    say!(language, "hive-preview", play = told)
}

/// What it means that a move `by` one side ends the game.
pub fn foretell_outcome(language: Language, outcome: Outcome, by: Colour) -> String {
    match outcome {
        Outcome::Won(winner) if winner == by => say!(language, "hive-preview-wins"),
        Outcome::Won(_) => say!(language, "hive-preview-loses"),
        Outcome::BothSurrounded => say!(language, "hive-preview-both"),
        Outcome::Repetition => say!(language, "hive-preview-repeats"),
    }
}
