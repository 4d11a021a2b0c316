//! Hive moves as people type them: a piece by notation or by name, then a cell by number or notation.

use super::wording::{bug_name, full_name, place_name, refused, short_name};
use crate::chat::Choice;
use crate::chat::games::{Typed, matching};
use crate::chat::text::{fold, quote};
use crate::ids::Language;
use crate::rules::hive::{Bug, Colour, Game, Hex, Move, Piece, Refusal, Target};

/// As much of a piece as was said.
#[derive(Clone, Copy, Debug)]
struct Wanted {
    colour: Option<Colour>,
    bug: Bug,
    number: Option<u8>,
    /// Only a piece from the reserve will do.
    new: bool,
}

/// What follows each way of saying `key` that `text` starts with, in any language.
fn after<'a>(text: &'a str, key: &str) -> Vec<&'a str> {
    let words =
        Language::ALL.map(|language| fold(&say!(language, format!("typed-{key}")))).join(" ");
    words.split(' ').filter_map(|word| text.strip_prefix(word)).collect()
}

impl Wanted {
    fn read(text: &str) -> Option<Self> {
        let text = text.replace(' ', "");
        let fresh = after(&text, "new").into_iter().map(|rest| (true, rest));
        [(false, text.as_str())].into_iter().chain(fresh).find_map(|(new, text)| {
            let coloured = Colour::BOTH.into_iter().flat_map(|colour| {
                after(text, colour.key()).into_iter().map(move |rest| (Some(colour), rest))
            });
            [(None, text)].into_iter().chain(coloured).find_map(|(colour, text)| {
                let mut bugs = Bug::ALL.into_iter().flat_map(|bug| {
                    after(text, bug.key()).into_iter().map(move |rest| (bug, rest))
                });
                bugs.find_map(|(bug, rest)| {
                    let number = if rest.is_empty() {
                        None
                    } else {
                        Some(rest.parse().ok().filter(|n| (1..=bug.copies()).contains(n))?)
                    };
                    Some(Self { colour, bug, number, new })
                })
            })
        })
    }

    /// The pieces that it could mean: those in play, and the next from the reserve.
    fn pieces(self, game: &Game) -> Vec<Piece> {
        let colour = self.colour.unwrap_or(game.to_move());
        let copies =
            (1..=self.bug.copies()).filter(|&n| self.number.is_none_or(|wanted| wanted == n));
        let (mut pieces, unplayed): (Vec<_>, Vec<_>) = copies
            .filter_map(|n| Piece::new(colour, self.bug, n))
            .partition(|&piece| game.locate(piece).is_some());
        if self.new {
            pieces.clear();
        }
        pieces.extend(unplayed.first());
        pieces
    }
}

pub fn read_move(language: Language, game: &Game, as_typed: &str) -> Result<Move, String> {
    let typed = &bare(language, game, as_typed);
    if after(typed, "pass").contains(&"") {
        return Ok(Move::Pass);
    }
    let (wanted, place) = split(typed)
        .ok_or_else(|| say!(language, "hive-unreadable", text = quote(as_typed.trim())))?;
    let pieces = wanted.pieces(game);
    if pieces.is_empty() {
        return Err(say!(language, "hive-none-left", bug = bug_name(language, wanted.bug)));
    }
    let to = read_place(language, game, place);
    let verdict = |&piece: &Piece| match (game.why_stuck(piece), &to) {
        (Some(refusal), _) => Err(refused(language, refusal)),
        (None, Err(problem)) => Err(problem.clone()),
        (None, &Ok(to)) => {
            let play = Move::Play(piece, to);
            game.clone().play(play).map(|_| play).map_err(|refusal| refused(language, refusal))
        }
    };
    let verdicts: Vec<_> = pieces.iter().map(verdict).collect();
    let legal: Vec<_> = pieces
        .iter()
        .zip(&verdicts)
        .filter_map(|(&piece, verdict)| Some((piece, *verdict.as_ref().ok()?)))
        .collect();
    match legal[..] {
        [(_, play)] => Ok(play),
        [] if verdicts.iter().all(|verdict| *verdict == verdicts[0]) => verdicts[0].clone(),
        [] => {
            let line = |(&piece, verdict): (&Piece, Result<_, String>)| {
                format!("- {}: {}", label(language, game, piece), verdict.err().unwrap_or_default())
            };
            Err(pieces.iter().zip(verdicts).map(line).collect::<Vec<_>>().join("\n"))
        }
        _ => {
            let lines = legal
                .iter()
                .map(|&(piece, _)| format!("\n- `{piece}` {}", label(language, game, piece)));
            Err(say!(language, "hive-ambiguous") + &lines.collect::<String>())
        }
    }
}

