//! A page of a knock-out's bracket, as a picture and in words.

use crate::chat::base::names::Names;
use crate::chat::base::say;
use crate::chat::base::text::{clip, dotted, plain};
use crate::chat::views::event::round_name;
use crate::ids::{Language, UserId};
use crate::render::{Bracket, BracketRound, Contender, Fate, Header};
use crate::tournament::{Match, Round, Side, Tournament};

/// Short, so that seven matches fit in alt text.
const LONGEST_NAME: usize = 28;

pub fn bracket(
    header: Header,
    tournament: &Tournament,
    rounds: &[(Round, Vec<Match>)],
    names: &Names,
    asker: Option<UserId>,
) -> Bracket {
    let contender = |each: &Match, side: usize| match each.sides[side] {
        Side::Unknown => Contender::Unknown,
        Side::Nobody => Contender::Nobody,
        Side::Player(seed) => {
            let user = tournament.entrant(seed).user;
            Contender::Player {
                name: names.called(user).name,
                seed: seed.0 + 1,
                score: each.score.map_or(String::new(), |score| score[side].with_halves()),
                fate: match each.through {
                    Side::Unknown => Fate::Open,
                    through if through == Side::Player(seed) => Fate::Through,
                    _ => Fate::Out,
                },
                is_out: !tournament.entrant(seed).is_in(),
                is_asker: Some(user) == asker,
            }
        }
    };
    let round = |(round, matches): &(Round, Vec<Match>)| BracketRound {
        heading: round_name(names.language, tournament, *round),
        matches: matches.iter().map(|each| [0, 1].map(|side| contender(each, side))).collect(),
    };
    Bracket { header, rounds: rounds.iter().map(round).collect() }
}

/// A line for each match.
pub fn in_words(language: Language, bracket: &Bracket) -> Vec<String> {
    let side = |contender: &Contender| match contender {
        Contender::Unknown => "?".into(),
        Contender::Nobody => say!(language, "picture-bye"),
        Contender::Player { name, score, fate, is_out, .. } => {
            let side = format!("{} {score}", clip(plain(&name.display), LONGEST_NAME));
            let side = side.trim_end();
            if *is_out {
                say!(language, "event-side-withdrawn", side = side)
            } else if *fate == Fate::Through {
                say!(language, "event-wins", side = side)
            } else {
                side.into()
            }
        }
    };
    let lines = |round: &BracketRound| -> Vec<_> {
        let line = |sides: &[Contender; 2]| {
            dotted([round.heading.clone(), sides.each_ref().map(side).join(" – ")])
        };
        round.matches.iter().map(line).collect()
    };
    bracket.rounds.iter().flat_map(lines).collect()
}
