//! `/games`.

use super::control::Control;
use super::problem::Result;
use super::times::moment;
use super::words::list;
use super::{Button, Chat, Message, Reply, Request, Tone, announced, games};
use crate::ids::GameId;
use crate::session::{Clock, Phase, Session, Venue};
use crate::store::Hosted;

/// Leaves room in the message for its last lines.
const ROOM: usize = 1_800;
const BUTTONS: usize = 5;

fn deadline(session: &Session) -> Option<jiff::Timestamp> {
    let lobby = (session.phase() == &Phase::Lobby).then(|| session.expires());
    lobby.or_else(|| session.next_deadline()).filter(|_| !session.is_stranded())
}

impl Chat {
    pub(super) async fn my_games(&self, request: &Request) -> Result<Reply> {
        let (language, mut mine) = (request.language, vec![]);
        for game in self.host.store().live_games_of(request.caller.server, request.user()).await? {
            mine.push(self.host.up_to_date(game).await?);
        }
        let waits_for_me =
            |game: &Hosted| game.session.waiting_for().any(|user| user == request.user());
        mine.sort_by_key(|game| {
            (!waits_for_me(game), deadline(&game.session).is_none(), deadline(&game.session))
        });

        let mut text = if mine.is_empty() {
            say!(language, "games-none")
        } else {
            say!(language, "games-title")
        };
        for (number, game) in (1..).zip(&mine) {
            let line =
                format!("\n{number}. {}", self.summary(request, game, waits_for_me(game)).await?);
            if text.encode_utf16().count() + line.encode_utf16().count() > ROOM {
                text = format!(
                    "{text}\n{}",
                    say!(language, "games-more", count = mine.len() + 1 - number)
                );
                break;
            }
            text += &line;
        }
        let stranded = (1_u32..).zip(&mine).filter(|(_, game)| {
            game.session.is_stranded() && game.session.phase() == &Phase::Playing
        });
        let button = |(number, game): (u32, &Hosted)| {
            Button::new(
                Tone::Plain,
                say!(language, "button-relocate", number = number),
                &Control::Relocate(game.id),
            )
        };
        Ok(Reply::Private(Message::from(text).with_buttons(stranded.take(BUTTONS).map(button))))
    }

    pub(super) async fn relocate(&self, request: &Request, game: GameId) -> Result<Reply> {
        request.place.check(request.language, Venue::Here)?;
        Ok(announced(request, self.host.relocate(&request.caller, game, request.channel).await?))
    }

    async fn summary(
        &self,
        request: &Request,
        game: &Hosted,
        waits_for_me: bool,
    ) -> Result<String> {
        let (language, session) = (request.language, &game.session);
        let cast = self.cast(game.server, session, language).await?;
        let others = session
            .chairs()
            .filter(|(_, chair)| chair.user() != Some(request.user()) && chair.is_spoken_for());
        let state = match session.phase() {
            _ if session.is_stranded() => say!(language, "games-stranded"),
            Phase::Lobby if waits_for_me => say!(language, "games-invited"),
            Phase::Playing if waits_for_me => say!(language, "games-your-turn"),
            Phase::Playing => say!(language, "games-their-turn"),
            _ => say!(language, "games-waiting"),
        };
        let has_deadline = session.phase() == &Phase::Lobby || session.terms().clock != Clock::None;
        let parts = [
            state,
            format!("<#{}>", game.channel),
            games::name(language, session.game().kind()),
            list(language, others.map(|(seat, _)| cast.bold(seat))),
            deadline(session)
                .filter(|_| has_deadline)
                .map(|time| moment(language, time))
                .unwrap_or_default(),
        ];
        Ok(parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · "))
    }
}
