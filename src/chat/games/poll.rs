//! A crowd's open vote: its count in words and as arrows, and the buttons that back a candidate.

use jiff::Timestamp;

use super::buttons::to_more;
use super::controls::{CrowdControl, MoveControl};
use crate::chat::base::names::SeatNames;
use crate::chat::base::times::moment;
use crate::chat::base::{Button, Choice, Control, Message, Row, Style, Tap, Tone, say};
use crate::chat::kinds;
use crate::chat::study::controls::to_explore;
use crate::chat::views::board::Board;
use crate::chat::views::names::seat_names;
use crate::host::{Host, HostedGame, Result, games};
use crate::ids::{GameId, Language};
use crate::render::Focus;
use crate::session::{Ballot, Candidate, Session, Tally};

/// How many candidates have a line, an arrow and a button.
const LEADERS: usize = 3;

pub struct Poll<'a> {
    pub language: Language,
    pub game: GameId,
    pub session: &'a Session,
    pub tally: &'a Tally,
}

impl Poll<'_> {
    /// Who is to vote and until when, with its clock running `from` then, and the leaders.
    pub fn lines(&self, from: Timestamp) -> Vec<String> {
        let &Self { language, session, tally, .. } = self;
        let Some(seat) = session.crowd_to_move() else { return vec![] };
        let colour = kinds::seat_name(language, session.game().kind(), seat);
        let closes = session.deadline(seat).filter(|&closes| closes > session.as_of());
        let closes = closes.map(|closes| closes + from.duration_since(session.as_of()));
        let closing = match (closes.map(|closes| moment(language, closes)), tally.voters()) {
            (Some(when), 0) => say!(language, "vote-closes-or-waits", when = when),
            (Some(when), _) => say!(language, "vote-closes", when = when),
            (None, 0) => say!(language, "vote-waits"),
            (None, _) => say!(language, "vote-is-closing"),
        };
        let mut lines = vec![say!(language, "vote-call", colour = colour), closing];
        for (letter, ballot, votes) in self.leaders() {
            let (letter, choice) = (letter.to_string(), self.describe(ballot));
            lines.push(say!(
                language,
                "vote-line",
                letter = letter,
                count = votes,
                choice = choice
            ));
        }
        let rest: usize = tally.ranked().iter().skip(LEADERS).map(|&(_, votes)| votes).sum();
        lines.extend((rest > 0).then(|| say!(language, "vote-rest", count = rest)));
        lines
    }

    pub fn describe(&self, ballot: Ballot) -> String {
        let &Self { language, session, .. } = self;
        let (Ballot::Play(play), Some(seat)) = (ballot, session.crowd()) else {
            return say!(language, "button-resign");
        };
        let report = session.game().clone().play(seat, play);
        report.map(|report| kinds::foretell(language, report)).unwrap_or_default()
    }

    pub fn focus(&self) -> Focus {
        let mut arrows = [None; LEADERS];
        for (arrow, (letter, ballot, votes)) in arrows.iter_mut().zip(self.leaders()) {
            *arrow =
                if let Ballot::Play(play) = ballot { Some((play, letter, votes)) } else { None };
        }
        Focus::Votes(arrows)
    }

    /// Buttons for the leaders, a menu for the rest, and the ways to the picker and on.
    pub fn rows(&self) -> Vec<Row> {
        let &Self { language, game, session, tally } = self;
        let back = |(letter, ballot, _): (char, _, _)| {
            let label = say!(language, "button-vote-for", letter = letter.to_string());
            Button::new(Tone::Good, label, &self.control(ballot))
        };
        let mut rows = Row::wrap(Row::MOST_BUTTONS, self.leaders().map(back));
        let rest = tally.ranked().into_iter().skip(LEADERS).map(|(candidate, votes)| {
            let choice = self.describe(candidate.ballot).replace('`', "");
            Choice::new(
                say!(
                    language,
                    "vote-choice",
                    letter = letter(candidate).to_string(),
                    count = votes,
                    choice = choice
                ),
                self.control(candidate.ballot).id(),
            )
        });
        rows.extend(Row::menu(say!(language, "vote-menu"), rest));
        let label = if tally.voters() == 0 {
            say!(language, "button-vote")
        } else {
            say!(language, "button-vote-other")
        };
        let pick = Button::new(
            Tone::Main,
            label,
            &MoveControl::of_tap(game, session.revision(), Tap::START),
        );
        let ways_on = [pick, to_follow(language, game)]
            .into_iter()
            .chain(to_explore(language, game, session));
        rows.extend(Row::wrap(Row::MOST_BUTTONS, ways_on.chain([to_more(language, game)])));
        rows
    }

    /// All of it under a `heading`, with its board.
    pub async fn message(&self, heading: Vec<String>, names: SeatNames) -> Result<Message> {
        let text = [heading, self.lines(self.session.as_of())].concat().join("\n");
        let board = Board { focus: self.focus(), ..Board::of(self.session, names, self.language) };
        Ok(Message { rows: self.rows(), ..text.into() }.with_file(board.draw().await?))
    }

    fn leaders(&self) -> impl Iterator<Item = (char, Ballot, usize)> {
        let leaders = self.tally.ranked().into_iter().take(LEADERS);
        leaders.map(|(candidate, votes)| (letter(candidate), candidate.ballot, votes))
    }

    fn control(&self, ballot: Ballot) -> CrowdControl {
        CrowdControl::Vote(self.game, self.session.revision(), ballot)
    }
}

/// It goes by the order of proposal, and so stays the same while people talk about it.
fn letter(candidate: Candidate) -> char {
    char::from(b'A' + candidate.number.rem_euclid(26) as u8)
}

pub fn to_follow(language: Language, game: GameId) -> Button {
    Button::new(Tone::Plain, say!(language, "button-follow"), &CrowdControl::Follow(game, true))
}

/// The turn's own message, as the vote now stands. If that has just closed, it is what the message shrinks to.
pub async fn current_board(host: &Host, game: GameId, style: Style) -> Result<Message> {
    let HostedGame { server, board, ref session, .. } = games::game_in_vote(host, game).await?;
    let language = session.terms().language;
    let line = board.filter(|_| style.names).map(|board| board.line);
    if session.crowd_to_move().is_none() {
        return Ok(line.unwrap_or_else(|| say!(language, "game-number", number = game.0)).into());
    }
    let names = seat_names(host, server, session, language, style).await?;
    let tally = &games::tally(host, game, session).await?;
    Poll { language, game, session, tally }.message(Vec::from_iter(line), names).await
}