/// Folds text, and takes out the words that only make it a sentence. A menu's label becomes its piece,
/// so that the 2 of "Place ant 2" is not taken for a cell.
fn bare(language: Language, game: &Game, typed: &str) -> String {
    let mut text = fold(typed) + " ";
    let labelled = |piece: Piece| {
        Some(format!(
            "{piece} {}",
            text.strip_prefix(&(fold(&label(language, game, piece)) + " "))?
        ))
    };
    text = movable(game).into_iter().find_map(labelled).unwrap_or(text);
    let fillers = Language::ALL.map(|language| fold(&say!(language, "typed-fillers"))).join(" ");
    let (words, particles): (Vec<_>, Vec<_>) = fillers
        .split(' ')
        .partition(|filler| filler.bytes().all(|byte| byte.is_ascii_alphabetic()));
    let text = fold(&particles.iter().fold(text, |text, particle| text.replace(particle, " ")));
    text.split(' ').filter(|word| !words.contains(word)).collect::<Vec<_>>().join(" ")
}

/// Splits text into a piece and a place. A lone number after a bug's name is the cell, not the copy.
fn split(typed: &str) -> Option<(Wanted, &str)> {
    let at_spaces = typed.rmatch_indices(' ').map(|(at, _)| (&typed[..at], &typed[at + 1..]));
    at_spaces.chain([(typed, "")]).find_map(|(piece, place)| Some((Wanted::read(piece)?, place)))
}

fn read_place(language: Language, game: &Game, place: &str) -> Result<Hex, String> {
    let cells = game.destinations();
    if place.is_empty() || place == "." {
        return if game.history().is_empty() {
            Ok(Hex::ORIGIN)
        } else {
            Err(refused(language, Refusal::NoDestination))
        };
    }
    if place.bytes().all(|byte| byte.is_ascii_digit()) {
        let cell = place.parse::<usize>().ok().and_then(|number| cells.get(number.checked_sub(1)?));
        return cell
            .copied()
            .ok_or_else(|| say!(language, "hive-no-such-cell", last = cells.len()));
    }
    let target: Target =
        place.parse().map_err(|_| say!(language, "hive-unreadable-cell", text = quote(place)))?;
    game.find_cell(target).map_err(|refusal| refused(language, refusal))
}

/// A piece, and what would be done with it: "Place ant 2".
pub fn label(language: Language, game: &Game, piece: Piece) -> String {
    if piece.colour() != game.to_move() {
        say!(language, "hive-label-throw", piece = full_name(language, piece))
    } else if game.locate(piece).is_some() {
        say!(language, "hive-label-move", piece = short_name(language, piece))
    } else {
        say!(language, "hive-label-place", piece = short_name(language, piece))
    }
}

/// The pieces that have a legal move.
pub fn movable(game: &Game) -> Vec<Piece> {
    let piece = |play| if let Move::Play(piece, _) = play { Some(piece) } else { None };
    let mut pieces: Vec<_> = game.legal_moves().into_iter().filter_map(piece).collect();
    pieces.dedup();
    pieces.sort_by_key(|&piece| (piece.colour() != game.to_move(), game.locate(piece).is_some()));
    pieces
}

/// The cells that any of `pieces` can go to: their numbers, and where they are in words.
pub fn cells_for(language: Language, game: &Game, pieces: &[Piece]) -> Vec<(usize, String)> {
    let legal = game.legal_moves();
    let reached = |(number, hex): (usize, Hex)| {
        let play =
            pieces.iter().map(|&piece| Move::Play(piece, hex)).find(|play| legal.contains(play))?;
        Some((number, format!("{number} · {}", place_name(language, game.notate(play)))))
    };
    (1..).zip(game.destinations()).filter_map(reached).collect()
}

