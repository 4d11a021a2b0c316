//! Hive moves as people type them: a piece by notation or by name, then a cell by number, notation or words.

use super::choices::{Action, Verb};
use super::grammar::{self, PlacePhrase, Sentence, Unreadable};
use super::refusals::refused;
use super::suggestions::spelled_out;
use super::wording::{bug_name, full_name};
use crate::chat::base::text::{fold, quote};
use crate::chat::base::{lines_within, say};
use crate::ids::Language;
use crate::rules::hive::{Game, Hex, Move, Piece, Refusal, Target};

/// For a list of meanings or of reasons, in UTF-16 units.
const LONGEST_LIST: usize = 700;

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
    let mut candidates: Vec<Candidate> = vec![];
    for piece in sentence.pieces(game) {
        for to in read_place(language, game, piece, &sentence.place)? {
            let usual = Action::of(game, piece, to.as_ref().ok().copied());
            let action = Action { verb: sentence.verb.unwrap_or(usual.verb), piece };
            let candidate = (action, try_move(language, game, sentence.verb, piece, &to));
            if !candidates.contains(&candidate) {
                candidates.push(candidate);
            }
        }
    }
    let legal: Vec<_> = candidates.iter().filter_map(|(_, play)| play.clone().ok()).collect();
    let alone = grammar::as_piece_alone(&text).and_then(|alone| {
        alone.pieces(game).into_iter().find(|&piece| game.why_stuck(piece).is_none())
    });
    // Only a piece in play needs its number, so only then is the number in doubt.
    let is_in_doubt = alone.is_some() && matches!(sentence.verb, Some(Verb::Move | Verb::Throw));
    let problem = match legal[..] {
        [] if candidates.is_empty() => why_no_piece(language, game, &sentence),
        [] => why_none(language, &candidates),
        [play] if !is_in_doubt => return Ok(play),
        _ => ask_which(language, game, &legal),
    };
    let ask_where = |piece| say!(language, "hive-or-piece", piece = full_name(language, piece));
    Err(Vec::from_iter([problem].into_iter().chain(alone.map(ask_where))).join("\n"))
}

fn ask_which(language: Language, game: &Game, plays: &[Move]) -> String {
    let spelled = plays.iter().filter_map(|&play| spelled_out(language, game, play));
    let lines = spelled.map(|(typed, meaning)| format!("- `{typed}` {meaning}"));
    let lines = lines_within(language, LONGEST_LIST, lines);
    format!("{}\n{}", say!(language, "hive-ambiguous"), lines.join("\n"))
}

/// A piece that is stuck is refused for that, whatever is wrong with a place that could be read.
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
    lines_within(language, LONGEST_LIST, candidates.iter().zip(reasons).map(line)).join("\n")
}

