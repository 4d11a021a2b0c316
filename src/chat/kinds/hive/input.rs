//! Hive moves as people type them: a piece by notation or by name, then a cell by number or notation.

use super::choices::{Action, Verb};
use super::grammar::{self, Sentence, Unreadable};
use super::refusals::refused;
use super::wording::{bug_name, full_name};
use crate::chat::base::say;
use crate::chat::base::text::{fold, quote};
use crate::ids::Language;
use crate::rules::hive::{Game, Hex, Move, Piece, Refusal, Target};

/// What the text could mean, with its move or why it has none.
type Candidate = (Action, Result<Move, String>);

pub fn read_move(language: Language, game: &Game, typed: &str) -> Result<Move, String> {
    let text = fold(typed);
    if grammar::is_pass(&text) {
        return Ok(Move::Pass);
    }
    let sentence = Sentence::read(&text).map_err(|why| match why {
        Unreadable::NoPiece => say!(language, "hive-unreadable", text = quote(typed.trim())),
        Unreadable::TwoVerbs => say!(language, "hive-two-verbs"),
    })?;
    let to = read_place(language, game, &sentence.place);
    let candidate = |piece| {
        let usual = Action::of(game, piece, to.as_ref().ok().copied());
        let action = Action { verb: sentence.verb.unwrap_or(usual.verb), piece };
        (action, try_move(language, game, sentence.verb, piece, &to))
    };
    let candidates: Vec<Candidate> = sentence.pieces(game).into_iter().map(candidate).collect();
    let legal: Vec<_> = candidates.iter().filter(|(_, play)| play.is_ok()).collect();
    match (&candidates[..], &legal[..]) {
        ([], _) => Err(why_no_piece(language, game, &sentence)),
        (_, []) => Err(why_none(language, &candidates)),
        (_, [(_, play)]) => play.clone(),
        (_, several) => {
            let line = |(action, _): &&Candidate| {
                let typed = format!("{} {}", action.piece, sentence.place.replace('`', ""));
                format!("- `{}` {}", typed.trim(), action.label(language))
            };
            let lines: Vec<_> = several.iter().map(line).collect();
            Err(format!("{}\n{}", say!(language, "hive-ambiguous"), lines.join("\n")))
        }
    }
}

/// A piece that is stuck is refused for that, whatever is wrong with the place.
fn try_move(
    language: Language,
    game: &Game,
    verb: Option<Verb>,
    piece: Piece,
    to: &Result<Hex, String>,
) -> Result<Move, String> {
    let explain = |refusal| refused(language, refusal);
    let is_throw = verb == Some(Verb::Throw);
    if let Some(refusal) = if is_throw { game.why_not_thrown(piece) } else { game.why_stuck(piece) }
    {
        return Err(explain(refusal));
    }
    let to = to.clone()?;
    if is_throw {
        game.check_throw(piece, to).map_err(explain)?;
    }
    let turn = game.clone().play(Move::Play(piece, to)).map_err(explain)?;
    if verb == Some(Verb::Move) && turn.thrower.is_some() {
        return Err(say!(language, "hive-only-thrown", piece = full_name(language, piece)));
    }
    Ok(turn.play)
}

/// Why the sentence's verb leaves no piece for it to mean.
fn why_no_piece(language: Language, game: &Game, sentence: &Sentence) -> String {
    let bug = sentence.piece.bug;
    let name = bug_name(language, bug);
    match sentence.verb {
        _ if !game.options().expansions.includes(bug) => {
            refused(language, Refusal::NotInGame { bug })
        }
        Some(Verb::Place) if sentence.piece.number.is_some() => {
            say!(language, "hive-already-placed", bug = name)
        }
        Some(Verb::Place) | None => say!(language, "hive-none-left", bug = name),
        Some(Verb::Move | Verb::Throw) => say!(language, "hive-not-in-play", bug = name),
    }
}

/// The one reason that all the candidates share, or else a line for each.
fn why_none(language: Language, candidates: &[Candidate]) -> String {
    let reasons: Vec<_> = candidates.iter().filter_map(|(_, play)| play.as_ref().err()).collect();
    if reasons.iter().all(|reason| *reason == reasons[0]) {
        return reasons[0].clone();
    }
    let line = |((action, _), reason): (&Candidate, &String)| {
        say!(language, "hive-each-reason", action = action.label(language), reason = reason)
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
            "アリを#番のマスに動かします。",
            "アリ、#",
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
    fn a_number_needs_no_space_and_an_apostrophe_may_curl() {
        let game = played(OPENING);
        for typed in ["ant7", "アリ７"] {
            assert_eq!(read(&game, typed), read(&game, "ant 7"), "{typed}");
        }
        assert!(read(&game, "ant 7").is_ok());
        assert!(read(&game, "ant2").unwrap_err().contains("Say where"));
        assert!(read(&game, "black’s queen 2").unwrap_err().contains("your opponent's"));
        assert!(read(&game, "すずめばち").unwrap_err().contains("すずめばち"));
    }

    #[test]
    fn a_verb_binds() {
        let pinned = played("wS1;bS1 wS1-;wQ -wS1;bQ bS1-;wA1 -wQ;bA1 bQ-;wG1 -wA1;bG1 bA1-");
        for typed in ["move ant to 3", "アリを3へ動かす"] {
            assert_eq!(read(&pinned, typed).unwrap_err(), "Lifting that ant would split the hive.");
        }
        assert_eq!(read(&pinned, "place ant at 3"), read(&pinned, "ant 3"));
        assert!(read(&pinned, "move new ant 3").unwrap_err().contains("only one"));
        assert!(read(&pinned, "place ant 1 3").unwrap_err().contains("already"));
        assert!(read(&pinned, "move beetle 3").unwrap_err().contains("not on the board"));

        let mosquito = played(r"wM;bP /wM;wQ wM/;bQ bP\;wQ -wM");
        let Ok(Move::Play(thrown, _)) = read(&mosquito, "throw M 3") else { panic!("no throw") };
        assert_eq!(thrown.to_string(), "wM");
        for typed in ["pillbug throw mosquito 3", "ダンゴムシで白の蚊を3に投げる"] {
            assert_eq!(read(&mosquito, typed), read(&mosquito, "throw M 3"), "{typed}");
        }
        assert!(read(&mosquito, "move wM 3").unwrap_err().contains("only by being thrown"));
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
            problem.contains(r"`wA1 \wq` Move ant 1") && problem.contains(r"`wA2 \wq` Place ant 2"),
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