pub fn suggest(language: Language, game: &Game, field: &str, typed: Typed<'_>) -> Vec<Choice> {
    let what = typed("what");
    let wanted = Wanted::read(&what).map(|wanted| wanted.pieces(game));
    match field {
        "what" => {
            let choice =
                |piece: Piece| Choice::new(label(language, game, piece), piece.to_string());
            let named: Vec<_> = movable(game)
                .into_iter()
                .filter(|piece| wanted.iter().flatten().any(|p| p == piece))
                .collect();
            if named.is_empty() || what.len() == 1 {
                matching(movable(game).into_iter().map(choice).collect(), &what)
            } else {
                named.into_iter().map(choice).collect()
            }
        }
        "where" => {
            let cells = cells_for(language, game, &wanted.unwrap_or_else(|| movable(game)));
            matching(
                cells
                    .into_iter()
                    .map(|(number, label)| Choice::new(label, number.to_string()))
                    .collect(),
                &typed("where"),
            )
        }
        _ => vec![],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::hive::Notation;
    use crate::rules::hive::tests::played;

    const OPENING: &str = "wQ;bQ wQ-;wA1 -wQ;bA1 bQ-";

    fn read(game: &Game, typed: &str) -> Result<Move, String> {
        read_move(Language::English, game, typed)
    }

    fn meant(game: &Game, notation: &str) -> Result<Move, String> {
        Ok(game.resolve(notation.parse::<Notation>().unwrap()).unwrap())
    }

    #[test]
    fn one_move_has_many_spellings() {
        let game = played(OPENING);
        let number =
            1 + game.destinations().iter().position(|&hex| hex == Hex { q: 3, r: 0 }).unwrap();
        for typed in [
            "wA1 bA1-",
            "  WA1   BA1 - ",
            "ant #",
            "Ant 1 #",
            "a1 #",
            "white ant #",
            "アリ #",
            "move ant 1 to #",
            "Move ant 1 #",
            "アリを#番へ動かす",
            "白のあり１　#",
            "ｗＡ１　ｂＡ１ー",
        ] {
            assert_eq!(
                read(&game, &typed.replace('#', &number.to_string())),
                meant(&game, "wA1 bA1-"),
                "{typed}"
            );
        }
        assert_eq!(read(&game, "wA1 bA1¥"), meant(&game, r"wA1 bA1\"));
    }

    #[test]
    fn a_menus_label_is_a_piece_with_no_cell() {
        let game = played(OPENING);
        assert!(read(&game, "Place ant 2").unwrap_err().contains("Say where"));
        assert_eq!(read(&game, "Place ant 2 -wA1"), meant(&game, "wA2 -wA1"));
        assert!(read(&game, "すずめばち").unwrap_err().contains("すずめばち"));
    }

    #[test]
    fn b_is_a_beetle_alone_and_black_before_a_bug() {
        let game = played("wQ");
        for typed in ["b wQ-", "b1 wQ-", "bb1 wQ-", "bB wQ-", "beetle wQ-"] {
            assert_eq!(read(&game, typed), meant(&game, "bB1 wQ-"), "{typed}");
        }
    }

    #[test]
    fn a_bug_that_could_be_either_of_two_is_not_guessed() {
        let game = played(OPENING);
        let problem = read(&game, r"ant \wQ").unwrap_err();
        assert!(
            problem.contains("`wA1` Move ant 1") && problem.contains("`wA2` Place ant 2"),
            "{problem}"
        );
        assert_eq!(read(&game, r"new ant \wQ"), meant(&game, r"wA2 \wQ"));
    }

    #[test]
    fn a_refusal_names_the_rule_before_the_spelling() {
        let game = played(OPENING);
        assert_eq!(
            read(&game, "queen 999").unwrap_err(),
            "Lifting that queen would split the hive."
        );
        assert!(read(&game, "spider 999").unwrap_err().contains("numbered 1 to"));
        assert!(read(&game, "spider").unwrap_err().contains("where"));
        assert!(read(&game, "**wasp** 1").unwrap_err().contains(r"\*\*wasp\*\*"));
    }
}