/// Each cell that `place` could mean for the `moving` piece, or why there is none. It fails on text that is no place.
fn read_place(
    language: Language,
    game: &Game,
    moving: Piece,
    place: &str,
) -> Result<Vec<Result<Hex, String>>, String> {
    if place.is_empty() || place == "." {
        let first = game.history().is_empty().then_some(Hex::ORIGIN);
        return Ok(vec![first.ok_or_else(|| refused(language, Refusal::NoDestination))]);
    }
    if place.bytes().all(|byte| byte.is_ascii_digit()) {
        let cells = game.destinations();
        let cell = place.parse::<usize>().ok().and_then(|number| cells.get(number.checked_sub(1)?));
        let no_such_cell = || say!(language, "hive-no-such-cell", last = cells.len());
        return Ok(vec![cell.copied().ok_or_else(no_such_cell)]);
    }
    let targets = place.parse().ok().map(|target| vec![target]).or_else(|| {
        let phrase = PlacePhrase::read(place)?;
        let mut pieces = phrase.pieces(game);
        let is_a_landmark = |&piece: &Piece| piece != moving && game.locate(piece).is_some();
        if pieces.iter().any(is_a_landmark) {
            pieces.retain(is_a_landmark);
        } else {
            pieces.truncate(1);
        }
        let around = |piece| phrase.sides.iter().map(move |&side| Target { piece, side });
        Some(pieces.into_iter().flat_map(around).collect())
    });
    let targets =
        targets.ok_or_else(|| say!(language, "hive-unreadable-cell", text = quote(place)))?;
    let find = |target| game.find_cell(target).map_err(|refusal| refused(language, refusal));
    Ok(targets.into_iter().map(find).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::hive::tests::played;
    use crate::rules::hive::{Bug, Notation};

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

    /// White's pillbug can throw either queen, and White's queen can also walk.
    const THROWS: &str = r"wP;bP wP-;wQ \wP;bQ bP\;wA1 -wP;bQ wP\;wG1 -wA1;bA1 bP-";

    fn number_of(game: &Game, notation: &str) -> String {
        let Ok(Move::Play(_, to)) = meant(game, notation) else { panic!("{notation}") };
        (1 + game.destinations().iter().position(|&hex| hex == to).unwrap()).to_string()
    }

    #[test]
    fn a_move_may_be_a_sentence() {
        let game = played(THROWS);
        for (typed, notation) in [
            ("pillbug throws black queen to #", "bQ /wP"),
            ("my pillbug throws their queen to cell #", "bQ /wP"),
            ("pillbug throws my queen to #", "wQ /wP"),
            ("ダンゴムシで相手の女王蜂を#へ投げる", "bQ /wP"),
            ("move my queen to #", "wQ wP/"),
            ("自分の女王蜂を#へ動かす", "wQ wP/"),
            ("the spider to #", "wS1 -wG1"),
            ("place a spider at #", "wS1 -wG1"),
            ("spider left of hopper", "wS1 -wG1"),
            ("queen above right of my pillbug", "wQ wP/"),
            ("queen to the top-right of White's pillbug", "wQ wP/"),
            ("女王蜂を白のダンゴムシの右上へ動かす", "wQ wP/"),
            ("クモをバッタの左に置く", "wS1 -wG1"),
            ("throw their queen below left of my pillbug", "bQ /wP"),
        ] {
            let typed = typed.replace('#', &number_of(&game, notation));
            assert_eq!(read(&game, &typed), meant(&game, notation), "{typed}");
        }
        let one_pillbug = played(r"wP;bQ wP-;wQ \wP;bA1 bQ-");
        assert_eq!(read(&one_pillbug, "queen left of pillbug"), meant(&one_pillbug, "wQ -wP"));
        let beetle = played(r"wQ;bQ wQ-;wB1 \wQ;bA1 bQ-");
        for typed in ["beetle on top of the queen", "beetle onto queen", "クワガタを女王蜂の上へ"]
        {
            assert_eq!(read(&beetle, typed), meant(&beetle, "wB1 wQ"), "{typed}");
        }
    }

    #[test]
    fn a_sentence_with_several_meanings_is_asked_about() {
        let game = played(THROWS);
        let cell = number_of(&game, "bQ /wP");
        let asked = read(&game, &format!("pillbug throws queen to {cell}")).unwrap_err();
        assert!(asked.contains(&format!("`wQ {cell}` Throw White's queen")), "{asked}");
        assert!(asked.contains(&format!("`bQ {cell}` Throw Black's queen")), "{asked}");
        let asked = read(&game, "spider next to hopper").unwrap_err();
        assert_eq!(asked.matches("Place spider 1").count(), 5, "{asked}");

        let opening = played(OPENING);
        let asked = read(&opening, "move ant 1").unwrap_err();
        assert!(asked.contains("If you meant White's ant 1"), "{asked}");
        assert!(read(&game, "pillbug hurls queen 3").unwrap_err().contains("is not a cell"));
        assert!(read(&game, "spider -hopper").unwrap_err().contains("is not a cell"));
    }

    #[test]
    fn no_small_word_is_taken_out_of_a_bugs_name() {
        for (language, bug) in
            Language::ALL.into_iter().flat_map(|each| Bug::ALL.map(|bug| (each, bug)))
        {
            let sentence = Sentence::read(&fold(&format!("{} 9", bug_name(language, bug))));
            assert_eq!(sentence.unwrap().piece.bug, bug);
        }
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
        let lines: Vec<_> = problem.lines().skip(1).collect();
        assert_eq!(lines.len(), 2, "{problem}");
        for (line, (action, notation)) in
            lines.iter().zip([("Move ant 1", r"wA1 \wQ"), ("Place ant 2", r"wA2 \wQ")])
        {
            assert!(line.contains(action), "{problem}");
            assert_eq!(read(&game, line.split('`').nth(1).unwrap()), meant(&game, notation));
        }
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
