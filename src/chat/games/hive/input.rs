//! Hive moves as people type them: a piece by notation or by name, then a cell by number or notation.

use super::choices::{label, movable};
use super::grammar;
use super::refusals::refused;
use super::wording::bug_name;
use crate::chat::base::say;
use crate::chat::base::text::{fold, quote};
use crate::ids::Language;
use crate::rules::hive::{Game, Hex, Move, Piece, Refusal, Target};

/// A piece that the text could mean, with its move or why it has none.
type Candidate = (Piece, Result<Move, String>);

pub fn read_move(language: Language, game: &Game, typed: &str) -> Result<Move, String> {
    let text = grammar::without_fillers(&without_label(language, game, &fold(typed)));
    if grammar::is_pass(&text) {
        return Ok(Move::Pass);
    }
    let Some((phrase, place)) = grammar::split(&text) else {
        return Err(say!(language, "hive-unreadable", text = quote(typed.trim())));
    };
    let to = read_place(language, game, place);
    let candidate = |piece| (piece, try_move(language, game, piece, &to));
    let candidates: Vec<Candidate> = phrase.pieces(game).into_iter().map(candidate).collect();
    let legal: Vec<_> = candidates.iter().filter(|(_, play)| play.is_ok()).collect();
    match (&candidates[..], &legal[..]) {
        ([], _) => Err(say!(language, "hive-none-left", bug = bug_name(language, phrase.bug))),
        (_, []) => Err(why_none(language, game, &candidates)),
        (_, [(_, play)]) => play.clone(),
        (_, several) => {
            let mut lines = vec![say!(language, "hive-ambiguous")];
            lines.extend(
                several
                    .iter()
                    .map(|(piece, _)| format!("- `{piece}` {}", label(language, game, *piece))),
            );
            Err(lines.join("\n"))
        }
    }
}

/// Turns a menu's label at the start of `text` into its piece, so that the 2 of "Place ant 2" is not
/// taken for a cell.
fn without_label(language: Language, game: &Game, text: &str) -> String {
    for piece in movable(game) {
        if let Some(rest) = text.strip_prefix(&fold(&label(language, game, piece)))
            && (rest.is_empty() || rest.starts_with(' '))
        {
            return fold(&format!("{piece}{rest}"));
        }
    }
    text.to_owned()
}

/// A piece that is stuck is refused for that, whatever is wrong with the place.
fn try_move(
    language: Language,
    game: &Game,
    piece: Piece,
    to: &Result<Hex, String>,
) -> Result<Move, String> {
    if let Some(refusal) = game.why_stuck(piece) {
        return Err(refused(language, refusal));
    }
    let play = Move::Play(piece, to.clone()?);
    game.clone().play(play).map_err(|refusal| refused(language, refusal))?;
    Ok(play)
}

/// The one reason that all the candidates share, or else a line for each.
fn why_none(language: Language, game: &Game, candidates: &[Candidate]) -> String {
    let reasons: Vec<_> = candidates.iter().filter_map(|(_, play)| play.as_ref().err()).collect();
    if reasons.iter().all(|reason| *reason == reasons[0]) {
        return reasons[0].clone();
    }
    let line = |((piece, _), reason): (&Candidate, _)| {
        format!("- {}: {reason}", label(language, game, *piece))
    };
    candidates.iter().zip(reasons).map(line).collect::<Vec<_>>().join("\n")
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
