//! The commands of a game in progress: `/move`, `/board`, `/resign` and `/export`.

use super::board::Board;
use super::control::Control;
use super::herald::verdict;
use super::picker::turn_buttons;
use super::problem::{Problem, Result};
use super::text::fold;
use super::times::{clock_name, moment};
use super::words::list;
use super::{
    Button, Chat, Choice, File, Invocation, Message, Reply, Request, Tone, confirmation, games,
};
use crate::host;
use crate::ids::{GameId, Language};
use crate::rules::Seat;
use crate::session::{Action, Clock, Ending, Phase, Refusal, Revision};
use crate::store::Hosted;

/// How far back in a channel to look for a game that was really played.
const LATEST: i64 = 20;

impl Chat {
    pub(super) async fn make_move(&self, request: &Request, command: &Invocation) -> Result<Reply> {
        let game = self.game_here(request).await?;
        let typed = ["what", "where", "take"]
            .map(|field| command.text(field).unwrap_or_default())
            .join(" ");
        self.play_typed(request, &game, game.session.prompt(), &typed).await
    }

    /// Plays a move that was typed, or that a control made at `prompt` holds.
    pub(super) async fn play_typed(
        &self,
        request: &Request,
        game: &Hosted,
        prompt: Revision,
        typed: &str,
    ) -> Result<Reply> {
        self.mover(request, game, prompt).await?;
        let play = games::read_move(request.language, game.session.game().view(), typed)?;
        self.act(request, game.id, Action::Play(play, prompt)).await
    }

    pub(super) async fn suggest_move(
        &self,
        request: &Request,
        command: &Invocation,
        field: &str,
    ) -> Result<Vec<Choice>> {
        let session = self.game_here(request).await?.session;
        let seat = session.mover(request.user(), session.prompt())?;
        let typed = |field| fold(command.text(field).unwrap_or_default());
        let mut choices =
            games::suggest(request.language, session.game().view(), seat, field, &typed);
        choices.truncate(Choice::MOST);
        Ok(choices)
    }

    /// The seat that the asker may move for, or else whom the game is waiting for.
    pub(super) async fn mover(
        &self,
        request: &Request,
        game: &Hosted,
        prompt: Revision,
    ) -> Result<Seat> {
        match game.session.mover(request.user(), prompt) {
            Err(Refusal::NotYourTurn) => {
                let cast = self.cast(game.server, &game.session, request.language).await?;
                let names =
                    list(request.language, game.session.to_act().map(|seat| cast.bold(seat)));
                Err(say!(request.language, "not-your-turn-but", names = names).into())
            }
            seat => Ok(seat?),
        }
    }

    pub(super) async fn show_board(&self, request: &Request) -> Result<Reply> {
        let current = self.host.store().game_in(request.channel).await?;
        if current.as_ref().is_some_and(|game| game.session.phase() == &Phase::Lobby) {
            return Err(Refusal::NotStarted.into());
        }
        let game = self.host.up_to_date(self.current_or_last(request, current).await?).await?;
        Ok(Reply::Private(self.board_for(request, &game).await?))
    }

    /// A game as the asker may see it.
    pub(super) async fn board_for(&self, request: &Request, game: &Hosted) -> Result<Message> {
        let (language, session) = (request.language, &game.session);
        let cast = self.cast(game.server, session, language).await?;
        let viewer = session.seat_of(request.user());
        let title = games::title(
            language,
            session.game().setup(),
            [clock_name(language, session.terms().clock)],
        );
        let mut lines =
            vec![format!("{} · {title}", say!(language, "game-number", number = game.id.0))];
        lines.push(match session.phase() {
            Phase::Playing => say!(
                language,
                "to-move",
                names = list(language, session.to_act().map(|seat| cast.bold(seat)))
            ),
            _ => session.result().map_or_else(
                || say!(language, "game-over"),
                |result| verdict(language, &cast, result),
            ),
        });
        let deadline = session
            .next_deadline()
            .filter(|_| session.terms().clock != Clock::None && !session.is_stranded());
        lines
            .extend(deadline.map(|time| say!(language, "deadline", when = moment(language, time))));
        let score = viewer.and_then(|seat| session.game().standings()[seat.index()].score);
        lines.extend(score.map(|points| say!(language, "your-score", points = points)));
        let board = Board { viewer, ..Board::of(session, &cast, language) };
        let judging = session
            .judges()
            .filter(|&judge| Some(judge) == viewer)
            .flat_map(|_| judging_buttons(language, game.id));
        let may_move = session.mover(request.user(), session.prompt()).is_ok();
        let buttons = if may_move { turn_buttons(language, game.id, session) } else { vec![] };
        Ok(Message::from(lines.join("\n"))
            .with_file(board.draw().await?)
            .with_buttons(buttons)
            .with_buttons(judging))
    }

    pub(super) async fn ask_to_resign(&self, request: &Request) -> Result<Reply> {
        let (language, live) =
            (request.language, self.host.store().live_games_in(request.channel).await?);
        // The channel's own game, unless the asker is only in the lobby of one that will have a thread.
        let rank = |game: &Hosted| {
            (game.session.player(request.user()).is_err(), !game.session.occupies_channel())
        };
        let game = live.into_iter().min_by_key(rank).ok_or(host::Error::NoGame)?;
        game.session.player(request.user())?;
        let question = if game.session.leaving_aborts() {
            say!(language, "confirm-abort")
        } else if game.session.outlives(1) {
            say!(language, "confirm-leave")
        } else {
            say!(language, "confirm-resign")
        };
        Ok(confirmation(language, question, &Control::Resign(game.id)))
    }

    pub(super) async fn export(&self, request: &Request) -> Result<Reply> {
        let current = self.host.store().game_in(request.channel).await?;
        Ok(Reply::Private(record_of(request, &self.current_or_last(request, current).await?)?))
    }

    /// The channel's `current` game or, if that has not started, the last that did.
    async fn current_or_last(&self, request: &Request, current: Option<Hosted>) -> Result<Hosted> {
        let unplayed = if current.is_some() {
            Problem::from(Refusal::NotStarted)
        } else {
            host::Error::NoGame.into()
        };
        let was_played = |game: &Hosted| {
            !matches!(
                game.session.phase(),
                Phase::Lobby | Phase::Housing | Phase::Over(Ending::Aborted(_))
            )
        };
        if let Some(game) = current.filter(was_played) {
            return Ok(game);
        }
        let latest = self.host.store().latest_games_in(request.channel, LATEST).await?;
        latest.into_iter().find(was_played).ok_or(unplayed)
    }
}

/// A game's record as a file, unless it would give away what is still hidden.
pub(super) fn record_of(request: &Request, game: &Hosted) -> Result<Message> {
    let played = game.session.game();
    if played.has_secrets() && game.session.is_live() {
        return Err(say!(request.language, "record-is-secret").into());
    }
    let file = File {
        name: format!("{}-{}.txt", played.kind().key(), game.id),
        bytes: played.record().into_bytes(),
        alt: None,
    };
    Ok(Message::from(say!(request.language, "record-attached")).with_file(file))
}

/// The buttons for deciding about someone whose time has run out.
pub(super) fn judging_buttons(language: Language, game: GameId) -> [Button; 2] {
    [
        Button::new(Tone::Danger, say!(language, "button-claim"), &Control::Claim(game)),
        Button::new(Tone::Plain, say!(language, "button-give-time"), &Control::GiveTime(game)),
    ]
}
