//! Hive in words.

use crate::chat::cast::Cast;
use crate::chat::words::list;
use crate::ids::Language;
use crate::rules::Seat;
use crate::rules::hive::{
    Bug, Colour, Direction, Game, Hex, Move, Notation, Opening, Options, Outcome, Piece, Refusal,
    Target, Turn,
};

pub fn bug_name(language: Language, bug: Bug) -> String {
    say!(language, format!("bug-{}", bug.key()))
}

/// A piece whose colour goes without saying: "ant 2".
pub fn short_name(language: Language, piece: Piece) -> String {
    let bug = bug_name(language, piece.bug());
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
        colour = seat_name(language, piece.colour().seat()),
        piece = short_name(language, piece)
    )
}

pub fn seat_name(language: Language, seat: Seat) -> String {
    let colour = if seat == Colour::White.seat() { Colour::White } else { Colour::Black };
    say!(language, format!("choice-{}", colour.key()))
}

/// "west of Black's queen".
pub fn place_name(language: Language, notation: Notation) -> String {
    let Notation::Play(_, Some(Target { piece, side })) = notation else {
        return say!(language, "place-first");
    };
    let piece = full_name(language, piece);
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
    let opening =
        (options.opening == Opening::Tournament).then(|| say!(language, "hive-tournament"));
    [pieces].into_iter().chain(opening).collect()
}

pub fn tell(language: Language, name: &str, turn: Turn) -> String {
    let Move::Play(piece, _) = turn.play else { return say!(language, "hive-passed", name = name) };
    let place = place_name(language, turn.notation);
    let told = match (turn.thrower, turn.from) {
        (Some(thrower), _) => {
            let (thrower, piece) = (short_name(language, thrower), full_name(language, piece));
            say!(
                language,
                "hive-threw",
                name = name,
                thrower = thrower,
                piece = piece,
                place = place
            )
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
    let colour = seat_name(language, game.to_move().seat());
    let key = if game.queen_is_due() { "hive-turn-queen" } else { "hive-turn" };
    say!(language, key, names = names, colour = colour, turn = game.turn_number())
}

pub fn why_over(language: Language, game: &Game) -> String {
    match game.outcome() {
        Some(Outcome::Won(winner)) => {
            say!(language, "hive-surrounded", colour = seat_name(language, (!winner).seat()))
        }
        Some(Outcome::BothSurrounded) => say!(language, "hive-both-surrounded"),
        Some(Outcome::Repetition) => say!(language, "hive-repetition"),
        None => String::new(),
    }
}

pub fn refused(language: Language, refusal: Refusal) -> String {
    let about =
        |key: &str, piece: Piece| say!(language, key, bug = bug_name(language, piece.bug()));
    match refusal {
        Refusal::GameOver => say!(language, "game-over"),
        Refusal::CannotPass => say!(language, "hive-cannot-pass"),
        Refusal::NotInGame { bug } => {
            say!(language, "hive-not-in-game", bug = bug_name(language, bug))
        }
        Refusal::NotYours { piece } => about("hive-not-yours", piece),
        Refusal::UnknownReference { piece } => {
            say!(language, "hive-unknown-reference", piece = full_name(language, piece))
        }
        Refusal::NoDestination => say!(language, "hive-no-destination"),
        Refusal::OutOfOrder { next, .. } => {
            say!(language, "hive-out-of-order", next = short_name(language, next))
        }
        Refusal::QueenTooEarly => say!(language, "hive-queen-too-early"),
        Refusal::QueenDue => say!(language, "hive-queen-due"),
        Refusal::QueenNotPlaced => say!(language, "hive-queen-not-placed"),
        Refusal::PlacedOnTop => say!(language, "hive-placed-on-top"),
        Refusal::TouchesEnemy => say!(language, "hive-touches-enemy"),
        Refusal::NowhereToPlace => say!(language, "hive-nowhere-to-place"),
        Refusal::Detached => say!(language, "hive-detached"),
        Refusal::AlreadyThere { piece } => about("hive-already-there", piece),
        Refusal::Covered { piece, by } => {
            say!(
                language,
                "hive-covered",
                bug = bug_name(language, piece.bug()),
                by = full_name(language, by)
            )
        }
        Refusal::Stunned { piece } => about("hive-stunned", piece),
        Refusal::SplitsHive { piece } => about("hive-splits", piece),
        Refusal::CannotClimb { piece } => about("hive-cannot-climb", piece),
        Refusal::Gate { piece } => about("hive-gate", piece),
        Refusal::LosesTouch { piece } => about("hive-loses-touch", piece),
        Refusal::OutOfReach { piece } => {
            let rule = say!(language, format!("bug-{}.moves", piece.bug().key()));
            say!(language, "hive-out-of-reach", bug = bug_name(language, piece.bug()), rule = rule)
        }
        Refusal::NothingToCopy { .. } => say!(language, "hive-nothing-to-copy"),
        Refusal::JustMoved { piece } => about("hive-just-moved", piece),
        Refusal::ThrowFromStack { piece } => about("hive-throw-from-stack", piece),
        Refusal::ThrowOutOfReach { thrower } => about("hive-throw-out-of-reach", thrower),
    }
}

/// The numbered cells come first, since they are what a move is made from and the end may be cut.
pub fn alt_text(language: Language, game: &Game, cast: &Cast, at_rest: bool) -> String {
    let [white, black] = Colour::BOTH.map(|colour| cast.plain(colour.seat()));
    let mut parts = vec![say!(language, "hive-alt", white = white, black = black)];
    let numbered = |(number, hex): (usize, Hex)| match game.name_cell(hex) {
        Some(target) => format!("{number}={target}"),
        None => number.to_string(),
    };
    let cells: Vec<_> = (1..).zip(game.destinations()).map(numbered).collect();
    if !at_rest && !cells.is_empty() {
        let colour = seat_name(language, game.to_move().seat());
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
